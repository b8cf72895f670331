"""The words and ruled lines of a PDF page, from pdfium. Lengths are in points from the upright top left."""

from __future__ import annotations

import ctypes
import math
import re
import threading
from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ...base import InputError
from . import size_limits
from .content import UNREADABLE
from .drawings import drawings_of, upright_box, upright_point
from .geometry import PageBox, Sheet, Word, enclose
from .typography import BULLETS, raised, symbol

PDFIUM = threading.RLock()
"""pdfium is not thread-safe, even across documents. Every call, and every closing, holds this lock."""


def open_pdf(data: bytes) -> Any:
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if re.search("password|security", str(error), re.I):
            raise InputError("this PDF is encrypted", "Save a copy without the password.") from None
        raise InputError("this PDF is damaged or cut short", "Get a new copy.") from None


@dataclass(frozen=True)
class _Glyph:
    word: Word
    turn: int
    spaced: bool


def read_sheet(page: Any) -> Sheet:
    text = page.get_textpage()
    try:
        size_limits.check(text.count_chars(), size_limits.MAX_PAGE_CHARACTERS, "characters on one page")
        bounds = page.get_bbox()
        glyphs = _glyphs(text.raw, bounds)
    finally:
        text.close()
    turns = Counter(glyph.turn for glyph in glyphs)
    turn = turns.most_common(1)[0][0] if glyphs else page.get_rotation() // 90
    rules, pictures, dots = drawings_of(page, bounds, turn)
    words = {t: _words([g for g in glyphs if g.turn == t], rules if t == turn else []) for t in turns}
    frame = upright_box(bounds, bounds, turn)
    upright = words.pop(turn, ())
    upright += _bullets(dots, upright)
    return Sheet(frame.right, frame.bottom, turn, upright, tuple(rules), words, tuple(pictures))


def _glyphs(text: Any, bounds: tuple[float, ...]) -> list[_Glyph]:
    glyphs: list[_Glyph] = []
    matrix, loose, name = raw.FS_MATRIX(), raw.FS_RECTF(), ctypes.create_string_buffer(128)
    x, y, spaced = ctypes.c_double(), ctypes.c_double(), False
    for index in range(raw.FPDFText_CountChars(text)):
        code = raw.FPDFText_GetUnicode(text, index)
        unmapped = raw.FPDFText_HasUnicodeMapError(text, index) == 1
        character = chr(code) if code < 0x110000 else UNREADABLE
        if character in " \r\n" or (character.isspace() and not unmapped):
            spaced = spaced or (character not in "\r\n" and not raw.FPDFText_IsGenerated(text, index))
            continue
        raw.FPDFText_GetMatrix(text, index, matrix)
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        raw.FPDFText_GetLooseCharBox(text, index, loose)
        scale = raw.FPDFText_GetFontSize(text, index)
        size = abs(scale) * math.hypot(matrix.c, matrix.d)
        angle = math.degrees(math.atan2(matrix.b, matrix.a)) + 180 * (scale < 0)
        on_page = bounds[0] - size <= x.value <= bounds[2] and bounds[1] - size <= y.value <= bounds[3]
        # Large slanted text is a watermark.
        if not on_page or not size >= 1 or (size > 24 and 15 < angle % 90 < 75):
            continue
        turn = round(angle / 90) % 4
        raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
        font = name.value.decode("latin-1").lower()
        base = upright_point(x.value, y.value, bounds, turn)[1]
        box = upright_box((loose.left, loose.bottom, loose.right, loose.top), bounds, turn)
        if raw.FPDFText_IsHyphen(text, index) == 1:
            character = "-"
        elif character == "\xad":
            # It is drawn, so it is seen as a hyphen or a minus sign.
            character = "-"
        elif re.search("dings|dingbat", font):
            character = "•"
        elif "symbol" in font and code >> 8 == 0xF0:
            character = symbol(code)
        elif not character.isprintable() or character == UNREADABLE or (unmapped and not character.isalnum()):
            edges = [ctypes.c_double() for _ in range(4)]
            raw.FPDFText_GetCharBox(text, index, *edges)
            ink = upright_box(tuple(edges[at].value for at in (0, 2, 1, 3)), bounds, turn)
            if ink.width < 0.01 * size:
                spaced = spaced or box.width > 0.1 * size
                continue
            character = _by_shape(ink, base, size)
        bold = bool(re.search("bold|black|heavy|demi|-bd", font))
        word = Word(box.left, base - 0.8 * size, box.right, base + 0.2 * size, character, size, bold)
        glyphs.append(_Glyph(word, turn, spaced))
        spaced = False
    return glyphs


def _by_shape(ink: PageBox, base: float, size: float) -> str:
    """A glyph that its font does not name. A sign must not be lost."""
    height = (base - ink.middle) / size
    if ink.height < 0.15 * size and ink.width > 2 * ink.height and 0.15 < height < 0.5:
        return "\u2212"
    if 0.15 * size < ink.height < 0.45 * size and 0.75 < ink.width / ink.height < 1.3:
        return "°" if height > 0.45 else "•" if height > 0.2 else UNREADABLE
    return UNREADABLE


def _words(glyphs: list[_Glyph], rules: list[PageBox]) -> tuple[Word, ...]:
    groups: list[list[Word]] = []
    for glyph in glyphs:
        word, last = glyph.word, groups[-1][-1] if groups else None
        if last and not glyph.spaced and (last.text not in BULLETS or last.text == "·"):
            size = max(word.size, last.size)
            near = word.left - last.right < 0.15 * size and word.left > last.left - 0.3 * size
            if near and abs(word.base - last.base) < 0.6 * size:
                groups[-1].append(word)
                continue
        groups.append([word])
    strokes = [rule for rule in rules if rule.height < 2 < rule.width < 16]
    words: dict[tuple[str, int, int], Word] = {}
    for group in groups:
        word = _word(group)
        if word.text[0].isdigit() and any(_is_sign(stroke, word) for stroke in strokes):
            word = replace(word, text="\u2212" + word.text, left=word.left - 0.6 * word.size)
        # Text that is printed twice, for a shadow or for boldness, is read once.
        x, y = round(word.left), round(word.top)
        if not any((word.text, x + dx, y + dy) in words for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
            words[word.text, x, y] = word
    return tuple(words.values())


def _bullets(dots: list[PageBox], words: tuple[Word, ...]) -> tuple[Word, ...]:
    """Browsers draw the bullets of a list as shapes."""
    bullets: dict[int, Word] = {}
    for dot in dots if len(dots) <= 200 else ():
        beside = [word for word in words if word.top + 0.2 * word.size < dot.middle < word.base]
        near = [word for word in beside if word.right > dot.left - word.size and word.left < dot.right + 2 * word.size]
        word = min(near, key=lambda word: word.left, default=None)
        if word and word.left > dot.right and dot.width < 0.6 * word.size and word.text[0].isalnum():
            bullets[id(word)] = replace(word, left=dot.left, right=dot.right, text="•")
    return tuple(bullets.values())


def _is_sign(stroke: PageBox, word: Word) -> bool:
    gap, height = (word.left - stroke.right) / word.size, (word.base - stroke.middle) / word.size
    return -0.05 < gap < 0.3 and 0.15 < height < 0.5 and stroke.width < word.size


def _word(glyphs: list[Word]) -> Word:
    main = max(glyphs, key=lambda glyph: (round(glyph.size), glyph.text.isalnum(), glyph.base))
    parts = groupby(glyphs, key=lambda glyph: glyph.base < main.base - 0.2 * main.size)
    texts = [(high, "".join(glyph.text for glyph in part)) for high, part in parts]
    text = "".join(raised(text) if high and (at or text.isalnum()) else text for at, (high, text) in enumerate(texts))
    box = enclose(glyphs)
    return replace(main, left=box.left, right=box.right, text=text, bold=all(g.bold for g in glyphs[:3]))
