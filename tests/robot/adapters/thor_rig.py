"""A stand-in for AI2-THOR's engine. It is model-written from knowledge of the actions, and is not the engine."""

import copy
import math
from types import SimpleNamespace

from planvet.robot.adapters.thor import ThorRobot
from tests.robot.adapters.rig import PATIENCE, Rig

FLAGS = (
    *("visible", "isInteractable", "receptacle", "toggleable", "isToggled", "breakable", "isBroken", "dirtyable"),
    *("isDirty", "canFillWithLiquid", "isFilledWithLiquid", "cookable", "isCooked", "sliceable", "isSliced"),
    *("openable", "isOpen", "pickupable", "isPickedUp", "moveable", "isMoving"),
)
NULLS = ("fillLiquid", "parentReceptacles", "receptacleObjectIds", "controlledObjects")
STATES = {
    "OpenObject": ("openable", "isOpen", True),
    "CloseObject": ("openable", "isOpen", False),
    "ToggleObjectOn": ("toggleable", "isToggled", True),
    "ToggleObjectOff": ("toggleable", "isToggled", False),
    "SliceObject": ("sliceable", "isSliced", True),
    "BreakObject": ("breakable", "isBroken", True),
    "CookObject": ("cookable", "isCooked", True),
    "DirtyObject": ("dirtyable", "isDirty", True),
    "CleanObject": ("dirtyable", "isDirty", False),
    "FillObjectWithLiquid": ("canFillWithLiquid", "isFilledWithLiquid", True),
    "EmptyLiquidFromObject": ("canFillWithLiquid", "isFilledWithLiquid", False),
}
MOVES = ("Pass", "GetInteractablePoses", "GetReachablePositions", "TeleportFull", "MoveHeldObject")


def thing(name, x, y, *flags, z=0, size=(0.1, 0.1, 0.1), **fields):
    box = {"center": {"x": x, "y": y, "z": z}, "size": dict(zip("xyz", size, strict=True))}
    named = {"objectId": name, "objectType": name.rpartition("|")[2], "temperature": "RoomTemp"}
    return named | {f: f in flags for f in FLAGS} | dict.fromkeys(NULLS) | {"axisAlignedBoundingBox": box} | fields


def kitchen():
    on_counter = {"parentReceptacles": ["CounterTop"]}
    return [
        thing("Floor", 0, -0.05, "receptacle", size=(12, 0.1, 12)),
        thing("CounterTop", 0, 0.45, "receptacle", size=(4, 0.9, 0.6)),
        thing("Fridge", 3, 1, "receptacle", "openable", size=(0.8, 2, 0.6)),
        thing("Egg", 3, 1, "pickupable", "breakable", parentReceptacles=["Fridge"]),
        thing("StoveBurner", -3, 0.9, "receptacle"),
        thing("StoveKnob", -3, 0.8, "toggleable", z=0.3, controlledObjects=["StoveBurner"]),
        thing("Sink", 1.5, 0.8, size=(0.6, 0.2, 0.5)),
        thing("Sink|SinkBasin", 1.5, 0.8, "receptacle", size=(0.5, 0.18, 0.4)),
        thing("Mug", -1.5, 0.95, "pickupable", "receptacle", "canFillWithLiquid", "dirtyable", **on_counter),
        thing("Pot", -1, 0.95, "pickupable", "receptacle", "canFillWithLiquid", **on_counter),
        thing("Potato", 0, 0.95, "pickupable", "sliceable", "cookable", **on_counter),
    ]


class Engine:
    def __init__(self, objects=None, rig=None):
        self.objects = {thing["objectId"]: thing for thing in objects or kitchen()}
        self.rig, self.log, self.held, self.stopped = rig, [], None, False
        self.pose = {"x": 0, "y": 0.9, "z": 1, "rotation": 0}
        self.lands_on, self.blocked, self._looked_for = None, 0, None

    @property
    def acts(self):
        return [(action, *given.values()) for action, given in self.log if action not in MOVES]

    def stop(self):
        self.stopped = True

    def step(self, action, **given):
        self.log.append((action, given))
        fault = None
        if self.rig:
            self.rig.contacts += 1
            fault = self.rig.arrive() if action not in MOVES else None
        if fault == "hang":
            self.rig.released.wait(PATIENCE)
        result = False if fault in ("fail", "hang") else self._do(action, **given)
        if fault == "disconnect":
            raise RuntimeError("Error encountered when running action")
        metadata = {
            "objects": list(self.objects.values()),
            "inventoryObjects": [{"objectId": self.held}] if self.held else [],
            "agent": {"position": {axis: self.pose[axis] for axis in "xyz"}},
            "sceneName": "FloorPlan1_physics",
            "lastAction": action,
            "lastActionSuccess": result is not False,
            "errorMessage": "it is stuck" if result is False else "",
            "errorCode": None,
            "actionReturn": result or None,
        }
        # Only the fields of an object are ever replaced, so this is deep enough.
        return SimpleNamespace(metadata=metadata | {"objects": list(map(copy.copy, metadata["objects"]))})

    def _do(self, action, objectId=None, **given):
        target = self.objects.get(objectId)
        if action in MOVES:
            return self._move(action, target, given)
        if target and not (target["visible"] or objectId == self.held or given.get("forceAction")):
            return False
        if action in STATES:
            affordance, state, value = STATES[action]
            if not target[affordance] or target[state] is value:
                return False
            target.update({state: value}, **({"fillLiquid": given.get("fillLiquid")} if "Liquid" in action else {}))
        elif action == "PickupObject":
            if self.held or not target["pickupable"]:
                return False
            for place in target["parentReceptacles"] or ():
                inside = self.objects[place]["receptacleObjectIds"] or ()
                self.objects[place]["receptacleObjectIds"] = [name for name in inside if name != objectId]
            self.held = objectId
            target.update(isPickedUp=True, parentReceptacles=None)
        elif action in ("PutObject", "DropHandObject", "ThrowObject"):
            place = self.lands_on or objectId or self._below()
            self.objects[self.held].update(isPickedUp=False, parentReceptacles=[place])
            self.held = None
        else:
            raise ValueError(f"Invalid action: {action}")
        return None

    def _move(self, action, target, given):
        if action == "GetInteractablePoses":
            places = [self.objects[name] for name in target["parentReceptacles"] or ()]
            if any(place["openable"] and not place["isOpen"] for place in places):
                return []
            self._looked_for, centre = target, target["axisAlignedBoundingBox"]["center"]
            level = {"y": 0.9, "standing": True, "horizon": 30}
            return [
                {"x": centre["x"] + 0.25, "z": centre["z"] + 0.75, "rotation": 180} | level,
                {"x": centre["x"] - 1, "z": centre["z"] + 0.25, "rotation": 90} | level,
            ]
        if action == "GetReachablePositions":
            return [{"x": 0, "y": 0.9, "z": z / 4} for z in range(3, 9)]
        if action == "TeleportFull":
            if self.blocked:
                self.blocked -= 1
                return False
            self.pose = given
            for other in self.objects.values():
                other["visible"] = other["isInteractable"] = other is self._looked_for
            self._carry(given, ahead=0.5)
        if action == "MoveHeldObject":
            self._carry(self.objects[self.held]["axisAlignedBoundingBox"]["center"], **given)
        return None

    def _carry(self, start, ahead, right=0, up=0):
        if self.held:
            sin, cos = math.sin(math.radians(self.pose["rotation"])), math.cos(math.radians(self.pose["rotation"]))
            x, z = start["x"] + ahead * sin + right * cos, start["z"] + ahead * cos - right * sin
            held = self.objects[self.held]
            held["axisAlignedBoundingBox"] = held["axisAlignedBoundingBox"] | {
                "center": {"x": x, "y": start["y"] + up, "z": z}
            }

    def _below(self):
        """The smallest receptacle under the hand."""
        hand = self.objects[self.held]["axisAlignedBoundingBox"]["center"]
        boxes = {n: t["axisAlignedBoundingBox"] for n, t in self.objects.items() if t["receptacle"] and n != self.held}
        under = [n for n, b in boxes.items() if all(abs(b["center"][a] - hand[a]) <= b["size"][a] / 2 for a in "xz")]
        return min(under, key=lambda name: boxes[name]["size"]["x"])


class ThorRig(Rig):
    def __init__(self, request, fault=None):
        super().__init__(fault)
        self.engine = Engine(rig=self)
        self.robot = ThorRobot(self.engine)
