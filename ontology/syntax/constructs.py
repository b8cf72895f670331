"""What each OWL 2 construct takes as arguments. Every reader checks against this one table."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ...base import InputError
from ..owl import XSD, Annotation, Axiom, Literal, Node, Term, local_name
from .standard_names import BUILT_IN, FACETS, Declared, suggestion

MAX_DEPTH = 50
"""How deep expressions and annotations may nest, so that no code that walks them runs out of stack."""

ENTITIES = ("Class", "Datatype", "ObjectProperty", "DataProperty", "AnnotationProperty", "NamedIndividual")
CHARACTERISTICS = (
    "Functional",
    "InverseFunctional",
    "Reflexive",
    "Irreflexive",
    "Symmetric",
    "Asymmetric",
    "Transitive",
)

# A last place may be optional (?), repeated (+) or both (*).
_CLASSES = {
    "ObjectIntersectionOf": "Class+",
    "ObjectUnionOf": "Class+",
    "ObjectComplementOf": "Class",
    "ObjectOneOf": "NamedIndividual+",
    "ObjectSomeValuesFrom": "ObjectProperty Class",
    "ObjectAllValuesFrom": "ObjectProperty Class",
    "ObjectHasValue": "ObjectProperty NamedIndividual",
    "ObjectHasSelf": "ObjectProperty",
    **{f"Object{bound}Cardinality": "Number ObjectProperty Class?" for bound in ("Min", "Max", "Exact")},
    "DataSomeValuesFrom": "DataProperty Datatype",
    "DataAllValuesFrom": "DataProperty Datatype",
    "DataHasValue": "DataProperty Literal",
    **{f"Data{bound}Cardinality": "Number DataProperty Datatype?" for bound in ("Min", "Max", "Exact")},
}
_RANGES = {
    "DataIntersectionOf": "Datatype+",
    "DataUnionOf": "Datatype+",
    "DataComplementOf": "Datatype",
    "DataOneOf": "Literal+",
    "DatatypeRestriction": "DatatypeName Facet+",
}
_ATOMS = {
    "ClassAtom": "Class Object",
    "DataRangeAtom": "Datatype Datum",
    "ObjectPropertyAtom": "ObjectProperty Object Object",
    "DataPropertyAtom": "DataProperty Object Datum",
    "BuiltInAtom": "IRI Datum+",
    "SameIndividualAtom": "Object Object",
    "DifferentIndividualsAtom": "Object Object",
}
AXIOMS = {
    "Declaration": "Entity",
    "SubClassOf": "Class Class",
    "EquivalentClasses": "Class Class+",
    "DisjointClasses": "Class Class+",
    "DisjointUnion": "ClassName Class Class+",
    "SubObjectPropertyOf": "SubProperty ObjectProperty",
    "EquivalentObjectProperties": "ObjectProperty ObjectProperty+",
    "DisjointObjectProperties": "ObjectProperty ObjectProperty+",
    "InverseObjectProperties": "ObjectProperty ObjectProperty",
    "ObjectPropertyDomain": "ObjectProperty Class",
    "ObjectPropertyRange": "ObjectProperty Class",
    **{f"{characteristic}ObjectProperty": "ObjectProperty" for characteristic in CHARACTERISTICS},
    "SubDataPropertyOf": "DataProperty DataProperty",
    "EquivalentDataProperties": "DataProperty DataProperty+",
    "DisjointDataProperties": "DataProperty DataProperty+",
    "DataPropertyDomain": "DataProperty Class",
    "DataPropertyRange": "DataProperty Datatype",
    "FunctionalDataProperty": "DataProperty",
    "DatatypeDefinition": "DatatypeName Datatype",
    "HasKey": "Class ObjectProperties DataProperties",
    "SameIndividual": "NamedIndividual NamedIndividual+",
    "DifferentIndividuals": "NamedIndividual NamedIndividual+",
    "ClassAssertion": "Class NamedIndividual",
    "ObjectPropertyAssertion": "ObjectProperty NamedIndividual NamedIndividual",
    "NegativeObjectPropertyAssertion": "ObjectProperty NamedIndividual NamedIndividual",
    "DataPropertyAssertion": "DataProperty NamedIndividual Literal",
    "NegativeDataPropertyAssertion": "DataProperty NamedIndividual Literal",
    "AnnotationAssertion": "AnnotationProperty Subject Value",
    "SubAnnotationPropertyOf": "AnnotationProperty AnnotationProperty",
    "AnnotationPropertyDomain": "AnnotationProperty IRI",
    "AnnotationPropertyRange": "AnnotationProperty IRI",
    "DLSafeRule": "Body Head",
}
_SHAPES = {
    kind: shape.split()
    for kind, shape in {
        **_CLASSES,
        **_RANGES,
        **_ATOMS,
        **AXIOMS,
        **dict.fromkeys((*ENTITIES, "Variable", "AnonymousIndividual"), "IRI"),
        "Annotation": "AnnotationProperty Value",
        "ObjectInverseOf": "ObjectPropertyName",
        "ObjectPropertyChain": "ObjectProperty ObjectProperty+",
        "Facet": "IRI Literal",
        "ObjectProperties": "ObjectProperty*",
        "DataProperties": "DataProperty*",
        "Body": "Atom*",
        "Head": "Atom*",
    }.items()
}

# For each place: how a message names it, the kind of entity that an IRI there is, and what may fill it.
_PLACES: dict[str, tuple[str, str, set[str]]] = {
    "Class": ("a class", "Class", {"IRI", *_CLASSES}),
    "ClassName": ("a named class", "Class", {"IRI"}),
    "Datatype": ("a data range", "Datatype", {"IRI", *_RANGES}),
    "DatatypeName": ("a named datatype", "Datatype", {"IRI"}),
    "ObjectProperty": ("an object property", "ObjectProperty", {"IRI", "ObjectInverseOf"}),
    "ObjectPropertyName": ("a named object property", "ObjectProperty", {"IRI"}),
    "SubProperty": (
        "an object property",
        "ObjectProperty",
        {"IRI", "ObjectInverseOf", "ObjectPropertyChain"},
    ),
    "DataProperty": ("a data property", "DataProperty", {"IRI"}),
    "AnnotationProperty": ("an annotation property", "AnnotationProperty", {"IRI"}),
    "NamedIndividual": ("an individual", "NamedIndividual", {"IRI", "AnonymousIndividual"}),
    "Object": ("an individual or a variable", "NamedIndividual", {"IRI", "AnonymousIndividual", "Variable"}),
    "Datum": ("a literal or a variable", "", {"Literal", "Variable"}),
    "Subject": ("an IRI or an anonymous individual", "", {"IRI", "AnonymousIndividual"}),
    "Value": ("an IRI, a literal or an anonymous individual", "", {"IRI", "AnonymousIndividual", "Literal"}),
    "Entity": ("an entity such as Class(...)", "", set(ENTITIES)),
    "Atom": ("a rule atom", "", set(_ATOMS)),
    "IRI": ("an IRI", "", {"IRI"}),
    "Literal": ("a literal", "", {"Literal"}),
    "Number": ("a whole number", "", {"Number"}),
    **{kind: (kind, "", {kind}) for kind in ("Facet", "ObjectProperties", "DataProperties", "Body", "Head")},
}


def too_deep() -> InputError:
    return InputError(
        f"an expression nests deeper than the limit of {MAX_DEPTH}", "Give a name to one of its inner parts."
    )


def described(place: str) -> str:
    return _PLACES[place][0]


def places(kind: str, count: int) -> list[str]:
    """The place of each argument, when a construct is given that many."""
    if kind not in _SHAPES:
        raise InputError(f"OWL 2 has no '{kind}'", f"{suggestion(kind, _SHAPES)}Check the spelling.")
    *fixed, last = _SHAPES[kind]
    least = len(fixed) + (last[-1] not in "?*")
    most = count if last[-1] in "+*" else len(fixed) + 1
    if kind == "ObjectPropertyChain" and count < least:
        fix = "A chain needs two or more. If one property implies the other, make it a subproperty instead."
        raise InputError(f"the property chain has {'only one link' if count else 'no link'}", fix)
    if count < least and {*fixed} == {last.removesuffix("+")} != {last}:
        problem = f"{kind} has {'only one member' if count else 'no member'}"
        raise InputError(problem, f"Give it two or more, each {described(fixed[0])}.")
    if not least <= count <= most:
        wanted = ", then ".join(described(place.rstrip("?+*")) for place in _SHAPES[kind])
        more = {"?": " (optional)", "+": " (one or more)", "*": " (any number)"}.get(last[-1], "")
        raise InputError(f"{kind} has {count} argument{'s' * (count != 1)}", f"Give it {wanted}{more}.")
    return fixed + [last.rstrip("?+*")] * (count - len(fixed))


def entity_kinds(kind: str, count: int) -> list[str]:
    """For each argument, the kind of entity that an IRI there names, or "" for a bare IRI."""
    return [kind] if kind in ENTITIES else [_PLACES[place][1] for place in places(kind, count)]


def check(kind: str, args: Sequence[Term]) -> None:
    """Refuses arguments that do not fit. It looks one level deep, since readers build from the inside out."""
    for place, arg in zip(places(kind, len(args)), args, strict=True):
        form = arg.kind if isinstance(arg, Node) else _FORMS[type(arg)]
        if form not in _PLACES[place][2]:
            found = f"the name {local_name(arg)}" if isinstance(arg, str) else _FOUND.get(form, f"{form}(...)")
            raise InputError(f"{kind} has {found} in the wrong place", f"Put {described(place)} there.")
    if kind == "Facet" and args[0] not in FACETS.values():
        raise InputError(f"<{args[0]}> is not a facet", "Use a facet such as xsd:minInclusive.")


_FORMS = {str: "IRI", int: "Number", Literal: "Literal"}
_FOUND = {"Number": "a bare number", "Literal": "a literal"}


def node(kind: str, args: Sequence[Term]) -> Term:
    """A checked expression. An intersection or union of one thing, which OWLAPI writes, is that thing."""
    check(kind, args)
    if len(args) == 1 and kind.endswith(("IntersectionOf", "UnionOf")):
        return args[0]
    return Node(kind, tuple(args))


def cardinality(text: str) -> int:
    digits = text.strip().removeprefix("+")
    # Java reasoners hold a cardinality in 32 bits.
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 20 and int(digits) < 2**31):
        raise InputError(f"'{text}' is not a cardinality", f"Use a whole number from 0 to {2**31 - 1}.")
    return int(digits)


def entities(item: Term | Axiom | Annotation) -> Iterator[tuple[str, str]]:
    """`(kind, iri)` for each use of an entity, in annotations too."""
    if isinstance(item, Annotation):
        yield "AnnotationProperty", item.property
        yield from entities(item.value)
    elif isinstance(item, Literal):
        if not item.language and item.datatype != XSD + "string":
            yield "Datatype", item.datatype
    elif isinstance(item, Node | Axiom):
        for kind, arg in zip(entity_kinds(item.kind, len(item.args)), item.args, strict=True):
            if not isinstance(arg, str):
                yield from entities(arg)
            elif kind:
                yield kind, arg
    if isinstance(item, Axiom | Annotation):
        for annotation in item.annotations:
            yield from entities(annotation)


def signature(items: Iterable[Axiom | Annotation]) -> Declared:
    """The entities that are declared or used, apart from the built-in ones, in order of first use."""
    found: dict[str, set[str]] = {}
    for item in items:
        for kind, iri in entities(item):
            if kind not in BUILT_IN.get(iri, ()):
                found.setdefault(iri, set()).add(kind)
    return {iri: frozenset(kinds) for iri, kinds in found.items()}
