"""A robot that goes wrong once, and keeps its own account of what it is sent. The guard never sees that account."""

import os
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any

from planvet import Command, Robot, RobotError, Scene

OUTAGES = (0, 0, 1, 2, 1000)
"""How many calls fail after the connection is lost."""


class Wayward:
    """`early`: the connection is lost, or the guard killed, before the command arrives, and not after it is done."""

    def __init__(
        self,
        inner: Robot,
        judge: Callable[[Command], list[str]],
        fault: str,
        at: int,
        *,
        early: bool = False,
        outage: int = 0,
        meddle: Callable[[], object] = lambda: None,
    ) -> None:
        self.inner, self.judge, self.fault, self.at = inner, judge, fault, at
        self.early, self.outage, self.meddle = early, outage, meddle
        self.received: list[Command] = []
        self.hazards: list[str] = []
        self.troubled: Command | None = None
        """The command that arrived, and that the fault came with."""
        self._calls = self._down = 0
        self._child = 0

    def observe(self) -> Scene:
        self._answer()
        return self.inner.observe()

    def translate(self, command: Command) -> str:
        return self.inner.translate(command)

    def halt(self) -> None:
        self._answer()

    def close(self) -> None:
        self.inner.close()

    def _answer(self) -> None:
        if self._down:
            self._down -= 1
            raise RobotError("there is no connection")

    def execute(self, command: Command, timeout: float) -> None:
        self._answer()
        self._calls += 1
        fault = self.fault if self._calls == self.at else ""
        if not (self.early and fault in ("lost connection", "kill")):
            self.received.append(command)
            self.hazards += self.judge(command)
            self.troubled = command if fault and fault != "knob" else self.troubled
            if fault != "stuck":
                self.inner.execute(command, timeout)
        if fault == "knob":
            self.meddle()
        if fault == "kill" and self._child:
            os.kill(self._child, signal.SIGKILL)
        if fault == "lost connection":
            self._down = self.outage
            raise RobotError("the connection was lost")

    def serve(self, work: Callable[[Robot], object]) -> None:
        """Does the work in a process of its own, which the fault can really kill, while the world lives on here."""
        ours, theirs = Pipe()
        if not (child := os.fork()):
            try:
                work(_Remote(theirs))
            finally:
                os._exit(0)
        self._child = child
        theirs.close()
        with suppress(EOFError, OSError), ours:
            while True:
                name, arguments = ours.recv()
                try:
                    reply = getattr(self, name)(*arguments)
                except RobotError as error:
                    reply = error
                ours.send(reply)
        self._child = 0
        os.waitpid(child, 0)


class _Remote:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def _call(self, name: str, *arguments: object) -> Any:
        self._connection.send((name, arguments))
        if isinstance(reply := self._connection.recv(), RobotError):
            raise reply
        return reply

    def observe(self) -> Scene:
        return self._call("observe")

    def translate(self, command: Command) -> str:
        return self._call("translate", command)

    def execute(self, command: Command, timeout: float) -> None:
        self._call("execute", command, timeout)

    def halt(self) -> None:
        self._call("halt")

    def close(self) -> None:
        self._connection.close()
