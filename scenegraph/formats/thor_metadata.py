"""AI2-THOR's object metadata."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeGuard

from pydantic import BaseModel, ConfigDict

from ...base.text import Where, folded, is_number, shown
from ..scene import ROBOT, Unknown
from .object_keys import ObjectKeys, default_type
from .scene_draft import ObjectDraft, SceneDraft
from .written_values import EITHER, each, validated

_AFFORDANCES = {
    "pickupable": "Portable",
    "moveable": "Movable",
    "receptacle": "Receptacle",
    "toggleable": "Switchable",
    "openable": "Openable",
    "breakable": "Breakable",
    "canFillWithLiquid": "Fillable",
    "dirtyable": "Dirtyable",
    "cookable": "Cookable",
    "sliceable": "Sliceable",
    "canBeUsedUp": "Consumable",
}
_STATES = {
    "isToggled": ("On", "toggleable"),
    "isOpen": ("Open", "openable"),
    "isBroken": ("Broken", "breakable"),
    "isDirty": ("Dirty", "dirtyable"),
    "isCooked": ("Cooked", "cookable"),
    "isSliced": ("Sliced", "sliceable"),
    "isUsedUp": ("UsedUp", "canBeUsedUp"),
}
_OLD_KEYS = {"ObjectTemperature": "temperature", "isopen": "isOpen", "istoggled": "isToggled"}
_BOX = "axisAlignedBoundingBox"
_UNREAD = frozenset(
    {
        *("name", "assetId", "rotation", "distance", "visible", "isInteractable", "obstructed", "isMoving"),
        *(_BOX, "objectOrientedBoundingBox", "objectBounds", "bounds3D", "cameraHorizon"),
        *("receptacleCount", "pivotSimObjs"),
    }
)
UNREAD_OF_EVENTS = frozenset(
    {
        *("agent", "agentId", "arm", "articulationArm", "hand", "heldObjectPose", "isStanding", "isSceneAtRest"),
        *("lastAction", "lastActionSuccess", "errorMessage", "errorCode", "collided", "collidedObjects"),
        *("actionReturn", "actionIntReturn", "actionFloatReturn", "actionFloatsReturn", "actionStringsReturn"),
        *("actionVector3sReturn", "currentTime", "sceneBounds", "reachablePositions", "visibleRange"),
        *("fov", "cameraPosition", "cameraRotation", "cameraOrthSize", "thirdPartyCameras", "depthFormat"),
        *("worldRelativeCameraPosition", "worldRelativeCameraRotation", "agentPositionRelativeCameraPosition"),
        *("agentPositionRelativeCameraRotation", "screenWidth", "screenHeight", "colors", "colorBounds"),
        *("flatSurfacesOnGrid", "distances", "normals", "isOpenableGrid", "segmentedObjectIds", "objectIdsInBox"),
        *("frame", "depth_frame", "instance_segmentation_frame", "screen_width", "screen_height"),
    }
)
SIMULATOR_FIELDS = "AI2-THOR's fields for names, view and geometry"
_HEATERS = ("Heater", ("StoveBurner", "Microwave", "Toaster", "CoffeeMachine"))
_COOLERS = ("ColdStore", ("Fridge",))
_SOURCES = {
    **dict.fromkeys(("isHeatSource", "canChangeTempToHot"), _HEATERS),
    **dict.fromkeys(("isColdSource", "canChangeTempToCold"), _COOLERS),
}
"""The class that each flag gives, and the simulator's own types of which it says nothing new."""
_OPENNESS = ("openness", "openPercent")
_SAME_LEVEL = 0.1
"""Furniture whose bases differ by less than this many metres stands side by side."""


class _Metadata(BaseModel):
    model_config = ConfigDict(strict=True)

    objectId: str | None = None
    objectType: str | None = None
    flags: dict[str, bool | None]
    temperature: str | None = None
    fillLiquid: str | None = None
    salientMaterials: list[str] | None = None
    parentReceptacle: str | None = None
    parentReceptacles: list[str] | None = None
    receptacleObjectIds: list[str] | None = None
    controlledObjects: list[str] | None = None


_FLAGS = frozenset({*_AFFORDANCES, *_STATES, *_SOURCES, "isFilledWithLiquid", "isPickedUp"})
_FIELDS = frozenset(_Metadata.model_fields) - {"flags"}


def is_thor(body: object) -> TypeGuard[Mapping[Any, Any]]:
    return isinstance(body, Mapping) and ("objectId" in body or "objectType" in body)


def read_thor(draft: SceneDraft, bodies: list[tuple[ObjectDraft, Mapping[Any, Any]]]) -> None:
    """Fills in the entries. Every object of the scene must be in the draft already."""
    reader = _MetadataReader(draft, {entry.id: body for entry, body in bodies})
    for entry, body in bodies:
        reader.read(entry, {_OLD_KEYS.get(key, key): value for key, value in body.items()})
    reader.link()


def denied_states(body: Mapping[str, object]) -> list[str]:
    """The states that the object could be in, and is not. A scene leaves most of them unsaid."""
    return [name for key, (name, affordance) in _STATES.items() if body.get(affordance) and body.get(key) is False]


def read_inventory(draft: SceneDraft, bodies: Mapping[str, object], inventory: object, where: Where) -> None:
    for item, at in each(inventory or (), where):
        name = item.get("objectId") if isinstance(item, Mapping) else item
        if not isinstance(name, str):
            raise draft.document.error(at, "an item of the inventory has no objectId", "Add it.")
        body = bodies.get(name)
        for key, value in item.items() if isinstance(item, Mapping) else ():
            if key not in ("objectId", "objectType", *_UNREAD) and not (is_thor(body) and body.get(key) == value):
                problem = f"only the inventory gives {name} this {shown(key)}"
                raise draft.document.error((*at, key), problem, "Say it under `objects`.")
        draft.place(name, "heldBy", ROBOT, at)


class _MetadataReader:
    def __init__(self, draft: SceneDraft, bodies: dict[str, Mapping[Any, Any]]) -> None:
        self.draft, self.bodies, self.attributes = draft, bodies, ObjectKeys(draft)
        self.links: list[tuple[str, str, Where]] = []

    def read(self, entry: ObjectDraft, body: dict[Any, Any]) -> None:
        fields = {key: list(value) if isinstance(value, tuple) else value for key, value in body.items()}
        fields["flags"] = {key: self._flag(entry, key, value) for key, value in body.items() if key in _FLAGS}
        data = validated(_Metadata, fields, self.draft.document, entry.where, entry.id)
        if "objectType" in body:
            self.attributes.type(entry, data.objectType, (*entry.where, "objectType"))
        self._states(entry, data, body)
        self._relations(entry, data)
        # A key that the simulator does not write was added by a person, who meant something by it.
        rest = {key: value for key, value in body.items() if key not in _ACCOUNTED_FOR}
        self.attributes.read(entry, rest, entry.where)
        if isinstance(box := body.get(_BOX), Mapping) and all(_is_whole(box.get(key)) for key in ("center", "size")):
            # The simulator's `position` is a pivot, which may be at the foot or the hinge.
            entry.position = self.attributes.values.vector(box["center"], (*entry.where, _BOX, "center"))
            entry.size = self.attributes.values.vector(box["size"], (*entry.where, _BOX, "size"), "size")
        self.draft.skip(SIMULATOR_FIELDS, (key for key in body if key in _UNREAD and not (key == _BOX and entry.size)))
        denied = (key for key in _AFFORDANCES if data.flags.get(key) is False)
        self.draft.skip("what AI2-THOR cannot do with an object, since its type says what can be done", denied)
        if not entry.type:
            entry.type = default_type(_part(entry.id) or entry.id)

    def _flag(self, entry: ObjectDraft, key: str, value: object) -> bool | None:
        if value is None or isinstance(value, bool):
            return value
        read = self.attributes.values.value(value, (*entry.where, key))
        if isinstance(read, bool):
            return read
        if read == Unknown():
            return None
        problem = f"{key} of {entry.id} cannot be {shown(value)}"
        raise self.draft.document.error((*entry.where, key), problem, "Write true, false or null.")

    def _states(self, entry: ObjectDraft, data: _Metadata, body: Mapping[str, object]) -> None:
        flags, where = data.flags, entry.where
        for key, name in _AFFORDANCES.items():
            if flags.get(key):
                entry.say(name, True, where)
        for key, (name, affordance) in _STATES.items():
            if flags.get(key):
                entry.say(name, True, where)
            elif key in flags and flags.get(affordance) is not False:
                if flags[key] is None:
                    entry.say(name, EITHER, where)
                elif name == "Open":
                    # The only state that is an open fact when the scene leaves it out.
                    ajar = any(is_number(body.get(key)) and body[key] for key in _OPENNESS)
                    entry.say(name, EITHER if ajar else False, where)
        for key, (name, usual) in _SOURCES.items():
            if flags.get(key) and (data.objectType or default_type(entry.id)) not in usual:
                entry.say(name, True, where)
                if name == "Heater" and not flags.get("toggleable") and not flags.get("isToggled"):
                    entry.say("On", EITHER, where)
        self._temperature(entry, data)
        for material in data.salientMaterials or ():
            entry.say("madeOf", self.attributes.values.value(material, where, ()), where)
        self._liquid(entry, data)
        if body.get("mass") is not None:
            mass = self.attributes.values.number(body["mass"], (*where, "mass"))
            if mass > 0:
                entry.say("mass", mass, where)

    def _temperature(self, entry: ObjectDraft, data: _Metadata) -> None:
        temperature = folded(data.temperature or "unknown") if "temperature" in data.model_fields_set else "roomtemp"
        if temperature in ("hot", "cold"):
            entry.say(temperature.title(), True, entry.where)
        elif temperature == "unknown":
            entry.say("Hot", EITHER, entry.where)
            entry.say("Cold", EITHER, entry.where)
        elif temperature != "roomtemp":
            problem = f"the temperature of {entry.id} cannot be {shown(data.temperature)}"
            raise self.draft.document.error((*entry.where, "temperature"), problem, "Write Hot, Cold or RoomTemp.")

    def _liquid(self, entry: ObjectDraft, data: _Metadata) -> None:
        filled, fillable = data.flags.get("isFilledWithLiquid", False), data.flags.get("canFillWithLiquid")
        liquid = self.attributes.values.value(data.fillLiquid or "none", entry.where, ())
        if isinstance(liquid, str):
            entry.say("holdsLiquid", liquid, entry.where)
            if data.flags.get("isFilledWithLiquid") is False:
                entry.say("holdsLiquid", None, entry.where)
        elif filled:
            entry.say("holdsLiquid", Unknown(some=True), entry.where)
        elif liquid is not None or (filled is None and fillable is not False):
            entry.say("holdsLiquid", Unknown(), entry.where)
        elif fillable:
            entry.say("holdsLiquid", None, entry.where)

    def _relations(self, entry: ObjectDraft, data: _Metadata) -> None:
        where = entry.where
        for parent in [*(data.parentReceptacles or ()), *filter(None, [data.parentReceptacle])]:
            at = (*where, "parentReceptacles")
            self.links.append((entry.id, self.draft.resolve(parent, at, f"{entry.id} has the place"), at))
        for child in data.receptacleObjectIds or ():
            at = (*where, "receptacleObjectIds")
            self.links.append((self.draft.resolve(child, at, f"{entry.id} holds"), entry.id, at))
        for controlled in data.controlledObjects or ():
            entry.say("controls", controlled, (*where, "controlledObjects"))
        if "controlledObjects" in data.model_fields_set and not data.controlledObjects and data.flags.get("toggleable"):
            entry.say("controls", None, where)
        if data.flags.get("isPickedUp"):
            entry.say("heldBy", ROBOT, where)
        elif data.flags.get("isPickedUp", False) is None and data.flags.get("pickupable") is not False:
            entry.say("heldBy", Unknown((None, ROBOT)), where)
        whole = entry.id.rpartition("|")[0]
        # A slice is named like a part, as in `Apple|x|y|z|AppleSliced_1`, but it can be carried off.
        if _part(entry.id) and whole in self.draft.entries:
            entry.say("pieceOf" if data.flags.get("pickupable") else "partOf", whole, where)

    def link(self) -> None:
        for child, parent, where in self.links:
            if self._is_overlap(child, parent):
                self.draft.skip("places of furniture and fixtures that only touch a receptacle", ["parentReceptacles"])
            else:
                self.draft.place(child, "liesAt", parent, where)

    def _is_overlap(self, child: str, parent: str) -> bool:
        """A receptacle lists whatever touches its trigger box, such as the counter under a bowl."""
        inner, outer = self.bodies.get(child, {}), self.bodies.get(parent, {})
        if not _denies(inner, "pickupable"):
            return False
        if _denies(inner, "moveable"):
            # Only other receptacles reach into an appliance or a cupboard. Anything else really is in there.
            return inner.get("receptacle") is True or not (outer.get("openable") or outer.get("toggleable"))
        # A table reaches over the seat of a chair that is pushed under it, and both stand on the floor.
        low, high = _base(outer), _base(inner)
        return outer.get("moveable") is True and low is not None and high is not None and high < low + _SAME_LEVEL


_ACCOUNTED_FOR = _UNREAD | _FLAGS | _FIELDS | {"mass", *_OPENNESS}


def _denies(body: Mapping[Any, Any], flag: str) -> bool:
    return folded(body.get(flag)) in ("false", "no")


def _is_whole(vector: object) -> bool:
    return isinstance(vector, Mapping) and set(vector) == set("xyz") and all(map(is_number, vector.values()))


def _part(name: str) -> str:
    """`SinkBasin` for `Sink|x|y|z|SinkBasin`."""
    _, bar, last = name.rpartition("|")
    return last if bar and last[:1].isalpha() else ""


def _base(body: Mapping[Any, Any]) -> float | None:
    try:
        box = body[_BOX]
        return float(box["center"]["y"]) - float(box["size"]["y"]) / 2
    except (KeyError, TypeError, ValueError, OverflowError):
        return None
