"""Reads an amount with its unit, such as `1.5 l` or `half an hour`, and writes one for people."""

from __future__ import annotations

import re
import threading
from decimal import Context, Decimal
from functools import cache, lru_cache
from typing import Any

from .errors import InputError

SECONDS = "s"
_DIGITS = Context(12)
_MAX_LENGTH = 80
_LOCK = threading.Lock()

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_SMALL += " sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_COUNTS = {
    **{word: n for n, word in enumerate(_SMALL.split())},
    **{word: 20 + 10 * n for n, word in enumerate(_TENS.split())},
    **{f"{word}{gap}five": 25 + 10 * n for n, word in enumerate(_TENS.split()) for gap in " -"},
    **dict.fromkeys(("a", "an"), 1),
    **dict.fromkeys(("half", "half a", "half an", "a half", "\u00bd"), 0.5),
    **dict.fromkeys(("a quarter of a", "a quarter of an", "a quarter", "\u00bc"), 0.25),
}
_NUMERAL = r"[-+]?(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|\d+/[1-9]\d*|\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d{1,2})?"
_NAME = r"(?:[^\W\d]|[%\u00b0\u2103\u2109])(?:[^\W\d]|[%\u00b0\u2103\u2109\u00b2\u00b3/. ]|(?<=m)\^?[23]$)*?"
_COUNT = "|".join(sorted(_COUNTS, key=len, reverse=True))
_PART = re.compile(
    rf"(?:({_NUMERAL})[ -]?|({_COUNT}) )(and a half )?({_NAME})(?:$|,? (?:and )?(?=\d)|(?<=[hmn])(?=\d))", re.IGNORECASE
)
_MIXED = re.compile(r"(?<![\d.,/])(\d+)(?: 1/2| ?\u00bd)(?![\d/])")
_AND_A_HALF = re.compile(r"(?i)(an?|one|\d+) ([a-z]+) and a half")
_DEGREES = re.compile(r"(?i)^(?:[\u00b0\u00ba\u02da]|deg(?:rees?|\.)?) ?(?=[cf])")
_SPELLINGS = {
    **dict.fromkeys(("c", "celsius", "centigrade", "\u2103"), ("degC",)),
    **dict.fromkeys(("f", "fahrenheit", "\u2109"), ("degF",)),
    **dict.fromkeys(("oz", "ounce", "ounces"), ("ounce", "fluid_ounce")),
    **dict.fromkeys(("fl oz", "fl. oz", "fluid ounce", "fluid ounces"), ("fluid_ounce",)),
    **dict.fromkeys(("kg", "kgs", "kilo", "kilos"), ("kg",)),
    **{name.lower(): (name,) for name in ("ml", "mg", "g", "kW", "W", "s", "h", "min")},
    **{f"{name}s": (name,) for name in ("ml", "min", "hr", "sec")},
    **dict.fromkeys(("iu", "unit", "units"), ("international_unit",)),
    "mcg": ("microgram",),
    "%": ("percent",),
}
"""What people mean by these, in any case. To pint, `C` is a coulomb and `ML` a million litres."""
_LARGER = {"s": (("min", 60), ("h", 60)), "min": (("h", 60),), "ml": (("l", 1000),), "mg": (("g", 1000),)}
_SMALLER = {"min": ("s", 60), "h": ("min", 60), "l": ("ml", 1000), "kg": ("g", 1000), "m": ("cm", 100)}


class WrongUnit(InputError):
    """The unit is a real one, of something else."""


def read_amount(text: str, unit: str) -> Decimal | None:
    """In `unit`. None unless the text is a number with a known unit, or a sum such as `1 h 30 min`."""
    return _read(" ".join(text.replace("\u2212", "-").split()), unit) if len(text) <= _MAX_LENGTH else None


@lru_cache(4096)
def _read(text: str, unit: str) -> Decimal | None:
    parts: list[tuple[Decimal, str]] = []
    at, text = 0, _MIXED.sub(r"\1.5", text)
    if late := _AND_A_HALF.fullmatch(text):
        text = f"{late[1]} and a half {late[2]}"
    while at < len(text):
        if not (part := _PART.match(text, at)):
            return None
        top, _, bottom = (part[1] or str(_COUNTS[part[2].lower()])).replace(",", "").partition("/")
        parts.append((Decimal(top) / Decimal(bottom or 1) + Decimal("0.5") * bool(part[3]), part[4]))
        at = part.end()
    scales = [_scale(name, unit) for _, name in parts]
    if not scales or None in scales:
        if len(parts) == 1 and parts[0][1].lower() not in ("a", "an") and is_unit(parts[0][1]):
            raise WrongUnit(f"{text!r} cannot be converted to {unit}", f"Give it in {unit}, or in a unit of that kind.")
        return None
    known = [scale for scale in scales if scale]
    # `5 min 10 min` may be a range, and two temperatures have no sum.
    if len(known) > 1 and (known != sorted(set(known), reverse=True) or any(offset for _, offset in known)):
        return None
    return rounded(sum((n * factor + offset for (n, _), (factor, offset) in zip(parts, known, strict=True)), Decimal()))


def rounded(number: Decimal) -> Decimal:
    """Without the last digits that a conversion leaves: 212 °F is just 100 °C."""
    return _DIGITS.plus(round(number, 12) if abs(number) < 1 else number) + 0


def is_unit(name: str) -> bool:
    return bool(_meanings(name))


def converts(name: str, unit: str) -> bool:
    return _scale(name, unit) is not None


@lru_cache(1024)
def _scale(name: str, unit: str) -> tuple[Decimal, Decimal] | None:
    """The factor and the offset."""
    if name == unit:
        return Decimal(1), Decimal(0)
    if unit in _SMALLER and name == _SMALLER[unit][0] and _SMALLER[unit][1] % 100 == 0:
        return Decimal(1) / _SMALLER[unit][1], Decimal(0)  # The packs say `30 cm`, and must load without pint.
    with _LOCK:
        pairs = ((given, wanted) for given in _meanings(name) for wanted in _meanings(unit)[:1])
        for given, wanted in (pair for pair in pairs if pair[0].dimensionality == pair[1].dimensionality):
            if given.dimensionless and given != wanted:
                continue  # To pint, an angle is a plain number, and so a percentage.
            zero, one = (_registry().Quantity(Decimal(n), given).to(wanted).magnitude for n in (0, 1))
            return one - zero, zero
    return None


@lru_cache(1024)
def _meanings(name: str) -> list[Any]:
    name = _DEGREES.sub("", name.strip(" ."))
    for names in (_SPELLINGS.get(name.lower(), ()), (name,), (name.lower(),)):
        try:
            if names and not re.search(r"\s(?!per\b)(?<!per )|delta|\u0394", names[0]):
                return [_registry().Unit(each) for each in names]
        except Exception:  # pint evaluates the text as an expression, and passes on whatever that raises.
            continue
    return []


@cache
def _registry() -> Any:
    import pint  # It takes half a second, and most plans name no unit.

    registry: Any = pint.UnitRegistry(non_int_type=Decimal)
    registry.define("international_unit = [potency] = IU")  # What it weighs differs from drug to drug.
    return registry


def amount_text(number: Decimal, unit: str) -> str:
    """`90 s`, `60 min`, `1.5 l`: in the unit that reads best, to two decimals."""
    while unit in _SMALLER and 0 < abs(number) < 1:
        unit, size = _SMALLER[unit]
        number *= size
    for larger, size in _LARGER.get(unit, ()):
        if abs(number) < size * (2 if size == 60 else 1) and not (larger == "min" and number == size):
            break
        unit, number = larger, number / size
    digits = f"{number:.2f}".rstrip("0").rstrip(".") if abs(number) >= 1 or not number else f"{number:.2g}"
    return f"{digits} {unit}"
