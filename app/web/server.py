"""The web application, and the server that runs it on loopback."""

from __future__ import annotations

import os
import secrets
import socket
from collections.abc import Callable
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Response

from ...ontology.errors import InputError
from ...synthesis.workspace import Workspace
from .guard import Guard, refusal
from .review_routes import review_router

HOST = "127.0.0.1"
# Named here since Windows takes them from its registry, and a browser refuses a module of the wrong type.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def create_app(workspace: Workspace, reviewer: str = "") -> FastAPI:
    """`reviewer` is the name that the page starts with."""
    token = secrets.token_urlsafe(32)
    files = {file.name: file for file in (Path(__file__).parent / "static").iterdir() if file.suffix in _MEDIA_TYPES}
    app = FastAPI(openapi_url=None)
    app.add_middleware(Guard, token=token)
    app.include_router(review_router(workspace))

    @app.get("/api/session")
    def session() -> dict[str, str]:
        return {"token": token, "reviewer": reviewer}

    @app.get("/static/{name}")
    def static(name: str) -> Response:
        if (file := files.get(name)) is None:
            return refusal(404, "There is no such file.")
        return Response(file.read_bytes(), media_type=_MEDIA_TYPES[file.suffix])

    @app.get("/")
    def page() -> Response:
        return static("index.html")

    return app


def serve(app: FastAPI, port: int, ready: Callable[[str], None]) -> None:
    """Runs until it is interrupted. `ready` gets the address once connections are taken; port 0 is any free one."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        why = os.strerror(error.errno) if error.errno else error
        raise InputError(f"port {port} cannot be used ({why})", "Name another with --port, or 0 for any.") from None
    with listener:
        ready(f"http://{HOST}:{listener.getsockname()[1]}/")
        config = uvicorn.Config(
            app, log_level="warning", lifespan="off", ws="none", proxy_headers=False, timeout_graceful_shutdown=5
        )
        uvicorn.Server(config).run([listener])
