"""Class expressions in negation normal form: `not` stands only before a name, one individual or `Self`."""

from __future__ import annotations

from collections.abc import Iterable

from ..owl import NOTHING, RDFS, THING, Node, Term
from ..roles import role

AND, OR, NOT, ONE_OF = "ObjectIntersectionOf", "ObjectUnionOf", "ObjectComplementOf", "ObjectOneOf"
SOME, ONLY, SELF = "ObjectSomeValuesFrom", "ObjectAllValuesFrom", "ObjectHasSelf"
AT_LEAST, AT_MOST = "ObjectMinCardinality", "ObjectMaxCardinality"
ANY_VALUE = RDFS + "Literal"


def node(kind: str, *args: Term) -> Node:
    return Node(kind, args)


def is_a(term: Term, kind: str) -> bool:
    return isinstance(term, Node) and term.kind == kind


def operands(term: Term, kind: str) -> tuple[Term, ...]:
    return term.args if isinstance(term, Node) and term.kind == kind else (term,)


def combine(kind: str, parts: Iterable[Term]) -> Term:
    """A flat union or intersection."""
    neutral, decisive = (THING, NOTHING) if kind == AND else (NOTHING, THING)
    flat = tuple(dict.fromkeys(arg for part in parts for arg in operands(part, kind) if arg != neutral))
    if decisive in flat:
        return decisive
    return Node(kind, flat) if len(flat) > 1 else flat[0] if flat else neutral


def negated(term: Term) -> Term:
    return normal(term, False)


def normal(term: Term, positive: bool = True) -> Term:
    if not isinstance(term, Node) or term.kind == SELF or (term.kind == ONE_OF and len(term.args) == 1):
        if isinstance(term, Node) and term.kind == SELF:
            # A loop is the same in both directions, but Pellet only looks for it forwards.
            term = node(SELF, role(term.args[0]).name)
        if positive:
            return term
        return NOTHING if term == THING else THING if term == NOTHING else node(NOT, term)
    kind, args = term
    if kind == NOT:
        return normal(args[0], not positive)
    if kind in (AND, OR):
        return combine(AND if (kind == AND) == positive else OR, (normal(arg, positive) for arg in args))
    if kind == ONE_OF:
        return normal(Node(OR, tuple(node(ONE_OF, arg) for arg in args)), positive)
    family = "Data" if kind.startswith("Data") else "Object"
    if kind.endswith("HasValue"):
        return _restriction(family, positive, args[0], node(family + "OneOf", args[1]), positive)
    if kind.endswith("ValuesFrom"):
        return _restriction(family, kind.endswith("SomeValuesFrom") == positive, args[0], args[1], positive)
    number, link = args[:2]
    assert isinstance(number, int)
    filler = args[2] if len(args) > 2 else ANY_VALUE if family == "Data" else THING
    if kind.endswith("ExactCardinality"):
        bounds = (node(f"{family}{end}Cardinality", number, link, filler) for end in ("Min", "Max"))
        return normal(node(AND, *bounds), positive)
    at_least = kind.endswith("MinCardinality")
    least = number if at_least else number + 1
    reached = at_least == positive
    if least == 0:
        return THING if reached else NOTHING
    if least == 1:
        return _restriction(family, reached, link, filler, reached)
    filler = filler if family == "Data" else normal(filler)
    if reached:
        return node(family + "MinCardinality", least, link, filler)
    return node(family + "MaxCardinality", least - 1, link, filler)


def _restriction(family: str, some: bool, link: Term, filler: Term, positive: bool) -> Term:
    if family == "Object":
        filler = normal(filler, positive)
        if filler == (NOTHING if some else THING):
            return filler
    elif not positive:
        filler = complement(filler)
    return node(family + ("SomeValuesFrom" if some else "AllValuesFrom"), link, filler)


def complement(data_range: Term) -> Term:
    if isinstance(data_range, Node) and data_range.kind == "DataComplementOf":
        return data_range.args[0]
    return node("DataComplementOf", data_range)
