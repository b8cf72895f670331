"""Words and lines on a page."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median

from .content import UNREADABLE
from .typography import is_marker, raised


@dataclass(frozen=True)
class PageBox:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def holds(self, other: PageBox) -> bool:
        return self.left <= other.centre < self.right and self.top <= other.middle < self.bottom

    def overlap(self, other: PageBox) -> float:
        """From side to side."""
        return min(self.right, other.right) - max(self.left, other.left)


@dataclass(frozen=True)
class Word(PageBox):
    text: str
    size: float
    bold: bool = False

    @property
    def base(self) -> float:
        return self.bottom - 0.2 * self.size


@dataclass(frozen=True)
class Line(Word):
    words: tuple[Word, ...] = ()

    @cached_property
    def inset(self) -> float:
        """Where its text starts, after any marker."""
        return self.words[len(self.words) > 1 and is_marker(self.words[0].text)].left


@dataclass(frozen=True)
class Sheet:
    width: float
    height: float
    turn: int
    """The quarter turns clockwise that set most of its text upright."""
    words: tuple[Word, ...]
    rules: tuple[PageBox, ...] = ()
    sideways: Mapping[int, tuple[Word, ...]] = field(default_factory=dict)
    """The other words, by their own turn."""
    pictures: tuple[PageBox, ...] = ()
    slope: float = 0
    """Of the lines of a scan that lay askew. The words' boxes are set level."""


def enclose(boxes: Iterable[PageBox]) -> PageBox:
    lefts, tops, rights, bottoms = zip(*((b.left, b.top, b.right, b.bottom) for b in boxes), strict=True)
    return PageBox(min(lefts), min(tops), max(rights), max(bottoms))


def line_of(words: Sequence[Word]) -> Line:
    body = [word for word in words if any(c.isalnum() for c in word.text) and not is_marker(word.text)] or words
    size, base = median(word.size for word in body), median(word.base for word in body)
    text = ""
    for at, word in enumerate(words):
        tight = at == 0 or (word.left - words[at - 1].right < 0.08 * word.size and not is_marker(text))
        high = word.size < 0.85 * size and word.base < base - 0.2 * size
        part = (
            "•"
            if at == 0 and word.text == UNREADABLE and len(words) > 1 and not words[1].text[0].isdigit()
            else word.text
        )
        text += " " * (not tight) + (raised(part) if high else part)
    bold = all(word.bold for word in body)
    return Line(words[0].left, base - 0.8 * size, words[-1].right, base + 0.2 * size, text, size, bold, tuple(words))


def rows_of(words: Iterable[Word]) -> list[list[Word]]:
    rows: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.base):
        if rows and word.base - rows[-1][0].base < 0.45 * min(word.size, rows[-1][0].size):
            rows[-1].append(word)
        else:
            rows.append([word])
    return [sorted(row, key=lambda word: word.left) for row in rows]


def lines_of(words: Iterable[Word]) -> list[Line]:
    """From top to bottom. A line never crosses the gap between two columns."""
    pieces: list[list[Word]] = []
    reaching: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.left):
        reaching = [piece for piece in reaching if word.left - piece[-1].right < 0.7 * piece[-1].size]
        for piece in reaching:
            last = piece[-1]
            beside = min(last.bottom, word.bottom) - max(last.top, word.top) > 0.55 * min(last.size, word.size)
            if beside and max(last.size, word.size) < 2.2 * min(last.size, word.size) and word.centre > last.centre:
                piece.append(word)
                break
        else:
            pieces.append([word])
            reaching.append(pieces[-1])
    parts = sorted(map(line_of, pieces), key=lambda part: part.base)
    bases = [part.base for part in parts]
    lines: list[Line] = []
    used: set[int] = set()
    for line in sorted(parts, key=lambda part: part.left):
        if id(line) in used:
            continue
        used.add(id(line))
        near = parts[bisect_left(bases, line.base - 3.2 * line.size) : bisect_left(bases, line.base + 3.2 * line.size)]
        level = [part for part in near if abs(part.base - line.base) < 0.45 * line.size and part.left > line.left]
        for part in sorted(level, key=lambda part: part.left):
            if id(part) in used or not _is_space(line, part, near):
                break
            used.add(id(part))
            line = line_of(line.words + part.words)
        lines.append(line)
    return sorted(lines, key=lambda line: (line.base, line.left))


def _is_space(line: Line, part: Line, near: Sequence[Line]) -> bool:
    """Whether a wide gap follows a marker or justifies a line, as opposed to parting columns."""
    gap = (part.left - line.right) / part.size
    if len(line.words) == 1 and (is_marker(line.text) or line.text == UNREADABLE):
        return gap < 4
    if len(line.words) == 1 and line.text.replace(".", "").isdigit() and part.text[0].isupper() and gap < 2.5:
        return True
    others = [other for other in near if abs(other.base - part.base) > 0.5 * part.size]
    aligned = [other for other in others if abs(other.left - part.left) < 0.15 * part.size]
    crossing = [other for other in others if other.left < line.right and other.right > part.left]
    if 0 < gap < 8 and crossing and _is_justified(line, part, near, crossing):
        return True
    if gap < 0 or gap > 3 or is_marker(part.words[0].text) or abs(part.size - line.size) > 0.15 * part.size:
        return False
    return len(crossing) > len(aligned) and len(aligned) < 2 if aligned or gap > 1.5 else True


def _is_justified(line: Line, part: Line, near: Sequence[Line], crossing: Sequence[Line]) -> bool:
    """The spaces of a justified line are equal, and it is as long as its neighbours."""
    gap = part.left - line.right
    if len(line.words) > 1:
        return abs(line.words[-1].left - line.words[-2].right - gap) < 0.05 * line.size
    level = [other for other in near if abs(other.base - part.base) < 0.1 * part.size]
    even = any(abs(other.left - part.right - gap) < 0.05 * line.size for other in level)
    flush = [other for other in crossing if abs(other.left - line.left) < 1]
    return len(part.words) == 1 and any(even or abs(other.right - part.right) < 1 for other in flush)
