"""Arithmetic on amounts that may differ between completions.

An amount that the scene leaves open is tried at a few samples, which stand for the stretches between its thresholds.
Once something is added to it, the samples no longer fit the thresholds, so each stretch between them that has none is
given one. That only adds completions, and so can turn a verdict into UNKNOWN and into nothing else.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from functools import reduce
from itertools import pairwise
from typing import TypeAlias

from ...axioms import decimal
from ...base import Forkable, check_deadline, rounded
from ...ontology import Fact, Literal, Value
from ...ontology.compiled import FALSE, TRUE, Overflow, Tables
from ...scenegraph import Population, thresholds_of

Numbers: TypeAlias = dict[Decimal, int]
"""The values of one amount, each with its condition."""
Term: TypeAlias = tuple[Decimal, int]
MAX_VALUES = 4096
ZERO, _EDGE = Decimal(), Decimal("1e-6")


def numbers(values: Mapping[Value, int]) -> Numbers:
    return {Decimal(value.text): c for value, c in values.items() if isinstance(value, Literal)}


class Tallies(Forkable):
    def __init__(self, population: Population, asserted: dict[Fact, int]) -> None:
        self.population, self.asserted = population, asserted
        self.knowledge, self.conditions = population.knowledge, population.open.conditions

    def stated(self, role: str, x: str, tables: Tables) -> Numbers:
        """Those that are asserted, and not only derived."""
        values = tables.forward.get(role, {}).get(x, ())
        return numbers({value: c for value in values if (c := self.asserted.get((role, x, value)))})

    def added(self, start: Numbers, terms: Iterable[Term]) -> Numbers:
        """The sum, wherever there is a start or a term."""
        conditions, terms = self.conditions, list(terms)
        some = conditions.any_of((*start.values(), *(c for _, c in terms)))
        totals = dict(start)
        if lacking := conditions.none_of(start.values()):
            conditions.include(totals, ZERO, lacking)
        sure = sum((value for value, c in terms if c == TRUE), ZERO)
        totals = {total + sure: c for total, c in totals.items()}
        for value, condition in (term for term in terms if term[1] != TRUE):
            check_deadline()
            after: Numbers = {}
            for total, c in totals.items():
                for result, holds in (
                    (total, conditions.unless(c, condition)),
                    (total + value, conditions.both(c, condition)),
                ):
                    if holds:
                        conditions.include(after, result, holds)
            if len(after) > MAX_VALUES:
                raise Overflow(*(c for _, c in terms))
            totals = after if conditions.exact else self.ends(after)
        return {total: holds for total, c in totals.items() if (holds := conditions.both(c, some))}

    def ends(self, values: Numbers) -> Numbers:
        """Under bounds, the least and the greatest stand for all."""
        if len(values) < 2:
            return values
        return dict.fromkeys((min(values), max(values)), self.conditions.any_of(values.values()))

    def changed(
        self, role: str, x: str, given: Numbers, removed: Mapping[Fact, int], terms: Iterable[Term], tables: Tables
    ) -> dict[Fact, int]:
        """The changes that effects make. A value that is given takes the place of the old one."""
        conditions, values = self.conditions, dict(given)
        kept = conditions.none_of(given.values())
        for value, condition in self.stated(role, x, tables).items():
            if stays := conditions.unless(
                conditions.both(condition, kept), removed.get((role, x, decimal(value)), FALSE)
            ):
                conditions.include(values, value, stays)
        return self.replaced(role, x, self.added(values, terms) if terms else values, tables)

    def replaced(self, role: str, x: str, values: Numbers, tables: Tables, widen: bool = True) -> dict[Fact, int]:
        """The changes that give the object just these values, and with `widen` those that samples have skipped."""
        if values == (before := self.stated(role, x, tables)):
            return {}
        wanted: dict[Fact, int] = {(role, x, decimal(old)): FALSE for old in before}
        if widen or not self.conditions.exact:
            values = self._covering(role, x, values, tables)
        for value, condition in values.items():
            self.conditions.include(wanted, (role, x, decimal(rounded(value))), condition)
        return {fact: condition for fact, condition in wanted.items() if self.asserted.get(fact, FALSE) != condition}

    def _covering(self, role: str, x: str, values: Numbers, tables: Tables) -> Numbers:
        if len(values) < 2:
            return values
        conditions, open_facts = self.conditions, self.population.open
        stretches = list(self._stretches(role, x, min(values), max(values), tables))
        if not conditions.exact:
            # The two ends of a stretch stand for all of it, whatever other open amount it is compared with.
            ends = (end for low, high in stretches for end in (low + (high - low) * _EDGE, high - (high - low) * _EDGE))
            samples = (min(values), max(values), *ends)
            return dict.fromkeys(samples, conditions.any_of(values.values()))
        variables = conditions.support(*values.values())
        if not (sampled := [v for v in variables if open_facts.questions[v].id in open_facts.sampled]):
            return values

        def somewhere(found: Iterable[Decimal]) -> int:
            return reduce(conditions.exists, sampled, conditions.any_of(values[value] for value in found))

        lacking: Numbers = {}
        for low, high in stretches:
            inside = [value for value in values if low < value < high or low == value == high]
            below, above = (v for v in values if v <= low), (v for v in values if v >= high)
            if skipped := conditions.unless(conditions.both(somewhere(below), somewhere(above)), somewhere(inside)):
                lacking[(low + high) / 2] = skipped
        if not lacking:
            return values
        picks = open_facts.again(sampled[-1], repr((role, x, *lacking)), len(lacking) + 1)[1:]
        further = {value: conditions.both(c, pick) for (value, c), pick in zip(lacking.items(), picks, strict=True)}
        elsewhere = conditions.none_of(further.values())
        found = {value: holds for value, c in values.items() if (holds := conditions.both(c, elsewhere))}
        for value, condition in further.items():
            conditions.include(found, value, condition)
        return found

    def _stretches(
        self, role: str, x: str, low: Decimal, high: Decimal, tables: Tables
    ) -> Iterator[tuple[Decimal, Decimal]]:
        """Those between two thresholds, and each value that is tested for by itself."""
        known = thresholds_of(self.knowledge, role, x, tables, certain=not self.conditions.exact)
        marks = [mark for mark in known if low <= mark <= high]
        yield from pairwise(marks if self.conditions.exact else (low, *marks, high))
        yield from ((mark, mark) for mark in marks if mark in self.knowledge.thresholds[role].points)
