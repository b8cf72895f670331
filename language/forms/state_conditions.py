"""Conditions on a state, as goals and rules write them: `Faucet is off`, `Apple is in Fridge`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from ...axioms import spelling, suggestion, terms
from ...base import InputError, converts
from ...ontology import DATA_PROPERTY, OBJECT_PROPERTY, local_name
from ..stemming import stems
from .comparisons import Comparison, ComparisonWords, comparisons_in, limits_in
from .names import Mention, Names

COPULAS = frozenset({"is", "are", "stays", "remains"})
HAS = frozenset({"has", "have"})
_FILLERS = frozenset({"a", "an", "the", "of", "at", "to", "with", "does", "not"})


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
    comparison: Comparison = ()
    """For an amount: what its value must meet. Only an equality has `values` too."""

    @property
    def limits(self) -> tuple[Decimal, ...]:
        """The numbers that it compares with, in the property's unit."""
        return tuple(limit.number for limit in self.comparison)


def read_condition(words: Sequence[str], names: Names) -> StateCondition:
    """The word `is` may be left out, and `has` may stand for it before a property."""
    text = " ".join(words)
    for compared in comparisons_in(words, bare=True):
        if condition := _comparison(compared, names):
            return condition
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


def _comparison(found: ComparisonWords, names: Names) -> StateCondition | None:
    """`Mug has volume 200 ml`, `the volume of Mug is below 1 l`, `Soup is above 70 °C`. None for other words."""
    words, amount, unit = found.before.split(), found.limits[-1][1], found.unit
    data = names.knowledge.data
    if found.after not in ("", "in it"):
        return None
    for subject, said in _subjects(words, names):
        lowered = [word.lower() for word in said]
        name = [word for word in lowered if word not in _FILLERS | COPULAS | HAS]
        plain = [word for word in lowered if word not in {"the", "not", *COPULAS, *HAS}]
        named = (role for text in (name, plain, said) for role in names.vocabulary.find(DATA_PROPERTY, "".join(text)))
        role = next((role for role in named if data[role].numeric), None)
        if role and not found.said and not data[role].unit:
            return None
        if not role and unit and said:
            role = _implied_amount(name or [word for word in lowered if word not in _FILLERS], found, unit, names)
        if role:
            comparison = limits_in(data[role].unit, found)
            values = (Mention(amount, data[role].read(comparison[0].number)),) if comparison[0].sign == "=" else ()
            return StateCondition(subject, role, "not" in lowered, values, comparison=comparison)
    return None


def _subjects(words: Sequence[str], names: Names) -> Iterator[tuple[Mention, Sequence[str]]]:
    """Each name that the words may be about, with the other words."""
    for start in (0, *(at + 1 for at, word in enumerate(words) if word.lower() in ("of", "in"))):
        for end in range(len(words), start, -1):
            name = [*words[start : end - 1], re.sub(r"['\u2019]s$", "", words[end - 1])]
            if (mention := names.mention(name)).known:
                yield mention, [*words[: max(start - 1, 0)], *words[end:]]
                break


def _implied_amount(said: Sequence[str], found: ComparisonWords, unit: str, names: Names) -> str | None:
    """The unit tells what kind of amount is meant, and the keywords in the packs tell which of that kind."""
    vocabulary, data = names.vocabulary, names.knowledge.data
    keywords = {
        role: {word for note in vocabulary.notes(role, "keyword") for word in note.text.split("|")}
        for role, domain in data.items()
        if domain.unit and role not in names.knowledge.roles.values()
    }
    said = ["is" if word in COPULAS else "has" if word in HAS else word for word in said]
    worded = [role for role, own in keywords.items() if all(not own.isdisjoint(stems(word)) for word in said)]
    if not worded and not {"is", "has"}.issuperset(said):
        return None
    fitting = [role for role in keywords if converts(unit, data[role].unit)]
    # With a verb such as `weighs`, a unit that does not fit is a wrong one.
    otherwise = fitting if said[0] in ("is", "has") else worded[:1]
    if not (meant := [role for role in worded if role in fitting] or otherwise):
        raise InputError(f"no amount is measured in {unit}", "Name the amount, as in: Mug has volume 200 ml.")
    if len(meant) > 1:
        labels = [vocabulary.label(role) for role in meant]
        fix = f"Name it, as in: has {labels[0]} {found.said} {found.limits[0][1]}.".replace("  ", " ")
        raise InputError(f"{found.limits[-1][1]!r} may be the {' or the '.join(labels)}", fix)
    return meant[0]


def _contents(subject: Mention, negated: bool, groups: Sequence[Sequence[str]], names: Names) -> StateCondition:
    """`Mug holds milk`, `Child holds Mug`. No state has that word itself: it is read as it is in a scene."""
    others = [role for role in names.vocabulary.entities[OBJECT_PROPERTY] if role != terms.CONTAINS]
    for role in names.vocabulary.find(OBJECT_PROPERTY, "contains", others):
        values = tuple(names.mention(group, role) for group in groups)
        if all(value.known for value in values):
            return StateCondition(subject, role, negated, values, "contains")
    if groups[1:]:
        raise InputError("only one object can be named as what is held", "Write it for each as: NAME is in NAME.")
    return StateCondition(names.known(groups[0]), terms.WITHIN, negated, (subject,), "at")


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
            if role == terms.CONTAINS:
                return _contents(subject, negated, [group.split() for group in groups], names)
            return StateCondition(
                subject, role, negated, tuple(names.known(group.split(), role) for group in groups), name
            )
    states = sorted(local_name(name).lower() for name in knowledge.states)
    raise InputError(f"{text!r} is not a known state or relation", suggestion(text, states))
