"""Runs Tesseract on a picture, and reads what it prints."""

from __future__ import annotations

import io
import os
import re
import shutil
import subprocess
from typing import TYPE_CHECKING, NamedTuple
from xml.etree import ElementTree

from ..base import InputError

if TYPE_CHECKING:
    from PIL import Image

TIMEOUT = 120


class OcrWord(NamedTuple):
    """Its edges are in pixels."""

    text: str
    confidence: float
    """From 0 to 100."""
    left: float
    top: float
    right: float
    bottom: float


class OcrLine(NamedTuple):
    words: list[OcrWord]
    size: float
    """The height of its type, in pixels."""
    left: float
    baseline: tuple[float, float] | None
    """Its slope, and how far down it is at the left edge. None for a line that is not level."""


def has_engine() -> bool:
    return shutil.which("tesseract") is not None


def read_lines(image: Image.Image, *options: str, fix: str) -> list[OcrLine]:
    """`options` are Tesseract's own, and `fix` says how to install it. Only its hOCR output has baselines."""
    page = _tesseract(image, *options, "-c", "tessedit_create_hocr=1", fix=fix)
    try:
        root = ElementTree.fromstring(page or b"<p/>")
    except ElementTree.ParseError as error:
        raise InputError(f"Tesseract's output cannot be read ({error})", fix) from None
    return [_line(span) for span in root.iterfind(".//{*}span") if _numbers(span, "x_size")]


def read_words(image: Image.Image, *options: str, fix: str) -> list[OcrWord]:
    return [word for line in read_lines(image, *options, fix=fix) for word in line.words]


def rotation(image: Image.Image, *options: str, fix: str) -> int:
    """The degrees by which to turn the picture clockwise for its text to be upright. 0 if that cannot be told."""
    said = _tesseract(image, *options, "--psm", "0", "-c", "min_characters_to_try=10", fix=fix, check=False)
    return int(found[1]) if (found := re.search(rb"Rotate: (90|180|270)", said)) else 0


def _line(span: ElementTree.Element) -> OcrLine:
    words = [
        OcrWord("".join(word.itertext()).strip(), _numbers(word, "x_wconf")[0], *_numbers(word, "bbox"))
        for word in span
    ]
    (left, _, _, bottom), baseline = _numbers(span, "bbox"), _numbers(span, "baseline")
    is_level = baseline and not _numbers(span, "textangle")
    return OcrLine(words, _numbers(span, "x_size")[0], left, (baseline[0], bottom + baseline[1]) if is_level else None)


def _numbers(span: ElementTree.Element, name: str) -> list[float]:
    found = re.search(rf"\b{name} ([-\d. e]+)", span.get("title", ""))
    return [float(number) for number in found[1].split()] if found else []


def _tesseract(image: Image.Image, *options: str, fix: str, check: bool = True) -> bytes:
    picture = io.BytesIO()
    image.save(picture, "PPM")
    command, environment = ["tesseract", "stdin", "stdout", *options], {**os.environ, "OMP_THREAD_LIMIT": "1"}
    try:
        done = subprocess.run(command, input=picture.getvalue(), capture_output=True, timeout=TIMEOUT, env=environment)
    except subprocess.TimeoutExpired:
        raise InputError(f"Tesseract took more than {TIMEOUT} s", "Try a smaller or cleaner picture.") from None
    except OSError as error:
        raise InputError(f"Tesseract did not start ({error.strerror})", fix) from None
    if done.returncode and check:
        said = " ".join(done.stderr.decode(errors="replace").split())[-200:]
        raise InputError(f"Tesseract failed ({said})", fix)
    return done.stdout
