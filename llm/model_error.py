"""How a call to a model fails."""

from __future__ import annotations

from typing import Literal

from ..base import PlanvetError

Kind = Literal[
    "auth",
    "budget",
    "context",
    "empty",
    "protocol",
    "quota",
    "rate_limit",
    "refusal",
    "request",
    "schema",
    "server",
    "timeout",
    "truncated",
    "unreachable",
]


class ModelError(PlanvetError):
    """A model gave no usable answer. `kind` says why, and `raw` is what it did say. Neither holds a key."""

    def __init__(self, kind: Kind, problem: str, raw: str = "") -> None:
        super().__init__(kind, problem)
        self.kind, self.problem, self.raw = kind, problem, raw

    def __str__(self) -> str:
        return self.problem
