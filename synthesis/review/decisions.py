"""Checks a decision against the axioms that are in force when it is written."""

from __future__ import annotations

import hashlib
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from ...axioms import WORKSPACE, Knowledge, load_knowledge
from ...axioms.store import (
    Candidate,
    Draft,
    InForce,
    Outdated,
    Store,
    VerdictChange,
    Vetting,
    check_needs,
    pack_axioms,
    person,
)
from ...base import InputError, read_bytes
from ...ontology.pellet import Pellet
from ...verifier import Checker
from ..vetting.vetter import Vetter
from .dependents import Dependents, may_affect_others
from .editing import edited, filling

MAX_ATTEMPTS = 20


class DecisionChecker:
    """Keeps one vetter warm for as long as the ontology files stay the same. Threads take turns at it."""

    def __init__(self, store: Store, ontologies: Sequence[str | os.PathLike[str]]) -> None:
        self.store, self.ontologies = store, ontologies
        self._lock = threading.RLock()
        self._warm: tuple[Vetter, list[bytes]] | None = None

    @contextmanager
    def _vetter(self, *at_hand: Candidate) -> Iterator[tuple[Vetter, InForce]]:
        with self._lock:
            files = [hashlib.sha256(read_bytes(file)).digest() for file in self.ontologies]
            if self._warm is None or self._warm[1] != files:
                self.close()
                self._warm = Vetter({}, self.ontologies), files
            in_force = self.store.in_force()
            self._warm[0].follow({candidate.id: candidate.draft.axioms for candidate in in_force.candidates})
            if needy := [c for c in (*in_force.candidates, *at_hand) if c.vetting.needs]:
                check_needs(needy, self._warm[0].knowledge)
            yield self._warm[0], in_force

    def vet(self, drafts: Sequence[Draft]) -> list[Vetting]:
        with self._vetter() as (vetter, in_force):
            return vetter.vet([_as_of(draft, in_force) for draft in drafts])

    def _loaded(self, candidates: Sequence[Candidate]) -> Knowledge | str:
        """Loads them just as a verifier will, which also leaves them compiled for it. Text says why they do not."""
        try:
            return Checker(
                load_knowledge(self.ontologies, pack_axioms(candidates, individuals=False)), Pellet(1)
            ).knowledge
        except InputError as error:
            return error.problem if error.file == WORKSPACE else str(error).rstrip(".")

    def _weakened(self, old: Sequence[Candidate], new: Sequence[Candidate], refusal: str) -> dict[int, str]:
        """The hazards to flag when `new` takes the place of `old`. Raises InputError if one loses too much."""
        before, after = self._loaded(old), self._loaded(new)
        if isinstance(after, str):
            if isinstance(before, str):
                # A pack that is broken already, say by a changed file, can be mended only by retiring.
                return {}
            fault = f"the other axioms would not load: {after}"
        else:
            dependents = Dependents(old, after if isinstance(before, str) else before, new, after)
            weakened, fault = ({}, fault) if (fault := dependents.broken()) else dependents.weakened()
            if not fault:
                return weakened
        raise InputError(f"{refusal}, as {fault}", "First edit or retire what needs it.")

    def approve(self, id: int, by: str, reason: str, revision: int | None) -> Candidate:
        # The revision that is vetted is the one approved, even when the caller named none.
        seen = self.store.ready(id, "approved", by=by, reason=reason, revision=revision)

        def attempt() -> Candidate:
            with self._vetter(seen) as (vetter, in_force):
                self.store.ready(id, "approved", by=by, reason=reason, revision=seen.revision)
                (vetting,) = vetter.vet([_as_of(seen.draft, in_force)])
                old, weakened = in_force.candidates, {}
                kept = [c for c in old if c.id not in seen.draft.replaces]
                affects = kept != old or (kept and may_affect_others(seen.draft.axioms, vetter.knowledge, old))
                if affects and not (vetting.faults or vetting.conflicts):
                    new = sorted([*kept, seen], key=lambda candidate: candidate.id)
                    weakened = self._weakened(old, new, f"candidate {id} cannot be approved")
                return self.store.approve(
                    id, vetting, by=by, reason=reason, revision=seen.revision, basis=in_force.basis, weakened=weakened
                )

        return _until_current(attempt)

    def retire(self, id: int, by: str, reason: str, revision: int | None) -> Candidate:
        seen = self.store.ready(id, "retired", by=by, reason=reason, revision=revision)

        def attempt() -> Candidate:
            old, basis = self.store.in_force()
            weakened = self._weakened(old, [c for c in old if c.id != id], f"candidate {id} cannot be retired")
            return self.store.retire(id, by=by, reason=reason, revision=seen.revision, basis=basis, weakened=weakened)

        return _until_current(attempt)

    def edit(
        self,
        id: int,
        by: str,
        reason: str,
        revision: int | None,
        *,
        words: str | None,
        manchester: str | None,
        severity: str | None,
    ) -> Candidate:
        seen = self.store.ready(id, "edited", by=by, reason=reason, revision=revision)
        with self._vetter(seen) as (vetter, in_force):
            others = [c for c in self.store.candidates() if c.id != id]
            draft = edited(seen, others, vetter.knowledge, by, words=words, manchester=manchester, severity=severity)
            (vetting,) = vetter.vet([_as_of(draft, in_force)])
        if vetting.faults:
            raise InputError(f"the edit cannot be used: {' '.join(vetting.faults)}", "Nothing was changed.")
        return self.store.edit(id, draft, vetting, by=by, reason=reason, revision=seen.revision)

    def fill(
        self, id: str, by: str, reason: str, *, words: str | None, manchester: str | None, severity: str | None
    ) -> Candidate:
        gap, by = self.store.gap(id), person(by)
        if not isinstance(reason, str):
            raise InputError(f"the reason is {reason!r:.80}", "Give text, or none.")
        with self._vetter() as (vetter, _):
            others = self.store.candidates()
            draft = filling(gap, others, vetter.knowledge, by, words=words, manchester=manchester, severity=severity)
            (vetting,) = vetter.vet([draft])
        if vetting.faults:
            raise InputError(f"it cannot be used: {' '.join(vetting.faults)}", "Nothing was changed.")
        if vetting.entailed:
            raise InputError(f"it adds nothing: {vetting.entailed}", "Nothing was changed.")
        return self.store.fill(gap.id, draft, vetting, by=by, reason=reason)

    def impact(self, candidate: Candidate) -> list[VerdictChange]:
        """For an approved one, `before` is the verdict without it."""
        plans = self.store.saved_plans()
        if not plans or candidate.vetting.faults:
            return []
        with self._vetter(candidate) as (vetter, in_force):
            if all(c.id != candidate.id for c in in_force.candidates):
                return vetter.impact(_as_of(candidate.draft, in_force), plans)
            without = replace(candidate.draft, axioms=(), replaces=(candidate.id,))
            return [VerdictChange(change.plan, change.after, change.before) for change in vetter.impact(without, plans)]

    def close(self) -> None:
        with self._lock:
            if self._warm:
                self._warm[0].close()
            self._warm = None


def _as_of(draft: Draft, in_force: InForce) -> Draft:
    return replace(draft, replaces=tuple(c.id for c in in_force.candidates if c.id in draft.replaces))


def _until_current(attempt: Callable[[], Candidate]) -> Candidate:
    """Checking takes too long to hold the store's lock, so a decision that another overtook is checked again."""
    for _ in range(MAX_ATTEMPTS - 1):
        with suppress(Outdated):
            return attempt()
    return attempt()
