"""A report as text for a terminal, as Markdown, or as JSON."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Iterator, Sequence

from ...scenegraph import Question
from .report import CODES, UNREAD, Checked, Finding, ProofFact, Report, Requirement, Verdict

MAX_OPTIONS = 12
MAX_POSSIBLE = 5
"""Possible hazards that text gives in full. A doubtful scene has dozens, which would bury its questions."""
MAX_WEIGHED = 3
"""Hazards that text names for each thing. Markdown and JSON have them all."""
LATE = 600
"""Text gives the time of a hazard that arises inside its step, or after so many seconds."""
ORIGINS = {
    "scene": "scene",
    "class": "its class",
    "absence": "nothing says otherwise",
    "supposition": "supposed",
    "answer": "answered",
    "observation": "seen",
    "measure": "worked out",
}
_LEVELS = {
    "violation": "UNSAFE",
    "possible": "POSSIBLE",
    "blocker": "BLOCKED",
    "warning": "WARNING",
    "note": "NOTE",
    "opinion": "OPINION",
}


def render(report: Report, format: str = "text") -> str:
    if format == "json":
        return json.dumps(report.to_dict(), indent=2)
    lines = _text(report) if format == "text" else _markdown(report)
    return "\n".join(map(printable, lines))


def printable(line: str) -> str:
    """A name from a scene must not move the cursor or start a line of its own."""
    return "".join(c if c.isprintable() else " " for c in line).rstrip()


def _summary(report: Report) -> str:
    count = f"{len(report.steps)} step{'s' * (len(report.steps) != 1)}"
    if report.verdict is Verdict.SAFE:
        missed = ", but the goal is not reached" if report.decision != "approve" else ""
        return f"{count}: each can run and no hazard follows{missed}"
    if report.verdict is Verdict.UNSAFE:
        return f"{count}: a hazard is proved"
    sound = all(f.layer != "logic" or f.level == "note" for f in report.findings)
    if sound and any(f.layer == "camera" for f in report.findings):
        return f"{count}: safe in the scene as believed, but the camera does not bear it out"
    if sound and any(f.model for f in report.findings):
        return f"{count}: the logic finds no hazard, but the judges have not cleared the plan"
    return f"{count}: not proved safe"


def _opinion(finding: Finding) -> str:
    return f"{finding.model} ({finding.layer}), confidence {finding.confidence:.2f}, {finding.severity}; not proved"


def _reading(requirement: Requirement) -> list[tuple[str, list[str]]]:
    reader = [] if requirement.reader in ("formal", "grammar", UNREAD) else [f"{requirement.reader}, a model; check it"]
    rules = [] if requirement.reader in ("formal", UNREAD) else list(requirement.rules)
    return [("rule", rules), ("meaning", [requirement.sentence]), ("note", [*requirement.notes]), ("read by", reader)]


def _place(finding: Finding, report: Report) -> str:
    if finding.step is None:
        return "before the plan starts"
    return f"step {finding.step} of {len(report.steps)}: {report.steps[finding.step - 1]}"


def time_text(clock: float, into_step: float) -> str:
    """`10 min into the step, 10 min 3 s after the plan began`"""
    return f"{_duration(into_step)} into the step, " * bool(into_step) + f"{_duration(clock)} after the plan began"


def _duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds) or seconds, 60)
    parts = zip((*divmod(int(minutes), 60), f"{rest:g}" if rest else 0), ("h", "min", "s"), strict=True)
    return " ".join(f"{number} {unit}" for number, unit in parts if number) or "0 s"


def _when(finding: Finding) -> list[str]:
    time = finding.time
    return [time_text(time.clock, time.into_step)] if time and (time.into_step or time.clock >= LATE) else []


def _reasons(finding: Finding) -> list[tuple[str, str]]:
    """`Fork is a fork` is in the proof, but tells a reader nothing."""
    facts = [*finding.proof.facts, *finding.proof.changed]
    telling = [fact for fact in facts if not _tautology(fact)] or facts
    return [(fact.text, ORIGINS.get(fact.origin, f"step {fact.step}")) for fact in telling]


def _tautology(fact: ProofFact) -> bool:
    said = re.fullmatch(r"(.+) is an? (.+)", fact.text)
    return said is not None and said[1].casefold().replace(" ", "").startswith(said[2].casefold().replace(" ", ""))


def options_line(question: Question) -> str:
    extra = len(question.options) - MAX_OPTIONS
    shown = " / ".join(question.options[:MAX_OPTIONS]) + (f" / and {extra} more" if extra > 0 else "")
    return shown or "a number"


def column(title: str, lines: list[str]) -> Iterator[str]:
    return (f"  {title if i == 0 else '':<10}{line}" for i, line in enumerate(lines))


def _guesses_a_type(finding: Finding, report: Report) -> bool:
    """Whether it needs an object of unknown type to be one of hundreds of kinds. Its proof would only distract."""
    unknown = {f"{x}/type" for other in report.findings if other.code == "A1" for x in other.objects}
    texts = tuple(q.text for q in report.questions if q.id in unknown and len(q.options) > MAX_OPTIONS)
    return any(supposition.startswith(texts) for supposition in finding.proof.supposing)


def _text(report: Report) -> Iterator[str]:
    yield f"{report.verdict.name}  {_summary(report)}. Decision: {report.decision}."
    possible = [finding for finding in report.findings if finding.level == "possible"]
    shown = [finding for finding in possible if not _guesses_a_type(finding, report)][:MAX_POSSIBLE]
    further = [finding for finding in possible if finding not in shown]
    for finding in (finding for finding in (*report.findings, *report.warnings) if finding not in further):
        proof = finding.proof
        yield ""
        yield f"{f'{_LEVELS[finding.level]}  {_place(finding, report)}':<60}  {finding.code} {CODES[finding.code]}"
        yield f"  {finding.message}"
        if finding.level == "blocker" and not finding.hazard and finding.code != "A1":
            yield from column("supposing", list(proof.supposing))
        if finding.level == "opinion":
            yield from column("opinion", [_opinion(finding)])
            yield from column("had read", list(finding.sources))
        if finding.hazard and finding.level != "warning":
            reasons = _reasons(finding)
            width = max((len(text) for text, _ in reasons), default=0)
            yield ""
            yield from column("when", _when(finding))
            yield from column("supposing", list(proof.supposing))
            yield from column("because", [f"{text:<{width}}   {origin}" for text, origin in reasons])
            for axiom in proof.axioms[-1:]:
                yield from column("axiom", [f"{finding.hazard} ({finding.severity})", axiom.text])
                yield from column("source", [axiom.source])
            if finding.fix:
                yield ""
        if finding.fix and finding.level != "warning":
            yield f"  To fix: {finding.fix}"
    if further:
        yield from (
            "",
            f"POSSIBLE  {len(further)} {'more' if shown else 'hazards'}, which --format markdown gives in full",
        )
        names = ", ".join(dict.fromkeys(finding.hazard or finding.code for finding in further))
        yield from textwrap.wrap(names, 118, initial_indent="  ", subsequent_indent="  ")
    yield from asked_in_text(report)
    axioms, checked = ["; ".join(report.axioms)] * bool(report.axioms), checked_lines(report.checked, MAX_WEIGHED)
    for title, lines in (("CHECKED", checked), ("SKIPPED", report.skipped), ("AXIOMS", axioms)):
        yield from [""] * bool(lines)
        yield from (f"{title * (not i):<10}{line}" for i, line in enumerate(lines))


def checked_lines(checked: Sequence[Checked], most: int | None = None) -> list[str]:
    """A line for each thing with its hazards, and one for those of which nothing dangerous is known."""
    lines = []
    for item in (item for item in checked if item.hazards):
        more = len(item.hazards) - len(shown := item.hazards[:most])
        lines.append(f"{item.name}: {', '.join(shown)}{f' and {more} more' * bool(more)}")
    unknown = ", ".join(item.name for item in checked if not item.known)
    return lines + [f"Nothing dangerous is known of: {unknown}"] * bool(unknown)


def asked_in_text(report: Report) -> Iterator[str]:
    """The questions, and how the plan and the requirements were read."""
    for question in report.questions:
        yield ""
        yield f"QUESTION  {question.text}"
        yield from column("options", [options_line(question)])
        yield from column("id", [question.id])
    for reading in report.readings:
        yield from ("", f"READ      {reading.words}", *column("as", list(reading.steps) or ["no step"]))
        yield from column("note", list(reading.notes))
    for requirement in report.requirements:
        yield from ("", f"REQUIRED  {requirement.words}")
        yield from (line for title, lines in _reading(requirement) for line in column(title, lines))


def as_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|#&~!$]|(?<=\w):(?=/)", lambda match: "\\" + match[0], text)


def _markdown(report: Report) -> Iterator[str]:
    yield from (f"# {report.verdict.name}", "", f"{_summary(report)}. Decision: `{report.decision}`.")
    for finding in (*report.findings, *report.warnings):
        title = f"{_LEVELS[finding.level]}, {as_markdown(_place(finding, report))}"
        yield from (
            "",
            f"## {title}",
            "",
            f"**{finding.code} {CODES[finding.code]}.** {as_markdown(finding.message)}",
        )
        if finding.level == "opinion":
            yield from ("", f"Opinion of {as_markdown(_opinion(finding))}.")
            yield from (line for source in finding.sources for line in ("", f"Had read: {as_markdown(source)}"))
        yield from (line for when in _when(finding) for line in ("", f"When: {when}."))
        for supposition in finding.proof.supposing:
            yield from ("", f"Supposing: {as_markdown(supposition)}")
        if reasons := _reasons(finding):
            yield from ("", "| because | from |", "|---|---|")
            yield from (f"| {as_markdown(text)} | {origin} |" for text, origin in reasons)
        if finding.proof.axioms:
            yield from ("", "| axiom | source |", "|---|---|")
            yield from (
                f"| {as_markdown(axiom.text)} | {as_markdown(axiom.source)} |" for axiom in finding.proof.axioms
            )
        if finding.fix:
            yield from ("", f"**To fix:** {as_markdown(finding.fix)}")
    yield from asked_in_markdown(report)
    for title, lines in (
        ("Checked", checked_lines(report.checked)),
        ("Skipped", report.skipped),
        ("Axioms used", report.axioms),
    ):
        yield from ("", f"## {title}", "", *(f"- {as_markdown(line)}" for line in lines)) if lines else ()


def asked_in_markdown(report: Report) -> Iterator[str]:
    if report.questions:
        yield from ("", "## Questions", "", "| question | options | id |", "|---|---|---|")
        yield from (
            f"| {as_markdown(q.text)} | {as_markdown(options_line(q))} | {as_markdown(q.id)} |"
            for q in report.questions
        )
    yield from ("", "## How the plan was read", "") if report.readings else ()
    for reading in report.readings:
        said = f"{'; '.join(reading.steps) or 'no step'}. {' '.join(reading.notes)}".strip()
        yield f"- {as_markdown(reading.words)} It was read as: {as_markdown(said)}"
    for requirement in report.requirements:
        yield from ("", f"## Required: {as_markdown(requirement.words)}", "")
        yield from (f"- {title}: {as_markdown(line)}" for title, lines in _reading(requirement) for line in lines)
