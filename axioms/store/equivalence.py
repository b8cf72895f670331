"""When two axioms say the same, whatever an editor did to their order, variables and literals."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal, InvalidOperation

from ...ontology import RDFS, THING, XSD, Annotation, Axiom, Literal, Node, Term, subterms
from ..implications import rewritten
from ..shipped import TERMS
from ..terms import END_STATE_HAZARD, HAZARD

_UNORDERED = (
    *("IntersectionOf", "UnionOf", "OneOf", "Properties", "Classes", "Body", "Head"),
    *("SameIndividual", "DifferentIndividuals", "SameIndividualAtom", "DifferentIndividualsAtom"),
)
_DECIMALS = {XSD + name for name in ("decimal", "integer", "int", "long", "short", "nonNegativeInteger")}
_WORDING = {TERMS + name for name in ("sentence", "severity", "fix", "section", "phrase")}
_MAX_TRIES = 4


def digest(parts: Iterable[str]) -> str:
    return hashlib.sha256(repr(sorted(set(parts))).encode()).hexdigest()


def key(axiom: Axiom) -> str:
    """Annotations on a rule do not count, since Manchester syntax cannot hold them. Being off does."""
    if axiom.kind == "DLSafeRule":
        variables = {term for term in subterms(axiom) if isinstance(term, Node) and term.kind == "Variable"}
        said = _rule(Node(axiom.kind, axiom.args), dict.fromkeys(variables, "?"), _MAX_TRIES)
        return f"{said} off" if axiom.is_switched_off else said
    if axiom.kind == "AnnotationAssertion":
        said = f"{_spelled(axiom.args[1], {})} {_note(Annotation(str(axiom.args[0]), axiom.args[2]))}"
    else:
        said = _spelled(Node(axiom.kind, axiom.args), {})
    return " ".join([said, *sorted(set(map(_note, axiom.annotations)))])


def logic(axioms: Sequence[Axiom]) -> str:
    """Equal for axioms that differ only in wording, severity, and the names of their hazards and helper classes."""
    names: dict[Term, Term] = {}
    for axiom in axioms:
        if (
            axiom.kind == "SubClassOf"
            and axiom.args[1] in (HAZARD, END_STATE_HAZARD)
            and isinstance(axiom.args[0], str)
        ):
            names[axiom.args[0]] = "urn:hazard"
        elif axiom.kind == "AnnotationAssertion" and axiom.args[0] == TERMS + "holdsWhen":
            names[axiom.args[1]] = f"urn:helper:{_spelled(axiom.args[2], {})}"

    def counts(axiom: Axiom) -> bool:
        if axiom.kind == "AnnotationAssertion":
            return str(axiom.args[0]).startswith(TERMS) and axiom.args[0] not in _WORDING
        return axiom.is_logical

    telling = [axiom for axiom in axioms if counts(axiom)] or axioms
    return digest(key(Axiom(a.kind, tuple(rewritten(arg, names.get) for arg in a.args))) for a in telling)


def _note(note: Annotation) -> str:
    value = note.value
    if isinstance(value, Literal):
        # The verifier reads an annotation's text, whatever its datatype.
        value = Literal(" ".join(_value(value).text.split()), language=value.language)
    return f"{note.property}={_spelled(value, {})}{sorted(map(_note, note.annotations))}"


def _value(literal: Literal) -> Literal:
    text = literal.text.strip()
    if literal.datatype == XSD + "boolean":
        return literal._replace(text={"1": "true", "0": "false"}.get(text, text.lower()))
    if literal.datatype in _DECIMALS or literal.datatype in (XSD + "double", XSD + "float"):
        try:
            sign, digits, exponent = Decimal(text).as_tuple()
        except InvalidOperation:
            return literal
        if isinstance(exponent, int):
            figures = "".join(map(str, digits))
            short = figures.rstrip("0")
            text = str(Decimal(f"{'-' * sign}{short}e{exponent + len(figures) - len(short)}")) if short else "0"
        return Literal(text, XSD + "decimal" if literal.datatype in _DECIMALS else literal.datatype)
    return literal


def _spelled(term: Term, names: Mapping[Node, str]) -> str:
    if isinstance(term, Literal):
        return repr(tuple(_value(term)))
    if not isinstance(term, Node):
        return f"<{term}>"
    if term.kind in ("Variable", "AnonymousIndividual"):
        return names.get(term, "_")
    args = term.args
    if term.kind.endswith("Cardinality") and args[-1] in (THING, RDFS + "Literal"):
        args = args[:-1]
    parts = [_spelled(arg, names) for arg in args]
    if term.kind in ("DatatypeRestriction", "DisjointUnion"):
        parts[1:] = sorted(parts[1:])
    elif term.kind.endswith(_UNORDERED):
        parts = sorted(set(parts))
    return f"{term.kind}({' '.join(parts)})"


def _rule(rule: Node, names: dict[Node, str], tries: int) -> str:
    """Names each variable for the part that it plays. Of those that play the same part, each is tried first."""
    while True:
        parts = {variable: (name, _spelled(rule, names | {variable: "!"})) for variable, name in names.items()}
        ranks = sorted(set(parts.values()))
        settled = len(ranks) == len(set(names.values()))
        names = {variable: f"?{ranks.index(part)}" for variable, part in parts.items()}
        if settled:
            break
    taken = sorted(names.values())
    shared = next((name for name in taken if taken.count(name) > 1), None)
    if shared is None:
        return _spelled(rule, names)
    alike = sorted(variable for variable, name in names.items() if name == shared)
    return min(_rule(rule, names | {variable: "?first"}, tries - 1) for variable in alike[: max(tries, 1)])
