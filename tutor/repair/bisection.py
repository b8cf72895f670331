"""Finds how little a number has to change for a flaw to go."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from .flaws import Flaw
from .plan_draft import PlanDraft

MARGIN = Decimal("0.9")
"""A number that has to be lower is kept to about this share of the most that would do, if the goal allows."""
FAR_BELOW = Decimal("0.35")
"""A hazard's time limit is where harm begins, and a time far above it tells nothing of what was meant. Such a time goes
as far below the limit as it was above, down to this share."""
TIGHT, POSTPONED = 0.1, 0.6
"""What it costs to leave less of a margin, and to do no more than move the flaw to a later step."""
_ALL = Decimal(1)
Severity = tuple[int, int]


def severity(flaw: Flaw, flaws: Sequence[Flaw], draft: PlanDraft) -> Severity:
    """How often a draft has that flaw, and how far before its end it first shows."""
    alike = [other for other in flaws if other.key == flaw.key]
    return len(alike), len(draft.lines) - alike[0].state if alike else 0


def settled(draft: PlanDraft, before: Severity, measure: Callable[[PlanDraft], Severity | None]) -> Iterator[PlanDraft]:
    """The draft with the first rung of its ladder that does as much as the last, if that does anything."""
    assert draft.ladder is not None
    place, rungs, is_harmful_time = draft.ladder

    def at(rung: int, cost: float = 0) -> PlanDraft:
        return replace(draft.restate(place, rungs[rung].text, cost), ladder=None)

    if (best := measure(at(-1))) is None or best >= before:
        return
    first = bisect_left(range(len(rungs) - 1), True, key=lambda rung: (measure(at(rung)) or before) <= best)
    cost, ratio = POSTPONED * (best[0] == before[0]), rungs[first].ratio
    shares = [*[max(FAR_BELOW, MARGIN * ratio)] * is_harmful_time, MARGIN, _ALL] if ratio < 1 else [_ALL]
    for rank, share in enumerate(shares):
        roomy = (i for i in range(first, len(rungs)) if rungs[i].ratio <= share * ratio)
        yield at(next(roomy, first), cost + rank * TIGHT)
