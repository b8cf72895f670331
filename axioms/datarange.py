"""The values of a data property: how a scene's text becomes one, and which of them axioms can tell apart."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from itertools import pairwise

from ..base import InputError, read_amount
from ..ontology import DATA_PROPERTY, Axiom, Literal, Node, Term, iris, literals, local_name, subterms
from ..ontology.compiled import BOOLEAN, DECIMAL, DOUBLE, FLOAT, NUMERIC, STRING, Absent, Goal, atoms, canonical, values
from .amounts import unit_of
from .query_language import QueryClause
from .vocabulary import Vocabulary, spelling

_FAR = Decimal(10**9)
"""It stands for any larger number."""
_END = r"(-?\d[\d.,]*) ?([^\d\s.,\u2013-][^\d\u2013-]{0,24}?)"
_INTERVAL = re.compile(rf"(?i)(?:between |from )?{_END}?(?: to | and | ?[-\u2013] ?|\.\.){_END}")
_TRUTH = {"true": "true", "yes": "true", "false": "false", "no": "false"}


@dataclass(frozen=True)
class DataDomain:
    datatype: str
    """xsd:decimal, xsd:double, xsd:float, xsd:boolean, or xsd:string for all else."""
    allowed: Term | None
    constants: tuple[Literal, ...]
    unit: str = field(default="", kw_only=True)

    @property
    def numeric(self) -> bool:
        return self.datatype in NUMERIC

    def read(self, value: bool | str | Decimal) -> Literal | None:
        """None when the value is not of this kind. A unit of something else raises WrongUnit."""
        text = str(value).strip()
        if self.datatype == BOOLEAN:
            return Literal(_TRUTH[text.lower()], BOOLEAN) if text.lower() in _TRUTH else None
        if not self.numeric:
            same = (known for known in self.constants if spelling(known.text) == spelling(text))
            return Literal(text) if Literal(text) in self.constants else next(same, Literal(text))
        try:
            number: Decimal | None = Decimal(text)
        except InvalidOperation:
            number = read_amount(text, self.unit) if self.unit else None
        sane = number is not None and number.is_finite() and abs(number.adjusted()) < 100
        return canonical(Literal(f"{number:f}", self.datatype)) if sane else None

    def interval(self, text: str) -> tuple[Decimal, Decimal] | None:
        """The ends of `100 to 200 ml`, `100 ml - 0.2 l` or `between 100 and 200 ml`."""
        found = _INTERVAL.fullmatch(text.strip()) if self.unit else None
        if not found:
            return None
        ends = [read_amount(f"{found[i]} {found[i + 1] or found[4]}", self.unit) for i in (1, 3)]
        return (ends[0], ends[1]) if ends[0] is not None and ends[1] is not None and ends[0] <= ends[1] else None

    def samples_within(self, interval: tuple[Decimal, Decimal] | None, marks: Iterable[Decimal]) -> list[Literal]:
        """The ends, the marks between them, and a value for each stretch that has none, from the lowest up."""
        low, high = interval or (-_FAR, _FAR)
        edges = (Decimal(edge.text) for edge in literals(self.allowed)) if isinstance(self.allowed, Node) else ()
        inner = sorted(mark for mark in {*marks, *edges} if low <= mark <= high)
        near = () if interval else (*(mark - 1 for mark in inner[:1]), *(mark + 1 for mark in inner[-1:]))
        points = {low, high, *inner, *near, *((a + b) / 2 for a, b in pairwise(inner))}
        return list(filter(self.allows, map(decimal, sorted(points, key=None if interval else abs))))

    def allows(self, value: Literal) -> bool:
        return self.allowed is None or not values.understood(self.allowed) or values.contains(self.allowed, value)

    def samples(self, also: Iterable[Decimal] = ()) -> list[Literal]:
        """A value for each stretch between the numbers that the property is compared with."""
        if self.datatype == BOOLEAN:
            return [Literal("false", BOOLEAN), Literal("true", BOOLEAN)]
        if not self.numeric:
            found = [*self.constants, Literal("something else")]
        else:
            marks = sorted({-_FAR, _FAR, *also, *(Decimal(c.text) for c in self.constants if c.datatype in NUMERIC)})
            points = {mark + step for mark in marks for step in (-1, 0, 1)} | {(a + b) / 2 for a, b in pairwise(marks)}
            found = [value for point in sorted(points, key=abs) if (value := self.read(point))]
        return list(dict.fromkeys(filter(self.allows, found)))


def decimal(number: Decimal) -> Literal:
    """The one literal for the number."""
    digits = f"{number + 0:f}"
    return Literal(digits.rstrip("0").rstrip(".") if "." in digits else digits, DECIMAL)


def _family(datatype: str) -> str:
    return datatype if datatype in (DOUBLE, FLOAT, BOOLEAN) else DECIMAL if datatype in NUMERIC else STRING


def _datatypes(term: Term) -> set[str]:
    found = (part.datatype if isinstance(part, Literal) else part for part in subterms(Node("", (term,))))
    return {_family(name) for name in found if isinstance(name, str) and name in (*NUMERIC, BOOLEAN, STRING)}


def _constants(goals: Iterable[Goal]) -> Iterable[Literal]:
    for goal in goals:
        yield from (
            _constants(goal.body) if isinstance(goal, Absent) else (a for a in goal.args if isinstance(a, Literal))
        )


def read_data_domains(
    axioms: Sequence[Axiom], clauses: Sequence[QueryClause], vocabulary: Vocabulary
) -> dict[str, DataDomain]:
    roles = vocabulary.entities.get(DATA_PROPERTY, {})
    constants: dict[str, dict[Literal, None]] = {role: {} for role in roles}
    families = {role: _datatypes(vocabulary.ranges[role]) if role in vocabulary.ranges else set() for role in roles}
    for axiom in axioms:
        used = [name for name in iris(axiom) if name in roles] if axiom.is_logical else []
        found = [c for part in literals(axiom) if (c := canonical(part))] if used else []
        for role in {name for user in used for name in vocabulary.below(user)}:
            constants[role].update(dict.fromkeys(found))
        for part in subterms(axiom) if used else ():
            if isinstance(part, Node) and part.kind in (
                "DataSomeValuesFrom",
                "DataHasValue",
                "DataPropertyAtom",
            ):
                _agree(str(part.args[0]), _datatypes(part.args[-1]), families, axiom)
    for clause in clauses:
        for atom in atoms(clause.query.goals):
            if atom.predicate in roles:
                constants[atom.predicate].update(dict.fromkeys(_constants(clause.query.goals)))
    domains = {}
    for role in roles:
        kinds = families[role] or {_family(constant.datatype) for constant in constants[role]}
        datatype = next((name for name in (DECIMAL, DOUBLE, FLOAT, BOOLEAN) if name in kinds), STRING)
        numeric = datatype in NUMERIC
        fitting = tuple(c for c in constants[role] if (c.datatype in NUMERIC) == numeric)
        domains[role] = DataDomain(datatype, vocabulary.ranges.get(role), fitting, unit=unit_of(role, vocabulary) or "")
    return domains


def _agree(role: str, used: set[str], families: dict[str, set[str]], axiom: Axiom) -> None:
    """In OWL no decimal is a double, so a condition on the wrong datatype would silently never hold."""
    known = families.setdefault(role, set())
    if used and known and not used & known:
        here, there = (" or ".join(f"xsd:{local_name(name)}" for name in sorted(side)) for side in (used, known))
        problem = f"{local_name(role)} holds {there} values, so this condition on {here} can never be met"
        raise InputError(problem, f"Write the condition with {there}.", axiom.file, axiom.line)
    if not known:
        known |= used
