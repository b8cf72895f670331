"""Lays the history of a simulation out as a trace: a position for each step, and one for each state inside a step."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from decimal import Decimal

from ...base import ReasonerError, check_deadline
from ...language import switched_by
from ...ontology.compiled import TRUE
from .history import MAX_WAITED, Act, Glimpse, History, Moment, ToolUse
from .time_limits import ZERO, Period, Times
from .whereabouts import Journey

MAX_CLOCKS = 256


def clocks(history: History) -> list[tuple[int, dict[int, Decimal]]]:
    """Each way that the clock can have run: its condition, and by step, how far it was then behind the latest."""
    found: list[tuple[int, dict[int, Decimal]]] = [(TRUE, {})]
    before: Mapping[Decimal, int] = {ZERO: TRUE}
    for step, lags in enumerate(history.lags, 1):
        check_deadline()
        if lags != before:
            both = ((history.conditions.both(old, c), own, lag) for old, own in found for lag, c in lags.items())
            found, before = [(c, own | {step: lag}) for c, own, lag in both if c], lags
        if len(found) > MAX_CLOCKS:
            raise ReasonerError("the open facts let the plan's waits end at too many different times")
    return found


def lay_out(history: History, uses: Mapping[int, ToolUse], lags: Mapping[int, Decimal], timed: bool) -> list[Moment]:
    """These uses of a tool are spelt out as steps. Only a `timed` trace has a position for the end of one."""
    if sum(history.waits.values()) > MAX_WAITED:
        raise ReasonerError(f"the plan waits for more than {MAX_WAITED:,} steps")
    layout, lag = _Layout(history, timed), ZERO
    for moment, following in zip(history.moments, (*history.moments[1:], None), strict=True):
        check_deadline()
        lag = lags.get(moment.step, lag)
        start, end = history.span(moment.step)
        span = Period(start - lag, max(start - lag, end - lags.get(moment.step + 1, lag)))
        glimpses = [seen._replace(time=seen.time - lag) for seen in history.within.get(moment.step, ())]
        if moment.step + 1 in lags:
            # Where an open fact has ended the wait sooner, nothing has happened since.
            glimpses = [seen._replace(time=min(seen.time, span.end)) for seen in glimpses]
        use = uses.get(moment.step) if moment.acts else None
        layout.add_step(moment, span, use)
        if following:
            layout.add_states(moment, glimpses, following, span, use)
    return layout.trace


class _Layout:
    def __init__(self, history: History, timed: bool) -> None:
        self.history, self.timed = history, timed
        self.trace: list[Moment] = []
        self._entered, self._by, self._own = Period(ZERO, ZERO), 0, 0
        """When and in which step the latest state came about, and by which step's own effects, if any."""
        self._effects: dict[int, Period] = {}
        """When each step takes effect, at the earliest and at the latest."""
        self._under_way: list[tuple[Decimal, Moment]] = []

    def add_step(self, moment: Moment, span: Period, use: ToolUse | None) -> None:
        step, (start, end) = moment.step, span
        action = moment.acts[0].action if moment.acts else None
        # `run Microwave for 90 s` switches it on at once. Its time is the microwave's, not the robot's.
        prompt = bool(action and action.end_effects and switched_by(action, self.history.world.knowledge))
        waits = bool(action and action.waits)
        self._effects[step] = Period(start, start) if prompt else Period(end, end) if waits else span
        going, way = self.history.journeys.get(step) or (None, Journey((), {}))
        only_goes = bool(going and action and going.action.iri in action.counts_as)
        if going and not only_goes:
            # The robot goes there first, so the step is done in the room of what it names.
            self._put(Moment(step, moment.state, (going,), inner=True), self._effects[step])
            self._travel(moment, way)
            acts = tuple(act for act in moment.acts if act is not going)
            moment = moment._replace(state=moment.state | way.arrived, acts=acts)
            use = use and use._replace(changes=use.changes | way.arrived)
        if use:
            state = moment.state
            for act, changes in use.first:
                when = self.history.conditions.both(act.when, moment.acts[0].when)
                self._put(Moment(step, state, (act._replace(when=when),), inner=True), Period(start, start))
                state = moment.state | changes | way.arrived
                self._entered, self._by, self._own = Period(start, start), step, step
            self._put(moment._replace(state=state, acts=_side(moment, use.begin)), Period(start, start))
            self._entered, self._by, self._own = Period(start, start), step, step
            last = () if self.timed else _side(moment, use.end)
            self._put(Moment(step, use.changes, (*moment.acts, *last)), span, waits)
        else:
            self._put(moment, Period(start, start) if prompt else span, waits)
        if only_goes:
            self._travel(moment, way)
            self._put(Moment(step, moment.state | way.arrived, inner=True), span)
        self._under_way = [pair for pair in (*self._under_way, *[(end, moment)] * (not prompt)) if pair[0] > start]

    def _travel(self, moment: Moment, way: Journey) -> None:
        step = moment.step
        self._entered, self._by, self._own = self._effects[step], step, step
        for there in filter(None, way.passed):
            self._put(Moment(step, moment.state | there, inner=True), self._effects[step])

    def add_states(
        self, moment: Moment, glimpses: Sequence[Glimpse], following: Moment, span: Period, use: ToolUse | None
    ) -> None:
        step, end, state = moment.step, span.end, self.trace[-1].state
        # The glimpses know nothing of what the tool or the journey has changed.
        meanwhile = {fact: c for fact, c in state.items() if c != moment.state.get(fact)}

        self._by = step
        for time, seen, acts, own in glimpses:
            if acts:
                self._put(Moment(step, state, acts, inner=True), Period(time, time))
            if (new := seen | meanwhile) != state and not (use and own == step):
                state, self._entered, self._own = new, self._effects[own] if own else Period(time, time), own
                self._put(Moment(step, state, inner=True), Period(time, max(time, end)))
        if use and self.timed:
            self._put(Moment(step, state, _side(moment, use.end), inner=True), Period(end, end))
        if state != following.state:
            self._entered, self._own = Period(end, end) if use else span, step
        elif self.trace[-1].inner and not (self.trace[-1].acts or self.trace[-1].ongoing):
            self.trace.pop()
        for _ in range(1, self.history.waits.get(step, 1)):
            self._put(Moment(step, following.state), Period(end, end))

    def _put(self, moment: Moment, acted: Period, waits: bool = False) -> None:
        others = (other for end, other in self._under_way if end > self._entered.start and other.step != self._own)
        times = Times(self._entered, acted, self._by, moment.step, waits, moment.inner)
        ongoing = tuple(other.acts[0] for other in others if other.acts)
        self.trace.append(Moment(moment.step, moment.state, moment.acts, moment.inner, ongoing, times))


def _side(moment: Moment, act: Act | None) -> tuple[Act, ...]:
    return (act._replace(when=moment.acts[0].when),) if act else ()
