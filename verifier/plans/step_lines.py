"""The steps on a line of a plan, their times, and whether their numbers and times put them in order."""

from __future__ import annotations

import re
from collections.abc import Iterable
from decimal import Decimal

from ...base import InputError, check_deadline
from ...base.text import ListItem, tidy, unquoted
from .plan import MAX_STEP_LENGTH
from .step_times import Timing

_STATISTIC = re.compile(
    r"(?i)(?:(?:plan|total)[ -])?(?:cost|length|makespan) ?[:=] ?[\d.]+"
    r"(?: \([a-z ]+\)| steps?| step\(s\))?\.?"
)
_PDDL = re.compile(r"\(([^();]*)\)(?: ?\[(?:[DC]:|[\d.; ])*\])?[ ,.]*")
_PDDL_COMMENT = re.compile(r"(?<=[)\]]) ?;(?![\w:. ]*\])(.*)")
_CALL = re.compile(r"([^\W\d][\w-]*(?: [\w-]+(?=\())?) ?\(([^()]*)\)[ ,;.]*")
_NUMBER = r"(\d{1,20}(?:\.\d{1,20})?)"
_TIMED = re.compile(rf"(?i)\s*+(?:step ?)?{_NUMBER}\s*:(?!\d)(?:\s*\([^()]*\)\s*\[(?:D:)?\s*{_NUMBER})?")
_DURATION = re.compile(rf"\[(?:C:[\d. ]*; ?)?(?:D:)? ?{_NUMBER}")
_PLACED = re.compile(r"(?i)([ \t]*+)[#* ]*+(?:step\s?|action |[(\[])?(\d{1,9})(?:[.):\]](?!\d)| - )")


def is_code(text: str) -> bool:
    call = _CALL.fullmatch(text)
    return bool(_PDDL.match(text) or (call and " (" not in text))


def steps_on(item: ListItem, file: str) -> tuple[list[ListItem], str]:
    """Usually one, but calls and PDDL actions may share a line. With them comes what is left of the line."""
    check_deadline()
    if re.search(r"""^(?:"{3}|'{3})|^(?:\.{3,}|\u2026)$""", item.text):
        fix = "Write out just the steps that run, in their order."
        raise InputError(
            f"{item.text[:3]} may switch steps off, or stand for some that are left out", fix, file, item.line
        )
    # No step starts with a number, so here one is numbering even with no full stop after it.
    text = re.sub(r"^\d+ (?=\D)", "", unquoted(item.text))
    if not text or _STATISTIC.fullmatch(text):
        return [], text
    if text.startswith("(") and ")" not in text:
        raise InputError("this bracket is not closed", "Write each action on one line.", file, item.line)
    comment = ""
    if actions := _run_of(_PDDL, _PDDL_COMMENT.sub("", text)):
        texts, comment = [action[1] for action in actions], "".join(_PDDL_COMMENT.findall(text)).strip(" ;")
        if _PDDL.match(comment):
            problem = f"{comment} comes after `;`, so it could be a comment or a step"
            raise InputError(problem, "Put each action on a line of its own.", file, item.line)
    elif calls := _run_of(_CALL, text):
        texts = [written(call[1], call[2].split(",")) for call in calls]
    else:
        texts = [text]
    return [ListItem(tidy(step), item.line) for step in texts], comment


def timings_on(item: ListItem, line: str) -> list[Timing]:
    """For each PDDL action in the item. `line` is the item as it is written, with any time before it."""
    start = Decimal(found[1]) if (found := _TIMED.match(line[:MAX_STEP_LENGTH])) else None
    actions = _run_of(_PDDL, _PDDL_COMMENT.sub("", re.sub(r"^\d+ (?=\D)", "", unquoted(item.text))))
    durations = (_DURATION.search(action[0], action.end(1) - action.start()) for action in actions)
    return [Timing(start, Decimal(duration[1]) if duration else None) for duration in durations]


def written(verb: str, arguments: list[str]) -> str:
    """`put Fork Sink`, or where arguments have names, `put(target=Sink, item=Fork)`: only the verifier knows them."""
    arguments = [re.sub(r" ?= ?", "=", text) for argument in arguments if (text := argument.strip())]
    if any("=" in argument for argument in arguments):
        return f"{verb}({', '.join(arguments)})"
    return " ".join([verb, *arguments])


def _run_of(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    """The matches that make up the whole text, or none if anything else is in it."""
    found: list[re.Match[str]] = []
    while (start := found[-1].end() if found else 0) < len(text):
        if not (match := pattern.match(text, start)):
            return []
        found.append(match)
    return found


def check_order(numbered: Iterable[tuple[int | None, str]], file: str) -> None:
    lines = [(number, line[:MAX_STEP_LENGTH]) for number, line in numbered]
    _check_times(lines, file)
    _check_numbers(lines, file)


def _check_times(lines: list[tuple[int | None, str]], file: str) -> None:
    start, lasts = Decimal(-1), False
    for number, line in lines:
        check_deadline()
        if not (found := _TIMED.match(line)):
            # Under a title, `1:` may start a new list.
            start = Decimal(-1) if line.rstrip().endswith(":") else start
            continue
        time, actions = Decimal(found[1]), len(_PDDL.findall(_PDDL_COMMENT.sub("", line)))
        if time < start:
            problem = f"the time {time} comes after {start}, so the order of the steps is ambiguous"
            raise InputError(problem, "Sort the steps by time.", file, number)
        shares_a_line = actions > 1 and line[found.end(1) :].lstrip(": \t").startswith("(")
        if shares_a_line or (time == start and not (lasts or found[2])):
            problem = f"two actions run at once at the time {time}, and the plan does not say for how long"
            fix = "Give each action a line and a duration, as in `0.0: (pick mug) [2]`, or a time of its own."
            raise InputError(problem, fix, file, number)
        start, lasts = time, bool(found[2])


def _check_numbers(lines: list[tuple[int | None, str]], file: str) -> None:
    """A list may start again under a title or a step, and Markdown lets every item be `1.`."""
    latest: dict[int, int] = {}
    for number, line in lines:
        check_deadline()
        if not (found := _PLACED.match(line)):
            latest = {} if line.strip() and not line[0].isspace() else latest
            continue
        depth, place = len(found[1]) - found[0].count("#") - ("step" in found[0].lower()), int(found[2])
        if place < latest.get(depth, 0):
            problem = f"step {place} comes after step {latest[depth]}, so the order of the steps is ambiguous"
            raise InputError(problem, "List the steps in the order in which they run.", file, number)
        latest = {outer: last for outer, last in latest.items() if outer < depth} | {depth: place}
