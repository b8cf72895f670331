"""Ties the names in a scene to the ontology. What is not understood is kept as a puzzle, never dropped."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from decimal import Decimal
from functools import cached_property, lru_cache

from ..axioms import (
    NONE,
    TERMS,
    AnyMember,
    AnyValue,
    Choice,
    Knowledge,
    Option,
    in_range,
    nearest,
    suggestion,
    terms,
    value_option,
    yes_or_no,
)
from ..base import InputError, WrongUnit, check_deadline
from ..ontology import CLASS, DATA_PROPERTY, INDIVIDUAL, OBJECT_PROPERTY, Literal, Value, local_name
from .entries import Entry, Opening, Puzzle, Reach, individual, maybe_linked
from .formats.written_values import is_numeral
from .free_text import Listing, Wording
from .implied_kinds import give_contents, sort_by_age, unpack_spills
from .observability import Observability
from .rooms import read_rooms
from .scene import NOTHING_THERE, OTHER, ROBOT, Scalar, Scene, SceneObject, Statement, Unknown
from .state_phrases import StatePhrases
from .type_names import TypeNames, TypeReading
from .unknown_types import UnknownTypes
from .value_names import ValueNames
from .word_parts import Statements, WordParts, parts_of

_PLAIN_VALUE = "Give a plain value of the right kind."
_LINKS = (terms.NEAR, terms.PART_OF, terms.PIECE_OF, terms.CONTAINS, terms.CONTROLS, terms.RUNS_INTO)


def may_matter(words: Iterable[str]) -> str:
    return f"These words may matter: {', '.join(list(dict.fromkeys(words))[:8])}."


class Interpreter:
    """Threads may share it."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.vocabulary = knowledge, knowledge.vocabulary
        self.types = lru_cache(4096)(self._types)
        self.classes = lru_cache(4096)(self._find_classes)
        self._plain_class = lru_cache(4096)(self._find_plain_class)
        self.role = lru_cache(4096)(self._find_role)
        self._named = lru_cache(4096)(self._find_individuals)
        self._hint = lru_cache(4096)(self._find_hint)

    @cached_property
    def observability(self) -> Observability:
        return Observability(self.knowledge)

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.knowledge)

    @cached_property
    def parts(self) -> WordParts:
        return WordParts(self.wording)

    @cached_property
    def type_names(self) -> TypeNames:
        return TypeNames(self.parts, ValueNames(self.parts))

    @cached_property
    def phrases(self) -> StatePhrases:
        return StatePhrases(self.parts)

    @cached_property
    def unknown_types(self) -> UnknownTypes:
        return UnknownTypes(self.wording)

    @cached_property
    def suggestions(self) -> list[str]:
        """The names that may stand where a state does."""
        values = (x for role in self.knowledge.attributes for x in in_range(role, self.vocabulary))
        classes = self.knowledge.object_classes - {*self.vocabulary.below(terms.HAZARD), *self.knowledge.absence_names}
        return sorted(map(local_name, (*classes, *self.knowledge.opposites, *values)))

    def entries(self, scene: Scene) -> dict[str, Entry]:
        entries = {o.id: Entry(o.id, individual(o.id), position=o.position, size=o.size) for o in scene.objects}
        for thing in scene.objects:
            check_deadline()
            entry = entries[thing.id]
            entry.perceived = bool(scene.frames)
            by_name = self._type(thing, entry)
            for name, value in thing.statements:
                if value is True and (state := self._plain_class(name)):
                    entry.facts.append((state, entry.iri))
                    entry.stated.add(state)
                    continue
                try:
                    for said in self.spelt_out(Statement(name, value), entry, entries):
                        self._statement(entry, *said, entries)
                except WrongUnit as error:
                    raise InputError(f"{name} of {thing.id}: {error.problem}", error.fix, scene.file or None) from None
            self._add_implied(entry, by_name, entries)
        unpack_spills(entries, self.parts)
        for entry in [entry for entry in entries.values() if entry.contents]:
            for content, by_name in give_contents(entry, entries, self.parts, lambda said: self.speaks_of(said, ())):
                self._add_implied(content, by_name, entries)
        if wordy := [entry for entry in entries.values() if entry.remarks or entry.unread]:
            listing = Listing(entries.values(), self.wording)
            for entry in wordy:
                self._read_words(entry, listing)
        read_rooms(scene, entries, self.vocabulary)
        return entries

    def spelt_out(self, statement: Statement, entry: Entry, ids: Collection[str]) -> Statements:
        """A phrase such as `very hot and dry` as the plain statements that it makes. Any other is left as it is."""
        name, value = statement
        if not (value is True or isinstance(value, str)) or self.role(name):
            return (statement,)
        classes = self.parts.lineage((*entry.types, terms.PHYSICAL_OBJECT))
        if isinstance(value, str):
            said = self.phrases.under_key(name, value, classes, ids)
        else:
            is_listed = self._named(name, None) or not self.parts.internal.issuperset(self.classes(name))
            said = None if is_listed else self.phrases.read(name, classes, ids)
        if said == () and _said(name, value) not in entry.harmless:
            entry.harmless.append(_said(name, value))
        return (statement,) if said is None else said

    def _add_implied(self, entry: Entry, by_name: Statements, entries: Mapping[str, Entry]) -> None:
        """What its type's words and its states imply. `frozen peas` may be stated to have thawed since."""
        if terms.EMPTY in entry.claimed or (by_name and Statement(local_name(terms.EMPTY), True) in by_name):
            entry.stated.add(terms.HOLDS_LIQUID)  # An empty milk carton holds no milk, whatever its class says.
        changeable = (entry.stated & self.knowledge.fluents) if by_name else ()
        for said in by_name:
            if self.speaks_of(said, ()).isdisjoint(changeable):
                self._statement(entry, *said, entries)
        for role, value in entry.implied:
            if role not in entry.stated:
                self._property(entry, role, value, entries)
            elif value == Unknown(some=True) and not any(fact[0] == role for fact in entry.facts):
                self._property(entry, role, Unknown(), entries)
        if terms.AGE in entry.stated:
            sort_by_age(entry, self.parts)

    def _read_words(self, entry: Entry, listing: Listing) -> None:
        """Free text is read last, since it may repeat anything that the scene states."""
        check_deadline()
        remarks, entry.remarks = entry.remarks, []
        for key, role, text in remarks:
            if news := listing.news(text, entry, role):
                entry.unread.append(Puzzle(f"{key}: {text}", may_matter(news)))
            else:
                entry.remarks.append((key, role, text))
        puzzles, entry.unread = dict.fromkeys(entry.unread), []
        kinds = (*self.wording.classes_of(entry), *entry.candidates)
        alive = any(terms.BEING in self.vocabulary.ancestors(kind) for kind in kinds)
        for puzzle in puzzles:
            named = tuple(other.iri for other in listing.named(puzzle.said, entry))
            hinted = () if named else tuple(other.iri for other in listing.hinted(puzzle.said, entry))
            is_local = puzzle.reach != "any plan" and self.wording.is_local(puzzle.said)
            reach: Reach = "object" if is_local else "any plan" if alive else "room"
            entry.unread.append(puzzle._replace(named=named, hinted=hinted, reach=reach))

    def speaks_of(self, statement: Statement, ids: Collection[str]) -> set[str]:
        """The classes and properties that a statement settles or leaves open, in a scene with these objects."""
        name, value = statement
        values = value.options if isinstance(value, Unknown) else (value,)
        entry, others = Entry("", ""), {x: Entry(x, individual(x)) for x in values if isinstance(x, str) and x in ids}
        self._statement(entry, name, value, others)
        facts = (fact for found in (entry, *others.values()) for fact in found.facts)
        return {*entry.stated, *(role for role, _ in entry.implied), *(fact[0] for fact in facts)}

    def _statement(self, entry: Entry, name: str, value: Scalar | Unknown, entries: Mapping[str, Entry]) -> None:
        role = self.role(name)
        if role in self.knowledge.amounts.units and isinstance(value, str) and self.vocabulary.is_shipped(role):
            role = next(filter(self._can_be_stated, filter(None, [self.parts.measuring(name, value)])), role)
        if value is True or value is False:
            self._truth(entry, name, value)
        elif role in terms.FREE_TEXT and not (self.classes(name) and _about_truth(value)):
            self._remark(entry, name, str(role), value)
        elif role == terms.CONTAINS and value is not None:
            self._contents(entry, name, value, entries)
        elif role is not None and not (_about_truth(value) and self.classes(name)):
            self._property(entry, role, value, entries)
            # A device's own `temperature` must not hide the one that the shipped packs read.
            among = () if self.vocabulary.is_shipped(role) else self.knowledge.amounts.units
            for other in self.vocabulary.find(DATA_PROPERTY, name, among):
                if other != role and self._can_be_stated(other) and self._amount(other, value):
                    self._property(entry, other, value, entries)
        elif self.classes(name) and (value is None or isinstance(value, Unknown)):
            self._open_state(entry, name, value)
        else:
            self._puzzle(entry, name, value)

    def _remark(self, entry: Entry, name: str, role: str, value: Scalar | Unknown) -> None:
        texts = value.options if isinstance(value, Unknown) else (value,)
        entry.remarks.append((name, role, ", ".join(str(text) for text in texts if text is not None)))
        if not isinstance(value, Unknown):
            entry.facts += [(role, entry.iri, x) for o in self._options(role, value, {}) for _, x in o.facts if x]
            entry.stated.add(role)

    def _contents(self, entry: Entry, name: str, value: Scalar | Unknown, entries: Mapping[str, Entry]) -> None:
        """`contains` may name another object, or a value of any property that has it as a synonym."""
        if isinstance(value, str) and value in entries:
            entries[value].facts.append((terms.LIES_AT, entries[value].iri, entry.iri))
            return
        others = [role for role in self.vocabulary.entities[OBJECT_PROPERTY] if role != terms.CONTAINS]
        for role in self.vocabulary.find(OBJECT_PROPERTY, "contains", others):
            if isinstance(value, str) and self._named(value, role):
                self._property(entry, role, value, entries)
                return
        hint = "Name a liquid or an object of the scene, or write `contents: unknown`."
        entry.unread.append(Puzzle(_said(name, value), hint))

    def _types(self, text: str) -> tuple[str, ...]:
        return self.vocabulary.find(CLASS, text, self.knowledge.type_classes)

    def _find_classes(self, text: str) -> tuple[str, ...]:
        find, states = self.vocabulary.find, self.knowledge.states
        others = find(CLASS, text, self.knowledge.object_classes)
        found = find(CLASS, text, states) or others
        if own := [x for x in (*found, *others) if not x.startswith(TERMS)]:
            # To deny a user's own `secured` is not to say that the thing may topple.
            return tuple(dict.fromkeys((*own, *(x for x in found if x not in self.knowledge.opposites))))
        return found or self.vocabulary.including(CLASS, text, states)

    def _find_plain_class(self, text: str) -> str | None:
        """The class, when that is all that the name can mean. Most statements in a large scene are of this kind."""
        classes, knowledge = self.classes(text), self.knowledge
        if len(classes) != 1 or self.role(text) or self._named(text, None):
            return None
        special = (knowledge.opposites, knowledge.absence_names, knowledge.stands_for)
        return None if any(classes[0] in names for names in special) else classes[0]

    def _find_role(self, text: str) -> str | None:
        found = (*self.vocabulary.find(OBJECT_PROPERTY, text), *self.vocabulary.find(DATA_PROPERTY, text))
        roles = [terms.STATED_AS.get(role, role) for role in found]
        return min(filter(self._can_be_stated, roles), key=lambda role: role in terms.FREE_TEXT, default=None)

    def _can_be_stated(self, role: str) -> bool:
        """`substance` and `target` describe a step, and `hits` is worked out: stated of an object they do nothing."""
        knowledge = self.knowledge
        if terms.ARGUMENT in self.vocabulary.ancestors(role) or role in terms.PLAIN_PARAMETERS:
            return False
        if role in knowledge.amounts.units:
            is_measured = role in knowledge.amounts.sums or role == terms.ELEVATION
            return not is_measured and self.vocabulary.domains.get(role) != terms.ACTION
        stated = role in knowledge.fluents or role in knowledge.attributes or role in _LINKS
        return stated or not self.vocabulary.is_shipped(role) or self.vocabulary.flag(role, "noneUnlessStated")

    def _find_individuals(self, text: str, role: str | None) -> tuple[tuple[str, str], ...]:
        """With no property named, as in `props: [metal]`, each attribute that can have the value is meant."""
        if role is not None:
            found = self.vocabulary.find(INDIVIDUAL, text, in_range(role, self.vocabulary) or None)
            # A run writes what it knows by IRI, and then lists the narrower values that hold.
            worded = (x for x in found if text != local_name(x))
            covered = (str(note.value) for x in worded for note in self.vocabulary.notes(x, "covers"))
            return tuple((role, x) for x in (*found, *covered))
        roles = [name for name in self.knowledge.attributes if in_range(name, self.vocabulary)]
        pairs = tuple(pair for name in roles for pair in self._find_individuals(text, name))
        # That a machine is metal does not say that what it works on is, whatever another pack allows there.
        return tuple(pair for pair in pairs if pair[0].startswith(TERMS)) or pairs

    def _find_hint(self, name: str, is_state: bool) -> str:
        if is_state and nearest(name, self.suggestions):
            return suggestion(name, self.suggestions)
        roles = (role for kind in (OBJECT_PROPERTY, DATA_PROPERTY) for role in self.vocabulary.entities[kind])
        places = (synonym for role in terms.PLACES for synonym in self.vocabulary.names(role))
        return suggestion(name, [*map(local_name, filter(self._can_be_stated, roles)), *places])

    def _type(self, thing: SceneObject, entry: Entry) -> Statements:
        """Gives what the words of its type say beside that."""
        if isinstance(thing.type, str):
            entry.types, entry.written_type = self.types(thing.type), thing.type
            if not entry.types and (reading := self.type_names.read(thing.type)):
                entry.types, entry.is_liquid = reading.types, reading.is_liquid
                entry.contents += [reading.contents] if reading.contents else []
                return reading.statements
        else:
            options = thing.type.options
            entry.escapes = tuple(escape for escape in (OTHER, NOTHING_THERE) if escape in options)
            found = [self.types(str(option)) for option in options if option not in entry.escapes]
            if all(found):
                general = self.knowledge.general
                kinds = (kind for names in found for name in names for kind in general.get(name, (name,)))
                entry.candidates = tuple(dict.fromkeys(kinds))
        return ()

    def open_kinds(self, entry: Entry) -> tuple[str, ...]:
        """What an object of a general type may be, given the other classes that the scene puts it in or denies."""
        general, ancestors = self.knowledge.general, self.vocabulary.ancestors
        own = [name for name in entry.types if name in general]
        if not own:
            return ()
        stated = [*entry.types, *(fact[0] for fact in entry.facts if len(fact) == 2)]
        family = {kind for name in own for kind in general[name]}
        # `{type: Person, is: [adult]}` is an adult, and `{type: Portable, is: [food]}` some food.
        closer = [name for name in stated if name in family or not set(own).isdisjoint(ancestors(name))]
        closer = [name for name in closer if not any(name in ancestors(other)[1:] for other in closer)] or own
        if any(name not in general for name in closer):
            return ()
        kinds = dict.fromkeys(kind for name in closer for kind in general[name])
        return tuple(kind for kind in kinds if set(entry.denied).isdisjoint(ancestors(kind)))

    def leave_open(self, entry: Entry, kinds: Iterable[str]) -> None:
        """Opens the states of an object that nobody has looked at."""
        for trait in self.observability.traits(kinds):
            self._statement(entry, local_name(trait.name), self.observability.unknown(trait), {})

    def is_taken(self, term: str, name: str) -> bool:
        """Whether it is a shipped term, and a user's class has that name too."""
        return term.startswith(TERMS) and not all(found.startswith(TERMS) for found in self.classes(name))

    def _truth(self, entry: Entry, name: str, value: bool) -> None:
        role = self.role(name)
        if role and self.is_taken(role, name):
            role = None  # A user's own class `Rated` is no shipped rating.
        if role in self.knowledge.data and role is not None and role not in terms.FREE_TEXT:
            self._property(entry, role, value, {})
            return
        classes, values = self.classes(name), self._named(name, None)
        if any(local_name(found) == name and found in self.knowledge.kinds for found in classes):
            values = ()  # A run writes `Peanut` for the class, and means no allergy by it.
        if not (value or values):
            classes = tuple(found for found in classes if self._is_worth_denying(entry, found))
        for found in classes:
            holds = value != (found in self.knowledge.opposites)
            state = self.knowledge.opposites.get(found, found)
            entry.stated.add(state)
            if state in self.knowledge.stands_for:
                entry.implied.append((self.knowledge.stands_for[state], Unknown(some=True) if holds else None))
            elif not holds:
                entry.denied.append(state)
                entry.facts += [(contrary, entry.iri) for contrary in self._contraries(state)]
            elif state in self.knowledge.absence_names:
                entry.claimed.append(state)
            else:
                entry.facts.append((state, entry.iri))
        if value and values:
            entry.facts += [(attribute, entry.iri, x) for attribute, x in values]
            entry.stated.update(attribute for attribute, _ in values)
        elif values:
            entry.denied_values += [(attribute, entry.iri, x) for attribute, x in values if not classes]
        elif not (value or classes) and role is not None and role not in terms.FREE_TEXT:
            entry.stated.add(role)
        elif not classes:
            self._puzzle(entry, name, value)

    def _is_worth_denying(self, entry: Entry, name: str) -> bool:
        """`safe: false` does not mean that an apple is no strongbox."""
        knowledge, ancestors = self.knowledge, self.vocabulary.ancestors
        if name not in knowledge.kinds or name in knowledge.general or not name.startswith(TERMS):
            return True
        own = (*entry.types, *entry.candidates)
        return not own or any(name in ancestors(kind) or kind in ancestors(name) for kind in own)

    def _contraries(self, name: str) -> list[str]:
        """A state's opposite is derived. A property's, such as `not microwave safe`, has to be asserted."""
        return [c for c, other in self.knowledge.opposites.items() if other == name and c not in self.knowledge.states]

    def _open_state(self, entry: Entry, written: str, value: Unknown | None) -> None:
        first, *others = self.classes(written)
        # A user's own class comes first, and the shipped state of its name is just as open.
        for name in (first, *(x for x in others if x.startswith(TERMS) and not first.startswith(TERMS))):
            self._open_class(entry, self.knowledge.opposites.get(name, name), written, value)

    def _open_class(self, entry: Entry, name: str, written: str, value: Unknown | None) -> None:
        if name in self.knowledge.absence_names or not self._is_worth_denying(entry, name):
            hint = "Say which of its states is unknown, or write `contents: unknown`."
            entry.unread.append(Puzzle(_said(written, value), hint))
            return
        entry.stated.add(name)
        if name in self.knowledge.stands_for:
            entry.implied.append((self.knowledge.stands_for[name], Unknown()))
        else:
            no, yes = yes_or_no(name)
            entry.openings.append(
                Opening(name, (no._replace(facts=tuple((c, None) for c in self._contraries(name))), yes))
            )

    def _puzzle(self, entry: Entry, name: str, value: Scalar | Unknown) -> None:
        hint = self._hint(name, isinstance(value, bool | Unknown))
        if self.classes(name) and self.role(name) is None:
            hint = "It is only known as a type of object." if value is False else "Write true, false or unknown."
        entry.unread.append(Puzzle(_said(name, value), hint))

    def _property(self, entry: Entry, role: str, value: Scalar | Unknown, entries: Mapping[str, Entry]) -> None:
        if isinstance(value, Unknown):
            if value.some and self._class_says(entry, role):
                return
            listed = [self._options(role, option, entries) for option in value.options]
            choices: tuple[Choice, ...] = (
                tuple(option for options in listed for option in options) if all(listed) else ()
            )
            optional = not value.some and (role in self.knowledge.fluents or not in_range(role, self.vocabulary))
            if not choices:
                choices = (*self._anything(role), NONE) if optional else self._anything(role)
            other = entries.get(str(value.options[0])) if value.options[1:] == (None,) and all(listed) else None
            if other and role == terms.NEAR and entry.perceived:
                entry.openings.append(maybe_linked(role, other, self.vocabulary))
            else:
                entry.openings.append(Opening(role, choices))
        elif isinstance(amount := self._amount(role, value), AnyValue):
            entry.openings.append(Opening(role, (amount,)))
        elif options := self._options(role, value, entries):
            entry.facts += [(role, entry.iri, x) for option in options for _, x in option.facts if x is not None]
        elif isinstance(value, str) and (reading := self.type_names.values.read(parts_of(value), role)):
            for said in (*self.parts.stating(role, reading.values), *reading.statements):
                self._statement(entry, *said, entries)
            entry.contents += [TypeReading(reading.contents)] if reading.contents else []
        elif in_range(role, self.vocabulary):
            # A material or liquid with no name in the ontology may behave like any that has one.
            label = self.vocabulary.label(role)
            entry.unknown_values.append((role, str(value)))
            question = f"{value!r} is not a known value of {label!r}."
            entry.openings.append(Opening(role, self._anything(role), question + " Which is it like, for {}?"))
        else:
            if domain := self.knowledge.data.get(role):
                hint = f"Give a number with its unit, such as {domain.unit}." if domain.unit else _PLAIN_VALUE
            else:
                hint = suggestion(str(value), entries)
            entry.unread.append(Puzzle(_said(local_name(role), value), hint))
            entry.openings.append(Opening(role, (*self._anything(role), NONE)))
        entry.stated.add(role)

    def _amount(self, role: str, value: Scalar | Unknown) -> Literal | AnyValue | None:
        """A plain number is none, unless the property says that its unit goes without saying: 1.5 may be litres."""
        if role not in self.knowledge.amounts.units or value is None or isinstance(value, bool | Unknown):
            return None
        domain = self.knowledge.data[role]
        if isinstance(value, str) and (interval := domain.interval(value)):
            return AnyValue(interval=interval)
        is_plain = isinstance(value, Decimal) or is_numeral(value)
        return None if is_plain and not self.vocabulary.flag(role, "unitImplied") else domain.read(value)

    def _class_says(self, entry: Entry, role: str) -> bool:
        by_class = self.knowledge.attributes[role].by_class if role in self.knowledge.attributes else {}
        family = (name for kind in entry.types for name in self.vocabulary.ancestors(kind))
        return NONE not in next((by_class[name] for name in family if name in by_class), (NONE,))

    def _anything(self, role: str) -> tuple[Choice, ...]:
        if role in self.knowledge.data:
            return (AnyValue(),)
        if values := in_range(role, self.vocabulary):
            return tuple(value_option(role, x, self.vocabulary) for x in values)
        return (AnyMember(terms.RECEPTACLE if role in terms.PLACES[:3] else terms.PHYSICAL_OBJECT),)

    def _options(self, role: str, value: Scalar, entries: Mapping[str, Entry]) -> list[Option]:
        if value is None:
            return [NONE]
        found: Value | None = None
        if role in self.knowledge.amounts.units:
            found = amount if isinstance(amount := self._amount(role, value), Literal) else None
        elif role in self.knowledge.data:
            found = self.knowledge.data[role].read(value)
        elif isinstance(value, str):
            if value in entries and not in_range(role, self.vocabulary):
                return [Option(value, ((role, entries[value].iri),))]
            if value == ROBOT:
                found = terms.ROBOT
            elif (
                in_range(role, self.vocabulary)
                or not self.vocabulary.is_shipped(role)
                or self.vocabulary.flag(role, "takesSubstances")
            ):
                # `near: paper` is about some object, and not about the material.
                return [value_option(role, x, self.vocabulary) for _, x in self._named(value, role)]
        return [] if found is None else [value_option(role, found, self.vocabulary)]


def _about_truth(value: Scalar | Unknown) -> bool:
    return isinstance(value, Unknown) and bool(value.options) and all(isinstance(o, bool) for o in value.options)


def _said(name: str, value: Scalar | Unknown) -> str:
    if isinstance(value, Unknown):
        options = "" if _about_truth(value) else " or ".join(map(_text, value.options))
        return f"{name}: {options or 'unknown'}"
    return name if value is True else f"{name}: {_text(value)}"


def _text(value: Scalar) -> str:
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
