"""Keeps this machine's folders out of what a client is sent: `/srv/robot/site.omn` becomes `site.omn`.

A path can come from anywhere, such as the system's own error or Java's, so this is done as an answer leaves.
"""

from __future__ import annotations

import logging
import os
import re
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any

from ...verifier.reports import extended

_VERBATIM = frozenset(
    (
        *("steps", "step", "plan", "diff", "remaining", "sent", "scene", "goal", "given", "rules", "words"),
        *("id", "objects", "arguments", "options", "quote", "page", "manchester", "pictures"),
    )
)
"""The client's own words and a manual's, which may be sent back. An object's id may look like a path."""
_log = logging.getLogger(__name__)


@cache
def _folders() -> re.Pattern[str]:
    """A path up to its last separator. A folder's name may have spaces, and stops where a sentence or a quote does."""
    try:
        tops = "|".join(map(re.escape, os.listdir("/")))
    except OSError:
        tops = r"[\w.-]+"
    root = rf"(?:file:/*)?(?:(?:/(?:{tops})|[A-Za-z]:)[/\\]|\\\\(?=\w))"
    name = r"(?:(?!\. |: )[^/\\\n\"`<>]){1,255}(?<![\s'(])"
    return re.compile(rf"(?<![\w./\\]){root}(?:(?:{name})?[/\\])*+")


def without_paths(value: Any) -> Any:
    """Text, JSON data or a result. A report that is changed gets the hash that goes with it."""
    if isinstance(value, str):
        return _folders().sub("", value) if "/" in value or "\\" in value else value
    if type(value) in (list, tuple):
        return type(value)(map(without_paths, value))
    if isinstance(value, dict):
        # The ledger has models as its keys.
        shown = {without_paths(key): part if key in _VERBATIM else without_paths(part) for key, part in value.items()}
        return extended(shown) if "hashes" in shown and shown != value else shown
    if is_dataclass(value) and not isinstance(value, type):
        parts = {field.name: getattr(value, field.name) for field in fields(value) if field.init and field.compare}
        return replace(value, **without_paths(parts))
    return value


def for_client(error: Exception) -> str:
    """The operator needs the whole path, and finds it in the log."""
    if (message := without_paths(str(error))) != str(error):
        _log.warning("%r", str(error))
    return str(message)
