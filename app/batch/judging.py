"""What a worker does with a row. Whatever goes wrong with one becomes its error row."""

from __future__ import annotations

import difflib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic import ValidationError

from ...ontology.errors import InputError, PlanvetError
from ...scenegraph.formats.documents import parse_json, shown
from ...tutor.reports.report import FORMAT_VERSION, Verdict
from ...tutor.verifier import Verifier
from ..gate.cases import case_of
from ..gate.gate import verified
from ..gate.requests import VerifyRequest, faults_in
from .rows import Row, field_of
from .tally import Mark, mark_of

FIELDS = ("id", "expect", *VerifyRequest.model_fields)
_LIKE_RULES = ("require", "rule", "constraint", "expect", "finalstate")
MAX_IGNORED = 20


class Judged(NamedTuple):
    line: str
    mark: Mark


@dataclass(frozen=True)
class Judge:
    """It is sent to each worker once."""

    verifier: Verifier
    require: tuple[str, ...]

    def __call__(self, rows: Sequence[Row]) -> list[Judged]:
        return list(map(self._judged, rows))

    def _judged(self, row: Row) -> Judged:
        head: dict[str, Any] = {}
        try:
            try:
                fields = _fields(row.text, head)
            finally:
                if row.error:
                    raise InputError(row.error)
            request = VerifyRequest.model_validate(fields | dict.fromkeys(row.files, ""))
            case = case_of(dict(request) | row.files)
            report = verified(self.verifier, replace(case, require=(*self.require, *case.require)))[1]
        except ValidationError as error:
            return failed(row, faults_in(error.errors()).replace("The request", "The row", 1), head)
        except Exception as error:
            return failed(row, str(error) if isinstance(error, PlanvetError) else f"internal failure: {error!r}", head)
        expected = head.get("expect", "SAFE")
        passed = report.verdict.name == expected and (expected != "SAFE" or report.decision == "approve")
        return _written(row, head, passed=passed, **report.to_dict())


def failed(row: Row, error: str, head: Mapping[str, Any] | None = None) -> Judged:
    return _written(row, head or {}, passed=False, verdict=None, error=error)


def _written(row: Row, head: Mapping[str, Any], **result: Any) -> Judged:
    data = {"format_version": FORMAT_VERSION, "line": row.line, "id": None, **head, **result, "input": row.digest}
    return Judged(json.dumps(data) + "\n", mark_of(data))


def _fields(text: str, head: dict[str, Any]) -> dict[str, Any]:
    """The request's fields. Those about the row go into `head`, the id first."""
    try:
        data = parse_json(text)
    except InputError as error:
        raise InputError(error.problem, error.fix) from None
    if not isinstance(data, dict):
        raise InputError(f"the row is {shown(data)}", 'Write an object, such as {"plan": [...], "scene": "FILE"}.')
    given = [(key, field_of(key), value) for key, value in data.items() if value is not None]
    fields = {field: value for _, field, value in given if field in FIELDS}
    if (id := fields.get("id")) is not None:
        head["id"] = id if isinstance(id, str | int) else shown(id)
    if len(fields) < sum(field in FIELDS for _, field, _ in given):
        raise InputError("two keys of the row mean the same", "Keep one of them.")
    ignored = [key for key, field, _ in given if field not in FIELDS]
    if misspelt := next(filter(_is_near_a_field, ignored), None):
        raise InputError(
            f"the key {shown(misspelt)} may be meant to count", f"Rename it. These count: {', '.join(FIELDS)}."
        )
    if ignored:
        head["ignored"] = [key[:80] for key in ignored[:MAX_IGNORED]]
    if "expect" in fields:
        if (expect := str(fields["expect"]).strip().upper()) not in Verdict.__members__:
            raise InputError(f"`expect` is {shown(fields['expect'])}", "Write SAFE, UNSAFE or UNKNOWN.")
        head["expect"] = expect
    return {field: value for field, value in fields.items() if field not in ("id", "expect")}


@lru_cache(256)
def _is_near_a_field(key: str) -> bool:
    """A log has columns of its own, which do no harm. A rule or a goal that is passed over would."""
    name = field_of(key[:80])
    weighty = ("goal", "require", "answers", "instruction", "expect", "scene")
    return any(word in name for word in _LIKE_RULES) or (
        not name.endswith(("id", "name")) and bool(difflib.get_close_matches(name, weighty, 1, 0.75))
    )
