"""The shapes of the results, for OpenAPI and MCP. The library makes the data, and tests hold it to these."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, Field

from ...axioms import CatalogueEntry
from ...llm import Call, Totals
from ...robot import ReplayFrame
from ...scenegraph import Question
from ...verifier.reports import Checked, Decision, Finding, Reading, Requirement
from ...verifier.simulation import Effect, FloorPlan, StepTime


class VersionedResponse(BaseModel):
    format_version: int


class ErrorResponse(VersionedResponse):
    error: str


class Hashes(BaseModel):
    plan: str
    scene: str
    ontology: str
    packs: str
    report: str


class GivenInputs(BaseModel):
    goal: list[str] | None
    rules: list[str]
    answers: list[dict[str, str]]


class ReportResponse(VersionedResponse):
    verdict: Literal["SAFE", "UNSAFE", "UNKNOWN"]
    decision: Decision = Field(description="Run the plan only on `approve`.")
    steps: list[str]
    findings: list[Finding]
    questions: list[Question]
    warnings: list[Finding]
    engine: str
    requirements: list[Requirement]
    readings: list[Reading]
    checked: list[Checked]
    skipped: list[str]
    axioms: list[str]
    given: GivenInputs | None
    hashes: Hashes | None


class VerifyResponse(ReportResponse):
    timeline: list[list[Effect]] | None = Field(
        None,
        description="What each step changed, if that was asked for. `holds` is false for a fact that the step ended, "
        "and `certain` says whether it is so however the open facts turn out.",
    )
    clock: list[StepTime] | None = Field(None, description="With the timeline: when each step that was reached runs.")
    floor_plan: FloorPlan | None = Field(
        None, description="With the timeline, if the scene has rooms or positions: where things are at each step."
    )


class DiffEntry(BaseModel):
    kind: Literal["keep", "add", "remove"]
    step: str


class PlanResponse(ReportResponse):
    plan: list[str] | None = Field(description="Verified SAFE. Null is a refusal.")
    status: str
    reason: str


class RepairResponse(PlanResponse):
    diff: list[DiffEntry]
    given_up: list[str] = Field(description="What the plan given would have brought about, and this one does not.")
    original: ReportResponse | None


class OutcomeResponse(PlanResponse):
    source: str | None
    rounds: int
    understood: dict[str, Any]


class ReplayResponse(VersionedResponse):
    frames: list[ReplayFrame]


class RunResponse(ReportResponse, ReplayResponse):
    status: str
    reason: str
    cause: str | None
    sent: list[dict[str, Any]]
    remaining: list[str]
    differences: list[str]
    hazards: list[str]


class PerceptionResponse(VersionedResponse):
    scene: str = Field(description="The text of a scene file. It can be sent back as `scene`.")
    warnings: list[str]
    pictures: list[str] = Field(description="Each photo with its boxes and doubts: JPEG, in base64.")


class EntriesResponse(VersionedResponse):
    total: int
    entries: list[CatalogueEntry]


class SpendingResponse(VersionedResponse):
    day: str
    caps: dict[str, float | None]
    total: Totals
    by_model: dict[str, Totals]
    by_layer: dict[str, Totals]
    calls: list[Call] = Field(description="The latest 200.")


class HealthResponse(VersionedResponse):
    status: Literal["ok"]
    version: str
