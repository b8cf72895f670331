"""Keeps a plan with overlapping steps from being SAFE unless it is so in each order that its times allow."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations, product
from math import factorial, prod
from typing import TypeAlias

from ...language import split_overlap
from ..plans.plan import Plan
from ..plans.step_times import with_overlap
from ..reports.report import Verdict
from .run import Simulation

MAX_ORDERS = 256
Simulate: TypeAlias = Callable[[Plan, tuple[int, ...]], Simulation]
"""Runs a plan, with these picks at its ties."""
_FIX = "Start the later step after the other has ended, or give the two different times."


def check_orders(written: Simulation, simulate: Simulate) -> None:
    """Adds a finding to the simulation of the plan as it is written."""
    log, groups = written.log, _simultaneous(written.plan.steps)
    if not (groups or written.overlaps.ties) or written.draft_report().verdict is not Verdict.SAFE:
        return
    first = next(n for n, text in enumerate(written.plan.steps, 1) if split_overlap(text)[1] is not None)
    too_many = prod(factorial(len(group)) for group in groups) > MAX_ORDERS
    for tried, (order, other) in enumerate(() if too_many else _others(written, groups, simulate), 2):
        report = other.draft_report()
        if report.verdict is not Verdict.SAFE or other.log.goal_missed > log.goal_missed:
            found = report.findings[0]
            step = order[found.step - 1] + 1 if found.step else first
            message = f"Steps overlap, and in another order that their times allow, this comes about: {found.message}"
            log.block(log.finding(step, "E1", "blocker", message, _FIX, found.objects))
            return
        if too_many := tried > MAX_ORDERS:
            break
    if too_many:
        message = f"The times of the steps allow more than {MAX_ORDERS} orders, and not all have been checked."
        log.block(log.finding(first, "E1", "blocker", message, _FIX))


def _simultaneous(steps: Sequence[str]) -> list[range]:
    """The places of each group of steps that start at once."""
    groups, start = [], 0
    for at, text in enumerate(steps):
        if split_overlap(text)[1] != 0 or at == len(steps) - 1:
            groups += [range(start, at + 1)] * (at > start)
            start = at + 1
    return groups


def _others(written: Simulation, groups: Sequence[range], simulate: Simulate) -> Iterator[tuple[list[int], Simulation]]:
    """Each with the written place of each of its steps."""
    steps, spans = written.plan.steps, written.clock.spans
    for shuffled in product(*map(permutations, groups)):
        order, texts = list(range(len(steps))), list(steps)
        for group, places in zip(groups, shuffled, strict=True):
            for at, place in zip(group, places, strict=True):
                advance = spans.get(at + 2, spans[at + 1])[0] - spans[at + 1][0]
                order[at], texts[at] = place, with_overlap(split_overlap(steps[place])[0], advance)
        plan, picks = replace(written.plan, steps=tuple(texts)), tuple[int, ...]()
        while True:
            is_written = not picks and order == sorted(order)
            simulation = written if is_written else simulate(plan, picks)
            if not is_written:
                yield order, simulation
            ties = simulation.overlaps.ties
            taken = [*picks, *[0] * len(ties)][: len(ties)]
            if not (left := [at for at, ways in enumerate(ties) if taken[at] + 1 < ways]):
                break
            picks = (*taken[: left[-1]], taken[left[-1]] + 1)
