"""Works out what follows from a change by itself: the facts of absence, and the effects of the laws.

Both are asked again only about the objects that the change can have reached.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeAlias
from weakref import WeakKeyDictionary

from ...axioms import Knowledge, X
from ...ontology import Fact
from ...ontology.compiled import TRUE, Row, Rows, SubjectFinder, SubjectQuery, Tables, fact_of

Changes: TypeAlias = Rows | None
"""The rows that may have changed. None stands for all."""
Subjects: TypeAlias = dict[Row, int] | None


def merged(log: Sequence[Changes]) -> Changes:
    if len(log) == 1:
        return log[0]
    found: Rows = {}
    for changes in log:
        if changes is None:
            return None
        for predicate, rows in changes.items():
            found[predicate] = found[predicate] | rows if predicate in found else rows
    return found


class Queries:
    def __init__(self, queries: Mapping[str, Sequence[SubjectQuery]]) -> None:
        self.queries, self._finder = queries, SubjectFinder(queries)

    def affected(self, tables: Tables, changes: Changes) -> dict[str, Subjects]:
        return dict.fromkeys(self.queries) if changes is None else self._finder.affected(tables, changes)


def rows_for(queries: Iterable[SubjectQuery], tables: Tables, subjects: Subjects) -> dict[Row, int]:
    found: dict[Row, int] = {}
    for query in queries:
        if query.needs <= tables.live:
            for row, condition in query.rows(tables, subjects):
                tables.conditions.include(found, row, condition)
    return found


class Laws:
    """Threads may share it."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.absences = [
            Queries({a.name: [SubjectQuery(query.goals, (X,)) for query in a.queries] for a in layer})
            for layer in knowledge.absences
        ]
        """Each layer reads only what the earlier ones can change."""
        self._adders: dict[str, list[SubjectQuery]] = {}
        self._removers: dict[str, list[SubjectQuery]] = {}
        for law in knowledge.laws:
            for into, atoms in ((self._adders, law.adds), (self._removers, law.removes)):
                for atom in atoms:
                    into.setdefault(atom.predicate, []).append(SubjectQuery(law.clause.query.goals, atom.args))
        names = dict.fromkeys((*self._adders, *self._removers))
        self._effects = Queries({n: [*self._adders.get(n, ()), *self._removers.get(n, ())] for n in names})

    def effects(
        self, tables: Tables, changes: Changes, restated: Collection[Fact]
    ) -> tuple[dict[Fact, int], dict[Fact, int]]:
        """What the laws add and remove. `restated` has the facts that were asserted or retracted since last time."""
        affected = self._effects.affected(tables, changes)
        for fact in restated:
            if fact[0] in self._effects.queries and (subjects := affected.setdefault(fact[0], {})) is not None:
                subjects[fact[1]] = TRUE
        if not affected:
            return {}, {}
        added, removed = (
            {
                fact_of(name, row): condition
                for name, subjects in affected.items()
                if name in queries
                for row, condition in rows_for(queries[name], tables, subjects).items()
            }
            for queries in (self._adders, self._removers)
        )
        return added, removed


_LAWS: WeakKeyDictionary[Knowledge, Laws] = WeakKeyDictionary()


def laws_of(knowledge: Knowledge) -> Laws:
    if (laws := _LAWS.get(knowledge)) is None:
        laws = _LAWS[knowledge] = Laws(knowledge)
    return laws
