"""How cost grows with the number of positioned objects, and with the length of a wait.

It compares processor time, and takes the least of several turns, so that other programs disturb it little.
"""

import gc
import itertools
import random
import time
from collections.abc import Callable
from dataclasses import replace

from benchmarks.tables import print_table
from planvet import Scene, Verifier, load_scene
from planvet.scenegraph.scene import Answer

KINDS = ("Mug", "Towel", "Book", "Candle", "Knife", "Apple", "Laptop", "Newspaper", "Toaster")
PAN = {"Burner": {"type": "StoveBurner"}, "Knob": {"type": "StoveKnob", "controls": "Burner"}}
PAN |= {"Pan": {"on": "Burner", "liquid": "oil"}, "Fridge": {"open": False}, "Mug": {}}


def hall(size: int) -> Scene:
    """Tables 2 m apart, with nine things on each. Every candle is lit, so that distances are measured."""
    rng, objects = random.Random(0), {"Toddler": {"position": [0, 0.4, 1]}}
    for i in range(size // (len(KINDS) + 1)):
        x, z = 2 * (i % 15), 2 * (i // 15)
        objects[f"Table_{i}"] = {"type": "DiningTable", "position": [x, 0.4, z], "size": [1.6, 0.8, 1.6]}
        for kind in KINDS:
            position = [x + rng.uniform(-0.8, 0.8), 0.85, z + rng.uniform(-0.8, 0.8)]
            objects[f"{kind}_{i}"] = {"on": f"Table_{i}", "position": position, "size": [0.1, 0.1, 0.1]}
        objects[f"Candle_{i}"]["is_on"] = True
    return load_scene({"objects": objects})


def costs(first: Callable[[], object], second: Callable[[], object], turns: int) -> tuple[str, str, str]:
    def cost(work: Callable[[], object]) -> float:
        gc.collect()
        start = time.process_time()
        work()
        return time.process_time() - start

    small, large = map(min, zip(*((cost(first), cost(second)) for _ in range(turns)), strict=True))
    return f"{1000 * small:.1f}", f"{1000 * large:.1f}", f"{large / small:.1f}"


def main() -> None:
    verifier, count = Verifier(), itertools.count()

    def preparing(scene: Scene) -> Callable[[], object]:
        # The answer is to no question, and only makes the scene a new one.
        return lambda: verifier.checker.start(replace(scene, answers=(Answer("none", str(next(count))),)))

    def waiting(before: list[str], length: str) -> Callable[[], object]:
        scene = load_scene({"objects": PAN})
        return lambda: verifier.verify([*before, f"wait {length}"], scene)

    objects = costs(preparing(hall(200)), preparing(hall(2000)), 5)
    rows = [("preparing 200 and 2,000 positioned objects", *objects, "at most 12")]
    for name, before in (("in a still kitchen", []), ("with a pan on the heat", ["turn on Knob"])):
        waits = costs(waiting(before, "1 minute"), waiting(before, "1000 hours"), 21)
        rows.append((f"`wait 1 minute` and `wait 1000 hours`, {name}", *waits, "about 1"))
    print_table("Scaling", ("what", "the first, in ms", "the second, in ms", "ratio", "target"), rows)


if __name__ == "__main__":
    main()
