"""How close `near` or `above` is in each axiom that reads it, once a scene has positions.

Such an axiom gets a copy that reads a made-up property, such as `within_30_cm`, in place of `near`. The simulation
asserts that of the pairs whose boxes are so close, so both engines see plain facts.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from ..base import InputError, amount_text, read_amount
from ..ontology import Axiom, Node, Term, iris, local_name
from ..ontology.compiled import Argument, Atom, Goal, atoms
from .implications import directed, rewritten
from .shipped import TERMS
from .terms import ABOVE, ELEVATION, NEAR, PHYSICAL_OBJECT
from .vocabulary import Note, Vocabulary

SIDEWAYS, UPWARDS = "sideways", "above"
_SPATIAL = frozenset((NEAR, ABOVE))
_DISTANCE = TERMS + "distance"
_NEGATIONS = ("ComplementOf", "AllValuesFrom", "MaxCardinality", "ExactCardinality")


class Distance(NamedTuple):
    metres: Decimal
    direction: str = ""
    """SIDEWAYS leaves heights out. With UPWARDS, the first object is over the second."""

    @property
    def text(self) -> str:
        return amount_text(self.metres, "m")

    @property
    def role(self) -> str:
        name = "_".join(("within", *self.text.split(), *self.direction.split()))
        return f"urn:planvet:distance:{self.metres.normalize():f}#{name}"


class Relevance(NamedTuple):
    """When one rule has a use for a measured fact."""

    sides: tuple[frozenset[str], ...]
    """The classes that each of its objects must be in."""
    others: frozenset[str]
    """Further classes, which must each have some member."""
    classes: frozenset[str]
    """All of these together."""


class Distances:
    def __init__(self, axioms: Sequence[Axiom], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.limits: dict[str, Distance] = {}
        """By the made-up property."""
        self.copies = [copy for axiom in axioms if not _SPATIAL.isdisjoint(iris(axiom)) for copy in self._copies(axiom)]
        self.relevance: dict[str, list[Relevance]] = {}
        """For each made-up property, and for `elevation`."""
        measured = {name for copy in self.copies for name in _concluded(copy)} | _SPATIAL
        for subject, notes in vocabulary.annotated("distance").items():
            if _read(notes[-1]) and not any(subject in vocabulary.ancestors(name) for name in measured):
                fix = "Put it on what an axiom concludes from `near` or `above`, or on that axiom."
                raise notes[-1].error("it has a distance, and no axiom for it reads near or above", fix)

    def _copies(self, axiom: Axiom) -> Iterator[Axiom]:
        for implication in directed(axiom):
            condition, conclusion = implication.args
            read = [term for term in _parts(condition) if isinstance(term, str) and term in _SPATIAL]
            limits = {role: limit for role in read if (limit := _read(self._note(implication, role)))}
            if ABOVE in limits:
                limits[ABOVE] = limits[ABOVE]._replace(direction=UPWARDS)
            if (measured := _with_roles(condition, {role: own.role for role, own in limits.items()})) == condition:
                continue
            self.limits |= {limit.role: limit for limit in limits.values()}
            yield replace(implication, args=(measured, conclusion))
            for role, limit in limits.items() if len(read) > 1 else ():
                # One of its pairs may be stated, and the other measured.
                yield replace(implication, kind="SubObjectPropertyOf", args=(role, limit.role))

    def _note(self, implication: Axiom, role: str) -> Note | None:
        """The axiom's own, or that of what it concludes, or that of the property itself."""
        concluded = _concluded(implication)
        for annotation in implication.annotations:
            if annotation.property == _DISTANCE:
                return Note(next(iter(concluded), role), annotation.value, implication.file, implication.line)
        notes = (self._vocabulary.inherited(name, "distance") for name in (*concluded, role))
        return next(filter(None, notes), None)

    def find_readers(self, bodies: Iterable[Sequence[Goal]], leftover: Iterable[Axiom], named: Collection[str]) -> None:
        """`bodies` are of the compiled rules and the queries. Only the `named` classes are known to both engines."""
        measured = {*self.limits, ELEVATION}
        for body in bodies:
            tests = [goal for goal in body if isinstance(goal, Atom) and len(goal.args) == 1]
            tests = [test for test in tests if test.predicate in named]
            for atom in (atom for atom in atoms(body) if atom.predicate in measured):
                self._add(atom.predicate, atom.args[: 1 if atom.predicate == ELEVATION else 2], tests)
        for role in (name for axiom in leftover for name in iris(axiom) if name in measured):
            self._add(role, ("",) if role == ELEVATION else ("", ""), ())

    def _add(self, role: str, objects: Sequence[Argument], tests: Sequence[Atom]) -> None:
        sides = [frozenset(t.predicate for t in tests if t.args[0] == x) or {PHYSICAL_OBJECT} for x in objects]
        others = frozenset(test.predicate for test in tests if test.args[0] not in objects)
        found = Relevance(tuple(map(frozenset, sides)), others, others.union(*sides))
        if found not in self.relevance.setdefault(role, []):
            self.relevance[role].append(found)


def _concluded(implication: Axiom) -> list[str]:
    return list(iris(implication.args[1]))


def _parts(term: Term) -> Iterator[Term]:
    yield term
    for arg in term.args if isinstance(term, Node) else ():
        yield from _parts(arg)


def _with_roles(condition: Term, roles: Mapping[Term, str]) -> Term:
    def change(term: Term) -> Term | None:
        if isinstance(term, Node) and term.kind.endswith(_NEGATIONS):
            return term
        return roles.get(term) if isinstance(term, str) else None

    return rewritten(condition, change)


def _read(note: Note | None) -> Distance | None:
    """None for `none`: only a stated `near` counts."""
    if note is None or note.text.strip() == "none":
        return None
    amount, _, last = note.text.strip().rpartition(" ")
    direction = last if last == SIDEWAYS else ""
    try:
        metres = read_amount(amount if direction else note.text, "m")
    except InputError:
        metres = None
    if metres is None or metres <= 0:
        fix = f"Write a length such as 30 cm, or 1 m {SIDEWAYS}, or none."
        raise note.error(f"its {local_name(_DISTANCE)} is {note.text!r}", fix)
    return Distance(metres, direction)
