"""The four types of clause. `start` and `end` are offsets in the manual's text."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias


@dataclass(frozen=True)
class SafetyClause:
    type: ClassVar[str] = "safety"
    start: int
    end: int
    force: Literal["prohibition", "obligation", "warning"]
    signal: str = ""
    """`danger`, `warning`, `caution` or `notice`, where the manual marks it so."""
    lead: tuple[int, int] | None = None
    """The words that it completes, such as `Never:` above a list."""


@dataclass(frozen=True)
class ProcedureStep:
    start: int
    end: int
    prerequisites: tuple[str, ...] = ()
    outcome: str = ""
    exceptions: tuple[tuple[str, str], ...] = ()
    """What may go wrong, and what to do then."""
    retries: int | None = None


@dataclass(frozen=True)
class ProcedureClause:
    type: ClassVar[str] = "procedure"
    start: int
    end: int
    title: str
    steps: tuple[ProcedureStep, ...]
    prerequisites: tuple[str, ...] = ()


@dataclass(frozen=True)
class LimitClause:
    type: ClassVar[str] = "limit"
    start: int
    end: int
    parameter: str
    """`temperature`, `volume`, `mass` and so on, or the manual's own name for it."""
    subject: str
    unit: str
    low: float | None
    high: float | None
    """Both bounds are allowed values. They are equal for a set point."""


@dataclass(frozen=True)
class ControlClause:
    type: ClassVar[str] = "control"
    start: int
    end: int
    name: str
    kind: str
    """`button`, `knob`, `switch` and so on."""
    aliases: tuple[str, ...] = ()
    layout: tuple[tuple[str, str], ...] = ()
    """A relation such as `left of`, and another control or a part of the panel."""


Clause: TypeAlias = SafetyClause | ProcedureClause | LimitClause | ControlClause
