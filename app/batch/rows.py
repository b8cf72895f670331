"""Reads a batch line by line, with the files that its rows name, so that a worker needs no file."""

from __future__ import annotations

import hashlib
import io
import json
import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

from ...axioms.store import Choice
from ...base import InputError, not_unicode, read_text
from ...base.text import folded
from ...scenegraph.formats import scene_text
from ..service.request_inputs import FileText, is_file_name

MAX_ROW = 16 * 2**20
CHUNK_ROWS, CHUNK_SIZE, KEPT_FILES = 64, 8 * 2**20, 128
_PLAN_KEYS = ("steps", "step", "actions")
_FILES = ("plan", "scene", "goal")


class Row(NamedTuple):
    line: int
    text: str
    files: dict[str, FileText]
    """By field."""
    digest: str
    """Of all that its result depends on."""
    error: str = ""


class Rows:
    """`scene` is the file for rows that have none. `settings` is what else a result depends on.

    The axioms are loaded before the first row is read, so a row whose file lies in another project is an error.
    """

    def __init__(
        self,
        stream: io.BufferedReader,
        file: str,
        scene: str | None,
        ignored: Collection[str],
        settings: str,
        workspace: Choice,
    ) -> None:
        self._stream, self._file, self._ignored, self._settings = stream, file, ignored, settings
        self._folder = os.path.dirname(file) if os.path.isfile(file) and not file.startswith("/dev/") else ""
        self._read = lru_cache(KEPT_FILES)(partial(_read, workspace))
        self._scene = self._read(scene, True) if scene else None

    def __iter__(self) -> Iterator[Row]:
        seen = False
        for number, text in enumerate(_lines(self._stream, self._file), 1):
            text = text.lstrip("\ufeff").strip()
            if text and not text.startswith(("#", "//", "```")):
                if not seen and (text[0] == "[" or text == "{"):
                    fix = "Write each row as one object, on a line of its own."
                    raise InputError("this is JSON, and not JSON Lines", fix, self._file, number)
                seen = True
                yield self._row(number, text)
        if not seen:
            raise InputError("the batch has no rows", "Write one JSON object on each line.", self._file)

    def _row(self, number: int, text: str) -> Row:
        digest = hashlib.sha256(f"{self._settings} {text}".encode(errors="backslashreplace"))
        files, error = {}, ""
        try:
            for field, (read, its_digest) in self._named(text).items():
                files[field] = read
                digest.update(its_digest)
        except InputError as failure:
            error = str(failure)
        return Row(number, text if len(text) <= MAX_ROW else "", files, digest.hexdigest()[:32], error)

    def _named(self, text: str) -> dict[str, tuple[FileText, bytes]]:
        if len(text) > MAX_ROW:
            raise InputError(f"the row is longer than the limit of {MAX_ROW // 2**20} MiB", "Put its scene in a file.")
        try:
            text.encode()
        except UnicodeError:
            raise not_unicode() from None
        named, data = {"scene": self._scene} if self._scene else {}, None
        # The worker reads it with more care, and says what is wrong.
        with suppress(ValueError, RecursionError):
            data = json.loads(text)
        for key, value in data.items() if isinstance(data, dict) else ():
            if key not in self._ignored and (field := field_of(key, value)) in _FILES and value is not None:
                named.pop(field, None)
                if isinstance(value, str) and len(value) < 4096 and "\n" not in value:
                    path = os.path.join(self._folder, value)
                    if is_file_name(value) or os.path.isfile(path):
                        named[field] = self._read(path, field == "scene")
        return named


def field_of(key: str, value: object) -> str:
    """A log's `step` may be a counter."""
    name = folded(key)
    return "plan" if name in _PLAN_KEYS and isinstance(value, str | list) else name


def mentions(file: str, name: str) -> bool:
    with open(file, "rb") as stream:
        return any(name in line for line in _lines(stream, file))


def _read(workspace: Choice, path: str, is_scene: bool) -> tuple[FileText, bytes]:
    workspace.check(path)
    text = scene_text(path) if is_scene else read_text(path)
    return FileText(text, path), hashlib.sha256(text.encode(errors="backslashreplace")).digest()


def _lines(stream: io.BufferedReader, file: str) -> Iterator[str]:
    """In UTF-8, a byte that is not text spoils its own line, and no other."""
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), "surrogateescape")
    try:
        while line := (rest := text.readline(MAX_ROW + 2)):
            while rest and not rest.endswith("\n"):
                rest = text.readline(MAX_ROW)
                # What was cut off must not be taken for a shorter row, nor for a blank line.
                line = "x" * (MAX_ROW + 1) if rest else line
            yield line
    except UnicodeDecodeError:
        raise not_unicode(file) from None


def chunks(rows: Iterable[Row]) -> Iterator[list[Row]]:
    """Small enough for memory, and large enough to be worth sending."""
    chunk: list[Row] = []
    size, files = 0, set[str]()
    for row in rows:
        chunk.append(row)
        size += len(row.text) + sum(len(read.text) for read in row.files.values() if read.file not in files)
        files.update(read.file for read in row.files.values())
        if len(chunk) >= CHUNK_ROWS or size >= CHUNK_SIZE:
            yield chunk
            chunk, size, files = [], 0, set()
    if chunk:
        yield chunk
