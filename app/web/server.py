"""The web application, and the server that runs it."""

from __future__ import annotations

import ipaddress
import os
import secrets
import socket
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

import uvicorn
from fastapi import APIRouter, FastAPI, Request, Response
from starlette.exceptions import HTTPException

from ...base import InputError, PlanvetError
from ...synthesis import Workspace
from ..service.responses import ErrorResponse, HealthResponse
from .access import Access, RateLimit
from .request_filter import RequestFilter
from .review_routes import review_router
from .routing import Route, refusal, refused, reply

if TYPE_CHECKING:
    from ..service.service import Service

HOST = "127.0.0.1"
MAX_CONNECTIONS = 1_000
# Named here since Windows takes them from its registry, and a browser refuses a module of the wrong type.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def create_app(
    workspace: Workspace | None,
    reviewer: str = "",
    service: Service | None = None,
    access: Access | None = None,
    per_minute: int = 0,
) -> FastAPI:
    """`reviewer` is the name that the review page starts with. With no service, that page is all there is."""
    token, access = secrets.token_urlsafe(32), access or Access()
    files = {file.name: file for file in (Path(__file__).parent / "static").iterdir() if file.suffix in _MEDIA_TYPES}
    app = FastAPI(title="planvet", version=version("planvet"), openapi_url=None, redirect_slashes=False)
    app.add_middleware(RequestFilter, token=token, access=access, rate=RateLimit(per_minute))
    app.add_exception_handler(HTTPException, refused)
    pages = APIRouter(route_class=Route, include_in_schema=False)

    @pages.get("/api/session")
    def session(request: Request) -> Response:
        name = request.scope["reviewer"]
        parts = {"review": workspace is not None, "console": service is not None}
        return reply(token=token, reviewer=reviewer if name is None else name, signed=name is not None, **parts)

    @pages.get("/static/{name}")
    def static(name: str) -> Response:
        if (file := files.get(name)) is None:
            return refusal(404, "There is no such file.")
        return Response(file.read_bytes(), media_type=_MEDIA_TYPES[file.suffix])

    pages.get("/")(lambda: static("console.html" if service else "review.html"))
    if service:
        _add_service(app, service, bool(access.names))
    if workspace:
        pages.get("/review")(lambda: static("review.html"))
        app.include_router(review_router(workspace))
    app.include_router(pages)
    return app


def _add_service(app: FastAPI, service: Service, locked: bool) -> None:
    from .console_routes import console_router
    from .service_routes import service_router

    app.include_router(service_router(service))
    app.include_router(console_router())

    @app.get(
        "/health",
        response_model=HealthResponse,
        responses={503: {"model": ErrorResponse}},
        openapi_extra={"security": []},
    )
    def health() -> Response:
        """It needs no token."""
        try:
            service.reloader.current()
        except PlanvetError:
            return refusal(503, "The axioms cannot be loaded.")
        return reply(status="ok", version=app.version)

    @app.get("/openapi.json", include_in_schema=False)
    def openapi() -> dict[str, Any]:
        schema = app.openapi()
        schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        return schema | {"security": [{"token": []}] if locked else []}


def address_of(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    try:
        return ipaddress.ip_address(HOST if host == "localhost" else host.strip("[]"))
    except ValueError:
        raise InputError(f"the host {host!r} is no IP address", "Give one, or 0.0.0.0 for all.") from None


def serve(app: FastAPI, port: int, ready: Callable[[str], None], host: str = HOST, proxies: Sequence[str] = ()) -> None:
    """Runs until it is interrupted. `ready` gets the address once connections are taken; port 0 is any free one."""
    six = (address := address_of(host)).version == 6
    try:
        listener = socket.create_server((str(address), port), family=socket.AF_INET6 if six else socket.AF_INET)
    except OSError as error:
        why = os.strerror(error.errno) if error.errno else error
        raise InputError(f"port {port} cannot be used ({why})", "Name another with --port, or 0 for any.") from None
    with listener:
        # Without it, a reply on a connection that is kept open waits 40 ms between its head and its body.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        ready(f"http://{f'[{address}]' if six else address}:{listener.getsockname()[1]}/")
        config = uvicorn.Config(
            app,
            log_level="warning",
            lifespan="off",
            ws="none",
            proxy_headers=bool(proxies),
            forwarded_allow_ips=list(proxies),
            limit_concurrency=MAX_CONNECTIONS,
            timeout_graceful_shutdown=5,
        )
        uvicorn.Server(config).run([listener])
