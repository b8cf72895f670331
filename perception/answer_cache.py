"""Remembers what a model said of a picture, and counts what was asked."""

from __future__ import annotations

import contextlib
import hashlib
import json
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import TypeAdapter

from ..base import Cache, cache_folder

MAX_REPLIES = 20_000
T = TypeVar("T")


class Use(NamedTuple):
    """One reply that perception needed."""

    stage: str
    model: str
    seconds: float
    """What the model took when it was asked."""
    cached: bool


class AnswerCache:
    """Threads may share it. It keeps replies, and no pixels."""

    def __init__(self, caching: bool) -> None:
        self.uses: list[Use] = []
        self._cache = Cache(cache_folder() / "sightings", ".reply", MAX_REPLIES) if caching else None
        self._lock = threading.Lock()

    def recall(self, stage: str, model: str, key: tuple[object, ...], shape: TypeAdapter[T], ask: Callable[[], T]) -> T:
        digest = hashlib.sha256()
        for part in (model, *key):
            digest.update(hashlib.sha256(part if isinstance(part, bytes) else repr(part).encode()).digest())
        if self._cache and (payload := self._cache.read(digest.digest())):
            with contextlib.suppress(ValueError, KeyError, TypeError):
                kept = json.loads(payload)
                value = shape.validate_python(kept["reply"])
                self._note(Use(stage, model, float(kept["seconds"]), True))
                return value
        started = time.monotonic()
        try:
            value = ask()
        finally:
            self._note(Use(stage, model, seconds := time.monotonic() - started, False))
        if self._cache:
            entry = {"seconds": seconds, "reply": shape.dump_python(value, mode="json")}
            self._cache.write(digest.digest(), json.dumps(entry).encode())
        return value

    def _note(self, use: Use) -> None:
        with self._lock:
            self.uses.append(use)


def edition(source: str) -> Any:
    """Changes when the files of a model's folder do."""
    with contextlib.suppress(OSError, ValueError):
        return sorted((str(file.resolve()), file.stat().st_mtime_ns) for file in Path(source).iterdir())
    return None
