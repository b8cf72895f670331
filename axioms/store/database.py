"""The SQLite file of a workspace: its format, and transactions that survive a crash."""

from __future__ import annotations

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ...base import InputError

FILE_NAME = "store.sqlite"
FORMAT_VERSION = 1
APPLICATION_ID = int.from_bytes(b"pvet")
WAIT_SECONDS = 60

_TABLES = """
CREATE TABLE contents (id INTEGER PRIMARY KEY, json TEXT NOT NULL, sha256 TEXT NOT NULL, logic TEXT NOT NULL);
CREATE INDEX contents_by_logic ON contents (logic);
CREATE TABLE history (
    seq INTEGER PRIMARY KEY,
    candidate INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    action TEXT NOT NULL,
    who TEXT NOT NULL,
    at TEXT NOT NULL,
    reason TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('pending', 'deferred', 'approved', 'rejected', 'retired')),
    flag TEXT NOT NULL,
    decided_by TEXT NOT NULL,
    content INTEGER NOT NULL REFERENCES contents,
    UNIQUE (candidate, revision)
);
CREATE TABLE manuals (
    digest TEXT PRIMARY KEY, name TEXT NOT NULL, title TEXT NOT NULL, reading TEXT NOT NULL, data BLOB NOT NULL
);
CREATE TABLE files (name TEXT PRIMARY KEY, digest TEXT NOT NULL REFERENCES manuals);
CREATE TABLE results (
    seq INTEGER PRIMARY KEY,
    digest TEXT NOT NULL REFERENCES manuals,
    drafter TEXT NOT NULL,
    start INTEGER NOT NULL,
    stop INTEGER NOT NULL,
    drafts INTEGER NOT NULL,
    failed INTEGER NOT NULL,
    gap TEXT
);
CREATE INDEX results_by_span ON results (digest, start, stop);
CREATE TABLE imports (change TEXT PRIMARY KEY, candidate INTEGER NOT NULL);
CREATE TABLE plans (name TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE answers (key TEXT NOT NULL, instance TEXT NOT NULL, value TEXT NOT NULL, UNIQUE (key, instance, value));
"""
# REPLACE deletes a row without firing the trigger on DELETE, so an insert that would displace one is refused too.
_GUARDED = {
    "history": "seq = NEW.seq OR (candidate = NEW.candidate AND revision = NEW.revision)",
    "contents": "id = NEW.id",
}
_TRIGGERS = "".join(
    f"CREATE TRIGGER {table}_{event.lower()} BEFORE {event} ON {table} {condition}"
    f"BEGIN SELECT RAISE(ABORT, 'the history is append-only'); END;\n"
    for table, clash in _GUARDED.items()
    for event, condition in (
        ("UPDATE", ""),
        ("DELETE", ""),
        ("INSERT", f"WHEN EXISTS (SELECT 1 FROM {table} WHERE {clash}) "),
    )
)


def holds_store(folder: str | os.PathLike[str]) -> bool:
    """A folder that cannot be looked into is an error, since it may hold approved axioms."""
    try:
        os.lstat(Path(folder, FILE_NAME))
    except (FileNotFoundError, NotADirectoryError):
        return False
    except (OSError, ValueError) as error:
        fix = "Check the path and its permissions."
        raise InputError(f"the workspace cannot be read ({error})", fix, os.fspath(folder)) from None
    return True


class Database:
    """Each transaction has a connection of its own, so threads and forked processes may share this object."""

    def __init__(self, folder: str | os.PathLike[str], *, create: bool = False) -> None:
        self.folder = Path(folder).absolute()
        self.file = self.folder / FILE_NAME
        if not holds_store(self.folder):
            if not create:
                fix = "Name the folder that `planvet synthesize` wrote to, or use no workspace."
                raise InputError("there is no workspace here", fix, os.fspath(folder))
            self._create()
        with self._transaction():
            pass

    def _create(self) -> None:
        """The file appears whole, so an empty one is always damage and never a new workspace."""
        scratch = self.folder / f".{secrets.token_hex(8)}.tmp"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            try:
                with closing(sqlite3.connect(scratch)) as db:
                    marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT_VERSION};"
                    db.executescript(f"BEGIN; {marks} {_TABLES} {_TRIGGERS} COMMIT;")
                try:
                    os.link(scratch, self.file)
                except OSError:
                    # Another process was first, or this file system has no links.
                    if not self.file.exists():
                        scratch.rename(self.file)
            finally:
                scratch.unlink(missing_ok=True)
        except (OSError, sqlite3.Error) as error:
            fix = "Name a folder that can be written to."
            raise InputError(f"a workspace cannot be made here ({error})", fix, str(self.folder)) from None

    @contextmanager
    def _transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """The rollback journal, unlike a write-ahead log, lets a folder that cannot be written to be read."""
        try:
            address = f"{self.file.as_uri()}?mode=rw"
            with closing(sqlite3.connect(address, WAIT_SECONDS, isolation_level=None, uri=True)) as db:
                db.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;")
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                self._check_format(db)
                yield db
                db.execute("COMMIT")
        except sqlite3.Error as error:
            raise self._explained(error) from None

    def _check_format(self, db: sqlite3.Connection) -> None:
        application, version = (db.execute(f"PRAGMA {p}").fetchone()[0] for p in ("application_id", "user_version"))
        if application != APPLICATION_ID or version < 1:
            raise self._damaged("it is empty, or not planvet's")
        if version > FORMAT_VERSION:
            problem = f"the store has format {version}, and this planvet reads up to {FORMAT_VERSION}"
            raise InputError(problem, "Upgrade planvet.", str(self.file))

    def _damaged(self, detail: str) -> InputError:
        fix = "Restore it from a backup. Or synthesize the manuals in a new workspace, and then import an export."
        return InputError(f"the store is damaged ({detail})", fix, str(self.file))

    def _explained(self, error: sqlite3.Error) -> InputError:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            problem, fix = f"the store stayed locked for {WAIT_SECONDS} s", "Close what else has it open."
        elif name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM", "SQLITE_FULL", "SQLITE_IOERR")):
            problem, fix = f"the store cannot be used ({error})", "Check its permissions and the free space."
        else:
            return self._damaged(str(error))
        return InputError(problem, fix, str(self.file))


def storable(text: str) -> str:
    """A file's name or a pasted reason may hold half a surrogate pair, which SQLite refuses."""
    return text.encode("utf-8", "backslashreplace").decode()
