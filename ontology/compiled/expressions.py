"""Turns class expressions into rule bodies and rule heads, where that keeps their meaning."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, count, product
from typing import TypeAlias

from ..owl import NOTHING, OWL, THING, Literal, Node, Term, Value
from .rules import Argument, Atom, Test, Var
from .values import canonical, understood

Body: TypeAlias = tuple[Atom | Test, ...]
MAX_ALTERNATIVES = 512
MAX_COUNT = 3

_IN_A_CONDITION = {
    "ObjectComplementOf": "`not`",
    "ObjectAllValuesFrom": "`only`",
    "DataAllValuesFrom": "`only`",
}
_IN_A_CONCLUSION = {
    "ObjectSomeValuesFrom": "`some`, which speaks of an unnamed individual",
    "DataSomeValuesFrom": "`some`, which speaks of an unstated value",
    "ObjectUnionOf": "`or`, which needs reasoning by cases",
}


class Outside(Exception):
    """The construct is outside the compiled fragment. The message says why."""


class Translator:
    def __init__(self, unique_names: bool) -> None:
        self.unique_names = unique_names
        self._numbers = count()

    def fresh(self) -> Var:
        return Var(f"_{next(self._numbers)}")

    def argument(self, term: Term) -> Argument:
        if isinstance(term, Node) and term.kind == "Variable":
            return Var(str(term.args[0]))
        return self.constant(term)

    def constant(self, term: Term) -> Value:
        value = canonical(term) if isinstance(term, Literal) else term
        if not isinstance(value, str | Literal):
            literal = isinstance(term, Literal)
            raise Outside(
                "it uses a kind of literal that is not compiled" if literal else "it has an anonymous individual"
            )
        return value

    def link(self, role: Term, subject: Argument, value: Argument) -> Atom:
        if isinstance(role, Node) and role.kind == "ObjectInverseOf":
            return self.link(role.args[0], value, subject)
        if not isinstance(role, str) or role.startswith(OWL):
            raise Outside("it uses a top or bottom property")
        return Atom(role, (subject, value))

    def in_range(self, data_range: Term, value: Argument, name: str = "in") -> Test:
        if not understood(data_range):
            raise Outside("it uses a datatype or facet that is not compiled")
        return Test(name, (value,), data_range)

    def different(self, a: Argument, b: Argument) -> Test:
        if not self.unique_names:
            raise Outside("it needs reasoning about which individuals are the same")
        return Test("different", (a, b))

    def conjoin(self, parts: Sequence[list[Body]]) -> list[Body]:
        bodies: list[Body] = [()]
        for alternatives in parts:
            if len(bodies) * len(alternatives) > MAX_ALTERNATIVES:
                raise Outside(f"it expands to more than {MAX_ALTERNATIVES} rules")
            bodies = [a + b for a, b in product(bodies, alternatives)]
        return bodies

    def bodies(self, expression: Term, x: Argument) -> list[Body]:
        """The ways in which `x` can be an instance of the expression."""
        if isinstance(expression, str):
            return [()] if expression == THING else [] if expression == NOTHING else [(Atom(expression, (x,)),)]
        assert isinstance(expression, Node)
        kind, args = expression
        match kind:
            case "ObjectIntersectionOf":
                return self.conjoin([self.bodies(arg, x) for arg in args])
            case "ObjectUnionOf":
                return [body for arg in args for body in self.bodies(arg, x)]
            case "ObjectOneOf":
                return [(Test("same", (x, self.constant(arg))),) for arg in args]
            case "ObjectHasValue" | "DataHasValue":
                return [(self.link(args[0], x, self.constant(args[1])),)]
            case "ObjectHasSelf":
                return [(self.link(args[0], x, x),)]
            case "ObjectSomeValuesFrom" | "DataSomeValuesFrom" if len(args) == 2:
                return self._at_least(kind, (1, *args), x)
            case "ObjectMinCardinality" | "DataMinCardinality":
                return self._at_least(kind, args, x)
        raise Outside(f"its condition uses {_IN_A_CONDITION.get(kind, 'a maximum or exact cardinality')}")

    def _at_least(self, kind: str, args: tuple[Term, ...], x: Argument) -> list[Body]:
        number, role, *filler = args
        assert isinstance(number, int)
        if number > MAX_COUNT:
            raise Outside(f"it counts past {MAX_COUNT}")
        data = kind.startswith("Data")
        values = [self.fresh() for _ in range(number)]
        parts: list[list[Body]] = []
        for y in values:
            parts.append([(self.link(role, x, y),)])
            parts += [[(self.in_range(f, y),)] if data else self.bodies(f, y) for f in filler]
        for a, b in combinations(values, 2):
            parts.append([(Test("different", (a, b)) if data else self.different(a, b),)])
        return self.conjoin(parts)

    def heads(self, expression: Term, x: Argument) -> Iterator[tuple[Atom, Body] | Outside]:
        """What follows for an instance `x`: atoms with their extra conditions, and what does not compile."""
        try:
            yield from self._heads(expression, x)
        except Outside as reason:
            yield reason

    def _heads(self, expression: Term, x: Argument) -> Iterator[tuple[Atom, Body] | Outside]:
        if isinstance(expression, str):
            if expression != THING:
                yield Atom(expression, (x,)), ()
            return
        assert isinstance(expression, Node)
        kind, args = expression
        clash = Atom(NOTHING, (x,))
        y = self.fresh()
        match kind:
            case "ObjectIntersectionOf":
                for arg in args:
                    yield from self.heads(arg, x)
            case "ObjectAllValuesFrom":
                link = self.link(args[0], x, y)
                for head in self.heads(args[1], y):
                    yield head if isinstance(head, Outside) else (head[0], (link, *head[1]))
            case "DataAllValuesFrom" if len(args) == 2:
                yield clash, (self.link(args[0], x, y), self.in_range(args[1], y, "outside"))
            case "ObjectHasValue" | "DataHasValue":
                yield self.link(args[0], x, self.constant(args[1])), ()
            case "ObjectHasSelf":
                yield self.link(args[0], x, x), ()
            case "ObjectComplementOf":
                yield from ((clash, body) for body in self.bodies(args[0], x))
            case "ObjectOneOf":
                yield clash, tuple(self.different(x, self.constant(arg)) for arg in args)
            case "ObjectMaxCardinality" | "DataMaxCardinality":
                assert isinstance(args[0], int)
                yield from ((clash, body) for body in self._at_least(kind, (args[0] + 1, *args[1:]), x))
            case _:
                what = _IN_A_CONCLUSION.get(kind, "a minimum or exact cardinality")
                raise Outside(f"its conclusion uses {what}")
