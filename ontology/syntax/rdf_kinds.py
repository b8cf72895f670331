"""Works out what kind of entity each name in an RDF file is, since the same triple means different things
for an object, a data and an annotation property."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from ...base import InputError
from ..owl import OWL, RDFS, XSD, Literal, Node, Term, local_name
from .metadata import is_public, resembles
from .rdf_graph import RESERVED, TYPE, RdfGraph
from .rdf_terms import (
    AXIOM_NODES,
    DECLARED_BY,
    PLAIN_AXIOMS,
    PREDICATES,
    PROPERTY_AXIOMS,
    QUALIFIERS,
    REIFICATIONS,
    TRAIT_TYPES,
)
from .standard_names import BUILT_IN, SWRL, Declared, merged, suggestion

_SORTS = ("Object", "Data", "Annotation")
_ANY, LOGICAL = frozenset(_SORTS), frozenset({"Object", "Data"})
_OBJECT, _DATA, _ANNOTATION = (frozenset({sort}) for sort in _SORTS)
_AXIOM_WORDS = (*map(local_name, (*PLAIN_AXIOMS, *PROPERTY_AXIOMS)), "complementOf", "imports")


def declarations(graph: RdfGraph) -> Declared:
    found: dict[str, frozenset[str]] = {}
    for subject, kind in graph.pairs(TYPE):
        if isinstance(subject, str) and isinstance(kind, str) and kind in DECLARED_BY:
            found[subject] = found.get(subject, frozenset()) | {DECLARED_BY[kind]}
    # OWL 1 calls a datatype an rdfs:Class too.
    return {
        iri: kinds - {"Class"} if "Datatype" in kinds and not graph.is_a(iri, OWL + "Class") else kinds
        for iri, kinds in found.items()
    }


class Kinds:
    def __init__(self, graph: RdfGraph, imported: Declared) -> None:
        self.graph = graph
        self.declared = merged(BUILT_IN, imported, declarations(graph))
        self._possible: dict[Term, frozenset[str]] = {}
        self._made_up: dict[str, bool] = {}
        self._infer()

    def of(self, term: Term) -> frozenset[str]:
        return self.declared.get(term, frozenset()) if isinstance(term, str) else frozenset()

    def is_data_range(self, term: Term) -> bool:
        if isinstance(term, str):
            return "Class" not in self.of(term) and ("Datatype" in self.of(term) or term.startswith(XSD))
        parts = (OWL + "onDatatype", OWL + "datatypeComplementOf")
        typed = self.graph.is_a(term, RDFS + "Datatype", OWL + "DataRange")
        return typed or any(part in self.graph.about(term) for part in parts)

    def sorts(self, term: Term) -> frozenset[str]:
        """Which of Object, Data and Annotation a property can be."""
        if isinstance(term, Node):
            return _OBJECT
        return self._declared_sorts(term) or self._possible.get(term, _ANY)

    def sort(self, term: Term, within: frozenset[str] = _ANY) -> str:
        """The one sort of a property. Reading a logical property as an annotation would drop what it says,
        so one that is undeclared is never guessed, and one that is declared both ways is logical."""
        name, declared = self.graph.shown(term), self._declared_sorts(term)
        sorts = self.sorts(term) & within
        if declared and len(sorts) > 1:
            sorts -= _ANNOTATION
        if len(sorts) == 1:
            return next(iter(sorts))
        if declared:
            kinds = " and ".join(f"{sort.lower()} property" for sort in _SORTS if sort in declared)
            raise InputError(f"{name} is declared as {kinds}, which does not fit here", "Correct one of the two.")
        known = (self.graph.shown(iri) for iri in self.declared if self._declared_sorts(iri))
        raise InputError(
            f"{name} is not declared, and its use does not tell what kind of property it is",
            f"{suggestion(name, known)}Declare it as an owl:ObjectProperty, owl:DatatypeProperty or "
            "owl:AnnotationProperty, or import the file that does.",
        )

    def _declared_sorts(self, term: Term) -> frozenset[str]:
        return frozenset(sort for sort in _SORTS if sort + "Property" in self.of(term))

    def _narrow(self, term: Term, sorts: frozenset[str]) -> bool:
        before = self.sorts(term)
        if isinstance(term, str) and not self._declared_sorts(term):
            self._possible[term] = before & sorts
        return self.sorts(term) != before

    def _infer(self) -> None:
        for term, sorts in self._evidence():
            self._narrow(term, sorts)
        alike: dict[Term, list[Term]] = {}
        for one, other in self._links():
            alike.setdefault(one, []).append(other)
            alike.setdefault(other, []).append(one)
        pending = list(alike)
        while pending:
            term = pending.pop()
            pending += [other for other in alike[term] if self._narrow(other, self.sorts(term))]
        for term, sorts in self._possible.items():
            uses = self.graph.pairs(str(term))
            # Under a mistyped prefix, rdfs:subClassOf looks just like an annotation on a class.
            if str(term).endswith(_AXIOM_WORDS) and not all(isinstance(value, Literal) for _, value in uses):
                continue
            if "Annotation" in sorts and (self._only_describes(str(term)) or self._is_metadata(str(term))):
                self._possible[term] = _ANNOTATION

    def _only_describes(self, predicate: str) -> bool:
        uses = self.graph.pairs(predicate)
        return bool(uses) and all(s in self.described or not self._may_be_individual(s) for s, _ in uses)

    def _is_metadata(self, iri: str) -> bool:
        """`dct:source` is, even on an individual. `schema:mass` beside a declared `mass` may be the wrong prefix."""
        logical = (other for other in self.declared if self._declared_sorts(other) & LOGICAL)
        return is_public(iri) and local_name(iri) not in map(local_name, logical)

    def _may_be_individual(self, term: Term) -> bool:
        if self.graph.is_a(term, OWL + "Ontology", *AXIOM_NODES, *REIFICATIONS):
            return False
        types = self.graph.values(term, TYPE)
        is_member = any(not str(kind).startswith(RESERVED) or kind == OWL + "Thing" for kind in types)
        return is_member or not self.of(term) or "NamedIndividual" in self.of(term)

    @cached_property
    def described(self) -> set[Term]:
        """What only annotations lead to, such as the author in a header. No axiom speaks of it."""
        graph = self.graph
        referrers: dict[Term, list[tuple[Term, str]]] = {}
        for subject, predicate, value in graph.lines:
            if graph.about(value) and predicate != OWL + "annotatedTarget":
                referrers.setdefault(value, []).append((subject, predicate))

        found: set[Term] = set()

        def annotates(subject: Term, predicate: str) -> bool:
            if predicate in PREDICATES or "Annotation" not in self.sorts(predicate):
                return False
            surely = self._declared_sorts(predicate) == _ANNOTATION or is_public(predicate)
            return surely or subject in found or not self._may_be_individual(subject)

        def is_idle(term: Term) -> bool:
            types = (str(kind) for kind in graph.values(term, TYPE))
            # Rules and scenes speak only of what has a name, and a type of the user's makes that a real thing.
            return isinstance(term, Node) or (all(map(is_public, types)) and not self.of(term))

        waiting = {term for term in referrers if is_idle(term)}
        while ready := {term for term in waiting if all(annotates(*referrer) for referrer in referrers[term])}:
            found |= ready
            waiting -= ready
        return found

    def annotates(self, predicate: str) -> bool:
        """Whether a name in the namespaces of RDF and OWL is an annotation, as the made-up `rdfs:title` is."""
        if predicate in BUILT_IN or predicate in PREDICATES:
            return "AnnotationProperty" in BUILT_IN.get(predicate, ())
        if predicate not in self._made_up:
            # Editors declare whatever they do not know, so a declaration does not show that it is no slip.
            is_slip = resembles(predicate, (*PREDICATES, RDFS + "label"))
            # One that links two classes or properties, as `owl:equivalentTo` would, was meant as an axiom.
            # A name with a `#` may be declared in a file that this one does not import.
            links = ((a, b) for a, b in self.graph.pairs(predicate) if not isinstance(b, Literal))
            is_slip |= any(self.of(a) and (self.of(b) or isinstance(b, Node) or "#" in str(b)) for a, b in links)
            is_note = "AnnotationProperty" in self.of(predicate) or self._only_describes(predicate)
            self._made_up[predicate] = is_note and not is_slip
        return self._made_up[predicate]

    def _links(self) -> Iterator[tuple[Term, Term]]:
        """Pairs of properties that must be of one sort."""
        for predicate in (RDFS + "subPropertyOf", OWL + "equivalentProperty", OWL + "propertyDisjointWith"):
            yield from self.graph.pairs(predicate)
        for subject, cell in self.graph.pairs(OWL + "members"):
            if self.graph.is_a(subject, OWL + "AllDisjointProperties"):
                members = list(self.graph.members(cell))
                yield from ((members[0], member) for member in members)

    def _evidence(self) -> Iterator[tuple[Term, frozenset[str]]]:
        graph = self.graph
        for subject, predicate, value in graph.lines:
            if not predicate.startswith(RESERVED):
                yield predicate, _ANNOTATION | (_DATA if isinstance(value, Literal) else _OBJECT)
            elif predicate == TYPE and value in TRAIT_TYPES:
                yield subject, LOGICAL if value == OWL + "FunctionalProperty" else _OBJECT
            elif predicate == RDFS + "range":
                yield subject, _DATA if self.is_data_range(value) else _OBJECT
            elif predicate == OWL + "inverseOf":
                yield from ((subject, _OBJECT), (value, _OBJECT))
            elif predicate in (OWL + "equivalentProperty", OWL + "propertyDisjointWith"):
                yield from ((subject, LOGICAL), (value, LOGICAL))
            elif predicate == OWL + "propertyChainAxiom":
                yield from ((term, _OBJECT) for term in (subject, *graph.members(value)))
            elif predicate == OWL + "hasKey":
                yield from ((term, LOGICAL) for term in graph.members(value))
            elif predicate == OWL + "onProperty":
                yield value, self._restricted(subject)
            elif predicate == OWL + "assertionProperty":
                yield value, _DATA if graph.values(subject, OWL + "targetValue") else _OBJECT
            elif predicate == SWRL + "propertyPredicate":
                yield value, _DATA if graph.is_a(subject, SWRL + "DatavaluedPropertyAtom") else _OBJECT

    def _restricted(self, restriction: Term) -> frozenset[str]:
        parts = self.graph.about(restriction)
        for filler in parts.get(OWL + "someValuesFrom", []) + parts.get(OWL + "allValuesFrom", []):
            return _DATA if self.is_data_range(filler) else _OBJECT
        for value in parts.get(OWL + "hasValue", []):
            return _DATA if isinstance(value, Literal) else _OBJECT
        if QUALIFIERS["Object"] in parts or OWL + "hasSelf" in parts:
            return _OBJECT
        return _DATA if QUALIFIERS["Data"] in parts else LOGICAL
