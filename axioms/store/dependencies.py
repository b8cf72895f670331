"""The user's own ontologies that a candidate takes names from. Without them it would load, and match nothing."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

from ...base import InputError
from ...ontology import Axiom, Document, iris, local_name
from ..knowledge import WORKSPACE, Knowledge
from ..shipped import PACKS, TERMS
from .records import NAMESPACE, Candidate, Dependency

_COMMON = (TERMS, NAMESPACE, "http://www.w3.org/")


def needs(axioms: Sequence[Axiom], documents: Sequence[Document]) -> tuple[Dependency, ...]:
    left = {name for name in _names(axioms) if not name.startswith(_COMMON)}
    found = []
    own = [document for document in documents if left and document.iri not in (*PACKS, NAMESPACE.rstrip("#"))]
    # A name is credited to the file that declares it, before one that only uses it.
    for declared in (True, False):
        for document in own:
            stated = (a for a in document.axioms if (a.kind == "Declaration" if declared else a.is_logical))
            if names := left & _names(stated):
                found.append(Dependency(Path(document.file).name, document.iri or "", tuple(sorted(names))))
                left -= names
    return tuple(found)


def check_needs(candidates: Iterable[Candidate], knowledge: Knowledge) -> None:
    wanted = [(candidate.id, need) for candidate in candidates for need in candidate.vetting.needs]
    given = _names(axiom for axiom in knowledge.axioms if axiom.file not in ("", WORKSPACE)) if wanted else set()
    for id, need in wanted:
        if lost := [name for name in need.names if name not in given]:
            problem = f"candidate {id} uses {local_name(lost[0])} from {need.file}, and no given ontology has that name"
            raise InputError(problem, f"Add `--ontology {need.file}`. If the name is gone, retire or reject it.")


def _names(axioms: Iterable[Axiom]) -> set[str]:
    return {name for axiom in axioms for name in iris(axiom)}
