"""Syntactic locality: whether an axiom holds whenever all names outside a signature are empty.

An axiom that is local cannot change what follows from facts in that signature.
"""

from __future__ import annotations

from collections.abc import Container, Sequence

from .model import NOTHING, OWL, THING, Axiom, Node, Term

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
        assert isinstance(args[0], Node)
        body = (atom for atom in args[0].args if isinstance(atom, Node))
        return any(
            atom.kind.endswith(("ClassAtom", "PropertyAtom")) and _empty(atom.args[0], signature)
            for atom in body
        )
    if kind.startswith("Negative") or kind == "HasKey":
        return _empty(args[0], signature)
    if kind.endswith(("Assertion", "Individual", "Individuals", "Definition")) or kind.startswith(
        "Reflexive"
    ):
        return False
    return _empty(args[0], signature)
