"""The phrases that a device's pack declares, and what they make of one clause. Every word must be used."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from ...axioms import Note
from ...verifier.plans import stem

Words: TypeAlias = tuple[str, ...]
NUMBER, DEVICE, JOINS = "#", "@", "+"
_WORD = re.compile(r"-?\d*\.?\d+|[^\W\d_]+(?:'[a-z]+)?|[^\s\w:\"'()\u201c\u201d]")
_NUMERAL = re.compile(r"#?-?\d*\.?\d+")
_DETERMINERS = frozenset({"the", "a", "an", "this", "that", "these", "those", "my", "our", "your", "all", "some"})
_IDLE = """it its there here i i'd i'm i'll we we're we'll we'd you you're you've me us them they is are be been being
    has have do done will would can could should shall must please kindly thanks thank ok okay just now again back also
    too first next finally lastly whole complete completely entire fully properly right straight for of to in at on
    into onto with over through need want like get got go ahead make sure ensure see let leave left stay remain put take
    give bring set use wait turn switch move change adjust press push hit tap button panel control machine device @"""
"""Words that ask for nothing, unless a phrase has a use for them."""
_AFTER_A_PARTICLE = frozenset({"pleas", "now", "again", "too", "for", "first", "at", "on"})
_BEFORE_A_PARTICLE = frozenset({"turn", "switch", "power", "put", "back"})
"""Stems, as all words are here."""


class Phrase(NamedTuple):
    needed: tuple[tuple[Words, ...], ...]
    optional: tuple[Words, ...]
    conditions: tuple[str, ...]
    adds: bool
    """Whether it only adds to another phrase, as a number or a direction does."""
    takes_more: bool
    note: Note


class Unclear(Exception):
    def __init__(self, words: str, why: str) -> None:
        self.words, self.why = words, why


def words_of(text: str) -> Words:
    text = unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'").replace("°", " degrees ")
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", re.sub(r"(?<=\w)-", " ", text))
    # "Get it going" asks for a start, and "go ahead" does not.
    return tuple(word if word == "going" else stem(word) for word in _WORD.findall(text))


def place_of(part: Words, words: Sequence[str], start: int = 0) -> int | None:
    fits = (at for at in range(start, len(words) - len(part) + 1) if all(map(_is, part, words[at:])))
    return next(fits, None) if part else None


def _is(wanted: str, word: str) -> bool:
    return bool(_NUMERAL.fullmatch(word)) if wanted == NUMBER else wanted == word


def read_phrase(note: Note) -> Phrase:
    pattern, arrow, conditions = note.text.partition("=>")
    parts = pattern.split()
    groups = {part: tuple(map(words_of, part.strip("[]").split("|"))) for part in parts if part != JOINS}
    needed = tuple(group for part, group in groups.items() if not part.startswith("["))
    if not arrow or not needed:
        raise note.error(f"cannot read the phrase {note.text!r}", "Write it as: word|word [word] # => is STATE")
    optional = tuple(words for part, group in groups.items() if part.startswith("[") for words in group)
    asked = tuple(text.strip() for text in conditions.split(";") if text.strip())
    return Phrase(needed, optional, asked, parts[0] == JOINS, parts[-1] == JOINS, note)


class DevicePhrases:
    def __init__(
        self, phrases: Sequence[Phrase], names: Iterable[str], units: Iterable[str], nouns: Iterable[str]
    ) -> None:
        """The phrases are tried in order. `names` are the device's, and `units` those of its dial."""
        self.phrases = phrases
        self.names, self.units = (sorted(map(words_of, texts), key=len, reverse=True) for texts in (names, units))
        self.idle = {word for text in (_IDLE, *nouns) for word in words_of(text)}

    def read(self, clause: str) -> list[tuple[str, Phrase]]:
        """Each condition that the clause asks for, with its phrase."""
        words, found = self._prepared(words_of(clause)), []
        for phrase in self.phrases:
            places = [[at for part in group for at in _places(part, words)] for group in phrase.needed]
            if all(places):
                numbers = {words[at].lstrip(NUMBER) for group in places for at in group if _is(NUMBER, words[at])}
                if len(numbers) > 1:
                    raise Unclear(clause, "it has more than one number")
                found.append((phrase, next(iter(numbers), "")))
                for at in [*(at for group in places for at in group), *_all_places(phrase.optional, words)]:
                    words[at] = ""
        if left := [word.lstrip(NUMBER) or word for word in words if word and word not in self.idle]:
            said = next((word for word in re.findall(r"[\w'.]+|\S", clause) if left[0] in words_of(word)), left[0])
            raise Unclear(clause, f"no phrase of the device's pack explains {said!r}")
        if {"let", "go"} <= set(words):
            # Each word is idle alone, but to let a brake or a clamp go is the opposite of what its name asks for.
            raise Unclear(clause, "no phrase of the device's pack explains 'let go'")
        mains = [phrase for phrase, _ in found if not phrase.adds]
        if len(mains) > 1 or (mains and len(found) > 1 and not mains[0].takes_more):
            raise Unclear(clause, "it could ask for more than one thing")
        return [(text.replace(NUMBER, number), phrase) for phrase, number in found for text in phrase.conditions]

    def _prepared(self, words: Words) -> list[str]:
        """The device's name is one word, and so is an amount with its unit. A preposition `on` is left out."""
        kept: list[str] = []
        while words:
            name = next((name for name in self.names if name and words[: len(name)] == name), ())
            if name and not (len(name) == 1 and not kept and _DETERMINERS.union(["it"]).intersection(words[1:2])):
                kept, words = [*kept, DEVICE], words[len(name) :]
                continue
            word, words = words[0], words[1:]
            if _NUMERAL.fullmatch(word):
                unit = next((unit for unit in self.units if words[: len(unit)] == unit), ())
                word, words = NUMBER * bool(unit or kept[-1:] in (["to"], ["at"])) + word, words[len(unit) :]
            particle = not words or words[0] in _AFTER_A_PARTICLE or not _BEFORE_A_PARTICLE.isdisjoint(kept[-1:])
            kept += [word] if word not in _DETERMINERS and (word != "on" or particle) else []
        return kept


def _places(part: Words, words: Sequence[str]) -> list[int]:
    """A number on its own must be an amount: it has the dial's unit, or follows `to` or `at`."""
    found: list[int] = []
    while (at := place_of(part, words, found[-1] + 1 if found else 0)) is not None:
        found += range(at, at + len(part))
    return [at for at in found if part != (NUMBER,) or words[at].startswith(NUMBER)]


def _all_places(parts: Iterable[Words], words: Sequence[str]) -> list[int]:
    return [at for part in parts for at in _places(part, words)]
