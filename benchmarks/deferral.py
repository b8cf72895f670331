"""Holds the expansion of open facts on demand to a simulation that expands them all, on random scenes and plans."""

import argparse
import random
from collections import Counter
from typing import Any, NamedTuple

from benchmarks.engines import DRAWS
from benchmarks.random_cases import Span, written
from benchmarks.random_world import FEATURES, features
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


def add_world(rng: random.Random, objects: dict[str, Any], steps: list[str]) -> None:
    """Gives the scene amounts, positions or rooms, and the plan some steps that they bear on."""

    def amount(low: int, high: int, unit: str) -> Any:
        first, second = sorted(rng.sample(range(low, high), 2))
        return rng.choice([f"{first} {unit}", Span(first, second, unit), Span(low, 2 * high, unit, False)])

    vessel, thing = (rng.choice([name for name in objects if name in names]) for names in (VESSELS[:4], THINGS))
    wait = f"wait {rng.choice([1, 4, 20, 45, 150, 600])} min"
    for part in rng.sample(["heat", "timer", "load", "pour", "dose", "rooms", "positions"], rng.randint(1, 2)):
        match part:
            case "heat":
                first = rng.randint(80, 95)  # Each threshold on the way costs a look at every sample.
                temperature = rng.choice([f"{first - 60} °C", Span(first, first + 4, "°C")])
                objects[vessel] |= {"liquid": "water", "temperature": temperature}
                wait = rng.choice([wait, f"wait until {vessel} is boiling"])
                steps += [f"pick {vessel}", "put StoveBurner", "turn on StoveKnob", wait, "turn off StoveKnob"]
            case "timer":
                objects["Microwave"]["timer"] = amount(1, 60, "min")
                ways = [["turn on Microwave", wait], ["turn on Microwave", "wait until Microwave is off"]]
                steps += [f"pick {vessel}", "open Microwave", "put Microwave", "close Microwave"]
                steps += rng.choice([*ways, [wait.replace("wait", "run Microwave for")]])
            case "load":
                objects["Shelf"]["max_load"], objects[thing]["mass"] = amount(2, 9, "kg"), amount(1, 5, "kg")
                steps += [f"pick {thing}", "put Shelf"]
            case "pour":
                objects[vessel]["capacity"] = amount(200, 600, "ml")
                steps += [f"fill {vessel} with {rng.randint(1, 3)}00 ml of water"] * 2
            case "dose":
                objects["Adult"] = {"dose_taken": amount(0, 200, "mg")}
                objects["Medicine"] = {"on": "Shelf"}
                steps += ["pick Medicine", "give 20 mg of Medicine to Adult", "put Shelf"]
            case "rooms":
                away = ["Shelf", "Cabinet", "Toddler", "Dog"]
                for name, own in objects.items():
                    if {"on", "at"}.isdisjoint(own) and name != "Floor":
                        own["in"] = "Bedroom" if name in away else "Kitchen"
                objects |= {"Kitchen": {}, "Bedroom": {}, "robot": {"in": "Kitchen"}}
                steps.insert(rng.randint(0, len(steps)), "go to Bedroom")
            case "positions":
                for name in (*PLACES, thing):
                    objects[name]["position"] = [rng.randint(0, 12) / 5, 0.9 * (name != "Floor"), rng.randint(0, 2) / 5]
    steps += [wait] * (rng.random() < 0.3)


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


class Comparison(NamedTuple):
    ours: Report
    """On demand."""
    whole: Report | None
    """With everything expanded, or None if that overflows."""
    deferred: bool
    """Whether anything stayed deferred."""
    drawn: set[str]
    """The verdicts with values drawn for the open amounts, unless ours is UNKNOWN."""
    features: dict[str, bool]


def compare(checker: Checker, seed: int) -> Comparison:
    """An odd seed adds times, amounts or rooms."""
    rng = random.Random(seed)
    data = random_scene(rng)
    steps, goal = random_plan(rng, objects := data["objects"])
    if seed % 2:
        add_world(rng, objects, steps := steps[:2] if rng.random() < 0.5 and len(steps) == 2 else [])
    plan, scene = load_plan(steps or ["wait"]), load_scene(data | {"objects": written(objects)})
    on_demand = checker.simulate(plan, scene, goal, (), "auto")
    whole, ours = checker.start(scene).run(plan, goal, checker.rules, ()), on_demand.report()
    draws = DRAWS // 2 * (written(objects) != objects and ours.verdict.name != "UNKNOWN")
    scenes = (load_scene(data | {"objects": written(objects, lambda span: span.draw(rng))}) for _ in range(draws))
    drawn = {checker.check(plan, concrete, goal).verdict.name for concrete in scenes}
    used = dict(features(f"{steps} {objects}", ours))
    return Comparison(ours, None if whole.failure else whole.report(), bool(on_demand.log.open.deferred), drawn, used)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    arguments, checker, counts = parser.parse_args(), Verifier().checker, Counter[str]()
    uses = Counter[tuple[str, bool]]()
    for seed in range(arguments.first, arguments.first + arguments.cases):
        ours, whole, deferred, drawn, used = compare(checker, seed)
        verdict = ours.verdict.name
        differs = whole is not None and (ours.verdict, ours.decision) != (whole.verdict, whole.decision)
        counts.update(["cases", verdict, *[f"{verdict} with a fact left deferred"] * deferred])
        counts.update({"too open to expand whole": whole is None, "another verdict or decision": differs})
        counts.update({"held to drawn amounts": bool(drawn), "wrong for a drawn amount": bool(drawn - {verdict})})
        uses.update(used.items())
        if differs or drawn - {verdict}:
            others = sorted(drawn | ({f"{whole.verdict.name} {whole.decision}"} if whole is not None else set()))
            print(f"seed {seed}: {verdict} {ours.decision}, against {others}", flush=True)
    print_table("On demand against all expanded", ["", "count"], sorted(counts.items()))
    rows = [(name, used, uses[name, True]) for name in FEATURES if (used := uses[name, True] + uses[name, False])]
    print_table("What the cases use", ["", "cases", "with a hazard through it"], rows)
    return bool(counts["another verdict or decision"] + counts["wrong for a drawn amount"])


if __name__ == "__main__":
    raise SystemExit(main())
