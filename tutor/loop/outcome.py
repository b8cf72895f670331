"""What the loop gives back."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ...base import write_text
from ...scenegraph import Scene
from ...verifier.reports import Report, Requirement, extended
from .request import Attempt


@dataclass(frozen=True)
class Understanding:
    """What was made of the user's words."""

    task: tuple[str, ...] = ()
    """The parts of the instruction that a plan must do, in order."""
    goal: tuple[str, ...] = ()
    requirements: tuple[Requirement, ...] = ()
    unread: tuple[tuple[str, str], ...] = ()
    """Words that were not understood, and why."""
    complete: bool = False
    """Whether the task is known in full, so that a plan is known to do the job."""
    notes: tuple[str, ...] = ()
    """What the words left open, and how it was settled."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "task": list(self.task),
            "goal": list(self.goal),
            "unread": [{"words": words, "why": why} for words, why in self.unread],
            "complete": self.complete,
            "notes": list(self.notes),
        }


@dataclass(frozen=True)
class Outcome:
    """Truthy only when there is a plan."""

    plan: tuple[str, ...] | None
    """Verified SAFE, with the task done and the rules kept. None is a refusal."""
    report: Report
    """On the plan. In a refusal it is never SAFE: it shows what is in the way, or else it has no steps."""
    status: str
    """planned; or, in a refusal, hazardous, unclear, declined or exhausted."""
    reason: str
    source: str | None
    """planner or search: who wrote the plan."""
    rounds: int
    """How many rounds the planner had, the first included."""
    understood: Understanding
    attempts: tuple[Attempt, ...] = field(repr=False)
    scene: Scene = field(repr=False)
    """With the answers that were given."""
    transcript: Mapping[str, Any] = field(default_factory=dict, repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.plan is not None

    def to_dict(self) -> dict[str, Any]:
        """The JSON report, with the plan and how it came about."""
        return extended(
            self.report.to_dict(),
            plan=None if self.plan is None else list(self.plan),
            **{name: getattr(self, name) for name in ("status", "reason", "source", "rounds")},
            understood=self.understood.to_dict(),
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the transcript. The file is replaced whole or not at all."""

        write_text(path, json.dumps(self.transcript, indent=1) + "\n")
