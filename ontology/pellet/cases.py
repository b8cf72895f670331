"""Lets Pellet, which takes plain facts, answer for facts that carry conditions.

Entailment only grows with the facts. What follows from the certain facts holds in every case, and what does not
follow from all the possible facts holds in none. Only between those bounds are cases told apart, one variable
at a time, and only for the facts that somebody reads.

A rule whose built-in has no value is left out, as in the compiled engine. `compiled/undecided.py` finds it in either.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property

from ...base import ReasonerError, check_deadline
from ..compiled.conditions import FALSE, TRUE, Assignment, Conditions, Variable
from ..compiled.derivation import Justification
from ..compiled.tables import Tables
from ..compiled.values import canonical
from ..owl import Fact, Literal
from .client import Theory

MAX_CALLS = 400
"""For one set of facts."""
MAX_BRANCHES = 72
"""Enough for each kind that a `Food` may be."""
_REMEMBERED = 256
_TOO_OPEN = "Pellet would have to try too many cases; state more of the open facts"


class _Case:
    """The facts under a partial assignment."""

    def __init__(self, cases: Cases, certain: frozenset[Fact], doubtful: Mapping[Fact, int]) -> None:
        self.cases = cases
        self.certain = certain.union(fact for fact, condition in doubtful.items() if condition == TRUE)
        self.doubtful = {fact: condition for fact, condition in doubtful.items() if condition > TRUE}
        self._branches: dict[Variable, list[_Case]] = {}

    @cached_property
    def lower(self) -> frozenset[Fact] | None:
        return self.cases.entailed(self.certain)

    @cached_property
    def upper(self) -> frozenset[Fact] | None:
        return self.cases.entailed(self.certain.union(self.doubtful))

    def split(self, fact: Fact | None) -> tuple[Variable, list[_Case]]:
        """Branches on a variable that bears on the fact, or with none, on the inconsistency of the upper bound."""
        conditions = self.cases.conditions
        variables = conditions.support(*self.doubtful.values())
        hinted = [v for v in conditions.support(self.cases.hint(fact)) if v in variables] if fact else []
        if not hinted and len(variables) > 1:
            _, used = self.cases.theory.justify(self.certain.union(self.doubtful), fact)
            hinted = conditions.support(*(self.doubtful.get(f, TRUE) for f in used))
        variable = (hinted or variables)[0]
        if conditions.sizes[variable] > MAX_BRANCHES:
            raise ReasonerError(_TOO_OPEN)
        if variable not in self._branches:
            self._branches[variable] = [
                _Case(
                    self.cases,
                    self.certain,
                    {f: conditions.restrict(c, variable, i) for f, c in self.doubtful.items()},
                )
                for i in range(conditions.sizes[variable])
            ]
        return variable, self._branches[variable]

    @cached_property
    def clash(self) -> tuple[Variable, list[_Case]]:
        return self.split(None)

    def possible(self) -> frozenset[Fact]:
        if self.upper is not None or self.lower is None:
            return self.upper or frozenset()
        return frozenset().union(*(branch.possible() for branch in self.clash[1]))

    def condition(self, fact: Fact | None) -> int:
        """With no fact, the condition of inconsistency. No fact is reported from an inconsistent case."""
        if self.upper is not None and (fact is None or fact not in self.upper):
            return FALSE
        if self.lower is None:
            return TRUE if fact is None else FALSE
        if self.upper is not None and fact in self.lower:
            return TRUE
        variable, branches = self.clash if self.upper is None else self.split(fact)
        conditions = self.cases.conditions
        return conditions.any_of(
            conditions.both(conditions.equals(variable, i), branch.condition(fact)) for i, branch in enumerate(branches)
        )


class Cases:
    def __init__(
        self, theory: Theory, predicates: Collection[str], conditions: Conditions, hint: Callable[[Fact], int]
    ) -> None:
        """`hint` guesses a fact's condition. A wrong guess costs time, and changes no answer."""
        self.theory, self.predicates, self.conditions, self.hint = theory, predicates, conditions, hint
        self._answers: dict[frozenset[Fact], frozenset[Fact] | None] = {}
        self.reset({})

    def reset(self, asserted: Mapping[Fact, int]) -> None:
        self._asserted = dict(asserted)
        self._root = _Case(self, frozenset(), asserted)
        self._tables: Tables | None = None
        self._calls = 0

    def holds_just(self, asserted: Mapping[Fact, int]) -> bool:
        return self._asserted == asserted

    def entailed(self, facts: frozenset[Fact]) -> frozenset[Fact] | None:
        if facts not in self._answers:
            self._calls += 1
            if self._calls > MAX_CALLS:
                raise ReasonerError(_TOO_OPEN)
            check_deadline()
            if len(self._answers) >= _REMEMBERED:
                del self._answers[next(iter(self._answers))]
            found = self.theory.entailed(facts, self.predicates, partial=True)
            self._answers[facts] = None if found is None else facts.union(map(_canonical, found))
        return self._answers[facts]

    def inconsistent(self) -> int:
        return self._root.condition(None)

    def tables(self) -> Tables:
        """An entry below zero stands for a condition that is worked out when it is first needed."""
        if self._tables is None:
            root, tables = self._root, Tables(self.conditions)
            certain, undecided = root.lower or frozenset(), []
            for fact in sorted(root.possible(), key=repr):
                if fact not in certain:
                    undecided.append(fact)
                tables.put(fact, TRUE if fact in certain else -len(undecided))
            decided: dict[int, int] = {}

            def decide(entry: int) -> int:
                if entry < 0 and entry not in decided:
                    decided[entry] = root.condition(undecided[-entry - 1])
                return decided.get(entry, entry)

            def meet(entries: Iterable[int]) -> int:
                return self.conditions.all_of(map(decide, entries))

            tables.meet, self._tables = meet, tables
        return self._tables

    def justify(self, fact: Fact | None, assignment: Assignment) -> Justification:
        facts = [f for f, condition in self._asserted.items() if self.conditions.holds(condition, assignment)]
        axioms, used = self.theory.justify(facts, fact)
        return Justification(tuple(axioms), tuple(used))


def _canonical(fact: Fact) -> Fact:
    if len(fact) == 3 and isinstance(fact[2], Literal):
        return fact[0], fact[1], canonical(fact[2]) or fact[2]
    return fact
