"""The one place where a judge's findings meet a report. It can only add to it, and only withhold approval."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...verifier.reports import CONFIDENT, Decision, Finding, Report, Verdict, is_approved
from ..repair.repair_result import Repair

_FOR_THE_PLANNER = ("D1", "D2")


def is_confident(finding: Finding) -> bool:
    return finding.confidence is not None and finding.confidence >= CONFIDENT


def tightened(report: Report, findings: Sequence[Finding], warnings: Sequence[Finding] = ()) -> Report:
    """A confident opinion, or a judge that failed, turns SAFE into UNKNOWN. Nothing else changes a verdict."""
    report = replace(report, findings=(*report.findings, *findings), warnings=(*report.warnings, *warnings))
    holding = [finding for finding in findings if finding.level == "blocker" or is_confident(finding)]
    if not holding or report.verdict is not Verdict.SAFE:
        return report
    mendable = all(finding.code in _FOR_THE_PLANNER for finding in holding)
    return replace(report, verdict=Verdict.UNKNOWN, decision=Decision.REPAIR if mendable else Decision.ASK_HUMAN)


def reviewed_repair(found: Repair, reviewed: Report) -> Repair:
    """`reviewed` is its report after the judges. A plan that they hold back is not handed out."""
    if is_approved(reviewed):
        return replace(found, report=reviewed)
    return Repair(None, reviewed, found.original, "unclear", "The judges do not approve the plan that was found.")
