"""What temporal rules can see of a simulation: each state, each step, and what a step does on the side.

`slice Tomato` picks up a knife by itself, and `cook Egg` turns a heater on and off. No state between steps shows that.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Mapping
from decimal import Decimal
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

from ...axioms import ActionModel, Knowledge, terms
from ...base import Forkable
from ...language import Setting, StateCondition, switched_by, takes
from ...language import roles as roles_of
from ...ontology import OBJECT_PROPERTY, Fact, Literal, Value, local_name
from ...ontology.compiled import FALSE, TRUE, Var
from ..simulation.clock import Clock
from ..simulation.referents import Referents
from ..simulation.stepping import Step
from ..simulation.tallies import Numbers, numbers
from ..simulation.world import Roles
from .side_steps import side_steps
from .time_limits import ZERO, Period, Times
from .whereabouts import Journey, journey

MAX_WAITED = 20_000


class Act(NamedTuple):
    action: ActionModel
    roles: Roles
    when: int
    amounts: Mapping[str, Numbers] = MappingProxyType({})
    """By unit: the amount that the step states, or that the ontology infers for it."""


class Moment(NamedTuple):
    """One position of a trace."""

    step: int
    state: dict[Fact, int]
    acts: tuple[Act, ...] = ()
    """The step itself comes first, and then what it does on the side."""
    inner: bool = False
    """It lies inside its step, and does not count as one."""
    ongoing: tuple[Act, ...] = ()
    """The steps that are under way when something else brings this state about."""
    times: Times = Times(Period(ZERO, ZERO), Period(ZERO, ZERO))


class Glimpse(NamedTuple):
    """A state inside a step."""

    time: Decimal
    state: dict[Fact, int]
    acts: tuple[Act, ...]
    """What has been switched since the last one, as by a timer."""
    own: int
    """The step whose own effects have just made it, or 0."""


class ToolUse(NamedTuple):
    tools: dict[Value, int]
    begin: Act
    end: Act | None
    changes: dict[Fact, int]
    """What holds only while the step lasts."""
    first: tuple[tuple[Act, dict[Fact, int]], ...] = ()
    """The steps that it takes before it begins, each with what has changed by its end."""


def compared(condition: StateCondition, x: str) -> Fact:
    """The key under which a state holds whether the amount of `x` meets the comparison."""
    return condition.predicate, x, repr(condition.comparison)


def _about(subject: str, fact: Fact) -> Fact:
    return (fact[0], subject) if len(fact) == 2 else (fact[0], subject, fact[2])


def _side_steps_of(knowledge: Knowledge, actions: Mapping[str, ActionModel]) -> list[tuple[str, ActionModel]]:
    """Each property of a step whose values count as the targets of another action."""
    vocabulary = knowledge.vocabulary
    found = ((name, note.text) for name, notes in vocabulary.annotated("countsAs").items() for note in notes)
    return [(name, actions[iri]) for name, iri in found if vocabulary.has(OBJECT_PROPERTY, name) and iri in actions]


class History(Forkable):
    def __init__(self, referents: Referents, watched: Collection[StateCondition], clock: Clock) -> None:
        self.referents, self.world, self.conditions = referents, referents.world, referents.conditions
        self._watched, self._clock, knowledge = watched, clock, self.world.knowledge
        self._actions = {action.iri: action for action in knowledge.actions}
        self._side_steps = _side_steps_of(knowledge, self._actions)
        domains = knowledge.vocabulary.domains
        self._inferred = [role for role in knowledge.amounts.units if domains.get(role) == terms.ACTION]
        self.moments: list[Moment] = []
        """One for each step, and one for the end."""
        self.tools: dict[int, dict[Value, int]] = {}
        """By step, for those that fetch a tool unless they name it."""
        self.uses: dict[int, ToolUse] = {}
        self.journeys: dict[int, tuple[Act, Journey]] = {}
        """By step, for those that enter a room or a zone: the going, and where it leads."""
        self.within: dict[int, tuple[Glimpse, ...]] = {}
        self.lags: list[Mapping[Decimal, int]] = []
        """For each moment, how far the clock may then be behind the latest time."""
        self._starts: list[Decimal] = []
        self._switched: dict[Fact, int] = {}
        self._cut: set[Value] = set()
        self.waits: dict[int, int] = {}
        """For a step that counts as several, how many."""

    def span(self, step: int) -> Period:
        """By the latest clock. The end of the plan, and a step that could not be read, take no time."""
        return Period(*self._clock.spans.get(step) or (self._starts[step - 1],) * 2)

    def observe_state(self) -> None:
        self.moments.append(Moment(len(self.moments) + 1, self._state()))
        self.lags.append(dict(self._clock.lags))
        self._starts.append(self._clock.now)
        self._switched = {}
        if terms.PIECE_OF not in self.world.tables.live:
            return
        for piece, (_, lineage) in self.pieces(
            [x for c in self._watched for x in self.referents.members(c.subject)]
        ).items():
            if piece not in self._cut:
                self._cut.add(piece)
                self._inherit(str(piece), lineage[-1])

    def observe_within(self, own: int = 0) -> None:
        """Call it whenever time changes the state inside a step, and with a step's number after its own effects."""
        world, number = self.world, len(self.moments)
        now: dict[Fact, int] = {fact: world.asserted.get(fact, FALSE) for fact in world.changed if len(fact) == 2}
        glimpse = Glimpse(self._clock.now, self._state(), () if own else tuple(self._switches(now)), own)
        self.within[number], self._switched = (*self.within.get(number, ()), glimpse), now

    @cached_property
    def _switching(self) -> dict[Setting, ActionModel]:
        """The plainest action for each."""
        knowledge = self.world.knowledge
        actions = sorted(knowledge.actions, key=lambda action: (len(action.counts_as), action.effort), reverse=True)
        return {setting: action for action in actions if (setting := switched_by(action, knowledge))}

    def _switches(self, states: Mapping[Fact, int]) -> Iterator[Act]:
        """An appliance that stops by itself has been turned off."""
        for fact, now in states.items():
            old = self._switched.get(fact, self.world.changed[fact])
            for holds, pair in ((True, (now, old)), (False, (old, now))) if old != now else ():
                if (action := self._switching.get(Setting(fact[0], holds))) and (when := self.conditions.unless(*pair)):
                    controlled = self.world.tables.values(terms.CONTROLS, fact[1])
                    yield Act(action, {terms.TARGET: {**controlled, fact[1]: TRUE}}, when)

    def _inherit(self, piece: str, whole: Value) -> None:
        """Until it was cut, a piece was wherever and however its whole was."""

        def widened(state: dict[Fact, int]) -> dict[Fact, int]:
            return state | {_about(piece, fact): condition for fact, condition in state.items() if fact[1] == whole}

        self.moments[:-1] = [moment._replace(state=widened(moment.state)) for moment in self.moments[:-1]]
        self.uses = {number: use._replace(changes=widened(use.changes)) for number, use in self.uses.items()}
        self.within = {n: tuple(g._replace(state=widened(g.state)) for g in seen) for n, seen in self.within.items()}

    def _state(self) -> dict[Fact, int]:
        tables, state = self.world.tables, dict[Fact, int]()
        for condition in self._watched:
            subject, predicate, _, values, *_ = condition
            members = self.referents.members(subject)
            for x in (*members, *self.pieces(members)):
                assert isinstance(x, str)
                if condition.comparison:
                    state[compared(condition, x)] = self.conditions.any_of(self.referents.facts(condition, x).values())
                elif values:
                    state.update({(predicate, x, y): c for y, c in tables.values(predicate, x).items()})
                else:
                    state[predicate, x] = tables.condition((predicate, x))
        return state

    def pieces(self, wholes: Collection[Value]) -> dict[Value, tuple[int, list[Value]]]:
        """What has been cut from these, each with its condition and all that it came from."""
        found: dict[Value, tuple[int, list[Value]]] = {}
        cut = self.world.tables.backward.get(terms.PIECE_OF, {})
        waiting: list[list[Value]] = [[x] for x in wholes if x in cut]
        while waiting:
            lineage = waiting.pop()
            for piece in cut.get(lineage[-1], ()):
                if piece not in found and piece not in wholes:
                    found[piece] = self.world.tables.condition((terms.PIECE_OF, piece, lineage[-1])), lineage
                    waiting.append([*lineage, piece])
        return found

    def prepare(self, step: Step) -> None:
        """Call it before the step's own facts are asserted."""
        number, action = len(self.moments), step.action
        if step.counts_steps:
            amounts = (float(x.text) for x in step.roles.get(terms.AMOUNT, ()) if isinstance(x, Literal))
            self.waits[number] = math.ceil(min(max(amounts, default=1), MAX_WAITED + 1))
        if action.fetches:
            tools = self.tools[number] = dict(step.roles.get(action.fetches[0].role) or self._fetched(step))
            if action.begins_with and (use := self._use(step, tools)):
                self.uses[number] = use

    def _use(self, step: Step, tools: dict[Value, int]) -> ToolUse | None:
        """None when the tool is in the robot's hand, or running, already, and the step does nothing else first."""
        action, sides = step.action, side_steps(step, self._actions, self.world)
        first = tuple((Act(side.action, side.roles, side.when), side.changes) for side in sides)
        begin, changes, holds = self._actions[action.begins_with], dict[Fact, int](), self.world.tables.condition
        role = min(roles_of(min(begin.usages, key=len)))
        for fact, condition in self.world.outcome(begin.effects, {role: tools}).items():
            if gained := self.conditions.unless(condition, holds(fact)):
                changes[fact] = gained
        # Switching a burner on switches its knob too.
        acted: dict[Value, int] = {fact[1]: condition for fact, condition in changes.items()}
        end = Act(self._actions[action.ends_with], {role: acted}, TRUE) if action.ends_with else None
        origins: dict[Value, int] = {}
        for x in acted if takes(begin) else ():
            for place, there in self.world.tables.values(terms.WITHIN, str(x)).items():
                self.conditions.include(origins, place, self.conditions.both(acted[x], there))
        beginning = Act(begin, {role: acted, terms.ORIGIN: origins}, TRUE)
        return ToolUse(acted, beginning, end, changes, first) if changes or first else None

    def _taken_away(self, state: dict[Fact, int], tools: dict[Value, int]) -> dict[Fact, int]:
        """A tool in the hand is no longer where it lay, though it is still in the room."""
        return {
            fact: self.conditions.unless(condition, tools[fact[1]])
            for fact, condition in state.items()
            if fact[0] in terms.LYING
            and fact[1] in tools
            and not self.world.tables.condition((terms.AREA, str(fact[-1])))
        }

    def _amounts(self, action: ActionModel) -> dict[str, Numbers]:
        tables, units = self.world.tables, self.world.knowledge.amounts.units
        found = {
            units[role]: numbers(tables.values(role, terms.STEP)) for role in self._inferred if role in tables.live
        }
        return found | ({action.unit: stated} if (stated := numbers(tables.values(terms.AMOUNT, terms.STEP))) else {})

    def _fetched(self, step: Step) -> dict[Value, int]:
        found: dict[Value, int] = {}
        population = self.world.population
        for fetch in step.action.fetches:
            for binding, condition in self.world.matches(fetch.clause, step.roles):
                self.conditions.include(found, binding[Var(local_name(fetch.role))], condition)
        ranked = sorted(
            (x for x in found if isinstance(x, str) and population.can_be_named(x)), key=population.ranks.__getitem__
        )
        label = step.action.label
        return self.referents.choose(
            f"name/tool to {label}", f"What does the robot use to {label}?", {x: found[x] for x in ranked}
        )

    def observe_step(self, action: ActionModel, when: int) -> None:
        """Parameters are read as the ontology infers them, so a bare `pour` has the liquid that it pours."""
        number, tables = len(self.moments), self.world.tables
        reads = {role: terms.ACTS_ON if role == terms.TARGET else role for role in self.world.knowledge.roles.values()}
        roles = {role: tables.values(read, terms.STEP) for role, read in reads.items()}
        if action.fetches:
            roles[action.fetches[0].role] = self.tools[number]
        sides = [
            (name, Act(side, {terms.TARGET: targets}, when))
            for name, side in self._side_steps
            if (targets := tables.values(name, terms.STEP))
        ]
        going = next((act for name, act in sides if name == terms.ENTERS), None)
        if going and (way := journey(self.world, {condition.predicate for condition in self._watched})):
            self.journeys[number] = going, way
        acts = Act(action, roles, when, self._amounts(action)), *(act for _, act in sides)
        self.moments[-1] = self.moments[-1]._replace(acts=acts)
        if use := self.uses.get(number):
            during = self._state()
            if use.first:
                # Only the reasoner knows what else has gone in with the target.
                last, loaded = use.first[-1]
                loaded = {fact: c for fact, c in during.items() if fact not in use.changes} | loaded
                use = use._replace(first=(*use.first[:-1], (last, loaded)))
            if action.begins_with and takes(self._actions[action.begins_with]):
                during |= self._taken_away(during, use.tools)
            during |= {fact: self.conditions.either(c, during.get(fact, FALSE)) for fact, c in use.changes.items()}
            self.uses[number] = use._replace(changes=during)
