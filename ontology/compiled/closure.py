"""Keeps the least model of a set of rules up to date while facts come and go (delete and rederive)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, cast

from ..owl import THING, Fact
from .conditions import FALSE, TRUE, Conditions
from .joins import Row
from .query import Query
from .rules import Atom, Rule, Var
from .tables import Tables

_Delta: TypeAlias = dict[str, dict[Row, int]]


class Program:
    """Rules, indexed by what they read and by what they derive. Threads may share it."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.facts: dict[Fact, Rule] = {}
        self.parents: dict[str, list[str]] = {}
        """Rules that only copy one predicate's rows to another."""
        self.triggers: dict[str, list[tuple[frozenset[str], Query, str]]] = {}
        self.derivers: dict[str, list[tuple[Rule, Query]]] = {}
        self.individuals: set[str] = set()
        for rule in rules:
            head, body, _ = rule
            self.individuals.update(a for g in (head, *body) for a in g.args if isinstance(a, str))
            if not body:
                self.facts.setdefault(head.ground({}), rule)
                continue
            self.derivers.setdefault(head.predicate, []).append((rule, Query(head.args, body, head.args)))
            for position, atom in enumerate(body):
                if not isinstance(atom, Atom):
                    continue
                if len(body) == 1 and atom.args == head.args and _all_free(atom):
                    self.parents.setdefault(atom.predicate, []).append(head.predicate)
                else:
                    query = Query(atom.args, body[:position] + body[position + 1 :], head.args)
                    self.triggers.setdefault(atom.predicate, []).append((query.needs, query, head.predicate))
        self.unconditional = [
            (Query((), rule.body, rule.head.args), predicate)
            for predicate, derivers in self.derivers.items()
            for rule, query in derivers
            if not query.needs
        ]
        """Rules whose bodies hold tests alone, so that no fact triggers them."""
        self.ground = Tables(Conditions())
        """What follows from the rules with no fact asserted."""
        self.ground = Closure(self, self.ground.conditions).seeded()


def _all_free(atom: Atom) -> bool:
    return len({arg for arg in atom.args if isinstance(arg, Var)}) == len(atom.args)


def _row(fact: Fact) -> Row:
    return fact[1] if len(fact) == 2 else fact[1:]


def _fact(predicate: str, row: Row) -> Fact:
    return (predicate, row) if isinstance(row, str) else cast(Fact, (predicate, *row))


class Closure(Tables):
    """Everything that follows from the asserted facts, each with the condition under which it does."""

    def __init__(self, program: Program, conditions: Conditions) -> None:
        super().__init__(conditions)
        self.program = program
        self.asserted: dict[Fact, int] = {}
        self._reads_thing = THING in program.triggers or THING in program.parents
        ground = program.ground
        self.live = set(ground.live)
        self.members = {name: dict(members) for name, members in ground.members.items()}
        self.forward = {role: {x: dict(ys) for x, ys in rows.items()} for role, rows in ground.forward.items()}
        self.backward = {role: {y: dict(xs) for y, xs in rows.items()} for role, rows in ground.backward.items()}

    def seeded(self) -> Closure:
        """Adds the program's own facts. Done once for each program; later closures start from a copy."""
        program = self.program
        delta: _Delta = {}
        for fact in program.facts:
            self._add(fact[0], [(_row(fact), TRUE)], delta)
        for query, predicate in program.unconditional:
            self._add(predicate, query.matches(self), delta)
        self._add(THING, [(x, TRUE) for x in sorted(program.individuals)], delta)
        self._propagate(delta)
        return self

    def update(self, changes: Mapping[Fact, int]) -> set[str]:
        """Asserts each fact under its new condition; FALSE retracts it. Gives the predicates it touched."""
        asserted, conditions = self.asserted, self.conditions
        weakened: _Delta = {}
        given: dict[str, list[tuple[Row, int]]] = {}
        for fact, condition in changes.items():
            old = asserted.get(fact, FALSE)
            if old == condition:
                continue
            row = fact[1] if len(fact) == 2 else fact[1:]
            if old and conditions.unless(old, condition):
                weakened.setdefault(fact[0], {})[row] = TRUE
            if condition:
                asserted[fact] = condition
                given.setdefault(fact[0], []).append((row, condition))
                if self._reads_thing:
                    given.setdefault(THING, []).extend((x, TRUE) for x in fact[1:] if isinstance(x, str))
            else:
                del asserted[fact]
        delta: _Delta = {}
        doomed = self._consequences(weakened)
        for predicate, rows in doomed.items():
            self._remove(predicate, rows)
        for predicate, rows in doomed.items():
            self._rederive(predicate, rows, delta)
        for predicate, pairs in given.items():
            self._add(predicate, pairs, delta)
        return self._propagate(delta) | doomed.keys()

    def _add(self, predicate: str, pairs: Iterable[tuple[Row, int]], delta: _Delta) -> None:
        fresh = None
        members = self.members.get(predicate)
        for row, condition in pairs:
            if row.__class__ is str:
                if members is None:
                    members = self.members[predicate] = {}
                table: dict[Any, int] = members
                key = row
            else:
                subject, key = row
                table = self.forward.setdefault(predicate, {}).setdefault(subject, {})
            old = table.get(key)
            if old and (old == TRUE or (condition := self.conditions.either(old, condition)) == old):
                continue
            table[key] = condition
            if table is not members:
                self.backward.setdefault(predicate, {}).setdefault(key, {})[subject] = condition
            if fresh is None:
                fresh = delta.setdefault(predicate, {})
                self.live.add(predicate)
            fresh[row] = condition

    def _propagate(self, delta: _Delta) -> set[str]:
        touched = set()
        parents, triggers, live = self.program.parents, self.program.triggers, self.live
        while delta:
            predicate = next(iter(delta))
            rows = delta.pop(predicate)
            touched.add(predicate)
            for parent in parents.get(predicate, ()):
                self._add(parent, rows.items(), delta)
            for needs, query, head in triggers.get(predicate, ()):
                if needs <= live and (found := query.matches(self, rows)):
                    self._add(head, found, delta)
        return touched

    def _consequences(self, delta: _Delta) -> _Delta:
        """The given facts, and all that may depend on them."""
        doomed = {predicate: dict(rows) for predicate, rows in delta.items()}
        parents, triggers, live = self.program.parents, self.program.triggers, self.live
        while delta:
            predicate, rows = delta.popitem()
            results: list[tuple[str, Iterable[tuple[Row, int]]]] = [
                (head, query.matches(self, rows)) for needs, query, head in triggers.get(predicate, ()) if needs <= live
            ]
            results += [(parent, rows.items()) for parent in parents.get(predicate, ())]
            for head, pairs in results:
                for row, _ in pairs:
                    if row in doomed.get(head, ()) or self.asserted.get(fact := _fact(head, row)) == TRUE:
                        continue
                    # What needs no fact, such as that water is a liquid, has a derivation from half the scene too.
                    if not self.program.ground.condition(fact):
                        doomed.setdefault(head, {})[row] = delta.setdefault(head, {})[row] = TRUE
        doomed.pop(THING, None)
        return doomed

    def _remove(self, predicate: str, rows: Iterable[Row]) -> None:
        for row in rows:
            if isinstance(row, str):
                self.members.get(predicate, {}).pop(row, None)
            elif predicate in self.forward:
                _unlink(self.forward[predicate], row[0], row[1])
                _unlink(self.backward[predicate], row[1], row[0])
        if not self.members.get(predicate) and not self.forward.get(predicate):
            self.live.discard(predicate)

    def _rederive(self, predicate: str, rows: dict[Row, int], delta: _Delta) -> None:
        for row in rows:
            fact = _fact(predicate, row)
            if condition := TRUE if fact in self.program.facts else self.asserted.get(fact):
                self._add(predicate, [(row, condition)], delta)
        for _, query in self.program.derivers.get(predicate, ()):
            if query.needs <= self.live and (found := query.matches(self, rows)):
                self._add(predicate, found, delta)


def _unlink(index: dict[Any, dict[Any, int]], key: object, value: object) -> None:
    values = index.get(key)
    if values is not None:
        values.pop(value, None)
        if not values:
            del index[key]
