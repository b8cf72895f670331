"""Keeps citations true when a manual changes."""

from __future__ import annotations

from ..axioms.store import Store
from .documents.manual import Manual
from .documents.quote_matching import locate


def follow_quotes(store: Store, manual: Manual, name: str, superseded: str | None) -> tuple[int, ...]:
    """Moves each quote of an older version of the file to where it stands now. Gives the ids of those that are gone."""
    candidates = [(c, c.draft.quote) for c in store.candidates() if c.draft.quote]
    # A run may have stopped after it stored the new version, so the older ones are also known by their name.
    versions = (store.manual(digest) for digest in {quote.digest for _, quote in candidates})
    older = {old.digest for old in versions if old and not old.current and old.name == name} | {superseded}
    gone = []
    for candidate, quote in candidates:
        if quote.digest not in older and not (quote.digest == manual.digest and candidate.flag):
            continue
        if span := (quote.start, quote.end) if quote.digest == manual.digest else locate(manual, quote):
            store.unflag(candidate.id)
            store.move_quote(candidate.id, manual.quote(*span))
        else:
            store.flag(candidate.id, f"its quote is no longer in {manual.title}")
            gone += [candidate.id] * (candidate.status not in ("rejected", "retired"))
    return tuple(gone)
