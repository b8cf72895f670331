"""Owns the child process that Pellet runs in. Pellet is AGPL, and Java cannot be stopped or restarted in place."""

from __future__ import annotations

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import threading
import weakref
from collections.abc import Mapping
from contextvars import copy_context
from typing import IO, Any

from ...base import POLL_SECONDS, Deadline, OutOfTime, ReasonerError, check_deadline
from .java import find_java, missing_java

START_SECONDS = 60.0


class Process:
    """One run of the child. After any failure of the process itself, it is stopped for good."""

    def __init__(self) -> None:
        java = find_java()
        if java is None:
            raise ReasonerError(missing_java())
        self.theories: set[int] = set()
        self._owner = os.getpid()
        self._timed_out = False
        try:
            self._log = tempfile.TemporaryFile()  # noqa: SIM115
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", f"{__package__}.child", str(java)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                # Ctrl-C is for the parent, whose exit ends the child anyway.
                start_new_session=True,
            )
        except OSError as error:
            raise ReasonerError(f"Pellet's process could not be started ({error}).") from None
        self.stop = weakref.finalize(self, _stop, self._child, self._log, self._owner)
        try:
            self.ask({"ask": "start"}, START_SECONDS)
        except ReasonerError:
            self.stop()
            raise

    @property
    def pid(self) -> int:
        return self._child.pid

    @property
    def usable(self) -> bool:
        """A fork of the parent must not share the pipes, so to it the process is of no use."""
        return self.stop.alive and self._owner == os.getpid() and not self._timed_out and self._child.poll() is None

    def ask(self, request: Mapping[str, Any], timeout: float) -> Any:
        line = json.dumps(request).encode() + b"\n"
        assert self._child.stdin and self._child.stdout
        answered = threading.Event()
        threading.Thread(target=copy_context().run, args=(self._watch, answered, timeout), daemon=True).start()
        try:
            self._child.stdin.write(line)
            self._child.stdin.flush()
            reply = json.loads(self._child.stdout.readline())
        except (OSError, ValueError):
            problem = f"Pellet gave no answer within {timeout:g} s." if self._timed_out else self._last_words()
            self.stop()
            check_deadline()
            raise ReasonerError(problem) from None
        except BaseException:
            # The reply that is still on its way would be taken for the answer to the next question.
            self.stop()
            raise
        finally:
            answered.set()
        if "error" in reply:
            raise ReasonerError(reply["error"])
        return reply["answer"]

    def _watch(self, answered: threading.Event, timeout: float) -> None:
        """Kills the child once this time-out or the asker's deadline has passed."""
        try:
            with Deadline(timeout):
                while not answered.wait(min(POLL_SECONDS, timeout)):
                    check_deadline()
        except OutOfTime:
            self._timed_out = True
            self._child.kill()

    def _last_words(self) -> str:
        self._child.kill()
        status = self._child.wait()
        self._log.seek(0)
        said = self._log.read().decode(errors="replace").strip().splitlines()
        return f"Pellet's process ended before it answered (exit status {status})" + (f": {said[-1]}" if said else ".")


def _stop(child: subprocess.Popen[bytes], log: IO[bytes], owner: int) -> None:
    if owner != os.getpid():
        return
    child.kill()
    child.wait()
    for stream in filter(None, (child.stdin, child.stdout, log)):
        with contextlib.suppress(OSError):
            stream.close()
