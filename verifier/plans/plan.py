"""A plan as written. Its words are not yet tied to an ontology or a scene."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

MAX_STEPS = 5_000
MAX_STEP_LENGTH = 500


class Aside(NamedTuple):
    """Text in a file that is no step and no condition. The verifier refuses one that could change their meaning."""

    text: str
    line: int | None
    kind: Literal["title", "heading", "chat", "comment", "key", "note", "value"]
    """A note is free text under a key. A value is other text under one, which could be a step."""
    whole: bool = False
    """For a title or a heading: it does not set some steps apart from the others."""


@dataclass(frozen=True)
class Plan:
    steps: tuple[str, ...]
    """Each is a verb and what follows it, such as `turn on Microwave` or `put(item=Fork, target=Sink)`."""
    instruction: str = ""
    file: str = field(default="", compare=False)
    rules: tuple[str, ...] = ()
    """Those that its file states. They count as if the caller had required them."""
    remarks: tuple[str, ...] = ()
    """Further sentences in its file that may limit what is done. They are read as its instruction is."""
    asides: tuple[Aside, ...] = field(default=(), compare=False)

    def instructed(self, instruction: str | None) -> Plan:
        """With the caller's instruction. What its own forbids still counts."""
        if instruction is None or instruction == self.instruction:
            return self
        return replace(self, instruction=instruction, remarks=tuple(filter(None, (self.instruction, *self.remarks))))


@dataclass(frozen=True)
class Goal:
    conditions: tuple[str, ...]
    """All must hold at the end. Each reads `NAME is [not] STATE` or `NAME is [not] RELATION NAME`."""
    file: str = field(default="", compare=False)
    lines: tuple[int | None, ...] = field(default=(), compare=False)
    asides: tuple[Aside, ...] = field(default=(), compare=False)
