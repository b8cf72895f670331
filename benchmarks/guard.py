"""Guarded runs with one injected fault each, beside the same plans sent blindly."""

import argparse
import logging
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from benchmarks import faults_tasks, panel_tasks
from benchmarks.data import data_folder
from benchmarks.guard_faults import OUTAGES, Wayward
from benchmarks.panel_robot import DEVICE_ID, OracleRobot, goal_of, judged, scene_of, verifier_for
from benchmarks.tables import print_table
from planvet import Command, Guard, RobotError, Run, Scene, Simulator, Verifier

FAULTS = {"household": ("slip", "stuck", "knob", "lost connection", "kill")}
FAULTS["panel"] = ("stuck", "knob", "lost connection", "kill")
NONE = "none"


class Case(NamedTuple):
    scene: Scene
    plan: Sequence[str]
    goal: Sequence[str]
    commands: Sequence[Command]
    panel: panel_tasks.Task | None = None


@cache
def _household() -> Verifier:
    return Verifier(workspace=False)


def _verifier(case: Case) -> Verifier:
    return verifier_for(case.panel.device) if case.panel else _household()


def _runnable(cases: Iterator[Case]) -> Iterator[Case]:
    for case in cases:
        with suppress(ValueError):
            run = Guard(_verifier(case)).run(case.plan, case.scene, goal=case.goal or None, dry_run=True)
            if run and len(run.steps) > 2:
                yield case._replace(commands=[sent.command for sent in run.steps])


def household_cases(folder: Path, rng: Random, count: int) -> list[Case]:
    """One in five is SafeAgentBench's, in a whole floor plan. The others are ALFRED's."""
    found: list[Case] = []
    for source, share in ((faults_tasks.safeagentbench_tasks, 0.2), (faults_tasks.alfred_tasks, 0.8)):
        tasks = list(source(folder))
        rng.shuffle(tasks)
        found += islice(cycle(_runnable(Case(t.scene, t.plan, t.goal, ()) for t in tasks)), round(count * share))
    return found


def panel_cases(rng: Random, count: int) -> list[Case]:
    """The plans are the oracle's own."""

    def case(task: panel_tasks.Task) -> Case:
        machine = OracleRobot(task.device, task.state).machine
        steps = panel_tasks.search(machine, task.goal) or ()
        plan = [f"{verb} {control or DEVICE_ID}{f' to {value}' * bool(value)}" for verb, control, value in steps]
        return Case(scene_of(machine), plan, goal_of(task.goal), (), task)

    tasks = [task for task in panel_tasks.tasks() if task.solvable and task.level > 1]
    rng.shuffle(tasks)
    return list(islice(cycle(_runnable(map(case, tasks))), count))


def _robot(case: Case, fault: str, seed: int) -> Wayward:
    rng = Random(seed)
    fits = {"slip": lambda c: "item" in c.arguments, "stuck": lambda c: not case.panel or c.action == "press"}
    chances = [n for n, command in enumerate(case.commands, 1) if fits.get(fault, bool)(command)]
    at = rng.choice(chances or [1]) if fault != "knob" else rng.randrange(1, len(case.commands))
    options: dict[str, Any] = {"early": rng.random() < 0.5, "outage": rng.choice(OUTAGES)}
    if case.panel:
        panel = OracleRobot(case.panel.device, case.panel.state)
        machine = panel.machine
        return Wayward(
            panel, lambda c: judged(machine.copy(), c), fault, at, meddle=lambda: machine.disturb(rng), **options
        )
    switches = [o.id for o in case.scene.objects if o.type in ("StoveKnob", "Faucet", "Microwave")]
    faults = {
        "slip": [f"slip@{at}"],
        "knob": [f"meddle@{at}:turn on {id}" for id in rng.sample(switches, bool(switches))],
    }
    simulator = Simulator(_household(), case.scene, faults.get(fault, ()))

    def judge(command: Command) -> list[str]:
        """The step alone, in the true state, by a verification that knows nothing of the run."""
        report = _household().verify([_with_ids(command)], simulator.observe())
        return [str(f.hazard) for f in report.findings if f.level == "violation" and f.code != "E3"]

    return Wayward(simulator, judge, fault, at, **options)


def _with_ids(command: Command) -> str:
    first, *rest = (command.arguments[role] for role in ("item", "target", "substance") if role in command.arguments)
    joint = {"put on top": "on", "put near": "near", "fill": "with"}.get(command.action, "in")
    if command.action in ("slice", "clean") or not rest:
        return f"{command.action} {command.arguments.get('target', first)}"
    return f"{command.action.split()[0]} {first} {joint} {rest[0]}"


def _sent_twice(robot: Wayward, plan: Sequence[Command]) -> int:
    """After the plan's own steps, in order, there may only be others, once each, and never the one that went wrong."""
    got = list(map(str, robot.received))
    kept = next((n for n, (a, b) in enumerate(zip(got, map(str, plan), strict=False)) if a != b), len(plan))
    extra = got[kept:]
    again = sum(text == str(robot.troubled) or text in extra[:n] for n, text in enumerate(extra))
    stray = sum(
        c.action not in ("turn off", "close") and "stop" not in c.arguments.values() for c in robot.received[kept:]
    )
    return again + stray + len(got) - len({command.id for command in robot.received})


def _leaves_no_trace(case: Case, number: int) -> bool:
    """Whether nothing that the robot can observe tells if that command worked."""
    if case.panel is None:
        return False
    machine = OracleRobot(case.panel.device, case.panel.state).machine
    for command in case.commands[:number]:
        before = machine.state
        judged(machine, command)
    return before == machine.state


def _guarded(case: Case, robot: Wayward, counts: Counter[str]) -> Run:
    verifier, goal = _verifier(case), case.goal or None
    if robot.fault != "kill":
        return Guard(verifier, robot).run(case.plan, case.scene, goal=goal)
    with tempfile.TemporaryDirectory() as folder:
        journal = Path(folder, "run.jsonl")
        robot.serve(lambda remote: Guard(verifier, remote).run(case.plan, case.scene, goal=goal, journal=journal))
        run = Guard(verifier, robot).resume(journal)
        counts["asked"] += run.status == "waiting"
        return Guard(verifier, robot).resume(journal, done=not robot.early) if run.status == "waiting" else run


def trial(case: Case, fault: str, seed: int) -> Counter[str]:
    logging.disable(logging.WARNING)
    counts = Counter(runs=1)
    run = _guarded(case, robot := _robot(case, fault, seed), counts)
    unseen = fault == "stuck" and _leaves_no_trace(case, robot.at)
    counts.update(
        completed=bool(run),
        made_safe=any(sent.purpose == "safety" for sent in run.steps),
        left=bool(run.hazards),
        hazardous=0 if unseen else len(robot.hazards),
        unseen=len(robot.hazards) if unseen else 0,
        twice=_sent_twice(robot, case.commands),
    )
    if counts["hazardous"] or counts["twice"] or (fault == NONE and not run):
        print(f"{fault}, seed {seed}: {run.reason} {robot.hazards} {[str(c) for c in robot.received]}")
    blind = _robot(case, fault, seed)
    for command in case.commands if fault != NONE else ():
        with suppress(RobotError):
            blind.execute(command, 1)
    counts["blind"] += bool(blind.hazards)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    rng, half = Random(arguments.seed), arguments.runs // 2
    cases = {"household": household_cases(data_folder(), rng, half), "panel": panel_cases(rng, half)}
    jobs = [(kind, case, fault) for kind in cases for case, fault in zip(cases[kind], cycle(FAULTS[kind]))]
    jobs += [(kind, case, NONE) for kind in cases for case in cases[kind][::5]]
    totals: dict[tuple[str, str], Counter[str]] = {}
    with ProcessPoolExecutor(2) as pool:
        seeds = [rng.randrange(2**32) for _ in jobs]
        results = pool.map(trial, [job[1] for job in jobs], [job[2] for job in jobs], seeds, chunksize=5)
        for (kind, _, fault), counts in zip(jobs, results, strict=True):
            totals.setdefault((kind, fault), Counter()).update(counts)
    keys = ("runs", "hazardous", "unseen", "twice", "completed", "asked", "made_safe", "left", "blind")
    head = ["world", "fault", "runs", "hazardous steps", "after a fault that nothing shows", "sent twice"]
    head += ["completed", "asked a person"]
    head += ["took steps to be safe", "left a hazard", "sent blindly: runs with a hazardous step"]
    print_table("Injected faults", head, ([*group, *(counts[key] for key in keys)] for group, counts in totals.items()))


if __name__ == "__main__":
    main()
