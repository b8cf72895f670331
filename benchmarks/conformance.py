"""The W3C's approved OWL 2 DL tests under the direct semantics, against both engines.

Run `python -m benchmarks.conformance`. The cases are the work of the W3C OWL Working Group.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from benchmarks.data import data_folder
from planvet.base.errors import InputError, ReasonerError
from planvet.ontology import entailment
from planvet.ontology.owl import RDF, Axiom
from planvet.ontology.pellet.client import Pellet
from planvet.ontology.signature import entities
from planvet.ontology.syntax.anonymous import kept_apart
from planvet.ontology.syntax.standard_names import Declared, merged
from planvet.ontology.syntax.syntaxes import parse, scan

TEST = "http://www.w3.org/2007/OWL/testOntology#"
# For each kind of test: which ontology is the conclusion, and the right answer.
KINDS = {
    "ConsistencyTest": (None, True),
    "InconsistencyTest": (None, False),
    "PositiveEntailmentTest": ("ConclusionOntology", True),
    "NegativeEntailmentTest": ("NonConclusionOntology", False),
}


class Question(NamedTuple):
    name: str
    kind: str
    premises: Sequence[Axiom] | None
    """None when the case's files cannot be read."""
    conclusions: Sequence[Axiom] | None
    expected: bool


def _links(element: ElementTree.Element, name: str, namespace: str = TEST) -> set[str]:
    found = element.iterfind(f"{{{namespace}}}{name}")
    return {child.get(f"{{{RDF}}}resource", "").removeprefix(TEST) for child in found}


def _text(element: ElementTree.Element, part: str) -> str:
    texts = (element.findtext(f"{{{TEST}}}{syntax}{part}") for syntax in ("fs", "owlXml", "rdfXml"))
    return next(filter(None, texts), "")


def _premises(text: str, imported: Sequence[str]) -> list[Axiom]:
    drafts = [scan(each, f"file{number}") for number, each in enumerate([*imported, text])]
    declared = merged(*(draft.declared() for draft in drafts))
    documents = kept_apart([draft.complete(declared) for draft in drafts])
    return [axiom for document in documents for axiom in document.axioms]


def _declared(axioms: Sequence[Axiom]) -> Declared:
    return merged(*({iri: frozenset({kind})} for axiom in axioms for kind, iri in entities(axiom)))


def questions(path: Path) -> Iterator[Question]:
    root = ElementTree.parse(path).getroot()
    resources = {element.get(f"{{{RDF}}}about"): element for element in root.iter()}
    for case in root.iterfind(f"{{{TEST}}}TestCase"):
        wanted = {"status": "Approved", "species": "DL", "semantics": "DIRECT"}
        if not all(value in _links(case, name) for name, value in wanted.items()):
            continue
        name = case.findtext(f"{{{TEST}}}identifier", "")
        imported = [_text(resources[iri], "InputOntology") for iri in sorted(_links(case, "importedOntology"))]
        for kind in sorted(_links(case, "type", RDF).intersection(KINDS)):
            part, expected = KINDS[kind]
            try:
                premises = _premises(_text(case, "PremiseOntology"), imported)
                conclusions = parse(_text(case, part), "conclusion", _declared(premises)).axioms if part else None
            except InputError:
                yield Question(name, kind, None, None, expected)
            else:
                yield Question(name, kind, premises, conclusions, expected)


def ask_compiled(premises: Sequence[Axiom], conclusions: Sequence[Axiom] | None) -> bool | None:
    return entailment.consistent(premises) if conclusions is None else entailment.entails(premises, conclusions)


def ask_pellet(pellet: Pellet, premises: Sequence[Axiom], conclusions: Sequence[Axiom] | None) -> bool:
    if conclusions is None:
        return pellet.theory(premises).consistent()
    return entailment.pellet_entails(pellet, premises, conclusions)


def outcome(
    question: Question, ask: Callable[[Sequence[Axiom], Sequence[Axiom] | None], bool | None]
) -> tuple[str, str]:
    """`pass`, `unknown` or `wrong`, and for the second the reason."""
    if question.premises is None:
        return "unknown", "The case cannot be read."
    try:
        answer = ask(question.premises, question.conclusions)
    except ReasonerError as error:
        return "unknown", str(error)
    if answer is None:
        return "unknown", "It is outside the compiled fragment."
    return "pass" if answer == question.expected else "wrong", ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timeout", type=float, default=5, help="seconds for each question to Pellet")
    parser.add_argument("--verbose", action="store_true", help="say why Pellet left each one unknown")
    args = parser.parse_args()
    cases = list(questions(data_folder() / "owl2_conformance.rdf"))
    print(f"{len(cases)} questions from {len({case.name for case in cases})} approved OWL 2 DL test cases")
    wrong = 0
    with Pellet(args.timeout) as pellet:
        for engine, ask in (("compiled", ask_compiled), ("Pellet", lambda *asked: ask_pellet(pellet, *asked))):
            results = [(case, *outcome(case, ask)) for case in cases]
            print(f"\n{engine:<24}{'pass':>8}{'unknown':>8}{'wrong':>8}")
            for kind in (*KINDS, "all"):
                counts = Counter(result for case, result, _ in results if kind in (case.kind, "all"))
                print(f"  {kind:<22}{counts['pass']:>8}{counts['unknown']:>8}{counts['wrong']:>8}")
            for case, result, reason in results:
                if result == "wrong" or (args.verbose and engine == "Pellet" and result == "unknown"):
                    print(f"  {result}: {case.name} ({case.kind}) {reason}".rstrip())
            wrong += counts["wrong"]
    return 1 if wrong else 0


if __name__ == "__main__":
    raise SystemExit(main())
