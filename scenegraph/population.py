"""The objects of one verification, and the facts that they start with under each completion."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from functools import cache, lru_cache
from itertools import count
from types import MappingProxyType

from ..axioms import NONE, terms
from ..base import Forkable, amount_text, check_deadline
from ..ontology import CLASS, Fact, Value, local_name
from ..ontology.compiled import TRUE
from .contradictions import Contradiction, contradictions
from .entries import Entry, Puzzle, individual, maybe_linked
from .interpretation import Interpreter
from .meanings import MAX_WIDE, Meanings, Unread, meaning_id
from .open_rooms import OpenRooms, implied_objects, may_bar_the_way
from .openfacts import LINK_RANK, OpenFacts, Question
from .rooms import Rooms, robot_entry
from .routes import RoomRoute, routes
from .scene import NOTHING_THERE, OTHER, ROBOT, Scene, Unseen
from .scene_notes import read_notes, skipped_keys
from .unknown_types import written_class
from .unseen_objects import ELSEWHERE, UnseenObjects

MANY_KINDS = 32
"""Which of more kinds than this an object is, is a question that may be deferred."""


class Population(Forkable):
    nested = ("by_type",)

    def __init__(self, scene: Scene, interpreter: Interpreter, open_facts: OpenFacts | None = None) -> None:
        self.interpreter, self.knowledge, self.vocabulary = interpreter, interpreter.knowledge, interpreter.vocabulary
        scene = interpreter.observability.reopened(scene) if scene.frames and scene.answers else scene
        self.open = open_facts or OpenFacts(scene.answers)
        self.entries: dict[str, Entry] = {}
        """By individual."""
        self.by_id: dict[str, Entry] = {}
        self.ranks: dict[str, int] = {}
        self.by_type: dict[str, dict[str, int]] = {}
        """The objects that are stated to be of just this type."""
        self.by_written_type: dict[str, list[str]] = {}
        """The objects of each type that only the scene knows."""
        self.general: dict[str, tuple[str, ...]] = {}
        """The kinds that each object of a general type may be, whatever has been answered."""
        self.nameless: set[str] = set()
        """Objects that are unseen or may be anything. A plan's type name never picks one."""
        self.strangers: dict[str, int] = {}
        """The condition under which an object is of a type that the ontology lacks."""
        self.contradicted: list[tuple[str, Question]] = []
        """Each object that the scene contradicts itself about, with the question that nobody has answered."""
        self.present: dict[str, int] = {}
        """The condition under which an object exists, for those that may not."""
        self.facts: dict[Fact, int] = {}
        """What the objects of the scene start with, before their attributes are filled in."""
        read = interpreter.entries(scene)
        listed, self.robot = read.values(), robot_entry(scene, read)
        self.scene_types = frozenset(name for entry in listed for name in entry.types)
        self.is_mapped = any(entry.position for entry in listed)
        self.routes: dict[str, RoomRoute] = {}
        """By individual."""
        self.unread: list[Unread] = []
        """The statements that are not understood, and that nobody has explained."""
        self.skipped: tuple[str, ...] = (*scene.skipped, *skipped_keys(listed, scene, self.is_mapped))
        """What the scene says and no verdict goes by, in a short line for each key or sort of key."""
        for entry in listed:
            self._register(entry)
        self._type_counts = MappingProxyType(Counter(entry.written_type for entry in listed))
        self._listed = len(listed)
        for entry in listed:
            self.facts.update(self._facts_of(entry))
        if self.present:
            self.facts = {f: self.open.conditions.both(c, self.presence(f)) for f, c in self.facts.items()}
        for contradiction in contradictions(scene, listed):
            self._reopen(contradiction)
        known = list(self.entries.values())
        for name in self.knowledge.always_present:
            if not any(name in self.vocabulary.ancestors(kind) for kind in self.by_type):
                entry, facts = self.add(local_name(name), (name,))
                self.facts.update(facts)
                known.append(entry)
        for unseen in scene.unseen:
            self._add_unseen(unseen, known, perceived=bool(scene.frames))
        self.facts.update({fact: TRUE for fact in self.robot.facts if fact[0] != terms.STANDS_IN})
        if self.is_mapped:
            self.facts[terms.MAPPING, terms.ROBOT] = TRUE
            self.facts |= {(terms.POSITIONED, entry.iri): TRUE for entry in listed if entry.position}
            if self.robot.position:
                self.facts[terms.STAYS_BY, terms.ROBOT, terms.ROBOT] = TRUE
        if (rooms := Rooms((*self.entries.values(), self.robot), self.vocabulary)).areas:
            self._settle_rooms(rooms)
        if scene.notes:
            self._add_notes(read_notes(scene.notes, known, interpreter), len(scene.notes))
        if puzzled := [entry for entry in self.entries.values() if entry.unread]:
            meanings = Meanings(interpreter, self.entries)
            for entry in puzzled:
                self._open_meanings(entry, meanings)

    def _settle_rooms(self, rooms: Rooms) -> None:
        rooms.restate(self.robot)
        for id, kind, room in implied_objects(rooms):
            entry = self.create(id, (kind,))
            entry.facts += [(terms.STANDS_IN, entry.iri, room)] if room else []
            self.facts.update(self._facts_of(entry))
        rooms = Rooms((*self.entries.values(), self.robot), self.vocabulary)
        unsettled = OpenRooms(rooms, self.open, self.name)
        for fact, condition in unsettled.facts().items():
            self.facts[fact] = self.open.conditions.both(condition, self.presence(fact))
        self.contradicted += unsettled.contradicted
        if doors := [door.id for door in rooms.loose_doors() if not may_bar_the_way(door)]:
            self.skipped += (f"{', '.join(doors)} on the robot's way, since no `connects` says between which rooms",)
        self.routes = {route.iri: route for route in routes(rooms)}
        self.facts |= {fact: TRUE for route in self.routes.values() for fact in route.facts()}

    def _add_notes(self, puzzles: list[Puzzle], notes: int) -> None:
        """What the scene's own description may say is said of the room."""
        if len(puzzles) < notes:
            self.skipped += ("the scene's description, which says nothing new",)
        if puzzles:
            room = self.create("the room", (terms.LIVING_AREA,))
            room.unread = puzzles
            self.nameless.add(room.iri)
            self.facts.update(self._facts_of(room))

    def _open_meanings(self, entry: Entry, meanings: Meanings) -> None:
        conditions, earlier = self.open.conditions, len(self.unread)
        for puzzle in entry.unread:
            check_deadline()
            wide = sum(other.puzzle.reach != "object" for other in self.unread[earlier:])
            is_wide = puzzle.reach != "object" and wide < MAX_WIDE
            is_wide |= meaning_id(entry, puzzle) in self.open.answers
            question, options = meanings.of(entry, puzzle, is_wide)
            answer = self.open.answers.get(question.id)
            if answer is None or answer.value not in question.options:
                self.unread.append(Unread(entry, puzzle, question))
            elif answer.value == NONE.label:
                self.skipped += (f"{puzzle.said!r} of {entry.id}, which an answer says does not matter",)
            rank = max(self.ranks[x] for x in (entry.iri, *puzzle.named, *puzzle.hinted))
            for option, chosen in zip(options, self.open.choose(question, rank, code="A1", default=0), strict=True):
                for name, value in option.facts if chosen else ():
                    fact: Fact = (name, entry.iri) if value is None else (name, entry.iri, value)
                    conditions.include(self.facts, fact, conditions.both(chosen, self.presence(fact)))

    def _register(self, entry: Entry) -> None:
        self.ranks[entry.iri] = len(self.entries)
        self.entries[entry.iri] = self.by_id[entry.id] = entry

    def create(self, id: str, types: tuple[str, ...] = ()) -> Entry:
        """A new object, with a number after its id if that is taken."""
        free = next(
            name for n in range(1, len(self.by_id) + 2) if (name := f"{id} {n}" if n > 1 else id) not in self.by_id
        )
        entry = Entry(free, individual(free), types)
        self._register(entry)
        return entry

    def add(self, id: str, types: tuple[str, ...]) -> tuple[Entry, dict[Fact, int]]:
        """An object that the scene does not list, and its facts. With no type, it may be anything."""
        entry = self.create(id, types)
        return entry, self._facts_of(entry)

    def withhold(self, entry: Entry) -> None:
        """Marks an object that only stands in for one name: no other name picks it, and nothing is asked of it."""
        self.open.unaskable.add(entry.id)
        self.nameless.add(entry.iri)
        self.strangers.pop(entry.iri, None)
        for members in self.by_type.values():
            members.pop(entry.iri, None)

    def presence(self, fact: Fact) -> int:
        """The condition under which the objects of a fact exist."""
        if not self.present:
            return TRUE
        return self.open.conditions.all_of(self.present.get(x, TRUE) for x in fact[1:] if isinstance(x, str))

    def is_deferred(self, x: Value) -> bool:
        """Whether the object is only taken to be what it is here, and may be something else."""
        entry = self.entries.get(str(x))
        return entry is not None and any(entry.id in question.objects for question in self.open.deferred.values())

    def can_be_named(self, x: str) -> bool:
        return x in self.entries and x not in self.nameless

    def name(self, value: Value) -> str:
        """What to call it in a sentence. A machine's id gives way to the type, where that is unique."""
        if not isinstance(value, str):
            return value.text
        entry = self.entries.get(value)
        if route := self.routes.get(value):
            return f"the way from {self.name(route.start)} to {self.name(route.end)}"
        if entry is None:
            return {terms.STEP: "the step", terms.ROBOT: "the robot"}.get(value) or self.vocabulary.label(value)
        return entry.written_type if "|" in entry.id and self._type_counts[entry.written_type] == 1 else entry.id

    def ids(self, values: Iterable[Value]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.entries[x].id for x in values if isinstance(x, str) and x in self.entries))

    def sentence(self, fact: Fact) -> str:
        phrase = self.vocabulary.notes(fact[0], "phrase")
        label = self.vocabulary.label(fact[0])
        if len(fact) == 3:
            value, unit = self.name(fact[2]), self.knowledge.amounts.units.get(fact[0])
            value = amount_text(Decimal(value), unit) if unit and value else value
            if not phrase and fact[0] in self.knowledge.data:
                return f"the {label} of {self.name(fact[1])} is {value}"
            return f"{self.name(fact[1])} {phrase[-1].text if phrase else label} {value}"
        if fact[0] in self.knowledge.absence_names and not self.vocabulary.has(CLASS, fact[0]):
            label = self.knowledge.absence_names[fact[0]].doubt or label.replace("_", " ").strip()
        elif fact[1] == terms.STEP:
            label = f"to {label}"
        elif fact[0] in self.by_type or fact[0] == terms.PHYSICAL_OBJECT:
            label = f"{'an' if label[0].lower() in 'aeiou' else 'a'} {label}"
        return f"{self.name(fact[1])} {phrase[-1].text if phrase else f'is {label}'}"

    def _facts_of(self, entry: Entry) -> dict[Fact, int]:
        check_deadline()
        facts = dict.fromkeys(entry.facts, TRUE)
        facts[terms.PHYSICAL_OBJECT, entry.iri] = TRUE
        kinds = dict.fromkeys(entry.types, TRUE) if entry.types else self._open_type(entry)
        if entry.types and entry.written_type and not self.interpreter.types(entry.written_type):
            self.by_written_type.setdefault(written_class(entry.written_type), []).append(entry.iri)
        for name, condition in kinds.items():
            if condition and facts.get((name, entry.iri)) != TRUE:
                facts[name, entry.iri] = condition
            if entry.iri not in self.nameless:
                self.by_type.setdefault(name, {})[entry.iri] = condition
        if among := self.interpreter.open_kinds(entry):
            text = f"What kind of {self.vocabulary.label(among[0])} is {entry.id}?"
            self.general[entry.iri] = among
            default = 0 if len(among) > MANY_KINDS and self._is_listed(entry) else None
            for name, condition in zip(among, self._ask_kind(entry, text, among, (), "kind", default), strict=True):
                if condition:
                    facts.setdefault((name, entry.iri), condition)
        return facts

    def _is_listed(self, entry: Entry) -> bool:
        return self.ranks[entry.iri] < self._listed

    def _open_type(self, entry: Entry) -> dict[str, int]:
        if not entry.candidates:
            return self._any_type(entry, "type", f"What is {entry.id}?")
        default = 0 if entry.perceived else None
        conditions = self._ask_kind(entry, f"What is {entry.id}?", entry.candidates, entry.escapes, default=default)
        escapes = dict(zip(entry.escapes, conditions[len(entry.candidates) :], strict=True))
        if escapes.get(OTHER) == TRUE:
            return self._any_type(entry, "other type", f"What else is {entry.id}?")
        if OTHER in escapes:
            self.strangers[entry.iri] = escapes[OTHER]
        if NOTHING_THERE in escapes:
            self.present[entry.iri] = self.open.conditions.negate(escapes[NOTHING_THERE])
        # What it may be still counts where a plan's words are read.
        deferred = f"{entry.id}/type" in self.open.deferred
        return {name: c for name, c in zip(entry.candidates, conditions, strict=False) if c or deferred}

    def _any_type(self, entry: Entry, topic: str, text: str) -> dict[str, int]:
        id, unknown = f"{entry.id}/{topic}", self.interpreter.unknown_types
        # Whoever answers knows better than any guess from the object's name and place.
        kinds = self.knowledge.kinds if id in self.open.answers else unknown.kinds(entry, self.entries)
        if self.open.is_expanded(id):
            kinds = unknown.ranked(entry, kinds)
        offered = kinds
        if id not in self.open.answers:
            kinds = unknown.supposed(kinds, self.scene_types, entry.written_type or entry.id)
        if entry.written_type and (close := unknown.nearest(entry.written_type)):
            text = f"{text} Its type {entry.written_type!r} is not known; the nearest are {', '.join(close)}."
        escapes = (OTHER, NOTHING_THERE) if NOTHING_THERE in entry.escapes else (OTHER,)
        default = len(kinds) if self._is_listed(entry) else None
        conditions = self._ask_kind(entry, text, kinds, escapes, topic, default, offered)
        self.strangers[entry.iri] = conditions[len(kinds)]
        if NOTHING_THERE in escapes:
            self.present[entry.iri] = self.open.conditions.negate(conditions[-1])
        if TRUE not in conditions or id in self.open.deferred:
            self.nameless.add(entry.iri)
        if entry.written_type:
            self.by_written_type.setdefault(written_class(entry.written_type), []).append(entry.iri)
        return {name: condition for name, condition in zip(kinds, conditions, strict=False) if condition}

    def _ask_kind(
        self,
        entry: Entry,
        text: str,
        kinds: Sequence[str],
        others: tuple[str, ...],
        topic: str = "type",
        default: int | None = None,
        offered: Sequence[str] = (),
    ) -> list[int]:
        """An answer may be any of those `offered`, if they are more than the kinds that are tried."""
        question = Question(f"{entry.id}/{topic}", text, _options(tuple(offered or kinds), others), (entry.id,))
        return self.open.choose(question, self.ranks[entry.iri], _options(tuple(kinds), others), default=default)

    def _add_unseen(self, unseen: Unseen, listed: Sequence[Entry], perceived: bool) -> None:
        check_deadline()
        supposed = UnseenObjects(unseen, self.interpreter)
        place = self.by_id.get(unseen.place or "")
        where = f" in {place.id}" if place else " in the gripper" * (unseen.place == ROBOT)
        asked = f"is in or on {place.id}, beyond what the scene puts there" if place else "does the scene leave out"
        asked = "does the robot hold" if unseen.place == ROBOT else asked
        for number in count(1):
            entry = self.create(f"unseen {supposed.label}{f' {number}' * (number > 1)}{where}")
            self.ranks[entry.iri] = self.ranks[place.iri] if place else LINK_RANK
            if perceived:
                self.open.supposed.add(entry.id)
            text = f"What {'further ' * (number > 1)}{supposed.label}, if any, {asked}?"
            kinds = self._suppose(entry, text, supposed.kinds, place)
            if unseen.place is None:
                entry.openings += (maybe_linked(terms.NEAR, other, self.vocabulary) for other in listed)
                # A perceived scene has an unseen object of its own in each place that may hide one.
                if not (perceived and supposed.any_number):
                    self._hide(entry, kinds, supposed, listed)
            else:
                role, holder = (supposed.role(place), place.iri) if place else (terms.HELD_BY, terms.ROBOT)
                self.facts[role, entry.iri, holder] = self.present[entry.iri]
            answered = len(kinds) == 1 and entry.iri not in self.nameless
            if kinds and (answered or not supposed.any_number):
                self.interpreter.leave_open(entry, kinds)
            if not (answered and supposed.any_number):
                return

    def _suppose(self, entry: Entry, text: str, kinds: Sequence[str], place: Entry | None) -> dict[str, int]:
        """Asks what an unseen object is. Gives the condition under which it is there and of each kind."""
        offered = kinds
        if len(kinds) > MANY_KINDS and f"{entry.id}/type" not in self.open.answers:
            kinds = self.interpreter.unknown_types.supposed(kinds, self.scene_types)
        *conditions, absent = self._ask_kind(entry, text, kinds, (NOTHING_THERE,), default=len(kinds), offered=offered)
        both = self.open.conditions.both
        present = both(self.open.conditions.negate(absent), self.present.get(place.iri, TRUE) if place else TRUE)
        self.present[entry.iri] = self.facts[terms.PHYSICAL_OBJECT, entry.iri] = present
        found = {name: both(c, present) for name, c in zip(kinds, conditions, strict=True) if c}
        self.facts.update({(name, entry.iri): condition for name, condition in found.items()})
        if TRUE in conditions:
            self.by_type.setdefault(kinds[conditions.index(TRUE)], {})[entry.iri] = present
        else:
            self.nameless.add(entry.iri)
        return found

    def _hide(self, entry: Entry, kinds: Mapping[str, int], supposed: UnseenObjects, listed: Iterable[Entry]) -> None:
        """An unseen object with no place may be in or on whatever can hold it."""
        conditions = self.open.conditions
        fitting = ((other, supposed.fitting(other, kinds)) for other in listed)
        holders = [(other, found) for other, found in fitting if found]
        options = (ELSEWHERE, *(other.id for other, _ in holders))
        question = Question(f"{entry.id}/place", f"What is {entry.id} in or on?", options, (entry.id,))
        fits = cache(lambda found: conditions.any_of(kinds[name] for name in found))
        for (other, found), there in zip(holders, self.open.choose(question, LINK_RANK, default=0)[1:], strict=True):
            fact = supposed.role(other), entry.iri, other.iri
            if condition := conditions.all_of((there, fits(found), self.presence(fact))):
                self.facts[fact] = condition

    def _reopen(self, contradiction: Contradiction) -> None:
        """Each way of resolving the contradiction becomes a completion."""
        kind, facts = contradiction
        subject = self.entries[facts[0][1]]
        said = [self.sentence(fact) for fact in facts]
        objects = self.ids(x for fact in facts for x in fact[1:])
        negate = self.open.conditions.negate

        def ask(topic: str, text: str, options: Sequence[str]) -> list[int]:
            question = Question(f"{subject.id}/{topic}", f"The scene says {text}", tuple(options), objects)
            chosen = self.open.choose(question, LINK_RANK, code="A3")
            if TRUE not in chosen:
                self.contradicted += ((x, question) for x in dict.fromkeys(fact[1] for fact in facts))
            return chosen

        if kind == "BothWays":
            subject.denied = [name for name in subject.denied if name != facts[0][0]]
            truths = ask(local_name(facts[0][0]), f"that {said[0]}, and that it is not. Is it?", ("no", "yes"))[1:]
        elif kind == "TwoPlaces":
            places = [next(iter(self.ids(fact[2:])), "robot") for fact in facts]
            options = list(dict.fromkeys(places))
            chosen = ask("place", f"that {' and that '.join(said)}. Where is it?", options)
            truths = [chosen[options.index(place)] for place in places]
        else:
            truths = [negate(c) for c in ask("cycle", f"that {' and that '.join(said)}. Which is wrong?", said)]
        for fact, truth in zip(facts, truths, strict=True):
            self.facts[fact] = self.open.conditions.both(self.facts[fact], truth)


@lru_cache(maxsize=256)
def _options(kinds: tuple[str, ...], others: tuple[str, ...]) -> tuple[str, ...]:
    return (*map(local_name, kinds), *others)
