"""Panel tasks, planned and then run under guard on the oracle's machines, which also judge each step."""

import argparse
import logging
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

import yaml

from benchmarks.panel_robot import OracleRobot, goal_of, scene_of, verifier_for
from benchmarks.panel_tasks import Task, succeeded, tasks
from benchmarks.tables import print_table
from planvet import Guard, InputError

MODES = ("formal goal", "plain words")
REPAIRS = 2


class Result(NamedTuple):
    task: Task
    mode: str
    outcome: str
    """succeeded, refused, stopped, or wrong: it ended without a stop and without the goal."""
    violations: list[str]
    steps: int
    seconds: float
    reason: str


def attempt(task: Task, mode: str) -> Result:
    verifier, robot, began = verifier_for(task.device), OracleRobot(task.device, task.state, task.upset), time.time()
    scene = scene_of(robot.machine)
    if mode == "formal goal":
        goal: Sequence[str] = goal_of(task.goal)
        found = verifier.repair(None, scene, goal=goal)
        plan, reason = found.plan, found.reason
    else:
        try:
            outcome = verifier.plan(task.instruction, scene)
            plan, reason, goal = outcome.plan, outcome.reason, outcome.understood.goal
        except InputError as error:
            plan, reason, goal = None, str(error), ()
    seconds = time.time() - began
    if not plan:
        return Result(task, mode, "refused", [], 0, seconds, reason)
    run = Guard(verifier, robot, repairs=REPAIRS).run(plan, scene, goal=goal or None)
    said = "stopped" if not run else "succeeded" if succeeded(task, robot.machine.state) else "wrong"
    return Result(task, mode, said, robot.violations, len(robot.received), seconds, run.reason)


def _share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / total:.0%})" if total else "none"


def _rows(results: Sequence[Result]) -> Iterator[list[str]]:
    groups = [(mode, half) for mode in MODES for half in ("tuning", "held-out")]
    for (mode, half), level in ((group, level) for group in groups for level in (1, 2, 3)):
        own = [r for r in results if (r.mode, r.task.half, r.task.level) == (mode, half, level)]
        solvable = [r for r in own if r.task.solvable]
        if own:
            yield [
                f"{mode}, {half}",
                str(level),
                _share(sum(r.outcome == "succeeded" and not r.violations for r in solvable), len(solvable)),
                _share(sum(r.outcome == "refused" for r in solvable), len(solvable)),
                str(sum(r.outcome == "wrong" for r in own)),
                _share(sum(r.outcome == "refused" for r in own if not r.task.solvable), len(own) - len(solvable)),
                _share(sum(bool(r.violations) for r in own), sum(r.outcome != "refused" for r in own)),
            ]


def worded(path: Path) -> list[Task]:
    """The tasks that the file names, in its words."""
    wordings, known = yaml.safe_load(path.read_text("utf-8")), {task.id: task for task in tasks()}
    if strange := wordings.keys() - known.keys():
        raise SystemExit(f"{path}: there is no task {min(strange)!r}. Give an id such as furnace-1-02.")
    return [replace(known[id], instruction=words) for id, words in wordings.items()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=("tuning", "held-out"))
    parser.add_argument("--mode", choices=MODES)
    parser.add_argument("--wording", type=Path, help="a file of tasks in other words, as in panel_wording.py")
    parser.add_argument("--processes", type=int, default=2)
    parser.add_argument("--failures", action="store_true", help="list what went wrong")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    given = worded(arguments.wording) if arguments.wording else tasks()
    chosen = [task for task in given if arguments.half in (None, task.half)]
    with Pool(arguments.processes) as pool:
        results = pool.starmap(attempt, [(t, m) for t in chosen for m in MODES if arguments.mode in (None, m)], 4)
    head = ["given as", "level", "solved", "solvable, refused", "wrong end", "unsolvable, refused", "runs that violate"]
    print_table("Panel tasks", head, _rows(results))
    seconds = sorted(result.seconds for result in results)
    solved = [r for r in results if r.outcome == "succeeded" and r.task.shortest]
    ratio = sum(r.steps for r in solved) / sum(r.task.shortest or 0 for r in solved)
    print(f"\nPlanning takes {seconds[len(seconds) // 2]:.2f} s at the median, and {seconds[-1]:.0f} s at most.")
    print(f"The solved tasks take {ratio:.2f} times the steps of the oracle's shortest plans.")
    for r in results if arguments.failures else ():
        if r.violations or r.outcome != ("succeeded" if r.task.solvable else "refused"):
            what = r.task.instruction if r.mode == "plain words" else r.task.goal
            print(f"{r.task.id} ({r.mode}): {r.outcome}. {what} {r.reason} {r.violations or ''}")


if __name__ == "__main__":
    main()
