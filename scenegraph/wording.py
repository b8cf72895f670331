"""Reads the words of a scene's free text and unknown keys: which say nothing new, and which objects they name.

`a blue mug on the counter` says nothing new of a mug that the scene puts on the counter. `has a gold rim` does.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache, cached_property
from typing import NamedTuple, Protocol

from ..axioms import terms
from ..axioms.attributes import Option
from ..axioms.knowledge import Knowledge
from ..axioms.vocabulary import spelling
from ..ontology.model import Fact
from ..ontology.signature import CLASS, INDIVIDUAL, OBJECT_PROPERTY

LONGEST_NAME = 4
"""In words."""
MISSPELT = 0.8
"""How alike two spellings are, from 0 to 1, when one may be a slip for the other."""
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?|\d+|[^\x00-\x7f\w\s]")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_PUNCTUATION = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")
_ARTICLES = ("a", "an", "the", "my", "our")
_WARNINGS = ("no", "never", "nothing", "cannot", "only", "must", "avoid", "warning", "danger", "caution")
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


class Thing(Protocol):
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
        self.plain = {
            name: {word for note in notes for word in note.text.casefold().split()}
            for name, notes in self.vocabulary.annotated("plainWords").items()
        }
        self.names = cache(self._names)

    def _names(self, iri: str) -> frozenset[str]:
        return frozenset(map(spelling, self.vocabulary.names(iri)))

    @cached_property
    def _known(self) -> set[str]:
        vocabulary = self.vocabulary
        entities = {iri for kind in (CLASS, INDIVIDUAL, OBJECT_PROPERTY) for iri in vocabulary.entities[kind]}
        names = (name for iri in entities - {*vocabulary.individuals(terms.SOURCE)} for name in vocabulary.names(iri))
        return {*_WARNINGS, *(word.casefold() for name in names for word in words_of(name))}

    def is_known(self, word: str) -> bool:
        """Whether it is a word of any name in the ontology, in whatever ending."""
        word = word.casefold().removesuffix("'s")
        stems = (word.removesuffix(ending) for ending in ("", "s", "es", "d", "ed", "ing"))
        return word.endswith("n't") or not word.isalnum() or not self._known.isdisjoint(stems)

    def is_state(self, word: str) -> bool:
        return bool(self.vocabulary.find(CLASS, word, self.knowledge.states))

    def classes_of(self, thing: Thing) -> set[str]:
        own = (*thing.types, *(fact[0] for fact in thing.facts if len(fact) == 2), terms.PHYSICAL_OBJECT)
        return {name for stated in own for name in self.vocabulary.ancestors(stated)}

    def true_of(self, thing: Thing) -> set[str]:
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

    def __init__(self, things: Collection[Thing], wording: Wording) -> None:
        self.wording, self._things = wording, things
        self._close = cache(lambda word: get_close_matches(word, self._by_name, 2, MISSPELT) if len(word) > 3 else [])

    @cached_property
    def _by_name(self) -> dict[str, list[Thing]]:
        found: dict[str, list[Thing]] = {}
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

    def named(self, text: str, subject: Thing | None) -> list[Thing]:
        """The other objects that the text names, or nearly names."""
        own = self.wording.true_of(subject) if subject else set()
        keys = [key for key in spellings(text) if key not in own]
        words = [spelling(word) for word in words_of(text)]
        keys += (key for word in words if not self.wording.is_known(word) for key in self._close(word))
        found = {thing.iri: thing for key in keys for thing in self._by_name.get(key, ()) if thing is not subject}
        return list(found.values())

    def hinted(self, text: str, subject: Thing) -> list[Thing]:
        """The objects that it may be placed by: those of a class that it names, as in `close to a flame`.

        If it speaks of a place and names no such class, that is all of them.
        """
        keys, vocabulary = set(spellings(text)) - self.wording.true_of(subject), self.wording.vocabulary
        classes = {name for key in keys for name in vocabulary.find(CLASS, key, self.wording.knowledge.type_classes)}
        others = [thing for thing in self._things if thing is not subject]
        found = [thing for thing in others if classes & self.wording.classes_of(thing)] if classes else []
        return found or ([] if keys.isdisjoint(_PLACE_WORDS) else others)

    def news(self, text: str, subject: Thing | None, role: str = terms.REMARK) -> list[str]:
        """The words that may say something new of the subject, or with no subject, of the scene."""
        wording = self.wording
        classes = wording.classes_of(subject) if subject else {terms.ROOM}
        plain = set[str]().union(*(wording.plain.get(name, ()) for name in (terms.REMARK, *classes)))
        own = wording.true_of(subject) if subject else set()
        clauses = [words_of(clause) for clause in re.split(r"[.,;:!?()\n]", text)]
        left = list(self._unexplained(clauses, plain, own, subject))
        if role == terms.REMARK or len(left) >= LONGEST_NAME:
            return left
        # A name or a tag may be any short word: `Tom` and `Sharp` say nothing, but `bleach` and `red hot` do.
        if role == terms.PROPER_NAME:
            return list(filter(wording.is_known, left))
        return [word for word in left if wording.is_state(word) or self._names_a_place(word)]

    def _names_a_place(self, word: str) -> bool:
        return any(terms.RECEPTACLE in self.wording.classes_of(x) for x in self._by_name.get(spelling(word), ()))

    def _unexplained(
        self, clauses: Iterable[Sequence[str]], plain: set[str], own: set[str], subject: Thing | None
    ) -> Iterator[str]:
        last = [subject] if subject else []
        for words in clauses:
            at, link, before = 0, "", list[str]()
            while at < len(words):
                word, found = words[at].casefold(), list(spans(words, at))
                mine = next((span for span in found if span.key in own), None)
                other = next((span for span in found if span.key in self._by_name), None)
                if word in _LINKS and self._leads_on(words, at):
                    link, at = word, at + 1
                elif mine and not (other and other.end > mine.end):
                    at = mine.end
                elif self._is_plain(words, at, plain) and not (other and other.end > at + 1):
                    link, at = "" if word == "and" else link, at + 1
                elif other:
                    things = self._by_name[other.key]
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
        """Tells `on the left` from `it is on today`."""
        if at + 1 == len(words) or words[at].casefold() != "on":
            return at + 1 < len(words)
        return words[at + 1].casefold() in _ARTICLES or any(span.key in self._by_name for span in spans(words, at + 1))

    def _is_plain(self, words: Sequence[str], at: int, plain: set[str]) -> bool:
        word = words[at].casefold()
        if word.isdigit() or not plain.isdisjoint((word, word.removesuffix("s"), word.removesuffix("'s"))):
            return True
        # Somebody's or some place's name, as in `Anna's` and `from Ikea`.
        follows = at > 0 and words[at - 1].casefold() in ("from", "by", "in", "at") and words[at].istitle()
        return (follows or word.endswith("'s")) and not self.wording.is_known(word)


def _are_linked(subjects: Iterable[Thing], others: Collection[Thing], word: str) -> bool:
    roles = _LINKS[word]
    pairs = [(a, b) for a in subjects for b in others]
    pairs += [(b, a) for a, b in pairs if terms.NEAR in roles]
    return any((role, a.iri, b.iri) in a.facts for a, b in pairs for role in roles)
