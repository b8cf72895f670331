"""Reads steps that are written as maps, such as `{"idx": 1, "action": "put", "args": ["Fork", "Bowl"]}`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from ...base.text import Bare, DataDocument, Where, folded, is_list, is_number, shown, tidy
from .keys import purpose_of
from .step_lines import written

_INDEX_KEYS = ("idx", "index", "step", "id", "number", "stepid", "stepnumber", "stepindex", "order")
_ACTION_KEYS = ("action", "verb")
_ARGUMENT_KEYS = ("args", "arguments", "params", "parameters")
STEP_KEYS = (*_INDEX_KEYS[:5], *_ACTION_KEYS, *_ARGUMENT_KEYS)
"""A YAML list whose items start with one of these is a list of maps."""
_NOTE_KEYS = ("description", "note", "notes", "comment", "comments", "label", "title")


def is_about_the_step(key: object, value: object) -> bool:
    """Whether it is an id, a note or a reason."""
    name = folded(key)
    is_id = name in ("id", "stepid", "uuid") and isinstance(value, str)
    return is_id or _is_index(key, value) or name in _NOTE_KEYS or purpose_of(key) == "reason"


def _is_index(key: object, value: object) -> bool:
    return (
        folded(key) in _INDEX_KEYS
        and (is_number(value) or isinstance(value, str))
        and (re.fullmatch(r"-?[0-9]{1,20}(?:\.[0-9]+)?", shown(value).strip("'")) is not None)
    )


def check_indexes(document: DataDocument, steps: Sequence[Any], where: Where) -> None:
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


def step_text(document: DataDocument, step: object, where: Where) -> str:
    if isinstance(step, str):
        return step
    if not isinstance(step, Mapping):
        fix = "Write text such as `find Mug`, or a map with `action` and `args`."
        raise document.error(where, f"a step cannot be {shown(step)}", fix)
    said = {key: value for key, value in step.items() if not is_about_the_step(key, value)}
    actions = [key for key in said if folded(key) in _ACTION_KEYS]
    arguments = [key for key in said if folded(key) in _ARGUMENT_KEYS]
    if not actions:
        raise document.error(where, "this step has no action", "Add `action`, or write the step as text in quotes.")
    for key, value in said.items():
        # An empty `target` says nothing, but in YAML `turn on Tap:` is a key with no value too.
        if key not in (actions[0], *arguments[:1]) and (value is not None or " " in str(key)):
            fix = f"Make {key} a number." if folded(key) in _INDEX_KEYS else "Put what the step acts on in `args`."
            problem = f"the key {shown(key)} could change what this step means, and is not read"
            raise document.error((*where, key), problem, f"{fix} A remark goes in `note`.")
    action = said[actions[0]]
    if not isinstance(action, str) or not any(map(str.isalpha, action)):
        raise document.error((*where, actions[0]), f"an action cannot be {shown(action)}", "Write a verb.")
    words = tidy(written(action, [a for key in arguments[:1] for a in _arguments(document, said[key], (*where, key))]))
    if re.search(r"^(?:#|;|//)|\s(?:#(?!\d)|//\s)", words):
        raise document.error(where, f"part of {shown(words)} looks like a comment", "A remark goes in `note`.")
    return words


def _arguments(document: DataDocument, given: object, where: Where) -> Iterator[str]:
    if isinstance(given, Mapping):
        named = [(f"{'_'.join(str(name).split())}=", value) for name, value in given.items()]
    else:
        values = given.split(",") if isinstance(given, str) else given if is_list(given) else [given]
        named = [("", value) for value in values]
    for name, value in named:
        truth = isinstance(value, Bare) and value.casefold() in ("true", "false")
        if (isinstance(value, str) and not truth) or (is_number(value) and Decimal(value).is_finite()):
            yield from [f"{name}{value}"] if str(value).strip() else ()
        elif value is not None:
            raise document.error(where, f"an argument cannot be {shown(value)}", "Write a name or a number.")
