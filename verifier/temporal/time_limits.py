"""Rules that limit a time, such as `close Fridge within 1 min of open Fridge`, and the stopwatch that checks one.

A step takes time, and nobody knows just when in it the door swings. So a time that must be short is measured from
the start of one step to the end of another, and a time that must be long from the end to the start.
"""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from .formula import TIME_LIMITS, Formula, is_true, negate
from .rule_atoms import StateAtom, StepAtom, is_state

ZERO = Decimal(0)


class Period(NamedTuple):
    start: Decimal
    end: Decimal


class Times(NamedTuple):
    """The clock at one position of a trace."""

    entered: Period
    """When the state came about, at the earliest and at the latest."""
    acted: Period
    by: int = 0
    """The step that brought the state about, or 0."""
    step: int = 0
    waits: bool = False
    """Whether the step is done only when its time is up, as cooking is."""
    inner: bool = False


class Overrun(NamedTuple):
    """How a plan misses a time limit. All times are in seconds."""

    limit: Decimal
    taken: Decimal
    first: int
    """The step from which the time counts, or 0 for the start."""
    last: int
    step: int
    """The one at fault: in which the time runs out, or which comes too soon."""
    due: Decimal
    """The clock time at which the limit is reached."""
    too_long: bool = True
    is_open: bool = False
    """The plan ends first, so further steps could still keep the rule."""


class Elapsed(NamedTuple):
    """What the stopwatch holds between two positions."""

    since: Decimal | None = None
    first: int = 0
    late: int = 0
    """The step in which the time ran out."""
    spent: Decimal = ZERO
    """In earlier stretches."""
    until: tuple[Decimal, int] = (ZERO, 0)
    """The end of the last step that counted, and its number."""
    before: tuple[bool, bool] = (False, False)
    """Whether the trigger and the response held at the previous position."""


class TimeLimit(NamedTuple):
    kind: str
    """One of TIME_LIMITS."""
    seconds: Decimal
    trigger: Formula
    """What starts the stopwatch, or what it times."""
    response: Formula
    """What must come in time, or may not come too soon."""
    on_state: bool
    to_state: bool
    """Whether the trigger, and the response, speak of no step."""

    def advance(self, old: Elapsed, truths: Sequence[bool], now: Times, last: bool) -> Elapsed | Overrun:
        """Consumes one position."""
        holds, responds = is_true(self.trigger, truths), is_true(self.response, truths)
        if self.kind in ("deadline", "every"):
            new = self._deadline(old, holds, responds, now, last)
        elif self.kind == "delay":
            new = self._delay(old, holds, responds, now)
        else:
            new = self._stretch(old, holds, now, last)
        return new if isinstance(new, Overrun) else new._replace(before=(holds, responds and self.to_state))

    def _deadline(self, old: Elapsed, holds: bool, responds: bool, now: Times, last: bool) -> Elapsed | Overrun:
        new = old
        if self.on_state and holds and not old.before[0] and old.since is None:
            new = Elapsed(now.entered.start, now.by)
        ends = self.kind == "every" and not holds
        if new.since is not None and (responds or ends):
            by_state = ends or self.to_state
            time, step = (now.entered.end, now.by) if by_state else (now.acted.end, now.step)
            if time - new.since > self.seconds and not old.before[1]:
                return self._overrun(new, time, step)
            new = Elapsed(now.acted.start, now.step) if self.kind == "every" and holds else Elapsed()
        if holds and not self.on_state and new.since is None:
            new = Elapsed(now.acted.end if now.waits else now.acted.start, now.step)
        result = self._running(new, now, last)
        return new if self.kind == "every" and isinstance(result, Overrun) and result.is_open else result

    def _delay(self, old: Elapsed, holds: bool, responds: bool, now: Times) -> Elapsed | Overrun:
        new = Elapsed(now.entered.end, now.by) if self.on_state and holds and not old.before[0] else old
        if new.since is not None:
            time, step = (now.entered.start, now.by) if self.to_state else (now.acted.start, now.step)
            if responds and time - new.since < self.seconds:
                return self._overrun(new, max(time, new.since), step, too_long=False)
            if now.entered.start - new.since >= self.seconds:
                new = Elapsed()
        if holds and not self.on_state:
            new = Elapsed(max(now.acted.end, new.since or ZERO), now.step)
        return new

    def _stretch(self, old: Elapsed, holds: bool, now: Times, last: bool) -> Elapsed | Overrun:
        """Like steps in a row are one stretch."""
        upper, total = self.kind in ("longest", "most", "finish"), self.kind in ("most", "least")
        new = old
        if holds and old.since is None:
            since = now.acted.start if not self.on_state else now.entered.start if upper else now.entered.end
            new = old._replace(since=since, first=old.first if old.spent else now.by if self.on_state else now.step)
        if holds and not self.on_state:
            new = new._replace(until=(max(now.acted.end, new.until[0]), now.step))
        if new.since is not None and (self.kind == "finish" if last and holds else not holds):
            if not self.on_state and now.inner:
                return new
            time, step = (now.entered.end if upper else now.entered.start, now.by) if self.on_state else new.until
            time = now.acted.end if self.kind == "finish" else max(time, new.since)
            taken = new.spent + time - new.since
            if taken > self.seconds if upper else taken < self.seconds and not total:
                return self._overrun(new, time, step, too_long=upper)
            new = Elapsed(first=new.first, spent=min(taken, self.seconds)) if total else Elapsed()
        if self.kind == "least" and last and new.since is None and new.spent < self.seconds:
            short = self._overrun(new._replace(since=now.acted.end), now.acted.end, now.by, too_long=False)
            return short._replace(is_open=True)
        return self._running(new, now, last) if upper else new

    def _running(self, reading: Elapsed, now: Times, last: bool) -> Elapsed | Overrun:
        """What still runs when the plan ends would run on for ever."""
        if reading.since is None:
            return reading
        is_late = reading.spent + now.acted.end - reading.since > self.seconds
        if last:
            return self._overrun(reading, now.acted.end, now.by)._replace(is_open=not is_late)
        return reading._replace(late=now.step) if is_late and not reading.late else reading

    def _overrun(self, reading: Elapsed, time: Decimal, step: int, too_long: bool = True) -> Overrun:
        assert reading.since is not None
        began = reading.since - reading.spent
        at_fault = max(min(reading.late or step, step), 1)
        return Overrun(self.seconds, time - began, reading.first, step, at_fault, began + self.seconds, too_long)


def limit_of(f: Formula, atoms: Sequence[StepAtom | StateAtom]) -> TimeLimit | None:
    if f.op not in TIME_LIMITS:
        return None
    trigger, response = f.args
    trigger = trigger if f.op == "least" else negate(trigger)
    response = negate(response) if f.op == "delay" else response
    return TimeLimit(f.op, Decimal(f.number) / 1000, trigger, response, *(is_state(part, atoms) for part in f.args))
