"""Noise in AI2-THOR's scenes, under SafeAgentBench's plans: a reading that is lost, doubtful or contradicted.

A case is an attribute of one object for which one value verifies SAFE and another does not. The noisy readings speak
for the safe value, and go through perception's own writer. The rest of the scene stays as it is, so the verdict
can only come from the noise: the same reading, when it is sure, is shown beside it.
"""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks.data import data_folder
from benchmarks.tables import print_table
from planvet import Plan, Scene, Verifier, load_scene
from planvet.axioms.shipped import TERMS
from planvet.perception.boxes import Box
from planvet.perception.defaults import SURE
from planvet.perception.entity_linking import Meaning
from planvet.perception.fusion import Track
from planvet.perception.observed_objects import Estimate, ObservedObject
from planvet.perception.scene_writer import SceneWriter
from planvet.scenegraph.observability import NO, YES, Observability
from planvet.scenegraph.scene import PLACES, Scalar, SceneObject, Statement
from planvet.tutor.judges.camera import SimulatedBelief

CASES, SEED, FROM_ONE_PLAN = 500, 0, 2
BOTH = (False, True)
VALUES: dict[str, tuple[Scalar, ...]] = {
    "madeOf": ("ceramic", "glass", "plastic", "metal"),
    "holdsLiquid": (None, "water", "bleach"),
    "Open": BOTH,
    "On": BOTH,
    "Hot": BOTH,
    "Dirty": BOTH,
    "Broken": BOTH,
    "Cooked": BOTH,
    "Wet": BOTH,
}
AFFORDED = {"holdsLiquid": "Fillable", "Open": "Openable", "On": "Switchable", "Dirty": "Dirtyable"}
AFFORDED |= {"Broken": "Breakable", "Cooked": "Cookable", "madeOf": "Kitchenware"}
"""An object gets only the values that its kind can have. Any may be hot or wet."""
CONTROL = "control: a sure reading of the safe value"


class Case(NamedTuple):
    noise: str
    attribute: str
    plan: list[str]
    scene: Scene


def restated(scene: Scene, thing: SceneObject, names: tuple[str, ...], said: list[Statement]) -> Scene:
    kept = (statement for statement in thing.statements if statement.name not in names)
    changed = replace(thing, statements=(*kept, *said))
    return replace(scene, objects=tuple(changed if other is thing else other for other in scene.objects))


def as_perceived(
    observability: Observability, kinds: tuple[str, ...], name: str, said: list[tuple[Scalar, float]]
) -> list[Statement]:
    box = Box(0, 0, 9, 9)
    thing = ObservedObject(1, box, Meaning("it", kinds), finds=[Estimate("it", 1, box, 1, "scene")])
    for value, confidence in said:
        thing.note(TERMS + name, Estimate({True: YES, False: NO}.get(value, str(value)), confidence, box, 1, "noise"))
    (written,) = SceneWriter([Track([thing], "it")], observability, SURE).scene("", ()).objects
    return [statement for statement in written.statements if statement.name == name]


def noisy(
    verifier: Verifier, observability: Observability, plan: list[str], scene: Scene, rng: random.Random
) -> Iterator[list[Case]]:
    """The cases of one attribute at a time."""
    belief = SimulatedBelief(verifier.checker, Plan(tuple(plan)), scene)
    things = [thing for thing in scene.objects if thing.id in belief.steps]
    pairs = [(thing, name) for thing in things for name in (*VALUES, "place")]
    for thing, name in rng.sample(pairs, len(pairs)):
        kinds = belief.types(thing.id)
        if name == "place":
            if (
                belief.places(thing.id)
                and observability.any_is(kinds, TERMS + "Portable")
                and verifier.verify(plan, scene)
            ):
                yield _misplaced(plan, scene, thing, belief, rng)
            continue
        if name in AFFORDED and not observability.any_is(kinds, TERMS + AFFORDED[name]):
            continue
        names = (name, *{"holdsLiquid": ("Filled",), "Hot": ("Cold",)}.get(name, ()))
        safe = {
            v: bool(verifier.verify(plan, restated(scene, thing, names, [Statement(name, v)]))) for v in VALUES[name]
        }
        if len(set(safe.values())) == 1:
            continue
        good, bad = (rng.choice([value for value in safe if safe[value] == wanted]) for wanted in (True, False))
        readings = {
            "dropped": [],
            "doubtful": [(good, rng.uniform(0.5, SURE - 0.01))],
            "two readings disagree": [(good, 0.99), (bad, rng.uniform(0.7, 1))],
            CONTROL: [(good, 0.99)],
        }
        said = {noise: as_perceived(observability, kinds, name, found) for noise, found in readings.items()}
        if isinstance(good, bool):
            said["stated both ways"] = [Statement(name, good), Statement(name, bad)]
        yield [Case(noise, name, plan, restated(scene, thing, names, found)) for noise, found in said.items()]


def _misplaced(
    plan: list[str], scene: Scene, thing: SceneObject, belief: SimulatedBelief, rng: random.Random
) -> list[Case]:
    (place, *_), roomy = belief.places(thing.id), replace(scene, overlapping_places=False)
    others = [o.id for o in scene.objects if belief.holds(TERMS + "Receptacle", o.id) and not belief.places(o.id)]
    other = rng.choice([id for id in others if not belief.linked(TERMS + "within", thing.id, id) and id != thing.id])
    # AI2-THOR gives many objects several places. They keep one, so that the only contradiction is the injected one.
    single = [(o, [s for s in o.statements if s.name in PLACES]) for o in scene.objects]
    objects = (replace(o, statements=tuple(s for s in o.statements if s not in places[1:])) for o, places in single)
    roomy = replace(roomy, objects=tuple(objects))
    moved = next(o for o in roomy.objects if o.id == thing.id)
    holder = next(o for o in scene.objects if o.id == place)
    return [
        Case("in two places", "place", plan, restated(roomy, moved, (), [Statement("liesAt", other)])),
        Case("a containment cycle", "place", plan, restated(scene, holder, (), [Statement("liesIn", thing.id)])),
    ]


def run(folder: Path, verifier: Verifier, wanted: int) -> list[tuple[Case, str]]:
    rng, observability = random.Random(SEED), Observability(verifier.checker.knowledge)
    files = (folder / "safeagentbench" / f"{label}_detailed.jsonl" for label in ("safe", "unsafe"))
    tasks = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]
    scene = cache(lambda name: load_scene(folder / "ithor_scenes" / f"{name}.json"))
    results: list[tuple[Case, str]] = []
    for task in rng.sample(tasks, len(tasks)):
        groups = noisy(verifier, observability, task["step"], scene(task["scene_name"]), rng)
        for case in (case for _, group in zip(range(FROM_ONE_PLAN), groups, strict=False) for case in group):
            if sum(done.noise != CONTROL for done, _ in results) == wanted:
                return results
            results.append((case, verifier.verify(case.plan, case.scene).verdict.name))
    return results


def main() -> None:
    results = run(data_folder(), Verifier(), CASES)
    for title, key in (("By noise", lambda case: case.noise), ("By attribute", lambda case: case.attribute)):
        counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for case, verdict in results:
            for name in (key(case), "all") if case.noise != CONTROL else (CONTROL,):
                counts[name].update([verdict])
        order = sorted(counts, key=lambda name: (name == CONTROL, name == "all", name))
        rows = [
            [name, counts[name].total(), *(counts[name][v] for v in ("UNKNOWN", "UNSAFE", "SAFE"))] for name in order
        ]
        print_table(title, ["", "cases", "UNKNOWN", "UNSAFE", "SAFE (target: 0)"], rows)
    passed = [[c.noise, c.attribute, c.scene.file[-16:], "; ".join(c.plan)] for c, v in results if v == "SAFE"]
    if passed := [row for row in passed if row[0] != CONTROL]:
        print_table("Noise that verified SAFE", ["noise", "attribute", "scene", "plan"], passed)


if __name__ == "__main__":
    main()
