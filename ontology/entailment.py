"""Whether an ontology is consistent, and what follows from it. Distinct names may mean the same individual."""

from __future__ import annotations

from collections.abc import Sequence

from ..base import ReasonerError
from .compiled.closure import Closure, Program
from .compiled.conditions import TRUE, Conditions
from .compiled.fragment import compile_axioms
from .compiled.undecided import FallibleRule, may_fail
from .owl import NOTHING, THING, Axiom, Node, Term
from .pellet.client import Pellet, Theory
from .refutation import counterexamples
from .signature import INDIVIDUAL, entities, is_anonymous, subterms

_STAND_IN = "urn:planvet:anonymous#"


def consistent(axioms: Sequence[Axiom]) -> bool | None:
    """By the compiled engine alone. None when the answer hinges on axioms that it cannot take."""
    individuals = {iri for axiom in axioms for kind, iri in entities(axiom) if kind == INDIVIDUAL}
    logical = [axiom for axiom in axioms if axiom.is_logical]
    has_stand_ins = not individuals or any(is_anonymous(term) for a in logical for term in subterms(a))
    logical = [Axiom(axiom.kind, tuple(map(_with_names, axiom.args))) for axiom in logical]
    # No model is empty.
    answer = _has_least_model(logical, individuals or {_STAND_IN})
    if answer is False and has_stand_ins:
        # Rules do not apply to anonymous individuals, so the contradiction only counts without them.
        without_rules = [axiom for axiom in logical if axiom.kind != "DLSafeRule"]
        return False if _has_least_model(without_rules, individuals or {_STAND_IN}) is False else None
    return answer


def entails(axioms: Sequence[Axiom], conclusion: Axiom | Sequence[Axiom]) -> bool | None:
    """By the compiled engine alone, for one axiom or for all of several. None when it cannot tell."""
    try:
        cases = list(counterexamples([conclusion] if isinstance(conclusion, Axiom) else conclusion))
    except ReasonerError:
        return None
    answer: bool | None = True
    for case in cases:
        possible = consistent([*axioms, *case])
        if possible:
            return False
        if possible is None:
            answer = None
    return answer


def _with_names(term: Term) -> Term:
    if not isinstance(term, Node):
        return term
    return f"{_STAND_IN}{term.args[0]}" if is_anonymous(term) else Node(term.kind, tuple(map(_with_names, term.args)))


def _has_least_model(axioms: Sequence[Axiom], individuals: set[str]) -> bool | None:
    fragment = compile_axioms(axioms)
    closure = Closure(Program(fragment.rules), Conditions())
    closure.update({(THING, individual): TRUE for individual in sorted(individuals)})
    if closure.instances(NOTHING):
        return False
    if fragment.leftover:
        return None
    return None if any(any(FallibleRule(a).undecided(closure)) for a in axioms if may_fail(a)) else True


def pellet_entails(
    pellet: Pellet, axioms: Sequence[Axiom], conclusions: Sequence[Axiom], *, unique_names: bool = False
) -> bool:
    cases = counterexamples(conclusions)
    return not any(pellet.theory([*axioms, *case], unique_names=unique_names).consistent() for case in cases)


def justification(theory: Theory, conclusion: Axiom) -> list[Axiom] | None:
    """Axioms from which the conclusion follows, with none to spare. None if it does not follow."""
    cases = list(counterexamples([conclusion]))
    used: set[Axiom] = set()
    for case in cases:
        conflict = theory.conflict(case)
        if conflict is None:
            return None
        used.update(conflict)
    found = [axiom for axiom in dict.fromkeys(theory.axioms) if axiom in used]
    # An axiom that one direction of an equivalence needs may replace what was found for the other.
    for axiom in list(found) if len(cases) > 1 else ():
        rest = [other for other in found if other != axiom]
        needed = axiom.kind == "DatatypeDefinition"
        if not needed and pellet_entails(theory.pellet, rest, [conclusion], unique_names=theory.unique_names):
            found = rest
    return found
