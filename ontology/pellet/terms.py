"""Turns names, literals and expressions into Pellet's terms."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..datatypes import INTEGER_BOUNDS
from ..errors import ReasonerError
from ..model import NOTHING, RDF, THING, XSD, Literal, Node, Term, local_name
from ..signature import nodes
from .concepts import ANY_VALUE
from .jvm import Jvm

_BOUNDS = {XSD + end + kind for end in ("min", "max") for kind in ("Inclusive", "Exclusive")}


class Names:
    """Short names for one kind of entity, which are quick to read back from Pellet's printed terms."""

    def __init__(self, jvm: Jvm, letter: str) -> None:
        self.terms: dict[Term, Any] = {}
        self.meanings: dict[str, Term] = {}
        self._make, self._letter = jvm.terms, letter

    def __getitem__(self, entity: Term) -> Any:
        term = self.terms.get(entity)
        if term is None:
            make = self._make.makeBnode if isinstance(entity, Node) else self._make.makeTermAppl
            term = self.terms[entity] = make(f"{self._letter}{len(self.terms)}")
            self.meanings[term.toString()] = entity
        return term


class Terms:
    def __init__(self, jvm: Jvm, datatype_reasoner: Any, definitions: Mapping[Term, Term]) -> None:
        self.classes, self.individuals = Names(jvm, "c"), Names(jvm, "i")
        self.links, self.attributes = Names(jvm, "r"), Names(jvm, "d")
        self.datatype_reasoner = datatype_reasoner
        self._jvm, self._make, self._definitions = jvm, jvm.terms, definitions
        self._literals: dict[Literal, Any] = {}
        self._values: dict[Literal, Literal] = {}
        self._read: dict[Any, Literal] = {}
        self.classes.terms.update({THING: self._make.TOP, NOTHING: self._make.BOTTOM})

    def literal(self, literal: Literal) -> Any:
        if literal not in self._literals:
            text, datatype, language = literal
            if language:
                term = self._make.makePlainLiteral(text, language.lower())
            elif datatype in (XSD + "string", RDF + "PlainLiteral"):
                term = self._make.makePlainLiteral(text)
            else:
                term = self._make.makeTypedLiteral(text.strip(), datatype)
            self._literals[literal] = self.datatype_reasoner.getCanonicalRepresentation(term)
        return self._literals[literal]

    def read_literal(self, term: Any) -> Literal:
        """Gives one spelling for each value."""
        if term not in self._read:
            canonical = self.datatype_reasoner.getCanonicalRepresentation(term)
            text, language, datatype = (canonical.getArgument(i).getName() for i in range(3))
            if datatype in INTEGER_BOUNDS:
                datatype = XSD + "integer"
            elif datatype == RDF + "PlainLiteral" and not language:
                datatype = XSD + "string"
            self._read[term] = Literal(text, datatype, language)
        return self._read[term]

    def value(self, literal: Literal) -> Literal:
        if literal not in self._values:
            self._values[literal] = self.read_literal(self.literal(literal))
        return self._values[literal]

    def link(self, term: Term) -> Any:
        return self._make.makeInv(self.link(term.args[0])) if isinstance(term, Node) else self.links[term]

    def concept(self, term: Term) -> Any:
        """For a class expression in negation normal form."""
        if not isinstance(term, Node):
            return self.classes[term]
        make, (kind, args) = self._make, term
        match kind:
            case "ObjectIntersectionOf":
                return make.makeAnd(self._list(map(self.concept, args)))
            case "ObjectUnionOf":
                return make.makeOr(self._list(map(self.concept, args)))
            case "ObjectComplementOf":
                return make.makeNot(self.concept(args[0]))
            case "ObjectOneOf":
                return make.makeValue(self.individuals[args[0]])
            case "ObjectHasSelf":
                return make.makeSelf(self.link(args[0]))
        if kind.startswith("Data"):
            link, filler = self.attributes[args[-2]], self.data_range(args[-1])
        else:
            link, filler = self.link(args[-2]), self.concept(args[-1])
        if kind.endswith("Cardinality"):
            return (make.makeMin if "Min" in kind else make.makeMax)(link, args[0], filler)
        return (make.makeSomeValues if "Some" in kind else make.makeAllValues)(link, filler)

    def data_range(self, term: Term) -> Any:
        make = self._make
        if term in self._definitions:
            return self.data_range(self._definitions[term])
        if isinstance(term, Literal):
            return make.makeValue(self.literal(term))
        if not isinstance(term, Node):
            return make.TOP_LIT if term == ANY_VALUE else make.makeTermAppl(term)
        kind, args = term
        if kind == "DatatypeRestriction":
            return make.makeRestrictedDatatype(self.data_range(args[0]), list(map(self._facet, nodes(term))))
        parts = [self.data_range(arg) for arg in args]
        if kind == "DataComplementOf":
            return make.makeNot(parts[0])
        if len(parts) == 1:
            return parts[0]
        return (make.makeAnd if kind == "DataIntersectionOf" else make.makeOr)(self._list(parts))

    def _facet(self, node: Node) -> Any:
        facet, bound = node.args
        if facet not in _BOUNDS or not isinstance(bound, Literal):
            raise ReasonerError(f"Pellet does not support the facet {local_name(str(facet))}.")
        return self._make.makeFacetRestriction(self._make.makeTermAppl(facet), self.literal(bound))

    def _list(self, terms: Iterable[Any]) -> Any:
        return self._make.makeList(self._jvm.list(*terms))
