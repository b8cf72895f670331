"""The faults that the built-in simulator can be told to have."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...base import InputError

KINDS = ("slip", "stuck", "fail", "meddle", "lost", "disconnect", "hang", "kill")
_FAULT = re.compile(r"\s*([a-z]+)\s*@\s*(\d{1,6})\s*(?::\s*(\S.*?)\s*)?", re.IGNORECASE)


class Killed(BaseException):
    """Stands for the end of the process, which nothing in it gets to handle."""


class Fault(NamedTuple):
    kind: str
    at: int
    """The command that it comes with, counted from 1."""
    step: str = ""
    """What the person who meddles does."""


def read_fault(text: str) -> Fault:
    found = _FAULT.fullmatch(text) if isinstance(text, str) else None
    fault = Fault(found[1].lower(), int(found[2]), found[3] or "") if found else Fault("", 0)
    meddles = fault.kind == "meddle"
    if fault.kind not in KINDS or meddles != bool(fault.step) or not (fault.at or meddles):
        fix = f"Write KIND@N for the Nth command, or meddle@N:STEP. The kinds are: {', '.join(KINDS)}."
        raise InputError(f"cannot read the fault {text!r}", fix)
    return fault
