"""The operations that every way in offers."""

from __future__ import annotations

import base64
import tempfile
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from ...base import InputError
from ...llm import DailyLedger, Model
from ...perceiver import Perceiver
from ...robot import Guard, ReplayFrame, Run, Simulator, read_fault, replay
from ...scenegraph import Scene
from ...scenegraph.formats import as_json, scene_to_data
from ...tutor import Judges, Outcome, Repair
from ...verification import Verifier
from ...verifier.plans import Plan
from ...verifier.reports import Report, Requirement, is_approved
from ...verifier.simulation import Effect
from ..case_options import reading_deadline
from .cases import Case, case_of, goal_of, plan_of
from .live import Live, Unavailable
from .requests import PerceiveRequest


def verified(verifier: Verifier, case: Case, timeline: bool = False) -> tuple[Scene, Report, list[list[Effect]] | None]:
    """By logic alone. The scene has the answers."""
    plan, rules = case.plan, case.require
    assert plan is not None

    def verify(scene: Scene) -> tuple[Report, list[list[Effect]] | None]:
        if timeline:
            return verifier.verify_with_timeline(plan, scene, goal=case.goal, require=rules)
        return verifier.verify(plan, scene, goal=case.goal, require=rules), None

    scene, (report, changes) = case.decided(verify, lambda found: found[0])
    return scene, report, changes


def _rules(verifier: Verifier, case: Case) -> Sequence[str | Requirement]:
    """A plan carries its instruction. With no plan, what the instruction requires is added to the rules."""
    if case.plan is not None or case.instruction is None:
        return case.require
    return verifier.requirements(case.require, case.scene, Plan((), case.instruction))


@dataclass(frozen=True)
class Gate:
    """Threads may share one. No operation writes to the workspace or moves a real robot."""

    live: Live
    timeout: float
    ledger: DailyLedger
    planner: Model | None
    judges: Judges | None
    evidence: Callable[[str, Scene], Iterable[str]]
    perceiver: Callable[[Verifier, str | None], Perceiver]
    """Makes one for a mode. It is not called before a photo comes, since it may download a model."""
    _making: threading.Lock = field(default_factory=threading.Lock)

    def case(self, fields: Mapping[str, Any]) -> Case:
        with reading_deadline(self.timeout):
            return case_of(fields)

    def verify(self, case: Case, timeline: bool = False) -> tuple[Report, list[list[Effect]] | None]:
        scene, report, changes = verified(self.live.current().verifier, case, timeline)
        return self._judged(report, scene, case), changes

    def _judged(self, report: Report, scene: Scene, case: Case) -> Report:
        if self.judges is None:
            return report
        instruction = case.instruction or (case.plan.instruction if case.plan else "")
        return self.judges.review(report, scene, instruction=instruction, goal=case.goal)

    def repair(self, case: Case) -> Repair:
        """What verify would hold back, repair does not hand out."""
        verifier = self.live.current().verifier
        if case.plan is not None and case.answers:
            # A repair could go round the very thing whose answer is misspelt.
            case = replace(case, scene=verified(verifier, case)[0], answers={})
        repair = partial(verifier.repair, case.plan, goal=case.goal, require=_rules(verifier, case))
        scene, found = case.decided(repair, lambda found: found.report)
        if not found or self.judges is None:
            return found
        if is_approved(report := self._judged(found.report, scene, case)):
            return replace(found, report=report)
        return Repair(None, report, found.original, "unclear", "The judges do not approve the plan that was found.")

    def plan(self, case: Case) -> Outcome:
        answers = dict(case.answers)
        return self.live.current().verifier.plan(
            case.instruction or "",
            case.answered(),
            planner=self.planner,
            goal=case.goal,
            require=case.require,
            ask=lambda question: answers.pop(question.id, None),
            judges=self.judges,
            evidence=self.evidence,
        )

    def perceive(self, request: PerceiveRequest) -> dict[str, Any]:
        photos = [_bytes(text, number) for number, text in enumerate(request.photos, 1)]
        plan, goal, loaded = plan_of(request.plan), goal_of(request.goal), self.live.current()
        if plan is None and (goal or request.require):
            raise InputError("a goal and rules are for a plan", "Add the plan, or leave them out.")
        with self._making:
            if (mode := request.mode or "") not in loaded.perceivers:
                try:
                    loaded.perceivers[mode] = self.perceiver(loaded.verifier, request.mode)
                except InputError as error:
                    raise Unavailable(f"This server cannot read photos. {error}") from None
        seen = loaded.perceivers[mode].perceive(photos, plan=plan, goal=goal, require=request.require)
        pictures = [base64.b64encode(picture).decode() for picture in seen.pictures()]
        return {"scene": as_json(scene_to_data(seen.scene)), "warnings": list(seen.warnings), "pictures": pictures}

    def run(self, case: Case, faults: Sequence[str], repairs: int) -> tuple[Run, list[ReplayFrame]]:
        """In the built-in simulator."""
        if any(read_fault(text).kind in ("hang", "kill") for text in faults):
            raise InputError("a server does not hang or die on request", "Use `planvet run` for that fault.")
        verifier = self.live.current().verifier
        scene, report, _ = verified(verifier, case)
        if is_approved(report) and not is_approved(report := self._judged(report, scene, case)):
            reason = "The judges do not approve the plan, so nothing was sent."
            return Run("refused", reason, report, scene, remaining=report.steps), []
        guard = Guard(verifier, Simulator(verifier, scene, faults), repairs=repairs)
        assert case.plan is not None
        with tempfile.TemporaryDirectory() as folder:
            journal = Path(folder, "journal")
            run = guard.run(case.plan, scene, goal=case.goal, require=report.requirements, journal=journal)
            return run, replay(journal, verifier.checker.interpreter) if journal.exists() else []

    def replay(self, journal: str) -> list[ReplayFrame]:
        interpreter = self.live.current().verifier.checker.interpreter
        with tempfile.TemporaryDirectory() as folder:
            (file := Path(folder, "journal")).write_bytes(journal.encode(errors="replace"))
            try:
                return replay(file, interpreter)
            except InputError as error:
                raise InputError(error.problem, error.fix, "journal", error.line) from None

    def spending(self) -> dict[str, Any]:
        """Today's, with the latest calls."""
        day, data = self.ledger.day, self.ledger.to_dict()
        return {**data, "day": day.isoformat(), "calls": data["calls"][-200:]}


def _bytes(text: str, number: int) -> bytes:
    try:
        return base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise InputError(
            f"photo {number} is not base64", "Send the file's bytes in base64, and not its name."
        ) from None
