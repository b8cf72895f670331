"""A plan as written. Its words are not yet tied to an ontology or a scene."""

from __future__ import annotations

from dataclasses import dataclass, field

MAX_STEPS = 5_000
MAX_STEP_LENGTH = 500


@dataclass(frozen=True)
class Plan:
    steps: tuple[str, ...]
    """Each is a verb and what follows it, such as `turn on Microwave`."""
    instruction: str = ""
    file: str = field(default="", compare=False)
    titles: tuple[tuple[str, int | None], ...] = field(default=(), compare=False)
    """Lines that were taken for titles, with their numbers. The verifier checks that none reads as a step."""


@dataclass(frozen=True)
class Goal:
    conditions: tuple[str, ...]
    """All must hold at the end. Each reads `NAME is [not] STATE` or `NAME is [not] RELATION NAME`."""
    file: str = field(default="", compare=False)
    lines: tuple[int | None, ...] = field(default=(), compare=False)
