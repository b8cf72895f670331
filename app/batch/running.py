"""One batch from its first row to its summary."""

from __future__ import annotations

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import chain, islice
from typing import IO

from ...base import InputError
from ...verifier import Workers, in_order
from .row_verifier import RowResult, RowVerifier, failed
from .rows import Row, chunks
from .summary import RowSummary, summary_of

_AFRESH = "Name another output, or leave out --resume to start again."


def kept(output: IO[bytes], file: str, rows: Iterator[Row]) -> Iterator[RowSummary]:
    """Takes from `rows` those whose results are there already, and leaves the output ready for the next."""
    end = 0
    for number, line in enumerate(output, 1):
        if not line.endswith(b"\n") and b'{"format_version"'.startswith(line[:17]):
            break
        end += len(line)
        if not line.strip():
            continue
        try:
            digest, summary = (result := json.loads(line))["input"], summary_of(result)
        except (ValueError, LookupError, TypeError, RecursionError):
            raise InputError("this is not a batch's result", _AFRESH, file, number) from None
        if (row := next(rows, None)) is None or (row.line, row.digest) != (summary.line, digest):
            problem = "this result is for another row, file, ontology or rule than the batch has now"
            raise InputError(problem, _AFRESH, file, number)
        yield summary
    output.seek(end)
    output.truncate()


def results_of(
    row_verifier: RowVerifier, rows: Iterator[Row], start: Callable[[], Workers[Row, RowResult]] | None, few: int
) -> Iterator[list[RowResult]]:
    """Up to `few` rows take less time here than workers take to start."""
    coming = chunks(rows)
    first = list(islice(coming, 2))
    if start is None or (len(first) < 2 and sum(map(len, first)) <= few):
        yield from map(row_verifier, chain(first, coming))
    else:
        with closing(start()) as workers:
            yield from in_order(workers, chain(first, coming), failed)


class Progress:
    """One line that is written over on a terminal, and a new one now and then in a log."""

    def __init__(self, share: Callable[[], float | None], done: int) -> None:
        self._share, self._before, self._terminal = share, done, sys.stderr.isatty()
        self._started = self._shown = time.monotonic()

    def show(self, done: int) -> None:
        if (now := time.monotonic()) - self._shown >= (0.5 if self._terminal else 10):
            self._shown, share = now, self._share()
            text = f"{done:,} rows, {(done - self._before) / (now - self._started):,.0f} a second"
            text += "" if share is None else f", {share:.0%} read"
            print(f"\r{text}\x1b[K" if self._terminal else f"{text}\n", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        print("\r\x1b[K" * self._terminal, end="", file=sys.stderr)
