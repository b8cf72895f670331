"""Keeps compiled knowledge on disk, valid only for the same content and the same code.

The cache holds nothing that cannot be rebuilt, so any trouble with it counts as a miss.
"""

from __future__ import annotations

import contextlib
import hashlib
import logging
import os
import pickle
import sys
import tempfile
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from .. import ontology

MAX_ENTRIES = 32
_log = logging.getLogger(__name__)


def folder() -> Path:
    if chosen := os.environ.get("PLANVET_CACHE"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("planvet")


@cache
def _code_digest() -> bytes:
    digest = hashlib.sha256(sys.version.encode())
    for package in (Path(__file__).parent, Path(ontology.__file__).parent):
        for file in sorted(package.rglob("*.py")):
            digest.update(file.read_bytes())
    return digest.digest()


def _entry(key: Sequence[str]) -> Path:
    return folder() / f"{hashlib.sha256(_code_digest() + repr(key).encode()).hexdigest()[:32]}.knowledge"


def _digest(path: str) -> str:
    try:
        with open(path, "rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except (FileNotFoundError, NotADirectoryError):
        return ""


def _is_ours(status: os.stat_result) -> bool:
    """Unpickling runs code, so only a file that nobody else could have written is read."""
    return not hasattr(os, "geteuid") or (status.st_uid == os.geteuid() and not status.st_mode & 0o022)


@lru_cache(maxsize=4)
def _unpickled(payload: bytes) -> Any:
    """What is cached is read-only, so all who read one entry share one copy."""
    return pickle.loads(payload)


def read(key: Sequence[str]) -> object:
    try:
        with _entry(key).open("rb") as stream:
            checksum, payload = stream.read(32), stream.read()
            if not _is_ours(os.fstat(stream.fileno())) or hashlib.sha256(payload).digest() != checksum:
                return None
        inputs, value = _unpickled(payload)
        return value if all(_digest(path) == digest for path, digest in inputs) else None
    except Exception as error:
        _log.debug("the cache was not used: %s", error)
        return None


def write(key: Sequence[str], inputs: Sequence[tuple[str, str]], value: object) -> None:
    try:
        payload = pickle.dumps((inputs, value), pickle.HIGHEST_PROTOCOL)
        folder().mkdir(parents=True, exist_ok=True, mode=0o700)
        with tempfile.NamedTemporaryFile(dir=folder(), suffix=".knowledge", delete=False) as stream:
            stream.write(hashlib.sha256(payload).digest() + payload)
        os.replace(stream.name, _entry(key))
        for old in sorted(folder().glob("*.knowledge"), key=os.path.getmtime)[:-MAX_ENTRIES]:
            with contextlib.suppress(FileNotFoundError):
                old.unlink()
    except (OSError, RecursionError) as error:
        _log.warning("could not write the cache in %s: %s", folder(), error)
