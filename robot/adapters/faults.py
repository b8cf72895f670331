"""The faults that the built-in simulator can be told to have."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ...base import SECONDS, InputError, read_amount
from ...base.text import parse_document
from ...scenegraph import Scene
from ...scenegraph.formats import load_scene

KINDS = ("slip", "stuck", "fail", "meddle", "change", "slow", "lost", "disconnect", "hang", "kill")
_FAULT = re.compile(r"\s*([a-z]+)\s*@\s*(\d{1,6})\s*(?:\+([^:]+))?(?::\s*(\S.*?)\s*)?", re.IGNORECASE)


class Killed(BaseException):
    """Stands for the end of the process, which nothing in it gets to handle."""


class Fault(NamedTuple):
    kind: str
    at: int
    """The command that it comes with, counted from 1."""
    what: str = ""
    """The step of a person who meddles, or the objects that change, as a scene has them."""
    seconds: float | None = None
    """How long after the command's start that happens, or by how much the command is slow."""


def read_fault(text: str) -> Fault:
    if isinstance(text, str) and (found := _FAULT.fullmatch(text)):
        seconds = read_amount(found[3], SECONDS) if found[3] else None
        fault = Fault(found[1].lower(), int(found[2]), found[4] or "", None if seconds is None else float(seconds))
        happens = fault.kind in ("meddle", "change")
        timed = seconds is not None and seconds >= 0
        well_timed = (timed or not found[3]) if happens else timed if fault.kind == "slow" else not found[3]
        if fault.kind in KINDS and happens == bool(fault.what) and (fault.at or happens) and well_timed:
            return fault
    forms = "KIND@N for the Nth command, slow@N+TIME, meddle@N[+TIME]:STEP or change@N[+TIME]:OBJECTS"
    raise InputError(f"cannot read the fault {text!r}", f"Write {forms}. The kinds are: {', '.join(KINDS)}.")


def read_change(text: str, world: Scene) -> Scene:
    """From `Child: {in: Kitchen}`, a scene that says only that."""
    said = parse_document(text, "the fault").data
    if not isinstance(said, Mapping) or not all(isinstance(keys or {}, Mapping) for keys in said.values()):
        raise InputError(f"cannot read the change {text!r}", "Write objects as in a scene: Towel: {on: Stove}.")
    known = {thing.id: {"type": thing.type} if isinstance(thing.type, str) else {} for thing in world.objects}
    named = {id: {**known.get(id, {}), **(keys or {})} for id, keys in said.items()}
    scene = load_scene({"complete": False, "objects": known | named})
    meant = {*named, *(value for thing in scene.objects for _, value in thing.statements)}
    return replace(scene, objects=tuple(thing for thing in scene.objects if thing.id in meant or thing.statements))
