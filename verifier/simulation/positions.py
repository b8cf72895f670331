"""Where each object is now: where the scene says, until it is moved, and then by what holds it or lies beside it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from ...axioms import terms
from ...ontology import Fact, Value
from ...ontology.compiled import FALSE, TRUE, Tables
from ...scenegraph import POINT, Cuboid, Entry, Population
from .laws import Changes

PLACING = frozenset((terms.DISPLACED, terms.WITHIN, terms.PLACED, terms.NEAR, terms.IN_ROOM, terms.CLOSED))
"""A change in one of these may bring two objects closer, or part them."""


class Spot(NamedTuple):
    box: Cuboid
    anchor: str
    """The object whose stated position it goes by."""
    leeway: Cuboid | None = None
    """All that it may fill, if the scene only says that it is somewhere in or on a thing with a size."""


class Positions:
    """For one state."""

    def __init__(self, population: Population, tables: Tables, asserted: Mapping[Fact, int]) -> None:
        self._population, self.tables, self._asserted = population, tables, asserted
        self._conditions = tables.conditions
        self._spots: dict[str, dict[Spot, int]] = {}

    def spots(self, x: str) -> dict[Spot, int]:
        """Each with its condition. What the robot holds has none, unless it runs where it was picked up."""
        if x not in self._spots:
            self._spots[x] = {}  # Places may form a cycle.
            if entry := self._population.entries.get(x):
                self._spots[x] = self._find(entry)
        return self._spots[x]

    def _find(self, entry: Entry) -> dict[Spot, int]:
        x, tables, conditions = entry.iri, self.tables, self._conditions
        size, holders = entry.size or POINT, self._holders(x)
        moved = conditions.either(tables.condition((terms.DISPLACED, x)), self._elsewhere(entry, holders))
        rest, found = conditions.negate(tables.condition((terms.WITHIN, x, terms.ROBOT))), dict[Spot, int]()
        if entry.position:
            if stays := conditions.unless(conditions.either(rest, tables.condition((terms.ON, x))), moved):
                found[Spot(Cuboid(entry.position, size), x)] = stays
            rest = conditions.both(rest, moved)
        if not rest:
            return found
        stated = {y: self._asserted.get((terms.NEAR, x, y), FALSE) for y in tables.values(terms.NEAR, x)}
        beside = {y: conditions.both(moved, c) for y, c in stated.items()}
        # Only a thing with a position of its own passes it on, so that no chain of `near` is followed.
        entries = self._population.entries
        by = {y: c for y, c in stated.items() if (other := entries.get(str(y))) and other.position}
        wholes = tables.values(terms.PART_OF, x) | tables.values(terms.PIECE_OF, x)
        for others in (beside, {y: conditions.unless(c, moved) for y, c in wholes.items()}, holders, by):
            taken = FALSE
            for y, linked in others.items():
                on_top = others is holders and tables.condition((terms.LIES_ON, x, y))
                for spot, there in self.spots(str(y)).items() if linked and not self._is_ground(y) else ():
                    if condition := conditions.all_of((rest, linked, there)):
                        own = spot.box.carrying(size) if on_top else Cuboid(spot.box.middle, size)
                        leeway = spot.leeway
                        if others is holders and not leeway and moved != TRUE and any(spot.box.size):
                            width, _, depth = spot.box.size
                            leeway = Cuboid(own.middle, (width, size[1], depth)) if on_top else spot.box
                        conditions.include(found, Spot(own, spot.anchor, leeway), condition)
                        taken = conditions.either(taken, condition)
            rest = conditions.unless(rest, taken)
        return found

    def _holders(self, x: str) -> dict[Value, int]:
        return self.tables.values(terms.PLACED, x)

    def _elsewhere(self, entry: Entry, holders: Mapping[Value, int]) -> int:
        """Where it has a holder that the scene does not give it, as when a robot has seen it there."""
        if not entry.position or entry.openings or entry.unread:
            return FALSE
        stated, x = self._population.facts, entry.iri
        new = (y for y in holders if y != terms.ROBOT and not any((role, x, y) in stated for role in terms.PLACES))
        return self._conditions.any_of(holders[y] for y in new if not self._is_ground(y))

    def _is_ground(self, x: Value) -> bool:
        """The middle of a floor or a room says nothing of where a thing on it is."""
        members = self.tables.members
        return any(members.get(name, {}).get(str(x)) == TRUE for name in (terms.FLOOR, terms.AREA))

    def is_unplaced(self, x: str) -> bool:
        """Whether the scene says nothing of where it is, beyond its room. People move, so none is asked about."""
        entry, links = self._population.entries.get(x), self.tables.forward
        if entry is None or entry.position or x in self._population.nameless or self._is_ground(x):
            return False
        said = any(x in links.get(role, ()) for role in (terms.PLACED, terms.NEAR, terms.PART_OF, terms.PIECE_OF))
        return not said and not any(self.tables.condition((name, x)) for name in (terms.DISPLACED, terms.BEING))

    def together(self, x: str, y: str) -> int:
        """Where no wall or lid is between them, and neither is in or on the other."""
        tables, conditions = self.tables, self._conditions
        apart = [tables.condition((terms.WITHIN, x, y)), tables.condition((terms.WITHIN, y, x))]
        for own, other in ((x, y), (y, x)):
            for container, inside in tables.values(terms.INSIDE, own).items():
                shut = conditions.both(inside, tables.condition((terms.CLOSED, str(container))))
                apart.append(conditions.unless(shut, tables.condition((terms.INSIDE, other, container))))
        rooms, other_rooms = tables.values(terms.IN_ROOM, x), tables.values(terms.IN_ROOM, y)
        if rooms and other_rooms:
            shared = (conditions.both(c, other_rooms[r]) for r, c in rooms.items() if r in other_rooms)
            # A wall or a window is outdoors on its other side.
            facing = (
                conditions.both(tables.condition((terms.BOUNDARY, a)), tables.condition((terms.OUTDOORS, b)))
                for a, b in ((x, y), (y, x))
            )
            apart.append(conditions.none_of((*shared, *facing)))
        return conditions.none_of(apart)

    def members(self, classes: Collection[str], among: Iterable[str] | None = None) -> list[str]:
        """The objects that may be in all these classes."""
        members = self.tables.members
        found = list(min([members.get(name, ()) for name in classes], key=len) if among is None else among)
        for name in classes:
            table = members.get(name, ())
            if not (found := [x for x in found if x in table]):
                break
        return found


def moved_objects(tables: Tables, changed: Changes) -> dict[str, None] | None:
    """Those whose place, or what shuts them in, may have changed. None stands for all."""
    if changed is None:
        return None
    rows = (row for name in sorted(PLACING & changed.keys()) for row in changed[name])
    found = dict.fromkeys(row if isinstance(row, str) else row[0] for row in rows)
    found |= dict.fromkeys(x for x in changed.get(terms.ON, ()) if tables.condition((terms.WITHIN, x, terms.ROBOT)))
    for role in (terms.WITHIN, terms.PART_OF, terms.PIECE_OF) if found else ():
        if links := tables.backward.get(role):
            found |= dict.fromkeys(x for y in found for x in links.get(y, ()))
    return found
