"""Writes Manchester syntax, in only those forms that OWLAPI, and so Protégé, reads back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...base import InputError
from ..owl import XSD, Annotation, Axiom, Document, Literal, Node, Term, local_name
from ..signature import is_anonymous
from .constructs import CHARACTERISTICS, ENTITIES, entity_kinds, signature
from .manchester_expressions import OPERATORS
from .phrasing import BEFORE, BETWEEN, TRAITS, Phrasing
from .refusal import refuse_carriage_returns, writing
from .standard_names import (
    BUILT_IN,
    FACETS,
    SWRL_BUILT_INS,
    VARIABLES,
    Declared,
    abbreviated,
    quoted,
    writable_prefixes,
)

_FRAME_ORDER = (
    "AnnotationProperty",
    "Datatype",
    "ObjectProperty",
    "DataProperty",
    "Class",
    "NamedIndividual",
)
# OWLAPI knows its keywords in any case, so a class called Value has to be written :Value.
RESERVED = {word.lower() for word in (*OPERATORS, *FACETS, *CHARACTERISTICS, *map(local_name, SWRL_BUILT_INS))} | {
    "o",
    "inv",
    "onlysome",
    "true",
    "false",
    "sameas",
    "differentfrom",
    "integer",
    "decimal",
    "float",
    "string",
}


def write(document: Document) -> str:
    prefixes = writable_prefixes(document.prefixes)
    writer = ManchesterWriter(prefixes, signature((*document.annotations, *document.axioms)))
    with writing(document, "manchester"):
        names = [abbreviated(iri, {}) for iri in (document.iri, document.version_iri) if iri]
        header = [
            " ".join(["Ontology:", *names]),
            *(f"Import: {abbreviated(iri, {})}" for iri in document.imports),
            *(writer.annotations([annotation]).strip() for annotation in document.annotations),
        ]
    for axiom in document.axioms:
        with writing(axiom, "manchester"):
            refuse_carriage_returns(axiom)
            writer.add(axiom)
    declarations = [f"Prefix: {prefix}: <{namespace}>" for prefix, namespace in prefixes.items()]
    with writing(document, "manchester"):
        return "\n\n".join(["\n".join(declarations), "\n".join(header), *writer.blocks()]) + "\n"


class ManchesterWriter(Phrasing):
    def __init__(self, prefixes: Mapping[str, str], declared: Declared) -> None:
        self.prefixes, self.declared = prefixes, declared
        # A frame is the only way to say what kind of thing a name is, so every entity gets one.
        self.frames: dict[tuple[str, Term], list[str]] = {
            (kind, iri): [] for iri, kinds in declared.items() for kind in sorted(kinds)
        }
        self.loose: list[str] = []

    def name(self, iri: str) -> str:
        name = abbreviated(iri, self.prefixes)
        is_bare = name.startswith(":") and name[1].isalpha() and name[1:].lower() not in RESERVED
        return name[1:] if is_bare else name

    def variable(self, iri: str) -> str:
        name = abbreviated(iri, {"": VARIABLES})
        return "?" + name.removeprefix(":")

    def string(self, text: str) -> str:
        return quoted(text)

    def bound(self, datatype: Term, value: Term) -> str:
        # A bare number in a facet is read as having the datatype that it restricts.
        if isinstance(value, Literal) and value.datatype not in (datatype, XSD + "string") and not value.language:
            return self.typed(value)
        return self.term(value)

    def predicate(self, atom: Node) -> str:
        first = atom.args[0]
        if atom.kind == "BuiltInAtom":
            if first not in SWRL_BUILT_INS:
                raise InputError("its built-in is not a standard one")
            return local_name(str(first))
        if isinstance(first, Node) and atom.kind != "ClassAtom" and first.kind != "DatatypeRestriction":
            raise InputError("an atom's property or datatype must have a name")
        return super().predicate(atom)

    def annotations(self, annotations: Sequence[Annotation]) -> str:
        """Annotations with a space after them, or nothing."""
        items = []
        for annotation in annotations:
            if isinstance(annotation.value, Node):
                raise InputError("an annotation's value is an anonymous individual")
            value = self.term(annotation.value)
            if isinstance(annotation.value, str) and annotation.value not in self.declared:
                value = abbreviated(annotation.value, {})
            items.append(f"{self.annotations(annotation.annotations)}{self.name(annotation.property)} {value}")
        return f"Annotations: {', '.join(items)} " if items else ""

    def blocks(self) -> list[str]:
        frames = sorted(self.frames.items(), key=lambda frame: _FRAME_ORDER.index(frame[0][0]))
        return [
            "\n    ".join([f"{kind.removeprefix('Named')}: {self.term(subject)}", *sections])
            for (kind, subject), sections in frames
        ] + self.loose

    def add(self, axiom: Axiom) -> None:
        kind, args = axiom.kind, axiom.args
        if axiom.annotations and kind in ("Declaration", "DLSafeRule", "DatatypeDefinition"):
            raise InputError("Protégé reads no annotations there")
        for kinds in map(self.declared.__getitem__, signature([axiom])):
            if kinds >= {"ObjectProperty", "DataProperty"} or kinds >= {"Class", "Datatype"}:
                raise InputError("a name in it is used both for objects and for data")
        about = self.annotations(axiom.annotations)
        if kind == "Declaration":
            self.frames.setdefault(next((n.kind, n.args[0]) for n in args if isinstance(n, Node)), [])
        elif kind == "DLSafeRule":
            if any(isinstance(side, Node) and not side.args for side in args):
                raise InputError("its body or head is empty")
            self.loose.append(f"Rule: {self.axiom(axiom)}")
        elif kind == "AnnotationAssertion":
            self._annotation_assertion(axiom)
        elif kind in BEFORE and (len(args) > 2 or not _has_frame(args[0])):
            self.loose.append(f"{BEFORE[kind]}: {about}{self.terms(args)}")
        else:
            index, section, text = self._section(axiom)
            if not _has_frame(args[index]):
                raise InputError("it has no named class or property whose frame could hold it")
            frame = entity_kinds(kind, len(args))[index], args[index]
            self.frames.setdefault(frame, []).append(f"{section}: {about}{text}")

    def _annotation_assertion(self, axiom: Axiom) -> None:
        predicate, subject, value = axiom.args
        kinds = {"NamedIndividual"} if isinstance(subject, Node) else self.declared.get(str(subject), frozenset())
        kind = next((kind for kind in ENTITIES if kind in kinds or kind in BUILT_IN.get(str(subject), ())), None)
        if kind is None:
            raise InputError("its subject is not declared or used in this file, so it has no frame")
        text = self.annotations([Annotation(str(predicate), value, axiom.annotations)])
        self.frames.setdefault((kind, subject), []).append(text.strip())

    def _section(self, axiom: Axiom) -> tuple[int, str, str]:
        """Which argument's frame holds the axiom, in which section, and with what words."""
        kind, args = axiom.kind, axiom.args
        if kind in TRAITS:
            return 0, "Characteristics", TRAITS[kind]
        if kind == "DisjointUnion":
            return 0, "DisjointUnionOf", self.terms(args[1:])
        if kind == "HasKey":
            if not self.key(axiom):
                raise InputError("its key is empty")
            return 0, "HasKey", self.key(axiom)
        if kind.startswith("AnnotationProperty"):
            return 0, BETWEEN[kind], abbreviated(str(args[1]), {})
        if kind == "ClassAssertion":
            return 1, "Types", self.term(args[0])
        if kind.endswith("Assertion"):
            negation = "not " if kind.startswith("Negative") else ""
            return 1, "Facts", f"{negation}{self.term(args[0])} {self.term(args[2])}"
        if isinstance(args[0], Node):
            if args[0].kind == "ObjectPropertyChain":
                return 1, "SubPropertyChain", self.term(args[0])
            reverse = {
                "SubClassOf": "SuperClassOf",
                "SubPropertyOf": "SuperPropertyOf",
                "InverseOf": "InverseOf",
            }
            if BETWEEN[kind] in reverse:
                return 1, reverse[BETWEEN[kind]], self.term(args[0])
        return 0, BETWEEN[kind], self.term(args[1])


def _has_frame(term: Term) -> bool:
    return isinstance(term, str) or is_anonymous(term)
