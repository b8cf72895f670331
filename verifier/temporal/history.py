"""What temporal rules can see of a simulation: each state, each step, and what a step does on the side.

`slice Tomato` picks up a knife by itself, and `cook Egg` turns a heater on and off. No state between steps shows that.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from ...axioms import ActionModel, terms
from ...base import Forkable, ReasonerError
from ...ontology import Fact, Literal, Value, local_name
from ...ontology.compiled import FALSE, TRUE, Var
from ..plans.state_conditions import StateCondition
from ..plans.writing import roles as roles_of
from ..simulation.referents import Referents
from ..simulation.stepping import Step
from ..simulation.world import Roles

MAX_WAITED = 20_000


class Act(NamedTuple):
    action: ActionModel
    roles: Roles
    when: int


class Moment(NamedTuple):
    """One position of a trace."""

    step: int
    state: dict[Fact, int]
    acts: tuple[Act, ...] = ()


class ToolUse(NamedTuple):
    tools: dict[Value, int]
    begin: Act
    end: Act | None
    changes: dict[Fact, int]
    """What holds only while the step lasts."""


def _about(subject: str, fact: Fact) -> Fact:
    return (fact[0], subject) if len(fact) == 2 else (fact[0], subject, fact[2])


class History(Forkable):
    def __init__(self, referents: Referents, watched: Collection[StateCondition]) -> None:
        self.referents, self.world, self.conditions = referents, referents.world, referents.conditions
        self._watched = watched
        self._actions = {action.iri: action for action in self.world.knowledge.actions}
        self.moments: list[Moment] = []
        """One for each step, and one for the end."""
        self.tools: dict[int, dict[Value, int]] = {}
        """By step, for those that fetch a tool unless they name it."""
        self._uses: dict[int, ToolUse] = {}
        self._cut: set[Value] = set()
        self._waits: dict[int, int] = {}

    def observe_state(self) -> None:
        self.moments.append(Moment(len(self.moments) + 1, self._state()))
        if terms.PIECE_OF not in self.world.tables.live:
            return
        for piece, (_, lineage) in self.pieces(
            [x for c in self._watched for x in self.referents.members(c.subject)]
        ).items():
            if piece not in self._cut:
                self._cut.add(piece)
                self._inherit(str(piece), lineage[-1])

    def _inherit(self, piece: str, whole: Value) -> None:
        """Until it was cut, a piece was wherever and however its whole was."""

        def widened(state: dict[Fact, int]) -> dict[Fact, int]:
            return state | {_about(piece, fact): condition for fact, condition in state.items() if fact[1] == whole}

        self.moments[:-1] = [moment._replace(state=widened(moment.state)) for moment in self.moments[:-1]]
        self._uses = {number: use._replace(changes=widened(use.changes)) for number, use in self._uses.items()}

    def _state(self) -> dict[Fact, int]:
        tables, state = self.world.tables, dict[Fact, int]()
        for subject, predicate, _, values, *_ in self._watched:
            members = self.referents.members(subject)
            for x in (*members, *self.pieces(members)):
                assert isinstance(x, str)
                if values:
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
            self._waits[number] = math.ceil(min(max(amounts, default=1), MAX_WAITED + 1))
        if action.fetches:
            tools = self.tools[number] = dict(step.roles.get(action.fetches[0].role) or self._fetched(step))
            if action.begins_with and (use := self._use(action, tools)):
                self._uses[number] = use

    def _use(self, action: ActionModel, tools: dict[Value, int]) -> ToolUse | None:
        """None when the tool is in the robot's hand, or running, already."""
        begin, changes, holds = self._actions[action.begins_with], dict[Fact, int](), self.world.tables.condition
        role = min(roles_of(min(begin.usages, key=len)))
        for fact, condition in self.world.outcome(begin.effects, {role: tools}).items():
            if gained := self.conditions.unless(condition, holds(fact)):
                changes[fact] = gained
        # Switching a burner on switches its knob too.
        acted: dict[Value, int] = {fact[1]: condition for fact, condition in changes.items()}
        end = Act(self._actions[action.ends_with], {role: acted}, TRUE) if action.ends_with else None
        return ToolUse(acted, Act(begin, {role: acted}, TRUE), end, changes) if changes else None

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
        self.moments[-1] = self.moments[-1]._replace(acts=(Act(action, roles, when),))
        if use := self._uses.get(number):
            during = self._state()
            during |= {fact: self.conditions.either(c, during.get(fact, FALSE)) for fact, c in use.changes.items()}
            self._uses[number] = use._replace(changes=during)

    def traces(self, matters: Callable[[ToolUse], bool]) -> Iterator[list[Moment]]:
        """The steps as they are written; and again with each use of a tool that matters spelt out as steps."""
        if sum(self._waits.values()) > MAX_WAITED:
            raise ReasonerError(f"the plan waits for more than {MAX_WAITED:,} steps")
        yield list(self._trace({}))
        if uses := {number: use for number, use in self._uses.items() if matters(use)}:
            yield list(self._trace(uses))

    def _trace(self, uses: dict[int, ToolUse]) -> Iterator[Moment]:
        for moment in self.moments:
            if (use := uses.get(moment.step)) and moment.acts:
                begin, *end = (act._replace(when=moment.acts[0].when) for act in (use.begin, use.end) if act)
                yield moment._replace(acts=(begin,))
                yield Moment(moment.step, use.changes, (*moment.acts, *end))
            else:
                yield moment
            for _ in range(1, self._waits.get(moment.step, 1)):
                yield Moment(moment.step, self.moments[moment.step].state)
