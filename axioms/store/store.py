"""The reviewed store: candidates come in as pending, and only a person's decision takes them further."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ...base import InputError
from ...ontology import Axiom
from .auxiliary_tables import AuxiliaryTables
from .equivalence import logic
from .event_log import person
from .gaps import Gaps
from .records import STANDING, WEAKENED, Candidate, Conflict, Draft, Gap, Quote, Status, Vetting

PLANVET = "planvet"
OPEN: tuple[Status, ...] = ("pending", "deferred")
_ALLOWED: dict[str, tuple[Status, ...]] = {
    "approved": OPEN,
    "rejected": OPEN,
    "deferred": OPEN,
    "edited": (*OPEN, "approved"),
    "retired": ("approved",),
    "reopened": ("rejected", "retired"),
}
_NEEDS_REASON = ("rejected", "retired", "reopened")


class Outdated(Conflict):
    """The approved axioms changed after a decision was checked against them."""


class Store(Gaps, AuxiliaryTables):
    """A decision names the revision that it was made on, and is refused if that is no longer the latest."""

    def record(
        self, digest: str, drafter: str, span: tuple[int, int], drafts: Sequence[tuple[Draft, Vetting]], gap: Gap | None
    ) -> list[int]:
        """All that a drafter made of one clause, or none of it. What another run has just queued is left out."""
        with self._transaction(write=True) as db:
            self._note_result(db, digest, drafter, span, len(drafts), gap)
            ids = []
            for draft, vetting in drafts:
                self._check_quote(db, draft.quote)
                if not any(twin.draft.quote == draft.quote for twin in self._twins(db, draft.axioms)):
                    ids.append(self._start(db, draft, vetting, drafter).id)
            return ids

    def add(self, draft: Draft, vetting: Vetting, *, by: str) -> int:
        with self._transaction(write=True) as db:
            self._check_quote(db, draft.quote)
            return self._start(db, draft, vetting, person(by)).id

    def fill(self, gap: str, draft: Draft, vetting: Vetting, *, by: str, reason: str = "") -> Candidate:
        """Queues what a reviewer wrote for a gap, unless its manual has changed or a candidate says the same."""
        with self._transaction(write=True) as db:
            found = self._gap(db, gap)
            for twin in self._twins(db, draft.axioms):
                bars = twin.status in STANDING or twin.draft.quote == found.quote
                if bars and logic(twin.draft.axioms) == logic(draft.axioms):
                    fix = "Reopen that one." if twin.status in _ALLOWED["reopened"] else "Nothing was changed."
                    raise InputError(f"it says the same as candidate {twin.id}, which is {twin.status}", fix)
            why = ": ".join(filter(None, [f"for gap {found.id}", reason]))
            return self._start(db, replace(draft, origin="gap", quote=found.quote), vetting, person(by), why)

    def imported(self) -> set[str]:
        with self._transaction() as db:
            return {change for (change,) in db.execute("SELECT change FROM imports")}

    def add_changes(self, changes: Iterable[tuple[str, Draft, Vetting]], *, by: str) -> list[Candidate]:
        """Queues a file's changes together. Each has a key, and one that was queued before is left out."""
        with self._transaction(write=True) as db:
            added = []
            for change, draft, vetting in changes:
                if not db.execute("SELECT 1 FROM imports WHERE change = ?", (change,)).fetchone():
                    self._check_quote(db, draft.quote)
                    added.append(self._start(db, draft, vetting, person(by), draft.grounds))
                    db.execute("INSERT INTO imports VALUES (?, ?)", (change, added[-1].id))
            return added

    def twin(self, axioms: Sequence[Axiom]) -> Candidate | None:
        """A candidate of any status that has this logic, or had it before an edit. The nearest to force comes first."""
        key = logic(axioms)

        def rank(twin: Candidate) -> tuple[bool, ...]:
            return (
                twin.status not in STANDING,
                logic(twin.draft.axioms) != key,
                twin.status != "approved",
                bool(twin.flag),
            )

        with self._transaction() as db:
            return min(self._twins(db, axioms), key=rank, default=None)

    def _twins(self, db: sqlite3.Connection, axioms: Sequence[Axiom]) -> list[Candidate]:
        query = "SELECT DISTINCT candidate FROM history WHERE content IN (SELECT id FROM contents WHERE logic = ?)"
        return [self._latest(db, id) for (id,) in sorted(db.execute(query, (logic(axioms),)))] if axioms else []

    def approved(self) -> dict[int, tuple[Axiom, ...]]:
        return {candidate.id: candidate.draft.axioms for candidate in self.in_force().candidates}

    def move_quote(self, id: int, quote: Quote) -> None:
        with self._transaction(write=True) as db:
            self._check_quote(db, quote)
            old = self._latest(db, id)
            if old.draft.quote != quote:
                reason = f"its quote is now on page {quote.page} of {quote.title}"
                self._append(db, replace(old, draft=replace(old.draft, quote=quote)), "moved", PLANVET, reason)

    def flag(self, id: int, reason: str) -> None:
        """An approved candidate stays in force. What says that another decision weakened it stays in its flag."""
        with self._transaction(write=True) as db:
            old = self._latest(db, id)
            self._flag(db, old, [*reason.split("; "), *old.weakenings])

    def _flag(self, db: sqlite3.Connection, old: Candidate, parts: Iterable[str]) -> None:
        if (flag := "; ".join(dict.fromkeys(filter(None, parts)))) != old.flag:
            self._append(db, replace(old, flag=flag), "flagged" if flag else "unflagged", PLANVET, flag)

    def _flag_weakened(self, db: sqlite3.Connection, weakened: Mapping[int, str] | None, cause: str) -> None:
        for id, how in (weakened or {}).items():
            old = self._latest(db, id)
            self._flag(db, old, [*old.other_flags, *old.weakenings, f"{WEAKENED} {cause}: {how.replace('; ', ', ')}"])

    def _unflag_restored(self, db: sqlite3.Connection, back: Candidate) -> None:
        """A candidate that is approved again, as it was, gives the others back what they relied on."""
        earlier = self._select(db, "candidate = ? AND action = 'retired'", back.id)
        if earlier and earlier[-1].draft.axioms == back.draft.axioms:
            note = f"{WEAKENED} candidate {back.id} was retired"
            for other in self._candidates(db):
                self._flag(db, other, (part for part in other.flag.split("; ") if not part.startswith(note)))

    def unflag(self, id: int) -> None:
        self.flag(id, "")

    def ready(self, id: int, action: str, *, by: str, reason: str, revision: int | None) -> Candidate:
        """The candidate, if the action is open to it now. Slow checks come between this and the decision."""
        with self._transaction() as db:
            return self._ready(db, id, action, by, reason, revision)

    def _ready(
        self, db: sqlite3.Connection, id: int, action: str, by: str, reason: str, revision: int | None
    ) -> Candidate:
        person(by)
        if not isinstance(reason, str) or (action in _NEEDS_REASON and not reason.strip()):
            raise InputError(f"candidate {id} cannot be {action} without a reason", "Say why.")
        old = self._latest(db, id, revision)
        if old.status not in _ALLOWED[action]:
            fix = f"Only one that is {' or '.join(_ALLOWED[action])} can be {action}."
            if old.status == "pending":
                raise InputError(f"candidate {id} is pending", fix)
            raise self._conflict(db, id, fix, old.status)
        if action == "approved":
            if old.flag and not reason.strip():
                raise InputError(f"candidate {id} is flagged: {old.flag}", "Give a reason to approve it all the same.")
            for other in old.draft.replaces:
                heirs = self._heirs(db, other)
                if heirs != [other] and (heirs or not old.draft.axioms):
                    raise self._conflict(db, other, f"Candidate {id} was to replace it, and is out of date.", "retired")
        return old

    def heirs(self, id: int) -> list[int]:
        """The candidate if it is approved, or else the approved ones that have taken its place."""
        with self._transaction() as db:
            return self._heirs(db, id)

    def _heirs(self, db: sqlite3.Connection, id: int) -> list[int]:
        if self._latest(db, id).status == "approved":
            return [id]
        approvals = self._select(db, "action = 'approved'")
        line = [id]
        for current in line:
            line += {c.id for c in approvals if current in c.draft.replaces and c.draft.axioms}.difference(line)
        return sorted(other for other in line if self._latest(db, other).status == "approved")

    def approve(
        self,
        id: int,
        vetting: Vetting,
        *,
        by: str,
        reason: str = "",
        revision: int,
        basis: int,
        weakened: Mapping[int, str] | None = None,
    ) -> Candidate:
        """`vetting` must be of that revision, against the approved axioms that had that `basis`.

        `weakened` names the other candidates that this decision weakens, and says how. They are flagged with it.
        """
        with self._transaction(write=True) as db:
            old = self._ready(db, id, "approved", by, reason, revision)
            self._check_basis(db, basis)
            if bars := (*vetting.faults, *vetting.conflicts):
                fix = "Edit it, or reject it." if vetting.faults else "Edit it, or first retire what it contradicts."
                raise InputError(f"candidate {id} cannot be approved: {' '.join(bars)}", fix)
            for other in old.draft.replaces:
                if (replaced := self._latest(db, other)).status == "approved":
                    why = f"replaced by candidate {id}" if old.draft.axioms else f"as candidate {id} proposed"
                    self._decide(db, replaced, "retired", by, why)
            # It has just been vetted against what is in force now, and the reviewer has given a reason.
            flag = "; ".join(old.other_flags)
            new = self._decide(db, replace(old, vetting=vetting, flag=flag), "approved", by, reason)
            self._unflag_restored(db, new)
            self._flag_weakened(db, weakened, f"candidate {id} was approved")
            return new

    def retire(
        self, id: int, *, by: str, reason: str, revision: int, basis: int, weakened: Mapping[int, str] | None = None
    ) -> Candidate:
        with self._transaction(write=True) as db:
            old = self._ready(db, id, "retired", by, reason, revision)
            self._check_basis(db, basis)
            new = self._decide(db, old, "retired", by, reason)
            self._flag_weakened(db, weakened, f"candidate {id} was retired")
            return new

    def reject(self, id: int, *, by: str, reason: str, revision: int | None = None) -> Candidate:
        with self._transaction(write=True) as db:
            return self._decide(db, self._ready(db, id, "rejected", by, reason, revision), "rejected", by, reason)

    def defer(self, id: int, *, by: str, reason: str = "", revision: int | None = None) -> Candidate:
        with self._transaction(write=True) as db:
            return self._decide(db, self._ready(db, id, "deferred", by, reason, revision), "deferred", by, reason)

    def reopen(self, id: int, *, by: str, reason: str, revision: int | None = None) -> Candidate:
        """It then replaces whatever has taken its place, so that two versions are never in force together."""
        with self._transaction(write=True) as db:
            old = self._ready(db, id, "reopened", by, reason, revision)
            heirs = {heir for other in (id, *old.draft.replaces) for heir in self._heirs(db, other)}
            draft = replace(old.draft, replaces=tuple(sorted(heirs)) or old.draft.replaces)
            new = replace(old, status="pending", decided_by="", draft=draft)
            return self._append(db, new, "reopened", person(by), reason)

    def edit(self, id: int, draft: Draft, vetting: Vetting, *, by: str, reason: str = "", revision: int) -> Candidate:
        """An approved candidate stays as it is, and the edit is a new one that would replace it."""
        with self._transaction(write=True) as db:
            old = self._ready(db, id, "edited", by, reason, revision)
            self._check_quote(db, draft.quote)
            if old.status != "approved":
                new = replace(old, status="pending", decided_by="", draft=draft, vetting=vetting)
                return self._append(db, new, "edited", person(by), reason)
            why = ": ".join(filter(None, [f"an edit of candidate {id}", reason]))
            new = self._start(db, replace(draft, replaces=(id,)), vetting, person(by), why)
            return self._append(db, replace(new, flag=old.flag), "flagged", PLANVET, old.flag) if old.flag else new

    def _decide(self, db: sqlite3.Connection, old: Candidate, status: Status, by: str, reason: str) -> Candidate:
        return self._append(db, replace(old, status=status, decided_by=person(by)), status, person(by), reason)

    def _check_basis(self, db: sqlite3.Connection, basis: int) -> None:
        if basis != self._basis(db):
            raise Outdated("the approved axioms changed while this decision was checked", "Try again.")
