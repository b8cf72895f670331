"""Lets time pass, from one threshold to the next. So a long wait costs no more than a short one."""

from __future__ import annotations

from collections.abc import Callable, Collection
from decimal import Decimal

from ...base import Forkable, ReasonerError, check_deadline
from ...ontology import Fact
from ...ontology.compiled import TRUE
from .flows import Flows
from .laws import merged
from .stopwatches import NEVER, Stopwatches
from .tallies import ZERO, Numbers
from .windows import Windows
from .world import MAX_ROUNDS, World

MAX_THRESHOLDS = 2_000
"""In one step."""


class Clock(Forkable):
    def __init__(self, world: World) -> None:
        self.world, self.conditions = world, world.conditions
        self.stopwatches, self.flows, self.windows = Stopwatches(world), Flows(world), Windows(world)
        self.spans: dict[int, tuple[Decimal, Decimal]] = {}
        """By step, the seconds at which it starts and ends."""
        self.lags: Numbers = {ZERO: TRUE}
        """How far the clock is behind `now` in each completion, since a `wait until` was over sooner there."""

    def start(self) -> None:
        """Call once the laws have applied to the scene, which may state the times that stopwatches begin with."""
        world = self.world
        stated = (fact for role in world.knowledge.amounts.stopwatches for fact, _ in world.tables.facts(role))
        world.set_times |= {fact: condition for fact in stated if (condition := world.asserted.get(fact))}
        world.untimed = [None]
        self.follow()

    @property
    def now(self) -> Decimal:
        return self.world.now

    @property
    def next_change(self) -> Decimal:
        """Before this time, no threshold is reached."""
        return self._next(TRUE)

    def watch(self, role: str, limits: Collection[Decimal]) -> None:
        """For an amount that a goal, a rule or a step reads, with the numbers that it compares it with."""
        known = self.flows.limits
        self.flows.limits = self.stopwatches.limits = {**known, role: (*known.get(role, ()), *limits)}
        self._assert(self.stopwatches.watch(role))

    def follow(self) -> None:
        """Call after the state has changed, before it is judged."""
        world, alike, given = self.world, self.conditions.alike, dict[Fact, int]()
        for _ in range(MAX_ROUNDS):
            if not world.untimed and not world.set_times:
                return
            changed, world.untimed = merged(world.untimed), []
            self.flows.follow(changed)
            self.windows.follow(changed)
            facts = self.stopwatches.follow(changed)
            # Under bounds, a timer that may stop what starts it would go round for ever with nothing new to say.
            if any(fact not in given or not alike(condition, given[fact]) for fact, condition in facts.items()):
                given |= facts
                world.restate(facts)
                world.change({})
        raise ReasonerError(f"the stopwatches of the ontology do not settle within {MAX_ROUNDS} rounds")

    def run_for(self, seconds: Decimal, look: Callable[[], None]) -> None:
        """`look` is called before time first changes anything, and after each change."""
        end, stopwatches = self.now + seconds, self.stopwatches
        if (
            end < min(stopwatches.next, self.windows.next_end(TRUE))
            and not self.flows.rates
            and not stopwatches.watched
        ):
            self.world.now = end
            return
        look()
        for _ in range(MAX_THRESHOLDS):
            if self.now >= end:
                return
            self._advance(to := min(end, self._next(TRUE)), TRUE, look, last=to == end)
        raise _restless()

    def run_until(self, holds: Callable[[], int], look: Callable[[], None]) -> int:
        """Gives the completions in which it never comes to hold."""
        conditions, waiting, ended = self.conditions, TRUE, dict[Decimal, int]()
        look()
        for _ in range(MAX_THRESHOLDS):
            over = conditions.both(waiting, holds())
            waiting = conditions.unless(waiting, over)
            if over and waiting:
                conditions.include(ended, self.now, over)
                self._assert(self.stopwatches.hold(over))
            if not waiting or (due := self._next(waiting)) == NEVER:
                break
            self._advance(due, waiting, look)
        else:
            raise _restless()
        if ended:
            self._assert(self.stopwatches.release())
            conditions.include(ended, self.now, conditions.none_of(ended.values()))
            self._lag(ended)
        return waiting

    def _lag(self, ended: Numbers) -> None:
        conditions, lags = self.conditions, dict[Decimal, int]()
        for lag, before in self.lags.items():
            for time, condition in ended.items():
                if holds := conditions.both(before, condition):
                    conditions.include(lags, lag + self.now - time, holds)
        self.lags = lags if conditions.exact else self.world.tallies.ends(lags)

    def _next(self, passing: int) -> Decimal:
        return min(self.stopwatches.next, self.windows.next_end(passing), self.now + self.flows.until_next(passing))

    def _advance(self, to: Decimal, passing: int, look: Callable[[], None], last: bool = False) -> None:
        check_deadline()
        world = self.world
        changes = self.flows.after(to - self.now, passing, last) | self.windows.until(to, passing)
        world.now = to
        if changes := changes | self.stopwatches.reached():
            world.restate(changes)
            # What a law ends at this very moment has still been so.
            look()
            world.change({}, by_itself=True)
            self.follow()
            look()

    def _assert(self, facts: dict[Fact, int]) -> None:
        if facts:
            self.world.restate(facts)
            self.world.change({})
            self.follow()


def _restless() -> ReasonerError:
    return ReasonerError(f"amounts and times pass more than {MAX_THRESHOLDS:,} thresholds in one step")
