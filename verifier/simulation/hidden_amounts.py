"""The times and amounts behind the facts of absence in a proof, such as the sum that makes a mug run over."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from ...axioms import X, terms
from ...ontology import Fact
from ...ontology.compiled import TRUE, Assignment, Atom, Query, Var, derivation, variables
from .world import World


def hidden_amounts(world: World, facts: Iterable[Fact], assignment: Assignment) -> list[Fact]:
    knowledge, closure = world.knowledge, world.reasoner.closure
    seen = dict.fromkeys(facts)
    waiting, found = list(seen), []
    for fact in waiting:
        for premise in _premises(world, fact, assignment) if fact[0] in knowledge.numeric_absences else ():
            for ground in derivation.justify(closure, premise, assignment).facts:
                if ground not in seen and terms.STEP not in ground:
                    seen[ground] = None
                    waiting.append(ground)
                    found += [ground] * (ground[0] in knowledge.amounts.units)
    return found


def _premises(world: World, fact: Fact, assignment: Assignment) -> Iterator[Fact]:
    """Of one match of its query."""
    for query in map(_with_all_columns, world.knowledge.absence_names[fact[0]].queries):
        matches = query.matches(world.reasoner.closure, {fact[1]: TRUE})
        if rows := [row for row, condition in matches if world.conditions.holds(condition, assignment)]:
            binding = {x: y for x, y in zip(query.result, min(rows, key=repr), strict=True) if isinstance(x, Var)}
            yield from (goal.ground(binding) for goal in query.goals if isinstance(goal, Atom))
            return


@lru_cache(maxsize=1024)
def _with_all_columns(query: Query) -> Query:
    return Query((X,), query.goals, (X, *variables([goal for goal in query.goals if isinstance(goal, Atom)])))
