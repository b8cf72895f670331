"""Keeps other web sites away from a server on loopback, which any page in the user's browser can address."""

from __future__ import annotations

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

TOKEN_HEADER = "X-Planvet-Token"
MAX_BODY_BYTES = 2**20
# Any port, so that a tunnel may use another. Any other name could be one that a site has pointed at loopback.
_LOOPBACK = re.compile(r"(?:127\.0\.0\.1|localhost|\[::1\])(?::[0-9]{1,5})?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'",
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def refusal(status: int, message: str) -> JSONResponse:
    return JSONResponse({"error": message}, status)


class Guard:
    """The token also ties a page to one run of the server: the next run on that port may serve another workspace."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] == "http":
            await (self._refusal(scope) or self._app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> JSONResponse | None:
        headers = Headers(scope=scope)
        if not _LOOPBACK.fullmatch(host := headers.get("host", "")):
            return refusal(403, "This server answers only as 127.0.0.1 or localhost.")
        elsewhere = headers.get("sec-fetch-site", "none") not in ("same-origin", "none") and scope["path"] != "/"
        if elsewhere or headers.get("origin", f"http://{host}") != f"http://{host}":
            return refusal(403, "This server answers only its own page.")
        if scope["method"] in ("GET", "HEAD"):
            return None
        if not secrets.compare_digest(headers.get(TOKEN_HEADER, "").encode(), self._token):
            return refusal(403, "This page is not from the server that is running now. Reload it.")
        if "transfer-encoding" in headers or not re.fullmatch("[0-9]{1,18}", headers.get("content-length", "")):
            return refusal(411, "The request does not say how long it is.")
        if int(headers["content-length"]) > MAX_BODY_BYTES:
            return refusal(413, f"The request is larger than the limit of {MAX_BODY_BYTES // 2**20} MiB.")
        return None
