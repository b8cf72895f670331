"""What a statement that is not understood may be saying, in the ontology's terms.

It may give its object any state or general property, make it a narrower kind, put it in, on or near an object that it
names, or say what its own words name. It may also mean what no pack has, which `Puzzle.reach` allows for.
"""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from ..axioms import NONE, TERMS, Option, in_range, nearest, terms
from ..ontology import CLASS, INDIVIDUAL, local_name
from .entries import Entry, Puzzle
from .free_text import MISSPELT, spellings
from .interpretation import Interpreter
from .openfacts import Question

LONGEST_ID = 48
MAX_WIDE = 2
"""So many unanswered statements of one object may mean anything at once. A third would only repeat their options."""
_LINKS = {"in": terms.LIES_IN, "on": terms.LIES_ON, "near": terms.NEAR}


class Unread(NamedTuple):
    entry: Entry
    puzzle: Puzzle
    question: Question


class Meanings:
    """For the statements of one scene."""

    def __init__(self, interpreter: Interpreter, entries: Mapping[str, Entry]) -> None:
        """`entries` are by individual."""
        self._wording, self._entries = interpreter.wording, entries
        self._knowledge, self._vocabulary = interpreter.knowledge, interpreter.vocabulary
        self._interpreter = interpreter
        gates = self._knowledge.amounts.gates.values()
        self._gates = {gate[0] for own in gates for gate in own if len(gate) == 1}
        """That an amount matters says nothing about the object."""
        self._by_classes = cache(self._further_classes)
        self._by_words = cache(lambda said: tuple(self._named_by(said)))

    def of(self, entry: Entry, puzzle: Puzzle, is_wide: bool) -> tuple[Question, list[Option]]:
        """The first option is that it says nothing that matters. The likeliest meanings follow."""
        sure = self._wording.classes_of(entry)
        links = (option for x in (*puzzle.named, *puzzle.hinted) for option in self._links(self._entries[x]))
        general = self._by_classes(frozenset(sure), (*entry.types, *entry.candidates)) if is_wide else []
        options: dict[str, Option] = {NONE.label: NONE}
        for option in (*self._by_words(puzzle.said), *links, *general):
            name, value = option.facts[0]
            if value is not None or (name not in sure and name not in entry.denied):
                options.setdefault(option.label, option)
        text = f"What does {puzzle.said!r} mean for {entry.id}?"
        question = Question(meaning_id(entry, puzzle), text, tuple(options), (entry.id,))
        return question, list(options.values())

    def _links(self, other: Entry) -> Iterator[Option]:
        holds = not other.types or terms.RECEPTACLE in self._wording.classes_of(other)
        links = (link for link in _LINKS.items() if holds or link[1] == terms.NEAR)
        return (Option(f"{word} {other.id}", ((role, other.iri),)) for word, role in links)

    def _named_by(self, said: str) -> Iterator[Option]:
        knowledge, find = self._knowledge, self._vocabulary.find
        keys = spellings(said)
        keys += nearest(said.partition(":")[0], self._interpreter.suggestions, MISSPELT)
        for key in keys:
            for role in knowledge.attributes:
                for x in find(INDIVIDUAL, key, in_range(role, self._vocabulary)):
                    yield Option(local_name(x), ((role, x),))
            for name in find(CLASS, key, knowledge.object_classes):
                contraries = (contrary for contrary, other in knowledge.opposites.items() if other == name)
                names = (name, *contraries, knowledge.opposites.get(name, name))
                yield from (_member(found) for found in names if self._can_be_stated(found))

    def _further_classes(self, sure: frozenset[str], types: tuple[str, ...]) -> list[Option]:
        knowledge, vocabulary = self._knowledge, self._vocabulary
        lineage = sure.union(*map(vocabulary.ancestors, types))
        noted = [note.text for name in sorted(lineage) for note in vocabulary.notes(name, "mayMean")]
        found = [kind for name in (*noted, *types) for kind in knowledge.kinds_below.get(name, (name,))]
        for name in vocabulary.entities[CLASS]:
            if self._can_be_stated(name) and not (name in knowledge.kinds and name.startswith(TERMS)):
                # It may be fragile or a low place. It is no basin unless it is a container.
                above = set(vocabulary.ancestors(name)[1:]) - lineage - {terms.CAPABLE}
                if terms.BEING not in (name, *above) and not any(map(self._says_what_it_is, above)):
                    found.append(name)
        return list(map(_member, found))

    def _says_what_it_is(self, name: str) -> bool:
        return name in self._knowledge.kinds or terms.CAPABLE in self._vocabulary.ancestors(name)

    def _can_be_stated(self, name: str) -> bool:
        knowledge, lineage = self._knowledge, self._vocabulary.ancestors(name)
        return (
            name in knowledge.object_classes
            and not {terms.PHYSICAL_OBJECT, terms.IN_STATE}.isdisjoint(lineage[1:])
            and terms.HAZARD not in lineage
            and name not in (terms.CAPABLE, terms.BY_PROPERTY, terms.IN_FOCUS, *knowledge.always_present)
            and name not in knowledge.absence_names
            and name not in knowledge.stands_for
            and not (name in self._gates and terms.IN_STATE in lineage and self._vocabulary.is_shipped(name))
            and not (name in knowledge.opposites and name in knowledge.states)
            and (self._vocabulary.is_shipped(name) or not knowledge.is_computed(name))
        )


def meaning_id(entry: Entry, puzzle: Puzzle) -> str:
    return f"{entry.id}/meaning of {_short(puzzle.said)}"


def _member(name: str) -> Option:
    return Option(local_name(name), ((name, None),))


def _short(said: str) -> str:
    """For a question's id. It changes with the statement, so that an answer never outlives what it was about."""
    text = " ".join(re.sub(r"[^\w.-]+", " ", said).split())
    whole = len(text) <= LONGEST_ID and re.fullmatch(r"[\w .:-]+", said)
    return text if whole else f"{text[:LONGEST_ID]} {zlib.crc32(said.encode(errors='replace')):08x}"
