"""The two engines behind one interface: facts in, with conditions, and all that follows out."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Protocol, Self

from ...axioms import Knowledge
from ...base import Forkable
from ...ontology import NOTHING, Axiom, Fact, is_local
from ...ontology.compiled import Assignment, Closure, Conditions, Justification, Rows, Tables, derivation
from ...ontology.pellet import Cases, Theory


class Reasoner(Protocol):
    name: str
    closure: Closure
    """The compiled fragment's view of the same facts."""
    complete: bool
    """Whether it has found all that the ontology entails."""

    @property
    def tables(self) -> Tables: ...

    def update(self, changes: Mapping[Fact, int]) -> Rows | None:
        """Gives the rows that may have changed, or None if any may have."""

    def inconsistent(self) -> int: ...

    def justify(self, fact: Fact | None, assignment: Assignment) -> Justification:
        """With no fact, justifies the inconsistency."""


class CompiledReasoner(Forkable):
    name = "compiled"

    def __init__(self, knowledge: Knowledge, conditions: Conditions) -> None:
        self.closure = self.tables = Closure(knowledge.program, conditions)
        self._knowledge = knowledge
        self._seen: set[str] = set()
        self._used: set[str] = set()
        self.complete = True
        """False once an axiom outside the fragment has had something to apply to."""

    def update(self, changes: Mapping[Fact, int]) -> Rows:
        changed = self.closure.update(changes)
        touched = changed.keys()
        knowledge, live = self._knowledge, self.closure.live
        if not knowledge.definitions.keys().isdisjoint(touched):
            self.complete &= not any(fact[0] in knowledge.definitions for fact in changes)
        if knowledge.leftover and self.complete and not (live <= self._seen and touched <= self._used):
            self._seen |= live
            self._used |= touched | {x for fact in changes for x in fact[1:] if isinstance(x, str)}
            self.complete = all(self._inert(axiom) for axiom in knowledge.leftover)
        return changed

    def _inert(self, axiom: Axiom) -> bool:
        wakers = self._knowledge.dormant.get(axiom)
        return (wakers is not None and wakers.isdisjoint(self._used)) or is_local(axiom, self._seen)

    def inconsistent(self) -> int:
        return self.closure.conditions.any_of(self.closure.members.get(NOTHING, {}).values())

    def justify(self, fact: Fact | None, assignment: Assignment) -> Justification:
        if fact is None:
            holds = self.closure.conditions.holds
            fact = next((NOTHING, x) for x, c in self.closure.members[NOTHING].items() if holds(c, assignment))
        return derivation.justify(self.closure, fact, assignment)


class PelletReasoner(Forkable):
    """Pellet decides every fact, on the whole scene. The closure only hints at which open fact to split on."""

    name = "pellet"
    complete = True

    def __init__(self, knowledge: Knowledge, conditions: Conditions, theory: Theory) -> None:
        self.closure = Closure(knowledge.program, conditions)
        self._cases = Cases(theory, knowledge.predicates, conditions, self.closure.condition)

    def _forked_from(self, original: Self) -> None:
        cases = original._cases
        self._cases = Cases(cases.theory, cases.predicates, self.closure.conditions, self.closure.condition)
        self._cases.reset(self.closure.asserted)

    @property
    def tables(self) -> Tables:
        return self._cases.tables()

    def update(self, changes: Mapping[Fact, int]) -> Rows | None:
        self.closure.update(changes)
        if self._cases.holds_just(self.closure.asserted):
            return {}
        self._cases.reset(self.closure.asserted)
        return None

    def inconsistent(self) -> int:
        return self._cases.inconsistent()

    def justify(self, fact: Fact | None, assignment: Assignment) -> Justification:
        return self._cases.justify(fact, assignment)
