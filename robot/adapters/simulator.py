"""A robot that lives in the packs' own action models, in virtual time, and can be told to go wrong."""

from __future__ import annotations

import math
import os
import threading
from bisect import insort
from collections.abc import Callable, Iterable
from functools import partial

from ...base import InputError, Source, read_text, write_text
from ...language import StateCondition
from ...scenegraph import Scene
from ...scenegraph.formats import load_scene, save_scene
from ...verifier import Engine
from ..protocol import DURATION, PART, Command, RobotError, StepFailed
from ..run_clock import RunClock, VirtualClock, as_seconds
from .faults import Fault, Killed, read_change, read_fault
from .simulated_world import SimulatedWorld

_SLIP = "drop on Floor"
_TICK = 0.001
_HANG = 60
"""The most real seconds for which it hangs, so that a person can try an interrupt."""


class Simulator:
    """The world is `scene`, with the first value for each open fact. It does whatever can be done, safe or not.

    With `keep`, the world is saved to that file after each command, so that it outlives a killed run.
    """

    simulated = concurrent = True

    def __init__(
        self,
        verifier: Engine,
        scene: Scene | Source,
        faults: Iterable[str] = (),
        *,
        keep: str | os.PathLike[str] | None = None,
        clock: RunClock | None = None,
    ) -> None:
        self._keep = None if keep is None else os.fspath(keep)
        taken_up = isinstance(scene, str | os.PathLike) and os.fspath(scene) == self._keep
        self.clock = clock or VirtualClock(_kept_time(f"{self._keep}.clock") if taken_up else 0)
        self._world = SimulatedWorld(verifier.checker, load_scene(scene))
        self._faults = [read_fault(text) for text in ([faults] if isinstance(faults, str) else faults)]
        self._happenings = {fault: self._happening(fault) for fault in self._faults if fault.what}
        self._halted, self._lock = threading.Event(), threading.RLock()
        self._count, self._last_id = 0, ""
        self._time = self.clock.now()
        """How far the world has followed the clock."""
        self._coming: list[tuple[float, Fault]] = []
        if isinstance(self.clock, VirtualClock):
            self.clock.next_event = self._next_event
        self._finish(self._arrived())

    def observe(self) -> Scene:
        with self._lock:
            self._catch_up()
            return self._world.scene()

    def state(self) -> Scene:
        """What `observe` gives, and how long each thing has been on, open, heated and so on."""
        with self._lock:
            self._catch_up()
            return self._world.state()

    def translate(self, command: Command) -> str:
        self._world.check(command)
        return str(command)

    def execute(self, command: Command, timeout: float) -> None:
        self.translate(command)
        self._halted.clear()
        # The parts of a wait are one command.
        whole, is_part, _ = command.id.partition(PART)
        is_new, self._last_id = not is_part or whole != self._last_id, whole
        self._count += is_new
        faults = self._arrived() if is_new else []
        kinds = {fault.kind for fault in faults}
        if "hang" in kinds:
            self.clock.sleep(timeout, self._halted)
            self._halted.wait(min(timeout, _HANG))
            raise RobotError(f"no answer to {command}")
        if "lost" in kinds:
            raise RobotError("the connection was lost")
        if "fail" in kinds:
            raise StepFailed(f"{command} failed")
        if not ("slip" in kinds and self._slips()) and "stuck" not in kinds:
            delay = sum(fault.seconds or 0 for fault in faults if fault.kind == "slow")
            self._carry_out(command, delay, self.clock.now() + timeout)
            if "slip" in kinds:
                self._slips()
        self._finish(faults)
        if "kill" in kinds:
            raise Killed
        if "disconnect" in kinds:
            raise RobotError("the connection was lost")

    def halt(self) -> None:
        self._halted.set()

    def close(self) -> None:
        """There is no connection."""

    def _carry_out(self, command: Command, delay: float, due: float) -> None:
        # A slow robot is late to act, or late to end a time that was stated.
        overrun = delay * (DURATION in command.arguments)
        step, done = None, False
        try:
            self._spend(command, delay - overrun, due)
            with self._lock:
                self._catch_up()
                step = self._world.begin(command)
            if not step.action.waits and DURATION not in command.arguments:
                # A time-out is for a robot that is stuck, and may well be shorter than a step's virtual time.
                due += float(step.seconds)
            while step.until and (seconds := self._until(step.until)):
                self._spend(command, seconds, due)
            self._spend(command, 0 if step.until else float(command.takes or step.seconds) + overrun, due)
            done = True
        finally:
            with self._lock:
                self._catch_up()
                if step:
                    self._world.end(step, done)
            if not done:
                self._finish([])

    def _until(self, condition: StateCondition) -> float:
        """The seconds before it may come to hold, or 0 if it does."""
        with self._lock:
            self._catch_up()
            return 0 if self._world.is_over(condition) else max(self._next_event() - self.clock.now(), _TICK)

    def _spend(self, command: Command, seconds: float, due: float) -> None:
        end = self.clock.now() + seconds
        self.clock.sleep(min(seconds, due - self.clock.now()), self._halted)
        if end - self.clock.now() > _TICK / 2:
            raise RobotError(f"{command} {'was halted' if self._halted.is_set() else 'did not end in time'}")

    def _slips(self) -> bool:
        with self._lock:
            self._catch_up()
            if slips := self._world.robot_holds_something():
                self._world.do(_SLIP)
            return slips

    def _happening(self, fault: Fault) -> Callable[[], None]:
        if fault.kind == "change":
            return partial(self._world.become, read_change(fault.what, self._world.scene()))
        if not self._world.understands(fault.what):
            raise InputError(f"cannot read the step {fault.what!r} of a fault", "Write it as in a plan.")
        return partial(self._world.do, fault.what)

    def _arrived(self) -> list[Fault]:
        """The faults of the command that has just come. Those that have a time are set to happen then."""
        faults = [fault for fault in self._faults if fault.at == self._count]
        with self._lock:
            for fault in faults:
                if fault.what and fault.seconds is not None:
                    insort(self._coming, (self.clock.now() + fault.seconds, fault), key=lambda pair: pair[0])
        return faults

    def _finish(self, faults: Iterable[Fault]) -> None:
        with self._lock:
            self._catch_up()
            for fault in faults:
                if fault.what and fault.seconds is None:
                    self._happenings[fault]()
            if self._keep is not None:
                save_scene(self.state(), self._keep)
                write_text(f"{self._keep}.clock", f"{as_seconds(self._time)}\n")

    def _catch_up(self) -> None:
        now = self.clock.now()
        while self._coming and self._coming[0][0] <= now:
            moment, fault = self._coming.pop(0)
            self._go_to(moment)
            self._happenings[fault]()
        self._go_to(now)

    def _go_to(self, moment: float) -> None:
        if (seconds := as_seconds(moment) - as_seconds(self._time)) > 0:
            self._world.let_pass(seconds)
            self._time = moment

    def _next_event(self) -> float:
        with self._lock:
            return min(self._coming[0][0] if self._coming else math.inf, self._time + self._world.quiet)


def _kept_time(file: str) -> float:
    if not os.path.exists(file):
        return 0
    try:
        return float(as_seconds(float(read_text(file))))
    except (ValueError, OverflowError):
        raise InputError("this is not the time of a simulated world", "Delete the file.", file) from None
