"""A websocket server on loopback that behaves as rosbridge does. It is model-written, and has no ROS behind it.

In every version a goal runs on when its client drops, and a cancellation is dropped silently until the goal is
accepted. Each action has the status topic and the cancel service that ROS 2 gives it, unless `hidden` is set.
"""

import json
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass, field

import pytest

from planvet.robot.adapters.rosbridge import RosbridgeRobot
from tests.robot.adapters.rig import PATIENCE, Rig

SCENE = {"service": "/planvet/scene", "type": "std_srvs/srv/Trigger"}
ACTION = {"action": "/arm/open", "type": "arm/action/Open", "args": {"object": "$target"}}
SERVICE = {"service": "/door/open", "type": "door/srv/Open", "args": {"object": "$target"}}
EXECUTING, SUCCEEDED, CANCELED, ABORTED = 2, 4, 5, 6


@dataclass
class Goal:
    action: str
    status: int | None = None
    """None until it is accepted."""
    cancelled: bool = False
    info: dict = field(default_factory=dict)


class ActionRig(Rig):
    """Version 2.2.0: each goal has a thread, only its own connection can cancel it, and a rejection is answered.

    Beside the usual faults, a goal can be `late` to be accepted, and then hang; be `rejected`; or hang after a `drop`
    of every connection.
    """

    faults = (*Rig.faults, "late", "rejected", "drop")
    config = {"scene": SCENE, "commands": {"open": ACTION}}  # noqa: RUF012
    is_old = False

    def __init__(self, request, fault=None, hidden=False):
        server = pytest.importorskip("websockets.sync.server", reason="the extra `robots` is absent")
        super().__init__(fault)
        self.world, self.hidden, self.obeys = {"objects": {"Fridge": {"open": False}}}, hidden, True
        self.heard, self.dropped_cancels, self.overlaps = [], 0, 0
        """Commands and cancellations; those of the latter that came too early; commands that met a moving robot."""
        self.accept_after = 3
        """How many cancellations a late goal misses."""
        self.override = self.scene_override = {}
        self._links, self._subscribers, self._table, self._goals, self._moving = [], [], {}, [], 0
        self._change, self._closed = threading.Condition(), False
        self._server = server.serve(self._talk, "127.0.0.1", 0)
        self._thread = threading.Thread(target=self._server.serve_forever, daemon=True)
        self._thread.start()
        self.url = f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}"
        self.robot = RosbridgeRobot(self.url, self.config)

    def scene(self):
        return json.dumps(self.world)

    def carry_out(self, args):
        self.world["objects"][args["object"]]["open"] = True

    @property
    def ends(self):
        return [goal.status for goal in self._goals]

    def hang_up(self):
        for link in self._links:
            link.close()

    def release(self):
        """The call that hung ends late, and claims success."""
        super().release()
        with self._change:
            self._change.notify_all()
        assert self.comes_to(lambda: not self._moving)

    def comes_to(self, state):
        with self._change:
            return self._change.wait_for(state, PATIENCE)

    def close(self):
        self._closed = True
        super().close()
        self._server.shutdown()
        self._thread.join()

    def _talk(self, link):
        from websockets.exceptions import ConnectionClosed

        self.contacts += 1
        self._links.append(link)
        table = self._table if self.is_old else {}
        with suppress(ConnectionClosed):
            for text in link:
                self._hear(link, json.loads(text), table)

    def _hear(self, link, message, table):
        service = message.get("service", "")
        if service == SCENE["service"]:
            self._answer(link, message, {"success": True, "message": self.scene()}, **self.scene_override)
        elif message["op"] == "subscribe":
            with self._change:
                if not self.hidden:
                    self._subscribers.append((link, message["topic"]))
                    self._publish(link, message["topic"])
        elif service.endswith("/_action/cancel_goal"):
            self._cancel(next((goal for goal in self._goals if goal.info == message["args"]["goal_info"]), None))
            self._answer(link, message, {"return_code": 0, "goals_canceling": [message["args"]["goal_info"]]})
        elif message["op"] == "cancel_action_goal":
            self.heard.append(message)
            self._cancel(table.get(message["id"]))
        else:
            self.heard.append(message)
            table[message["id"]] = goal = Goal(message.get("action", ""))
            work = threading.Thread(target=self._command, args=(link, message, goal), daemon=True)
            work.run() if self.is_old else work.start()

    def _cancel(self, goal):
        with self._change:
            if goal is not None:
                self.dropped_cancels += goal.status is None
                goal.cancelled |= goal.status is not None and self.obeys
            self._change.notify_all()

    def _command(self, link, message, goal):
        with self._change:
            self.overlaps += bool(self._moving)
            if (fault := self.arrive()) == "rejected":
                if self.is_old:
                    self._change.wait_for(lambda: self._closed)
                else:
                    self._answer(link, message, "Action goal was rejected", status=0, result=False)
                return
            self._moving += 1
            if fault == "late":
                self._change.wait_for(lambda: self.dropped_cancels >= self.accept_after or self.released.is_set())
            goal.info = {"goal_id": {"uuid": f"goal {self.commands}"}, "stamp": {"sec": self.commands, "nanosec": 0}}
            self._goals.append(goal)
            self._set(goal, EXECUTING)
            if message.get("feedback"):
                self._send(link, {"op": "action_feedback", "id": message["id"], "action": goal.action, "values": {}})
            if fault in (None, "disconnect"):
                self.carry_out(message["args"])
            for cut in {"disconnect": [link], "drop": self._links}.get(fault, []):
                with suppress(OSError):
                    cut.socket.shutdown(socket.SHUT_RDWR)
            if fault in ("hang", "late", "drop"):
                self._change.wait_for(lambda: goal.cancelled or self.released.is_set())
            self._moving -= 1
            self._set(goal, CANCELED if goal.cancelled else ABORTED if fault == "fail" else SUCCEEDED)
            fields = {"success": False, "message": "it is stuck"} if fault == "fail" else {"success": True}
            self._answer(link, message, fields, **{"status": goal.status} | ({} if fault else self.override))

    def _set(self, goal, status):
        goal.status = status
        for link, topic in self._subscribers:
            self._publish(link, topic)
        self._change.notify_all()

    def _publish(self, link, topic):
        """The list begins with a goal of long ago, which must not pass for the end of a new one."""
        old = Goal("", SUCCEEDED, info={"goal_id": {"uuid": "old"}, "stamp": {"sec": 0, "nanosec": 0}})
        goals = [old, *(goal for goal in self._goals if topic == f"{goal.action}/_action/status")]
        listed = [{"goal_info": goal.info, "status": goal.status} for goal in goals]
        self._send(link, {"op": "publish", "topic": topic, "msg": {"status_list": listed}})

    def _answer(self, link, message, fields, status=SUCCEEDED, **override):
        if message["op"] == "call_service":
            reply = {"op": "service_response", "service": message["service"]}
        else:
            reply = {"op": "action_result", "action": message["action"], "status": status}
        self._send(link, reply | {"id": message["id"], "values": fields, "result": True} | override)

    def _send(self, link, message):
        from websockets.exceptions import ConnectionClosed

        with suppress(ConnectionClosed):
            link.send(json.dumps(message))


class OldActionRig(ActionRig):
    """Version 2.1.0 with its defaults: nothing more is read from a connection while its goal runs, any connection can
    cancel any goal, and a rejected goal gets no reply and blocks its connection for ever."""

    is_old = True


class ServiceRig(ActionRig):
    config = {"scene": SCENE, "commands": {"open": SERVICE}}  # noqa: RUF012
    faults = (*Rig.faults, "drop")
