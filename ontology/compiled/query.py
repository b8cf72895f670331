"""Conjunctive queries, with absence, over tables."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from .conditions import TRUE
from .joins import Join, Row, compile_join
from .rules import Argument, Atom, Goal, atoms
from .tables import Tables

_NO_SEED: Mapping[Row, int] = {(): TRUE}


class Query:
    """Compiled when it first has a chance to match. Threads may share it."""

    __slots__ = ("goals", "needs", "result", "run", "seed")

    def __init__(self, seed: Sequence[Argument], goals: Sequence[Goal], result: Sequence[Argument]) -> None:
        self.seed, self.goals, self.result = tuple(seed), tuple(goals), tuple(result)
        self.needs = frozenset([goal.predicate for goal in goals if isinstance(goal, Atom)])
        self.run: Join = self._compile_and_run
        """`matches`, for a caller who knows that all that it needs is live."""

    @property
    def reads(self) -> frozenset[str]:
        """With what it needs to be absent."""
        return frozenset(atom.predicate for atom in atoms(self.goals))

    def __reduce__(self) -> tuple[Any, ...]:
        return Query, (self.seed, self.goals, self.result)

    def matches(self, tables: Tables, rows: Mapping[Row, int] = _NO_SEED) -> list[tuple[Row, int]]:
        """One result row for each match, with its condition. A row may come more than once."""
        return self.run(tables, rows) if self.needs <= tables.live else []

    def _compile_and_run(self, tables: Tables, rows: Mapping[Row, int]) -> list[tuple[Row, int]]:
        self.run = compile_join(self.seed, self.goals, self.result)
        return self.run(tables, rows)
