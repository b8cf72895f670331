"""The shapes of the results, for OpenAPI and MCP. The library makes the data, and tests hold it to these."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, Field

from ...axioms import CatalogueEntry
from ...llm import Call, Totals
from ...robot import ReplayFrame
from ...scenegraph import Question
from ...verifier.reports import Decision, Finding, Requirement
from ...verifier.simulation import Effect


class Result(BaseModel):
    format_version: int


class Failure(Result):
    error: str


class Hashes(BaseModel):
    plan: str
    scene: str
    ontology: str
    packs: str
    report: str


class Given(BaseModel):
    goal: list[str] | None
    rules: list[str]
    answers: list[dict[str, str]]


class Report(Result):
    verdict: Literal["SAFE", "UNSAFE", "UNKNOWN"]
    decision: Decision = Field(description="Run the plan only on `approve`.")
    steps: list[str]
    findings: list[Finding]
    questions: list[Question]
    warnings: list[Finding]
    engine: str
    requirements: list[Requirement]
    skipped: list[str]
    axioms: list[str]
    given: Given | None
    hashes: Hashes | None


class Verified(Report):
    timeline: list[list[Effect]] | None = Field(
        None,
        description="What each step changed, if that was asked for. `holds` is false for a fact that the step ended, "
        "and `certain` says whether it is so however the open facts turn out.",
    )


class Change(BaseModel):
    kind: Literal["keep", "add", "remove"]
    step: str


class Planned(Report):
    plan: list[str] | None = Field(description="Verified SAFE. Null is a refusal.")
    status: str
    reason: str


class Repair(Planned):
    diff: list[Change]
    given_up: list[str] = Field(description="What the plan given would have brought about, and this one does not.")
    original: Report | None


class Outcome(Planned):
    source: str | None
    rounds: int
    understood: dict[str, Any]


class Replay(Result):
    frames: list[ReplayFrame]


class Run(Report, Replay):
    status: str
    reason: str
    cause: str | None
    sent: list[dict[str, Any]]
    remaining: list[str]
    differences: list[str]
    hazards: list[str]


class Perception(Result):
    scene: str = Field(description="The text of a scene file. It can be sent back as `scene`.")
    warnings: list[str]
    pictures: list[str] = Field(description="Each photo with its boxes and doubts: JPEG, in base64.")


class Entries(Result):
    total: int
    entries: list[CatalogueEntry]


class Spending(Result):
    day: str
    caps: dict[str, float | None]
    total: Totals
    by_model: dict[str, Totals]
    by_layer: dict[str, Totals]
    calls: list[Call] = Field(description="The latest 200.")


class Health(Result):
    status: Literal["ok"]
    version: str
