"""A verifier that follows its workspace and its files, for a process that runs for weeks."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable, Iterable
from contextvars import Context
from functools import cached_property
from pathlib import Path

from ...axioms import Catalogue
from ...axioms.store import FILE_NAME, Candidate, Store
from ...base import InputError, PlanvetError
from ...perceiver import Perceiver
from ...verification import Verifier

_CLOCK_NS = 2 * 10**9
"""Some file systems give two writes this close together the same time."""
_Stamp = tuple[int, int, int] | None


class Unavailable(PlanvetError):
    """The axioms in force cannot be loaded. The older ones are never used in their place."""


class Loaded:
    """One verifier, and what is built from it."""

    def __init__(self, verifier: Verifier) -> None:
        self.verifier, self.knowledge = verifier, verifier.checker.knowledge
        self.perceivers: dict[str, Perceiver] = {}

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.knowledge)


class Live:
    """`load` reads ontology files, and perhaps a workspace in one of `folders`. Threads may share this."""

    def __init__(self, load: Callable[[], Verifier], folders: Iterable[Path]) -> None:
        self._load, self._stores, self._lock = load, list(map(_Watched, folders)), threading.Lock()
        self._files: dict[str, _Stamp] = {}
        self._loaded: Loaded | None = None
        self._refreshed()

    def current(self) -> Loaded:
        """It has every approval and every saved file from before this call."""
        with self._lock:
            try:
                return self._refreshed()
            except InputError as error:
                raise Unavailable(f"The axioms cannot be loaded, so nothing is verified. {error}") from None

    def _refreshed(self) -> Loaded:
        stamps = {file: _stamp(file) for file in self._files}
        if stamps != self._files:
            self._loaded = None
        for store in self._stores:
            if store.has_new_decisions():
                self._loaded = None
        if self._loaded is None:
            # Every later request uses it, so it is loaded outside the deadline of this one.
            self._loaded = Loaded(Context().run(self._load))
            # A file that is new to the list may have changed since it was read, so the next call loads once more.
            self._files = {file: stamps.get(file) for file in self._loaded.knowledge.inputs}
        return self._loaded


class _Watched:
    """A folder that holds a workspace, or may come to."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._settled = folder, False
        self._store: _Stamp = None
        self._approved: list[Candidate] = []

    def has_new_decisions(self) -> bool:
        stamp = _stamp(self._folder / FILE_NAME)
        if stamp == self._store and (stamp is None or self._settled):
            return False
        settled = stamp is not None and abs(time.time_ns() - stamp[0]) > _CLOCK_NS
        # A store that has gone is an error here, and not an empty one.
        before, self._approved = self._approved, Store(self._folder).in_force().candidates
        is_new, self._store, self._settled = self._store is None, stamp, settled
        return is_new or self._approved != before


def _stamp(file: str | Path) -> _Stamp:
    try:
        status = os.stat(file)
    except OSError:
        return None
    return status.st_ctime_ns, status.st_mtime_ns, status.st_size
