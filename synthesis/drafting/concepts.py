"""Finds what a noun phrase means in the ontology, and proposes a new term where it has none."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from ...axioms import TERMS, spelling, terms
from ...ontology import CLASS, INDIVIDUAL
from . import glossary
from .forms import UnreadError
from .name_clashes import NameClashes
from .naming import DraftNames
from .parents import Parents
from .phrases import FUNCTION_WORDS, GENERIC, bare, camel, is_adjective, plain, singular, spellings

LIQUID, MATERIAL, MADE_OF = TERMS + "Liquid", TERMS + "Material", TERMS + "madeOf"
ALLERGEN = TERMS + "Allergen"
MAX_WORDS = 4
_IMITATIONS = {"fake", "faux", "imitation", "artificial", "synthetic", "mock"}
_ADVERBS = re.compile(
    r"\b(?:still|fully|completely|securely|properly|firmly|first|already|very|kept|thoroughly|left|made of|made from) "
)
Words = tuple[str, ...]


@dataclass(frozen=True)
class Quality:
    name: str
    """A class, or with `value`, a property."""
    value: str = ""
    holds: bool = True


@dataclass(frozen=True)
class Concept:
    words: str
    kind: str = ""
    """The class of an object. For a liquid, the individual or the class of liquids."""
    qualities: tuple[Quality, ...] = ()
    liquid: bool = False


def _describes(word: str) -> bool:
    return is_adjective(word) or word.endswith("ing")


class Concepts:
    def __init__(self, names: DraftNames, parents: Parents, proposed: Mapping[str, str] = {}) -> None:
        self._proposed = {
            singular(" ".join(bare(name))): bare(parent) for name, parent in proposed.items() if parent.strip()
        }
        self.names, self.vocabulary, self._parents = names, names.vocabulary, parents
        knowledge = names.knowledge
        self._classes = knowledge.object_classes - set(self.vocabulary.below(terms.HAZARD))
        self._nouns = (self._classes - knowledge.states) | {TERMS + "IgnitionSource"}
        by_property = {name for name in self._classes if name not in knowledge.kinds or self._is_property(name)}
        self._adjectives = by_property | (knowledge.states & self._classes) | set(knowledge.absence_names)
        self._liquids = {*self.vocabulary.individuals(LIQUID), *self.vocabulary.below(LIQUID)}
        self._clashes = NameClashes(names, self._classes | self._liquids)

    def _is_property(self, name: str) -> bool:
        return is_adjective(plain(self.vocabulary.label(name))) and " " not in self.vocabulary.label(name)

    def is_a(self, concept: Concept, *local_names: str) -> bool:
        own = [concept.kind, *(q.name for q in concept.qualities if q.holds and not q.value)]
        return any(TERMS + name in self.names.ancestors(kind) for kind in own for name in local_names)

    def has_a_switch(self, concept: Concept) -> bool:
        """Also where only most of its kinds have one, as with kettles."""
        kinds = [Concept("", name) for name in self.vocabulary.below(concept.kind) if name != concept.kind]
        switched = [self.is_a(kind, "Switchable", "ElectricalDevice") for kind in (concept, *kinds)]
        return not concept.liquid and (switched[0] or 2 * sum(switched) >= len(kinds) > 0)

    def of(self, phrases: Sequence[str], role: str = "Portable") -> list[Concept]:
        """Those that can be read. `role` is what a new term must be, for the sentence to make sense."""
        found, unread = [], []
        for phrase in self._with_shared_noun([bare(phrase) for phrase in phrases if phrase.strip()]):
            try:
                found += self._meanings(self._concept(phrase, role), phrase)
            except UnreadError as why:
                # A preposition in a list shows that the sentence was split in the wrong place.
                if FUNCTION_WORDS.intersection(phrase):
                    raise
                unread.append(why)
        if not found:
            raise unread[0] if unread else UnreadError("it names no object")
        self.names.notes += [f"Left out: {why}." for why in unread]
        return list({(c.kind, c.qualities): c for c in found}.values())

    def _meanings(self, concept: Concept, words: Words) -> list[Concept]:
        """A class of the user's own counts beside the shipped term of that name, and comes first."""
        meant = [concept.kind, *(quality.name for quality in concept.qualities)]
        if own := self._clashes.called(words, meant):
            return [*(Concept(concept.words, name, liquid=name in self._liquids) for name in own), concept]
        kinds = [*self._clashes.of(concept.kind, words), concept.kind]
        if concept.liquid and self._is_food(food := self.noun(words)) and not self._is_its_bottle(food):
            kinds.append(food)  # A scene may have honey as a thing, and as a liquid.
        rows = product(*(self._qualities(quality, words) for quality in concept.qualities))
        return [
            Concept(concept.words, kind, row, kind in self._liquids or (concept.liquid and kind == concept.kind))
            for row in rows
            for kind in kinds
        ]

    def _is_its_bottle(self, name: str) -> bool:
        holders = self.names.knowledge.attributes[terms.HOLDS_LIQUID].by_class
        return not holders.keys().isdisjoint(self.vocabulary.ancestors(name))

    def _qualities(self, quality: Quality, words: Words) -> list[Quality]:
        own = self._clashes.of(quality.value or quality.name, words)
        return [*(Quality(name, holds=quality.holds) for name in own), quality]

    def qualities(self, text: str, owner: Concept) -> list[Quality]:
        """Each thing that an adjective may mean."""
        return self._qualities(self.quality(text, owner), tuple(plain(text).split()))

    def _with_shared_noun(self, phrases: list[Words]) -> Iterator[Words]:
        """`wet or dirty plates` means wet plates too."""
        for i, words in enumerate(phrases):
            later = next((other for other in phrases[i + 1 :] if len(other) > 1), ())
            if len(words) == 1 and later and (_describes(words[0]) or self.known_quality(words)):
                is_noun = self._material(words) or self.noun(words)
                if not (is_noun and (self.noun(later) or not self.known_quality(later[:-1]))):
                    words += later[-1:] if not self.noun(later[1:]) else later[1:]
            yield words

    def _called(self, kind: str, text: str, among: frozenset[str] | set[str]) -> list[str]:
        """Shipped terms first: a user's class of the same name is added beside them, and must not hide them."""
        return sorted(self.vocabulary.find(kind, text, among), key=lambda name: not name.startswith(TERMS))

    def _find(self, words: Words, among: frozenset[str] | set[str]) -> str:
        kinds = (INDIVIDUAL, CLASS)
        found = (x for text in spellings(words) for kind in kinds for x in self._called(kind, text, among))
        return next(found, "")

    def noun(self, words: Words) -> str:
        return self._find(words, self._nouns) or next(filter(None, map(self.names.defined, spellings(words))), "")

    def _material(self, words: Words) -> Quality | None:
        text, vocabulary = " ".join(words), self.vocabulary
        # A class such as Metallic takes in steel and copper, which the material of that name does not.
        if found := vocabulary.find(INDIVIDUAL, text, vocabulary.individuals(MATERIAL)):
            general = self._called(CLASS, text, self._adjectives)
            return Quality(general[0]) if general else Quality(MADE_OF, found[0])
        return None

    def known_quality(self, words: Words) -> Quality | None:
        if words[:1] == ("with",) and self._find(words[1:], self._liquids):
            return None  # To fill it with milk is not to fill what is made with milk.
        text = " ".join(words).replace("-", " ")
        text = glossary.QUALITIES.get(text, text)
        if found := self._called(CLASS, text, self._adjectives):
            return Quality(found[0])
        if denied := re.fullmatch(r"(?:not |non ?|un)(\w.+)", text):
            opposite = self.known_quality(tuple(denied[1].split()))
            return opposite and replace(opposite, holds=not opposite.holds)
        return self._material(words)

    def quality(self, text: str, owner: Concept) -> Quality:
        """One that the ontology lacks becomes an open fact, so that the verifier asks rather than assumes."""
        words = tuple(_ADVERBS.sub("", plain(text)).split())
        if words and (known := self.known_quality(words)):
            return known
        if words[:1] == ("not",) and len(words) > 1:
            denied = self.quality(" ".join(words[1:]), owner)
            return replace(denied, holds=not denied.holds)
        if len(words) == 1 and re.fullmatch(r"[a-z][a-z-]+", words[0]) and is_adjective(words[0]):
            return Quality(self.names.quality(words[0], owner.kind))
        raise UnreadError(f"'{text}' is no state that a scene can give")

    def _concept(self, words: Words, role: str, glosses: Mapping[str, str] = glossary.NOUNS) -> Concept:
        said = " ".join(words)
        gloss = next((glosses[text] for text in spellings(words) if text in glosses), said)
        gloss = re.sub("(.+) in (?:the |its |their )?shells?$", r"whole \1", gloss)
        words = tuple(gloss.split())
        if liquid := self._find(words, self._liquids):
            return Concept(said, liquid, liquid=True)
        noun, material = self.noun(words), self._material(words)
        if material and not (noun and self.vocabulary.label(material.value or material.name) != said):
            return Concept(said, noun, ()) if self._is_food(noun) else Concept(said, "", (material,))
        if noun == ALLERGEN:
            # No object is one: its members are what foods contain.
            return Concept(said, "", (Quality(TERMS + "containsAllergen", "?g"),))
        if noun and (state := self._state_in_synonym(words, noun)):
            return Concept(said, noun, (state,))
        if noun and words[-1] not in GENERIC:
            if spelling(self.names.label(noun)) not in map(spelling, spellings(words)):
                self.names.notes.append(f"'{said}' is read as: {self.names.label(noun)}.")
            return Concept(said, noun)
        if after := re.fullmatch(
            r"(.+?) (made (?:of|from)|(?:that|which) (?:is|are)|containing|filled with|with) (.+)", gloss
        ):
            return replace(self._described(self._concept(bare(after[1]), role), after[2], after[3]), words=said)
        if (
            len(words) > MAX_WORDS
            or FUNCTION_WORDS.intersection(words) - {"not"}
            or not re.fullmatch(r"[a-z][a-z0-9 -]*", gloss)
            or any(map(str.isdigit, words))
        ):
            raise UnreadError(f"'{said}' is not the name of an object")
        return replace(self._modified(words, role, glosses if gloss == said else {}), words=said)

    def _state_in_synonym(self, words: Words, noun: str) -> Quality | None:
        """A scene may call a chicken `raw chicken`, but a warning that does leaves cooked ones out."""
        state, label = self.known_quality(words[:1]), self.names.label(noun)
        is_state = state and state.name in self.names.knowledge.states and words[0] not in label.split()
        return state if is_state and words[1:] and self.noun(words[1:]) == noun else None

    def _is_food(self, name: str) -> bool:
        return TERMS + "Food" in self.vocabulary.ancestors(name)

    def _described(self, concept: Concept, link: str, rest: str) -> Concept:
        words = bare(rest)
        if concept.liquid:
            raise UnreadError(f"'{concept.words} {link} {rest}' describes a liquid")
        if link.endswith(("containing", "with")) and (
            liquid := self._find(words, set(self.vocabulary.individuals(LIQUID)))
        ):
            quality = Quality(terms.HOLDS_LIQUID, liquid)
        elif link in ("containing", "with"):
            if len(words) > 3 or FUNCTION_WORDS.intersection(words) or singular(words[-1]) in glossary.ABSTRACT:
                raise UnreadError(f"'{link} {rest}' is nothing that a scene can give")
            quality = Quality(self.names.quality(f"{link} {' '.join(words)}", concept.kind))
        elif link.startswith("made"):
            quality = self._made_of(words)
        else:
            quality = self.quality(rest, concept)
        return replace(concept, qualities=(*concept.qualities, quality))

    def _made_of(self, words: Words) -> Quality:
        if known := self._material(words):
            return known
        if (
            len(words) > 3
            or FUNCTION_WORDS.intersection(words)
            or not re.fullmatch("[a-z][a-z0-9 -]+", " ".join(words))
        ):
            raise UnreadError(f"'{' '.join(words)}' is not the name of a material")
        like = self._material(words[-1:])
        return Quality(MADE_OF, self.names.substance(" ".join(words), like.value if like and like.value else MATERIAL))

    def _modified(self, words: Words, role: str, glosses: Mapping[str, str]) -> Concept:
        """Adjectives, and then a noun of one word or more."""
        qualities: list[Quality] = []
        unknown: list[str] = []
        while len(words) > 1 and not (self.noun(words) and singular(words[-1]) not in GENERIC):
            if self._find(words, self._liquids) or glosses.keys() & set(spellings(words)):
                break
            size = next((n for n in range(len(words) - 1, 0, -1) if self.known_quality(words[:n])), 0)
            if size and (quality := self.known_quality(words[:size])):
                qualities.append(quality)
            elif is_adjective(words[0]):
                unknown.append(words[0])
            elif words[0] not in ("other", "any"):
                break
            words = words[size or 1 :]
        if singular(words[-1]) in GENERIC and len(words) == 1:
            concept = Concept("", "" if qualities else terms.PORTABLE)
        elif qualities or unknown:
            concept = self._concept(words, role, glosses)
        else:
            concept = self._new(words, role)
        if concept.liquid and (unknown or any(q.name not in self.names.knowledge.states for q in qualities)):
            # A liquid has no properties of its own, but its bottle may have.
            if not self.noun(words):
                raise UnreadError(f"it describes '{' '.join(words)}' in a way that a scene cannot give of a liquid")
            concept = Concept("", self.noun(words))
        qualities += [self.quality(word, concept) for word in unknown]
        return replace(concept, qualities=(*qualities, *concept.qualities))

    def _new(self, words: Words, role: str) -> Concept:
        label = " ".join((*words[:-1], singular(words[-1])))
        heads = (words[i:] for i in range(1, len(words)))
        for head in heads:
            if liquid := self._find(head, self._liquids):
                return Concept("", self.names.substance(label, liquid), liquid=True)
            if material := self._material(head) if not self.noun(head) else None:
                made_of = "" if _IMITATIONS.intersection(words) else material.value
                return Concept("", self.names.term(label, [terms.PORTABLE], made_of))
            if singular(head[-1]) not in GENERIC and (parent := self.noun(head)):
                if self.noun(words[: -len(head)]) == parent:
                    return Concept("", parent)
                # A pepper may be a shaker, but a chili pepper is not.
                by_synonym = spelling(self.names.label(parent)) not in map(spelling, spellings(head))
                likely = self._parents.nearest(label) if by_synonym else ""
                agree = likely in ("", LIQUID, *self.names.ancestors(parent))
                return Concept("", self.names.term(label, [parent if agree else likely]))
        if singular(words[-1]) in glossary.ABSTRACT or words[-1].endswith(("ly", "ness", "tion")) or not camel(label):
            raise UnreadError(f"'{label}' is not an object that a scene lists")
        if len(words) == 1 and (self.known_quality(words) or words[0].endswith("ed")):
            raise UnreadError(f"'{label}' is not the name of an object")
        proposal = self._proposed.get(label, ())
        parent = self._find(proposal, {LIQUID}) or self.noun(proposal) if proposal else ""
        parent = parent or self._parents.nearest(label)
        if role == "Liquid" or parent == LIQUID:
            return Concept("", self.names.substance(label, LIQUID), liquid=True)
        return Concept("", self.names.term(label, self._parents.fitting(parent, TERMS + role)))
