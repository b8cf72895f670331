"""Reads which room each thing is in, from what a scene says of its places.

`Pan: {on: Burner, in: Kitchen}` is no contradiction. The room is stated of whatever holds the rest, here the burner,
and the others have it through their places.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ..axioms import Choice, Option, Vocabulary, terms
from ..ontology import Fact
from . import space_terms as space
from .entries import Entry, Opening
from .scene import ROBOT, Scene, Unknown

_INTO = (terms.LIES_AT, terms.LIES_IN)


class Rooms:
    """The rooms and zones among some entries, and what holds what."""

    def __init__(self, entries: Iterable[Entry], vocabulary: Vocabulary) -> None:
        self.entries, self._ancestors = {entry.iri: entry for entry in entries}, vocabulary.ancestors
        kinds = frozenset(vocabulary.below(space.AREA))
        self.areas = {
            x: entry
            for x, entry in self.entries.items()
            if not kinds.isdisjoint(entry.types) or (not entry.types and (space.ROOM, x) in entry.facts)
        }
        self.rooms = {x: entry for x, entry in self.areas.items() if self.is_a(entry, space.ROOM)}

    def is_a(self, entry: Entry, name: str) -> bool:
        stated = (*entry.types, *(fact[0] for fact in entry.facts if len(fact) == 2))
        return any(name in self._ancestors(kind) for kind in stated)

    def linked(self, entry: Entry, *roles: str) -> list[str]:
        return [y for fact in entry.facts if fact[0] in roles and isinstance(y := fact[-1], str)]

    def stated_rooms(self, entry: Entry) -> list[str]:
        """Its own, and those of its zones."""
        areas = self.linked(entry, space.STANDS_IN, terms.LIES_ON)
        zones = (self.areas[z] for z in areas if z in self.areas and z not in self.rooms)
        areas += [r for zone in zones for r in self.linked(zone, space.STANDS_IN)]
        return [r for r in dict.fromkeys(areas) if r in self.rooms]

    def holder(self, entry: Entry) -> Entry | None:
        """What it has its room from. A floor that runs through all rooms gives none."""
        for y in self.linked(entry, *terms.PLACES):
            other = self.entries.get(y)
            if other and y not in self.areas and (self.stated_rooms(other) or not self.is_a(other, space.FLOOR)):
                return other
        return None

    def outermost(self, entry: Entry) -> Entry:
        seen = {entry.iri}
        while (holder := self.holder(entry)) and holder.iri not in seen:
            seen.add((entry := holder).iri)
        return entry

    def claims(self) -> dict[str, dict[str, list[Entry]]]:
        """For each outermost holder, the rooms that it or its contents are said to be in, and of which it is said."""
        found: dict[str, dict[str, list[Entry]]] = {}
        for x, entry in self.entries.items():
            for room in () if x in self.rooms else self.stated_rooms(entry):
                found.setdefault(self.outermost(entry).iri, {}).setdefault(room, []).append(entry)
        return found


def read_rooms(scene: Scene, entries: Mapping[str, Entry], vocabulary: Vocabulary) -> Entry:
    """Restates each place that is a room or a zone as `standsIn`. `entries` are by id. Gives the robot's entry."""
    robot = Entry(ROBOT, terms.ROBOT)
    for _, value in scene.robot.statements if scene.robot else ():
        options = value.options if isinstance(value, Unknown) else (value,)
        places = [entries[id] for id in options if isinstance(id, str) and id in entries]
        if not isinstance(value, Unknown):
            robot.facts += [(space.STANDS_IN, robot.iri, place.iri) for place in places]
        elif places and len(places) == len(options):
            choices = tuple(Option(place.id, ((space.STANDS_IN, place.iri),)) for place in places)
            robot.openings.append(Opening(space.STANDS_IN, choices))
    _take_as_rooms((*entries.values(), robot))
    rooms = Rooms((*entries.values(), robot), vocabulary)
    for entry in rooms.entries.values():
        if rooms.areas or space.STANDS_IN in entry.stated or entry is robot:
            _restate(entry, rooms)
    for root, claimed in rooms.claims().items() if rooms.rooms else ():
        if len(claimed) == 1 and root != robot.iri:
            [(room, claimants)] = claimed.items()
            for entry in claimants:
                entry.facts = [fact for fact in entry.facts if fact != (space.STANDS_IN, entry.iri, room)]
            rooms.entries[root].facts.append((space.STANDS_IN, root, room))
    return robot


def _take_as_rooms(entries: Iterable[Entry]) -> None:
    """What a door leads to, or the robot stands in, is a room even if its type is not known."""
    by_iri = {entry.iri: entry for entry in entries}
    for entry in by_iri.values():
        for fact in tuple(entry.facts):
            other = by_iri.get(str(fact[-1])) if fact[0] in (space.STANDS_IN, space.CONNECTS) else None
            if other and not (other.types or other.candidates) and (space.ROOM, other.iri) not in other.facts:
                other.facts.append((space.ROOM, other.iri))


def _restate(entry: Entry, rooms: Rooms) -> None:
    def restated(fact: Fact) -> Fact:
        if len(fact) != 3 or fact[0] not in (*_INTO, space.STANDS_IN):
            return fact
        if fact[2] not in rooms.areas:
            at = space.FIXED_WITH if entry.iri == terms.ROBOT else terms.LIES_AT
            return (at, *fact[1:]) if fact[0] == space.STANDS_IN else fact
        # A shed in a garden is reached through the garden, and what is in the shed is not outdoors.
        return space.CONNECTS if entry.iri in rooms.rooms and fact[2] in rooms.rooms else space.STANDS_IN, *fact[1:]

    def choice(old: Choice) -> Choice:
        if isinstance(old, Option) and old.facts and old.facts[0][0] in _INTO and old.facts[0][1] in rooms.areas:
            return Option(old.label, ((space.STANDS_IN, old.facts[0][1]),))
        return old

    entry.facts = list(dict.fromkeys(map(restated, entry.facts)))
    if sides := rooms.linked(entry, space.CONNECTS) if entry.iri not in rooms.areas else ():
        # A door is in neither of its rooms more than in the other.
        own = [r for r in rooms.linked(entry, space.STANDS_IN) if r in rooms.rooms]
        entry.facts = [fact for fact in entry.facts if fact[0] != space.STANDS_IN or fact[-1] not in own]
        entry.facts += [(space.CONNECTS, entry.iri, r) for r in own if r not in sides]
    if rooms.linked(entry, space.STANDS_IN):
        entry.stated.add(space.STANDS_IN)
    # A room that is simply unknown is as one that is left out.
    known = (o for o in entry.openings if o.name != space.STANDS_IN or all(isinstance(c, Option) for c in o.choices))
    entry.openings = [opening._replace(choices=tuple(map(choice, opening.choices))) for opening in known]
