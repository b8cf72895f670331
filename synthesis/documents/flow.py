"""Makes paragraphs, items and headings of the lines on pages, and joins what a column or a page cut in two."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from .content import PAGE_BREAK, RawBlock, paragraph
from .data_tables import table
from .geometry import Line, enclose, line_of, rows_of
from .grids import Grid
from .plaintext import INSTRUCTION, SIGNAL, is_capitals, is_title
from .reading_order import Region, lines_in
from .typography import ends_sentence, join_lines, leads_on, split_marker, vocabulary

LOOK_BACK = 6


@dataclass
class _BlockPart:
    lines: list[Line]
    pages: list[int]
    """The page of each line."""
    opens: bool = False
    """Whether it is the first of its region."""
    full: bool = False
    """Whether its last line reaches the edge of its column."""
    heading: bool = False
    rows: list[RawBlock] = field(default_factory=list)


def passages_of(pages: Sequence[Sequence[Region]], body: float) -> list[RawBlock]:
    known = vocabulary(" ".join(line.text for page in pages for region in page for line in lines_in(region)))
    parts: list[_BlockPart] = []
    for number, regions in enumerate(pages):
        for region in regions:
            if isinstance(region, Grid):
                cells = [[_cell(cell, known) for cell in row] for row in region.rows]
                parts.append(_BlockPart([], [number], rows=table(cells)))
                continue
            for at, lines in enumerate(_paragraphs(region.lines)):
                full = len(region.lines) > 1 and lines[-1].right > region.right - 0.2 * region.width
                _add(parts, _BlockPart(lines, [number] * len(lines), at == 0, full, _is_heading(lines, body)))
    sizes = sorted({round(part.lines[0].size) for part in parts if part.heading}, reverse=True)
    passages: list[RawBlock] = []
    page, indents = 0, list[float]()
    for part in parts:
        passages += [paragraph(PAGE_BREAK * (part.pages[0] - page)), *part.rows]
        page = part.pages[-1]
        if not part.lines:
            continue
        steps = [0, *(after - before for before, after in pairwise(part.pages))]
        text = join_lines([PAGE_BREAK * step + line.text for step, line in zip(steps, part.lines, strict=True)], known)
        first = part.lines[0]
        marker, rest = _marked(text, first)
        if part.heading:
            passages.append(RawBlock("heading", (text,), min(sizes.index(round(first.size)) + 1, 6)))
            indents = []
        elif marker:
            outer = [
                indent for indent in indents if first.left - 6 * first.size < indent < first.left - 0.6 * first.size
            ]
            indents = [*outer, first.left]
            passages.append(RawBlock("item", (rest,), len(indents), marker))
        else:
            passages.append(paragraph(text))
            indents = [indent for indent in indents if indent < first.left - 0.6 * first.size]
    return [*passages, paragraph(PAGE_BREAK * (len(pages) - 1 - page))]


def _marked(text: str, first: Line) -> tuple[str, str]:
    """A bare number is a marker too if a tab sets it off."""
    words = first.words
    if len(words) > 1 and re.fullmatch(r"\d{1,2}(\.\d{1,2})*", words[0].text) and words[1].text[0].isupper():
        tabbed = words[1].left - words[0].right > 0.6 * first.size or (words[0].bold and not words[1].bold)
        if tabbed:
            return words[0].text, text[len(words[0].text) :]
    return split_marker(text)


def _cell(lines: Sequence[Line], known: frozenset[str]) -> list[RawBlock]:
    lines = [line_of(row) for row in rows_of(word for line in lines for word in line.words)]
    passages = []
    for group in _paragraphs(lines) if lines else ():
        marker, rest = split_marker(join_lines([line.text for line in group], known))
        passages.append(RawBlock("item", (rest,), 1, marker) if marker else paragraph(rest))
    return passages


def _paragraphs(lines: Sequence[Line]) -> list[list[Line]]:
    drops = sorted(after.base - before.base for before, after in pairwise(lines))
    right = enclose(lines).right
    groups = [[lines[0]]]
    for line in lines[1:]:
        if _starts(groups[-1], line, drops[len(drops) // 5], right):
            groups.append([])
        groups[-1].append(line)
    return groups


def _starts(group: Sequence[Line], line: Line, leading: float, right: float) -> bool:
    first, last, size = group[0], group[-1], line.size
    finished, drop = ends_sentence(last.text), line.base - last.base
    if marker := _marked(line.text, line)[0]:
        # "... set the dial to" / "3. Then wait."
        wrapped = (
            leads_on(last.text) and abs(line.left - last.inset) < 1 and line.inset - line.words[0].right < 0.5 * size
        )
        return not (wrapped and marker[0].isdigit() and marker != "1." and not last.text.endswith((",", " and", " or")))
    if not finished and (leads_on(last.text) or line.text[0].islower()):
        return drop > 1.6 * leading and not leads_on(last.text)
    if drop > leading + 0.2 * size or (drop > 1.6 * size and finished) or SIGNAL.match(line.text):
        return True
    if line.text[0].islower():
        return False
    if last.bold != line.bold and (is_title(" ".join(x.text for x in group)) if last.bold else finished):
        return not (last.bold and line.words[0].bold)
    if _marked(first.text, first)[0] and line.left < first.inset - size and (finished or last.left > line.left + size):
        return True
    if finished and len(group) > 1 and line.left > last.left + 0.8 * size and abs(line.centre - last.centre) > size:
        return True
    if len(group) == 1 and is_capitals(last.text) and not line.text.isupper():
        return True
    if line.text[0].isupper() and INSTRUCTION.match(line.text) and not line.text.isupper() and not finished:
        return True
    centred = abs(line.centre - last.centre) < 0.3 * size and abs(line.left - last.left) > 0.3 * size
    room = right - last.right > line.words[0].width + 1.5 * size
    return (
        room and not centred and (finished or line.text[0].isupper()) and not (last.bold and line.bold and not finished)
    )


def _is_heading(lines: Sequence[Line], body: float) -> bool:
    text = " ".join(line.text for line in lines)
    marker = split_marker(text)[0]
    if marker == "-" or len(lines) > 4 or not is_title(text) or text[0].islower():
        return False
    return all(line.size > 1.12 * body or line.bold for line in lines) or (len(lines) == 1 and is_capitals(text))


def _add(parts: list[_BlockPart], part: _BlockPart) -> None:
    """Joins a part to the unfinished one that it continues. What came between them goes before or after."""
    first = part.lines[0]
    if part.opens and not part.heading and not _marked(first.text, first)[0]:
        for back, earlier in enumerate(reversed(parts[-LOOK_BACK:]), 1):
            if part.pages[0] - earlier.pages[-1] > 1:
                break
            if earlier.lines and _continues(earlier, part, back == 1):
                between = parts[len(parts) - back + 1 :]
                before = [other for other in between if other.pages[-1] < part.pages[0]]
                after = [other for other in between if other.pages[0] == part.pages[0]]
                if len(before) + len(after) < len(between) or (before and earlier.pages[0] < earlier.pages[-1]):
                    break
                joined = _BlockPart(earlier.lines + part.lines, earlier.pages + part.pages, earlier.opens, part.full)
                parts[-back:] = [*before, joined, *after]
                return
    parts.append(part)


def _continues(earlier: _BlockPart, part: _BlockPart, adjacent: bool) -> bool:
    last, first = earlier.lines[-1], part.lines[0]
    if earlier.heading or ends_sentence(last.text) or abs(last.size - first.size) > 0.12 * last.size:
        return False
    if leads_on(last.text) and (len(last.words) > 1 or len(earlier.lines) > 1):
        return adjacent or first.text[0].islower() or first.text[0].isdigit()
    moved = earlier.pages[-1] < part.pages[0] or first.top < last.top
    if first.text[0].islower():
        return adjacent or (moved and len(last.words) > 3)
    return adjacent and moved and earlier.full and not first.text[0].isalpha()
