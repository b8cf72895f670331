"""What a server's error means, and how long it asks us to wait."""

from __future__ import annotations

import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

from .model_error import Kind

OVER_CONTEXT = re.compile(r"context[ _](length|window|size|limit)|model[ _]len|tokens \+ `?max_new_tokens", re.I)
"""The prompt, alone or with the room for the reply, is more than the model can hold."""
_TOO_LONG = re.compile(
    r"prompt is too long|too many (input )?tokens|input token count.{0,20} exceeds|tokens must be at least 1, got", re.I
)
_NO_ROOM = re.compile(r"output limit was reached|tokens.{0,30}(greater than .?thinking|below minimum)", re.I)
_FILTERED = re.compile(r"content[ _](filter|policy|management)", re.I)
_BAD_KEY = re.compile(r"API.key.(not valid|invalid|expired)|valid API key", re.I)
_DELAY = re.compile(r'(?:"retryDelay"\s*:\s*"|(?:retry|try again) in )((?:\d{1,9}(?:\.\d+)?(?:ms|s|m|h))+)\b', re.I)
_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}


@dataclass(frozen=True)
class ServerFailure:
    """A value, not an exception: the library's own carries the request, and with it the key."""

    kind: Kind
    problem: str
    said: str = ""
    """The server's whole complaint, which may name a parameter that it does not take."""
    retry_after: float | None = None


def meaning(status: int, said: str, body: str) -> tuple[Kind, str]:
    """The kind of an HTTP error, and advice to append to its message."""
    if status == 402 or "insufficient_quota" in said:
        return "quota", ". The account has no credit left"
    # Gemini asks for a wait of seconds even when it is the day's quota that is used up.
    if status == 429 and re.search(r'"quotaId"\s*:\s*"[^"]*PerDay', body):
        return "quota", ". The day's quota is used up"
    if status == 429:
        return "rate_limit", ""
    if _FILTERED.search(said):
        return "refusal", ""
    # Some servers forbid an option that the model lacks, and the key is sound.
    if status == 403 and "logprobs" in said:
        return "request", ""
    if status in (401, 403) or _BAD_KEY.search(said):
        return "auth", ". Check the key (PLANVET_API_KEY, or api_key=)"
    if _NO_ROOM.search(said):
        return "truncated", ""
    if status == 413 or OVER_CONTEXT.search(said) or _TOO_LONG.search(said):
        return "context", ". Use a model with a longer context"
    if status in (408, 504):
        return "timeout", ""
    if status >= 500:
        return "server", ""
    if status in (400, 422):
        return "request", ""
    return "protocol", ". Check the model's name and the base URL, which usually ends in /v1"


def retry_after(headers: Mapping[str, str], body: str) -> float | None:
    """Seconds, from the headers or else from the body."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        if re.fullmatch(r"\d{1,12}(\.\d+)?", value := headers.get(name, "")):
            return float(value) * unit
    try:
        return max(0.0, parsedate_to_datetime(headers.get("retry-after", "")).timestamp() - time.time())
    except (ValueError, OverflowError):
        # Gemini gives the delay twice, once rounded down.
        return max(map(_seconds, _DELAY.findall(body)), default=None)


def _seconds(duration: str) -> float:
    """Such as `34.5s` or `1m12s`."""
    return sum(float(amount) * _SECONDS[unit] for amount, unit in re.findall(r"([\d.]+)([a-z]+)", duration.lower()))
