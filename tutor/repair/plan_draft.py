"""A plan under repair, and the edits that can be made to it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import NamedTuple

from ...verifier.planning import rename


class DraftLine(NamedTuple):
    text: str
    given: int = 0
    """Its number in the plan given, if it comes from there."""


class Rung(NamedTuple):
    text: str
    ratio: Decimal = Decimal(1)
    """Of its number to the one that the step had."""


class Ladder(NamedTuple):
    """Wordings of one step with ever more changed numbers."""

    place: int
    rungs: Sequence[Rung]
    is_harmful_time: bool = False


@dataclass(frozen=True)
class PlanDraft:
    """Places count from 0."""

    lines: tuple[DraftLine, ...]
    cost: float = 0
    renamed: tuple[tuple[str, str], ...] = ()
    """Each name of the plan given that has become another."""
    cut: bool = False
    """Whether a step of the plan given is gone."""
    replaced: bool = False
    """Whether another object has taken the place of one, which is more than saying which one a name means."""
    mended: tuple[object, ...] = ()
    """The hazards and unmet needs that its edits were for."""
    restated: bool = False
    """Whether a number in it has been chosen anew."""
    ladder: Ladder | None = None
    """Set while the number in one step has yet to be chosen."""

    @property
    def steps(self) -> tuple[str, ...]:
        return tuple(line.text for line in self.lines)

    def insert(self, place: int, steps: Sequence[str], cost: float) -> PlanDraft:
        lines = (*self.lines[:place], *map(DraftLine, steps), *self.lines[place:])
        return replace(self, lines=lines, cost=self.cost + cost)

    def delete(self, places: Collection[int], cost: float) -> PlanDraft:
        lines = tuple(line for i, line in enumerate(self.lines) if i not in places)
        return replace(
            self, lines=lines, cost=self.cost + cost, cut=self.cut or any(self.lines[i].given for i in places)
        )

    def move(self, places: Sequence[int], before: int, cost: float) -> PlanDraft:
        rest = [(i, line) for i, line in enumerate(self.lines) if i not in places]
        lines = (
            *(line for i, line in rest if i < before),
            *(self.lines[i] for i in places),
            *(line for i, line in rest if i >= before),
        )
        return replace(self, lines=lines, cost=self.cost + cost)

    def swap(self, a: int, b: int, cost: float) -> PlanDraft:
        lines = list(self.lines)
        lines[a], lines[b] = lines[b], lines[a]
        return replace(self, lines=tuple(lines), cost=self.cost + cost)

    def reword(self, place: int, names: Mapping[str, str]) -> PlanDraft:
        return self.restate(place, rename(self.lines[place].text, names), 0)

    def restate(self, place: int, text: str, cost: float) -> PlanDraft:
        line = self.lines[place]._replace(text=text)
        return replace(self, lines=(*self.lines[:place], line, *self.lines[place + 1 :]), cost=self.cost + cost)

    def with_ladder(self, ladder: Ladder) -> PlanDraft:
        return replace(self, ladder=ladder, restated=True)

    def rename(self, names: Mapping[str, str], cost: float, *, same_object: bool = False) -> PlanDraft:
        lines = tuple(line._replace(text=rename(line.text, names)) for line in self.lines)
        renamed = {**names, **{old: names.get(new, new) for old, new in self.renamed}}
        replaced = self.replaced or not same_object
        return replace(self, lines=lines, cost=self.cost + cost, renamed=tuple(renamed.items()), replaced=replaced)
