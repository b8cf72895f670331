"""An outcome as text for a terminal, as Markdown, or as JSON."""

from __future__ import annotations

import json
from collections.abc import Iterator

from ...verifier.reports import as_markdown, column, printable, render
from .outcome import Outcome


def render_outcome(outcome: Outcome, format: str = "text") -> str:
    if format == "json":
        return json.dumps(outcome.to_dict(), indent=2)
    blocks = render(outcome.report, format).split("\n\n")
    # With no steps there is no verdict to sum up, but there may be questions and requirements.
    summary = 0 if outcome.report.steps else 1 if format == "text" else 2
    lines = _text(outcome) if format == "text" else _markdown(outcome)
    return "\n\n".join(["\n".join(map(printable, lines)), *blocks[summary:]])


def _sections(outcome: Outcome) -> list[tuple[str, list[str]]]:
    understood = outcome.understood
    sections = {
        "task": list(understood.task),
        "goal": list(understood.goal),
        "note": list(understood.notes),
        "not read": [words for words, _ in understood.unread],
        "plan" if outcome else "tried": [f"{i}. {step}" for i, step in enumerate(outcome.report.steps, 1)],
    }
    return [(title, lines) for title, lines in sections.items() if lines]


def _text(outcome: Outcome) -> Iterator[str]:
    yield f"{'PLANNED' if outcome else 'REFUSED'}  {outcome.reason}"
    for title, lines in _sections(outcome):
        yield ""
        yield from column(title, lines)


def _markdown(outcome: Outcome) -> Iterator[str]:
    yield from (f"# {'PLANNED' if outcome else 'REFUSED'}", "", as_markdown(outcome.reason))
    for title, lines in _sections(outcome):
        yield from ("", f"## {title.capitalize()}", "")
        yield from (as_markdown(line) if title in ("plan", "tried") else f"- {as_markdown(line)}" for line in lines)
