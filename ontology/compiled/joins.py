"""Compiles a conjunction of goals to one Python comprehension over the tables.

The generated source holds only numbered names. Predicates and constants are passed in as values, so no text
from an ontology or a scene is ever executed, and goals of one shape share their code.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, TypeAlias

from .rules import Absent, Argument, Atom, Goal, Test, Var, variables
from .tables import Tables
from .values import compare, computed, contains

Row: TypeAlias = Any
"""A bare value when there is one column, and a tuple otherwise."""
Join: TypeAlias = Callable[[Mapping[Row, int], Tables], list[tuple[Row, int]]]
"""Takes seed rows with their conditions, and gives a result row and its condition for each match."""


def compile_join(seed: Sequence[Argument], goals: Sequence[Goal], result: Sequence[Argument]) -> Join:
    writer = _Writer()
    columns, checks = writer.bind(seed)
    clauses, conditions = writer.clauses(goals)
    row = ", ".join(map(writer.name, result))
    loop = f"for ({', '.join(columns)}), c in rows.items() {' '.join(checks)} {clauses}"
    body = f"[(({row}), d) {loop} if (d := {_meet(['c', *conditions])})]"
    parameters = "".join(f"k{i}, " for i in range(len(writer.constants)))
    lines = [f"def join({parameters}rows, t):", *writer.prelude, f"return {body}"]
    return partial(_function("\n    ".join(lines)), *writer.constants)


@lru_cache(maxsize=4096)
def _function(source: str) -> Callable[..., list[tuple[Row, int]]]:
    namespace: dict[str, Any] = {"E": {}}
    exec(source, namespace)
    function: Callable[..., list[tuple[Row, int]]] = namespace["join"]
    return function


def _meet(conditions: list[str]) -> str:
    return f"1 if {' == '.join(conditions)} == 1 else t.meet(({', '.join(conditions)},))" if conditions else "1"


class _Writer:
    def __init__(self) -> None:
        self.constants: list[object] = []
        self.prelude: list[str] = []
        self.bound: dict[Var, str] = {}
        self._count = 0

    def _fresh(self, prefix: str) -> str:
        self._count += 1
        return f"{prefix}{self._count}"

    def _constant(self, value: object) -> str:
        self.constants.append(value)
        return f"k{len(self.constants) - 1}"

    def _known(self, arg: Argument) -> bool:
        return not isinstance(arg, Var) or arg in self.bound

    def name(self, arg: Argument) -> str:
        return self.bound[arg] if isinstance(arg, Var) else self._constant(arg)

    def bind(self, args: Sequence[Argument]) -> tuple[list[str], list[str]]:
        """Loop variables for the arguments, and the checks for those that already have a value."""
        names, checks = [], []
        for arg in args:
            names.append(self._fresh("v"))
            if isinstance(arg, Var) and arg not in self.bound:
                self.bound[arg] = names[-1]
            else:
                checks.append(f"if {names[-1]} == {self.name(arg)}")
        return names, checks

    def _cost(self, goal: Goal) -> int:
        """Filters first, then look-ups, then scans. An absence waits until all else is bound."""
        if isinstance(goal, Absent):
            return 8
        known = [self._known(arg) for arg in goal.args]
        if isinstance(goal, Test):
            return 0 if all(known[goal.computes :]) or (goal.name == "same" and any(known)) else 7
        if all(known):
            return 1
        if any(known):
            return 2 if known[0] else 3
        return 4

    def clauses(self, goals: Sequence[Goal]) -> tuple[str, list[str]]:
        pending = list(goals)
        clauses: list[str] = []
        conditions: list[str] = []
        while pending:
            goal = min(pending, key=self._cost)
            pending.remove(goal)
            if isinstance(goal, Test):
                clauses.append(self._test(goal))
                continue
            conditions.append(self._fresh("c"))
            write = self._absent(goal, conditions[-1]) if isinstance(goal, Absent) else self._atom(goal, conditions[-1])
            clauses.append(write)
        return " ".join(clauses), conditions

    def _absent(self, goal: Absent, condition: str) -> str:
        outside, shortcut = dict(self.bound), ""
        for atom in goal.body:
            # Mostly one look-up shows that nothing matches, and the inner loop need not be started.
            if isinstance(atom, Atom) and any(known := [self._known(arg) for arg in atom.args]):
                index = "members" if len(known) == 1 else "forward" if known[0] else "backward"
                shortcut = (
                    f"1 if {self.name(atom.args[known.index(True)])} not in {self._table(index, atom.predicate)} else "
                )
                break
        inner, conditions = self.clauses(goal.body)
        self.bound = outside
        return f"if ({condition} := {shortcut}t.conditions.none_of(({_meet(conditions)}) for _ in (0,) {inner}))"

    def _test(self, test: Test) -> str:
        if test.name == "same" and not all(map(self._known, test.args)):
            known = self.name(next(filter(self._known, test.args)))
            (name,), _ = self.bind([next(v for v in variables([test]) if v not in self.bound)])
            return f"for {name} in ({known},)"
        if test.computes:
            values = f"{self._constant(partial(computed, test.name))}({', '.join(map(self.name, test.args[1:]))})"
            (name,), checks = self.bind(test.args[:1])
            return " ".join([f"for {name} in {values}", *checks])
        args = [self.name(arg) for arg in test.args]
        if test.name in ("same", "different"):
            return f"if {args[0]} {'==' if test.name == 'same' else '!='} {args[1]}"
        check = partial(compare, test.name) if test.data_range is None else partial(contains, test.data_range)
        return f"if {'not ' if test.name == 'outside' else ''}{self._constant(check)}({', '.join(args)})"

    def _table(self, index: str, predicate: str) -> str:
        table = self._fresh("r")
        self.prelude.append(f"{table} = t.{index}.get({self._constant(predicate)}, E)")
        return table

    def _atom(self, atom: Atom, condition: str) -> str:
        *keys, last = atom.args
        index = "forward" if keys else "members"
        if keys and not self._known(keys[0]) and self._known(last):
            index, keys, last = "backward", [last], keys[0]
        table, scan = self._table(index, atom.predicate), ""
        if keys and self._known(keys[0]):
            table = f"{table}.get({self.name(keys[0])}, E)"
        elif keys:
            (name,), _ = self.bind(keys)
            values = self._fresh("o")
            scan, table = f"for {name}, {values} in {table}.items() ", values
        if self._known(last):
            return f"{scan}if ({condition} := {table}.get({self.name(last)}))"
        (name,), _ = self.bind([last])
        return f"{scan}for {name}, {condition} in {table}.items()"
