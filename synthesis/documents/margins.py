"""Drops running headers, footers, side tabs and page numbers."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from .geometry import Line, Sheet, lines_of
from .plaintext import INSTRUCTION, SIGNAL

MARGIN = 0.1
PAGE_NUMBER = re.compile(r"\W*(page |p\. ?|[a-z]{2}\W{1,3})?(\d{1,4}|[ivx]{1,5})( ?(of|/) ?\d+)?\W*", re.IGNORECASE)


def without_margins(sheets: Sequence[Sheet]) -> list[Sheet]:
    """What recurs at one height near an edge, with no other text between it and that edge, is not the text."""
    lines = [lines_of(sheet.words) for sheet in sheets]
    places: dict[str, list[tuple[int, float]]] = defaultdict(list)
    tabs: dict[str, int] = defaultdict(int)
    for number, sheet in enumerate(sheets):
        for line in lines[number]:
            if (place := _place(line, sheet)) is not None:
                places[_key(line, number)].append((number, place))
                if _key(line, number) != line.text:
                    places[line.text].append((number, place))
        tabs[_tab(sheet)] += 1
    needed = 2 if len(sheets) < 6 else 3
    # A short chapter's header recurs too seldom, but stands where the others' do.
    slots = {
        (round(place), round(line.size))
        for number, sheet in enumerate(sheets)
        for line in lines[number]
        if (place := _place(line, sheet)) is not None and len({page for page, _ in places[line.text]}) >= 3
    }
    kept: list[Sheet] = []
    said: set[str] = set()
    for number, sheet in enumerate(sheets):
        running = []
        for line in lines[number]:
            if (place := _place(line, sheet)) is None:
                continue
            keys = (_key(line, number), line.text)
            pages = max(len({page for page, at in places[key] if abs(at - place) < 5}) for key in keys)
            in_slot = (round(place), round(line.size)) in slots and len(line.words) < 8 and line.text[-1] != "."
            if pages >= needed or (in_slot and len(places[line.text]) > 1) or PAGE_NUMBER.fullmatch(line.text):
                running.append(line)
        rest = [line for line in lines[number] if not any(line is other for other in running)]
        dropped = [line for line in running if _is_outside(line, rest, sheet)]
        # A warning that is printed on every page is still a warning, so it is kept once.
        warnings = {
            line.text
            for line in dropped
            if INSTRUCTION.match(line.text) or (re.match(r"\S+ \S+ \S", line.text) and SIGNAL.match(line.text))
        } - said
        said |= warnings
        gone = {id(word) for line in dropped if line.text not in warnings for word in line.words}
        words = tuple(word for word in sheet.words if id(word) not in gone)
        kept.append(replace(sheet, words=words, sideways={} if tabs[_tab(sheet)] >= needed else sheet.sideways))
    return kept


def _tab(sheet: Sheet) -> str:
    return " ".join(word.text for words in sheet.sideways.values() for word in words)


def _place(line: Line, sheet: Sheet) -> float | None:
    if line.top < MARGIN * sheet.height:
        return line.base
    return line.base - sheet.height if line.bottom > (1 - MARGIN) * sheet.height else None


def _key(line: Line, page: int) -> str:
    """A number that grows with the page is the page's. Any other number tells two lines apart."""
    found = re.search(r"(?i)(?<=page )\d{1,4}\b|^\d{1,4}(?= )|\b\d{1,4}(?= ?(of|/) ?\d+$)|\b\d{1,4}$", line.text)
    return f"{line.text[: found.start()]}#{int(found[0]) - page}{line.text[found.end() :]}" if found else line.text


def _is_outside(line: Line, rest: Sequence[Line], sheet: Sheet) -> bool:
    """Whether it stands clear of the text, on the side of the edge."""
    beside = [other for other in rest if abs(other.base - line.base) > 0.6 * line.size]
    if line.top < sheet.height / 2:
        return all(other.top > line.bottom + 0.5 * line.size for other in beside)
    return all(other.bottom < line.top - 0.5 * line.size for other in beside)
