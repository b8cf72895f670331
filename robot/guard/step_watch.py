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


class StepWatch:
    def __init__(self, monitor: ExecutionMonitor, watchdog: Watchdog, command: Command, timing: StepTiming) -> None:
        self.monitor, self.watchdog, self.command, self.timing = monitor, watchdog, command, timing
        self.clock, self.interval = watchdog.clock, watchdog.limits.look_every
        self._began = self.clock.now() - float(monitor.elapsed())

    def carry_out(self, resumed: bool = False) -> Stop | None:
        """With a Stop, the command may still be under way. Raises what the robot does."""
        timing = self.timing
        if timing.only_waits and timing.stated is not None:
            divided = timing.stated > self.interval and not self.watchdog.concurrent
            if divided or resumed:
                return self._wait_in_parts(timing.stated)
        return self._attend(self.command, timing.time_out(self.watchdog.limits), self._began)

    def _attend(self, command: Command, timeout: float, began: float, first_look: float = 0) -> Stop | None:
        watchdog = self.watchdog
        looks = self.timing.is_long and watchdog.concurrent is not False
        watchdog.begin(command, timeout)
        moment = began + first_look + self.interval
        while not watchdog.ends_by(moment if looks else math.inf):
            if (scene := watchdog.glance()) is not None and (stop := self.monitor.watch(scene, self.timing)):
                return stop
            moment = self.clock.now() + self._pause()
        return None

    def _pause(self) -> float:
        """Until the next look."""
        quiet = min(self.clock.quiet_until() - self.clock.now(), self.timing.expected / FEWEST_LOOKS)
        return self.interval * math.ceil(max(quiet / self.interval, 1))

    def _wait_in_parts(self, seconds: float) -> Stop | None:
        asked, size = 0.0, self.interval
        # A robot that returns early lives in a time of its own, or does not wait at all. Neither is made to go on.
        while (left := seconds - max(self.clock.now() - self._began, asked)) > 0.001:
            # A robot that is given whole seconds may take nothing else.
            part, began = min(size, math.ceil(left - 0.001) if seconds % 1 == 0 else left), self.clock.now()
            if stop := self._send_part(part):
                return stop
            asked += part
            early = self.clock.now() - began < part / 2
            size = max(self.interval, math.ceil(seconds / FEWEST_LOOKS / 2)) if early else self._pause()
            if part < left and (stop := self.monitor.watch(self.watchdog.observe(), self.timing)):
                return stop
        return None

    def _send_part(self, seconds: float) -> Stop | None:
        text = f"{seconds:.3f}".rstrip("0").rstrip(".")
        part = replace(self.timing.part(self.command, text), id=f"{self.command.id}{PART}{secrets.token_hex(4)}")
        if self.watchdog.is_remote:
            # After a crash, the next run must cancel the part that was under way.
            self.monitor.record({"event": "part", "command": vars(part)})
        return self._attend(part, seconds + self.watchdog.limits.step, self.clock.now(), seconds)
