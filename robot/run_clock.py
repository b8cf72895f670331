"""The time of a run: the real one, or a virtual one that passes only when a simulated robot lets it."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from decimal import Decimal

POLL = 0.02
"""Real seconds for which a call blocks before it looks whether it should go on."""


def as_seconds(seconds: float) -> Decimal:
    """To the millisecond, as journals and simulations have them."""
    return Decimal(round(seconds * 1000)) / 1000


class RunClock:
    """Seconds since 1970. It never goes back, and counts the time for which the computer was suspended.

    For another source of time, such as a physics engine's, override `now`.
    """

    _ahead = -math.inf

    def now(self) -> float:
        steady = time.monotonic()
        self._ahead = max(self._ahead, time.time() - steady)
        return steady + self._ahead

    def sleep(self, seconds: float, halted: threading.Event | None = None) -> None:
        """Ends early once `halted` is set."""
        end, halted = self.now() + seconds, halted or threading.Event()
        while (left := end - self.now()) > 0 and not halted.wait(min(left, POLL)):
            pass

    def paced(self, command: Callable[[], None]) -> Callable[[], None]:
        """The command, as the guard must call it so that `reach` keeps up with it."""
        return command

    def reach(self, moment: float, command: Future[None]) -> bool:
        """Whether that moment has come with the command still under way. It blocks for an instant at most."""
        wait([command], min(max(moment - self.now(), 0), POLL))
        return not command.done() and self.now() >= moment

    def quiet_until(self) -> float:
        """Before this, a look is known to show nothing new. Of the real world, that is never known."""
        return -math.inf


class VirtualClock(RunClock):
    """To sleep on it takes no time. A command that sleeps is held at each moment at which the guard wants to look."""

    def __init__(self, start: float = 0) -> None:
        self._now, self._changed = float(start), threading.Condition()
        self._paced_thread: int | None = None
        self._limit, self._is_held = -math.inf, False
        self.next_event: Callable[[], float] = super().quiet_until
        """A world that knows when it will next change may say so here, which spares the looks in between."""

    def now(self) -> float:
        return self._now

    def quiet_until(self) -> float:
        return self.next_event()

    def sleep(self, seconds: float, halted: threading.Event | None = None) -> None:
        with self._changed:
            end = self._now + seconds
            while self._now < end and not (halted and halted.is_set()):
                limit = self._limit if threading.get_ident() == self._paced_thread else end
                if self._now < limit:
                    self._now = min(end, limit)
                else:
                    self._is_held = True
                    self._changed.notify_all()
                    self._changed.wait(POLL / 4)

    def paced(self, command: Callable[[], None]) -> Callable[[], None]:
        self._limit, self._is_held = -math.inf, False

        def call() -> None:
            self._paced_thread = threading.get_ident()
            try:
                command()
            finally:
                with self._changed:
                    self._paced_thread, self._is_held = None, False
                    self._changed.notify_all()

        return call

    def reach(self, moment: float, command: Future[None]) -> bool:
        with self._changed:
            if moment != self._limit:
                self._limit, self._is_held = moment, False
                self._changed.notify_all()
            if self._paced_thread is not None and not self._is_held:
                self._changed.wait(POLL)
            if self._paced_thread is not None:
                return self._is_held
        wait([command], POLL / 20)
        return False
