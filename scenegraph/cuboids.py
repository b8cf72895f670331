"""Boxes along the axes, in metres with y up, and the gaps between them."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ..base import check_deadline
from .scene import Vector

POINT: Vector = (0.0, 0.0, 0.0)
"""The size of an object that states none."""
_FEW = 8
"""With no more boxes on one side, a grid costs more than it saves."""
_MAX_CELLS = 64


class Cuboid(NamedTuple):
    middle: Vector
    size: Vector = POINT

    @property
    def bottom(self) -> float:
        return self.middle[1] - self.size[1] / 2

    @property
    def top(self) -> float:
        return self.middle[1] + self.size[1] / 2

    def gaps(self, other: Cuboid) -> Vector:
        """Along each axis. It is 0 where they overlap."""
        (a, b, c), (d, e, f) = self
        (g, h, i), (j, k, m) = other
        return max(abs(a - g) - (d + j) / 2, 0), max(abs(b - h) - (e + k) / 2, 0), max(abs(c - i) - (f + m) / 2, 0)

    def carrying(self, size: Vector) -> Cuboid:
        """A box of that size on the middle of this one's top."""
        return Cuboid((self.middle[0], self.top + size[1] / 2, self.middle[2]), size)

    def encloses(self, point: Vector) -> bool:
        """A box with no height is an outline on the floor, and encloses all that is over it."""
        x, y, z = self.gaps(Cuboid(point))
        return not (x or z or (y and self.size[1]))


def neighbours(firsts: Sequence[Cuboid], seconds: Sequence[Cuboid], reach: float) -> Iterator[tuple[int, int]]:
    """The places of all pairs that are within reach of each other on the floor plan, and of some more."""
    if min(len(firsts), len(seconds)) <= _FEW:
        yield from product(range(len(firsts)), range(len(seconds)))
        return
    side = max(reach, 0.5)
    grid: dict[tuple[int, int], list[int]] = {}
    large: list[int] = []
    for j, box in enumerate(seconds):
        for cell in (cells := _cells(box, 0, side)) or ():
            grid.setdefault(cell, []).append(j)
        large += [j] * (cells is None)
    for i, box in enumerate(firsts):
        check_deadline()
        cells = _cells(box, reach, side)
        found = range(len(seconds)) if cells is None else {*large, *(j for c in cells for j in grid.get(c, ()))}
        yield from ((i, j) for j in sorted(found))


def _cells(box: Cuboid, margin: float, side: float) -> list[tuple[int, int]] | None:
    """None if they are too many to list."""
    spans = [((box.middle[axis] / side), (box.size[axis] / 2 + margin) / side) for axis in (0, 2)]
    if math.prod(2 * half + 1 for _, half in spans) > _MAX_CELLS or not all(abs(at) < 1e12 for at, _ in spans):
        return None
    xs, zs = (range(math.floor(at - half), math.floor(at + half) + 1) for at, half in spans)
    return list(product(xs, zs))
