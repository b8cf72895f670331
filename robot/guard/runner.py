"""One run: look, verify, send; and on any surprise stop, make safe and hand over."""

from __future__ import annotations

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace

from ...scenegraph import Question
from ...verifier import Engine
from ..belief import MINOR
from ..devices.sheet import Sheets
from ..protocol import Command, Remote, RobotError, StepFailed, StepRefused
from .execution_monitor import ExecutionMonitor, Stop
from .journal import Event
from .prediction import Prediction
from .replanning import branch, repaired
from .run_evidence import Supposition
from .run_result import Run
from .run_state import DONE, FAILED, REFUSED, UNSURE, RunState
from .safe_state import dangers, left_behind, safe_step
from .step_timing import StepTiming, timing_of
from .step_watch import StepWatch
from .watchdog import TimedOut, Watchdog

log = logging.getLogger(__name__)

MAX_SAFETY_STEPS = 20
LAST_STEP, AT_REST = "last-step", "at-rest"
_UNSENT, BROKEN_OFF = "not sent", "broken off"


class Runner:
    def __init__(
        self,
        engine: Engine,
        run_state: RunState,
        watchdog: Watchdog,
        sheets: Sheets,
        keep: Callable[[Event], None],
        repairs: int,
        origin: float,
    ) -> None:
        """`keep` makes an event last, and raises OSError if it cannot. `origin` is the clock at the run's start."""
        self.engine, self.run_state, self.watchdog, self.sheets = engine, run_state, watchdog, sheets
        self._keep, self._repairs = keep, repairs
        self._monitor = ExecutionMonitor(engine, run_state, watchdog, self._record, origin)
        self._unkept = ""
        self._inherited = list(run_state.unended)
        """Commands from before this run's start that the adapter has yet to be told of."""
        self._questions: list[Question] = []

    def go(self, resumed: bool, done: bool | None, at_rest: bool) -> Run:
        """`done` and `at_rest` are a person's word on the step that was cut off, and on the robot."""
        starting = True
        while True:
            try:
                if starting and (held_back := self._start(at_rest)) is not None:
                    return held_back
                stop = (self._take_up(done) if starting and resumed else None) or self._follow()
            except KeyboardInterrupt:
                stop = Stop("interrupt", "The run was interrupted.")
            except RobotError as error:
                stop = Stop("connection", f"The robot cannot be observed: {str(error).rstrip('.')}.")
            except Exception as error:
                with suppress(Exception):
                    self._wind_up(Stop("failure", f"planvet failed: {error}"), may_repair=False)
                raise
            if stop is None:
                return self._finish("completed", "Every step was done, and what was seen bears the plan out.")
            if stop.cause == "waiting" and not dangers(self._present()):
                return self._result("waiting", stop.reason)
            stop, starting = stop._replace(cause="connection") if stop.cause == "waiting" else stop, False
            if (run := self._wind_up(stop, stop.cause in ("drift", "failure", "deadline"))) is not None:
                return run

    def _start(self, at_rest: bool) -> Run | None:
        """None once the robot is at rest. Another run, or this one before it was killed, may have left it moving."""
        try:
            self._halt(at_rest)
        except RobotError as error:
            reason = f"The robot is not known to be at rest, so nothing was sent: {str(error).rstrip('.')}."
            if not self.run_state.log and not self.run_state.unended:
                return self._finish("stopped", reason, "connection")
            # The journal stays open, so that what was left on can be made safe once the robot is at rest.
            if self.run_state.unended and not at_rest and isinstance(self.watchdog.robot, Remote):
                text = f"Is the robot at rest, with this step ended or withdrawn: {self.run_state.unended[-1].step}?"
                self._questions = [Question(AT_REST, text, ("no", "yes"))]
            return self._result("waiting", reason)
        return None

    def _halt(self, at_rest: bool = False) -> None:
        while self._inherited:
            self.watchdog.take_over(self._inherited[0], at_rest)
            del self._inherited[0]
        self.watchdog.halt()
        if self.run_state.unended:
            self._record({"event": "rest"})

    def _wind_up(self, stop: Stop, may_repair: bool) -> Run | None:
        """None when a repair lets the run go on."""
        if self.run_state.stop is None:
            self._record({"event": "stop", "cause": stop.cause, "reason": stop.reason})
        log.warning("stopped: %s", stop.reason)
        self.watchdog.interrupts_to_bear = int(stop.cause != "interrupt")
        if hindrance := self._make_safe():
            return self._finish("stopped", f"{stop.reason} {hindrance}", stop.cause)
        return None if may_repair and self._repair() else self._finish("stopped", stop.reason, stop.cause)

    def _take_up(self, done: bool | None) -> Stop | None:
        """A command with no outcome in the journal is never sent again on the guard's own say."""
        run_state = self.run_state
        if run_state.stop is not None:
            return Stop(run_state.stop["cause"], run_state.stop["reason"])
        if run_state.current is None or (last := run_state.log[-1]).result == DONE:
            return None
        if last.result == FAILED:
            return Stop("failure", f"{last.command.step!r} failed: {last.message.rstrip('.')}.")
        if done is None:
            timing = timing_of(present := self._present(), present.done, last.command)
            if timing.only_waits and timing.stated is not None:
                return self._see_through(last.command, timing, resumed=True)
            seen = self._monitor.timed(self.watchdog.observe())
            shown = Prediction(self.engine, run_state, supposing=Supposition(seen, True, trusting=True)).comparison
            if shown is None or not shown.confirms or any(d.kind != MINOR for d in shown.differences):
                self._monitor.compare(seen.scene)
                step = last.command.step
                self._questions = [Question(LAST_STEP, f"Was this step carried out: {step}?", ("no", "yes"))]
                return Stop("waiting", f"The run was cut off at {step!r}, and the world does not show it done.")
        said = "seen to be done" if done is None else "so a person says"
        result = REFUSED if done is False else DONE
        self._record({"event": "outcome", "result": result, "message": said, "unwitnessed": True})
        self._monitor.fresh = done is not False
        return None

    def _follow(self) -> Stop | None:
        run_state, monitor = self.run_state, self._monitor
        while True:
            stop = monitor.look()
            if stop is None and run_state.pending:
                command = run_state.pending[0].command
                assert command is not None and monitor.prediction is not None
                timing = timing_of(monitor.prediction, monitor.prediction.done + 1, command)
                if (stop := self._send(monitor.prediction.for_the_robot(command), "plan", timing)) is None:
                    continue
                if stop.at_step:
                    monitor.look()
            if stop is None or not stop.at_step or not monitor.understood:
                return stop
            if (found := branch(self.engine, run_state, stop.cause == "failure")) is None:
                return stop
            log.warning("%s The procedure tries again.", stop.reason)
            self._record(found.event("branch"))

    def _send(self, command: Command, purpose: str, timing: StepTiming) -> Stop | None:
        command = replace(command, id=f"{self.run_state.id}-{len(self.run_state.log) + 1}")
        self.watchdog.heed()
        try:
            native = self.watchdog.translate(command)
        except RobotError as error:
            return Stop("failure", f"The robot cannot do {command.step!r}: {error}")
        self._record({"event": "send", "command": asdict(command), "native": native, "purpose": purpose})
        if purpose == "plan" and (self._unkept or self.watchdog.interrupted.is_set()):
            self._record({"event": "outcome", "result": REFUSED, "message": _UNSENT})
            self.watchdog.heed()
            return Stop("journal", f"The run cannot be recorded: {self._unkept}.")
        log.info("%s: %s", "step" if purpose == "plan" else "to be safe", command.step)
        return self._see_through(command, timing)

    def _see_through(self, command: Command, timing: StepTiming, resumed: bool = False) -> Stop | None:
        self._monitor.fresh = True
        try:
            if stop := StepWatch(self._monitor, self.watchdog, command, timing).carry_out(resumed):
                self._record({"event": "outcome", "result": UNSURE, "message": BROKEN_OFF})
                return stop
        except RobotError as error:
            failed, refused = isinstance(error, StepFailed), isinstance(error, StepRefused)
            result = REFUSED if refused else FAILED if failed else UNSURE
            self._monitor.fresh = not refused
            self._record({"event": "outcome", "result": result, "message": str(error)})
            self._questions += [error.question] if isinstance(error, StepRefused) and error.question else []
            cause = "failure" if failed else "timeout" if isinstance(error, TimedOut) else "connection"
            what = "was refused" if refused else "failed" if failed else "may or may not have been done"
            return Stop(cause, f"{command.step!r} {what}: {str(error).rstrip('.')}.", failed and not refused)
        self._record({"event": "outcome", "result": DONE, "message": ""})
        return None

    def _make_safe(self) -> str:
        """Gives what kept it from going on to the end, as a sentence, or nothing."""
        try:
            for _ in range(MAX_SAFETY_STEPS):
                try:
                    self._halt()
                except RobotError as error:
                    why = str(error).rstrip(".")
                    return f"The robot is not known to be at rest, so nothing more was sent: {why}."
                self._monitor.look()
                if (command := self._safe_step()) is None:
                    return ""
                # The search took time, so the step goes only to a world that still calls for it.
                count = self.run_state.sightings
                self._monitor.look()
                if self.run_state.sightings == count or self._safe_step() == command:
                    self._send(command, "safety", StepTiming(float(command.takes or 0), is_watched=False))
        except RobotError as error:
            log.warning("the robot cannot be observed: %s", error)
            return "The robot is not in view, so nothing more was sent."
        except KeyboardInterrupt:
            with suppress(KeyboardInterrupt, RobotError):
                self._halt()
                return "Making safe was interrupted."
            return "Making safe was interrupted, and the robot is not known to be at rest."
        return f"Making safe was given up after {MAX_SAFETY_STEPS} tries."

    def _safe_step(self) -> Command | None:
        return safe_step(self.engine, self._present(), self.sheets, self._is_new)

    def _is_new(self, command: Command) -> bool:
        """Whether the robot can do it, and it has neither gone wrong before nor been sent since the stop."""
        sent = [found for found in self.run_state.log if found.message != _UNSENT]
        since = max((i for i, found in enumerate(sent) if found.purpose == "plan"), default=-1)
        tried = [found for i, found in enumerate(sent) if i > since or found.result != DONE]
        try:
            self.watchdog.translate(command)
            # The robot's own form may hold the id and the wording, which do not make it another command.
            return not any(
                (command.action, command.arguments) == (found.command.action, found.command.arguments)
                or self.watchdog.translate(replace(command, id=found.command.id)) == found.native
                for found in tried
            )
        except RobotError:
            return False

    def _repair(self) -> bool:
        # Whoever has interrupted while it was being made safe does not want it to go on.
        held_back = self._questions or self._unkept or not self.watchdog.interrupts_to_bear
        if self.run_state.repairs >= self._repairs or held_back or not self._monitor.understood:
            return False
        self.watchdog.interrupts_to_bear = 0
        try:
            found = repaired(self.engine, self.run_state)
        except KeyboardInterrupt:
            return False
        if found:
            log.warning("repaired: %s", "; ".join(item.step for item in found.items))
            self._record(found.event("repair"))
        return found is not None

    def _present(self) -> Prediction:
        self._monitor.tick()
        return Prediction(self.engine, self.run_state, goal=False)

    def _record(self, event: Event) -> None:
        """A disk that fails ends the plan, but must not keep the burner on."""
        event = {**event, "time": event.get("time", self._monitor.tick())}
        self.run_state.apply(event)
        try:
            if not self._unkept:
                self._keep(event)
        except OSError as error:
            self._unkept = error.strerror or str(error)

    def _finish(self, status: str, reason: str, cause: str = "") -> Run:
        self._record({"event": "end", "status": status, "cause": cause, "reason": reason})
        return self._result(status, reason, cause)

    def _result(self, status: str, reason: str, cause: str = "") -> Run:
        run_state, present = self.run_state, self._present()
        left = () if status == "completed" else left_behind(self.engine, present)
        steps, changes, asked = tuple(run_state.log), tuple(run_state.changes), tuple(self._questions)
        report, scene = self._monitor.report(), present.scene()
        return Run(status, reason, report, scene, cause, steps, run_state.unfinished, changes, left, asked)
