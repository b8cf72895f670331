"""Any result as text for a terminal, as Markdown, as JSON, or as one HTML page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .base import InputError
from .verifier.reports import Report, page_with_scene
from .verifier.reports import render as render_report

if TYPE_CHECKING:
    from .robot import Run
    from .tutor import Outcome, Repair

FORMATS = ("text", "json", "markdown", "html")


def render(report: Report | Repair | Outcome | Run, format: str = "text") -> str:
    if format not in FORMATS:
        raise InputError(f"there is no format {format!r}", f"Choose from: {', '.join(FORMATS)}.")
    if format == "html":
        return page_with_scene(report.to_dict(), report if isinstance(report, Report) else report.report)
    if isinstance(report, Report):
        return render_report(report, format)
    # A command that only verifies should not wait for these to load.
    from .robot import Run, render_run
    from .tutor import Repair, render_outcome, render_repair

    if isinstance(report, Run):
        return render_run(report, format)
    return render_repair(report, format) if isinstance(report, Repair) else render_outcome(report, format)
