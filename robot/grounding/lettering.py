"""Finds the print on a panel and on its controls' faces, and reads it all in one run of Tesseract."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from ...llm import read_words
from .frame import Floats, Mask
from .plane import Area, Plane
from .shapes import Shape, silhouette

INSTALL = "Install Tesseract with its English data (Debian: `apt-get install tesseract-ocr`)."
SCALE = 2000
LOWEST, TALLEST, STROKE, SPACE = 0.003, 0.013, 0.003, 0.005
"""Of print: the least and most height of a line, the widest stroke, and the widest gap within a label."""
CONTRAST = 30
SMALL, LEGIBLE = 0.75, 60
"""The share of a label's height below which print is small, and the confidence from which a reading is believed."""
LINE, MARGIN, MOST_LINES = 30, 20, 150
"""On the sheet that Tesseract reads: a line's height and the room around it, in pixels."""


class Legend(NamedTuple):
    text: str
    """Empty if it could not be read."""
    confidence: float
    """From 0 to 100."""
    area: Area
    on: Shape | None = None
    """The control whose face it is printed on."""


def read_legends(plane: Plane, area: Area, shapes: Sequence[Shape]) -> list[Legend]:
    lines: list[tuple[Area, Shape | None]] = [(line, None) for line in _beside(plane, area, shapes)]
    lines += [(line, shape) for shape in shapes if shape.whole and shape.measured for line in _upon(plane, shape)]
    if not (lines := lines[:MOST_LINES]):
        return []
    strips = [_strip(plane, line, on.height if on else 0) for line, on in lines]
    pitch = max(strip.height for strip in strips) + MARGIN
    sheet = Image.new("L", (max(strip.width for strip in strips) + 2 * MARGIN, pitch * len(strips) + MARGIN), 255)
    for number, strip in enumerate(strips):
        sheet.paste(strip, (MARGIN, MARGIN + number * pitch))
    options = ("--psm", "6", "--dpi", "300", "-c", "tessedit_do_invert=0")
    words: dict[int, list[tuple[str, float]]] = {}
    for word in read_words(sheet, *options, fix=INSTALL):
        if any(map(str.isalnum, word.text)):
            number = min(max((int(word.top + word.bottom) // 2 - MARGIN // 2) // pitch, 0), len(lines) - 1)
            words.setdefault(number, []).append((word.text, word.confidence))
    return _joined([Legend(*_said(words.get(number, [])), *line) for number, line in enumerate(lines)])


def _said(words: Sequence[tuple[str, float]]) -> tuple[str, float]:
    # The end of a knob's scale may touch a label in capitals, and reads as a small letter or two.
    if any(word.isupper() for word, _ in words):
        words = [(word, sure) for word, sure in words if not (len(word) <= 2 and word.islower())]
    return " ".join(word for word, _ in words), min((sure for _, sure in words), default=0)


def _beside(plane: Plane, area: Area, shapes: Sequence[Shape]) -> Iterator[Area]:
    picture = plane.picture(area, SCALE)
    free = Image.new("1", picture.size, 1)
    for shape in shapes:
        hidden = (silhouette(shape, plane).grown(0.001).corners - area[:2]) * SCALE
        ImageDraw.Draw(free).polygon(hidden.ravel().tolist(), 0)
    return _lines(picture, np.asarray(free), area)


def _upon(plane: Plane, shape: Shape) -> Iterator[Area]:
    area = Area.around(shape.face.corners)
    picture = plane.picture(area, SCALE, shape.height)
    free = Image.new("1", picture.size, 0)
    inner = shape.centre + 0.9 * (shape.face.corners - shape.centre)
    ImageDraw.Draw(free).polygon(((inner - area[:2]) * SCALE).ravel().tolist(), 1)
    return _lines(picture, np.asarray(free), area)


def _lines(picture: Image.Image, free: Mask, area: Area) -> Iterator[Area]:
    grey, stroke = np.asarray(picture.convert("L"), dtype=np.int16), round(STROKE * SCALE) | 1
    # Ink is thin, whether it is lighter or darker than the paint.
    ink = (ndimage.grey_closing(grey, stroke) - ndimage.grey_opening(grey, stroke) > CONTRAST) & free
    if not ink.any():
        return
    # Lines that are close together run into one mark. They come apart where the paint shows between them.
    ink &= (_heights(ink) < TALLEST) | (np.abs(grey - np.median(grey[free])) > CONTRAST)
    heights = _heights(ink)
    letters = (heights > LOWEST / 2) & (heights < TALLEST)
    spread = round(SPACE * SCALE / 2)
    lines, _ = ndimage.label(ndimage.maximum_filter1d(letters, 2 * spread + 1, axis=1))
    for rows, columns in ndimage.find_objects(lines * letters):
        height, width = (rows.stop - rows.start) / SCALE, (columns.stop - columns.start) / SCALE
        if LOWEST <= height < TALLEST and width > 0.6 * height:
            left, top = area.left + columns.start / SCALE, area.top + rows.start / SCALE
            yield Area(left, top, left + width, top + height)


def _heights(ink: Mask) -> Floats:
    """For each pixel, the height of the mark that it is part of."""
    marks, _ = ndimage.label(ink)
    heights = np.array([0, *(rows.stop - rows.start for rows, _ in ndimage.find_objects(marks))]) / SCALE
    return np.asarray(heights[marks])


def _strip(plane: Plane, line: Area, height: float) -> Image.Image:
    """Black on white, at the size that Tesseract reads best."""
    tall = line.bottom - line.top
    grey = np.asarray(plane.picture(Area.around(line.corners, tall / 6), LINE / tall, height).convert("L"), dtype=float)
    paint = np.median(np.concatenate([grey[0], grey[-1], grey[:, 0], grey[:, -1]]))
    ink = (grey - paint) * np.sign(grey.mean() - paint)
    return Image.fromarray((255 - 255 * (ink / max(np.quantile(ink, 0.97), 1)).clip(0, 1)).astype(np.uint8))


def _speck(line: Legend, beside: Legend) -> bool:
    """A scale's number or a bezel's rim, and no second line of the label beside it."""
    small = line.area.bottom - line.area.top < SMALL * (beside.area.bottom - beside.area.top)
    return sum(map(str.isalpha, line.text)) < 3 and (small or line.text.islower() or line.confidence < LEGIBLE)


def _joined(lines: list[Legend]) -> list[Legend]:
    """EMERGENCY above STOP is one label, and does not say STOP."""
    legends: list[Legend] = []
    for line in sorted(lines, key=lambda line: line.area.top):
        below = line.area
        for index, legend in enumerate(legends):
            above = legend.area
            stacked = below.top - above.bottom < 0.8 * (below.bottom - below.top)
            across = below.left < above.right and above.left < below.right
            if stacked and across and legend.on is line.on and not (_speck(line, legend) or _speck(legend, line)):
                both = Area.around(np.vstack([above.corners, below.corners]))
                confidence = min(legend.confidence, line.confidence)
                legends[index] = Legend(f"{legend.text} {line.text}", confidence, both, line.on)
                break
        else:
            legends.append(line)
    return legends
