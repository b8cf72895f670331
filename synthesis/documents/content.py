"""What every reader gives, and how it becomes a manual's text and offsets."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from . import size_limits
from .manual import Block, Format, Kind, Manual

PAGE_BREAK = "\f"
UNREADABLE = "\ufffd"
LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}


@dataclass(frozen=True)
class RawBlock:
    kind: Kind
    cells: tuple[str, ...]
    """One text, except in a row. A page starts at each PAGE_BREAK."""
    level: int = 0
    marker: str = ""

    @property
    def text(self) -> str:
        return " ".join(" ".join(self.cells).split())

    @property
    def breaks(self) -> str:
        return PAGE_BREAK * sum(cell.count(PAGE_BREAK) for cell in self.cells)


@dataclass(frozen=True)
class Content:
    passages: Sequence[RawBlock]
    title: str = ""
    notes: tuple[str, ...] = ()


def paragraph(text: str) -> RawBlock:
    return RawBlock("paragraph", (text,))


def clean(text: str) -> str:
    """Without control, bidirectional and other invisible characters, with single spaces, and with its page breaks."""
    text = re.sub(r"[^\S\f]", " ", text)
    if not text.isprintable():
        text = "".join(map(_visible, text))
    return unicodedata.normalize("NFC", re.sub(" +", " ", text).translate(LIGATURES))


def _visible(character: str) -> str:
    category = unicodedata.category(character)
    if category in ("Co", "Cs"):
        return UNREADABLE
    return character if category[0] != "C" or character == PAGE_BREAK else ""


def page_list(pages: Iterable[int]) -> str:
    """Such as `page 3` or `pages 1-4, 9`."""
    spans: list[list[int]] = []
    for page in sorted(set(pages)):
        if spans and spans[-1][1] == page - 1:
            spans[-1][1] = page
        else:
            spans.append([page, page])
    listed = ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in spans)
    return f"page {listed}" if listed.isdigit() else f"pages {listed}"


class _ManualWriter:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self.length = 0
        self.pages = [0]
        self.breaks = 0
        """Pages that start with the next word."""

    def add(self, text: str) -> None:
        self.parts.append(text)
        self.length += len(text)

    def cell(self, text: str) -> tuple[int, int]:
        start, gap = self.length, False
        for index, piece in enumerate(text.split(PAGE_BREAK)):
            self.breaks += index > 0
            if not piece.strip():
                gap = gap or bool(piece)
                continue
            if self.length > start and (gap or piece[0] == " "):
                self.add(" ")
            self.turn_pages()
            self.add(piece.strip())
            gap = piece[-1] == " "
        return start, self.length

    def turn_pages(self) -> None:
        self.pages += [self.length] * self.breaks
        self.breaks = 0


def assemble(content: Content, form: Format, digest: str, name: str) -> Manual:
    writer, blocks = _ManualWriter(), list[Block]()
    for passage in content.passages:
        cells = [clean(cell) for cell in passage.cells]
        if not any(cell.strip() for cell in cells):
            writer.breaks += len(passage.breaks)
            continue
        writer.add("\n" if blocks else "")
        spans: list[tuple[int, int]] = []
        for cell in cells:
            writer.add(" | " if spans else "")
            spans.append(writer.cell(cell))
        in_row = tuple(spans) if passage.kind == "row" else ()
        blocks.append(Block(passage.kind, spans[0][0], writer.length, passage.level, clean(passage.marker), in_row))
        size_limits.check(writer.length, size_limits.MAX_CHARACTERS, "characters")
    if form == "pdf":
        # Elsewhere a break after the last word only closes its page.
        writer.turn_pages()
    size_limits.check(len(writer.pages), size_limits.MAX_PAGES, "pages")
    text, pages, notes = "".join(writer.parts), tuple(writer.pages), list(content.notes)
    spans = list(zip(pages, (*pages[1:], len(text)), strict=True))
    if empty := [number for number, (start, end) in enumerate(spans, 1) if start == end]:
        notes.append(f"No text was found on {page_list(empty)}.")
    if odd := [number for number, (start, end) in enumerate(spans, 1) if UNREADABLE in text[start:end]]:
        notes.append(f"Some characters on {page_list(odd)} could not be read, and are shown as {UNREADABLE}.")
    headings = sorted((block for block in blocks[:12] if block.kind == "heading"), key=lambda block: block.level)
    titles = (content.title, *(text[block.start : block.end] for block in headings), name)
    title = next(filter(None, (" ".join(clean(title).split()) for title in titles)), "Untitled")
    return Manual(title[:200], form, digest, text, tuple(blocks), pages, tuple(notes))
