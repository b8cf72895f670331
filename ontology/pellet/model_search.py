"""Looks for a model of a theory together with its rules.

Pellet's own rule engine misses matches, and tries cases for every pair of individuals when a body has a
transitive property. So Pellet is given the instances of rules instead, as they turn out to matter. It builds a
model; each rule that matches there is added, as facts when the match is certain and as a disjunction when it
rests on a guess; and so on, until a model leaves no instance out. That model satisfies all of the rules.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from ..owl import THING, Literal, Term
from . import completion_graph as completion
from .aterms import TRUTH_VALUES
from .completion_graph import CompletionFacts
from .negation_normal_form import AND, NOT, ONE_OF, ONLY, OR, combine, node, normal
from .normalform import DIFFERENT, PARTNER, SAME, Atom
from .rule_instances import Facts, Matcher
from .tableau import Tableau


class ModelSearch:
    """About one set of facts, whose literals are canonical."""

    def __init__(
        self,
        tableau: Tableau,
        matchers: Sequence[Matcher],
        unique_names: bool,
        facts: Iterable[Atom],
        wanted: Collection[Term] = (),
    ) -> None:
        self._tableau, self._matchers, self._unique_names = tableau, matchers, unique_names
        self.facts = dict.fromkeys(facts)
        """The given facts, and those that rules and cases have been found to add."""
        self.failures: list[str] = []
        """Why instances of rules were left out. With any, a model that is found may not satisfy the rules."""
        mentioned = dict.fromkeys(term for fact in self.facts for term in fact[1:])
        values = [term for term in mentioned if isinstance(term, Literal)]
        self._values = dict.fromkeys([*map(tableau.terms.value, tableau.form.literals), *values, *TRUTH_VALUES])
        everyone = dict.fromkeys([*tableau.form.individuals, *(x for x in mentioned if x not in self._values)])
        # A model is never empty, and Pellet takes an empty ABox down another path.
        self._everyone = list(everyone) or [node("AnonymousIndividual", " someone")]
        self.named = [individual for individual in everyone if isinstance(individual, str)]
        self._wanted = set(wanted).union(*(matcher.predicates for matcher in matchers))
        self._wanted.update(atom[0] for matcher in matchers for atom in matcher.head)

    def model(self, denied: Collection[Atom] = ()) -> CompletionFacts | None:
        """One in which none of the denied facts holds, or None if there is no such model."""
        facts = dict(self.facts) if denied else self.facts
        claims = dict.fromkeys(self._claim(fact, False) for fact in denied)
        certain = Facts(fact for fact in facts if fact[0] in self._wanted and _about_names(fact))
        certain.update((THING, individual) for individual in self.named)
        if not self._apply_rules(certain, facts, self._matchers):
            return None
        while True:
            abox = self._tableau.run(self._everyone, facts, claims)
            if abox is None:
                return None
            if not self._wanted:
                return CompletionFacts(set(), set())
            values = self._values | dict.fromkeys(f[-1] for f in facts if isinstance(f[-1], Literal))
            found = completion.read(self._tableau, abox, self.named, self._wanted, values)
            size = len(facts) + len(claims)
            certain.update(sorted(found.certain - certain.all, key=str) if found.possible else found.certain)
            if not self._apply_rules(certain, facts):
                return None
            if size == len(facts) + len(claims):
                self._add_cases(certain, found.possible, facts, claims)
            if size == len(facts) + len(claims):
                return CompletionFacts(certain.all, found.possible - certain.all)

    def settle(self, candidates: set[Atom]) -> set[Atom]:
        """Those of the candidates that hold in every model. The facts must be consistent."""
        proven: set[Atom] = set()
        batches = [sorted(candidates, key=str)]
        while batches:
            batch = [fact for fact in batches.pop() if fact in candidates]
            if not batch:
                continue
            if found := self.model(batch):
                candidates = (candidates & (found.certain | found.possible)).difference(batch)
            elif len(batch) == 1:
                proven.add(batch[0])
                self.facts[batch[0]] = None
            else:
                batches += batch[: len(batch) // 2], batch[len(batch) // 2 :]
        return proven

    def _apply_rules(self, certain: Facts, facts: dict[Atom, None], due: Sequence[Matcher] = ()) -> bool:
        """Adds what the rules give from certain facts. False if they give a contradiction."""
        while due := due or [m for m in self._matchers if not m.predicates.isdisjoint(certain.changed)]:
            certain.changed.clear()
            for matcher in due:
                for _, differences, head, failure in matcher.instances(certain):
                    if not self._unique_names and not certain.all.issuperset(differences):
                        continue
                    if failure:
                        self.failures.append(failure)
                        continue
                    if not head:
                        return False
                    facts.update(dict.fromkeys(fact for fact in head if fact not in certain.all))
                    certain.update(head)
            due = ()
        return True

    def _add_cases(
        self, certain: Facts, possible: set[Atom], facts: dict[Atom, None], claims: dict[Atom, None]
    ) -> None:
        open_predicates = {fact[0] for fact in possible} | (set() if self._unique_names else {DIFFERENT})
        due = [matcher for matcher in self._matchers if not matcher.predicates.isdisjoint(open_predicates)]
        everything = Facts([*certain.all, *possible] if due else ())
        for matcher in due:
            for body, differences, head, failure in matcher.instances(everything):
                if head and certain.all.issuperset(head):
                    continue
                if failure:
                    self.failures.append(failure)
                    continue
                conditions = body if self._unique_names else body + differences
                denials = [self._claim(fact, False) for fact in conditions if fact not in certain.all]
                anchor = denials[0][1]
                cases = [self._seen_from(anchor, claim, facts) for claim in denials]
                if head:
                    parts = [self._seen_from(anchor, self._claim(fact, True), facts) for fact in head]
                    cases.append(combine(AND, parts))
                claims[combine(OR, cases), anchor] = None

    def _seen_from(self, anchor: Term, claim: Atom, facts: dict[Atom, None]) -> Term:
        concept, individual = claim
        if individual == anchor:
            return concept
        facts[PARTNER, anchor, individual] = None
        return node(ONLY, PARTNER, node(OR, node(NOT, self._tableau.form.classes.marker(individual)), concept))

    def _claim(self, fact: Atom, holds: bool) -> Atom:
        """A fact or its denial, as a class expression and its member."""
        predicate, subject, value = fact[0], fact[1], fact[-1]
        concept = predicate
        if len(fact) == 3 and predicate in (SAME, DIFFERENT):
            concept, holds = node(ONE_OF, value), holds == (predicate == SAME)
        elif len(fact) == 3:
            self._tableau.declare(predicate, isinstance(value, Literal))
            concept = node("DataHasValue" if isinstance(value, Literal) else "ObjectHasValue", predicate, value)
        return self._tableau.form.classes.reliable(normal(concept, holds)), subject


def _about_names(fact: Atom) -> bool:
    return all(isinstance(term, str | Literal) for term in fact[1:])
