"""Maps triples to axioms by the OWL 2 RDF mapping. A triple that maps to none is an error."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from ...base import InputError
from ..owl import OWL, RDF, RDFS, RULE_ENABLED, THING, XSD, Annotation, Axiom, Document, Literal, Node, Term
from . import rdf_terms as terms
from .anonymous import kept_apart
from .constructs import MAX_DEPTH, check, too_deep
from .document_draft import DocumentDraft
from .phrasing import render
from .rdf_expressions import RdfExpressions
from .rdf_graph import RESERVED, TYPE, RdfGraph, Triple
from .rdf_kinds import LOGICAL, declarations
from .standard_names import BUILT_IN, FACETS, SWRL, Declared, suggestion

RULE_NAME = "http://www.semanticweb.org/owlapi#iri"
"""The annotation in which OWLAPI keeps the IRI of a rule that has one."""

_log = logging.getLogger(__name__)
_Statement: TypeAlias = "tuple[str, Sequence[Term]]"
_DEPRECATED = (OWL + "DeprecatedClass", OWL + "DeprecatedProperty")


def scan(graph: RdfGraph, syntax: str) -> DocumentDraft:
    if not any(str(term).startswith((OWL, RDFS, SWRL)) for triple in graph.lines for term in triple[1:]):
        fix = "An ontology has an owl:Ontology header, and declares its classes and properties."
        raise InputError("this is RDF with no OWL in it", fix, graph.file, 1)
    header = _header(graph)
    iri = header if isinstance(header, str) else None
    versions, imports = (_names(graph, header, OWL + name) for name in ("versionIRI", "imports"))
    version = versions[0] if versions else None

    def complete(declared: Declared) -> Document:
        graph.restart()
        graph.mapped |= {(header, OWL + "imports", name) for name in imports}
        graph.mapped |= {(header, OWL + "versionIRI", name) for name in versions[:1]}
        annotations, axioms = _RdfReader(graph, declared, header).contents()
        document = Document(graph.file, syntax, iri, version, imports, graph.prefixes, annotations, axioms)
        return kept_apart([document])[0]

    return DocumentDraft(iri, version, imports, lambda: declarations(graph), complete)


def _header(graph: RdfGraph) -> Term:
    """The file's own ontology. OWL 1 gives the same type to those that it imports or succeeds."""
    typed = [subject for subject, kind in graph.pairs(TYPE) if kind == OWL + "Ontology"]
    named = {v for s in typed for values in graph.about(s).values() for v in values if v != s}
    own = [subject for subject in typed if subject not in named] or typed[:1]
    if len(own) > 1:
        with graph.at((own[1], TYPE, OWL + "Ontology")):
            raise InputError("a second ontology begins", "Keep one ontology in each file.")
    return own[0] if own else graph.fresh()


def _names(graph: RdfGraph, subject: Term, predicate: str) -> tuple[str, ...]:
    return tuple(value for value in graph.values(subject, predicate) if isinstance(value, str))


class _RdfReader(RdfExpressions):
    def __init__(self, graph: RdfGraph, declared: Declared, header: Term) -> None:
        super().__init__(graph, declared)
        self.header = header
        self.reifications: dict[Triple, list[Term]] = {}
        self.carriers = {header} | {s for s, kind in graph.pairs(TYPE) if kind in terms.AXIOM_NODES}
        """The nodes whose other triples are annotations on them."""
        for subject, kind in graph.pairs(TYPE):
            if kind in terms.REIFICATIONS:
                with graph.at((subject, TYPE, kind)):
                    source, predicate, target = (graph.take(subject, part) for part in terms.REIFIED_PARTS)
                self.reifications.setdefault((source, str(predicate), target), []).append(subject)
                self.carriers.add(subject)

    def contents(self) -> tuple[tuple[Annotation, ...], tuple[Axiom, ...]]:
        graph = self.graph
        plain: list[Axiom] = []
        for triple, line in graph.lines.items():
            with graph.at(triple):
                subject, predicate, value = triple
                if predicate == TYPE and value in terms.AXIOM_NODES:
                    graph.mark(triple)
                    plain.append(self._axiom(self._axiom_node(subject, str(value)), line, subject))
                elif statement := self._statement(triple):
                    graph.mark(triple)
                    plain.append(self._axiom(statement, line, None))
        # OWLAPI may repeat an expression under the reification, so the two are matched by what they say.
        annotated: dict[Axiom, list[Axiom]] = {}
        for triple, nodes in self.reifications.items():
            for subject in nodes if triple[0] not in self.carriers else ():
                with graph.at(place := (subject, terms.REIFIED_PARTS[0], triple[0])):
                    if statement := self._statement(triple):
                        axiom = self._axiom(statement, graph.lines.get(triple, graph.lines[place]), subject)
                        annotated.setdefault(Axiom(axiom.kind, axiom.args), []).append(axiom)
        axioms = [axiom for axiom in plain if axiom not in annotated]
        axioms += [axiom for group in annotated.values() for axiom in group]
        axioms += self._unused_expressions()
        annotations = self._annotations(self.header, 0)
        self._refuse_the_rest()
        return annotations, tuple(dict.fromkeys(sorted(axioms, key=lambda axiom: axiom.line or 0)))

    def _axiom(self, statement: _Statement, line: int, carrier: Term | None) -> Axiom:
        kind, args = statement
        check(kind, args)
        annotations = () if carrier is None else self._annotations(carrier, 0)
        if kind == "DLSafeRule" and isinstance(carrier, str):
            annotations += (Annotation(RULE_NAME, carrier),)
        return Axiom(kind, tuple(args), annotations, self.graph.file, line)

    def _annotations(self, carrier: Term, depth: int) -> tuple[Annotation, ...]:
        self.graph.take_types(carrier, *terms.REIFICATIONS)
        found = []
        for predicate, values in self.graph.about(carrier).items():
            for value in values if self._annotates(carrier, predicate) else ():
                with self.graph.at(triple := (carrier, predicate, value)):
                    if depth > MAX_DEPTH:
                        raise too_deep()
                    self.graph.mark(triple)
                nested = [self._annotations(node, depth + 1) for node in self.reifications.get(triple, ())]
                found += [Annotation(predicate, value, annotations) for annotations in nested or [()]]
        return tuple(found)

    def _annotates(self, carrier: Term, predicate: str) -> bool:
        if predicate.startswith(RESERVED):
            return self.kinds.annotates(predicate)
        # An ontology's IRI may name an individual too.
        is_fact = isinstance(carrier, str) and "NamedIndividual" in self.kinds.of(carrier)
        return not is_fact or predicate == RULE_ENABLED or "Annotation" in self.kinds.sorts(predicate)

    def _filled(self, kind: str, values: Sequence[Term]) -> _Statement:
        return kind, self.arguments(kind, values)

    def _axiom_node(self, subject: Term, rdf_type: str) -> _Statement:
        graph = self.graph
        if rdf_type == SWRL + "Imp":
            sides = ((side, graph.take(subject, SWRL + side.lower())) for side in ("Body", "Head"))
            return "DLSafeRule", [self.built(side, graph.take_list(cell)) for side, cell in sides]
        if rdf_type == OWL + "NegativePropertyAssertion":
            sort, target = ("Data", "Value") if graph.values(subject, OWL + "targetValue") else ("Object", "Individual")
            parts = ("assertionProperty", "sourceIndividual", "target" + target)
            return self._filled(f"Negative{sort}PropertyAssertion", [graph.take(subject, OWL + p) for p in parts])
        is_older = rdf_type == OWL + "AllDifferent" and graph.values(subject, OWL + "distinctMembers")
        members = graph.take_list(graph.take(subject, OWL + ("distinctMembers" if is_older else "members")))
        kind = terms.GROUP_AXIOMS[rdf_type]
        if "{}" in kind:
            kind = kind.format(self.kinds.sort(members[0], LOGICAL) if members else "Object")
        return self._filled(kind, members)

    def _statement(self, triple: Triple) -> _Statement | None:
        """The axiom that a triple states, or None for one that is only a part of something."""
        subject, predicate, value = triple
        if predicate == TYPE:
            return self._typing(subject, value)
        if subject in self.carriers and self._annotates(subject, predicate):
            return None
        if predicate.startswith(RESERVED) and predicate not in BUILT_IN and self.kinds.annotates(predicate):
            return "AnnotationAssertion", (predicate, subject, value)
        if predicate in BUILT_IN or not (predicate.startswith(RESERVED) or predicate in FACETS.values()):
            fitting = frozenset({"Annotation", "Data" if isinstance(value, Literal) else "Object"})
            sort = self.kinds.sort(predicate, fitting)
            kind = "AnnotationAssertion" if sort == "Annotation" else f"{sort}PropertyAssertion"
            return kind, (predicate, subject, value)
        if predicate == OWL + "equivalentClass" and self.kinds.is_data_range(subject):
            return self._filled("DatatypeDefinition", (subject, value))
        if predicate in terms.PLAIN_AXIOMS:
            is_inverse = predicate == OWL + "inverseOf" and isinstance(subject, Node)
            return None if is_inverse else self._filled(terms.PLAIN_AXIOMS[predicate], (subject, value))
        if predicate in terms.PROPERTY_AXIOMS:
            sort = self.kinds.sort(subject) if predicate.startswith(RDFS) else self.kinds.sort(subject, LOGICAL)
            return self._filled(terms.PROPERTY_AXIOMS[predicate].format(sort), (subject, value))
        if predicate == OWL + "disjointUnionOf":
            return self._filled("DisjointUnion", (subject, *self.graph.take_list(value)))
        if predicate == OWL + "propertyChainAxiom":
            chain = self.built("ObjectPropertyChain", self.graph.take_list(value))
            return "SubObjectPropertyOf", (chain, self.read("ObjectProperty", subject))
        if predicate == OWL + "hasKey":
            keys = [(self.kinds.sort(key, LOGICAL), key) for key in self.graph.take_list(value)]
            groups = [self.built(f"{s}Properties", [k for sort, k in keys if sort == s]) for s in ("Object", "Data")]
            return "HasKey", (self.read("Class", subject), *groups)
        sort = "Data" if self.kinds.is_data_range(subject) else "Object"
        if isinstance(subject, str) and predicate in self.constructors(sort):
            # OWL 1 defines a name by giving it the triples of an expression.
            name = self.read("Class" if sort == "Object" else "Datatype", subject)
            definition = self.constructed(subject, predicate, value, sort)
            return "EquivalentClasses" if sort == "Object" else "DatatypeDefinition", (name, definition)
        return None

    def _typing(self, subject: Term, value: Term) -> _Statement | None:
        if not isinstance(value, str) or not value.startswith(RESERVED) or value in BUILT_IN:
            return self._filled("ClassAssertion", (value, subject))
        if value in terms.TRAIT_TYPES:
            sort = self.kinds.sort(subject, LOGICAL) if value == OWL + "FunctionalProperty" else "Object"
            return self._filled(f"{terms.TRAIT_TYPES[value]}{sort}Property", (subject,))
        if value in _DEPRECATED:
            return "AnnotationAssertion", (OWL + "deprecated", subject, Literal("true", XSD + "boolean"))
        if isinstance(subject, str) and terms.DECLARED_BY.get(value) in self.kinds.of(subject):
            return "Declaration", (Node(terms.DECLARED_BY[value], (subject,)),)
        if self._says_nothing_more(subject, value):
            self.graph.mapped.add((subject, TYPE, value))
        return None

    def _says_nothing_more(self, subject: Term, rdf_type: str) -> bool:
        if rdf_type == RDF + "Property":
            return bool(self.kinds.sort(subject))
        if rdf_type in (RDF + "Bag", RDF + "Seq", RDF + "Alt"):
            return subject in self.kinds.described
        if rdf_type == RDFS + "Class":
            return isinstance(subject, str)
        return rdf_type in (OWL + "Ontology", OWL + "NamedIndividual", SWRL + "Variable", SWRL + "Builtin")

    def _unused_expressions(self) -> Iterator[Axiom]:
        """OWL 2 allows a class expression that no axiom uses. It is kept, in an axiom that says nothing."""
        graph = self.graph
        used = {value for _, _, value in graph.lines}
        for triple, line in graph.lines.items():
            subject, predicate, _ = triple
            if triple not in graph.mapped and subject not in used and predicate in self.constructors("Object"):
                with graph.at(triple):
                    term = self.expression(subject, "Object")
                _log.warning("%s, line %d: no axiom uses the expression '%s'", graph.file, line, render(term))
                yield Axiom("SubClassOf", (term, THING), (), graph.file, line)

    def _refuse_the_rest(self) -> None:
        graph = self.graph
        rest = [triple for triple in graph.lines if triple not in graph.mapped]
        if not rest:
            return
        words = {
            *terms.PLAIN_AXIOMS,
            *terms.PROPERTY_AXIOMS,
            *terms.DECLARED_BY,
            *terms.TRAIT_TYPES,
            *BUILT_IN,
        }
        # What hangs from a misspelt word is left over too, so the outermost triple is the one to show.
        inner = {value for _, _, value in rest}
        triple = min(rest, key=lambda found: (isinstance(found[0], Node) and found[0] in inner, graph.lines[found]))
        word = str(triple[2] if triple[1] == TYPE else triple[1])
        near = "" if word in words else suggestion(graph.shown(word), map(graph.shown, words), 0.85)
        others = f" (nor are {len(rest) - 1} more)" if len(rest) > 1 else ""
        raise InputError(
            f"the triple '{' '.join(map(graph.shown, triple))}' is not part of any OWL 2 axiom{others}",
            f"{near}Complete the axiom that it belongs to, or remove it.",
            graph.file,
            graph.lines[triple],
        )
