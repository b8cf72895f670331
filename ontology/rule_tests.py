"""The atoms of a rule that test or compute data values: built-ins and data ranges."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from . import built_ins
from .built_ins import UNKNOWN, computes
from .operands import Uncomputable, shown
from .owl import SWRLB, Literal, Node, Term, local_name

KINDS = ("BuiltInAtom", "DataRangeAtom")


class Match(NamedTuple):
    binding: Mapping[Term, Term]
    failure: str = ""
    """Why a built-in has no value. Then the rule may or may not apply, and its results are bound to UNKNOWN."""


def name_of(atom: Node) -> str:
    """The local name of one of SWRL's built-ins, the IRI of any other, and nothing for a data range."""
    return str(atom.args[0]).removeprefix(SWRLB) if atom.kind == "BuiltInAtom" else ""


def result_of(atom: Node) -> Term | None:
    return atom.args[1] if atom.kind == "BuiltInAtom" and computes(name_of(atom)) else None


def inputs_of(atom: Node) -> tuple[Term, ...]:
    return atom.args[1 if result_of(atom) is None else 2 :]


def in_order(tests: Iterable[Node], bound: Iterable[Term]) -> list[Node]:
    """Each after those that compute its inputs. One whose inputs never get a value is left out."""
    known: set[Term | None] = set(bound)
    waiting, order = list(tests), []
    while ready := [t for t in waiting if all(isinstance(x, Literal) or x in known for x in inputs_of(t))]:
        test = min(ready, key=lambda test: result_of(test) is not None)
        waiting.remove(test)
        order.append(test)
        known.add(result_of(test))
    return order


def passing(tests: Sequence[Node], match: Match, contains: Callable[[Term, Literal], bool]) -> list[Match]:
    """The ways in which no test is false. A false one outweighs a failed one, so a guard may stand anywhere."""
    matches = [match]
    for test in tests:
        matches = [after for before in matches for after in _apply(test, before, contains)]
    return matches


def _apply(test: Node, match: Match, contains: Callable[[Term, Literal], bool]) -> Iterator[Match]:
    binding, failure = match
    name, result = name_of(test), result_of(test)
    inputs = [value for x in inputs_of(test) if isinstance(value := binding.get(x, x), Literal)]
    given = None if result is None else binding.get(result, result)
    try:
        if result is None:
            passes = built_ins.holds(name, *inputs) if name else UNKNOWN in inputs or contains(test.args[0], *inputs)
            found = [match] * passes
        elif isinstance(given, Literal):
            found = [match] * any(built_ins.holds("equal", given, x) for x in built_ins.results(name, *inputs))
        else:
            found = [Match({**binding, result: value}, failure) for value in built_ins.results(name, *inputs)]
    except Uncomputable as error:
        why = f"{local_name(name)} of {' and '.join(map(shown, inputs))} cannot be computed: {error}"
        is_open = result is not None and not isinstance(given, Literal)
        found = [Match({**binding, test.args[1]: UNKNOWN} if is_open else binding, failure or why)]
    yield from found
