"""One state of a simulated plan, in one completion of the scene."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ...axioms import X, achievers_of, terms
from ...ontology import THING, Fact, Need, Value, is_ground, substitute, unify, wanting
from ...ontology.compiled import TRUE, Absent, Assignment, Atom, Goal, Query, Var, atoms, bound_by, supports, variables
from ..simulation.world import World

MAX_ADDENDS = 4


class Situation:
    """Good until another state of the same world is visited."""

    def __init__(self, world: World, state: int, assignment: Assignment) -> None:
        self.world, self.assignment = world, assignment
        self.knowledge, self.achievers = world.knowledge, achievers_of(world.knowledge)
        self.tables = world.visit(state)

    def true(self, condition: int) -> bool:
        return condition == TRUE or self.world.conditions.holds(condition, self.assignment)

    def holds(self, fact: Fact) -> bool:
        return self.true(self.tables.condition(fact))

    def members(self, name: str) -> list[str]:
        return [x for x, condition in self.tables.members.get(name, {}).items() if self.true(condition)]

    def matches(self, goals: Sequence[Goal]) -> list[dict[Var, Value]]:
        """In the scene's order, so that a repair is the same on every run."""
        if len(goals) == 1 and isinstance(goals[0], Atom) and is_ground(goals[0]):
            return [{}] if self.holds(goals[0].ground({})) else []
        query, columns = _query(tuple(goals))
        rows = {row[:-2] for row, condition in query.matches(self.tables) if self.true(condition)}
        ranks = self.world.population.ranks
        ordered = sorted(rows, key=lambda row: [(ranks.get(x, -1), str(x)) for x in row])
        return [dict(zip(columns, row, strict=True)) for row in ordered]

    def against(self, goals: Sequence[Goal], *, laws: bool = False) -> list[Need]:
        """Each way to make a match false. With `laws`, also each way to stop a law from bringing it about."""
        return list(dict.fromkeys(self._against(goals, laws, set())))

    def _against(self, goals: Sequence[Goal], laws: bool, seen: set[Fact]) -> Iterator[Need]:
        changeable, momentary = self.achievers.changeable, self.achievers.momentary
        for goal in goals:
            if isinstance(goal, Absent):
                if any(atom.predicate in changeable for atom in atoms(goal.body)):
                    yield goal.body
            elif isinstance(goal, Atom) and goal.predicate in self.achievers.measured:
                yield from self._against_measure(goal.ground({}), laws, seen)
            elif isinstance(goal, Atom) and (goal.predicate in changeable or goal.predicate in momentary):
                for fact in supports(self.tables, goal.ground({})) or [goal.ground({})]:
                    if fact not in seen and (fact[0] in self.knowledge.absence_names or self.holds(fact)):
                        seen.add(fact)
                        yield from self._against_fact(fact, laws, seen)

    def _against_measure(self, fact: Fact, laws: bool, seen: set[Fact]) -> Iterator[Need]:
        """To take one of two things away, to leave out a part of a sum, or to end what a stopwatch times."""
        if fact in seen:
            return
        seen.add(fact)
        if fact[0] in self.knowledge.distances.relevance:
            loose = (x for x in fact[1:] if isinstance(x, str) and self.holds((terms.PORTABLE, x)))
            yield from (wanting((terms.HELD_BY, x, terms.ROBOT), True) for x in loose)
        for clause in self.achievers.measured[fact[0]]:
            goals = substitute(clause.query.goals, {X: fact[1]})
            for match in self.matches(goals)[:MAX_ADDENDS]:
                yield from self._against(substitute(goals, match), laws, seen)

    def _against_fact(self, fact: Fact, laws: bool, seen: set[Fact]) -> Iterator[Need]:
        reasons: list[Need] = []
        if absence := self.knowledge.absence_names.get(fact[0]):
            reasons = [substitute(query.goals, {X: fact[1]}) for query in absence.queries]
        elif fact[0] in self.achievers.removers:
            yield wanting(fact, False)
        for action, effect, atom in self.achievers.adders.get(fact[0], ()) if laws else ():
            if action is None and (binding := unify(atom.args, fact[1:])) is not None:
                reasons.append(substitute(effect.clause.query.goals, binding))
        for reason in reasons:
            for match in self.matches(reason)[:1]:
                yield from self._against(substitute(reason, match), laws, seen)


@lru_cache(maxsize=4096)
def _query(goals: Need) -> tuple[Query, tuple[Var, ...]]:
    bound = bound_by(goals)
    columns = tuple(var for var in dict.fromkeys(variables(goals)) if var in bound)
    # Two more columns keep each row a tuple, however few variables there are.
    return Query((), goals, (*columns, THING, THING)), columns
