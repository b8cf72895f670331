"""One deadline for all the work that a call starts, however deep, and a way to cancel that work from outside.

    with Deadline(2) as deadline:   # Another thread may call deadline.cancel().
        for item in work:
            check_deadline()        # Raises OutOfTime.

A deadline inside another ends with whichever comes first.
"""

from __future__ import annotations

import math
import time
from contextvars import ContextVar
from typing import Self

from .errors import ReasonerError

POLL_SECONDS = 0.05
"""How often to look at the deadline while waiting for something else."""


class OutOfTime(ReasonerError):
    """The deadline has passed, or the work was cancelled."""


class Deadline:
    def __init__(self, seconds: float = math.inf, *, anew: bool = False) -> None:
        """With `anew` it holds in place of those around it, for the little that is left to do once they have passed."""
        self._anew = anew
        self._start, self._spent = time.monotonic(), 0.0
        self._seconds, self._end, self._cancelled = seconds, self._start + seconds, False
        self._in_force: tuple[Deadline, ...] = (self,)

    def rest(self, seconds: float) -> Deadline:
        """A time-out of so many seconds, of which the time that was spent under this one is gone already."""
        rest = Deadline(seconds)
        rest._end -= self._spent
        return rest

    def __enter__(self) -> Self:
        outer, self._token = _current.get(), _current.set(self)
        self._in_force = (self, *outer._in_force) if outer and not self._anew else (self,)
        return self

    def __exit__(self, *_: object) -> None:
        self._spent = time.monotonic() - self._start
        _current.reset(self._token)

    def cancel(self) -> None:
        """Any thread may call it."""
        self._cancelled = True

    def check(self) -> None:
        now = time.monotonic()
        for deadline in self._in_force:
            if deadline._cancelled:
                raise OutOfTime("the work was cancelled")
            if now > deadline._end:
                raise OutOfTime(f"the time-out of {deadline._seconds:g} s has passed; give it a longer one")


_current: ContextVar[Deadline | None] = ContextVar("deadline", default=None)


def check_deadline() -> None:
    """Raises OutOfTime if the work under way must stop. Call it in each loop whose length the input sets."""
    if deadline := _current.get():
        deadline.check()
