"""A ROS 2 robot, reached through version 2 of the rosbridge protocol.

Commands go on one connection. Observations and the status of goals come on a second, since before version 2.2.0
rosbridge by default reads nothing more from a connection while a goal of that connection runs.

A cancellation is sent on both, again and again, since rosbridge drops one that comes before the goal is accepted. For
the same reason an idle action proves nothing after a lost connection. The robot is at rest only when the status topic
has listed a new or an active goal, and then lists no active one.
"""

from __future__ import annotations

import json
import threading
import time
import uuid
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ...base import InputError
from ...scenegraph import Scene
from ...scenegraph.formats import parse_scene
from ..protocol import Command, NotAtRest, RobotError, StepFailed, StepRefused
from .command_timer import POLL, CommandTimer
from .config import Source
from .ros_calls import Goals, RosCall, outcome, read_goals
from .ros_config import DEFAULT_CONFIG, load_ros_config
from .ros_connection import Connection, server_at

_GRACE = 1.0
"""Seconds that `execute` and `close` wait for the robot to come to rest. `halt` waits for `reply_timeout`."""
_REPEAT = 0.1
"""Seconds between two cancellations of one goal."""
_FIRST_STATUS = 0.5
"""Seconds to wait for the status of the actions. One that has never had a goal sends none."""
_SERVICE_LINGER = 600.0
_STATUS, _CANCEL = "/_action/status", "/_action/cancel_goal"


class RosbridgeRobot:
    """`url` is `ws://HOST:PORT` or `wss://...`. `config` is a path, or the data of such a file."""

    def __init__(self, url: str, config: Source | None = None) -> None:
        self._server = server_at(url)
        self.address = str(self._server)
        self._config = load_ros_config(DEFAULT_CONFIG if config is None else config)
        endpoints = filter(None, (*self._config.commands.values(), self._config.otherwise))
        self._actions = {endpoint.name for endpoint in endpoints if endpoint.is_action}
        waiting = next((e for name, e in self._config.commands.items() if name == "wait"), self._config.otherwise)
        # A service cannot be cancelled, so a wait that is one must come in parts.
        self.concurrent = True if waiting and waiting.is_action else None
        self._commanding: Connection | None = None
        self._watching: Connection | None = None
        self._timer: CommandTimer | None = None
        self._commands: list[RosCall] = []
        """Those that may not have ended. They outlive their connection, since rosbridge cancels nothing then."""
        self._observations: dict[str, RosCall] = {}
        self._goals: dict[str, Goals] = {}
        """By action, as the second connection last heard."""
        self._status_due = 0.0
        self._canceller: threading.Thread | None = None
        self._closing = threading.Event()
        self._lock, self._connecting = threading.RLock(), threading.RLock()

    def observe(self) -> Scene:
        source = self._config.scene
        timer = CommandTimer(source.name, self._config.reply_timeout)
        connection = self._watch(timer)
        call = RosCall(_call_id(), source.name, source, connection)
        self._observations[call.id] = call
        try:
            connection.send(source.request() | {"id": call.id, "timeout": timer.left()})
            reply = self._reply(call, timer)
        except RobotError:
            # The next request would wait behind this one.
            connection.close()
            raise
        finally:
            del self._observations[call.id]
        try:
            text = outcome(source, reply).get(source.message)
        except StepFailed as error:
            raise RobotError(f"there is no scene: {error}") from None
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
        timer = self._timer = CommandTimer(command, timeout)
        self._watch(timer)
        # Two commands at once were never verified. The status of the last goal may come just after its result.
        if doubt := self._await_rest(min(timer.left(), _GRACE) if self._commands else 0):
            raise StepRefused(f"{command} was not sent: {doubt}")
        connection = self._command_connection(timer)
        call = RosCall(_call_id(command), str(command), endpoint, connection)
        with self._lock:
            # Under the lock, a halt either keeps the command from being sent or finds it in the list.
            seconds = timer.left()
            self._commands = [call]
            self._update()
        # Left to itself, rosbridge gives up on a service after a few seconds, and then nobody hears of its end.
        extra = {"feedback": True} if endpoint.is_action else {"timeout": seconds + _SERVICE_LINGER}
        try:
            connection.send(request | extra | {"id": call.id})
            reply = self._reply(call, timer)
        except BaseException as error:
            self._start_cancelling()
            if isinstance(error, RobotError) and not call.ended.wait(_GRACE if call.action else 0):
                raise RobotError(f"{error}. The robot may still move") from None
            raise
        outcome(endpoint, reply)

    def halt(self) -> None:
        self._halt(self._config.reply_timeout)

    def take_over(self, command: Command, ended: bool) -> None:
        id, endpoint = _call_id(command), None
        with suppress(InputError):
            endpoint = self._config.endpoint(command)
        with self._lock:
            if not (calls := [call for call in self._commands if call.id == id]):
                calls = [RosCall(id, str(command), endpoint)]
                self._commands += calls
        if ended:
            calls[0].ended.set()
            # A connection stays blocked behind a goal that rosbridge 2.1.0 never answered.
            self._disconnect()
            # The next halt then has the robot's own status, which a person's word does not overrule.
            self._watch(CommandTimer(command, self._config.reply_timeout))

    def close(self) -> None:
        with suppress(RobotError):
            self._halt(_GRACE if self._unended() else 0)
        self._closing.set()
        if (canceller := self._canceller) is not None:
            canceller.join()
        self._closing.clear()
        self._disconnect()

    def _halt(self, seconds: float) -> None:
        if self._timer is not None:
            self._timer.halt()
        self._start_cancelling()
        if doubt := self._await_rest(seconds):
            raise NotAtRest(doubt)

    def _await_rest(self, seconds: float) -> str:
        """Why the robot is not known to be at rest after that long, or nothing as soon as it is."""
        while self._goals.keys() < self._actions and time.monotonic() < self._status_due:
            time.sleep(POLL)
        deadline = time.monotonic() + seconds
        while (doubt := self._doubt()) and time.monotonic() < deadline:
            time.sleep(POLL)
        return doubt

    def _doubt(self) -> str:
        with self._lock:
            if unended := self._unended():
                return unended[0].doubt()
            busy = [action for action, goals in self._goals.items() if goals.active]
            return f"{busy[0]} is carrying out a goal that this run is not waiting for" if busy else ""

    def _unended(self) -> list[RosCall]:
        with self._lock:
            self._update()
            return [call for call in self._commands if not call.ended.is_set()]

    def _update(self) -> None:
        """Shows the status to the commands, unless it is stale."""
        if self._watching is None or self._watching.is_lost:
            self._goals.clear()
        for call in self._commands:
            if call.action in self._goals:
                call.see(self._goals[call.action])

    def _hear(self, message: dict[str, Any]) -> None:
        with self._lock:
            if message.get("op") == "publish":
                if goals := read_goals(message.get("msg")):
                    self._goals[str(message.get("topic")).removesuffix(_STATUS)] = goals
                    self._update()
                return
            for call in (*self._commands, *self._observations.copy().values()):
                if call.id == message.get("id"):
                    call.hear(message)

    def _reply(self, call: RosCall, timer: CommandTimer) -> Mapping[str, Any]:
        while True:
            # Asked first, since the reply may come just before the connection ends.
            cut_off = call.is_cut_off
            with self._lock:
                if call.reply is not None:
                    return call.reply
            if cut_off:
                raise RobotError(f"the connection to {self._server} was lost during {call.what}")
            call.ended.wait(min(timer.left(), POLL))

    def _start_cancelling(self) -> None:
        with self._lock:
            calls = [call for call in self._unended() if call.action]
            for call in calls:
                call.is_to_be_cancelled = True
            if calls and self._canceller is None:
                self._canceller = threading.Thread(target=self._keep_cancelling, name="planvet-cancel", daemon=True)
                self._canceller.start()

    def _keep_cancelling(self) -> None:
        """Until the goal has ended: rosbridge silently drops a cancellation that comes before the goal is accepted."""
        while True:
            with self._lock:
                calls = [call for call in self._unended() if call.is_to_be_cancelled]
                if not calls or self._closing.is_set():
                    self._canceller = None
                    return
            for call in calls:
                with suppress(RobotError, InputError):
                    self._cancel(call)
            self._closing.wait(_REPEAT)

    def _cancel(self, call: RosCall) -> None:
        # Version 2.1.0 finds the goal from any connection, and may not be reading the goal's own.
        message = {"op": "cancel_action_goal", "id": call.id, "action": call.action}
        if call.connection is not None:
            call.connection.send(message)
        second = self._watch(CommandTimer("cancelling", self._config.reply_timeout))
        second.send(message)
        # Where rosbridge has forgotten the goal with its connection, the action's own service still knows it.
        # The goals are read first: once this call has ended, an active one is the next command.
        if (goals := self._goals.get(str(call.action))) and call.is_cut_off and not call.ended.is_set():
            request = {"op": "call_service", "service": f"{call.action}{_CANCEL}", "type": "action_msgs/srv/CancelGoal"}
            for info in goals.active.values():
                second.send(request | {"id": _call_id(), "args": {"goal_info": info}})

    def _watch(self, timer: CommandTimer) -> Connection:
        with self._connecting:
            if self._watching is None or not self._watching.is_open:
                connection = self._renewed(self._watching, timer)
                with self._lock:
                    self._watching, self._goals = connection, {}
                    self._status_due = time.monotonic() + _FIRST_STATUS
                request = {"op": "subscribe", "type": "action_msgs/msg/GoalStatusArray"}
                for action in sorted(self._actions):
                    connection.send(request | {"id": _call_id(), "topic": action + _STATUS})
            return self._watching

    def _command_connection(self, timer: CommandTimer) -> Connection:
        # One that ended while idle is replaced before anything is sent, which leaves no command in doubt.
        with self._connecting:
            if self._commanding is None or not self._commanding.is_open:
                self._commanding = self._renewed(self._commanding, timer)
            return self._commanding

    def _renewed(self, old: Connection | None, timer: CommandTimer) -> Connection:
        if old is not None:
            old.close()
        return Connection(self._server, min(timer.left(), self._config.reply_timeout), self._hear)

    def _disconnect(self) -> None:
        with self._connecting:
            for connection in filter(None, (self._commanding, self._watching)):
                connection.close()
            self._commanding = self._watching = None


def _call_id(command: Command | None = None) -> str:
    """A command's follows from its own id, so that a later process can cancel it."""
    return f"planvet:{(command and command.id) or uuid.uuid4().hex}"
