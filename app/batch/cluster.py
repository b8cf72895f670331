"""Workers on a Ray cluster. They get the axioms and the rows' files from here, and need only planvet itself."""

from __future__ import annotations

import logging
import pickle
from concurrent.futures import Future
from functools import lru_cache
from importlib.metadata import version

import ray
from ray.exceptions import RayError

from ...ontology.errors import InputError
from .judging import Judge, Judged
from .rows import Row

_RELEASE = version("planvet")


class Cluster:
    deaths: tuple[type[Exception], ...] = (RayError,)

    def __init__(self, judge: Judge, address: str, count: int | None) -> None:
        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except (OSError, ValueError, RayError) as error:
            fix = "Give the address that `ray start --head` printed."
            raise InputError(f"no Ray cluster answers at {address} ({error})", fix) from None
        self.count = count or max(1, int(ray.cluster_resources().get("CPU", 1)))
        self._judge, self._task = ray.put(pickle.dumps(judge)), ray.remote(_judged)

    def submit(self, rows: list[Row]) -> Future[list[Judged]]:
        future: Future[list[Judged]] = self._task.remote(_RELEASE, self._judge, rows).future()
        return future

    def close(self) -> None:
        ray.shutdown()


def _judged(release: str, pickled: bytes, rows: list[Row]) -> list[Judged]:
    return _unpickled(release, pickled)(rows)


@lru_cache(1)
def _unpickled(release: str, pickled: bytes) -> Judge:
    if release != _RELEASE:
        raise RuntimeError(f"a worker has planvet {_RELEASE}, and the batch has {release}")
    judge: Judge = pickle.loads(pickled)
    return judge
