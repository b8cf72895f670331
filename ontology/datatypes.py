"""The OWL 2 datatype map: its datatypes, their facets, and how their values are spelled."""

from __future__ import annotations

import calendar
import math
import re
from decimal import Context, Decimal
from fractions import Fraction

from .owl import OWL, RDF, RDFS, XSD, Literal

INTEGER_BOUNDS: dict[str, tuple[float, float]] = {
    XSD + "integer": (-math.inf, math.inf),
    XSD + "nonNegativeInteger": (0, math.inf),
    XSD + "positiveInteger": (1, math.inf),
    XSD + "nonPositiveInteger": (-math.inf, 0),
    XSD + "negativeInteger": (-math.inf, -1),
}
for _name, _bits in (("Long", 64), ("Int", 32), ("Short", 16), ("Byte", 8)):
    INTEGER_BOUNDS[XSD + _name.lower()] = (-(2 ** (_bits - 1)), 2 ** (_bits - 1) - 1)
    INTEGER_BOUNDS[XSD + "unsigned" + _name] = (0, 2**_bits - 1)

_DECIMAL = r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)"
_FLOATING = _DECIMAL + r"([eE][+-]?[0-9]+)?|[+-]?INF|NaN"
_MOMENT = (
    r"(?P<year>-?[0-9]{4,9})-(?P<month>0[1-9]|1[0-2])-(?P<day>0[1-9]|[12][0-9]|3[01])"
    r"T(([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\.[0-9]+)?|24:00:00(\.0+)?)"
)
_ZONE = r"(Z|[+-]((0[0-9]|1[0-3]):[0-5][0-9]|14:00))"
_ANYTHING = r"(?s).*"
_NEVER = r"(?!)"
_SPELLINGS = {
    **dict.fromkeys(INTEGER_BOUNDS, r"[+-]?[0-9]{1,4000}"),
    XSD + "decimal": _DECIMAL,
    OWL + "rational": r"[+-]?[0-9]+/\+?0*[1-9][0-9]*",
    OWL + "real": _NEVER,
    XSD + "double": _FLOATING,
    XSD + "float": _FLOATING,
    XSD + "boolean": "true|false|1|0",
    XSD + "dateTime": _MOMENT + _ZONE + "?",
    XSD + "dateTimeStamp": _MOMENT + _ZONE,
    XSD + "hexBinary": "([0-9a-fA-F]{2})*",
    XSD + "base64Binary": r"[A-Za-z0-9+/\s]*(=\s*){0,2}",
    XSD + "anyURI": _ANYTHING,
    XSD + "string": _ANYTHING,
    XSD + "normalizedString": r"[^\t\r\n]*",
    XSD + "token": r"([^ \t\r\n]+( [^ \t\r\n]+)*)?",
    XSD + "language": "[a-zA-Z]{1,8}(-[a-zA-Z0-9]{1,8})*",
    XSD + "Name": r"(?![\d.-])[\w:.-]+",
    XSD + "NCName": r"(?![\d.-])[\w.-]+",
    XSD + "NMTOKEN": r"[\w:.-]+",
    RDF + "PlainLiteral": _ANYTHING,
    RDF + "XMLLiteral": _ANYTHING,
    RDFS + "Literal": _NEVER,
}
DATATYPES = frozenset(_SPELLINGS)

_REALS = frozenset({*INTEGER_BOUNDS, XSD + "decimal", OWL + "rational", OWL + "real"})
NUMBERS = _REALS | {XSD + "double", XSD + "float"}
MOMENTS = frozenset({XSD + "dateTime", XSD + "dateTimeStamp"})
_ORDERED = (_REALS, MOMENTS, {XSD + "double"}, {XSD + "float"})
_BINARY = frozenset({XSD + "hexBinary", XSD + "base64Binary"})
TEXTS = DATATYPES.difference(*_ORDERED, _BINARY, {XSD + "boolean", RDF + "XMLLiteral", RDFS + "Literal"})
BOUNDS = frozenset(XSD + end + kind for end in ("min", "max") for kind in ("Inclusive", "Exclusive"))
_LENGTHS = frozenset({XSD + "length", XSD + "minLength", XSD + "maxLength"})


def well_formed(literal: Literal) -> bool:
    """Whether a literal, whose datatype is in the map, spells one of its values."""
    datatype = literal.datatype
    text = literal.text if datatype in TEXTS else literal.text.strip()
    match = re.fullmatch(_SPELLINGS[datatype], text)
    if match and datatype in INTEGER_BOUNDS:
        low, high = INTEGER_BOUNDS[datatype]
        return low <= int(text) <= high
    if match and datatype in MOMENTS:
        # The calendar repeats every 400 years, and Python's knows only years 1 to 9999.
        days = calendar.monthrange(2000 + int(match["year"]) % 400, int(match["month"]))[1]
        return int(match["day"]) <= days
    return match is not None


def simplest(literal: Literal) -> Literal:
    """One spelling for each exact number: an integer if it is whole, else a decimal if it has one."""
    if literal.datatype not in _REALS:
        return literal
    value = Fraction(Decimal(literal.text)) if "/" not in literal.text else Fraction(re.sub(r"[+\s]", "", literal.text))
    if value.denominator == 1:
        return Literal(str(value), XSD + "integer")
    digits = value.numerator.bit_length() + value.denominator.bit_length()
    decimal = Context(digits).divide(value.numerator, value.denominator)
    return Literal(f"{decimal:f}", XSD + "decimal") if decimal == value else Literal(str(value), OWL + "rational")


def has_facet(datatype: str, facet: str) -> bool:
    if facet in BOUNDS:
        return any(datatype in family for family in _ORDERED)
    if facet in _LENGTHS:
        return datatype in TEXTS or datatype in _BINARY
    if facet == RDF + "langRange":
        return datatype == RDF + "PlainLiteral"
    return facet == XSD + "pattern" and datatype in TEXTS


def fits_facet(datatype: str, facet: str, value: Literal) -> bool:
    """Whether the value is of the kind that this facet of this datatype takes."""
    if facet in BOUNDS:
        return any(datatype in family and value.datatype in family for family in _ORDERED)
    if facet in _LENGTHS:
        return value.datatype in INTEGER_BOUNDS and not value.text.strip().startswith("-")
    return value.datatype == XSD + "string"
