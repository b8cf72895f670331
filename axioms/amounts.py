"""Data properties with units: stopwatches, rates, sums and windows, and where an unstated one matters."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from ..base import SECONDS, WrongUnit, converts, is_unit, read_amount
from ..ontology import CLASS, DATA_PROPERTY, XSD, Node, local_name
from ..ontology.compiled import Atom, Goal, Var, atoms
from .absence import X
from .query_language import ActionEffect, ClauseReader, QueryClause
from .terms import PHYSICAL_OBJECT
from .vocabulary import Note, Vocabulary

VALUE = Var("value")
Gate: TypeAlias = tuple[str, ...]
"""An object passes it if it is in all of these classes."""


class Stopwatch(NamedTuple):
    clauses: tuple[QueryClause, ...]
    """It runs for each `?x` that any of them finds."""
    total: bool
    """Whether it keeps its time while it does not run."""
    seconds: Decimal
    """In one of its units."""
    rest: Decimal
    """A break ends a stretch once it has lasted so many seconds, or as long as the stretch."""


class Amounts:
    """Each table is by property."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        noted = vocabulary.annotated("unit")
        for notes in noted.values():
            if not is_unit(notes[-1].text):
                raise notes[-1].error(f"{notes[-1].text!r} is not a known unit", "Write one such as kg, ml, min or °C.")
        own = (role for role in noted if vocabulary.has(DATA_PROPERTY, role))
        self.units = {name: str(unit_of(name, vocabulary)) for role in own for name in vocabulary.below(role)}
        for role in self.units:
            self._check_range(role)
        self.rates = self._queries("rate", X, VALUE)
        """What it changes by in a minute is the sum of `?value` over all matches."""
        self.sums = self._queries("sumOf", X, VALUE)
        self.stopwatches = dict(self._stopwatches())
        for kind in (self.rates, self.sums):
            for role in kind.keys() & (self.stopwatches.keys() | (self.sums.keys() if kind is self.rates else set())):
                raise kind[role][0].note.error("it is more than one of a stopwatch, a rate and a sum", "Keep one.")
        self.windows = dict(self._windows())
        """The seconds for which each rise counts."""
        self.drifting = frozenset((*self.rates, *self.windows))
        """Those that a scene may state, and that time alone changes."""
        self.gates: dict[str, list[Gate]] = {}
        """An unstated one is an open fact for an object that passes any of them, and absent for the rest."""
        for role, notes in self._annotated("mattersFor"):
            self.gates[role] = [(vocabulary.resolve(f"<{note.text}>", [CLASS], note),) for note in notes]

    @property
    def clauses(self) -> list[QueryClause]:
        groups = (*self.rates.values(), *self.sums.values(), *(watch.clauses for watch in self.stopwatches.values()))
        return [clause for group in groups for clause in group]

    def _check_range(self, role: str) -> None:
        ranges = self._vocabulary.ranges
        allowed = next((ranges[name] for name in self._vocabulary.ancestors(role) if name in ranges), None)
        if (allowed.args[0] if isinstance(allowed, Node) else allowed) != XSD + "decimal":
            note = self._vocabulary.inherited(role, "unit")
            assert note is not None
            raise note.error("it has a unit, and does not hold decimals", "Give it the range xsd:decimal.")

    def _annotated(self, annotation: str) -> Iterator[tuple[str, list[Note]]]:
        for role, notes in self._vocabulary.annotated(annotation).items():
            if role not in self.units:
                raise notes[0].error(f"it has {annotation}, but is no amount", "Make it a data property with a unit.")
            yield role, notes

    def _queries(self, annotation: str, *finds: Var) -> dict[str, tuple[QueryClause, ...]]:
        return {
            role: tuple(ClauseReader(note, self._vocabulary, {}).query(note.text, *finds) for note in notes)
            for role, notes in self._annotated(annotation)
        }

    def _stopwatches(self) -> Iterator[tuple[str, Stopwatch]]:
        stretches, totals = self._queries("timeWhile", X), self._queries("totalTimeWhile", X)
        rests = {role: notes[-1] for role, notes in self._annotated("resetsAfter")}
        for role in rests.keys() - stretches.keys():
            raise rests[role].error("it has resetsAfter, and no timeWhile", "Give it one, or leave resetsAfter out.")
        for role, clauses in (stretches | totals).items():
            if role in stretches and role in totals:
                raise clauses[0].note.error("it has both timeWhile and totalTimeWhile", "Make them two properties.")
            if not converts(unit := self.units[role], SECONDS):
                raise clauses[0].note.error(
                    f"it is a stopwatch, and {unit} is no time", "Give it the unit s, min or h."
                )
            size = read_amount(f"1 {unit}", SECONDS) or Decimal(1)
            yield role, Stopwatch(clauses, role in totals, size, seconds_in(rests.get(role)))

    def _windows(self) -> Iterator[tuple[str, Decimal]]:
        for role, notes in self._annotated("countsFor"):
            if role in self.rates or role in self.sums or role in self.stopwatches:
                raise notes[-1].error("it has countsFor, and is a stopwatch, a rate or a sum", "Keep one.")
            if not (seconds := seconds_in(notes[-1])):
                raise notes[-1].error("what is added to it would never count", "Write a time above 0, such as 24 h.")
            yield role, seconds

    def open_for_readers(
        self, bodies: Sequence[Sequence[Goal]], names: Collection[str], types: Collection[str]
    ) -> None:
        """A user's axiom that reads an amount must not pass for lack of one, so it matters for that axiom's objects.

        `names` are those that the user's axioms read in some other way. `types` are the classes that may narrow it.
        """
        for role, gates in self.gates.items():
            gates += [(PHYSICAL_OBJECT,)] * (role in names)
            for body in bodies:
                for atom in (atom for atom in atoms(body) if role in self._vocabulary.below(atom.predicate)):
                    own = (g.predicate for g in body if isinstance(g, Atom) and g.args == atom.args[:1])
                    gates.append((*(name for name in own if name in types), PHYSICAL_OBJECT))
            gates[:] = dict.fromkeys(gates)

    def refuse_writes(self, effects: Sequence[ActionEffect], laws: Sequence[ActionEffect]) -> None:
        """Only a step may set a stopwatch, and only to a value. A step only adds to a window's amount."""
        for effect in effects:
            for atom in (atom for atom in effect.adds if atom.predicate in self.windows and effect not in laws):
                problem = f"{local_name(atom.predicate)} counts what is added to it, and cannot be set"
                raise effect.clause.note.error(problem, "Write increase before it.")
            allowed = () if effect in laws else effect.adds
            for atom in effect.writes:
                if atom.predicate in self.sums or (atom.predicate in self.stopwatches and atom not in allowed):
                    problem = f"{local_name(atom.predicate)} is worked out, and cannot be changed in this way"
                    raise effect.clause.note.error(problem, "Change what it follows.")


def seconds_in(note: Note | None) -> Decimal:
    if note is None:
        return Decimal()
    with suppress(WrongUnit):
        if (seconds := read_amount(note.text, SECONDS)) is not None and seconds >= 0:
            return seconds
    raise note.error(f"{note.text!r} is not a time", "Write a time, such as 5 s.")


def unit_of(name: str, vocabulary: Vocabulary) -> str | None:
    """Of a data property's values, or of an action's amount."""
    note = vocabulary.inherited(name, "unit")
    return note.text.strip() if note else None
