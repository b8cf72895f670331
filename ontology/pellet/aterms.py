"""Turns names, literals and expressions into Pellet's terms."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from ...base import ReasonerError
from ..datatypes import BOUNDS, NUMBERS, simplest
from ..owl import NOTHING, OWL, RDF, THING, XSD, Literal, Node, Term, local_name
from ..signature import nodes
from .jvm import Jvm
from .negation_normal_form import ANY_VALUE

TRUTH_VALUES = tuple(Literal(text, XSD + "boolean") for text in ("true", "false"))
_UNSUPPORTED = {XSD + "hexBinary", XSD + "base64Binary", RDF + "XMLLiteral"}


def _supported(datatype: Term) -> Term:
    if datatype in _UNSUPPORTED:
        raise ReasonerError(f"Pellet does not support the datatype {local_name(str(datatype))}.")
    return datatype


class ShortNames:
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


class ATerms:
    def __init__(self, jvm: Jvm, datatype_reasoner: Any, definitions: Mapping[Term, Term]) -> None:
        self.classes, self.individuals = ShortNames(jvm, "c"), ShortNames(jvm, "i")
        self.links, self.attributes = ShortNames(jvm, "r"), ShortNames(jvm, "d")
        self.datatype_reasoner = datatype_reasoner
        self.other_datatypes: set[str] = set()
        """Those in use that hold neither numbers nor truth values."""
        self._jvm, self._make, self._definitions = jvm, jvm.terms, definitions
        self._literals: dict[Literal, Any] = {}
        self._values: dict[Literal, Literal] = {}
        self._read: dict[Any, Literal] = {}
        # Pellet prints terms slowly, and the same few come back in model after model.
        self.printed: Callable[[Any], str] = lru_cache(2**14)(lambda term: term.toString())
        self.contains = lru_cache(2**14)(self._contains)
        self._label = lru_cache(2**14)(self._read_label)
        self.classes.terms.update({THING: self._make.TOP, NOTHING: self._make.BOTTOM})

    def classes_of(self, node: Any) -> frozenset[Term]:
        """The named classes on a node of a model."""
        return self._label(self._jvm.copied_list(node.getTypes(0)))

    def _read_label(self, terms: Any) -> frozenset[Term]:
        return frozenset(filter(None, map(self.classes.meanings.get, terms.toString()[1:-1].split(", "))))

    def literal(self, literal: Literal) -> Any:
        if literal not in self._literals:
            # Pellet would keep 60 and 60.0 apart.
            text, datatype, language = simplest(literal)
            if language:
                term = self._make.makePlainLiteral(text, language.lower())
            elif datatype in (XSD + "string", RDF + "PlainLiteral"):
                term = self._make.makePlainLiteral(text)
            else:
                term = self._make.makeTypedLiteral(text.strip(), _supported(datatype))
            self._literals[literal] = self.datatype_reasoner.getCanonicalRepresentation(term)
        return self._literals[literal]

    def read_literal(self, term: Any) -> Literal:
        """Gives one spelling for each value."""
        if term not in self._read:
            canonical = self.datatype_reasoner.getCanonicalRepresentation(term)
            text, language, datatype = (canonical.getArgument(i).getName() for i in range(3))
            if datatype == RDF + "PlainLiteral" and not language:
                datatype = XSD + "string"
            self._read[term] = simplest(Literal(text, datatype, language))
        return self._read[term]

    def value(self, literal: Literal) -> Literal:
        if literal not in self._values:
            self._values[literal] = self.read_literal(self.literal(literal))
        return self._values[literal]

    def _contains(self, data_range: Term, value: Literal) -> bool:
        reasoner, ranges = self.datatype_reasoner, self._jvm.list(self.data_range(data_range))
        return bool(reasoner.isSatisfiable(ranges, reasoner.getValue(self.literal(value))))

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
            if kind == "DataSomeValuesFrom":
                filler = self._as_value(filler)
        else:
            link, filler = self.link(args[-2]), self.concept(args[-1])
        if kind.endswith("Cardinality"):
            return (make.makeMin if "Min" in kind else make.makeMax)(link, args[0], filler)
        return (make.makeSomeValues if "Some" in kind else make.makeAllValues)(link, filler)

    def _as_value(self, data_range: Any) -> Any:
        """A range of one value becomes that value. Pellet would lose the link when it found that out."""
        reasoner, ranges = self.datatype_reasoner, self._jvm.list(data_range)
        if not reasoner.isSatisfiable(ranges) or reasoner.containsAtLeast(2, ranges):
            return data_range
        only = self.read_literal(reasoner.getLiteral(reasoner.valueIterator(ranges).next()))
        return self._make.makeValue(self.literal(only))

    def preferences(self, union: Any) -> dict[Any, list[int]]:
        """Ranks the cases of a union for Pellet, which starts with the lowest: first those that add nothing.

        It keeps a union as `not (not A and not B)`. Its own order can build and merge many needless nodes.
        """
        make = self._make
        stored = make.normalize(union)
        if not make.isNot(stored) or not make.isAnd(stored.getArgument(0)):
            return {}
        cases = [make.negate(part) for part in make.toArray(stored.getArgument(0).getArgument(0))]

        def rank(case: Any) -> int:
            if make.isAllValues(case) or make.isNegatedPrimitive(case):
                return 0
            return 1 if make.isNot(case) and make.isMin(case.getArgument(0)) else 2 if make.isPrimitive(case) else 3

        return {stored: list(map(rank, cases))}

    def data_range(self, term: Term) -> Any:
        make = self._make
        if term in self._definitions:
            return self.data_range(self._definitions[term])
        if isinstance(term, Literal):
            return make.makeValue(self.literal(term))
        if term == XSD + "boolean":
            return self.data_range(Node("DataOneOf", TRUTH_VALUES))
        if term == ANY_VALUE:
            return make.TOP_LIT
        kind, args = term if isinstance(term, Node) else ("DatatypeRestriction", (term,))
        if kind == "DatatypeRestriction":
            # For a value that it has yet to choose, Pellet takes these two to be disjoint from the decimals.
            bases = [args[0], XSD + "decimal"] if args[0] in (OWL + "real", OWL + "rational") else args[:1]
            if args[0] not in NUMBERS:
                self.other_datatypes.add(str(args[0]))
            facets = list(map(self._facet, nodes(term)))
            names = [make.makeTermAppl(_supported(base)) for base in bases]
            parts = [make.makeRestrictedDatatype(name, facets) if facets else name for name in names]
            return parts[0] if len(parts) == 1 else make.makeOr(self._list(parts))
        parts = [self.data_range(arg) for arg in args]
        if kind == "DataComplementOf":
            return make.makeNot(parts[0])
        if len(parts) == 1:
            return parts[0]
        return (make.makeAnd if kind == "DataIntersectionOf" else make.makeOr)(self._list(parts))

    def _facet(self, node: Node) -> Any:
        facet, bound = node.args
        if facet not in BOUNDS or not isinstance(bound, Literal):
            raise ReasonerError(f"Pellet does not support the facet {local_name(str(facet))}.")
        return self._make.makeFacetRestriction(self._make.makeTermAppl(facet), self.literal(bound))

    def _list(self, terms: Iterable[Any]) -> Any:
        return self._make.makeList(self._jvm.list(*terms))
