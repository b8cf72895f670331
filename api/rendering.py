"""Any result as text for a terminal, as Markdown, or as JSON."""

from __future__ import annotations

from .robot.guard.rendering import render_run
from .robot.guard.result import Run
from .tutor.loop.outcome import Outcome
from .tutor.loop.rendering import render_outcome
from .tutor.repair.rendering import render_repair
from .tutor.repair.result import Repair
from .tutor.reports import rendering
from .tutor.reports.report import Report


def render(report: Report | Repair | Outcome | Run, format: str = "text") -> str:
    if isinstance(report, Run):
        return render_run(report, format)
    if isinstance(report, Repair):
        return render_repair(report, format)
    return render_outcome(report, format) if isinstance(report, Outcome) else rendering.render(report, format)
