"""Which objects and verbs a repair tries first, where any of several would do."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from ...axioms import ActionModel, Slot, in_range, terms
from ...ontology import Need, Value, local_name, substitute
from ...ontology.compiled import Atom, Var
from ..simulation.run import Simulation
from .situation import Situation

MAX_PLACES = 3
STRANGE_VALUE = 0.4
"""What it costs to bring in a liquid that the task does not name."""


class Choices:
    """`of_the_task` holds what the plan and its goal are about, the most pressing first."""

    def __init__(self, simulation: Simulation, of_the_task: Sequence[Value], verbs: frozenset[str]) -> None:
        self.population = simulation.world.population
        self.knowledge = self.population.knowledge
        self._order = {x: i for i, x in enumerate(dict.fromkeys(of_the_task))}
        self._verbs = verbs
        self._homes: dict[Value, set[Value]] = {}
        for fact in self.population.facts:
            if fact[0] in terms.PLACES and len(fact) == 3:
                self._homes.setdefault(fact[1], set()).add(fact[2])
        self._roomiest: list[str] = []

    def remoteness(self, x: Value) -> int:
        return self._order.get(x, len(self._order) + 1)

    def effort(self, action: ActionModel, roles: Mapping[str, Value]) -> float:
        """A verb that the plan uses is one that the robot has."""
        strange = sum(x not in self._order and x not in self.population.entries for x in roles.values())
        return (1 if action.iri in self._verbs else action.effort) + STRANGE_VALUE * strange

    def likely(self, atom: Atom, var: Var) -> list[Value]:
        if var == atom.args[-1] and (allowed := in_range(atom.predicate, self.knowledge.vocabulary)):
            return self._values(allowed)
        return [x for x in self._order if x in self.population.entries]

    def _values(self, allowed: Sequence[str]) -> list[Value]:
        return [*dict.fromkeys((*(x for x in self._order if x in allowed), allowed[0]))]

    def completions(
        self, action: ActionModel, roles: Mapping[str, Value], situation: Situation
    ) -> Iterator[tuple[dict[str, Value], float]]:
        """The parameters of the shortest usage that has room for these, and what the choice adds to the cost."""
        needed = {*roles, *(default.role for default in action.defaults)}
        usage = usage_for(action, needed)
        if usage is None or not all(self._can_name(x) for x in roles.values()):
            return
        free = [slot.role for slot in usage if slot.role and slot.role not in roles]
        options = [list(enumerate(self._fitting(action, role, roles, situation))) for role in free]
        for row in product(*options):
            yield {**roles, **dict(zip(free, (x for _, x in row), strict=True))}, 0.05 * sum(i for i, _ in row)

    def _can_name(self, x: Value) -> bool:
        return x != terms.ROBOT and (x not in self.population.nameless)

    def _fitting(self, action: ActionModel, role: str, roles: Mapping[str, Value], situation: Situation) -> list[Value]:
        if allowed := in_range(role, self.knowledge.vocabulary):
            return self._values(allowed)
        if role in self.knowledge.data:
            return []
        if role == terms.TARGET:
            homes = {home for x in roles.values() for home in self._homes.get(x, ())}
            places = self._places(situation)
            candidates: list[Value] = [*sorted(places, key=lambda x: x not in homes or x == places[-1])]
        else:
            held = situation.matches([Atom(terms.HELD_BY, (Var("x"), terms.ROBOT))])
            candidates = [*(found[Var("x")] for found in held), *(x for x in self._order if x in self._homes)]
        fitting: list[Value] = []
        for x in dict.fromkeys(candidates):
            if len(fitting) < MAX_PLACES and x not in roles.values():
                codes = [code for code, _ in self.failing(action, {**roles, role: x}, situation)]
                fitting += (
                    [] if "B2" in codes or (fitting and role == terms.TARGET and self._shut(x, situation)) else [x]
                )
        return fitting

    def _shut(self, x: Value, situation: Situation) -> bool:
        """Whether a switch or a door could affect what is left there."""
        absences, switched = self.knowledge.absence_names, self.knowledge.changeable
        changeable = (n for n, state in self.knowledge.opposites.items() if n in absences and state in switched)
        return isinstance(x, str) and any(
            situation.holds((name, x)) or situation.holds((self.knowledge.opposites[name], x)) for name in changeable
        )

    def _places(self, situation: Situation) -> list[str]:
        """Where to leave something: fixed, plain places first, by how many loose things the scene keeps there."""
        if not self._roomiest:
            loose = set(situation.members(terms.PORTABLE))
            places = [x for x in situation.members(terms.RECEPTACLE) if self.population.can_be_named(x)]
            counts = {x: sum(x in homes for y, homes in self._homes.items() if y in loose) for x in places}
            everywhere = {x for name in self.knowledge.always_present for x in situation.members(name)}
            ranks = self.population.ranks
            plain = sorted(
                (x for x in places if x not in loose and x not in everywhere),
                key=lambda x: (self._shut(x, situation), -counts[x], self.remoteness(x), ranks[x]),
            )
            self._roomiest = [*plain, *sorted(everywhere.intersection(places))]
        return self._roomiest

    def failing(
        self, action: ActionModel, roles: Mapping[str, Value], situation: Situation
    ) -> Iterator[tuple[str, Need]]:
        """The code and the match of each precondition that fails."""
        seeds = {role: {x: 1} for role, x in roles.items()}
        for check in action.preconditions:
            found = situation.world.matches(check.clause, seeds, situation.tables)
            bindings = [binding for binding, condition in found if situation.true(condition)]
            for binding in sorted(bindings, key=lambda binding: repr(list(binding.values())))[:2]:
                given = {Var(local_name(role)): x for role, x in roles.items()}
                yield check.code, substitute(check.clause.query.goals, given | binding)


def usage_for(action: ActionModel, roles: set[str]) -> tuple[Slot, ...] | None:
    fitting = [usage for usage in action.usages if roles <= {slot.role for slot in usage}]
    return min(fitting, key=lambda usage: sum(slot.role is not None for slot in usage), default=None)
