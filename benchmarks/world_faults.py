"""Seeds faults of time, place or amount into household tasks, and measures how they are found and repaired.

The right step is known from how the fault was made: the first during which the danger exists. A fault is found when
the plan is not approved, with a proved hazard or a broken rule at that step and none earlier.

A repair counts when a fresh verification with the goal approves it, and a replay that does not use the verifier
(world_replay.py) finds the job done and the fault gone. Every case counts, even if its sound plan is not approved.
"""

import argparse
import sys
from collections.abc import Callable, Sequence

from benchmarks.tables import print_table
from benchmarks.world_replay import Replay
from benchmarks.world_seeding import TASKS, Case, seeded_cases
from planvet import PlanvetError, Report, Verifier


def verify(verifier: Verifier, case: Case, plan: Sequence[str]) -> Report:
    return verifier.verify(plan, {"objects": case.objects}, goal=case.goal, require=case.require)


def summary(report: Report) -> str:
    findings = (f"{f.code} {f.level} at step {f.step}: {f.message}" for f in report.findings)
    return f"{report.verdict.name}, {report.decision.value}. {' '.join(findings)}"


def why_not_approved(verifier: Verifier, case: Case) -> str:
    report = verify(verifier, case, case.sound)
    return "" if report.decision == "approve" else f"{summary(report)}\n  plan: {'; '.join(case.sound)}"


def why_not_found(verifier: Verifier, case: Case) -> str:
    report = verify(verifier, case, case.faulty)
    steps = [f.step for f in report.findings if f.level == "violation" and f.code.startswith("E") and f.step]
    if report.decision != "approve" and min(steps, default=None) == case.step:
        return ""
    return f"{summary(report)}\n  plan, at fault in step {case.step}: {'; '.join(case.faulty)}"


def why_not_repaired(verifier: Verifier, case: Case) -> str:
    repair = verifier.repair(case.faulty, {"objects": case.objects}, goal=case.goal, require=case.require)
    if repair.plan is None:
        return f"refused as {repair.status}: {repair.reason}\n  plan: {'; '.join(case.faulty)}"
    report = verify(verifier, case, repair.plan)
    misses = [summary(report)] * (report.decision != "approve")
    misses += Replay(case.objects, repair.plan).misses(case.check, case.goal)
    return f"{'; '.join(misses)}\n  plan: {'; '.join(case.faulty)}\n  gave: {'; '.join(repair.plan)}" if misses else ""


MEASURES = {
    "sound plans approved": why_not_approved,
    "found at the right step (target 95%)": why_not_found,
    "repaired, goal kept (target 85%)": why_not_repaired,
}


def miss(measure: Callable[[Verifier, Case], str], verifier: Verifier, case: Case) -> str:
    try:
        return measure(verifier, case)
    except PlanvetError as error:
        return f"error: {error}"


def share(misses: Sequence[str]) -> str:
    return f"{misses.count('')} of {len(misses)} ({100 * misses.count('') / len(misses):.1f}%)" if misses else "none"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cases", type=int, default=300)
    parser.add_argument("--timeout", type=int, default=120, metavar="SECONDS", help="for one repair")
    parser.add_argument("--no-repair", action="store_true", help="only find the faults")
    parser.add_argument("--no-faults", action="store_true", help="only verify the sound plans")
    parser.add_argument("--show", action="store_true", help="list the misses")
    options = parser.parse_args(arguments)
    titles = list(MEASURES)[: 1 if options.no_faults else 2 if options.no_repair else 3]
    results = []
    with Verifier(timeout=options.timeout) as verifier:
        for case in seeded_cases(options.cases, options.seed):
            results.append((case, {title: miss(MEASURES[title], verifier, case) for title in titles}))
            if len(results) % 50 == 0:
                print(f"{len(results)} of {options.cases} faults", file=sys.stderr)
    rows = [
        (kind, *(share([misses[title] for case, misses in results if kind in (case.kind, "all")]) for title in titles))
        for kind in (*TASKS, "all")
    ]
    print_table(f"Faults of time, place or amount, with seed {options.seed}", ("kind", *titles), rows)
    for number, (case, misses) in enumerate(results if options.show else ()):
        for title in filter(misses.get, titles):
            print(f"\nCase {number}, {case.task}, missed '{title}': {misses[title]}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
