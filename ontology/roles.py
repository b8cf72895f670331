"""The hierarchy of object properties: which include which, and which are built from chains."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import permutations
from typing import NamedTuple

from .owl import OWL, Axiom, Node, Term

TOP_OBJECT, BOTTOM_OBJECT = OWL + "topObjectProperty", OWL + "bottomObjectProperty"
TOP_DATA, BOTTOM_DATA = OWL + "topDataProperty", OWL + "bottomDataProperty"


class Role(NamedTuple):
    """An object property, read forwards or backwards."""

    name: str
    inverted: bool = False

    @property
    def inverse(self) -> Role:
        return Role(self.name, not self.inverted)

    @property
    def term(self) -> Term:
        return Node("ObjectInverseOf", (self.name,)) if self.inverted else self.name


def role(term: Term) -> Role:
    return role(term.args[0]).inverse if isinstance(term, Node) else Role(str(term))


class Inclusion(NamedTuple):
    """Each path along the links is a `result` link too. Transitivity is a path of two links."""

    links: tuple[Role, ...]
    result: Role
    axiom: Axiom

    @property
    def mirrored(self) -> Inclusion:
        return Inclusion(tuple(link.inverse for link in reversed(self.links)), self.result.inverse, self.axiom)


def inclusions(axiom: Axiom) -> list[Inclusion]:
    kind, args = axiom.kind, axiom.args
    pairs: Iterable[tuple[Role, ...]] = ()
    if kind == "SubObjectPropertyOf":
        chain = args[0].args if isinstance(args[0], Node) and args[0].kind != "ObjectInverseOf" else args[:1]
        pairs = [tuple(map(role, (*chain, args[1])))]
    elif kind == "EquivalentObjectProperties":
        pairs = permutations(map(role, args), 2)
    elif kind == "InverseObjectProperties":
        pairs = permutations((role(args[0]), role(args[1]).inverse))
    elif kind == "SymmetricObjectProperty":
        pairs = [(role(args[0]).inverse, role(args[0]))]
    elif kind == "TransitiveObjectProperty":
        pairs = [(role(args[0]),) * 3]
    return [Inclusion(roles[:-1], roles[-1], axiom) for roles in pairs if roles[-1].name != TOP_OBJECT]


class RoleHierarchy:
    def __init__(self, given: Iterable[Inclusion]) -> None:
        self.inclusions = list(given)
        self.chains: dict[Role, list[Inclusion]] = {}
        self._parents: dict[Role, list[Role]] = {}
        self._above: dict[Role, tuple[Role, ...]] = {}
        for stated in self.inclusions:
            for inclusion in (stated, stated.mirrored):
                if len(inclusion.links) == 1:
                    self._parents.setdefault(inclusion.links[0], []).append(inclusion.result)
                else:
                    self.chains.setdefault(inclusion.result, []).append(inclusion)
        self.composite: dict[str, Axiom] = {
            above.name: chains[0].axiom for result, chains in self.chains.items() for above in self.above(result)
        }
        """The properties that are not simple, each with one chain or transitivity axiom that makes it so."""

    def above(self, start: Role) -> tuple[Role, ...]:
        """The role itself, and all that include it."""
        if start not in self._above:
            found = [start]
            for current in found:
                found += (p for p in dict.fromkeys(self._parents.get(current, ())) if p not in found)
            self._above[start] = tuple(found)
        return self._above[start]

    def irregular(self) -> Iterator[tuple[Inclusion, Role]]:
        """Each chain that defines a property in terms of itself, with the link that leads back to it."""
        feeds: dict[str, set[str]] = {}
        for inclusion in self.inclusions:
            for link in inclusion.links:
                feeds.setdefault(link.name, set()).add(inclusion.result.name)
        for inclusion in self.inclusions:
            links, result, _ = inclusion
            if len(links) == 1 or links == (result, result):
                continue
            reached = [result.name]
            for name in reached:
                reached += feeds.get(name, set()).difference(reached)
            others = links[1:] if links[0] == result else links[:-1] if links[-1] == result else links
            if culprit := next((link for link in others if link.name in reached), None):
                yield inclusion, culprit
