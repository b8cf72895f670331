"""Finds the tables of a page: by their ruled lines, or by how their text lines up."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from .geometry import Line, PageBox, Sheet, Word, enclose, lines_of
from .typography import ends_sentence, leads_on, split_marker

SLACK = 3.0
MAX_RULES = 600


@dataclass(frozen=True)
class Grid(PageBox):
    rows: tuple[tuple[tuple[Line, ...], ...], ...]


def ruled_grids(sheet: Sheet) -> tuple[list[Grid], list[Word]]:
    """The tables, and the words outside them."""
    level = _merged(rule for rule in sheet.rules if rule.width > rule.height)
    upright = [_flipped(rule) for rule in _merged(_flipped(r) for r in sheet.rules if r.width <= r.height)]
    grids, words = [], list(sheet.words)
    if len(level) + len(upright) > MAX_RULES:
        return [], words
    frames: list[list[PageBox]] = [[rule] for rule in level]
    for rule in upright:
        crossed = [frame for frame in frames if any(_touch(rule, other) for other in frame)]
        frames = [frame for frame in frames if not any(frame is other for other in crossed)]
        frames.append([rule, *(other for frame in crossed for other in frame)])
    for frame in sorted(frames, key=lambda frame: enclose(frame).width):
        box = enclose(frame)
        if len(frame) > 2 and (grid := _grid(frame, [word for word in words if box.holds(word)], sheet.height)):
            grids.append(grid)
            words = [word for word in words if not box.holds(word)]
    return grids, words


def _flipped(box: PageBox) -> PageBox:
    return PageBox(box.top, box.left, box.bottom, box.right)


def _touch(a: PageBox, b: PageBox) -> bool:
    return a.overlap(b) > -SLACK and min(a.bottom, b.bottom) - max(a.top, b.top) > -SLACK


def _merged(rules: Iterable[PageBox]) -> list[PageBox]:
    merged: list[PageBox] = []
    for rule in sorted(rules, key=lambda rule: (round(rule.middle / 2), rule.left)):
        if merged and _touch(merged[-1], rule):
            merged[-1] = enclose((merged[-1], rule))
        else:
            merged.append(rule)
    return [rule for rule in merged if rule.width > 8]


def _stops(places: Iterable[float]) -> list[float]:
    stops: list[float] = []
    for place in sorted(places):
        if not stops or place - stops[-1] > 2 * SLACK:
            stops.append(place)
    return stops


def _grid(frame: Sequence[PageBox], words: Sequence[Word], page_height: float) -> Grid | None:
    box = enclose(frame)
    upright = [rule for rule in frame if rule.height > rule.width]
    ys = _stops([box.top, box.bottom, *(rule.middle for rule in frame if rule.width > rule.height)])
    rows: list[tuple[tuple[Line, ...], ...]] = []
    level = [rule for rule in frame if rule.width > rule.height]
    for top, bottom in pairwise(ys):
        inside = [word for word in words if top <= word.middle < bottom or (bottom == ys[-1] <= word.middle)]
        xs = _stops([box.left, box.right, *(r.centre for r in upright if r.top < (top + bottom) / 2 < r.bottom)])
        cells: list[list[Word]] = [[] for _ in xs[1:] or xs]
        for word in inside:
            cells[min(max(bisect_right(xs, word.centre) - 1, 0), len(cells) - 1)].append(word)
        for at, (left, right) in enumerate(pairwise(xs)):
            # A short label holds for each row that it spans.
            cuts = [rule.middle for rule in level if rule.left < (left + right) / 2 < rule.right]
            above = max([ys[0], *(y for y in cuts if y <= top + 2 * SLACK)])
            below = min([ys[-1], *(y for y in cuts if y >= bottom - 2 * SLACK)])
            if inside and max(top - above, below - bottom) > 2 * SLACK:
                label = [word for word in words if PageBox(left, above, right, below).holds(word)]
                cells[at] = label if len(label) <= 15 or top - above <= 2 * SLACK else []
        # A frame round the page with a rule between its columns is no table.
        if bottom - top > 0.6 * page_height:
            return None
        if inside:
            rows.append(tuple(tuple(lines_of(cell)) for cell in cells))
    if len(rows) == 2 and len(rows[1]) > 1 and (split := aligned_grid([cell for cell in rows[1] if cell])):
        rows[1:] = split.rows
    if len(rows) < 2 or not any(sum(map(bool, row)) > 1 for row in rows):
        return None
    return Grid(box.left, box.top, box.right, box.bottom, tuple(rows))


def aligned_grid(columns: Sequence[Sequence[Line]]) -> Grid | None:
    """Columns are a table if each line of the first starts a row, with something short at the same height."""
    if len(columns) < 2:
        return None
    first, others = sorted(columns[0], key=lambda line: line.base), [line for c in columns[1:] for line in c]
    if sum(split_marker(line.text)[0] == "-" for line in first) > len(first) / 3:
        return None
    starts = [first[0]] + [
        line
        for above, line in pairwise(first)
        if not (line.base - above.base < 1.5 * line.size and (line.text[0].islower() or leads_on(above.text)))
    ]
    matched = [line for line in starts if any(abs(other.base - line.base) < 0.3 * line.size for other in others)]
    if len(matched) < 2 or len(matched) < 0.75 * len(starts) or len(starts) < 0.55 * len(first):
        return None
    if len(others) > 4 * len(first) * (len(columns) - 1) or not any(map(_is_terse, columns)):
        return None
    tops = [line.top - 0.4 * line.size for line in matched]
    rows: list[list[list[Line]]] = [[[] for _ in columns] for _ in range(len(tops) + 1)]
    for at, column in enumerate(columns):
        for line in sorted(column, key=lambda line: line.base):
            rows[bisect_right(tops, line.top)][at].append(line)
    # Running text beside a list would be cut in the middle of its sentences.
    for at in range(1, len(columns)):
        cells = [row[at] for row in rows if row[at]]
        cuts = sum(
            len(a[-1].words) > 4 and not ends_sentence(a[-1].text) and b[0].text[0].islower()
            for a, b in pairwise(cells)
        )
        if cuts > len(cells) / 4:
            return None
    box = enclose([*first, *others])
    return Grid(box.left, box.top, box.right, box.bottom, tuple(tuple(map(tuple, row)) for row in rows if any(row)))


def _is_terse(column: Sequence[Line]) -> bool:
    terse = [
        line
        for line in column
        if (len(line.words) <= 4 and not line.text.endswith((".", "!")))
        or re.match(r"\W?\d[\d.,]* ?[^\d.)]", line.text)
    ]
    return len(terse) >= 0.75 * len(column)
