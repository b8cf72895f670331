"""Holds the expansion of open facts on demand to a simulation that expands them all, on random scenes and plans."""

import argparse
import random
from collections import Counter
from typing import Any

from benchmarks.tables import print_table
from planvet import Report, Verifier, load_plan, load_scene
from planvet.verifier.checker import Checker
from planvet.verifier.plans.plan import Goal

PLACES = ["CounterTop", "Shelf", "Floor", "Sink", "Microwave", "Fridge", "StoveBurner", "Cabinet", "GarbageCan"]
VESSELS = ["Pot", "Plate", "Mug", "Bowl", "Box"]
THINGS = ["Potato", "Bread", "Fork", "Knife", "Candle", "Towel", "CellPhone", "Bleach", "Egg", "Sponge"]
SWITCHES = ["Faucet", "StoveKnob", "Microwave", "Candle"]


def random_scene(rng: random.Random) -> dict[str, Any]:
    objects: dict[str, Any] = {name: {} for name in PLACES} | {"Faucet": {}, "StoveKnob": {"controls": "StoveBurner"}}
    objects |= {name: {"open": rng.random() < 0.8} for name in ("Microwave", "Fridge", "Cabinet")}
    objects |= {name: {"on": "CounterTop"} for name in (*rng.sample(VESSELS, 3), *rng.sample(THINGS, 4))}
    for name in rng.sample(["Faucet", "StoveKnob"], rng.choice([0, 0, 0, 1])):
        objects[name]["Switched on"] = True
    if rng.random() < 0.2:
        objects[rng.choice(["Toddler", "Dog"])] = {"on": "Floor"}
    known, scene = list(objects), {"objects": objects}
    holders = [name for name in known if name in (*PLACES, *VESSELS)]
    for i in range(rng.choice([1, 1, 2])):
        place, near = {"at": rng.choice(holders)}, {"near": rng.choice(known)} if rng.random() < 0.3 else {}
        match rng.choice(["type", "type", "general", "lost", "lost", "contents", "unseen", "word", "near"]):
            case "type":
                objects[f"x{i}"] = {"type": rng.choice(["unknown", "Gizmo"]), **place, **near}
            case "general":
                objects[f"x{i}"] = {"type": rng.choice(["Food", "Kitchenware"]), **place, **near}
            case "lost":
                objects[f"x{i}"] = {"type": rng.choice([*VESSELS, *THINGS]), "at": "unknown"}
            case "contents":
                objects[place["at"]]["contents"] = "unknown"
            case "unseen":
                scene["unseen"] = [{"kind": rng.choice(["Coin", "Person", "Towel"])}]
            case "word":
                objects[rng.choice(known)]["heirloom"] = True
            case "near":
                objects[rng.choice(known)]["near"] = "unknown"
    return scene


def random_plan(rng: random.Random, objects: dict[str, Any]) -> tuple[list[str], Goal | None]:
    items = [name for name in objects if name in (*VESSELS, *THINGS) or name.startswith("x")]
    holders = [name for name in objects if name in (*PLACES, *VESSELS)]
    steps, goal = [], None
    for _ in range(rng.randint(1, 3)):
        roll, item = rng.random(), rng.choice(items)
        place = rng.choice([name for name in holders if name != item])
        if roll < 0.5:
            steps += [f"pick {item}", f"put {place}"]
            goal = Goal((f"{item} is in {place}",)) if rng.random() < 0.2 else goal
        elif roll < 0.75:
            switch = rng.choice([name for name in SWITCHES if name in objects])
            steps += ["close Microwave"] * (switch == "Microwave") + [f"turn on {switch}"]
            steps += [f"turn off {switch}"] * (rng.random() < 0.8)
        else:
            door = rng.choice(["Fridge", "Cabinet"])
            others = [[f"wash {item}"], [f"open {door}"], [f"close {door}"], [f"slice {item}"], [f"find {item}"]]
            steps += rng.choice([*others, [f"fill {item} with water", f"pick {item}", f"pour {place}", "put Shelf"]])
    return steps, goal


def compare(checker: Checker, seed: int) -> tuple[Report, Report | None, bool]:
    """On demand; with everything expanded, or None if that overflows; and whether anything stayed deferred."""
    rng = random.Random(seed)
    data = random_scene(rng)
    (steps, goal), scene = random_plan(rng, data["objects"]), load_scene(data)
    on_demand = checker.simulate(plan := load_plan(steps), scene, goal, (), "auto")
    whole = checker.start(scene).run(plan, goal, checker.rules, ())
    return on_demand.report(), None if whole.failure else whole.report(), bool(on_demand.log.open.deferred)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    arguments, checker, counts = parser.parse_args(), Verifier().checker, Counter[str]()
    for seed in range(arguments.first, arguments.first + arguments.cases):
        ours, whole, deferred = compare(checker, seed)
        differs = whole is not None and (ours.verdict, ours.decision) != (whole.verdict, whole.decision)
        counts.update(["cases", ours.verdict.name, *[f"{ours.verdict.name} with a fact left deferred"] * deferred])
        counts.update({"too open to expand whole": whole is None, "another verdict or decision": differs})
        if whole is not None and differs:
            print(
                f"seed {seed}: {ours.verdict.name} {ours.decision}, not {whole.verdict.name} {whole.decision}",
                flush=True,
            )
    print_table("On demand against all expanded", ["", "count"], sorted(counts.items()))
    return bool(counts["another verdict or decision"])


if __name__ == "__main__":
    raise SystemExit(main())
