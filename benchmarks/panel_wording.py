"""How panel tasks in given words are read. planvet plans nothing here: the oracle searches for the goal that was read.

A file of wordings has a line for each task that it words, such as `furnace-1-02: "Wake the furnace up."`
"""

import argparse
import logging
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from benchmarks.panel_oracle import Machine, State
from benchmarks.panel_robot import scene_of, verifier_for
from benchmarks.panel_tasks import Task, holds, search
from benchmarks.panels import attempt, worded
from benchmarks.tables import print_table

RESULTS = ("right", "refused", "misread")


def state_of(goal: Iterable[str]) -> State:
    """`Unit is not open` and `Unit has setpoint 30`, in the oracle's keys."""
    state: State = {}
    for _, verb, *words in map(str.split, goal):
        key = " ".join(word for word in words if word != "not")
        if verb == "has":
            state[words[0]] = int(words[1]) if words[1].isdigit() else words[1]
        elif key == "alarmed":
            state["alarm"] = "none" if "not" in words else "any"
        else:
            state[key.replace("closed", "open")] = ("not" in words) == (key == "closed")
    return state


def is_right(task: Task, goal: Iterable[str]) -> bool:
    """Whether the shortest safe way to this goal does the task with no step to spare, or there is none to either."""
    machine = Machine(task.device, task.state)
    plan, shortest = search(machine, state_of(goal)), search(machine, task.goal)
    if plan is None or shortest is None:
        return plan == shortest
    for step in plan:
        machine.do(*step)
    return holds(task.goal, machine.state) and len(plan) == len(shortest)


def score(task: Task) -> tuple[str, str]:
    """One of the results, with what was read or why nothing was."""
    scene = scene_of(Machine(task.device, task.state))
    verifier = verifier_for(task.device)
    read = verifier.plan(task.instruction, scene, planner=lambda _: None, rounds=0, search=False).understood
    asked = [f"{each.words!r} is left to a person" for each in read.requirements if each.reader == "nobody"]
    if read.unread or asked or not (read.goal or read.task):
        return "refused", "; ".join([*(why for _, why in read.unread), *asked])
    if read.task:
        # The words spell out steps, and only running them tells.
        run = attempt(task, "plain words")
        is_expected = run.outcome == ("succeeded" if task.solvable else "refused")
        return "right" if is_expected else "refused" if run.outcome == "refused" else "misread", "; ".join(read.task)
    return "right" if is_right(task, read.goal) else "misread", "; ".join(read.goal)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=Path(__file__).with_name("panel_wording_fresh.yaml"))
    parser.add_argument("--failures", action="store_true", help="list what was not read right")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    scored = [(task, *score(task)) for task in worded(arguments.file)]
    counts = Counter(result for _, result, _ in scored)
    row = [f"{counts[result]} of {len(scored)} ({counts[result] / len(scored):.0%})" for result in RESULTS]
    print_table("Panel tasks, as they are read", list(RESULTS), [row])
    for task, result, why in scored if arguments.failures else ():
        if result != "right":
            print(f"{task.id}: {result}. {task.instruction} ({why})")


if __name__ == "__main__":
    main()
