"""Detects controls by colour alone: regions that an edge encloses, shaped like a disc, an oval or a rectangle."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from .frame import Floats, Mask
from .outline import Outline

CONTRASTS = (1.5, 2.5, 4, 7, 12, 20)
"""Slopes, in levels of 255 to the pixel, from which an edge counts. No one of them suits every control."""
REGULAR, LONGEST = 0.93, 2.5
"""How well a region must fill its ellipse or rectangle, and how much longer than wide it may be."""


class Region(NamedTuple):
    outline: Outline
    """In pixels."""
    votes: int
    """How many times it was found."""


def find_regions(image: Image.Image, smallest: float, largest: float) -> list[Region]:
    """The sizes are widths in pixels. Of a cap in its bezel, or print on a cap, only the outermost is given."""
    colour = np.asarray(image, dtype=np.float32)
    smooth = ndimage.gaussian_filter(colour, (1, 1, 0))
    down, across = np.gradient(smooth, axis=(0, 1))
    slope = np.sqrt((down**2 + across**2).max(-1))
    found = [
        outline
        for contrast in CONTRASTS
        for mask in (slope < contrast, slope >= contrast)
        for outline in _enclosed(mask, smallest, largest)
    ]
    return _outermost(sorted(found, key=lambda outline: -outline.area))


def _outermost(outlines: list[Outline]) -> list[Region]:
    """The outlines come largest first. One that was found only once is chance, and one around several is a frame."""
    groups: list[list[Outline]] = []
    for outline in outlines:
        if (group := next((g for g in groups if g[0].holds(outline.centre)), None)) is None:
            groups.append([outline])
        else:
            group.append(outline)
    regions = []
    for outer, *rest in groups:
        near = [each for each in rest if np.linalg.norm(each.centre - outer.centre) < 0.25 * outer.radius]
        alike = [outer, *(each for each in near if each.radius > 0.6 * outer.radius)]
        inner = _outermost([each for each in rest if each not in alike])
        framed = sum(region.outline.radius > outer.radius / 8 for region in inner) > 1 and not outer.is_round
        regions += inner if framed or len(alike) == 1 else [Region(alike[len(alike) // 3], len(alike))]
    return regions


def _enclosed(mask: Mask, smallest: float, largest: float) -> Iterator[Outline]:
    labels, _ = ndimage.label(mask)
    for number, (rows, columns) in enumerate(ndimage.find_objects(labels), 1):
        sides = rows.stop - rows.start, columns.stop - columns.start
        cut = 0 in (rows.start, columns.start) or rows.stop == mask.shape[0] or columns.stop == mask.shape[1]
        if cut or min(sides) < smallest or max(sides) > min(largest, LONGEST * min(sides)):
            continue
        filled = ndimage.binary_fill_holes(labels[rows, columns] == number)
        if filled.mean() < 0.45:
            continue
        rim = np.argwhere(filled & ~ndimage.binary_erosion(filled))[:, ::-1]
        outline = Outline.around(rim + np.array([columns.start + 0.5, rows.start + 0.5]))
        if filled.sum() > REGULAR * outline.area and _regular(outline, np.argwhere(filled).astype(float)):
            yield outline


def _regular(outline: Outline, pixels: Floats) -> bool:
    # Among shapes with the same second moments an ellipse has the most area, and a rectangle 95% of that.
    ellipse = 4 * math.pi * math.sqrt(max(np.linalg.det(np.cov(pixels.T)), 1e-9))
    return len(pixels) > REGULAR * ellipse and outline.lopsidedness < 0.06
