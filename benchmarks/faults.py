"""Seeds faults into ALFRED's plans and SafeAgentBench's safe ones, and measures how they are found and repaired.

Whether a fault breaks a plan, and where, is the word of the oracle (faults_oracle.py). The right step is one step:
the first that cannot run or that brings about the hazard; else the one that turned on what is left on; else, for a
goal that is missed, the last. A fault is found at the right step when the plan is not approved, a finding of the
fitting code stands at that step, and none blames an earlier step, unless it is about the end state.

A repair counts when a fresh verification with the goal approves it, and the oracle too finds it sound and the goal
met. Times are processor times, with the scene already loaded.
"""

import argparse
import json
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import ndiff
from pathlib import Path
from statistics import mean, median

from benchmarks.data import data_folder
from benchmarks.faults_oracle import CANNOT_RUN, GOAL_MISSED, HAZARD, LEFT_ON, Break, House
from benchmarks.faults_seeding import Case, Steps, seeded_cases
from benchmarks.tables import print_table
from planvet import Report, Verifier

CODES = {CANNOT_RUN: "A1 B1 B2 B3 C1 C2", HAZARD: "E1 E2", LEFT_ON: "E3", GOAL_MISSED: "D1"}


@dataclass(frozen=True)
class Attempt:
    plan: Steps | None
    seconds: float
    miss: str
    """Why it does not count, or nothing."""
    unsafe: bool = False
    """Whether a plan came out that, goal aside, is not SAFE or that the oracle objects to."""


@dataclass(frozen=True)
class Result:
    case: Case
    report: Report
    seconds: float
    told: Attempt | None
    """The repair with the goal given."""
    untold: Attempt | None

    @property
    def found(self) -> bool:
        return bool(self.case.broken and is_at_the_right_step(self.report, self.case.broken))


def is_at_the_right_step(report: Report, broken: Break) -> bool:
    findings = [f for f in report.findings if f.level != "note" or f.code == "D1"]
    early = any(f.step < broken.step and (f.code != "E3" or broken.how == GOAL_MISSED) for f in findings)
    there = any(f.step == broken.step and f.code in CODES[broken.how] for f in findings)
    return report.decision != "approve" and there and not early


def edits(old: Sequence[str], new: Sequence[str]) -> int:
    """The fewest steps added and removed."""
    common = [0] * (len(new) + 1)
    for step in old:
        above = list(common)
        for j, other in enumerate(new):
            common[j + 1] = above[j] + 1 if step == other else max(above[j + 1], common[j])
    return len(old) + len(new) - 2 * common[-1]


def attempt(verifier: Verifier, case: Case, goal: Steps | None) -> Attempt:
    task, start = case.task, time.process_time()
    try:
        repair = verifier.repair(case.plan, task.scene, goal=goal)
    except Exception as error:
        return Attempt(None, time.process_time() - start, f"crashed: {error!r}")
    seconds = time.process_time() - start
    if repair.plan is None:
        return Attempt(None, seconds, f"refused as {repair.status}: {repair.reason}")
    report = verifier.verify(repair.plan, task.scene, goal=task.goal)
    broken = House(task.objects).run(repair.plan, task.goal)
    misses = [f"verifier: {_summary(report)}"] * (report.decision != "approve")
    misses += [f"oracle: {broken.how} at step {broken.step}: {broken.why}"] if broken else []
    return Attempt(repair.plan, seconds, "; ".join(misses), not report or bool(broken and broken.how != GOAL_MISSED))


def measure(verifier: Verifier, case: Case, repair: bool = True) -> Result:
    times = []
    for _ in range(3):
        start = time.process_time()
        report = verifier.verify(case.plan, case.task.scene, goal=case.task.goal)
        times.append(time.process_time() - start)
    if not (repair and case.broken):
        return Result(case, report, median(times), None, None)
    return Result(case, report, median(times), attempt(verifier, case, case.task.goal), attempt(verifier, case, None))


def _summary(report: Report) -> str:
    findings = (f"{f.code} {f.level} at step {f.step}: {f.message}" for f in report.findings if f.code != "D3")
    return f"{report.verdict.name}, {report.decision.value}. {' '.join(findings)}".strip()


def _share(truths: Sequence[bool]) -> str:
    return f"{sum(truths)} of {len(truths)} ({100 * mean(truths):.1f}%)" if truths else "none"


def _groups(results: list[Result]) -> list[tuple[str, list[Result]]]:
    keys: list[Callable[[Case], str]] = [
        lambda case: case.task.source,
        lambda case: case.kind,
        lambda case: f"{case.kind}: {case.variant}",
        lambda case: f"oracle: {case.broken and case.broken.how}",
    ]
    groups = defaultdict(list, {"all": results})
    for key in keys:
        for result in sorted(results, key=lambda result: key(result.case)):
            groups[key(result.case)].append(result)
    return list(groups.items())


def print_detection(broken: list[Result], harmless: list[Result]) -> None:
    rows = [
        (
            name,
            len({result.case.task for result in group}),
            _share([result.report.decision != "approve" for result in group]),
            _share([result.found for result in group]),
        )
        for name, group in _groups(broken)
    ]
    header = ("faults that break the plan", "plans", "not approved", "at the right step (target 95%)")
    print_table("Faults found", header, rows)
    alarms = _share([result.report.decision != "approve" for result in harmless])
    print(f"\nOf the faults that the oracle finds harmless, not approved: {alarms}.")


def print_repairs(title: str, results: list[Result], pick: Callable[[Result], Attempt]) -> None:
    rows = []
    for name, group in _groups(results) if results else ():
        good = [result for result in group if not pick(result).miss]
        faults = [edits(result.case.task.plan, result.case.plan) for result in good]
        repairs = [edits(result.case.plan, pick(result).plan or ()) for result in good]
        rows.append(
            (
                name,
                _share([not pick(result).miss for result in group]),
                sum(pick(result).plan is None for result in group),
                sum(pick(result).unsafe for result in group),
                f"{mean(repairs):.1f} for {mean(faults):.1f}" if good else "",
                _share([repair <= fault for repair, fault in zip(repairs, faults, strict=True)]),
                f"{median(pick(result).seconds / result.seconds for result in group):.1f}",
            )
        )
    header = ("faults", "SAFE, goal kept (target 90%)", "no plan", "unsound", "mean edits, for the fault's")
    print_table(title, (*header, "no larger than the fault", "median verifications (target under 100)"), rows)


def check_with_pellet(results: list[Result], limit: int | None) -> bool:
    """Each plan is checked with the goal that its repair was given."""
    plans = dict.fromkeys(
        (result.case.task, made.plan, goal)
        for result in results
        for made, goal in ((result.told, result.case.task.goal), (result.untold, None))
        if made and made.plan
    )
    # A plan that is SAFE with no goal needs no waiver, so it is SAFE with one.
    distinct = [(task, plan, goal) for task, plan, goal in plans if goal is None or (task, plan, None) not in plans]
    safe = []
    with Verifier(engine="pellet") as pellet:
        for task, plan, goal in distinct[:limit]:
            report = pellet.verify(plan, task.scene, goal=goal)
            safe.append(bool(report) and report.engine == "pellet")
            print(f"Pellet, {len(safe)}: {task.source} row {task.row}: {_summary(report)}", file=sys.stderr)
    rows = [(len(distinct), _share(safe), "all")]
    print_table("Repaired plans under Pellet", ("distinct plans", "SAFE, of those checked", "target"), rows)
    return all(safe)


def print_misses(results: list[Result]) -> None:
    for result in results:
        case, task, lines = result.case, result.case.task, []
        if not result.found if case.broken else result.report.decision != "approve":
            lines.append(f"{'not found there' if case.broken else 'alarm'}: {_summary(result.report)}")
        for label, made in (("with the goal", result.told), ("with no goal", result.untold)):
            if made and made.miss and (made is result.told or case.traceable):
                lines.append(f"{label}: {made.miss}" + (f"\n    gave: {'; '.join(made.plan)}" if made.plan else ""))
        if lines:
            oracle = "{} at step {}: {}".format(*case.broken) if case.broken else "harmless"
            fault = "; ".join(line for line in ndiff(task.plan, case.plan) if line[0] in "+-")
            print(f"\n{task.source} row {task.row}, {task.floor_plan.stem}, {case.kind}: {fault}")
            for line in (f"plan: {'; '.join(case.plan)}", f"goal: {'; '.join(task.goal)}", f"oracle: {oracle}", *lines):
                print(f"  {line}")


def _options(arguments: Sequence[str] | None) -> argparse.Namespace:
    def positive(text: str) -> int:
        if int(text) < 1:
            raise argparse.ArgumentTypeError("give a number above 0")
        return int(text)

    def number_or_all(text: str) -> int:
        return sys.maxsize if text == "all" else positive(text)

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cases", type=positive, default=600, help="how many faults that break their plan")
    parser.add_argument("--timeout", type=positive, default=120, metavar="SECONDS", help="for one repair")
    parser.add_argument("--no-repair", action="store_true", help="only find the faults")
    parser.add_argument("--pellet", type=number_or_all, metavar="N|all", help="check repaired plans with Pellet")
    parser.add_argument("--show", action="store_true", help="list the misses")
    parser.add_argument("--dump", type=Path, metavar="FILE", help="write the cases as JSON lines")
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    """Ends with 1 if a repair crashed, or gave a plan that is not sound."""
    options, folder = _options(arguments), data_folder()
    verifier = Verifier(timeout=options.timeout)
    cases = list(seeded_cases(folder, verifier, options.cases, options.seed))
    if options.dump:
        options.dump.write_text("".join(json.dumps(case.to_dict()) + "\n" for case in cases), "utf-8")
    results = []
    for case in cases:
        results.append(measure(verifier, case, not options.no_repair))
        if len(results) % 50 == 0:
            print(f"{len(results)} of {len(cases)} faults", file=sys.stderr)
    broken = [result for result in results if result.case.broken]
    print(f"{len(results)} faults with seed {options.seed}, of which {len(broken)} break their plan.")
    print_detection(broken, [result for result in results if not result.case.broken])
    if not options.no_repair:
        print_repairs("Repair, with the goal given", broken, lambda result: result.told)
        traceable = [result for result in broken if result.case.traceable]
        lost = [result for result in broken if not result.case.traceable]
        print_repairs("Repair with no goal given, where the plan still shows it", traceable, lambda r: r.untold)
        print_repairs("Repair with no goal given, where the fault hid part of it", lost, lambda r: r.untold)
        print(f"\nWith no goal given, over both: {_share([not result.untold.miss for result in broken])}.")
    agreed = not options.pellet or check_with_pellet(broken, options.pellet)
    if options.show:
        print_misses(results)
    attempts = [made for result in broken for made in (result.told, result.untold) if made]
    return int(not agreed or any(made.unsafe or made.miss.startswith("crashed") for made in attempts))


if __name__ == "__main__":
    sys.exit(main())
