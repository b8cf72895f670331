"""The operations on numbers that XPath defines otherwise than Python does.

Each takes numbers of one datatype. It raises ZeroDivisionError, OverflowError or Uncomputable where it has no value.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from decimal import Context, Overflow, Underflow
from fractions import Fraction

from .operands import MAX_DIGITS, PRECISION, Number, Uncomputable, decimal_of


def divide(a: Number, b: Number) -> Number:
    if isinstance(b, float) and b == 0 and a != 0:
        return a * math.copysign(math.inf, b)
    return a / b


def integer_divide(a: Number, b: Number) -> Fraction:
    return Fraction(math.trunc(a / b))


def mod(a: Number, b: Number) -> Number:
    """It has the sign of the dividend."""
    if b == 0:
        raise ZeroDivisionError
    return math.fmod(a, b) if isinstance(a, float) else a - b * integer_divide(a, b)


def power(base: Number, exponent: Number) -> Number:
    if base == 0 and exponent < 0:
        return divide(Fraction(1), base)
    if base < 0 and math.isfinite(exponent) and exponent != math.floor(exponent):
        raise Uncomputable("a negative number has no fractional power")
    if not isinstance(base, Fraction) or not isinstance(exponent, Fraction):
        return math.pow(base, exponent)
    if exponent.denominator == 1 and abs(exponent) * len(str(base)) <= MAX_DIGITS:
        return base**exponent.numerator
    context = Context(PRECISION, Emin=PRECISION - MAX_DIGITS, Emax=MAX_DIGITS, traps=[Overflow, Underflow])
    try:
        return Fraction(context.power(decimal_of(base), decimal_of(exponent)))
    except (Overflow, Underflow):
        raise OverflowError from None


def whole(rounding: Callable[[Fraction], int]) -> Callable[[Number], Number]:
    """A rounding that keeps the datatype, and leaves an infinity as it is."""

    def rounded(number: Number) -> Number:
        if isinstance(number, Fraction):
            return Fraction(rounding(number))
        return float(rounding(Fraction(number))) if math.isfinite(number) else number

    return rounded


round_half_up = whole(lambda number: math.floor(number + Fraction(1, 2)))


def round_half_to_even(number: Number, places: Number = Fraction(0)) -> Number:
    if not -MAX_DIGITS <= places <= MAX_DIGITS or places != math.floor(places):
        raise Uncomputable(f"its precision is not a whole number within {MAX_DIGITS} of zero")
    digits = math.floor(places)
    return round(number, digits) if isinstance(number, Fraction) else round(float(number), digits)


def of_angle(function: Callable[[float], float]) -> Callable[[Number], Number]:
    """It gives a decimal for a decimal, so that the result fits a property of the same range."""
    return lambda angle: Fraction(repr(function(float(angle)))) if isinstance(angle, Fraction) else function(angle)
