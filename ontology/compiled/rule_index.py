"""Compiled rules, indexed for keeping their consequences up to date."""

from __future__ import annotations

from collections.abc import Iterable

from ..owl import Fact
from .enabled import Enabled
from .query import Query
from .rules import Atom, Rule, Var


class RuleIndex:
    """Threads may share it. A rule that only copies a class or a property to one above it is no join, but a link."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.facts: dict[Fact, Rule] = {}
        self.derivers: dict[str, list[tuple[Rule, Query]]] = {}
        """Every rule, by its head, with a query that tells whether it derives a given row."""
        self.parents: dict[str, list[str]] = {}
        self.children: dict[str, dict[str, Rule]] = {}
        self.triggers: dict[str, list[tuple[Query, str]]] = {}
        """For each atom in a rule's body: the rest of that body, given a row for the atom, and the head."""
        self.joins: dict[str, list[tuple[Rule, Query]]] = {}
        """The derivers that are no links."""
        self.individuals: set[str] = set()
        for rule in rules:
            self._index(rule)
        self.enabled = {name: Enabled((t[0].needs, t) for t in found) for name, found in self.triggers.items()}

    def _index(self, rule: Rule) -> None:
        head, body, _ = rule
        self.individuals.update(a for goal in (head, *body) for a in goal.args if isinstance(a, str))
        if not body:
            self.facts.setdefault(head.ground({}), rule)
            return
        deriver = rule, Query(head.args, body, head.args)
        self.derivers.setdefault(head.predicate, []).append(deriver)
        if len(body) == 1 and isinstance(body[0], Atom) and body[0].args == head.args and _all_free(head):
            self.parents.setdefault(body[0].predicate, []).append(head.predicate)
            self.children.setdefault(head.predicate, {}).setdefault(body[0].predicate, rule)
            return
        self.joins.setdefault(head.predicate, []).append(deriver)
        for position, atom in enumerate(body):
            if isinstance(atom, Atom):
                query = Query(atom.args, body[:position] + body[position + 1 :], head.args)
                self.triggers.setdefault(atom.predicate, []).append((query, head.predicate))


def _all_free(atom: Atom) -> bool:
    return len({arg for arg in atom.args if isinstance(arg, Var)}) == len(atom.args)
