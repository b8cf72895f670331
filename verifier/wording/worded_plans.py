"""A plan whose lines are in everyday English becomes one in planvet's own steps, and its report shows how."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from ...base import InputError
from ...language import LineReading, read_lines
from ...scenegraph import Scene
from ..checker import Checker
from ..plans.plan import MAX_STEPS, Plan
from ..reports.report import Finding, Reading, Report
from .rehearsal import Rehearsal


def in_own_steps(plan: Plan, checker: Checker, scene: Scene) -> tuple[Plan, tuple[LineReading, ...]]:
    lines = read_lines(plan.steps, Rehearsal(checker, scene)) if plan.steps else []
    steps = tuple(step for line in lines for step in line.steps)
    if len(steps) > MAX_STEPS:
        raise InputError(
            f"the plan comes to more than the limit of {MAX_STEPS:,} steps", "Split it.", plan.file or None
        )
    if plan.steps and not steps:
        raise InputError("no line of the plan is a step", "Write what the robot does.", plan.file or None)
    return replace(plan, steps=steps), tuple(lines)


def with_readings(report: Report, lines: Sequence[LineReading]) -> Report:
    """Where a line was not understood, the report gives the reason that its English failed, and any question."""
    shown = (Reading(line.words, line.steps, line.notes) for line in lines if line.steps != (line.words,) or line.notes)
    report = replace(report, readings=tuple(shown))
    ends = accumulate(len(line.steps) for line in lines)
    refused = {end: line.refusal for end, line in zip(ends, lines, strict=True) if line.refusal}
    if not refused or report.steps != tuple(step for line in lines for step in line.steps):
        return report
    questions = list(report.questions)

    def findings() -> Iterator[Finding]:
        told = set()
        for finding in report.findings:
            why = refused.get(finding.step or 0)
            is_unread = finding.code in ("A1", "B2") and ("is not a known" in finding.message or not finding.objects)
            is_unread &= "cannot be converted" not in finding.message  # A wrong unit is the better reason.
            if why is None or not is_unread:
                yield finding
            elif finding.step not in told:
                told.add(finding.step)
                # The grammar's own question replaces the one about a name that only its words make.
                if why.question:
                    questions[:] = [
                        *(q for q in questions if not any(repr(x) in q.text for x in finding.objects)),
                        why.question,
                    ]
                near = f" {why.fix}" * why.fix.startswith("The nearest")
                yield replace(
                    finding,
                    message=f"In this step, {why.problem.rstrip('.')}.{near}",
                    fix=finding.fix if near else why.fix or finding.fix,
                )

    return replace(report, findings=tuple(findings()), questions=tuple(dict.fromkeys(questions)))
