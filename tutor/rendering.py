"""Any result as text for a terminal, as Markdown, or as JSON."""

from __future__ import annotations

from .loop.outcome import Outcome
from .loop.rendering import render_outcome
from .repair.rendering import render_repair
from .repair.result import Repair
from .reports import rendering
from .reports.report import Report


def render(report: Report | Repair | Outcome, format: str = "text") -> str:
    if isinstance(report, Repair):
        return render_repair(report, format)
    return render_outcome(report, format) if isinstance(report, Outcome) else rendering.render(report, format)
