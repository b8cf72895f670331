"""Reads a liquid or a material by its parts: `hot peanut sauce` is a sauce, which is hot and has peanut in it."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from ..axioms import terms
from ..ontology import CLASS, Node
from .word_parts import Statements, WordParts, Words, explained, saying_nothing


class ValueReading(NamedTuple):
    values: tuple[str, ...]
    statements: Statements = ()
    """What its other words say of the object that has it."""
    contents: tuple[str, ...] = ()
    """The types of a thing that is named as a liquid, such as honey."""


class ValueNames:
    """Threads may share it."""

    def __init__(self, parts: WordParts) -> None:
        self.parts, self.vocabulary = parts, parts.vocabulary

    def read(self, words: Words, role: str) -> ValueReading | None:
        for start in range(len(words)):
            if head := self._head(words[start:], role):
                if head.contents and self.parts.cuts_a_name(words, start):
                    return None
                said = self._before(words[:start], head, role)
                return None if said is None else head._replace(statements=(*head.statements, *said))
        return None

    def _head(self, words: Words, role: str) -> ValueReading | None:
        if values := self.parts.values(words, role):
            return ValueReading(values)
        types = self.parts.types(words) if role == terms.HOLDS_LIQUID else ()
        if types and (note := self.vocabulary.inherited(types[0], "asLiquid")):
            return ValueReading((note.text,), self._passed_on(types), types)
        return None

    def _before(self, words: Words, head: ValueReading, role: str) -> Statements | None:
        parts = self.parts
        classes = parts.lineage((*head.contents, *(name for x in head.values for name in self.vocabulary.types[x])))
        takes = {note.text for name in classes for note in self.vocabulary.notes(name, "madeFrom")}
        if any(terms.RAW in self.vocabulary.find(CLASS, word) for word in words):
            return None  # It is about what went into it, and would be lost on the vessel.

        def ingredient(run: Words) -> Statements | None:
            types = parts.types(run)
            return None if takes.isdisjoint(parts.lineage(types)) else self._passed_on(types)

        plain = saying_nothing(parts.wording.plain(classes | frozenset(head.values)))
        return explained(words, parts.quality, parts.value(role), ingredient, plain)

    def _passed_on(self, types: tuple[str, ...]) -> Statements:
        """The values, such as allergens, that whatever is of these types has."""
        found = (pair for name in sorted(self.parts.lineage(types)) for pair in self._fixed_values.get(name, ()))
        return tuple(said for role, x in found for said in self.parts.stating(role, [x]))

    @cached_property
    def _fixed_values(self) -> dict[str, list[tuple[str, str]]]:
        found: dict[str, list[tuple[str, str]]] = {}
        for axiom in self.parts.knowledge.axioms:
            match axiom.kind, axiom.args:
                case "SubClassOf", (str(name), Node("ObjectHasValue", (str(role), str(value)))):
                    found.setdefault(name, []).append((role, value))
        return found
