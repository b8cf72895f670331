"""A websocket server on loopback that speaks version 2 of the rosbridge protocol. There is no ROS behind it."""

import json
import socket
import threading
from contextlib import suppress

import pytest

from planvet.robot.adapters.rosbridge import RosbridgeRobot
from tests.robot.adapters.rig import Rig

SCENE = {"service": "/planvet/scene", "type": "std_srvs/srv/Trigger"}
ACTION = {"action": "/arm/open", "type": "arm/action/Open", "args": {"object": "$target"}}
SERVICE = {"service": "/door/open", "type": "door/srv/Open", "args": {"object": "$target"}}


class ActionRig(Rig):
    config = {"scene": SCENE, "commands": {"open": ACTION}}  # noqa: RUF012

    def __init__(self, request, fault=None):
        server = pytest.importorskip("websockets.sync.server", reason="the extra `robots` is absent")
        super().__init__(fault)
        self.world = {"objects": {"Fridge": {"open": False}}}
        self.heard, self.cancelled, self.obeys = [], threading.Event(), True
        self.override = self.scene_override = {}
        self._links, self._hanging = [], None
        self._server = server.serve(self._talk, "127.0.0.1", 0)
        self._thread = threading.Thread(target=self._server.serve_forever, daemon=True)
        self._thread.start()
        self.url = f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}"
        self.robot = RosbridgeRobot(self.url, self.config)

    def scene(self):
        return json.dumps(self.world)

    def carry_out(self, args):
        self.world["objects"][args["object"]]["open"] = True

    def hang_up(self):
        for link in self._links:
            link.close()

    def release(self):
        """The call that hung ends late, and claims success."""
        from websockets.exceptions import ConnectionClosed

        if self._hanging:
            (link, message), self._hanging = self._hanging, None
            with suppress(ConnectionClosed):
                self._answer(link, message, {"success": True})

    def close(self):
        super().close()
        self._server.shutdown()
        self._thread.join()

    def _talk(self, link):
        from websockets.exceptions import ConnectionClosed

        self.contacts += 1
        self._links.append(link)
        with suppress(ConnectionClosed):
            for text in link:
                self._hear(link, json.loads(text))

    def _hear(self, link, message):
        if message.get("service") == SCENE["service"]:
            return self._answer(link, message, {"success": True, "message": self.scene()}, **self.scene_override)
        self.heard.append(message)
        if message["op"] == "cancel_action_goal":
            goal = self._hanging and self._hanging[1]
            if goal and (goal["id"], goal["action"]) == (message["id"], message["action"]):
                self.cancelled.set()
                if self.obeys:
                    self._hanging = None
                    self._answer(link, goal, {}, status=5)
            return None
        if self.fault == "hang" and not self.commands:
            self._hanging = link, message
        fault = self.arrive()
        if message.get("feedback"):
            link.send(
                json.dumps({"op": "action_feedback", "id": message["id"], "action": message["action"], "values": {}})
            )
        if fault == "fail":
            return self._answer(link, message, {"success": False, "message": "it is stuck"}, status=6)
        if fault != "hang":
            self.carry_out(message["args"])
        if fault == "disconnect":
            link.socket.shutdown(socket.SHUT_RDWR)
        elif fault is None:
            self._answer(link, message, {"success": True}, **self.override)
        return None

    def _answer(self, link, message, fields, status=4, **override):
        if message["op"] == "call_service":
            reply = {"op": "service_response", "service": message["service"]}
        else:
            reply = {"op": "action_result", "action": message["action"], "status": status}
        link.send(json.dumps(reply | {"id": message["id"], "values": fields, "result": True} | override))


class ServiceRig(ActionRig):
    config = {"scene": SCENE, "commands": {"open": SERVICE}}  # noqa: RUF012
