"""Axioms and facts as JSON, for the pipe between planvet and Pellet's process."""

from __future__ import annotations

from typing import Any, cast

from ..owl import Axiom, Fact, Literal, Node, Term


def encode(term: Term | Axiom) -> Any:
    if isinstance(term, Literal):
        return {"literal": list(term)}
    if isinstance(term, Node | Axiom):
        return [term.kind, *map(encode, term.args)]
    return term


def decode(data: Any) -> Term:
    if isinstance(data, dict):
        return Literal(*data["literal"])
    if isinstance(data, list):
        return Node(data[0], tuple(map(decode, data[1:])))
    return cast(Term, data)


def decode_axiom(data: Any) -> Axiom:
    return Axiom(data[0], tuple(map(decode, data[1:])))


def decode_fact(data: Any) -> Fact:
    """A fact needs no encoding: JSON writes it, and its literal, as a list."""
    if isinstance(data[-1], list):
        return data[0], data[1], Literal(*data[2])
    return cast(Fact, tuple(data))
