"""The RDF vocabulary of each OWL 2 and SWRL construct, which the RDF reader and writers share."""

from __future__ import annotations

from ..owl import OWL, RDF, RDFS
from .constructs import CHARACTERISTICS
from .standard_names import SWRL

DECLARATIONS = {
    "Class": OWL + "Class",
    "Datatype": RDFS + "Datatype",
    "ObjectProperty": OWL + "ObjectProperty",
    "DataProperty": OWL + "DatatypeProperty",
    "AnnotationProperty": OWL + "AnnotationProperty",
    "NamedIndividual": OWL + "NamedIndividual",
}
DECLARED_BY = {iri: kind for kind, iri in DECLARATIONS.items()} | {
    RDFS + "Class": "Class",
    OWL + "OntologyProperty": "AnnotationProperty",
    OWL + "DataRange": "Datatype",
}
"""The types that declare an entity, with those of OWL 1."""

TRAIT_TYPES = {f"{OWL}{word}Property": word for word in CHARACTERISTICS}

# Where a construct has {} in its name, it stands for Object, Data or Annotation.
PROPERTY_AXIOMS = {
    RDFS + "subPropertyOf": "Sub{}PropertyOf",
    OWL + "equivalentProperty": "Equivalent{}Properties",
    OWL + "propertyDisjointWith": "Disjoint{}Properties",
    RDFS + "domain": "{}PropertyDomain",
    RDFS + "range": "{}PropertyRange",
}
PLAIN_AXIOMS = {
    RDFS + "subClassOf": "SubClassOf",
    OWL + "equivalentClass": "EquivalentClasses",
    OWL + "disjointWith": "DisjointClasses",
    OWL + "inverseOf": "InverseObjectProperties",
    OWL + "sameAs": "SameIndividual",
    OWL + "differentFrom": "DifferentIndividuals",
}
GROUP_AXIOMS = {
    OWL + "AllDisjointClasses": "DisjointClasses",
    OWL + "AllDisjointProperties": "Disjoint{}Properties",
    OWL + "AllDifferent": "DifferentIndividuals",
}
AXIOM_NODES = (*GROUP_AXIOMS, OWL + "NegativePropertyAssertion", SWRL + "Imp")
"""The types of the nodes that are axioms themselves, and carry their own annotations."""
REIFICATIONS = (OWL + "Axiom", OWL + "Annotation")
REIFIED_PARTS = (OWL + "annotatedSource", OWL + "annotatedProperty", OWL + "annotatedTarget")

CONNECTIVES = {
    OWL + "intersectionOf": "{}IntersectionOf",
    OWL + "unionOf": "{}UnionOf",
    OWL + "oneOf": "{}OneOf",
}
COMPLEMENTS = {"Object": OWL + "complementOf", "Data": OWL + "datatypeComplementOf"}
FILLERS = {
    OWL + "someValuesFrom": "{}SomeValuesFrom",
    OWL + "allValuesFrom": "{}AllValuesFrom",
    OWL + "hasValue": "{}HasValue",
}
BOUNDS = {
    OWL + "minCardinality": "{}MinCardinality",
    OWL + "maxCardinality": "{}MaxCardinality",
    OWL + "cardinality": "{}ExactCardinality",
}
QUALIFIED_BOUNDS = {
    OWL + "minQualifiedCardinality": "{}MinCardinality",
    OWL + "maxQualifiedCardinality": "{}MaxCardinality",
    OWL + "qualifiedCardinality": "{}ExactCardinality",
}
QUALIFIERS = {"Object": OWL + "onClass", "Data": OWL + "onDataRange"}

ATOMS = {
    kind: (SWRL + rdf_type, tuple(SWRL + part for part in parts.split()))
    for kind, (rdf_type, parts) in {
        "ClassAtom": ("ClassAtom", "classPredicate argument1"),
        "DataRangeAtom": ("DataRangeAtom", "dataRange argument1"),
        "ObjectPropertyAtom": ("IndividualPropertyAtom", "propertyPredicate argument1 argument2"),
        "DataPropertyAtom": ("DatavaluedPropertyAtom", "propertyPredicate argument1 argument2"),
        "BuiltInAtom": ("BuiltinAtom", "builtin arguments"),
        "SameIndividualAtom": ("SameIndividualAtom", "argument1 argument2"),
        "DifferentIndividualsAtom": ("DifferentIndividualsAtom", "argument1 argument2"),
    }.items()
}
"""Each atom's type, and the predicates of its arguments."""

PREDICATES = frozenset(
    {
        *(*PROPERTY_AXIOMS, *PLAIN_AXIOMS, *REIFIED_PARTS, *CONNECTIVES, *FILLERS, *BOUNDS, *QUALIFIED_BOUNDS),
        *(*COMPLEMENTS.values(), *QUALIFIERS.values(), *(part for _, parts in ATOMS.values() for part in parts)),
        *(RDF + "type", RDF + "first", RDF + "rest", SWRL + "body", SWRL + "head"),
        *(OWL + name for name in ("imports", "versionIRI", "disjointUnionOf", "propertyChainAxiom", "hasKey")),
        *(OWL + name for name in ("onProperty", "onProperties", "onDatatype", "withRestrictions", "hasSelf")),
        *(OWL + name for name in ("members", "distinctMembers", "sourceIndividual", "assertionProperty")),
        *(OWL + name for name in ("targetIndividual", "targetValue")),
    }
)
"""Those that give an ontology its structure and its logic."""
