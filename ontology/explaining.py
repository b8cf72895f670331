"""Says what an ontology holds about a name, or why an axiom follows from it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..base import ReasonerError
from .entailment import justification
from .owl import NOTHING, Annotation, Axiom, iris
from .pellet.client import Theory
from .signature import CLASS, entities


class Description(NamedTuple):
    iri: str
    kinds: list[str]
    annotations: list[Annotation]
    axioms: list[Axiom]
    """The logical axioms that use the name, starting with those whose subject it is."""


class Explanation(NamedTuple):
    reasons: list[Axiom] | None
    """A minimal justification, or None if the axiom does not follow."""
    vacuous: bool
    """The ontology is inconsistent, so everything follows. The reasons are those of the contradiction."""


def describe(iri: str, axioms: Sequence[Axiom]) -> Description:
    about = list(dict.fromkeys(axiom for axiom in axioms if iri in iris(axiom)))
    kinds = sorted({kind for axiom in about for kind, name in entities(axiom) if name == iri})
    notes = [a.args for a in about if a.kind == "AnnotationAssertion" and a.args[1] == iri]
    logical = [axiom for axiom in about if axiom.is_logical]
    logical.sort(key=lambda axiom: axiom.args[axiom.kind.endswith("Assertion")] != iri)
    return Description(iri, kinds, [Annotation(str(name), value) for name, _, value in notes], logical)


def explain(theory: Theory, conclusion: Axiom) -> Explanation:
    # What follows without an undecided rule follows with it too. Only a `no` has to wait for that rule.
    if theory.consistent(partial=True):
        return Explanation(justification(theory, conclusion), vacuous=False)
    reasons = theory.conflict()
    if reasons is None:
        raise ReasonerError("Pellet found a contradiction, and then could not find it again.")
    return Explanation(reasons, vacuous=True)


def why_empty(theory: Theory, description: Description) -> Explanation | None:
    """For a class that can have no members, why. None for anything else."""
    if CLASS not in description.kinds or description.iri == NOTHING:
        return None
    found = explain(theory, Axiom("SubClassOf", (description.iri, NOTHING)))
    return None if found.reasons is None else found
