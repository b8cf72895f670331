"""Runs a time limit over a trace whose atoms carry conditions, and says how it is missed."""

from __future__ import annotations

from collections.abc import Sequence

from ...base import SECONDS, ReasonerError, amount_text, check_deadline
from ...language import time_text
from ...ontology.compiled import FALSE, TRUE, Conditions
from .time_limits import ZERO, Elapsed, Overrun, TimeLimit, Times
from .violations import Trace, valuations

MAX_READINGS = 512


def overruns(limit: TimeLimit, trace: Trace, times: Sequence[Times], conditions: Conditions) -> dict[Overrun, int]:
    """The first overrun of each completion, with its condition."""
    series = [dict(pairs) for pairs in trace]
    found: dict[Overrun, int] = {}
    cases = {Elapsed(): TRUE}
    for at, now in enumerate(times):
        check_deadline()
        following: dict[Elapsed, int] = {}
        for truths, holds in valuations([atom.get(at, FALSE) for atom in series], conditions):
            for reading, reached in cases.items():
                if condition := conditions.both(holds, reached):
                    result = limit.advance(reading, truths, now, at == len(times) - 1)
                    if isinstance(result, Overrun):
                        conditions.include(found, result, condition)
                    else:
                        conditions.include(following, result, condition)
        cases = following
        if len(cases) > MAX_READINGS and conditions.exact:
            raise ReasonerError("the open facts give a time limit too many cases to monitor")
        if len(cases) > MAX_READINGS:
            doubt = conditions.any_of(c for pairs in trace for _, c in pairs if c != TRUE)
            return found | {Overrun(limit.seconds, ZERO, 0, now.step, now.step, ZERO): doubt}
    return found


def measured(limit: TimeLimit, overrun: Overrun, subject: str) -> str:
    """`Fridge is open for 93 s, steps 1 to 3; the limit is 1 min`. `subject` says what the limit times."""
    first, last = overrun.first, overrun.last
    steps = f"from the start to step {last}" if not first else f"steps {first} to {last}"
    steps = f"step {last}" if first == last else steps
    taken, bound = amount_text(overrun.taken, SECONDS), bound_text(int(limit.seconds * 1000))
    if taken == amount_text(limit.seconds, SECONDS):
        taken = f"{overrun.taken.normalize():f} s"  # Rounded, it would seem to keep the limit.
    if limit.kind in ("deadline", "every"):
        what = f"{taken} pass{' and the plan ends' * overrun.is_open} before {subject}"
    elif limit.kind == "delay":
        what = f"only {taken} pass before {subject}"
    elif limit.kind == "finish":
        what = f"the plan takes {taken}"
    else:
        total = " in total" * (limit.kind in ("most", "least"))
        what = f"{subject} for {'only ' * (not overrun.too_long)}{taken}{total}{' so far' * overrun.is_open}"
    return f"{what}, {steps if last else 'at the start'}; the {'limit' if overrun.too_long else 'least'} is {bound}"


def bound_text(milliseconds: int) -> str:
    """A strict limit is stored as one that is a millisecond tighter."""
    off = {999: 1, 1: -1}.get(milliseconds % 1000, 0) if milliseconds > 1 else 0
    return {1: "less than ", -1: "more than ", 0: ""}[off] + time_text(milliseconds + off)
