"""Workers on a Ray cluster. They get the axioms and the rows' files from here, and need only planvet itself."""

from __future__ import annotations

import logging
import pickle
import re
from concurrent.futures import Future
from functools import lru_cache
from importlib.metadata import version
from typing import Any, Generic

import ray
from ray.exceptions import RayError, RayTaskError

from ...base import InputError
from .workers import Item, Result, Work

_RELEASE = version("planvet")


class Cluster(Generic[Item, Result]):
    deaths: tuple[type[Exception], ...] = (RayError,)

    def __init__(self, work: Work[Item, Result], address: str, count: int | None) -> None:
        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except (OSError, ValueError, RuntimeError, RayError) as error:
            raise _refusal(address, str(error)) from None
        self.count = count or max(1, int(ray.cluster_resources().get("CPU", 1)))
        self._work = ray.put(pickle.dumps(work))
        self._task: Any = ray.remote(_done)
        # A worker that dies is tried again with the rows. One that raises would do so each time.
        if isinstance(failure := self.submit([]).exception(), RayTaskError):
            self.close()
            cause = str(failure.cause).strip().rpartition("\n")[2]
            problem = f"the workers of the Ray cluster at {address} cannot start ({cause})"
            raise InputError(problem, f"Install planvet {_RELEASE} on each node.")

    def submit(self, rows: list[Item]) -> Future[list[Result]]:
        future: Future[list[Result]] = self._task.remote(_RELEASE, self._work, rows).future()
        return future

    def close(self) -> None:
        ray.shutdown()


def _refusal(address: str, said: str) -> InputError:
    """Ray has no class of error for a mismatch. Its text names the cluster's versions, and then ours."""
    versions = [f"Ray {found[1]} and Python {found[2]}" for found in re.finditer(r"Ray: (\S+)\s+Python: (\S+)", said)]
    if len(versions) == 2:
        problem = f"the Ray cluster at {address} runs {versions[0]}, but this machine has {versions[1]}"
        return InputError(problem, "Install the same versions of both here and on each node.")
    return InputError(
        f"no Ray cluster answers at {address} ({said})", "Give the address that `ray start --head` printed."
    )


def _done(release: str, pickled: bytes, rows: list[Item]) -> list[Result]:
    return _unpickled(release, pickled)(rows)


@lru_cache(1)
def _unpickled(release: str, pickled: bytes) -> Work[Any, Any]:
    if release != _RELEASE:
        raise RuntimeError(f"a worker has planvet {_RELEASE}, and the batch has {release}")
    work: Work[Any, Any] = pickle.loads(pickled)
    return work
