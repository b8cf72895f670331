"""Finds flat surfaces in a frame by RANSAC, and shows them as if seen from straight ahead."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from .frame import Floats, RGBDFrame

REACH = 1.5
"""Metres. Farther away, neither print nor a button's height can be made out."""
TOLERANCE, TRIALS, SAMPLE, MOST_PLANES = 0.003, 200, 4000, 5
LEAST_SHARE, STEEPEST = 0.02, math.radians(65)
FOCAL = 460
"""Depth is thinned to about this focal length: a point to the millimetre at half a metre."""
CELL = 0.01


class Area(NamedTuple):
    """A rectangle on a plane."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Floats, margin: float = 0) -> Area:
        return cls(*(points.min(0) - margin).tolist(), *(points.max(0) + margin).tolist())

    @property
    def corners(self) -> Floats:
        return np.array([(x, y) for x in (self.left, self.right) for y in (self.top, self.bottom)])

    def holds(self, points: Floats) -> np.ndarray:
        x, y = points[..., 0], points[..., 1]
        return np.asarray((x >= self.left) & (x <= self.right) & (y >= self.top) & (y <= self.bottom))


@dataclass(frozen=True, eq=False)
class Plane:
    """On it, x runs to the right and y down, as in a picture. A height is toward the camera."""

    frame: RGBDFrame
    origin: Floats
    axes: Floats
    """Right, down and the normal, as rows, in the robot's frame."""

    def local(self, points: Floats) -> Floats:
        return (points - self.origin.astype(points.dtype)) @ self.axes.T.astype(points.dtype)

    def world(self, point: Floats, height: float) -> Floats:
        return np.asarray(self.origin + np.append(point, height) @ self.axes)

    def turned(self, angle: float) -> Plane:
        cos, sin = math.cos(angle), math.sin(angle)
        return replace(self, axes=np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]]) @ self.axes)

    def along_sight(self, points: Floats, height: float, to: float) -> Floats:
        """Where the camera's rays through points at one height reach another."""
        eye = self.local(self.frame.pose[:3, 3])
        return np.asarray(eye[:2] + (points - eye[:2]) * (eye[2] - to) / (eye[2] - height))

    def pixels(self, points: Floats, height: float) -> tuple[np.ndarray, np.ndarray]:
        """The rows and columns in the frame of points at that height, held within its edges."""
        pose, (rows, columns) = self.frame.pose, self.frame.depth.shape
        world = self.origin + points @ self.axes[:2] + height * self.axes[2]
        x, y, z = self.frame.intrinsics @ ((world - pose[:3, 3]) @ pose[:3, :3]).T
        return np.rint(y / z).clip(0, rows - 1).astype(int), np.rint(x / z).clip(0, columns - 1).astype(int)

    def picture(self, area: Area, scale: float, height: float = 0) -> Image.Image:
        """With `scale` pixels in a metre. What lies at that height is undistorted."""
        pose, corner = self.frame.pose, self.world(np.array(area[:2]), height)
        spread = np.column_stack([self.axes[0] / scale, self.axes[1] / scale, corner - pose[:3, 3]])
        # Pillow puts a pixel's middle at a half, and a camera matrix at a whole number.
        mapping = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]]) @ self.frame.intrinsics @ pose[:3, :3].T @ spread
        size = max(round((area.right - area.left) * scale), 1), max(round((area.bottom - area.top) * scale), 1)
        terms = (mapping / mapping[2, 2]).ravel()[:8].tolist()
        image = Image.fromarray(self.frame.colour)
        return image.transform(size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BICUBIC)


def cloud(frame: RGBDFrame) -> Floats:
    """In the robot's frame. Each point is the median of nine pixels, which keeps edges and fills specks."""
    step, (rows, columns) = max(round(frame.intrinsics[0, 0] / FOCAL), 1), frame.depth.shape
    near = [frame.depth[y : rows - 2 + y : step, x : columns - 2 + x : step] for y in range(3) for x in range(3)]
    ordered = np.sort(np.stack(near, axis=-1))
    known = np.isfinite(ordered).sum(-1, keepdims=True)
    depth = sum(np.take_along_axis(ordered, middle, -1) for middle in ((known - 1) // 2, known // 2)) / 2
    y, x = np.nonzero(((known >= 4) & (depth < REACH))[..., 0])
    pixels = np.column_stack([x * step + 1, y * step + 1, np.ones_like(x)]) * np.asarray(depth)[y, x]
    points = pixels @ (frame.pose[:3, :3] @ np.linalg.inv(frame.intrinsics)).T + frame.pose[:3, 3]
    return np.asarray(points, dtype=np.float32)


def planes(frame: RGBDFrame, points: Floats, up: Floats) -> Iterator[Plane]:
    """Those that face the camera, the largest first. The panel is often not the largest."""
    chance = np.random.default_rng(0)
    rest = points[chance.integers(len(points), size=SAMPLE)].astype(float) if len(points) >= SAMPLE else points[:0]
    for _ in range(MOST_PLANES):
        if len(rest) < LEAST_SHARE * SAMPLE:
            return
        a, b, c = rest[chance.integers(len(rest), size=(3, TRIALS))]
        normals = np.cross(b - a, c - a)
        with np.errstate(invalid="ignore"):
            normals /= np.linalg.norm(normals, axis=1, keepdims=True)
        support = (np.abs(rest @ normals.T - (a * normals).sum(1)) < TOLERANCE).sum(0)
        if support.max() < LEAST_SHARE * SAMPLE:
            return
        origin, normal = a[support.argmax()], normals[support.argmax()]
        for some in (rest, rest, points[::7].astype(float)):
            inside = some[np.abs((some - origin) @ normal) < TOLERANCE]
            if len(inside) >= 3:
                origin, normal = inside.mean(0), np.linalg.eigh(np.cov(inside.T))[1][:, 0]
        rest = rest[np.abs((rest - origin) @ normal) > 3 * TOLERANCE]
        sight = frame.pose[:3, 3] - origin
        if abs(facing := float(normal @ sight / np.linalg.norm(sight))) > math.cos(STEEPEST):
            yield _upright(frame, origin, normal * np.sign(facing), up)


def _upright(frame: RGBDFrame, origin: Floats, normal: Floats, up: Floats) -> Plane:
    # A desk that lies flat has no top edge by gravity, so the camera's stands in.
    right = np.cross(up if abs(up @ normal) < 0.95 else -frame.pose[:3, 1], normal)
    right /= np.linalg.norm(right)
    return Plane(frame, origin, np.array([right, np.cross(right, normal), normal]))


def extent(local: Floats) -> Area | None:
    """Of the surface itself, without the thin strips where other surfaces cross its plane."""
    cells = np.floor(local[np.abs(local[:, 2]) < TOLERANCE, :2] / CELL).astype(int)
    if not len(cells):
        return None
    first = cells.min(0)
    taken = np.zeros(cells.max(0) - first + 1, bool)
    taken[tuple((cells - first).T)] = True
    wide = np.argwhere(ndimage.binary_opening(ndimage.binary_fill_holes(taken), np.ones((4, 4))))
    return Area.around((wide + first + 0.5) * CELL, CELL / 2) if len(wide) else None
