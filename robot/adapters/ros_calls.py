"""What the messages of rosbridge prove about a call: whether it has ended, and whether it worked."""

from __future__ import annotations

import json
import re
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..protocol import RobotError, StepFailed
from .ros_config import RosEndpoint
from .ros_connection import Connection

SUCCEEDED, CANCELED, ABORTED = 4, 5, 6
"""The ends of a goal, as `action_msgs/GoalStatus` numbers them."""

_NEVER_CALLED = re.compile(r"Service \S+ does not exist|Message type \S+ does not have a field")


class Goals(NamedTuple):
    """One message of an action's status topic. It knows a goal by an id that rosbridge does not tell its client."""

    active: Mapping[str, object]
    """The `GoalInfo` of each, by id."""
    ended: frozenset[str]


def read_goals(status: Any) -> Goals | None:
    """None for what is no `action_msgs/GoalStatusArray`."""
    try:
        listed = {json.dumps(entry["goal_info"]["goal_id"]): entry for entry in status["status_list"]}
        ended = frozenset(id for id, entry in listed.items() if entry["status"] in (SUCCEEDED, CANCELED, ABORTED))
    except (KeyError, TypeError):
        return None
    return Goals({id: entry["goal_info"] for id, entry in listed.items() if id not in ended}, ended)


@dataclass(eq=False)
class RosCall:
    """A goal, or the call of a service."""

    id: str
    what: str
    endpoint: RosEndpoint | None
    """None for a command of an earlier run that this config does not have."""
    connection: Connection | None = None
    """The one that it was sent on, and the only one that its reply can come on. None if an earlier run sent it."""
    reply: Mapping[str, Any] | None = None
    ended: threading.Event = field(default_factory=threading.Event)
    is_to_be_cancelled: bool = False
    """A halt is for the calls that it found, and not for the fail-safe step that follows it."""
    _older: frozenset[str] | None = None
    _accepted: bool = False

    @property
    def action(self) -> str | None:
        return self.endpoint.name if self.endpoint and self.endpoint.is_action else None

    @property
    def is_cut_off(self) -> bool:
        return self.connection is None or self.connection.is_lost

    def hear(self, message: Mapping[str, Any]) -> None:
        op = message.get("op")
        # A service has no result also when rosbridge stopped waiting for it, and then it may still be running.
        returned = message.get("result") is True or _NEVER_CALLED.match(str(message.get("values")))
        if op == "action_result" or (op == "service_response" and returned):
            self.ended.set()
        if op in ("action_result", "service_response") or (op == "status" and message.get("level") == "error"):
            self.reply = self.reply or message

    def see(self, goals: Goals) -> None:
        """An idle action proves nothing until it has listed a new goal: this one may be yet to be accepted."""
        self._older = goals.ended if self._older is None else self._older
        self._accepted = self._accepted or not self._older.issuperset((*goals.active, *goals.ended))
        if self._accepted and not goals.active and self.is_cut_off:
            self.ended.set()

    def doubt(self) -> str:
        """Why it is not known to have ended."""
        if self.is_cut_off:
            return f"{self.what} may still be under way, since its connection is gone and its end was not heard"
        if self.action is None:
            return f"{self.what} may still be under way, since a service cannot be cancelled"
        return f"{self.what} may still be under way, or may have been rejected: its cancellation was not confirmed"


def outcome(endpoint: RosEndpoint, reply: Mapping[str, Any]) -> Mapping[str, Any]:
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
