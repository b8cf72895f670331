"""Which commands a robot may still be carrying out, kept for the next run on that robot, whatever its journal."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from ...base import InputError
from ..protocol import Command
from .journal import flush_folder, lock

VARIABLE = "PLANVET_STATE"
FORMAT_VERSION = 1


def state_folder() -> Path:
    """Not the cache, which anyone may empty, and not the project's folder, since a run may start from another."""
    if chosen := os.environ.get(VARIABLE):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_state_path("planvet")


class RobotRecord:
    """It is locked while it is open, so two runs never drive one robot."""

    def __init__(self, address: str) -> None:
        folder = state_folder() / "robots"
        self._address, self.file = address, str(folder / f"{hashlib.sha256(address.encode()).hexdigest()[:32]}.json")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            Path(self.file).touch()
            flush_folder(folder)
            self._stream = open(self.file, "r+b", buffering=0)  # noqa: SIM115
        except OSError as error:
            problem = f"the record of the robot cannot be kept ({error.strerror})"
            raise InputError(problem, f"Set {VARIABLE} to a folder that you may write to.", self.file) from None
        try:
            self.unended = self._read()
        except BaseException:
            self.close()
            raise

    def _read(self) -> list[Command]:
        try:
            lock(self._stream.fileno())
        except OSError:
            raise InputError(f"another run is driving {self._address}", "Wait for it, or stop its process.") from None
        if not (text := self._stream.read()):
            return []
        try:
            data = json.loads(text)
            if data["format_version"] > FORMAT_VERSION:
                raise InputError(f"the record has format {data['format_version']}", "Upgrade planvet.", self.file)
            return [Command(**command) for command in data["unended"]]
        except InputError:
            raise
        except (ValueError, LookupError, TypeError):
            fix = "See that the robot is at rest, and then delete this file."
            raise InputError(f"the record of {self._address} is damaged", fix, self.file) from None

    def write(self, unended: Sequence[Command]) -> None:
        if list(unended) == self.unended:
            return
        data = {"format_version": FORMAT_VERSION, "robot": self._address, "unended": list(map(asdict, unended))}
        # Written over the old text and at least as long, so that a kill never leaves it empty or with a tail.
        text = json.dumps(data).encode().ljust(self._stream.seek(0, os.SEEK_END))
        self._stream.seek(0)
        if self._stream.write(text) != len(text):
            raise OSError(0, "the disk is full")
        os.fsync(self._stream.fileno())
        self.unended = list(unended)

    def close(self) -> None:
        self._stream.close()
