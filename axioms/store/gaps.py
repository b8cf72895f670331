"""The gaps, worked out from what the drafters made of each clause and from the candidates that now stand."""

from __future__ import annotations

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...base import InputError
from .encoding import read_gap
from .event_log import EventLog
from .records import STANDING, Candidate, Gap

_LAPSED = "But a candidate that covered it has since been rejected, retired or edited. Synthesize again, or fill it."
_RESULTS = """
SELECT digest, start, stop, seq, drafts, gap FROM results
WHERE (digest, start, stop) IN (SELECT digest, start, stop FROM results WHERE gap IS NOT NULL) ORDER BY seq
"""
_CURRENT = "SELECT digest, rowid FROM manuals WHERE digest IN (SELECT digest FROM files)"

Span = tuple[str, int, int]


class _Result(NamedTuple):
    seq: int
    drafts: int
    gap: str | None


class Gaps(EventLog):
    """Nothing marks a gap as filled, so it is open again as soon as its candidates are rejected or retired."""

    def gaps(self, *, include_filled: bool = False) -> list[Gap]:
        """Those of the current manuals, in the order of their text."""
        with self._transaction() as db:
            return [gap for gap in self._gaps(db) if include_filled or not gap.filled_by]

    def gap(self, id: str) -> Gap:
        with self._transaction() as db:
            return self._gap(db, id)

    def _gap(self, db: sqlite3.Connection, id: str) -> Gap:
        for gap in self._gaps(db):
            if isinstance(id, str) and gap.id == id.strip().upper():
                return gap
        fix = "List the gaps to see their ids, such as G1. Those of a manual that has changed have new ones."
        raise InputError(f"there is no gap {id!r:.80}", fix)

    def _gaps(self, db: sqlite3.Connection) -> Iterator[Gap]:
        results, citing = defaultdict[Span, list[_Result]](list), defaultdict[Span, list[Candidate]](list)
        ids: dict[Span, str] = {}
        for digest, start, stop, *row in db.execute(_RESULTS):
            results[digest, start, stop].append(result := _Result(*row))
            if result.gap:
                # Results are only ever added, so a clause keeps its number.
                ids.setdefault((digest, start, stop), f"G{len(ids) + 1}")
        standing = set(self._standing_logic(db))
        for candidate in self._candidates(db) if ids else ():
            if quote := candidate.draft.quote:
                citing[quote.digest, quote.start, quote.end].append(candidate)
        current = dict(db.execute(_CURRENT))
        for span in sorted((span for span in ids if span[0] in current), key=lambda s: (current[s[0]], s[1:])):
            if gap := _as_it_stands(results[span], citing[span]):
                if not standing.issuperset(gap.rests_on):
                    gap = replace(gap, kind="uncovered", reason=f"{gap.reason} {_LAPSED}")
                yield replace(gap, id=ids[span])


def _as_it_stands(results: Sequence[_Result], citing: Sequence[Candidate]) -> Gap | None:
    written: dict[int, Candidate] = {}
    for candidate in citing:
        # What comes back from an edited pack has another origin, and names what it replaces.
        draft = candidate.draft
        if draft.axioms and (draft.origin == "gap" or not written.keys().isdisjoint(draft.replaces)):
            written[candidate.id] = candidate
    drafted_since = results[-1].gap is None or any(result.drafts for result in results[:-1])
    if drafted_since and not written:
        return None
    gaps = [read_gap(result.gap) for result in results if result.gap]
    if not written:
        return gaps[-1]
    # A later drafter may have found it covered by the very candidate that fills it, and that may yet be rejected.
    gap = next((gap for gap in reversed(gaps) if gap.kind != "covered"), gaps[-1])
    if standing := [c.id for c in (citing if drafted_since else written.values()) if c.status in STANDING]:
        return replace(gap, filled_by=tuple(standing))
    last = written[max(written)]
    return replace(gap, reason=f"{gap.reason} Candidate {last.id} was written for it, and is {last.status}.")
