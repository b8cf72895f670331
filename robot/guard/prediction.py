"""Verifies what is yet to come in the light of all that has happened.

The run is one simulation from its first scene, with each observation put in where it was made. So the hazards that
were there at the start, the objects chosen and the temporal monitors are those of the approved plan. The simulation
is kept as it stood before the last step that was sent, and each look goes on from a fork of that.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from ...base import Deadline, Forkable, OutOfTime
from ...ontology import Fact, Value, local_name
from ...ontology.compiled import FALSE, TRUE
from ...scenegraph import NAME_RANK, Answer, Question, Scene
from ...verifier import BOUNDS, Engine
from ...verifier.plans import Plan, read_condition
from ...verifier.simulation import Expansion, Simulation, choice_id, is_ask
from ..belief import Belief, Comparison, Observation
from ..protocol import Command
from ..snapshot import Snapshot, all_but_kinds
from .run_state import DONE, RunState, SimulatedPast, widened


class _Evidence(Forkable):
    def __init__(self, simulation: Simulation, scene: Scene, run_state: RunState) -> None:
        self.run_state, self.belief = run_state, Belief(simulation, scene)
        self.new: Observation | None = None
        self.fresh = self.trust = self.under_way = False
        self.comparison: Comparison | None = None

    def took_effect(self, step: int) -> int:
        moments = self.run_state.moments
        sent = moments[step].sent if step < len(moments) else None
        for observation in moments[step].during if sent else ():
            self.belief.see(observation, {})
        if self.under_way and self.new and step == len(moments) - 1:
            self.comparison, self.new, self.trust = self.belief.see(self.new, {}), None, True
        if sent is None or sent.result == DONE or (self.trust and step == len(moments) - 1):
            return TRUE
        question = Question(f"step/{step}", f"Did step {step} take effect: {sent.command.step}?", ("no", "yes"))
        return self.belief.population.open.choose(question, NAME_RANK)[1]

    def lasted(self, step: int) -> None:
        return None

    def correct(self) -> bool:
        world, moments = self.belief.world, self.run_state.moments
        if world.step >= len(moments):
            return False
        effects = {fact: old for fact, old in world.changed.items() if world.asserted.get(fact, FALSE) != old}
        for observation in moments[world.step].seen:
            self.belief.see(observation, {})
        if latest := self.new is not None and world.step == len(moments) - 1:
            assert self.new is not None
            self.comparison = self.belief.see(self.new, effects if self.fresh else {})
        return latest or bool(moments[world.step].seen)


class Prediction:
    """The history, and then `steps`. Read its last state before the report, which looks back through the states."""

    def __init__(
        self,
        engine: Engine,
        run_state: RunState,
        steps: Sequence[str] = (),
        *,
        seeing: Observation | None = None,
        fresh: bool = False,
        trusting: bool = False,
        under_way: bool = False,
        chosen: Sequence[Answer] = (),
        goal: bool = True,
    ) -> None:
        """`fresh`: it is the first look since the last step. `trusting`: that step is taken as done.
        `under_way`: it has not ended, and is taken to go on as planned.

        Without `goal`, what only the whole plan answers for is left out: the goal, and words that a person confirms.
        """
        self.run_state, self.checker, self.done = run_state, engine.checker, len(run_state.moments) - 1
        scene = replace(run_state.scene, answers=(*run_state.scene.answers, *chosen)) if chosen else run_state.scene
        self._scene = widened(scene, seeing.scene) if seeing else scene
        self._plan, self._goal = Plan((*run_state.history, *steps)), run_state.goal if goal else None
        self._rules = tuple(rule for rule in run_state.rules if goal or not is_ask(rule))

        def simulate(reasoner: str, expanded: frozenset[str] | None, readings: Mapping[int, int]) -> Simulation:
            simulation = (self._resumed if self.done else self._started)(reasoner, expanded, readings)
            evidence = simulation.evidence
            assert isinstance(evidence, _Evidence)
            evidence.new, evidence.fresh, evidence.trust = seeing, fresh, trusting
            evidence.under_way = under_way
            if not self.done:
                simulation.begin(self._plan, self._goal, self.checker.rules, self._rules)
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
        own = self.simulation.evidence or _Evidence(self.simulation, Scene(()), run_state)
        assert isinstance(own, _Evidence)
        self.belief, self.comparison = own.belief, own.comparison
        """There is no comparison when the simulation did not get as far as the present."""
        self.world, self.log = self.simulation.world, self.simulation.log

    def _started(self, reasoner: str, expanded: frozenset[str] | None, readings: Mapping[int, int]) -> Simulation:
        simulation = self.checker.start(self._scene, reasoner, expanded)
        simulation.evidence = _Evidence(simulation, self._scene, self.run_state)
        simulation.stepper.readings |= readings
        return simulation

    def _resumed(self, reasoner: str, expanded: frozenset[str] | None, readings: Mapping[int, int]) -> Simulation:
        """Up to the last step that was sent. What is known of that one may still change."""
        key = reasoner, expanded, self._goal
        past = [(moment.sent, len(moment.seen)) for moment in self.run_state.moments[:-1]]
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
            for role, mention in step.mentions.items():
                holding = (x for x, c in step.roles[role].items() if self.world.conditions.holds(c, assignment))
                if mention.types and choice_id(mention) not in answers:
                    found.update({choice_id(mention): id for id in self.world.population.ids(holding)[:1]})
        return [Answer(question, id, "guard") for question, id in found.items()]

    def commands(self) -> list[Command | None]:
        """For the steps to come. None where it is not certain what a step acts on."""
        numbers = range(self.done + 1, len(self.log.steps) + 1)
        return [self._command(number) if number in self.simulation.steps else None for number in numbers]

    def _command(self, number: int) -> Command | None:
        step, arguments = self.simulation.steps[number], {}
        for role, values in step.roles.items():
            possible = [x for x, c in values.items() if self.world.conditions.both(c, self.log.valid)]
            if len(possible) > 1 or not all(self.log.is_certain(values[x]) for x in possible):
                return None
            arguments.update({local_name(role): self._name(x) for x in possible})
        return Command(step.action.label, arguments, self.log.steps[number - 1])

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
