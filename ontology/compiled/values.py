"""Data values: their identity, the data ranges that hold them, and SWRL's built-ins as joins call them."""

from __future__ import annotations

import re
import struct
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from .. import built_ins
from ..built_ins import COMPARISONS as COMPARISONS
from ..datatypes import INTEGER_BOUNDS as INTEGERS
from ..operands import Uncomputable
from ..owl import RDF, RDFS, XSD, Literal, Node, Term, Value

DECIMAL, DOUBLE, FLOAT, STRING, BOOLEAN = (XSD + n for n in ("decimal", "double", "float", "string", "boolean"))
PLAIN = RDF + "PlainLiteral"
NUMERIC = frozenset({DECIMAL, DOUBLE, FLOAT, *INTEGERS})

_FACETS: dict[Term, str] = {
    XSD + "minInclusive": "greaterThanOrEqual",
    XSD + "minExclusive": "greaterThan",
    XSD + "maxInclusive": "lessThanOrEqual",
    XSD + "maxExclusive": "lessThan",
}
_DIGITS = r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)"


@lru_cache(maxsize=4096)
def canonical(literal: Literal) -> Literal | None:
    """One spelling for each value, so that equal values are equal literals. None when not understood."""
    text, datatype = literal.text.strip(), literal.datatype
    if datatype == STRING:
        return literal
    if datatype == PLAIN:
        return Literal(literal.text, PLAIN, literal.language.lower()) if literal.language else None
    if datatype == BOOLEAN:
        truth = {"true": "true", "1": "true", "false": "false", "0": "false"}.get(text)
        return Literal(truth, BOOLEAN) if truth else None
    if datatype in (DOUBLE, FLOAT) and re.fullmatch(_DIGITS + r"([eE][+-]?[0-9]+)?", text):
        value = float(text)
        if abs(value) > (3e38 if datatype == FLOAT else 1e308) or (value == 0 and text.startswith("-")):
            return None
        if datatype == FLOAT:
            value = struct.unpack("f", struct.pack("f", value))[0]
        return Literal(repr(value), datatype)
    if datatype in INTEGERS:
        low, high = INTEGERS[datatype]
        if not re.fullmatch(r"[+-]?[0-9]+", text) or not low <= Decimal(text) <= high:
            return None
    elif datatype != DECIMAL or not re.fullmatch(_DIGITS, text):
        return None
    digits = f"{Decimal(text):f}"
    digits = digits.rstrip("0").rstrip(".") if "." in digits else digits
    return Literal("0" if digits == "-0" else digits, DECIMAL)


def number(value: Value) -> Decimal | float | None:
    """The number that a canonical literal stands for, if it stands for one."""
    if isinstance(value, str) or value.datatype not in NUMERIC:
        return None
    return float(value.text) if value.datatype in (DOUBLE, FLOAT) else Decimal(value.text)


@lru_cache(maxsize=4096)
def compare(name: str, *inputs: Value) -> bool:
    """Whether a built-in that only tests is known to hold."""
    values = [value for value in inputs if isinstance(value, Literal)]
    if len(values) < len(inputs):
        return name == "notEqual"
    try:
        return built_ins.holds(name, *values)
    except Uncomputable:
        return False


def computed(name: str, *inputs: Literal) -> Sequence[Literal]:
    """The known values of a built-in's first argument. `undecided.py` finds where there are none."""
    try:
        return built_ins.results(name, *inputs)
    except Uncomputable:
        return ()


def understood(data_range: Term) -> bool:
    """Whether `contains` decides this data range."""
    if isinstance(data_range, str):
        return data_range in NUMERIC or data_range in (STRING, BOOLEAN, PLAIN, RDFS + "Literal")
    if not isinstance(data_range, Node):
        return False
    kind, args = data_range
    if kind == "DataOneOf":
        return all(isinstance(arg, Literal) and canonical(arg) for arg in args)
    if kind == "DatatypeRestriction":
        family = DECIMAL if args[0] in INTEGERS else args[0]
        return args[0] in NUMERIC and all(
            facet in _FACETS and bound is not None and bound.datatype == family for facet, bound in _facets(args)
        )
    return kind in ("DataUnionOf", "DataIntersectionOf", "DataComplementOf") and all(map(understood, args))


def _facets(args: tuple[Term, ...]) -> list[tuple[Term, Literal | None]]:
    pairs = [arg.args for arg in args[1:] if isinstance(arg, Node)]
    return [(facet, canonical(bound) if isinstance(bound, Literal) else None) for facet, bound in pairs]


def contains(data_range: Term, value: Value) -> bool:
    if isinstance(value, str) or value == built_ins.UNKNOWN:
        return value == built_ins.UNKNOWN
    if isinstance(data_range, Node):
        kind, args = data_range
        if kind == "DataOneOf":
            return any(isinstance(arg, Literal) and canonical(arg) == value for arg in args)
        if kind == "DatatypeRestriction":
            return contains(args[0], value) and all(
                bound is not None and compare(_FACETS[facet], value, bound) for facet, bound in _facets(args)
            )
        results = [contains(arg, value) for arg in args]
        return {"DataUnionOf": any(results), "DataIntersectionOf": all(results)}.get(kind, not results[0])
    if isinstance(data_range, str) and data_range in INTEGERS:
        low, high = INTEGERS[data_range]
        return value.datatype == DECIMAL and "." not in value.text and low <= Decimal(value.text) <= high
    return data_range in (value.datatype, RDFS + "Literal") or (data_range, value.datatype) == (PLAIN, STRING)
