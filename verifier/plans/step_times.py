"""Carries the times of a PDDL plan into the text of its steps, which is all that a report or a repair keeps.

`0: (run microwave) [90]` before `5: (pick mug) [2]` becomes `run microwave taking 90 s, next after 5 s`.
"""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from ...base.text import ListItem

SEPARATION = Decimal("0.01")
"""Planners leave a gap of at most this between two actions only to order them."""


class Timing(NamedTuple):
    """In seconds, as far as the plan states them."""

    start: Decimal | None = None
    duration: Decimal | None = None


def with_overlap(text: str, seconds: Decimal) -> str:
    return f"{text}, next after {_seconds(seconds)}"


def timed_steps(steps: Sequence[ListItem], timings: Sequence[Timing]) -> list[ListItem]:
    """A gap becomes a `wait`, so that a robot keeps it too."""
    gaps = [_gap(*pair) for pair in zip(timings, (*timings[1:], Timing()), strict=True)]
    durative = any(timing.duration is not None for timing in timings)
    overlaps = any(gap is not None and gap < (t.duration or 0) for gap, t in zip(gaps, timings, strict=True))
    found = []
    if steps and (first := timings[0].start) and first > 1 and durative:
        found.append(ListItem(f"wait {_seconds(first)}", steps[0].line))
    for step, (_, duration), gap in zip(steps, timings, gaps, strict=True):
        text, pause = step.text, Decimal()
        # `(wait 60) [60]` says it twice.
        if duration is not None and text.split()[1:] != [f"{duration.normalize():f}"]:
            text += f" taking {_seconds(duration)}"
        if gap is not None and duration is None:
            # Without durations, `0:`, `1:` and `2:` only number the steps.
            text = with_overlap(text, gap) if durative or gap > 1 else text
        elif gap is not None and duration is not None:
            pause = gap - duration
            text = with_overlap(text, gap) if pause < 0 or (overlaps and 0 < pause <= SEPARATION) else text
        found.append(step._replace(text=text))
        found += [ListItem(f"wait {_seconds(pause)}", step.line)] * (pause > SEPARATION)
    return found


def _gap(timing: Timing, following: Timing) -> Decimal | None:
    """None where a new list starts."""
    if timing.start is None or following.start is None or following.start < timing.start:
        return None
    return following.start - timing.start


def _seconds(seconds: Decimal) -> str:
    return f"{seconds.normalize():f} s"
