"""What one frame shows of a panel: its plane, the shapes on it and their labels."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from ..devices.controls import Control
from .frame import Floats, RGBDFrame
from .labels import REACH, Label, attach, named_exactly
from .lettering import read_legends
from .plane import Area, Plane, cloud, extent, planes
from .shapes import Shape, low_shapes, raised_shapes

AROUND, WIDEST = 0.15, 1.0
"""How far beyond the raised controls low ones are looked for, and the widest panel."""


@dataclass(frozen=True, eq=False)
class View:
    plane: Plane
    """Turned so that the print is upright."""
    shapes: Sequence[Shape]
    labels: Sequence[Label]
    by_gravity: bool
    """Its top edge is the one that is highest."""

    @property
    def read(self) -> frozenset[str]:
        """The controls whose labels were read letter for letter."""
        return frozenset(name for label in self.labels if label.exact for name in label.names)


def look(frame: RGBDFrame, controls: Sequence[Control], up: Floats) -> list[View]:
    """One for each surface that may be a panel, the likeliest first."""
    points, surfaces = cloud(frame), []
    for plane in planes(frame, points, up):
        local = plane.local(points)
        if area := extent(local):
            surfaces.append((plane, local, area, raised_shapes(plane, local, area)))
    studded = [surface for surface in surfaces if any(map(_small, surface[3]))]
    views = list(_views(studded, controls, up))
    if not any(view.read for view in views):
        views += _views([each for each in surfaces if not any(map(_small, each[3]))], controls, up)
    return sorted(views, key=lambda view: (-len(view.read), -sum(shape.whole for shape in view.shapes)))


def _small(shape: Shape) -> bool:
    return shape.whole and shape.measured


def _views(
    surfaces: Sequence[tuple[Plane, Floats, Area, list[Shape]]], controls: Sequence[Control], up: Floats
) -> Iterator[View]:
    for plane, local, area, raised in surfaces:
        small = [shape.centre for shape in raised if _small(shape)]
        near = Area.around(np.array(small), AROUND) if small else Area.around(np.zeros((1, 2)), WIDEST / 2)
        area = Area(*map(max, area[:2], near[:2]), *map(min, area[2:], near[2:]))
        if area.left < area.right and area.top < area.bottom:
            shapes = raised + low_shapes(plane, local[area.holds(local)], area, raised)
            if any(shape.whole for shape in shapes):
                yield _upright(plane, shapes, controls, up)


def _upright(plane: Plane, shapes: Sequence[Shape], controls: Sequence[Control], up: Floats) -> View:
    """The print says which way is up, since a panel may hang askew and a camera's pose may not tell."""
    skew, views = _skew([shape.centre for shape in shapes if shape.whole]), []
    angles = [skew + turn * math.pi / 2 for turn in (0, 2, 1, 3)] + [0] * (abs(skew) > 0.05)
    for angle in angles:
        turned = plane.turned(angle)
        moved = [shape.moved(plane, turned) for shape in shapes]
        area = Area.around(np.vstack([shape.face.corners for shape in moved if shape.whole]), 2.5 * REACH)
        legends = read_legends(turned, area, moved)
        # A flat oblong with a label on it is that label's plate, and the label is the neighbour's.
        plates = {each.on for each in legends if each.on and each.on.flat and named_exactly(each.text, controls)}
        moved = [shape for shape in moved if shape not in plates or shape.face.is_round]
        legends = [each if each.on in moved else each._replace(on=None) for each in legends]
        views.append(View(turned, moved, attach(legends, moved, controls), bool(turned.axes[1] @ up < -0.3)))
        if len(views[-1].read) >= min(2, sum(bool(control.labels) for control in controls)):
            break
    return max(views, key=lambda view: len(view.read))


def _skew(centres: Sequence[Floats]) -> float:
    """Of the rows and columns, within an eighth of a turn. 0 if the controls are in none."""
    if len(centres) < 3:
        return 0
    points = np.array(centres)
    steps = points[KDTree(points).query(points, 2)[1][:, 1]] - points
    mean = np.exp(4j * np.arctan2(steps[:, 1], steps[:, 0])).mean()
    return float(np.angle(mean)) / 4 if abs(mean) > 0.7 else 0
