"""Keeps the least model of a set of rules up to date while facts come and go (delete and rederive)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Self, TypeAlias

from ...base import check_deadline
from ..owl import THING, Fact
from .conditions import FALSE, TRUE, Conditions
from .joins import Row
from .query import Query
from .rule_index import RuleIndex
from .rules import Rule, atoms
from .tables import Tables

Rows: TypeAlias = dict[str, dict[Row, int]]
"""By predicate."""
_EMPTY: dict[Any, Any] = {}
"""Never changed."""
_PACE = 64
"""So many rows are followed up between two looks at the deadline."""


class Program(RuleIndex):
    """Rules, and what follows from them with no fact asserted. Threads may share it."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        super().__init__(rules)
        self.ground = Tables(Conditions())
        self.ground = Closure(self, self.ground.conditions).seeded()


def fact_of(predicate: str, row: Row) -> Fact:
    return (predicate, row) if row.__class__ is str else (predicate, row[0], row[1])


class Closure(Tables):
    """Everything that follows from the asserted facts, each with the condition under which it does.

    It starts on the tables of another, and copies each of them only when it first has to change it.
    """

    def __init__(self, program: Program, conditions: Conditions) -> None:
        super().__init__(conditions)
        self.program = program
        self.asserted: dict[Fact, int] = {}
        self._reads_thing = THING in program.readers or THING in program.parents
        ground = program.ground
        self.live, self.members = set(ground.live), dict(ground.members)
        self.forward, self.backward = dict(ground.forward), dict(ground.backward)
        self._shared = ground
        self._trail: list[tuple[str, Row, int]] | None = None
        """Since `remember`: each entry that was overwritten, with what it was."""
        self._first_filled: set[str] = set()
        """The predicates that have got their first rows since then. They need no trail."""
        self._asserted_before: dict[Fact, int] = {}

    def _forked_from(self, original: Self) -> None:
        self._shared, self.meet = original, self.conditions.all_of

    def seeded(self) -> Closure:
        """Adds the program's own facts. Done once for each program."""
        program = self.program
        delta: Rows = {}
        for fact in program.facts:
            self._add(fact[0], [(fact[1] if len(fact) == 2 else fact[1:], TRUE)], delta)
        for predicate, rules in program.derivers.items():
            # A body of tests alone has no fact to trigger it.
            for rule in (rule for rule in rules if not any(atoms(rule.body))):
                self._add(predicate, Query((), rule.body, rule.head.args).matches(self), delta)
        self._add(THING, [(x, TRUE) for x in sorted(program.individuals)], delta)
        self._propagate(delta)
        return self

    def update(self, changes: Mapping[Fact, int]) -> Rows:
        """Asserts each fact under its new condition; FALSE retracts it. Gives the rows that may have changed."""
        asserted, conditions = self.asserted, self.conditions
        weakened: Rows = {}
        given: dict[str, list[tuple[Row, int]]] = {}
        for fact, condition in changes.items():
            old = asserted.get(fact, FALSE)
            if old == condition:
                continue
            if self._trail is not None:
                self._asserted_before.setdefault(fact, old)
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
        delta: Rows = {}
        doomed = self._consequences(weakened) if weakened else {}
        for predicate, rows in doomed.items():
            self._remove(predicate, rows)
        for predicate, rows in doomed.items():
            self._rederive(predicate, rows, delta)
        for predicate, pairs in given.items():
            self._add(predicate, pairs, delta)
        changed = self._propagate(delta)
        for predicate, rows in doomed.items():
            if (added := changed.get(predicate)) is None:
                changed[predicate] = rows
                continue
            for row, old in rows.items():
                if old == TRUE == added.get(row):
                    del added[row]
                else:
                    added[row] = old
            if not added:
                del changed[predicate]
        return changed

    def remember(self) -> None:
        """Lets `restore` come back to this state, which costs far less than to retract what was asserted since."""
        self._trail, self._first_filled, self._asserted_before = [], set(), {}

    def forget(self) -> None:
        self._trail = None

    def restore(self) -> None:
        assert self._trail is not None
        self.live -= self._first_filled
        for predicate in self._first_filled:
            if predicate in self.members:
                self.members[predicate] = {}
            if predicate in self.forward:
                self.forward[predicate], self.backward[predicate] = {}, {}
        for predicate, row, old in reversed(self._trail):
            self._write(predicate, row, old)
        for fact, old in self._asserted_before.items():
            if old:
                self.asserted[fact] = old
            else:
                self.asserted.pop(fact, None)
        self._trail = None

    def _write(self, predicate: str, row: Row, condition: int) -> int:
        """Gives what the entry was."""
        if row.__class__ is str:
            table = self._own_members(predicate)
            old = table.get(row, FALSE) if condition else table.pop(row, FALSE)
            if condition:
                table[row] = condition
        else:
            subject, value = row
            ahead, back = self._own_links(predicate, subject, value)
            old = ahead.get(value, FALSE) if condition else ahead.pop(value, FALSE)
            if condition:
                ahead[value] = back[subject] = condition
            else:
                back.pop(subject, None)
                if not ahead:
                    del self.forward[predicate][subject]
                if not back:
                    del self.backward[predicate][value]
        if condition:
            self.live.add(predicate)
        elif not self.members.get(predicate) and not self.forward.get(predicate):
            self.live.discard(predicate)
        return old

    def _own_members(self, name: str) -> dict[str, int]:
        members = self.members.get(name)
        if members is None or members is self._shared.members.get(name):
            members = self.members[name] = dict(members or ())
        return members

    def _own_links(self, role: str, subject: str, value: Any) -> tuple[dict[Any, int], dict[Any, int]]:
        """What the subject links to, and what links to the value."""
        shared_forward, shared_backward = (
            self._shared.forward.get(role, _EMPTY),
            self._shared.backward.get(role, _EMPTY),
        )
        if (forward := self.forward.get(role)) is None or forward is shared_forward:
            forward = self.forward[role] = shared_forward.copy()
            self.backward[role] = shared_backward.copy()
        backward = self.backward[role]
        if (ahead := forward.get(subject, _EMPTY)) is shared_forward.get(subject, _EMPTY) or ahead is _EMPTY:
            ahead = forward[subject] = ahead.copy()
        if (back := backward.get(value, _EMPTY)) is shared_backward.get(value, _EMPTY) or back is _EMPTY:
            back = backward[value] = back.copy()
        return ahead, back

    def _add(self, predicate: str, pairs: Iterable[tuple[Row, int]], delta: Rows) -> None:
        fresh = own = None
        members, trail = self.members.get(predicate, _EMPTY), self._trail
        if trail is not None and (predicate in self._first_filled or not (members or self.forward.get(predicate))):
            self._first_filled.add(predicate)
            trail = None
        for row, condition in pairs:
            if is_member := row.__class__ is str:
                old = members.get(row, FALSE)
            else:
                old = self.forward.get(predicate, _EMPTY).get(row[0], _EMPTY).get(row[1], FALSE)
            if old and (old == TRUE or (condition := self.conditions.either(old, condition)) == old):
                continue
            if fresh is None:
                fresh = delta.setdefault(predicate, {})
            fresh[row] = condition
            if trail is not None:
                trail.append((predicate, row, old))
            if not is_member:
                ahead, back = self._own_links(predicate, *row)
                ahead[row[1]] = back[row[0]] = condition
                continue
            if own is None:
                members = own = self._own_members(predicate)
            own[row] = condition

    def _propagate(self, delta: Rows) -> Rows:
        added: Rows = {}
        parents, triggers, live, work = self.program.parents, self.program.enabled, self.live, 0
        while delta:
            predicate = next(iter(delta))
            rows = delta.pop(predicate)
            # Not before now, or a rule would be run once for each of its predicates that has its first rows.
            live.add(predicate)
            if (work := work + len(rows)) > _PACE:
                check_deadline()
                work = 0
            for parent in parents.get(predicate, ()):
                self._add(parent, rows.items(), delta)
            for query, head in triggers(predicate, live):
                if found := query.run(self, rows):
                    self._add(head, found, delta)
            if added.setdefault(predicate, rows) is not rows:
                added[predicate].update(rows)
        return added

    def _consequences(self, rows: Rows) -> Rows:
        """The given rows, and all that may rest on them."""
        found = {predicate: dict(own) for predicate, own in rows.items()}
        delta = rows
        parents, triggers, live = self.program.parents, self.program.enabled, self.live
        asserted, ground = self.asserted, self.program.ground
        while delta:
            predicate, fresh = delta.popitem()
            results: list[tuple[str, Iterable[tuple[Row, int]]]] = [
                (head, matches) for query, head in triggers(predicate, live) if (matches := query.run(self, fresh))
            ]
            results += [(p, fresh.items()) for p in parents.get(predicate, ())]
            for head, pairs in results:
                for row, _ in pairs:
                    if row in found.get(head, ()) or asserted.get(fact := fact_of(head, row)) == TRUE:
                        continue
                    # That water is a liquid also follows from each full cup, but it needs none of them.
                    if head not in ground.live or not ground.condition(fact):
                        found.setdefault(head, {})[row] = delta.setdefault(head, {})[row] = TRUE
            if len(fresh) > _PACE // 8:
                check_deadline()
        found.pop(THING, None)
        return found

    def _remove(self, predicate: str, rows: dict[Row, int]) -> None:
        """Leaves in `rows` the condition that each had."""
        for row in rows:
            rows[row] = self._write(predicate, row, FALSE)
        if self._trail is not None and predicate not in self._first_filled:
            self._trail += ((predicate, row, old) for row, old in rows.items())

    def _rederive(self, predicate: str, rows: Iterable[Row], delta: Rows) -> None:
        program, live, seeds = self.program, self.live, dict.fromkeys(rows, TRUE)
        below = [child for child in program.children.get(predicate, ()) if child in live]
        kept = []
        for row in seeds:
            fact = fact_of(predicate, row)
            if condition := TRUE if fact in program.facts else self.asserted.get(fact):
                kept.append((row, condition))
            kept += [(row, c) for child in below if (c := self.condition(fact_of(child, row)))]
        for query in program.joins(predicate):
            if query.needs <= live:
                kept += query.run(self, seeds)
        if kept:
            self._add(predicate, kept, delta)
