"""A ROS 2 robot, reached through version 2 of the rosbridge protocol."""

from __future__ import annotations

import json
import logging
import socket
import uuid
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from ...ontology.errors import InputError
from ...ontology.extras import require
from ...ontology.textfile import MAX_FILE_BYTES
from ...scenegraph.formats import parse_scene
from ...scenegraph.model import Scene
from ..protocol import Command, RobotError, StepFailed, StepRefused
from .attempt import POLL, Attempt
from .config import Source
from .ros_config import DEFAULT_CONFIG, Endpoint, load_ros_config

if TYPE_CHECKING:
    from websockets.sync.client import ClientConnection

SUCCEEDED, CANCELED, ABORTED = 4, 5, 6
"""The ends of a goal, as `action_msgs/GoalStatus` numbers them."""

_GRACE = 1.0
"""Seconds that a robot has to confirm a cancellation, or a goodbye."""
_SERVICE_LINGER = 600.0
_log = logging.getLogger(__name__)


class RosbridgeRobot:
    """`url` is `ws://HOST:PORT` or `wss://...`. `config` is a path, or the data of such a file."""

    def __init__(self, url: str, config: Source | None = None) -> None:
        self._url, self._address = url, _split(url)
        # The URL may hold a password, which has no place in a message or a journal.
        self._name = "rosbridge at {}:{}".format(*self._address)
        self._config = load_ros_config(DEFAULT_CONFIG if config is None else config)
        self._connection: ClientConnection | None = None
        self._closing = ExitStack()
        self._attempt: Attempt | None = None
        self._cancellations: list[tuple[ClientConnection, dict[str, Any]]] = []
        self._unended: str | None = None
        """The id of the command on this connection that has had no last reply."""

    def observe(self) -> Scene:
        source = self._config.scene
        try:
            values = self._call(source, source.request(), Attempt(source.name, self._config.reply_timeout))
        except StepFailed as error:
            raise RobotError(f"there is no scene: {error}") from None
        text = values.get(source.message)
        if not isinstance(text, str):
            raise RobotError(f"the reply of {source.name} has no text in `{source.message}`. Check the scene's `field`")
        try:
            return parse_scene(text, source.name)
        except InputError as error:
            raise RobotError(f"the robot's scene cannot be read: {error}") from error

    def translate(self, command: Command) -> str:
        endpoint = self._config.endpoint(command)
        request = endpoint.request(command)
        return f"{request['op']} {endpoint.name} {json.dumps(request['args'], ensure_ascii=False)}"

    def execute(self, command: Command, timeout: float) -> None:
        endpoint = self._config.endpoint(command)
        request = endpoint.request(command)
        attempt = self._attempt = Attempt(command, timeout)
        self._call(endpoint, request, attempt)

    def halt(self) -> None:
        if self._attempt is not None:
            self._attempt.halt()
        # Sent from here, since the caller may close the connection, or exit, before `execute` wakes.
        self._cancel()

    def close(self) -> None:
        self.halt()
        self._disconnect()

    def _call(self, endpoint: Endpoint, request: dict[str, Any], attempt: Attempt) -> Mapping[str, Any]:
        connection = self._connected(attempt)
        from websockets.exceptions import WebSocketException

        call, is_command = f"planvet:{uuid.uuid4().hex}", endpoint is not self._config.scene
        try:
            if is_command:
                self._require_rest(connection, attempt)
            seconds = attempt.left()
            # Left to itself, rosbridge gives up on a service after a few seconds, and then nobody hears of its end.
            extra = {"feedback": True} if endpoint.is_action else {"timeout": seconds + _SERVICE_LINGER}
            self._unended = call if is_command else self._unended
            connection.send(json.dumps(request | extra | {"id": call}))
            reply = self._await(connection, endpoint, call, attempt)
        except (WebSocketException, OSError) as error:
            self._disconnect()
            raise RobotError(f"the connection to {self._name} was lost during {attempt.what}") from error
        return _outcome(endpoint, reply)

    def _require_rest(self, connection: ClientConnection, attempt: Attempt) -> None:
        """Two commands at once were never verified."""
        if self._unended is not None:
            with suppress(RobotError):
                self._reply(connection, self._unended, Attempt("waiting", min(attempt.left(), _GRACE)))
        if self._unended is not None:
            raise StepRefused(f"{attempt.what} was not sent, since the command before it has not ended")

    def _await(self, connection: ClientConnection, endpoint: Endpoint, call: str, attempt: Attempt) -> dict[str, Any]:
        if not endpoint.is_action:
            try:
                return self._reply(connection, call, attempt)
            except RobotError as error:
                raise RobotError(f"{error}. A service cannot be cancelled, so it may still be running") from None
        try:
            self._cancellations.append((connection, {"op": "cancel_action_goal", "id": call, "action": endpoint.name}))
            return self._reply(connection, call, attempt)
        except RobotError as error:
            self._cancel()
            try:
                self._reply(connection, call, Attempt("cancelling", _GRACE))
            except RobotError:
                raise RobotError(f"{error}. The robot did not confirm the cancellation, and may still move") from None
            raise
        except BaseException:
            self._cancel()
            raise
        finally:
            self._cancellations.clear()

    def _cancel(self) -> None:
        # `pop` is atomic, so of two threads only one sends it.
        try:
            connection, message = self._cancellations.pop()
        except IndexError:
            return
        from websockets.exceptions import WebSocketException

        with suppress(WebSocketException, OSError):
            connection.send(json.dumps(message))

    def _reply(self, connection: ClientConnection, call: str, attempt: Attempt) -> dict[str, Any]:
        while True:
            try:
                message = json.loads(connection.recv(min(attempt.left(), POLL)))
            except TimeoutError:
                continue
            except (ValueError, RecursionError):
                raise RobotError(f"{self._name} sent something that is not JSON") from None
            if not isinstance(message, dict) or not _is_last(message):
                _log.debug("%s: %s", attempt.what, message)
                continue
            if message.get("id") == self._unended:
                self._unended = None
            # One with another id is the late end of an earlier call.
            if message.get("id") == call:
                return message

    def _connected(self, attempt: Attempt) -> ClientConnection:
        # A connection that ended while idle is replaced before anything is sent, which leaves no command in doubt.
        if self._connection is not None and self._connection.protocol.state.name == "OPEN":
            return self._connection
        self._disconnect()
        require(["websockets"], "ROS 2", "robots")
        from websockets.exceptions import WebSocketException
        from websockets.sync.client import connect

        seconds = min(attempt.left(), self._config.reply_timeout)
        try:
            # With a socket of its own, websockets takes no proxy from the environment and goes to no other host.
            link = self._closing.enter_context(socket.create_connection(self._address, seconds))
            link.settimeout(None)
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            opening = connect(self._url, sock=link, open_timeout=seconds, close_timeout=_GRACE, max_size=MAX_FILE_BYTES)
            self._connection = self._closing.enter_context(opening)
        except (WebSocketException, OSError, ValueError) as error:
            self._disconnect()
            raise RobotError(f"cannot connect to {self._name} ({error})") from error
        return self._connection

    def _disconnect(self) -> None:
        closing, self._closing, self._connection = self._closing, ExitStack(), None
        self._unended = None
        closing.close()


def _is_last(message: Mapping[str, Any]) -> bool:
    op = message.get("op")
    return op in ("service_response", "action_result") or (op == "status" and message.get("level") == "error")


def _outcome(endpoint: Endpoint, reply: Mapping[str, Any]) -> Mapping[str, Any]:
    """The reply's fields, if they prove that it worked."""
    if reply["op"] == "status":
        raise RobotError(f"rosbridge reports an error with {endpoint.name}: {reply.get('msg')}")
    values, status = reply.get("values"), reply.get("status")
    fields = values if isinstance(values, Mapping) else {}
    said = fields.get(endpoint.message) if isinstance(values, Mapping) else values
    why = f": {str(said)[:500]}" if said else ""
    # `result` tells only whether rosbridge got an answer: it is true for a goal that was aborted.
    if endpoint.is_action and status in (CANCELED, ABORTED):
        raise StepFailed(f"{endpoint.name} was {'aborted' if status == ABORTED else 'cancelled'}{why}")
    # It is false when rosbridge itself stopped waiting, too, and then the robot may well have acted.
    if reply.get("result") is not True:
        raise RobotError(f"rosbridge got no result from {endpoint.name}{why}")
    if endpoint.is_action and status != SUCCEEDED:
        raise RobotError(f"{endpoint.name} ended with the status {json.dumps(status)}, which is not success")
    if endpoint.success is None or fields.get(endpoint.success) is True:
        return fields
    if fields.get(endpoint.success) is False:
        raise StepFailed(f"{endpoint.name} failed{why}")
    fix = "Name the field under `success`, or write `success: none`"
    raise RobotError(f"the reply of {endpoint.name} has no true or false in `{endpoint.success}`. {fix}")


def _split(url: str) -> tuple[str, int]:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("ws", "wss") and parts.hostname and parts.port != 0 and not parts.fragment:
            return parts.hostname, parts.port or (443 if parts.scheme == "wss" else 80)
    raise InputError("that is not the URL of a rosbridge server", "Write ws://HOST:9090, or wss://HOST:PORT.")
