"""Reads which room each thing is in, from what a scene says of its places.

`Pan: {on: Burner, in: Kitchen}` is no contradiction. The room is stated of whatever holds the rest, here the burner,
and the others have it through their places.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from decimal import Decimal

from ..axioms import TERMS, Choice, Option, Vocabulary, decimal, terms
from ..ontology import Fact
from .cuboids import Cuboid
from .entries import Entry, Opening
from .scene import MAX_LOAD, ROBOT, Scene, Unknown

_INTO = (terms.LIES_AT, terms.LIES_IN)


class Rooms:
    """The rooms and zones among some entries, and what holds what."""

    def __init__(self, entries: Iterable[Entry], vocabulary: Vocabulary) -> None:
        self.entries, self._ancestors = {entry.iri: entry for entry in entries}, vocabulary.ancestors
        self._vocabulary = vocabulary
        self.areas = {
            x: entry
            for x, entry in self.entries.items()
            if any(terms.AREA in self._ancestors(kind) for kind in entry.types)
            or (not entry.types and (terms.ROOM, x) in entry.facts)
        }
        self.rooms = {x: entry for x, entry in self.areas.items() if self.is_a(entry, terms.ROOM)}
        self._boxes = {x: Cuboid(e.position, e.size) for x, e in self.areas.items() if e.position and e.size}

    def is_a(self, entry: Entry, name: str) -> bool:
        stated = (*entry.types, *(fact[0] for fact in entry.facts if len(fact) == 2))
        return any(name in self._ancestors(kind) for kind in stated)

    def linked(self, entry: Entry, *roles: str) -> list[str]:
        return [y for fact in entry.facts if fact[0] in roles and isinstance(y := fact[-1], str)]

    def stated_rooms(self, entry: Entry) -> list[str]:
        """Its own, and those of its zones."""
        areas = self.linked(entry, terms.STANDS_IN, terms.LIES_ON)
        zones = (self.areas[z] for z in areas if z in self.areas and z not in self.rooms)
        areas += [r for zone in zones for r in self.linked(zone, terms.STANDS_IN)]
        return [r for r in dict.fromkeys(areas) if r in self.rooms]

    def holder(self, entry: Entry) -> Entry | None:
        """What it has its room from. A floor that runs through all rooms gives none."""
        for y in self.linked(entry, *terms.PLACES):
            other = self.entries.get(y)
            if other and y not in self.areas and (self.stated_rooms(other) or not self.is_a(other, terms.FLOOR)):
                return other
        return None

    def outermost(self, entry: Entry) -> Entry:
        seen = {entry.iri}
        while (holder := self.holder(entry)) and holder.iri not in seen:
            seen.add((entry := holder).iri)
        return entry

    def loose_doors(self) -> list[Entry]:
        """The doors, gates and stairs that may lie between two rooms, and name none."""
        others = (entry for x, entry in self.entries.items() if x not in self.areas and len(self.rooms) > 1)
        return [e for e in others if self.is_a(e, terms.PASSAGE) and not self.linked(e, terms.CONNECTS)]

    def usual(self, entry: Entry) -> str:
        """The kind of room that the packs expect it in, if any."""
        notes = (self._vocabulary.inherited(kind, "foundIn") for kind in entry.types)
        return next((note.text for note in notes if note), "")

    def around(self, entry: Entry) -> list[str]:
        """The zones, and the one room, whose boxes enclose its position."""
        if not entry.position or entry.iri in self.rooms:
            return []
        found = [x for x, box in self._boxes.items() if x != entry.iri and box.encloses(entry.position)]
        rooms = [x for x in found if x in self.rooms]
        is_settled = len(rooms) > 1 or self.stated_rooms(entry) or self.holder(entry) or self.is_a(entry, terms.FLOOR)
        zones = [] if entry.iri in self.areas else [x for x in found if x not in self.rooms]
        return zones if is_settled or self.linked(entry, terms.CONNECTS) else zones + rooms

    def restate(self, entry: Entry) -> None:
        """Gives each of its places the property that fits: `standsIn` for a room or a zone, and no other."""

        def restated(fact: Fact) -> Fact:
            if len(fact) != 3 or fact[0] not in (*_INTO, terms.STANDS_IN):
                return fact
            if fact[2] not in self.areas:
                at = terms.FIXED_WITH if entry.iri == terms.ROBOT else terms.LIES_AT
                return (at, *fact[1:]) if fact[0] == terms.STANDS_IN else fact
            # A shed in a garden is reached through the garden, and what is in the shed is not outdoors.
            return terms.CONNECTS if entry.iri in self.rooms and fact[2] in self.rooms else terms.STANDS_IN, *fact[1:]

        def choice(old: Choice) -> Choice:
            if isinstance(old, Option) and old.facts and old.facts[0][0] in _INTO and old.facts[0][1] in self.areas:
                return Option(old.label, ((terms.STANDS_IN, old.facts[0][1]),))
            return old

        entry.facts = list(dict.fromkeys(map(restated, entry.facts)))
        entry.facts += [(terms.STANDS_IN, entry.iri, area) for area in self.around(entry)]
        if sides := self.linked(entry, terms.CONNECTS) if entry.iri not in self.areas else ():
            # A door is in neither of its rooms more than in the other.
            own = [r for r in self.linked(entry, terms.STANDS_IN) if r in self.rooms]
            entry.facts = [fact for fact in entry.facts if fact[0] != terms.STANDS_IN or fact[-1] not in own]
            entry.facts += [(terms.CONNECTS, entry.iri, r) for r in own if r not in sides]
        if self.linked(entry, terms.STANDS_IN):
            entry.stated.add(terms.STANDS_IN)
        # A room that is simply unknown is as one that is left out.
        known = (
            o for o in entry.openings if o.name != terms.STANDS_IN or all(isinstance(c, Option) for c in o.choices)
        )
        entry.openings = [opening._replace(choices=tuple(map(choice, opening.choices))) for opening in known]

    def claims(self) -> dict[str, dict[str, list[Entry]]]:
        """For each outermost holder, the rooms that it or its contents are said to be in, and of which it is said."""
        found: dict[str, dict[str, list[Entry]]] = {}
        for x, entry in self.entries.items():
            for room in () if x in self.rooms else self.stated_rooms(entry):
                found.setdefault(self.outermost(entry).iri, {}).setdefault(room, []).append(entry)
        return found


def robot_entry(scene: Scene, entries: Mapping[str, Entry]) -> Entry:
    """Where the scene puts the robot. `entries` are by id."""
    robot = Entry(ROBOT, terms.ROBOT, position=scene.robot.position if scene.robot else None)
    for name, value in scene.robot.statements if scene.robot else ():
        if name == MAX_LOAD:
            robot.facts.append((TERMS + name, robot.iri, decimal(Decimal(str(value)))))
        options = value.options if isinstance(value, Unknown) else (value,)
        places = [entries[id] for id in options if isinstance(id, str) and id in entries]
        if not isinstance(value, Unknown):
            robot.facts += [(terms.STANDS_IN, robot.iri, place.iri) for place in places]
        elif places and len(places) == len(options):
            choices = tuple(Option(place.id, ((terms.STANDS_IN, place.iri),)) for place in places)
            robot.openings.append(Opening(terms.STANDS_IN, choices))
    return robot


def read_rooms(scene: Scene, entries: Mapping[str, Entry], vocabulary: Vocabulary) -> None:
    """Restates each place that is a room or a zone as `standsIn`. `entries` are by id."""
    for entry in entries.values():
        if entry.types == (terms.OUTDOORS,):  # `Outside` names a place, and no object that stands in the open air.
            entry.types = (terms.ROOM,)
            entry.facts.append((terms.OUTDOORS, entry.iri))
        elif terms.ROOM in entry.stated and (terms.ROOM, entry.iri) in entry.facts and not entry.candidates:
            entry.types = entry.types or (terms.ROOM,)
    _take_as_rooms(entries.values(), robot_entry(scene, entries))
    rooms = Rooms(entries.values(), vocabulary)
    for entry in entries.values():
        if rooms.areas or terms.STANDS_IN in entry.stated:
            rooms.restate(entry)
    for root, claimed in rooms.claims().items() if rooms.rooms else ():
        if len(claimed) == 1 and terms.ROBOT not in rooms.linked(rooms.entries[root], terms.HELD_BY):
            [(room, claimants)] = claimed.items()
            for entry in claimants:
                entry.facts = [fact for fact in entry.facts if fact != (terms.STANDS_IN, entry.iri, room)]
            rooms.entries[root].facts.append((terms.STANDS_IN, root, room))


def _take_as_rooms(entries: Iterable[Entry], robot: Entry) -> None:
    """What a door leads to, or the robot stands in, is a room even if its type is not known."""
    by_iri, roles = {entry.iri: entry for entry in entries}, (terms.STANDS_IN, terms.CONNECTS)
    for entry in (*(e for e in by_iri.values() if not e.stated.isdisjoint(roles)), robot):
        for fact in tuple(entry.facts):
            other = by_iri.get(str(fact[-1])) if fact[0] in roles else None
            if other and not (other.types or other.candidates) and (terms.ROOM, other.iri) not in other.facts:
                other.facts.append((terms.ROOM, other.iri))
