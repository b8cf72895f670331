"""The triples of one RDF file, with a record of which of them have been given a meaning."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeAlias

from ...base import InputError
from ..owl import OWL, RDF, RDFS, Literal, Node, Term
from .standard_names import STANDARD_PREFIXES, SWRL, abbreviated

Triple: TypeAlias = "tuple[Term, str, Term]"

TYPE, FIRST, REST, NIL = RDF + "type", RDF + "first", RDF + "rest", RDF + "nil"
RESERVED = (OWL, RDF, RDFS, SWRL)

MAX_REUSE = 50
"""How many times over, on average, the triples may be read. Shared blank nodes can otherwise make a small
file spell out an expression that doubles at each level."""


def blank(label: str) -> Node:
    return Node("AnonymousIndividual", (label,))


class RdfGraph:
    """A term is an IRI, a `Literal`, or a blank node in the form of an anonymous individual."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.prefixes: dict[str, str] = {}
        self.lines: dict[Triple, int] = {}
        self.mapped: set[Triple] = set()
        self._about: dict[Term, dict[str, list[Term]]] = {}
        self._by_predicate: dict[str, list[tuple[Term, Term]]] = {}
        self._blanks = 0
        self._reads = 0

    def fresh(self) -> Node:
        self._blanks += 1
        # No label in a file can have a space.
        return blank(f"node {self._blanks}")

    def add(self, subject: Term, predicate: str, value: Term, line: int) -> None:
        if (subject, predicate, value) not in self.lines:
            self.lines[subject, predicate, value] = line
            self._about.setdefault(subject, {}).setdefault(predicate, []).append(value)
            self._by_predicate.setdefault(predicate, []).append((subject, value))

    def add_list(self, items: list[Term], line: int) -> Term:
        cells: list[Term] = [*(self.fresh() for _ in items), NIL]
        for index, item in enumerate(items):
            self.add(cells[index], FIRST, item, line)
            self.add(cells[index], REST, cells[index + 1], line)
        return cells[0]

    def about(self, subject: Term) -> dict[str, list[Term]]:
        return self._about.get(subject, {})

    def values(self, subject: Term, predicate: str) -> list[Term]:
        return self.about(subject).get(predicate, [])

    def pairs(self, predicate: str) -> list[tuple[Term, Term]]:
        return self._by_predicate.get(predicate, [])

    def is_a(self, subject: Term, *types: str) -> bool:
        return any((subject, TYPE, kind) in self.lines for kind in types)

    def restart(self) -> None:
        self.mapped, self._reads = set(), 0

    def mark(self, triple: Triple) -> None:
        self._reads += 1
        if self._reads > 100_000 + MAX_REUSE * len(self.lines):
            problem = f"shared blank nodes grow the ontology past the limit of {MAX_REUSE} times its size"
            raise InputError(problem, "Give a name to each expression that is used many times.")
        self.mapped.add(triple)

    def take_types(self, subject: Term, *types: str) -> None:
        for kind in types:
            if self.is_a(subject, kind):
                self.mark((subject, TYPE, kind))

    def take(self, subject: Term, predicate: str) -> Term:
        """The one value that a part of an expression or axiom must have."""
        values = self.values(subject, predicate)
        if len(values) != 1:
            count = f"{len(values)} values" if values else "no value"
            raise InputError(f"{self.shown(subject)} has {count} for {self.shown(predicate)}", "Give it one.")
        self.mark((subject, predicate, values[0]))
        return values[0]

    def take_list(self, cell: Term) -> list[Term]:
        items: dict[Term, Term] = {}
        # Files of the W3C end some lists with the bare namespace, which OWLAPI takes for rdf:nil.
        while cell not in (NIL, RDF):
            if cell in items:
                raise InputError("an RDF list runs in a circle", "End it with rdf:nil.")
            if FIRST not in self.about(cell):
                fix = 'Write a list as ( ... ) in Turtle, or with rdf:parseType="Collection" in RDF/XML.'
                raise InputError(f"expected a list but found {self.shown(cell)}", fix)
            self.take_types(cell, RDF + "List", SWRL + "AtomList")
            items[cell] = self.take(cell, FIRST)
            cell = self.take(cell, REST)
        return list(items.values())

    def members(self, cell: Term) -> Iterator[Term]:
        """What a list seems to hold, before anything has been checked."""
        seen = set()
        while cell not in seen and self.values(cell, REST):
            seen.add(cell)
            yield from self.values(cell, FIRST)
            cell = self.values(cell, REST)[0]

    def shown(self, term: Term) -> str:
        if isinstance(term, Literal):
            return '"' + " ".join(term.text[:60].split()) + '"'
        if isinstance(term, Node) and (members := list(islice(self.members(term), 5))):
            names = ["[]" if isinstance(member, Node) else self.shown(member) for member in members]
            return f"( {' '.join(names[:4] + ['...'] * (len(names) > 4))} )"
        if isinstance(term, Node):
            return "[]" if " " in str(term.args[0]) else f"_:{term.args[0]}"
        return abbreviated(str(term), {**STANDARD_PREFIXES, "swrl": SWRL, **self.prefixes})

    @contextmanager
    def at(self, triple: Triple) -> Iterator[None]:
        """Gives the triple, and its line, to an error that has no place."""
        try:
            yield
        except InputError as error:
            if error.file:
                raise
            problem = f"in the triple '{' '.join(map(self.shown, triple))}', {error.problem}"
            raise InputError(problem, error.fix, self.file, self.lines[triple]) from None
