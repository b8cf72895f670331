"""One run: look, verify, send; and on any surprise stop, make safe and hand over."""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import NamedTuple

from ...ontology.errors import InputError
from ...scenegraph.model import Scene
from ...scenegraph.openfacts import Question
from ...tutor.checker import Engine
from ...tutor.reports.report import Report, is_approved
from ..belief import MINOR, MISSED, UNCLEAR, Observation
from ..devices.sheet import Sheets
from ..protocol import Command, RobotError, StepFailed, StepRefused
from .course import DONE, FAILED, REFUSED, UNSURE, Course
from .journal import Event
from .link import Link, TimedOut
from .outlook import Outlook
from .replanning import branch, repaired
from .result import Run
from .safe_state import dangers, safe_step

log = logging.getLogger(__name__)

MAX_LOOKS = 3
"""Before one step. The last shows no change, unless a reading never settles."""
MAX_SAFETY_STEPS = 20
LAST_STEP = "last-step"
_OUT_OF_REACH = " The robot is not known to be at rest and in view, so nothing more was sent."


class Stop(NamedTuple):
    cause: str
    reason: str
    retry: bool = False
    """Whether it is the last step that went wrong, so that its procedure may have something to say."""


class Runner:
    def __init__(
        self, engine: Engine, course: Course, link: Link, sheets: Sheets, keep: Callable[[Event], None], repairs: int
    ) -> None:
        """`keep` makes an event last, and raises OSError if it cannot."""
        self.engine, self.course, self.link, self.sheets = engine, course, link, sheets
        self._keep, self._repairs = keep, repairs
        self._fresh, self._unkept = True, ""
        self._report: Report | None = None
        self._questions: list[Question] = []
        self._outlook: Outlook | None = None
        self._believable = True

    def go(self, resumed: bool = False, done: bool | None = None) -> Run:
        course = self.course
        while True:
            try:
                stop = self._take_up(done) if resumed else None
                resumed = False
                stop = stop or self._follow()
            except KeyboardInterrupt:
                stop = Stop("interrupt", "The run was interrupted.")
            except RobotError as error:
                stop = Stop("connection", f"The robot cannot be observed: {error}.")
            except Exception:
                self.link.halt()
                raise
            if stop is None:
                return self._finish("completed", "Every step was done, and what was seen bears the plan out.")
            if stop.cause == "waiting" and not dangers(Outlook(self.engine, course, goal=False)):
                return self._result("waiting", stop.reason)
            stop = stop._replace(cause="connection") if stop.cause == "waiting" else stop
            if course.stop is None:
                self._record({"event": "stop", "cause": stop.cause, "reason": stop.reason})
            log.warning("stopped: %s", stop.reason)
            at_rest = self._make_safe()
            if not (at_rest and stop.cause in ("drift", "failure") and self._repair()):
                return self._finish("stopped", stop.reason + _OUT_OF_REACH * (not at_rest), stop.cause)

    def _take_up(self, done: bool | None) -> Stop | None:
        """A command with no outcome in the journal is never sent again on the guard's own say."""
        course = self.course
        if course.stop is not None:
            return Stop(course.stop["cause"], course.stop["reason"])
        if not course.log or course.log[-1].result != UNSURE:
            return None
        if not self.link.halt():
            raise RobotError("it does not answer a halt")
        step = course.log[-1].command.step
        if done is None:
            seen = Observation(self.link.observe(), self.engine.checker.interpreter)
            shown = Outlook(self.engine, course, seeing=seen, fresh=True, trusting=True).comparison
            if shown is None or not shown.confirms or any(d.kind in (MISSED, UNCLEAR) for d in shown.differences):
                self._compare(seen.scene)
                self._questions = [Question(LAST_STEP, f"Was this step carried out: {step}?", ("no", "yes"))]
                return Stop("waiting", f"The run was cut off at {step!r}, and the world does not show it done.")
        said = "seen to be done" if done is None else "so a person says"
        self._record({"event": "outcome", "result": REFUSED if done is False else DONE, "message": said})
        return None

    def _follow(self) -> Stop | None:
        course = self.course
        while True:
            stop = self._look()
            if stop is None and course.pending:
                command = course.pending[0].command
                assert command is not None and self._outlook is not None
                stop = self._send(self._outlook.for_the_robot(command), "plan")
                if stop is None:
                    continue
                if stop.retry:
                    self._look()
            if stop is None or not stop.retry or not self._believable or not (found := branch(self.engine, course)):
                return stop
            log.warning("%s The procedure tries again.", stop.reason)
            self._record(found.event("branch"))

    def _look(self) -> Stop | None:
        """Compares the outcome of the last step, and looks again, since verifying takes time."""
        last: Scene | None = None
        for _ in range(MAX_LOOKS):
            if (scene := self.link.observe()) == last:
                break
            if stop := self._compare(last := scene):
                return stop
        self.link.heed()
        return None

    def _compare(self, scene: Scene) -> Stop | None:
        engine, course, fresh = self.engine, self.course, self._fresh
        seen = Observation(scene, engine.checker.interpreter)
        self._outlook = outlook = Outlook(engine, course, course.rest, seeing=seen, fresh=fresh)
        found = outlook.comparison.differences if outlook.comparison else []
        self._fresh = False
        self._believable = outlook.comparison is not None and all(d.kind != UNCLEAR for d in found)
        missed = [d.text for d in found if d.kind == MISSED]
        item = course.current if fresh and course.stop is None else None
        if item and item.expect and not missed and course.log[-1].result == DONE:
            unmet = Outlook(engine, course, seeing=seen).unmet(item.expect)
            missed = [f"Expected that {text}, but it is not so." for text in unmet]
        if missed or outlook.comparison is None or outlook.comparison.telling:
            self._record({"event": "seen", "scene": scene, "differences": [d.text for d in found]})
        if missed and course.log[-1].result == DONE:
            # What the step has done beyond what can be seen is now in doubt.
            self._record({"event": "outcome", "result": FAILED, "message": " ".join(missed)})
        if course.stop is not None:
            return None
        if missed:
            self._report = self._verified()
            return Stop("failure", f"{course.log[-1].command.step!r} did not do what it should. {missed[0]}", True)
        commands, self._report = outlook.commands(), outlook.simulation.report()
        if drift := [d.text for d in found if d.kind == UNCLEAR]:
            return Stop("drift", drift[0])
        cause = " ".join(d.text for d in sorted(found, key=lambda d: d.kind == MINOR)[:2])
        if not is_approved(self._report):
            lost = "no longer reaches the goal" if self._report else "is no longer proved safe"
            return Stop("drift", f"{cause} The plan {lost}.".strip(), fresh)
        if commands != [item.command for item in course.pending]:
            return Stop("drift", f"{cause} A step would now act on something else.".strip())
        if changed := [d for d in found if d.kind != MINOR]:
            ours = outlook.concerns() | set(Outlook(engine, course.at_the_start(), course.first).world.touched)
            if drift := [d.text for d in changed if d.subject in ours]:
                return Stop("drift", drift[0])
        return None

    def _send(self, command: Command, purpose: str) -> Stop | None:
        command = replace(command, id=f"{self.course.id}-{len(self.course.log) + 1}")
        try:
            native = self.link.robot.translate(command)
        except InputError as error:
            return Stop("failure", f"The robot cannot do {command.step!r}: {error}")
        self._record({"event": "send", "command": asdict(command), "native": native, "purpose": purpose})
        if self._unkept and purpose == "plan":
            self._record({"event": "outcome", "result": REFUSED, "message": "not sent"})
            return Stop("journal", f"The run cannot be recorded: {self._unkept}.")
        log.info("%s: %s", "step" if purpose == "plan" else "to be safe", command.step)
        self._fresh = True
        try:
            self.link.execute(command)
        except RobotError as error:
            failed, refused = isinstance(error, StepFailed), isinstance(error, StepRefused)
            result = REFUSED if refused else FAILED if failed else UNSURE
            self._fresh = not refused
            self._record({"event": "outcome", "result": result, "message": str(error)})
            self._questions += [error.question] if isinstance(error, StepRefused) and error.question else []
            cause = "failure" if failed else "timeout" if isinstance(error, TimedOut) else "connection"
            what = "was refused" if refused else "failed" if failed else "may or may not have been done"
            return Stop(cause, f"{command.step!r} {what}: {str(error).rstrip('.')}.", failed and not refused)
        self._record({"event": "outcome", "result": DONE, "message": ""})
        return None

    def _make_safe(self) -> bool:
        """False when the robot may be moving or cannot be seen. A second interrupt ends this too."""
        try:
            for _ in range(MAX_SAFETY_STEPS):
                if not self.link.halt():
                    return False
                self._look()
                present = Outlook(self.engine, self.course, goal=False)
                command = safe_step(self.engine, present, self.sheets, self._is_new) if self._believable else None
                if command is None:
                    return True
                # The search took time, so the step goes only to a world that still shows nothing new.
                count = len(self.course.changes)
                self._look()
                if len(self.course.changes) == count or self._is_still_best(command):
                    self._send(command, "safety")
        except RobotError as error:
            log.warning("the robot cannot be observed: %s", error)
        except KeyboardInterrupt:
            self.link.halt()
        return False

    def _is_still_best(self, command: Command) -> bool:
        present = Outlook(self.engine, self.course, goal=False)
        return self._believable and safe_step(self.engine, present, self.sheets, self._is_new) == command

    def _is_new(self, command: Command) -> bool:
        """Whether the robot can do it, and it has neither gone wrong before nor been sent since the stop."""
        since = next((i for i, s in reversed(list(enumerate(self.course.log))) if s.purpose == "plan"), -1)
        tried = {sent.native for i, sent in enumerate(self.course.log) if i > since or sent.result != DONE}
        try:
            return self.link.robot.translate(command) not in tried
        except InputError:
            return False

    def _repair(self) -> bool:
        if self.course.repairs >= self._repairs or self._questions or self._unkept or not self._believable:
            return False
        try:
            found = repaired(self.engine, self.course)
        except KeyboardInterrupt:
            return False
        if found:
            log.warning("repaired: %s", "; ".join(item.step for item in found.items))
            self._record(found.event("repair"))
        return found is not None

    def _verified(self) -> Report:
        return Outlook(self.engine, self.course, self.course.rest).simulation.report()

    def _record(self, event: Event) -> None:
        """A disk that fails ends the plan, but must not keep the burner on."""
        self.course.apply(event)
        try:
            if not self._unkept:
                self._keep(event)
        except OSError as error:
            self._unkept = error.strerror or str(error)

    def _finish(self, status: str, reason: str, cause: str = "") -> Run:
        self._record({"event": "end", "status": status, "cause": cause, "reason": reason})
        return self._result(status, reason, cause)

    def _result(self, status: str, reason: str, cause: str = "") -> Run:
        course = self.course
        present = Outlook(self.engine, course, goal=False)
        left = [] if status == "completed" else [danger.text for danger in dangers(present).values()]
        report = self._verified() if self._report is None else self._report
        steps, changes, asked = tuple(course.log), tuple(course.changes), tuple(self._questions)
        return Run(status, reason, report, present.scene(), cause, steps, course.unfinished, changes, (*left,), asked)
