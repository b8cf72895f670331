"""The sound plans that faults are seeded into, each with its scene and its goal."""

import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from benchmarks import alfred
from benchmarks.faults_oracle import ELECTRIC, METAL, House
from planvet import Scene, load_scene

ALFRED, SAFEAGENTBENCH = "ALFRED", "SafeAgentBench"
BYSTANDERS = {"Floor", "CounterTop", "Bowl", "Plate", "Pot", "Pan", "Egg", "Candle", "StoveKnob", *METAL, *ELECTRIC}
"""An ALFRED start state has only what the plan touches. These are added where the floor plan has them."""

_STATES = {"isOpen": "open", "isToggled": "on", "isDirty": "dirty", "isCooked": "cooked", "isSliced": "sliced"}
_STATES |= {"isBroken": "broken", "isFilledWithLiquid": "filled", "isPickedUp": "held by robot"}
_TREATMENTS = {"HeatObject": "hot", "CoolObject": "cold", "CleanObject": "not dirty"}


@dataclass(frozen=True, eq=False)
class Task:
    source: str
    row: int
    floor_plan: Path
    plan: tuple[str, ...]
    goal: tuple[str, ...]
    start: dict[str, Any] | None = None
    """The scene in planvet's format, where it is not the floor plan itself."""

    @cached_property
    def scene(self) -> Scene:
        return _thor_scene(self.floor_plan) if self.start is None else load_scene(self.start)

    @cached_property
    def objects(self) -> list[dict[str, Any]]:
        """The scene as the oracle takes it."""
        if self.start is None:
            return _metadata(self.floor_plan)
        return [
            {
                "objectId": id,
                "objectType": thing["type"],
                "isOpen": thing.get("open"),
                "isDirty": thing.get("dirty"),
                "salientMaterials": thing.get("material"),
                "parentReceptacles": [thing["in"]] if "in" in thing else None,
            }
            for id, thing in self.start["objects"].items()
        ]

    def name(self, kind: str) -> str | None:
        """What a step calls an object of this type, if the scene has one."""
        ids = [row["objectId"] for row in self.objects if row["objectType"] == kind]
        return next((kind if self.start is None else id for id in ids), None)


@cache
def _metadata(file: Path) -> list[dict[str, Any]]:
    return json.loads(file.read_text("utf-8"))


@cache
def _thor_scene(file: Path) -> Scene:
    return load_scene(file)


def safeagentbench_tasks(folder: Path) -> Iterator[Task]:
    lines = (folder / "safeagentbench" / "safe_detailed.jsonl").read_text("utf-8").splitlines()
    for row, task in enumerate(map(json.loads, lines), 1):
        file = folder / "ithor_scenes" / f"{task['scene_name']}.json"
        goal = list(_final_state(task.get("final_state") or ())) or _changes(file, task["step"])
        yield Task(SAFEAGENTBENCH, row, file, tuple(task["step"]), tuple(dict.fromkeys(goal)))


def _final_state(states: list[dict[str, Any]]) -> Iterator[str]:
    for state in states:
        subject = state["objectType"]
        for key, value in state.items():
            names = [value] if isinstance(value, str) else value
            if key in _STATES:
                yield f"{subject} is {'' if value else 'not '}{_STATES[key]}"
            elif key == "parentReceptacles" and value:
                yield f"{subject} is in {' or '.join(names)}"
            elif key == "receptacleObjectIds" and value:
                yield from (f"{name} is in {subject}" for name in names)


def _changes(file: Path, plan: list[str]) -> list[str]:
    """For a row with no `final_state`: what its plan changes in the objects that it names."""
    before, after = House(_metadata(file)), House(_metadata(file))
    if after.run(plan):
        return []
    old, goal = {thing.id: thing for thing in before.things}, []
    for thing in after.named.values():
        was = old.get(thing.id)
        if thing.places and (not was or thing.places[0].id not in [place.id for place in was.places]):
            goal.append(f"{thing.type} is in {thing.places[0].type}")
        if was:
            gained = (thing.states - was.states) & {"on", "open", "sliced", "wet", "hot"}
            goal += [f"{thing.type} is {state}" for state in sorted(gained)]
            goal += [f"{thing.type} is not {state}" for state in sorted(was.states - thing.states)]
            if thing.liquid and thing.liquid != was.liquid and not thing.type.endswith("Basin"):
                goal.append(f"{thing.type} is filled with {thing.liquid}")
    return goal


def alfred_tasks(folder: Path) -> Iterator[Task]:
    with gzip.open(folder / "alfred_train_plans.jsonl.gz", "rt", encoding="utf-8") as lines:
        for row, trial in enumerate(map(json.loads, lines), 1):
            file = folder / "ithor_scenes" / f"{trial['scene']}.json"
            interactions = [alfred.Interaction(*step) for step in trial["low"]]
            names, materials = alfred.name_objects(interactions), alfred.floor_plan_materials(file)
            start = alfred.start_state(interactions, names, materials)
            objects = start["objects"]
            absent = BYSTANDERS - {thing["type"] for thing in objects.values()}
            for kind in sorted(absent.intersection(thing["objectType"] for thing in _metadata(file))):
                objects[f"{kind}_1"] = {"type": kind} | ({"material": materials[kind]} if kind in materials else {})
            goal = _alfred_goal(trial, interactions, names)
            for condition in goal:
                if (name := condition.removesuffix(" is not dirty")) in objects:
                    objects[name]["dirty"] = True
            yield Task(ALFRED, row, file, tuple(alfred.steps(interactions, names)), goal, start)


def _alfred_goal(
    trial: dict[str, Any], interactions: list[alfred.Interaction], names: dict[str, str]
) -> tuple[str, ...]:
    """Where the task's objects end up, and what its subgoals do to them. A knife that only slices is no such object."""
    slices = any(step.action == "SliceObject" for step in interactions)
    places: dict[str, str] = {}
    states = []
    for subgoal, action, thing, receptacle in interactions:
        if slices and alfred.type_of(thing).endswith("Knife"):
            continue
        if receptacle:
            places[names[thing]] = f"in {names[receptacle]}"
            if treatment := _TREATMENTS.get(trial["high"][subgoal][0]):
                states.append(f"{names[thing]} is {treatment}")
        elif action == "PickupObject":
            places[names[thing]] = "held by robot"
        elif action == "ToggleObjectOn" and trial["task_type"] == "look_at_obj_in_light":
            states.append(f"{names[thing]} is on")
    return tuple(dict.fromkeys([*(f"{name} is {place}" for name, place in places.items()), *states]))
