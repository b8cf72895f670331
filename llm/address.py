"""Where a model is served, with the keys that a URL may carry kept apart from what can be shown."""

from __future__ import annotations

import base64
import os
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlsplit

from ..base import InputError

# Some gateways take their token as a part of the path.
LONG_PATH_PART = 20


@dataclass(frozen=True)
class Address:
    origin: str
    """Scheme, host and port: the only part that is ever shown."""
    path: str = field(repr=False)
    query: tuple[tuple[str, str], ...] = field(repr=False)
    authorization: str | None = field(repr=False)
    keys: tuple[str, ...] = field(repr=False)
    ambient: bool
    """It is the server that the OPENAI_ variables are meant for."""

    @property
    def loopback(self) -> bool:
        return urlsplit(self.origin).hostname in ("127.0.0.1", "localhost", "::1")


def origin_of(base_url: str) -> str:
    try:
        url = urlsplit(base_url.strip())
        port = f":{url.port}" if url.port else ""
    except ValueError:
        url, port = urlsplit(""), ""
    # An @ after the host is a password with an unescaped / in it, whose start would be shown as the host.
    unclear = "@" in url.path + url.fragment or not base_url.strip().isprintable()
    if url.scheme not in ("http", "https") or not url.hostname or " " in url.hostname or unclear:
        raise InputError("The base URL is not an http or https address", "Write it like http://localhost:8000/v1.")
    return f"{url.scheme}://{f'[{url.hostname}]' if ':' in url.hostname else url.hostname}{port}"


def find_address(model: str, base_url: str | None, api_key: str | None) -> Address:
    """There is no default address: a scene is sent only where the user said."""
    ambient_url = os.environ.get("OPENAI_BASE_URL", "").strip()
    if not (base_url := (base_url or ambient_url).strip()):
        raise InputError(
            f"The model {model} has no base URL",
            "Give its server (--base-url, PLANVET_BASE_URL or base_url=), or name a model to run here: local:NAME.",
        )
    origin, url = origin_of(base_url), urlsplit(base_url)
    key = (api_key or "").strip()
    # The OPENAI_ variables are often set for other programs, and must not reach a server that they were not meant for.
    try:
        ambient = origin == origin_of(ambient_url or "https://api.openai.com")
    except InputError:
        ambient = False
    if ambient and not key:
        key = os.environ.get("OPENAI_API_KEY", "").strip()
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"The key for {model} has a line break or a character outside ASCII", "Copy it again.")
    query = tuple(parse_qsl(url.query, keep_blank_values=True))
    keys = [key, *(value for name, value in query if "version" not in name.lower())]
    keys += [part for part in url.path.split("/") if len(part) >= LONG_PATH_PART]
    authorization = f"Bearer {key}" if key else None
    if url.username or url.password:
        user, password = unquote(url.username or ""), unquote(url.password or "")
        basic = base64.b64encode(f"{user}:{password}".encode()).decode()
        authorization = f"Basic {basic}"
        keys += [password or user, basic]
    path = url.path.rstrip("/").removesuffix("/chat/completions")
    return Address(origin, path, query, authorization, tuple(filter(None, keys)), ambient)
