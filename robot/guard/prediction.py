"""Verifies what is yet to come in the light of all that has happened.

The run is one simulation from its first scene, with each observation put in where it was made. So the hazards that
were there at the start, the objects chosen and the temporal monitors are those of the approved plan. The simulation
is kept as it stood before the last step that was sent, and each look goes on from a fork of that.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial
from itertools import pairwise

from ...axioms import terms
from ...base import Deadline, OutOfTime
from ...language import ARTICLES, Mention, read_condition
from ...ontology import Fact, Value, local_name
from ...ontology.compiled import FALSE, TRUE
from ...scenegraph import Answer, Scene
from ...verifier import BOUNDS, Engine
from ...verifier.plans import Plan
from ...verifier.simulation import Expansion, Simulation, Step, choice_id, is_ask
from ..protocol import AMOUNT, DURATION, UNIT, UNTIL, Command
from ..snapshot import Snapshot, all_but_kinds
from .run_evidence import Evidence, Supposition
from .run_state import RunState, SimulatedPast, widened

_NOTHING = Supposition()
_ESTIMATE = re.compile(r"\btaking\b", re.IGNORECASE)
"""`pick Mug taking 2 s` asks nothing more of the robot than `pick Mug`."""


class Prediction:
    """The history, and then `steps`. Read its last state before the report, which looks back through the states."""

    def __init__(
        self,
        engine: Engine,
        run_state: RunState,
        steps: Sequence[str] = (),
        *,
        supposing: Supposition = _NOTHING,
        idling: Decimal | None = None,
        chosen: Sequence[Answer] = (),
        goal: bool = True,
    ) -> None:
        """Without `goal`, what only the whole plan answers for is left out: the goal, and words for a person.

        `idling` is the seconds for which nothing is done after the steps.
        """
        self.run_state, self.checker, self.done = run_state, engine.checker, len(run_state.moments) - 1
        scene = replace(run_state.scene, answers=(*run_state.scene.answers, *chosen)) if chosen else run_state.scene
        self._scene = widened(scene, supposing.seeing.scene) if supposing.seeing else scene
        self._plan, self._goal = Plan((*run_state.history, *steps)), run_state.goal if goal else None
        self._rules = tuple(rule for rule in run_state.rules if goal or not is_ask(rule))

        def simulate(reasoner: str, expanded: frozenset[str] | None, readings: Mapping[int, int]) -> Simulation:
            simulation = (self._resumed if self.done else self._started)(reasoner, expanded, readings)
            assert isinstance(simulation.evidence, Evidence)
            simulation.evidence.supposed = supposing
            if not self.done:
                simulation.begin(self._plan, self._goal, self.checker.rules, self._rules)
            if self.done and supposing == _NOTHING and not readings:
                simulation = self._up_to_now(simulation, (reasoner, expanded, self._goal, "now"))
            if idling:
                simulation.advance(len(self._plan.steps))
                simulation.idle(idling)
            simulation.finish(self._rules)
            if reasoner == BOUNDS:
                # The state is written back as a scene, so what the run has touched must be known exactly.
                world = simulation.world
                facts = (pair for pair in world.asserted.items() if pair[0][1] in world.touched)
                simulation.log.steers(c for fact, c in facts if fact[0] not in world.knowledge.absence_names)
            return simulation

        def exactly(expanded: frozenset[str] | None) -> Simulation:
            return self.checker.on_either(engine.name, lambda reasoner: simulate(reasoner, expanded, {}))

        try:
            with Deadline(engine.timeout):
                expansion = Expansion(exactly, partial(simulate, BOUNDS, None), thorough=True)
                self.simulation = expansion.deciding(all_but_kinds(self.checker, self._scene))
        except OutOfTime as error:
            self.simulation = self.checker.unanswered(self._plan, str(error))
        own = self.simulation.evidence or Evidence(self.simulation, Scene(()), run_state)
        assert isinstance(own, Evidence)
        self.belief, self.next_change, self.comparison = own.belief, own.next_change, own.comparison
        """There is no comparison when the simulation did not get as far as the present."""
        self.world, self.log = self.simulation.world, self.simulation.log

    def _started(self, reasoner: str, expanded: frozenset[str] | None, readings: Mapping[int, int]) -> Simulation:
        simulation = self.checker.start(self._scene, reasoner, expanded)
        simulation.evidence = Evidence(simulation, self._scene, self.run_state)
        simulation.stepper.readings |= readings
        return simulation

    def _resumed(self, reasoner: str, expanded: frozenset[str] | None, readings: Mapping[int, int]) -> Simulation:
        """Up to the last step that was sent. What is known of that one may still change."""
        key = reasoner, expanded, self._goal
        past = [(one.sent, len(one.seen), then.began) for one, then in pairwise(self.run_state.moments)]
        kept = self.run_state.simulated.get(key)
        fits = kept and kept.scene == self._scene and kept.past == past[: len(kept.past)]
        if (
            kept
            and fits
            and all(readings.get(at, taken) == taken for at, taken in kept.simulation.stepper.readings.items())
        ):
            simulation = kept.simulation.fork()
            simulation.follow(self._plan)
        else:
            simulation = self._started(reasoner, expanded, {})
            simulation.begin(self._plan, self._goal, self.checker.rules, self._rules)
        simulation.stepper.readings |= {at: taken for at, taken in readings.items() if at < self.done}
        simulation.advance(self.done - 1)
        if not simulation.failure:
            self.run_state.simulated[key] = SimulatedPast(self._scene, past, simulation)
            simulation = simulation.fork()
        simulation.stepper.readings |= readings
        return simulation

    def _up_to_now(self, resumed: Simulation, key: tuple[object, ...]) -> Simulation:
        """Through the last step too. The search for a safe step tries many from there, and has little time."""
        run_state, last = self.run_state, self.run_state.moments[-1]
        past = [(last.sent, run_state.events, run_state.now)]
        if not (kept := run_state.simulated.get(key)) or (kept.scene, kept.past) != (self._scene, past):
            resumed.advance(self.done)
            if resumed.failure:
                return resumed
            kept = run_state.simulated[key] = SimulatedPast(self._scene, past, resumed)
        simulation = kept.simulation.fork()
        simulation.follow(self._plan)
        return simulation

    def scene(self, omitting: Collection[str] = ()) -> Scene:
        return Snapshot(self.belief, self.checker.interpreter).scene(omitting)

    def unmet(self, conditions: Iterable[str]) -> list[str]:
        """Those that are not sure to hold at the end."""
        simulation = self.simulation
        read = ((text, read_condition(text.split(), simulation.names)) for text in conditions)
        return [text for text, condition in read if not self.log.is_certain(simulation.referents.holds(condition))]

    def achieved(self) -> dict[Fact, int]:
        """What the steps have changed for certain, as it is at the end."""
        before: dict[Fact, int] = {}
        for changed in reversed(self.world.changes):
            before |= changed
        now = ((fact, self.world.asserted.get(fact, FALSE)) for fact in before)
        return {fact: condition for fact, condition in now if TRUE >= condition != before[fact]}

    def choices(self) -> list[Answer]:
        """An object for each name of a type that has none yet. Where several fit, it is the first."""
        assignment = self.world.conditions.example(self.log.valid or TRUE)
        answers, found = self.world.population.open.answers, {}
        for step in self.simulation.steps.values():
            named = [(mention, step.roles[role]) for role, mention in step.mentions.items()]
            for mention, values in (*named, *self._awaited(step)):
                holding = (x for x, c in values.items() if self.world.conditions.holds(c, assignment))
                if mention.types and choice_id(mention) not in answers:
                    found.update({choice_id(mention): id for id in self.world.population.ids(holding)[:1]})
        return [Answer(question, id, "guard") for question, id in found.items()]

    def commands(self) -> list[Command | None]:
        """For the steps to come. None where it is not certain what a step acts on."""
        numbers = range(self.done + 1, len(self.log.steps) + 1)
        return [self._command(number) if number in self.simulation.steps else None for number in numbers]

    def lacks_a_unit(self, number: int) -> bool:
        """As `180 degrees` does, which was verified on each scale that it may be on."""
        step = self.simulation.steps.get(number)
        amounts = (values for role, values in step.roles.items() if local_name(role) == AMOUNT) if step else ()
        return any(self._names(values) is None for values in amounts)

    def _command(self, number: int) -> Command | None:
        step, text, arguments = self.simulation.steps[number], self.log.steps[number - 1], {}
        for role, values in step.roles.items():
            if (names := self._names(values)) is None:
                return None
            arguments.update({local_name(role): name for name in names})
        for mention, values in self._awaited(step):
            if not (names := self._names(values)):
                return None
            before, _, after = step.mentions[terms.UNTIL].text.partition(mention.text)
            arguments[UNTIL] = ("" if before.strip().lower() in ARTICLES else before) + names[0] + after
        if step.action.unit and AMOUNT in arguments and not step.action.lasts_its_amount:
            arguments[UNIT] = step.action.unit
        if DURATION in arguments and not step.action.waits and not step.action.end_effects and _ESTIMATE.search(text):
            del arguments[DURATION]
        return Command(step.action.label, arguments, text, takes="" if step.until else f"{step.seconds.normalize():f}")

    def _names(self, values: Mapping[Value, int]) -> list[str] | None:
        """Of the one value, if there is any. None if that is not certain."""
        possible = [x for x, c in values.items() if self.world.conditions.both(c, self.log.valid)]
        is_certain = len(possible) < 2 and all(self.log.is_certain(values[x]) for x in possible)
        return list(map(self._name, possible)) if is_certain else None

    def _awaited(self, step: Step) -> list[tuple[Mention, Mapping[Value, int]]]:
        """The one object that a `wait until` is about."""
        if step.until is None or step.until.subject.quantifier:
            return []
        return [(step.until.subject, self.simulation.referents.resolve(step.until.subject)[0])]

    def _name(self, value: Value) -> str:
        if not isinstance(value, str):
            return value.text
        return next(iter(self.world.population.ids([value])), None) or local_name(value)

    def for_the_robot(self, command: Command) -> Command:
        """With the robot's own ids for the pieces that steps have made."""
        entries = self.world.population.entries
        ids = {entries[x].id: entry.id for x, entry in self.belief.tracker.aliases.items()}
        return replace(command, arguments={name: ids.get(value, value) for name, value in command.arguments.items()})

    def concerns(self, number: int | None = None) -> set[Value]:
        """The objects that the steps act on, or that one of them does."""
        steps = (step for at, step in self.simulation.steps.items() if number in (None, at))
        return {x for step in steps for values in step.roles.values() for x in values}
