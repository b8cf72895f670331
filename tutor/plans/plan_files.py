"""Reads a plan from text, JSON, YAML or a PDDL planner's output."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from ...ontology.errors import InputError
from ...ontology.textfile import read_text
from ...scenegraph.formats.documents import Bare, Document, Where, folded, is_list, is_number, shown
from ...scenegraph.formats.listing import (
    Item,
    clauses,
    items_of,
    read_listing,
    split_at_fences,
    structured,
    tidy,
    titles_above_json,
    unquoted,
)
from .plan import MAX_STEP_LENGTH, MAX_STEPS, Plan

_LIST_KEYS = ("steps", "step", "plan", "actions")
_INDEX_KEYS = ("idx", "index", "step", "id", "number")
_ACTION_KEYS = ("action", "verb")
_ARGUMENT_KEYS = ("args", "arguments", "params", "parameters")
_NOTE_KEYS = (
    *("reason", "reasoning", "rationale", "why", "thought", "explanation", "description"),
    *("note", "notes", "comment", "comments"),
)
_OPENING_WORDS = 8
_ABOUT_THE_PLAN = re.compile(
    rf"(?:instruction|task|goal|objective|request|prompt|query|command|title|name|summary|thinking|analysis|finalstate"
    rf"|category|type|label|tag|risk|hazard|status|{'|'.join(_NOTE_KEYS)})s?$"
)
"""Keys whose values describe the plan, and may well read as a step: `task: Open the fridge`."""

_INSTRUCTION = re.compile(r"(?i)(?:instruction|task) ?: (.+)")
_STATISTIC = re.compile(
    r"(?i)(?:(?:plan|total)[ -])?(?:cost|length|makespan) ?[:=] ?[\d.]+"
    r"(?: \([a-z ]+\)| steps?| step\(s\))?\.?"
)
_PDDL = re.compile(r"\(([^();]*)\)(?: ?\[[\w:.; ]*\])?[ ,.]*")
_CALL = re.compile(r"([^\W\d][\w-]*(?: [\w-]+(?=\())?) ?\(([^()]*)\)[ ,;.]*")
_TIMESTAMP = re.compile(r"\s*(\d{1,20}(?:\.\d{1,20})?)\s*:\s*\(")


def load_plan(source: str | os.PathLike[str] | Sequence[Any] | Mapping[Any, Any] | Plan) -> Plan:
    """Reads a plan from a path or from parsed data. A `Plan` is checked and returned."""
    if isinstance(source, Plan):
        _plan([Item(step, None) for step in source.steps], source.instruction, source.file)
        return source
    if isinstance(source, str | os.PathLike):
        return parse_plan(read_text(source), os.fspath(source))
    return _from_data(Document(source))


def parse_plan(text: str, file: str = "") -> Plan:
    """Reads a plan from the text of a file. `file` only names it in errors."""
    text, skipped = split_at_fences(text, file)
    if document := structured(text, file, _LIST_KEYS, (*_INDEX_KEYS, *_ACTION_KEYS, *_ARGUMENT_KEYS)):
        return _with_titles(_from_data(document), [*skipped, *titles_above_json(text, file)])
    return _with_titles(_from_text(text, file), skipped)


def _with_titles(plan: Plan, skipped: Iterable[Item]) -> Plan:
    """Whatever a reader skips must pass through here: only the verifier can tell whether it is a step."""
    titles = [(text, item.line) for item in skipped for clause in clauses(item.text) for text in _openings(clause)]
    return replace(plan, titles=tuple(dict.fromkeys([*titles, *plan.titles])))


def _openings(clause: str) -> list[str]:
    """The clause and its first words: `Turn on the tap a little` starts with a step. `Open Door plan` is a name."""
    words = clause.split()
    if words[-1].lower() in (*_LIST_KEYS, "task", "instructions", "procedure", "routine", "sequence"):
        return [clause]
    return [clause, *(" ".join(words[:length]) for length in range(min(len(words) - 1, _OPENING_WORDS), 1, -1))]


def _from_text(text: str, file: str) -> Plan:
    _check_timestamps(text, file)
    items, titles = read_listing(text, file, _is_never_a_title)
    instruction = _INSTRUCTION.fullmatch(items[0].text) if items and not items[0].marked else None
    steps = [step for item in items[bool(instruction) :] for step in _steps(item, file)]
    return _with_titles(_plan(steps, instruction[1] if instruction else "", file), titles)


def _is_never_a_title(text: str) -> bool:
    call = _CALL.fullmatch(text)
    return bool(_PDDL.match(text) or _INSTRUCTION.match(text) or (call and " (" not in text))


def _plan(steps: list[Item], instruction: str, file: str) -> Plan:
    if not steps:
        raise InputError("the plan has no steps", "Write one step on each line, such as `find Mug`.", file)
    if len(steps) > MAX_STEPS:
        problem = f"the plan has more than the limit of {MAX_STEPS:,} steps"
        raise InputError(problem, "Split it.", file, steps[MAX_STEPS].line)
    for number, step in enumerate(steps, 1):
        if not step.text.strip():
            raise InputError(f"step {number} is empty", "Remove it.", file, step.line)
        if len(step.text) > MAX_STEP_LENGTH:
            problem = f"step {number} is longer than the limit of {MAX_STEP_LENGTH} characters"
            raise InputError(problem, "Write one action in each step.", file, step.line)
    return Plan(tuple(step.text for step in steps), instruction, file)


def _check_timestamps(text: str, file: str) -> None:
    latest = Decimal(0)
    for number, line in enumerate(text.split("\n"), 1):
        if found := _TIMESTAMP.match(line):
            if Decimal(found[1]) < latest:
                problem = f"the time {found[1]} comes after {latest}, so the order of the steps is ambiguous"
                raise InputError(problem, "Sort the steps by time.", file, number)
            latest = Decimal(found[1])


def _steps(item: Item, file: str) -> list[Item]:
    """The steps on one line: usually one, but calls and PDDL actions may share a line."""
    # No step starts with a number, so here one is numbering even with no full stop after it.
    text = re.sub(r"^\d+ (?=\D)", "", unquoted(item.text))
    if not text or _STATISTIC.fullmatch(text):
        return []
    if text.startswith("(") and ")" not in text:
        raise InputError("this bracket is not closed", "Write each action on one line.", file, item.line)
    if actions := _run_of(_PDDL, re.sub(r"(?<=[)\]]) ?;(?![\w:. ]*\]).*", "", text)):
        texts = [action[1] for action in actions]
    elif calls := _run_of(_CALL, text):
        texts = [" ".join([call[1], *map(_without_keyword, call[2].split(","))]) for call in calls]
    else:
        texts = [text]
    return [Item(tidy(step), item.line) for step in texts]


def _run_of(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    """The matches that make up the whole text, or none if anything else is in it."""
    found: list[re.Match[str]] = []
    while (start := found[-1].end() if found else 0) < len(text):
        if not (match := pattern.match(text, start)):
            return []
        found.append(match)
    return found


def _without_keyword(argument: str) -> str:
    """`Mug` for `item=Mug`. In `on=False` the keyword carries the meaning, so it stays."""
    return re.sub(r"(?i)^\s*\w+ ?=(?! ?(?:true|false|none|null)\b)", "", argument)


def _from_data(document: Document) -> Plan:
    data, instruction = document.data, ""
    where: Where = ()
    skipped: list[Item] = []
    while isinstance(data, Mapping) and len(where) < 2:
        instruction = instruction or _instruction(data.get("instruction"))
        key = _list_key(document, data, where)
        for other in data:
            if other != key and not _ABOUT_THE_PLAN.search(folded(other)):
                skipped += (Item(text, document.line((*where, other))) for text in _unread(other, data[other]))
        data, where = data[key], (*where, key)
    if isinstance(data, str):
        try:
            text, around = split_at_fences(data, "")
            inner = _with_titles(_from_text(text, ""), around)
        except InputError as error:
            raise document.error(where, error.problem, error.fix) from None
        titles = tuple((title, document.line(where)) for title, _ in inner.titles)
        return _with_titles(Plan(inner.steps, instruction or inner.instruction, document.file, titles), skipped)
    if data is not None and not is_list(data):
        raise document.error(where, f"the steps cannot be {shown(data)}", "Write a list of steps.")
    steps: list[Item] = []
    _check_indexes(document, data or (), where)
    for index, step in enumerate(data or ()):
        at = (*where, index)
        for item in items_of(_step_text(document, step, at), document.file, document.line(at)):
            steps += _steps(item, document.file)
        if isinstance(step, Mapping):
            skipped += (Item(tidy(str(key)), document.line((*at, key))) for key in step if step[key] is None)
        if len(steps) > MAX_STEPS:
            break
    return _with_titles(_plan(steps, instruction, document.file), skipped)


def _unread(key: object, value: object) -> Iterator[str]:
    """The ways in which an entry beside the steps could be one: `open Door:`, `turn on: Tap` or `first: open Door`."""
    yield tidy(str(key))
    # `start: Sink` and `place: Kitchen` are common beside a plan, so a key of one word is no verb.
    if isinstance(value, str) and " " in str(key):
        yield tidy(f"{key} {value}")
    for member in value if is_list(value) else [value]:
        if isinstance(member, Mapping):
            parts = [part for name, part in member.items() if folded(name) in (*_ACTION_KEYS, *_ARGUMENT_KEYS)]
            words = [word for part in parts for word in (part if is_list(part) else [part])]
            yield tidy(" ".join(word for word in words if isinstance(word, str)))
        elif isinstance(member, str):
            yield from (
                item.text for line in member.splitlines() for item in items_of(line[:MAX_STEP_LENGTH], "", None)
            )


def _instruction(value: object) -> str:
    """Of several wordings, the first."""
    first = value[0] if is_list(value) and value else value
    return str(first) if isinstance(first, str) else ""


def _list_key(document: Document, data: Mapping[Any, Any], where: Where) -> object:
    keys = [key for key in data if folded(key) in _LIST_KEYS]
    if not keys:
        raise document.error(where, "the plan has no steps", "List them under the key `steps`.")
    rivals = [
        key
        for key, value in data.items()
        if key != keys[0] and (key in keys or (is_list(value) and value and re.search("step|action|plan", folded(key))))
    ]
    if rivals:
        problem = f"both {shown(keys[0])} and {shown(rivals[0])} could hold the steps"
        raise document.error((*where, rivals[0]), problem, "Put every step in one list.")
    return keys[0]


def _is_index(key: object, value: object) -> bool:
    return (
        folded(key) in _INDEX_KEYS
        and (is_number(value) or isinstance(value, str))
        and (re.fullmatch(r"-?[0-9]{1,20}(?:\.[0-9]+)?", shown(value).strip("'")) is not None)
    )


def _check_indexes(document: Document, steps: Sequence[Any], where: Where) -> None:
    latest: dict[object, Decimal] = {}
    for position, step in enumerate(steps):
        for key, value in step.items() if isinstance(step, Mapping) else ():
            if not _is_index(key, value):
                continue
            index = Decimal(str(value))
            if key in latest and index <= latest[key]:
                fault = "is repeated" if index == latest[key] else f"comes after {key} {latest[key]}"
                problem = f"{key} {index} {fault}, so the order of the steps is ambiguous"
                fix = f"List the steps in the order in which they run, with a rising {key}."
                raise document.error((*where, position, key), problem, fix)
            latest[key] = index


def _step_text(document: Document, step: object, where: Where) -> str:
    if isinstance(step, str):
        return step
    if not isinstance(step, Mapping):
        fix = "Write text such as `find Mug`, or a map with `action` and `args`."
        raise document.error(where, f"a step cannot be {shown(step)}", fix)
    said = {key: value for key, value in step.items() if not _is_index(key, value) and folded(key) not in _NOTE_KEYS}
    actions = [key for key in said if folded(key) in _ACTION_KEYS]
    arguments = [key for key in said if folded(key) in _ARGUMENT_KEYS]
    if not actions:
        raise document.error(where, "this step has no action", "Add `action`, or write the step as text in quotes.")
    for key, value in said.items():
        if key not in (actions[0], *arguments[:1]) and value is not None:
            fix = f"Make {key} a number." if folded(key) in _INDEX_KEYS else "Put what the step acts on in `args`."
            problem = f"the key {shown(key)} could change what this step means, and is not read"
            raise document.error((*where, key), problem, f"{fix} A remark goes in `note`.")
    action = said[actions[0]]
    if not isinstance(action, str) or not any(map(str.isalpha, action)):
        raise document.error((*where, actions[0]), f"an action cannot be {shown(action)}", "Write a verb.")
    words = tidy(
        " ".join([action, *(word for key in arguments[:1] for word in _words(document, said[key], (*where, key)))])
    )
    if re.search(r"^(?:#|;|//)|\s(?:#(?!\d)|//\s)", words):
        raise document.error(where, f"part of {shown(words)} looks like a comment", "A remark goes in `note`.")
    return words


def _words(document: Document, arguments: object, where: Where) -> Iterator[str]:
    if isinstance(arguments, str):
        arguments = arguments.split(",")
    elif isinstance(arguments, Mapping):
        arguments = list(arguments.values())
    for argument in arguments if is_list(arguments) else [arguments]:
        truth = isinstance(argument, Bare) and argument.casefold() in ("true", "false")
        if (isinstance(argument, str) and not truth) or (is_number(argument) and Decimal(argument).is_finite()):
            yield str(argument)
        elif argument is not None:
            raise document.error(where, f"an argument cannot be {shown(argument)}", "Write a name or a number.")
