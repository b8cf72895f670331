"""Reads the frames of Manchester syntax, with the extensions that Protégé reads."""

from __future__ import annotations

import copy
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from ..owl import Annotation, Axiom, Document, Node, Term
from .constructs import CHARACTERISTICS, check, node
from .document_draft import DocumentDraft
from .manchester_expressions import is_keyword
from .manchester_rules import ManchesterRules
from .metadata import is_public, resembles
from .standard_names import BUILT_IN, Declared, merged, suggestion
from .tokens import Token

_FRAMES = {
    "Class:": "Class",
    "ObjectProperty:": "ObjectProperty",
    "DataProperty:": "DataProperty",
    "AnnotationProperty:": "AnnotationProperty",
    "Datatype:": "Datatype",
    "Individual:": "NamedIndividual",
}
_LISTS = (
    "EquivalentClasses:",
    "DisjointClasses:",
    "EquivalentProperties:",
    "DisjointProperties:",
    "SameIndividual:",
    "DifferentIndividuals:",
)
_TOP_LEVEL = (*_FRAMES, *_LISTS, "Rule:", "Prefix:", "Import:")

_Statement: TypeAlias = "tuple[str, tuple[Term, ...]]"
_Section: TypeAlias = Callable[[Term], _Statement]


def scan(text: str, file: str) -> DocumentDraft:
    reader = ManchesterReader(text, file)
    own = reader.survey()
    if not any(token.text in (*_FRAMES, *_LISTS, "Rule:", "Ontology:") for token in reader.all):
        raise reader.error("the file has no ontology in it", "Add 'Ontology:' and its frames after the prefixes.")
    return DocumentDraft(
        reader.ontology,
        reader.version,
        tuple(reader.imports),
        lambda: own,
        lambda declared: copy.copy(reader).document(merged(BUILT_IN, declared, own)),
    )


class ManchesterReader(ManchesterRules):
    def __init__(self, text: str, file: str) -> None:
        super().__init__(text, file)
        self.ontology: str | None = None
        self.version: str | None = None
        self.imports: list[str] = []
        self.axioms: list[Axiom] = []

    def survey(self) -> Declared:
        """Finds the header and what the frames declare, since a name may be used before its frame."""
        own: dict[str, frozenset[str]] = {}
        while (token := self.take()).kind != "end":
            if token.text == "Prefix:":
                self.declare_prefix()
            elif token.text == "Import:":
                self.imports.append(self.name("an ontology's IRI"))
            elif token.text == "Ontology:":
                self.ontology, self.version = self._ontology_names()
            elif token.text in _FRAMES:
                self._skip_annotations()
                if self._at_lone_name():
                    iri = self.iri()
                    own[iri] = own.get(iri, frozenset()) | {_FRAMES[token.text]}
        return own

    def _ontology_names(self) -> tuple[str | None, str | None]:
        iri = self.iri() if self.at_name() else None
        return iri, self.iri() if self.peek().kind == "iri" else None

    def _skip_annotations(self) -> None:
        if self.accept("Annotations:"):
            self.descend()
            while True:
                self._skip_annotations()
                self.position += 2
                self.position += self.accept("^^", "@")
                if not self.accept(","):
                    break
            self.ascend()

    def _at_lone_name(self) -> bool:
        """Whether a frame is about a name, which it declares, and not about an expression."""
        after = self.peek(1)
        alone = after.text not in (
            "and",
            "or",
            "that",
            "some",
            "only",
            "value",
            "min",
            "max",
            "exactly",
            "Self",
        )
        return self.at_name() and alone and not self.peek().text.startswith("_:")

    def document(self, declared: Declared) -> Document:
        self.declared, self.position, self.axioms = declared, 0, []
        while self.accept("Prefix:"):
            self.declare_prefix()
        if self.accept("Ontology:"):
            self._ontology_names()
        annotations: list[Annotation] = []
        while (token := self.peek()).kind != "end":
            if token.text == "Annotations:" and not self.axioms:
                annotations += self._annotations(of_header=True)
            elif self.accept(*_TOP_LEVEL):
                self._top_level(token)
            elif token.text == "Annotations:":
                fix = "Put them straight after the keyword of the rule or axiom that they describe."
                raise self.error("these annotations belong to nothing", fix)
            else:
                near = suggestion(token.text, _TOP_LEVEL)
                raise self.unexpected("a frame", near + "Start one with a keyword such as 'Class:' or 'Rule:'.")
        return Document(
            self.file,
            "manchester",
            self.ontology,
            self.version,
            tuple(self.imports),
            self.prefixes,
            tuple(annotations),
            tuple(self.axioms),
        )

    def _top_level(self, keyword: Token) -> None:
        if keyword.text == "Prefix:":
            self.declare_prefix()
        elif keyword.text == "Import:":
            self.iri()
        elif keyword.text == "Rule:":
            self._add(lambda: ("DLSafeRule", self.rule()))
        elif keyword.text in _LISTS:
            self._add(lambda: self._list(keyword.text[:-1]))
        else:
            self._frame(keyword)

    def _add(self, statement: Callable[[], _Statement]) -> None:
        annotations = self._annotations()
        token = self.peek()
        with self.at(token):
            kind, args = statement()
            check(kind, args)
        self.axioms.append(Axiom(kind, args, annotations, self.file, token.line))

    def _annotations(self, of_header: bool = False) -> tuple[Annotation, ...]:
        if not self.accept("Annotations:"):
            return ()
        self.descend()
        found: list[Annotation] = []
        while not found or self.accept(","):
            nested = self._annotations(of_header)
            name = self.name("an annotation property") if of_header else self._annotation_property()
            found.append(Annotation(name, self._annotation_value(), nested))
        self.ascend()
        return tuple(found)

    def _annotation_property(self) -> str:
        """Its place tells what it is, so it needs no frame unless it looks like a slip for one that has a frame."""
        iri = self.meaning(self.peek())
        if iri and self.at_name() and iri not in self.declared:
            known = (name for name, kinds in self.declared.items() if any("Property" in kind for kind in kinds))
            if is_public(iri) or not resembles(iri, known):
                return self.iri()
        return self.entity("AnnotationProperty")

    def _annotation_value(self) -> Term:
        if self.peek().kind == "string" and self.peek(1).text == "^^" and not self.kinds(self.peek(2)):
            text = self.string()
            self.take()
            return self.tagged(text, self.name("a datatype"))
        return self.literal() if self.at_literal() else self.anonymous() or self.name("a literal or a name")

    def _list(self, keyword: str) -> _Statement:
        if keyword.endswith("Classes"):
            return keyword, tuple(self.listed(self.description))
        if "Individual" in keyword:
            return keyword, tuple(self.listed(self.individual))
        sort, first = self.any_property()
        rest = self.listed(self._readers()[sort + "Property"]) if self.accept(",") else []
        return keyword.replace("Properties", sort + "Properties"), (first, *rest)

    def _readers(self) -> dict[str, Callable[[], Term]]:
        return {
            "Class": self.description,
            "ObjectProperty": self.object_property,
            "DataProperty": lambda: self.entity("DataProperty"),
            "AnnotationProperty": lambda: self.entity("AnnotationProperty"),
            "Datatype": lambda: self.entity("Datatype"),
            "NamedIndividual": self.individual,
        }

    def _frame(self, keyword: Token) -> None:
        kind = _FRAMES[keyword.text]
        annotations = self._annotations()
        if self._at_lone_name():
            subject: Term = self.iri()
            self.axioms.append(Axiom("Declaration", (Node(kind, (subject,)),), annotations, self.file, keyword.line))
        elif annotations:
            raise self.unexpected("a name", "Put the annotations after the keyword of a section.")
        else:
            subject = self._readers()[kind]()
        sections = self._sections(kind)
        while (token := self.peek()).kind != "end" and token.text not in _TOP_LEVEL:
            if not self.accept(*sections):
                near = suggestion(token.text, [*sections, *_TOP_LEVEL])
                if not is_keyword(token) and not near:
                    raise self.unexpected("a comma or a keyword")
                raise self.unexpected("a keyword", f"{near}This frame takes {' '.join(sections)}")
            self._add(partial(sections[token.text], subject))
            while self.accept(","):
                self._add(partial(sections[token.text], subject))

    def _sections(self, kind: str) -> dict[str, _Section]:
        def pair(axiom: str, other: Callable[[], Term], swapped: bool = False) -> _Section:
            return lambda subject: (axiom, (other(), subject) if swapped else (subject, other()))

        same = self._readers()[kind]
        sections: dict[str, _Section] = {"Annotations:": self._annotation_assertion}
        if kind == "Class":
            return sections | {
                "SubClassOf:": pair("SubClassOf", same),
                "SuperClassOf:": pair("SubClassOf", same, swapped=True),
                "EquivalentTo:": pair("EquivalentClasses", same),
                "DisjointWith:": pair("DisjointClasses", same),
                "DisjointUnionOf:": lambda subject: ("DisjointUnion", (subject, *self.listed(same))),
                "HasKey:": self._key,
                "Individuals:": pair("ClassAssertion", self.individual),
            }
        if kind == "Datatype":
            return sections | {"EquivalentTo:": pair("DatatypeDefinition", self.data_range)}
        if kind == "NamedIndividual":
            return sections | {
                "Types:": pair("ClassAssertion", self.description, swapped=True),
                "Facts:": self._fact,
                "SameAs:": pair("SameIndividual", same),
                "DifferentFrom:": pair("DifferentIndividuals", same),
            }
        sort = kind.removesuffix("Property")
        sections["SubPropertyOf:"] = pair(f"Sub{kind}Of", same)
        if sort == "Annotation":
            return sections | {f"{end}:": pair(kind + end, lambda: self.name("a name")) for end in ("Domain", "Range")}
        sections |= {
            "Domain:": pair(kind + "Domain", self.description),
            "Range:": pair(kind + "Range", self.description if sort == "Object" else self.data_range),
            "EquivalentTo:": pair(f"Equivalent{sort}Properties", same),
            "DisjointWith:": pair(f"Disjoint{sort}Properties", same),
            "Characteristics:": lambda subject: (self._characteristic(sort) + kind, (subject,)),
        }
        if sort == "Object":
            sections["SuperPropertyOf:"] = pair("SubObjectPropertyOf", same, swapped=True)
            sections["SubPropertyChain:"] = pair("SubObjectPropertyOf", self._chain, swapped=True)
            sections["InverseOf:"] = pair("InverseObjectProperties", same)
        return sections

    def _annotation_assertion(self, subject: Term) -> _Statement:
        return "AnnotationAssertion", (self._annotation_property(), subject, self._annotation_value())

    def _characteristic(self, sort: str) -> str:
        allowed = CHARACTERISTICS if sort == "Object" else ("Functional",)
        if self.peek().text not in allowed:
            raise self.unexpected("a characteristic", f"Use {' or '.join(allowed)}.")
        return self.take().text

    def _chain(self) -> Term:
        links = self.listed(self.object_property, "o")
        if self.at_name():
            raise self.unexpected("'o'", "Write a chain as 'r o s'.")
        return node("ObjectPropertyChain", links)

    def _key(self, subject: Term) -> _Statement:
        found = [self.any_property()]
        # The W3C grammar parts the properties of a key with spaces, and Protégé with commas.
        while self.accept(",") or self.at_name() or self.peek().text == "inverse":
            found.append(self.any_property())
        groups = (Node(f"{sort}Properties", tuple(p for s, p in found if s == sort)) for sort in ("Object", "Data"))
        return "HasKey", (subject, *groups)

    def _fact(self, subject: Term) -> _Statement:
        negative = "Negative" if self.accept("not") else ""
        sort, predicate = self.any_property()
        value = self.individual() if sort == "Object" else self.literal()
        return f"{negative}{sort}PropertyAssertion", (predicate, subject, value)
