"""The public workspace: manuals, the candidates drafted from them, and people's decisions."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path as FilePath
from typing import TYPE_CHECKING, Any, Self

from ..axioms.store import Candidate, Event, Gap, Page, SavedPlan, VerdictChange, default_folder, holds_store
from ..base import InputError

if TYPE_CHECKING:
    from ..axioms.store import Store
    from ..base import Source, StrPath
    from ..llm import Model
    from ..scenegraph import Scene
    from ..verifier import Required
    from ..verifier.plans import Goal, Plan
    from ..verifier.reports import Report
    from .pipeline import Synthesis
    from .retrieval.index import Index
    from .retrieval.indexed_passages import Hit
    from .review.decisions import DecisionChecker


class Workspace:
    """A folder that is made when something is first written. Threads may share one, and processes a folder.

    A decision takes a Candidate, or its id and optionally a `revision`. It raises Conflict if someone else changed
    the candidate since that revision, or has decided it. See docs/workspace.md.
    """

    def __init__(self, folder: StrPath | None = None, *, ontologies: Iterable[StrPath] | StrPath = ()) -> None:
        self.folder = (default_folder() if folder is None else FilePath(folder)).absolute()
        files = [ontologies] if isinstance(ontologies, str | os.PathLike) else ontologies
        self.ontologies = tuple(os.path.abspath(file) for file in files)
        self._lock = threading.RLock()
        self._opened: DecisionChecker | None = None
        self._indexed: tuple[list[str], Index] | None = None

    def _store(self, *, create: bool = False) -> Store:
        from ..axioms.store import Store

        return Store(self.folder, create=create)

    def _decisions(self) -> DecisionChecker:
        from .review.decisions import DecisionChecker

        with self._lock:
            self._opened = self._opened or DecisionChecker(self._store(), self.ontologies)
            return self._opened

    def synthesize(
        self,
        manuals: Iterable[StrPath] | StrPath,
        *,
        model: Model | None = None,
        topic: str = "",
        progress: Callable[[str, str, int, int], None] | None = None,
    ) -> Synthesis:
        """Reads manuals and queues candidates. It goes on from where an earlier call stopped."""
        from .pipeline import synthesize

        paths = [manuals] if isinstance(manuals, str | os.PathLike) else list(manuals)
        store = self._store(create=True)
        return synthesize(store, paths, ontologies=self.ontologies, model=model, topic=topic, progress=progress)

    def candidates(self, status: str | None = None) -> list[Candidate]:
        from ..axioms.store import check_status

        check_status(status)
        return self._store().candidates(status) if holds_store(self.folder) else []

    def candidate(self, id: int) -> Candidate:
        return self._store().candidate(id)

    def gaps(self, *, include_filled: bool = False) -> list[Gap]:
        """The warnings that yielded no candidate. One that was filled is back once its candidates are turned down."""
        return self._store().gaps(include_filled=include_filled) if holds_store(self.folder) else []

    def history(self, id: Candidate | int | None = None) -> list[Event]:
        if id is None:
            return self._store().history() if holds_store(self.folder) else []
        return self._store().history(_seen(id, None)[0])

    def approve(self, c: Candidate | int, *, by: str, reason: str = "", revision: int | None = None) -> Candidate:
        """It is vetted again first, against what is approved now. A fault, a conflict or a failure bars it."""
        id, revision = _seen(c, revision)
        return self._decisions().approve(id, by, reason, revision)

    def reject(self, c: Candidate | int, *, by: str, reason: str, revision: int | None = None) -> Candidate:
        id, revision = _seen(c, revision)
        return self._store().reject(id, by=by, reason=reason, revision=revision)

    def defer(self, c: Candidate | int, *, by: str, reason: str = "", revision: int | None = None) -> Candidate:
        id, revision = _seen(c, revision)
        return self._store().defer(id, by=by, reason=reason, revision=revision)

    def retire(self, c: Candidate | int, *, by: str, reason: str, revision: int | None = None) -> Candidate:
        id, revision = _seen(c, revision)
        return self._decisions().retire(id, by, reason, revision)

    def reopen(self, c: Candidate | int, *, by: str, reason: str, revision: int | None = None) -> Candidate:
        id, revision = _seen(c, revision)
        return self._store().reopen(id, by=by, reason=reason, revision=revision)

    def edit(
        self,
        c: Candidate | int,
        *,
        by: str,
        reason: str = "",
        words: str | None = None,
        manchester: str | None = None,
        severity: str | None = None,
        revision: int | None = None,
    ) -> Candidate:
        """The result is pending. For an approved candidate it is a new one, and the old stays in force meanwhile."""
        id, revision = _seen(c, revision)
        return self._decisions().edit(id, by, reason, revision, words=words, manchester=manchester, severity=severity)

    def fill(
        self,
        gap: Gap | str,
        *,
        by: str,
        reason: str = "",
        words: str | None = None,
        manchester: str | None = None,
        severity: str | None = None,
    ) -> Candidate:
        """Queues a pending candidate that cites the gap's quote. A gap may be filled more than once."""
        id = gap.id if isinstance(gap, Gap) else gap
        return self._decisions().fill(id, by, reason, words=words, manchester=manchester, severity=severity)

    def impact(self, c: Candidate | int) -> list[VerdictChange]:
        """The saved plans whose verdict it changes."""
        return self._decisions().impact(self._current(c))

    def page(self, c: Candidate | int) -> Page | None:
        from .review.pages import page

        return page(self._store(), self._current(c).draft.quote)

    def picture(self, c: Candidate | int) -> bytes | None:
        """A PNG of a PDF's page with the quote highlighted."""
        from .review.pages import picture

        return picture(self._store(), self._current(c).draft.quote)

    def _current(self, c: Candidate | int) -> Candidate:
        return c if isinstance(c, Candidate) else self.candidate(c)

    def save_plan(
        self,
        name: str,
        plan: Plan | Source,
        scene: Scene | Source,
        *,
        goal: Goal | Source | None = None,
        require: Required = (),
    ) -> SavedPlan:
        """Keeps a copy, on which each candidate's impact is shown."""
        from .review.saved_plans import to_save

        saved = to_save(name, plan, scene, goal, require, self if holds_store(self.folder) else None, self.ontologies)
        self._store(create=True).save_plan(saved)
        return saved

    def saved_plans(self) -> list[SavedPlan]:
        return self._store().saved_plans() if holds_store(self.folder) else []

    def export(self, path: StrPath, syntax: str | None = None) -> None:
        """Writes the approved axioms with their sources, and a catalog for Protégé beside them."""
        from .review.exporting import export

        export(self._store().in_force().candidates if holds_store(self.folder) else [], path, syntax, self.ontologies)

    def import_changes(self, path: StrPath, *, by: str) -> list[Candidate]:
        """Queues what an edited export, or any other ontology, adds, changes or deletes. It approves nothing."""
        from ..axioms.store import person
        from .review.importing import Edited, Importer

        by, file = person(by), Edited(path, self.ontologies)
        self._store(create=True)
        return Importer(self._decisions(), file).run(by)

    def report_incident(
        self, plan: Plan | Source, scene: Scene | Source, *, reason: str, by: str, model: Model | None = None
    ) -> list[Candidate]:
        """Drafts candidates from a plan that was SAFE and should not have been."""
        from ..axioms.store import person
        from .learning import incident

        by, store = person(by), self._store(create=True)
        ids = incident(store, plan, scene, reason=reason, by=by, ontologies=self.ontologies, model=model)
        return [store.candidate(id) for id in ids]

    def learn(
        self, report: Report, plan: Plan | Source, scene: Scene | Source, *, model: Model | None = None
    ) -> list[Candidate]:
        """Drafts candidates from the judges' findings in a report, and from questions that keep one answer."""
        from .learning import from_report

        store = self._store(create=True)
        ids = from_report(store, report, plan, scene, ontologies=self.ontologies, model=model)
        return [store.candidate(id) for id in ids]

    def search(
        self, query: str, *, state: Scene | Mapping[str, Any] | None = None, types: Collection[str] = (), limit: int = 8
    ) -> list[Hit]:
        index = self._index()
        return index.search(query, state=state, types=types, limit=limit) if index else []

    def clauses(self) -> list[Hit]:
        """Every typed clause of the current manuals."""
        index = self._index()
        return index.clauses() if index else []

    def evidence(self, instruction: str, scene: Scene) -> list[str]:
        """Cited passages for a planner. Give this method as `Verifier.plan(evidence=)`."""
        index = self._index()
        return index.evidence(instruction, scene) if index else []

    def _index(self) -> Index | None:
        digests = self._store().digests() if holds_store(self.folder) else []
        if not digests:
            return None
        from .documents.manual import Manual
        from .retrieval.index import Index

        with self._lock:
            if self._indexed is None or self._indexed[0] != digests:
                manuals = [Manual.from_dict(stored.reading) for stored in self._store().manuals()]
                self._indexed = digests, Index(manuals, self.folder / "index")
            return self._indexed[1]

    def close(self) -> None:
        """Stops Pellet if it was started. The workspace stays usable."""
        if self._opened:
            self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _seen(c: Candidate | int, revision: int | None) -> tuple[int, int | None]:
    if revision is not None and (isinstance(revision, bool) or not isinstance(revision, int)):
        raise InputError(f"the revision is {revision!r}", "Give a whole number, or none.")
    return (c.id, c.revision if revision is None else revision) if isinstance(c, Candidate) else (c, revision)
