"""Keeps the scenes that were used last, each simulated up to the first step of any plan."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable

from .run import Simulation

MAX_SCENES = 32
MAX_SIZE = 1_000_000
"""Facts and conditions in all, which is roughly 200 MB. The newest scene is kept whatever its size."""


class PreparedScenes:
    """Threads may share it. What it holds is never changed, so use a fork."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[Simulation, int]] = {}
        self._lock = threading.Lock()

    def get(self, key: Hashable, prepare: Callable[[], Simulation]) -> Simulation:
        with self._lock:
            if found := self._kept.pop(key, None):
                self._kept[key] = found
                return found[0]
        simulation = prepare()
        size = simulation.world.reasoner.closure.size() + simulation.conditions.size()
        with self._lock:
            self._kept[key] = simulation, size
            while len(self._kept) > 1 and (
                len(self._kept) > MAX_SCENES or sum(size for _, size in self._kept.values()) > MAX_SIZE
            ):
                del self._kept[next(iter(self._kept))]
        return simulation
