"""Keeps keys out of every text that leaves the client, the HTTP libraries' own logs included."""

from __future__ import annotations

import html
import json
import logging
import threading
from collections.abc import Iterable
from urllib.parse import quote, quote_plus

HIDDEN = "[hidden]"
# Servers that need no key are often given a word ("x", "EMPTY", "not-needed"), which a reply may well contain.
SHORTEST_IN_ERRORS, SHORTEST_IN_REPLIES = 4, 12
LOGGERS = ("httpx", "httpx2", "httpcore.http11", "httpcore2.http11", "openai._base_client", "openai._response")


class Secrets(logging.Filter):
    """Some keys, in each spelling that a server or a library may echo them in."""

    def __init__(self, keys: Iterable[str] = ()) -> None:
        super().__init__()
        self._spellings: list[str] = []
        self.add(keys)

    def add(self, keys: Iterable[str]) -> None:
        found = set(self._spellings)
        for key in keys:
            in_json = json.dumps(key)[1:-1]
            found |= {key, in_json, in_json.replace("/", "\\/"), html.escape(key), quote(key), quote_plus(key)}
        self._spellings = sorted(found, key=len, reverse=True)

    def hide(self, text: str, shortest: int = SHORTEST_IN_ERRORS) -> str:
        for spelling in self._spellings:
            if len(spelling) >= shortest:
                text = text.replace(spelling, HIDDEN)
        return text

    def filter(self, record: logging.LogRecord) -> bool:
        message = record.getMessage()
        if (clean := self.hide(message)) != message:
            record.msg, record.args = clean, ()
        if record.exc_info and self.hide(problem := repr(record.exc_info[1])) != problem:
            record.exc_info = None
        return True


_IN_LOGS, _adding = Secrets(), threading.Lock()


def hide_from_logs(keys: Iterable[str]) -> None:
    with _adding:
        _IN_LOGS.add(keys)
        for name in LOGGERS:
            logging.getLogger(name).addFilter(_IN_LOGS)
