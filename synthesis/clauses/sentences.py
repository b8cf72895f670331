"""Cuts a manual into sentences, and tells where each one stands."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from ..documents.manual import Block, Manual

Span: TypeAlias = tuple[int, int]

MAX_LENGTH = 1000
"""Text that runs on for longer without a full stop is cut at a space."""

_END = re.compile(r"""[.!?]{1,3}["'\u201d\u2019)\]]{0,2}(?=\s)|(?<=[a-z]{3})[.!](?=[A-Z][a-z]+ )|\s(?=[•▪■●]\s)""")
_NEVER_LAST = re.compile(
    r"(?:\b(?:e\.g|i\.e|eg|ie|vs|cf|approx|ca|incl|figs?|dr|mr|mrs|prof|st|dept|ext|tel|viz|resp|u\.s)|^\W*\w{1,2})\.$",
    re.I,
)
_BEFORE_NUMBER = re.compile(r"\b(?:nos?|max|min|pp?|sec|ch|vol|ref|cat|temp|rev|art|rm)\.$", re.I)
_INITIAL = re.compile(r"(?<!\d)(?:^|[\s(])[A-BD-EG-Z]\.$")
_NEXT = re.compile(r"\s*(\S)")
_LEADS = re.compile(r"(?::|\.\.\.|…|\b(?:never|always|not|don.t|following|follows|below)\W{0,2})$", re.I)


@dataclass(frozen=True)
class ManualSentence:
    start: int
    end: int
    text: str
    block: Block
    headings: tuple[Span, ...]
    """The headings that it stands under, the nearest last."""
    lead: Span | None = None
    """For a list item, the words that introduce its list."""
    header: Block | None = None
    """For a table row, the row that names the columns."""


def sentences(manual: Manual) -> list[Span]:
    """Every sentence outside the headings, in order. None runs over the end of a block or of a cell."""
    return [(sentence.start, sentence.end) for sentence in in_context(manual) if sentence.block.kind != "heading"]


def split(text: str, start: int = 0, end: int | None = None) -> Iterator[Span]:
    end = len(text) if end is None else end
    for stop in _END.finditer(text, start, end):
        after = _NEXT.match(text, stop.end(), end)
        before = text[max(start, stop.end() - 12) : stop.end()]
        if not after or _NEVER_LAST.search(before) or after[1] in ",;":
            continue
        if after[1].islower() or (after[1].isdigit() and _BEFORE_NUMBER.search(before)):
            continue
        if _INITIAL.search(before) and stop.end() - start < 12:
            continue
        yield from _trimmed(text, start, stop.end())
        start = stop.end()
    yield from _trimmed(text, start, end)


def _trimmed(text: str, start: int, end: int) -> Iterator[Span]:
    while start < end:
        if text[start].isspace() or text[start] in "•▪■●":
            start += 1
            continue
        stop = end
        if end - start > MAX_LENGTH:
            stop = max(text.rfind(" ", start, start + MAX_LENGTH), start + MAX_LENGTH // 2)
        if any(letter.isalnum() for letter in text[start:stop]):
            yield start, start + len(text[start:stop].rstrip())
        start = stop


def in_context(manual: Manual) -> list[ManualSentence]:
    """The sentences, with each heading as one more."""
    text = manual.text
    found: list[ManualSentence] = []
    headings: list[Block] = []
    leads: list[tuple[int, Span]] = []  # The lead-ins that are still open, each with its depth.
    header: Block | None = None
    for block in manual.blocks:
        if block.kind == "heading":
            headings = [above for above in headings if above.level < block.level]
        if block.kind != "row" or block.level == 1:
            header = block if block.kind == "row" else None
        depth = max(block.level, 1) if block.kind == "item" else 0
        leads = [(level, span) for level, span in leads if level < depth]
        above = tuple((heading.start, heading.end) for heading in headings)
        if block.kind == "heading":
            spans = list(_trimmed(text, block.start, block.end))
            headings.append(block)
        else:
            spans = [span for cell in block.cells or [(block.start, block.end)] for span in split(text, *cell)]
        lead = leads[-1][1] if leads else None
        found += [ManualSentence(a, b, text[a:b], block, above, lead, header) for a, b in spans]
        if spans and block.kind != "row" and (block.kind == "heading" or _LEADS.search(found[-1].text[-16:])):
            leads.append((depth, spans[-1]))
    return found
