"""Writes planvet's own format: the short keys where they say exactly the same, and `statements` elsewhere."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from decimal import Decimal
from itertools import groupby

from ...base import InputError, write_text
from ...base.text import DataDocument
from ..scene import MAX_LOAD, ROBOT, Scalar, Scene, SceneObject, Unknown
from .scene_draft import SceneDraft
from .scene_files import load_scene, parse_scene

_SHORT_KEYS = {
    "liesIn": "in",
    "liesOn": "on",
    "liesAt": "at",
    "heldBy": "held_by",
    "madeOf": "material",
    "holdsLiquid": "liquid",
    "On": "isOn",
    "Open": "isOpen",
}
_KEYWORD = re.compile(r"(?i)\s*(?:unknown|none|true|false|yes|no)?\s*")


def save_scene(scene: Scene, path: str | os.PathLike[str]) -> None:
    """YAML for `.yaml` and `.yml`, and JSON otherwise. The file is replaced whole or not at all."""
    file = os.fspath(path)
    scene = load_scene(scene)
    data = scene_to_data(scene)
    if file.lower().endswith((".yaml", ".yml")):
        from ...base.text import write_yaml

        text = write_yaml(data)
    else:
        text = as_json(data) + "\n"
    if parse_scene(text, file) != scene:
        fix = "Give its statements only text, true, false, Decimal, None or Unknown values."
        raise InputError("the scene would not read back the same, so it was not saved", fix, file)
    write_text(file, text)


def scene_to_data(scene: Scene) -> dict[str, object]:
    """The scene as maps and lists that `load_scene` reads back. Numbers are Decimals."""
    from .scene_data import FORMAT_VERSION

    draft = SceneDraft(DataDocument(None))
    for thing in scene.objects:
        draft.add(thing.id, ())
    optional = {
        "scene_id": scene.id,
        "description": scene.notes[0] if len(scene.notes) == 1 else list(scene.notes),
        "overlapping_places": scene.overlapping_places,
        "objects": {thing.id: _object(thing, draft) for thing in scene.objects},
        "robot": scene.robot and _robot(scene.robot),
        "unseen": [{key: part for key, part in item._asdict().items() if part is not None} for item in scene.unseen],
        "answers": [answer._asdict() for answer in scene.answers],
        "frames": [frame._asdict() for frame in scene.frames],
        "sightings": [
            sighting._asdict() | {"confidence": Decimal(repr(sighting.confidence)), "box": list(sighting.box)}
            for sighting in scene.sightings
        ],
    }
    return {"format_version": FORMAT_VERSION} | {key: value for key, value in optional.items() if value}


def _robot(robot: SceneObject) -> dict[str, object]:
    places = [_value(statement.value) for statement in robot.statements if statement.name != MAX_LOAD]
    load: dict[str, object] = {name: value for name, value in robot.statements if name == MAX_LOAD}
    return ({"in": places if len(places) > 1 else places[0]} if places else {}) | load | _box(robot)


def _box(thing: SceneObject) -> dict[str, object]:
    return {key: list(vector) for key, vector in (("position", thing.position), ("size", thing.size)) if vector}


def _object(thing: SceneObject, draft: SceneDraft) -> dict[str, object]:
    head: dict[str, object] = {"type": _value(thing.type)}
    tail = _box(thing)
    short: dict[str, object] = {}
    for name, statements in groupby(thing.statements, lambda statement: statement.name):
        values = [_value(statement.value) for statement in statements]
        short[_SHORT_KEYS.get(name, name)] = values if len(values) > 1 else values[0]
    if _says_the_same(short, thing, draft):
        return head | short | tail
    return head | {"statements": [[name, _literal(value)] for name, value in thing.statements]} | tail


def _says_the_same(short: dict[str, object], thing: SceneObject, draft: SceneDraft) -> bool:
    from .object_keys import ObjectKeys
    from .scene_draft import ObjectDraft

    entry = ObjectDraft(thing.id, ())
    try:
        ObjectKeys(draft).read(entry, dict(short.items()), ())
    except InputError:
        return False
    if thing.id.casefold() == ROBOT or not {"objectId", "objectType"}.isdisjoint(short):
        return False
    # By their text, because True equals Decimal(1).
    return repr(tuple(statement for statement, _ in entry.statements)) == repr(thing.statements)


def _value(value: Scalar | Unknown) -> object:
    if isinstance(value, Unknown):
        return _unknown(value, [_value(option) for option in value.options]) or "unknown"
    if isinstance(value, str) and _KEYWORD.fullmatch(value):
        return {"text": value}
    return "none" if value is None else value


def _literal(value: Scalar | Unknown) -> object:
    return (_unknown(value, list(value.options)) or {"some": False}) if isinstance(value, Unknown) else value


def _unknown(value: Unknown, options: list[object]) -> dict[str, object]:
    return {key: part for key, part in (("one_of", options), ("some", value.some)) if part}


def as_json(value: object, depth: int = 0) -> str:
    """One object to a line. The standard writer cannot give a Decimal all its digits."""
    if isinstance(value, Mapping):
        brackets, parts = (
            "{}",
            [f"{json.dumps(key)}: {as_json(item, depth + 1)}" for key, item in value.items()],
        )
    elif isinstance(value, list):
        brackets, parts = "[]", [as_json(item, depth + 1) for item in value]
    else:
        return str(value) if isinstance(value, Decimal) else json.dumps(value)
    if depth > 1:
        return brackets[0] + ", ".join(parts) + brackets[1]
    margin = "\n" + "  " * depth
    return brackets[0] + ",".join(f"{margin}  {part}" for part in parts) + margin + brackets[1]
