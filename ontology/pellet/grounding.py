"""Finds the instances of rules whose bodies hold among given facts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from ..errors import ReasonerError
from ..model import THING, Literal, Term
from ..profile import computes
from .builtins import BuiltIns
from .concepts import is_a
from .normalform import DIFFERENT, Atom, Rule
from .terms import Terms

_Binding: TypeAlias = dict[Term, Term]


class Facts:
    """A growing set of facts, indexed by predicate and by each argument."""

    def __init__(self, facts: Iterable[Atom] = ()) -> None:
        self.all: set[Atom] = set()
        self.changed: set[Term] = set()
        self._tables: dict[tuple[Term, int], list[Atom]] = {}
        self._indexes: dict[tuple[Term, int, Term], list[Atom]] = {}
        self.update(facts)

    def update(self, facts: Iterable[Atom]) -> None:
        for fact in facts:
            if fact in self.all:
                continue
            self.all.add(fact)
            self.changed.add(fact[0])
            self._tables.setdefault((fact[0], len(fact)), []).append(fact)
            if len(fact) == 3:
                self._indexes.setdefault((fact[0], 1, fact[1]), []).append(fact)
                self._indexes.setdefault((fact[0], 2, fact[2]), []).append(fact)

    def table(self, atom: Atom) -> list[Atom]:
        return self._tables.get((atom[0], len(atom)), [])

    def like(self, atom: Atom) -> list[Atom]:
        """At least the facts that match the atom, in which variables are numbers."""
        given = [position for position in range(1, len(atom)) if not isinstance(atom[position], int)]
        if len(given) == len(atom) - 1:
            return [atom] if atom in self.all else []
        return self._indexes.get((atom[0], given[0], atom[given[0]]), []) if given else self.table(atom)


def _ground(atom: Atom, binding: _Binding) -> Atom:
    return tuple([binding.get(term, term) for term in atom])


def _variables(atom: Atom) -> set[Term]:
    return {term for term in atom if isinstance(term, int)}


class Matcher:
    def __init__(self, rule: Rule, terms: Terms, built_ins: BuiltIns) -> None:
        numbers: dict[Term, int] = {}

        def prepared(term: Term) -> Term:
            if is_a(term, "Variable"):
                return numbers.setdefault(term, len(numbers))
            return terms.value(term) if isinstance(term, Literal) else term

        body = [tuple(map(prepared, atom)) for atom in rule.body]
        self.head = [tuple(map(prepared, atom)) for atom in rule.head]
        self.differences = [atom for atom in body if atom[0] == DIFFERENT]
        self.body = [atom for atom in body if atom[0] != DIFFERENT]
        self._tests = [(kind, *map(prepared, args)) for kind, args in rule.tests]
        self._built_ins = built_ins
        joined = set().union(*map(_variables, self.body))
        self.body += ((THING, x) for x in set().union(*map(_variables, self.differences)) - joined)
        self.predicates = {atom[0] for atom in body} | {atom[0] for atom in self.body}
        for kind, name, *_ in self._tests:
            if kind == "BuiltInAtom":
                built_ins.require(str(name))

    def instances(self, facts: Facts) -> Iterator[tuple[list[Atom], list[Atom], list[Atom]]]:
        """The body, the individuals that must differ, and the head of each."""
        if not all(map(facts.table, self.body)):
            return
        bindings: list[_Binding] = [{}]
        bound: set[Term] = set()
        atoms, tests = list(self.body), list(self._tests)
        while bindings and (atoms or tests):
            test = next((test for test in tests if _variables(test) <= bound), None)
            if test is None and atoms:
                atom = min(atoms, key=lambda atom: _cost(atom, bound, facts))
                atoms.remove(atom)
                bindings = [extended for binding in bindings for extended in _join(atom, binding, facts)]
                bound |= _variables(atom)
                continue
            test = test or next((test for test in tests if _can_compute(test, bound)), None)
            if test is None:
                raise ReasonerError("A rule's built-in has an argument that nothing gives a value.")
            tests.remove(test)
            bindings = [extended for binding in bindings for extended in self._apply(test, binding)]
            bound |= _variables(test)
        for binding in bindings:
            differences = [_ground(atom, binding) for atom in self.differences]
            if all(first != second for _, first, second in differences):
                body, head = ([_ground(atom, binding) for atom in part] for part in (self.body, self.head))
                yield body, differences, head

    def _apply(self, test: Atom, binding: _Binding) -> Iterator[_Binding]:
        kind, name, first, *rest = _ground(test, binding)
        for value in self._built_ins.results(kind, name, None if isinstance(first, int) else first, *rest):
            yield {**binding, first: value} if isinstance(first, int) else binding


def _can_compute(test: Atom, bound: set[Term]) -> bool:
    return test[0] == "BuiltInAtom" and computes(str(test[1])) and _variables(test[3:]) <= bound


def _cost(atom: Atom, bound: set[Term], facts: Facts) -> tuple[int, int]:
    free = len(_variables(atom) - bound)
    return (0 if not free else 1 if free < len(atom) - 1 else 2), len(facts.table(atom))


def _join(atom: Atom, binding: _Binding, facts: Facts) -> Iterator[_Binding]:
    pattern = _ground(atom, binding)
    for fact in facts.like(pattern):
        extended = dict(binding)
        for wanted, found in zip(pattern, fact, strict=True):
            if (extended.setdefault(wanted, found) if isinstance(wanted, int) else wanted) != found:
                break
        else:
            yield extended
