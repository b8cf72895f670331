"""The rule language that axioms compile to, and that queries are written in."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias, cast

from ..built_ins import BUILT_INS, computes
from ..owl import Axiom, Fact, Term, Value


class Var(NamedTuple):
    name: str


Argument: TypeAlias = "Var | Value"


class Atom(NamedTuple):
    predicate: str
    args: tuple[Argument, ...]

    def ground(self, binding: Mapping[Var, Value]) -> Fact:
        values = (binding[arg] if isinstance(arg, Var) else arg for arg in self.args)
        return cast(Fact, (self.predicate, *values))


@dataclass(frozen=True, slots=True)
class Test:
    """`same`, `different`, `in` or `outside` a data range, or a SWRL built-in by its local name."""

    name: str
    args: tuple[Argument, ...]
    data_range: Term | None = None

    @property
    def computes(self) -> bool:
        """Whether it gives its first argument a value from the others."""
        return self.name in BUILT_INS and computes(self.name)


@dataclass(frozen=True, slots=True)
class Absent:
    """Holds when the body has no match. Only queries use it: an OWL axiom never compiles to one."""

    body: tuple[Goal, ...]


Goal: TypeAlias = "Atom | Test | Absent"


class Rule(NamedTuple):
    head: Atom
    body: tuple[Atom | Test, ...]
    axiom: Axiom


def variables(goals: Iterable[Goal]) -> Iterator[Var]:
    """In order of appearance, with repeats, and with those that only occur under `Absent`."""
    for goal in goals:
        if isinstance(goal, Absent):
            yield from variables(goal.body)
        else:
            yield from (arg for arg in goal.args if isinstance(arg, Var))


def bound_by(goals: Iterable[Goal], given: Iterable[Var] = ()) -> set[Var]:
    """The variables that have a value in each match."""
    goals = list(goals)
    bound = {*given, *variables(goal for goal in goals if isinstance(goal, Atom))}
    binders = [goal for goal in goals if isinstance(goal, Test) and (goal.name == "same" or goal.computes)]
    for _ in binders:
        for test in binders:
            known = [not isinstance(arg, Var) or arg in bound for arg in test.args]
            if all(known[1:]) if test.computes else any(known):
                bound.update(variables([test]))
    return bound


def atoms(goals: Iterable[Goal]) -> Iterator[Atom]:
    for goal in goals:
        if isinstance(goal, Absent):
            yield from atoms(goal.body)
        elif isinstance(goal, Atom):
            yield goal
