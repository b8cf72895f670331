"""Finds a smallest set of premises by asking Pellet about subsets. Its own explainer fails on nested definitions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from ...base import ReasonerError
from ..locality import is_local
from ..owl import Axiom, iris
from .normalform import Atom
from .reasoner import TheoryReasoner, refuse_outside_dl


def minimal(items: list[int], suffices: Callable[[list[int]], bool]) -> list[int]:
    """A subset that suffices, as the whole does, and from which no item can go (QuickXplain)."""

    def needed(kept: list[int], unsure: list[int], check: bool) -> list[int]:
        if check and suffices(kept):
            return []
        if len(unsure) < 2:
            return unsure
        first, second = unsure[: len(unsure) // 2], unsure[len(unsure) // 2 :]
        from_second = needed(kept + first, second, True)
        return needed(kept + from_second, first, bool(from_second)) + from_second

    return needed([], items, True)


def of_fact(reasoner: TheoryReasoner, facts: Sequence[Atom], goal: Atom | None) -> tuple[list[int], list[int]]:
    """The positions of the axioms and of the facts."""
    if not reasoner.follows(facts, goal):
        raise ReasonerError("There is nothing to justify: it does not follow.")
    order = sorted(range(len(facts)), key=_distances(facts, goal).__getitem__)
    used = sorted(minimal(order, lambda some: reasoner.follows([facts[i] for i in some], goal, partial=True)))
    return _axioms_for(reasoner, [], [facts[i] for i in used], goal), used


def of_conflict(reasoner: TheoryReasoner, suppositions: Sequence[Axiom]) -> list[int] | None:
    refuse_outside_dl([*reasoner.axioms, *suppositions])
    if not TheoryReasoner(reasoner.jvm, [*reasoner.axioms, *suppositions], reasoner.unique_names).follows([], None):
        return None
    return _axioms_for(reasoner, suppositions, [], None)


def _axioms_for(
    reasoner: TheoryReasoner, given: Sequence[Axiom], facts: Sequence[Atom], goal: Atom | None
) -> list[int]:
    axioms = reasoner.axioms
    # Without its definition a datatype is unknown, which is an error and not a weaker theory.
    definitions = [i for i, axiom in enumerate(axioms) if axiom.kind == "DatatypeDefinition"]

    def suffices(some: Iterable[int]) -> bool:
        subset = [*given, *(axioms[i] for i in sorted({*some, *definitions}))]
        return TheoryReasoner(reasoner.jvm, subset, reasoner.unique_names).follows(facts, goal, partial=True)

    seed = {str(fact[0]) for fact in facts}.union(*map(iris, given))
    candidates = _module(axioms, seed)
    # An axiom outside the module can still matter, by naming an individual that a rule then applies to.
    found = minimal(candidates if suffices(candidates) else list(range(len(axioms))), suffices)
    for position in found:
        names = set(iris(axioms[position]))
        found += (i for i in definitions if axioms[i].args[0] in names and i not in found)
    return sorted(found)


def _module(axioms: Sequence[Axiom], signature: set[str]) -> list[int]:
    """The positions of the axioms that can bear on these names, the nearest first."""
    taken: dict[int, None] = {}
    while found := [i for i, a in enumerate(axioms) if i not in taken and not is_local(a, signature)]:
        taken.update(dict.fromkeys(found))
        signature = signature.union(*(iris(axioms[i]) for i in found))
    return list(taken)


def _distances(facts: Sequence[Atom], goal: Atom | None) -> list[int]:
    """How many links away from the goal each fact is. The search is quickest when the needed ones come first."""
    distances = [len(facts)] * len(facts)
    frontier = set(goal[1:] if goal else ())
    for step in range(4):
        near = [i for i, fact in enumerate(facts) if distances[i] > step and not frontier.isdisjoint(fact[1:])]
        for position in near:
            distances[position] = step
        frontier = {term for i in near for term in facts[i][1:] if isinstance(term, str)}
    return distances
