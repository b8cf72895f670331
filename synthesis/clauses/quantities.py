"""Reads numbers with units, and the words that bound them."""

from __future__ import annotations

import math
import re
import unicodedata
from dataclasses import dataclass, replace

from ...language import NUMBER_WORDS
from .unit_spellings import SPELLINGS, Unit, in_base_units, unit_named

__all__ = ["Quantity", "in_base_units", "quantities"]


@dataclass(frozen=True)
class Quantity:
    """What the words themselves say: `above 60 °C` has a `low` of 60, even in a sentence that forbids it."""

    start: int
    end: int
    low: float | None
    high: float | None
    """In `unit`. The two are equal for a plain amount."""
    unit: str
    dimension: str
    """`temperature`, `time`, `mass`, `volume`, `length`, `pressure`, `percentage`... `degrees` if no scale is named."""
    strict: bool = False
    """The bound itself is left out, as with `above` and `less than`."""
    allowed: bool = False
    """The words name what is allowed (`max`, `at least`, `not exceed`), whatever the sentence goes on to forbid."""


_PARTS = {"half": 2, "halves": 2, "third": 3, "thirds": 3, "quarter": 4, "quarters": 4, "fourth": 4, "fourths": 4}
_WORD = rf"(?:{'|'.join(sorted(NUMBER_WORDS, key=len, reverse=True))})\b"
_VULGAR = "½⅓⅔¼¾⅛"
_DASH = r"\-\u2010-\u2014\u2212"
_NUMBER = (
    rf"(?:(?<![\w%°])[+{_DASH}]|minus )?(?:(?:\d{{1,3}}[ -])?\d/\d{{1,2}}(?!\d)|(?:\d{{1,3}} ?)?[{_VULGAR}]"
    r"|[1-9]\d{0,2}(?:,\d{3}){1,3}(?:\.\d{1,6})?(?!\d)|[1-9]\d?[ \u00a0\u202f]\d00(?!\d)"
    r"|\d{1,9}(?:[.,]\d{1,6})?|\.\d{1,6})"
    rf"|(?:(?:{_WORD}|an?\b)[ -])?(?:half|thirds?|quarters?)\b(?:(?: of)? an?\b)?"
    rf"|(?:minus )?(?:{_WORD}|a(?= hundred| thousand))(?:[ -](?:(?:hundred|thousand)\b(?: and)?|{_WORD})){{0,5}}"
    r"(?: and a half)?(?: \(\d{1,9}\))?|an(?= hour| inch)"
)
_FULL = r"full|(?:of (?:its|the|their) )?(?:capacity|volume)"
_QUANTITY = re.compile(
    rf"(?<![\w.])(?<!\d[,/])(?P<a>{_NUMBER})"
    rf"(?:(?:\s?(?P<first>{SPELLINGS})(?![^\W\d]))?\s?"
    rf"(?P<joint>[{_DASH}~…]|to\b|and\b|or\b|±|\+/-)\s?(?P<b>{_NUMBER}))?"
    rf"(?:[\s{_DASH}]?(?P<unit>{SPELLINGS})(?!\w|-ion)|[ -](?P<full>{_FULL})\b)",
    re.I,
)
_BARE = re.compile(rf"(?<![\w.,/])(?P<a>{_NUMBER})(?:\s?(?P<joint>[{_DASH}~]|to\b|±)\s?(?P<b>{_NUMBER}))?(?!\w)", re.I)
_MORE = (
    r"(?:more|greater|higher|longer|larger|bigger|heavier|hotter|warmer|faster|deeper|older|farther|further|later|"
    r"thicker|taller|wider) than|above|over|beyond|past|exceed(?:s|ing|ed)?|in excess of|>"
)
_LESS = (
    r"(?:less|lower|shorter|smaller|lighter|colder|cooler|slower|fewer|closer|nearer|younger|thinner|sooner) than|"
    r"below|under|<"
)
_NOT = r"(?:no|not|never|cannot|[a-z]+n[\u2019']t)(?: to)?(?: be| go| rise| fall| drop)? "
_MOST = r"max(?:imum|\.)?|at most|up to|upper limit|limit(?:ed)? (?:to|of|is)|≤|<="
_LEAST = r"min(?:imum|\.)?|at least|lower limit|≥|>="
_HEDGE = r"(?:\s*(?:about|approx(?:imately|\.)?|around|roughly|an?|the|of|for|~|:)(?![a-z])){0,3}\s*$"
_BEFORE = re.compile(
    rf"(?<![a-z])(?:(?P<most>{_MOST}|{_NOT}(?:{_MORE})|(?:at or|or equal to|equal to or) (?:{_LESS}))"
    rf"|(?P<least>{_LEAST}|{_NOT}(?:{_LESS})|(?:at or|equal to or) (?:{_MORE}))"
    rf"|(?P<more>{_MORE})|(?P<less>{_LESS})|(?P<within>within)|(?P<between>between)){_HEDGE}",
    re.I,
)
_NAMED = re.compile(r"\b(?:(?P<most>max(?:imum|\.)?)|(?P<least>minimum|min\.?))(?![a-z])[^\d.;,]{0,60}$", re.I)
_AFTER = re.compile(
    r"\.?,?\s\(?(?:(?P<most>max(?:imum)?|at (?:the )?most)|(?P<least>min(?:imum)?|at (?:the )?least))\b"
    r"(?!\.? ?\d| of)\)?"
    r"|\.?\s(?:or|and) (?:(?P<within>less|lower|below|under|colder|cooler|fewer|shorter|smaller|younger)"
    r"|(?P<onward>more|higher|above|over|hotter|warmer|longer|greater|larger|older|up))\b(?! than)",
    re.I,
)


def quantities(text: str, unit: str = "") -> list[Quantity]:
    """In order. `40 °F (4 °C)` is one quantity. Bare numbers count only if `unit` is given, as by a table's header."""
    found: list[Quantity] = []
    matches, given = list(_QUANTITY.finditer(text)), unit_named(unit)
    for match in matches or (_BARE.finditer(text) if given else ()):
        for quantity in _read(match, given):
            if found and _restates(text, found[-1], quantity):
                closed = "(" in text[found[-1].end : quantity.start] and text[quantity.end : quantity.end + 1] == ")"
                found[-1] = replace(found[-1], end=quantity.end + closed)
            else:
                found.append(quantity)
    ends = [0, *(quantity.end for quantity in found)]
    return [_bounded(text, quantity, floor) for quantity, floor in zip(found, ends, strict=False)]


def _read(match: re.Match[str], given: Unit | None) -> list[Quantity]:
    parts, a = match.groupdict(), _value(match["a"])
    b = _value(match["b"]) if match["b"] else a
    if parts.get("full"):
        if not 0 < a <= b < 1:
            return []
        return [Quantity(*match.span(), round(a * 100, 1), round(b * 100, 1), "%", "percentage")]
    unit = unit_named(parts["unit"]) if parts.get("unit") else given
    if unit is None or math.isnan(a + b) or (len(parts.get("unit") or "") == 1 and match["a"][-1].isalpha()):
        return []
    joint, first = (match["joint"] or "").lower(), unit_named(parts.get("first") or "")
    if joint in ("±", "+/-"):
        return [Quantity(*match.span(), a - b, a + b, unit.symbol, unit.dimension)]
    before = match.string[max(match.start() - 20, 0) : match.start()].lower()
    apart = joint == "or" or (joint == "and" and "between" not in before)
    if apart or (first and first != unit and first.dimension != "degrees"):
        second = Quantity(match.start("b"), match.end(), b, b, unit.symbol, unit.dimension)
        if first is None:
            return [second]
        if not apart and first.dimension == unit.dimension:
            a = in_base_units(a, first.symbol) / unit.factor - unit.offset
        else:
            return [Quantity(match.start(), match.end("first"), a, a, first.symbol, first.dimension), second]
    return [Quantity(*match.span(), min(a, b), max(a, b), unit.symbol, unit.dimension)]


def _value(written: str) -> float:
    text = written.lower()
    if signed := re.match(rf"[{_DASH}]|minus ", text):
        return -_value(text[signed.end() :])
    text = text.lstrip("+")
    if text[-1] in _VULGAR:
        return float(text[:-1].strip() or 0) + unicodedata.numeric(text[-1])
    if fraction := re.fullmatch(r"(?:(\d+)[ -])?(\d)/(\d+)", text):
        return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3]) if int(fraction[3]) else math.nan
    if not text[0].isalpha():
        # A comma before exactly three digits sets off thousands, and any other is a decimal point.
        grouped = re.fullmatch(r"[1-9]\d{0,2}(?:[,\s]\d{3})+(?:\.\d+)?", text)
        return float(re.sub(r"[,\s]", "", text) if grouped else text.replace(",", "."))
    total, value = 0.5 * text.endswith("and a half"), 0.0
    for word in re.findall("[a-z]+", text.removesuffix("and a half")):
        if word in _PARTS:
            return (value or 1) / _PARTS[word]
        if word == "thousand":
            total, value = total + value * 1000, 0
        else:
            value = value * 100 if word == "hundred" else value + NUMBER_WORDS.get(word, word in ("a", "an"))
    return total + value


def _restates(text: str, first: Quantity, second: Quantity) -> bool:
    if first.dimension != second.dimension or first.unit == second.unit:
        return False
    one, other = in_base_units(first.high or 0, first.unit), in_base_units(second.high or 0, second.unit)
    close = math.isclose(one, other, rel_tol=0.15, abs_tol=2 * (first.dimension == "temperature"))
    return close and bool(
        re.fullmatch(r"\.?\s?(?:[(/\[,]|or|\((?:about|approx\S*|or))\s?", text[first.end : second.start])
    )


def _bounded(text: str, quantity: Quantity, floor: int) -> Quantity:
    window = max(floor, quantity.start - 80)
    if words := _BEFORE.search(text, window, quantity.start):
        quantity = replace(quantity, start=words.start())
    elif words := _AFTER.match(text, quantity.end):
        quantity = replace(quantity, end=words.end())
    else:
        words = _NAMED.search(text, window, quantity.start)
    kind = words.lastgroup if words else None
    if kind is None or kind == "between":
        return quantity
    quantity = replace(quantity, strict=kind in ("more", "less"), allowed=kind in ("most", "least"))
    return replace(quantity, low=None) if kind in ("most", "less", "within") else replace(quantity, high=None)
