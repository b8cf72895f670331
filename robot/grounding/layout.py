"""Holds the shapes on a panel against the rows and columns of its manual."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..devices.controls import Control
from .shapes import Shape

IN_LINE = 0.01
"""Controls whose centres differ by less than this, or by less than their radius, share a row or a column."""


def _order(a: Shape, b: Shape, axis: int) -> int:
    offset = float(a.centre[axis] - b.centre[axis])
    return 0 if abs(offset) < max(IN_LINE, min(a.face.radius, b.face.radius)) else 1 if offset > 0 else -1


def cells(shapes: Sequence[Shape]) -> dict[Shape, tuple[int, int]]:
    """The row and column of each, among those that are seen."""

    def numbered(axis: int) -> dict[Shape, int]:
        ordered, numbers = sorted(shapes, key=lambda shape: float(shape.centre[axis])), dict[Shape, int]()
        for before, shape in zip([None, *ordered], ordered, strict=False):
            numbers[shape] = numbers[before] + _order(shape, before, axis) if before else 1
        return numbers

    rows, columns = numbered(1), numbered(0)
    return {shape: (rows[shape], columns[shape]) for shape in shapes}


def _clash(one: Control, here: Shape, other: Control, there: Shape) -> bool:
    """A manual gives order, not distance: above, level or below, and left, in line or right."""
    if not (one.at and other.at):
        return False
    said = [(a > b) - (a < b) for a, b in zip(one.at, other.at, strict=True)]
    return said != [_order(here, there, 1), _order(here, there, 0)]


class Layout:
    def __init__(self, controls: Sequence[Control], shapes: Sequence[Shape], labelled: Mapping[Control, Shape]) -> None:
        seen, placed = cells([shape for shape in shapes if shape.whole]), {c: c.at for c in controls if c.at}
        rows, columns = (sorted({at[axis] for at in placed.values()}) for axis in (0, 1))
        wanted = {control: (rows.index(at[0]) + 1, columns.index(at[1]) + 1) for control, at in placed.items()}
        self.complete = sorted(seen.values()) == sorted(wanted.values())
        """Every cell of the manual has one shape, and no shape is left over."""
        self._seen, self._wanted = seen, wanted
        self.anchors = {c: shape for c, shape in labelled.items() if c.at and self._in_cell(c, shape)}
        """Labelled controls that lie as the manual says, both in the grid and toward each other."""
        while self.anchors:
            clashes = {control: self.clashes(control, shape) for control, shape in self.anchors.items()}
            if not (most := max(clashes.values())):
                break
            self.anchors = {control: shape for control, shape in self.anchors.items() if clashes[control] < most}

    def _in_cell(self, control: Control, shape: Shape) -> bool:
        return not (self.complete and control.at) or self._seen.get(shape) == self._wanted[control]

    def clashes(self, control: Control, shape: Shape) -> int:
        """How much speaks against the control's being there. It ranks the candidates."""
        others = sum(_clash(control, shape, *anchor) for anchor in self.anchors.items() if anchor[0] != control)
        return others + (not self._in_cell(control, shape))
