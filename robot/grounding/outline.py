"""The convex outline of something flat, and how regular it is."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.spatial import ConvexHull

from .frame import Floats, Mask

_ANGLES = np.linspace(0, math.tau, 72, endpoint=False)
_DIRECTIONS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


@dataclass(frozen=True, eq=False)
class Outline:
    corners: Floats
    """In order, with the inside on the left when y points up."""

    @classmethod
    def around(cls, points: Floats) -> Outline:
        """Of three or more points. Joggling lets them lie on one line."""
        return cls(points[ConvexHull(points, qhull_options="QJ").vertices].astype(float))

    @cached_property
    def _wedges(self) -> Floats:
        here = self.corners - self.corners[0]
        after = np.roll(here, -1, 0)
        return np.asarray(np.abs(here[:, 0] * after[:, 1] - here[:, 1] * after[:, 0]) / 2 + 1e-18)

    @property
    def area(self) -> float:
        return float(self._wedges.sum())

    @cached_property
    def centre(self) -> Floats:
        middles = (self.corners + np.roll(self.corners, -1, 0) + self.corners[0]) / 3
        return np.asarray(self._wedges @ middles / self.area)

    @property
    def radius(self) -> float:
        return math.sqrt(self.area / math.pi)

    @cached_property
    def _reaches(self) -> Floats:
        return np.asarray(((self.corners - self.centre) @ _DIRECTIONS.T).max(0))

    @property
    def widths(self) -> Floats:
        """In every direction, over half a turn."""
        return np.asarray(self._reaches.reshape(2, -1).sum(0))

    @property
    def elongation(self) -> float:
        return float(self.widths.max() / max(self.widths.min(), 1e-9))

    @property
    def is_round(self) -> bool:
        return self.elongation < 1.3

    @property
    def lopsidedness(self) -> float:
        """0 for a disc or a rectangle, and about 0.2 for half a disc."""
        one, opposite = self._reaches.reshape(2, -1)
        return float(np.abs(one - opposite).mean() / self.radius)

    def holds(self, points: Floats, margin: float = 0) -> Mask:
        return np.asarray(((points - self.centre) @ _DIRECTIONS.T <= self._reaches + margin).all(-1))

    def grown(self, margin: float) -> Outline:
        return Outline.around((self.corners[:, None] + margin * _DIRECTIONS[::6]).reshape(-1, 2))
