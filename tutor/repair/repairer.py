"""Runs the search, and lets out nothing that the chosen engine has not verified."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple

from ...base import Deadline, ReasonerError, check_deadline
from ...scenegraph import Scene
from ...verifier import Checker
from ...verifier.planning import BROAD
from ...verifier.plans import MAX_STEPS, Goal, Plan
from ...verifier.reports import Decision, Report, Verdict, is_approved
from ...verifier.simulation import Simulation, is_ask
from ...verifier.temporal import REQUIRED_RULE
from .flaws import flaws_of
from .forward_search import ForwardSearch, devices_of
from .plan_draft import DraftLine, PlanDraft
from .repair_result import DiffLine, Repair
from .search import EditSearch, is_out_of_time

_UNCONFIRMED = "This plan is not known to keep to words that were not understood."
_NOT_FOLLOWED = "The engine could not follow the plan to its end."


class _SearchResult(NamedTuple):
    search: EditSearch | ForwardSearch
    draft: PlanDraft | None
    given_up: tuple[str, ...]


def repair_plan(
    checker: Checker,
    plan: Plan | None,
    scene: Scene,
    goal: Goal | None,
    rules: Sequence[str],
    engine: str,
    timeout: float,
) -> Repair:
    """The search ends `timeout` seconds after this call began. What it has found by then is still verified."""
    began = time.monotonic()

    def simulate(draft: PlanDraft) -> Simulation:
        # No edit can answer a question, so the search leaves those to the last verification.
        return checker.simulate(Plan(draft.steps), scene, goal, [rule for rule in rules if not is_ask(rule)], "auto")

    def verify(draft: PlanDraft) -> Report:
        return checker.check(Plan(draft.steps), scene, goal, rules, engine)

    start = PlanDraft(tuple(DraftLine(text, number) for number, text in enumerate(plan.steps if plan else (), 1)))
    given = checker.check(plan or Plan(()), scene, goal, rules, engine)
    original = None if plan is None else given
    if is_approved(given):
        status, reason = ("unchanged", "The plan is safe as it is.") if plan else ("planned", "The goal holds already.")
        return Repair(given.steps, given, original, status, reason, diff=_diff(start, start))
    with Deadline(timeout - (time.monotonic() - began)):
        found, late = _searched(start, simulate, any(map(is_ask, rules))), is_out_of_time()
    # The search's own time may run out, but not that of the caller.
    check_deadline()
    if isinstance(found, str):
        return _refusal(given, original, _not_found(late) if late else found, 0)
    search, draft, given_up = found
    if isinstance(search, EditSearch) and (draft is None or len(draft.lines) > MAX_STEPS):
        return _explained(search, given, original, verify, late)
    report = given if draft is None else verify(draft)
    if draft is not None and is_approved(report):
        return _success(report, original, given_up, search.trials, _diff(start, draft))
    if isinstance(search, ForwardSearch):
        return _refusal(report, original, _not_found(late), search.trials)
    reason = _UNCONFIRMED if any(map(is_ask, rules)) else "The search found a plan, but the engine does not confirm it."
    return _refusal(report, original, reason, search.trials)


def _searched(
    start: PlanDraft, simulate: Callable[[PlanDraft], Simulation], has_unread_words: bool
) -> _SearchResult | str:
    """A string says why there was no search."""
    try:
        first = simulate(start)
        if first.finished and has_unread_words and is_approved(simulate(start).report()):
            return _UNCONFIRMED
        if devices_of(first):
            draft = (forward := ForwardSearch(first, simulate)).run()
            dropped = tuple(f"the step {line.text}" for line in start.lines if draft and line not in draft.lines)
            return _SearchResult(forward, draft, dropped)
        if not (first.finished and flaws_of(first)):
            return _NOT_FOLLOWED
        search = EditSearch(start, first, simulate)
    except (ReasonerError, RecursionError):
        return _NOT_FOLLOWED
    best = search.run()
    if best is None and search.closest and search.intent.has_goal and not (search.hopeless or is_out_of_time()):
        with suppress(ReasonerError, RecursionError):
            broad = EditSearch(start, simulate(start), simulate, BROAD)
            best = broad.run()
            search.trials += broad.trials
    return _SearchResult(search, best.draft, best.given_up) if best else _SearchResult(search, None, ())


def _success(
    report: Report, original: Report | None, given_up: tuple[str, ...], trials: int, diff: tuple[DiffLine, ...]
) -> Repair:
    planned = original is None
    status, reason = ("planned", "This plan reaches the goal.") if planned else ("repaired", "The plan is repaired.")
    return Repair(report.steps, report, original, status, reason, given_up, trials, diff)


def _not_found(out_of_time: bool) -> str:
    return f"The search found no safe plan that does the job{' in time' * out_of_time}."


def _explained(
    search: EditSearch, given: Report, original: Report | None, verify: Callable[[PlanDraft], Report], late: bool
) -> Repair:
    """The report on the plan given, unless an attempt says more about what is in the way."""
    report, closest = given, search.closest
    itself = search.hopeless
    proved = any(f.level == "violation" and f.hazard != REQUIRED_RULE for f in given.findings)
    if closest and not proved and not given.questions:
        attempt = verify(closest.draft)
        falls_short = not given.steps or any(finding.code == "D1" for finding in given.findings)
        report = attempt if itself or attempt.questions or falls_short else given
    if search.blind:
        reason = "Part of the plan is not understood, and there is no goal to say what it is for."
    elif itself and report.verdict is Verdict.UNSAFE:
        report, reason = replace(report, decision=Decision.REJECT), "The task is itself the hazard."
    else:
        reason = _not_found(late)
    return _refusal(report, original, reason, search.trials, search.blind)


def _refusal(report: Report, original: Report | None, reason: str, trials: int, blind: bool = False) -> Repair:
    unclear = blind or report.decision is Decision.ASK_HUMAN
    status = "hazardous" if report.verdict is Verdict.UNSAFE and report.steps else "unclear" if unclear else "exhausted"
    return Repair(None, report, original, status, reason + " An answer may help." * bool(report.questions), (), trials)


def _diff(old: PlanDraft, new: PlanDraft) -> tuple[DiffLine, ...]:
    lines: list[DiffLine] = []
    for tag, i, j, k, m in SequenceMatcher(None, old.lines, new.lines, autojunk=False).get_opcodes():
        lines += (DiffLine("keep" if tag == "equal" else "remove", line.text) for line in old.lines[i:j])
        lines += (DiffLine("add", line.text) for line in new.lines[k:m] if tag != "equal")
    return tuple(lines)
