"""Works back from what is needed to short runs of steps that would bring it about.

The steps are worked out in one state, as if they did not disturb each other. They are only suggestions: the search
simulates each, and mends what they overlook.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, product
from math import inf
from typing import NamedTuple

from ...axioms import Achiever, ActionModel, X, terms
from ...base import check_deadline
from ...ontology import Fact, Need, Value, atom_of, is_ground, local_name, substitute, unify
from ...ontology.compiled import Absent, Argument, Atom, Goal, Test, Var, variables
from .choices import Choices
from .situation import Situation

NEW = "urn:planvet:repair#new"
"""Stands for an object that a step has yet to make."""
MAX_DEPTH, MAX_GROUNDINGS, MAX_DETOURS = 7, 8, 3
NARROW = 5
BROAD = 12
"""How many ways to meet a need are kept. The few cheapest may all be one unsafe way, said differently."""
ROUNDABOUT, SLACK = 0.6, 3
"""What a detour adds to the cost, and how much dearer than the best a way may be."""


class Move(NamedTuple):
    action: ActionModel
    roles: Mapping[str, Value]


class Way(NamedTuple):
    cost: float
    moves: tuple[Move, ...] = ()

    @property
    def key(self) -> tuple[object, ...]:
        """Equal for ways that differ only in the choice between two verbs that count as each other."""
        return tuple((move.action.counts_as, *sorted(move.roles.items())) for move in self.moves)


_ALREADY = [Way(0)]


class Regression:
    def __init__(self, situation: Situation, choices: Choices, breadth: int = NARROW) -> None:
        self.situation, self.choices, self._breadth = situation, choices, breadth
        self.knowledge, self.achievers = situation.knowledge, situation.achievers
        self._known: dict[object, tuple[int, list[Way]]] = {}
        self._under_way: set[object] = set()
        self._performed: dict[object, list[Way]] = {}
        self._names, self._detouring = 0, False

    def satisfy(self, need: Need, depth: int = MAX_DEPTH) -> list[Way]:
        """The cheapest few. A way with no moves means that it holds already."""
        if any(isinstance(goal, Atom) and goal.predicate in self.achievers.momentary for goal in need):
            return []
        if self.situation.matches(need):
            return _ALREADY
        return self._best(
            way for binding in self._groundings(need) for way in self._all(substitute(need, binding), depth)
        )

    def perform(self, action: ActionModel, roles: Mapping[str, Value], depth: int = MAX_DEPTH) -> list[Way]:
        """The action, after the steps that let it run. Parameters that are not given are chosen."""
        key = action.iri, *sorted(roles.items())
        if self._performed.get(key):
            return self._performed[key]
        ways = []
        for full, extra in self.choices.completions(action, roles, self.situation):
            failing = list(self.choices.failing(action, full, self.situation))
            if not any(code == "B2" for code, _ in failing):
                parts = [self._defeat(goals, depth - 1) for _, goals in failing]
                move = Way(self.choices.effort(action, full) + extra, (Move(action, full),))
                ways += self._joined([*parts, [move]])
        self._performed[key] = self._best(ways)
        return self._performed[key]

    def _all(self, goals: Need, depth: int) -> list[Way]:
        """Things are put in place before they are switched on."""
        if any(variables([goal]) for goal in goals if isinstance(goal, Test)):
            return []  # It compares a number that nothing gives, such as the amount of a step that is yet to be chosen.
        if not all(self.situation.matches([goal]) for goal in goals if self._is_fixed(goal)):
            return []
        parts = []
        for goal in sorted(goals, key=lambda goal: not isinstance(goal, Atom) or len(goal.args) == 1):
            if isinstance(goal, Absent):
                parts += [self._defeat(substitute(goal.body, m), depth) for m in self.situation.matches(goal.body)[:4]]
            elif isinstance(goal, Atom):
                parts.append(self._make(goal.ground({}), True, depth))
            if not all(parts):
                return []
        return self._joined(parts)

    def _defeat(self, match: Need, depth: int) -> list[Way]:
        ways = []
        for need in self.situation.against(match):
            if len(need) == 1 and isinstance(need[0], Absent) and (fact := _lone_fact(need[0].body)):
                ways += self._make(fact, False, depth)
            else:
                ways += self.satisfy(need, depth)
        return self._best(way for way in ways if way.moves)

    def _make(self, fact: Fact, truth: bool, depth: int) -> list[Way]:
        check_deadline()
        key = fact, truth
        if self.situation.holds(fact) == truth:
            return _ALREADY
        if depth <= 0 or key in self._under_way:
            return []
        if self._known.get(key, (0, []))[0] < depth:
            self._under_way.add(key)
            ways = self._adding(fact, depth) if truth else self._pulling(self.achievers.removers, fact, depth)
            self._known[key] = depth, self._best(way for way in ways if way.moves)
            self._under_way.remove(key)
        return self._known[key][1]

    def _adding(self, fact: Fact, depth: int) -> Iterator[Way]:
        if NEW not in fact and fact[0] not in self.achievers.changeable:
            return
        yield from self._pulling(self.achievers.makers if NEW in fact else self.achievers.adders, fact, depth)
        if absence := self.knowledge.absence_names.get(fact[0]):
            for query in absence.queries:
                yield from self.satisfy(substitute(query.goals, {X: fact[1]}), depth - 1)
        for rule in self.knowledge.program.derivers.get(fact[0], ()):
            if (binding := unify(rule.head.args, fact[1:])) is None:
                continue
            body = substitute(rule.body, binding)
            if any(isinstance(goal, Atom) and goal.predicate == fact[0] for goal in body):
                yield from self._roundabout(body, depth - 1)
            else:
                yield from self.satisfy(body, depth - (len(body) > 1))

    def _roundabout(self, body: Need, depth: int) -> Iterator[Way]:
        """By way of something else: into the pan that is on the stove. One link may be missing, and only once."""
        if self._detouring:
            return
        self._detouring = True
        for missing in (goal for goal in body if isinstance(goal, Atom) and not self._is_fixed(goal)):
            found = self.situation.matches([goal for goal in body if goal is not missing])
            for match in sorted(found, key=self._remoteness)[:MAX_DETOURS]:
                link = substitute([missing], match)
                for way in self._make(fact, True, depth) if (fact := _lone_fact(link)) else ():
                    yield Way(way.cost + ROUNDABOUT, way.moves)
        self._detouring = False

    def _remoteness(self, binding: Mapping[Var, Value]) -> int:
        return sum(map(self.choices.remoteness, binding.values()))

    def _pulling(self, achieving: Mapping[str, Sequence[Achiever]], fact: Fact, depth: int) -> Iterator[Way]:
        cheapest = inf
        for action, effect, atom in sorted(achieving.get(fact[0], ()), key=self._effort):
            if action and self.choices.effort(action, {}) >= cheapest + 1.5:
                return
            if (binding := unify(atom.args, fact[1:])) is None:
                continue
            goals = substitute(effect.clause.query.goals, binding)
            if action is None:
                yield from self.satisfy(goals, depth - 1)
                continue
            roles = {role: binding.get(var, var) for role in effect.clause.roles for var in [Var(local_name(role))]}
            for lasting, named in self._unfolded(goals, roles, action):
                for found in self._groundings(lasting):
                    values = {role: found.get(x, x) if isinstance(x, Var) else x for role, x in named.items()}
                    given = {role: x for role, x in values.items() if not isinstance(x, Var)}
                    if achieving is self.achievers.removers and _puts_back(action, given, fact):
                        continue
                    # To arrange things so that a side effect does the job is a search of its own.
                    conditions = substitute(lasting, found)
                    arranging = any(isinstance(goal, Atom) and goal.predicate in terms.PLACES for goal in conditions)
                    if ready := self._all(conditions, 0 if arranging else min(depth - 2, 2)):
                        for way in self._joined([ready, self.perform(action, given, depth)]):
                            cheapest = min(cheapest, way.cost)
                            yield way

    def _effort(self, achiever: Achiever) -> float:
        return self.choices.effort(achiever.action, {}) if achiever.action else 0

    def _unfolded(
        self, goals: Need, roles: Mapping[str, Argument], action: ActionModel, depth: int = 2
    ) -> Iterator[tuple[Need, Mapping[str, Argument]]]:
        """Trades each goal about the step under way for what it asks of the state and of the step's parameters."""
        momentary = self.achievers.momentary
        atom = next((goal for goal in goals if isinstance(goal, Atom) and goal.predicate in momentary), None)
        if atom is None:
            yield goals, roles
            return
        rest = tuple(goal for goal in goals if goal is not atom)
        options: list[tuple[Need, dict[Var, Argument] | None, int]] = []
        if atom.predicate in self.knowledge.roles.values():
            roles = {atom.predicate: atom.args[1], **roles}
            options.append(((), unify([atom.args[1]], [roles[atom.predicate]]), depth))
        elif atom.predicate in self.achievers.step_names:
            options.append(
                ((), {} if atom.predicate in self.knowledge.vocabulary.ancestors(action.iri) else None, depth)
            )
        else:
            for rule in self.knowledge.program.derivers.get(atom.predicate, ()) if depth else ():
                self._names += 1
                fresh = {var: Var(f"{var.name} {self._names}") for var in variables((rule.head, *rule.body))}
                head, *body = substitute((rule.head, *rule.body), fresh)
                assert isinstance(head, Atom)
                options.append((tuple(body), unify(head.args, atom.args), depth - 1))
        for body_goals, binding, left in options:
            if binding is not None:
                named = {role: binding.get(x, x) if isinstance(x, Var) else x for role, x in roles.items()}
                yield from self._unfolded(substitute((*body_goals, *rest), binding), named, action, left)

    def _is_fixed(self, goal: Goal) -> bool:
        if isinstance(goal, Atom):
            # A rule may count a hot plate as a stove, but no plan sets out to make a stove.
            is_a_type = goal.predicate in self.knowledge.kinds_below and goal.predicate not in self.achievers.adders
            return (is_a_type or goal.predicate not in self.achievers.changeable) and NEW not in goal.args
        return isinstance(goal, Test)

    def _groundings(self, goals: Need) -> list[dict[Var, Value]]:
        found = {frozenset(b.items()): b for b in islice(self._ground(goals), 20 * MAX_GROUNDINGS)}
        return sorted(found.values(), key=self._remoteness)[:MAX_GROUNDINGS]

    def _ground(self, goals: Need) -> Iterator[dict[Var, Value]]:
        """Values come from what cannot change, else from what holds now, or from the objects of the task."""
        check_deadline()
        every = [goal for goal in goals if isinstance(goal, Atom)]
        if not all(self.situation.holds(a.ground({})) for a in every if is_ground(a) and self._is_fixed(a)):
            return
        if not (free := [atom for atom in every if not is_ground(atom)]):
            yield {}
            return
        if fixed := [atom for atom in free if self._is_fixed(atom)]:
            options = self.situation.matches(fixed)
        else:
            options = [binding for atom in free for binding in self.situation.matches([atom])]
            if len(free) == 1 or not options:
                var = next(variables(free[:1]))
                options += [{var: x} for x in self._hinted(free[0], var) or self.choices.likely(free[0], var)]
        for binding in sorted(options, key=self._remoteness):
            yield from (binding | more for more in self._ground(substitute(goals, binding)))

    def _hinted(self, atom: Atom, var: Var) -> list[Value]:
        """The values that the rules for a derived fact leave possible: only a heater can heat."""
        found: list[Value] = []
        for rule in self.knowledge.program.derivers.get(atom.predicate, ()):
            own = rule.head.args[atom.args.index(var)]
            limits = [g for g in rule.body if isinstance(g, Atom) and own in g.args and self._is_fixed(g)]
            found += [match[own] for match in self.situation.matches(limits)] if limits and isinstance(own, Var) else []
        return [] if atom.predicate in self.achievers.adders else list(dict.fromkeys(found))

    def _joined(self, parts: Sequence[Sequence[Way]]) -> list[Way]:
        """One way from each part, in order. A move that two parts share is made once."""
        ways = _ALREADY
        for part in parts:
            joined = []
            for first, second in product(ways, part):
                fresh = tuple(move for move in second.moves if move not in first.moves)
                joined.append(Way(first.cost + second.cost - (len(second.moves) - len(fresh)), first.moves + fresh))
            ways = self._best(joined)
        return ways

    def _best(self, ways: Iterable[Way]) -> list[Way]:
        found: dict[object, Way] = {}
        for way in sorted(ways, key=lambda way: way.cost):
            found.setdefault(way.key, way)
        best = list(found.values())[: self._breadth]
        return [way for way in best if way.cost <= best[0].cost + SLACK]


def _lone_fact(goals: Need) -> Fact | None:
    return goals[0].ground({}) if len(goals) == 1 and isinstance(goals[0], Atom) and is_ground(goals[0]) else None


def _puts_back(action: ActionModel, roles: Mapping[str, Value], fact: Fact) -> bool:
    binding = {Var(local_name(role)): x for role, x in roles.items()}
    always = (effect for effect in action.effects if not effect.clause.query.goals)
    return any(atom_of(fact) in substitute(effect.adds, binding) for effect in always)
