"""Reads class expressions, data ranges and rule atoms from triples."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...base import InputError
from ..owl import NOTHING, OWL, RDFS, THING, Literal, Node, Term
from . import rdf_terms as terms
from .constructs import MAX_DEPTH, cardinality, described, node, places, too_deep
from .rdf_graph import TYPE, RdfGraph
from .rdf_kinds import LOGICAL, Kinds
from .standard_names import BUILT_IN, FACETS, SWRL, VARIABLES, Declared, suggestion

_RESERVED_OR_MISTYPED = re.compile(
    r"https?://(www\.)?w3\.org/(2002/07/owl|2000/01/rdf-schema|1999/02/22-rdf-syntax-ns|2003/11/swrl)"
)
_EMPTY: dict[str, Term] = {
    "ObjectIntersectionOf": THING,
    "ObjectUnionOf": NOTHING,
    "ObjectOneOf": NOTHING,
    "DataOneOf": Node("DataComplementOf", (RDFS + "Literal",)),
}
"""What OWL 1 means by an empty list."""


class RdfExpressions:
    def __init__(self, graph: RdfGraph, declared: Declared) -> None:
        self.graph = graph
        self.kinds = Kinds(graph, declared)
        self._open: list[Term] = []

    def arguments(self, kind: str, values: Sequence[Term]) -> list[Term]:
        """Reads each RDF term as what its place in the construct calls for."""
        return [self.read(place, value) for place, value in zip(places(kind, len(values)), values, strict=True)]

    def built(self, kind: str, values: Sequence[Term]) -> Term:
        return node(kind, self.arguments(kind, values))

    def read(self, place: str, value: Term) -> Term:
        if place in ("Class", "Datatype") and isinstance(value, Node):
            return self.expression(value, "Object" if place == "Class" else "Data")
        if place in ("Class", "ClassName", "Datatype", "DatatypeName") and isinstance(value, str):
            is_class = place.startswith("Class")
            kinds = self.kinds.of(value)
            if self.kinds.is_data_range(value) if is_class else "Class" in kinds and "Datatype" not in kinds:
                raise InputError(f"{self.graph.shown(value)} is not {described(place)}", "Check the property's kind.")
            return self._unreserved(value, place)
        if place.endswith("Property") and not isinstance(value, Literal):
            return self._property(place, value)
        if place in ("Object", "Datum"):
            return self._rule_argument(place, value)
        return self._atom(value) if place == "Atom" else value

    def _unreserved(self, iri: str, place: str) -> str:
        if _RESERVED_OR_MISTYPED.match(iri) and iri not in BUILT_IN:
            words = (*BUILT_IN, *terms.DECLARED_BY, *terms.TRAIT_TYPES, *terms.AXIOM_NODES)
            near = suggestion(self.graph.shown(iri), map(self.graph.shown, words))
            problem = f"{self.graph.shown(iri)} is reserved by RDF or OWL, and is not {described(place)}"
            raise InputError(problem, f"{near}Check its prefix and spelling.")
        return iri

    def _property(self, place: str, value: Term) -> Term:
        if isinstance(value, Node):
            return node("ObjectInverseOf", [self._named_property(self.graph.take(value, OWL + "inverseOf"), value)])
        self._unreserved(str(value), place)
        self.kinds.sort(value, frozenset({place.removesuffix("Property").replace("Sub", "Object")}))
        return value

    def _named_property(self, value: Term, inverse: Term) -> Term:
        self.graph.take_types(inverse, OWL + "ObjectProperty")
        return self._property("ObjectProperty", value) if isinstance(value, str) else value

    def expression(self, subject: Term, sort: str) -> Term:
        """The class expression (for the sort Object) or data range (for Data) that a node spells out."""
        if subject in self._open:
            raise InputError("an expression contains itself", "Give it a name, and use the name inside it.")
        if len(self._open) > MAX_DEPTH:
            raise too_deep()
        self._open.append(subject)
        if isinstance(subject, Node):
            own = (OWL + "Class",) if sort == "Object" else (RDFS + "Datatype", OWL + "DataRange")
            self.graph.take_types(subject, RDFS + "Class", *own)
        parts = self.graph.about(subject)
        predicate = next((p for p in parts if p in self.constructors(sort)), None)
        if predicate is None:
            wanted = "class expression" if sort == "Object" else "data range"
            raise InputError(f"a blank node is not a {wanted}", "Complete it, or give it a name.")
        term = self.constructed(subject, predicate, self.graph.take(subject, predicate), sort)
        self._open.pop()
        return term

    @staticmethod
    def constructors(sort: str) -> tuple[str, ...]:
        """The predicates of which one says what sort of expression a node is."""
        return (
            *terms.CONNECTIVES,
            terms.COMPLEMENTS[sort],
            OWL + ("onProperty" if sort == "Object" else "onDatatype"),
        )

    def constructed(self, subject: Term, predicate: str, value: Term, sort: str) -> Term:
        if predicate in terms.CONNECTIVES:
            kind, members = terms.CONNECTIVES[predicate].format(sort), self.graph.take_list(value)
            return _EMPTY[kind] if not members and kind in _EMPTY else self.built(kind, members)
        if predicate == OWL + "onProperty":
            return self._restriction(subject, value)
        if predicate == OWL + "onDatatype":
            cells = self.graph.take_list(self.graph.take(subject, OWL + "withRestrictions"))
            return node("DatatypeRestriction", [self.read("DatatypeName", value), *map(self._facet, cells)])
        return self.built(sort + "ComplementOf", [value])

    def _facet(self, subject: Term) -> Term:
        facet = next((part for part in self.graph.about(subject) if part in FACETS.values()), None)
        if facet is None:
            raise InputError("a datatype's restriction has no facet", "Give it one such as xsd:minInclusive.")
        return node("Facet", [facet, self.graph.take(subject, facet)])

    def _restriction(self, subject: Term, on: Term) -> Term:
        self.graph.take_types(subject, OWL + "Restriction")
        sort = self.kinds.sort(on, LOGICAL)
        for predicate in self.graph.about(subject):
            if predicate in terms.FILLERS:
                return self.built(terms.FILLERS[predicate].format(sort), [on, self.graph.take(subject, predicate)])
            if predicate == OWL + "hasSelf":
                flag = self.graph.take(subject, predicate)
                if not isinstance(flag, Literal) or flag.text not in ("true", "1"):
                    raise InputError("owl:hasSelf can only be true", "For the opposite, use owl:complementOf.")
                return self.built("ObjectHasSelf", [on])
            if kind := terms.BOUNDS.get(predicate) or terms.QUALIFIED_BOUNDS.get(predicate):
                count = self.graph.take(subject, predicate)
                values = [
                    cardinality(count.text if isinstance(count, Literal) else self.graph.shown(count)),
                    on,
                ]
                if predicate in terms.QUALIFIED_BOUNDS:
                    values.append(self.graph.take(subject, terms.QUALIFIERS[sort]))
                return self.built(kind.format(sort), values)
        fix = "Give it owl:someValuesFrom, owl:allValuesFrom, owl:hasValue or a cardinality."
        raise InputError(f"the restriction on {self.graph.shown(on)} says nothing about it", fix)

    def _atom(self, subject: Term) -> Term:
        for kind, (rdf_type, parts) in terms.ATOMS.items():
            if self.graph.is_a(subject, rdf_type):
                self.graph.take_types(subject, rdf_type)
                values = [self.graph.take(subject, part) for part in parts]
                if kind == "BuiltInAtom":
                    values[1:] = self.graph.take_list(values[1])
                return self.built(kind, values)
        raise InputError("an atom of the rule has no known type", "Give it one such as swrl:ClassAtom.")

    def _rule_argument(self, place: str, value: Term) -> Term:
        if self.graph.is_a(value, SWRL + "Variable"):
            name = VARIABLES + str(value.args[0]).replace(" ", "-") if isinstance(value, Node) else value
            return Node("Variable", (name,))
        is_known = "NamedIndividual" in self.kinds.of(value) or TYPE in self.graph.about(value)
        if isinstance(value, str) and (place == "Datum" or not is_known):
            # A variable that was taken for an individual would make a rule that never fires.
            fix = "Give it the type swrl:Variable" + (" or owl:NamedIndividual." if place == "Object" else ".")
            raise InputError(f"the rule's argument {self.graph.shown(value)} is not declared", fix)
        return value
