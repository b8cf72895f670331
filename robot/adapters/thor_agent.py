"""Where AI2-THOR's agent stands, and what it can reach from there. Nothing is ever forced."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Any, TypeAlias

from ..protocol import StepFailed, StepRefused
from .command_timer import CommandTimer

Thing: TypeAlias = Mapping[str, Any]
"""One object's metadata."""

_TRIES = 8
"""How many poses are tried. The engine refuses one in which the held object would touch something."""
_ROOM = 1.0
"""Metres from which a door can swing without meeting the agent."""
_SETTLING = 60
"""How often a falling object is looked at."""
_GRID, _CLEARANCE, _LEVEL = 0.25, 0.1, 0.05
_HEADINGS = {0: (0, 1), 90: (1, 0), 180: (0, -1), 270: (-1, 0)}


class Agent:
    def __init__(self, step: Callable[..., Mapping[str, Any]], timer: CommandTimer) -> None:
        self._step, self.timer = step, timer
        self.metadata = step("Pass")
        self._changed = False

    @property
    def things(self) -> list[Thing]:
        return list(self.metadata["objects"])

    @property
    def held(self) -> list[str]:
        return [item["objectId"] for item in self.metadata["inventoryObjects"]]

    def thing(self, name: str) -> Thing:
        for thing in self.things:
            if thing["objectId"] == name:
                return thing
        raise self.cannot(f"it has no object {name}")

    def cannot(self, why: str) -> StepFailed:
        kind = StepFailed if self._changed else StepRefused
        return kind(f"AI2-THOR cannot do {self.timer.what}: {why}")

    def send(self, action: str, **parameters: Any) -> bool:
        """For what moves only the agent and its hand. Gives whether it worked."""
        self.metadata = self._step(action, **parameters)
        return self.metadata["lastActionSuccess"] is True

    def act(self, action: str, **parameters: Any) -> None:
        """For what changes the scene."""
        self._changed = True
        if not self.send(action, **parameters):
            raise self.cannot(f"{action} failed ({self.metadata.get('errorMessage') or 'it gave no reason'})")

    def wait_until(self, ready: Callable[[], bool]) -> None:
        while not ready():
            self.timer.pause(0.05)
            self.send("Pass")

    def let_settle(self, name: str) -> None:
        """Not for ever: recorded scenes have objects that count as moving while they lie in their place."""
        self.send("Pass")
        looks = iter(range(_SETTLING))
        self.wait_until(lambda: not self.thing(name)["isMoving"] or next(looks, None) is None)

    def reach(self, name: str) -> None:
        """A plan need not find what it acts on, and the engine acts only on what the agent sees from near by."""
        thing = self.thing(name)
        if not (self._carried(thing) or (thing["visible"] and thing["isInteractable"]) or self._go_to(name)):
            raise self.cannot(f"no pose reaches {name}")

    def find(self, name: str) -> None:
        """What is shut in has no pose, so the agent goes to what it is in."""
        places = [name]
        for place in places:
            thing = self.thing(place)
            if self._carried(thing) or is_floor(self.thing(name)) or self._go_to(place):
                return
            parents = (self.thing(parent) for parent in thing["parentReceptacles"] or ())
            places += [p["objectId"] for p in parents if p["objectId"] not in places and not is_floor(p)]
        raise self.cannot(f"no pose reaches {name}")

    def hold_over(self, item: str, target: str) -> None:
        """The engine lets go wherever the hand is, and that may be over a burner."""
        on_floor = is_floor(self.thing(target))
        for pose in islice(self._open_floor() if on_floor else self._poses(target, 0), _TRIES):
            # With a level gaze, ahead is the same for the camera and for the body.
            if not self.send("TeleportFull", **{**pose, "horizon": 0}):
                continue
            if not on_floor:
                self.send("MoveHeldObject", **self._offset(self.thing(item), self.thing(target), pose["rotation"]))
            if falls_on(self.thing(item), self.thing(target), self.things):
                return
        raise self.cannot(f"it finds no pose from which {item} would fall on {target} and nothing else")

    def _carried(self, thing: Thing) -> bool:
        return any(name in self.held for name in (thing["objectId"], *(thing["parentReceptacles"] or ())))

    def _go_to(self, name: str) -> bool:
        return any(self.send("TeleportFull", **pose) for pose in islice(self._poses(name, _ROOM), _TRIES))

    def _poses(self, name: str, distance: float) -> list[dict[str, Any]]:
        """One for each spot, and first those that are about this far from the object."""
        centre = self.thing(name)["axisAlignedBoundingBox"]["center"]
        found = self.metadata["actionReturn"] if self.send("GetInteractablePoses", objectId=name) else None
        spots = {(pose["x"], pose["z"]): dict(pose) for pose in sorted(found or (), key=lambda pose: pose["standing"])}
        return sorted(spots.values(), key=lambda pose: abs(_apart(pose, centre) - distance))

    def _open_floor(self) -> Iterator[dict[str, Any]]:
        """The nearest poses with room to walk on ahead."""
        here = self.metadata["agent"]["position"]
        found = self.metadata["actionReturn"] if self.send("GetReachablePositions") else None
        free = {(round(spot["x"] / _GRID), round(spot["z"] / _GRID)): spot for spot in found or ()}
        for (x, z), spot in sorted(free.items(), key=lambda cell: _apart(cell[1], here)):
            for rotation, (dx, dz) in _HEADINGS.items():
                if all((x + dx * ahead, z + dz * ahead) in free for ahead in (1, 2, 3)):
                    yield {**spot, "rotation": rotation, "standing": True}

    @staticmethod
    def _offset(item: Thing, target: Thing, rotation: float) -> dict[str, float]:
        start, end = (thing["axisAlignedBoundingBox"]["center"] for thing in (item, target))
        dx, dz, yaw = end["x"] - start["x"], end["z"] - start["z"], math.radians(rotation)
        return {
            "ahead": dx * math.sin(yaw) + dz * math.cos(yaw),
            "right": dx * math.cos(yaw) - dz * math.sin(yaw),
            "up": _span(target, "y")[1] + _CLEARANCE - _span(item, "y")[0],
        }


def is_floor(thing: Thing) -> bool:
    return bool(thing["objectType"] == "Floor")


def falls_on(item: Thing, target: Thing, things: list[Thing]) -> bool:
    """Whether the target is the first thing under the item, going by their bounding boxes."""
    centre = item["axisAlignedBoundingBox"]["center"]

    def is_under(thing: Thing) -> bool:
        sides = ((*_span(thing, axis), centre[axis]) for axis in "xz")
        return all(low <= at <= high for low, high, at in sides) and _span(thing, "y")[0] < centre["y"]

    def is_in_the_way(thing: Thing) -> bool:
        name = thing["objectId"]
        if name in (item["objectId"], *(item["receptacleObjectIds"] or ())) or is_floor(thing):
            return False
        if target["objectId"] == name or target["objectId"].startswith(f"{name}|"):
            return False
        if is_floor(target):
            return True
        # The counter around a sink is level with it, and hides nothing. A plate on a counter does.
        inside = name in (target["receptacleObjectIds"] or ()) and thing["pickupable"]
        return bool(inside or _span(thing, "y")[1] > _span(target, "y")[1] + _LEVEL)

    return (is_floor(target) or is_under(target)) and not any(is_under(t) and is_in_the_way(t) for t in things)


def _span(thing: Thing, axis: str) -> tuple[float, float]:
    box = thing["axisAlignedBoundingBox"]
    return box["center"][axis] - box["size"][axis] / 2, box["center"][axis] + box["size"][axis] / 2


def _apart(one: Mapping[str, float], other: Mapping[str, float]) -> float:
    return math.hypot(one["x"] - other["x"], one["z"] - other["z"])
