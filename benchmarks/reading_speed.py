"""What reading a plan's words adds to its verification, in the scene of speed.py."""

import time
from collections.abc import Callable
from contextlib import suppress

from benchmarks.speed import OBJECTS, PLAN, house
from benchmarks.tables import print_table
from planvet import InputError, Verifier, load_plan, load_scene

WORDED = [
    "First, go and find the fork.",
    "Pick it up carefully.",
    "Head over to the plate.",
    "Set the fork down on it.",
    "Now lift the plate.",
    "Walk to the microwave.",
    "Open the microwave door.",
    "Slide the plate inside.",
    "Shut the door.",
    "Finally, switch the microwave on.",
]
LONG = {
    "the most words that a sentence may have": "put the fork" + " and the plate on the table" * 12 + " in the sink",
    "words that may be anything": "open " + "the clean dry light water can and " * 6 + "it",
    "2,000 characters": ("put the fork in the sink and " * 70)[:2_000],
}


def best(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.process_time()
        with suppress(InputError):
            work()
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    verifier, scene = Verifier(), load_scene(house(OBJECTS))
    worded = verifier.verify(WORDED, scene)
    if [f.hazard for f in worded.findings] != [f.hazard for f in verifier.verify(PLAN, scene).findings]:
        raise SystemExit(f"The worded plan is read as: {'; '.join(worded.steps)}")
    plain = best(lambda: verifier.checker.check(load_plan(PLAN), scene), 40)
    times = {
        "no reading": plain,
        "ten steps in planvet's own forms": best(lambda: verifier.verify(PLAN, scene), 40),
        "ten lines in free wording": best(lambda: verifier.verify(WORDED, scene), 10),
    }
    times |= {name: best(lambda line=line: verifier.verify([line], scene), 1) for name, line in LONG.items()}
    rows = [(name, f"{own:.3f}", f"{own / plain:.2f}") for name, own in times.items()]
    print_table("Reading and verifying", ("plan", "processor seconds", "times"), rows)


if __name__ == "__main__":
    main()
