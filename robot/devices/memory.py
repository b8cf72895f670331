"""What is remembered of each device from one run to the next."""

from __future__ import annotations

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from ...axioms.store import WAIT_SECONDS, storable
from ...base import InputError, Source
from ...scenegraph import Scene, SceneObject, Statement, Unknown
from ...scenegraph.formats import as_json, load_scene, scene_to_data
from ...verifier import Engine

FORMAT_VERSION = 1
APPLICATION_ID = int.from_bytes(b"pvdm")
_TABLES = (
    "CREATE TABLE devices (id TEXT PRIMARY KEY, scene TEXT NOT NULL, simulated INTEGER NOT NULL)",
    "CREATE TABLE history (seq INTEGER PRIMARY KEY, device TEXT NOT NULL, at TEXT NOT NULL, run TEXT NOT NULL,"
    " what TEXT NOT NULL, result TEXT NOT NULL)",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


class DeviceMemory:
    """An SQLite file, which the first run that is given it makes. A device is known by its id and its type."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.file = os.fspath(path)

    def recall(self, scene: Scene | Source, verifier: Engine) -> Scene:
        """The scene, with what is remembered of its devices wherever it says nothing itself."""
        scene, interpreter = load_scene(scene), verifier.checker.interpreter
        known, ids, read = self._devices(), {thing.id for thing in scene.objects}, interpreter.type_names.read

        def recalled(thing: SceneObject) -> SceneObject:
            kept = known.get(thing.id)
            if kept is None or read(str(kept.type)) != read(str(thing.type)):
                return thing
            said = {name for statement in thing.statements for name in interpreter.speaks_of(statement, ids)}
            more = (statement for statement in kept.statements if said.isdisjoint(interpreter.speaks_of(statement, ())))
            return replace(thing, statements=(*thing.statements, *more))

        return replace(scene, objects=tuple(map(recalled, scene.objects)))

    def state(self, id: str) -> dict[str, Any]:
        """What is known of the device, as `Workspace.search` takes a state. Empty for one that is not remembered."""
        if (kept := self._devices().get(id)) is None:
            return {}
        return {"device": kept.type} | {
            name: value for name, value in kept.statements if not isinstance(value, Unknown)
        }

    def history(self, id: str) -> list[dict[str, str]]:
        """Its steps and procedures, the oldest first. Each has `at`, `run`, `what` and `result`."""
        with _opened(self.file) as db:
            rows = db.execute("SELECT at, run, what, result FROM history WHERE device = ? ORDER BY seq", [storable(id)])
            return [dict(zip(("at", "run", "what", "result"), row, strict=True)) for row in rows]

    def _devices(self) -> dict[str, SceneObject]:
        with _opened(self.file) as db:
            rows = db.execute("SELECT scene FROM devices").fetchall()
        try:
            found = [load_scene(json.loads(text, parse_float=Decimal)).objects[0] for (text,) in rows]
        except (ValueError, IndexError, TypeError) as error:
            raise _unusable(self.file, str(error)) from None
        return {thing.id: thing for thing in found}


def check_kind(memory: DeviceMemory, simulated: bool) -> None:
    """A furnace that was baked out in a rehearsal is still damp."""
    with _opened(memory.file) as db:
        if db.execute("SELECT 1 FROM devices WHERE simulated != ?", [simulated]).fetchone():
            problem = f"this memory is of {'real' if simulated else 'simulated'} devices, and the robot is not"
            raise InputError(problem, "Keep one file for each.", memory.file)


def remember(memory: DeviceMemory, id: str, kind: str, statements: list[Statement], simulated: bool) -> None:
    text = as_json(scene_to_data(Scene((SceneObject(id, kind, tuple(statements)),))), depth=2)
    with _opened(memory.file, write=True) as db:
        db.execute("REPLACE INTO devices VALUES (?, ?, ?)", [storable(id), text, simulated])


def log(memory: DeviceMemory, id: str, run: str, what: str, result: str) -> None:
    row = [storable(id), datetime.now(UTC).isoformat(timespec="seconds"), run, storable(what), result]
    with _opened(memory.file, write=True) as db:
        db.execute("INSERT INTO history (device, at, run, what, result) VALUES (?, ?, ?, ?, ?)", row)


@contextmanager
def _opened(file: str, write: bool = False) -> Iterator[sqlite3.Connection]:
    blank = not write and not os.path.lexists(file)
    try:
        path = ":memory:" if blank else os.path.abspath(file)
        with closing(sqlite3.connect(path, WAIT_SECONDS, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            marks = [db.execute(f"PRAGMA {p}").fetchone()[0] for p in ("application_id", "user_version")]
            if marks == [0, 0] and not db.execute("SELECT 1 FROM sqlite_master").fetchone():
                for statement in _TABLES:
                    db.execute(statement)
            elif marks[0] != APPLICATION_ID:
                raise _unusable(file, "it is another kind of database")
            elif marks[1] > FORMAT_VERSION:
                raise InputError(f"the device memory has format {marks[1]}", "Upgrade planvet.", file)
            yield db
            db.execute("COMMIT")
    except sqlite3.Error as error:
        raise _unusable(file, str(error)) from None


def _unusable(file: str, why: str) -> InputError:
    fix = "Check its folder and permissions, restore it from a backup, or name a new file."
    return InputError(f"the device memory cannot be used ({why})", fix, file)
