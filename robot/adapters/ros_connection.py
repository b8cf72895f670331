"""One connection to a rosbridge server."""

from __future__ import annotations

import json
import logging
import socket
import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from ...base import MAX_FILE_BYTES, InputError, require
from ..protocol import RobotError

_CLOSE_TIMEOUT = 1.0
_log = logging.getLogger(__name__)


class BridgeAddress(NamedTuple):
    url: str
    host: str
    port: int

    def __str__(self) -> str:
        """Without the URL: it may hold a password, which has no place in a message or a journal."""
        return f"rosbridge at {self.host}:{self.port}"


def server_at(url: str) -> BridgeAddress:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("ws", "wss") and parts.hostname and parts.port != 0 and not parts.fragment:
            return BridgeAddress(url, parts.hostname, parts.port or (443 if parts.scheme == "wss" else 80))
    raise InputError("that is not the URL of a rosbridge server", "Write ws://HOST:9090, or wss://HOST:PORT.")


class Connection:
    """A thread of its own gives each message that arrives to `hear`, so an end is noticed while nobody waits for it."""

    def __init__(self, server: BridgeAddress, seconds: float, hear: Callable[[dict[str, Any]], None]) -> None:
        require(["websockets"], "ROS 2", "robots")
        from websockets.exceptions import WebSocketException
        from websockets.sync.client import connect

        self._server, self._hear, self._errors = server, hear, (WebSocketException, OSError)
        try:
            with ExitStack() as stack:
                # With a socket of its own, websockets takes no proxy from the environment and goes to no other host.
                link = stack.enter_context(socket.create_connection((server.host, server.port), seconds))
                link.settimeout(None)
                link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                opening = connect(
                    server.url, sock=link, open_timeout=seconds, close_timeout=_CLOSE_TIMEOUT, max_size=MAX_FILE_BYTES
                )
                self._socket = stack.enter_context(opening)
                self._closing = stack.pop_all()
        except (WebSocketException, OSError, ValueError) as error:
            raise RobotError(f"cannot connect to {server} ({error})") from error
        self._reader = threading.Thread(target=self._read, name="planvet-rosbridge", daemon=True)
        self._reader.start()

    @property
    def is_open(self) -> bool:
        return self._socket.protocol.state.name == "OPEN" and not self.is_lost

    @property
    def is_lost(self) -> bool:
        """Whether it has ended, and all that came before its end has been heard."""
        return not self._reader.is_alive()

    def send(self, message: Mapping[str, Any]) -> None:
        """A failure shows as `is_lost`. The message may have arrived all the same."""
        with suppress(*self._errors):
            self._socket.send(json.dumps(message))

    def close(self) -> None:
        self._closing.close()
        self._reader.join(_CLOSE_TIMEOUT)

    def _read(self) -> None:
        with suppress(*self._errors):
            for text in self._socket:
                try:
                    message = json.loads(text)
                except (ValueError, RecursionError):
                    message = None
                if isinstance(message, dict):
                    self._hear(message)
                else:
                    _log.warning("%s sent something that is no JSON object", self._server)
