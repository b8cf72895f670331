"""A scene from JSON or YAML data. One reader serves every such format, so none can be taken for another."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from ...base.text import Bare, DataDocument, Where, did_you_mean, folded, is_list, nearest, shown
from ..scene import ROBOT, Answer, Scene, Unseen
from .evidence import read_evidence
from .object_keys import KEYS, ObjectKeys, default_type
from .scene_draft import ObjectDraft, SceneDraft
from .thor_metadata import SIMULATOR_FIELDS, UNREAD_OF_EVENTS, is_thor, read_inventory, read_thor
from .written_values import TRUTHS, Strict, each, is_numeral, validated, word

FORMAT_VERSION = 2
"""It adds `frames` and `sightings`."""

_TOP_KEYS = (
    *("objects", "scene_id", "holding", "people", "complete", "unseen", "answers", "rooms"),
    *("overlapping_places", "format_version", "id", "name", "description", "frames", "sightings", "robot"),
)
_EVENT_KEYS = ("inventoryObjects", "sceneName", "agent", "lastAction", "lastActionSuccess")
_Listed: TypeAlias = tuple[str, object, Where]
"""An object's id, what is said of it, and where."""


class _GivenAnswer(Strict):
    question: str
    value: str
    origin: str = "user"


class _Unseen(Strict):
    kind: str = Unseen().kind
    place: str | None = None


def read_scene_data(document: DataDocument) -> Scene:
    return _SceneReader(document).scene()


def _flat(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key}: {_flat(item)}" for key, item in value.items())
    return ", ".join(map(_flat, value)) if is_list(value) else str(value)


class _SceneReader:
    def __init__(self, document: DataDocument) -> None:
        self.document, self.draft = document, SceneDraft(document)
        self.attributes = ObjectKeys(self.draft)
        self.values = self.attributes.values
        self.top: dict[Any, tuple[Any, Where]] = {}
        self.notes: list[str] = []

    def scene(self) -> Scene:
        self._find_top()
        self._check_version()
        self.draft.is_stored = "format_version" in self.top
        objects, where = self.top.get("objects", (None, ()))
        listed = self._listed(objects, where)
        thor = any(is_thor(body) for _, body, _ in listed)
        self._check_keys(thor)
        rooms, in_rooms = self._rooms({name for name, _, _ in listed}) if "rooms" in self.top else ([], [])
        rooms += self._tagged_rooms([*rooms, *in_rooms, *listed])
        bodies = [(self.draft.add(name, at), body) for name, body, at in (*rooms, *in_rooms, *listed)]
        for name, _, at in rooms:
            self.draft.entries[name].say("Room", True, at)
        bodies += self._only_in_inventory()
        read_thor(self.draft, [(entry, body) for entry, body in bodies if is_thor(body)])
        for entry, body in bodies:
            if not is_thor(body):
                self._object(entry, body)
        if "inventoryObjects" in self.top:
            read_inventory(self.draft, {entry.id: body for entry, body in bodies}, *self.top["inventoryObjects"])
        if "holding" in self.top:
            self.attributes.holding(ROBOT, *self.top["holding"])
        if "robot" in self.top:
            self._robot(*self.top["robot"])
        self._unseen()
        things, unseen = self.draft.finish()
        overlapping = self._truth("overlapping_places", thor)
        frames, sightings = read_evidence(self._items("frames"), self._items("sightings"), self.document)
        skipped = tuple(f"{reason}: {', '.join(keys)}" for reason, keys in self.draft.skipped.items())
        scene = Scene(things, self._id(), unseen, self._answers(), overlapping, self.document.file, frames, sightings)
        notes = (*(_flat(item) for item, _ in self._items("description")), *self.notes)
        return replace(scene, notes=tuple(filter(None, notes)), skipped=skipped, robot=self.draft.finish_robot())

    def _find_top(self) -> None:
        data = self.document.data
        if data is None or ((is_list(data) or isinstance(data, Mapping)) and not data):
            raise self.document.error((), "the scene is empty", "List its objects under `objects:`.")
        if is_list(data) or (isinstance(data, Mapping) and "objects" not in data and any(map(is_thor, data.values()))):
            self.top = {"objects": (data, ())}
            return
        if not isinstance(data, Mapping):
            fix = "Write JSON or YAML that lists objects under `objects:`, AI2-THOR metadata, or RDF."
            raise self.document.error((), f"this is not a scene: it holds only {shown(data)}", fix)
        self.top = {key: (value, (key,)) for key, value in data.items()}
        event = data.get("metadata")
        if "objects" not in data and isinstance(event, Mapping):
            del self.top["metadata"]
            for key, value in event.items():
                if key in self.top and key in (*_TOP_KEYS, "inventoryObjects"):
                    raise self.document.error((key,), f"{shown(key)} is also under metadata", "Keep one.")
                self.top[key] = value, ("metadata", key)

    def _check_version(self) -> None:
        value, where = self.top.get("format_version", (FORMAT_VERSION, ()))
        version = self.values.number(value, where)
        if version > FORMAT_VERSION:
            problem = f"this scene has format_version {version}, and this planvet reads up to {FORMAT_VERSION}"
            raise self.document.error(where, problem, "Upgrade planvet.")
        if version not in (1, FORMAT_VERSION):
            raise self.document.error(where, f"there is no format_version {version}", f"Write {FORMAT_VERSION}.")

    def _check_keys(self, thor: bool) -> None:
        event = thor and any(key in self.top or len(self.top["objects"][1]) > 1 for key in _EVENT_KEYS)
        for key, (value, where) in self.top.items():
            if key in _TOP_KEYS or key in _EVENT_KEYS[:2]:
                continue
            if event and key in UNREAD_OF_EVENTS:
                self.draft.skip(SIMULATOR_FIELDS, [key])
            elif event and not nearest(str(key), _TOP_KEYS, 0.85):
                # An event's keys vary by release, so a new one is asked about and not refused.
                self.notes.append(f"{key}: {_flat(value)}")
            else:
                fix = f"{did_you_mean(str(key), _TOP_KEYS)}Objects go, indented, under `objects:`."
                raise self.document.error(where, f"the scene has the unknown key {shown(key)}", fix)

    def _listed(self, objects: object, where: Where) -> list[_Listed]:
        if isinstance(objects, Mapping):
            return [self._keyed(name, body, (*where, name)) for name, body in objects.items()]
        if objects is not None and not is_list(objects):
            fix = "Write a map by id, or a list."
            raise self.document.error(where, f"`{where[-1]}` cannot be {shown(objects)}", fix)
        return [self._item(item, at) for item, at in each(objects or (), where)]

    def _rooms(self, known: set[str]) -> tuple[list[_Listed], list[_Listed]]:
        """The rooms under `rooms`, and the objects that only they list."""
        rooms, things = list[_Listed](), list[_Listed]()
        for name, body, where in self._listed(*self.top["rooms"]):
            keys = dict(body) if isinstance(body, Mapping) else {"objects": body} if is_list(body) else {}
            at = where if is_list(body) else (*where, "objects")
            for thing in self._listed(keys.pop("objects", None), at):
                self.draft.place(thing[0], "liesIn", name, thing[2])
                things += [thing] if thing[1] is not None or thing[0] not in known else []
            rooms.append((name, body if isinstance(body, str) else keys, where))
        return rooms, things

    def _tagged_rooms(self, listed: list[_Listed]) -> list[_Listed]:
        """The rooms that only `room: kitchen` names. A scene whose things all have the same tag is one room anyway."""
        robot, at = self.top.get("robot", (None, ()))
        tags = {
            tag.strip().casefold(): (tag.strip(), None, (*where, "room"))
            for _, body, where in (*listed, (ROBOT, robot, at))
            if isinstance(body, Mapping) and isinstance(tag := body.get("room"), str)
            if word(tag) not in ("", "unknown", "none", *TRUTHS)
        }
        known = {name.casefold() for name, _, _ in listed}
        return [room for tag, room in tags.items() if tag not in known and len(tags) > 1]

    def _item(self, item: object, where: Where) -> _Listed:
        if not isinstance(item, Mapping):
            if isinstance(item, str) and ":" in item:
                raise self.document.error(where, f"{shown(item)} is not an id", "Put a space after the colon.")
            return self.values.name(item, where, "an object"), None, where
        for key in ("objectId", "id", "name", "objectType", "type"):
            if key in item:
                return self.values.name(item[key], (*where, key), "an id"), item, where
        if len(item) != 1:
            raise self.document.error(where, "an object has no id", "Add `id:`, and check the indentation.")
        [(name, body)] = item.items()
        return self._keyed(name, body, (*where, name))

    def _keyed(self, key: object, body: object, where: Where) -> _Listed:
        # AI2-THOR's links use the objectId, even where the map is keyed by the object's name.
        name = body.get("objectId", key) if is_thor(body) else key
        return self.values.name(name, where, "an id"), body, where

    def _only_in_inventory(self) -> list[tuple[ObjectDraft, object]]:
        """An event that is cut down to the visible objects may leave out the one in the hand."""
        inventory, where = self.top.get("inventoryObjects", ((), ()))
        known = {name.casefold() for name in self.draft.entries}
        return [
            (self.draft.add(item["objectId"], at), item)
            for item, at in each(inventory, where)
            if isinstance(item, Mapping) and item.get("objectType") and isinstance(item.get("objectId"), str)
            if item["objectId"].casefold() not in known
        ]

    def _object(self, entry: ObjectDraft, body: object) -> None:
        if isinstance(body, Mapping):
            self.attributes.read(entry, body, entry.where)
        elif body is not None:
            is_key = folded(entry.id) in KEYS or (entry.id in _TOP_KEYS and entry.id != ROBOT)
            if is_key or word(body) in TRUTHS or is_numeral(body):
                problem = f"`{entry.id}` looks like an attribute, but stands where an object's id does"
                raise self.document.error(entry.where, problem, "Check its indentation.")
            if isinstance(body, str) and ":" in body and folded(body.partition(":")[0]) in KEYS:
                problem = f"{shown(body)} is not a type"
                raise self.document.error(entry.where, problem, "Put a space after the colon.")
            self.attributes.type(entry, body, entry.where)
        if self.attributes.is_robot(entry.id) and not (isinstance(body, Mapping) and "statements" in body):
            if isinstance(body, Mapping) and "contents" in body:
                entry.say("contents", None, entry.where)
            self.draft.robot = entry
            self.draft.remove(entry.id)
        entry.type = entry.type or default_type(entry.id)

    def _robot(self, body: object, where: Where) -> None:
        if not isinstance(body, Mapping):
            raise self.document.error(where, f"`robot` cannot be {shown(body)}", "Write `robot: {in: Kitchen}`.")
        self.draft.robot.where = where
        self.attributes.read(self.draft.robot, body, where)

    def _truth(self, key: str, default: bool) -> bool:
        value, where = self.top.get(key, (default, ()))
        if (keyword := word(value)) in TRUTHS:
            return TRUTHS[keyword]
        raise self.document.error(where, f"`{key}` cannot be {shown(value)}", "Write true or false.")

    def _unseen(self) -> None:
        people, where = self.top.get("people", ("none", ()))
        if word(people) == "unknown":
            self.draft.unseen.append((Unseen("Being"), where))
        elif word(people) not in ("none", "no", "false") and people != []:
            fix = "Write `unknown` or `none`, and list those who are known under `objects:`."
            raise self.document.error(where, f"`people` cannot be {shown(people)}", fix)
        complete, where = self.top.get("complete", (True, ()))
        if word(complete) == "unknown" or not self._truth("complete", True):
            self.draft.unseen.append((Unseen(), where))
        for item, at in self._items("unseen"):
            unseen = validated(_Unseen, item, self.document, at, "an item of `unseen`")
            self.draft.unseen.append((Unseen(unseen.kind, unseen.place), at))

    def _answers(self) -> tuple[Answer, ...]:
        answers = []
        for item, at in self._items("answers"):
            value = item.get("value") if isinstance(item, Mapping) else None
            if isinstance(item, Mapping) and isinstance(value, bool | Bare) and word(value) in TRUTHS:
                item = {**item, "value": "yes" if TRUTHS[word(value) or ""] else "no"}
            answer = validated(_GivenAnswer, item, self.document, at, "an answer")
            answers.append(Answer(answer.question, answer.value, answer.origin))
        return tuple(answers)

    def _items(self, key: str) -> list[tuple[object, Where]]:
        value, where = self.top.get(key, (None, ()))
        return [] if value is None else each(value, where)

    def _id(self) -> str:
        for key in ("scene_id", "sceneName", "id", "name"):
            value, where = self.top.get(key, (None, ()))
            if value is not None:
                return str(value) if isinstance(value, str) else self.values.name(value, where, f"`{key}`")
        return ""
