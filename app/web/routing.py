"""How every route reads JSON, answers, and fails."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable, Coroutine, Mapping
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException as Refused

from ...axioms.store import Conflict
from ...base import InputError, PlanvetError, decode
from ...base.text import parse_json
from ...llm import ModelError
from ..review_data import FORMAT_VERSION
from ..service.paths import for_client, without_paths
from ..service.requests import faults_in
from ..service.responses import ErrorResponse

FAILURES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": ErrorResponse, "description": "The request cannot be used. There is no verdict."},
    503: {
        "model": ErrorResponse,
        "description": "The axioms, a model or a reasoner are not available. There is no verdict.",
    },
}
_log = logging.getLogger(__name__)


def reply(status: int = 200, /, **fields: object) -> Response:
    """As ASCII, since a file's name or a model's reply may hold half a character."""
    text = json.dumps({"format_version": FORMAT_VERSION, **without_paths(fields)}, default=str)
    return Response(text, status, media_type="application/json")


def refusal(status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    response = reply(status, error=message)
    response.headers.update(headers or {})
    return response


def refused(_: Request, error: Exception) -> Response:
    assert isinstance(error, Refused)
    return refusal(error.status_code, error.detail, error.headers)


class _Request(Request):
    async def json(self) -> Any:
        """Numbers stay exact, and a key that is given twice is refused."""
        try:
            return parse_json(decode(await self.body(), "the request"), "the request")
        except InputError as error:
            raise HTTPException(400, str(error)) from None


class Route(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handled(request: Request) -> Response:
            try:
                return await handle(_Request(request.scope, request.receive))
            except RequestValidationError as error:
                return refusal(400, faults_in({**fault, "loc": fault["loc"][1:]} for fault in error.errors()))
            except PlanvetError as error:
                return refusal(_status(error), for_client(error))
            except Refused:
                raise
            except Exception:
                _log.exception("%s failed", request.url.path)
                return refusal(500, "The server failed, so there is no verdict. Its log says why.")

        return handled


def _status(error: PlanvetError) -> int:
    if isinstance(error, ModelError) and error.kind == "budget":
        return 429
    return 409 if isinstance(error, Conflict) else 400 if isinstance(error, InputError) else 503
