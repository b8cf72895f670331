"""Sees one command through, and keeps watching the world and the clock while it lasts.

An adapter need not be able to do two things at once, or to break off a sleep. So a plain wait goes to it in short
parts, with a look between them, unless it says that it is `concurrent`. A step such as `cook` cannot be divided, and
is watched from a second thread.
"""

from __future__ import annotations

import math
import secrets
from dataclasses import replace

from ..protocol import PART, Command
from .execution_monitor import ExecutionMonitor, Stop
from .step_timing import StepTiming
from .watchdog import Watchdog

FEWEST_LOOKS = 10
"""In a step on a robot whose time is not the real one."""
PATIENCE = 0.5
"""Seconds after its expected end from which a step is overdue."""


class StepWatch:
    def __init__(self, monitor: ExecutionMonitor, watchdog: Watchdog, command: Command, timing: StepTiming) -> None:
        self.monitor, self.watchdog, self.command, self.timing = monitor, watchdog, command, timing
        self.clock, self.interval = watchdog.clock, watchdog.limits.look_every
        self._began = self.clock.now() - float(monitor.elapsed())
        self._overdue = self._began + timing.expected + PATIENCE if timing.is_watched else math.inf
        self._cleared = self._overdue
        """Until then, the step may go on with the margin to spare."""
        self._stride, self._sightings = timing.time_out(watchdog.limits), monitor.run_state.sightings

    def carry_out(self, resumed: bool = False) -> Stop | None:
        """With a Stop, the command may still be under way. Raises what the robot does."""
        timing, watchdog = self.timing, self.watchdog
        if timing.only_waits and timing.stated is not None:
            divided = timing.stated > self.interval and not watchdog.concurrent
            if divided or resumed:
                return self._wait_in_parts(timing.stated)
        looks = timing.is_watched and (watchdog.concurrent is not False if timing.is_long else watchdog.concurrent)
        first = (self._began + self.interval if timing.is_long else self._overdue) if looks else math.inf
        if not (stop := self._attend(self.command, timing.time_out(watchdog.limits), first)):
            self.monitor.credit(timing.expected)
        return stop

    def _attend(self, command: Command, timeout: float, look: float) -> Stop | None:
        """`look` is the moment of the first."""
        watchdog = self.watchdog
        watchdog.begin(command, timeout)
        while not watchdog.ends_by(min(look, self._cleared)):
            if self.clock.now() >= look:
                if (scene := watchdog.glance()) is not None and (stop := self.monitor.watch(scene)):
                    return stop
                look = self.clock.now() + self._pause()
            if stop := self._mind_deadlines():
                return stop
        return None

    def _mind_deadlines(self) -> Stop | None:
        """Finds out how much longer an overdue step may take, in ever shorter strides as a deadline nears."""
        limits, now = self.watchdog.limits, self.clock.now()
        if (sightings := self.monitor.run_state.sightings) != self._sightings:
            self._sightings, self._cleared, self._stride = sightings, self._overdue, self.timing.time_out(limits)
        if now < self._cleared:
            return None
        while stop := self.monitor.overrun(self._stride + limits.margin):
            if self._stride <= PATIENCE:
                # The step may have ended while this was worked out.
                return None if self.watchdog.has_ended else stop
            self._stride /= 2
        self._cleared = now + self._stride
        return None

    def _pause(self) -> float:
        """Until the next look."""
        foreseen = float(self.monitor.next_change - self.monitor.tick())
        quiet = min(self.clock.quiet_until() - self.clock.now(), self.timing.expected / FEWEST_LOOKS, foreseen)
        return self.interval * math.ceil(max(quiet / self.interval, 1))

    def _wait_in_parts(self, seconds: float) -> Stop | None:
        asked, size = 0.0, self.interval
        # A robot that returns early lives in a time of its own, or does not wait at all. Neither is made to go on.
        while (left := seconds - max(self.clock.now() - self._began, asked)) > 0.001:
            # A robot that is given whole seconds may take nothing else.
            part, began = min(size, math.ceil(left - 0.001) if seconds % 1 == 0 else left), self.clock.now()
            if stop := self._send_part(part):
                return stop
            self.monitor.credit(asked := asked + part)
            early = self.clock.now() - began < part / 2
            if part < left and (stop := self.monitor.watch(self.watchdog.observe())):
                return stop
            size = max(self.interval, math.ceil(seconds / FEWEST_LOOKS / 2)) if early else self._pause()
        return None

    def _send_part(self, seconds: float) -> Stop | None:
        text = f"{seconds:.3f}".rstrip("0").rstrip(".")
        part = replace(self.timing.part(self.command, text), id=f"{self.command.id}{PART}{secrets.token_hex(4)}")
        if self.watchdog.is_remote:
            # After a crash, the next run must cancel the part that was under way.
            self.monitor.record({"event": "part", "command": vars(part)})
        look = math.inf if self.watchdog.concurrent is False else self.clock.now() + seconds + self.interval
        return self._attend(part, seconds + self.watchdog.limits.step, look)
