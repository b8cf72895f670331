"""Open facts: each is a variable with a finite domain, and a question that would settle it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..ontology.compiled import FALSE, TRUE, Assignment, Conditions, Variable
from .scene import Answer

NAME_RANK, LINK_RANK = -2, -1
"""Which object a name means, and what is linked to what, select among objects' attributes, so they come first."""


@dataclass(frozen=True)
class Question:
    id: str
    """The same for the same open fact in every report, so that a stored answer keeps its meaning."""
    text: str
    options: tuple[str, ...]
    """Empty when the answer is a number or free text."""
    objects: tuple[str, ...] = ()


class OpenFacts:
    def __init__(self, answers: Iterable[Answer]) -> None:
        self.conditions = Conditions()
        self.answers = {answer.question: answer for answer in answers}
        self.questions: dict[Variable, Question] = {}
        self.codes: dict[Variable, str] = {}
        """A1 for a statement that is not understood, A2 for an ambiguous name and A3 for a contradiction."""
        self.unaskable: set[str] = set()
        """Objects that stand in for a name that was not understood. Nobody can answer for them."""
        self.supposed: set[str] = set()
        """Objects that nobody has seen. Nothing else is asked of one beside whether it is there."""
        self.first_used: dict[str, int] = {}
        """The step at which a question about a name came up."""
        self._labels: dict[Variable, Sequence[str]] = {}
        self._choices: dict[str, list[int]] = {}

    def choose(self, question: Question, rank: int, labels: Sequence[str] = (), code: str = "") -> list[int]:
        """The condition under which each option is the answer. `labels` stand in for a free answer."""
        labels = labels or question.options
        answer = self.answers.get(question.id)
        if answer is not None and answer.value in labels:
            return [TRUE if i == labels.index(answer.value) else FALSE for i in range(len(labels))]
        if len(labels) == 1:
            return [TRUE]
        key = f"{question.id} {len(labels)}"
        if key not in self._choices:
            variable = self.conditions.variable(len(labels), rank)
            self.questions[variable], self._labels[variable] = question, labels
            if code:
                self.codes[variable] = code
            self._choices[key] = [self.conditions.equals(variable, i) for i in range(len(labels))]
        return self._choices[key]

    def deciding(self, outcomes: Sequence[int]) -> list[Variable]:
        """A set of variables, none of them spare, whose values tell which of the disjoint outcomes holds."""
        conditions = self.conditions
        needed = conditions.support(*outcomes)
        if conditions.any_of(outcomes) == TRUE:
            return needed
        for variable in reversed(needed.copy()):
            blurred = [conditions.exists(outcome, variable) for outcome in outcomes]
            if not any(conditions.both(a, b) for i, a in enumerate(blurred) for b in blurred[:i]):
                outcomes = blurred
                needed.remove(variable)
        return needed

    def suppositions(self, assignment: Assignment) -> tuple[str, ...]:
        return tuple(f"{self.questions[v].text} {self._labels[v][value]}" for v, value in assignment.items())
