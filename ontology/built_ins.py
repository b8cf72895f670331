"""SWRL's built-ins, as XPath defines them. Both engines evaluate them here, since Pellet's own depart from it.

`results("pow", 81, 0.5)` gives the 9 of `pow(?r, 81, 0.5)`, and `holds("greaterThan", 9, 5)` is true. Both take
literals, and raise Uncomputable where XPath has an error.
"""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial, reduce
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

from . import arithmetic, xpath_regex
from .operands import (
    MOMENT,
    NUMBER,
    SORTS,
    TEXT,
    TRUTH,
    DateTimeValue,
    Number,
    Single,
    Uncomputable,
    literal_of,
    moment,
    operand,
    promoted,
    shown,
    single,
    text_of,
)
from .owl import XSD, Literal

ANYTHING = "any value"
UNKNOWN = Literal("", "urn:planvet:unknown")
"""Stands for a value that could not be computed, to find what may follow from it. It passes every test."""

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "equal": operator.eq,
    "notEqual": operator.ne,
    "lessThan": operator.lt,
    "lessThanOrEqual": operator.le,
    "greaterThan": operator.gt,
    "greaterThanOrEqual": operator.ge,
}
EQUALITIES = ("equal", "notEqual")
_WIDEST_ZONE = 14 * 3600


class BuiltIn(NamedTuple):
    function: Callable[..., Any]
    takes: tuple[str, ...]
    """The sort of each input."""
    gives: str = ""
    """The sort of the first argument, for one that computes it from the others. The rest only test."""
    optional: int = 0
    """How many of the last inputs may be left out."""
    repeats: bool = False
    """Whether the last input may come any number of times."""

    def sorts(self, inputs: int) -> tuple[str, ...] | None:
        """None if it does not take so many."""
        takes = self.takes + self.takes[-1:] * (inputs * self.repeats)
        return takes[:inputs] if len(self.takes) - self.optional <= inputs <= len(takes) else None


def _numeric(function: Callable[..., Any], inputs: int, *, repeats: bool = False) -> BuiltIn:
    def step(*numbers: Number) -> Number:
        operands = promoted(*numbers)
        result: Number = function(*operands)
        if isinstance(result, float) and math.isinf(result) and all(x and math.isfinite(x) for x in operands):
            raise OverflowError
        return single(result) if isinstance(result, float) and isinstance(operands[0], Single) else result

    whole = (lambda *numbers: reduce(step, numbers)) if repeats else step
    return BuiltIn(whole, (NUMBER,) * inputs, NUMBER, repeats=repeats)


def _round_to_places(number: Number, *places: Number) -> Number:
    rounded = arithmetic.round_half_to_even(number, *places)
    return single(rounded) if isinstance(number, Single) else rounded


def _substring(text: str, start: Number, length: Number | None = None) -> str:
    """The first character is at 1."""
    first = arithmetic.round_half_up(start)
    end = math.inf if length is None else first + arithmetic.round_half_up(length)
    return "".join(character for position, character in enumerate(text, 1) if first <= position < end)


def _translate(text: str, old: str, new: str) -> str:
    return "".join(new[at : at + 1] if (at := old.find(character)) >= 0 else character for character in text)


def _date_time(year: Number, *parts: Any) -> DateTimeValue:
    fields = [text_of(part) for part in parts[:5]]
    padded = [("0" + field) if len(field.partition(".")[0]) < 2 else field for field in fields]
    return moment("{}-{}-{}T{}:{}:{}".format(text_of(year).zfill(4 + (year < 0)), *padded) + "".join(parts[5:]))


def _resolve(relative: str, base: str) -> Literal:
    if not urlsplit(resolved := urljoin(base, relative)).scheme:
        raise Uncomputable(f"{relative!r} cannot be resolved against {base!r}")
    return Literal(resolved, XSD + "anyURI")


def _compare(test: Callable[[Any, Any], bool], a: Any, b: Any) -> bool:
    if isinstance(a, DateTimeValue):
        if a.zoned != b.zoned and abs(a.seconds - b.seconds) <= _WIDEST_ZONE:
            raise Uncomputable("one time has a time zone and the other has none")
        return test(a.seconds, b.seconds)
    return test(*promoted(a, b)) if isinstance(a, Fraction | float) else test(a, b)


BUILT_INS = {
    **{name: BuiltIn(partial(_compare, test), (ANYTHING, ANYTHING)) for name, test in COMPARISONS.items()},
    "add": _numeric(operator.add, 1, repeats=True),
    "subtract": _numeric(operator.sub, 2),
    "multiply": _numeric(operator.mul, 1, repeats=True),
    "divide": _numeric(arithmetic.divide, 2),
    "integerDivide": _numeric(arithmetic.integer_divide, 2),
    "mod": _numeric(arithmetic.mod, 2),
    "pow": _numeric(arithmetic.power, 2),
    "unaryPlus": _numeric(operator.pos, 1),
    "unaryMinus": _numeric(operator.neg, 1),
    "abs": _numeric(abs, 1),
    "ceiling": _numeric(arithmetic.whole(math.ceil), 1),
    "floor": _numeric(arithmetic.whole(math.floor), 1),
    "round": _numeric(arithmetic.round_half_up, 1),
    "roundHalfToEven": BuiltIn(_round_to_places, (NUMBER, NUMBER), NUMBER, optional=1),
    **{name: _numeric(arithmetic.of_angle(getattr(math, name)), 1) for name in ("sin", "cos", "tan")},
    "booleanNot": BuiltIn(operator.not_, (TRUTH,), TRUTH),
    "stringEqualIgnoreCase": BuiltIn(lambda a, b: a.casefold() == b.casefold(), (TEXT, TEXT)),
    "stringConcat": BuiltIn(lambda *parts: "".join(map(text_of, parts)), (ANYTHING,), TEXT, repeats=True),
    "substring": BuiltIn(_substring, (TEXT, NUMBER, NUMBER), TEXT, optional=1),
    "stringLength": BuiltIn(lambda text: Fraction(len(text)), (TEXT,), NUMBER),
    "normalizeSpace": BuiltIn(lambda text: " ".join(re.findall(r"[^ \t\n\r]+", text)), (TEXT,), TEXT),
    "upperCase": BuiltIn(str.upper, (TEXT,), TEXT),
    "lowerCase": BuiltIn(str.lower, (TEXT,), TEXT),
    "translate": BuiltIn(_translate, (TEXT, TEXT, TEXT), TEXT),
    "contains": BuiltIn(operator.contains, (TEXT, TEXT)),
    "containsIgnoreCase": BuiltIn(lambda text, part: part.casefold() in text.casefold(), (TEXT, TEXT)),
    "startsWith": BuiltIn(str.startswith, (TEXT, TEXT)),
    "endsWith": BuiltIn(str.endswith, (TEXT, TEXT)),
    "substringBefore": BuiltIn(lambda text, part: text[: max(text.find(part), 0)], (TEXT, TEXT), TEXT),
    "substringAfter": BuiltIn(lambda text, part: text.partition(part)[2] if part else text, (TEXT, TEXT), TEXT),
    "matches": BuiltIn(xpath_regex.matches, (TEXT, TEXT, TEXT), optional=1),
    "replace": BuiltIn(xpath_regex.replace, (TEXT, TEXT, TEXT, TEXT), TEXT, optional=1),
    "tokenize": BuiltIn(xpath_regex.tokenize, (TEXT, TEXT, TEXT), TEXT, optional=1),
    "dateTime": BuiltIn(_date_time, (*[NUMBER] * 6, TEXT), MOMENT, optional=1),
    "resolveURI": BuiltIn(_resolve, (TEXT, TEXT), TEXT),
}
"""By local name. SWRL's others work on lists, or on dates and durations, for which OWL 2 has no datatype."""


def computes(name: str) -> bool:
    """Whether a built-in gives its first argument a value from the others. One that is not supported may."""
    return name not in BUILT_INS or bool(BUILT_INS[name].gives)


def holds(name: str, *inputs: Literal) -> bool:
    if UNKNOWN in inputs:
        return True
    if name in COMPARISONS:
        a, b = inputs
        comparable = a.datatype in SORTS and SORTS[a.datatype] == SORTS.get(b.datatype)
        # SWRL's `equal` asks whether two values are the same, which those of two sorts or languages are not.
        if name in EQUALITIES and (not comparable or a.language != b.language):
            return COMPARISONS[name](a, b)
        if not comparable:
            raise Uncomputable(f"{shown(a)} and {shown(b)} cannot be put in order")
    return bool(_applied(name, inputs))


def results(name: str, *inputs: Literal) -> Sequence[Literal]:
    """The values of the first argument. Only `tokenize` gives other than one."""
    return (UNKNOWN,) if UNKNOWN in inputs else _applied(name, inputs)


def require_sort(value: Literal, sort: str) -> None:
    if sort != ANYTHING and SORTS.get(value.datatype) != sort:
        raise Uncomputable(f"{shown(value)} is not {sort}")


def _applied(name: str, inputs: tuple[Literal, ...]) -> Any:
    found = _remembered(name, inputs)
    if isinstance(found, Uncomputable):
        raise Uncomputable(*found.args)
    return found


@lru_cache(maxsize=2**14)
def _remembered(name: str, inputs: tuple[Literal, ...]) -> Any:
    """Failures too, so that a search which ran out of time does not succeed when it is asked about again."""
    try:
        return _evaluated(name, inputs)
    except Uncomputable as error:
        return Uncomputable(*error.args)
    except ZeroDivisionError:
        return Uncomputable("it divides by zero")
    except OverflowError:
        return Uncomputable("a number is too large or too small")
    except TimeoutError:
        return Uncomputable(f"its pattern takes more than {xpath_regex.SECONDS} s")
    except ValueError:
        return Uncomputable("it is not defined for these values")


def _evaluated(name: str, inputs: tuple[Literal, ...]) -> Any:
    built_in = BUILT_INS.get(name)
    if built_in is None or (sorts := built_in.sorts(len(inputs))) is None:
        raise Uncomputable("it is not supported with these arguments")
    for value, sort in zip(inputs, sorts, strict=True):
        require_sort(value, sort)
    found = built_in.function(*map(operand, inputs))
    if not built_in.gives:
        return found
    values = dict.fromkeys(found) if isinstance(found, list) else [found]
    return tuple(value if isinstance(value, Literal) else literal_of(value) for value in values)
