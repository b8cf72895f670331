"""Finds the instances of rules whose bodies hold among given facts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from ...base import ReasonerError
from ..built_ins import BUILT_INS, UNKNOWN
from ..owl import THING, Literal, Node, Term, local_name
from ..rule_tests import Match, in_order, name_of, passing
from .aterms import ATerms
from .negation_normal_form import is_a
from .normalform import DIFFERENT, Atom, NormalRule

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


def _ground(atom: Atom, binding: Mapping[Term, Term]) -> Atom:
    return tuple([binding.get(term, term) for term in atom])


def _variables(atom: Atom) -> set[Term]:
    return {term for term in atom if isinstance(term, int)}


class Instance(NamedTuple):
    body: list[Atom]
    differences: list[Atom]
    """The individuals that must differ."""
    head: list[Atom]
    failure: str
    """Why a built-in has no value, so that the instance can be neither applied nor ruled out."""


class Matcher:
    def __init__(self, rule: NormalRule, terms: ATerms) -> None:
        numbers: dict[Term, int] = {}

        def prepared(term: Term) -> Term:
            if is_a(term, "Variable"):
                return numbers.setdefault(term, len(numbers))
            return terms.value(term) if isinstance(term, Literal) else term

        body = [tuple(map(prepared, atom)) for atom in rule.body]
        self.head = [tuple(map(prepared, atom)) for atom in rule.head]
        self.differences = [atom for atom in body if atom[0] == DIFFERENT]
        self.body = [atom for atom in body if atom[0] != DIFFERENT]
        joined = set().union(*map(_variables, self.body))
        tests = [Node(kind, tuple(map(prepared, args))) for kind, args in rule.tests]
        self._tests, self._terms = in_order(tests, joined), terms
        if len(self._tests) < len(tests):
            raise ReasonerError("A rule's built-in has an argument that nothing gives a value.")
        self.body += ((THING, x) for x in set().union(*map(_variables, self.differences)) - joined)
        self.predicates = {atom[0] for atom in body} | {atom[0] for atom in self.body}
        for name in filter(None, map(name_of, tests)):
            if name not in BUILT_INS:
                raise ReasonerError(f"planvet does not support the built-in {local_name(name)}, which a rule uses.")

    def instances(self, facts: Facts) -> Iterator[Instance]:
        if not all(map(facts.table, self.body)):
            return
        bindings: list[_Binding] = [{}]
        bound: set[Term] = set()
        atoms = list(self.body)
        while bindings and atoms:
            atom = min(atoms, key=lambda atom: _cost(atom, bound, facts))
            atoms.remove(atom)
            bindings = [extended for binding in bindings for extended in _join(atom, binding, facts)]
            bound |= _variables(atom)
        for joined in bindings:
            for binding, failure in passing(self._tests, Match(joined), self._terms.contains):
                differences = [_ground(atom, binding) for atom in self.differences]
                if all(first != second for _, first, second in differences):
                    body = [_ground(atom, binding) for atom in self.body]
                    head = [self._spelled(_ground(atom, binding)) for atom in self.head]
                    yield Instance(body, differences, head, failure)

    def _spelled(self, fact: Atom) -> Atom:
        """With a computed value as Pellet spells it."""
        value = fact[-1]
        return (*fact[:-1], self._terms.value(value)) if isinstance(value, Literal) and value != UNKNOWN else fact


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
