"""All that one verification is about, with answers that were given before their questions came up."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from ..base import check_deadline
from ..scenegraph import Scene, with_answers
from .engine import Engine
from .plans.plan import Goal, Plan
from .reports.report import Report, Requirement
from .simulation.timeline import Timeline

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Case:
    scene: Scene
    plan: Plan | None = None
    goal: Goal | None = None
    require: tuple[str | Requirement, ...] = ()
    instruction: str | None = None
    answers: Mapping[str, str] = field(default_factory=dict)

    def answered(self) -> Scene:
        return with_answers(self.scene, self.answers)

    def decided(self, run: Callable[[Scene], _Result], report_of: Callable[[_Result], Report]) -> tuple[Scene, _Result]:
        """An answer that is asked for again is put in its option's spelling, or refused."""
        return answering(self.answered(), dict(self.answers), run, report_of)

    def verified(self, engine: Engine, timeline: bool = False) -> tuple[Scene, Report, Timeline | None]:
        """The scene with the answers, the report on the plan, and if asked for, what each step changed."""
        plan = self.plan
        assert plan is not None

        def verify(scene: Scene) -> tuple[Report, Timeline | None]:
            if timeline:
                return engine.verify_with_timeline(plan, scene, goal=self.goal, require=self.require)
            return engine.verify(plan, scene, goal=self.goal, require=self.require), None

        scene, (report, changes) = self.decided(verify, lambda found: found[0])
        return scene, report, changes

    def rules(self, engine: Engine) -> Sequence[str | Requirement]:
        """A plan carries its instruction. With no plan, what the instruction requires is added to the rules."""
        if self.plan is not None or self.instruction is None:
            return self.require
        return engine.requirements(self.require, self.scene, Plan((), self.instruction))


def answering(
    scene: Scene, answers: dict[str, str], run: Callable[[Scene], _Result], report_of: Callable[[_Result], Report]
) -> tuple[Scene, _Result]:
    """Runs again for as long as a question comes up that has an answer, and takes that out of `answers`."""
    while True:
        result = run(scene)
        if answers:
            check_deadline()  # Work that was cut short has not asked its questions, so the answers would seem spare.
        answered = [question for question in report_of(result).questions if question.id in answers]
        if not answered:
            return scene, result
        for question in answered:
            scene = scene.answer(question, answers.pop(question.id))
