"""The reading order of a page: down each column, with whatever spans the columns in its place between them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from .geometry import Line, PageBox, Sheet, Word, enclose, lines_of
from .grids import Grid, aligned_grid, ruled_grids
from .plaintext import is_title
from .typography import ends_sentence

MAX_CUTS = 40


@dataclass(frozen=True)
class Stack(PageBox):
    """Lines of one size that follow each other closely."""

    lines: tuple[Line, ...]


Region = Stack | Grid


def body_size(words: Iterable[Word]) -> float:
    sizes: Counter[float] = Counter()
    for word in words:
        sizes[round(word.size * 2) / 2] += len(word.text)
    return sizes.most_common(1)[0][0] if sizes else 10


def regions_of(sheet: Sheet, body: float) -> list[Region]:
    grids, words = ruled_grids(sheet)
    regions = _ordered([*grids, *stacks_of(lines_of(words))], body, 0)
    for turned in sheet.sideways.values():
        regions += stacks_of(lines_of(turned))
    return regions


def lines_in(region: Region) -> list[Line]:
    return list(region.lines) if isinstance(region, Stack) else [x for row in region.rows for c in row for x in c]


def stacks_of(lines: Sequence[Line]) -> list[Stack]:
    """`lines` run from top to bottom."""
    above: list[list[int]] = [[] for _ in lines]
    below: list[list[int]] = [[] for _ in lines]
    for at, line in enumerate(lines):
        for index in range(at + 1, len(lines)):
            other = lines[index]
            drop = other.base - line.base
            if drop > 2.3 * line.size or (below[at] and other.base - lines[below[at][0]].base > 0.5 * line.size):
                break
            if drop > 0.5 * line.size and line.overlap(other) > 0:
                below[at].append(index)
                above[index].append(at)
    stacks: dict[int, list[Line]] = {}
    for at, line in enumerate(lines):
        nearest = [index for index in above[at] if lines[above[at][-1]].base - lines[index].base < 0.5 * line.size]
        follows = len(nearest) == 1 and below[nearest[0]] == [at]
        if follows and abs(lines[nearest[0]].size - line.size) < 0.12 * line.size:
            stacks[at] = [*stacks.pop(nearest[0]), line]
        else:
            stacks[at] = [line]
    return [_stack(stack) for stack in sorted(stacks.values(), key=lambda stack: (stack[0].base, stack[0].left))]


def _stack(lines: Sequence[Line]) -> Stack:
    box = enclose(lines)
    return Stack(box.left, box.top, box.right, box.bottom, tuple(lines))


def _columns(regions: Sequence[Region]) -> list[list[Region]]:
    columns: list[list[Region]] = []
    edge = 0.0
    for region in sorted(regions, key=lambda region: region.left):
        if not columns or region.left > edge + 3:
            columns.append([])
            edge = region.right
        columns[-1].append(region)
        edge = max(edge, region.right)
    return columns


def _bands(regions: Sequence[Region]) -> list[list[Region]]:
    bands: list[list[Region]] = []
    edge = 0.0
    for region in sorted(regions, key=lambda region: region.top):
        if not bands or region.top > edge - 1:
            bands.append([])
            edge = region.bottom
        bands[-1].append(region)
        edge = max(edge, region.bottom)
    return bands


def _is_heading(region: Region, body: float) -> bool:
    if not isinstance(region, Stack) or len(region.lines) > 4:
        return False
    stands_out = all(line.bold or line.size > 1.12 * body for line in region.lines)
    return stands_out and is_title(" ".join(line.text for line in region.lines))


def _ordered(regions: Sequence[Region], body: float, depth: int) -> list[Region]:
    if len(regions) < 2 or depth > MAX_CUTS:
        return sorted(regions, key=lambda region: (region.top, region.left))
    columns = _columns(regions)
    if len(columns) > 1:
        if merged := _with_margin(columns, body, depth):
            return merged
        parts = _sections(regions, body)
        if len(parts) == 1:
            plain = all(isinstance(region, Stack) for region in regions)
            if plain and (grid := aligned_grid([[x for r in column for x in lines_in(r)] for column in columns])):
                return [grid]
            parts = _side_by_side(columns)
    else:
        parts = []
        for band in _bands(regions):
            if parts and _share_columns(parts[-1], band):
                parts[-1] += band
            else:
                parts.append(band)
            if (
                len(parts) > 1
                and parts[-1] is band
                and len(above := _bands(parts[-2])) > 1
                and _closes(above[-1], body)
            ):
                parts[-2:] = [[region for upper in above[:-1] for region in upper], above[-1], band]
        if len(parts) == 1:
            # Nothing parts them cleanly, as when text flows round a box.
            first, *rest = sorted(regions, key=lambda region: (region.top, region.left))
            parts = [[first], rest]
    return [region for part in parts for region in _ordered(part, body, depth + 1)]


def _closes(band: list[Region], body: float) -> bool:
    """Whether the foot of some columns is the heading of what comes under them."""
    return len(band) == 1 and _is_heading(band[0], body)


def _side_by_side(columns: list[list[Region]]) -> list[list[Region]]:
    """The columns of a table that stands beside running text stay together."""
    parts: list[list[Region]] = []
    was_narrow = False
    for column in columns:
        lines = [line for region in column for line in lines_in(region)]
        narrow = sum(len(line.words) for line in lines) <= 3.5 * len(lines)
        if narrow and was_narrow:
            parts[-1] = parts[-1] + column
        else:
            parts.append(column)
        was_narrow = narrow
    return parts if len(parts) > 1 else columns


def _share_columns(upper: list[Region], band: list[Region]) -> bool:
    together, before, after = (len(_columns(regions)) for regions in (upper + band, upper, band))
    return (together > 1 and before > 1 and (together >= before or after > 1)) or (before == 1 < after <= together)


def _sections(regions: Sequence[Region], body: float) -> list[list[Region]]:
    """Columns start afresh under a heading that has the whole width to itself, however short it is."""
    bands = _bands(regions)
    for at, band in enumerate(bands):
        if at and len(band) == 1 and _is_heading(band[0], body):
            upper, lower = [r for b in bands[:at] for r in b], [r for b in bands[at + 1 :] for r in b]
            columns = _columns(upper)
            ends = [lines_in(max(column, key=lambda region: region.bottom))[-1] for column in columns]
            if (
                len(columns) > 1
                and len(_columns(lower)) > 1
                and (ends_sentence(ends[-1].text) or len(ends[-1].words) < 5)
            ):
                return [upper, band, lower]
    return [list(regions)]


def _with_margin(columns: list[list[Region]], body: float, depth: int) -> list[Region] | None:
    """Headings in the margin go before the text that they stand beside."""
    for margin, rest in ((columns[0], columns[1:]), (columns[-1], columns[:-1])):
        main = [region for column in rest for region in column]
        counts = [sum(len(line.words) for region in part for line in lines_in(region)) for part in (margin, main)]
        headings = [region for region in margin if _is_label(region)]
        if len(rest) > 1 or 2 * len(headings) < len(margin) or 4 * counts[0] > counts[1]:
            continue
        if enclose(margin).width > 0.6 * enclose(main).width:
            continue
        ordered = _ordered([part for region in main for part in _parted(region, headings)], body, depth + 1)
        margin = [_emphasised(region) if region in headings else region for region in margin]
        for note in sorted(margin, key=lambda region: region.top):
            later = (at for at, r in enumerate(ordered) if r.bottom > note.top + 2 and not any(r is m for m in margin))
            ordered.insert(next(later, len(ordered)), note)
        return ordered
    return None


def _is_label(region: Region) -> bool:
    text = " ".join(line.text for line in lines_in(region))
    return isinstance(region, Stack) and len(region.lines) <= 4 and text[0].isupper() and is_title(text)


def _emphasised(region: Region) -> Region:
    """Its place in the margin makes it a heading, whatever its type."""
    return _stack([replace(line, bold=True) for line in lines_in(region)])


def _parted(region: Region, headings: Sequence[Region]) -> list[Region]:
    if isinstance(region, Grid):
        return [region]
    parts = [[region.lines[0]]]
    for line in region.lines[1:]:
        last = parts[-1][-1]
        if ends_sentence(last.text) and any(last.middle < heading.top <= line.middle for heading in headings):
            parts.append([])
        parts[-1].append(line)
    return [_stack(part) for part in parts]
