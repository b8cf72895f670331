"""Looks at the world, and says whether the run may go on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import NamedTuple

from ...base import SECONDS, amount_text
from ...scenegraph import Scene
from ...verifier import Engine
from ...verifier.reports import Report, is_approved
from ..belief import CHANGED, MINOR, MISSED, UNCLEAR, Difference, Observation
from ..protocol import DURATION, UNTIL
from ..run_clock import as_seconds
from .agenda import AgendaItem
from .deadlines import missed_deadline
from .journal import Event
from .prediction import Prediction
from .run_evidence import Supposition
from .run_state import DONE, FAILED, RunState, widened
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
        self._watched: Observation | None = None
        """What was last judged during the step under way."""
        self.next_change = Decimal(0)
        """Until then, the same sight calls for no new judgement."""

    def tick(self) -> Decimal:
        """Brings the run's time up to the clock."""
        self.run_state.now = max(self.run_state.now, as_seconds(self.watchdog.clock.now() - self._origin))
        return self.run_state.now

    def credit(self, seconds: float) -> None:
        """For a simulated robot that lives in a time of its own: the last step has lasted at least so long."""
        if self.watchdog.limits.timeless:
            self._origin -= max(seconds - float(self.elapsed()), 0)

    def elapsed(self) -> Decimal:
        """Since the last step was sent."""
        return self.tick() - self.run_state.moments[-1].began

    def timed(self, scene: Scene) -> Observation:
        return Observation(scene, self.engine.checker.interpreter, self.tick())

    def look(self) -> Stop | None:
        """Compares the outcome of the last step, and looks again, since verifying takes time."""
        last: Scene | None = None
        stale = Decimal(0)
        for _ in range(MAX_LOOKS):
            if (scene := self.watchdog.observe()) == last and self.tick() < stale:
                break
            stale = self.tick() + as_seconds(max(self.watchdog.limits.margin / 2, 1))
            if stop := self.compare(last := scene):
                return stop
        return None

    def report(self) -> Report:
        """The last verification before the stop."""
        return self._verified() if self._report is None else self._report

    def compare(self, scene: Scene) -> Stop | None:
        engine, run_state, fresh = self.engine, self.run_state, self.fresh
        seen, self._watched = self.timed(scene), None
        self.prediction = prediction = Prediction(engine, run_state, run_state.rest, supposing=Supposition(seen, fresh))
        shown, self.fresh = prediction.comparison, False
        found = shown.differences if shown else []
        self.understood = shown is not None and all(d.kind != UNCLEAR for d in found)
        last = run_state.moments[-1].sent if fresh else None
        missed = [d.text for d in found if d.kind == MISSED]
        if last and last.result == DONE and not missed and not run_state.stop and (item := run_state.current):
            missed = [f"Expected that {text}, but it is not so." for text in self._unmet(item, seen, prediction)]
        own = prediction.concerns(prediction.done) if last else set()
        upset = [d.text for d in found if d.kind in (CHANGED, UNCLEAR) and d.subject in own]
        if (
            missed
            or shown is None
            or shown.telling
            or shown.refines
            or widened(run_state.scene, scene) != run_state.scene
        ):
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
        if reason and all(d.kind == MINOR for d in found):
            if last and (early := self._cut_short(prediction, seen.time)):
                return Stop("drift", f"{early} {reason.strip()}", True)
            if deadline := missed_deadline(prediction):
                return Stop("deadline", f"The run is behind time. {deadline}")
        return Stop("drift", reason.strip(), fresh) if reason else None

    def _cut_short(self, prediction: Prediction, now: Decimal) -> str:
        """A sentence if the last step was to last a given time and fell a second short. Such a run is not late."""
        moment, step = self.run_state.moments[-1], prediction.simulation.steps.get(prediction.done)
        if not moment.sent or not step or step.until or now - moment.began > step.seconds - 1:
            return ""
        command, lasted = moment.sent.command, amount_text(round(now - moment.began, 1), SECONDS)
        is_timed = step.action.waits or DURATION in command.arguments
        return f"{command.step!r} ended after only {lasted}." if is_timed else ""

    def _unmet(self, item: AgendaItem, seen: Observation, prediction: Prediction) -> list[str]:
        """What a step waits for is the robot's to judge, unless it reports on that very state."""
        step, expected = prediction.simulation.steps.get(prediction.done), item.expect
        if step and step.until and item.command:
            members = prediction.simulation.referents.members(step.until.subject)
            spoken_of = (name for e in seen.entries if e.iri in members for name in (*e.stated, *e.denied))
            expected += (item.command.arguments[UNTIL],) * (step.until.predicate in spoken_of)
        return Prediction(self.engine, self.run_state, supposing=Supposition(seen)).unmet(expected) if expected else []

    def overrun(self, seconds: float) -> Stop | None:
        """The stop that would be called for if the step under way went on for so much longer."""
        run_state, _ = self.run_state, self.tick()
        step = self.prediction.simulation.steps.get(len(run_state.moments) - 1) if self.prediction else None
        for acts_late in (False, True)[: 1 if not step or step.lingers or step.action.fail_safe else 2]:
            supposed = Supposition(self._watched, under_way=True, later=as_seconds(seconds), acts_late=acts_late)
            prediction = Prediction(self.engine, run_state, run_state.rest, supposing=supposed)
            if deadline := missed_deadline(prediction):
                self._report = prediction.simulation.report()
                return Stop(
                    "deadline", f"{run_state.log[-1].command.step!r} was overdue, and was broken off. {deadline}"
                )
        return None

    def watch(self, scene: Scene) -> Stop | None:
        """Judges what is seen while a step is under way. What leaves the rest safe can wait for the step's end."""
        if self._watched and scene == self._watched.scene and self.tick() < self.next_change:
            return None
        run_state, seen = self.run_state, self.timed(scene)
        prediction = Prediction(self.engine, run_state, run_state.rest, supposing=Supposition(seen, under_way=True))
        behind = prediction.comparison is None or prediction.comparison.behind
        self._watched, self.next_change = seen, seen.time if behind else prediction.next_change
        shown, report = prediction.comparison, prediction.simulation.report()
        found = sorted(shown.differences if shown else [], key=lambda d: d.kind == MINOR)
        # A procedure that may try the step again has its own answer to a step that comes to nothing.
        retried = run_state.current is not None and run_state.current.retries > 0
        safe = report or (retried and not any(f.level in ("violation", "possible") for f in report.findings))
        unclear, texts = [d.text for d in found if d.kind == UNCLEAR], [d.text for d in found]
        if not safe or shown is None or shown.telling or widened(run_state.scene, scene) != run_state.scene:
            self.record({"event": "seen", "time": seen.time, "during": True, "scene": scene, "differences": texts})
        if safe and not unclear:
            return None
        self._report = report
        what = " ".join((f"{run_state.log[-1].command.step!r} was broken off.", *(unclear[:1] or texts[:2])))
        if deadline := missed_deadline(prediction):
            return Stop("deadline" if all(d.kind == MINOR for d in found) else "drift", f"{what} {deadline}")
        return Stop("drift", what if unclear else f"{what} The plan is no longer proved safe.")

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
