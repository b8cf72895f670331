"""Reads an instruction about a device with the phrases of its pack, clause by clause. Every word must be used."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..axioms import Note
from .function_words import Words, function_words, plain_text, words_in
from .measure_words import number_at
from .parsing import sentences
from .refusals import WordingError
from .stemming import stem
from .word_lists import BANS, FLOW, ORDER, words_of

NUMBER, DEVICE, JOINS = "#", "@", "+"
_LINKS = {"after", "before", "until"}
_JOINTS = _LINKS | {"comma", "and", "later", "with", "so", "reason"}
_NEED_A_PHRASE = {"noun", "verb", "remark"}
_LEAD_UP = {"comma": {"noun"}, "with": {"noun", "verb"}}
"""Before these joints, as in `for the plywood, use 60%`, such words need no phrase. `Take the plywood, ...` does."""
_OWN_WORDS = "device_words.yaml"


def _meaning(terminal: str, *words: str) -> str | None:
    return function_words(_OWN_WORDS).get(words, {}).get(terminal)


class Term(NamedTuple):
    stem: str  # Empty for several words that have one role.
    role: str
    text: str


class DevicePhrase(NamedTuple):
    needed: list[list[Words]]
    optional: list[Words]
    conditions: list[str]
    adds: bool  # It only adds to another phrase, as a number or a direction does.
    takes_more: bool
    note: Note


class DeviceClause(NamedTuple):
    conditions: dict[str, DevicePhrase]
    tells: bool  # It says how things are, and is no order.
    place: int  # 1 if it is to come about after the order before it, and -1 if before that one.


def _role(words: Words) -> str:
    tags = function_words(_OWN_WORDS).get(words, {})
    shared = (_meaning("DEVICE_ROLE", *tag) for tag in tags.items())
    return (tags.get("DEVICE_IDIOM") or tags.get("DEVICE_TALK") or next(filter(None, shared), "")).replace("apart", "")


def _terms(text: str) -> Iterator[Term]:
    text = re.sub(r":(?= ?\d)", " to ", plain_text(text)).replace("°", " degrees ")
    words, at = tuple(word.text for word in words_in(re.sub(r"_|(?<=\w)-|(?<=[^\W\d])(?=\d)", " ", text))), 0
    while at < len(words):
        ends = (end for end in range(at + 12, at, -1) if _role(words[at:end]))
        number, end = number_at(words, at) or ("", next(ends, at + 1))
        said, role, at = words[at:end], _role(words[at:end]), end
        # "Get it going" asks for a start, and "let it go" does not.
        root = number or ("" if said[1:] else "going" if said == ("going",) else stem(said[0]))
        yield from _terms(role) if _meaning("DEVICE_IDIOM", *said) else [Term(root, role, " ".join(said))]


@lru_cache(maxsize=4_096)
def _stems(text: str) -> Words:
    return tuple(term.stem for term in _terms(text) if term.stem and term.role != "the")


def _places(part: Words, words: Sequence[str]) -> list[int]:
    """An amount is marked with `#`. Next to a word, as in `cycle_#`, any number will do."""
    shapes = [NUMBER if word[-1:].isdigit() and (word[0] == NUMBER or part[1:]) else "" for word in words]
    spans = (range(at, at + len(part)) for at in range(len(words) - len(part) + 1))
    return [at for span in spans if all(part[n - span[0]] in (words[n], shapes[n]) for n in span) for at in span]


def _phrase(note: Note) -> DevicePhrase:
    pattern, arrow, conditions = note.text.partition("=>")
    parts = pattern.split()
    groups = {part: [*map(_stems, part.strip("[]").split("|"))] for part in parts if part != JOINS}
    needed = [group for part, group in groups.items() if not part.startswith("[")]
    if not arrow or not needed:
        raise note.error(f"cannot read the phrase {note.text!r}", "Write it as: word|word [word] # => is STATE")
    optional = [words for part, group in groups.items() if part.startswith("[") for words in group]
    asked = [text.strip() for text in conditions.split(";") if text.strip()]
    return DevicePhrase(needed, optional, asked, parts[0] == JOINS, parts[-1] == JOINS, note)


def _pieces(sentence: str) -> list[tuple[str, list[Term]]]:
    """Each clause, with the role of the words that join it to the one before."""
    pieces: list[tuple[str, list[Term]]] = [("", [])]
    for term in _terms(sentence.rstrip(".;")):
        joint, terms = pieces[-1]
        if term.role in _JOINTS and (joint, term.role) != ("reason", "with"):
            pieces.append((term.role, [term] * (term.role == "with")))
        else:  # After a verb, as in "open the furnace's door", 's is not "is".
            is_copula = term.text == "'s" and all(each.role != "the" for each in terms[1:])
            terms.append(term._replace(role="tells") if is_copula else term)
    if "?" in sentence and all(term.role != "request" for _, terms in pieces for term in terms):
        raise WordingError(f"{sentence!r} is a question")
    return pieces


class DevicePhrases:
    def __init__(self, notes: Iterable[Iterable[Note]], names: Iterable[str], units: Iterable[str], nouns: str) -> None:
        """`notes` has the phrases of each of the device's classes, its own first. `units` are those of its dial."""
        files = (map(_phrase, sorted(own, key=lambda note: (note.line or 0, note.text))) for own in notes)
        self.phrases = [phrase for own in files for phrase in sorted(own, key=lambda phrase: -len(phrase.needed))]
        self.names = sorted(([term.text for term in _terms(name)] for name in names), key=len, reverse=True)
        self.units, self.nouns = sorted(map(_stems, units), key=len, reverse=True), {DEVICE, *_stems(nouns)}

    def read(self, instruction: str) -> Iterator[DeviceClause]:
        earlier, waiting, is_first = list[Term](), set[str](), True
        for sentence in sentences(instruction):
            roles, leads, asks, tells = set[str](), True, False, False
            for (joint, terms), (following, _) in pairwise([*_pieces(sentence), ("", [])]):
                words, own = words_of(" ".join(term.text for term in terms)), {term.role for term in terms}
                limits = (BANS | FLOW | ORDER).intersection(words) or any(term.stem[-1:].isdigit() for term in terms)
                if (joint == "reason" or (joint == "so" and "can" in words)) and not leads and not limits:
                    continue
                roles |= {joint, *own}
                asks = "asks" in own or joint in {*_LINKS, "so"} or (asks and joint == "and")
                tells = joint == "reason" or ("tells" in own and not asks) or (tells and joint == "with")
                spare = _NEED_A_PHRASE if tells or "tells" in own else _LEAD_UP.get(following * (joint != "and"), set())
                found = self._asked(terms, spare)
                if {"leave", "postpones"} <= own or (not found and joint in _LINKS) or ("done" in own and is_first):
                    raise WordingError(f"it is not clear what {sentence!r} waits for")
                # In "turn on the gas, then turn it off", it may be the gas.
                for part in (term for term in earlier if not term.role and not _meaning("PREPOSITION", term.text)):
                    other = found
                    with suppress(WordingError):
                        other = self._asked([part if term.text == "it" else term for term in terms], spare)
                    if not found.keys() <= other.keys():
                        raise WordingError(f"it is not clear what 'it' is in {sentence!r}")
                if found:
                    back = "before" in waiting or "first" in own or ("after" in roles and not leads)
                    onward = waiting or roles & {"later", "done"} or ("before" in roles and not leads)
                    yield DeviceClause(found, tells, -1 if back else int(bool(onward)))
                    earlier = terms if tells or any(_meaning("SWITCHING", word) for word in words) else []
                if found and not tells:
                    waiting, roles, leads, is_first = roles & _LINKS if leads else set(), set(), False, False

    def _asked(self, terms: Sequence[Term], spare: set[str]) -> dict[str, DevicePhrase]:
        """Each condition that a clause asks for, with its phrase."""
        terms, found = list(self._prepared([term for term in terms if term.stem])), []
        words = [term.stem for term in terms]
        for phrase in self.phrases:
            if all(places := [[at for part in group for at in _places(part, words)] for group in phrase.needed]):
                numbers = {words[at].lstrip(NUMBER) for group in places for at in group if words[at][-1].isdigit()}
                found += [(phrase, number) for number in sorted(numbers) or [""]]
                used = set[int]().union(*places, *(_places(part, words) for part in phrase.optional))
                words = ["" if at in used else word for at, word in enumerate(words)]
        unused = {"", "remark"} if found else {"", *_NEED_A_PHRASE} - spare
        for word, term in zip(words, terms, strict=True):
            if word and ("noun" if word in self.nouns else term.role) in unused:
                raise WordingError(f"no phrase of the device's pack explains {term.text!r}")
        mains = [phrase for phrase, _ in found if not phrase.adds]
        if len(mains) > 1 or (mains and len(found) > 1 and not mains[0].takes_more):
            raise WordingError(f"the words {' '.join(term.text for term in terms)!r} could ask for more than one thing")
        return {text.replace(NUMBER, number): phrase for phrase, number in found for text in phrase.conditions}

    def _prepared(self, terms: Sequence[Term]) -> Iterator[Term]:
        """The device's name is one word, and so is an amount with its unit. A preposition `on` is left out."""
        words, texts, at = tuple(term.stem for term in terms), ["", *(term.text for term in terms)], 0
        while at < len(terms):
            term, last, after, at = terms[at], texts[at], terms[at + 1 : at + 2], at + 1
            name = next((name for name in self.names if texts[at : at + len(name)] == name), None)
            takes_a_thing = any(each.role == "the" or each.text == "it" for each in after)
            if name and (name[1:] or not takes_a_thing or _meaning("DETERMINER", last)):
                term, at = Term(DEVICE, "", term.text), at + len(name) - 1
            elif term.stem[-1].isdigit():
                unit = next((unit for unit in self.units if words[at : at + len(unit)] == unit), ())
                is_amount = last in ("to", "at", "on") or (unit and not any(_meaning("CHANGE", text) for text in texts))
                term, at = term._replace(stem=NUMBER * bool(is_amount) + term.stem), at + len(unit)
            elif last == "it" and term.text.endswith("ing"):  # To "get it cutting" is to start, and not to finish.
                yield Term("going", "idle", term.text)
            is_particle = _meaning("BEFORE_A_PARTICLE", last) or (all(t.role for t in after) and not takes_a_thing)
            if term.role != "the" and (term.text != "on" or is_particle):
                yield term
