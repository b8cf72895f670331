"""Substitution and unification for the goals of rules and action models."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from .compiled.rules import Absent, Argument, Atom, Goal, Var
from .owl import Fact, Value

Need: TypeAlias = tuple[Goal, ...]
"""Goals that must hold together, for some value of their variables."""


def substitute(goals: Iterable[Goal], binding: Mapping[Var, Argument]) -> Need:
    def fill(goal: Goal) -> Goal:
        if isinstance(goal, Absent):
            return Absent(substitute(goal.body, binding))
        args = tuple(binding.get(arg, arg) if isinstance(arg, Var) else arg for arg in goal.args)
        return Atom(goal.predicate, args) if isinstance(goal, Atom) else replace(goal, args=args)

    return tuple(map(fill, goals))


def unify(pattern: Sequence[Argument], values: Sequence[Argument]) -> dict[Var, Argument] | None:
    """What makes the two equal, binding the pattern's variables first. They must share no variable."""
    if len(pattern) != len(values):
        return None
    binding: dict[Var, Argument] = {}
    for left, right in zip(pattern, values, strict=True):
        a, b = (binding.get(x, x) if isinstance(x, Var) else x for x in (left, right))
        var, value = (a, b) if isinstance(a, Var) else (b, a)
        if a == b:
            continue
        if not isinstance(var, Var):
            return None
        binding = {key: value if old == var else old for key, old in binding.items()} | {var: value}
    return binding


def atom_of(fact: Fact) -> Atom:
    return Atom(fact[0], fact[1:])


def fact_of(predicate: str, values: tuple[Value, ...]) -> Fact:
    return Atom(predicate, values).ground({})


def is_ground(atom: Atom) -> bool:
    return not any(isinstance(arg, Var) for arg in atom.args)


def wanting(fact: Fact, truth: bool) -> Need:
    return (atom_of(fact),) if truth else (Absent((atom_of(fact),)),)
