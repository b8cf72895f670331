"""A manual as plain text in reading order. Every offset counts characters of that text."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ...axioms.store import Quote
from ...base import InputError

CONTEXT = 32
VERSION = 1

Kind = Literal["heading", "paragraph", "item", "row"]
Format = Literal["pdf", "docx", "html", "markdown", "text"]


@dataclass(frozen=True)
class Block:
    kind: Kind
    start: int
    end: int
    level: int = 0
    """A heading's rank or an item's depth, from 1. For a row, 1 marks the table's header."""
    marker: str = ""
    """An item's number as written, such as `3.` or `b)`, or `-` for any bullet. It is not part of the text."""
    cells: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class Manual:
    title: str
    format: Format
    digest: str
    """The SHA-256 of the file."""
    text: str
    """A block has no line break inside, and blocks are set apart by one. Cells are set apart by ` | `."""
    blocks: tuple[Block, ...]
    pages: tuple[int, ...] = (0,)
    """Where each page starts. A format without pages has one."""
    notes: tuple[str, ...] = ()
    """What a reviewer should know of the reading: pages read by OCR, pages that gave no text."""

    def page_at(self, offset: int) -> int:
        return bisect_right(self.pages, offset)

    def page_span(self, page: int) -> tuple[int, int]:
        return self.pages[page - 1], self.pages[page] if page < len(self.pages) else len(self.text)

    def section_at(self, offset: int) -> str:
        before = (block for block in reversed(self.blocks) if block.kind == "heading" and block.start <= offset)
        return next((self.text[block.start : block.end] for block in before), "")

    def quote(self, start: int, end: int) -> Quote:
        return Quote(
            title=self.title,
            digest=self.digest,
            page=self.page_at(start),
            section=self.section_at(start),
            start=start,
            end=end,
            exact=self.text[start:end],
            prefix=self.text[max(start - CONTEXT, 0) : start],
            suffix=self.text[end : end + CONTEXT],
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "title": self.title,
            "format": self.format,
            "digest": self.digest,
            "text": self.text,
            "blocks": [{**vars(block), "cells": [list(cell) for cell in block.cells]} for block in self.blocks],
            "pages": list(self.pages),
            "notes": list(self.notes),
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Manual:
        if data.get("version") != VERSION:
            raise InputError("this reading of a manual was stored by another version of planvet", "Upgrade planvet.")
        try:
            blocks = tuple(Block(**{**block, "cells": tuple(map(tuple, block["cells"]))}) for block in data["blocks"])
            pages, notes = tuple(data["pages"]), tuple(data["notes"])
            return cls(data["title"], data["format"], data["digest"], data["text"], blocks, pages, notes)
        except (KeyError, TypeError) as error:
            raise InputError(f"the stored reading of a manual is damaged ({error})", "Restore a backup.") from None
