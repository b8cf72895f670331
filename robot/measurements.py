"""The numbers in an observation: amounts, stopwatches and positions. No sensor gives just what was predicted."""

from __future__ import annotations

import math
from collections.abc import Iterable
from decimal import Decimal

from ..axioms import terms
from ..base import Forkable
from ..ontology import Fact, Literal, Value
from ..ontology.compiled import TRUE
from ..scenegraph import Entry
from ..verifier.simulation import Simulation

TOLERANCE = Decimal("0.05")
"""An amount that is off by less than this share is believed, and is no difference."""
SHIFT = 0.05
"""The same for a position, in metres."""
_ROUNDING = Decimal("1e-8")


class Measurements(Forkable):
    def __init__(self, simulation: Simulation) -> None:
        self.world, self.stopwatches = simulation.world, simulation.clock.stopwatches
        self.amounts = self.world.knowledge.amounts

    def close_amounts(self, entries: Iterable[Entry], wanted: dict[Fact, int]) -> set[tuple[str, Value]]:
        """Each by its property and object. One that differs only by rounding is taken out of `wanted`."""
        close: set[tuple[str, Value]] = set()
        for fact in (f for entry in entries for f in entry.facts if f[0] in self.amounts.units and f in wanted):
            believed = {(*fact[:2], value): c for value, c in self.world.tables.values(*fact[:2]).items()}
            gap = max((_gap(number_of(other), number_of(fact)) for other in believed), default=TOLERANCE)
            if gap < _ROUNDING and TRUE in believed.values():
                for same in {fact, *believed}:
                    wanted.pop(same, None)
            elif gap < TOLERANCE:
                close.add(fact[:2])
        return close

    def set_stopwatches(self, entries: Iterable[Entry]) -> dict[Fact, bool]:
        """Those that the robot reports otherwise, and whether each was far off."""
        kinds, found = self.amounts.stopwatches, dict[Fact, bool]()
        for fact in (fact for entry in entries for fact in entry.facts if fact[0] in kinds):
            seen, own = number_of(fact), self.stopwatches.readings(fact[:2]) or {Decimal(0): TRUE}
            if any(abs(seen - value) * kinds[fact[0]].seconds >= 1 for value in own):
                found[fact] = any(_gap(seen, value) >= TOLERANCE for value in own)
        if found:
            self.world.change(dict.fromkeys(found, TRUE), seen=True)
        return found

    def set_positions(self, entries: Iterable[Entry]) -> dict[str, float]:
        """Gives the metres by which each has moved. They are 0 if the plan has moved it, or it had no position."""
        world, moved, shifts = self.world, list[Entry](), dict[str, float]()
        for entry in entries:
            known = world.population.entries[entry.iri]
            # A robot that repeats the first position of what it has carried off knows nothing of the new one.
            if entry.position and entry.position != known.position and (terms.DISPLACED, entry.iri) not in entry.facts:
                is_expected = not known.position or world.tables.condition((terms.DISPLACED, entry.iri))
                shifts[entry.iri] = 0 if is_expected else math.dist(entry.position, known.position or entry.position)
                moved.append(entry)
        if moved:
            world.relocate(moved)
        return shifts


def number_of(fact: Fact) -> Decimal:
    assert isinstance(fact[-1], Literal)
    return Decimal(fact[-1].text)


def _gap(one: Decimal, other: Decimal) -> Decimal:
    """As a share of the larger."""
    return abs(one - other) / (max(abs(one), abs(other)) or 1)
