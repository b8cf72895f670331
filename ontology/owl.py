"""OWL 2 as plain immutable data, shaped exactly like its Functional syntax.

`SubClassOf(:A ObjectSomeValuesFrom(:r :B))` is
`Axiom("SubClassOf", (A, Node("ObjectSomeValuesFrom", (r, B))))`, where each name is a full IRI in a `str`.
A cardinality is an `int`. Where the Functional syntax has no keyword of its own:

- an anonymous individual is `Node("AnonymousIndividual", (label,))`;
- `DatatypeRestriction` holds the datatype, then one `Node("Facet", (facet, literal))` for each facet;
- `HasKey` holds the class, `Node("ObjectProperties", ...)` and `Node("DataProperties", ...)`.

A SWRL rule is `Axiom("DLSafeRule", (Node("Body", atoms), Node("Head", atoms)))`. Its atoms are `ClassAtom`,
`DataRangeAtom`, `ObjectPropertyAtom`, `DataPropertyAtom`, `BuiltInAtom`, `SameIndividualAtom` and
`DifferentIndividualsAtom`, predicate first, and a variable is `Node("Variable", (iri,))`.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

OWL = "http://www.w3.org/2002/07/owl#"
RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"
XSD = "http://www.w3.org/2001/XMLSchema#"
SWRLB = "http://www.w3.org/2003/11/swrlb#"
THING = OWL + "Thing"
NOTHING = OWL + "Nothing"
RULE_ENABLED = "http://swrl.stanford.edu/ontologies/3.3/swrla.owl#isRuleEnabled"
"""The annotation in which SWRLTab, Protégé's rule editor, keeps the check box beside a rule."""
_TRUTH = {"true": True, "1": True, "false": False, "0": False}


class Literal(NamedTuple):
    """A plain literal has the datatype xsd:string, and one with a language has rdf:PlainLiteral."""

    text: str
    datatype: str = XSD + "string"
    language: str = ""


class Node(NamedTuple):
    kind: str
    args: tuple[Term, ...]


Term: TypeAlias = "str | int | Literal | Node"
Value: TypeAlias = str | Literal
Fact: TypeAlias = tuple[str, str] | tuple[str, str, Value]
"""`(class, individual)`, `(object property, individual, individual)` or `(data property, individual, literal)`."""


class Annotation(NamedTuple):
    property: str
    value: Term
    annotations: tuple[Annotation, ...] = ()


@dataclass(frozen=True, slots=True)
class Axiom:
    """Two axioms are equal when they say the same with the same annotations, wherever they were read."""

    kind: str
    args: tuple[Term, ...]
    annotations: tuple[Annotation, ...] = ()
    file: str = field(default="", compare=False)
    line: int | None = field(default=None, compare=False)

    def __reduce__(self) -> tuple[type[Axiom], tuple[object, ...]]:
        """A dataclass's own way is several times slower to load."""
        return Axiom, (self.kind, self.args, self.annotations, self.file, self.line)

    @property
    def is_logical(self) -> bool:
        """Whether anything can follow from it."""
        if self.kind == "DLSafeRule":
            return not self.is_switched_off
        return self.kind != "Declaration" and "Annotation" not in self.kind

    @property
    def switches(self) -> set[bool | None]:
        """What its annotations say about whether it is enabled. None stands for a value that says neither."""
        values = (note.value for note in self.annotations if note.property == RULE_ENABLED)
        return {_TRUTH.get(value.text.strip().lower()) if isinstance(value, Literal) else None for value in values}

    @property
    def is_switched_off(self) -> bool:
        return self.kind == "DLSafeRule" and self.switches == {False}


@dataclass(frozen=True, slots=True)
class Document:
    """One ontology file, without what it imports. A prefix is stored without its colon."""

    file: str
    syntax: str
    iri: str | None
    version_iri: str | None
    imports: tuple[str, ...]
    prefixes: Mapping[str, str]
    annotations: tuple[Annotation, ...]
    axioms: tuple[Axiom, ...]


def iris(term: Term | Axiom) -> Iterator[str]:
    """Every IRI in a term or axiom, apart from variables' names, literals' datatypes and annotations."""
    if isinstance(term, str):
        yield term
    elif isinstance(term, Node | Axiom) and term.kind not in ("Variable", "AnonymousIndividual"):
        for arg in term.args:
            yield from iris(arg)


def local_name(iri: str) -> str:
    return iri[max(iri.rfind("#"), iri.rfind("/"), iri.rfind(":")) + 1 :] or iri
