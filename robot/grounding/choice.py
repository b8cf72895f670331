"""Turns what a frame shows into a control's pose, or into a question that a person's answer settles."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from ...base import InputError
from ...llm import Model
from ...scenegraph import Answer, Question
from ..devices.controls import BUTTON, Control
from .identity import Ambiguity, Found, Identities
from .labels import spelling
from .layout import cells
from .pose import ControlPose, Vector
from .shapes import Shape
from .tiebreak import read_again
from .view import View

NONE = "none of these"
SAME_PLACE = 0.008
_NUMBER = r"(-?\d+\.\d+)"
_OPTION = re.compile(rf"(?:, labelled (.*))?, at \({_NUMBER}, {_NUMBER}, {_NUMBER}\)$")


def choose(
    views: Sequence[View],
    controls: Sequence[Control],
    control: Control,
    device: str = "",
    answers: Sequence[Answer] = (),
    model: Model | None = None,
) -> ControlPose | Question:
    key = ":".join(filter(None, ["control", device, control.name]))
    panels = [view for view in views if view is views[0] or control.name in view.read]
    identities = [Identities(view, controls) for view in panels]
    options = [(each.view, shape) for each in identities for shape in each.ranked(control)]
    said = next((answer.value for answer in reversed(answers) if answer.question == key), "")
    verdict: Found | Ambiguity
    if match := _OPTION.search(said):
        if picked := [option for option in options if _meant(match, *option)]:
            return _pose(control, picked[0][0], Found(picked[0][1], "answer"))
        verdict = Ambiguity("the control that was pointed out is no longer seen there")
    elif said and said != NONE:
        raise InputError(f"{said!r} does not answer {key}", "Give one of the question's options, in full.")
    elif not panels:
        verdict = Ambiguity("no panel is in view")
    elif len(panels) > 1:
        verdict = Ambiguity("more than one panel has its label")
    else:
        verdict = identities[0].of(control)
        if model and isinstance(verdict, Ambiguity) and verdict.tied:
            again = Identities(read_again(panels[0], verdict.tied, controls, model), controls).of(control)
            if isinstance(again, Found):
                verdict = Found(again.shape, f"{again.evidence}, read by {model.name}")
    if isinstance(verdict, Found):
        return _pose(control, panels[0], verdict)
    what = f"the {control.name} {control.kind}" + (f" of {device}" if device else "")
    text = f"Which is {what}? {verdict.reason[0].upper()}{verdict.reason[1:]}."
    return Question(key, text, (*(_option(*option) for option in options), NONE), (device,) if device else ())


def _vector(values: np.ndarray) -> Vector:
    x, y, z = values.tolist()
    return x, y, z


def _pose(control: Control, view: View, found: Found) -> ControlPose:
    shape = found.shape
    stroke = shape.height - shape.surround if control.kind == BUTTON else None
    centre, normal = _vector(view.plane.world(shape.centre, shape.height)), _vector(view.plane.axes[2])
    return ControlPose(control.name, centre, normal, shape.face.radius, shape.height, stroke, found.evidence)


def _printed(view: View, shape: Shape) -> str:
    own = sorted((label for label in view.labels if label.owners == (shape,)), key=lambda label: not label.exact)
    return next((label.text for label in own if label.text), "")


def _option(view: View, shape: Shape) -> str:
    """It holds the place in the robot's frame, so that the answer means the same in the next frame."""
    row, column = cells([each for each in view.shapes if each.whole])[shape]
    x, y, z = view.plane.world(shape.centre, shape.height)
    label = f", labelled {text}" if (text := _printed(view, shape)) else ""
    return f"row {row}, column {column}{label}, at ({x:.3f}, {y:.3f}, {z:.3f})"


def _meant(option: re.Match[str], view: View, shape: Shape) -> bool:
    """Another label in that place shows that the panel or the robot has moved since the answer."""
    place = np.array([float(number) for number in option.groups()[1:]])
    now = {spelling(label.text) for label in view.labels if label.exact and label.owners == (shape,)}
    same = not now or spelling(option[1] or "") in now
    return same and bool(np.linalg.norm(view.plane.world(shape.centre, shape.height) - place) < SAME_PLACE)
