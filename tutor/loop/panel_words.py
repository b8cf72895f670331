"""Reads an instruction about a device as a goal, by the phrases that its pack declares. Every word must be used."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...axioms.panels import ASKED_AS, DEVICE, DIAL_UNIT, MENTIONED_AS
from ...axioms.vocabulary import Note
from ...ontology.errors import InputError
from ...scenegraph.interpretation import Entry
from ..plans.conditions import Condition, read_condition
from ..plans.plan import Plan
from ..plans.stemming import stem
from .phrasing import Phrasing
from .reading import Unread

NUMBER = "#"
_BREAK = re.compile(
    r"[.!?](?=\s|$)|[,;:\n\u2013\u2014]| - "
    r"|\b(?:and|then|afterwards?|after|before|once|when|but|so|until|till|followed by|plus)\b| (?=with\b)"
)
_WORD = re.compile(r"-?\d+(?:\.\d+)?|[^\W\d_]+(?:'[a-z]+)?|%")
_IDLE = """a an the this that that's these those it it's its there there's here i i'd i'm i'll we we're we'll we'd you
    you're you've me us my our your them they they're is are be been being was has have do does done will would can
    could should shall must may please kindly thanks thank ok okay just now again back also too first next finally
    last lastly all whole full complete completely entire fully properly right straight away for of to in at on into
    onto with from over by as through across up down way need want like wish get got go ahead make sure ensure see let
    let's leave left keep stay remain sit put take give bring set use wait ready time job one end finish hold
    turn switch move change adjust press push hit tap button panel control machine device unit thing some current
    inside nice good mind around reach come how about what what's everything well"""
"""Words that ask for nothing, unless a phrase has a use for them."""
_AFTER_A_PARTICLE = frozenset({"pleas", "now", "again", "too", "for", "first", "at", "as", "on"})
_BEFORE_A_PARTICLE = frozenset({"turn", "switch", "power", "put", "back"})
"""Stems, as all words are here."""


class _Phrase(NamedTuple):
    needed: list[frozenset[str]]
    optional: frozenset[str]
    conditions: list[str]
    note: Note


class Asked(NamedTuple):
    goal: tuple[str, ...]
    unread: list[Unread]


def read_for_a_device(instruction: str, phrasing: Phrasing) -> Asked | None:
    """None when the instruction is not about one device."""
    vocabulary, entries = phrasing.knowledge.vocabulary, phrasing.population.entries.values()
    devices = [entry for entry in entries if any(DEVICE in vocabulary.ancestors(kind) for kind in entry.types)]
    if not devices:
        return None
    said = f" {' '.join(_words(instruction))} "
    named = [entry for entry in devices if f" {' '.join(_words(entry.id))} " in said]
    named = named or [e for e in devices if any(f" {' '.join(_words(name))} " in said for name in _names(e, phrasing))]
    others = [entry for entry in entries if not set(entry.types) <= set(phrasing.knowledge.always_present)]
    chosen = named or (others if len(others) == 1 else [])
    return _Reader(chosen[0], phrasing).read(instruction) if len(chosen) == 1 else None


def _words(text: str) -> list[str]:
    return [stem(word) for word in _WORD.findall(text.casefold().replace("\u2019", "'"))]


def _names(device: Entry, phrasing: Phrasing) -> list[str]:
    return [name for kind in device.types for name in phrasing.knowledge.vocabulary.names(kind)]


class _Reader:
    def __init__(self, device: Entry, phrasing: Phrasing) -> None:
        self.id, self.names, vocabulary = device.id, phrasing.names, phrasing.knowledge.vocabulary
        self.start = phrasing.checker.simulate(Plan(()), phrasing.scene, None, (), "auto")
        family = list(dict.fromkeys(name for kind in device.types for name in vocabulary.ancestors(kind)))
        # A device's own phrases come before those of all devices, and a longer one before a shorter.
        found = [
            (place, _phrase(note)) for place, name in enumerate(family) for note in vocabulary.notes(name, ASKED_AS)
        ]
        found.sort(key=lambda pair: (pair[0], -len(pair[1].needed), pair[1].note.line or 0, pair[1].note.text))
        self.phrases = [phrase for _, phrase in found]
        nouns = [note.text for name in family for note in vocabulary.notes(name, MENTIONED_AS)]
        self.idle = {word for text in (_IDLE, *nouns, *_names(device, phrasing)) for word in _words(text)}
        units = self.start.world.tables.values(DIAL_UNIT, device.iri)
        self.units = sorted((_words(name) for unit in units for name in vocabulary.names(str(unit))), key=len)[::-1]

    def read(self, instruction: str) -> Asked:
        wanted: dict[str, Condition] = {}
        unread = []
        text = re.sub(rf"(?i)(?<!\w){re.escape(self.id)}(?!\w)", "it", instruction).casefold()
        text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", re.sub(r"(?<=\w)-", " ", text))
        for place, clause in enumerate(part.strip() for part in _BREAK.split(text)):
            words = self._prepared(_words(clause))
            found = dict(self._conditions(words))
            if left := [word for word in words if word not in self.idle]:
                raw = [word for word in _WORD.findall(clause) if stem(word) in left] or left
                unread.append(Unread(clause, f"no phrase of the device's pack explains {raw[0]!r}", (self.id,)))
            # "The door is open, close it" first says how things are.
            describes = not place and re.match(r"(?:the .* (?:is|are)|it(?: is|'s)) ", clause)
            if not (describes and all(self.start.referents.holds(condition) for condition in found.values())):
                wanted |= found
        for text, condition in wanted.items():
            if rival := next((other for other, known in wanted.items() if _clash(condition, known)), None):
                return Asked((), [Unread(instruction, f"it asks both that {text} and that {rival}", (self.id,))])
        if not wanted and not unread:
            unread.append(Unread(instruction, "it does not say what is to come about", (self.id,)))
        return Asked(tuple(wanted), unread)

    def _prepared(self, words: list[str]) -> list[str]:
        """Without the dial's own unit after a number, and without `on` where it is a preposition."""
        kept: list[str] = []
        while words:
            word, words = words[0], words[1:]
            if _is_number(word):
                words = words[len(next((unit for unit in self.units if words[: len(unit)] == unit), ())) :]
            particle = not words or words[0] in _AFTER_A_PARTICLE or not _BEFORE_A_PARTICLE.isdisjoint(kept[-1:])
            kept += [word] if word != "on" or particle else []
        return kept

    def _conditions(self, words: list[str]) -> Iterator[tuple[str, Condition]]:
        """Takes the words that it uses out of the list."""
        for needed, optional, conditions, note in self.phrases:
            number = next(filter(_is_number, words), "")
            groups = [(group - {NUMBER}) | ({number} if NUMBER in group else set()) for group in needed]
            if all(not group.isdisjoint(words) for group in groups):
                words[:] = [word for word in words if not any(word in group for group in (*groups, optional))]
                for text in (f"{self.id} {condition.replace(NUMBER, number)}" for condition in conditions):
                    try:
                        yield text, read_condition(text.split(), self.names)
                    except InputError as error:
                        raise note.error(f"in its phrase {note.text!r}, {error.problem}", error.fix) from None


def _phrase(note: Note) -> _Phrase:
    pattern, arrow, conditions = note.text.partition("=>")
    groups = [(part.startswith("["), _alternatives(part.strip("[]").split("|"))) for part in pattern.split()]
    needed = [group for is_optional, group in groups if not is_optional]
    if not arrow or not needed:
        raise note.error(
            f"cannot read the phrase {note.text!r}", "Write it as: word|word [word] # => is STATE; has ..."
        )
    optional = frozenset(word for is_optional, group in groups if is_optional for word in group)
    return _Phrase(needed, optional, [text.strip() for text in conditions.split(";") if text.strip()], note)


def _alternatives(words: Sequence[str]) -> frozenset[str]:
    return frozenset(stem(word.casefold()) for word in words)


def _is_number(word: str) -> bool:
    return word[-1:].isdigit()


def _clash(one: Condition, other: Condition) -> bool:
    if one.predicate != other.predicate:
        return False
    same = [mention.key for mention in one.values] == [mention.key for mention in other.values]
    return one.negated != other.negated if same else not one.negated and not other.negated
