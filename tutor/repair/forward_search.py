"""Plans and repairs for devices by searching forward through their states, which are few but closely coupled."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple, TypeAlias

from ...axioms import DEVICE, is_operating, terms, upstream
from ...base import OutOfTime, check_deadline
from ...ontology import Fact, Literal
from ...ontology.compiled import FALSE, TRUE, Var
from ...verifier.reports import is_approved
from ...verifier.simulation import Breach, Harm, Mark, Simulation
from ...verifier.temporal import StateAtom
from .plan_draft import DraftLine, PlanDraft
from .transitions import PROVED, DeviceMove, Transitions

MAX_STATES = 20_000
DROPPED = 3
"""What it costs to leave a step of the plan out, which only a goal allows."""
_Node: TypeAlias = tuple[Mark, int]
"""A state, and how many steps of the plan given lie behind it."""


class _Edge(NamedTuple):
    line: DraftLine | None
    """None where a step of the plan is left out."""
    to: _Node
    cost: float


def devices_of(given: Simulation) -> list[str]:
    """The objects that the plan and the goal are about, if all are devices and all is understood."""
    named = [x for step in given.steps.values() for values in step.roles.values() for x in values]
    wanted = [x for condition in given.goal for x in given.referents.members(condition.subject)]
    objects = [
        x for x in dict.fromkeys((*named, *wanted)) if isinstance(x, str) and x in given.world.population.entries
    ]
    sound = given.finished and not given.stepper.unclear
    return objects if sound and all(given.world.tables.condition((DEVICE, x)) == TRUE for x in objects) else []


class ForwardSearch:
    """Each step of the plan that is kept must still bring about what it did. What the verifier objects to beyond the
    action models and hazards, such as a temporal rule, is learnt from its reports."""

    def __init__(self, given: Simulation, simulate: Callable[[PlanDraft], Simulation]) -> None:
        self.simulate, self.trials = simulate, 0
        self._has_goal = bool(given.goal)
        self._hopeless = not given.goal and any(_is_beyond_help(place, given) for place in given.log.causes)
        start = simulate(PlanDraft(()))
        values = [m.value for wanted in given.goal for m in wanted.values]
        values += [m.value for step in given.steps.values() for m in step.mentions.values()]
        numbers = [value for value in dict.fromkeys(values) if isinstance(value, Literal)]
        read = [(text, start.stepper.read(text)) for text in given.plan.steps]
        self.states = states = Transitions(start, devices_of(given), numbers)
        self._plan = [DeviceMove(text, step, 0) if step and states.is_afforded(step) else None for text, step in read]
        settings = _settings(states)
        self._jobs = [_brought_about(given, number, settings) for number in range(len(read))]
        # What a goal names first comes first, but any dial and selector before the start.
        self._urgency = [
            (len(given.goal) + 1 if c.predicate in settings else len(given.goal) - i) for i, c in enumerate(given.goal)
        ]
        self._subjects = [start.referents.members(wanted.subject).keys() for wanted in given.goal]
        self._lessons: dict[str, set[tuple[frozenset[str], object]]] = {}
        """For a step: the predicates that decide whether it is at fault, and their facts where it was."""
        self._dead_ends: set[Mark] = set()

    def run(self) -> PlanDraft | None:
        """A plan that verifies, or else the least faulty one that does the job, or None."""
        best = None
        with suppress(OutOfTime):
            if (barred := self._barred_number()) is not None:
                return barred
            while not self._hopeless and (path := self._cheapest()) is not None:
                best = PlanDraft(tuple(edge.line for edge in path if edge.line))
                simulation, self.trials = self.simulate(best), self.trials + 1
                if is_approved(simulation.report()) or not self._learn(path, simulation):
                    break
        return best

    def _barred_number(self) -> PlanDraft | None:
        """The step to a number of the goal's, where no other step could make it a safe one that can run."""
        wanted = [self.states.start.goal[place] for place in self.states.unmet[self.states.root]]
        for text in (text for c in wanted if len(c.values) == 1 and not c.negated for text in self.states.dialling(c)):
            trial, self.trials = self.simulate(draft := PlanDraft((DraftLine(text),))), self.trials + 1
            unsuited = any(finding.code == "B2" for finding, _ in trial.log.entries)
            if unsuited or any(_is_beyond_help(place, trial) for place in trial.log.causes):
                return draft
        return None

    def _cheapest(self) -> list[_Edge] | None:
        order, done, unmet = count(), set[_Node](), self.states.unmet
        queue: list[tuple[float, int, float, _Node, list[_Edge]]] = [(0, next(order), 0, (self.states.root, 0), [])]
        while queue and len(unmet) < MAX_STATES:
            _, _, cost, node, path = heapq.heappop(queue)
            if node in done:
                continue
            if node[1] == len(self._plan) and not unmet[node[0]] and node[0] not in self._dead_ends:
                return path
            check_deadline()
            done.add(node)
            for edge in (edge for edge in self._edges(*node) if edge.to not in done):
                # What is left of a plan may reach the goal at no cost.
                guess = len(unmet[edge.to[0]]) * (edge.to[1] == len(self._plan))
                heapq.heappush(queue, (cost + edge.cost + guess, next(order), cost + edge.cost, edge.to, [*path, edge]))
        return None

    def _edges(self, state: Mark, at: int) -> Iterator[_Edge]:
        states = self.states
        if at < len(self._plan):
            move = self._plan[at]
            if move and (found := states.after(state, move)) and states.holds(found[0], self._jobs[at]):
                yield _Edge(DraftLine(move.text, at + 1), (found[0], at + 1), found[1] + self._taught(state, move))
            if self._has_goal:
                yield _Edge(None, (state, at + 1), DROPPED)
        # Devices are seen to one at a time, or their states would multiply.
        move = self._plan[at] if at < len(self._plan) else None
        first = (
            move.step.roles.get(terms.TARGET) if move else next((self._subjects[i] for i in states.unmet[state]), None)
        )
        for move in (move for move in states.moves if not first or move.device in first):
            if (found := states.after(state, move)) and found[0] != state:
                # Of two plans that are as long, the one is meant that changes less, and keeps to the goal's order.
                delay = sum(self._urgency[i] for i in states.unmet[found[0]]) / (sum(self._urgency) or 1)
                taste = len(found[0].facts ^ state.facts) / 1000 + delay / 4
                yield _Edge(
                    DraftLine(move.text), (found[0], at), move.effort + taste + found[1] + self._taught(state, move)
                )

    def _taught(self, state: Mark, move: DeviceMove) -> int:
        return PROVED * any(_part(state, names) == part for names, part in self._lessons.get(move.text, ()))

    def _learn(self, path: Sequence[_Edge], simulation: Simulation) -> bool:
        states, learnt = [self.states.root, *(edge.to[0] for edge in path if edge.line)], False
        for place, (finding, _) in enumerate(simulation.log.entries):
            cause = simulation.log.causes.get(place)
            if finding.code == "E3":
                learnt |= states[-1] not in self._dead_ends
                self._dead_ends.add(states[-1])
            elif finding.step and finding.hazard and (isinstance(cause, Breach) or self.states.knowledge.leftover):
                atoms = cause.rule.atoms if isinstance(cause, Breach) else ()
                names = frozenset(atom.condition.predicate for atom in atoms if isinstance(atom, StateAtom))
                lessons = self._lessons.setdefault(simulation.plan.steps[finding.step - 1], set())
                lesson = names, _part(states[finding.step - 1], names)
                learnt |= lesson not in lessons
                lessons.add(lesson)
        return learnt


def _is_beyond_help(place: int, given: Simulation) -> bool:
    """Whether the finding is a proved hazard that rests on nothing which a step could change."""
    knowledge, cause = given.world.knowledge, given.log.causes[place]
    if not isinstance(cause, Harm) or given.log.entries[place][0].level != "violation":
        return False
    names = {fact[0] for fact in cause.grounds}
    absent = {
        name for absence in names & knowledge.absence_names.keys() for name in knowledge.absence_names[absence].reads
    }
    behind = upstream(absent, knowledge.dependencies)
    return (names | behind).isdisjoint(knowledge.changeable) and behind.isdisjoint(knowledge.absence_names)


def _settings(states: Transitions) -> set[str]:
    """The properties that a step gives the value that it names: what selectors and dials set."""
    effects = (
        effect
        for action in states.knowledge.actions
        if is_operating(action, states.knowledge)
        for effect in action.effects
    )
    atoms = (atom for effect in effects for atom in effect.adds if len(atom.args) == 2)
    return {
        atom.predicate
        for atom in atoms
        if isinstance(last := atom.args[1], Var) and last.name in states.knowledge.roles
    }


def _brought_about(given: Simulation, index: int, settings: set[str]) -> list[tuple[Fact, int]]:
    """The facts that a step has changed for certain, and the settings that it was done with: to start a drive with
    its selector turned elsewhere is another step."""
    changes, asserted = given.world.changes, given.world.asserted
    after = {**asserted, **{fact: old for changed in reversed(changes[index + 1 :]) for fact, old in changed.items()}}
    changed = [fact for fact, old in changes[index].items() if old != after.get(fact, FALSE) <= TRUE]
    standing = [fact for fact, condition in after.items() if fact[0] in settings and condition == TRUE]
    return [(fact, after.get(fact, FALSE)) for fact in (*changed, *standing)]


def _part(state: Mark, names: frozenset[str]) -> object:
    return frozenset(pair for pair in state.facts if pair[0][0] in names) if names else state
