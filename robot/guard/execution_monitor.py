"""Looks at the world, and says whether the run may go on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import NamedTuple

from ...scenegraph import Scene
from ...verifier import Engine
from ...verifier.reports import Report, is_approved
from ..belief import CHANGED, MINOR, MISSED, UNCLEAR, Difference, Observation
from ..run_clock import as_seconds
from .journal import Event
from .prediction import Prediction
from .run_state import DONE, FAILED, RunState, widened
from .step_timing import StepTiming
from .watchdog import Watchdog

MAX_LOOKS = 3
"""Before one step. The last shows no change, unless a reading never settles."""


class Stop(NamedTuple):
    cause: str
    reason: str
    at_step: bool = False
    """Whether it came with the last step, so that its procedure may have something to say."""


class ExecutionMonitor:
    def __init__(
        self, engine: Engine, run_state: RunState, watchdog: Watchdog, record: Callable[[Event], None], origin: float
    ) -> None:
        self.engine, self.run_state, self.watchdog, self.record = engine, run_state, watchdog, record
        self.fresh = True
        """Whether nothing has been seen since the last step."""
        self.understood = True
        self.prediction: Prediction | None = None
        self._report: Report | None = None
        self._origin = origin
        self._watched: Scene | None = None
        """What was last seen during the step under way."""

    def tick(self) -> Decimal:
        """Brings the run's time up to the clock."""
        self.run_state.now = max(self.run_state.now, as_seconds(self.watchdog.clock.now() - self._origin))
        return self.run_state.now

    def elapsed(self) -> Decimal:
        """Since the last step was sent."""
        return self.tick() - self.run_state.moments[-1].began

    def timed(self, scene: Scene) -> Observation:
        return Observation(scene, self.engine.checker.interpreter, self.tick())

    def look(self) -> Stop | None:
        """Compares the outcome of the last step, and looks again, since verifying takes time."""
        last: Scene | None = None
        for _ in range(MAX_LOOKS):
            if (scene := self.watchdog.observe()) == last:
                break
            if stop := self.compare(last := scene):
                return stop
        return None

    def report(self) -> Report:
        """The last verification before the stop."""
        return self._verified() if self._report is None else self._report

    def compare(self, scene: Scene) -> Stop | None:
        engine, run_state, fresh = self.engine, self.run_state, self.fresh
        seen, self._watched = self.timed(scene), None
        self.prediction = prediction = Prediction(engine, run_state, run_state.rest, seeing=seen, fresh=fresh)
        shown, self.fresh = prediction.comparison, False
        found = shown.differences if shown else []
        self.understood = shown is not None and all(d.kind != UNCLEAR for d in found)
        last = run_state.moments[-1].sent if fresh else None
        missed = [d.text for d in found if d.kind == MISSED]
        if (
            last
            and last.result == DONE
            and not missed
            and not run_state.stop
            and (item := run_state.current)
            and item.expect
        ):
            unmet = Prediction(engine, run_state, seeing=seen).unmet(item.expect)
            missed = [f"Expected that {text}, but it is not so." for text in unmet]
        own = prediction.concerns(prediction.done) if last else set()
        upset = [d.text for d in found if d.kind in (CHANGED, UNCLEAR) and d.subject in own]
        if missed or shown is None or shown.telling or widened(run_state.scene, scene) != run_state.scene:
            self.record({"event": "seen", "time": seen.time, "scene": scene, "differences": [d.text for d in found]})
        if (missed or upset) and last and last.result == DONE:
            # What the step has done beyond what can be seen is now in doubt.
            self.record({"event": "outcome", "result": FAILED, "message": " ".join((*missed, *upset))})
        if run_state.stop is not None:
            return None
        if missed and last:
            self._report = self._verified()
            return Stop("failure", f"{last.command.step!r} did not do what it should. {missed[0]}", True)
        if upset:
            self._report = self._verified()
            return Stop("drift", upset[0], True)
        reason = self._drift(prediction, found)
        return Stop("drift", reason.strip(), fresh) if reason else None

    def watch(self, scene: Scene, timing: StepTiming) -> Stop | None:
        """Judges what is seen while a step is under way. What leaves the rest safe can wait for the step's end."""
        if scene == self._watched:
            return None
        run_state, seen, self._watched = self.run_state, self.timed(scene), scene
        prediction = Prediction(self.engine, run_state, run_state.rest, seeing=seen, under_way=True)
        shown, report = prediction.comparison, prediction.simulation.report()
        found = sorted(shown.differences if shown else [], key=lambda d: d.kind == MINOR)
        # A procedure that may try the step again has its own answer to a step that comes to nothing.
        retried = run_state.current is not None and run_state.current.retries > 0
        safe = report or (retried and not any(f.level in ("violation", "possible") for f in report.findings))
        unclear = [d.text for d in found if d.kind == UNCLEAR]
        if not safe or shown is None or shown.telling or widened(run_state.scene, scene) != run_state.scene:
            texts = [d.text for d in found]
            self.record({"event": "seen", "time": seen.time, "during": True, "scene": scene, "differences": texts})
        if safe and not unclear:
            return None
        self._report = report
        why = unclear[:1] or [*(d.text for d in found[:2]), "The plan is no longer proved safe."]
        return Stop("drift", " ".join((f"{run_state.log[-1].command.step!r} was broken off.", *why)))

    def _drift(self, prediction: Prediction, found: Sequence[Difference]) -> str:
        commands, self._report = prediction.commands(), prediction.simulation.report()
        if unclear := [d.text for d in found if d.kind == UNCLEAR]:
            return unclear[0]
        cause = " ".join(d.text for d in sorted(found, key=lambda d: d.kind == MINOR)[:2])
        if failure := prediction.simulation.failure:
            return f"{cause} The reasoner gave no answer: {failure.rstrip('.')}."
        if not is_approved(self._report):
            return f"{cause} The plan {'no longer reaches the goal' if self._report else 'is no longer proved safe'}."
        if commands != [item.command for item in self.run_state.pending]:
            return f"{cause} A step would now act on something else."
        changed = [d for d in found if d.kind != MINOR]
        first = (
            Prediction(self.engine, self.run_state.at_the_start(), self.run_state.first).world.touched
            if changed
            else ()
        )
        return next((d.text for d in changed if d.subject in first or d.subject in prediction.concerns()), "")

    def _verified(self) -> Report:
        return Prediction(self.engine, self.run_state, self.run_state.rest).simulation.report()
