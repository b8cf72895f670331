"""Reads SWRL rules as Protégé writes them in Manchester syntax: `A(?x), r(?x, ?y) -> B(?x)`."""

from __future__ import annotations

from collections.abc import Callable

from ..owl import SWRLB, Node, Term
from .manchester_expressions import ManchesterExpressions
from .standard_names import EXTENSIONS, SWRL_BUILT_INS, VARIABLES

_EQUALITIES = {"sameas": "SameIndividualAtom", "differentfrom": "DifferentIndividualsAtom"}
_PREDICATES = ("Class", "ObjectProperty", "DataProperty", "Datatype")


class ManchesterRules(ManchesterExpressions):
    def rule(self) -> tuple[Term, Term]:
        body = [] if self.peek().text == "->" else self.listed(self._atom, ",", "^")
        self.expect("->", "Put a comma between atoms, and -> between a rule's body and its head.")
        return Node("Body", tuple(body)), Node("Head", tuple(self.listed(self._atom, ",", "^")))

    def _atom(self) -> Term:
        token = self.peek()
        iri, kinds = self.meaning(token), self.kinds(token).intersection(_PREDICATES)
        if not kinds and token.text.lower() in _EQUALITIES:
            return self._applied(_EQUALITIES[self.take().text.lower()], [], self._object, self._object)
        is_extension = not kinds and (iri or "").startswith(EXTENSIONS)
        built_in = iri if kinds or is_extension or iri in SWRL_BUILT_INS else SWRLB + token.text
        if built_in and (is_extension or built_in in SWRL_BUILT_INS):
            self.take()
            self.expect("(")
            args = self.listed(self._datum)
            self.expect(")")
            return Node("BuiltInAtom", (built_in, *args))
        if iri is None and token.text.startswith("sqwrl:"):
            raise self.error(f"{token.shown} makes this a SQWRL query and not a rule", "Remove it.")
        if self.at_name() and not kinds and iri not in self.declared:
            self.iri()
            raise self.undeclared(token, *_PREDICATES, also=SWRL_BUILT_INS)
        if token.text == "inverse" or (kinds & {"ObjectProperty", "DataProperty"} and self._binary(kinds)):
            sort, predicate = self.any_property()
            second = self._object if sort == "Object" else self._datum
            return self._applied(sort + "PropertyAtom", [predicate], self._object, second)
        if self._at_data_range():
            return self._applied("DataRangeAtom", [self.data_range()], self._datum)
        return self._applied("ClassAtom", [self.description()], self._object)

    def _binary(self, kinds: frozenset[str]) -> bool:
        """Whether the property that comes next is applied to two arguments, and is not a class's namesake."""
        if self.peek(1).text != "(":
            return False
        return "Class" not in kinds or "," in (self.peek(3).text, self.peek(4).text)

    def _at_data_range(self) -> bool:
        start = self.position
        while self.accept("(", "{", "not"):
            pass
        kinds = self.kinds(self.peek())
        found = self.at_literal() or ("Datatype" in kinds and "Class" not in kinds)
        self.position = start
        return found

    def _applied(self, kind: str, args: list[Term], *readers: Callable[[], Term]) -> Term:
        fix = f"Give this atom {'one argument' if len(readers) == 1 else 'two arguments'}, in brackets."
        for index, reader in enumerate(readers):
            self.expect("," if index else "(", fix)
            args.append(reader())
        self.expect(")", fix)
        return Node(kind, tuple(args))

    def _variable(self) -> Term:
        token = self.peek()
        if token.kind == "iri" or (token.kind == "word" and ":" in token.text):
            return Node("Variable", (self.iri(),))
        if token.kind != "word":
            raise self.unexpected("a variable's name", "Write a variable as ?x.")
        return Node("Variable", (VARIABLES + self.take().text,))

    def _object(self) -> Term:
        return self._variable() if self.accept("?") else self.individual()

    def _datum(self) -> Term:
        return self._variable() if self.accept("?") else self.literal()
