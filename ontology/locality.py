"""Syntactic locality: whether an axiom holds whenever all names outside a signature are empty.

An axiom that is local cannot change what follows from facts in that signature.
"""

from __future__ import annotations

from collections.abc import Container, Sequence

from .owl import NOTHING, OWL, THING, Axiom, Node, Term, iris
from .signature import nodes

_NEEDS_A_LINK = ("SomeValuesFrom", "HasValue", "HasSelf")
_COUNTS = ("MinCardinality", "ExactCardinality")


def _empty(term: Term, signature: Container[str]) -> bool:
    if isinstance(term, str):
        return term == NOTHING or (term not in signature and not term.startswith(OWL))
    if not isinstance(term, Node):
        return False
    kind, args = term
    if kind in ("ObjectIntersectionOf", "ObjectInverseOf", "ObjectPropertyChain"):
        return any(_empty(arg, signature) for arg in args)
    if kind == "ObjectUnionOf":
        return all(_empty(arg, signature) for arg in args)
    if kind == "ObjectComplementOf":
        return _full(args[0], signature)
    if kind.endswith(_COUNTS) and args[0] != 0:
        return _unlinked(kind, args[1:], signature)
    if kind.endswith(_NEEDS_A_LINK):
        return _unlinked(kind, args if kind.endswith("SomeValuesFrom") else args[:1], signature)
    return False


def _unlinked(kind: str, args: Sequence[Term], signature: Container[str]) -> bool:
    return any(_empty(arg, signature) for arg in (args if kind.startswith("Object") else args[:1]))


def _full(term: Term, signature: Container[str]) -> bool:
    if not isinstance(term, Node):
        return term == THING
    kind, args = term
    if kind == "ObjectIntersectionOf":
        return all(_full(arg, signature) for arg in args)
    if kind == "ObjectUnionOf":
        return any(_full(arg, signature) for arg in args)
    if kind == "ObjectComplementOf":
        return _empty(args[0], signature)
    if kind.endswith("AllValuesFrom"):
        return _empty(args[0], signature) or _full(args[-1], signature)
    if kind.endswith("MaxCardinality"):
        return _unlinked(kind, args[1:], signature)
    return False


def is_local(axiom: Axiom, signature: Container[str]) -> bool:
    kind, args = axiom.kind, axiom.args
    if not axiom.is_logical:
        return True
    if kind == "SubClassOf":
        return _empty(args[0], signature) or _full(args[1], signature)
    if kind.startswith(("Equivalent", "InverseObject")) or kind == "DisjointUnion":
        return all(_empty(arg, signature) for arg in args)
    if kind.startswith("Disjoint"):
        return sum(not _empty(arg, signature) for arg in args) <= 1
    if kind == "DLSafeRule":
        return any(
            atom.kind.endswith(("ClassAtom", "PropertyAtom")) and _empty(atom.args[0], signature)
            for atom in nodes(args[0])
        )
    if kind.startswith("Negative") or kind == "HasKey":
        return _empty(args[0], signature)
    if kind.endswith(("Assertion", "Individual", "Individuals", "Definition")) or kind.startswith("Reflexive"):
        return False
    return _empty(args[0], signature)


def dormant(candidates: Sequence[Axiom], axioms: Sequence[Axiom], anchor: str) -> dict[Axiom, frozenset[str]]:
    """The candidates that no chain of shared names links to the anchor, each with the names that it is linked to.

    Such a group speaks only of its own individuals, so it cannot bear on facts that use none of its names.
    """
    groups: dict[str, set[str]] = {}
    for axiom in axioms if candidates else ():
        names = [name for name in iris(axiom) if not name.startswith("http://www.w3.org/")]
        joined = sorted((groups.get(name, {name}) for name in names or [anchor]), key=len)
        if not is_local(axiom, ()) and not _about_individuals(axiom):
            joined = sorted([*joined, groups.get(anchor, {anchor})], key=len)
        largest = joined.pop()
        groups[next(iter(largest))] = largest
        for group in joined:
            if group is not largest:
                largest |= group
                groups.update(dict.fromkeys(group, largest))
    frozen = {id(group): frozenset(group) for group in {id(g): g for g in groups.values() if anchor not in g}.values()}
    found = ((axiom, frozen.get(id(groups.get(name)))) for axiom in candidates for name in iris(axiom))
    return {axiom: names for axiom, names in found if names}


def _about_individuals(axiom: Axiom) -> bool:
    if axiom.kind.endswith(("Assertion", "Individuals")):
        return not any(name.startswith(OWL + "top") for name in iris(axiom))
    sides = (arg for arg in axiom.args if not _empty(arg, ()))
    return axiom.kind == "EquivalentClasses" and all(isinstance(a, Node) and a.kind == "ObjectOneOf" for a in sides)
