"""Reads a phrase among an object's states: `very hot`, `prescribed for Joan`, `seven months old`, `in good repair`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property

from ..axioms import spelling, terms
from ..ontology import OBJECT_PROPERTY, local_name
from .scene import Statement
from .word_parts import LONGEST, Statements, WordParts, Words, explained, parts_of, saying_nothing

_AGE = re.compile(r"(?:aged )?((?:\w+ ){1,2}(?:day|week|month|year)s?) old|aged (\d+)")
_LEADS = ("is", "has", "a", "an", "the")
_LINKS = ("in", "on", "at", "of", "to", "with", "up")
_RELATING = (
    *_LINKS,
    "for",
    "by",
    "into",
    "from",
    "near",
    "beside",
    "under",
    "behind",
    "against",
    "above",
    "over",
    "towards",
)


def age_in(words: Words) -> Statements | None:
    found = _AGE.fullmatch(" ".join(words))
    return (Statement(local_name(terms.AGE), found[1] or f"{found[2]} years"),) if found else None


class StatePhrases:
    """Threads may share it."""

    def __init__(self, parts: WordParts) -> None:
        self.parts, self.vocabulary = parts, parts.vocabulary

    def read(self, text: str, classes: frozenset[str], ids: Iterable[str]) -> Statements | None:
        """What it says of an object of these classes: nothing if it is harmless, and None if it is not understood."""
        said = self.of_its_own(words, classes) if (words := parts_of(text)) else None
        return self._relation(text.split(), ids) if said is None else said

    def under_key(self, key: str, text: str, classes: frozenset[str], ids: Iterable[str]) -> Statements | None:
        """`condition: frayed` says what `frayed` does, and `brakes: off` what `brakes off` does."""
        if " ".join(parts_of(key)) in self.parts.listed("stateKeys", [terms.REMARK]):
            return self.read(text, classes, ids)
        return self.parts.quality(words) if (words := parts_of(f"{key} {text}")) else None

    def of_its_own(self, words: Words, classes: frozenset[str]) -> Statements | None:
        """The same, for a phrase that names no other object."""
        parts = self.parts
        # `usually off` is not `off`, so only a few words may stand beside a state.
        beside = saying_nothing(parts.listed("degreeWords", [terms.REMARK]))
        explainers = parts.quality, age_in, parts.value(terms.MADE_OF), parts.amount(classes), beside
        if said := explained(words, *explainers):
            return said
        if self._is_harmless(words, classes):
            return ()
        if words[0] == "without" and (denied := parts.quality(words[1:])):
            return tuple(Statement(name, False) for name, _ in denied)
        if words[0] == "no" and words[1:]:
            return self.of_its_own(("without", *words[1:]), classes)
        return None

    def _is_harmless(self, words: Words, classes: frozenset[str]) -> bool:
        """One plain word is. Several are only with one of the class's own, since `left standing` may tell of more."""
        plain = self.parts.wording.plain(classes) - self.parts.wording.places
        own = plain & self.parts.listed("plainWords", classes)
        core = words[1:] if words[0] in (*_LEADS, *_LINKS) and len(words) > 1 else words
        if " ".join(words) in plain or " ".join(core) in own:
            return True

        def listed(run: Words) -> Statements | None:
            return (Statement("", True),) if " ".join(run) in own else None

        beside = self.parts.listed("degreeWords", [terms.REMARK])
        return bool(explained(core, listed, saying_nothing(beside)))

    def _relation(self, words: list[str], ids: Iterable[str]) -> Statements | None:
        """A property and its value. What the value means is for the property to say."""
        for end in range(min(len(words) - 1, LONGEST), 0, -1):
            name = spelling("".join(words[:end]))
            value = " ".join(words[end + (words[end].casefold() in _LEADS and end + 1 < len(words)) :])
            named = [id for id in ids if spelling(id) == spelling(value)] if name in self._links else []
            if role := self.parts.measuring(name, value) or self._link(name, value, len(named) == 1):
                return (Statement(local_name(role), named[0] if len(named) == 1 else value),)
        role = self.parts.measuring(words[-1], value := " ".join(words[:-1])) if words else None  # `25 W maximum`
        return (Statement(local_name(role), value),) if role else None

    def _link(self, name: str, value: str, is_object: bool) -> str | None:
        """One that has such a value. Or else one whose name ends as `soaked in` does, or that leads to an object."""
        found = self._links.get(name, [])
        fitting = (role for role, _ in found if self.parts.values(parts_of(value), role))
        return next(fitting, next((role for role, relates in found if relates or is_object), None))

    @cached_property
    def _links(self) -> dict[str, list[tuple[str, bool]]]:
        found: dict[str, list[tuple[str, bool]]] = {}
        for role in self.vocabulary.entities[OBJECT_PROPERTY]:
            for name in self.parts.leads(role):
                last = name.rpartition(" ")[2]
                found.setdefault(spelling(name), []).append((role, last in _RELATING or last.endswith("ing")))
        return found
