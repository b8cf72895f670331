"""Tells when axioms that were loaded are no longer the ones in force."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable
from pathlib import Path

from .database import FILE_NAME
from .records import Candidate
from .store import Store

_CLOCK_NS = 2 * 10**9
"""Some file systems give two writes this close together the same time."""
_Stamp = tuple[int, int, int] | None


class AxiomWatcher:
    """Watches ontology files, and the workspaces that are in `folders` or may come to be. It is for one thread."""

    def __init__(self, folders: Iterable[Path]) -> None:
        self._stores = list(map(_WatchedFolder, folders))
        self._loaded: dict[str, _Stamp] | None = None
        self._latest: dict[str, _Stamp] = {}

    def is_stale(self) -> bool:
        """Once true, it stays so until `loaded` is called. Raises InputError if a workspace cannot be read."""
        self._latest = {file: _stamp(file) for file in self._latest}
        if self._latest != self._loaded:
            self._loaded = None
        for store in self._stores:
            if store.has_new_decisions():
                self._loaded = None
        return self._loaded is None

    def loaded(self, files: Iterable[str]) -> None:
        """The axioms were read from these files after the last call of `is_stale`."""
        # A file that is new to the list may have changed since it was read, so it counts as changed once more.
        self._loaded = self._latest = {file: self._latest.get(file) for file in files}


class _WatchedFolder:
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
