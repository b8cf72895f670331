"""Conditions on a state, as goals and rules write them: `Faucet is off`, `Apple is in Fridge`."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ...axioms import spelling, suggestion
from ...base import InputError
from ...ontology import DATA_PROPERTY, OBJECT_PROPERTY, local_name
from .names import Mention, Names

COPULAS = frozenset({"is", "are", "stays", "remains"})
HAS = frozenset({"has", "have"})


class StateCondition(NamedTuple):
    subject: Mention
    predicate: str
    negated: bool
    values: tuple[Mention, ...] = ()
    """For a relation: any one of these will do."""
    relation: str = ""
    """As it is written."""
    inward: bool = False
    """Whether lying on top of a container falls short."""


def read_condition(words: Sequence[str], names: Names) -> StateCondition:
    """The word `is` may be left out, and `has` may stand for it before a property."""
    text = " ".join(words)
    splits = [i for i, word in enumerate(words) if i and word.lower() in COPULAS]
    if not splits and (at := next((i for i, word in enumerate(words) if i and word.lower() in HAS), 0)):
        # A property's own name may start with the verb, and is then read below.
        with suppress(InputError):
            if (found := _predicate(names.known(words[:at]), words[at + 1 :], names)).values:
                return found
    errors = []
    for i in splits or range(len(words) - 1, 0, -1):
        try:
            return _predicate(names.known(words[:i]), words[i + bool(splits) :], names)
        except InputError as error:
            errors.append(error)
    if splits:
        raise errors[0]
    raise InputError(f"cannot read {text!r}", "Write it as NAME is STATE, or as NAME is in NAME.")


def _predicate(subject: Mention, words: Sequence[str], names: Names) -> StateCondition:
    knowledge, vocabulary = names.knowledge, names.vocabulary
    negated = bool(words) and words[0].lower() == "not"
    words = words[negated:]
    text = " ".join(words)
    classes = names.interpreter.classes(text)
    if classes:
        state = knowledge.opposites.get(classes[0], classes[0])
        return StateCondition(subject, state, negated != (state != classes[0]))
    for length in range(min(len(words) - 1, 4), 0, -1):
        name = spelling("".join(words[:length]))
        for role in vocabulary.find(OBJECT_PROPERTY, name) or vocabulary.find(DATA_PROPERTY, name):
            groups = " ".join(words[length:]).split(" or ")
            return StateCondition(
                subject, role, negated, tuple(names.known(group.split(), role) for group in groups), name
            )
    states = sorted(local_name(name).lower() for name in knowledge.states)
    raise InputError(f"{text!r} is not a known state or relation", suggestion(text, states))
