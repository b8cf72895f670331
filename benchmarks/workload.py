"""Seeded plans and scenes in bulk, and a process's memory while it works through them."""

from __future__ import annotations

import random
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

EXAMPLES = Path(__file__).parent.parent / "examples"
PLANS = ("boil", "heat-in-bowl", "heat-leftovers", "heat-on-plate", "heat-with-fork", "rinse", "simmer")
THINGS = ("Pot", "Plate", "Bowl", "Fork", "Potato", "Knife", "Apple")
PLACES = ("CounterTop", "Sink", "Plate", "Bowl", "Pot", "StoveBurner")


def scenes() -> list[str]:
    """The example kitchen, with plates and forks of several materials."""
    text = (EXAMPLES / "kitchen.yaml").read_text()
    plates = [text.replace("ceramic", material) for material in ("ceramic", "glass", "metal", "unknown")]
    return [*plates, *(scene.replace("material: metal}\n  Potato", "material: wood}\n  Potato") for scene in plates)]


def cases(count: int, seed: int = 0) -> Iterator[tuple[list[str], int]]:
    """An example plan with things moved about first and perhaps a step lost, and the number of its scene."""
    chance, kinds = random.Random(seed), len(scenes())
    plans = [(EXAMPLES / f"{name}.txt").read_text().splitlines() for name in PLANS]
    for _ in range(count):
        steps = list(chance.choice(plans))
        if chance.random() < 0.2:
            del steps[chance.randrange(len(steps))]
        for _ in range(chance.randint(0, 3)):
            steps[:0] = [f"pick {chance.choice(THINGS)}", f"put {chance.choice(PLACES)}"]
        yield steps, chance.randrange(kinds)


@contextmanager
def sampling(pid: int, progress: Callable[[], float]) -> Iterator[Callable[[float, float], float]]:
    """Gives the peak resident MiB of a process and its children, between two shares of the work."""
    samples, done, process = [], threading.Event(), psutil.Process(pid)

    def sample() -> None:
        while not done.wait(0.5):
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                samples.append((progress(), sum(member.memory_info().rss for member in family) / 2**20))

    threading.Thread(target=sample, daemon=True).start()
    try:
        yield lambda low, high: max((size for share, size in samples if low <= share <= high), default=0)
    finally:
        done.set()
