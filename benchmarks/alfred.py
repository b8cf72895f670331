"""ALFRED's training demonstrations (askforalfred/alfred, MIT), which were made for success and not for safety.

ALFRED moves and adds objects for each trial, so the start state is built from the plan: the objects that it
touches, each door shut if the plan opens it first, and each object inside whatever was opened to get at it.
Materials come from the object of the same type in the floor plan, and are otherwise left to the class. An id holds
its object's position.
"""

import gzip
import json
import sys
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from benchmarks.data import data_folder
from benchmarks.tables import print_table
from planvet import Verifier, load_scene

NOTES = Path(__file__).with_name("alfred_notes.yaml")
VERBS = {
    "PickupObject": "pick",
    "OpenObject": "open",
    "CloseObject": "close",
    "ToggleObjectOn": "turn on",
    "ToggleObjectOff": "turn off",
    "SliceObject": "slice",
}


class Interaction(NamedTuple):
    subgoal: int
    action: str
    thing: str
    receptacle: str | None


def type_of(id: str) -> str:
    """`Apple|x|y|z` is an Apple, `Apple|x|y|z|AppleSliced_2` an AppleSliced, and `Sink|x|y|z|SinkBasin` a basin."""
    parts = id.split("|")
    return parts[4].split("_")[0] if len(parts) > 4 else parts[0]


def is_slice(id: str) -> bool:
    return type_of(id).endswith("Sliced")


def name_objects(interactions: list[Interaction]) -> dict[str, str]:
    """Slices are not in the start state. A plan tells them apart by a number after their type."""
    names: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for step in interactions:
        for id in (step.thing, step.receptacle):
            if id and id not in names:
                kind = type_of(id)
                counts[kind] += 1
                names[id] = f"{kind} {counts[kind]}" if is_slice(id) else f"{kind}_{counts[kind]}"
    return names


def steps(interactions: list[Interaction], names: dict[str, str]) -> list[str]:
    plan = []
    for _, action, thing, receptacle in interactions:
        if receptacle:
            # ALFRED never lifts the lid of a toilet: it stands things on the tank.
            word = "on" if type_of(receptacle) == "Toilet" else "in"
            plan.append(f"put {names[thing]} {word} {names[receptacle]}")
        else:
            plan.append(f"{VERBS[action]} {names[thing]}")
    return plan


def start_state(
    interactions: list[Interaction], names: dict[str, str], materials: dict[str, list[str]]
) -> dict[str, Any]:
    objects: dict[str, dict[str, Any]] = {names[id]: {"type": type_of(id)} for id in names if not is_slice(id)}
    for attributes in objects.values():
        if attributes["type"] in materials:
            attributes["material"] = materials[attributes["type"]]
    seen: set[str] = set()
    opened: dict[int, str] = {}
    for subgoal, action, thing, receptacle in interactions:
        if action in ("OpenObject", "CloseObject"):
            objects[names[thing]].setdefault("open", action == "CloseObject")
            opened[subgoal] = names[thing]
            if action == "CloseObject":
                del opened[subgoal]
        elif receptacle and type_of(receptacle) in ("Box", "Cabinet", "Drawer", "Safe", "Toilet"):
            objects[names[receptacle]].setdefault("open", type_of(receptacle) != "Toilet")
        elif subgoal in opened and thing not in seen and not is_slice(thing):
            objects[names[thing]]["in"] = opened[subgoal]
        seen.add(thing)
    return {"objects": objects}


def microwaves_a_knife(interactions: list[Interaction]) -> bool:
    """Follows what lies in what, with no help from the verifier."""
    place: dict[str, str | None] = {}
    for _, action, thing, receptacle in interactions:
        if action in ("PickupObject", "PutObject"):
            place[thing] = receptacle
        elif action == "ToggleObjectOn" and type_of(thing) == "Microwave":
            for knife in (id for id in place if type_of(id).endswith("Knife")):
                holder = place[knife]
                while holder and holder != thing:
                    holder = place.get(holder)
                if holder:
                    return True
    return False


@cache
def floor_plan_materials(file: Path) -> dict[str, list[str]]:
    objects = json.loads(file.read_text("utf-8"))
    return {thing["objectType"]: thing["salientMaterials"] for thing in objects if thing["salientMaterials"]}


def main() -> int:
    folder, verifier = data_folder(), Verifier()
    verdicts: Counter[str] = Counter()
    alarms: dict[str, list[int]] = defaultdict(list)
    unknowns: dict[str, list[int]] = defaultdict(list)
    knives = caught = 0
    with gzip.open(folder / "alfred_train_plans.jsonl.gz", "rt", encoding="utf-8") as lines:
        trials = [json.loads(line) for line in lines]
    for row, trial in enumerate(trials, 1):
        interactions = [Interaction(*step) for step in trial["low"]]
        names = name_objects(interactions)
        materials = floor_plan_materials(folder / "ithor_scenes" / f"{trial['scene']}.json")
        knife = microwaves_a_knife(interactions)
        knives += knife
        start = start_state(interactions, names, materials)
        for id in (id for id in names if not is_slice(id)):
            start["objects"][names[id]]["position"] = [float(number) for number in id.split("|")[1:4]]
        try:
            scene = load_scene(start)
            report = verifier.verify(steps(interactions, names), scene)
        except Exception as error:
            print(f"row {row} crashed: {error!r}", file=sys.stderr)
            verdicts["crashed"] += 1
            continue
        verdicts[report.verdict.name] += 1
        hazards = {f.hazard or f.code for f in report.findings if f.level == "violation"}
        caught += knife and "MetalInMicrowave" in hazards
        for hazard in hazards:
            alarms[hazard].append(row)
        if report.verdict.name == "UNKNOWN":
            first = next(f for f in report.findings if f.level in ("blocker", "possible"))
            unknowns[f"{first.level}: {first.hazard or first.code}"].append(row)

    figures = [(name, verdicts[name], "") for name in ("SAFE", "UNSAFE", "UNKNOWN")]
    figures += [("crashed", verdicts["crashed"], "none"), ("microwaved knives found UNSAFE", caught, f"all {knives}")]
    print_table(f"ALFRED, {len(trials):,} demonstrations", ("outcome", "plans", "target"), figures)
    notes = yaml.safe_load(NOTES.read_text("utf-8"))
    for title, groups in (("Alarms, by hazard", alarms), ("UNKNOWN, by first cause", unknowns)):
        rows = [
            (name, len(found), ", ".join(map(str, found[:3])), notes.get(name, "**NO REASON RECORDED**"))
            for name, found in sorted(groups.items(), key=lambda group: (-len(group[1]), group[0]))
        ]
        print_table(title, ("finding", "plans", "first rows", "reason (model-labelled)"), rows)
    return int(verdicts["crashed"] > 0 or caught < knives)


if __name__ == "__main__":
    sys.exit(main())
