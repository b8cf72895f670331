"""Loads the packs, the user's files, the devices and a workspace's approved axioms, and says which they were."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...base import InputError
from ...ontology import Axiom, local_name
from ..knowledge import Knowledge, load_knowledge
from ..panels import device_pack
from ..terms import WAS_DERIVED_FROM
from .location import DEFAULT_FOLDER, Choice, Located, Named, choose
from .records import SEVERITY, Candidate

Files = Sequence[str | os.PathLike[str]]


@dataclass(frozen=True)
class Axioms:
    knowledge: Knowledge
    files: tuple[str, ...]
    """The names of the ontology files and device packs that were given."""
    lines: tuple[str, ...]
    """Which axioms these are, for a report. No line holds a path."""
    workspace: Choice


def load_axioms(ontologies: Files = (), workspace: Named | Located = None, devices: Sequence[str] = ()) -> Axioms:
    """`workspace` is a folder, a Workspace, None for the default or False for none."""
    if not (workspace is None or workspace is False or isinstance(workspace, str | os.PathLike)):
        if not hasattr(workspace, "folder"):
            raise InputError(f"the workspace is {workspace!r}", "Give a folder, a Workspace, None or False.")
        ontologies, workspace = [*workspace.ontologies, *ontologies], workspace.folder
    choice, packs = choose(workspace), list(map(device_pack, devices))
    files = [*ontologies, *packs]
    lines = ["the shipped packs", *map(os.path.basename, ontologies), *(f"device {pack.stem}" for pack in packs)]
    if choice.folder is None:
        knowledge, said = load_knowledge(files), ["no workspace"]
    else:
        from .store import Store

        approved = Store(choice.folder).in_force().candidates
        knowledge, said = _with_approved(files, approved), _described(approved, choice.folder)
    return Axioms(knowledge, tuple(map(os.path.basename, files)), (*dict.fromkeys(lines), *said), choice)


def _described(approved: Sequence[Candidate], folder: Path) -> list[str]:
    """A workspace in the default folder goes by the name of its project."""
    folder = Path(os.path.normpath(folder))
    name = (folder.name == DEFAULT_FOLDER and folder.parent.name) or folder.name
    text = f"{len(approved)} approved axiom{'s' * (len(approved) != 1)} from workspace {name}"
    flagged = sum(bool(candidate.flag) for candidate in approved)
    warnings = (f"warning on candidate {c.id}{_hazards(c)}: {how}" for c in approved for how in c.weakenings)
    return [f"{text} ({flagged} flagged for review)" if flagged else text, *warnings]


def _hazards(candidate: Candidate) -> str:
    names = (a.args[1] for a in candidate.draft.axioms if a.kind == "AnnotationAssertion" and a.args[0] == SEVERITY)
    return "".join(f" ({local_name(str(name))})" for name in names)


def _with_approved(files: Files, approved: Sequence[Candidate]) -> Knowledge:
    from .dependencies import check_needs
    from .pack import pack_axioms

    axioms = pack_axioms(approved, individuals=False)
    knowledge = load_knowledge(files, _not_in(files, axioms) if files and axioms else axioms)
    check_needs(approved, knowledge)
    return knowledge


def _not_in(files: Files, axioms: Sequence[Axiom]) -> Sequence[Axiom]:
    """A file may be the workspace's own export, and a temporal rule or an effect that is given twice acts twice."""
    try:
        knowledge = load_knowledge(files)
    except InputError:
        # The files may use names that only the workspace has. If they are faulty, the next load says so.
        return axioms
    stated = set(knowledge.axioms)

    def is_stated(axiom: Axiom) -> bool:
        match axiom.kind, axiom.args:
            case "AnnotationAssertion", (str(annotation), str(subject), value) if annotation != WAS_DERIVED_FROM:
                return any(note.value == value for note in knowledge.vocabulary.notes(subject, annotation))
        return axiom in stated

    return [axiom for axiom in axioms if not is_stated(axiom)]
