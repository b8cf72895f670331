"""Maps axioms to triples, for the RDF/XML and Turtle writers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from ...base import InputError
from ..owl import OWL, RDFS, XSD, Annotation, Axiom, Document, Literal, Node, Term
from . import rdf_terms as terms
from .constructs import signature
from .rdf_graph import FIRST, NIL, REST, TYPE, RdfGraph
from .refusal import writing
from .standard_names import SWRL, absolute_iri, writable_prefixes

_SORTS = ("Object", "Data", "Annotation")


def _by_kind(*tables: dict[str, str]) -> dict[str, str]:
    return {kind.format(sort): iri for table in tables for iri, kind in table.items() for sort in _SORTS}


_PREDICATES = _by_kind(terms.PLAIN_AXIOMS, terms.PROPERTY_AXIOMS) | {"DatatypeDefinition": OWL + "equivalentClass"}
_GROUPS, _CONNECTIVES, _FILLERS = map(_by_kind, (terms.GROUP_AXIOMS, terms.CONNECTIVES, terms.FILLERS))
_BOUNDS, _QUALIFIED_BOUNDS = _by_kind(terms.BOUNDS), _by_kind(terms.QUALIFIED_BOUNDS)
_TRAITS = _by_kind({iri: word + "{}Property" for iri, word in terms.TRAIT_TYPES.items()})


class Triples(RdfGraph):
    """A document as triples, in the order of its axioms. Each triple's "line" is the number of its axiom."""

    def __init__(self, document: Document, syntax: str) -> None:
        super().__init__(document.file)
        self.origins: list[Axiom | Document] = [document]
        self.declared = signature((*document.annotations, *document.axioms))
        self.prefixes = writable_prefixes(document.prefixes)
        if any(axiom.kind == "DLSafeRule" for axiom in document.axioms):
            self.prefixes.setdefault("swrl", SWRL)
        with writing(document, syntax):
            self._header(document)
            # Triples mean nothing without the kinds of their names, so every entity is declared.
            for iri, kinds in self.declared.items():
                for kind in sorted(kinds):
                    self._state(iri, TYPE, terms.DECLARATIONS[kind])
        for axiom in document.axioms:
            self.origins.append(axiom)
            with writing(axiom, syntax):
                self._refuse_puns(axiom)
                self._axiom(axiom)
        self.references = Counter(value for _, _, value in self.lines)

    def is_nested(self, term: Term) -> bool:
        """Whether a blank node can be written in the one place that refers to it."""
        return self._is_made(term) and self.references[term] == 1

    def is_unnamed(self, term: Term) -> bool:
        return self._is_made(term) and self.references[term] == 0

    def roots(self) -> list[Term]:
        return [subject for subject in self._about if not self.is_nested(subject)]

    def as_list(self, cell: Term) -> list[Term] | None:
        return list(self.members(cell)) if self.is_nested(cell) and FIRST in self.about(cell) else None

    @staticmethod
    def label(term: Node) -> str:
        # An individual's label starts with a letter.
        return str(term.args[0]).replace("node ", "_")

    @staticmethod
    def _is_made(term: Term) -> bool:
        return isinstance(term, Node) and " " in str(term.args[0])

    def _refuse_puns(self, axiom: Axiom) -> None:
        for iri in signature([axiom]):
            kinds = self.declared[iri]
            if sum(kind.endswith("Property") for kind in kinds) > 1 or kinds >= {"Class", "Datatype"}:
                raise InputError(f"<{iri}> is used as {' and '.join(sorted(kinds))}, which triples cannot tell apart")

    def _state(
        self,
        subject: Term,
        predicate: str,
        value: Term,
        annotations: Sequence[Annotation] = (),
        kind: str = "Axiom",
    ) -> None:
        for term in (subject, predicate, value.datatype if isinstance(value, Literal) else value):
            if isinstance(term, str):
                absolute_iri(term)
        self.add(subject, predicate, value, len(self.origins) - 1)
        if annotations:
            parts = zip(terms.REIFIED_PARTS, (subject, predicate, value), strict=True)
            self._annotate(self._node(OWL + kind, parts), annotations)

    def _annotate(self, subject: Term, annotations: Sequence[Annotation]) -> None:
        for annotation in annotations:
            self._state(subject, annotation.property, annotation.value, annotation.annotations, "Annotation")

    def _node(self, rdf_type: str, parts: Iterable[tuple[str, Term]]) -> Term:
        subject = self.fresh()
        for predicate, value in [(TYPE, rdf_type), *parts][not rdf_type :]:
            self._state(subject, predicate, value)
        return subject

    def _list(self, items: Iterable[Term]) -> Term:
        cell: Term = NIL
        for value in reversed([self._term(item) for item in items]):
            cell = self._node("", [(FIRST, value), (REST, cell)])
        return cell

    def _header(self, document: Document) -> None:
        subject = document.iri or self.fresh()
        self._state(subject, TYPE, OWL + "Ontology")
        if document.version_iri:
            self._state(subject, OWL + "versionIRI", document.version_iri)
        for iri in document.imports:
            self._state(subject, OWL + "imports", iri)
        self._annotate(subject, document.annotations)

    def _term(self, term: Term) -> Term:
        if isinstance(term, int):
            return Literal(str(term), XSD + "nonNegativeInteger")
        if not isinstance(term, Node) or term.kind == "AnonymousIndividual":
            return term
        kind, args = term.kind, term.args
        sort = "Data" if kind.startswith("Data") else "Object"
        own_type = RDFS + "Datatype" if sort == "Data" else OWL + "Class"
        if kind in _CONNECTIVES:
            return self._node(own_type, [(_CONNECTIVES[kind], self._list(args))])
        if kind == "DatatypeRestriction":
            return self._node(
                own_type, [(OWL + "onDatatype", args[0]), (OWL + "withRestrictions", self._list(args[1:]))]
            )
        if kind == "Variable":
            if "NamedIndividual" in self.declared.get(str(args[0]), ()):
                raise InputError(f"<{args[0]}> is both a variable and an individual")
            self._state(args[0], TYPE, SWRL + "Variable")
            return args[0]
        values = [args[0], self._list(args[1:])] if kind == "BuiltInAtom" else [self._term(arg) for arg in args]
        if kind in terms.ATOMS:
            rdf_type, predicates = terms.ATOMS[kind]
            return self._node(rdf_type, zip(predicates, values, strict=True))
        if kind.endswith("ComplementOf"):
            return self._node(own_type, [(terms.COMPLEMENTS[sort], values[0])])
        if kind == "ObjectInverseOf":
            return self._node("", [(OWL + "inverseOf", values[0])])
        if kind == "Facet":
            return self._node("", [(str(values[0]), values[1])])
        return self._node(OWL + "Restriction", _restriction(kind, sort, values))

    def _axiom(self, axiom: Axiom) -> None:
        kind, args, about = axiom.kind, axiom.args, axiom.annotations
        first = args[0]
        if kind == "Declaration" and isinstance(first, Node):
            self._state(first.args[0], TYPE, terms.DECLARATIONS[first.kind], about)
        elif kind in _TRAITS:
            self._state(self._term(first), TYPE, _TRAITS[kind], about)
        elif kind == "ClassAssertion":
            self._state(args[1], TYPE, self._term(first), about)
        elif kind.startswith("Negative"):
            target = "targetValue" if "Data" in kind else "targetIndividual"
            parts = zip(("assertionProperty", "sourceIndividual", target), map(self._term, args), strict=True)
            self._annotate(self._node(OWL + "NegativePropertyAssertion", [(OWL + p, v) for p, v in parts]), about)
        elif kind.endswith("Assertion"):
            if isinstance(first, Node):
                self._state(args[2], str(first.args[0]), args[1], about)
            else:
                self._state(args[1], str(first), args[2], about)
        elif kind == "DLSafeRule":
            sides = [(SWRL + n.kind.lower(), self._list(n.args)) for n in args if isinstance(n, Node)]
            self._annotate(self._node(SWRL + "Imp", sides), about)
        elif kind == "DisjointUnion":
            self._state(first, OWL + "disjointUnionOf", self._list(args[1:]), about)
        elif kind == "HasKey":
            keys = [key for group in args[1:] if isinstance(group, Node) for key in group.args]
            self._state(self._term(first), OWL + "hasKey", self._list(keys), about)
        elif isinstance(first, Node) and first.kind == "ObjectPropertyChain":
            self._state(self._term(args[1]), OWL + "propertyChainAxiom", self._list(first.args), about)
        elif kind in _GROUPS and len(args) > 2:
            self._annotate(self._node(_GROUPS[kind], [(OWL + "members", self._list(args))]), about)
        elif kind == "InverseObjectProperties" and isinstance(first, Node):
            # `[] owl:inverseOf :r` already spells an inverse, so this is written as an equivalence.
            self._state(first.args[0], OWL + "equivalentProperty", self._term(args[1]), about)
        else:
            for one, other in pairwise(args):
                self._state(self._term(one), _PREDICATES[kind], self._term(other), about)


def _restriction(kind: str, sort: str, values: list[Term]) -> list[tuple[str, Term]]:
    on = OWL + "onProperty"
    if kind == "ObjectHasSelf":
        return [(on, values[0]), (OWL + "hasSelf", Literal("true", XSD + "boolean"))]
    if kind in _FILLERS:
        return [(on, values[0]), (_FILLERS[kind], values[1])]
    if len(values) == 2:
        return [(on, values[1]), (_BOUNDS[kind], values[0])]
    return [(on, values[1]), (_QUALIFIED_BOUNDS[kind], values[0]), (terms.QUALIFIERS[sort], values[2])]
