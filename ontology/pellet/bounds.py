"""Lets a rule's comparisons see a value that is only known to lie in a range.

`Boiling SubClassOf heat some decimal[>= 100]` gives no value that `heat(?x, ?t), greaterThan(?t, 60)` could
match. The class `heat some decimal[> 60]` says the same as those two atoms, and needs none.
"""

from __future__ import annotations

from collections.abc import Container, Sequence

from ..datatypes import INTEGER_BOUNDS
from ..owl import OWL, SWRLB, XSD, Literal, Node, Term
from .negation_normal_form import ANY_VALUE, is_a, node

# For each comparison, the alternatives that satisfy it. Each is a list of facets.
_FACETS: dict[Term, list[list[str]]] = {
    SWRLB + "greaterThan": [["minExclusive"]],
    SWRLB + "greaterThanOrEqual": [["minInclusive"]],
    SWRLB + "lessThan": [["maxExclusive"]],
    SWRLB + "lessThanOrEqual": [["maxInclusive"]],
    SWRLB + "equal": [["minInclusive", "maxInclusive"]],
    SWRLB + "notEqual": [["minExclusive"], ["maxExclusive"]],
}
_MIRROR = {"min": "max", "max": "min"}
_FLOATING = (XSD + "double", XSD + "float")


def with_ranges(body: Sequence[Node], head: Sequence[Node], vague: Container[Term]) -> list[Node]:
    """The body, with a class for each value of a vague property that is only tested against constants."""
    result = list(body)
    for atom in body:
        if atom.kind != "DataPropertyAtom" or atom.args[0] not in vague:
            continue
        attribute, subject, value = atom.args
        uses = [other for other in result if other != atom and value in other.args]
        ranges = [_range(use, value) for use in uses] if is_a(value, "Variable") else [None]
        if None not in ranges and not any(value in conclusion.args for conclusion in head):
            within = node("DataIntersectionOf", *filter(None, ranges)) if ranges else ANY_VALUE
            result = [other for other in result if other != atom and other not in uses]
            result.append(node("ClassAtom", node("DataSomeValuesFrom", attribute, within), subject))
    return result


def _range(atom: Node, variable: Term) -> Term | None:
    """The values of the variable for which the atom holds, if it is a test that a data range can express."""
    if atom.kind == "DataRangeAtom":
        return atom.args[0]
    if atom.kind != "BuiltInAtom" or atom.args[0] not in _FACETS or len(atom.args) != 3:
        return None
    mirrored = atom.args[2] == variable
    constant = atom.args[1 if mirrored else 2]
    if not isinstance(constant, Literal):
        return None
    if constant.datatype in _FLOATING:
        bounds = {constant.datatype: constant}
    elif constant.datatype in INTEGER_BOUNDS or constant.datatype == XSD + "decimal":
        # SWRL compares numbers across datatypes, and OWL keeps them apart.
        bounds = {OWL + "real": constant, **{name: Literal(constant.text, name) for name in _FLOATING}}
    else:
        return None
    alternatives = []
    for datatype, bound in bounds.items():
        for facets in _FACETS[atom.args[0]]:
            names = [_MIRROR[name[:3]] + name[3:] if mirrored else name for name in facets]
            limits = (node("Facet", XSD + name, bound) for name in names)
            alternatives.append(node("DatatypeRestriction", datatype, *limits))
    return node("DataUnionOf", *alternatives)
