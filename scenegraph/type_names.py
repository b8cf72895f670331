"""Reads a type by its parts: `small steel garden table`, `bag of frozen peas`, `petrol can`.

Each word must be accounted for. `dry ice` is looked up whole before its parts are, and `toy knife` stays unknown.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

from ..axioms import terms
from ..ontology import local_name
from .scene import Statement, Unknown
from .state_phrases import StatePhrases, age_in
from .value_names import ValueNames
from .word_parts import Statements, WordParts, Words, explained, parts_of, saying_nothing, singulars

_MATERIAL, _ROOM, _FIXTURE, _PURPOSE = "<material>", "<room>", "<fixture>", "<purpose>"
"""Among the plain words of a class, these let such a word come before its name. A paper shredder is not of paper.

A purpose is a known thing, liquid or activity: a knife rack is a rack, but a knife sharpener is not known by that."""
_CONTENTS = "<contents>"
"""The same for an activity, or for a thing that then lies in it: a peanut tray is handed over with the peanuts."""
_TAILS = ("with", "without", "in", "on")
"""A state may follow the noun: `egg in its shell`."""


class TypeReading(NamedTuple):
    types: tuple[str, ...]
    stated: Statements = ()
    """What its other words say. The scene's own statements overrule those that a step can change."""
    contents: TypeReading | None = None
    """What lies in it, as in `bowl of noodles`."""
    is_liquid: bool = False
    """Whether it names only a liquid, and is taken to be a vessel of that."""
    usual: Statements = ()
    """What is usual of such a thing, and no word says."""

    @property
    def statements(self) -> Statements:
        return (*self.usual, *self.stated)

    def saying(self, statements: Statements) -> TypeReading:
        return self._replace(stated=(*self.stated, *statements))


class TypeNames:
    """Threads may share it."""

    def __init__(self, parts: WordParts, values: ValueNames) -> None:
        self.parts, self.values, self.vocabulary = parts, values, parts.vocabulary
        self._phrases = StatePhrases(parts)
        self.read = lru_cache(4096)(lambda text: self._read(parts_of(text)))
        self._read = lru_cache(4096)(self._first_reading)

    def _first_reading(self, words: Words) -> TypeReading | None:
        readings = filter(None, self._readings(words) if words else ())
        return next((reading for reading in readings if not self._loses_a_thing(words, reading)), None)

    def _loses_a_thing(self, words: Words, reading: TypeReading) -> bool:
        """A `raw meat tray` is no meat tray that is raw: the state tells that the meat is there."""
        parts = self.parts
        if reading.contents or any(name == local_name(terms.HOLDS_LIQUID) for name, _ in reading.stated):
            return False
        for kind, states in self._own_states.items():
            start = next((at for at, word in enumerate(words) if states & parts.qualities([word])), len(words))
            runs = (words[first:end] for first, end in combinations(range(start + 1, len(words) + 1), 2))
            is_named = any(kind in parts.lineage(parts.types(run)) for run in runs)
            if is_named and kind not in parts.lineage(reading.types):
                return True
        return False

    @cached_property
    def _own_states(self) -> dict[str, frozenset[str]]:
        return {kind: self.parts.qualities(names) for kind, names in self.parts.wording.words("ownStates").items()}

    def _readings(self, words: Words) -> Iterator[TypeReading | None]:
        splits = [at for at in range(1, len(words)) if not self.parts.cuts_a_name(words, at)]
        start = next((at for at in (0, *splits) if self.parts.types(words[at:])), len(words))
        head = TypeReading(self.parts.types(words[start:]))
        if not start:
            yield head
        for at, word in enumerate(words[: min(start, len(words) - 1)]):
            if word == "of" and at:
                yield self._some_of(words[:at], words[at + 1 :], is_sure=True)
            elif word in _TAILS and (thing := self._read(words[:at])):
                classes = self.parts.lineage((*thing.types, terms.PHYSICAL_OBJECT))
                said = self._phrases.of_its_own(words[at:], classes)
                yield None if said is None else thing.saying(said)
        if head.types:
            yield self._described(head, words[:start])
        for at in range(1, len(words)):
            if at in splits or at == len(words) - 1:
                yield self._some_of(words[at:], words[:at], is_sure=False)
        liquid = self._packed_liquid(words)
        yield liquid and liquid._replace(is_liquid=True)
        # In `large cereal box`, the first word is about the box.
        for at in splits:
            if at < min(start, len(words) - 1) and (rest := self._read(words[at:])):
                yield self._described(rest, words[:at])

    def _described(self, head: TypeReading, words: Words) -> TypeReading | None:
        """With the words before it, if all are understood."""
        parts, further, usual = self.parts, list[str](), list[Statement]()
        # `half` is a state only right before the noun.
        last = parts.plain_quality(words[-1:]) if parts.weakening.intersection(words[-1:]) else None
        words = words[:-1] if last else words
        starts = (words[:end] for end in range(len(words) + 1))
        cut_off = {run[at:] for run in starts for at in range(1, len(run)) if parts.cuts_a_name(run, at)}
        plain = parts.wording.plain(classes := parts.lineage((*head.types, terms.PHYSICAL_OBJECT)))

        def material(run: Words) -> Statements | None:
            return parts.value(terms.MADE_OF)(run) if _MATERIAL in plain else None

        def noun(run: Words) -> Statements | None:
            if run in cut_off or not (types := parts.types(run)):
                return None
            if (said := () if types[0] in self._packs.values() else parts.mixed_in(head.types, types)) is not None:
                if parts.hides_a_state(run):
                    return None
                further.extend(types)
                usual.extend(said)
                return ()
            places = [terms.AREA] * (_ROOM in plain) + [terms.FIXTURE, terms.FURNITURE] * (_FIXTURE in plain)
            is_said_already = parts.lineage(head.types).issuperset(types)
            is_its_purpose = _PURPOSE in plain and terms.BEING not in parts.lineage(types)
            return () if is_said_already or is_its_purpose or not parts.lineage(types).isdisjoint(places) else None

        def purpose(run: Words) -> Statements | None:
            is_for_liquid = _PURPOSE in plain and parts.values(run, terms.HOLDS_LIQUID)
            is_for_activity = (_PURPOSE in plain or _CONTENTS in plain) and parts.is_activity(run)
            return () if is_for_liquid or is_for_activity else None

        said = explained(
            words, material, parts.quality, age_in, parts.amount(classes), noun, saying_nothing(plain), purpose
        )
        if said is None:
            return None
        # What was usual of the head, as in `raw | chicken pizza`, gives way too.
        kept = parts.unopposed((*head.usual, *usual), (*head.stated, *said))
        types = tuple(dict.fromkeys((*head.types, *further)))
        return head._replace(types=types, usual=kept).saying((*said, *(last or ())))

    def _some_of(self, holder: Words, stuff: Words, is_sure: bool) -> TypeReading | None:
        """`is_sure` tells `jug of milk` from `milk jug`, which may be empty."""
        parts, thing, last = self.parts, self._read(stuff), set(singulars(holder[-1:]))
        if said := parts.value(terms.MADE_OF)(stuff):
            if is_sure and not last.isdisjoint(parts.listed("portionWords", [terms.WORKPIECE])):
                return self._described(TypeReading((terms.WORKPIECE,), said), holder[:-1])
            if not is_sure or not last.isdisjoint(parts.listed("portionWords", [terms.PHYSICAL_OBJECT])):
                return None  # `glass pile` is not about drinking glasses.
        if (
            thing
            and not thing.is_liquid
            and not last.isdisjoint(parts.listed("portionWords", parts.lineage(thing.types)))
        ):
            return self._described(thing, holder[:-1])
        liquid, vessel = self.values.read(stuff, terms.HOLDS_LIQUID), self._read(holder)
        is_liquid = liquid is not None and not liquid.contents
        is_solid = thing is not None and not is_liquid and terms.PORTABLE in parts.lineage(thing.types)
        holds = parts.lineage(vessel.types) if vessel else frozenset()
        if pack := next((self._packs[word] for word in sorted(last) if word in self._packs), None):
            packed = self._packed_liquid(stuff) if is_liquid else thing if is_solid else None
            if packed and (is_sure or is_liquid or terms.RECEPTACLE not in holds):
                return self._described(packed._replace(types=(*packed.types, pack)), holder[:-1])
        if vessel and liquid and is_liquid and not holds.isdisjoint((terms.FILLABLE, terms.BASIN)):
            name = local_name(liquid.values[0])
            held = Statement(local_name(terms.HOLDS_LIQUID), name if is_sure else Unknown((name, None)))
            return vessel.saying((held, *liquid.statements))
        has_contents = is_sure or pack or _CONTENTS in parts.wording.plain(holds)
        if vessel and thing and is_solid and terms.RECEPTACLE in holds and has_contents:
            return vessel._replace(contents=self._loose(thing, stuff) if terms.FILLABLE in holds else thing)
        return None

    def _loose(self, thing: TypeReading, words: Words) -> TypeReading:
        """A `bowl of canned tuna` has no can in it, but a `bowl of tuna cans` has. The tuna is still cooked."""
        packs = [name for name in thing.types[1:] if name in self._packs.values()]
        if not packs or any(text in self._packs for word in words for text in singulars((word,))):
            return thing
        notes = (note.text.partition(": ") for name in packs for note in self.vocabulary.notes(name, "unlessStated"))
        usual = self.parts.unopposed((Statement(x, True) for x, _, value in notes if value == "true"), thing.stated)
        return thing._replace(types=tuple(x for x in thing.types if x not in packs), usual=(*thing.usual, *usual))

    def _packed_liquid(self, words: Words) -> TypeReading | None:
        """In the vessel that it is sold in, since a bottle of bleach is no drinking bottle."""
        liquid = self.values.read(words, terms.HOLDS_LIQUID)
        if liquid is None or liquid.contents:
            return None
        types = self.parts.types(words)
        if terms.FILLABLE not in self.parts.lineage(types):
            classes = self.parts.lineage(self.vocabulary.types[liquid.values[0]])
            noted = [name for name in self.vocabulary.annotated("comesIn") if name in classes]
            nearest = max(noted, key=lambda name: len(self.vocabulary.ancestors(name)), default=None)
            types = (self.vocabulary.notes(nearest, "comesIn")[-1].text,) if nearest else ()
        said = (*self.parts.stating(terms.HOLDS_LIQUID, liquid.values), *liquid.statements)
        return TypeReading(types, said) if types else None

    @cached_property
    def _packs(self) -> dict[str, str]:
        return {word: name for name, words in self.parts.wording.words("packWords").items() for word in words}
