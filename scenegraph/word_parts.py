"""Looks up the parts of a longer name: `cold soapy water` has the state `cold` before the liquid `soapy water`."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TypeAlias

from ..axioms import in_range, spelling, terms
from ..base import WrongUnit, read_amount
from ..ontology import CLASS, INDIVIDUAL, local_name
from .free_text import Wording, words_of
from .scene import Statement, Unknown

LONGEST = 12
"""In words. A longer name is not read by its parts."""
Words: TypeAlias = tuple[str, ...]
Statements: TypeAlias = tuple[Statement, ...]
Explainer: TypeAlias = Callable[[Words], Statements | None]
"""What some words say, or None if it does not know them."""

_SIGNS = re.compile(r"[\w\s,'\u2019-]*")
_DECIMAL = re.compile(r"(\d+\.\d+)")
_PLURALS = (("ies", "y"), ("ves", "f"), ("ves", "fe"), ("s", ""), ("es", ""))


def parts_of(text: str) -> Words:
    """None at all for text with a sign such as `?` or `/`, which says more than its words."""
    pieces = _DECIMAL.split(text) if len(text) < 20 * LONGEST and _SIGNS.fullmatch(_DECIMAL.sub("", text)) else []
    words = [word for at, piece in enumerate(pieces) for word in ([piece] if at % 2 else words_of(piece))]
    return tuple(word.casefold() for word in words) if len(words) <= LONGEST else ()


def singulars(words: Words) -> Iterator[str]:
    """The name as it is, and then what it may be the plural of."""
    yield (text := " ".join(words))
    if len(text) > 3 and not text.endswith("ss"):
        yield from (text.removesuffix(ending) + own for ending, own in _PLURALS if text.endswith(ending))


def explained(words: Words, *explainers: Explainer) -> Statements | None:
    """What all the words say, if each run of them is known. The longest run and the first explainer win."""
    if not words:
        return ()
    for end in range(len(words), 0, -1):
        said = next((found for explain in explainers if (found := explain(words[:end])) is not None), None)
        if said is not None:
            rest = explained(words[end:], *explainers)
            return None if rest is None else (*said, *rest)
    return None


def saying_nothing(phrases: Collection[str]) -> Explainer:
    return lambda words: () if any(text in phrases for text in singulars(words)) else None


class WordParts:
    """Threads may share it."""

    def __init__(self, wording: Wording) -> None:
        self.wording, self.knowledge, self.vocabulary = wording, wording.knowledge, wording.vocabulary

    def _find(self, kind: str, words: Words, among: Collection[str]) -> tuple[str, ...]:
        lookups = (self.vocabulary.find, self.vocabulary.including)
        return next((found for text in singulars(words) for find in lookups if (found := find(kind, text, among))), ())

    def types(self, words: Words) -> tuple[str, ...]:
        return self._find(CLASS, words, self.knowledge.type_classes)

    def values(self, words: Words, role: str) -> tuple[str, ...]:
        return self._find(INDIVIDUAL, words, in_range(role, self.vocabulary))

    def lineage(self, classes: Iterable[str]) -> frozenset[str]:
        return frozenset(name for own in classes for name in self.vocabulary.ancestors(own))

    def listed(self, annotation: str, classes: Iterable[str]) -> set[str]:
        by_class = self.wording.words(annotation)
        return {word for name in classes for word in by_class.get(name, ())}

    @cached_property
    def _qualities(self) -> frozenset[str]:
        """The classes that say how a thing is. `Drain` says what it is, and a drain pan is none."""
        knowledge, below = self.knowledge, self.vocabulary.below
        things = {*knowledge.kinds, *below(terms.RECEPTACLE), *below(terms.HAZARD)}
        things.update(name for name in below(terms.SWITCHABLE) if terms.BY_PROPERTY not in self.lineage([name]))
        return knowledge.states.union({*below(terms.BY_PROPERTY), *below(terms.CAPABLE)} - things) - self.internal

    @cached_property
    def internal(self) -> frozenset[str]:
        """What only serves the shipped rules. Its name, such as `sturdy`, must not take an everyday word away."""
        knowledge, vocabulary = self.knowledge, self.vocabulary
        derived = (name for name in knowledge.absence_names if vocabulary.is_shipped(name))
        unpaired = (name for name in derived if name not in knowledge.opposites)
        return frozenset(
            name for name in unpaired if len(vocabulary.names(name)) < 3 and not vocabulary.flag(name, "vacuous")
        )

    def _named_qualities(self, text: str) -> tuple[str, ...]:
        vocabulary, among = self.vocabulary, self._qualities
        return vocabulary.find(CLASS, text, among) or vocabulary.including(CLASS, text, among)

    @cached_property
    def weakening(self) -> set[str]:
        return self.listed("weakeningWords", [terms.REMARK])

    @cached_property
    def harmful(self) -> frozenset[str]:
        return self.qualities(self.listed("harmfulStates", [terms.REMARK]))

    def qualities(self, names: Iterable[str]) -> frozenset[str]:
        return frozenset(state for name in names for state in self._named_qualities(name))

    def _is_harmful(self, words: Words) -> bool:
        return not self.harmful.isdisjoint(self._named_qualities(" ".join(words)))

    def quality(self, words: Words) -> Statements | None:
        """`slightly wet` is wet, but `slightly cooked` is not cooked."""
        if words and words[0] in self.weakening and (not words[1:] or not self._named_qualities(" ".join(words))):
            return self.plain_quality(words[1:]) if self._is_harmful(words[1:]) else None
        return self.plain_quality(words)

    def plain_quality(self, words: Words) -> Statements | None:
        return tuple(Statement(local_name(name), True) for name in self._named_qualities(" ".join(words))) or None

    def unopposed(self, usual: Iterable[Statement], said: Statements) -> Statements:
        """What is usual, less what is said otherwise."""
        stated = (state for name, _ in said for state in self._named_qualities(name))
        opposed = {terms.SLICED if state == terms.INTACT else self.knowledge.opposites.get(state) for state in stated}
        return tuple(x for x in usual if opposed.isdisjoint(self._named_qualities(x.name)))

    def hides_a_state(self, words: Words) -> bool:
        """Whether a listed name such as `raw chicken` is a harmful state and a noun. `hot dog` is not."""
        whole, rest = self.types(words), self.types(words[1:])
        return self._is_harmful(words[:1]) and not self.lineage(whole).isdisjoint(rest)

    def cuts_a_name(self, words: Words, at: int) -> bool:
        """Whether a split there loses what some words mean together, as in `dry | ice cubes` or `half | boiled egg`."""
        ends = range(at + 1, len(words) + 1)
        if at and words[at - 1] in self.weakening:
            is_participle = len(words[at]) > 4 and words[at].endswith("ed")
            if is_participle or any(self.plain_quality(words[at:end]) for end in ends):
                return True
        return any(
            not self.lineage((*self.types(words[at:end]), *self.types(words[at:]))).issuperset(whole)
            for start in range(at)
            for end in ends
            if (whole := self.types(words[start:end]))
        )

    def value(self, role: str) -> Explainer:
        return lambda words: self.stating(role, self.values(words, role)) or None

    def is_activity(self, words: Words) -> bool:
        """Whether it is a verb of the packs, as `mixing` and `chopping` are."""
        if len(words) != 1 or not words[0].endswith("ing"):
            return False
        stem = words[0].removesuffix("ing")
        return any(self.vocabulary.find(CLASS, verb, self._verbs) for verb in (stem, stem + "e", stem[:-1]))

    @cached_property
    def _verbs(self) -> frozenset[str]:
        return frozenset((*self.vocabulary.below(terms.ACTION), *self.vocabulary.below(terms.CHORE)))

    def leads(self, role: str) -> list[str]:
        """The words that may come before a value of the property."""
        phrases = (note.text.removeprefix("is ") for note in self.vocabulary.notes(role, "phrase"))
        further = (name for note in self.vocabulary.notes(role, "includes") for name in note.text.split("|"))
        return [*self.vocabulary.names(role), *phrases, *further]

    @cached_property
    def _amounts(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for role in (role for role in self.knowledge.amounts.units if role not in self.knowledge.amounts.sums):
            for name in self.leads(role):
                found.setdefault(spelling(name), []).append(role)
        return found

    def measuring(self, name: str, value: str) -> str | None:
        """The amount of that name which has the value's unit: a `speed` may be in rpm or in km/h."""
        return next((role for role in self._amounts.get(spelling(name), ()) if self._converts(value, role)), None)

    def _converts(self, text: str, role: str) -> bool:
        with suppress(WrongUnit):
            return read_amount(text, self.knowledge.amounts.units[role]) is not None
        return False

    def amount(self, classes: frozenset[str]) -> Explainer:
        """`13 amp` before a fuse is its rating, and before a heater what it draws. The narrowest class decides."""
        noted = self.vocabulary.annotated("inNameOf").items()
        ranked = sorted(
            (-len(self.lineage([n.text])), role) for role, notes in noted for n in notes if n.text in classes
        )

        def explain(words: Words) -> Statements | None:
            for _, role in ranked if len(words) > 1 and words[0][0].isdigit() else ():
                unit = self.knowledge.amounts.units[role]
                text = f"{words[0]} {unit}" if words[1:] == (unit.casefold(),) else " ".join(words)
                if self._converts(text, role):
                    return (Statement(local_name(role), text),)
            return None

        return explain

    def stating(self, role: str, values: Iterable[str]) -> Statements:
        return tuple(Statement(local_name(role), local_name(x)) for x in values)

    def mixed_in(self, head: Sequence[str], others: Sequence[str]) -> Statements | None:
        """What is usual of one kind before another, as in `egg salad`. None if the two do not make one thing."""
        if not self.lineage(head).intersection(self.lineage(others), self.vocabulary.annotated("combines")):
            return None
        noted = self.lineage(head).intersection(self.vocabulary.annotated("combines"))
        narrowest = noted.difference(*(self.vocabulary.ancestors(name)[1:] for name in noted)) or noted
        usual = set.intersection(*(set(self.vocabulary.notes(x, "combines")[-1].text.split()) for x in narrowest))
        return tuple(Statement(name.removesuffix("?"), Unknown() if "?" in name else True) for name in sorted(usual))
