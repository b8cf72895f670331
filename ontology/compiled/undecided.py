"""Finds the instances of rules that can be neither applied nor ruled out, because a built-in has no value.

Both engines leave such an instance out, so all that they derive is true, and something may be missing.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import NamedTuple

from ..built_ins import EQUALITIES, UNKNOWN
from ..owl import NOTHING, THING, Axiom, Fact, Literal, Node, Term
from ..rule_tests import KINDS, Match, in_order, name_of, passing
from ..signature import nodes
from .expressions import Body, Outside, Translator
from .fragment import anchored, swrl_condition
from .query import Query
from .rules import Argument, Atom, Var, variables
from .tables import Tables
from .values import canonical, contains, understood

_CONTRADICTION = Atom(NOTHING, (THING,))


class Undecided(NamedTuple):
    rule: Axiom
    why: str
    condition: int
    """Under which the rest of the rule's body holds."""
    conclusions: tuple[Fact, ...]
    """What would follow. UNKNOWN stands for a value that was not computed."""
    individuals: tuple[str, ...]
    unstated: tuple[Fact, ...]
    """The facts whose values only stand for others."""


def may_fail(rule: Axiom) -> bool:
    body = nodes(rule.args[0]) if rule.kind == "DLSafeRule" and rule.is_logical else ()
    return any(atom.kind == "BuiltInAtom" and name_of(atom) not in EQUALITIES for atom in body)


class FallibleRule:
    """A condition that is outside the compiled fragment is taken to hold, so that no instance is missed."""

    def __init__(self, rule: Axiom, exact: Collection[Term] = ()) -> None:
        """`exact` holds the variables for which only a value that is really known will do."""
        self.rule = rule
        body, head = map(nodes, rule.args)
        t = Translator(unique_names=True)
        parts: list[list[Body]] = []
        for atom in body:
            with suppress(Outside):
                if atom.kind not in KINDS:
                    t.conjoin([*parts, alternatives := swrl_condition(atom, t)])
                    parts.append(alternatives)
        self._head = [_conclusion(atom, t) for atom in head] or [_CONTRADICTION]
        links = [atom.args for atom in body if atom.kind == "DataPropertyAtom"]
        self._exact = [Atom(str(p), (_argument(x), _argument(v))) for p, x, v in links if v in exact]
        self._values = {v: _variable(v) for _, _, v in links if isinstance(v, Node)}
        self._tests = in_order((atom for atom in body if atom.kind in KINDS), self._values)
        values = {_variable(x) for test in self._tests for x in test.args[1:] if isinstance(x, Node)}
        wanted = [var for var in variables([*self._head, *self._exact]) if var not in values]
        self._queries = []
        for conditions in t.conjoin(parts):
            goals = anchored(Atom(THING, tuple(wanted)), conditions)
            columns = tuple(dict.fromkeys(variables(goals)))
            # Two more columns keep each row a tuple, however few variables there are.
            self._queries.append((Query((), goals, (*columns, THING, THING)), columns))

    def undecided(self, tables: Tables, is_sample: Callable[[Fact], bool] = lambda _: False) -> Iterator[Undecided]:
        for query, columns in self._queries:
            for row, condition in query.matches(tables):
                binding = dict(zip(columns, row, strict=False))
                unstated = {atom.args[1]: f for atom in self._exact if is_sample(f := atom.ground(binding))}
                given: dict[Term, Term] = {
                    x: UNKNOWN if var in unstated or var not in binding else binding[var]
                    for x, var in self._values.items()
                }
                for values, failure in passing(self._tests, Match(given), _may_contain):
                    if failure or unstated:
                        known = binding | {_variable(x): v for x, v in values.items() if isinstance(v, Literal)}
                        conclusions = tuple(atom.ground(known) for atom in self._head)
                        individuals = tuple(dict.fromkeys(x for x in binding.values() if isinstance(x, str)))
                        yield Undecided(self.rule, failure, condition, conclusions, individuals, (*unstated.values(),))


def _may_contain(data_range: Term, value: Literal) -> bool:
    return not understood(data_range) or contains(data_range, value)


def _variable(term: Term) -> Var:
    assert isinstance(term, Node)
    return Var(str(term.args[0]))


def _argument(term: Term) -> Argument:
    if isinstance(term, Node):
        return _variable(term)
    return canonical(term) or term if isinstance(term, Literal) else str(term)


def _conclusion(atom: Node, t: Translator) -> Atom:
    """One that no plain fact expresses is given as a contradiction, since anything may hinge on it."""
    if atom.kind == "ClassAtom" and isinstance(name := atom.args[0], str):
        return Atom(name, (_argument(atom.args[1]),))
    if atom.kind.endswith("PropertyAtom"):
        with suppress(Outside):
            return t.link(atom.args[0], *map(_argument, atom.args[1:]))
    return _CONTRADICTION
