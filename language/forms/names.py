"""What the words of a plan, a goal or a rule name: an object by id, a type, a liquid, or a value."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from types import MappingProxyType
from typing import NamedTuple

from ...axioms import in_range, nearest, spelling, suggestion, terms
from ...base import Forkable, InputError
from ...ontology import INDIVIDUAL, Value, local_name
from ...scenegraph import Interpreter, Population
from ..stemming import stems
from ..word_lists import MASS_NOUNS, parts_of_name

ALL, ANY, ONE = "every", "any", "a"
_QUANTIFIERS = dict.fromkeys(("every", "each", "all", "both"), ALL) | {"any": ANY}
ARTICLES = frozenset({"the", "my", "a", "an", "some", *_QUANTIFIERS})
MAX_SPAN = 4
_PLAIN = re.compile(r"(?:->|[\w\s.,:'\u2019\u0300-\u036f#|()&+%\u00b0\u2103\u2109\u2010-\u2014\u2192-])*+")
_NUMBERED = re.compile(r"(.*?\D)[\s_#-]*(\d{1,4})")


class Mention(NamedTuple):
    """With neither a value nor a type, it is not understood."""

    text: str
    value: Value | None = None
    types: tuple[str, ...] = ()
    number: int | None = None
    """Mentions of one type with different numbers are different objects. One below 0 fits none."""
    quantifier: str = ""
    """ALL for `every mug` and `the mugs`, ANY for `any mug`, and ONE for `a mug` and `the mug`."""

    @property
    def known(self) -> bool:
        return self.value is not None or bool(self.types)

    @property
    def key(self) -> tuple[object, ...]:
        """Equal for mentions that must mean the same object."""
        return self[1:4] if self.known else (spelling(self.text),)


class Names(Forkable):
    def __init__(self, population: Population, interpreter: Interpreter, ids: bool = True) -> None:
        """Without `ids`, a name is always a type, as it is in a pack's rule."""
        self.population, self.interpreter = population, interpreter
        self.knowledge, self.vocabulary = population.knowledge, population.vocabulary
        self._by_id = population.by_id if ids else {}
        spellings: dict[str, list[str]] = {}
        for entry in self._by_id.values():
            spellings.setdefault(spelling(entry.id), []).append(entry.iri)
        self._spellings = MappingProxyType(spellings)
        self._written = MappingProxyType({spelling(local_name(name)): name for name in population.by_written_type})
        self._mentions: dict[tuple[str, str | None], Mention] = {}

    def mention(self, words: Sequence[str], role: str | None = None) -> Mention:
        """The range of the role says what kind of thing is meant: `water` is a liquid, or a bottle of it."""
        text = " ".join(words)
        if (text, role) not in self._mentions:
            found = self._read(text, role)
            if not found.known and len(words) > 1 and (article := words[0].lower()) in ARTICLES:
                found = self.mention(words[1 + (article in _QUANTIFIERS and "of" in words[1:-1][:1]) :], role)
                is_id = article in ("the", "my") and (found.text in self._by_id or found.types)
                found = found if is_id else self._quantified(found, _QUANTIFIERS.get(article, ONE))
            elif role is None or self.takes_objects(role):
                found = self._plural(found)
            answer = self.population.open.answers.get(meaning_id(found))
            if not found.known and answer:
                found = self._read(answer.value, role)._replace(text=found.text)
            if not found.known and " " in text:
                return found  # It may be the id of a piece that is yet to be cut.
            self._mentions[text, role] = found
        return self._mentions[text, role]

    def _types(self, text: str) -> tuple[str, ...]:
        """The ontology's classes of that name, or else the type that the scene gives an object and no pack has."""
        written = self._written.get(spelling(text)) if self._written else None
        return self.interpreter.types(text) or ((written,) if written else ())

    def _quantified(self, found: Mention, quantifier: str) -> Mention:
        """`any bowl` and `the bowl` are about the type, even where one of the bowls has the id `Bowl`."""
        if not found.known or (found.quantifier and quantifier == ONE):
            return found
        name = found.text.removeprefix(f"{found.quantifier} ")
        kind = Mention(f"{quantifier} {name}", None, found.types or self._types(name), None, quantifier)
        # `the potato` is the one that is known to be one, but `any potato` may also be some food.
        below = {own for name in kind.types if quantifier != ONE for own in self.knowledge.kinds_below.get(name, ())}
        perhaps = (x for x, kinds in self.population.general.items() if not below.isdisjoint(kinds))
        several = len(self.objects(kind).union(perhaps)) > 1
        if found.number is None and kind.types and (several or (found.types and quantifier == ALL)):
            return kind if several else found._replace(quantifier=ALL)
        return found

    def _plural(self, found: Mention) -> Mention:
        """`forks` are all the forks. `scissors` is the name of one thing, and so is an id."""
        *first, last = found.text.split() or [""]
        if found.types and last.lower() in MASS_NOUNS:
            return found._replace(quantifier=ALL)
        own = (spelling(self.vocabulary.label(name)) for name in found.types)
        if found.value is not None or not last.lower().endswith(("s", "ren")) or spelling(found.text) in own:
            return found
        kinds = (self._types(" ".join([*first, stem])) for stem in stems(last.lower())[1:])
        if not (types := next(filter(None, kinds), ())) or not is_plain(found.text):
            return found
        return found._replace(types=found.types or types, quantifier=ALL)

    def objects(self, mention: Mention) -> set[str]:
        """The objects of the scene that a name may mean, by the types that the scene gives them."""
        if mention.value is not None:
            return {str(mention.value)} & self.population.entries.keys()
        kinds, ancestors = self.population.by_type.items(), self.vocabulary.ancestors
        written = (x for name in mention.types for x in self.population.by_written_type.get(name, ()))
        return {
            *written,
            *(x for kind, found in kinds if not set(mention.types).isdisjoint(ancestors(kind)) for x in found),
        }

    def spans(self, words: Sequence[str]) -> Iterator[tuple[int, int, Mention]]:
        """Each run of words in a sentence that is a name, with its start and its end."""
        for start in range(len(words)):
            for end in range(start + 1, min(start + MAX_SPAN, len(words)) + 1):
                mention = self.mention(words[start:end])
                if mention.known and mention.value != terms.ROBOT and spelling(words[end - 1]):
                    yield start, end, mention

    def _read(self, text: str, role: str | None) -> Mention:
        if text not in self._by_id and not is_plain(text):
            return Mention(text)
        if role in self.knowledge.data and role is not None:
            return Mention(text, self.knowledge.data[role].read(text))
        if role is not None and (allowed := in_range(role, self.vocabulary)):
            return Mention(text, next(iter(self.vocabulary.find(INDIVIDUAL, text, allowed)), None))
        if text in self._by_id and self._by_id[text].id not in self.population.open.unaskable:
            return Mention(text, self._by_id[text].iri)
        alike = self._spellings.get(spelling(text), [])
        # Signs and separators tell coordinates apart, so such an id must be given as it is.
        if len(alike) == 1 and ("|" not in text or self.population.entries[alike[0]].id.lower() == text.lower()):
            return Mention(text, alike[0])
        # `Foil on Stove` is two objects, though it is spelt like the name of a hazard.
        types = self._types(text)
        if types := tuple(name for name in types if " " not in text or name not in self.knowledge.hazards):
            return Mention(text, types=types)
        if (numbered := _NUMBERED.fullmatch(text)) and (types := self._types(numbered[1])):
            ids = (self.population.entries[x].id for name in types for x in self.population.by_type.get(name, ()))
            if any(
                (other := _NUMBERED.fullmatch(id)) and "|" not in id and self.interpreter.types(other[1]) for id in ids
            ):
                # This scene numbers its own objects, so the number is part of an id that it lacks.
                return Mention(text, types=types, number=-1 - int(numbered[2]))
            return Mention(text, types=types, number=int(numbered[2]))
        return Mention(text, next(iter(self.vocabulary.find(INDIVIDUAL, text, [terms.ROBOT])), None))

    def known(self, words: Sequence[str], role: str | None = None) -> Mention:
        mention = self.mention(words, role)
        if not mention.known:
            raise InputError(
                f"{mention.text!r} is not a known name",
                suggestion(mention.text, self.nearest(mention.text, role)),
            )
        return mention

    def described_by(self, x: str) -> frozenset[str]:
        """The words of its id and its type as the scene writes them, and of what the scene remarks on it."""
        entry = self.population.entries[x]
        texts = (entry.id.partition("|")[0], entry.written_type, *(text for _, _, text in entry.remarks))
        return frozenset(word for text in texts for word in parts_of_name(text))

    def takes_objects(self, role: str) -> bool:
        return role not in self.knowledge.data and not in_range(role, self.vocabulary)

    def nearest(self, text: str, role: str | None = None) -> list[str]:
        """Names of what is in the scene come before other types."""
        if role is not None and (allowed := in_range(role, self.vocabulary)):
            return nearest(text, map(local_name, allowed))
        population = self.population
        present = [
            *map(local_name, (*population.by_type, *population.by_written_type)),
            *(id for id in population.by_id if "|" in text or "|" not in id),
        ]
        present = [
            name for name in present if spelling(name) != spelling(text) and name not in population.open.unaskable
        ]
        absent = () if self.mention(text.split()).known else map(local_name, self.knowledge.kinds)
        return nearest(text, present) or nearest(text, absent)


def is_plain(text: str) -> bool:
    """Names are matched without their punctuation, but `Lamp?`, `~~Lamp~~` and `[Lamp]` say more than `Lamp`."""
    return _PLAIN.fullmatch(text) is not None


def meaning_id(mention: Mention) -> str:
    return f"name/{spelling(mention.text)}"
