"""A verifier that follows its workspace and its files, for a process that runs for weeks."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable
from contextvars import Context
from functools import cached_property
from pathlib import Path

from ...axioms import Catalogue
from ...axioms.store import AxiomWatcher
from ...base import InputError, PlanvetError
from ...perceiver import Perceiver
from ...verification import Verifier


class Unavailable(PlanvetError):
    """The axioms in force cannot be loaded. The older ones are never used in their place."""


class LoadedVerifier:
    """One verifier, and what is built from it."""

    def __init__(self, verifier: Verifier) -> None:
        self.verifier, self.knowledge = verifier, verifier.checker.knowledge
        self.perceivers: dict[str, Perceiver] = {}

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.knowledge)


class Reloader:
    """`load` reads ontology files, and perhaps a workspace in one of `folders`. Threads may share this."""

    def __init__(self, load: Callable[[], Verifier], folders: Iterable[Path]) -> None:
        self._load, self._watcher, self._lock = load, AxiomWatcher(folders), threading.Lock()
        self._loaded: LoadedVerifier | None = None
        self._refreshed()

    def current(self) -> LoadedVerifier:
        """It has every approval and every saved file from before this call."""
        with self._lock:
            try:
                return self._refreshed()
            except InputError as error:
                raise Unavailable(f"The axioms cannot be loaded, so nothing is verified. {error}") from None

    def _refreshed(self) -> LoadedVerifier:
        if self._watcher.is_stale() or self._loaded is None:
            self._loaded = None
            # Every later request uses it, so it is loaded outside the deadline of this one.
            self._loaded = LoadedVerifier(Context().run(self._load))
            self._watcher.loaded(self._loaded.knowledge.inputs)
        return self._loaded
