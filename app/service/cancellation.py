"""Runs a request's work in a thread, and stops it when the client no longer waits for the answer."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from typing import TypeVar

import anyio
import anyio.to_thread

from ...base import Deadline, OutOfTime

_Result = TypeVar("_Result")


async def in_thread(
    work: Callable[[], _Result],
    threads: anyio.CapacityLimiter | None = None,
    client_gone: Callable[[], Awaitable[object]] = anyio.sleep_forever,
) -> _Result:
    """Cancels the work when `client_gone` returns, or when this task is cancelled. It then gives no result.

    The thread counts against `threads` until the work has really stopped, so hanging up cannot start more of them.
    """
    deadline, outcome = Deadline(), Future[_Result]()

    def run() -> None:
        try:
            with deadline:
                result = work()
            # Work that is cut short may still return something, such as a report that says UNKNOWN.
            deadline.check()
            outcome.set_result(result)
        except OutOfTime as error:
            # A new error, since the traceback of this one would keep all that the work had built in memory.
            outcome.set_exception(OutOfTime(str(error)))
        except Exception as error:
            outcome.set_exception(error)

    async def watch() -> None:
        try:
            await client_gone()
        finally:
            deadline.cancel()
            tasks.cancel_scope.cancel()

    async with anyio.create_task_group() as tasks:
        tasks.start_soon(watch)
        await anyio.to_thread.run_sync(run, limiter=threads)
        tasks.cancel_scope.cancel()
    if not outcome.done():
        raise OutOfTime("the client went before the work began")
    return outcome.result()
