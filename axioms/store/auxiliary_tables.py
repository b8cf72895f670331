"""What a store keeps beside its candidates: manuals, what drafting made of them, saved plans and answers."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from ...base import InputError
from .database import Database, storable
from .encoding import dumps, read_plan, write_gap
from .records import Gap, Quote, SavedPlan, StoredManual

_MANUALS = """
SELECT coalesce(max(f.name), m.name), m.digest, title, reading, count(f.name) > 0
FROM manuals m LEFT JOIN files f USING (digest)
"""


class AuxiliaryTables(Database):
    def add_manual(self, name: str, digest: str, title: str, data: bytes, reading: Mapping[str, Any]) -> str | None:
        """The digest of the version that it supersedes. A version keeps its first reading, as offsets point there."""
        name = storable(name)
        with self._transaction(write=True) as db:
            row = (digest, name, storable(title), dumps(reading), data)
            db.execute("INSERT OR IGNORE INTO manuals VALUES (?, ?, ?, ?, ?)", row)
            old = db.execute("SELECT digest FROM files WHERE name = ? AND digest != ?", (name, digest)).fetchone()
            if old:
                # Under every name: the file may have been read from another place before it was moved.
                db.execute("DELETE FROM files WHERE digest = ?", old)
            db.execute("INSERT OR IGNORE INTO files VALUES (?, ?)", (name, digest))
        return old[0] if old else None

    def manual(self, digest: str) -> StoredManual | None:
        return next(iter(self._manuals("WHERE m.digest = ? GROUP BY m.digest", digest)), None)

    def manuals(self) -> list[StoredManual]:
        """The current version of each."""
        return self._manuals("WHERE f.name IS NOT NULL GROUP BY m.digest ORDER BY m.rowid")

    def _manuals(self, clause: str, *values: str) -> list[StoredManual]:
        with self._transaction() as db:
            rows = db.execute(_MANUALS + clause, values).fetchall()
        return [
            StoredManual(name, digest, title, self._reading(text), bool(n)) for name, digest, title, text, n in rows
        ]

    def _reading(self, text: str) -> Mapping[str, Any]:
        try:
            return dict(json.loads(text))
        except ValueError:
            raise self._damaged("a manual's text cannot be read") from None

    def digests(self) -> list[str]:
        """Those of the current manuals."""
        with self._transaction() as db:
            return [digest for (digest,) in db.execute("SELECT DISTINCT digest FROM files ORDER BY digest")]

    def manual_bytes(self, digest: str) -> bytes | None:
        with self._transaction() as db:
            row = db.execute("SELECT data FROM manuals WHERE digest = ?", (digest,)).fetchone()
        return row[0] if row else None

    def _check_quote(self, db: sqlite3.Connection, quote: Quote | None) -> None:
        if quote is None:
            return
        row = db.execute("SELECT reading FROM manuals WHERE digest = ?", (quote.digest,)).fetchone()
        text = self._reading(row[0])["text"] if row else ""
        if not 0 <= quote.start < quote.end <= len(text) or text[quote.start : quote.end] != quote.exact:
            problem = f"the quote {quote.exact[:80]!r} is not at {quote.start}-{quote.end} in a stored manual"
            raise InputError(problem, "Quote the manual word for word.")

    def done(self, digest: str, drafter: str) -> set[tuple[int, int]]:
        """The spans that this drafter need not try again."""
        with self._transaction() as db:
            query = "SELECT start, stop FROM results WHERE digest = ? AND drafter = ? AND NOT failed"
            return set(db.execute(query, (digest, drafter)))

    def _note_result(
        self, db: sqlite3.Connection, digest: str, drafter: str, span: tuple[int, int], drafts: int, gap: Gap | None
    ) -> None:
        if not db.execute("SELECT 1 FROM manuals WHERE digest = ?", (digest,)).fetchone():
            raise InputError(f"there is no stored manual with the digest {digest}", "Add the manual first.")
        self._check_quote(db, gap.quote if gap else None)
        row = (digest, drafter, *span, drafts, bool(gap and gap.kind == "failed"), gap and write_gap(gap))
        db.execute("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row)

    def save_plan(self, plan: SavedPlan) -> None:
        """It takes the place of one with the same name."""
        with self._transaction(write=True) as db:
            db.execute("INSERT OR REPLACE INTO plans VALUES (?, ?)", (storable(plan.name), dumps(asdict(plan))))

    def saved_plans(self) -> list[SavedPlan]:
        with self._transaction() as db:
            return [read_plan(text) for (text,) in db.execute("SELECT json FROM plans ORDER BY name")]

    def count_answer(self, key: str, value: str, case: str) -> dict[str, int]:
        """Notes an answer. For each answer that this question has had, the number of distinct cases."""
        key, case, value = map(storable, (key, case, value))
        with self._transaction(write=True) as db:
            db.execute("INSERT OR IGNORE INTO answers VALUES (?, ?, ?)", (key, case, value))
            return dict(db.execute("SELECT value, count(*) FROM answers WHERE key = ? GROUP BY value", (key,)))
