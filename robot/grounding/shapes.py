"""Finds and measures what stands on a plane: by DBSCAN on the points above it, and by colour if it is low."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from ..devices.controls import BUTTON, GAUGE
from .frame import Floats
from .outline import Outline
from .plane import Area, Plane
from .regions import find_regions

RAISED, HIGHEST = 0.005, 0.08
NEIGHBOURHOOD, NEIGHBOURS = 0.015, 10
GRAIN = 0.002
"""Points are pooled in squares of this size, so that DBSCAN's count means the same at any distance."""
VAST = 20_000
"""So many points, as of a cabinet in front of a wall, are pooled more coarsely. They would have millions of pairs."""
SAME_COLOUR, MENDED = 14, 0.005
SMALLEST, LARGEST, LARGEST_GAUGE = 0.008, 0.07, 0.12
"""Widths of a control."""
LOWEST_BUTTON, HIGHEST_BUTTON, LOWEST_KNOB = 0.0015, 0.03, 0.008
LOPSIDED = 0.08
SCALE = 1000
WORD = 0.014
"""A blurred word looks like a low oval, up to this height."""


@dataclass(frozen=True, eq=False)
class Shape:
    face: Outline
    height: float
    surround: float
    """The height of the bezel, or of the panel, just around it."""
    measured: bool = True
    """Without depth on it, its height is not known."""
    flat: bool = False
    """Its height is within the noise of the depth, so it may be only paint."""

    @property
    def centre(self) -> Floats:
        return self.face.centre

    @property
    def whole(self) -> bool:
        """It is shaped like one control, with nothing in front of it."""
        widths = self.face.widths
        return bool(self.face.lopsidedness < LOPSIDED and widths.max() < LARGEST_GAUGE and self.face.elongation < 3)

    def suits(self, kind: str) -> bool:
        if not (self.whole and self.measured):
            return False
        if kind == GAUGE:
            return True
        if self.face.widths.min() > LARGEST:
            return False
        if kind == BUTTON:
            return not self.flat and self.height < HIGHEST_BUTTON
        return not self.flat and self.height > LOWEST_KNOB and self.face.is_round

    def moved(self, old: Plane, new: Plane) -> Shape:
        """From one plane to the same one, turned."""
        return replace(self, face=Outline(self.face.corners @ (old.axes @ new.axes.T)[:2, :2]))


def dbscan(points: Floats, reach: float, least: int) -> np.ndarray:
    """The cluster of each point, or -1 for noise."""
    count = len(points)
    a, b = KDTree(points).query_pairs(reach, output_type="ndarray").T
    core = np.bincount(a, minlength=count) + np.bincount(b, minlength=count) + 1 >= least
    both = core[a] & core[b]
    _, clusters = connected_components(coo_array((both[both], (a[both], b[both])), (count, count)), directed=False)
    clusters = np.where(core, clusters, -1)
    for border, inner in ((a, b), (b, a)):
        joins = core[inner] & ~core[border]
        clusters[border[joins]] = clusters[inner[joins]]
    return clusters


def raised_shapes(plane: Plane, local: Floats, area: Area) -> list[Shape]:
    """`local` is the cloud in the plane's coordinates."""
    local = local[area.holds(local)]
    above = local[(local[:, 2] > RAISED) & (local[:, 2] < HIGHEST)]
    # Controls that stand close, and specks of noise beside one, come apart at a third of the reach.
    parts = (
        part
        for cluster in _clusters(above, NEIGHBOURHOOD)
        for part in (_clusters(cluster, NEIGHBOURHOOD / 3) if len(cluster) < VAST else [cluster])
    )
    return [shape for part in parts if (shape := _shape(plane, part, local))]


def _clusters(points: Floats, reach: float) -> list[Floats]:
    if not len(points):
        return []
    grain = max(GRAIN, reach / 3 if len(points) > VAST else 0)
    cells = np.floor(points[:, :2] / grain)
    _, first, cell = np.unique(cells @ [1, 1e5], return_index=True, return_inverse=True)
    clusters = dbscan(cells[first] * grain, reach, NEIGHBOURS)[cell]
    return [points[clusters == number] for number in np.unique(clusters[clusters >= 0])]


def _shape(plane: Plane, cluster: Floats, local: Floats) -> Shape | None:
    # Side walls and smeared edges are lower than the face, and would pull its centre aside.
    height = float(np.quantile(cluster[:, 2], 0.6))
    top = cluster[cluster[:, 2] > height - max(0.003, 0.2 * height)]
    if len(top) < 3 * NEIGHBOURS or (face := Outline.around(top[:, :2])).widths.min() < SMALLEST:
        return None
    if face.widths.max() > LARGEST_GAUGE:
        return Shape(face, height, 0)
    # Mending can run on down a side wall of the same colour, which shows as a bulge.
    shape = _measured(min(face, _mended(plane, face, height), key=lambda each: each.lopsidedness), local)
    if not shape.measured:
        return replace(shape, height=height)
    # What only just reaches the threshold is cut up by it, and is better outlined by colour.
    return shape if shape.height > RAISED + 0.001 else None


def _mended(plane: Plane, face: Outline, height: float) -> Outline:
    """Depth drops out along edges. There the mask grows over the pixels that have the face's own colour."""
    area, step = Area.around(face.corners, MENDED), 0.5 / SCALE
    grid = np.stack(np.meshgrid(np.arange(area.left, area.right, step), np.arange(area.top, area.bottom, step)), -1)
    pixels = plane.pixels(grid.reshape(-1, 2), height)
    colour, inside = plane.frame.colour[pixels].reshape(*grid.shape[:2], 3), face.holds(grid)
    alike = np.abs(colour - np.median(colour[inside], axis=0)).max(-1) < SAME_COLOUR
    lost = np.isnan(plane.frame.depth[pixels]).reshape(inside.shape)
    mask = ndimage.binary_propagation(inside, mask=inside | ndimage.binary_opening(alike & lost))
    return Outline.around(grid[mask & ~ndimage.binary_erosion(mask)])


def _measured(face: Outline, local: Floats) -> Shape:
    near = local[Area.around(face.corners, 0.003).holds(local)]
    inner = near[face.holds(near[:, :2], -0.25 * face.radius), 2]
    if len(inner) < 2 * NEIGHBOURS:
        return Shape(face, 0, 0, measured=False)
    height = float(np.median(inner))
    ring = near[face.holds(near[:, :2], 0.0025) & ~face.holds(near[:, :2], 0.0005), 2]
    ring = ring[ring < height / 2]
    return Shape(face, height, max(float(np.median(ring)), 0) if len(ring) >= NEIGHBOURS else 0)


def silhouette(shape: Shape, plane: Plane) -> Outline:
    """The part of the plane that it hides from the camera."""
    return Outline.around(np.vstack([shape.face.corners, plane.along_sight(shape.face.corners, shape.height, 0)]))


def low_shapes(plane: Plane, local: Floats, area: Area, raised: list[Shape]) -> list[Shape]:
    """Gauges, flush buttons, and controls that gave no depth."""
    hidden, shapes = [silhouette(shape, plane) for shape in raised], []
    noise = 1.48 * float(np.median(np.abs(local[:, 2]))) if len(local) else 0
    for region in find_regions(plane.picture(area, SCALE), 1.25 * SMALLEST * SCALE, LARGEST_GAUGE * SCALE):
        seen = Outline(region.outline.corners / SCALE + area[:2])
        taken = any(other.holds(seen.centre) or seen.holds(other.centre) for other in hidden)
        if taken or (seen.widths.min() < WORD and not seen.is_round):
            continue
        height = max(_measured(seen, local).height, 0)
        shape = _measured(Outline(plane.along_sight(seen.corners, 0, height)), local)
        shapes.append(replace(shape, flat=shape.height < max(LOWEST_BUTTON, 2 * noise)))
    return shapes
