"""Reads a step as a verb and its parameters, by the usages that the action models declare."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from ...axioms import ActionModel, Knowledge, Slot, spelling, terms
from ...ontology import Literal, local_name
from .calls import Spans, arguments_of, fit_call
from .names import Mention, Names, is_plain
from .word_lists import parts_of_name

MAX_VERB_WORDS = 5
MAX_NAME_WORDS = 8
_VERB = re.compile(r"[\w,:.-]+")
_NUMBER_AND_UNIT = re.compile(r"(-?\d+(?:\.\d+)?)((?:[%°℃℉]|[^\W\d_])+)")


class StepReading(NamedTuple):
    action: ActionModel
    mentions: dict[str, Mention]
    """By parameter."""


class Grammar:
    """Threads may share it."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.actions = knowledge.actions
        self._verbs: dict[str, list[ActionModel]] = {}
        for action in knowledge.actions:
            for verb in dict.fromkeys(map(spelling, action.verbs)):
                self._verbs.setdefault(verb, []).append(action)
        self._robot = frozenset(map(spelling, knowledge.vocabulary.names(terms.ROBOT)))
        self._first_words = frozenset(verb.split()[0].lower() for a in self.actions for verb in a.verbs[1:] or a.verbs)
        self._keywords = {
            role: [
                name,
                *(word for note in knowledge.vocabulary.notes(role, "keyword") for word in note.text.split("|")),
            ]
            for name, role in knowledge.roles.items()
        }
        self._shapes = lru_cache(8192)(self._find_shapes)

    def verbs(self, words: Sequence[str]) -> Iterator[tuple[ActionModel, Sequence[str]]]:
        """Each action that the words start with, longest verb first, and the words after it."""
        for length in range(min(len(words), MAX_VERB_WORDS), 0, -1):
            if not _VERB.fullmatch("".join(words[:length])):
                continue
            if length == 1 and len(words) > 2 and is_plain(words[-1]):
                # The particle may come last, as in "turn the lamp off".
                yield from ((action, words[1:-1]) for action in self._verbs.get(spelling(words[0] + words[-1]), ()))
            yield from ((action, words[length:]) for action in self._verbs.get(spelling("".join(words[:length])), ()))

    def is_verb(self, word: str) -> bool:
        """Whether some verb is this word, or starts with it."""
        return word in self._first_words or word in self._verbs

    def _find_shapes(self, text: str, partial: bool) -> list[tuple[ActionModel, Spans]]:
        if call := arguments_of(text):
            return self._call_shapes(*call)
        shapes = []
        for action, rest in self.verbs(text.split()):
            # A PDDL step often names the robot first.
            skips = rest and self._is_robot(rest[0])
            usages = [usage[:n] for usage in action.usages for n in range(0 if partial else len(usage), len(usage) + 1)]
            shapes += [(action, spans) for usage in usages for spans in _fit(usage, tuple(rest[bool(skips) :]))]
        return shapes

    def _call_shapes(self, verb: str, arguments: list[tuple[str, str]]) -> list[tuple[ActionModel, Spans]]:
        """Those that the names of the arguments fit best."""
        named = [(name, value) for name, value in arguments if not (self._is_robot(value) and _is_the_actor(name))]
        fits = [
            (cost, action, spans)
            for action, rest in self.verbs(verb.split())
            for cost, spans in fit_call(action, [("", " ".join(rest))] * bool(rest) + named, self._keywords)
        ]
        best = min((cost for cost, *_ in fits), default=None)
        return [(action, spans) for cost, action, spans in fits if cost == best]

    def _is_robot(self, word: str) -> bool:
        return spelling(word).rstrip("0123456789") in self._robot

    def readings(self, text: str, names: Names, partial: bool = False) -> list[StepReading]:
        """The readings that understand the most, with the fewest names. Empty when no usage fits.

        A `partial` step, as a rule names it, may stop early: `fill Mug` means with any liquid.
        """
        scored = []
        for action, spans in self._shapes(text, partial):
            mentions = {role: names.mention(words, role) for role, words in spans}
            for unit, size in action.unit_sizes:
                if (
                    unit in parts_of_name(text)
                    and (amount := mentions.get(terms.AMOUNT))
                    and isinstance(amount.value, Literal)
                ):
                    scaled = names.mention([f"{Decimal(amount.value.text) * size:f}"], terms.AMOUNT)
                    mentions[terms.AMOUNT] = scaled._replace(text=amount.text)
            unknown = sum(len(words) for role, words in spans if not mentions[role].known)
            # `put book shelf` is two names where the scene has no bookshelf.
            absent = sum(len(words) > 1 and not partial and _is_absent(mentions[role], names) for role, words in spans)
            scored.append(((unknown, absent, len(spans)), StepReading(action, mentions)))
        best = min((score for score, _ in scored), default=None)
        return [reading for score, reading in scored if score == best]

    def understands(self, text: str, names: Names) -> bool:
        return any(all(mention.known for mention in found.mentions.values()) for found in self.readings(text, names))

    def why_not(self, text: str) -> tuple[str, str]:
        """What is wrong with a step that has no reading, and the fix."""
        words = (call[0] if (call := arguments_of(text)) else text).split()
        for action, _ in self.verbs(words):
            forms = (" ".join([action.label, *_shown(usage)]) for usage in action.usages)
            names = " Call each argument by its word in capitals." if call else ""
            return f"{text!r} does not fit the verb {action.label!r}.", f"Write one of: {'; '.join(forms)}.{names}"
        known = [verb for action in self.actions for verb in action.verbs[1:] or action.verbs]
        # Compare as many words as the verb has, so that the object's name does not count against it.
        likeness = {verb: _likeness(verb, " ".join(words[: len(verb.split())])) for verb in known}
        close = [verb for verb in sorted(likeness, key=likeness.__getitem__, reverse=True)[:3] if likeness[verb] > 0.6]
        hint = f"The nearest verbs are: {', '.join(close)}." if close else ""
        listed = ", ".join(action.label for action in self.actions)
        return f"The verb in {text!r} is not known. {hint}".strip(), f"Use one of: {listed}."


def _is_absent(mention: Mention, names: Names) -> bool:
    return bool(mention.types) and not names.objects(mention)


def _is_the_actor(name: str) -> bool:
    return set(parts_of_name(name)) <= {"robot", "agent", "actor", "id", "name", "arg"}


def _likeness(a: str, b: str) -> float:
    return SequenceMatcher(None, spelling(a), spelling(b)).ratio()


def _shown(usage: Sequence[Slot]) -> Iterator[str]:
    for slot in usage:
        if slot.role:
            yield local_name(slot.role).upper()
        elif not slot.optional:
            yield "|".join(sorted(slot.words))


def _fit(slots: Sequence[Slot], words: tuple[str, ...]) -> Iterator[Spans]:
    """Longer names come first."""
    if not slots:
        if not words:
            yield ()
        return
    slot, rest = slots[0], slots[1:]
    if slot.role:
        for length in range(min(len(words), MAX_NAME_WORDS), 0, -1):
            yield from (((slot.role, words[:length]), *spans) for spans in _fit(rest, words[length:]))
        if slot.role == terms.AMOUNT and words and (joined := _NUMBER_AND_UNIT.fullmatch(words[0])):
            yield from (((slot.role, (joined[1],)), *spans) for spans in _fit(rest, (joined[2], *words[1:])))
        return
    if slot.optional:
        yield from _fit(rest, words)
    if words and spelling(words[0]) in slot.words and is_plain(words[0]):
        yield from _fit(rest, words[1:])
