"""Rectangles in a photo."""

from __future__ import annotations

import math
from typing import NamedTuple

TILE = 0.6
"""A tile's share of each side. Four of them overlap, so that a small object is whole in at least one."""


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def area(self) -> int:
        return max(self.width, 0) * max(self.height, 0)

    def shared(self, other: Box) -> Box:
        """Its area is 0 if they do not meet."""
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def hull(self, other: Box) -> Box:
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def overlap(self, other: Box) -> float:
        """Intersection over union."""
        shared = self.shared(other).area
        return shared / max(self.area + other.area - shared, 1)

    def share_in(self, other: Box) -> float:
        return self.shared(other).area / max(self.area, 1)

    def gap(self, other: Box) -> float:
        shared = self.shared(other)
        return math.hypot(min(shared.width, 0), min(shared.height, 0))

    def padded(self, share: float, within: Box) -> Box:
        margin = math.ceil(max(self.width, self.height) * share)
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin).shared(within)

    def part(self, left: float, top: float, right: float, bottom: float) -> Box:
        """A box inside this one, given in shares of its sides."""
        xs = (self.left + round(x * self.width) for x in (left, right))
        ys = (self.top + round(y * self.height) for y in (top, bottom))
        return Box(next(xs), next(ys), next(xs), next(ys)).shared(self)

    def tiles(self) -> list[Box]:
        return [self.part(x, y, x + TILE, y + TILE) for y in (0, 1 - TILE) for x in (0, 1 - TILE)]
