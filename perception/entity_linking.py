"""Ties a model's name for an object to the ontology. A name that fits nothing stays as it is."""

from __future__ import annotations

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from ..axioms import in_range, spelling, terms
from ..llm import Embedder, Vectors, embedder
from ..ontology import CLASS
from ..scenegraph import Interpreter, Observability, singulars

ALIKE, ALIKE_TO_ITS_NOUN = 0.8, 0.75
"""The cosine from which a name is guessed to mean a class: any class, or the one that its last words name."""
MISSPELT = 0.9
_COLOURS = ("black", "white", "grey", "gray", "red", "green", "blue", "yellow", "brown", "pink", "purple")
_PLAIN = frozenset(("a", "an", "the", "small", "large", "big", "little", "tall", "wooden", "stainless", *_COLOURS))


class Meaning(NamedTuple):
    word: str
    """What to call it in a question."""
    classes: tuple[str, ...] = ()
    """The likeliest first. Empty for an unknown object, and the robot alone for the robot."""
    exact: bool = True
    """A guess is never sure, however often a model confirms it."""


class EntityLinker:
    def __init__(self, observability: Observability) -> None:
        self.observability, self.vocabulary = observability, observability.vocabulary
        knowledge = observability.knowledge
        self._classes = frozenset({*knowledge.kinds, *knowledge.always_present, terms.PERSON})
        self._general = (
            frozenset(name for name in knowledge.type_classes if observability.kinds_below(name)) | self._classes
        )
        self._loose: dict[str, list[str]] = {}
        for subject, notes in self.vocabulary.annotated("seenAs").items():
            for note in notes:
                self._loose.setdefault(spelling(note.text), []).append(subject)
        materials = in_range(terms.MADE_OF, self.vocabulary)
        self._plain = _PLAIN | {name.casefold() for x in materials for name in self.vocabulary.names(x)}
        self._names = [(name, iri) for iri in sorted(self._classes) for name in self._spoken(iri)]
        self._type_names = Interpreter(knowledge).type_names
        self.meaning = lru_cache(4096)(self._meaning)

    def _spoken(self, iri: str) -> list[str]:
        return [name.lower() for name in self.vocabulary.names(iri)[1:]] or [self.word(iri)]

    def word(self, iri: str) -> str:
        return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", self.vocabulary.label(iri)).lower()

    def queries(self) -> list[str]:
        """What an open-vocabulary detector looks for."""
        classes = [iri for iri in sorted(self._classes) if not self.vocabulary.flag(iri, "backdrop")]
        return [*map(self.word, classes), *(note.text for note in self.vocabulary.notes(terms.ROBOT, "seenAs")[:1])]

    def named(self, text: str) -> tuple[str, ...]:
        """The classes and individuals that have just this name."""
        for name in singulars((text,)):
            own = self.vocabulary.find(CLASS, name, self._classes) or self.vocabulary.find(CLASS, name, self._general)
            if found := tuple(dict.fromkeys([*own, *self._loose.get(spelling(name), ())])):
                return found
        return ()

    def disputes(self, meaning: Meaning, classes: Sequence[str]) -> bool:
        """Whether the name is too specific for an object of these classes. `bottle` fits any, and `aerosol can` not."""
        if not meaning.exact or self.observability.is_a(meaning.classes, classes):
            return False
        broad = meaning.word in self.observability.groups() or not self.observability.look_alikes(meaning.classes[:1])
        return not (broad or any(self.word(name).endswith(f" {meaning.word}") for name in classes))

    def _meaning(self, name: str) -> Meaning | None:
        """None for a backdrop, and for what is no name."""
        words = re.findall(r"[^\W_]+", name.casefold())[:6]
        if not any(len(word) > 1 and word.isalpha() for word in words):
            return None
        while words[1:] and not self.named(" ".join(words)) and words[0] in self._plain:
            del words[0]
        text = " ".join(words)[:40]
        exact = self.named(text)
        found = exact or self._guess(words) or self._as_in_a_scene(text)
        classes = tuple(iri for iri in found if iri in self._general or iri == terms.ROBOT)
        if classes and self.vocabulary.flag(classes[0], "backdrop"):
            return None
        own = self.vocabulary.find(CLASS, text, self._classes) or (exact and classes[:1] != (terms.PERSON,))
        return Meaning(text if own or not classes else self.word(classes[0]), classes, bool(exact and classes))

    def _as_in_a_scene(self, text: str) -> tuple[str, ...]:
        """A name that stayed as it is would be known to the verifier, with nothing left open that a photo hides."""
        reading = self._type_names.read(text)
        return self.vocabulary.including(CLASS, text, self._general) or (reading.types if reading else ())

    def _guess(self, words: list[str]) -> tuple[str, ...]:
        nouns = next((found for at in range(1, len(words)) if (found := self.named(" ".join(words[at:])))), ())
        spelt = get_close_matches(" ".join(words), [name for name, _ in self._names], 1, MISSPELT)
        if spelt and not nouns:
            return self.named(spelt[0])
        if (model := embedder()) is None:
            return ()
        vectors = _embedded(model, tuple(name for name, _ in self._names))
        alike: dict[str, float] = {}
        for (_, iri), cosine in zip(self._names, vectors @ model.embed([" ".join(words)])[0], strict=True):
            alike[iri] = max(alike.get(iri, 0), float(cosine))
        if nouns and alike.get(nouns[0], 0) >= ALIKE_TO_ITS_NOUN:
            return nouns
        best = max(alike, key=alike.__getitem__)
        # `toilet seat` is like `toilet` and is not one: an added last word names something else.
        modifies = any(best in self.named(" ".join(words[:at])) for at in range(1, len(words)))
        return (best,) if alike[best] >= ALIKE and not modifies else ()


@lru_cache(4)
def _embedded(model: Embedder, names: tuple[str, ...]) -> Vectors:
    return model.embed(names)
