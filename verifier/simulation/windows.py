"""Amounts that count only what was added lately, such as the doses of the last 24 hours.

Each rise of such an amount is kept as a portion, and is taken off again once the window has passed over it.
"""

from __future__ import annotations

from decimal import Decimal
from typing import NamedTuple, TypeAlias

from ...base import Forkable, check_deadline
from ...ontology import Fact
from ...ontology.compiled import TRUE
from .laws import Changes
from .stopwatches import NEVER, Key
from .tallies import ZERO, Numbers
from .world import World


class Portion(NamedTuple):
    amount: Decimal
    ends: Decimal
    """The time on the clock at which it stops counting."""


Portions: TypeAlias = tuple[Portion, ...]
"""The oldest is first."""


class Windows(Forkable):
    def __init__(self, world: World) -> None:
        self.world, self.conditions, self.tallies = world, world.conditions, world.tallies
        self._lengths = world.knowledge.amounts.windows
        self._portions: dict[Key, dict[Portions, int]] = {}
        """Under bounds, only those of the greatest value."""

    def follow(self, changed: Changes) -> None:
        """What a scene states counts as just added, since it may have been."""
        tables = self.world.tables
        for role in self._lengths:
            if changed is None:
                subjects = [*tables.forward.get(role, ()), *(x for own, x in self._portions if own == role)]
            else:
                subjects = [row[0] for row in changed.get(role, ())]
            for x in dict.fromkeys(subjects):
                self._account_for((role, x), self.tallies.stated(role, x, tables))

    def next_end(self, passing: int) -> Decimal:
        """The time on the clock at which a portion next ends, where time is passing."""
        kept = (pair for ways in self._portions.values() for pair in ways.items())
        return min(
            (p.ends for portions, c in kept if self.conditions.both(c, passing) for p in portions), default=NEVER
        )

    def until(self, time: Decimal, passing: int) -> dict[Fact, int]:
        """What to assert once the clock has gone on to that time."""
        found: dict[Fact, int] = {}
        for key in list(self._portions):
            if passing != TRUE or any(p.ends <= time for portions in self._portions[key] for p in portions):
                drop = self._drop_ended if self.conditions.exact else self._drop_under_bounds
                values = drop(key, self.tallies.stated(*key, self.world.tables), time, passing)
                found |= self.tallies.replaced(*key, values, self.world.tables)
        return found

    def _account_for(self, key: Key, values: Numbers) -> None:
        check_deadline()
        conditions, ends = self.conditions, self.world.now + self._lengths[key[0]]
        before, after = self._portions.pop(key, {}), dict[Portions, int]()
        if values and not conditions.exact:
            values = {max(values): TRUE}
        for portions, condition in (*before.items(), ((), conditions.none_of(before.values()))):
            for value, stated in values.items():
                if (holds := conditions.both(condition, stated)) and value > 0:
                    conditions.include(after, _adding_up_to(value, portions, ends), holds)
        if after:
            self._portions[key] = after

    def _drop_ended(self, key: Key, values: Numbers, time: Decimal, passing: int) -> Numbers:
        """Gives the values that are left."""
        conditions, after, delay = self.conditions, dict[Portions, int](), time - self.world.now
        for portions, condition in self._portions[key].items():
            for kept, holds in (
                (tuple(p for p in portions if p.ends > time), conditions.both(condition, passing)),
                (tuple(p._replace(ends=p.ends + delay) for p in portions), conditions.unless(condition, passing)),
            ):
                if kept and holds:
                    conditions.include(after, kept, holds)
        self._portions[key] = after
        left = {value: condition for value, condition in values.items() if value <= 0}
        for portions, condition in after.items():
            conditions.include(left, _total(portions), condition)
        return left

    def _drop_under_bounds(self, key: Key, values: Numbers, time: Decimal, passing: int) -> Numbers:
        """Where it is open what has ended, anything may be left from nothing to the most.

        If it is even open whether time passes, no later time is sure to end a portion, so each stays for good.
        """
        certain = self.conditions.both(passing, self.conditions.any_of(values.values()))
        if certain == TRUE:
            return self._drop_ended(key, values, time, TRUE)
        [portions] = self._portions[key]
        kept = (p for p in portions if p.ends > time) if passing == TRUE else (p._replace(ends=NEVER) for p in portions)
        self._portions[key] = {(portions := tuple(kept)): TRUE}
        return dict.fromkeys((ZERO, _total(portions)), certain)


def _total(portions: Portions) -> Decimal:
    return sum((portion.amount for portion in portions), ZERO)


def _adding_up_to(value: Decimal, portions: Portions, ends: Decimal) -> Portions:
    """A rise is a new portion. A fall is taken off the oldest, which leaves the most for later."""
    if (rise := value - _total(portions)) >= 0:
        return (*portions, Portion(rise, ends)) if rise else portions
    while portions[0].amount <= -rise:
        rise, portions = rise + portions[0].amount, portions[1:]
    return portions[0]._replace(amount=portions[0].amount + rise), *portions[1:]
