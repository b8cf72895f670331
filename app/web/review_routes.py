"""The routes under /api/review/. They know candidates and gaps by id only, so no request can name a file."""

import json
from collections.abc import Callable, Coroutine
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import BaseModel, ConfigDict, Field

from ...axioms.store.records import Conflict
from ...ontology.errors import InputError, PlanvetError
from ...synthesis.workspace import Workspace
from ..review_data import FORMAT_VERSION, dossier, summary

Id = Annotated[int, Path(ge=1, lt=2**63)]
Action = Literal["approve", "reject", "defer", "retire", "reopen"]


class Decision(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    by: str = Field(min_length=1)
    revision: int = Field(ge=0, lt=2**63)
    """The one that the reviewer was shown."""
    reason: str = ""


class Edit(Decision):
    words: str | None = None
    manchester: str | None = None
    severity: str | None = None


class Filling(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    by: str = Field(min_length=1)
    reason: str = ""
    words: str | None = None
    manchester: str | None = None
    severity: str | None = None


def _json(status: int = 200, /, **fields: object) -> Response:
    """As ASCII, since a file's name or a model's reply may hold half a character."""
    text = json.dumps({"format_version": FORMAT_VERSION, **fields}, default=str)
    return Response(text, status, media_type="application/json")


class _Route(APIRoute):
    """Errors become messages here, so that an application which mounts the router need not know of them."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handled(request: Request) -> Response:
            try:
                return await handle(request)
            except RequestValidationError as error:
                faults = (f"{fault['loc'][-1]}: {fault['msg']}" for fault in error.errors()[:5])
                return _json(400, error=f"The request cannot be used. {'; '.join(faults)}.")
            except PlanvetError as error:
                status = 409 if isinstance(error, Conflict) else 400 if isinstance(error, InputError) else 503
                return _json(status, error=str(error))

        return handled


def review_router(workspace: Workspace) -> APIRouter:
    """It trusts every request. Mount it behind `Guard`."""
    router = APIRouter(prefix="/api/review", route_class=_Route)

    @router.get("/candidates")
    def candidates() -> Response:
        return _json(candidates=list(map(summary, workspace.candidates())))

    @router.get("/gaps")
    def gaps() -> Response:
        return _json(gaps=[gap.to_dict() for gap in workspace.gaps(include_filled=True)])

    @router.post("/gaps/{id}/fill")
    def fill(id: str, filling: Filling) -> Response:
        return _json(candidate=summary(workspace.fill(id, **filling.model_dump())))

    @router.get("/candidates/{id}")
    def candidate(id: Id) -> Response:
        return _json(**dossier(workspace, workspace.candidate(id)))

    @router.get("/candidates/{id}/impact")
    def impact(id: Id) -> Response:
        changes = workspace.impact(workspace.candidate(id))
        return _json(plans=len(workspace.saved_plans()), changes=[change.to_dict() for change in changes])

    @router.get("/candidates/{id}/picture")
    def picture(id: Id) -> Response:
        png = workspace.picture(workspace.candidate(id))
        return Response(status_code=204) if png is None else Response(png, media_type="image/png")

    @router.post("/candidates/{id}/edit")
    def edit(id: Id, change: Edit) -> Response:
        return _json(candidate=summary(workspace.edit(id, **change.model_dump())))

    @router.post("/candidates/{id}/{action}")
    def decide(id: Id, action: Action, decision: Decision) -> Response:
        return _json(candidate=summary(getattr(workspace, action)(id, **decision.model_dump())))

    return router
