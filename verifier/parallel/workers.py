"""Runs chunks of rows in other processes, gives the results in order, and outlives a worker that dies."""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from itertools import islice
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from ...base import ReasonerError

AHEAD = 4
"""Chunks that are under way for each worker."""
Item = TypeVar("Item")
Result = TypeVar("Result")
Work: TypeAlias = Callable[[list[Item]], list[Result]]
"""It gives a result for each row, and is pickled once for each worker."""
_work: Work[Any, Any]


class Workers(Protocol[Item, Result]):
    count: int
    deaths: tuple[type[Exception], ...]

    def submit(self, rows: list[Item]) -> Future[list[Result]]: ...

    def close(self) -> None: ...


def in_order(
    workers: Workers[Item, Result], chunks: Iterable[list[Item]], failed: Callable[[Item, str], Result]
) -> Iterator[list[Result]]:
    """`failed` gives the result of a row that no worker survives."""
    coming, pending = iter(chunks), deque[tuple[list[Item], Future[list[Result]]]]()
    while True:
        pending += (
            (rows, workers.submit(rows)) for rows in islice(coming, max(0, AHEAD * workers.count - len(pending)))
        )
        if not pending:
            return
        rows, future = pending.popleft()
        try:
            results = future.result()
        except workers.deaths:
            results = _again(workers, rows, failed)
            pending = deque((rows, workers.submit(rows) if f.done() and f.exception() else f) for rows, f in pending)
        yield results


def _again(workers: Workers[Item, Result], rows: list[Item], failed: Callable[[Item, str], Result]) -> list[Result]:
    """A row that kills its worker each time, as one that exhausts the memory does, is found by halves."""
    try:
        return workers.submit(rows).result()
    except workers.deaths:
        if len(rows) > 1:
            return _again(workers, rows[: len(rows) // 2], failed) + _again(workers, rows[len(rows) // 2 :], failed)
    try:
        workers.submit([]).result()
    except workers.deaths as error:
        raise ReasonerError(f"The workers do not start ({error}). Go on later with --resume.") from None
    return [failed(rows[0], "The worker died on this row each time. It may need more memory.")]


class Processes(Generic[Item, Result]):
    deaths: tuple[type[Exception], ...] = (BrokenExecutor,)

    def __init__(self, work: Work[Item, Result], count: int) -> None:
        self.count, self._pickled = count, pickle.dumps(work)
        self._pool = self._started()

    def _started(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self.count, multiprocessing.get_context("spawn"), _start, (self._pickled,))

    def submit(self, rows: list[Item]) -> Future[list[Result]]:
        try:
            return self._submitted(rows)
        except (BrokenExecutor, BrokenPipeError):
            self._pool.shutdown()
            self._pool = self._started()
            return self._submitted(rows)

    def _submitted(self, rows: list[Item]) -> Future[list[Result]]:
        """A worker that starts here inherits the mask, so Ctrl-C cannot catch it before it is ready."""
        if not hasattr(signal, "pthread_sigmask"):
            return self._pool.submit(_done, rows)
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return self._pool.submit(_done, rows)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def close(self) -> None:
        """After Ctrl-C, nobody wants the rows that are under way."""
        running = list((self._pool._processes or {}).values())
        self._pool.shutdown(wait=False, cancel_futures=True)
        for process in running:
            process.terminate()


def _start(pickled: bytes) -> None:
    global _work

    def end_with_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_the_parent, daemon=True).start()
    _work = pickle.loads(pickled)


def _done(rows: list[Item]) -> list[Result]:
    return _work(rows)
