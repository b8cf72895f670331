"""The public guard."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace

from ...axioms import spelling
from ...base import InputError, Source, StrPath
from ...scenegraph import Scene
from ...scenegraph.formats import load_scene
from ...verifier import Engine, Required
from ...verifier.plans import Goal, Plan, load_goal, load_plan
from ...verifier.reports import Requirement, is_approved, rules_of
from ..adapters.simulator import Simulator
from ..devices.memory import DeviceMemory, check_kind
from ..devices.sheet import Sheets
from ..protocol import Remote, Robot
from ..run_clock import RunClock, VirtualClock, as_seconds
from .agenda import AgendaItem
from .journal import FORMAT_VERSION, Event, Journal, began
from .own_axioms import axioms_of, check_axioms
from .recorder import Recorder
from .replanning import propose
from .robot_record import RobotRecord
from .run_result import Run
from .run_state import UNSURE, RunState, Sent
from .runner import Runner
from .step_timing import TimeLimits
from .watchdog import Watchdog, deferring

STEP_TIMEOUT, WAIT_TIMEOUT = 60, 6 * 3600
LOOK_EVERY, MARGIN = 1, 10
MAX_REPAIRS = 10


class Guard:
    """Runs plans that verify SAFE on a robot, one at a time. With no robot, each runs in a simulator of its scene.

    The robot gets `timeout` seconds for a step, on top of the time that it states, and `wait_timeout` for one that
    waits and states none. A run that stops for drift, a deadline or a failed step goes on with a verified repair up to
    `repairs` times, and is otherwise handed to a person.

    During a long step the guard observes every `look_every` seconds. It breaks off a step that is overdue `margin`
    seconds before the rest would be too late. All times are by `clock`: the robot's own, or else the real one.
    """

    def __init__(
        self,
        verifier: Engine,
        robot: Robot | None = None,
        *,
        timeout: float = STEP_TIMEOUT,
        wait_timeout: float = WAIT_TIMEOUT,
        repairs: int = 0,
        memory: DeviceMemory | None = None,
        clock: RunClock | None = None,
        look_every: float = LOOK_EVERY,
        margin: float = MARGIN,
    ) -> None:
        if not 0.01 <= look_every < 1e6:
            raise InputError(f"the time between two looks is {look_every}", "Give a number of seconds from 0.01.")
        if not 0 <= margin < 1e6:
            raise InputError(f"the margin before a deadline is {margin}", "Give a number of seconds from 0.")
        if clock is not None and not isinstance(clock, RunClock):
            raise InputError(f"the clock is {clock!r}", "Give a planvet.RunClock or a planvet.VirtualClock.")
        for seconds in (seconds for seconds in (timeout, wait_timeout) if not 0 < seconds < 1e6):
            raise InputError(f"the time-out for a step is {seconds}", "Give a number of seconds above 0.")
        if not isinstance(repairs, int) or not 0 <= repairs <= MAX_REPAIRS:
            raise InputError(f"the number of repairs is {repairs!r}", f"Give a whole number from 0 to {MAX_REPAIRS}.")
        lacking = [name for name in ("observe", "translate", "execute", "halt") if not hasattr(robot, name)]
        if robot is not None and lacking:
            raise InputError(f"the robot has no {', '.join(lacking)}", "Give an object that follows planvet.Robot.")
        self._engine, self._robot = verifier, robot
        self._repairs, self._memory = repairs, memory
        own = VirtualClock() if robot is None else getattr(robot, "clock", None)
        self._clock = clock or (own if isinstance(own, RunClock) else RunClock())
        self._sheets = Sheets(self._engine.checker)
        self._simulated = robot is None or bool(getattr(robot, "simulated", False))
        timeless = self._simulated and clock is None and not isinstance(own, RunClock)
        self._limits = TimeLimits(timeout, wait_timeout, look_every, margin, timeless)
        self._interrupted, self._busy = threading.Event(), threading.Lock()
        self._watchdog: Watchdog | None = None

    def run(
        self,
        plan: Plan | Source,
        scene: Scene | Source,
        *,
        goal: Goal | Source | None = None,
        require: Required = (),
        journal: StrPath | None = None,
        dry_run: bool = False,
        at_rest: bool = False,
    ) -> Run:
        """Nothing is sent unless the plan verifies SAFE here and now, and reaches the goal.

        `at_rest` is a person's word that the robot is at rest, for when an earlier run left that in doubt.
        """
        self._interrupted.clear()
        plan, scene, wanted = load_plan(plan), self._recalled(scene), None if goal is None else load_goal(goal)
        report = self._engine.verify(plan, scene, goal=wanted, require=require)
        if not is_approved(report):
            why = "is safe, but does not reach the goal" if report else "is not proved safe"
            return Run("refused", f"The plan {why}, so nothing was sent.", report, scene, remaining=report.steps)
        start = self._start(scene, wanted.conditions if wanted else (), report.requirements, None)
        return self._begin(start, list(map(AgendaItem, report.steps)), report.requirements, journal, dry_run, at_rest)

    def run_procedure(
        self,
        name: str,
        scene: Scene | Source,
        *,
        values: Mapping[str, object] | None = None,
        on: str | None = None,
        require: Required = (),
        journal: StrPath | None = None,
        dry_run: bool = False,
        at_rest: bool = False,
    ) -> Run:
        """A procedure from the sheet of a device in the scene. `on` is its id, where several have the procedure."""
        self._interrupted.clear()
        self._engine.check_workspace(scene)
        sheets = self._sheets.in_scene(scene := self._recalled(scene))
        known = [(id, found) for id, sheet in sheets.items() for found in sheet.procedures.values()]
        fitting = [(id, found) for id, found in known if spelling(found.name) == spelling(name) and on in (None, id)]
        if len(fitting) != 1:
            listed = ", ".join(f"{found.name} on {id}" for id, found in fitting or known)
            fix = f"Choose from: {listed}." if listed else "Load the pack of a device that the scene has."
            raise InputError(f"{'more than one' if fitting else 'no'} device has the procedure {name!r}", fix)
        id, procedure = fitting[0][0], fitting[0][1].for_device(fitting[0][0], values or {})
        asked = self._engine.requirements(require, scene)
        start = self._start(scene, procedure.goal, asked, [procedure.name, id])
        return self._begin(start, procedure.items, asked, journal, dry_run, at_rest)

    def resume(self, journal: StrPath, *, done: bool | None = None, at_rest: bool = False) -> Run:
        """Takes up a run that was killed. `done` is a person's word on the step that it was cut off at."""
        self._interrupted.clear()
        if self._robot is None:
            raise InputError("there is no robot to resume on", "Give the guard the robot that the run was on.")
        self._engine.check_workspace(journal)
        with closing(Journal(journal, create=False)) as opened:
            start, *events = opened.read()
            notice = check_axioms(start, self._engine, opened.file)
            if start["simulated"] != self._simulated:
                problem = f"the run was on a {'simulated' if start['simulated'] else 'real'} robot"
                raise InputError(problem, "Resume it on that robot.", opened.file)
            run_state = RunState(start, self._engine.checker)
            for event in events:
                run_state.apply(event)
            if run_state.end or not events:
                said = f"has ended ({run_state.end['status']})" if run_state.end else "never began"
                raise InputError(f"this run {said}", "Start a new one from the scene as it is.", opened.file)
            if done is not None and (run_state.stop or not run_state.log or run_state.log[-1].result != UNSURE):
                raise InputError("no step is in doubt", "Resume without an answer.", opened.file)
            with self._alone(run_state) as record:
                keep = Recorder(self._engine, run_state, self._sheets, opened, record, self._memory, self._simulated)
                # A clock that has started again must not take back what the journal knows to have passed.
                origin = min(began(start), self._clock.now() - float(run_state.now))
                run = self._drive(run_state, self._robot, keep, origin, True, done, at_rest)
        return replace(run, reason=f"{run.reason} {notice}".strip())

    def interrupt(self) -> None:
        """Stops the run under way as Ctrl-C would. Any thread may call it."""
        self._interrupted.set()

    def _recalled(self, scene: Scene | Source) -> Scene:
        if self._memory is None:
            return load_scene(scene)
        check_kind(self._memory, self._simulated)
        return self._memory.recall(scene, self._engine)

    def _start(
        self, scene: Scene, goal: Sequence[str], asked: Sequence[Requirement], procedure: list[str] | None
    ) -> Event:
        return {
            "event": "start",
            "time": 0,
            "format_version": FORMAT_VERSION,
            "run": secrets.token_hex(6),
            "clock": as_seconds(self._clock.now()),
            **axioms_of(self._engine),
            "simulated": self._simulated,
            "procedure": procedure,
            "goal": list(goal),
            "rules": list(rules_of(asked)),
            "scene": scene,
        }

    def _begin(
        self,
        start: Event,
        items: Sequence[AgendaItem],
        asked: tuple[Requirement, ...],
        journal: StrPath | None,
        dry_run: bool,
        at_rest: bool,
    ) -> Run:
        run_state = RunState(start, self._engine.checker)
        proposal = propose(self._engine, run_state, items)
        report = replace(proposal.report, requirements=asked)
        if proposal.fault:
            return Run(
                "refused", f"Nothing was sent. {proposal.fault}", report, run_state.scene, remaining=report.steps
            )
        robot = Simulator(self._engine, run_state.scene, clock=self._clock) if self._robot is None else self._robot
        # A step that the robot lacks is found now, and not with the burner on.
        commands = tuple(Sent(c, robot.translate(c), result="") for item in proposal.items if (c := item.command))
        if dry_run:
            reason = "The plan verified SAFE. Nothing was sent."
            return Run("ready", reason, report, run_state.scene, steps=commands, remaining=report.steps)
        with self._alone(run_state) as record, ExitStack() as stack:
            opened = None if journal is None else stack.enter_context(closing(Journal(journal, create=True)))
            keep = Recorder(self._engine, run_state, self._sheets, opened, record, self._memory, self._simulated)
            run_state.apply(agenda := {**proposal.event("plan"), "time": run_state.now})
            try:
                keep(start)
                keep(agenda)
            except OSError as error:
                problem = f"the journal cannot be written ({error.strerror})"
                raise InputError(problem, "Check the free space.", opened.file if opened else None) from None
            run = self._drive(run_state, robot, keep, began(start), False, None, at_rest)
        return replace(run, report=replace(run.report, requirements=asked))

    @contextmanager
    def _alone(self, run_state: RunState) -> Iterator[RobotRecord | None]:
        """Keeps other runs off the robot, and adds what earlier ones left under way to its state."""
        if not self._busy.acquire(blocking=False):
            raise InputError("this guard is running a plan", "Wait for it to end.")
        try:
            if not isinstance(self._robot, Remote):
                yield None
                return
            with closing(RobotRecord(self._robot.address)) as record:
                run_state.unended += [command for command in record.unended if command not in run_state.unended]
                yield record
        finally:
            self._busy.release()

    def _drive(
        self,
        run_state: RunState,
        robot: Robot,
        keep: Recorder,
        origin: float,
        resumed: bool,
        done: bool | None,
        at_rest: bool,
    ) -> Run:
        """`origin` is what the clock read when the run began."""
        before = None if self._robot is None else self._watchdog
        self._watchdog = watchdog = Watchdog(robot, self._clock, self._limits, self._interrupted, before)
        with closing(watchdog), deferring(self._interrupted):
            runner = Runner(self._engine, run_state, watchdog, self._sheets, keep, self._repairs, origin)
            return runner.go(resumed, done, at_rest)
