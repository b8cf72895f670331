"""Compiled rules, indexed for keeping their consequences up to date."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence, Set
from typing import TypeAlias

from ..owl import Fact
from .enabled import Enabled
from .query import Query
from .rules import Atom, Rule, Var

Trigger: TypeAlias = tuple[Query, str]
"""The rest of a rule's body, given a row for one of its atoms, and the predicate of its head."""


class RuleIndex:
    """Threads may share it. A rule that only copies a class or a property to one above it is no join, but a link.

    One scene meets few of the rules, so their queries are made on first use.
    """

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.facts: dict[Fact, Rule] = {}
        self.derivers: dict[str, list[Rule]] = {}
        """Every rule, by its head."""
        self.parents: dict[str, list[str]] = {}
        self.children: dict[str, dict[str, Rule]] = {}
        self.readers: dict[str, list[Rule]] = {}
        """The rules that are no links, by each predicate in their bodies."""
        self.individuals: set[str] = set()
        self._enabled: dict[str, Enabled[Trigger]] = {}
        self._checks: dict[str, list[tuple[Rule, Query]]] = {}
        self._joins: dict[str, list[Query]] = {}
        for rule in rules:
            self._index(rule)

    def _index(self, rule: Rule) -> None:
        head, body, _ = rule
        self.individuals.update(a for goal in (head, *body) for a in goal.args if isinstance(a, str))
        if not body:
            self.facts.setdefault(head.ground({}), rule)
            return
        self.derivers.setdefault(head.predicate, []).append(rule)
        if below := _linked(rule):
            self.parents.setdefault(below, []).append(head.predicate)
            self.children.setdefault(head.predicate, {}).setdefault(below, rule)
            return
        for predicate in dict.fromkeys(atom.predicate for atom in body if isinstance(atom, Atom)):
            self.readers.setdefault(predicate, []).append(rule)

    def triggers(self, predicate: str) -> Iterator[Trigger]:
        for head, body, _ in self.readers.get(predicate, ()):
            for place, atom in enumerate(body):
                if isinstance(atom, Atom) and atom.predicate == predicate:
                    yield Query(atom.args, body[:place] + body[place + 1 :], head.args), head.predicate

    def enabled(self, predicate: str, live: Set[str]) -> Sequence[Trigger]:
        """The triggers that can match anything."""
        if (found := self._enabled.get(predicate)) is None:
            if predicate not in self.readers:
                return ()
            found = self._enabled[predicate] = Enabled((t[0].needs, t) for t in self.triggers(predicate))
        return found.given(live)

    def checks(self, predicate: str) -> list[tuple[Rule, Query]]:
        """Its derivers, each with a query that tells whether it derives a given row."""
        if (found := self._checks.get(predicate)) is None:
            rules = self.derivers.get(predicate, ())
            found = self._checks[predicate] = [(r, Query(r.head.args, r.body, r.head.args)) for r in rules]
        return found

    def joins(self, predicate: str) -> list[Query]:
        """The checks that are no links."""
        if (found := self._joins.get(predicate)) is None:
            found = self._joins[predicate] = [query for rule, query in self.checks(predicate) if not _linked(rule)]
        return found


def _linked(rule: Rule) -> str | None:
    """The predicate that it copies, if it is a link."""
    head, (first, *rest), _ = rule
    is_link = not rest and first.args == head.args and _all_free(head)
    return first.predicate if is_link and isinstance(first, Atom) else None


def _all_free(atom: Atom) -> bool:
    return len({arg for arg in atom.args if isinstance(arg, Var)}) == len(atom.args)
