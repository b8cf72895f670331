"""The way in: checks a request, and grounds it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from ...base import InputError
from ...llm import Model, has_engine
from ...scenegraph import Answer, Question
from ..devices.controls import KINDS, Control
from .frame import RGBDFrame
from .pose import ControlPose, Vector


def control_named(controls: Sequence[Control], name: str) -> Control:
    names = [control.name for control in controls]
    if len(set(names)) < len(names):
        raise InputError("Two controls have the same name", "Give each its own.")
    if strange := [control for control in controls if control.kind not in KINDS]:
        raise InputError(f"{strange[0].name} is a {strange[0].kind}", f"A control is one of: {', '.join(KINDS)}.")
    if name not in names:
        raise InputError(f"The panel has no control {name!r}", f"It has: {', '.join(names) or 'none'}.")
    return controls[names.index(name)]


def locate(
    frame: RGBDFrame,
    controls: Sequence[Control],
    name: str,
    *,
    model: Model | None = None,
    answers: Iterable[Answer] = (),
    device: str = "",
    up: Vector = (0, 0, 1),
) -> ControlPose | Question:
    """The pose of a control, or a question if it is missing or could be mistaken for another.

    `controls` are all of the panel's. `model` is a vision model, asked only about ties. `answers` are a scene's, or
    pairs of a question's id and one of its options. `device` tells one panel's questions from another's.
    """
    if not isinstance(frame, RGBDFrame):
        raise InputError(f"The frame is a {type(frame).__name__}", "Give an RGBDFrame.")
    control = control_named(controls, name)
    if len(up) != 3 or not 0 < math.hypot(*up) < math.inf:
        raise InputError(
            f"`up` is {up!r}", "Give the direction against gravity in the robot's frame, as three numbers."
        )
    if not has_engine():
        raise InputError(
            "Grounding reads labels with Tesseract, which is not on PATH", "Run `apt-get install tesseract-ocr`."
        )
    import numpy as np

    from .choice import choose
    from .view import look

    views = look(frame, controls, np.divide(up, math.hypot(*up)))
    return choose(views, controls, control, device, [Answer(*answer) for answer in answers], model)
