"""Answers the questions about one theory, inside Pellet's process."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from itertools import product
from typing import Self

from ...base import ReasonerError
from ..datatypes import DATATYPES, well_formed
from ..owl import THING, Axiom, Literal, Term, local_name
from ..profile import violations
from ..roles import TOP_OBJECT
from .jvm import Jvm
from .model_search import ModelSearch
from .negation_normal_form import node
from .normalform import Atom, NormalForm
from .rule_instances import Matcher
from .tableau import Tableau


def refuse_outside_dl(axioms: Sequence[Axiom]) -> None:
    for violation in violations(axioms):
        if not violation.harmless:
            raise ReasonerError(f"Pellet cannot decide this: {violation.problem}. {violation.fix}")


def _refuse_failures(search: ModelSearch, partial: bool) -> None:
    if search.failures and not partial:
        raise ReasonerError(f"A rule may or may not apply, because {min(search.failures)}.")


class TheoryReasoner:
    def __init__(self, jvm: Jvm, axioms: Sequence[Axiom], unique_names: bool) -> None:
        self.jvm, self.axioms, self.unique_names = jvm, axioms, unique_names
        self._form = form = NormalForm(axioms)
        self._tableau = Tableau(jvm, form, unique_names)
        self._terms = terms = self._tableau.terms
        self._matchers = [Matcher(rule, terms) for rule in form.rules]
        self._facts = [self._canonical(fact) for fact in form.facts]

    @classmethod
    def checked(cls, jvm: Jvm, axioms: Sequence[Axiom], unique_names: bool) -> Self:
        refuse_outside_dl(axioms)
        return cls(jvm, axioms, unique_names)

    def follows(self, facts: Iterable[Atom], goal: Atom | None, *, partial: bool = False) -> bool:
        """A goal of None is a contradiction. `partial` passes over a built-in that has no value."""
        mentions = [(THING, term) for term in (goal or ())[1:] if isinstance(term, str)]
        search = self._search([*facts, *mentions])
        if search.model([self._canonical(goal)] if goal else ()) is None:
            return True
        _refuse_failures(search, partial)
        return False

    def entailed(self, facts: Sequence[Atom], predicates: Collection[Term], partial: bool) -> set[Atom] | None:
        search = self._search(facts, predicates)
        found = search.model()
        if found is None:
            return None
        proven = {fact for fact in found.certain if fact[0] in predicates}
        proven |= search.settle({fact for fact in found.possible if fact[0] in predicates})
        _refuse_failures(search, partial)
        if TOP_OBJECT in predicates:
            proven.update(product([TOP_OBJECT], search.named, search.named))
        return self._as_spelled(proven, facts)

    def unsatisfiable(self, classes: Sequence[str]) -> list[str]:
        # Most classes can have members side by side, so one run clears many of them.
        members: list[Atom] = [(name, node("AnonymousIndividual", f" {i}")) for i, name in enumerate(classes)]
        if not classes or not self.follows(members, None):
            return []
        if len(classes) == 1:
            return list(classes)
        half = len(classes) // 2
        return self.unsatisfiable(classes[:half]) + self.unsatisfiable(classes[half:])

    def _search(self, facts: Iterable[Atom], wanted: Collection[Term] = ()) -> ModelSearch:
        everything = [*self._facts, *map(self._canonical, facts)]
        return ModelSearch(self._tableau, self._matchers, self.unique_names, everything, wanted)

    def _canonical(self, fact: Atom) -> Atom:
        value = fact[-1]
        if not isinstance(value, Literal):
            return fact
        if value.datatype not in DATATYPES or not well_formed(value):
            raise ReasonerError(f'"{value.text}" is not a valid {local_name(value.datatype)} of OWL 2.')
        return fact[0], fact[1], self._terms.value(value)

    def _as_spelled(self, proven: set[Atom], facts: Sequence[Atom]) -> set[Atom]:
        stated = [(fact, fact[-1]) for fact in (*self._form.facts, *facts) if isinstance(fact[-1], Literal)]
        literals = [*self._form.literals, *(value for _, value in stated if isinstance(value, Literal))]
        spellings: dict[Term, Term] = {self._terms.value(literal): literal for literal in literals}
        own = {self._canonical(fact): fact for fact, _ in stated}
        return {
            own.get(fact) or (*fact[:2], spellings.get(fact[2], fact[2])) if isinstance(fact[-1], Literal) else fact
            for fact in proven
        }
