"""The values at which an amount can begin or cease to matter, found from all that reads it.

Between two of them, every axiom and query says the same. So time can jump from one to the next.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from ..ontology import Axiom, Literal, Node, iris, literals
from ..ontology.compiled import DECIMAL, Absent, Atom, Goal, Test, Var, canonical, number, values

_ZERO = Literal("0", DECIMAL)
_ORDERS = ("lessThan", "lessThanOrEqual", "greaterThan", "greaterThanOrEqual")


@dataclass
class Thresholds:
    numbers: list[Decimal] = field(default_factory=list)
    """In order."""
    points: set[Decimal] = field(default_factory=set)
    """Those of the numbers that it is tested to be equal to."""
    partners: dict[str, bool] = field(default_factory=dict)
    """The properties that it is compared with, and whether that is always one of the same object."""
    computed_with: bool = False
    """Then each value may matter."""
    read_at_zero: bool = False
    """Whether anything tells 0 from no value."""
    by_types: dict[frozenset[str], set[Decimal]] = field(default_factory=dict)
    """The numbers, by the lasting types that an object must all have for them to matter to it."""

    def include(self, other: Thresholds) -> None:
        self.numbers = sorted({*self.numbers, *other.numbers})
        self.by_types.setdefault(frozenset(), set()).update(other.numbers)
        self.points |= other.points
        self.partners |= dict.fromkeys(other.partners, False)
        self.computed_with |= other.computed_with
        self.read_at_zero |= other.read_at_zero


def read_thresholds(
    roles: Collection[str],
    rules: Iterable[tuple[Sequence[Goal], Sequence[Atom]]],
    leftover: Iterable[Axiom],
    is_lasting: Callable[[str], bool],
) -> dict[str, Thresholds]:
    """`rules` are the compiled axioms and the queries, each with what it concludes. `roles` are the data properties."""
    found = {role: Thresholds() for role in roles}
    passed_to: set[tuple[str, str]] = set()
    for body, heads in rules:
        goals = list(_flat(body))
        for atom in (goal for goal in goals if isinstance(goal, Atom) and goal.predicate in found):
            numbers = _read(atom, goals, body, found[atom.predicate])
            types = (goal.predicate for goal in body if isinstance(goal, Atom) and goal.args == atom.args[:1])
            found[atom.predicate].by_types.setdefault(frozenset(filter(is_lasting, types)), set()).update(numbers)
            passed = (head for head in heads if head.args[-1] == atom.args[1] and head.predicate in found)
            passed_to.update((atom.predicate, head.predicate) for head in passed)
    for axiom in leftover:
        used = [name for name in iris(axiom) if name in found]
        marks = list(_numbers(literals(axiom))) if used else []
        for role in used:
            found[role].include(Thresholds(marks, set(marks), dict.fromkeys(set(used) - {role}, False), True, True))
    for _ in passed_to:
        for role, other in sorted(passed_to):
            found[role].include(found[other])
    for own in found.values():
        own.numbers = sorted(set(own.numbers))
    return found


def _read(atom: Atom, goals: Sequence[Atom | Test], body: Sequence[Goal], own: Thresholds) -> list[Decimal]:
    subject, value = atom.args
    tests = [goal for goal in goals if isinstance(goal, Test) and value in goal.args]
    partners = {value, *(arg for test in tests if not test.computes for arg in test.args)}
    stated = [*(x for test in tests if not test.computes for x in test.args), value]
    stated += (x for test in tests if isinstance(test.data_range, Node) for x in literals(test.data_range))
    own.numbers += _numbers(stated)
    if not isinstance(value, Var) or any(test.name not in _ORDERS for test in tests):
        own.points.update(_numbers(stated))
    for goal in goals:
        if isinstance(goal, Test):
            own.computed_with |= goal.computes and any(isinstance(x, Var) and x in partners for x in goal.args)
        elif goal is not atom and isinstance(goal.args[-1], Var) and goal.args[-1] in partners:
            own.partners[goal.predicate] = own.partners.get(goal.predicate, True) and goal.args[0] == subject
    bound = {arg for goal in goals if isinstance(goal, Atom) for arg in goal.args}
    # What no atom binds is a parameter of the step.
    own.computed_with |= any(isinstance(x, Var) and x not in bound for x in partners)
    beside = next(level for level in _levels(body) if any(goal is atom for goal in level))
    own.read_at_zero |= not any(test in beside and _fails_at_zero(test, value) for test in tests)
    return list(_numbers(stated))


def _fails_at_zero(test: Test, value: object) -> bool:
    args = [_ZERO if arg == value else arg for arg in test.args]
    known = [arg for arg in args if isinstance(arg, Literal)]
    if len(known) < len(args) or test.computes:
        return False
    if test.data_range is not None:
        return values.contains(test.data_range, _ZERO) == (test.name == "outside")
    return test.name in _ORDERS and not values.compare(test.name, *known)


def _levels(goals: Sequence[Goal]) -> Iterator[Sequence[Goal]]:
    yield goals
    for goal in goals:
        if isinstance(goal, Absent):
            yield from _levels(goal.body)


def _flat(goals: Sequence[Goal]) -> Iterator[Atom | Test]:
    return (goal for level in _levels(goals) for goal in level if not isinstance(goal, Absent))


def _numbers(terms: Iterable[object]) -> Iterator[Decimal]:
    for term in terms:
        if isinstance(term, Literal) and (plain := canonical(term)) and (value := number(plain)) is not None:
            yield Decimal(str(value))
