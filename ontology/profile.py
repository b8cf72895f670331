"""Checks that axioms are OWL 2 DL, and that rules are safe. Outside that, reasoners lose consequences."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from .datatypes import DATATYPES, fits_facet, has_facet, well_formed
from .owl import NOTHING, OWL, RDF, RDFS, THING, XSD, Annotation, Axiom, Literal, Node, Term, local_name
from .roles import BOTTOM_DATA, BOTTOM_OBJECT, TOP_DATA, TOP_OBJECT, RoleHierarchy, inclusions, role
from .rule_faults import rule_faults
from .signature import (
    ANNOTATION_PROPERTY,
    CLASS,
    DATA_PROPERTY,
    DATATYPE,
    INDIVIDUAL,
    OBJECT_PROPERTY,
    entities,
    is_anonymous,
    subterms,
)
from .syntax.metadata import is_public
from .syntax.phrasing import render

PROFILE, RULE, NOTE = "profile", "rule", "note"


class Violation(NamedTuple):
    axiom: Axiom
    problem: str
    fix: str
    harmless: bool = False
    """True when it cannot make a reasoner lose or misread an axiom."""
    kind: str = PROFILE
    """RULE for a fault in the use of SWRL, of which OWL 2 DL does not speak. NOTE for one in annotations alone."""

    def __str__(self) -> str:
        verdict = "cannot be used" if self.kind == RULE else "is outside OWL 2 DL"
        return f"`{render(self.axiom)}` {verdict}: {self.problem}"


_OWL_NOTES = ("deprecated", "versionInfo", "priorVersion", "backwardCompatibleWith", "incompatibleWith")
_BUILT_IN = {
    **dict.fromkeys((THING, NOTHING), CLASS),
    **dict.fromkeys((TOP_OBJECT, BOTTOM_OBJECT), OBJECT_PROPERTY),
    **dict.fromkeys((TOP_DATA, BOTTOM_DATA), DATA_PROPERTY),
    **dict.fromkeys(DATATYPES, DATATYPE),
    **{RDFS + name: ANNOTATION_PROPERTY for name in ("label", "comment", "seeAlso", "isDefinedBy")},
    **{OWL + name: ANNOTATION_PROPERTY for name in _OWL_NOTES},
}
_WORDS = {
    CLASS: "a class",
    DATATYPE: "a datatype",
    INDIVIDUAL: "an individual",
    OBJECT_PROPERTY: "an object property",
    DATA_PROPERTY: "a data property",
    ANNOTATION_PROPERTY: "an annotation property",
}
_RIVALS = ({CLASS, DATATYPE}, {OBJECT_PROPERTY, DATA_PROPERTY, ANNOTATION_PROPERTY})
_NEEDS_SIMPLE = {
    "FunctionalObjectProperty": "be functional",
    "InverseFunctionalObjectProperty": "be inverse functional",
    "IrreflexiveObjectProperty": "be irreflexive",
    "AsymmetricObjectProperty": "be asymmetric",
    "DisjointObjectProperties": "be disjoint from another property",
    "ObjectHasSelf": "be used with `Self`",
    **{f"Object{count}Cardinality": "be counted" for count in ("Min", "Max", "Exact")},
}
_NAMED_ONLY = {
    "SameIndividual",
    "DifferentIndividuals",
    "NegativeObjectPropertyAssertion",
    "NegativeDataPropertyAssertion",
    "ObjectOneOf",
    "ObjectHasValue",
}
_USE_THE_MAP = "Use one such as xsd:decimal, xsd:integer, xsd:string, xsd:boolean or xsd:dateTime."


def violations(axioms: Sequence[Axiom], sound_rules: Container[str] = ()) -> list[Violation]:
    """For the axioms of a whole import closure. The harmful ones come first.

    `sound_rules` names files whose SWRL rules are known to have no fault. No other file can give a rule one.
    """
    axioms = [axiom for axiom in axioms if not axiom.is_switched_off]
    hierarchy = RoleHierarchy(inclusion for axiom in axioms for inclusion in inclusions(axiom))
    defined = {axiom.args[0] for axiom in axioms if axiom.kind == "DatatypeDefinition"}
    found = [*_names(axioms, defined), *_chains(hierarchy), *_definitions(axioms), *_anonymous_links(axioms)]
    for axiom in axioms:
        if not axiom.is_logical:
            continue
        for part in (axiom, *subterms(axiom)):
            if isinstance(part, Literal):
                found += _literal(axiom, part)
            elif isinstance(part, Axiom | Node):
                found += _construct(axiom, part, hierarchy)
        if axiom.kind == "DLSafeRule" and axiom.file not in sound_rules:
            found += (Violation(axiom, problem, fix, kind=RULE) for problem, fix in rule_faults(axiom))
    return sorted(dict.fromkeys(found), key=lambda violation: violation.harmless)


def _annotation_properties(annotations: Sequence[Annotation]) -> Iterator[tuple[str, str]]:
    for annotation in annotations:
        yield ANNOTATION_PROPERTY, annotation.property
        yield from _annotation_properties(annotation.annotations)


def _names(axioms: Sequence[Axiom], defined: set[Term]) -> Iterator[Violation]:
    first_use: dict[tuple[str, str], Axiom] = {}
    declared: set[tuple[str, str]] = set()
    # Logical axioms go first, so that a name is reported where it does harm.
    for axiom in sorted(axioms, key=lambda axiom: not axiom.is_logical):
        for entity in entities(axiom):
            first_use.setdefault(entity, axiom)
            if axiom.kind == "Declaration":
                declared.add(entity)
    in_logic = {entity for entity, axiom in first_use.items() if axiom.is_logical}
    for axiom in axioms:
        for entity in _annotation_properties(axiom.annotations):
            first_use.setdefault(entity, axiom)
    on_names = {a.args[0] for a in axioms if a.kind == "AnnotationAssertion" and isinstance(a.args[1], str)}
    kinds: dict[str, list[str]] = {}
    for (kind, iri), axiom in first_use.items():
        if _BUILT_IN.get(iri) == kind:
            continue
        name, idle = local_name(iri), (kind, iri) not in in_logic
        reserved = iri.startswith((OWL, RDF, RDFS, XSD))
        about = NOTE if idle and kind in (ANNOTATION_PROPERTY, DATATYPE) else PROFILE
        if kind == DATATYPE and (reserved or (iri not in defined and not idle)):
            yield Violation(axiom, f"{name} is not a datatype of OWL 2", _USE_THE_MAP, idle, about)
        elif reserved:
            problem = f"{name} is reserved vocabulary, and cannot be used as {_WORDS[kind]}"
            yield Violation(axiom, problem, "Use a name from your own namespace.", idle, about)
        elif kind != INDIVIDUAL and (kind, iri) not in declared:
            about = NOTE if is_public(iri) else about
            yield Violation(axiom, f"{name} is not declared", f"Declare it as {_WORDS[kind]}.", True, about)
        for other in kinds.setdefault(iri, []):
            if any({kind, other} <= rivals for rivals in _RIVALS):
                problem = f"{name} is used both as {_WORDS[other]} and as {_WORDS[kind]}"
                # An annotation on a name may be a fact that was lost. One on an axiom cannot.
                harmless = ANNOTATION_PROPERTY in (kind, other) and iri not in on_names
                yield Violation(
                    axiom, problem, "Give one of them another name.", harmless, NOTE if harmless else PROFILE
                )
        kinds[iri].append(kind)


def _chains(hierarchy: RoleHierarchy) -> Iterator[Violation]:
    for (_, result, axiom), link in hierarchy.irregular():
        name = local_name(result.name)
        problem = f"the property chain is circular: its link {local_name(link.name)} depends on {name}"
        fix = f"{name} may only be the first or the last link of its own chain. A SWRL rule has no such limit."
        yield Violation(axiom, problem, fix)


def _definitions(axioms: Sequence[Axiom]) -> Iterator[Violation]:
    definitions: dict[Term, Axiom] = {}
    for axiom in axioms:
        if axiom.kind == "DatatypeDefinition":
            name = axiom.args[0]
            if name in DATATYPES or definitions.setdefault(name, axiom).args != axiom.args:
                problem = f"the datatype {local_name(str(name))} already has a definition"
                yield Violation(axiom, problem, "Give this one another name.")
    for name, axiom in definitions.items():
        reached = [iri for _, iri in entities(axiom)][1:]
        for used in reached:
            if used in definitions:
                reached += {iri for _, iri in entities(definitions[used])}.difference(reached)
        if name in reached:
            problem = f"the datatype {local_name(str(name))} is defined in terms of itself"
            yield Violation(axiom, problem, "Break the circle.")


def _literal(axiom: Axiom, literal: Literal) -> Iterator[Violation]:
    name = local_name(literal.datatype)
    if literal.datatype not in DATATYPES:
        yield Violation(axiom, f"{name} is not a datatype of OWL 2", _USE_THE_MAP)
    elif not well_formed(literal):
        yield Violation(axiom, f'"{literal.text}" is not a valid {name}', "Correct the value or its datatype.")


def _construct(axiom: Axiom, part: Axiom | Node, hierarchy: RoleHierarchy) -> Iterator[Violation]:
    kind, args = part.kind, part.args
    if kind in _NEEDS_SIMPLE:
        for name in (role(arg).name for arg in (args[1:2] if kind.endswith("Cardinality") else args)):
            if name in hierarchy.composite or name == TOP_OBJECT:
                problem = (
                    f"{local_name(name)} is transitive or follows from a chain, or includes a property that "
                    f"does, so it cannot {_NEEDS_SIMPLE[kind]}"
                )
                if args[0] == 0 or (kind, args[0]) == ("ObjectMinCardinality", 1):
                    # Both engines read these as `some` or `only`, which any property may have.
                    yield Violation(axiom, problem, "Say it with `some` or `only`.", True)
                else:
                    yield Violation(axiom, problem, "Say this of a direct subproperty, or with a SWRL rule.")
    elif kind == "DatatypeRestriction":
        yield from _facets(axiom, str(args[0]), args[1:])
    elif kind in ("DataSomeValuesFrom", "DataAllValuesFrom") and len(args) > 2:
        yield Violation(axiom, "a data restriction names several properties", "Write one for each property.")
    elif kind in _NAMED_ONLY and any(map(is_anonymous, args)):
        yield Violation(axiom, f"{kind} cannot take an anonymous individual", "Give it a name.", True)
    if TOP_DATA in (args[:1] if kind == "SubDataPropertyOf" else args):
        yield Violation(axiom, "topDataProperty may only be a superproperty", "Name a property of your own.")


def _facets(axiom: Axiom, datatype: str, facets: Sequence[Term]) -> Iterator[Violation]:
    for facet, value in (node.args for node in facets if isinstance(node, Node)):
        names = local_name(str(facet)), local_name(datatype)
        if not has_facet(datatype, str(facet)):
            fix = "Restrict a datatype of OWL 2: numbers and times by bounds, texts by length or pattern."
            yield Violation(axiom, "{} is not a facet of {}".format(*names), fix)
        elif not isinstance(value, Literal) or not fits_facet(datatype, str(facet), value):
            problem = "the value of {} is of the wrong datatype for {}".format(*names)
            yield Violation(axiom, problem, "Give a bound the datatype that it restricts, and a length an integer.")


def _anonymous_links(axioms: Sequence[Axiom]) -> Iterator[Violation]:
    trees: dict[Term, set[Term]] = {}
    for axiom in dict.fromkeys(a for a in axioms if a.kind == "ObjectPropertyAssertion"):
        if all(map(is_anonymous, axiom.args[1:])):
            first, second = (trees.setdefault(end, {end}) for end in axiom.args[1:])
            if first is second:
                problem = "the links between anonymous individuals do not form a tree"
                yield Violation(axiom, problem, "Give one of them a name.", True)
            first |= second
            trees.update(dict.fromkeys(second, first))
