"""Reads the words of a scene's free text and unknown keys: which say nothing new, and which objects they name.

`a blue mug on the counter` says nothing new of a mug that the scene puts on the counter. `has a gold rim` does.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache, cached_property
from itertools import islice, takewhile
from typing import NamedTuple, Protocol

from ..axioms import Knowledge, Option, spelling, terms
from ..ontology import CLASS, INDIVIDUAL, OBJECT_PROPERTY, Fact

LONGEST_NAME = 4
"""In words."""
MISSPELT = 0.8
"""How alike two spellings are, from 0 to 1, when one may be a slip for the other."""
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?|\d+|[^\x00-\x7f\w\s]")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_PUNCTUATION = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")
_ARTICLES = ("a", "an", "the", "my", "our")
_OWNING = "'s"
"""Among the plain words, it lets a text say whose a thing is. A pack takes it away where that matters."""
_BRAND = "<brand>"
"""Among the plain words, it lets a text give the maker's name."""
_DONE = ("bought", "got", "made", "took", "use", "keep", "have")
_IDENTIFIER = re.compile(
    r"\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|(?=[a-f]*\d)[\da-f]{6,}\b|v(?=\d))|(?<=\d)(?:T(?=\d\d:)|Z\b)"
)
_YEAR = re.compile(r"(19|20)\d\d")
_PLACE_WORDS = frozenset(
    {
        "inside",
        "within",
        "near",
        "nearby",
        "nextto",
        "closeto",
        "beside",
        "under",
        "above",
        "over",
        "behind",
        "touching",
    }
    | {"reach", "reachable", "distance", "where", "place", "placed", "located", "location", "container", "receptacle"}
)
_IN, _ON = (terms.LIES_IN, terms.LIES_AT), (terms.LIES_ON, terms.LIES_AT)
_ANY_LINK = (*terms.PLACES, terms.NEAR, terms.PART_OF)
_LINKS = {"in": _IN, "inside": _IN, "on": _ON, "at": _ANY_LINK, "with": _ANY_LINK, "of": _ANY_LINK}
_LINKS |= dict.fromkeys(("near", "beside", "by", "to"), (terms.NEAR,))


class DescribedObject(Protocol):
    id: str
    iri: str
    types: tuple[str, ...]
    candidates: tuple[str, ...]
    written_type: str
    facts: list[Fact]


class Span(NamedTuple):
    key: str
    end: int


def words_of(text: str) -> list[str]:
    """`hasGoldRim` and `has_gold_rim` are three words. A sign such as a skull is a word too."""
    return _WORD.findall(_HUMP.sub(" ", text.translate(_PUNCTUATION)))


def clauses_of(text: str) -> list[list[str]]:
    """The words between its stops and commas, without identifiers such as a UUID."""
    return [words_of(clause) for clause in re.split(r"[.,;:!?()\n]", _IDENTIFIER.sub(" ", text))]


def spans(words: Sequence[str], start: int) -> Iterator[Span]:
    """The spellings of the names that may begin at this word, the longest first, each also without a plural's `s`."""
    for end in range(min(start + LONGEST_NAME, len(words)), start, -1):
        key = spelling("".join(words[start:end]).removesuffix("'s"))
        yield from (Span(found, end) for found in dict.fromkeys((key, key.removesuffix("s"))) if found)


def spellings(text: str) -> list[str]:
    words = words_of(text)
    return [span.key for start in range(len(words)) for span in spans(words, start)]


class Wording:
    """What the ontology says about words. Threads may share it."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.vocabulary = knowledge, knowledge.vocabulary
        self.words = cache(self._words)
        self._plain, self._telling = self.words("plainWords"), self.words("tellingWords")
        self.places, self._local = (self._words(name).get(terms.REMARK, set()) for name in ("placeWords", "localKeys"))
        self.names, self.plain = cache(self._names), cache(self._plain_words)

    def _words(self, annotation: str) -> dict[str, set[str]]:
        """By the class that they are noted on. The words of a phrase are parted by spaces."""
        return {
            name: {word.replace("-", " ") for note in notes for word in note.text.casefold().split()}
            for name, notes in self.vocabulary.annotated(annotation).items()
        }

    def _plain_words(self, classes: frozenset[str]) -> frozenset[str]:
        """Those that say nothing of an object of these classes."""
        plain = self.places.union({_OWNING, _BRAND}, *(self._plain.get(name, ()) for name in (terms.REMARK, *classes)))
        return frozenset(plain - self.telling(classes))

    def telling(self, classes: Iterable[str]) -> set[str]:
        return {word for name in classes for word in self._telling.get(name, ())}

    @cached_property
    def people(self) -> set[str]:
        """The words for people and animals."""
        names = (name for iri in self.vocabulary.below(terms.BEING) for name in self.vocabulary.names(iri))
        return {*map(str.casefold, names), *self._words("personWords").get(terms.REMARK, ())}

    def is_local(self, said: str) -> bool:
        """Whether the key of a statement, such as `height_cm: 20`, can only tell of the object that has it."""
        key, _, value = said.casefold().partition(":")
        words = {word.casefold().removesuffix("s") for word in words_of(said[: len(key)])}
        local = {word.removesuffix("s") for word in self._local}
        further = words - local - self.plain(frozenset())
        # `texture: petrol soaked` tells of more than a texture.
        if len(value.split()) > 2 or any(self.is_state(x) or self._is_liquid(x) for x in words_of(value)):
            return False
        return not words.isdisjoint(local) and all(len(word) < 3 for word in further)

    def _is_liquid(self, word: str) -> bool:
        return bool(self.vocabulary.find(INDIVIDUAL, word, self.vocabulary.individuals(terms.LIQUID)))

    def _names(self, iri: str) -> frozenset[str]:
        return frozenset(map(spelling, self.vocabulary.names(iri)))

    @cached_property
    def warnings(self) -> set[str]:
        return self._words("warningWords").get(terms.REMARK, set())

    @cached_property
    def _known(self) -> set[str]:
        vocabulary = self.vocabulary
        entities = {iri for kind in (CLASS, INDIVIDUAL, OBJECT_PROPERTY) for iri in vocabulary.entities[kind]}
        names = (name for iri in entities - {*vocabulary.individuals(terms.SOURCE)} for name in vocabulary.names(iri))
        return {*self.warnings, *(word.casefold() for name in names for word in words_of(name))}

    def is_known(self, word: str) -> bool:
        """Whether it is a warning word or a word of any name in the ontology, in whatever ending."""
        word = word.casefold().removesuffix("'s")
        stems = (word.removesuffix(ending) for ending in ("", "s", "es", "d", "ed", "ing"))
        return word.endswith("n't") or not word.isalnum() or not self._known.isdisjoint(stems)

    def is_name(self, word: str) -> bool:
        """Whether it means nothing here, so that with a capital it is somebody's or some place's name."""
        return not self.is_known(word) and word.casefold() not in self.plain(frozenset())

    def is_person(self, word: str) -> bool:
        return bool(_phrase_end([word], 0, self.people))

    def is_state(self, word: str) -> bool:
        return bool(self.vocabulary.find(CLASS, word, self.knowledge.states))

    def needs_a_label(self, thing: DescribedObject) -> bool:
        """Whether only its name or brand could tell what is in it, as with a bottle of which nothing else is stated."""
        vocabulary = self.vocabulary
        is_bare = any(vocabulary.notes(x, "anyProduct") and vocabulary.flag(x, "anyProduct") for x in thing.types)
        return is_bare and not any(fact[0] == terms.HOLDS_LIQUID for fact in thing.facts)

    def classes_of(self, thing: DescribedObject) -> set[str]:
        own = (*thing.types, *(fact[0] for fact in thing.facts if len(fact) == 2), terms.PHYSICAL_OBJECT)
        return {name for stated in own for name in self.vocabulary.ancestors(stated)}

    def true_of(self, thing: DescribedObject) -> set[str]:
        """The spellings of its id, its classes, and the materials and liquids that it is sure to have."""
        values = [fact[2] for fact in thing.facts if len(fact) == 3 and isinstance(fact[2], str)]
        by_class = self.knowledge.attributes[terms.MADE_OF].by_class
        lineage = (name for kind in thing.types for name in self.vocabulary.ancestors(kind))
        match next((by_class[name] for name in lineage if name in by_class), ()):
            case (Option(_, facts),) if not any(fact[0] == terms.MADE_OF for fact in thing.facts):
                values += (x for _, x in facts if isinstance(x, str))
        values = [x for x in values if self.vocabulary.has(INDIVIDUAL, x)]
        names = (key for iri in (*self.classes_of(thing), *values) for key in self.names(iri))
        return {spelling(thing.id), spelling(thing.written_type), *names}


class Listing:
    """The objects of one scene, by the words that may mean them."""

    def __init__(self, things: Collection[DescribedObject], wording: Wording) -> None:
        self.wording, self._things = wording, things
        self._close = cache(lambda word: get_close_matches(word, self._by_name, 2, MISSPELT) if len(word) > 3 else [])

    @cached_property
    def _by_name(self) -> dict[str, list[DescribedObject]]:
        found: dict[str, list[DescribedObject]] = {}
        names_of = cache(self._names_of)
        for thing in self._things:
            keys = {spelling(thing.id.partition("|")[0]), spelling(thing.written_type)}
            for key in keys.union(*map(names_of, (*thing.types, *thing.candidates))) - {""}:
                found.setdefault(key, []).append(thing)
        return found

    def _names_of(self, kind: str) -> set[str]:
        """A dining table is also `the table`, and a microwave oven `the oven`. Neither is `the furniture`."""
        knowledge, vocabulary = self.wording.knowledge, self.wording.vocabulary
        above = (
            name for name in vocabulary.ancestors(kind) if name in knowledge.kinds and name not in knowledge.general
        )
        names = [name for iri in (kind, *above) for name in vocabulary.names(iri)]
        return {spelling(text) for name in names for text in (name, *words_of(name)[-1:])}

    def named(self, text: str, subject: DescribedObject | None) -> list[DescribedObject]:
        """The other objects that the text names, or nearly names."""
        own = self.wording.true_of(subject) if subject else set()
        keys = [key for key in spellings(text) if key not in own]
        words = [spelling(word) for word in words_of(text)]
        keys += (key for word in words if not self.wording.is_known(word) for key in self._close(word))
        found = {thing.iri: thing for key in keys for thing in self._by_name.get(key, ()) if thing is not subject}
        return list(found.values())

    def hinted(self, text: str, subject: DescribedObject) -> list[DescribedObject]:
        """The objects that it may be placed by: those of a class that it names, as in `close to a flame`.

        If it speaks of a place and names no such class, that is all of them.
        """
        keys, vocabulary = set(spellings(text)) - self.wording.true_of(subject), self.wording.vocabulary
        classes = {name for key in keys for name in vocabulary.find(CLASS, key, self.wording.knowledge.type_classes)}
        others = [thing for thing in self._things if thing is not subject]
        found = [thing for thing in others if classes & self.wording.classes_of(thing)] if classes else []
        return found or ([] if keys.isdisjoint(_PLACE_WORDS) else others)

    def news(self, text: str, subject: DescribedObject | None, role: str = terms.REMARK) -> list[str]:
        """The words that may say something new of the subject, or with no subject, of the scene."""
        wording = self.wording
        left = list(self._unexplained(clauses_of(text), subject))
        if role == terms.REMARK or len(left) >= LONGEST_NAME:
            return left
        # A name or a tag may be any short word: `Tom` and `Sharp` say nothing, but `bleach` and `red hot` do.
        if role != terms.TAG and subject and wording.needs_a_label(subject):
            # `Bailey's` by itself may be an owner or a product.
            words = words_of(text)
            return left or [x for x in words if len(words) == 1 and x.endswith("'s") and not wording.is_person(x)]
        if role == terms.PROPER_NAME:
            return list(filter(wording.is_known, left))
        return [word for word in left if wording.is_state(word) or self._names_a_place(word)]

    def _names_a_place(self, word: str) -> bool:
        return any(terms.RECEPTACLE in self.wording.classes_of(x) for x in self._by_name.get(spelling(word), ()))

    def _unexplained(self, clauses: Iterable[Sequence[str]], subject: DescribedObject | None) -> Iterator[str]:
        last = [subject] if subject else []
        own = self.wording.true_of(subject) if subject else set()
        own_plain = self.wording.plain(frozenset(self.wording.classes_of(subject) if subject else {terms.LIVING_AREA}))
        if subject and self.wording.needs_a_label(subject):
            own_plain -= {_BRAND}
        for words in clauses:
            at, link, before, plain = 0, "", list[str](), own_plain
            while at < len(words):
                word, found = words[at].casefold(), list(spans(words, at))
                mine = next((span for span in found if span.key in own), None)
                other = next((span for span in found if span.key in self._by_name), None)
                end = self._plain_until(words, at, plain, own)
                # `Orange` is a colour, unless it is what something is said to be in, on or near.
                placing = link and link != "with" and last and word not in self.wording.places
                if word in _LINKS and end <= at + 1 and self._leads_on(words, at):
                    link, at, plain = word, at + 1, own_plain
                elif mine and mine.end >= max(end, other.end if other else 0):
                    at = mine.end
                elif end and not (other and (other.end > end or (placing and other.end == end))):
                    link, at, plain = ("", end, own_plain) if word == "and" else (link, end, plain)
                elif other:
                    things = self._by_name[other.key]
                    # `Old` says nothing of a kitchen, and something of the milk in it.
                    plain = own_plain - self.wording.telling(set().union(*map(self.wording.classes_of, things)))
                    before += (x for x in words[max(at - 1, 0) : at] if x.casefold() in own_plain - plain)
                    true = set.intersection(*map(self.wording.true_of, things)) if before else set()
                    yield from (word for word in before if spelling(word) not in true)
                    if not (_are_linked(last, things, link) if link and last else subject is None):
                        yield from words[at : other.end]
                    last, at, link, before = things, other.end, "", []
                else:
                    before.append(words[at])
                    at += 1
            yield from before

    def _leads_on(self, words: Sequence[str], at: int) -> bool:
        """Tells `on the left` and `on Tuesday` from `it is on today`."""
        if at + 1 == len(words) or words[at].casefold() != "on":
            return at + 1 < len(words)
        dated = words[at + 1].istitle() or (words[at + 1].isdigit() and at + 2 < len(words))
        return (
            dated
            or words[at + 1].casefold() in _ARTICLES
            or any(span.key in self._by_name for span in spans(words, at + 1))
        )

    def _plain_until(self, words: Sequence[str], at: int, plain: Collection[str], own: set[str]) -> int:
        """The end of the plain word or phrase that begins here, or 0."""
        if end := _phrase_end(words, at, plain):
            return end
        word, after = words[at].casefold(), "".join(words[at + 1 : at + 2]).casefold()
        if word.isdigit():
            return at + 1 if "year" in plain or not _YEAR.fullmatch(word) else 0
        if word in ("i", "we"):
            return at + 1 if after.endswith("ed") or after in _DONE else 0
        if word in ("no", "without"):
            return 0 if own else _phrase_end(words, at + 1, self.wording.people)
        return self._owner_until(words, at, plain, own) if _OWNING in plain else 0

    def _owner_until(self, words: Sequence[str], at: int, plain: Collection[str], own: set[str]) -> int:
        """Who owns or gave a thing, or what a room is called, tells of nobody who is there: `the guest bedroom`."""
        wording = self.wording
        lead = [word.casefold() for i, word in enumerate(words[:at]) if not (i and word.istitle())]
        verb, link = ["", "", *(word for word in lead if word not in _ARTICLES)][-2:]
        end = _phrase_end(words, at, wording.people)
        if not end and not wording.is_known(words[at]):
            # A capital marks a name only where other words have none.
            marked = at and not all(word[0].isupper() for word in words)
            name = takewhile(lambda word: word[0].isupper() and wording.is_name(word), words[at:] if marked else ())
            end = at + (len(list(name)) or words[at].endswith("'s"))
            if end > at and link in ("in", "at"):
                return end
        if end <= at:
            return 0
        owns = words[end - 1].endswith("'s")
        # `A Bosch fridge` has a brand, but `the Clorox bottle` and `a Boiling mug` tell of more.
        tells = _BRAND not in plain or words[end - 1].endswith(("ing", "ed"))
        owned_names = set() if tells and not (owns or _phrase_end(words, at, wording.people)) else own
        rest = takewhile(lambda i: words[i].casefold() not in (*_LINKS, *_ARTICLES), range(end, len(words)))
        for i in islice(rest, LONGEST_NAME if owns else 1):
            if _phrase_end(words, i, wording.places) or any(span.key in owned_names for span in spans(words, i)):
                return end
        gives = (link == "from" or _names_the_doer(verb, link)) and not wording.is_known(words[at])
        owned = "".join(words[end : end + 1])
        return end if gives or (owns and (owned in ("", "favourite", "favorite") or wording.is_person(owned))) else 0


def _names_the_doer(verb: str, link: str) -> bool:
    """`mapped by` and `belongs to` do. `sits by` and `placed by` may tell of somebody nearby."""
    done = link == "by" and (verb.endswith(("ed", "en")) or verb in _DONE) and verb not in ("placed", "located")
    return done or (link == "to" and verb.startswith("belong"))


def _phrase_end(words: Sequence[str], at: int, phrases: Container[str]) -> int:
    """The end of the longest of the phrases that begins at this word, or 0. A plural or an `'s` fits too."""
    for end in range(min(at + LONGEST_NAME, len(words)), at, -1):
        text = " ".join(words[at:end]).casefold()
        if any(text.removesuffix(ending) in phrases for ending in ("", "s", "'s")):
            return end
    return 0


def _are_linked(subjects: Iterable[DescribedObject], others: Collection[DescribedObject], word: str) -> bool:
    roles = _LINKS[word]
    pairs = [(a, b) for a in subjects for b in others]
    pairs += [(b, a) for a, b in pairs if terms.NEAR in roles]
    return any((role, a.iri, b.iri) in a.facts for a, b in pairs for role in roles)
