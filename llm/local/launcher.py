"""Starts the local server as a child process, once for all the models that name the same weights."""

from __future__ import annotations

import json
import logging
import os
import secrets
import subprocess
import sys
import threading
import weakref

from ...base import InputError
from ..address import Address, find_address
from ..model_error import ModelError
from .model_names import KEY_VARIABLE

log = logging.getLogger(__name__)


class LocalServer:
    """The child ends when its stdin closes, so it outlives this process in no case, not even a kill."""

    def __init__(self, source: str) -> None:
        log.info("Loading %s", source)
        # Other users of this machine can reach its loopback too.
        key = secrets.token_urlsafe()
        try:
            # It shares our stderr, where a first download shows its progress.
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", str(__package__), "--child", "--port", "0", source],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path)), KEY_VARIABLE: key},
                start_new_session=True,
            )
        except OSError as error:
            raise ModelError("unreachable", f"The server for {source} could not be started ({error}).") from None
        self.stop = weakref.finalize(self, _stop, self._child, os.getpid())
        try:
            self.address = self._await_address(source, key)
        except BaseException:
            self.stop()
            raise

    def _await_address(self, source: str, key: str) -> Address:
        """With no time limit: a download takes as long as it takes, and has time-outs of its own."""
        assert self._child.stdout
        if not (line := self._child.stdout.readline()):
            raise ModelError(
                "unreachable",
                f"The server for {source} ended while loading (exit status {self._child.wait()}). "
                "If memory ran out, use a smaller model.",
            )
        said = json.loads(line)
        if "error" in said:
            raise InputError(said["error"])
        return find_address(source, said["url"], key)

    @property
    def pid(self) -> int:
        return self._child.pid

    @property
    def running(self) -> bool:
        return self._child.poll() is None


_servers: weakref.WeakValueDictionary[str, LocalServer] = weakref.WeakValueDictionary()
_starting = threading.Lock()


def shared_server(source: str) -> LocalServer:
    with _starting:
        server = _servers.get(source)
        if server is None or not server.running:
            server = _servers[source] = LocalServer(source)
        return server


def _stop(child: subprocess.Popen[bytes], owner: int) -> None:
    if owner == os.getpid():
        child.kill()
        child.communicate()
