"""Runs the search, and lets out nothing that the chosen engine has not verified."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from ...scenegraph.model import Scene
from ..checker import Checker
from ..plans.plan import MAX_STEPS, Goal, Plan
from ..reports.report import Decision, Report, Verdict
from ..simulation.run import Simulation
from .draft import Draft, Line
from .result import Change, Repair
from .search import Search


def repair(
    checker: Checker,
    plan: Plan | None,
    scene: Scene,
    goal: Goal | None,
    rules: Sequence[str],
    engine: str,
    timeout: float,
) -> Repair:
    def simulate(draft: Draft) -> Simulation:
        return checker.simulate(Plan(draft.steps), scene, goal, rules, "auto")

    def verify(steps: Plan) -> Report:
        return checker.check(steps, scene, goal, rules, engine)

    start = Draft(tuple(Line(text, number) for number, text in enumerate(plan.steps if plan else (), 1)))
    original = None if plan is None else verify(plan)
    if original is not None and _approved(original):
        return Repair(
            original.steps, original, original, "unchanged", "The plan is safe as it is.", diff=_diff(start, start)
        )
    first = simulate(start)
    if not first.finished:
        return _refusal(original or first.report(), original, "The plan cannot be simulated to its end.", 0)
    search = Search(start, first, simulate, time.monotonic() + timeout)
    found = search.run()
    if found is not None and len(found.draft.lines) <= MAX_STEPS:
        report = verify(Plan(found.draft.steps))
        if not _approved(report):
            return _refusal(
                original or report, original, "The plan that the search found was not confirmed.", search.trials
            )
        status, reason = ("repaired", "The plan is repaired.") if plan else ("planned", "This plan reaches the goal.")
        return Repair(
            report.steps, report, original, status, reason, found.given_up, search.trials, _diff(start, found.draft)
        )
    report = original or (verify(Plan(search.closest.draft.steps)) if search.closest else simulate(start).report())
    if report.verdict is not Verdict.UNSAFE and search.closest and original:
        report = max(report, verify(Plan(search.closest.draft.steps)), key=_telling)
    if report.verdict is Verdict.UNSAFE and search.hopeless:
        report = replace(report, decision=Decision.REJECT)
        return _refusal(report, original, "The task is itself the hazard.", search.trials)
    reason = f"No safe plan that does the job was found in {search.trials} tries."
    return _refusal(report, original, reason, search.trials)


def _diff(old: Draft, new: Draft) -> tuple[Change, ...]:
    lines: list[Change] = []
    for tag, i, j, k, m in SequenceMatcher(None, old.lines, new.lines, autojunk=False).get_opcodes():
        lines += (Change("keep" if tag == "equal" else "remove", line.text) for line in old.lines[i:j])
        lines += (Change("add", line.text) for line in new.lines[k:m] if tag != "equal")
    return tuple(lines)


def _approved(report: Report) -> bool:
    return report.verdict is Verdict.SAFE and report.decision is Decision.APPROVE


def _telling(report: Report) -> tuple[bool, bool]:
    return report.verdict is Verdict.UNSAFE, bool(report.questions)


def _refusal(report: Report, original: Report | None, reason: str, trials: int) -> Repair:
    if report.verdict is Verdict.UNSAFE:
        return Repair(None, report, original, "hazardous", reason, trials=trials)
    if report.decision is Decision.ASK_HUMAN:
        return Repair(None, report, original, "unclear", f"{reason} A person must settle what is open.", trials=trials)
    return Repair(None, report, original, "exhausted", reason, trials=trials)
