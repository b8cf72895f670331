"""Amounts that are the sum of others, such as the load on a shelf."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from weakref import WeakKeyDictionary

from ...axioms import VALUE, Knowledge, QueryClause, X
from ...base import Forkable, amount_text
from ...ontology import Fact, Literal
from ...ontology.compiled import TRUE, Assignment, Row, SubjectQuery, Tables
from .laws import Changes, Queries
from .tallies import Tallies, Term

MAX_SHOWN = 6


class Addends:
    """Finds what adds up, for each subject that a change can have reached. Threads may share it."""

    def __init__(self, clauses: Mapping[str, Sequence[QueryClause]]) -> None:
        # Two matches are two addends if they differ in any variable.
        self._queries = Queries(
            {
                role: [SubjectQuery(c.query.goals, (X, VALUE, *c.columns)) for c in found]
                for role, found in clauses.items()
            }
        )

    def affected(self, tables: Tables, changed: Changes) -> Iterator[tuple[str, dict[str, list[Term]], bool]]:
        """Each property, the addends of each subject, and whether those are all the subjects that have any."""
        for role, subjects in self._queries.affected(tables, changed).items():
            found: dict[str, list[Term]] = {x: [] for x in subjects or ()}
            for row, condition in self.rows(role, tables, subjects):
                found.setdefault(row[0], []).append((Decimal(row[1].text), condition))
            yield role, found, subjects is None

    def rows(self, role: str, tables: Tables, subjects: Mapping[Row, int] | None) -> Iterator[tuple[Row, int]]:
        for query in self._queries.queries[role]:
            yield from (pair for pair in query.rows(tables, subjects) if isinstance(pair[0][1], Literal))


_ADDENDS: WeakKeyDictionary[Knowledge, tuple[Addends, Addends]] = WeakKeyDictionary()


def addends_of(knowledge: Knowledge) -> tuple[Addends, Addends]:
    """Those of the sums, and those of the rates."""
    if (found := _ADDENDS.get(knowledge)) is None:
        found = _ADDENDS[knowledge] = Addends(knowledge.amounts.sums), Addends(knowledge.amounts.rates)
    return found


class Sums(Forkable):
    def __init__(self, tallies: Tallies) -> None:
        self.tallies, self.population = tallies, tallies.population
        self.predicates = tallies.knowledge.amounts.sums.keys()
        self._addends = addends_of(tallies.knowledge)[0]

    def changes(self, tables: Tables, changed: Changes) -> dict[Fact, int]:
        tallies, found = self.tallies, dict[Fact, int]()
        for role, addends, complete in self._addends.affected(tables, changed):
            for x in (*addends, *(x for x in tables.forward.get(role, ()) if complete and x not in addends)):
                found |= tallies.replaced(role, x, tallies.added({}, addends.get(x, ())), tables)
        return found

    def describe(self, fact: Fact, tables: Tables, assignment: Assignment) -> str:
        population, holds = self.population, self.tallies.conditions.holds
        unit, parts = population.knowledge.amounts.units[fact[0]], []
        for row, condition in self._addends.rows(fact[0], tables, {fact[1]: TRUE}):
            if holds(condition, assignment) and (value := Decimal(row[1].text)):
                sources = [population.name(x) for x in row[2:] if x != fact[1] and x in population.entries]
                parts.append(amount_text(value, unit) + f" from {sources[-1]}" if sources else amount_text(value, unit))
        shown = [*sorted(parts)[:MAX_SHOWN], *[f"{len(parts) - MAX_SHOWN} more"] * (len(parts) > MAX_SHOWN)]
        is_plain = len(parts) < 2 and not any(" from " in part for part in parts)
        return population.sentence(fact) + ("" if is_plain else f": {' + '.join(shown)}")
