"""Literals as the Python values that SWRL's built-ins work on, and back."""

from __future__ import annotations

import math
import re
import struct
from datetime import date
from decimal import Context, Decimal
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from .datatypes import MOMENTS, NUMBERS, TEXTS, well_formed
from .owl import OWL, XSD, Literal, local_name

NUMBER, TEXT, TRUTH, MOMENT = "a number", "a text", "a truth value", "a date with a time"
SORTS = {
    **dict.fromkeys(NUMBERS, NUMBER),
    **dict.fromkeys(TEXTS, TEXT),
    **dict.fromkeys(MOMENTS, MOMENT),
    XSD + "boolean": TRUTH,
}
"""For each datatype, the kind of value that built-ins take it for."""
PRECISION = 34
"""The significant digits of a decimal that has no end, such as a third."""
MAX_DIGITS = 1000
MAX_CHARACTERS = 100_000
_MOMENT = re.compile(r"(-?\d+)-(\d+)-(\d+)T(\d+):(\d+):([\d.]+)(Z|([+-])(\d+):(\d+))?")


class Uncomputable(Exception):
    """A built-in has no value for its arguments, and is neither true nor false. The message says why."""


class Single(float):
    """An xsd:float. A plain `float` is an xsd:double, and a `Fraction` is a decimal or an integer."""


class DateTimeValue(NamedTuple):
    seconds: Fraction
    zoned: bool
    text: str


Number: TypeAlias = Fraction | float
Operand: TypeAlias = Number | str | bool | DateTimeValue


def single(number: Number) -> Single:
    rounded = Single(struct.unpack("f", struct.pack("f", float(number)))[0])
    if math.isinf(rounded) and math.isfinite(number):
        raise OverflowError
    return rounded


def promoted(*numbers: Number) -> list[Number]:
    """All in the widest of their datatypes, as XPath does before it computes or compares."""
    kinds = set(map(type, numbers))
    if float in kinds:
        return list(map(float, numbers))
    return list(map(single, numbers)) if Single in kinds else list(numbers)


def operand(literal: Literal) -> Operand:
    datatype, text, sort = literal.datatype, literal.text.strip(), SORTS.get(literal.datatype)
    if sort is None or not well_formed(literal):
        raise Uncomputable(f'"{literal.text}" of the datatype {local_name(datatype)} cannot be computed with')
    if sort == TEXT:
        return literal.text
    if sort == TRUTH:
        return text in ("true", "1")
    if sort == MOMENT:
        return moment(text)
    if datatype in (XSD + "double", XSD + "float"):
        return float(text) if datatype == XSD + "double" else single(float(text))
    return Fraction(text.replace("+", "")) if datatype == OWL + "rational" else Fraction(Decimal(text))


def moment(text: str) -> DateTimeValue:
    found = _MOMENT.fullmatch(text)
    if not found or not well_formed(Literal(text, XSD + "dateTime")):
        raise Uncomputable(f"there is no such date and time as {text}")
    year, month, day, hour, minute = map(int, found.groups()[:5])
    # The calendar repeats every 400 years, and Python's knows only years 1 to 9999.
    days = year // 400 * 146_097 + date(2000 + year % 400, month, day).toordinal()
    offset = int(f"{found[8]}1") * (int(found[9]) * 60 + int(found[10])) if found[8] else 0
    return DateTimeValue(((days * 24 + hour) * 60 + minute - offset) * 60 + Fraction(found[6]), bool(found[7]), text)


def shown(literal: Literal) -> str:
    text = literal.text if len(literal.text) <= 60 else literal.text[:60] + "..."
    return text if SORTS.get(literal.datatype) in (NUMBER, TRUTH) else f'"{text}"'


def literal_of(value: Operand) -> Literal:
    if isinstance(value, bool):
        return Literal(text_of(value), XSD + "boolean")
    if isinstance(value, DateTimeValue):
        return Literal(value.text, XSD + "dateTime")
    if isinstance(value, str):
        if len(value) > MAX_CHARACTERS:
            raise Uncomputable(f"the result is longer than {MAX_CHARACTERS:,} characters")
        return Literal(value)
    if isinstance(value, Fraction):
        return Literal(text_of(value), XSD + "decimal")
    # Every comparison with NaN is false, so a hazard that rests on one would pass for absent.
    if math.isnan(value):
        raise Uncomputable("the result is not a number")
    text = repr(value + 0.0) if math.isfinite(value) else text_of(value)
    return Literal(text, XSD + ("float" if isinstance(value, Single) else "double"))


def text_of(value: Operand) -> str:
    """As XPath casts a value to a string."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, DateTimeValue):
        return value.text
    if isinstance(value, Fraction):
        return f"{decimal_of(value):f}"
    if not math.isfinite(value):
        return "NaN" if math.isnan(value) else "INF" if value > 0 else "-INF"
    shortest = repr(float(value))
    if isinstance(value, Single):
        shortest = next(text for digits in range(1, 10) if single(float(text := f"{value:.{digits}g}")) == value)
    number = Decimal(shortest).normalize()
    if not number or 1e-6 <= abs(value) < 1e6:
        return f"{number:f}"
    figures, exponent = f"{number:E}".split("E")
    return f"{figures if '.' in figures else figures + '.0'}E{int(exponent)}"


def decimal_of(number: Fraction) -> Decimal:
    """Exact if the decimal has an end."""
    top, bottom = number.as_integer_ratio()
    if max(abs(top), bottom) > _LARGEST:
        raise OverflowError
    ends = pow(10, bottom.bit_length(), bottom) == 0
    context = Context(top.bit_length() + bottom.bit_length() if ends else PRECISION)
    return context.normalize(context.divide(top, bottom))


_LARGEST = 10**MAX_DIGITS
