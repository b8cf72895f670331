"""The model-labelled safety clauses and queries of the public manuals, placed in the text as it is read today.

The label files hold no text of a manual. A label is found by the digest of its letters and digits, so it outlives
a change in the reader's spacing or offsets. One that is not found has no span: it counts as missed, and is logged.
"""

import hashlib
import logging
import unicodedata
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from planvet.synthesis.documents.manual import Manual

from .data import data_folder

log = logging.getLogger(__name__)
CONTEXT = 12
Span = tuple[int, int]


@dataclass(frozen=True)
class Passage:
    id: str
    file: str
    page: int
    span: Span | None
    """Offsets in `Manual.text`, or None if the reader has dropped or garbled the words."""

    def covered_by(self, start: int, end: int) -> bool:
        """Whether that span of the same manual holds more than half of this one."""
        if self.span is None:
            return False
        return 2 * (min(end, self.span[1]) - max(start, self.span[0])) > self.span[1] - self.span[0]


@dataclass(frozen=True)
class LabelledClause(Passage):
    robot: bool
    split: str


@dataclass(frozen=True)
class Region:
    """A stretch in which every safety clause is labelled. `page` is None for a whole manual."""

    file: str
    page: int | None
    span: Span
    split: str


@dataclass(frozen=True)
class Query:
    id: str
    text: str
    state: Mapping[str, str]
    split: str
    relevant: Mapping[Passage, int]
    """The grade of each: 2 is needed, 1 is useful."""


@cache
def manuals() -> dict[str, Manual]:
    """Every manual, by its path below the folder `manuals`."""
    from planvet.synthesis.documents.manual_files import read_manual

    folder = data_folder() / "manuals"
    names = dict.fromkeys(region["file"] for region in _load("manual_clauses")["regions"])
    return {name: read_manual(folder / name) for name in names}


@cache
def regions() -> tuple[Region, ...]:
    def span(manual: Manual, page: int | None) -> Span:
        return manual.page_span(page) if page else (0, len(manual.text))

    return tuple(
        Region(row["file"], row.get("page"), span(manuals()[row["file"]], row.get("page")), row["split"])
        for row in _load("manual_clauses")["regions"]
    )


@cache
def clauses() -> tuple[LabelledClause, ...]:
    splits = {(region.file, region.page): region.split for region in regions()}
    return tuple(
        LabelledClause(
            row["id"],
            file,
            row["page"],
            _placed(file, row),
            row["robot"],
            splits.get((file, None)) or splits[file, row["page"]],
        )
        for file, rows in _load("manual_clauses")["clauses"].items()
        for row in rows
    )


@cache
def queries() -> tuple[Query, ...]:
    labels = _load("manual_queries")
    passages: dict[str, Passage] = {clause.id: clause for clause in clauses()}
    for file, rows in labels["passages"].items():
        passages |= {row["id"]: Passage(row["id"], file, row["page"], _placed(file, row)) for row in rows}
    return tuple(
        Query(
            row["id"],
            row["text"],
            row["state"],
            row["split"],
            {passages[name]: grade for key, grade in (("needed", 2), ("useful", 1)) for name in row[key]},
        )
        for row in labels["queries"]
    )


def lost() -> list[Passage]:
    """The labels that are not in the text. A benchmark prints them beside its figures."""
    every = dict.fromkeys([*clauses(), *(passage for query in queries() for passage in query.relevant)])
    return [passage for passage in every if passage.span is None]


def anchor(manual: Manual, start: int, end: int) -> dict[str, Any]:
    """What a label file records of a span."""
    words = _letters(manual.text[start:end])[0]
    before = _letters(manual.text[:start])[0][-CONTEXT:]
    return {
        "page": manual.page_at(start),
        "start": start,
        "end": end,
        "length": len(words),
        "digest": _digest(words),
        "before": _digest(before)[:4],
    }


def find(manual: Manual, label: Mapping[str, Any]) -> Span | None:
    """Where an anchor's words start on its page. Among repeats, what comes before decides, and then the distance."""
    letters, offsets = _letters(manual.text)
    size = label["length"]
    if label["page"] > len(manual.pages):
        return None
    first, last = (bisect_left(offsets, edge) for edge in manual.page_span(label["page"]))
    places = [at for at in range(first, last) if _digest(letters[at : at + size]) == label["digest"]]
    if not places:
        return None

    def doubt(at: int) -> tuple[bool, int]:
        before = _digest(letters[max(at - CONTEXT, 0) : at])
        return not before.startswith(label["before"]), abs(offsets[at] - label["start"])

    at = min(places, key=doubt)
    start, end = offsets[at], offsets[at + size - 1] + 1
    while end < len(manual.text) and manual.text[end] in ".!?)'\"\u2019\u201d":
        end += 1
    return start, end


def _placed(file: str, label: Mapping[str, Any]) -> Span | None:
    span = find(manuals()[file], label)
    if span is None:
        log.warning("LABEL NOT FOUND, so it counts as missed: %s in %s, page %d", label["id"], file, label["page"])
    return span


@lru_cache(maxsize=16)
def _letters(text: str) -> tuple[str, tuple[int, ...]]:
    """The casefolded letters and digits, with ligatures undone, and the offset of each."""
    kept = [
        (letter, offset)
        for offset, character in enumerate(text)
        for letter in unicodedata.normalize("NFKC", character).casefold()
        if letter.isalnum()
    ]
    return "".join(letter for letter, _ in kept), tuple(offset for _, offset in kept)


def _digest(letters: str) -> str:
    return hashlib.sha256(letters.encode()).hexdigest()[:10]


@cache
def _load(name: str) -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8"))
