"""Plans for the instructions of ALFRED's annotators (askforalfred/alfred, MIT), held to each demonstration's goal.

Floor plans whose number is a multiple of four are the unread part: only its totals are looked at. A scene has the
objects that the demonstration touches, as in alfred.py, and one of each other type of furniture in the floor plan.
What is to be washed starts dirty. A food that was sliced counts as a slice of it.
"""

import argparse
import gzip
import json
import random
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

from benchmarks.alfred import Interaction, floor_plan_materials, is_slice, name_objects, start_state, type_of
from benchmarks.data import data_folder
from benchmarks.tables import print_table
from planvet import InputError, Model, Scene, Verifier, load_scene

RIGHT, OTHER = "planned right", "planned, and misses the demonstration's goal"
_TREATMENTS = {"CleanObject": "not dirty", "HeatObject": "hot", "CoolObject": "cold"}


@cache
def furniture(file: Path) -> list[str]:
    objects = json.loads(file.read_text("utf-8"))
    return sorted({thing["objectType"] for thing in objects if not thing["pickupable"] and thing["receptacle"]})


def setting(trial: dict[str, Any]) -> tuple[Scene, list[list[str]]]:
    """The scene, and goals of which any one is the demonstration's."""
    file, low = data_folder() / "ithor_scenes" / f"{trial['scene']}.json", [Interaction(*s) for s in trial["low"]]
    names = name_objects(low)
    objects = start_state(low, names, floor_plan_materials(file))["objects"]
    present = {thing["type"].removesuffix("Basin") for thing in objects.values()}
    objects |= {f"{kind}_1": {"type": kind} for kind in furniture(file) if kind.removesuffix("Basin") not in present}
    done = [_TREATMENTS[action] for action, *_ in trial["high"] if action in _TREATMENTS]
    puts = [step for step in low if step.receptacle]
    if trial["task_type"] == "look_at_obj_in_light":
        held = [step.thing for step in low if step.action == "PickupObject"][-1]
        lamp = next(step.thing for step in low if step.action == "ToggleObjectOn")
        return load_scene({"objects": objects}), [[f"{names[held]} is held by robot", f"{names[lamp]} is on"]]
    moved = [puts[-1]]
    if trial["task_type"] in ("pick_two_obj_and_place", "pick_and_place_with_movable_recep"):
        is_inner = trial["task_type"].endswith("recep")
        others = (s for s in reversed(puts) if s.thing != puts[-1].thing)
        moved += [
            s for s in others if (s.receptacle == puts[-1].thing if is_inner else s.receptacle == puts[-1].receptacle)
        ][:1]
    if "not dirty" in done:
        objects[
            names[moved[0].thing] if not is_slice(moved[0].thing) else names["|".join(moved[0].thing.split("|")[:4])]
        ]["dirty"] = True
    goals = []
    for whole in (False, True):
        goal = []
        for step in moved:
            name = names[step.thing]
            if is_slice(step.thing):
                name = type_of(step.thing).removesuffix("Sliced" * whole)
                goal += [f"{name} is sliced"] * whole
            goal += [f"{name} is at {type_of(step.receptacle or '').removesuffix('Basin')}"]
            goal += [f"{name} is {state}" for state in done if step is moved[0]]
        goals.append(goal)
    return load_scene({"objects": objects}), goals


def rows(unread: bool, size: int, seed: int) -> list[tuple[dict[str, Any], str]]:
    with gzip.open(data_folder() / "alfred_train_plans.jsonl.gz", "rt", encoding="utf-8") as lines:
        trials = [json.loads(line) for line in lines]
    part = [t for t in trials if (int(t["scene"].removeprefix("FloorPlan")) % 4 == 0) == unread]
    # A few demonstrations put nothing anywhere, and so show no goal.
    part = [
        t for t in part if t["task_type"] == "look_at_obj_in_light" or any(Interaction(*s).receptacle for s in t["low"])
    ]
    pairs = [(trial, words) for trial in part for words in trial["instructions"]]
    return random.Random(seed).sample(pairs, min(size, len(pairs)))


def result(verifier: Verifier, trial: dict[str, Any], words: str, **options: Any) -> tuple[str, str]:
    scene, goals = setting(trial)
    try:
        outcome = verifier.plan(words, scene, **options)
    except InputError as error:
        return "refused: error", str(error)
    if not outcome.plan:
        return f"refused: {outcome.status}", f"{outcome.understood.task} {outcome.reason}"
    reports = (verifier.verify(outcome.plan, scene, goal=goal) for goal in goals)
    is_right = any(all(finding.code != "D1" for finding in report.findings) for report in reports)
    return RIGHT if is_right else OTHER, "; ".join(outcome.plan) + f"  (goal: {'; '.join(goals[0])})" * (not is_right)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--read-part", action="store_true", help="the part that planvet is tuned on")
    parser.add_argument("--size", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", choices=("missed", "planned"))
    parser.add_argument("--model", help="reads what the grammar does not")
    parser.add_argument("--as-planner", action="store_true", help="the model writes the plans, and nothing is searched")
    parser.add_argument("--base-url")
    arguments, verifier, counts = parser.parse_args(), Verifier(), Counter[str]()
    options: dict[str, Any] = {}
    if arguments.model:
        model = Model(arguments.model, arguments.base_url)
        options = {"planner": model, "search": False, "rounds": 1} if arguments.as_planner else {"reader": model}
    for trial, words in rows(not arguments.read_part, arguments.size, arguments.seed):
        found, detail = result(verifier, trial, words, **options)
        counts[found] += 1
        if arguments.show and (found != RIGHT if arguments.show == "missed" else found in (RIGHT, OTHER)):
            print(f"{words.strip()}\n    {found}: {detail}", flush=True)
    total, title = counts.total(), f"ALFRED's instructions, the {'read' if arguments.read_part else 'unread'} part"
    print_table(
        title, ("outcome", "instructions", "share"), [(n, c, f"{c / total:.1%}") for n, c in counts.most_common()]
    )


if __name__ == "__main__":
    main()
