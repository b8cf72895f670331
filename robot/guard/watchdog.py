"""Calls a robot so that nothing it does, or fails to do, can hang or crash the guard."""

from __future__ import annotations

import logging
import math
import queue
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from ...scenegraph import Scene
from ...scenegraph.formats import load_scene
from ..protocol import Command, NotAtRest, Remote, Robot, RobotError
from ..run_clock import RunClock, VirtualClock
from .step_timing import LONG, TimeLimits

log = logging.getLogger(__name__)

GRACE = 2.0
"""Seconds that a robot gets to report its own time-out, or to come to rest."""
HALT_TIMEOUT = 30.0
"""The least number of seconds that a halt gets. Coming to rest may take longer than a step was given."""
PAUSES = (0.1, 0.5)
"""Between the tries at what is harmless to repeat."""
_Result = TypeVar("_Result")


class TimedOut(RobotError):
    pass


class _Worker:
    """One thread, since a driver may be bound to the one that first used it. A daemon, since a call may never end."""

    def __init__(self) -> None:
        self._calls: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = queue.SimpleQueue()
        threading.Thread(target=self._serve, name="planvet-robot", daemon=True).start()

    def _serve(self) -> None:
        while (job := self._calls.get()) is not None:
            call, future = job
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(call())
                except BaseException as error:
                    future.set_exception(error)

    def submit(self, call: Callable[[], _Result], future: Future[_Result]) -> None:
        self._calls.put((call, future))

    def close(self) -> None:
        self._calls.put(None)


class Watchdog:
    def __init__(
        self, robot: Robot, clock: RunClock, limits: TimeLimits, interrupted: threading.Event, before: Watchdog | None
    ) -> None:
        """`before` is the link of the guard's last run, whose last command may never have returned."""
        self.robot, self.clock, self.limits, self.interrupted = robot, clock, limits, interrupted
        self.timeout, self.is_remote = limits.step, isinstance(robot, Remote)
        self.concurrent: bool | None = getattr(robot, "concurrent", None)
        self.interrupts_to_bear = 0
        self._worker = _Worker()
        self._last: Future[Any] | None = None
        self._command: Future[None] | None = before._command if before else None
        self._allowed, self._due, self._really_due = 0.0, math.inf, math.inf
        """The seconds that the command was given, and when they are up: by the run's clock, and by the real one."""
        self._grace = GRACE + LONG * isinstance(clock, VirtualClock)
        """A short step's virtual time is not held against its time-out."""
        self._onlooker: _Worker | None = None
        self._glance: Future[Scene] | None = None
        self._blind = False

    def observe(self) -> Scene:
        if (glance := self._glance) is not None:
            self._glance = None
            with suppress(RobotError):
                self._await(glance, self.timeout)
        return self._insist(lambda: self._call(lambda: load_scene(self.robot.observe()), Future(), self.timeout))

    def translate(self, command: Command) -> str:
        try:
            return str(self.robot.translate(command))
        except Exception as error:
            raise RobotError(str(error)) from error

    def begin(self, command: Command, timeout: float) -> None:
        """Sends it once, whatever comes of it."""
        self._allowed, self._due, self._really_due = timeout, self.clock.now() + timeout, time.monotonic() + timeout
        self._command, self._blind = Future(), False
        self._submit(self.clock.paced(lambda: self.robot.execute(command, timeout)), self._command)

    def ends_by(self, moment: float) -> bool:
        """Waits for the command until that moment of the clock. Raises its error, or TimedOut."""
        command = self._command
        assert command is not None
        while not command.done():
            reached = self.clock.reach(min(moment, self._due + self._grace), command)
            if not command.done():
                self.heed()
                if self._is_late(self._grace, GRACE):
                    raise TimedOut(f"the robot gave no answer within {self._allowed + GRACE:g} s")
                if reached:
                    return False
        try:
            self._await(command, 0)
        except RobotError as error:
            if type(error) is RobotError and self._is_late(0, 0):
                raise TimedOut(str(error)) from None
            raise
        return True

    @property
    def has_ended(self) -> bool:
        return self._command is None or self._command.done()

    def _is_late(self, grace: float, real_grace: float) -> bool:
        return self.clock.now() >= self._due + grace or time.monotonic() >= self._really_due + real_grace

    def glance(self) -> Scene | None:
        """The world while the command is under way, or None if the adapter does not show it in time."""
        assert self._command is not None
        if (glance := self._glance) is None:
            self._onlooker = self._onlooker or _Worker()
            glance = self._glance = Future()
            self._onlooker.submit(lambda: load_scene(self.robot.observe()), glance)
            pending: list[Future[Any]] = [glance, self._command]
            wait(pending, GRACE, FIRST_COMPLETED)
        if self._command.done():
            return None
        why = "it gives no answer"
        if glance.done():
            self._glance = None
            if glance.exception() is None:
                return glance.result()
            why = str(glance.exception())
        # An adapter may well refuse while it is busy, and with no view the guard could make nothing safe anyway.
        if not self._blind:
            log.warning("the robot cannot be observed during this step: %s", why)
        self._blind = True
        return None

    def take_over(self, command: Command, ended: bool) -> None:
        if isinstance(robot := self.robot, Remote):
            self._insist(lambda: self._call(lambda: robot.take_over(command, ended), Future(), self.timeout))

    def halt(self) -> None:
        """Raises RobotError unless the robot is known to be at rest."""
        if self._command is not None:
            self._command.cancel()

        def call() -> None:
            worker, future = _Worker(), Future[None]()
            worker.submit(self.robot.halt, future)
            worker.close()
            self._await(future, max(self.timeout, HALT_TIMEOUT))

        # A halt may come just before the adapter sends the command, so only one after the command's end counts.
        for _ in range(2):
            if (command := self._command) is None or command.done():
                break
            self._insist(call)
            wait([command], GRACE)
        if self._command is not None and not self._command.done():
            raise NotAtRest("the adapter has not returned from the last command")
        self._insist(call)

    def close(self) -> None:
        for worker in filter(None, (self._worker, self._onlooker)):
            worker.close()

    def _insist(self, call: Callable[[], _Result]) -> _Result:
        for pause in PAUSES:
            try:
                return call()
            except (TimedOut, NotAtRest):
                raise
            except RobotError:
                time.sleep(pause)
        return call()

    def _call(self, call: Callable[[], _Result], future: Future[_Result], seconds: float) -> _Result:
        self._submit(call, future)
        return self._await(future, seconds)

    def _submit(self, call: Callable[[], _Result], future: Future[_Result]) -> None:
        if self._last is not None and not self._last.done():
            self._worker.close()
            self._worker = _Worker()
        self._last = future
        self._worker.submit(call, future)

    def _await(self, future: Future[_Result], seconds: float) -> _Result:
        deadline = time.monotonic() + seconds
        while wait([future], min(0.05, max(deadline - time.monotonic(), 0))).not_done:
            self.heed()
            if time.monotonic() >= deadline:
                raise TimedOut(f"the robot gave no answer within {seconds:g} s")
        try:
            return future.result()
        except RobotError:
            raise
        except Exception as error:
            raise RobotError(f"the adapter failed ({type(error).__name__}: {error})") from error

    def heed(self) -> None:
        """Raises an interrupt that has come, here where it leaves nothing half done."""
        if self.interrupted.is_set():
            self.interrupted.clear()
            if not self.interrupts_to_bear:
                raise KeyboardInterrupt
            self.interrupts_to_bear -= 1
            log.warning("making safe; interrupt again to leave things as they are")


@contextmanager
def deferring(interrupted: threading.Event) -> Iterator[None]:
    """A signal that would raise KeyboardInterrupt anywhere sets the event, unless the last has not been heeded yet."""

    def defer(*_: object) -> None:
        if interrupted.is_set():
            interrupted.clear()
            raise KeyboardInterrupt
        interrupted.set()

    numbers = signal.valid_signals() if threading.current_thread() is threading.main_thread() else set()
    caught = [number for number in numbers if signal.getsignal(number) is signal.default_int_handler]
    try:
        for number in caught:
            signal.signal(number, defer)
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.default_int_handler)
