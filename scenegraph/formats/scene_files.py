"""Tells a scene's format by its content."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

from ...base import InputError, decode, read_bytes
from ...base.text import DataDocument, parse_document, unfenced
from ..scene import Scene
from .scene_draft import SceneDraft

_RDF = re.compile(r"(?:\s|#.*)*+(?:<(?!<)|@prefix\b|@base\b|_:\w|(?i:prefix\s+[\w.-]*:\s*<|base\s+<))")
_JSON_BANNER = re.compile(r"(?:\s|//.*|#.*)*+(?=[{\[])")
_XML_DECLARATION = re.compile(rb"\s*<\?xml")
_SOUND: WeakValueDictionary[int, Scene] = WeakValueDictionary()
"""Scenes that need no second check, by identity."""


def load_scene(source: str | os.PathLike[str] | Mapping[Any, Any] | Sequence[Any] | Scene) -> Scene:
    """Reads a scene from a path or from parsed data. A `Scene` is checked and returned."""
    if isinstance(source, Scene):
        return _checked(source)
    if not isinstance(source, str | os.PathLike):
        return _from_data(DataDocument(source))
    return parse_scene(scene_text(os.fspath(source)), os.fspath(source))


def scene_text(file: str) -> str:
    data = read_bytes(file)
    if _XML_DECLARATION.match(data):
        from ...ontology.syntax import decode_document

        return decode_document(data, file)
    return decode(data, file)


def parse_scene(text: str, file: str = "") -> Scene:
    """Reads a scene from the text of a file. `file` only names it in errors."""
    if text.lstrip().startswith("```"):
        text = unfenced(text, file)
    if _RDF.match(text):
        from .rdf import read_rdf

        return read_rdf(text, file)
    if not text.strip():
        raise InputError("the scene is empty", "List its objects under `objects:`.", file)
    if banner := _JSON_BANNER.match(text):
        text = "\n" * banner[0].count("\n") + text[banner.end() :]
    return _from_data(parse_document(text, file))


def _from_data(document: DataDocument) -> Scene:
    # Deferred, so that reading a plan, which shares this package's JSON reader, does not import pydantic.
    from .scene_data import read_scene_data

    return _sound(read_scene_data(document))


def _checked(scene: Scene) -> Scene:
    if _SOUND.get(id(scene)) is scene:
        return scene
    draft = SceneDraft(DataDocument(None, scene.file))
    for thing in (*scene.objects, *filter(None, [scene.robot])):
        entry = draft.robot if thing is scene.robot else draft.add(thing.id, ())
        entry.type, entry.position, entry.size = thing.type, thing.position, thing.size
        entry.statements = [(statement, ()) for statement in thing.statements]
    draft.unseen = [(unseen, ()) for unseen in scene.unseen]
    objects, unseen = draft.finish()
    robot = draft.finish_robot()
    unchanged = (objects, unseen, robot) == (scene.objects, scene.unseen, scene.robot)
    return _sound(scene if unchanged else replace(scene, objects=objects, unseen=unseen, robot=robot))


def _sound(scene: Scene) -> Scene:
    _SOUND[id(scene)] = scene
    return scene
