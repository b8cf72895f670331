"""Open facts: each is a variable with a finite domain, and a question that would settle it.

The costly ones, such as what an object of unknown type is, can be deferred: unless asked to expand one, a simulation
takes only the completions in which it has its default answer. `BoundedFacts` tells which of them a result hinges on.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from ..base import Forkable
from ..ontology.compiled import FALSE, TRUE, Assignment, Bounds, Conditions, Variable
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


class OpenFacts(Forkable):
    def __init__(self, answers: Iterable[Answer], expanded: Collection[str] | None = None) -> None:
        """`expanded` has the ids of the questions that are not to be deferred. With None, none is."""
        self.conditions, self.expanded = Conditions(), expanded
        self.answers = {answer.question: answer for answer in answers}
        self.questions: dict[Variable, Question] = {}
        self.deferred: dict[str, Question] = {}
        """By id."""
        self.codes: dict[Variable, str] = {}
        """A1 for a statement that is not understood, A2 for an ambiguous name and A3 for a contradiction."""
        self.unaskable: set[str] = set()
        """Objects that stand in for a name that was not understood. Nobody can answer for them."""
        self.supposed: set[str] = set()
        """Objects that nobody has seen. Nothing else is asked of one beside whether it is there."""
        self.sampled: set[str] = set()
        """The ids of the questions whose values are only samples of all that they may be."""
        self.first_used: dict[str, int] = {}
        """The step at which a question about a name came up."""
        self._labels: dict[Variable, Sequence[str]] = {}
        self._choices: dict[str, list[int]] = {}

    def choose(
        self, question: Question, rank: int, labels: Sequence[str] = (), code: str = "", default: int | None = None
    ) -> list[int]:
        """The condition under which each option is the answer. `labels` stand in for a free answer.

        With a `default`, which is the place of an option, the question may be deferred.
        """
        labels = labels or question.options
        answer = self.answers.get(question.id)
        if answer is not None and answer.value in labels:
            return _only(labels.index(answer.value), len(labels))
        return [TRUE] if len(labels) == 1 else self._open(question, rank, labels, code, default)

    def again(self, variable: Variable, purpose: str, size: int) -> list[int]:
        """A further variable with so many values, which the same answer would settle."""
        question = self.questions[variable]
        key = f"{question.id} for {purpose}"
        if key not in self._choices:
            further = self.conditions.variable(size, variable[0])
            self.questions[further], self._labels[further] = question, ()
            self._choices[key] = [self.conditions.equals(further, i) for i in range(size)]
        return self._choices[key]

    def is_expanded(self, id: str) -> bool:
        """Whether someone may get to see the question's options."""
        return self.expanded is None or id in self.expanded

    def _open(self, question: Question, rank: int, labels: Sequence[str], code: str, default: int | None) -> list[int]:
        if default is not None and not self.is_expanded(question.id):
            self.deferred[question.id] = question
            return _only(default, len(labels))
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

    def settling(self, variable: Variable, outcomes: Sequence[int]) -> float:
        """The share of its answers that by themselves leave just one of the outcomes."""
        once = twice = 0
        for outcome in outcomes:
            values = self.conditions.values(outcome, variable)
            once, twice = once | values, twice | once & values
        return (once & ~twice).bit_count() / max(once.bit_count(), 1)

    def suppositions(self, assignment: Assignment) -> tuple[str, ...]:
        labelled = (pair for pair in assignment.items() if self._labels[pair[0]])
        return tuple(f"{self.questions[v].text} {self._labels[v][value]}" for v, value in labelled)


class BoundedFacts(OpenFacts):
    """Every option is possible. That of a question which can be deferred has a label of its own."""

    conditions: Bounds

    def __init__(self, answers: Iterable[Answer]) -> None:
        super().__init__(answers, ())
        self.conditions = Bounds()
        self._bits: dict[str, int] = {}

    def _open(self, question: Question, rank: int, labels: Sequence[str], code: str, default: int | None) -> list[int]:
        if default is None:
            return [self.conditions.possible(0)] * len(labels)
        self.deferred[question.id] = question
        label = self._bits.setdefault(question.id, 1 << len(self._bits))
        if rank == LINK_RANK and len(labels) > 2:
            return self.conditions.exclusive(label, len(labels))
        return [self.conditions.possible(label)] * len(labels)

    def hinges(self, conditions: Iterable[int]) -> list[str]:
        """The ids of the deferrable questions that the conditions may depend on, in the order of the conditions."""
        ids, seen, found = list(self._bits), 0, []
        for condition in conditions:
            new = self.conditions.labels(condition) & ~seen
            seen |= new
            while new:
                found.append(ids[(new & -new).bit_length() - 1])
                new &= new - 1
        return found


def _only(place: int, size: int) -> list[int]:
    conditions = [FALSE] * size
    conditions[place] = TRUE
    return conditions
