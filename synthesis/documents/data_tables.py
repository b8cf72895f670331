"""Tells a table of data, which is read in rows, from one that only lays text out."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .content import RawBlock, paragraph

Cell = Sequence[RawBlock]
LONGEST_CELL = 600


def table(rows: Sequence[Sequence[Cell]], header: bool | None = None) -> list[RawBlock]:
    """`header` says whether the first row names the columns, where the format tells."""
    passages: list[RawBlock] = []
    names: list[str] = []
    first = True
    for index, row in enumerate(rows):
        texts = [" ".join(passage.text for passage in cell).strip() for cell in row]
        filled = [text for text in texts if text]
        if len(row) < 2 or not filled:
            passages += [passage for cell in row for passage in cell]
            continue
        is_header = first and index + 1 < len(rows) and (header or (header is None and _are_names(texts)))
        is_header = is_header and max(map(len, texts)) <= 100
        first = False
        if is_header:
            names = texts
        if not names and len(filled) == 1 and len(row) == 2 and not texts[0]:
            # Text beside an icon.
            passages += [passage for cell in row for passage in cell]
            continue
        if is_header or not any(map(_is_prose, row)):
            passages.append(RawBlock("row", tuple(map(_joined, row)), int(bool(is_header))))
            continue
        for column, cell in enumerate(row):
            # A list under "Don't" means the opposite without its column's name.
            if len(names) == len(row) and names[column] and texts[column]:
                passages.append(RawBlock("heading", (names[column],), 6))
            passages += cell
    if names and sum(passage.kind == "row" for passage in passages) == 1 and passages[-1].kind != "row":
        return [paragraph(p.breaks) if p.kind == "row" and _repeated(p, passages) else p for p in passages]
    return passages


def _repeated(header: RawBlock, passages: Sequence[RawBlock]) -> bool:
    headings = {passage.text for passage in passages if passage.kind == "heading"}
    return all(" ".join(cell.split()) in headings for cell in header.cells if cell.strip())


def _are_names(texts: Sequence[str]) -> bool:
    return all(texts[1:]) and not any(len(text) > 80 or re.search(r"^\W?\d|\d ?°|[.!]$", text) for text in texts)


def _is_prose(cell: Cell) -> bool:
    kinds = [passage.kind for passage in cell if passage.text]
    if len(kinds) < 2:
        return kinds == ["row"]
    long = len(kinds) > 4 or sum(len(passage.text) for passage in cell) > LONGEST_CELL
    return long or "row" in kinds or "heading" in kinds or kinds.count("item") > 1


def _joined(cell: Cell) -> str:
    return " ".join(" ".join((p.marker.strip("-"), *p.cells)) for p in cell)
