"""Candidates, gaps and history as lines for a terminal. They hold manuals' text, so print them with `print_lines`."""

from __future__ import annotations

import json
import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from ..base import PlanvetError
from .review_data import source_of

if TYPE_CHECKING:
    from ..axioms.store import Candidate, Event, Gap, Quote, VerdictChange
    from ..synthesis import Workspace

CONTEXT = 200
GAPS = {
    "unread": "not understood",
    "covered": "already covered",
    "uncovered": "no longer covered",
    "faulty": "refused by the checks",
    "failed": "failed",
}


def wrapped(text: str, indent: str = "  ") -> Iterator[str]:
    width = min(max(shutil.get_terminal_size((100, 24)).columns, 40), 110)
    for line in text.splitlines():
        yield from textwrap.wrap(line, width, initial_indent=indent, subsequent_indent=" " * len(indent))


def verbatim(text: str) -> Iterator[str]:
    return (f"  {line.expandtabs(4)}" for line in text.strip("\n").splitlines())


def place(quote: Quote) -> str:
    return ", ".join(dict.fromkeys(filter(None, [quote.title, f"p. {quote.page}", quote.section])))


def row(candidate: Candidate) -> Iterator[str]:
    yield from wrapped(candidate.vetting.sentence, f"{candidate.id:>4}  {candidate.status:<8}  ")
    yield from wrapped(f"{source_of(candidate)}; revision {candidate.revision}", " " * 16)
    if candidate.flag:
        yield from wrapped(f"FLAGGED: {candidate.flag}", " " * 16)


def event_line(event: Event) -> str:
    return f"{event.at}  {event.action} by {event.by}" + (f": {event.reason}" if event.reason else "")


def gap_lines(gap: Gap) -> Iterator[str]:
    filled = ", ".join(f"candidate {id}" for id in gap.filled_by)
    yield f"{gap.id}  {place(gap.quote)}: {f'filled by {filled}' if filled else GAPS[gap.kind]}"
    yield from wrapped(f'"{gap.quote.exact}"')
    yield from wrapped(gap.reason)


def _section(title: str, lines: Iterable[str]) -> Iterator[str]:
    if lines := list(lines):
        yield from ("", title, *lines)


def _points(title: str, points: Iterable[str]) -> Iterator[str]:
    return _section(title, (line for point in points if point for line in wrapped(point, "  - ")))


def impact_of(workspace: Workspace, candidate: Candidate) -> Sequence[VerdictChange] | str:
    """The changes, or why they are not known. The rest of a candidate is worth showing either way."""
    try:
        return workspace.impact(candidate)
    except PlanvetError as error:
        return str(error)


def details(workspace: Workspace, candidate: Candidate) -> Iterator[str]:
    draft, vetting, severity = candidate.draft, candidate.vetting, candidate.severity
    about = [candidate.status, f"revision {candidate.revision}", severity and f"severity {severity}"]
    yield f"Candidate {candidate.id}: {', '.join(filter(None, about))}, drafted by {draft.drafter}"
    yield ""
    yield from wrapped(vetting.sentence)
    if draft.quote:
        yield from _section(f"The manual says ({place(draft.quote)})", _in_context(workspace, candidate, draft.quote))
    yield from _section(f"Grounds ({draft.origin})", wrapped(draft.grounds))
    yield from _section("In Manchester syntax", verbatim(vetting.manchester))
    yield from _section("A plan that it would stop", _example(candidate))
    yield from _section("Impact on saved plans", () if vetting.faults else _impact(workspace, candidate))
    yield from _points("The drafter's notes", draft.notes)
    yield from _points("To weigh", vetting.remarks)
    yield from _section("History", (f"  {event_line(event)}" for event in workspace.history(candidate.id)))
    # What may bar an approval comes last, where a long candidate does not scroll it away.
    yield from _section("Checks", _checks(candidate))
    yield from _points("Approving it retires", (f"candidate {id}" for id in draft.replaces))
    yield from _section("FLAGGED", wrapped(candidate.flag))


def exchange(candidate: Candidate) -> Iterator[str]:
    yield from _section("Prompt", verbatim(candidate.draft.prompt or "None: no model was asked."))
    yield from _section("Raw reply", verbatim(candidate.draft.reply))


def _in_context(workspace: Workspace, candidate: Candidate, quote: Quote) -> Iterator[str]:
    page = workspace.page(candidate)
    before, after = (page.before, page.after) if page else (quote.prefix, quote.suffix)
    if len(before) > CONTEXT:
        before = "... " + before[-CONTEXT:].split(" ", 1)[-1]
    if len(after) > CONTEXT:
        after = after[:CONTEXT].rsplit(" ", 1)[0] + " ..."
    yield from wrapped(before, "    ")
    yield from (f"  > {line}" for line in wrapped(quote.exact, ""))
    yield from wrapped(after.lstrip(), "    ")


def _example(candidate: Candidate) -> Iterator[str]:
    if (example := candidate.vetting.example) is None:
        yield "  None was found."
        return
    yield from (f"  {number}. {step}" for number, step in enumerate(example.steps, 1))
    yield from wrapped(f"Scene: {json.dumps(example.scene, default=str, ensure_ascii=False)}")
    yield f"  It is {example.before} without this candidate, and UNSAFE with it."


def _impact(workspace: Workspace, candidate: Candidate) -> Iterator[str]:
    if not (plans := workspace.saved_plans()):
        yield "  No plan is saved. Add one with `planvet review save-plan`."
    elif isinstance(changes := impact_of(workspace, candidate), str):
        yield from wrapped(f"Not known: {changes}")
    else:
        yield f"  Saved plans that change verdict: {len(changes)} of {len(plans)}."
        yield from (f"  {change.plan}: {change.before} -> {change.after}" for change in changes)


def _checks(candidate: Candidate) -> Iterator[str]:
    vetting = candidate.vetting
    found = [
        *(f"FAULT: {fault}" for fault in vetting.faults),
        *(f"CONFLICT: {conflict}" for conflict in vetting.conflicts),
        *([f"ADDS NOTHING: {vetting.entailed}"] if vetting.entailed else []),
    ]
    for text in found or ["When it was last checked: within OWL 2 DL, consistent, coherent, and not yet entailed."]:
        yield from wrapped(text)
