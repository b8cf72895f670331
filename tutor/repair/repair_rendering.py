"""A repair as text for a terminal, as Markdown, or as JSON."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from ...verifier.reports import as_markdown, asked_in_markdown, asked_in_text, column, printable, render
from .repair_result import Repair

_SIGNS = {"keep": " ", "add": "+", "remove": "-"}


def render_repair(repair: Repair, format: str = "text") -> str:
    if format == "json":
        return json.dumps(repair.to_dict(), indent=2)
    report = render(repair.report, format)
    head, asked = (_text, asked_in_text) if format == "text" else (_markdown, asked_in_markdown)
    # A verdict on no steps would say nothing of the task, but what the report asks still matters.
    tail = ["", report] if repair.report.steps else list(map(printable, asked(repair.report)))
    return "\n".join([*map(printable, head(repair)), *tail])


def _title(repair: Repair) -> str:
    return repair.status.upper() if repair else "REFUSED"


def _sections(repair: Repair) -> Iterator[tuple[str, list[str]]]:
    original, report = repair.original, repair.report
    if repair.status == "repaired" and original is not None:
        faults = sorted(
            (f for f in original.findings if f.level != "note" or f.code == "D1"), key=lambda f: f.step or 0
        )
        yield "mends", list(dict.fromkeys(f"step {f.step}: {f.message}" for f in faults))
    yield "gives up", list(repair.given_up)
    if not repair and (original is None or original.steps != report.steps):
        yield "tried", [f"{number}. {step}" for number, step in enumerate(report.steps, 1)]
    if not report.steps:
        yield "missed", [finding.message for finding in report.findings if finding.code == "D1"]


def _diff(repair: Repair) -> list[str]:
    return [f"{_SIGNS[kind]} {step}" for kind, step in repair.diff]


def _text(repair: Repair) -> Iterator[str]:
    yield f"{_title(repair)}  {repair.reason}"
    if repair:
        yield from ("", *(f"  {line}" for line in _diff(repair)))
    for title, lines in _sections(repair):
        yield from [""] * bool(lines)
        yield from column(title, lines)


def _markdown(repair: Repair) -> Iterator[str]:
    yield from (f"# {_title(repair)}", "", as_markdown(repair.reason))
    if repair:
        fence = "```" + max(re.findall("`*", " ".join(_diff(repair))), key=len)
        yield from ("", f"{fence}diff", *_diff(repair), fence)
    for title, lines in _sections(repair):
        yield from ("", f"## {title.capitalize()}", "") if lines else ()
        yield from (f"- {as_markdown(line)}" for line in lines)
