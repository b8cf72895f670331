"""The routes under /api/review/. They know candidates and gaps by id only, so no request can name a file."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, Path, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from ...synthesis import Workspace
from ..review_data import dossier, summary
from .request_filter import REVIEW
from .routing import FAILURES, Route, reply

Id = Annotated[int, Path(ge=1, lt=2**63)]
By = Annotated[str | None, Field(min_length=1, description="Who decides. A reviewer's token says so by itself.")]
Action = Literal["approve", "reject", "defer", "retire", "reopen"]


class DecisionRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    by: By = None
    revision: int = Field(ge=0, lt=2**63)
    """The one that the reviewer was shown."""
    reason: str = ""


class EditRequest(DecisionRequest):
    words: str | None = None
    manchester: str | None = None
    severity: str | None = None


class FillRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    by: By = None
    reason: str = ""
    words: str | None = None
    manchester: str | None = None
    severity: str | None = None


def _signed(body: DecisionRequest | FillRequest, request: Request) -> dict[str, Any]:
    name = request.scope.get("reviewer")
    if name and body.by not in (None, name):
        raise HTTPException(403, f"This token is {name}'s, and decides under no other name.")
    if not (name or body.by):
        raise HTTPException(400, "The request cannot be used. by: Say who decides.")
    return body.model_dump() | {"by": name or body.by}


def review_router(workspace: Workspace) -> APIRouter:
    """It trusts every request. Mount it behind `RequestFilter`."""
    router = APIRouter(prefix=REVIEW, route_class=Route, tags=["review"], responses=FAILURES)

    @router.get("/candidates")
    def candidates() -> Response:
        return reply(candidates=list(map(summary, workspace.candidates())))

    @router.get("/gaps")
    def gaps() -> Response:
        return reply(gaps=[gap.to_dict() for gap in workspace.gaps(include_filled=True)])

    @router.post("/gaps/{id}/fill")
    def fill(id: str, filling: FillRequest, request: Request) -> Response:
        return reply(candidate=summary(workspace.fill(id, **_signed(filling, request))))

    @router.get("/candidates/{id}")
    def candidate(id: Id) -> Response:
        return reply(**dossier(workspace, workspace.candidate(id)))

    @router.get("/candidates/{id}/impact")
    def impact(id: Id) -> Response:
        changes = workspace.impact(workspace.candidate(id))
        return reply(plans=len(workspace.saved_plans()), changes=[change.to_dict() for change in changes])

    @router.get("/candidates/{id}/picture", responses={200: {"content": {"image/png": {}}}, 204: {}})
    def picture(id: Id) -> Response:
        png = workspace.picture(workspace.candidate(id))
        return Response(status_code=204) if png is None else Response(png, media_type="image/png")

    @router.post("/candidates/{id}/edit")
    def edit(id: Id, change: EditRequest, request: Request) -> Response:
        return reply(candidate=summary(workspace.edit(id, **_signed(change, request))))

    @router.post("/candidates/{id}/{action}")
    def decide(id: Id, action: Action, decision: DecisionRequest, request: Request) -> Response:
        return reply(candidate=summary(getattr(workspace, action)(id, **_signed(decision, request))))

    return router
