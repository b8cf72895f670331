"""Reads class axioms and SWRL rules alike, as conditions and conclusions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations

from ..ontology.compiled.rules import Rule, atoms
from ..ontology.model import Axiom, Node, Term, iris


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
    return (
        Node(term.kind, tuple(rewritten(arg, change) for arg in term.args))
        if isinstance(term, Node)
        else term
    )


def dependencies(axioms: Sequence[Axiom], rules: Iterable[Rule]) -> dict[str, set[str]]:
    """For each name, the names that can directly help to conclude it."""
    found: dict[str, set[str]] = {}
    for rule in rules:
        found.setdefault(rule.head.predicate, set()).update(atom.predicate for atom in atoms(rule.body))
    for axiom in axioms:
        for implication in directed(axiom):
            for name in iris(implication.args[1]):
                found.setdefault(name, set()).update(iris(implication.args[0]))
    return found


def upstream(names: Iterable[str], graph: dict[str, set[str]]) -> set[str]:
    reached = set(names)
    stack = list(reached)
    while stack:
        fresh = graph.get(stack.pop(), set()) - reached
        reached |= fresh
        stack += fresh
    return reached
