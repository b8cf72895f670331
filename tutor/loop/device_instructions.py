"""Reads an instruction about a device as a goal. What could be meant in another way is left unread."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...axioms import ASKED_AS, DEVICE, DIAL_UNIT, MENTIONED_AS, in_range
from ...base import InputError
from ...ontology import local_name
from ...scenegraph import Entry
from ...verifier.plans import Plan, StateCondition, read_condition
from .device_phrases import NUMBER, DevicePhrases, Unclear, place_of, read_phrase, words_of
from .instruction_reader import UnreadClause
from .object_names import ObjectNames

_SENTENCE = re.compile(r"(?<=[.!?])\s+|\n")
_BREAK = re.compile(
    r"([.!?]+$|[,;\u2013\u2014](?!\d{3}\b)|:(?!\s*\d)| - |(?= with(?:out)?\b)"
    r"|\b(?:and|then|afterwards?|after that|after|before|once|when|but|so|until|till|followed by|plus)\b)"
)
_LATER = {"then", "afterward", "afterwards", "after that", "followed by", "before"}
_EARLIER = {"after", "once", "when"}
_REQUEST = re.compile(r"(?:please,? )?(?:can|could|would|will) (?:you|we)\b")
_STATEMENT = re.compile(
    r"(?:there|it|that|we)(?:'s|'re| is| are| has)\b|(?:the|this|that) .*\b(?:is|are|has|was)\b(?! to be\b)"
)
_QUESTION = re.compile(r"(?:is|are|does|did|has|was)\b")
_SWITCHES = re.compile(r"\b(?:turn|switch) (?:on|off) the\b|\b(?:turn|switch) the \w+ (?:on|off)$")
_UNDOES = re.compile(r"\bit (?:back )?(?:on|off)\b|\b(?:open|close|shut) it\b")
AS_IT_IS = "?"


class DeviceGoal(NamedTuple):
    goal: tuple[str, ...]
    unread: list[UnreadClause]
    order: tuple[tuple[tuple[str, ...], tuple[str, ...]], ...] = ()
    """Pairs of parts of the goal, of which the first is to come about first."""


def read_for_a_device(instruction: str, object_names: ObjectNames) -> DeviceGoal | None:
    """None when the instruction is not about one device."""
    vocabulary, entries = object_names.knowledge.vocabulary, object_names.population.entries.values()
    devices = [entry for entry in entries if any(DEVICE in vocabulary.ancestors(kind) for kind in entry.types)]
    said = words_of(instruction) if devices else ()
    named = [entry for entry in devices if place_of(words_of(entry.id), said) is not None]
    named = named or [
        e for e in devices if any(place_of(words_of(n), said) is not None for n in _names(e, object_names))
    ]
    others = [
        entry
        for entry in entries
        if not entry.types or not set(entry.types) <= {*object_names.knowledge.always_present}
    ]
    chosen = named or (devices if len(others) == 1 else [])
    if len(chosen) != 1:
        return None
    try:
        return _DeviceReader(chosen[0], object_names).read(instruction)
    except Unclear as error:
        return DeviceGoal((), [UnreadClause(error.words, error.why, (chosen[0].id,))])


def _names(device: Entry, object_names: ObjectNames) -> list[str]:
    return [device.id, *(name for kind in device.types for name in object_names.knowledge.vocabulary.names(kind))]


class _DeviceReader:
    def __init__(self, device: Entry, object_names: ObjectNames) -> None:
        self.device, self.names, vocabulary = device, object_names.names, object_names.knowledge.vocabulary
        self.start = object_names.checker.simulate(Plan(()), object_names.scene, None, (), "auto")
        family = list(dict.fromkeys(name for kind in device.types for name in vocabulary.ancestors(kind)))
        # A device's own phrases come before those of all devices, and each in the order of its file.
        notes = [
            sorted(vocabulary.notes(name, ASKED_AS), key=lambda note: (note.line or 0, note.text)) for name in family
        ]
        phrases = [phrase for own in notes for phrase in sorted(map(read_phrase, own), key=lambda p: -len(p.needed))]
        nouns = [note.text for name in family for note in vocabulary.notes(name, MENTIONED_AS)]
        # What it is loaded with may be named too, but only as it is.
        tables = self.start.world.tables
        fixed = [r for r in object_names.knowledge.attributes if r not in object_names.knowledge.fluents]
        loads = [x for role in fixed if in_range(role, vocabulary) for x in tables.values(role, device.iri)]
        nouns += [name for x in loads for name in vocabulary.names(str(x))]
        units = [name for unit in tables.values(DIAL_UNIT, device.iri) for name in vocabulary.names(str(unit))]
        self.book = DevicePhrases(phrases, _names(device, object_names), units, nouns)

    def read(self, instruction: str) -> DeviceGoal:
        parts: list[dict[str, StateCondition]] = []
        order: list[tuple[int, int]] = []
        kept: list[str] = []
        waiting = ""
        for joints, leads, part in self._parts(instruction, kept):
            at, back = len(parts), not leads and not joints.isdisjoint(_EARLIER)
            if at and (back or waiting == "before"):
                order.append((at, at - 1))
            elif at and (waiting or not (joints - ({"before"} if leads else set())).isdisjoint(_LATER)):
                order.append((at - 1, at))
            waiting = next(iter(joints & {*_EARLIER, "before"}), "") if leads else ""
            parts.append(part)
        ranked = sorted(range(len(parts)), key=lambda at: at - 1.5 * ((at, at - 1) in order))
        wanted = {text: condition for at in ranked for text, condition in parts[at].items()}
        if not wanted:
            raise Unclear(instruction, "it does not say what is to come about")
        for text, condition in wanted.items():
            if rival := next((other for other, known in wanted.items() if _clash(condition, known)), None):
                raise Unclear(instruction, f"it asks both that {text} and that {rival}")
        standing = (self._as_it_is(text, wanted, instruction) for text in dict.fromkeys(kept))
        goal = (*wanted, *filter(None, standing))
        return DeviceGoal(goal, [], tuple((tuple(parts[a]), tuple(parts[b])) for a, b in order))

    def _parts(self, instruction: str, kept: list[str]) -> Iterator[tuple[set[str], bool, dict[str, StateCondition]]]:
        """For each clause that asks for something: the words that join it, whether it leads its sentence, and what."""
        described: set[str] = set()
        for sentence in _SENTENCE.split(instruction.casefold().replace("\u2019", "'").strip()):
            if (sentence.endswith("?") and not _REQUEST.match(sentence)) or _QUESTION.match(sentence):
                raise Unclear(sentence, "it is a question")
            joints, leads, pieces = set[str](), True, _BREAK.split(sentence)
            for joint, clause in zip(["", *pieces[1::2]], map(str.strip, pieces[::2]), strict=True):
                joints.add(joint)
                found = dict(self._conditions(clause, kept))
                predicates = {condition.predicate for condition in found.values()}
                if _STATEMENT.match(clause) and joint not in (*_EARLIER, "until", "till", "so", "before"):
                    if not all(self.start.log.is_certain(self.start.referents.holds(c)) for c in found.values()):
                        raise Unclear(clause, "it says how things are, and the scene does not agree")
                    described = predicates
                elif found:
                    if described and described.isdisjoint(predicates) and _UNDOES.search(clause):
                        raise Unclear(clause, "it is not clear what 'it' is")
                    yield joints, leads, found
                    # In "turn on the gas, then turn it off", it may be the gas.
                    joints, leads, described = set(), False, predicates if _SWITCHES.search(clause) else set()
                elif joint == "and" and clause.startswith("the "):
                    raise Unclear(clause, "it does not say what is to be done with this")

    def _conditions(self, clause: str, kept: list[str]) -> Iterator[tuple[str, StateCondition]]:
        for said, phrase in self.book.read(clause):
            text = f"{self.device.id} {said}"
            if said.endswith(AS_IT_IS):
                kept.append(text)
                continue
            try:
                yield text, read_condition(text.split(), self.names)
            except InputError as error:
                if any(NUMBER in condition for condition in phrase.conditions):
                    raise Unclear(clause, error.problem) from None
                raise phrase.note.error(f"in its phrase {phrase.note.text!r}, {error.problem}", error.fix) from None

    def _as_it_is(self, text: str, wanted: dict[str, StateCondition], instruction: str) -> str | None:
        """A setting that the instruction does not name is not the search's to choose."""
        name = text.removesuffix(AS_IT_IS).split()[-1]
        role = self.names.interpreter.role(name)
        if any(condition.predicate == role for condition in wanted.values()):
            return None
        values = self.start.world.tables.values(role or "", self.device.iri)
        if len(values) != 1 or not self.start.log.is_certain(*values.values()):
            raise Unclear(instruction, f"neither it nor the scene gives the {name}")
        return text.removesuffix(AS_IT_IS) + next(local_name(x) if isinstance(x, str) else x.text for x in values)


def out_of_order(asked: DeviceGoal, steps: Sequence[str], object_names: ObjectNames) -> Iterator[str]:
    """A part counts from the last time that it came about."""
    counts = range(len(steps) + 1) if asked.order else ()
    states = [
        object_names.checker.simulate(Plan(tuple(steps[:n])), object_names.scene, None, (), "auto") for n in counts
    ]

    def since(part: Sequence[str]) -> int:
        read = [read_condition(text.split(), object_names.names) for text in part]
        return max((n + 1 for n in counts if not all(states[n].referents.holds(c) for c in read)), default=0)

    for first, second in asked.order:
        if 0 < since(second) < since(first):
            yield f"The plan has these the wrong way round: first {', '.join(first)}, and then {', '.join(second)}."


def _clash(one: StateCondition, other: StateCondition) -> bool:
    if one.predicate != other.predicate or any(each.comparison and not each.values for each in (one, other)):
        return False
    same = [mention.key for mention in one.values] == [mention.key for mention in other.values]
    return one.negated != other.negated if same else not one.negated and not other.negated
