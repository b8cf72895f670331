"""The names that OWL 2 and SWRL build in, and how literals and IRIs are spelled in every syntax."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from ...base import InputError
from ..owl import NOTHING, OWL, RDF, RDFS, SWRLB, THING, XSD, Literal

Declared: TypeAlias = Mapping[str, frozenset[str]]
"""Each IRI with the kinds of entity that it names, such as "Class" and "DataProperty"."""

XML = "http://www.w3.org/XML/1998/namespace"
SWRL = "http://www.w3.org/2003/11/swrl#"
SQWRL = "http://sqwrl.stanford.edu/"
EXTENSIONS = (SQWRL, "http://swrl.stanford.edu/ontologies/built-ins/")
"""How the IRIs of the further built-ins that SWRLTab offers begin. The first are those of its query language."""
VARIABLES = "urn:swrl:var#"
"""Where Protégé puts a rule variable that is typed as `?x`."""

STANDARD_PREFIXES = {"owl": OWL, "rdf": RDF, "rdfs": RDFS, "xsd": XSD}


def _names(namespace: str, names: str) -> list[str]:
    return [namespace + name for name in names.split()]


_DATATYPES = [
    *_names(OWL, "real rational"),
    *_names(RDF, "PlainLiteral XMLLiteral langString HTML"),
    RDFS + "Literal",
    *_names(
        XSD,
        """decimal integer nonNegativeInteger nonPositiveInteger positiveInteger negativeInteger long int
        short byte unsignedLong unsignedInt unsignedShort unsignedByte double float string normalizedString
        token language Name NCName NMTOKEN boolean hexBinary base64Binary anyURI dateTime dateTimeStamp
        date time duration dayTimeDuration yearMonthDuration gYear gYearMonth gMonth gMonthDay gDay""",
    ),
]
_ANNOTATION_PROPERTIES = [
    *_names(RDFS, "label comment seeAlso isDefinedBy"),
    *_names(OWL, "deprecated versionInfo priorVersion backwardCompatibleWith incompatibleWith"),
]
BUILT_IN: Declared = {
    **dict.fromkeys([THING, NOTHING], frozenset({"Class"})),
    **dict.fromkeys(_names(OWL, "topObjectProperty bottomObjectProperty"), frozenset({"ObjectProperty"})),
    **dict.fromkeys(_names(OWL, "topDataProperty bottomDataProperty"), frozenset({"DataProperty"})),
    **dict.fromkeys(_ANNOTATION_PROPERTIES, frozenset({"AnnotationProperty"})),
    **dict.fromkeys(_DATATYPES, frozenset({"Datatype"})),
}

FACETS = {
    ">=": XSD + "minInclusive",
    ">": XSD + "minExclusive",
    "<=": XSD + "maxInclusive",
    "<": XSD + "maxExclusive",
    "length": XSD + "length",
    "minLength": XSD + "minLength",
    "maxLength": XSD + "maxLength",
    "pattern": XSD + "pattern",
    "totalDigits": XSD + "totalDigits",
    "fractionDigits": XSD + "fractionDigits",
    "langRange": RDF + "langRange",
}
"""Each facet by its Manchester spelling."""

SWRL_BUILT_INS = frozenset(
    _names(
        SWRLB,
        """equal notEqual lessThan lessThanOrEqual greaterThan greaterThanOrEqual add subtract multiply divide
        integerDivide mod pow unaryPlus unaryMinus abs ceiling floor round roundHalfToEven sin cos tan
        booleanNot stringEqualIgnoreCase stringConcat substring stringLength normalizeSpace upperCase
        lowerCase translate contains containsIgnoreCase startsWith endsWith substringBefore substringAfter
        matches replace tokenize yearMonthDuration dayTimeDuration dateTime date time addYearMonthDurations
        subtractYearMonthDurations multiplyYearMonthDuration divideYearMonthDurations addDayTimeDurations
        subtractDayTimeDurations multiplyDayTimeDurations divideDayTimeDuration subtractDates subtractTimes
        addYearMonthDurationToDateTime addDayTimeDurationToDateTime subtractYearMonthDurationFromDateTime
        subtractDayTimeDurationFromDateTime addYearMonthDurationToDate addDayTimeDurationToDate
        subtractYearMonthDurationFromDate subtractDayTimeDurationFromDate addDayTimeDurationToTime
        subtractDayTimeDurationFromTime subtractDateTimesYieldingYearMonthDuration
        subtractDateTimesYieldingDayTimeDuration resolveURI anyURI listConcat listIntersection
        listSubtraction member length first rest sublist empty""",
    )
)

_NOT_IN_IRI = re.compile(r'[\x00-\x20<>"]')
_LANGUAGE = re.compile(r"[a-zA-Z]+(-[a-zA-Z0-9]+)*")
_PREFIX = re.compile(r"([A-Za-z][A-Za-z0-9_-]*)?")
_LOCAL = re.compile(r"[A-Za-z_][A-Za-z0-9_-]*")
_ABSOLUTE = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:")


def merged(*declarations: Declared) -> dict[str, frozenset[str]]:
    result: dict[str, frozenset[str]] = {}
    for declared in declarations:
        for iri, kinds in declared.items():
            result[iri] = result[iri] | kinds if iri in result else kinds
    return result


def literal(text: str, datatype: str = "", language: str = "") -> Literal:
    """The one form of a literal that the syntaxes spell in several ways."""
    if datatype == RDF + "PlainLiteral" and not language:
        body, at, tag = text.rpartition("@")
        if at and (not tag or _LANGUAGE.fullmatch(tag)):
            text, language = body, tag
        datatype = ""
    if not language:
        return Literal(text, checked_iri(datatype) or XSD + "string")
    if not _LANGUAGE.fullmatch(language):
        raise InputError(f"'{language}' is not a language tag", "Use a tag such as en or en-GB.")
    if datatype not in ("", RDF + "PlainLiteral", RDF + "langString", XSD + "string"):
        raise InputError(f'the literal "{text}" has both a language and a datatype', "Remove one of them.")
    return Literal(text, RDF + "PlainLiteral", language.lower())


def quoted(text: str) -> str:
    """A string as Functional and Manchester syntax write it."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def checked_iri(iri: str) -> str:
    if found := _NOT_IN_IRI.search(iri):
        raise InputError(f"the IRI <{iri}> contains {found.group()!r}", "Remove it, or percent-encode it.")
    return iri


def is_absolute(iri: str) -> bool:
    return _ABSOLUTE.match(iri) is not None


def absolute_iri(iri: str) -> str:
    """For the syntaxes that would read a relative IRI back as another one."""
    if not is_absolute(checked_iri(iri)):
        raise InputError(f"the IRI <{iri}> is relative", "Write it in full.")
    return iri


def writable_prefixes(prefixes: Mapping[str, str]) -> dict[str, str]:
    """The standard prefixes and those of a document's own that every syntax can declare, in order."""
    usable = {
        prefix: namespace
        for prefix, namespace in prefixes.items()
        if _PREFIX.fullmatch(prefix)
        and not prefix.lower().startswith("xml")
        and namespace != XML
        and is_absolute(namespace)
        and not _NOT_IN_IRI.search(namespace)
    }
    return dict(sorted((usable | STANDARD_PREFIXES).items()))


def abbreviated(iri: str, prefixes: Mapping[str, str]) -> str:
    """`prefix:name` where every reader would take it, and `<iri>` otherwise."""
    for prefix, namespace in prefixes.items():
        if iri.startswith(namespace) and _LOCAL.fullmatch(iri, len(namespace)):
            return f"{prefix}:{iri[len(namespace) :]}"
    return f"<{checked_iri(iri)}>"


def suggestion(word: str, candidates: Iterable[str], likeness: float = 0.6) -> str:
    """A sentence that offers the nearest candidates, with a space after it, or nothing."""
    by_folded: dict[str, list[str]] = {}
    for candidate in sorted(set(candidates)):
        by_folded.setdefault(candidate.lower(), []).append(candidate)
    near = [name for key in difflib.get_close_matches(word.lower(), by_folded, 3, likeness) for name in by_folded[key]]
    return f"Did you mean {' or '.join(near[:3])}? " if near else ""
