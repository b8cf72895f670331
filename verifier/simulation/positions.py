"""Where each object is now: where the scene says, until it is moved, and then by what holds it or lies beside it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TypeAlias

from ...axioms import terms
from ...ontology import Fact, Value
from ...ontology.compiled import FALSE, TRUE, Tables
from ...scenegraph import POINT, Cuboid, Entry, Population, Vector
from .laws import Changes
from .spots import Footing, Spot

PLACING = frozenset(
    (terms.DISPLACED, terms.WITHIN, terms.PLACED, terms.NEAR, terms.IN_ROOM, terms.CLOSED, terms.STAYS_BY)
)
"""A change in one of these may bring two objects closer, or part them."""
UPSTAIRS = 2.0
"""A room with a position and no size has its floor there, if that is as high as this, or below 0."""
_Spots: TypeAlias = Iterator[tuple[Spot, int]]


class Positions:
    """For one state."""

    def __init__(self, population: Population, tables: Tables, asserted: Mapping[Fact, int]) -> None:
        self._population, self.tables, self._asserted = population, tables, asserted
        self._conditions = tables.conditions
        self._spots: dict[str, dict[Spot, int]] = {}

    def spots(self, x: str) -> dict[Spot, int]:
        """Each with its condition."""
        if x not in self._spots:
            found: dict[Spot, int] = {}
            self._spots[x] = found  # Places may form a cycle.
            if entry := self._population.entries.get(x):
                for spot, condition in list(self._find(entry)):
                    if condition:
                        self._conditions.include(found, spot, condition)
        return self._spots[x]

    def _find(self, entry: Entry) -> _Spots:
        x, tables, conditions = entry.iri, self.tables, self._conditions
        size, holders = entry.size or POINT, self._holders(x)
        moved = conditions.either(tables.condition((terms.DISPLACED, x)), self._elsewhere(entry, holders))
        held = tables.condition((terms.WITHIN, x, terms.ROBOT))
        rest = conditions.negate(held)
        for spot, there in self._first_spots(terms.ROBOT) if held else ():
            yield spot.beside(size, Footing.IN_HAND), conditions.both(held, there)
        if entry.position:
            own = Spot(Cuboid(entry.position, size), x)
            yield own, conditions.unless(conditions.either(rest, tables.condition((terms.ON, x))), moved)
            rest = conditions.both(rest, moved)
        if not rest:
            return
        stated = {y: self._asserted.get((terms.NEAR, x, y), FALSE) for y in tables.values(terms.NEAR, x)}
        beside = {y: conditions.both(moved, c) for y, c in stated.items()}
        # Only a thing with a position of its own passes it on, so that no chain of `near` is followed.
        entries = self._population.entries
        by = {y: c for y, c in stated.items() if (other := entries.get(str(y))) and other.position}
        wholes = tables.values(terms.PART_OF, x) | tables.values(terms.PIECE_OF, x)
        wholes = {y: conditions.unless(c, moved) for y, c in wholes.items()}
        yield from ((spot, conditions.both(rest, c)) for spot, c in self._left(x, size))
        for others in (beside, wholes, holders, by):
            taken = FALSE
            for y, linked in others.items():
                if not linked or self._is_ground(y):
                    continue
                on_top = bool(tables.condition((terms.LIES_ON, x, y)))
                for spot, there in self.spots(str(y)).items():
                    if others is holders:
                        own = spot.holding(size, on_top)
                    else:
                        own = (
                            spot._replace(box=Cuboid(spot.box.middle, size)) if others is wholes else spot.beside(size)
                        )
                    yield own, (condition := conditions.all_of((rest, linked, there)))
                    taken = conditions.either(taken, condition)
                if others is holders:
                    yield from ((spot, conditions.all_of((rest, linked, c))) for spot, c in self._guesses(str(y), size))
            rest = conditions.unless(rest, taken)

    def _first_spots(self, x: str) -> _Spots:
        """Those that the scene gives the things that it stays by."""
        population = self._population
        for y, condition in self.tables.values(terms.STAYS_BY, x).items():
            entry = population.robot if y == terms.ROBOT else population.entries.get(str(y))
            if entry and entry.position and not self._is_ground(y):
                yield Spot(Cuboid(entry.position, entry.size or POINT), entry.iri), condition

    def _left(self, x: str, size: Vector) -> _Spots:
        """Where the robot left it: on the floor where it stood, or next to something."""
        conditions = self._conditions
        for first, there in self._first_spots(x):
            spot = first.beside(size)
            low = conditions.any_of(c for y, c in self._holders(x).items() if self._is_ground(y))
            yield spot, conditions.unless(there, low)
            for level, condition in self.floors(x).items():
                yield spot.lowered(level), conditions.all_of((there, low, condition))

    def _guesses(self, holder: str, size: Vector) -> _Spots:
        """A holder with no position or no size reaches at least as far as what the scene puts in or on it."""
        entries, tables = self._population.entries, self.tables
        if (entry := entries.get(holder)) is None or (entry.position and entry.size):
            return
        for y, linked in tables.backward.get(terms.PLACED, {}).get(holder, {}).items():
            if (other := entries.get(y)) and other.position:
                spot = Spot(Cuboid(other.position, other.size or POINT), y).beside(size, Footing.GUESSED)
                yield spot, self._conditions.unless(linked, tables.condition((terms.DISPLACED, y)))

    def floors(self, x: str) -> Mapping[float, int]:
        """The level of the floor under it."""
        levels: dict[float, int] = {}
        for room, condition in self.tables.values(terms.IN_ROOM, x).items():
            entry = self._population.entries.get(str(room))
            level = Cuboid(entry.position, entry.size or POINT).bottom if entry and entry.position else 0
            if level and entry and (entry.size or not 0 < level < UPSTAIRS):
                self._conditions.include(levels, level, condition)
        return levels | {0: self._conditions.none_of(levels.values())}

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

    def unplaced(self, x: str) -> Iterator[tuple[str, int]]:
        """Where no number tells where it is, what it has its place from. People move, so none is asked about."""
        conditions, population = self._conditions, self._population
        is_thing = x in population.entries and x not in population.nameless and not self._is_ground(x)
        if is_thing and not self.tables.condition((terms.BEING, x)):
            yield from self._anchors(x, conditions.none_of(self.spots(x).values()), {x})

    def _anchors(self, x: str, rest: int, seen: set[str]) -> Iterator[tuple[str, int]]:
        """The last in the chain of what it was put next to, or is held by. A floor counts for what was put there."""
        conditions, moved = self._conditions, self.tables.condition((terms.DISPLACED, x))
        beside = ((y, self._asserted.get((terms.NEAR, x, y), FALSE)) for y in self.tables.values(terms.NEAR, x))
        links = [(y, conditions.both(c, moved)) for y, c in beside]
        links += ((y, conditions.both(c, moved) if self._is_ground(y) else c) for y, c in self._holders(x).items())
        for y, linked in links:
            if y not in seen and (there := conditions.both(rest, linked)):
                yield from self._anchors(str(y), there, {*seen, str(y)})
                rest = conditions.unless(rest, there)
        if rest:
            yield x, rest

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
            adjoining = (
                conditions.all_of((c, d, tables.condition((terms.CONNECTS, str(a), b))))
                for r, c in rooms.items()
                for q, d in other_rooms.items()
                for a, b in ((r, q), (q, r))
            )
            # A wall or a window is outdoors on its other side.
            facing = (
                conditions.both(tables.condition((terms.BOUNDARY, a)), tables.condition((terms.OUTDOORS, b)))
                for a, b in ((x, y), (y, x))
            )
            apart.append(conditions.none_of((*shared, *adjoining, *facing)))
        return conditions.none_of(apart)

    def members(self, classes: Collection[str], among: Iterable[str] | None = None) -> list[str]:
        """The objects that may be in all these classes."""
        members = self.tables.members
        if among is None:
            among = sorted((members.get(name, {}) for name in classes), key=len)[0]
        found = list(among)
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
