"""Any result as text for a terminal, as Markdown, as JSON, or as one HTML page."""

from __future__ import annotations

from .base.errors import InputError
from .robot.guard.run_rendering import render_run
from .robot.guard.run_result import Run
from .scenegraph.formats.saving import as_json, scene_to_data
from .tutor.loop.outcome import Outcome
from .tutor.loop.outcome_rendering import render_outcome
from .tutor.repair.repair_rendering import render_repair
from .tutor.repair.repair_result import Repair
from .verifier.reports import rendering
from .verifier.reports.page import page_of
from .verifier.reports.report import Report

FORMATS = ("text", "json", "markdown", "html")


def render(report: Report | Repair | Outcome | Run, format: str = "text") -> str:
    if format not in FORMATS:
        raise InputError(f"there is no format {format!r}", f"Choose from: {', '.join(FORMATS)}.")
    if format == "html":
        basis = (report if isinstance(report, Report) else report.report).basis
        return page_of(report.to_dict(), as_json(scene_to_data(basis.scene)) if basis else None)
    if isinstance(report, Run):
        return render_run(report, format)
    if isinstance(report, Repair):
        return render_repair(report, format)
    return render_outcome(report, format) if isinstance(report, Outcome) else rendering.render(report, format)
