"""Finds what is wrong with an ontology, and says which engine takes each of its axioms."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..base import ReasonerError
from .compiled.fragment import Leftover, compile_axioms
from .disabled_rules import switched_off
from .entailment import justification
from .owl import NOTHING, Axiom, local_name
from .pellet.client import Pellet, Theory
from .profile import NOTE, violations
from .signature import CLASS, entities


class OntologyFault(NamedTuple):
    kind: str
    """`profile`, `rule`, `note`, `inconsistent` or `unsatisfiable`."""
    problem: str
    fix: str
    axioms: tuple[Axiom, ...]


@dataclass(frozen=True)
class OntologyCheck:
    faults: tuple[OntologyFault, ...]
    consistent: bool | None
    """None when that was not decided."""
    failure: str | None
    """Why Pellet could not finish. Then there may be more faults than those listed."""
    compiled: tuple[Axiom, ...]
    leftover: tuple[Leftover, ...]
    notes: tuple[OntologyFault, ...]
    """Where only annotations are outside OWL 2 DL, which bears on no conclusion."""
    switched_off: tuple[Axiom, ...]


def check(axioms: Sequence[Axiom], pellet: Pellet, *, unique_names: bool = False) -> OntologyCheck:
    outside = violations(axioms)
    found = [OntologyFault(each.kind, each.problem, each.fix, (each.axiom,)) for each in outside]
    faults, notes = ([fault for fault in found if (fault.kind == NOTE) == wanted] for wanted in (False, True))
    consistent, failure = None, None
    # Pellet's answers mean nothing for an ontology that it may misread.
    if all(violation.harmless for violation in outside):
        theory = pellet.theory(axioms, unique_names=unique_names)
        try:
            consistent = theory.consistent()
            for fault in _unsatisfiable(theory, axioms) if consistent else [_contradiction(theory)]:
                faults.append(fault)
        except ReasonerError as error:
            failure = str(error)
    fragment = compile_axioms(axioms, unique_names=True)
    off = tuple(switched_off(axioms))
    return OntologyCheck(tuple(faults), consistent, failure, fragment.compiled, fragment.leftover, tuple(notes), off)


def _contradiction(theory: Theory) -> OntologyFault:
    fix = "Remove or weaken one of these axioms."
    return OntologyFault("inconsistent", "the ontology contradicts itself", fix, tuple(theory.conflict() or ()))


def _unsatisfiable(theory: Theory, axioms: Sequence[Axiom]) -> Iterator[OntologyFault]:
    """Those that are empty for reasons of their own come first: mending them mends their subclasses."""
    classes = dict.fromkeys(iri for axiom in axioms for kind, iri in entities(axiom) if kind == CLASS)
    empty = theory.unsatisfiable([name for name in classes if name != NOTHING])
    parents: dict[str, Axiom] = {}
    for axiom in axioms:
        if axiom.kind == "SubClassOf" and axiom.args[0] in empty and axiom.args[1] in empty:
            child, ancestor = map(str, axiom.args)
            while ancestor in parents:
                ancestor = str(parents[ancestor].args[1])
            if ancestor != child:
                parents.setdefault(child, axiom)
    for name in sorted(empty, key=lambda name: (name in parents, name)):
        problem = f"{local_name(name)} can have no members"
        if name in parents:
            fix = f"Mend {local_name(str(parents[name].args[1]))}, which can have none either."
            yield OntologyFault("unsatisfiable", problem, fix, (parents[name],))
        else:
            reasons = justification(theory, Axiom("SubClassOf", (name, NOTHING))) or ()
            yield OntologyFault("unsatisfiable", problem, "Remove or weaken one of these axioms.", tuple(reasons))
