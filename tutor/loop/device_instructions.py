"""Reads an instruction about a device as a goal. What could be meant in another way is left unread."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...axioms import ASKED_AS, DEVICE, DIAL_UNIT, MENTIONED_AS, in_range
from ...base import InputError
from ...language import (
    DeviceClause,
    DevicePhrases,
    StateCondition,
    UnreadClause,
    WordingError,
    read_condition,
    words_of,
)
from ...ontology import local_name
from ...scenegraph import Entry
from ...verifier.plans import Plan
from .object_names import ObjectNames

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
    names = {e.id: [e.id, *(name for kind in e.types for name in vocabulary.names(kind))] for e in devices}
    said = " ".join(["", *words_of(instruction), ""])
    called = {name for own in names.values() for name in own if " ".join(["", *words_of(name), ""]) in said}
    named = [e for e in devices if e.id in called] or [e for e in devices if called.intersection(names[e.id])]
    others = [e for e in entries if not e.types or not set(e.types) <= {*object_names.knowledge.always_present}]
    if len(chosen := named or (devices if len(others) == 1 else [])) != 1:
        return None
    try:
        return _DeviceReader(chosen[0], names[chosen[0].id], object_names).read(instruction)
    except WordingError as error:
        return DeviceGoal((), [UnreadClause(instruction, error.problem, (chosen[0].id,))])


class _DeviceReader:
    def __init__(self, device: Entry, called: list[str], object_names: ObjectNames) -> None:
        self.device, self.names, vocabulary = device, object_names.names, object_names.knowledge.vocabulary
        self.start = object_names.checker.simulate(Plan(()), object_names.scene, None, (), "auto")
        family = list(dict.fromkeys(name for kind in device.types for name in vocabulary.ancestors(kind)))
        # What it is loaded with may be named too, but only as it is.
        tables = self.start.world.tables
        fixed = [r for r in object_names.knowledge.attributes if r not in object_names.knowledge.fluents]
        loads = [str(x) for role in fixed if in_range(role, vocabulary) for x in tables.values(role, device.iri)]
        nouns = [note.text for name in (*family, *loads) for note in vocabulary.notes(name, MENTIONED_AS)]
        nouns += [name for x in loads for name in vocabulary.names(x)]
        units = [name for unit in tables.values(DIAL_UNIT, device.iri) for name in vocabulary.names(str(unit))]
        self.book = DevicePhrases((vocabulary.notes(name, ASKED_AS) for name in family), called, units, " ".join(nouns))

    def read(self, instruction: str) -> DeviceGoal:
        clauses = list(self.book.read(instruction))
        for text, condition in (stated for clause in clauses if clause.tells for stated in self._conditions(clause)):
            if not self.start.log.is_certain(self.start.referents.holds(condition)):
                raise WordingError(f"it says that {text}, and the scene does not agree")
        orders = [clause for clause in clauses if not clause.tells]
        parts = [dict(self._conditions(clause)) for clause in orders]
        ranked = sorted(range(len(parts)), key=lambda at: at - 1.5 * (orders[at].place < 0))
        if not (wanted := {text: condition for at in ranked for text, condition in parts[at].items()}):
            raise WordingError("it does not say what is to come about")
        for text, condition in wanted.items():
            if rival := next((other for other, known in wanted.items() if _clash(condition, known)), None):
                raise WordingError(f"it asks both that {text} and that {rival}")
        kept = {f"{self.device.id} {text}": None for each in orders for text in each.conditions if text[-1] == AS_IT_IS}
        goal = (*wanted, *filter(None, (self._as_it_is(text, wanted) for text in kept)))
        pairs = zip(pairwise(map(tuple, parts)), (each.place for each in orders[1:]), strict=True)
        return DeviceGoal(goal, [], tuple(pair if place > 0 else (pair[1], pair[0]) for pair, place in pairs if place))

    def _conditions(self, clause: DeviceClause) -> Iterator[tuple[str, StateCondition]]:
        for said, phrase in clause.conditions.items():
            try:
                if not (text := f"{self.device.id} {said}").endswith(AS_IT_IS):
                    yield text, read_condition(text.split(), self.names)
            except InputError as error:
                if said not in phrase.conditions:  # It holds the instruction's number.
                    raise WordingError(error.problem) from None
                raise phrase.note.error(f"in its phrase {phrase.note.text!r}, {error.problem}", error.fix) from None

    def _as_it_is(self, text: str, wanted: dict[str, StateCondition]) -> str | None:
        """A setting that the instruction does not name is not the search's to choose."""
        name = text.removesuffix(AS_IT_IS).split()[-1]
        role = self.names.interpreter.role(name)
        if any(condition.predicate == role for condition in wanted.values()):
            return None
        values = self.start.world.tables.values(role or "", self.device.iri)
        if len(values) != 1 or not self.start.log.is_certain(*values.values()):
            raise WordingError(f"neither it nor the scene gives the {name}")
        return text.removesuffix(AS_IT_IS) + next(local_name(x) if isinstance(x, str) else x.text for x in values)


def out_of_order(asked: DeviceGoal, steps: Sequence[str], object_names: ObjectNames) -> Iterator[str]:
    """A part counts from the last time that it came about."""
    counts = range(len(steps) + 1) if asked.order else ()
    checker, scene = object_names.checker, object_names.scene
    states = [checker.simulate(Plan(tuple(steps[:n])), scene, None, (), "auto") for n in counts]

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
