"""The write-ahead journal of a run: one JSON event on each line, on disk before what it announces is done."""

from __future__ import annotations

import json
import os
import re
import sys
import zlib
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeAlias

from ...base import MAX_FILE_BYTES, InputError, decode
from ...scenegraph.formats import as_json, load_scene, scene_to_data
from ..run_clock import as_seconds

FORMAT_VERSION = 1
Event: TypeAlias = dict[str, Any]
_LINE = re.compile(r'\{"sum": "([0-9a-f]{8})", (.*)')
_DAMAGED = "Do not resume it. Look at what the robot has done, and start a new run from the scene as it is."


class Journal:
    """It is locked while it is open, so two processes never drive one run. Each line's sum covers all before it."""

    def __init__(self, path: str | os.PathLike[str], *, create: bool) -> None:
        self.file, self._sum = os.fspath(path), 0
        try:
            self._stream = open(self.file, "x+b" if create else "r+b", buffering=0)  # noqa: SIM115
        except FileExistsError:
            raise InputError("this journal exists already", "Resume it, or name a new file.", self.file) from None
        except (OSError, ValueError) as error:
            problem = f"the journal cannot be opened ({getattr(error, 'strerror', error)})"
            raise InputError(problem, "Check the path and its permissions.", self.file) from None
        try:
            lock(self._stream.fileno())
        except OSError:
            self.close()
            raise InputError("this run is still going", "Wait for it, or stop its process.", self.file) from None
        if create:
            flush_folder(Path(self.file).absolute().parent)

    def read(self) -> list[Event]:
        """A last line that was cut short is dropped: what it announced had not begun."""
        if os.fstat(self._stream.fileno()).st_size > 16 * MAX_FILE_BYTES:
            raise InputError("the journal is larger than 1 GiB", "Name the file that a run wrote.", self.file)
        data = self._stream.read()
        if data.startswith((b"\xff\xfe", b"\xfe\xff")):
            raise InputError("the journal was saved as UTF-16", "Save it as UTF-8, as it was written.", self.file)
        whole, newline, tail = data.rpartition(b"\n")
        lines = decode(whole, self.file).split("\n") if whole else []
        events = [event for n, line in enumerate(lines, 1) if line.strip() and (event := self._event(line, n))]
        last = self._checked(tail.decode("utf-8-sig", "replace"))
        events += [last] if last else []
        if not events or events[0].get("event") != "start":
            raise InputError("this journal holds no run", "Nothing was sent under it. Start a new run.", self.file)
        if events[0]["format_version"] > FORMAT_VERSION:
            problem = f"the journal has format {events[0]['format_version']}, and this planvet reads {FORMAT_VERSION}"
            raise InputError(problem, "Upgrade planvet.", self.file)
        if last:
            self._stream.write(b"\n")
        else:
            self._stream.seek(self._stream.truncate(len(whole + newline)))
        # As text, a scene would be taken for a path, and a journal may come from a stranger.
        if not all(isinstance(event.get("scene", {}), dict) for event in events):
            raise InputError("a scene in this journal is not a map", _DAMAGED, self.file)
        events = [{**event, "time": _time(event, events[0])} for event in events]
        return [{**event, "scene": load_scene(event["scene"])} if "scene" in event else event for event in events]

    def _event(self, line: str, number: int) -> Event:
        if (event := self._checked(line)) is None:
            problem = "this line was changed, or one before it is missing" if number > 1 else "this is not a journal"
            raise InputError(problem, _DAMAGED if number > 1 else "Name the file that a run wrote.", self.file, number)
        return event

    def _checked(self, line: str) -> Event | None:
        found = _LINE.fullmatch(line.strip())
        if found is None or (total := zlib.crc32(found[2].encode(), self._sum)) != int(found[1], 16):
            return None
        self._sum = total
        event: Event = json.loads("{" + found[2], parse_float=Decimal)
        return event

    def write(self, event: Event) -> None:
        plain = {**event, "scene": scene_to_data(event["scene"])} if "scene" in event else event
        body = as_json({"at": datetime.now(UTC).isoformat(timespec="milliseconds"), **plain}, depth=2)[1:]
        total, end = zlib.crc32(body.encode(), self._sum), self._stream.tell()
        line = f'{{"sum": "{total:08x}", {body}\n'.encode()
        try:
            if self._stream.write(line) != len(line):
                raise OSError(0, "the disk is full")
            os.fsync(self._stream.fileno())
            self._sum = total
        except BaseException:
            self._stream.seek(self._stream.truncate(end))
            raise

    def close(self) -> None:
        self._stream.close()


def began(start: Event) -> float:
    """What the run's clock read at its start. A journal that does not say was kept by the real one."""
    return float(start["clock"]) if "clock" in start else datetime.fromisoformat(start["at"]).timestamp()


def _time(event: Event, start: Event) -> Decimal:
    if "time" in event:
        return Decimal(event["time"])
    return as_seconds(datetime.fromisoformat(event["at"]).timestamp() - began(start))


def flush_folder(path: Path) -> None:
    """So that a new file in it outlasts a power cut."""
    if sys.platform != "win32":
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def lock(descriptor: int) -> None:
    """Raises OSError if another process, or another opening of the file, holds it."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
