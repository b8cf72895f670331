"""The one cache on disk. It holds nothing that cannot be made again, so any trouble with it counts as a miss."""

from __future__ import annotations

import hashlib
import logging
import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_log = logging.getLogger(__name__)


def cache_folder() -> Path:
    if chosen := os.environ.get("PLANVET_CACHE"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("planvet")


class Cache(NamedTuple):
    """Bytes by key, in a file each: a checksum, and then the bytes. Threads and processes may share a folder."""

    folder: Path
    suffix: str
    max_entries: int
    """Beyond it, the oldest files with this suffix are deleted."""

    def read(self, key: bytes) -> bytes | None:
        with suppress(OSError, ValueError), self._file(key).open("rb") as stream:
            checksum, payload = stream.read(32), stream.read()
            if _is_ours(os.fstat(stream.fileno())) and hashlib.sha256(payload).digest() == checksum:
                return payload
        return None

    def write(self, key: bytes, payload: bytes) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            # With the suffix, a file that a crash leaves behind is deleted in its turn.
            with tempfile.NamedTemporaryFile(dir=self.folder, suffix=self.suffix, delete=False) as stream:
                stream.write(hashlib.sha256(payload).digest() + payload)
            os.replace(stream.name, self._file(key))
        except OSError as error:
            _log.warning("could not write the cache in %s: %s", self.folder, error)
            return
        # Another writer may be deleting the same files.
        with suppress(OSError):
            files = list(self.folder.glob(f"*{self.suffix}"))
            if len(files) > self.max_entries:
                for old in sorted(files, key=os.path.getmtime)[: -self.max_entries]:
                    old.unlink(missing_ok=True)

    def _file(self, key: bytes) -> Path:
        return self.folder / f"{hashlib.sha256(key).hexdigest()[:32]}{self.suffix}"


def _is_ours(status: os.stat_result) -> bool:
    """An entry may be a pickle, which runs code, so only a file that nobody else could have written is read."""
    return not hasattr(os, "geteuid") or (status.st_uid == os.geteuid() and not status.st_mode & 0o022)
