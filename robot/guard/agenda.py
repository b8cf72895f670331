"""The steps that a run has yet to send, with what a procedure adds to each."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

from ..protocol import Command


class Branch(NamedTuple):
    """When the conditions hold after a step that was not accepted, these steps come before the next try."""

    when: tuple[str, ...]
    steps: tuple[AgendaItem, ...]


@dataclass(frozen=True)
class AgendaItem:
    step: str
    expect: tuple[str, ...] = ()
    """Conditions, as in a goal, that must hold once it is done."""
    needless_when_met: bool = False
    """Whether it is left out when they hold before it, as a button that toggles must be."""
    branches: tuple[Branch, ...] = ()
    retries: int = 0
    command: Command | None = None
    """Once it is grounded, unless it is left out."""

    def again(self) -> AgendaItem:
        return replace(self, retries=self.retries - 1)

    def to_dict(self) -> dict[str, Any]:
        branches = [{"when": list(b.when), "steps": [item.to_dict() for item in b.steps]} for b in self.branches]
        command = self.command and asdict(self.command)
        return {**vars(self), "expect": list(self.expect), "branches": branches, "command": command}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> AgendaItem:
        branches = tuple(Branch(tuple(b["when"]), tuple(map(cls.from_dict, b["steps"]))) for b in data["branches"])
        command = data["command"] and Command(**data["command"])
        return cls(**{**data, "expect": tuple(data["expect"]), "branches": branches, "command": command})
