"""Reads OWL 2 Functional syntax, with SWRL rules as OWLAPI writes them."""

from __future__ import annotations

from ..owl import Annotation, Axiom, Document, Literal, Node, Term
from .constructs import AXIOMS, cardinality, check, node
from .document_draft import DocumentDraft
from .standard_names import suggestion
from .tokens import Token, Tokens

_OLDER_NAMES = {"SameAsAtom": "SameIndividualAtom", "DifferentFromAtom": "DifferentIndividualsAtom"}


def scan(text: str, file: str) -> DocumentDraft:
    return DocumentDraft.of(_FunctionalReader(text, file).document())


class _FunctionalReader(Tokens):
    def document(self) -> Document:
        while self.accept("Prefix"):
            self.expect("(")
            self.declare_prefix("=")
            self.expect(")")
        self.expect("Ontology", "Wrap the axioms in Ontology( ... ), after the prefixes.")
        self.expect("(")
        iri = self._name() if self._at_name() else None
        version_iri = self._name() if self._at_name() else None
        imports, annotations, axioms = [], [], []
        while not self.accept(")"):
            if self.accept("Import"):
                self.expect("(")
                imports.append(self._name())
                self.expect(")")
            elif self.peek().text == "Annotation":
                annotations.append(self._annotation())
            else:
                axioms.append(self._axiom())
        if self.peek().kind != "end":
            fix = "Look for one ')' too many before this line."
            raise self.error(f"{self.peek().shown} comes after the end of the ontology", fix)
        return Document(
            self.file,
            "functional",
            iri,
            version_iri,
            tuple(imports),
            self.prefixes,
            tuple(annotations),
            tuple(axioms),
        )

    def _at_name(self) -> bool:
        return self.peek().kind == "iri" or (self.peek().kind == "word" and ":" in self.peek().text)

    def _name(self) -> str:
        if not self._at_name():
            raise self.unexpected("a name", "Write a name as :name, prefix:name or <iri>.")
        return self.iri()

    def _axiom(self) -> Axiom:
        keyword = self.peek()
        if keyword.kind == "end":
            raise self.unexpected("')'", "Close Ontology( with ')'. The file may have been cut short.")
        if keyword.text not in AXIOMS:
            raise self.unexpected("an axiom", f"{suggestion(keyword.text, AXIOMS)}Check the brackets above.")
        self.take()
        annotations, args = self._arguments(keyword, annotated=True)
        with self.at(keyword):
            check(keyword.text, args)
        return Axiom(keyword.text, tuple(args), annotations, self.file, keyword.line)

    def _annotation(self) -> Annotation:
        keyword = self.take()
        annotations, args = self._arguments(keyword, annotated=True)
        with self.at(keyword):
            check("Annotation", args)
        return Annotation(str(args[0]), args[1], annotations)

    def _arguments(self, keyword: Token, annotated: bool = False) -> tuple[tuple[Annotation, ...], list[Term]]:
        self.expect("(")
        self.descend()
        annotations: list[Annotation] = []
        while annotated and self.peek().text == "Annotation":
            annotations.append(self._annotation())
        args: list[Term] = []
        while not self.accept(")"):
            if self.peek().kind == "end" or self.peek().text in AXIOMS:
                raise self.error(f"'{keyword.text}(' is never closed", "Add the missing ')'.", keyword)
            if keyword.text == "HasKey" and args:
                kind = "ObjectProperties" if len(args) == 1 else "DataProperties"
                args.append(self._node(kind, keyword))
            elif keyword.text == "DatatypeRestriction" and args:
                with self.at(self.peek()):
                    args.append(node("Facet", (self._name(), self._term())))
            else:
                args.append(self._term())
        self.ascend()
        return tuple(annotations), args

    def _node(self, kind: str, keyword: Token) -> Term:
        _, args = self._arguments(keyword._replace(text=kind))
        with self.at(keyword):
            return node(kind, args)

    def _term(self) -> Term:
        token = self.peek()
        if token.kind == "string":
            return self._literal()
        anonymous: Node | None = self.anonymous()
        if anonymous:
            return anonymous
        if token.kind == "word" and not self._at_name():
            if self.peek(1).text == "(":
                return self._node(_OLDER_NAMES.get(token.text, token.text), self.take())
            if token.text.isdigit():
                with self.at(self.take()):
                    return cardinality(token.text)
        return self._name()

    def _literal(self) -> Literal:
        text = self.string()
        return self.tagged(text, self._name() if self.accept("^^") else "")
