"""Writing to a terminal, and reading single keys from one."""

from __future__ import annotations

import json
import logging
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from ..verifier.reports import printable
from .review_data import FORMAT_VERSION


def say(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def announce(address: str) -> None:
    say("Open this address in a browser. Ctrl-C stops the server.")
    print(address, flush=True)


def print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))


def print_json(**fields: object) -> None:
    print(json.dumps({"format_version": FORMAT_VERSION, **fields}, indent=2, default=str))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def is_interactive() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


def read_key(prompt: str) -> str:
    """One key, pressed after the prompt was shown: what was typed ahead is dropped. Empty at the end of input."""
    sys.stdout.flush()
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
        print(prompt, end=" ", flush=True)
        key = msvcrt.getwch()
        if key in "\0\xe0":
            key += msvcrt.getwch()
    else:
        import termios
        import tty

        before = termios.tcgetattr(terminal := sys.stdin.fileno())
        try:
            tty.setcbreak(terminal, termios.TCSAFLUSH)
            print(prompt, end=" ", flush=True)
            # An arrow or a paste comes as several bytes, and must not be taken for the letters in it.
            key = os.read(terminal, 64).decode(errors="replace")
        finally:
            termios.tcsetattr(terminal, termios.TCSAFLUSH, before)
    if key == "\x03":
        raise KeyboardInterrupt
    print(key if key.isprintable() else "")
    return "" if key == "\x04" else key.lower()


def read_line(prompt: str) -> str:
    print(prompt, end=" ", flush=True)
    return sys.stdin.readline().strip()


class _Progress(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # A terminal that has closed must not keep a robot from being made safe.
        with suppress(OSError, ValueError):
            say(("planvet: warning: " if record.levelno >= logging.WARNING else "") + record.getMessage())


@contextmanager
def progress(part: str) -> Iterator[None]:
    """Shows what that part of planvet logs."""
    log, handler = logging.getLogger(f"planvet.{part}"), _Progress()
    level = log.level
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(level)
