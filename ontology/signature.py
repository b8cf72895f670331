"""What kind of entity each name in an axiom is, read from the place where it stands."""

from __future__ import annotations

from collections.abc import Iterator

from .owl import Axiom, Literal, Node, Term

CLASS, DATATYPE, INDIVIDUAL = "Class", "Datatype", "NamedIndividual"
OBJECT_PROPERTY, DATA_PROPERTY, ANNOTATION_PROPERTY = "ObjectProperty", "DataProperty", "AnnotationProperty"

_KINDS = {
    "C": CLASS,
    "T": DATATYPE,
    "I": INDIVIDUAL,
    "O": OBJECT_PROPERTY,
    "D": DATA_PROPERTY,
    "A": ANNOTATION_PROPERTY,
}
# One letter for each argument, of which the last repeats. A dash is no entity.
_SHAPES = {
    "C": "Class SubClassOf EquivalentClasses DisjointClasses DisjointUnion HasKey ObjectIntersectionOf "
    "ObjectUnionOf ObjectComplementOf",
    "T": "Datatype DatatypeDefinition DatatypeRestriction DataIntersectionOf DataUnionOf DataComplementOf",
    "I": "NamedIndividual ObjectOneOf SameIndividual DifferentIndividuals SameIndividualAtom DifferentIndividualsAtom",
    "O": "ObjectProperty ObjectProperties ObjectInverseOf ObjectPropertyChain ObjectHasSelf "
    "SubObjectPropertyOf EquivalentObjectProperties DisjointObjectProperties InverseObjectProperties "
    "FunctionalObjectProperty InverseFunctionalObjectProperty ReflexiveObjectProperty "
    "IrreflexiveObjectProperty SymmetricObjectProperty AsymmetricObjectProperty TransitiveObjectProperty",
    "D": "DataProperty DataProperties SubDataPropertyOf EquivalentDataProperties DisjointDataProperties "
    "FunctionalDataProperty DataHasValue",
    "A": "AnnotationProperty SubAnnotationPropertyOf",
    "A-": "AnnotationAssertion AnnotationPropertyDomain AnnotationPropertyRange",
    "CI": "ClassAssertion ClassAtom",
    "OC": "ObjectSomeValuesFrom ObjectAllValuesFrom ObjectPropertyDomain ObjectPropertyRange",
    "OI": "ObjectHasValue ObjectPropertyAssertion NegativeObjectPropertyAssertion ObjectPropertyAtom",
    "DC": "DataPropertyDomain",
    "DT": "DataSomeValuesFrom DataAllValuesFrom DataPropertyRange",
    "DI": "DataPropertyAssertion NegativeDataPropertyAssertion DataPropertyAtom",
    "T-": "DataRangeAtom",
    "-OC": "ObjectMinCardinality ObjectMaxCardinality ObjectExactCardinality",
    "-DT": "DataMinCardinality DataMaxCardinality DataExactCardinality",
}
_SHAPE_OF = {kind: shape for shape, kinds in _SHAPES.items() for kind in kinds.split()}


def entities(owner: Axiom | Node) -> Iterator[tuple[str, str]]:
    """Each `(kind, IRI)`, with repeats. The kinds are spelled as in declarations. Annotations are left out."""
    shape = _SHAPE_OF.get(owner.kind, "-")
    for position, arg in enumerate(owner.args):
        if isinstance(arg, Node):
            yield from entities(arg)
        elif isinstance(arg, str) and (kind := _KINDS.get(shape[min(position, len(shape) - 1)])):
            yield kind, arg


def subterms(owner: Axiom | Node) -> Iterator[Term]:
    """Every term inside, outermost first."""
    for arg in owner.args:
        yield arg
        if isinstance(arg, Node):
            yield from subterms(arg)


def literals(owner: Axiom | Node) -> Iterator[Literal]:
    return (term for term in subterms(owner) if isinstance(term, Literal))


def is_anonymous(term: Term) -> bool:
    return isinstance(term, Node) and term.kind == "AnonymousIndividual"


def nodes(owner: Term) -> list[Node]:
    """The atoms of a rule's body or head, or the facets of a datatype restriction."""
    return [arg for arg in owner.args if isinstance(arg, Node)] if isinstance(owner, Node) else []
