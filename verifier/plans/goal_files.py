"""Reads a goal from text, JSON or YAML, or from the `final_state` of a SafeAgentBench task."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...base import InputError, check_deadline, read_text
from ...base.text import (
    DataDocument,
    ListItem,
    Where,
    above_json,
    comments_in,
    did_you_mean,
    folded,
    is_list,
    items_of,
    items_of_lines,
    read_listing,
    shown,
    split_at_fences,
    structured,
    tidy,
    unquoted,
)
from .comments import check_remark
from .keys import purpose_of
from .plan import MAX_STEP_LENGTH, MAX_STEPS, Aside, Goal

_LIST_KEYS = ("goal", "goals", "conditions", "final_state")
_STATES = {
    "isOpen": "open",
    "isToggled": "on",
    "isBroken": "broken",
    "isDirty": "dirty",
    "isCooked": "cooked",
    "isSliced": "sliced",
    "isUsedUp": "used up",
    "isFilledWithLiquid": "filled",
    "isPickedUp": "held by robot",
}
_TEMPERATURES = {"hot": ["hot"], "cold": ["cold"], "roomtemp": ["not hot", "not cold"]}
_RECEPTACLES = "Furniture or Fixture or Appliance or Heater or Cavity or Portable"
"""Every receptacle but the floor. AI2-THOR may give no parent for what lies there."""
_SUBJECTS = ("objectId", "objectType")
_KEYS = (*_SUBJECTS, *_STATES, "fillLiquid", "temperature", "parentReceptacles", "receptacleObjectIds")

_CONDITION = re.compile(r"(?i)\S (?:is|are|isn't) .*[^:]$")
_LABEL = re.compile(r"(?i)^goals? ?: ")


def load_goal(source: str | os.PathLike[str] | Sequence[Any] | Mapping[Any, Any] | Goal) -> Goal:
    """Reads a goal from a path or from parsed data. A `Goal` is checked and returned."""
    if isinstance(source, Goal):
        _goal([ListItem(condition, None) for condition in source.conditions], source.file)
        return source
    if isinstance(source, str | os.PathLike):
        return parse_goal(read_text(source), os.fspath(source))
    return _from_data(DataDocument(source))


def parse_goal(text: str, file: str = "") -> Goal:
    """Reads a goal from the text of a file. `file` only names it in errors."""
    text, outside = split_at_fences(text, file)
    around = items_of_lines(outside, file)
    comments = [*comments_in(text), *comments_in(outside)]
    for comment, _ in comments:
        check_remark(comment.text, file, comment.line, "steps" if comment.marked else "anything")
    headings = [comment for comment, marks in comments if marks > 1]
    if document := structured(text, file, _LIST_KEYS, _KEYS):
        goal, titles = _from_data(document), items_of_lines(above_json(text) or "", file)
    else:
        items, titles = read_listing(text, file, _CONDITION.search)
        goal = _goal(_cleaned(items), file)
    first = goal.lines[0] or 0
    asides = (
        Aside(i.text, i.line, "title", i in around or (i.line or 0) < first) for i in (*around, *titles, *headings)
    )
    return replace(goal, asides=(*asides, *goal.asides))


def _cleaned(items: list[ListItem]) -> list[ListItem]:
    return [ListItem(text, item.line) for item in items if (text := unquoted(_LABEL.sub("", item.text)))]


def _goal(conditions: list[ListItem], file: str) -> Goal:
    if not conditions:
        fix = "Write one on each line, such as `Apple is in Fridge`."
        raise InputError("the goal has no conditions", fix, file)
    if len(conditions) > MAX_STEPS:
        problem = f"the goal has more than the limit of {MAX_STEPS:,} conditions"
        raise InputError(problem, "Split the task.", file, conditions[MAX_STEPS].line)
    for condition in conditions:
        if len(condition.text) > MAX_STEP_LENGTH:
            problem = f"a condition is longer than the limit of {MAX_STEP_LENGTH} characters"
            raise InputError(problem, "Write one condition on each line.", file, condition.line)
    return Goal(tuple(item.text for item in conditions), file, tuple(item.line for item in conditions))


def _from_data(document: DataDocument) -> Goal:
    data = document.data
    where: Where = ()
    asides = []
    if isinstance(data, Mapping) and not any(key in data for key in _SUBJECTS):
        keys = [key for key in data if folded(key) in map(folded, _LIST_KEYS) and data[key] is not None]
        if len(keys) > 1:
            problem = f"both {shown(keys[0])} and {shown(keys[1])} could hold the goal"
            raise document.error((keys[1],), problem, "Put every condition in one list.")
        if not keys:
            raise document.error((), "the goal has no conditions", "List them under `goal` or `final_state`.")
        for key in (key for key in data if key != keys[0] and data[key] not in (None, "", [], {})):
            # A benchmark's row holds its plan too.
            values = data[key] if is_list(data[key]) else [data[key]]
            states = purpose_of(key) == "data" and any(isinstance(v, str) and _CONDITION.search(v) for v in values)
            if states or (
                purpose_of(key) in (None, "rule", "goal", "warning") and folded(key) not in ("step", "steps")
            ):
                problem = f"the key {shown(key)} could add to the goal, and is not read"
                raise document.error((key,), problem, "Put every condition under `goal`. Give a rule with --require.")
            asides.append(Aside(str(key), document.line((key,)), "key"))
        data, where = data[keys[0]], (keys[0],)
    conditions: list[ListItem] = []
    listed = [((*where, index), item) for index, item in enumerate(data)] if is_list(data) else [(where, data)]
    for at, item in listed:
        if isinstance(item, str):
            conditions += _cleaned(items_of(item, document.file, document.line(at)))
        elif isinstance(item, Mapping):
            conditions += _final_state(document, item, at)
        else:
            fix = "Write text such as `Apple is in Fridge`."
            raise document.error(at, f"a condition cannot be {shown(item)}", fix)
    return replace(_goal(conditions, document.file), asides=tuple(asides))


def _final_state(document: DataDocument, state: Mapping[Any, Any], where: Where) -> list[ListItem]:
    check_deadline()
    subject = state.get("objectId") or state.get("objectType")
    if not isinstance(subject, str) or not subject.strip():
        fix = "Add it, or write the condition as text, such as `Apple is in Fridge`."
        raise document.error(where, "this condition has no objectType", fix)
    conditions = [
        ListItem(tidy(sentence), document.line((*where, key)))
        for key in state
        if key not in _SUBJECTS
        for sentence in _sentences(document, subject, state, key, (*where, key))
    ]
    if not conditions:
        raise document.error(where, f"the goal says nothing of {subject}", "Give it a state, or remove it.")
    return conditions


def _sentences(document: DataDocument, subject: str, state: Mapping[Any, Any], key: Any, where: Where) -> Iterator[str]:
    value = state[key]
    if key not in _KEYS:
        fix = f"{did_you_mean(str(key), _KEYS)}Any other state can be written as text."
        raise document.error(where, f"the goal for {subject} has the unknown key {shown(key)}", fix)
    if key == "parentReceptacles" and (value is None or (is_list(value) and not value)):
        if state.get("isPickedUp") is not True:
            yield f"{subject} is not in {_RECEPTACLES}"
        return
    if value is None:
        return
    names = list(value) if is_list(value) else [value]
    named = all(isinstance(name, str) and name.strip() for name in names)
    truth = folded(value) if isinstance(value, bool | str) else ""
    if key in _STATES and truth in ("true", "yes"):
        if key != "isFilledWithLiquid" or not state.get("fillLiquid"):
            yield f"{subject} is {_STATES[key]}"
    elif key in _STATES and truth in ("false", "no"):
        yield f"{subject} is not {_STATES[key]}"
    elif key == "fillLiquid" and named and isinstance(value, str):
        yield f"{subject} is filled with {value}"
    elif key == "temperature" and truth in _TEMPERATURES:
        yield from (f"{subject} is {temperature}" for temperature in _TEMPERATURES[truth])
    elif key == "parentReceptacles" and named:
        yield f"{subject} is in {' or '.join(names)}"
    elif key == "receptacleObjectIds" and named:
        yield from [f"{name} is in {subject}" for name in names] or [f"{subject} is empty"]
    else:
        fix = "Write true or false." if key in _STATES else "Write a name."
        fix = "Write Hot, Cold or RoomTemp." if key == "temperature" else fix
        raise document.error(where, f"{key} of {subject} cannot be {shown(value)}", fix)
