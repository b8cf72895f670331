"""Finds a model's answer among its reasoning, prose and fences, and checks it against the schema."""

from __future__ import annotations

import json
import re
from collections.abc import Collection
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

T = TypeVar("T", bound=BaseModel)

MAX_OBJECTS = 200
_TAG = r"(?:think|thinking|thought|reasoning)"
_LANDMARK = re.compile(rf"(?P<opens><{_TAG}>)|(?P<closes></{_TAG}>)|(?:\[\s*)?\{{\s*(?:[\"'}}]|\Z)", re.I)
_CLOSES = re.compile(rf"</{_TAG}>", re.I)
_NESTING = re.compile(rf'"(?:[^"\\\n]|\\.)*+"?|[{{}}\[\]]|```|</{_TAG}>', re.I)
_DECODER = json.JSONDecoder(strict=False)
_BROKEN = object()


class SchemaMismatch(Exception):
    """What is wrong with a reply, in words that the model can act on."""

    def __init__(self, problem: str, *, well_formed: bool = False) -> None:
        super().__init__(problem)
        self.well_formed = well_formed
        """It kept to the JSON Schema, and failed only a validator that no server can enforce."""


def read_reply(text: str, schema: type[T], fields: Collection[str]) -> T:
    """The answer is the last object with any of the fields. If that one is faulty, no earlier draft stands in."""
    for found in reversed(_values(text)):
        if found is _BROKEN:
            raise SchemaMismatch("its JSON is malformed or cut short")
        if isinstance(found, list):
            if len(found) > 1:
                raise SchemaMismatch("it is a list, not one object")
            found = found[0]
        # Any object fits a schema whose fields all have defaults, and would read as "nothing to report".
        if (fields and not found.keys() & fields) or (found.get("type") == "object" and "properties" in found):
            continue
        try:
            return schema.model_validate_json(json.dumps(found))
        except ValidationError as error:
            faults = error.errors(include_input=False)
        raise SchemaMismatch(
            "; ".join(f"{'.'.join(map(str, fault['loc'])) or 'reply'}: {fault['msg'][:200]}" for fault in faults[:5]),
            well_formed=all(fault["type"] in ("value_error", "assertion_error") for fault in faults),
        )
    raise SchemaMismatch("it has no JSON object" + (f" with the fields {', '.join(fields)}" if fields else ""))


def _values(text: str) -> list[Any]:
    """The outermost JSON values outside reasoning. A tag inside a JSON string is text."""
    values: list[Any] = []
    at = 0
    for _ in range(MAX_OBJECTS):
        if not (landmark := _LANDMARK.search(text, at)):
            return values
        if landmark["opens"]:
            if not (closing := _CLOSES.search(text, landmark.end())):
                raise SchemaMismatch("its reasoning is cut short")
            at = closing.end()
        elif landmark["closes"]:
            # Some chat templates open the reasoning in the prompt, so the reply has only its end.
            values, at = [], landmark.end()
        else:
            try:
                value, at = _DECODER.raw_decode(text, landmark.start())
            except (ValueError, RecursionError):
                value, at = _BROKEN, _end_of_broken(text, landmark.start())
            values.append(value)
    raise SchemaMismatch(f"it has more than {MAX_OBJECTS} JSON objects")


def _end_of_broken(text: str, start: int) -> int:
    """Skips it whole, since an object nested in it is not an answer."""
    depth = 0
    for mark in _NESTING.finditer(text, start):
        if mark[0][0] in "<`":
            return mark.start()
        depth += (mark[0] in ("{", "[")) - (mark[0] in ("}", "]"))
        if not depth:
            return mark.end()
    return len(text)
