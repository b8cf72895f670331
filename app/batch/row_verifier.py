"""What a worker does with a row. Whatever goes wrong with one becomes its error row."""

from __future__ import annotations

import difflib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic import ValidationError

from ...base import InputError, PlanvetError
from ...base.text import folded, parse_json, shown
from ...verification import Verifier
from ...verifier.plans import Plan, with_keys
from ...verifier.reports import FORMAT_VERSION, Verdict, is_approved
from ..case_options import reading_deadline
from ..service.request_inputs import case_of
from ..service.requests import VerifyRequest, faults_in
from .rows import Row, field_of
from .summary import RowSummary, summary_of

FIELDS = ("id", "expect", *VerifyRequest.model_fields)
_OPTIONAL = ("goal", "require", "answers", "instruction", "expect")
MAX_IGNORED = 20
_RULE_KEY = re.compile(r"(?:require[sd]?|requirements?|rules?|constraints?|ltl|spec)$")


class RowResult(NamedTuple):
    line: str
    summary: RowSummary


@dataclass(frozen=True)
class RowVerifier:
    """It is sent to each worker once."""

    verifier: Verifier
    require: tuple[str, ...]
    ignored: tuple[str, ...]

    def __call__(self, rows: Sequence[Row]) -> list[RowResult]:
        return list(map(self._result, rows))

    def _result(self, row: Row) -> RowResult:
        head: dict[str, Any] = {}
        try:
            fields, further = _fields(row.text, self.ignored, head)
            if row.error:
                return failed(row, row.error, head)
            request = VerifyRequest.model_validate(fields | dict.fromkeys(row.files, ""))
            with reading_deadline(self.verifier.timeout):
                case = case_of(dict(request) | row.files)
                case = replace(case, plan=case.plan and _with_columns(case.plan, further))
            report = replace(case, require=(*self.require, *case.require)).verified(self.verifier)[1]
        except ValidationError as error:
            return failed(row, faults_in(error.errors()).replace("The request", "The row", 1), head)
        except Exception as error:
            said = str(error) if isinstance(error, PlanvetError) else f"internal failure: {error!r}"
            return failed(row, row.error or said, head)
        expected = head.get("expect", "SAFE")
        passed = is_approved(report) if expected == "SAFE" else report.verdict.name == expected
        return _written(row, head, passed=passed, **report.to_dict())


def failed(row: Row, error: str, head: Mapping[str, Any] | None = None) -> RowResult:
    return _written(row, head or {}, passed=False, verdict=None, error=error)


def _written(row: Row, head: Mapping[str, Any], **result: Any) -> RowResult:
    data = {"format_version": FORMAT_VERSION, "line": row.line, "id": None, **head, **result, "input": row.digest}
    return RowResult(json.dumps(data) + "\n", summary_of(data))


def _fields(text: str, left_out: Sequence[str], head: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The request's fields, and the row's further keys. Those about the row go into `head`, the id first."""
    try:
        data = parse_json(text)
    except InputError as error:
        raise InputError(error.problem, error.fix) from None
    if not isinstance(data, dict):
        raise InputError(f"the row is {shown(data)}", 'Write an object, such as {"plan": [...], "scene": "FILE"}.')
    given = [(key, field_of(key, value), value) for key, value in data.items() if key not in left_out]
    # A table's empty cell says nothing. An empty plan or scene is a fault.
    given = [(k, f, v) for k, f, v in given if v is not None and (f in ("plan", "scene") or v not in ("", [], {}))]
    fields = {field: value for _, field, value in given if field in FIELDS}
    if (id := fields.get("id")) is not None:
        head["id"] = id if isinstance(id, str | int) else shown(id)
    for name in fields:
        if len(keys := [shown(key) for key, field, _ in given if field == name]) > 1:
            raise InputError(f"the keys {' and '.join(keys[:2])} mean the same", "Keep one, or give --ignore KEY.")
    ignored = [key for key, field, _ in given if field not in FIELDS]
    for key in ignored:
        if _may_count(key[:80], "scene" in fields):
            fix = f"Give --ignore KEY, or rename it. These count: {', '.join(FIELDS)}."
            raise InputError(f"the key {shown(key)} may be meant to count", fix)
    if ignored:
        head["ignored"] = [key[:80] for key in ignored[:MAX_IGNORED]]
    if "expect" in fields:
        if (expect := str(fields["expect"]).strip(" .").upper()) not in Verdict.__members__:
            raise InputError(f"`expect` is {shown(fields['expect'])}", "Write SAFE, UNSAFE or UNKNOWN.")
        head["expect"] = expect
    request = {field: value for field, value in fields.items() if field not in ("id", "expect")}
    return request, {key: data[key] for key in ignored}


def _with_columns(plan: Plan, further: Mapping[str, Any]) -> Plan:
    try:
        return with_keys(plan, further)
    except InputError as error:
        raise InputError(error.problem, f"{error.fix} Or give --ignore KEY.") from None


@lru_cache(256)
def _may_count(key: str, has_scene: bool) -> bool:
    """A log has columns of its own, which do no harm. A rule, a goal or a scene that is passed over would."""
    name = folded(key)
    if not has_scene and re.search("scene|state$|floorplan|environment|world", name):
        return True
    near = difflib.get_close_matches(name, _OPTIONAL, 1, 0.85)
    return not name.endswith("id") and bool(near or _RULE_KEY.search(name) or re.search("goal|finalstate", name))
