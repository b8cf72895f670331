"""Reads back a report that was saved as JSON or as HTML."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError

from ...base import InputError, read_text
from ...base.text import parse_json
from ...scenegraph import Scene
from ...scenegraph.formats import parse_scene
from .page import embedded_in, page_of
from .report import FORMAT_VERSION

_FIX = "Name a file that `--format json` or `--format html` wrote."


class _Part(BaseModel):
    model_config = ConfigDict(strict=True)


class _Hashes(_Part):
    plan: str
    scene: str
    ontology: str
    packs: str | None = None
    report: str


class _Answer(_Part):
    question: str
    value: str
    origin: str


class _Given(_Part):
    goal: list[str] | None
    rules: list[str]
    answers: list[_Answer]


class _Finding(_Part):
    step: int | None
    code: str
    level: str
    layer: str
    hazard: str | None
    confidence: float | None


class _Change(_Part):
    kind: str
    step: str


class Claim(_Part):
    """The parts of a report that are put to the test."""

    verdict: Literal["SAFE", "UNSAFE", "UNKNOWN"]
    decision: str
    steps: list[str]
    findings: list[_Finding]
    hashes: _Hashes
    given: _Given
    status: str | None = None
    plan: list[str] | None = None
    diff: list[_Change] = []
    original: Claim | None = None


class Stored(NamedTuple):
    data: Mapping[str, Any]
    claim: Claim
    file: str = ""
    scene: Scene | None = None
    """Only a page holds its scene."""
    problems: tuple[str, ...] = ()


def load_report(source: str | os.PathLike[str] | Mapping[str, Any]) -> Stored:
    if isinstance(source, Mapping):
        return Stored(source, _claim(source, ""))
    text, file = read_text(source), os.fspath(source)
    if text.count('\n{"format_version"'):
        raise InputError("these are the results of a batch", "Save the line to check as a file of its own.", file)
    if not text.lstrip().startswith("<"):
        return Stored(data := parse_json(text, file, exact=False), _claim(data, file), file)
    try:
        held = json.loads(embedded_in(text))
        data, scene = held["report"], held["scene"]
        claim, written = _claim(data, file), page_of(data, scene)
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError("this page holds no whole report", _FIX, file) from None
    # An auditor reads the page and not the data, so the two must say the same.
    problems = () if written.split() == text.split() else ("The page does not show what its data says.",)
    return Stored(data, claim, file, parse_scene(scene, file) if isinstance(scene, str) else None, problems)


def _claim(data: object, file: str) -> Claim:
    if not isinstance(data, Mapping) or "verdict" not in data:
        raise InputError("this is not a report", _FIX, file)
    if (version := data.get("format_version")) != FORMAT_VERSION:
        raise InputError(
            f"the report has format {version!r:.20}, and this planvet reads {FORMAT_VERSION}", "Upgrade planvet.", file
        )
    if data.get("hashes") is None:
        fix = "A run's report has none, nor has one from an earlier release. Verify the plan again."
        raise InputError("the report has no hashes", fix, file)
    try:
        return Claim.model_validate(dict(data))
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"at {'.'.join(map(str, fault['loc']))}: {fault['msg']}", _FIX, file) from None
