"""Reads class axioms and SWRL rules alike, as conditions and conclusions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations

from ..ontology import Axiom, Node, Term, iris
from ..ontology.compiled import Rule, atoms


def directed(axiom: Axiom) -> Iterator[Axiom]:
    """Axioms that it entails, each with a condition as its first argument and a conclusion as its second."""
    if axiom.kind in ("SubClassOf", "DLSafeRule"):
        yield axiom
    elif axiom.kind == "EquivalentClasses":
        yield from (replace(axiom, kind="SubClassOf", args=pair) for pair in permutations(axiom.args, 2))
    elif axiom.kind == "DisjointUnion":
        union = Node("ObjectUnionOf", axiom.args[1:])
        yield from directed(replace(axiom, kind="EquivalentClasses", args=(axiom.args[0], union)))
    elif axiom.kind in ("ObjectPropertyDomain", "ObjectPropertyRange") and isinstance(axiom.args[0], str):
        role = axiom.args[0] if axiom.kind.endswith("Domain") else Node("ObjectInverseOf", axiom.args[:1])
        yield replace(axiom, kind="SubClassOf", args=(Node("ObjectMinCardinality", (1, role)), axiom.args[1]))


def rewritten(term: Term, change: Callable[[Term], Term | None]) -> Term:
    """Replaces the outermost parts for which `change` gives something."""
    changed = change(term)
    if changed is not None:
        return changed
    return Node(term.kind, tuple(rewritten(arg, change) for arg in term.args)) if isinstance(term, Node) else term


def defined_classes(axioms: Sequence[Axiom]) -> set[str]:
    """The classes that an equivalence concludes, and nothing else does."""
    parts = ((axiom, part) for axiom in axioms for part in directed(axiom))
    forward = (part for axiom, part in parts if axiom.kind != "EquivalentClasses" or isinstance(part.args[1], str))
    concluded = Counter(name for part in forward for name in set(iris(part.args[1])))
    pairs = (axiom.args for axiom in axioms if axiom.kind == "EquivalentClasses" and len(axiom.args) == 2)
    return {
        a
        for pair in pairs
        for a, b in permutations(pair)
        if isinstance(a, str) and isinstance(b, Node) and concluded[a] == 1
    }


def dependencies(axioms: Sequence[Axiom], rules: Iterable[Rule], defined: Collection[str]) -> dict[str, set[str]]:
    """For each name, the names that can directly help to conclude it.

    A defined class tells nothing new about the parts of its own definition.
    """

    def unfolds(axiom: Axiom, condition: Iterable[Term]) -> bool:
        return axiom.kind == "EquivalentClasses" and any(c in defined and c in axiom.args for c in condition)

    found: dict[str, set[str]] = {}
    for rule in rules:
        reads = [atom.predicate for atom in atoms(rule.body)]
        if rule.head.predicate in rule.axiom.args or not unfolds(rule.axiom, reads):
            found.setdefault(rule.head.predicate, set()).update(reads)
    for axiom in axioms:
        for implication in directed(axiom):
            for name in () if unfolds(axiom, implication.args[:1]) else iris(implication.args[1]):
                found.setdefault(name, set()).update(iris(implication.args[0]))
    return found


def reversed_graph(graph: dict[str, set[str]]) -> dict[str, set[str]]:
    """With it, `upstream` gives all that some names can help to conclude."""
    found: dict[str, set[str]] = {}
    for name, reads in graph.items():
        for read in reads:
            found.setdefault(read, set()).add(name)
    return found


def upstream(names: Iterable[str], graph: dict[str, set[str]]) -> set[str]:
    reached = set(names)
    stack = list(reached)
    while stack:
        fresh = graph.get(stack.pop(), set()) - reached
        reached |= fresh
        stack += fresh
    return reached
