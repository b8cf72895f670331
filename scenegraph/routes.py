"""The shortest ways between rooms, as facts: which doors and rooms lie between each two."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple, TypeAlias

from ..axioms import terms
from ..base import InputError, check_deadline
from ..ontology import Fact
from .rooms import Rooms

MAX_ROOMS = 200
"""With doors. There is a route for each pair."""
_Exits: TypeAlias = dict[str, dict[str, list[str]]]
"""For each room, the rooms next to it, each with the doors that lead there."""


class RoomRoute(NamedTuple):
    iri: str
    start: str
    end: str
    through: tuple[str, ...]
    """Doors and rooms, in order. Where several ways are as short, it has those of all."""
    up_to: tuple[str, ...]
    """The doors and windows that one would reach at its end."""

    def facts(self) -> Iterator[Fact]:
        yield terms.ROUTE_FROM, self.iri, self.start
        yield terms.ROUTE_TO, self.iri, self.end
        yield from ((terms.LEADS_THROUGH, self.iri, x) for x in self.through)
        yield from ((terms.LEADS_UP_TO, self.iri, x) for x in self.up_to)


def routes(rooms: Rooms) -> Iterator[RoomRoute]:
    """Rooms that no doors link are one move apart, with nothing between."""
    linked = ((x, rooms.linked(entry, terms.CONNECTS)) for x, entry in rooms.entries.items())
    sides = {x: own for x, found in linked if (own := [r for r in found if r in rooms.rooms])}
    if not sides:
        return
    if len(rooms.rooms) > MAX_ROOMS:
        raise InputError(f"the scene has doors and more than the limit of {MAX_ROOMS} rooms", "Split it by floor.")
    exits, numbers = _exits(rooms, sides), {r: i for i, r in enumerate(rooms.rooms)}
    for start in rooms.rooms:
        check_deadline()
        ways = _ways(start, exits)
        order = {r: i for i, r in enumerate(ways)}
        up_to: dict[str, list[str]] = {}
        for door in (x for x in sides if x not in rooms.rooms):
            up_to.setdefault(min(sides[door], key=lambda r: order.get(r, len(order))), []).append(door)
        for end in rooms.rooms:
            if ways.get(end) or end in up_to:
                iri = f"urn:planvet:route:{numbers[start]}-{numbers[end]}"
                yield RoomRoute(iri, start, end, tuple(ways.get(end, ())), tuple(up_to.get(end, ())))


def _exits(rooms: Rooms, sides: Mapping[str, list[str]]) -> _Exits:
    exits: _Exits = {r: {} for r in rooms.rooms}

    def link(a: str, b: str, *doors: str) -> None:
        exits[a].setdefault(b, []).extend(doors)
        exits[b].setdefault(a, []).extend(doors)

    halls = [r for r, entry in rooms.rooms.items() if rooms.is_a(entry, terms.HALLWAY)]
    for x, found in sides.items():
        entry = rooms.entries[x]
        if x in rooms.rooms:
            for other in found:
                link(x, other)
        elif rooms.is_a(entry, terms.PASSAGE) or not entry.types:
            # A door that names one room lies between that and all the others.
            others = [r for r in halls or rooms.rooms if r != found[0] and found[0] not in halls]
            for a, b in combinations(found, 2) if len(found) > 1 else ((found[0], r) for r in others):
                link(a, b, x)
    # A room that no door names is open to the hall.
    for room in [r for r in exits if not exits[r] and r not in halls]:
        for hall in halls:
            link(room, hall)
    return exits


def _ways(start: str, exits: _Exits) -> dict[str, dict[str, None]]:
    """What lies between the start and each room that can be reached, the nearest rooms first."""
    ways: dict[str, dict[str, None]] = {start: {}}
    frontier = [start]
    while frontier:
        further: dict[str, dict[str, None]] = {}
        for room in frontier:
            before = (*ways[room], room) if room != start else ()
            for other, doors in exits[room].items():
                if other not in ways:
                    further.setdefault(other, {}).update(dict.fromkeys((*before, *doors)))
        ways |= further
        frontier = list(further)
    return ways
