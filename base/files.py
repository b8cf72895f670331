"""Reads text files as editors really save them, and writes them safely."""

from __future__ import annotations

import json
import os
import re
import secrets
import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

from .errors import InputError

MAX_FILE_BYTES = 64 * 2**20
StrPath: TypeAlias = str | os.PathLike[str]
Source: TypeAlias = StrPath | Sequence[Any] | Mapping[str, Any]
"""A file, or the data that parsing one would give."""


def read_bytes(path: StrPath, limit: int = MAX_FILE_BYTES) -> bytes:
    name = os.fspath(path)
    try:
        with Path(name).open("rb") as stream:
            data = stream.read(limit + 1)
    except FileNotFoundError:
        raise InputError("there is no such file", "Check the path.", name) from None
    except IsADirectoryError:
        raise InputError("this is a folder", "Name a file in it.", name) from None
    except (OSError, ValueError) as error:
        raise InputError(f"cannot be read ({error})", "Check the path and its permissions.", name) from None
    if len(data) > limit:
        raise InputError(f"the file is larger than the limit of {limit // 2**20} MiB", "Split it.", name)
    return data


def decode(data: bytes, name: str) -> str:
    """UTF-8, UTF-16 or UTF-32, which the first bytes tell apart. A code page would be a guess, so it is refused."""
    try:
        return plain_text(data.decode(json.detect_encoding(data)), name)
    except UnicodeDecodeError as error:
        raise not_unicode(name, error.object.count(b"\n", 0, error.start) + 1) from None


def not_unicode(name: str | None = None, line: int | None = None) -> InputError:
    return InputError("this is not UTF-8 or UTF-16 text", "Save it as UTF-8.", name, line)


def plain_text(text: str, name: str) -> str:
    """Without a byte order mark, and with a line feed for every line ending."""
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError("this is a binary file, not text", "Save it as UTF-8 text.", name, line)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: StrPath, limit: int = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit), os.fspath(path))


def descriptor_of(file: str) -> int | None:
    """1 for /dev/stdout, and so on. The shell may have opened a log there, which must be added to and not replaced."""
    for descriptor in (1, 2, *map(int, re.findall(r"/fd/([0-9]{1,9})$", file))):
        with suppress(OSError, ValueError):
            if os.path.samestat(os.stat(file), os.fstat(descriptor)):
                return descriptor
    return None


def write_text(path: StrPath, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: StrPath, data: bytes) -> None:
    """The file is replaced whole or not at all."""
    file = os.fspath(path)
    if file == os.devnull:
        return
    try:
        if (descriptor := descriptor_of(file)) is not None:
            with open(descriptor, "wb", closefd=False) as stream:
                stream.write(data)
            return
        target = Path(os.path.realpath(file))
        if target.exists() and not target.is_file():
            raise InputError("this is not a regular file", "Name a file to write.", file)
        scratch = target.with_name(f".{secrets.token_hex(8)}.tmp")
        try:
            with scratch.open("xb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                shutil.copymode(target, scratch)
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        fix = "Check that its folder exists and can be written to."
        raise InputError(f"cannot be written ({error.strerror})", fix, file) from None
