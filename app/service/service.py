"""The operations that every way in offers."""

from __future__ import annotations

import base64
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from ...base import InputError
from ...llm import DailyLedger, Model
from ...perceiver import Perceiver
from ...robot import ReplayFrame, Run, read_fault, replay_text, simulated_run
from ...scenegraph import Scene
from ...scenegraph.formats import as_json, scene_to_data
from ...tutor import Judges, Outcome, Repair, reviewed_repair
from ...verification import Verifier
from ...verifier import Case
from ...verifier.reports import Report
from ...verifier.simulation import Timeline
from ..case_options import reading_deadline
from .reloading import Reloader, Unavailable
from .request_inputs import case_of, goal_of, plan_of
from .requests import PerceiveRequest


@dataclass(frozen=True)
class Service:
    """Threads may share one. No operation writes to the workspace or moves a real robot."""

    reloader: Reloader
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

    def verify(self, case: Case, timeline: bool = False) -> tuple[Report, Timeline | None]:
        scene, report, changes = case.verified(self.reloader.current().verifier, timeline)
        return self._judged(report, scene, case), changes

    def _judged(self, report: Report, scene: Scene, case: Case) -> Report:
        if self.judges is None:
            return report
        instruction = case.instruction or (case.plan.instruction if case.plan else "")
        return self.judges.review(report, scene, instruction=instruction, goal=case.goal)

    def repair(self, case: Case) -> Repair:
        """What verify would hold back, repair does not hand out."""
        verifier = self.reloader.current().verifier
        if case.plan is not None and case.answers:
            # A repair could go round the very thing whose answer is misspelt.
            case = replace(case, scene=case.verified(verifier)[0], answers={})
        repair = partial(verifier.repair, case.plan, goal=case.goal, require=case.rules(verifier))
        scene, found = case.decided(repair, lambda found: found.report)
        return reviewed_repair(found, self._judged(found.report, scene, case)) if found and self.judges else found

    def plan(self, case: Case) -> Outcome:
        answers = dict(case.answers)
        return self.reloader.current().verifier.plan(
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
        plan, goal, loaded = plan_of(request.plan), goal_of(request.goal), self.reloader.current()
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
        review = partial(self._judged, case=case)
        return simulated_run(self.reloader.current().verifier, case, faults, repairs, review)

    def replay(self, journal: str) -> list[ReplayFrame]:
        return replay_text(journal, self.reloader.current().verifier.checker.interpreter)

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
