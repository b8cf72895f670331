"""Keeps compiled knowledge in the cache, valid only for the same content and the same code."""

from __future__ import annotations

import hashlib
import logging
import pickle
import sys
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from .. import ontology
from ..base import Cache, cache_folder

MAX_ENTRIES = 32
_log = logging.getLogger(__name__)


def _entries() -> Cache:
    return Cache(cache_folder(), ".knowledge", MAX_ENTRIES)


@cache
def _code_digest() -> bytes:
    digest = hashlib.sha256(sys.version.encode())
    for package in (Path(__file__).parent, Path(ontology.__file__).parent):
        for file in sorted(package.rglob("*.py")):
            digest.update(file.read_bytes())
    return digest.digest()


def _key(parts: Sequence[str]) -> bytes:
    return _code_digest() + repr(parts).encode()


def _digest(path: str) -> str:
    try:
        with open(path, "rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except (FileNotFoundError, NotADirectoryError):
        return ""


@lru_cache(maxsize=4)
def _unpickled(payload: bytes) -> Any:
    """What is cached is read-only, so all who read one entry share one copy."""
    return pickle.loads(payload)


def read(key: Sequence[str]) -> object:
    try:
        if (payload := _entries().read(_key(key))) is None:
            return None
        inputs, value = _unpickled(payload)
        return value if all(_digest(path) == digest for path, digest in inputs) else None
    except Exception as error:
        _log.debug("the cache was not used: %s", error)
        return None


def write(key: Sequence[str], inputs: Sequence[tuple[str, str]], value: object) -> None:
    try:
        _entries().write(_key(key), pickle.dumps((inputs, value), pickle.HIGHEST_PROTOCOL))
    except (OSError, RecursionError) as error:
        _log.warning("could not keep the compiled ontology in the cache: %s", error)
