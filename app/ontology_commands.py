"""`planvet ontology check`, `explain` and `export`."""

from __future__ import annotations

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..axioms import IMPORTABLE, PACKS, load_knowledge
from ..base import InputError, ReasonerError, write_text
from ..ontology import Axiom, Literal, iris, local_name, rule_name, rule_text, switched_off
from ..ontology.pellet import Pellet
from ..ontology.syntax import Phrasing, render
from .terminal import counted

if TYPE_CHECKING:
    from ..ontology import Description, Explanation, Ontology, OntologyCheck

SOUND, FAULTY, UNDECIDED = 0, 1, 3
_SYNTAX_OF = {".owx": "owlxml", ".ttl": "turtle", ".ofn": "functional", ".omn": "manchester"}


def register(subparsers: argparse._SubParsersAction[Any]) -> None:
    parser = subparsers.add_parser("ontology", help="check, explain or export OWL files")
    commands = parser.add_subparsers(dest="ontology_command", metavar="COMMAND", required=True)

    def command(name: str, run: Callable[[argparse.Namespace], int], summary: str) -> argparse.ArgumentParser:
        added: argparse.ArgumentParser = commands.add_parser(name, help=summary, description=summary)
        if run is _explain:
            added.add_argument("what", metavar="WHAT", help="a name, or an axiom such as 'Fork SubClassOf Utensil'")
        added.add_argument("files", metavar="FILE", nargs="*", help="OWL files (default: the shipped packs)")
        added.add_argument("--fetch-imports", action="store_true", help="download imports that are not on disk")
        added.set_defaults(run=run)
        return added

    check = command("check", _check, "find axioms outside OWL 2 DL, contradictions and empty classes")
    check.add_argument("--format", choices=("text", "json"), default="text")
    check.add_argument("--verbose", action="store_true", help="list the compiled axioms too")
    explain = command("explain", _explain, "show what is known of a name, or why an axiom follows")
    for reasoning in (check, explain):
        reasoning.add_argument("--timeout", type=_seconds, default=60.0, help="seconds for each question to Pellet")
    export = command("export", _export, "write the files and all that they import as one file")
    export.add_argument("-o", "--output", metavar="OUT", help="default: standard output")
    export.add_argument(
        "--syntax", choices=("rdfxml", *_SYNTAX_OF.values()), help="default: by the suffix of OUT, or else rdfxml"
    )


def _seconds(text: str) -> float:
    if not float(text) > 0:
        raise argparse.ArgumentTypeError("give a number of seconds above 0")
    return float(text)


def _load(args: argparse.Namespace) -> Ontology:
    from ..ontology import load

    return load(args.files or list(PACKS.values()), known=IMPORTABLE, fetch=args.fetch_imports)


def _is_for_the_verifier(ontology: Ontology) -> bool:
    """Then distinct names are distinct things, as they are when a plan is verified."""

    return any(document.iri in PACKS for document in ontology.documents)


def _place(file: str, line: int | None) -> str:
    return file.removeprefix(os.getcwd() + os.sep) + (f", line {line}" if line else "")


def _print_axioms(axioms: Iterable[Axiom]) -> None:
    axioms = list(axioms)
    phrasing = Phrasing.of(*axioms)
    for axiom in axioms:
        print(f"  {phrasing.axiom(axiom)}    ({_place(axiom.file, axiom.line)})")


def _print_switched_off(rules: Sequence[Axiom]) -> None:
    if rules:
        print("\nSwitched off in SWRLTab, and so not used:")
    for rule in rules:
        print(f"  {rule_text(rule)}    ({_place(rule.file, rule.line)})")


def _check(args: argparse.Namespace) -> int:
    from ..ontology import check

    ontology = _load(args)
    for_the_verifier = _is_for_the_verifier(ontology)
    with Pellet(args.timeout) as pellet:
        checkup = check(ontology.axioms, pellet, unique_names=for_the_verifier)
    # The verifier would only repeat a fault that kept Pellet from being asked.
    asked = checkup.consistent is not None or checkup.failure is not None
    refusal = _refusal(args.files) if for_the_verifier and asked else None
    code = FAULTY if checkup.faults or refusal else UNDECIDED if checkup.failure else SOUND
    if args.format == "json":
        print(json.dumps(_checkup_as_json(checkup, refusal, code, args.verbose), indent=2))
    else:
        _print_checkup(checkup, refusal, code, args.verbose)
    return code


def _refusal(files: list[str]) -> InputError | None:

    try:
        load_knowledge(files)
    except InputError as error:
        return error
    return None


_HEADINGS = {
    "profile": "Outside OWL 2 DL",
    "rule": "Faulty rule",
    "inconsistent": "Inconsistent",
    "unsatisfiable": "Unsatisfiable class",
}
_RESULTS = {SOUND: "sound", FAULTY: "faulty", UNDECIDED: "unknown"}


def _print_checkup(checkup: OntologyCheck, refusal: InputError | None, code: int, verbose: bool) -> None:
    summary = {
        SOUND: f"{'' if checkup.notes else 'within OWL 2 DL and '}consistent, and every class can have members",
        FAULTY: counted(len(checkup.faults) + bool(refusal), "fault"),
        UNDECIDED: "no fault was found, but the check could not be finished",
    }
    print(f"{_RESULTS[code].upper()}  {summary[code]}")
    for fault in checkup.faults:
        print(f"\n{_HEADINGS[fault.kind]}: {fault.problem}.")
        _print_axioms(fault.axioms)
        print(f"  To fix: {fault.fix}")
    if refusal:
        print(f"\nThe verifier refuses it: {refusal}")
    if checkup.failure:
        print(f"\nThe check is incomplete. {checkup.failure}")
    elif checkup.consistent is None:
        print("\nConsistency was not checked, because a reasoner may lose or misread the axioms above.")
    if checkup.notes:
        print("\nOutside OWL 2 DL in annotations, which bears on no conclusion:")
    for note in checkup.notes:
        print(f"  {note.problem}    ({_place(note.axioms[0].file, note.axioms[0].line)})")
    _print_switched_off(checkup.switched_off)
    total = counted(len(checkup.compiled) + len(checkup.leftover), "logical axiom")
    print(f"\n{total}: {len(checkup.compiled)} compiled, {len(checkup.leftover)} for Pellet.")
    for reason in dict.fromkeys(left.reason for left in checkup.leftover):
        print(f"\nFor Pellet, because {reason}:")
        _print_axioms(left.axiom for left in checkup.leftover if left.reason == reason)
    if verbose and checkup.compiled:
        print("\nCompiled:")
        _print_axioms(checkup.compiled)


def _checkup_as_json(checkup: OntologyCheck, refusal: InputError | None, code: int, verbose: bool) -> dict[str, Any]:
    def entry(axiom: Axiom) -> dict[str, Any]:
        return {"axiom": render(axiom), "file": axiom.file, "line": axiom.line}

    faults, notes = (
        [{**fault._asdict(), "axioms": list(map(entry, fault.axioms))} for fault in found]
        for found in (checkup.faults, checkup.notes)
    )
    if refusal:
        place = {"file": refusal.file, "line": refusal.line}
        faults.append({"kind": "refused", "problem": refusal.problem, "fix": refusal.fix, "axioms": [], **place})
    return {
        "format_version": 1,
        "result": _RESULTS[code],
        "consistent": checkup.consistent,
        "failure": checkup.failure,
        "faults": faults,
        "notes": notes,
        "switched_off": [{**entry(rule), "name": rule_name(rule)} for rule in checkup.switched_off],
        "counts": {"compiled": len(checkup.compiled), "pellet": len(checkup.leftover)},
        "pellet": [{**entry(left.axiom), "reason": left.reason} for left in checkup.leftover],
        **({"compiled": list(map(entry, checkup.compiled))} if verbose else {}),
    }


def _explain(args: argparse.Namespace) -> int:
    from ..ontology import describe, explain, read_question, why_empty

    ontology = _load(args)
    question, off = read_question(args.what, ontology), switched_off(ontology.axioms)
    with Pellet(args.timeout) as pellet:
        theory = pellet.theory(ontology.axioms, unique_names=_is_for_the_verifier(ontology))
        try:
            if isinstance(question, Axiom):
                code = _print_explanation(render(question), explain(theory, question))
                _print_switched_off(off if code == FAULTY else ())
                return code
            description = describe(question, ontology.axioms)
            _print_description(description)
            _print_switched_off([rule for rule in off if question in iris(rule)])
            if emptiness := why_empty(theory, description):
                print()
                _print_explanation(f"{local_name(question)} can have no members", emptiness)
        except ReasonerError as error:
            asked = "it follows" if isinstance(question, Axiom) else "the class can have members"
            print(f"UNKNOWN whether {asked}. {error}", file=sys.stderr)
            return UNDECIDED
    return SOUND


def _print_explanation(claim: str, explanation: Explanation) -> int:
    if explanation.reasons is None:
        print(f"This does not follow: {claim}")
        return FAULTY
    print(f"This follows: {claim}\n")
    if explanation.vacuous:
        print("But so does everything else, because these axioms contradict each other:")
    else:
        print("Because:" if explanation.reasons else "It holds in every ontology.")
    _print_axioms(explanation.reasons)
    return SOUND


def _print_description(description: Description) -> None:

    print(f"{local_name(description.iri)}  {', '.join(description.kinds) or 'built in'}  <{description.iri}>")
    for name, value, _ in description.annotations:
        language = f" ({value.language})" if isinstance(value, Literal) and value.language else ""
        print(f"  {local_name(name)}{language}: {value.text if isinstance(value, Literal) else render(value)}")
    print("\nAxioms:" if description.axioms else "\nNo logical axiom uses it.")
    _print_axioms(description.axioms)


def _export(args: argparse.Namespace) -> int:
    from ..ontology import merged
    from ..ontology.syntax import write

    ontology = _load(args)
    syntax = args.syntax or _SYNTAX_OF.get(Path(args.output or "").suffix.lower(), "rdfxml")
    text = write(merged(ontology), syntax)
    if args.output is None:
        sys.stdout.write(text)
        return SOUND
    if os.path.realpath(args.output) in (os.path.realpath(document.file) for document in ontology.documents):
        raise InputError("this is one of the files being exported", "Choose another name.", args.output)
    write_text(args.output, text)
    return SOUND
