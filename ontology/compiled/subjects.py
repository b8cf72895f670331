"""Queries that are asked again only about those subjects for which a change may have altered the answer."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from .conditions import TRUE
from .enabled import Enabled
from .joins import Row
from .query import Query
from .rules import Absent, Argument, Atom, Goal, Var, atoms, variables
from .tables import Tables


class _Path(NamedTuple):
    """Leads from a changed row to the subjects whose matches it may be part of."""

    loose: Query | None
    """None if nothing links the atom to the subject, so that any subject may be affected."""
    strict: Query | None
    classes: frozenset[str]
    """What the strict query also tests. It is right only if none of these has lost a member."""


class SubjectQuery:
    """Goals that yield rows of one predicate. The first column of a row is its subject."""

    def __init__(self, goals: Sequence[Goal], result: Sequence[Argument]) -> None:
        self.goals, self.subject = tuple(goals), result[0]
        self._for_all, self._for_some = Query((), goals, result), Query(result[:1], goals, result)
        self.needs = self._for_all.needs

    def rows(self, tables: Tables, subjects: Mapping[Row, int] | None) -> list[tuple[Row, int]]:
        return self._for_all.matches(tables) if subjects is None else self._for_some.matches(tables, subjects)

    @cached_property
    def paths(self) -> dict[str, list[_Path]]:
        """By the predicate that has changed."""
        paths: dict[str, list[_Path]] = {}
        for atom, links, classes in _walk(self.goals, {self.subject: ()} if isinstance(self.subject, Var) else {}, ()):
            loose, strict = (
                None if links is None else Query(atom.args, (*links, *more), (self.subject,)) for more in ((), classes)
            )
            paths.setdefault(atom.predicate, []).append(_Path(loose, strict, frozenset(c.predicate for c in classes)))
        return paths


class SubjectFinder:
    """Threads may share it.

    When a match comes or goes, some of its atoms have changed. The one nearest to the subject is linked to the subject
    by atoms that have not, so following them in the present tables finds it.
    """

    def __init__(self, queries: Mapping[str, Iterable[SubjectQuery]]) -> None:
        """`queries` are by the predicate that they yield."""
        readers: dict[str, list[tuple[frozenset[str], tuple[str, SubjectQuery]]]] = {}
        self._classes: set[str] = set()
        for predicate, found in queries.items():
            for query in found:
                read = {atom.predicate: len(atom.args) for atom in atoms(query.goals)}
                self._classes.update(name for name, arity in read.items() if arity == 1)
                for name in read:
                    readers.setdefault(name, []).append((query.needs, (predicate, query)))
        self._readers = {name: Enabled(found) for name, found in readers.items()}
        self._read = frozenset(readers)

    def affected(self, tables: Tables, changed: Mapping[str, Collection[Row]]) -> dict[str, dict[Row, int] | None]:
        """For each predicate, the subjects to ask about again. None stands for all."""
        found: dict[str, dict[Row, int] | None] = {}
        if self._read.isdisjoint(changed):
            return found
        relevant = [name for name in changed if name in self._read]
        live = tables.live
        # A match that has just gone had all that it needs a moment ago.
        present = live if live.issuperset(relevant) else live.union(relevant)
        lost = {name for name in relevant if name in self._classes and _lacks_one(tables, name, changed[name])}
        for name in relevant:
            seeds = dict.fromkeys(changed[name], TRUE)
            for predicate, reader in self._readers[name].given(present):
                for loose, strict, classes in reader.paths[name] if found.get(predicate, ()) is not None else ():
                    if loose is None or strict is None:
                        found[predicate] = None
                        break
                    query = strict if classes.isdisjoint(lost) else loose
                    if query.needs <= live and (matches := query.run(tables, seeds)):
                        subjects: Any = found.setdefault(predicate, {})
                        for x, _ in matches:
                            subjects[x] = TRUE
        return found


def _lacks_one(tables: Tables, name: str, rows: Iterable[Row]) -> bool:
    members = tables.members.get(name, {})
    return any(members.get(x) != TRUE for x in rows)


def _walk(
    goals: Sequence[Goal], reached: Mapping[Var, tuple[Atom, ...]], outer: Sequence[Atom]
) -> Iterator[tuple[Atom, tuple[Atom, ...] | None, tuple[Atom, ...]]]:
    """Each atom, the atoms that link it to the subject, and the class tests on the variables of both."""
    reached, own = dict(reached), [goal for goal in goals if isinstance(goal, Atom)]
    visible, pending = [*outer, *own], list(own)
    while linked := [atom for atom in pending if not reached.keys().isdisjoint(variables([atom]))]:
        for atom in linked:
            pending.remove(atom)
            links = min((reached[var] for var in variables([atom]) if var in reached), key=len)
            for var in variables([atom]):
                reached.setdefault(var, (atom, *links))
            bound = set(variables([atom, *links]))
            classes = (other for other in visible if len(other.args) == 1 and other.args[0] in bound)
            yield atom, links, tuple(other for other in classes if other is not atom)
    yield from ((atom, None, ()) for atom in pending)
    for goal in goals:
        if isinstance(goal, Absent):
            yield from _walk(goal.body, reached, visible)
