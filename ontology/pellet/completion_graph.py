"""Reads the facts about named individuals out of a model that Pellet has built."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Set
from typing import Any, NamedTuple, TypeAlias

from ..owl import THING, Literal, Term
from ..roles import Role, RoleHierarchy
from .normalform import SAME, Atom
from .tableau import Tableau

_Edge: TypeAlias = tuple[Role, str, str]
_Links: TypeAlias = dict[Role, dict[str, set[str]]]


class CompletionFacts(NamedTuple):
    certain: set[Atom]
    """Facts that Pellet reached without a guess, so they hold in every model."""
    possible: set[Atom]
    """At least the other facts of this model. What is in neither set does not follow."""


class _GraphReader:
    def __init__(self, tableau: Tableau, abox: Any, wanted: Set[Term], values: Collection[Literal]) -> None:
        self.found = CompletionFacts(set(), set())
        self._tableau, self._abox, self._wanted, self._values = tableau, abox, wanted, values
        self._guessed = not abox.getBranches().isEmpty()
        self._names: dict[str, list[tuple[str, bool]]] = {}
        """For each node, the named individuals that it stands for, and whether it certainly does."""
        self._edges: dict[_Edge, bool] = {}

    def read(self, individuals: Iterable[str]) -> None:
        terms = self._tableau.terms
        for individual in individuals:
            node, sure = self._abox.getIndividual(terms.individuals[individual]), True
            if node.isMerged():
                node, sure = node.getSame(), node.getMergeDependency(True).isIndependent()
            self._names.setdefault(terms.printed(node.getName()), []).append((individual, sure))
        unnamed: dict[str, frozenset[Term]] = {}
        for node in self._abox.getIndIterator():
            key = terms.printed(node.getName())
            classes = terms.classes_of(node)
            if key in self._names:
                self._read_classes(node, self._names[key], classes)
            elif not node.isRoot():
                unnamed[key] = classes
            self._read_edges(node, key)
        sure_edges = [edge for edge, sure in self._edges.items() if sure]
        self._add_links(sure_edges, certain=True)
        edges = [*self._edges, *self._borrowed(unnamed)]
        if len(edges) > len(sure_edges):
            self._add_links(edges, certain=False)
        self.found.possible.difference_update(self.found.certain)

    def _add(self, fact: Atom, certain: bool) -> None:
        (self.found.certain if certain else self.found.possible).add(fact)

    def _read_classes(self, node: Any, names: list[tuple[str, bool]], label: frozenset[Term]) -> None:
        classes = self._tableau.terms.classes
        for name, sure in names:
            self._add((THING, name), True)
            for other, also_sure in names:
                self._add((SAME, name, other), name == other or (sure and also_sure))
        concepts = label & self._wanted
        guesses = [c for c in concepts if not node.getDepends(classes[c]).isIndependent()] if self._guessed else []
        for name, sure in names:
            self.found.possible.update((concept, name) for concept in (guesses if sure else concepts))
            self.found.certain.update([(concept, name) for concept in concepts.difference(guesses) if sure])

    def _read_edges(self, node: Any, key: str) -> None:
        terms, edges = self._tableau.terms, node.getOutEdges()
        for edge in map(edges.edgeAt, range(edges.size())):
            printed, target = terms.printed(edge.getRole().getName()), edge.getTo()
            if target.isPruned():
                continue
            certain = not self._guessed or edge.getDepends().isIndependent()
            if attribute := terms.attributes.meanings.get(printed):
                self._read_value(attribute, self._names.get(key, []), target, certain)
            elif link := terms.links.meanings.get(printed.removeprefix("inv(").removesuffix(")")):
                found = Role(str(link), printed.startswith("inv(")), key, terms.printed(target.getName())
                self._edges[found] = certain or self._edges.get(found, False)

    def _read_value(self, attribute: Term, names: list[tuple[str, bool]], target: Any, certain: bool) -> None:
        attributes = [each for each in self._tableau.attributes_above(attribute) if each in self._wanted]
        if not attributes or not names:
            return
        terms = self._tableau.terms
        if target.getValue() is not None:
            values = [terms.read_literal(target.getTerm())]
        else:
            # Pellet left the value open. If it has few to choose from, it may have to be one that is stated.
            reasoner, ranges, certain = terms.datatype_reasoner, target.getTypes(), False
            if reasoner.containsAtLeast(len(self._values) + target.getDifferents().size() + 64, ranges):
                return
            values = [v for v in self._values if reasoner.isSatisfiable(ranges, reasoner.getValue(terms.literal(v)))]
        for name, sure in names:
            for fact in ((each, name, value) for each in attributes for value in values):
                self._add(fact, certain and sure)

    def _borrowed(self, unnamed: dict[str, frozenset[Term]]) -> Iterator[_Edge]:
        """Pellet stops expanding a node that resembles another. In the model, it has that one's links too."""
        if not self._tableau.form.hierarchy.chains:
            return
        offered: dict[frozenset[Term], set[tuple[Role, str]]] = {}
        for link, source, target in self._edges:
            if source in unnamed:
                offered.setdefault(unnamed[source], set()).add((link, target))
        for key, classes in unnamed.items():
            for others, edges in offered.items():
                if classes <= others:
                    yield from ((link, key, target) for link, target in edges)

    def _add_links(self, edges: Iterable[_Edge], certain: bool) -> None:
        names = self._names
        for (link, inverted), targets_of in _closed(edges, self._tableau.form.hierarchy).items():
            if inverted or link not in self._wanted:
                continue
            for source, targets in targets_of.items():
                for subject, sure in names.get(source, ()):
                    for value, also_sure in (name for target in targets for name in names.get(target, ())):
                        self._add((link, subject, value), certain and sure and also_sure)


def _closed(edges: Iterable[_Edge], hierarchy: RoleHierarchy) -> _Links:
    """The links that the edges give through the property hierarchy and its chains, in both directions."""
    links: _Links = {}
    changed: set[Role] = set()

    def add(link: Role, source: str, target: str) -> None:
        if target not in links.get(link, {}).get(source, ()):
            for above in hierarchy.above(link):
                links.setdefault(above, {}).setdefault(source, set()).add(target)
                links.setdefault(above.inverse, {}).setdefault(target, set()).add(source)
                changed.update((above, above.inverse))

    for edge in edges:
        add(*edge)
    chains = [inclusion for inclusion in hierarchy.inclusions if len(inclusion.links) > 1]
    while due := [chain for chain in chains if not changed.isdisjoint(chain.links)]:
        changed.clear()
        for path, result, _ in due:
            for source, reached in list(links.get(path[0], {}).items()):
                for link in path[1:]:
                    onward = links.get(link, {})
                    reached = {target for stop in reached for target in onward.get(stop, ())}
                for target in reached:
                    add(result, source, target)
    return links


def read(
    tableau: Tableau,
    abox: Any,
    individuals: Iterable[str],
    wanted: Set[Term],
    values: Collection[Literal],
) -> CompletionFacts:
    """`wanted` holds the classes and properties to read, and `values` the data values that are stated."""
    reader = _GraphReader(tableau, abox, wanted, values)
    reader.read(individuals)
    return reader.found
