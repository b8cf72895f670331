"""Finds a comparison with an amount among words: `at least 200 ml`, `below 50 °C`, `between 60 and 70 °C`."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from ...base import InputError, WrongUnit, is_unit, read_amount

SIGN_WORDS = {"<": "below", "<=": "at most", "=": "exactly", ">=": "at least", ">": "above"}
_UNITS = (("h", 3_600_000), ("min", 60_000))
_TESTS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}
_MORE = "more|greater|higher|larger|bigger|longer|hotter|warmer|heavier|fuller"
_LESS = "less|fewer|lower|smaller|shorter|colder|cooler|lighter"
_LEADING = {
    "<=": rf"at most|up to|at or (?:below|under)|a maximum of|no (?:{_MORE}) than|not more than|<=|\u2264",
    ">=": rf"at least|at or (?:above|over)|a minimum of|no (?:{_LESS}) than|not less than|>=|\u2265",
    ">": rf"(?:{_MORE}) than|above|over|beyond|past|exceed(?:s|ing)?|in excess of|>",
    "<": rf"(?:{_LESS}) than|below|under|<",
    "=": r"exactly|equal to|equals|==?",
}
_TRAILING = {
    "<=": rf"or (?:{_LESS}|below|under)|at (?:the )?most|max(?:imum)?",
    ">=": rf"or (?:{_MORE}|above|over)|at least|minimum",
}
_NUMBER = r"(?:[-+\u2212]?(?:\d[\d,/]*(?:\.\d+)?|\.\d+)|(?:half )?an?(?= \w))"
_AMOUNT = re.compile(rf"(?<!\S)({_NUMBER})(?=((?: ?[^\s\d]\S*){{0,3}}))", re.IGNORECASE)
_NO_UNIT = re.compile(r"(?i),|\b(?:in|at|a|as|on|to|of|is|are|has|and|or|the|for|more|steps?|actions?|moves?|times?)\b")
_RANGE = re.compile(rf"(?<!\S)between ({_NUMBER})((?: ?[^\s\d]+){{0,2}}?) and $", re.IGNORECASE)


class Limit(NamedTuple):
    sign: str
    """One of SIGN_WORDS."""
    number: Decimal

    def admits(self, value: Decimal) -> bool:
        return bool(_TESTS[self.sign](value, self.number))


Comparison: TypeAlias = tuple[Limit, ...]
"""An amount must meet them all."""


class ComparisonWords(NamedTuple):
    before: str
    limits: tuple[tuple[str, str], ...]
    """Each sign with its amount, as it is written. A bare amount has the sign `=`."""
    after: str
    said: str = ""
    """The words that gave the sign, such as `hotter than`."""
    unit: str = ""


def comparisons_in(words: Sequence[str], bare: bool = False) -> Iterator[ComparisonWords]:
    """Each amount that words compare with. With `bare`, also each that stands alone: `Mug 2` has one, with no unit."""
    text = " ".join(words)
    for found in _AMOUNT.finditer(text):
        before, number, rest = text[: found.start()], found[1], found[2]
        between = _RANGE.search(before)
        leading = ((sign, re.search(rf"(?i)(?<!\S)(?:{said}) $", before)) for sign, said in _LEADING.items())
        sign, match = next(((sign, match) for sign, match in leading if match), ("=", None))
        # `over a cup` is a place, and `more than a cup` an amount.
        is_article = number.lower() in ("a", "an") and not (match and re.search("than|at |exceed", match[0]))
        may_be = bare or match or between or re.search(r"(?i) (?:or|at|max|min)", rest)
        if is_article or not may_be or re.search(r"(?i)\b(?:between|half) $", before):
            continue
        unit = _unit_in(rest)
        amount, after, said = number + unit, text[found.end(1) + len(unit) :], match[0].strip() if match else ""
        if after[:1].strip() or (number[-1].isalpha() and not unit):
            continue
        limits: tuple[tuple[str, str], ...] = ((sign, amount),)
        if between:
            limits = (">=", between[1] + (between[2] or unit)), ("<=", amount)
            before, said = before[: between.start()], "between"
        elif match:
            before = before[: match.start()]
        for sign, pattern in () if said else _TRAILING.items():
            if trailing := re.match(rf"(?i) ({pattern})(?!\S)", after):
                limits, said, after = ((sign, amount),), trailing[1], after[trailing.end() :]
        if said or bare:
            yield ComparisonWords(before.strip(), limits, after.strip(), said, unit.strip())


def _unit_in(text: str) -> str:
    """The longest start of the text that is a unit. Small words are passed over: to pint, `in` is an inch."""
    ends = [found.end() for found in re.finditer(r"\S+", _NO_UNIT.split(text)[0])]
    return next((text[:end] for end in reversed(ends) if is_unit(text[:end].strip())), "")


def limits_in(unit: str, found: ComparisonWords) -> Comparison:
    """A plain number is taken to be in that unit."""
    limits = []
    for sign, amount in found.limits:
        plain = re.fullmatch(r"-?\d{1,20}(?:\.\d{1,20})?", amount)
        if (number := Decimal(amount) if plain else read_amount(amount, unit) if unit else None) is None:
            raise WrongUnit(f"{amount!r} is no amount that fits here", f"Write it as: 5 {unit}".strip() + ".")
        limits.append(Limit(sign, number))
    if limits[1:] and limits[0].number > limits[1].number:
        raise InputError(f"nothing is between {found.limits[0][1]} and {found.limits[1][1]}", "Name the lower first.")
    return tuple(limits)


def admits(comparison: Comparison, value: Decimal) -> bool:
    return all(limit.admits(value) for limit in comparison)


def comparison_text(comparison: Comparison, unit: str) -> str:
    """In words that read back the same."""
    amounts = [f"{limit.number.normalize():f} {unit}".strip() for limit in comparison]
    return f"between {amounts[0]} and {amounts[1]}" if amounts[1:] else f"{SIGN_WORDS[comparison[0].sign]} {amounts[0]}"


def time_text(milliseconds: int) -> str:
    """Exactly, so that a rule which is printed reads back the same."""
    unit, size = next((pair for pair in _UNITS if milliseconds and not milliseconds % pair[1]), ("s", 1000))
    return f"{Decimal(milliseconds) / size:f} {unit}"
