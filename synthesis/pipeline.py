"""From files to candidates. Each clause's result is stored as it comes, so a stopped run can go on."""

from __future__ import annotations

import hashlib
import logging
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import asdict, dataclass
from functools import cached_property, partial
from pathlib import Path as FilePath
from typing import Any, NamedTuple, get_args

from ..axioms.store import Draft, Gap, GapKind, Quote, Store
from ..base import InputError, StrPath, read_bytes
from ..llm import Model, ModelError
from .clauses.extraction import clauses_of
from .clauses.kinds import LimitClause, SafetyClause
from .documents import size_limits
from .documents.manual import Manual
from .documents.manual_files import SUFFIXES, read_manual
from .drafting.drafters import Drafting
from .drafting.passage import Passages
from .intake import Intake, Refusal
from .revisions import follow_quotes

Progress = Callable[[str, str, int, int], None]
Clauses = list[SafetyClause | LimitClause]
Choice = Callable[[Manual, Clauses], Clauses]
_log = logging.getLogger(__name__)
BATCH, BATCH_SECONDS = 16, 10
_ABOUT_ONE_CLAUSE = ("schema", "truncated", "refusal", "empty", "context")
_OTHER_DOCUMENTS = (".doc", ".docm", ".rtf", ".odt", ".pages", ".wpd", ".epub", ".xps", ".ppt", ".pptx", ".odp")
"""In a folder these are tried too, so that a manual which cannot be read gets its message."""


@dataclass(frozen=True)
class ManualResult:
    file: str
    title: str = ""
    error: str = ""
    clauses: int = 0
    candidates: tuple[int, ...] = ()
    gaps: int = 0
    failed: int = 0
    flagged: tuple[int, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Synthesis:
    manuals: tuple[ManualResult, ...]

    @property
    def failed(self) -> int:
        """The clauses on which the model or Pellet failed. Another run tries them again."""
        return sum(manual.failed for manual in self.manuals)

    def to_dict(self) -> dict[str, Any]:
        manuals = [{k: list(v) if isinstance(v, tuple) else v for k, v in asdict(m).items()} for m in self.manuals]
        return {"manuals": manuals, "failed": self.failed}


def synthesize(
    store: Store,
    paths: Sequence[StrPath],
    *,
    ontologies: Sequence[StrPath] = (),
    model: Model | None = None,
    topic: str = "",
    progress: Progress | None = None,
    choose: Choice | None = None,
) -> Synthesis:
    """`choose` picks the clauses to draft, where no topic does."""
    choose = partial(_on_topic, topic) if topic.strip() else choose
    with ExitStack() as stack:
        run = _Run(store, lambda: stack.enter_context(Intake(store, ontologies, model)), choose, progress)
        return Synthesis(tuple(run.manual(file) for file in dict.fromkeys(f for p in paths for f in _files(p))))


def _on_topic(topic: str, manual: Manual, clauses: Clauses) -> Clauses:
    from .retrieval.index import Index

    found = [hit.clause for hit in Index([manual]).on_topic(topic)]
    return [clause for clause in clauses if clause in found]


def _files(path: StrPath) -> list[str]:
    """A folder stands for the manuals below it. Hidden files, and Word's lock files, are not manuals."""
    folder = FilePath(path)
    if not os.path.isdir(folder):
        return [os.fspath(path)]
    found = (f for f in sorted(folder.rglob("*")) if f.suffix.lower() in SUFFIXES + _OTHER_DOCUMENTS and not f.is_dir())
    shown = [f for f in found if not any(part.startswith((".", "~$")) for part in f.relative_to(folder).parts)]
    return list(map(str, shown)) or [os.fspath(path)]


class _Drafted(NamedTuple):
    quote: Quote
    drafting: Drafting
    drafts: list[Draft]
    failure: str = ""


class _Run:
    def __init__(
        self, store: Store, intake: Callable[[], Intake], choose: Choice | None, progress: Progress | None
    ) -> None:
        self._store, self._open_intake, self._choose = store, intake, choose
        self._progress = progress or (lambda *_: None)
        self._model_down = ""

    @cached_property
    def _intake(self) -> Intake:
        return self._open_intake()

    def manual(self, file: str) -> ManualResult:
        try:
            manual, data = self._read(file)
        except InputError as error:
            return ManualResult(file, error=str(error))
        name = os.path.realpath(file)
        superseded = self._store.add_manual(name, manual.digest, manual.title, data, manual.to_dict())
        flagged = follow_quotes(self._store, manual, name, superseded)
        clauses = clauses_of(manual)
        passages = Passages(manual, clauses, self._intake.vetter.knowledge)
        queued: list[int] = []
        failed = 0
        wanted = self._choose(manual, passages.to_draft()) if self._choose else passages.to_draft()
        for batch in self._batches(file, manual, passages, self._to_do(manual, wanted)):
            ids, failures = self._record(batch)
            queued, failed = queued + ids, failed + failures
        gaps = sum(gap.quote.digest == manual.digest for gap in self._store.gaps())
        notes = (*manual.notes, *filter(None, [self._model_down]))
        if not any(isinstance(clause, SafetyClause) for clause in clauses):
            notes += ("No warning was found in it. Only English is understood.",)
        elif not wanted:
            notes += ("None of its warnings is on this topic.",)
        return ManualResult(file, manual.title, "", len(clauses), tuple(queued), gaps, failed, flagged, notes)

    def _read(self, file: str) -> tuple[Manual, bytes]:
        if os.path.isdir(file):
            raise InputError("this folder has no manual", f"Their names end in {', '.join(SUFFIXES)}.", file)
        data = read_bytes(file, size_limits.MAX_BYTES) if os.path.isfile(file) else b""
        digest = hashlib.sha256(data).hexdigest()
        if stored := self._store.manual(digest):
            return Manual.from_dict(stored.reading), data
        manual = read_manual(file, progress=lambda done, total: self._progress(file, "reading", done, total))
        if manual.digest != digest:
            raise InputError("it changed while it was read", "Run this again.", file)
        return manual, data

    def _to_do(self, manual: Manual, wanted: Clauses) -> Clauses:
        drafter = self._intake.drafter.name
        quotes = (c.draft.quote for c in self._store.candidates() if c.draft.drafter == drafter)
        done = {(quote.start, quote.end) for quote in quotes if quote and quote.digest == manual.digest}
        gaps = {(g.quote.start, g.quote.end): g for g in self._store.gaps() if g.quote.digest == manual.digest}
        done -= {span for span, gap in gaps.items() if gap.kind == "failed"}
        done |= self._store.done(manual.digest, drafter)
        done -= {span for span, gap in gaps.items() if gap.kind == "uncovered" and gap.rests_on}
        return [clause for clause in wanted if (clause.start, clause.end) not in done]

    def _batches(
        self, file: str, manual: Manual, passages: Passages, clauses: Sequence[SafetyClause | LimitClause]
    ) -> Iterator[list[_Drafted]]:
        """Checks are quicker in batches, but what a slow model has answered should not wait long to be stored."""
        batch: list[_Drafted] = []
        since = time.monotonic()
        for done, clause in enumerate(clauses):
            self._progress(file, "drafting", done, len(clauses))
            batch.append(self._draft(manual, passages, clause))
            if len(batch) >= BATCH or time.monotonic() - since > BATCH_SECONDS or done + 1 == len(clauses):
                yield batch
                batch, since = [], time.monotonic()
        self._progress(file, "drafting", len(clauses), len(clauses))

    def _draft(self, manual: Manual, passages: Passages, clause: SafetyClause | LimitClause) -> _Drafted:
        quote, drafter = manual.quote(clause.start, clause.end), self._intake.drafter
        if self._model_down:
            return _Drafted(quote, Drafting(), [], self._model_down)
        passage = passages.of(clause)
        try:
            made = drafter.draft(passage, self._intake.taken)
        except ModelError as error:
            self._model_down = "" if error.kind in _ABOUT_ONE_CLAUSE else str(error)
            return _Drafted(quote, Drafting(prompt=drafter.prompt(passage), reply=error.raw), [], str(error))
        except Exception as error:
            # One sentence that trips the drafter must not cost the rest of the manual.
            _log.debug("drafting failed", exc_info=True)
            return _Drafted(quote, Drafting(), [], f"The drafter failed: {error!r}")
        partly = [f"Not drafted: {why}." for why in made.unread]
        lead = [f"It completes: {passage.lead}"] if passage.lead else []
        drafts = [
            Draft(
                found.axioms, "manual", drafter.name, quote, "", made.prompt, made.reply, (*lead, *found.notes, *partly)
            )
            for found in made.drafts
        ]
        self._intake.reserve(drafts)
        return _Drafted(quote, made, drafts)

    def _record(self, batch: Sequence[_Drafted]) -> tuple[list[int], int]:
        results = iter(self._intake.check([draft for drafted in batch for draft in drafted.drafts]))
        drafter, ids, failed = self._intake.drafter.name, list[int](), 0
        for quote, made, drafts, failure in batch:
            own = [next(results) for _ in drafts]
            refusals = [Refusal("failed", failure)] if failure else []
            refusals += [result for result in own if isinstance(result, Refusal)]
            refusals += [Refusal("unread", f"{why[0].upper()}{why[1:]}.") for why in made.unread]
            gap = None
            if refusals:
                kind = min((refusal.kind for refusal in refusals), key=get_args(GapKind).index)
                reason = " ".join(dict.fromkeys(refusal.reason for refusal in refusals))
                covers = tuple(key for refusal in refusals for key in refusal.rests_on)
                gap = Gap(quote, kind, reason, drafter, made.prompt, made.reply, rests_on=covers)
                failed += kind == "failed"
            passed = [result for result in own if not isinstance(result, Refusal)]
            ids += self._store.record(quote.digest, drafter, (quote.start, quote.end), passed, gap)
        return ids, failed
