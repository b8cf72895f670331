"""Refuses strangers, other web sites, floods and large bodies, before any route sees them."""

from __future__ import annotations

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .access import Access, RateLimit
from .routing import refusal

TOKEN_HEADER = "X-Planvet-Token"
MAX_BODY_MIB, MAX_DECISION_MIB = 16, 1
REVIEW = "/api/review"
PAGES = ("/", "/review")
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


class RequestFilter:
    """Any page in the user's browser can address loopback. So a decision needs `token`, which only the server's own
    page can read, or a reviewer's. It also ties a page to one run: the next on that port may serve another workspace.
    """

    def __init__(self, app: ASGIApp, token: str, access: Access, rate: RateLimit) -> None:
        self._app, self._token, self._access, self._rate = app, token.encode(), access, rate

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] == "http":
            headers = Headers(scope=scope)
            refused = self._foreign(scope, headers) or self._unwelcome(scope, headers) or self._unfit(scope, headers)
            await (refused or self._app)(scope, receive, send_with_headers)

    def _foreign(self, scope: Scope, headers: Headers) -> Response | None:
        host, site, locked = headers.get("host", ""), headers.get("sec-fetch-site", "none"), bool(self._access.names)
        if not (locked or _LOOPBACK.fullmatch(host)):
            return refusal(403, "This server answers only as 127.0.0.1 or localhost.")
        # A proxy in front may change the scheme and the host. The browser's own word is then what is left.
        own = (None, f"http://{host}", *([f"https://{host}"] if locked else []))
        from_here = headers.get("origin") in own or (locked and site == "same-origin")
        if not from_here or (site not in ("same-origin", "none") and scope["path"] not in PAGES):
            return refusal(403, "This server answers only its own page.")
        return None

    def _unwelcome(self, scope: Scope, headers: Headers) -> Response | None:
        path, scope["reviewer"] = scope["path"], None
        if scope["method"] in ("GET", "HEAD") and (path in (*PAGES, "/health") or path.startswith("/static/")):
            return None
        name = scope["reviewer"] = self._access.name_of(headers.get("authorization", ""))
        address = (scope.get("client") or ("",))[0]
        # Those who guess at tokens do not use up the share of a client at the same address.
        if seconds := self._rate.wait(f"name {name}" if name else f"{name is None} {address}"):
            message = f"The limit is {self._rate.per_minute} requests a minute. Try again in {seconds} s."
            return refusal(429, message, {"Retry-After": str(seconds)})
        if name is None and self._access.names:
            return refusal(
                401, "This server needs a token, as `Authorization: Bearer TOKEN`.", {"WWW-Authenticate": "Bearer"}
            )
        return None

    def _unfit(self, scope: Scope, headers: Headers) -> Response | None:
        if scope["method"] in ("GET", "HEAD") and "transfer-encoding" not in headers:
            return refusal(413, "A GET request has no body.") if headers.get("content-length", "0") != "0" else None
        if deciding := scope["path"].startswith(REVIEW):
            if scope["reviewer"] == "":
                return refusal(403, "The shared token cannot decide. Use a reviewer's own, from --reviewers.")
            shown = headers.get(TOKEN_HEADER)
            if not (secrets.compare_digest(shown.encode(), self._token) if shown else scope["reviewer"]):
                return refusal(403, "This page is not from the server that is running now. Reload it.")
        elif scope["method"] != "POST":
            return None
        if "transfer-encoding" in headers or not re.fullmatch("[0-9]{1,18}", headers.get("content-length", "")):
            return refusal(411, "The request does not say how long it is.")
        if int(headers["content-length"]) > (limit := MAX_DECISION_MIB if deciding else MAX_BODY_MIB) * 2**20:
            return refusal(413, f"The request is larger than the limit of {limit} MiB.")
        # No other site can send this type without the server's leave.
        if not deciding and headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            return refusal(415, "Send JSON, with `Content-Type: application/json`.")
        return None
