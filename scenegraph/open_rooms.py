"""Gives a room to each thing that the scene gives none: the only one, that of its appliance, or an open one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from ..axioms import Option, terms
from ..base import check_deadline
from ..ontology import Fact, local_name
from ..ontology.compiled import FALSE, TRUE
from .entries import Entry
from .openfacts import LINK_RANK, OpenFacts, Question
from .rooms import Rooms


def implied_objects(rooms: Rooms) -> Iterator[tuple[str, str, str]]:
    """The id, type and room of what the scene leaves out.

    A stove in a scene that lists only a bedroom implies a kitchen. If one room has a floor of its own, each has.
    """
    claims = rooms.claims()
    floors = [x for x, entry in rooms.entries.items() if rooms.is_a(entry, terms.FLOOR)]
    if all(x in claims for x in floors):
        floored = {room for x in floors for room in claims[x]}
        yield from ((f"floor of {e.id}", terms.FLOOR, r) for r, e in rooms.rooms.items() if r not in floored)
    elif len(rooms.rooms) == 1 and terms.ROBOT not in claims:
        [room] = rooms.rooms.values()
        unplaced = (entry for entry in rooms.entries.values() if rooms.outermost(entry).iri not in claims)
        kinds = dict.fromkeys(filter(None, map(rooms.usual, unplaced)))
        is_vague = not set(room.types) - {terms.ROOM, terms.LIVING_AREA}
        if not is_vague and not any(rooms.is_a(room, kind) for kind in kinds):
            yield from ((local_name(kind), kind, "") for kind in kinds)


def may_bar_the_way(door: Entry) -> bool:
    """Of a door that names no rooms: whether the scene says how it stands, and so makes it matter where it is."""
    return not door.stated.isdisjoint((terms.OPEN, terms.CLOSED, terms.LOCKED))


class OpenRooms:
    """For one scene that has a room or a zone."""

    def __init__(self, rooms: Rooms, open_facts: OpenFacts, name: Callable[[str], str]) -> None:
        self._rooms, self._open, self._name = rooms, open_facts, name
        self._claims = rooms.claims()
        self._wide = {z for room in rooms.rooms.values() for z in rooms.linked(room, terms.STANDS_IN)}
        """The zones that hold rooms, and so lie in none."""
        self._partners = self._find_partners()
        self.contradicted: list[tuple[str, Question]] = []

    def facts(self) -> dict[Fact, int]:
        """FALSE takes back a fact that the scene states."""
        rooms, facts = self._rooms, dict[Fact, int]()
        for x, entry in rooms.entries.items():
            check_deadline()
            if x == terms.ROBOT:
                facts |= dict.fromkeys((f for f in entry.facts if f[0] == terms.STANDS_IN), TRUE)
            if not self._needs_a_room(entry):
                continue
            if x in self._claims:
                facts |= self._claimed(entry)
            elif x in self._partners and x != terms.ROBOT:
                facts[terms.FIXED_WITH, x, self._partners[x].iri] = TRUE
            elif x == terms.ROBOT or not any(self._listed_rooms(entry)):
                facts |= self._chosen(entry)
        for door in filter(may_bar_the_way, rooms.loose_doors()):
            facts |= self._ways_past(door)
        return facts

    def _ways_past(self, door: Entry) -> dict[Fact, int]:
        facts: dict[Fact, int] = {}
        for r, room in self._rooms.rooms.items():
            check_deadline()
            words = f"on the robot's way into {room.id}"
            question = Question(f"{door.id}/{words}", f"Is {door.id} {words}?", ("no", "yes"), (door.id, room.id))
            facts[terms.LIES_BEFORE, door.iri, r] = self._open.choose(question, LINK_RANK, default=0)[1]
        return facts

    def _needs_a_room(self, entry: Entry) -> bool:
        rooms, x = self._rooms, entry.iri
        if x in rooms.rooms or x in self._wide or rooms.outermost(entry) is not entry:
            return False
        if x in self._claims:
            return True
        in_zone = not self._wide.issuperset(rooms.linked(entry, terms.STANDS_IN))
        return not (in_zone or rooms.linked(entry, terms.CONNECTS) or rooms.is_a(entry, terms.FLOOR))

    def _find_partners(self) -> dict[str, Entry]:
        """What each knob or part with no room has its room from. An appliance with none has that of its knob."""
        rooms, partners = self._rooms, dict[str, Entry]()

        def source(entry: Entry) -> Entry:
            while (entry := rooms.outermost(entry)).iri in partners:
                entry = partners[entry.iri]
            return entry

        for entry in rooms.entries.values():
            roles = (terms.PART_OF, terms.CONTROLS, terms.RUNS_INTO, terms.FIXED_WITH)
            for other in (rooms.entries[y] for y in rooms.linked(entry, *roles) if y in rooms.entries):
                for own, whole in ((entry, other), (other, entry)):
                    is_free = source(own) is own and own.iri not in self._claims and own.iri not in rooms.areas
                    if is_free and source(whole) is not own and not rooms.is_a(entry, terms.PORTABLE):
                        if own is entry or not (entry.iri == terms.ROBOT or rooms.is_a(own, terms.PORTABLE)):
                            partners[own.iri] = whole
                        break
        return partners

    def _claimed(self, entry: Entry) -> dict[Fact, int]:
        claims = self._claims[entry.iri]
        facts: dict[Fact, int] = {(terms.STANDS_IN, e.iri, r): FALSE for r, found in claims.items() for e in found}
        said = " and that ".join(f"{self._name(found[0].iri)} is in {self._name(r)}" for r, found in claims.items())
        question = self._question(entry, f"The scene says that {said}. Which room is {{}} in?", list(claims))
        chosen = self._open.choose(question, LINK_RANK, code="A3")
        if TRUE not in chosen and entry.iri != terms.ROBOT:
            self.contradicted.append((entry.iri, question))
        return facts | {(terms.STANDS_IN, entry.iri, r): c for r, c in zip(claims, chosen, strict=True)}

    def _listed_rooms(self, entry: Entry) -> Iterator[str]:
        """Those among which the scene itself leaves it open."""
        options = (choice for opening in entry.openings for choice in opening.choices if isinstance(choice, Option))
        return (str(y) for option in options for role, y in option.facts if role == terms.STANDS_IN)

    def _chosen(self, entry: Entry) -> dict[Fact, int]:
        rooms, source = self._rooms, entry
        while source.iri in self._partners:
            source = rooms.outermost(self._partners[source.iri])
        if source.iri in self._claims:
            among = list(self._claims[source.iri])
        else:
            zones = set(rooms.linked(source, terms.STANDS_IN))
            among = [r for r, room in rooms.rooms.items() if zones.issubset(rooms.linked(room, terms.STANDS_IN))]
            usual = [r for r in among if rooms.is_a(rooms.rooms[r], kind)] if (kind := rooms.usual(source)) else []
            among = list(self._listed_rooms(source)) or usual or among
        if not among:
            return {}
        chosen = self._open.choose(self._question(source, "Which room is {} in?", among), LINK_RANK, default=0)
        return {(terms.STANDS_IN, entry.iri, r): c for r, c in zip(among, chosen, strict=True) if c}

    def _question(self, entry: Entry, text: str, among: Sequence[str]) -> Question:
        options = tuple(self._rooms.entries[r].id for r in among)
        objects = () if entry.iri == terms.ROBOT else (entry.id,)
        return Question(f"{entry.id}/room", text.replace("{}", self._name(entry.iri)), options, objects)
