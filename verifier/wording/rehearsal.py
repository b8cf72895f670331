"""A scene as the steps that have been read so far would leave it, if each could run."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...language import Mention, Names, StateCondition, StepReading, read_condition
from ...ontology import Value
from ...ontology.compiled import FALSE, TRUE, Tables
from ...scenegraph import Question, Scene
from ..checker import Checker
from ..plans.plan import Plan
from ..simulation.run import Simulation
from ..temporal.monitor import Monitor
from ..temporal.rule_atoms import read_step


class Rehearsal:
    """The Surroundings that words are read in. A step is only simulated once something is asked about what follows."""

    def __init__(self, checker: Checker, scene: Scene, ask: Callable[[Question], str | None] | None = None) -> None:
        self.checker, self.scene, self.forms, self._ask = checker, scene, checker.forms, ask
        self.steps: list[str] = []
        self._simulation = checker.for_reading(scene)
        self.names: Names = self._simulation.names
        self._first = self._simulation

    @property
    def _now(self) -> Simulation:
        taken = self._simulation.plan.steps
        if taken != (steps := tuple(self.steps)):
            if self._simulation is self._first or steps[: len(taken)] != taken:
                self._simulation = self.checker.for_reading(self.scene)
                self._simulation.begin(Plan(()), None, (), ())
            self._simulation.follow(Plan(steps))
            self._simulation.advance(len(steps))
            self.names.population = self._simulation.world.population
        return self._simulation

    @property
    def tables(self) -> Tables:
        return self._now.world.reasoner.closure

    @property
    def is_complete(self) -> bool:
        """Whether what objects afford is known without Pellet."""
        return self._first.world.reasoner.complete

    def members(self, mention: Mention) -> dict[Value, int]:
        return self._now.referents.members(mention._replace(number=None) if (mention.number or 0) > 0 else mention)

    def truth(self, condition: str) -> int:
        now = self._now
        read = read_condition(condition.split(), now.names)
        if not now.referents.members(read.subject):
            return FALSE
        truths = set(self._truths(read))
        return truths.pop() if truths in ({TRUE}, {FALSE}) else now.stepper.is_over(read)

    def may_hold(self, condition: str) -> bool:
        return any(self._truths(read_condition(condition.split(), self._now.names)))

    def _truths(self, read: StateCondition) -> list[int]:
        referents = self._now.referents
        return [referents.truth(read, referents.facts(read, x)) for x in referents.members(read.subject)]

    def unsuited(self, readings: Sequence[StepReading]) -> str:
        now = self._now
        return Monitor((), now.referents, now.log, now.clock).unsuited(readings) if readings else ""

    def in_a_rule(self, step: str) -> Sequence[StepReading]:
        atom = read_step(step, self.forms, self.names)
        return atom.readings if atom else ()

    def answer(self, question: Question) -> str | None:
        given = next((answer.value for answer in self.scene.answers if answer.question == question.id), None)
        return given or (self._ask(question) if self._ask else None)
