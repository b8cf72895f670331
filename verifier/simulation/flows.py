"""Amounts that change by themselves, each at the sum of the rates that apply to it."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from decimal import Decimal

from ...base import Forkable, check_deadline
from ...ontology import Fact
from ...ontology.compiled import Overflow
from ...scenegraph import thresholds_of
from .laws import Changes
from .stopwatches import INSTANT, NEVER, Key
from .sums import addends_of
from .tallies import ZERO, Numbers
from .world import World

MAX_VALUES, TANGLED = 16, 100_000
"""Each value meets each threshold at its own time. Among so many conditions, that takes minutes for more values."""
_MINUTE = 60
_CLOSE = Decimal("1e-7")
"""An amount this near to a threshold has reached it. The rest is rounding."""
_TICK = Decimal("1e-6")
"""Times are whole numbers of so many seconds, so that rounding does not part two things that happen at once."""


class Flows(Forkable):
    def __init__(self, world: World) -> None:
        self.world, self.conditions, self.tallies = world, world.conditions, world.tallies
        self._addends = addends_of(world.knowledge)[1]
        self.rates: dict[Key, Numbers] = {}
        """For each minute."""
        self.limits: Mapping[str, tuple[Decimal, ...]] = {}
        """Further thresholds, which the plan brings."""

    def follow(self, changed: Changes) -> None:
        for role, addends, complete in self._addends.affected(self.world.tables, changed):
            if complete:
                self.rates = {key: rates for key, rates in self.rates.items() if key[0] != role}
            for x, terms in addends.items():
                if any(rates := self.tallies.added({}, terms)):
                    self.rates[role, x] = rates
                else:
                    self.rates.pop((role, x), None)

    def until_next(self, passing: int) -> Decimal:
        """The seconds until one of them reaches a threshold, or passes one, where time is passing."""
        soonest = NEVER
        for key in self.rates:
            marks = self._marks(key)
            for value, rate, _ in self._motions(key, passing):
                at = bisect_left(marks, value) if rate > 0 else bisect_right(marks, value) - 1
                if rate and 0 <= at < len(marks):
                    soonest = min(soonest, (marks[at] - value) * _MINUTE / rate or INSTANT)
        return max((soonest / _TICK).to_integral_value(), Decimal(1)) * _TICK

    def after(self, seconds: Decimal, passing: int, last: bool) -> dict[Fact, int]:
        """What to assert once so much time has passed. With `last`, the step then ends."""
        found: dict[Fact, int] = {}
        for key in self.rates:
            marks, values = self._marks(key), dict[Decimal, int]()
            for value, rate, condition in self._motions(key, passing):
                later, close = value + rate * seconds / _MINUTE, _CLOSE + abs(rate) * _TICK / _MINUTE
                reached = (mark for mark in marks if abs(mark - later) < close and mark != value)
                self.conditions.include(values, next(reached, later) if rate else value, condition)
            found |= self.tallies.replaced(*key, values, self.world.tables, widen=last)
        return found

    def _marks(self, key: Key) -> list[Decimal]:
        return thresholds_of(self.world.knowledge, *key, self.world.tables, self.limits.get(key[0], ()))

    def _motions(self, key: Key, passing: int) -> Iterator[tuple[Decimal, Decimal, int]]:
        """Each value with each rate that it can have, which is 0 where none applies."""
        check_deadline()
        conditions, values = self.conditions, self.tallies.stated(*key, self.world.tables)
        rates = {rate: holds for rate, c in self.rates[key].items() if (holds := conditions.both(c, passing))}
        if conditions.exact and len(values) > MAX_VALUES and conditions.size() > TANGLED:
            raise Overflow(*values.values(), *rates.values())
        if still := conditions.none_of(rates.values()):
            conditions.include(rates, ZERO, still)
        if conditions.exact:
            pairs = ((value, rate, conditions.both(c, d)) for value, c in values.items() for rate, d in rates.items())
            yield from (pair for pair in pairs if pair[2])
        elif values:
            possible = conditions.any_of(conditions.both(c, d) for c in values.values() for d in rates.values())
            yield from ((end(values), end(rates), possible) for end in (min, max))
