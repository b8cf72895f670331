"""The keys of one object, in planvet's own format and in the one with `props` and `state`."""

from __future__ import annotations

import re
from collections.abc import Mapping

from ...base import InputError, check_deadline
from ...base.text import Where, folded, is_list, is_number, shown
from ..scene import ROBOT, STANDS_IN, Unknown, Unseen, Vector
from .scene_draft import LINKS, ROOM_LINKS, ObjectDraft, SceneDraft
from .written_values import EITHER, TRUTHS, Values, each, is_numeral, is_vector, word

_NAMES = {
    **dict.fromkeys(("in", "inside", "liesin"), "liesIn"),
    **dict.fromkeys(("at", "parent", "location", "liesat"), "liesAt"),
    **dict.fromkeys(("material", "materials", "madeof"), "madeOf"),
    **dict.fromkeys(("liquid", "holdsliquid"), "holdsLiquid"),
    **dict.fromkeys(("controls", "controlledobjects"), "controls"),
    **dict.fromkeys(("connects", "between", "leadsto", "connectsto", "adjoins", "opensonto"), "connects"),
    "standsin": STANDS_IN,
    "lieson": "liesOn",
    "heldby": "heldBy",
    "isopen": "Open",
    "ison": "On",
    "ishot": "Hot",
    "issliced": "Sliced",
}
_STATES = ("Open", "On", "Hot", "Sliced")
_RELATIONS = ("near", "nextto", "beside", "partof", "pieceof", "runsinto")
_GROUPS = ("is", "props", "properties", "state", "states")
_SWITCH = TRUTHS | {"on": True, "off": False}
_LENGTH = re.compile(r"[\d.,x\u00d7 ]+(?:[cm]?m|in|ft)")
_ASKS_WHETHER = re.compile(r"(?:is|has|can)[A-Z_ ]")

KEYS = (*_NAMES, *_GROUPS, *_RELATIONS, "on", "id", "type", "contents", "holding", "position", "statements")


def statement_name(key: str) -> str:
    return _NAMES.get(folded(key), key)


def default_type(name: str) -> str:
    """`Mug` for `Mug_2`, `Mug 2` and `Mug|-01.2|+00.9`."""
    name = name.partition("|")[0] or name
    stem = name.rstrip("0123456789")
    return (stem.rstrip(" _-#.") or name) if stem != name else name


class ObjectKeys:
    def __init__(self, draft: SceneDraft) -> None:
        self.draft, self.document, self.values = draft, draft.document, Values(draft.document)

    def read(self, entry: ObjectDraft, body: Mapping[object, object], where: Where, group: str = "") -> None:
        """`group` is the key, such as `state`, that the map lies under."""
        for written, value in body.items():
            check_deadline()
            at = (*where, written)
            # Data that went through a YAML 1.1 loader has True for the key `on`.
            key = "on" if written is True else self.values.name(written, at, f"a key of {entry.id}")
            if value is None and ":" in key:
                raise self.document.error(at, f"{shown(key)} has no value", "Put a space after the colon.")
            match folded(key):
                case "id" if not group:
                    if self.values.name(value, at, "an id") != entry.id:
                        problem = f"{entry.id} has a second id, {shown(value)}"
                        raise self.document.error(at, problem, "Keep one of the two.")
                case "type" if not group:
                    self.type(entry, value, at)
                case "statements" if not group:
                    self._statements(entry, value, at)
                case kind if kind in _GROUPS and not group:
                    self._group(entry, value, at, kind)
                case "position":
                    entry.position = self.values.vector(value, at)
                case "pos" | "location" | "at" | "coordinates" if is_vector(value) and not self._names_objects(value):
                    entry.position = self._vector(entry, key, value, at, "position") or entry.position
                case "size" | "dimensions" if is_vector(value):
                    entry.size = self._vector(entry, key, value, at, "size") or entry.size
                case "room" | "zone" | "inroom" if self._names_objects(value):
                    self._attribute(entry, STANDS_IN, value, at, group)
                case "contents":
                    self._contents(entry, value, at)
                case "holding":
                    self.holding(entry.id, value, at)
                case "on":
                    self._on(entry, value, at)
                case "parent" if group and value is None:
                    pass
                case _:
                    self._attribute(entry, key, value, at, group)
        is_measured = entry.position and not entry.size and not self.draft.is_stored
        if is_measured and isinstance(side := body.get("size"), str) and _LENGTH.fullmatch(side):
            fix = "Write [x, y, z], since distances are measured from its sides."
            raise self.document.error((*where, "size"), f"the size of {entry.id} is not three lengths", fix)

    def type(self, entry: ObjectDraft, value: object, where: Where) -> None:
        if entry.type:
            raise self.document.error(where, f"{entry.id} has two types", "Give further classes with `is`.")
        read = self.values.value(value, where, ()) if isinstance(value, str | Mapping | None) else None
        options = read.options if isinstance(read, Unknown) else (read,)
        if not isinstance(read, str | Unknown) or not all(isinstance(name, str) and name for name in options):
            fix = "Write one class, `unknown` or {one_of: [a, b]}. Give further classes with `is`."
            raise self.document.error(where, f"the type of {entry.id} cannot be {shown(value)}", fix)
        entry.type = read

    def holding(self, holder: str, value: object, where: Where) -> None:
        for item, at in each(value, where):
            if item is None or (word(item) in ("", "nothing", "false") and item not in self.draft.entries):
                continue
            held = self.values.value(item, at, self.draft.entries)
            if held == Unknown() and self.is_robot(holder):
                self.draft.unseen.append((Unseen(place=ROBOT), at))
            elif isinstance(held, Unknown):
                fix = f"Write `held_by: {{one_of: [{holder}, none]}}` on each object that may be held."
                raise self.document.error(at, "`holding` cannot be unknown", fix)
            if isinstance(held, str):
                self.draft.place(held, "heldBy", ROBOT if self.is_robot(holder) else holder, at)

    def is_robot(self, name: str) -> bool:
        """Whether this id is the robot itself, which a scene may list and need not."""
        kind = self.draft.entries[name].type if name in self.draft.entries else ""
        return name.casefold() == ROBOT and isinstance(kind, str) and kind.casefold() in ("", ROBOT, "agent")

    def _vector(self, entry: ObjectDraft, key: str, value: object, where: Where, what: str) -> Vector | None:
        try:
            vector = self.values.vector(value, where, what)
            if vector and what == "size" and min(vector) < 0:
                raise self.document.error(where, f"the size of {entry.id} is negative", "Correct it.")
        except InputError:
            if not self.draft.is_stored:
                raise
            self.draft.skip("not three lengths, so no distance is measured with it", [f"{key} of {entry.id}"])
            self._attribute(entry, key, value, where, "")
            return None
        return vector

    def _names_objects(self, value: object) -> bool:
        """`room: kitchen` is a plain tag unless the scene lists that room."""
        names = value.get("one_of", value.get("text")) if isinstance(value, Mapping) else value
        found = [name for name, _ in each(names, ())]
        return bool(found) and all((isinstance(x, str) or is_number(x)) and self.draft.lists(str(x)) for x in found)

    def _attribute(self, entry: ObjectDraft, key: str, value: object, where: Where, group: str) -> None:
        name = statement_name(key)
        ids = self.draft.entries if name in LINKS or folded(key) in _RELATIONS else None
        if self.draft.is_stored and name in ROOM_LINKS and not self._names_objects(value):
            name, ids = key, None
        if is_list(value) and not value and name != "madeOf":
            entry.say(name, None, where)
        for item, at in each(value, where):
            read = self.values.value(item, at, ids)
            # Exporters put numbers in quotes, and as text they would pass every numeric limit.
            if ids is None and isinstance(item, str) and is_numeral(read) and read not in self.draft.entries:
                read = self.values.number(read, at)
            options = read.options if isinstance(read, Unknown) else (read,)
            if name in _STATES and not all(isinstance(option, bool) for option in options):
                problem = f"{key} of {entry.id} cannot be {shown(item)}"
                raise self.document.error(at, problem, "Write true, false or null.")
            if name in ("madeOf", "holdsLiquid") and not all(isinstance(option, str | None) for option in options):
                problem = f"{key} of {entry.id} cannot be {shown(item)}"
                raise self.document.error(at, problem, "Write a name, `none` or `unknown`.")
            if read == Unknown() and (name in _STATES or (group and _ASKS_WHETHER.match(key))):
                read = EITHER
            entry.say(name, read, at)

    def _on(self, entry: ObjectDraft, value: object, where: Where) -> None:
        """`on` is a switch with a truth value or `unknown`, and a place with anything else."""

        def switch(item: object) -> bool | None:
            named = isinstance(item, str) and item in self.draft.entries
            return None if named else _SWITCH.get(word(item) or "")

        for item, at in each(value, where):
            options = item.get("one_of") if isinstance(item, Mapping) and len(item) == 1 else None
            states = tuple(map(switch, options)) if is_list(options) else ()
            if switch(item) is not None:
                entry.say("On", switch(item), at)
            elif states and None not in states:
                entry.say("On", Unknown(states), at)
            elif (place := self.values.value(item, at, self.draft.entries)) == Unknown():
                entry.say("On", EITHER, at)
            else:
                entry.say("liesOn", place, at)

    def _group(self, entry: ObjectDraft, value: object, where: Where, group: str) -> None:
        for item, at in each(value, where):
            if isinstance(item, Mapping) and "one_of" not in item:
                self.read(entry, item, at, group)
            elif isinstance(item, str) and word(item) not in ("", "unknown", *TRUTHS):
                for name in filter(None, map(str.strip, item.split(",")) if word(item) != "none" else ()):
                    denied = re.match(r"(?i)not\s+", name)
                    entry.say(name[denied.end() :] if denied else name, not denied, at)
            elif value is not None:
                fix = "List names, as in [hot, fragile]. For a state that is not known, write `hot: unknown`."
                raise self.document.error(at, f"`{group}` of {entry.id} cannot hold {shown(item)}", fix)

    def _contents(self, entry: ObjectDraft, value: object, where: Where) -> None:
        if word(value) == "none" or (is_list(value) and not value):
            entry.say("contains", None, where)
        for item, at in each(value, where):
            read = self.values.value(item, at, self.draft.entries)
            if read == Unknown():
                self.draft.unseen.append((Unseen(place=entry.id), at))
            elif isinstance(read, str):
                self.draft.place(read, "liesIn", entry.id, at)
            elif read is not None:
                fix = "Write `in: {one_of: [...]}` on each object that may be there."
                raise self.document.error(at, f"the contents of {entry.id} cannot be a choice", fix)

    def _statements(self, entry: ObjectDraft, value: object, where: Where) -> None:
        for pair, at in each(value, where):
            if not is_list(pair) or len(pair) != 2 or not isinstance(pair[0], str):
                fix = "Write each as [name, value]."
                raise self.document.error(at, f"a statement of {entry.id} cannot be {shown(pair)}", fix)
            entry.say(str(pair[0]), self.values.literal(pair[1], at), at)
