"""Rewrites class axioms into the few shapes that Pellet applies reliably, and without needless guessing.

Each result says that one class, or two together, imply an expression. So no class is defined, and the classes
that Pellet puts on an individual are exactly those that it has in the model. Pellet's own handling of property
chains is wrong when one chain builds on another, so it never sees them: `only` on such a property is spelled
out link by link, as an automaton whose states are new classes.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from ..owl import NOTHING, THING, Node, Term
from ..roles import Inclusion, Role, RoleHierarchy, role
from .negation_normal_form import (
    AND,
    AT_LEAST,
    AT_MOST,
    NOT,
    ONE_OF,
    ONLY,
    OR,
    SELF,
    SOME,
    combine,
    is_a,
    negated,
    node,
    operands,
)


class Implication(NamedTuple):
    conditions: tuple[str, ...]
    conclusion: Term


class Inclusions:
    """Takes expressions in negation normal form. New class names start with a space, which no IRI does."""

    def __init__(self, hierarchy: RoleHierarchy) -> None:
        self.pending: list[Implication] = []
        self.domains: list[tuple[Term, str]] = []
        """Object property expressions, each with a class that holds all of its subjects."""
        self.data_domains: dict[Term, str] = {}
        self.markers: dict[Term, str] = {}
        """For some individuals, a class that must be asserted of that one alone."""
        self.rivals: dict[Term, str] = {}
        """For some object properties, a new one that must be made disjoint from it."""
        self._hierarchy = hierarchy
        self._loops: dict[Term, str] = {}
        self._numbers = count()
        self._witnesses: dict[Term, str] = {}
        self._names: dict[Term, str] = {}

    def fresh(self) -> str:
        return f" {next(self._numbers)}"

    def require(self, *alternatives: Term) -> None:
        """Everything is in at least one of the alternatives."""
        union = combine(OR, alternatives)
        if union == THING:
            return
        parts = operands(union, OR)
        watched = [part for part in parts if _can_be_watched(part)]
        rest = [part for part in parts if part not in watched]
        if not rest:
            # One part must be the conclusion. Taking a restriction saves sending news up an inverse property.
            rest = [next((part for part in watched if not is_a(part, NOT)), watched[-1])]
            watched.remove(rest[0])
        if len(rest) == 1 and is_a(rest[0], AND):
            for conjunct in operands(rest[0], AND):
                self.require(*watched, conjunct)
            return
        conditions = [self._witness(part) for part in watched]
        if len(rest) > 1:
            conditions += filter(None, map(self._precondition, rest))
        conclusion = combine(OR, rest)
        if isinstance(conclusion, Node) and conclusion.kind == ONLY:
            self._send(self._all_of(conditions), role(conclusion.args[0]), self.name(conclusion.args[1]))
        else:
            self._imply(conditions, self.reliable(conclusion))

    def name(self, concept: Term) -> str:
        """A class whose members are all in the concept."""
        if isinstance(concept, str):
            return concept
        if concept not in self._names:
            self._names[concept] = self.fresh()
            self.require(node(NOT, self._names[concept]), concept)
        return self._names[concept]

    def cover(self, concept: Term) -> str:
        """A class that holds all members of the concept."""
        return self._witness(negated(concept))

    def marker(self, individual: Term) -> str:
        if individual not in self.markers:
            self.markers[individual] = self.fresh()
        return self.markers[individual]

    def reliable(self, concept: Term) -> Term:
        """The concept, with new classes in place of the parts that Pellet gets wrong."""
        if not isinstance(concept, Node):
            return concept
        kind, args = concept
        if kind in (AND, OR):
            return Node(kind, tuple(map(self.reliable, args)))
        if kind == ONLY and role(args[0]).name in self._hierarchy.composite:
            return self.name(concept)
        if kind in (SOME, ONLY):
            return node(kind, args[0], self.reliable(args[1]))
        if kind in (AT_LEAST, AT_MOST):
            filler = self.reliable(args[2]) if kind == AT_LEAST else negated(self.reliable(negated(args[2])))
            self.announce(node(AND, filler, node(AT_MOST, 2, args[1], self.fresh())))
            return node(kind, *args[:2], filler)
        if kind == NOT and isinstance(args[0], Node) and args[0].kind == ONE_OF:
            return node(NOT, self.marker(args[0].args[0]))
        if kind == NOT and isinstance(args[0], Node):
            # Pellet backtracks wrongly from `not Self`. A loop of a disjoint property says the same.
            return self._looping(self.rivals.setdefault(args[0].args[0], self.fresh()))
        return self._looping(args[0]) if kind == SELF else concept

    def announce(self, concept: Term) -> None:
        """Puts the concept where Pellet will see it, on a class that has no members.

        Pellet chooses when to stop expanding by the constructs that it sees. It does not look inside a
        cardinality, and it does not count `max 1` as one.
        """
        self._imply([self.fresh()], concept)

    def _looping(self, link: Term) -> str:
        """A class, because Pellet negates the cases that it has tried, and must not negate `Self`."""
        if link not in self._loops:
            self._loops[link] = self.fresh()
            self._imply([self._loops[link]], node(SELF, link))
        return self._loops[link]

    def _witness(self, concept: Term) -> str:
        """A class that holds everything outside the concept."""
        if not isinstance(concept, Node) and concept in (THING, NOTHING):
            return THING if concept == NOTHING else NOTHING
        if isinstance(concept, Node) and concept.kind == NOT and _can_be_watched(concept):
            inner = concept.args[0]
            return self.marker(inner.args[0]) if isinstance(inner, Node) else str(inner)
        if concept in self._witnesses:
            return self._witnesses[concept]
        witness = self._witnesses[concept] = self.fresh()
        if not isinstance(concept, Node) or not _can_be_watched(concept):
            self.require(concept, witness)
        elif concept.kind == ONLY:
            self._send(self._witness(concept.args[1]), role(concept.args[0]).inverse, witness)
        elif concept.kind == OR:
            self._imply([self._witness(part) for part in concept.args], witness)
        else:
            for part in concept.args:
                self._imply([self._witness(part)], witness)
        return witness

    def _precondition(self, concept: Term) -> str | None:
        """A class outside which the concept always holds, so that no case needs to be tried there."""
        if not isinstance(concept, Node):
            return None
        kind, args = concept
        if kind in ("DataAllValuesFrom", "DataMaxCardinality"):
            return self.data_domains.setdefault(args[-2], self.fresh())
        if kind == NOT and isinstance(args[0], Node) and args[0].kind == SELF:
            return self._witness(node(ONLY, args[0].args[0], NOTHING))
        if kind == AT_MOST and _can_be_watched(outside := negated(args[2])):
            return self._witness(node(ONLY, args[1], outside))
        return self._witness(node(ONLY, args[-2], NOTHING)) if kind in (ONLY, AT_MOST) else None

    def _all_of(self, classes: Sequence[str]) -> str:
        classes = [name for name in dict.fromkeys(classes) if name != THING]
        if len(classes) < 2:
            return classes[0] if classes else THING
        joint = self.fresh()
        self._imply(classes, joint)
        return joint

    def _imply(self, conditions: Sequence[str], conclusion: Term) -> None:
        conditions = [name for name in dict.fromkeys(conditions) if name != THING]
        if len(conditions) > 2:
            conditions = [self._all_of(conditions[:-1]), conditions[-1]]
        if NOTHING not in conditions and conclusion != THING and conclusion not in conditions:
            self.pending.append(Implication(tuple(conditions), conclusion))

    def _send(self, source: str, link: Role, target: str) -> None:
        """Whatever a member of `source` is linked to is in `target`."""
        hierarchy = self._hierarchy
        if target == THING:
            return
        if link.name not in hierarchy.composite:
            self._step(source, link, target)
            return
        start, end = THING if source == THING else self.fresh(), self.fresh()
        self._imply([source], start)
        self._step(start, link, end)
        self._imply([end], target)
        for part, chains in hierarchy.chains.items():
            if link not in hierarchy.above(part):
                continue
            if part not in hierarchy.above(link):
                # Paths of a transitive subproperty are paths of this one too, if it is transitive itself.
                if not (_is_transitive(hierarchy.chains.get(link, ())) and all(_is_transitive([c]) for c in chains)):
                    self._send(start, part, end)
                continue
            for links, _, _ in chains:
                if links == (part, part):
                    self._imply([end], start)
                elif links[0] == part:
                    self._send_along(end, links[1:], end)
                elif links[-1] == part:
                    self._send_along(start, links[:-1], start)
                else:
                    self._send_along(start, links, end)

    def _step(self, source: str, link: Role, target: str) -> None:
        if source == THING:
            self.domains.append((link.inverse.term, target))
        else:
            self._imply([source], node(ONLY, link.term, target))

    def _send_along(self, source: str, links: Sequence[Role], target: str) -> None:
        stops = [source, *(self.fresh() for _ in links[1:]), target]
        for position, link in enumerate(links):
            self._send(stops[position], link, stops[position + 1])


def _is_transitive(chains: Sequence[Inclusion]) -> bool:
    return any(links == (result, result) for links, result, _ in chains)


def _can_be_watched(concept: Term) -> bool:
    """Whether the concept holds until facts say otherwise, so that leaving it is noticed without cases."""
    if not isinstance(concept, Node):
        return concept == NOTHING
    kind, args = concept
    if kind == NOT:
        return not is_a(args[0], SELF)
    if kind == ONLY:
        return _can_be_watched(args[1])
    return kind in (AND, OR) and all(map(_can_be_watched, args))
