"""Who may ask, and how often."""

from __future__ import annotations

import hashlib
import math
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ...axioms.store import person
from ...base import InputError, read_text

VARIABLE = "PLANVET_TOKEN"
MIN_TOKEN, MAX_CLIENTS = 16, 100_000
MAKE_ONE = 'Make one with: python -c "import secrets; print(secrets.token_urlsafe())"'
_TOKEN = re.compile(rf"[!-9;-~]{{{MIN_TOKEN},}}")


@dataclass(frozen=True)
class Access:
    names: Mapping[bytes, str] = field(default_factory=dict)
    """By the hash of each token. The shared token's name is empty. With no token, only this machine is served."""

    def name_of(self, authorization: str) -> str | None:
        scheme, _, token = authorization.partition(" ")
        return self.names.get(_hashed(token.strip())) if scheme.lower() == "bearer" else None


def _hashed(token: str) -> bytes:
    """Looking up a hash takes no longer for a guess that is nearly right."""
    return hashlib.sha256(token.encode()).digest()


def access_from(shared: str, reviewers: str | None) -> Access:
    """`reviewers` is a file with a line `Name: token` for each."""
    names = {_checked(shared.strip(), VARIABLE, None): ""} if shared.strip() else {}
    lines = enumerate(read_text(reviewers).split("\n"), 1) if reviewers else ()
    for number, line in ((n, text.strip()) for n, text in lines if text.strip() and text.strip()[0] != "#"):
        name, _, token = line.rpartition(":")
        try:
            name = person(name)
        except InputError:
            fix = "Write `Name: token`, or start the line with #."
            raise InputError("this line names no reviewer", fix, reviewers, number) from None
        if (key := _checked(token.strip(), reviewers, number)) in names:
            raise InputError("this token is someone else's too", MAKE_ONE, reviewers, number)
        names[key] = name
    if reviewers and not any(names.values()):
        raise InputError("there is no reviewer here", "Write `Name: token` for each.", reviewers)
    return Access(names)


def _checked(token: str, file: str | None, line: int | None) -> bytes:
    if not _TOKEN.fullmatch(token):
        raise InputError(
            f"a token has {MIN_TOKEN} or more ASCII characters, and no space or colon", MAKE_ONE, file, line
        )
    return _hashed(token)


class RateLimit:
    """Each client has a minute's worth of requests, which refills evenly. It is for one thread."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.per_minute, self._clock = per_minute, clock
        self._left: dict[str, tuple[float, float]] = {}

    def wait(self, client: str) -> int:
        """Counts a request and gives 0, or gives the seconds until one is allowed."""
        if not self.per_minute:
            return 0
        now = self._clock()
        left, then = self._left.pop(client, (self.per_minute, now))
        left = min(self.per_minute, left + (now - then) * self.per_minute / 60)
        self._left[client] = (left - (left >= 1), now)
        if len(self._left) > MAX_CLIENTS:
            del self._left[next(iter(self._left))]
        return 0 if left >= 1 else math.ceil((1 - left) * 60 / self.per_minute)
