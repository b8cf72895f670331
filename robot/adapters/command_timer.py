"""How long a command may still take, and whether it was halted."""

from __future__ import annotations

import threading
import time

from ...base import InputError
from ..protocol import AMOUNT, DURATION, UNTIL, Command, RobotError

POLL = 0.02
"""Seconds between two looks at whether a command was halted."""


def seconds_of(wait: Command) -> float:
    return float(wait.arguments.get(AMOUNT, 0))


def refuse_times(command: Command, robot: str) -> None:
    """For a robot that would leave out a `for` or an `until`, and so do another step than was verified."""
    if not command.arguments.keys().isdisjoint((DURATION, UNTIL)):
        raise InputError(f"{robot} cannot time the step {command}", "Write the time as a step: wait 5 minutes.")


class CommandTimer:
    """Each command has its own, so that a halt between two commands cancels neither."""

    def __init__(self, what: object, timeout: float) -> None:
        self.what, self._timeout = str(what), timeout
        self._deadline = time.monotonic() + timeout
        self._halted = threading.Event()

    def halt(self) -> None:
        self._halted.set()

    @property
    def is_over(self) -> bool:
        return self._halted.is_set() or time.monotonic() >= self._deadline

    def left(self) -> float:
        """The seconds that remain. Raises RobotError when there are none, or after a halt."""
        if self._halted.is_set():
            raise RobotError(f"{self.what} was halted")
        seconds = self._deadline - time.monotonic()
        if not seconds > 0:
            raise RobotError(f"{self.what} did not end within {self._timeout:g} s")
        return seconds

    def sleep(self, seconds: float) -> None:
        """For all that time, or raises RobotError."""
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.pause(left)

    def pause(self, seconds: float) -> None:
        self._halted.wait(min(seconds, self.left()))
        self.left()
