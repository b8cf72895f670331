"""What a PDF page draws besides its text."""

from __future__ import annotations

import ctypes
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from .geometry import PageBox

MAX_OBJECTS = 20_000


def upright_point(x: float, y: float, bounds: tuple[float, ...], turn: int) -> tuple[float, float]:
    """`turn` counts the quarter turns clockwise that set the text upright."""
    left, bottom, right, top = bounds
    return ((x - left, top - y), (y - bottom, x - left), (right - x, y - bottom), (top - y, right - x))[turn]


def upright_box(box: tuple[float, ...], bounds: tuple[float, ...], turn: int) -> PageBox:
    (x0, y0), (x1, y1) = upright_point(box[0], box[1], bounds, turn), upright_point(box[2], box[3], bounds, turn)
    return PageBox(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


def drawings_of(page: Any, bounds: tuple[float, ...], turn: int) -> tuple[list[PageBox], list[PageBox], list[PageBox]]:
    """The level and upright lines, the pictures, and the dots."""
    dots: list[PageBox] = []
    rules: list[PageBox] = []
    pictures: list[PageBox] = []
    outer: list[Any] = [pdfium.PdfMatrix()]
    for _, item in zip(range(MAX_OBJECTS), page.get_objects(max_depth=8), strict=False):
        if item.type not in (raw.FPDF_PAGEOBJ_FORM, raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH):
            continue
        matrix = item.get_matrix().multiply(outer[item.level])
        if item.type == raw.FPDF_PAGEOBJ_FORM:
            outer[item.level + 1 :] = [matrix]
        elif item.type == raw.FPDF_PAGEOBJ_IMAGE:
            pictures.append(upright_box(matrix.on_rect(0, 0, 1, 1), bounds, turn))
        else:
            edges = [ctypes.c_float() for _ in range(4)]
            raw.FPDFPageObj_GetBounds(item.raw, *edges)
            box = upright_box(outer[item.level].on_rect(*(edge.value for edge in edges)), bounds, turn)
            dots += [box] if 1.5 < box.width < 8 and abs(box.width - box.height) < 0.5 else []
            rules += [upright_box(line, bounds, turn) for line in _lines(item.raw, matrix)]
    return rules, pictures, dots


def _lines(path: Any, matrix: Any) -> list[tuple[float, ...]]:
    fill, stroked, x, y = ctypes.c_int(), ctypes.c_int(), ctypes.c_float(), ctypes.c_float()
    raw.FPDFPath_GetDrawMode(path, fill, stroked)
    figures: list[list[tuple[float, float]]] = []
    for index in range(min(raw.FPDFPath_CountSegments(path), 2000)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_BEZIERTO:
            return []
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        if kind == raw.FPDF_SEGMENT_MOVETO or not figures:
            figures.append([])
        figures[-1].append(matrix.on_point(x.value, y.value))
    lines: list[tuple[float, ...]] = []
    for points in figures:
        xs, ys = zip(*points, strict=True)
        sides = [(*a, *b) for a, b in zip(points, points[1:], strict=False)]  # noqa: RUF007
        for line in sides if stroked.value else [(min(xs), min(ys), max(xs), max(ys))]:
            thin, long = sorted((abs(line[2] - line[0]), abs(line[3] - line[1])))
            if thin < 2.5 < long:
                lines.append(line)
    return lines
