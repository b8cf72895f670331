"""Reads the names, literals, class expressions and data ranges of Manchester syntax."""

from __future__ import annotations

import re
from collections.abc import Callable

from ...base import InputError
from ..owl import XSD, Literal, Node, Term, local_name
from .constructs import cardinality, described, node
from .standard_names import BUILT_IN, FACETS, Declared, abbreviated, suggestion
from .tokens import Token, Tokens

_QUANTIFIERS = {"some": "SomeValuesFrom", "only": "AllValuesFrom"}
_BOUNDS = {"min": "MinCardinality", "max": "MaxCardinality", "exactly": "ExactCardinality"}
_AFTER_PROPERTY = {*_QUANTIFIERS, *_BOUNDS, "value", "Self"}
OPERATORS = {*_AFTER_PROPERTY, "and", "or", "not", "that", "inverse"}
_BARE_DATATYPES = ("integer", "decimal", "float", "string")
_NUMBERS = {
    "integer": re.compile(r"[+-]?[0-9]+"),
    "decimal": re.compile(r"[+-]?([0-9]+\.[0-9]*|\.[0-9]+)"),
    "float": re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?[fF]"),
}
_FRACTIONAL = {XSD + "decimal", XSD + "float", XSD + "double"}
_WHOLE = re.compile(re.escape(XSD) + r"(\w*[iI]nteger|(unsigned)?([lL]ong|[iI]nt|[sS]hort|[bB]yte))")


def is_keyword(token: Token) -> bool:
    return token.kind == "word" and token.text.endswith(":")


class ManchesterExpressions(Tokens):
    """The same words mean different things for object and data properties, so each name must be declared."""

    declared: Declared = BUILT_IN

    def meaning(self, token: Token) -> str | None:
        iri = self.expanded(token)
        if token.text in _BARE_DATATYPES and iri not in self.declared:
            return XSD + token.text
        return iri

    def kinds(self, token: Token) -> frozenset[str]:
        return self.declared.get(self.meaning(token) or "", frozenset())

    def at_name(self) -> bool:
        token = self.peek()
        return token.kind in ("iri", "word") and not is_keyword(token) and token.text not in OPERATORS

    def name(self, wanted: str) -> str:
        if not self.at_name():
            raise self.unexpected(wanted)
        return self.iri()

    def entity(self, *kinds: str) -> str:
        """Takes a name that is declared as exactly one of the kinds."""
        token = self.peek()
        fitting = self.kinds(token).intersection(kinds)
        if len(fitting) == 1 and self.at_name():
            return self.meaning(self.take()) or ""
        wanted = " or ".join(_described(kind) for kind in kinds)
        iri = self.name(wanted)
        if iri not in self.declared:
            raise self.undeclared(token, *kinds)
        actual = " and ".join(_described(kind) for kind in sorted(self.declared[iri]))
        if fitting:
            raise self.error(f"{token.shown} is declared as both {actual}", "Rename one of them.", token)
        raise self.error(f"{token.shown} is declared as {actual}", f"Put {wanted} here.", token)

    def undeclared(self, token: Token, *kinds: str, also: frozenset[str] = frozenset()) -> InputError:
        candidates = [iri for iri, declared in self.declared.items() if declared.intersection(kinds)]
        spelled = {iri: abbreviated(iri, self.namespaces()).removeprefix(":") for iri in (*candidates, *also)}
        # The right name under the wrong prefix is the likeliest slip, and the furthest by spelling.
        local = local_name(self.expanded(token) or "").lower()
        same = sorted(name for iri, name in spelled.items() if local_name(iri).lower() == local)
        near = f"Did you mean {' or '.join(same)}? " if same else suggestion(token.text, spelled.values())
        frame = f"{kinds[0].removeprefix('Named')}: {token.text}"
        fix = f"{near}Declare it with a frame such as '{frame}', or import the file that does."
        return self.error(f"{token.shown} is not declared", fix, token)

    def listed(self, item: Callable[[], Term], *separators: str) -> list[Term]:
        items = [item()]
        while self.accept(*(separators or (",",))):
            items.append(item())
        return items

    def individual(self) -> Term:
        return self.anonymous() or self.entity("NamedIndividual")

    def object_property(self) -> Term:
        if not self.accept("inverse"):
            return self.entity("ObjectProperty")
        bracketed = self.accept("(")
        inverse = Node("ObjectInverseOf", (self.entity("ObjectProperty"),))
        if bracketed:
            self.expect(")")
        return inverse

    def any_property(self) -> tuple[str, Term]:
        """An object or data property, after "Object" or "Data" to say which."""
        if self.peek().text == "inverse":
            return "Object", self.object_property()
        iri = self.entity("ObjectProperty", "DataProperty")
        return "Object" if "ObjectProperty" in self.declared[iri] else "Data", iri

    def at_literal(self) -> bool:
        token = self.peek()
        numeric = any(pattern.fullmatch(token.text) for pattern in _NUMBERS.values())
        return token.kind == "string" or numeric or token.text in ("true", "false")

    def literal(self) -> Literal:
        token = self.peek()
        if token.kind == "string":
            text = self.string()
            return self.tagged(text, self.entity("Datatype") if self.accept("^^") else "")
        if self.accept("true", "false"):
            return Literal(token.text, XSD + "boolean")
        for datatype, pattern in _NUMBERS.items():
            if pattern.fullmatch(token.text):
                return Literal(self.take().text.rstrip("fF"), XSD + datatype)
        raise self.unexpected("a literal", 'Write one as 5, 5.0, 5.0f, true, "text" or "5e3"^^xsd:double.')

    def description(self) -> Term:
        return self._union("Object", self._class_primary)

    def data_range(self) -> Term:
        return self._union("Data", self.data_primary)

    def _union(self, sort: str, primary: Callable[[], Term]) -> Term:
        operands = []
        while True:
            operands.append(node(sort + "IntersectionOf", self.listed(primary, "and", "that")))
            if not self.accept("or"):
                return node(sort + "UnionOf", operands)

    def _class_primary(self) -> Term:
        if self.accept("("):
            return self._bracketed(self.description)
        if self.accept("{"):
            return self._one_of("Object", self.individual)
        if self.accept("not"):
            return Node("ObjectComplementOf", (self._inner(self._class_primary),))
        if self.peek().text == "inverse" or self.peek(1).text in _AFTER_PROPERTY:
            return self._restriction(*self.any_property())
        kinds = self.kinds(self.peek())
        if "Class" not in kinds and kinds & {"ObjectProperty", "DataProperty"}:
            return self._restriction(*self.any_property())
        return self.entity("Class")

    def _restriction(self, sort: str, subject: Term) -> Term:
        filler = self._class_primary if sort == "Object" else self.data_primary
        word = self.peek().text
        if sort == "Object" and (word == "Self" or (word, self.peek(1).text) == ("some", "Self")):
            self.accept("some")
            self.take()
            return Node("ObjectHasSelf", (subject,))
        if self.accept("value"):
            return Node(sort + "HasValue", (subject, self.individual() if sort == "Object" else self.literal()))
        if self.accept(*_QUANTIFIERS):
            return Node(sort + _QUANTIFIERS[word], (subject, self._inner(filler)))
        if not self.accept(*_BOUNDS):
            fix = "After a property, write some, only, value, min, max or exactly."
            raise self.unexpected("a restriction", fix)
        with self.at(self.peek()):
            args: tuple[Term, ...] = (cardinality(self.take().text), subject)
        if self.at_name() or self.peek().text in ("(", "{", "not", "inverse"):
            args += (self._inner(filler),)
        return Node(sort + _BOUNDS[word], args)

    def _inner(self, primary: Callable[[], Term]) -> Term:
        """Reads an operand. One in brackets counts its own level."""
        if self.peek().text == "(":
            return primary()
        self.descend()
        term = primary()
        self.ascend()
        return term

    def _bracketed(self, expression: Callable[[], Term]) -> Term:
        self.descend()
        term = expression()
        self.expect(")")
        self.ascend()
        return term

    def _one_of(self, sort: str, member: Callable[[], Term]) -> Term:
        members = self.listed(member)
        self.expect("}")
        return Node(sort + "OneOf", tuple(members))

    def data_primary(self) -> Term:
        if self.accept("("):
            return self._bracketed(self.data_range)
        if self.accept("{"):
            return self._one_of("Data", self.literal)
        if self.accept("not"):
            return Node("DataComplementOf", (self._inner(self.data_primary),))
        datatype = self.entity("Datatype")
        if not self.accept("["):
            return datatype
        facets = self.listed(lambda: self._facet(datatype))
        self.expect("]")
        return Node("DatatypeRestriction", (datatype, *facets))

    def _facet(self, datatype: str) -> Term:
        word = self.peek().text
        if not self.accept(*FACETS):
            raise self.unexpected("a facet", f"Use one of {', '.join(FACETS)}.")
        bare = self.peek().kind != "string"
        value = self.literal()
        # As in Protégé, the 5 of `xsd:double[> 5]` is a double: an integer bound would not apply to doubles.
        fits = datatype in _FRACTIONAL or (value.datatype == XSD + "integer" and _WHOLE.fullmatch(datatype))
        if bare and word[0] in "<>" and fits and local_name(value.datatype) in ("integer", "decimal"):
            value = Literal(value.text, datatype)
        return Node("Facet", (FACETS[word], value))


def _described(kind: str) -> str:
    return "a datatype" if kind == "Datatype" else described(kind)
