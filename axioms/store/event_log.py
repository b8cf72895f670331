"""The append-only history. Each row holds a whole revision, so a candidate is nothing but its latest row."""

from __future__ import annotations

import hashlib
import sqlite3
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple, get_args

from ...base import InputError
from .database import Database, storable
from .encoding import read_content, write_content
from .equivalence import logic
from .records import STANDING, Candidate, Conflict, Draft, Event, Status, Vetting

MAX_NAME = 200
_ROWS = """
SELECT candidate, status, revision, flag, decided_by, json, sha256
FROM history h LEFT JOIN contents ON contents.id = content
"""
_LATEST = "revision = (SELECT max(revision) FROM history WHERE candidate = h.candidate)"
_EVENTS = "SELECT candidate, action, who, at, reason, revision FROM history"


class InForce(NamedTuple):
    candidates: list[Candidate]
    basis: int
    """It changes with each approval and retirement, and with nothing else."""


def person(by: object) -> str:
    name = " ".join(by.split()) if isinstance(by, str) else ""
    if not name or len(name) > MAX_NAME or not name.isprintable():
        raise InputError(f"{by!r:.80} is not a name", f"Say who decides, in at most {MAX_NAME} characters.")
    return name


class EventLog(Database):
    def candidates(self, status: str | None = None) -> list[Candidate]:
        check_status(status)
        with self._transaction() as db:
            return self._candidates(db, status)

    def _candidates(self, db: sqlite3.Connection, status: str | None = None) -> list[Candidate]:
        return self._select(db, f"{_LATEST} AND status = coalesce(?, status)", status)

    def _standing_logic(self, db: sqlite3.Connection) -> list[str]:
        query = f"SELECT logic FROM history h JOIN contents ON id = content WHERE {_LATEST} AND status IN (?, ?, ?)"
        return [key for (key,) in db.execute(query, STANDING)]

    def candidate(self, id: int) -> Candidate:
        with self._transaction() as db:
            return self._latest(db, id)

    def revisions(self, id: int) -> list[Candidate]:
        """The candidate as it was after each event."""
        with self._transaction() as db:
            return self._select(db, "candidate = ?", id)

    def history(self, id: int | None = None) -> list[Event]:
        with self._transaction() as db:
            if id is not None:
                self._latest(db, id)
            query = f"{_EVENTS} WHERE candidate = coalesce(?, candidate) ORDER BY seq"
            return [Event(*row) for row in db.execute(query, (id,))]

    def in_force(self) -> InForce:
        """The approved candidates that hold axioms. Damage must not pass for a shorter list."""
        with self._transaction() as db:
            if (found := db.execute("PRAGMA integrity_check(history)").fetchone()[0]) != "ok":
                raise self._damaged(" ".join(found.split())[:200])
            query = "SELECT count(*) = coalesce(max(seq), 0) AND total(status NOT IN (?, ?, ?, ?, ?)) = 0 FROM history"
            if not db.execute(query, get_args(Status)).fetchone()[0]:
                raise self._damaged("its history is not whole")
            approved = self._select(db, f"{_LATEST} AND status = 'approved'")
            return InForce([candidate for candidate in approved if candidate.draft.axioms], self._basis(db))

    def _basis(self, db: sqlite3.Connection) -> int:
        query = "SELECT coalesce(max(seq), 0) FROM history WHERE action IN ('approved', 'retired')"
        return int(db.execute(query).fetchone()[0])

    def _select(self, db: sqlite3.Connection, condition: str, *values: object) -> list[Candidate]:
        found = []
        query = f"{_ROWS} WHERE {condition} ORDER BY candidate, revision"
        for id, status, revision, flag, decided_by, text, digest in db.execute(query, values):
            if not isinstance(text, str) or _sha256(text) != digest:
                raise self._damaged(f"candidate {id} does not match its checksum")
            found.append(Candidate(id, status, revision, *read_content(text), flag, decided_by))
        return found

    def _latest(self, db: sqlite3.Connection, id: int, revision: int | None = None) -> Candidate:
        is_id = isinstance(id, int) and not isinstance(id, bool) and 0 < id < 2**63
        found = self._select(db, f"candidate = ? AND {_LATEST}", id) if is_id else []
        if not found:
            raise InputError(f"there is no candidate {id!r}", "List the candidates to see their numbers.")
        if revision is not None and revision != found[0].revision:
            raise self._conflict(db, id, f"Look at revision {found[0].revision}, and decide again.")
        return found[0]

    def _conflict(self, db: sqlite3.Connection, id: int, fix: str, action: str | None = None) -> Conflict:
        query = f"{_EVENTS} WHERE candidate = ? AND action = coalesce(?, action) ORDER BY seq DESC"
        event = Event(*db.execute(query, (id, action)).fetchone())
        why = f" ({event.reason})" if event.reason else ""
        return Conflict(f"candidate {id} was {event.action} by {event.by} at {event.at}{why}", fix)

    def _start(self, db: sqlite3.Connection, draft: Draft, vetting: Vetting, by: str, reason: str = "") -> Candidate:
        (id,) = db.execute("SELECT coalesce(max(candidate), 0) + 1 FROM history").fetchone()
        return self._append(db, Candidate(id, "pending", 0, draft, vetting), "drafted", by, reason)

    def _append(self, db: sqlite3.Connection, changed: Candidate, action: str, by: str, reason: str) -> Candidate:
        """Writes the revision that follows the one that `changed` was made from."""
        new = replace(changed, revision=changed.revision + 1, flag=storable(changed.flag))
        text, key = write_content(new.draft, new.vetting), logic(new.draft.axioms)
        same = db.execute("SELECT id FROM contents WHERE logic = ? AND json = ?", (key, text)).fetchone()
        insert = "INSERT INTO contents VALUES (NULL, ?, ?, ?)"
        content = same[0] if same else db.execute(insert, (text, _sha256(text), key)).lastrowid
        at = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        event = (new.id, new.revision, action, storable(by), at, storable(reason))
        row = (*event, new.status, new.flag, new.decided_by, content)
        db.execute("INSERT INTO history VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
        return new


def check_status(status: str | None) -> None:
    if status is not None and status not in get_args(Status):
        raise InputError(f"there is no status {status!r}", f"Choose from: {', '.join(get_args(Status))}.")


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
