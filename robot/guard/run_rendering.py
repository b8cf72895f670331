"""A run as text for a terminal, as Markdown, or as JSON."""

from __future__ import annotations

import json
from collections.abc import Iterator

from ...verifier.reports import as_markdown, column, options_line, printable, render
from .run_result import Run
from .run_state import Sent


def render_run(run: Run, format: str = "text") -> str:
    if format == "json":
        return json.dumps(run.to_dict(), indent=2)
    report = render(run.report, format)
    # After a stop, a verdict of SAFE on the rest would read as leave to go on.
    tail = ["", report] if run or not run.report or run.status == "refused" else []
    return "\n".join([*map(printable, _text(run) if format == "text" else _markdown(run)), *tail])


def _line(number: int, sent: Sent, width: int) -> str:
    result = sent.result + ", to be safe" * (sent.purpose == "safety")
    return f"{f'{number}. {sent.command.step}':<{width}}   {result or sent.native}"


def _sections(run: Run) -> Iterator[tuple[str, list[str]]]:
    width = max((len(f"{n}. {sent.command.step}") for n, sent in enumerate(run.steps, 1)), default=0)
    yield "commands" if run.status == "ready" else "sent", [_line(n, s, width) for n, s in enumerate(run.steps, 1)]
    yield "seen", list(run.differences)
    yield "not done", list(run.remaining) if run.status in ("stopped", "waiting") else []
    yield "DANGER", list(run.hazards)
    for question in run.questions:
        yield "question", [question.text, options_line(question), f"id: {question.id}"]


def _text(run: Run) -> Iterator[str]:
    yield f"{run.status.upper()}  {run.reason}"
    for title, lines in _sections(run):
        yield from [""] * bool(lines)
        yield from column(title, lines)


def _markdown(run: Run) -> Iterator[str]:
    yield from (f"# {run.status.upper()}", "", as_markdown(run.reason))
    for title, lines in _sections(run):
        yield from ("", f"## {title.capitalize()}", "") if lines else ()
        yield from (f"- {as_markdown(' '.join(line.split()))}" for line in lines)
