"""Scenes that leave much open, beside the same scenes with nothing open; and the worst inputs against a time-out.

Each is a run of its own, so that its peak memory is its own too.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.speed import house
from benchmarks.tables import print_table
from planvet import Verifier, load_scene
from planvet.scenegraph.scene import MAX_OBJECTS
from planvet.verifier.plans.plan_files import MAX_STEPS

TIMEOUT = 2
ROOM: dict[str, Any] = {
    **{name: {} for name in ("CounterTop", "Shelf", "Sink", "Faucet", "StoveBurner")},
    **{name: {"open": False} for name in ("Microwave", "Fridge")},
    **{name: {"on": "CounterTop"} for name in ("Potato", "Knife", "Fork", "Pot")},
    "Plate": {"on": "CounterTop", "material": "ceramic"},
}
HEAT = ["slice Potato", "pick PotatoSliced", "put Plate", "open Microwave", "pick Plate", "put Microwave"]
HEAT += ["close Microwave", "turn on Microwave"]
COOL = [
    "find Apple",
    "pick Apple",
    "find Fridge",
    "open Fridge",
    "put Fridge",
    "close Fridge",
    "find Fork",
    "pick Fork",
]
CROSS_PRODUCT = """Prefix: : <https://planvet.example/terms#>
Ontology: <urn:benchmark>
Import: <https://planvet.example/packs/core>
Class: <urn:benchmark#Crowd>
    SubClassOf: :Hazard
Rule: :Portable(?a), :Portable(?b), :Portable(?c), :Portable(?d), :Portable(?e) -> <urn:benchmark#Crowd>(?a)
"""


class Input(NamedTuple):
    plan: list[str]
    scene: object
    ontology: str = ""


def room_with(count: int, **thing: Any) -> dict[str, Any]:
    return {"objects": ROOM | {f"thing{i}": thing for i in range(count)}}


def made_up(rng: random.Random) -> str:
    return "Zq" + "".join(rng.choices("aeioubdklmn", k=6))


def pairs() -> Iterator[tuple[str, Input, Input]]:
    """Each open scene, and the same with nothing open."""
    for count in (10, 20):
        scenes = (room_with(count, type=kind, on="CounterTop") for kind in ("unknown", "Book"))
        yield f"{count} objects of unknown type", *(Input(HEAT, scene) for scene in scenes)
    scenes = (room_with(8, type="Mug", at=place) for place in ("unknown", "Shelf"))
    yield "8 containers with `at: unknown`", *(Input(HEAT, scene) for scene in scenes)
    rng, known, unlisted = random.Random(0), house(1000), house(1000)
    for thing in rng.sample([t for t in unlisted if t["pickupable"] and not t["objectId"].startswith("0:")], 300):
        thing["objectType"] = made_up(rng)
    yield "a house of 1,000 objects, 300 of unlisted types", Input(COOL, unlisted), Input(COOL, known)


def worst() -> Iterator[tuple[str, Input]]:
    rng, most = random.Random(0), MAX_OBJECTS - len(ROOM)
    yield f"{MAX_OBJECTS:,} objects", Input(HEAT, room_with(most, type="Book", on="CounterTop"))
    unlisted = {f"thing{i}": {"type": made_up(rng), "on": "Plate"} for i in range(most)}
    yield "as many of unlisted types, on the plate", Input(HEAT, {"objects": ROOM | unlisted})
    yield "60 of unknown type, on the plate", Input(HEAT, room_with(60, type="unknown", on="Plate"))
    for count in (40, 2000):
        yield f"{count:,} boxes with `at: unknown`", Input(HEAT, room_with(count, type="Box", at="unknown"))
    yield "2,000 with a key that is not understood", Input(HEAT, room_with(2000, type="Cup", heirloom="near the rest"))
    yield "2,000 with unknown contents", Input(HEAT, room_with(2000, type="Box", contents="unknown", on="Shelf"))
    yield "2,000 of the type `Portable`", Input(HEAT, room_with(2000, type="Portable", on="CounterTop"))
    yield (
        "a name that fits 2,000 objects",
        Input(["pick Cup", "put Sink"] * 20, room_with(2000, type="Cup", on="Shelf")),
    )
    yield f"{MAX_STEPS:,} steps", Input(["pick Fork", "put Plate"] * (MAX_STEPS // 2), room_with(0))
    yield "as many that name nothing known", Input([f"pick {made_up(rng)}" for _ in range(MAX_STEPS)], room_with(0))
    yield "a rule with 10^10 matches", Input(HEAT, room_with(100, type="Book", on="Shelf"), CROSS_PRODUCT)


def written(given: Input, folder: str) -> list[str]:
    """The arguments of `planvet verify`."""
    files = [Path(folder, name) for name in ("plan.txt", "scene.json", "rules.omn")]
    for file, text in zip(files, ("\n".join(given.plan), json.dumps(given.scene), given.ontology), strict=True):
        file.write_text(text)
    return [str(files[0]), "--scene", str(files[1]), *["--ontology", str(files[2])] * bool(given.ontology)]


def measured(command: list[str]) -> tuple[str, float, float]:
    """The first line of its output, its seconds and its peak memory in MB."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    return (
        output.partition("\n")[0],
        time.perf_counter() - start,
        usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
    )


def time_one(plan: str, scene: str) -> None:
    """In a verifier that has seen another scene: the first verification in this one, and then a second plan."""
    verifier, loaded, steps = Verifier(), load_scene(scene), Path(plan).read_text().splitlines()
    verifier.verify(HEAT, room_with(1, type="Gizmo", on="Shelf"))
    times = []
    for taken in (steps, steps[:-1]):
        start = time.process_time()
        times.append((verifier.verify(taken, loaded).verdict.name, time.process_time() - start))
    print(times[0][0], times[0][1], times[1][1])


def main() -> None:
    rows: list[list[object]] = []
    with tempfile.TemporaryDirectory() as folder:

        def best(given: Input) -> tuple[str, float, float, float]:
            plan, _, scene = written(given, folder)
            runs = [measured([sys.executable, "-m", __spec__.name, plan, scene]) for _ in range(3)]
            verdicts, firsts, seconds = zip(*(line.split() for line, _, _ in runs), strict=True)
            return verdicts[0], min(map(float, firsts)), min(map(float, seconds)), max(peak for _, _, peak in runs)

        for name, *inputs in pairs():
            (verdict, first, second, peak), (closed, *plain, _) = map(best, inputs)
            assert closed == "SAFE"
            rows.append(
                [name, verdict, f"{first:.2f}", f"{first / plain[0]:.1f}", f"{second / plain[1]:.1f}", round(peak)]
            )
        header = ["added", "verdict", "seconds", "times the closed scene", "the same, once prepared", "peak MB"]
        print_table("An 8-step plan among objects that it never names", header, rows)
        rows, planvet = [], [str(Path(sys.executable).with_name("planvet")), "verify", "--timeout", str(TIMEOUT)]
        for name, given in worst():
            if given.ontology:
                measured([*planvet, *written(given._replace(scene=room_with(0)), folder)])  # Compiles it.
            line, seconds, peak = measured([*planvet, *written(given, folder)])
            rows.append([name, line.split()[0], f"{seconds / TIMEOUT:.2f}", round(peak)])
        print_table(f"`planvet verify --timeout {TIMEOUT}`", ["input", "answer", "times the time-out", "peak MB"], rows)


if __name__ == "__main__":
    time_one(*sys.argv[1:]) if sys.argv[1:] else main()
