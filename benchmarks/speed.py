"""One plan on a warm verifier beside its peers, growth with the input, and a cold start."""

import itertools
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from benchmarks import peers
from benchmarks.data import data_folder
from planvet import Scene, Verifier, load_plan, load_scene
from planvet.axioms.knowledge import Knowledge, load_knowledge
from planvet.ontology.owl import Fact
from planvet.ontology.pellet.client import Pellet
from planvet.scenegraph.scene import Answer
from planvet.verifier.checker import Checker

OBJECTS = 170
PATIENCE = 180
LINKS = ("parentReceptacles", "receptacleObjectIds", "controlledObjects")
PLAN = ["find Fork", "pick Fork", "find Plate", "put Plate", "pick Plate", "find Microwave", "open Microwave"]
PLAN += ["put Microwave", "close Microwave", "turn on Microwave"]
AND_BACK = ["find Microwave", "open Microwave", "pick Plate", "close Microwave", "find Sofa", "put Sofa"]
AND_BACK += ["find Fork", "pick Fork", "find Sofa", "put Sofa"]


def house(size: int) -> list[dict]:
    """One kitchen with its cupboards open, then living rooms, bedrooms and bathrooms, cut off at `size` objects."""
    rooms = itertools.chain([1], (200 + 100 * (i % 3) + 1 + i // 3 % 30 for i in itertools.count()))
    objects: list[dict] = []
    for i, number in enumerate(rooms):
        for thing in json.loads((data_folder() / "ithor_scenes" / f"FloorPlan{number}.json").read_text()):
            if number == 1 or thing["objectType"] != "Plate":
                thing |= {key: [f"{i}:{id}" for id in thing[key] or ()] for key in LINKS}
                thing["isOpen"] |= thing["objectType"] in ("Drawer", "Cabinet")
                for point in (thing["position"], thing["axisAlignedBoundingBox"]["center"]):
                    point["x"] += 30 * i  # Each floor plan has its own origin.
                objects.append(thing | {"objectId": f"{i}:{thing['objectId']}"})
        if len(objects) >= size:
            break
    kept = {thing["objectId"] for thing in objects[:size]}
    return [thing | {key: [id for id in thing[key] if id in kept] for key in LINKS} for thing in objects[:size]]


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def states_of(scene: Scene, checker: Checker) -> list[list[Fact]]:
    """The asserted facts before the plan and after each step, in the first completion."""
    world = checker.start(scene).run(load_plan(PLAN), None, (), ()).world
    found = [[f for f, c in world.asserted.items() if world.conditions.holds(c, {})] for _ in world.rewind()]
    return found[::-1]


def beside_peers(verifier: Verifier, knowledge: Knowledge, scene: Scene) -> None:
    report = verifier.verify(PLAN, scene)
    assert [finding.level for finding in report.findings] == ["violation"], report
    ours = seconds(lambda: verifier.verify(PLAN, scene), 101)
    print(f"| {len(PLAN)} steps among {len(scene.objects)} objects | seconds | times slower |\n|---|---|---|")

    def row(name: str, taken: float) -> None:
        print(f"| {name} | {taken:.4g} | {taken / ours:,.0f} |", flush=True)

    row("compiled engine, in a prepared scene: the whole verification, with its proof", ours)
    # The answer is to no question, and only makes the scene a new one.
    scenes = (replace(scene, answers=(Answer("none", str(i)),)) for i in itertools.count())
    row("the same, in a scene that it has not seen", seconds(lambda: verifier.verify(PLAN, next(scenes)), 21))
    with Pellet(600) as pellet:
        checker = Checker(knowledge, pellet)
        states = states_of(scene, checker)
        program = peers.Clingo(knowledge, states)
        assert program.hazards() >= 1
        row("clingo: the given states in one call, no proof", seconds(program.hazards, 5))

        def each_state() -> list[object]:
            return [checker.theory.entailed(state, knowledge.predicates) for state in states]

        each_state()
        row("warm Pellet: once for each given state, no proof", seconds(each_state, 3))
        row(
            "`--engine pellet`, warm: the whole verification",
            seconds(lambda: checker.check(load_plan(PLAN), scene, engine="pellet")),
        )
    total = 0.0
    for done, state in enumerate(states):
        taken = peers.pellet_started_afresh(peers.as_rdf(knowledge, state), PATIENCE - total)
        if taken is None:
            row(f"`sync_reasoner_pellet`: stopped, with {done} of {len(states)} given states done", PATIENCE)
            return
        total += taken
    row("`sync_reasoner_pellet`: once for each given state", total)


def growth(verifier: Verifier, small: Scene) -> None:
    def measure(plan: list[str], scene: Scene) -> tuple[float, int]:
        verifier.verify(plan, scene)
        return seconds(lambda: verifier.verify(plan, scene), 21), peak_bytes(lambda: verifier.verify(plan, scene))

    base = measure(PLAN, small)
    print("\n| growth | times the time | times the memory |\n|---|---|---|")
    larger = {"objects": (PLAN, load_scene(house(10 * OBJECTS))), "steps": ((PLAN + AND_BACK) * 5, small)}
    for name, arguments in larger.items():
        taken, peak = measure(*arguments)
        print(f"| ten times the {name} | {taken / base[0]:.1f} | {peak / base[1]:.1f} |")


def cold_start() -> None:
    with tempfile.TemporaryDirectory() as folder:
        plan, scene = Path(folder, "plan.txt"), Path(folder, "scene.json")
        plan.write_text("\n".join(PLAN))
        scene.write_text(json.dumps(house(OBJECTS)))
        command = [str(Path(sys.executable).with_name("planvet")), "verify", str(plan), "--scene", str(scene)]
        peaks = []

        def run() -> None:
            process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env={**os.environ, "PLANVET_CACHE": folder})
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            assert process.returncode == 1
            peaks.append(usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))

        print("| `planvet verify` in a new process | seconds | peak MB |\n|---|---|---|")
        print(f"| building the cache | {seconds(run):.2f} | {peaks[-1]:.0f} |")
        print(f"| cache built | {seconds(run, 7):.2f} | {peaks[-1]:.0f} |\n")


def main() -> None:
    cold_start()  # First, since a child's peak memory starts from its parent's.
    verifier, scene = Verifier(), load_scene(house(OBJECTS))
    beside_peers(verifier, load_knowledge(), scene)
    growth(verifier, scene)


if __name__ == "__main__":
    main()
