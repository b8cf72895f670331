"""The errors that every part raises."""

from __future__ import annotations


class PlanvetError(Exception):
    """The base of every error that planvet raises on purpose."""


class InputError(PlanvetError, ValueError):
    """Input that cannot be used. The message names the file, the place and the fix."""

    def __init__(self, problem: str, fix: str = "", file: str | None = None, line: int | None = None) -> None:
        super().__init__(problem, fix, file, line)
        self.problem, self.fix, self.file, self.line = problem, fix, file, line

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.file, f"line {self.line}" if self.line else None]))
        text = f"{place}: {self.problem}" if place else self.problem
        return f"{text.rstrip('.')}. {self.fix}" if self.fix else text


class ReasonerError(PlanvetError):
    """A reasoner is missing, died, timed out or ran past a limit, so the question has no answer."""
