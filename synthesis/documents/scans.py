"""Reads scanned pages with Tesseract."""

from __future__ import annotations

import re
from contextlib import closing
from dataclasses import dataclass
from statistics import median
from typing import Any

from lxml import etree
from PIL import Image

from ...llm import tesseract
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
    if count > 3 and sure < 0.6 * count:
        # It may have been scanned on its side or upside down.
        found = re.search(
            rb"Rotate: (90|180|270)", _tesseract(image, scale, "--psm", "0", "-c", "min_characters_to_try=10")
        )
        if found:
            other = _read(image.rotate(-int(found[1]), expand=True), scale, (turn + int(found[1]) // 90) % 4)
            sheet, sure, count = other if other[1] > sure else (sheet, sure, count)
    if sure < 0.4 * count:
        # What the engine sees in a photograph.
        return Scan(Sheet(sheet.width, sheet.height, turn, ()), False)
    return Scan(sheet, sure < 0.9 * count)


def _tesseract(image: Image.Image, scale: float, *options: str) -> bytes:
    dpi = str(max(round(scale * 72), 70))
    return tesseract(image, "--dpi", dpi, *options, fix=INSTALL, check="--psm" not in options)


def _numbers(element: etree._Element, name: str) -> list[float]:
    found = re.search(rf"\b{name} ([-\d. e]+)", element.get("title", ""))
    return [float(number) for number in found[1].split()] if found else []


def _read(image: Image.Image, scale: float, turn: int) -> tuple[Sheet, int, int]:
    """The sheet, how many of its words the engine is sure of, and how many there are."""
    root = etree.fromstring(
        _tesseract(image, scale, "-c", "tessedit_create_hocr=1") or b"<p/>", etree.HTMLParser(encoding="utf-8")
    )
    lines = [line for line in root.iter("span") if _numbers(line, "x_size")]
    level = [line for line in lines if _numbers(line, "baseline") and not _numbers(line, "textangle")]
    slope = median([_numbers(line, "baseline")[0] for line in level if len(line) > 3] or [0])
    usual = median([_numbers(line, "x_size")[0] for line in level for _ in line] or [1])
    words, sure = [], 0
    for line in level:
        start, _, _, foot = _numbers(line, "bbox")
        base = foot + _numbers(line, "baseline")[1] - slope * start
        size = _numbers(line, "x_size")[0]
        # The engine's sizes waver, and only a clear difference is one of type.
        size = (usual if 0.75 < size / usual < 1.25 else size) / scale * 1.05
        for at, word in enumerate(line):
            left, _, right, _ = (edge + slope * base for edge in _numbers(word, "bbox"))
            text = "".join(map(str, word.itertext())).strip()
            if at == 0 and len(line) > 1 and text in ("e", "¢", "«", "»", "©", "®", "°", "@", "="):
                text = "•"
            if text and size > 0:
                sure += _numbers(word, "x_wconf")[0] >= SURE
                top, bottom = base / scale - 0.8 * size, base / scale + 0.2 * size
                words.append(Word(left / scale, top, right / scale, bottom, _with_sign(text), size))
    sheet = Sheet(image.width / scale, image.height / scale, turn, tuple(words), slope=slope)
    return sheet, sure, sum(map(len, lines))


def _with_sign(text: str) -> str:
    return re.sub(r"^(\(?)[-~\u2013\u2014]+(?=\d+ ?°)", r"\1-", text)
