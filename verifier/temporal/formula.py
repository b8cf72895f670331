"""Linear temporal logic on finite traces, in negation normal form, and its progression."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ...base import ReasonerError

MAX_ALTERNATIVES = 512


class Formula(NamedTuple):
    """`number` is an atom's index; for `within` and `throughout`, how many positions from here on; for a time limit,
    milliseconds. For `next` it is 1 where a whole step is meant, and 0 for the very next position.
    """

    op: str
    args: tuple[Formula, ...] = ()
    number: int = 0


Residue: TypeAlias = frozenset[frozenset[Formula]]
"""What must hold from the next position on: all the formulas of any one alternative."""

YES, NO = Formula("and"), Formula("or")
MET: Residue = frozenset({frozenset()})
BROKEN: Residue = frozenset()
TIME_LIMITS = frozenset({"deadline", "delay", "every", "longest", "shortest", "most", "least", "finish"})
"""Each is a whole rule, with two parts. A part that the rule restricts is negated, as it is in an implication."""
_DUALS = {"atom": "not", "and": "or", "next": "weak next", "until": "release", "within": "throughout"}
_DUALS |= {b: a for a, b in _DUALS.items()}


def negate(f: Formula) -> Formula:
    return Formula(_DUALS[f.op], tuple(map(negate, f.args)), f.number)


def make(op: str, *args: Formula, number: int = 0) -> Formula:
    return Formula(op, args, number)


def implies(a: Formula, b: Formula) -> Formula:
    return make("or", negate(a), b)


def always(f: Formula) -> Formula:
    return make("release", NO, f)


def eventually(f: Formula) -> Formula:
    return make("until", YES, f)


def literals(f: Formula) -> Iterator[Formula]:
    if f.op in ("atom", "not"):
        yield f
    for arg in f.args:
        yield from literals(arg)


def is_temporal(f: Formula) -> bool:
    return f.op not in ("atom", "not", "and", "or") or any(map(is_temporal, f.args))


def is_true(f: Formula, truths: Sequence[bool]) -> bool:
    """For a formula that is not temporal."""
    if f.op in ("atom", "not"):
        return truths[f.number] == (f.op == "atom")
    return (all if f.op == "and" else any)(is_true(arg, truths) for arg in f.args)


def conjuncts(f: Formula) -> Iterator[Formula]:
    if f.op == "and":
        yield from (part for arg in f.args for part in conjuncts(arg))
    else:
        yield f


def start(f: Formula) -> Residue:
    return frozenset({frozenset({f})})


def _either(parts: Sequence[Residue]) -> Residue:
    alternatives = frozenset().union(*parts)
    if len(alternatives) > MAX_ALTERNATIVES:
        raise ReasonerError("a temporal rule is too complex to monitor; split it into several")
    return frozenset(a for a in alternatives if not any(b < a for b in alternatives))


def _both(parts: Sequence[Residue]) -> Residue:
    result = MET
    for part in parts:
        result = _either([frozenset(a | b for a in result for b in part)])
    return result


def progress(residue: Residue, truths: Sequence[bool], last: bool, inner: bool = False) -> Residue:
    """Consumes one position. At the last one, the result is MET or BROKEN.

    An `inner` position is a state inside a step, and does not count as a step.
    """

    def later(f: Formula, strong: bool) -> Residue:
        return (BROKEN if strong else MET) if last else start(f)

    def step(f: Formula) -> Residue:
        op, args, number = f
        if op in ("atom", "not"):
            return MET if truths[number] == (op == "atom") else BROKEN
        if op in ("next", "weak next"):
            return later(make("at a step", *args) if number else args[0], op == "next")
        if op == "at a step":
            return start(f) if inner else step(args[0])
        now = [step(arg) for arg in args]
        if op == "until":
            return _either([now[1], _both([now[0], later(f, True)])])
        if op == "release":
            return _both([now[1], _either([now[0], later(f, False)])])
        if op in ("within", "throughout") and (left := number - (not inner)):
            now.append(later(Formula(op, args, left), op == "within"))
        return _either(now) if op in ("or", "within") else _both(now)

    return _either([_both([step(f) for f in alternative]) for alternative in residue])
