"""Compiles a conjunction of goals to one Python function of nested loops over the tables.

The generated source holds only numbered names. Predicates and constants are passed in as values, so no text
from an ontology or a scene is ever executed, and goals of one shape share their code.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence, Sized
from functools import lru_cache, partial
from types import CodeType, FunctionType
from typing import Any, TypeAlias

from ...base import ReasonerError, check_deadline
from .rules import Absent, Argument, Atom, Goal, Test, Var, variables
from .tables import Tables
from .values import compare, computed, contains

MAX_MATCHES = 2_000_000
Row: TypeAlias = Any
"""A bare value when there is one column, and a tuple otherwise."""
Join: TypeAlias = Callable[[Tables, Mapping[Row, int]], list[tuple[Row, int]]]
"""Takes seed rows with their conditions, and gives a result row and its condition for each match."""
_MAX_LOOPS = 16
"""Python refuses to nest many more. Further ones go into a comprehension."""
_PACE = 1024
"""So many loops are started between two looks at the deadline."""


def compile_join(seed: Sequence[Argument], goals: Sequence[Goal], result: Sequence[Argument]) -> Join:
    writer = _JoinWriter()
    columns, checks = writer.bind(seed)
    clauses, conditions = writer.clauses(goals)
    clauses = [*checks, *clauses, f"if (d := {_meet(['c', *conditions])})"]
    match = f"(({', '.join(map(writer.name, result))}), d)"
    lines, depth = ["found, n = [], 0", f"for ({', '.join(columns)}), c in rows.items():"], 1
    while clauses and (depth < _MAX_LOOPS or not clauses[0].startswith("for ")):
        keyword, _, rest = clauses.pop(0).partition(" ")
        if keyword == "if":
            lines.append(f"{' ' * depth}if not ({rest}): continue")
        else:
            lines += [f"{' ' * depth}if not (n := n + 1) % {_PACE}: pause(found)", f"{' ' * depth}for {rest}:"]
            depth += 1
    last = f"found += [{match} {' '.join(clauses)}]" if clauses else f"found.append({match})"
    parameters = "".join(f"k{i}, " for i in range(len(writer.constants)))
    lines = [f"def join(t, rows, {parameters}):", *lines, " " * depth + last, "return found"]
    return FunctionType(_code("\n ".join(lines)), _NAMES, "join", tuple(writer.constants))


@lru_cache(maxsize=4096)
def _code(source: str) -> CodeType:
    return next(part for part in compile(source, "<join>", "exec").co_consts if isinstance(part, CodeType))


def _pause(found: Sized) -> bool:
    check_deadline()
    if len(found) > MAX_MATCHES:
        raise ReasonerError(f"a rule has more than {MAX_MATCHES:,} matches; give it a narrower condition")
    return True


_NAMES = {"E": {}, "pause": _pause}


def _meet(conditions: list[str]) -> str:
    return f"1 if {' == '.join(conditions)} == 1 else t.meet(({', '.join(conditions)},))" if conditions else "1"


class _JoinWriter:
    """A clause is one of a comprehension: `for x in y`, or `if x`."""

    def __init__(self) -> None:
        self.constants: list[object] = []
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

    def clauses(self, goals: Sequence[Goal]) -> tuple[list[str], list[str]]:
        """With the names of the conditions that they bind."""
        pending = list(goals)
        clauses: list[str] = []
        conditions: list[str] = []
        while pending:
            goal = min(pending, key=self._cost)
            pending.remove(goal)
            if isinstance(goal, Test):
                clauses += self._test(goal)
            else:
                conditions.append(name := self._fresh("c"))
                clauses += [self._absent(goal, name)] if isinstance(goal, Absent) else self._atom(goal, name)
        return clauses, conditions

    def _absent(self, goal: Absent, condition: str) -> str:
        outside, shortcut = dict(self.bound), ""
        for atom in goal.body:
            # Mostly one look-up shows that nothing matches, and the inner loop need not be started.
            if isinstance(atom, Atom) and any(known := [self._known(arg) for arg in atom.args]):
                index = "members" if len(known) == 1 else "forward" if known[0] else "backward"
                value = self.name(atom.args[known.index(True)])
                shortcut = f"1 if {value} not in {self._table(index, atom.predicate)} else "
                break
        clauses, conditions = self.clauses(goal.body)
        self.bound = outside
        inner = " ".join(f"if (n := n + 1) % {_PACE} or pause(()) " * c.startswith("for ") + c for c in clauses)
        return f"if ({condition} := {shortcut}t.conditions.none_of(({_meet(conditions)}) for _ in (0,) {inner}))"

    def _test(self, test: Test) -> list[str]:
        if test.name == "same" and not all(map(self._known, test.args)):
            known = self.name(next(filter(self._known, test.args)))
            (name,), _ = self.bind([next(v for v in variables([test]) if v not in self.bound)])
            return [f"for {name} in ({known},)"]
        if test.computes:
            values = f"{self._constant(partial(computed, test.name))}({', '.join(map(self.name, test.args[1:]))})"
            (name,), checks = self.bind(test.args[:1])
            return [f"for {name} in {values}", *checks]
        args = [self.name(arg) for arg in test.args]
        if test.name in ("same", "different"):
            return [f"if {args[0]} {'==' if test.name == 'same' else '!='} {args[1]}"]
        check = partial(compare, test.name) if test.data_range is None else partial(contains, test.data_range)
        return [f"if {'not ' if test.name == 'outside' else ''}{self._constant(check)}({', '.join(args)})"]

    def _table(self, index: str, predicate: str) -> str:
        """It is fetched where it is needed, since most joins end at their first test."""
        return f"t.{index}.get({self._constant(predicate)}, E)"

    def _atom(self, atom: Atom, condition: str) -> list[str]:
        *keys, last = atom.args
        index = "forward" if keys else "members"
        if keys and not self._known(keys[0]) and self._known(last):
            index, keys, last = "backward", [last], keys[0]
        table, scan = self._table(index, atom.predicate), []
        if keys and self._known(keys[0]):
            table = f"{table}.get({self.name(keys[0])}, E)"
        elif keys:
            (name,), _ = self.bind(keys)
            values = self._fresh("o")
            scan, table = [f"for {name}, {values} in {table}.items()"], values
        if self._known(last):
            return [*scan, f"if ({condition} := {table}.get({self.name(last)}))"]
        (name,), _ = self.bind([last])
        return [*scan, f"for {name}, {condition} in {table}.items()"]
