"""Decides which shape is a named control. Two kinds of evidence must agree, and none may speak against it."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from ..devices.controls import BUTTON, Control
from .layout import Layout
from .shapes import Shape
from .view import View

UNLIKE = 1.4
"""A button this many times larger or smaller than the others may be a cover over one, or a lamp."""


class Found(NamedTuple):
    shape: Shape
    evidence: str


class Ambiguity(NamedTuple):
    reason: str
    tied: Sequence[Shape] = ()
    """Shapes that may be it, which a better reading of their labels would tell apart."""


class Identities:
    def __init__(self, view: View, controls: Sequence[Control]) -> None:
        self.view, self._controls = view, controls
        labelled = {c: shapes[0] for c in controls if len(shapes := self._marked(c)) == 1 and self._owns(c, shapes[0])}
        self.layout = Layout(controls, view.shapes, labelled)
        anchors, placed = len(self.layout.anchors), sum(1 for control in labelled if control.at)
        read = sum(1 for control in controls if control.at and control.name in view.read)
        # Where most labels are out of place, the few that fit may do so by chance.
        self._as_in_manual = not placed or (2 * anchors > placed and (2 * anchors >= read or self.layout.complete))

    def of(self, control: Control) -> Found | Ambiguity:
        verdict = self._by_label(control) if self._marked(control) else self._by_place(control)
        if isinstance(verdict, Ambiguity):
            return verdict
        shape = verdict.shape
        if not shape.measured:
            return Ambiguity("the camera gives no depth on it")
        if not shape.suits(control.kind):
            return Ambiguity(f"what is there is not shaped like a {control.kind}, and may be covered")
        if control.kind == BUTTON and self._unlike_the_others(shape):
            return Ambiguity("what is there is unlike the other buttons, and may be a cover")
        return verdict

    def ranked(self, control: Control) -> list[Shape]:
        """All that could be worked as such a control, the likeliest first."""
        marked = self._marked(control)
        fitting = [shape for shape in self.view.shapes if shape.suits(control.kind)]
        return sorted(fitting, key=lambda shape: (shape not in marked, self.layout.clashes(control, shape)))

    def _marked(self, control: Control) -> list[Shape]:
        labels = [label for label in self.view.labels if label.exact and control.name in label.names]
        return list(dict.fromkeys(shape for label in labels for shape in label.owners))

    def _contrary(self, control: Control, shape: Shape) -> list[str]:
        """What is printed by the shape and is not the control's label. Beside that label, a stray word is ignored."""
        own = [label for label in self.view.labels if label.text and label.owners == (shape,)]
        confirmed = any(label.exact and control.name in label.names for label in own)
        return [label.text for label in own if control.name not in label.names and (label.exact or not confirmed)]

    def _owns(self, control: Control, shape: Shape) -> bool:
        labels = [label for label in self.view.labels if label.exact and label.owners == (shape,)]
        return {label.names for label in labels} == {frozenset([control.name])}

    def _by_label(self, control: Control) -> Found | Ambiguity:
        labels = [label for label in self.view.labels if label.exact and control.name in label.names]
        sharing = {name for label in labels for name in label.names}
        if len({label.owners for label in labels}) > len(sharing):
            return Ambiguity(f"{len(labels)} controls are labelled {labels[0].text}")
        marked = [shape for shape in self._marked(control) if not self._contrary(control, shape)]
        if not marked:
            return Ambiguity(f"the control by the label {labels[0].text} has another label too")
        if not control.at or sum(bool(other.at) for other in self._controls) == 1:
            if len(marked) == len(sharing) == 1:
                return Found(marked[0], "label")
            return Ambiguity(f"the label {labels[0].text} fits several controls, and the manual gives no place")
        fitting = [shape for shape in marked if not self.layout.clashes(control, shape)]
        if not fitting or not self._as_in_manual:
            return Ambiguity(f"the label {labels[0].text} and the manual's layout do not agree")
        if len(fitting) > 1:
            return Ambiguity(f"the label {labels[0].text} fits several controls")
        pinned = self.layout.complete or (self._owns(control, fitting[0]) and set(self.layout.anchors) - {control})
        if not (pinned or self._in_line(control)):
            return Ambiguity("too little of the panel can be made out to check its place")
        return Found(fitting[0], "label and layout")

    def _in_line(self, control: Control) -> bool:
        """Labelled controls fix both its row and its column."""
        others = [other.at for other in self.layout.anchors if other.at and other != control]
        return all(any(at[axis] == place for at in others) for axis, place in enumerate(control.at or ()))

    def _by_place(self, control: Control) -> Found | Ambiguity:
        """Its label was not read. The place alone is not enough: another control may have been fitted there."""
        free = [shape for shape in self.view.shapes if shape not in self.layout.anchors.values()]
        if not control.at:
            return Ambiguity("its label cannot be read, and the manual gives no place", self._unread(control, free))
        if not self._as_in_manual:
            return Ambiguity("the panel differs from the manual's layout")
        fitting = [shape for shape in free if not self.layout.clashes(control, shape)]
        if not fitting:
            return Ambiguity("nothing is seen where the manual has it")
        if len(fitting) > 1 or not (self.layout.complete or self._in_line(control)):
            return Ambiguity("its label cannot be read", self._unread(control, free))
        (shape,) = fitting
        if contrary := self._contrary(control, shape):
            return Ambiguity(f"the control in its place is labelled {contrary[0]}")
        if self._hinted(control, shape) and self.layout.anchors:
            return Found(shape, "part of the label, and layout")
        if control.labels:
            return Ambiguity("its label cannot be read", self._unread(control, free))
        # The manual offers nothing but the place. With no print to go by, only gravity says which row is the first.
        labelled = [other for other in self._controls if other.labels and other.at]
        upright = all(other in self.layout.anchors for other in labelled) if labelled else self.view.by_gravity
        if not (self.layout.complete and upright):
            return Ambiguity("it has no label, and the panel cannot be matched to the manual's layout as a whole")
        return Found(shape, "layout")

    def _hinted(self, control: Control, shape: Shape) -> bool:
        return any(label.owners == (shape,) and label.names == {control.name} for label in self.view.labels)

    def _unread(self, control: Control, free: Sequence[Shape]) -> list[Shape]:
        """Only where there is print to read. A model that is shown none would make a label up."""
        printed = {shape for label in self.view.labels if not label.exact for shape in label.owners}
        return [s for s in self.ranked(control) if s in free and s in printed and not self._contrary(control, s)]

    def _unlike_the_others(self, shape: Shape) -> bool:
        buttons = (other for control, other in self.layout.anchors.items() if control.kind == BUTTON)
        if not (others := [other for other in buttons if other is not shape and other.suits(BUTTON)]):
            return False
        radius, height = median(other.face.radius for other in others), median(other.height for other in others)
        wide = not 1 / UNLIKE < shape.face.radius / radius < UNLIKE
        return wide or abs(shape.height - height) > max((UNLIKE - 1) * height, 0.004)
