"""Reads scanned pages with Tesseract."""

from __future__ import annotations

import re
from contextlib import closing
from dataclasses import dataclass
from statistics import median
from typing import Any

from PIL import Image

from ...llm import read_lines, rotation
from .geometry import Sheet, Word
from .glyphs import PDFIUM

INSTALL = "Install Tesseract (Debian: apt install tesseract-ocr), or give a PDF that has text."
DPI = 300
MAX_PIXELS = 12_000_000
SURE = 60


@dataclass(frozen=True)
class Scan:
    sheet: Sheet
    doubtful: bool


def render(document: Any, number: int, turn: int, dpi: float = DPI) -> tuple[Image.Image, float]:
    """The page with that many quarter turns, and its pixels to the point."""
    with PDFIUM, closing(document[number - 1]) as page:
        width, height = page.get_size()
        scale = min(dpi / 72, (MAX_PIXELS / max(width * height, 1)) ** 0.5, 8000 / max(width, height, 1))
        with closing(page.render(scale=scale, rotation=(turn * 90 - page.get_rotation()) % 360)) as bitmap:
            return bitmap.to_pil().convert("RGB"), scale


def read_scan(image: Image.Image, scale: float, turn: int) -> Scan:
    image = image.convert("L")
    darkest, lightest = image.reduce(4).getextrema()
    if lightest - darkest < 40:  # type: ignore[operator]
        return Scan(Sheet(image.width / scale, image.height / scale, turn, ()), False)
    sheet, sure, count = _read(image, scale, turn)
    # It may have been scanned on its side or upside down.
    if count > 3 and sure < 0.6 * count and (degrees := rotation(image, *_dpi(scale), fix=INSTALL)):
        other = _read(image.rotate(-degrees, expand=True), scale, (turn + degrees // 90) % 4)
        sheet, sure, count = other if other[1] > sure else (sheet, sure, count)
    if sure < 0.4 * count:
        # What the engine sees in a photograph.
        return Scan(Sheet(sheet.width, sheet.height, turn, ()), False)
    return Scan(sheet, sure < 0.9 * count)


def _dpi(scale: float) -> tuple[str, str]:
    return "--dpi", str(max(round(scale * 72), 70))


def _read(image: Image.Image, scale: float, turn: int) -> tuple[Sheet, int, int]:
    """The sheet, how many of its words the engine is sure of, and how many there are."""
    lines = read_lines(image, *_dpi(scale), fix=INSTALL)
    level = [(line, line.baseline) for line in lines if line.baseline]
    slope = median([baseline[0] for line, baseline in level if len(line.words) > 3] or [0])
    usual = median([line.size for line, _ in level for _ in line.words] or [1])
    words, sure = [], 0
    for line, (_, depth) in level:
        base = depth - slope * line.left
        # The engine's sizes waver, and only a clear difference is one of type.
        size = (usual if 0.75 < line.size / usual < 1.25 else line.size) / scale * 1.05
        for at, word in enumerate(line.words):
            left, right, text = word.left + slope * base, word.right + slope * base, word.text
            if at == 0 and len(line.words) > 1 and text in ("e", "¢", "«", "»", "©", "®", "°", "@", "="):
                text = "•"
            if text and size > 0:
                sure += word.confidence >= SURE
                top, bottom = base / scale - 0.8 * size, base / scale + 0.2 * size
                words.append(Word(left / scale, top, right / scale, bottom, _with_sign(text), size))
    sheet = Sheet(image.width / scale, image.height / scale, turn, tuple(words), slope=slope)
    return sheet, sure, sum(len(line.words) for line in lines)


def _with_sign(text: str) -> str:
    return re.sub(r"^(\(?)[-~\u2013\u2014]+(?=\d+ ?°)", r"\1-", text)
