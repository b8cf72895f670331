"""Reads a step as a verb and its parameters, by the usages that the action models declare."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from ...axioms import TERMS, ActionModel, Knowledge, Slot, decimal, spelling, terms
from ...base import SECONDS, InputError, WrongUnit, converts, read_amount
from ...ontology import Literal, local_name
from ..word_lists import parts_of_name
from .calls import Spans, arguments_of, fit_call, with_units
from .names import Mention, Names, is_plain
from .state_conditions import read_condition

MAX_VERB_WORDS = 5
MAX_NAME_WORDS = 8
MAX_CONDITION_WORDS = 16
MAX_SECONDS = Decimal(10**12)
_FOR, _TAKING = (Slot(None, frozenset(words)) for words in (["for"], ["taking"]))
_PLAIN_NUMBER = re.compile(r"\d{1,20}(?:\.\d{1,20})?")
_ABOUT = re.compile(r"(?i)^(?:about|around|roughly|approximately|approx\.?) ")
_BARE_DEGREES = re.compile(r"(?i)(-?\d{1,4}(?:\.\d{1,4})?) ?(?:degrees|deg|°)")
_NEXT = re.compile(r"(?i),? next after (\d{1,20}(?:\.\d{1,20})?) ?s$")
_VERB = re.compile(r"[\w,:.-]+")
_NUMBER_AND_UNIT = re.compile(r"(-?\d+(?:\.\d+)?)((?:[%°℃℉]|[^\W\d_])+)")


class StepReading(NamedTuple):
    action: ActionModel
    mentions: dict[str, Mention]
    """By parameter."""


class StepForms:
    """Threads may share it."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.actions = knowledge.actions
        self._verbs: dict[str, list[ActionModel]] = {}
        for action in sorted(knowledge.actions, key=lambda action: action.iri.startswith(TERMS)):
            for verb in dict.fromkeys(map(spelling, action.verbs)):
                self._verbs.setdefault(verb, []).append(action)
        self._robot = frozenset(map(spelling, knowledge.vocabulary.names(terms.ROBOT)))
        full = [action for action in self.actions if not action.shorthand]
        self._first_words = frozenset(verb.split()[0].lower() for a in full for verb in a.verbs[1:] or a.verbs)
        self._keywords = {
            role: [
                name,
                *(word for note in knowledge.vocabulary.notes(role, "keyword") for word in note.text.split("|")),
            ]
            for name, role in knowledge.roles.items()
        }
        self._timed = {action.iri: self._timings(action) for action in knowledge.actions}
        self._shapes = lru_cache(8192)(self._find_shapes)

    def _timings(self, action: ActionModel) -> tuple[Slot, ...]:
        """The words with which a step may state its time, where its usages have no place for one.

        `turn on Oven for an hour` is an action of its own, and `turn off Oven for an hour` may mean to restart it.
        """
        if action.lasts_its_amount or _has_role(action, terms.DURATION, terms.UNTIL):
            return ()
        narrower = (other for other in self.actions if action.iri in other.counts_as)
        return (
            (_TAKING,) if action.fail_safe or any(_has_role(a, terms.DURATION) for a in narrower) else (_FOR, _TAKING)
        )

    def _usages(self, action: ActionModel, timings: Sequence[Slot]) -> list[tuple[Slot, ...]]:
        return [*action.usages, *((*usage, word, Slot(terms.DURATION)) for word in timings for usage in action.usages)]

    def usages(self, action: ActionModel) -> list[tuple[Slot, ...]]:
        """With those that state a time."""
        return self._usages(action, [word for word in self._timed[action.iri] if word == _FOR])

    def shown(self, action: ActionModel) -> str:
        return "; ".join(" ".join([action.label, *_shown(usage)]) for usage in action.usages)

    def verbs(self, words: Sequence[str]) -> Iterator[tuple[ActionModel, Sequence[str]]]:
        """Each action that the words start with, longest verb first, and the words after it. None is a shorthand."""
        return ((action, rest) for action, rest in self._step_verbs(words) if not action.shorthand)

    def _step_verbs(self, words: Sequence[str]) -> Iterator[tuple[ActionModel, Sequence[str]]]:
        for length in range(min(len(words), MAX_VERB_WORDS), 0, -1):
            if not _VERB.fullmatch("".join(words[:length])):
                continue
            if length == 1 and len(words) > 2 and is_plain(words[-1]):
                # The particle may come last, as in "turn the lamp off".
                yield from ((action, words[1:-1]) for action in self._verbs.get(spelling(words[0] + words[-1]), ()))
            yield from ((action, words[length:]) for action in self._verbs.get(spelling("".join(words[:length])), ()))

    def is_verb(self, word: str) -> bool:
        """Whether some verb is this word, or starts with it."""
        return word in self._first_words or any(not action.shorthand for action in self._verbs.get(word, ()))

    def _find_shapes(self, text: str, partial: bool) -> list[tuple[ActionModel, Spans]]:
        text = split_overlap(text)[0]
        if call := arguments_of(text):
            return self._call_shapes(*call)
        shapes = []
        for action, rest in (self.verbs if partial else self._step_verbs)(text.split()):
            # A PDDL step often names the robot first.
            skips = rest and self._is_robot(rest[0])
            if partial:
                usages = [usage[:n] for usage in action.usages for n in range(len(usage) + 1)]
            else:
                said = set(map(spelling, rest))
                usages = self._usages(action, [word for word in self._timed[action.iri] if word.words <= said])
            shapes += [(action, spans) for usage in usages for spans in _fit(usage, tuple(rest[bool(skips) :]))]
        return shapes

    def _call_shapes(self, verb: str, arguments: list[tuple[str, str]]) -> list[tuple[ActionModel, Spans]]:
        """Those that the names of the arguments fit best."""
        named = [(name, value) for name, value in arguments if not (self._is_robot(value) and _is_the_actor(name))]
        fits: list[tuple[tuple[int, ...], ActionModel, Spans]] = []
        for action, rest in self._step_verbs(verb.split()):
            given = [("", " ".join(rest))] * bool(rest) + named
            timings = self._timed[action.iri][:1] if action.fail_safe else self._timed[action.iri][:-1]
            variants = [given, with_units(given, {word for words in self._keywords.values() for word in words})]
            for variant in variants[: 1 + (variants[0] != variants[1])]:
                found = fit_call(action, self._usages(action, timings), variant, self._keywords)
                fits += (((_has_wrong_unit(action, spans), *cost), action, spans) for cost, spans in found)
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
            mentions = {role: self._mention(action, role, words, names, "=" in text) for role, words in spans}
            if not partial and (amount := mentions.get(terms.AMOUNT)) and (scales := scales_of(amount, action)):
                mentions[terms.AMOUNT] = amount._replace(value=next(iter(scales.values())))
            unknown = sum(len(words) for role, words in spans if not mentions[role].known)
            # `pour 2 kg into Mug` has a wrong amount, and not an unknown liquid.
            misread = any(
                not (mentions[r].known or unit_of(action, r)) and words[0][:1].isdigit() for r, words in spans
            )
            # `put book shelf` is two names where the scene has no bookshelf.
            absent = sum(len(words) > 1 and not partial and _is_absent(mentions[role], names) for role, words in spans)
            # `a cup` is the scene's cup before it is an amount.
            worded = any(role == terms.AMOUNT and words[0].isalpha() for role, words in spans)
            # `run Microwave taking 90 s` is the action that has a time of its own.
            borrowed = terms.DURATION in mentions and not _has_role(action, terms.DURATION)
            scored.append(((unknown, misread, absent, len(spans), worded, borrowed), StepReading(action, mentions)))
        best = min((score for score, _ in scored), default=None)
        return [reading for score, reading in scored if score == best]

    def _mention(self, action: ActionModel, role: str, words: Sequence[str], names: Names, named: bool) -> Mention:
        """`named` tells that the step is a call, in which a plain number is in seconds."""
        text = " ".join(words)
        if role == terms.UNTIL:
            with suppress(InputError):
                read_condition(words, names)
                return Mention(text, Literal(text))
            return Mention(text)
        if not (unit := unit_of(action, role)):
            return names.mention(words, role)
        number = None
        if _PLAIN_NUMBER.fullmatch(text):
            number = Decimal(text) if unit == SECONDS and (named or role == terms.AMOUNT) else None
        else:
            with suppress(WrongUnit):
                number = read_amount(_ABOUT.sub("", text), unit)
        fits = number is not None and (unit != SECONDS or 0 <= number <= MAX_SECONDS)
        return Mention(text, decimal(number) if number is not None and fits else None)

    def understands(self, text: str, names: Names) -> bool:
        return any(all(mention.known for mention in found.mentions.values()) for found in self.readings(text, names))

    def why_not(self, text: str) -> tuple[str, str]:
        """What is wrong with a step that has no reading, and the fix."""
        words = (call[0] if (call := arguments_of(text)) else text).split()
        for action, _ in self._step_verbs(words):
            names = " Call each argument by its word in capitals." if call else ""
            return f"{text!r} does not fit the verb {action.label!r}.", f"Write one of: {self.shown(action)}.{names}"
        known = [verb for action in self.actions for verb in action.verbs[1:] or action.verbs]
        # Compare as many words as the verb has, so that the object's name does not count against it.
        likeness = {verb: _likeness(verb, " ".join(words[: len(verb.split())])) for verb in known}
        close = [verb for verb in sorted(likeness, key=likeness.__getitem__, reverse=True)[:3] if likeness[verb] > 0.6]
        hint = f"The nearest verbs are: {', '.join(close)}." if close else ""
        listed = ", ".join(action.label for action in self.actions)
        return f"The verb in {text!r} is not known. {hint}".strip(), f"Use one of: {listed}."


def split_overlap(text: str) -> tuple[str, Decimal | None]:
    """The step itself, and how long after its start the next one starts, if it says."""
    found = _NEXT.search(text) if text[-1:] in "sS" else None
    return (text[: found.start()], Decimal(found[1])) if found else (text, None)


def unit_of(action: ActionModel, role: str) -> str:
    return {terms.AMOUNT: action.unit, terms.DURATION: SECONDS}.get(role, "")


def scales_of(amount: Mention, action: ActionModel) -> dict[str, Literal]:
    """What `180 degrees` is in the action's unit, on each scale that it may be on. Empty for any other amount."""
    if not (bare := _BARE_DEGREES.fullmatch(amount.text)) or not action.unit or not converts("°C", action.unit):
        return {}
    return {scale: decimal(read_amount(f"{bare[1]} {scale}", action.unit) or Decimal()) for scale in ("°C", "°F")}


def _has_wrong_unit(action: ActionModel, spans: Spans) -> bool:
    try:
        for role, words in spans:
            if unit := unit_of(action, role):
                read_amount(" ".join(words), unit)
    except WrongUnit:
        return True
    return False


def _has_role(action: ActionModel, *roles: str) -> bool:
    return any(slot.role in roles for usage in action.usages for slot in usage)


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
        longest = MAX_CONDITION_WORDS if slot.role == terms.UNTIL else MAX_NAME_WORDS
        for length in range(min(len(words), longest), 0, -1):
            yield from (((slot.role, words[:length]), *spans) for spans in _fit(rest, words[length:]))
        if slot.role == terms.AMOUNT and words and (joined := _NUMBER_AND_UNIT.fullmatch(words[0])):
            yield from (((slot.role, (joined[1],)), *spans) for spans in _fit(rest, (joined[2], *words[1:])))
        return
    if slot.optional:
        yield from _fit(rest, words)
    if words and spelling(words[0]) in slot.words and is_plain(words[0]):
        yield from _fit(rest, words[1:])
