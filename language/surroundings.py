"""What the reader needs to know of the world that the words are about. The verifier supplies it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, Protocol, TypeAlias

from ..ontology import Value
from ..ontology.compiled import Tables
from ..scenegraph import Question, Scene
from .forms.names import Mention, Names
from .forms.step_forms import StepForms, StepReading

Use: TypeAlias = Literal["plan", "task", "rule"]
"""A plan's line says what is done, a task what is wanted, and a rule what holds of any plan."""


class Surroundings(Protocol):
    """A scene after some steps. A truth is TRUE, FALSE, or anything else where it hinges on an open fact."""

    scene: Scene
    forms: StepForms
    steps: list[str]
    """The reader adds to them, and takes some back when a reading fails."""

    @property
    def names(self) -> Names: ...

    @property
    def tables(self) -> Tables: ...

    def members(self, mention: Mention) -> dict[Value, int]: ...

    def truth(self, condition: str) -> int:
        """Of a condition as a goal writes it."""

    def may_hold(self, condition: str) -> bool:
        """For any object of that name."""

    def unsuited(self, readings: Sequence[StepReading]) -> str:
        """Why no object of the scene affords the step, or nothing."""

    def in_a_rule(self, step: str) -> Sequence[StepReading]:
        """There, a step may stop early or compare its amount."""

    def answer(self, question: Question) -> str | None: ...
