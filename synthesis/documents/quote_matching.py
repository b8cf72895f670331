"""Finds the quote of an older version of a manual in a newer one."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...axioms.store import Quote
from .manual import CONTEXT, Manual

SENTENCE_END = re.compile(r"[.!?][\"')\]\u201d\u2019]*(?= |$)|\n| \| ")
SIGNAL = re.compile(r"^(warning|caution|danger|notice|note|important)\W+", re.IGNORECASE)


def locate(manual: Manual, quote: Quote) -> tuple[int, int] | None:
    """None if the words are gone, or if their sentence has changed round them and may now mean something else."""
    if not quote.exact:
        return None
    if manual.digest == quote.digest and manual.text[quote.start : quote.end] == quote.exact:
        return quote.start, quote.end
    found = []
    for start in _occurrences(manual.text, quote.exact):
        end = start + len(quote.exact)
        prefix, suffix = manual.text[max(start - CONTEXT, 0) : start], manual.text[end : end + CONTEXT]
        same_start = _lead(prefix) == _lead(quote.prefix) and (_is_negated(quote.prefix) or not _is_negated(prefix))
        if same_start and _rest(quote.exact, suffix) == _rest(quote.exact, quote.suffix):
            shared = _shared(prefix[::-1], quote.prefix[::-1]) + _shared(suffix, quote.suffix)
            found.append((-shared, abs(start - quote.start), start, end))
    nearest = sorted(found)[:20]
    best = min(nearest, key=lambda hit: (hit[0], manual.section_at(hit[2]) != quote.section), default=None)
    return best[2:] if best else None


def _occurrences(text: str, words: str) -> Iterator[int]:
    start = text.find(words)
    while start >= 0:
        yield start
        start = text.find(words, start + 1)


def _lead(prefix: str) -> str:
    """The part of the quote's sentence that stands before it."""
    return SIGNAL.sub("", SENTENCE_END.split(prefix)[-1].lstrip())


def _rest(exact: str, suffix: str) -> str:
    """The part of the quote's sentence that stands after it."""
    closed = re.search(r"[.!?][\"')\]\u201d\u2019]*$", exact)
    return "" if closed and re.match(r"$|\n| (?![a-z])", suffix) else SENTENCE_END.split(suffix)[0]


def _is_negated(prefix: str) -> bool:
    """Whether a line such as `Do not:` stands over the quote."""
    return bool(re.search(r"\b(not|never|don.t)( \w+)?:\n$", prefix, re.IGNORECASE))


def _shared(a: str, b: str) -> int:
    return next((at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))
