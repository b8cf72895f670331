"""A device's sheet: the YAML file beside its pack, with its controls and procedures. No verdict rests on it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import Field, FiniteFloat, PositiveInt

from ...axioms import DEVICE, LABEL, device_pack, spelling
from ...base import InputError, read_text
from ...base.text import DataDocument, parse_document
from ...language import Names
from ...ontology import local_name
from ...scenegraph import Population, Scene, SceneObject, Statement
from ...scenegraph.formats import Strict, validated
from ...verifier import Checker
from .controls import DIAL, SELECTOR, Control
from .procedures import Procedure, on_device, read_procedure

FORMAT_VERSION = 1


class _Control(Strict):
    kind: Literal["button", "selector", "dial", "gauge"]
    labels: tuple[str, ...] = ()
    at: tuple[PositiveInt, PositiveInt] | None = None
    positions: tuple[str, ...] = ()
    span: tuple[FiniteFloat, FiniteFloat] | None = None
    resolution: FiniteFloat = Field(1, gt=0)
    unit: str = ""


class _Sheet(Strict):
    format_version: PositiveInt = FORMAT_VERSION
    type: str
    controls: dict[str, object] = Field(default_factory=dict)
    fail_safe: tuple[str, ...] = ()
    remembers: tuple[str, ...] = ()
    procedures: dict[str, object] = Field(default_factory=dict)


@dataclass(frozen=True)
class Device:
    type: str
    controls: tuple[Control, ...] = ()
    fail_safe: tuple[str, ...] = ()
    """Steps that a stopped run may take, if they verify and remove a hazard."""
    remembers: tuple[str, ...] = ()
    """The scene keys that device memory keeps."""
    procedures: Mapping[str, Procedure] = field(default_factory=dict)
    file: str = ""

    def fail_safe_steps(self, id: str) -> list[str]:
        return [on_device(step, id, {}) for step in self.fail_safe]


def load_device(source: str | os.PathLike[str]) -> Device:
    """The name of a shipped device, or the path of a sheet."""
    named = isinstance(source, str) and not Path(source).suffix
    file = os.fspath(device_pack(str(source)).with_suffix(".yaml") if named else source)
    document = parse_document(read_text(file), file)
    sheet = validated(_Sheet, document.data, document, (), "the sheet")
    if sheet.format_version > FORMAT_VERSION:
        raise document.error(("format_version",), f"the sheet has format {sheet.format_version}", "Upgrade planvet.")
    controls = tuple(_control(name, data, document) for name, data in sheet.controls.items())
    for i, control in enumerate(controls):
        if twin := next((other for other in controls[:i] if control.at and other.at == control.at), None):
            problem = f"{control.name} and {twin.name} are at one place"
            raise document.error(("controls", control.name), problem, "Give each its own row and column.")
    procedures = {str(name): read_procedure(name, data, document) for name, data in sheet.procedures.items()}
    return Device(sheet.type, controls, sheet.fail_safe, sheet.remembers, procedures, file)


def _control(name: str, data: object, document: DataDocument) -> Control:
    where = ("controls", name)
    found = validated(_Control, data, document, where, f"the control {name}")
    if found.kind == SELECTOR and len(found.positions) < 2:
        raise document.error(where, f"the selector {name} has no positions", "List at least two, clockwise.")
    if found.kind == DIAL and not (found.span and found.span[0] < found.span[1]):
        raise document.error(where, f"the dial {name} has no span", "Write `span: [LOW, HIGH]`.")
    return Control(str(name), **{**dict(found), "labels": found.labels or (name.upper(),)})


def _check_names(device: Device, checker: Checker) -> None:
    """A slip here would show only when the step, or the memory, is needed."""
    interpreter = checker.interpreter
    names = Names(Population(Scene((SceneObject("it", device.type),)), interpreter), interpreter)
    for written, step in zip(device.fail_safe, device.fail_safe_steps("it"), strict=True):
        if not checker.forms.understands(step, names):
            raise InputError(f"cannot read {written!r} under fail_safe", "Write it as in a plan.", device.file)
    for key in device.remembers:
        if not interpreter.speaks_of(Statement(key, None), ()):
            raise InputError(f"{key!r} under remembers is no key of a scene", "Write it as a scene does.", device.file)


class Sheets:
    """Those of the devices that a verifier knows. A sheet has the name of the file that labels the device's class."""

    def __init__(self, checker: Checker) -> None:
        interpreter = checker.interpreter
        self._types = interpreter.types
        self._vocabulary = vocabulary = interpreter.vocabulary
        self._by_class: dict[str, Device] = {}
        kinds = [name for name in vocabulary.below(DEVICE) if name != DEVICE]
        files = {note.file for name in kinds for note in vocabulary.notes(name, LABEL)}
        for file in sorted(path for name in files if name and (path := Path(name).with_suffix(".yaml")).is_file()):
            device = load_device(file)
            found = [name for name in kinds if spelling(local_name(name)) == spelling(device.type)]
            if not found:
                fix = f"Choose from: {', '.join(map(local_name, kinds))}."
                raise InputError(f"its type {device.type!r} is no device of the ontology", fix, str(file))
            _check_names(device, checker)
            self._by_class.update(dict.fromkeys(found, device))

    def of(self, types: Iterable[str]) -> Device | None:
        lineage = (name for kind in types for name in self._vocabulary.ancestors(kind))
        return next((self._by_class[name] for name in lineage if name in self._by_class), None)

    def in_scene(self, scene: Scene) -> dict[str, Device]:
        """By id."""
        found = ((thing.id, self.of(self._types(str(thing.type)))) for thing in scene.objects if self._by_class)
        return {id: device for id, device in found if device}
