"""Why words were not read."""

from __future__ import annotations

from collections.abc import Sequence

from ..base import InputError
from ..scenegraph import Question


class WordingError(InputError):
    """The words are understood, and cannot be used as they stand. No model is asked about them."""

    def __init__(self, problem: str, fix: str = "", question: Question | None = None, absent: bool = False) -> None:
        """`absent` tells that they name something that the scene lacks."""
        super().__init__(problem, fix)
        self.question, self.absent = question, absent


class NotUnderstoodError(WordingError):
    """The grammar has no reading, so a model may be asked."""


def most_telling(errors: Sequence[WordingError]) -> WordingError:
    """Of the reasons why each reading failed, the first of those that came furthest."""
    return max(errors, key=lambda e: (e.question is not None, e.absent, not isinstance(e, NotUnderstoodError)))


class Misfit(Exception):
    """The parts of a parse do not make what its alternative stands for."""


def require(condition: object) -> None:
    if not condition:
        raise Misfit
