"""How long something has held of each object, at a stretch or in total.

A stopwatch's fact is only asserted anew when its time passes a threshold, since nothing can tell the values between
two apart. So a step that passes none costs nothing.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Literal, NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

from ...axioms import Knowledge, X
from ...base import Forkable, check_deadline
from ...ontology import Fact
from ...ontology.compiled import FALSE, TRUE, Assignment, SubjectQuery
from ...scenegraph import thresholds_of
from .laws import Changes, Queries, rows_for
from .tallies import ZERO, Numbers, numbers
from .world import World

NEVER = Decimal("Infinity")
INSTANT = Decimal("0.001")
"""So many seconds after it has reached a threshold, an amount is past it."""
Key: TypeAlias = tuple[str, str]
"""A property and an object."""


class Lap(NamedTuple):
    """One way in which a stopwatch can stand."""

    mode: Literal["running", "stopped", "paused"]
    """While it is paused it shows nothing, and goes on from its old time if it starts again soon enough."""
    base: Decimal
    """While it runs, the time on the clock at which it showed 0. Otherwise the seconds that it has counted."""
    since: int
    """The step that started it, or 0."""
    expires: Decimal = NEVER
    """The time on the clock at which a pause has become a rest."""
    held: bool = False
    """In the completions whose `wait until` is over, while time goes on in the others. Its times count from then."""

    def seconds(self, now: Decimal) -> Decimal:
        if self.mode != "running":
            return self.base
        return -self.base if self.held else now - self.base

    def put(self, mode: Literal["running", "stopped", "paused"], now: Decimal) -> Lap:
        return Lap(mode, now - self.seconds(now) if mode == "running" else self.seconds(now), self.since)

    def holding(self, held: bool, now: Decimal) -> Lap:
        if held == self.held or self.mode == "stopped":
            return self
        shift = -now if held else now
        base = self.base + shift if self.mode == "running" else self.base
        return Lap(self.mode, base, self.since, self.expires + shift, held)


_QUERIES: WeakKeyDictionary[Knowledge, Queries] = WeakKeyDictionary()


class Stopwatches(Forkable):
    def __init__(self, world: World) -> None:
        self.world, self.conditions, knowledge = world, world.conditions, world.knowledge
        self._kinds, self._thresholds = knowledge.amounts.stopwatches, knowledge.thresholds
        if knowledge not in _QUERIES:
            queries = {r: [SubjectQuery(c.query.goals, (X,)) for c in kind.clauses] for r, kind in self._kinds.items()}
            _QUERIES[knowledge] = Queries(queries)
        self._queries = _QUERIES[knowledge]
        self._partners = frozenset(name for role in self._kinds for name in self._thresholds[role].partners)
        self.laps: dict[Key, Mapping[Lap, int]] = {}
        self.stopped_at: dict[tuple[Key, Lap], Decimal] = {}
        """When each lap that was running has ended, since this was last cleared."""
        self.watched = frozenset(role for role in self._kinds if self._thresholds[role].computed_with)
        """Those whose very value is read, and so is asserted anew after each step."""
        self.limits: Mapping[str, tuple[Decimal, ...]] = {}
        """Further thresholds, which the plan brings."""
        self._due: dict[Key, Decimal] = {}
        self.next = NEVER
        """No threshold is reached before this time."""

    def follow(self, changed: Changes) -> dict[Fact, int]:
        """Starts and stops them after a change. Gives what to assert."""
        world, tables, keys = self.world, self.world.tables, dict[Key, None]()
        affected = self._queries.affected(tables, changed)
        for fact, condition in world.set_times.items():
            self._set(key := (fact[0], fact[1]), *next(iter(numbers({fact[-1]: condition}).items())))
            keys[key] = None
            if (subjects := affected.setdefault(fact[0], {})) is not None:
                subjects[fact[1]] = TRUE
        world.set_times = {}
        for role, subjects in affected.items():
            running = rows_for(self._queries.queries[role], tables, subjects)
            for x in (*running, *(y for r, y in self.laps if r == role)) if subjects is None else subjects:
                if (x in running or (role, x) in self.laps) and self._switch((role, x), running.get(x, FALSE)):
                    keys[role, x] = None
        if changed is None or not self._partners.isdisjoint(changed):
            keys |= {key: None for key in self.laps if self._thresholds[key[0]].partners}
        return self._show(keys) if keys else {}

    def reached(self) -> dict[Fact, int]:
        """What to assert, now that time has passed."""
        now, keys = self.world.now, []
        if self.next <= now:
            keys = [key for key, due in self._due.items() if due <= now]
        found = self._show([*keys, *(key for key in self.laps if key[0] in self.watched)] if self.watched else keys)
        if self.next <= now:
            self.next = min(self._due.values(), default=NEVER)
        return found

    def watch(self, role: str) -> dict[Fact, int]:
        self.watched |= self._kinds.keys() & {role}
        return self._show([key for key in self.laps if key[0] == role])

    def hold(self, condition: int) -> dict[Fact, int]:
        """Time stands still in these completions, until `release`."""
        now = self.world.now
        for key, laps in list(self.laps.items()):
            held = ((lap.holding(True, now), self.conditions.both(c, condition)) for lap, c in laps.items())
            self._keep(key, (*held, *((lap, self.conditions.unless(c, condition)) for lap, c in laps.items())))
        return self._show(list(self.laps))

    def release(self) -> dict[Fact, int]:
        now = self.world.now
        for key, laps in list(self.laps.items()):
            self._keep(key, ((lap.holding(False, now), c) for lap, c in laps.items()))
        return self._show(list(self.laps))

    def readings(self, key: Key) -> Numbers:
        """What it shows now, in its own unit."""
        found: Numbers = {}
        for lap, condition in self._showing(key):
            self.conditions.include(found, lap.seconds(self.world.now) / self._kinds[key[0]].seconds, condition)
        return found

    def lap(self, key: Key, assignment: Assignment) -> Lap | None:
        return next((lap for lap, c in self._showing(key) if self.conditions.holds(c, assignment)), None)

    def _showing(self, key: Key) -> Iterator[tuple[Lap, int]]:
        return (pair for pair in self.laps.get(key, {}).items() if pair[0].mode != "paused")

    def _set(self, key: Key, value: Decimal, condition: int) -> None:
        others = ((lap, self.conditions.unless(c, condition)) for lap, c in self.laps.get(key, {}).items())
        lap = Lap("running", self.world.now - value * self._kinds[key[0]].seconds, self.world.step)
        self._keep(key, (*others, (lap, condition)))

    def _switch(self, key: Key, runs: int) -> bool:
        old = self.laps.get(key, {})
        self._keep(key, self._switched(key, old, runs))
        return self.laps.get(key, {}) != old

    def _switched(self, key: Key, laps: Mapping[Lap, int], runs: int) -> Iterator[tuple[Lap, int]]:
        conditions, now, kind = self.conditions, self.world.now, self._kinds[key[0]]
        laps = {lap: condition for lap, condition in laps.items() if lap.held or lap.expires > now}
        for lap, condition in laps.items():
            yield lap if lap.mode == "running" else lap.put("running", now), conditions.both(condition, runs)
            if not (ends := conditions.unless(condition, runs)):
                continue
            if lap.mode != "running":
                yield lap, ends
                continue
            self.stopped_at.setdefault((key, lap), now)
            if kind.total:
                yield lap.put("stopped", now), ends
            elif rest := min(kind.rest, lap.seconds(now)):
                yield lap.put("paused", now)._replace(expires=now + rest), ends
        yield Lap("running", now, self.world.step), conditions.unless(runs, conditions.any_of(laps.values()))

    def _keep(self, key: Key, pairs: Iterable[tuple[Lap, int]]) -> None:
        laps: dict[Lap, int] = {}
        for lap, condition in pairs:
            if condition:
                self.conditions.include(laps, lap, condition)
        if len(laps) > 2 and not self.conditions.exact:
            # The longest and the shortest of each mode stand for all.
            modes: dict[tuple[str, bool], list[Lap]] = {}
            for lap in laps:
                modes.setdefault((lap.mode, lap.held), []).append(lap)
            laps = {
                end(alike)._replace(expires=end(lap.expires for lap in alike)): self.conditions.any_of(
                    laps[lap] for lap in alike
                )
                for alike in modes.values()
                for end in (min, max)
            }
        if laps:
            self.laps[key] = laps
        else:
            self.laps.pop(key, None)

    def _show(self, keys: Iterable[Key]) -> dict[Fact, int]:
        world, found = self.world, dict[Fact, int]()
        tallies = world.tallies
        tables, now = world.tables, world.now
        for key in keys:
            check_deadline()
            role, x = key
            size, laps = self._kinds[role].seconds, self.laps.get(key, {})
            marks = thresholds_of(world.knowledge, role, x, tables, self.limits.get(role, ())) if laps else []
            starts = sorted(lap.base for lap in laps if lap.mode == "running" and not lap.held)
            if is_unsure := not self.conditions.exact and any(condition != TRUE for condition in laps.values()):
                # It may have started at any time since, so all times up to the longest are shown as possible.
                starts = starts[:1]
            due = min((start + _next(marks, size, now - start) for start in starts), default=NEVER)
            if due < NEVER:
                self._due[key], self.next = due, min(due, self.next)
            else:
                self._due.pop(key, None)
            first = (
                ZERO if role in self.watched or self._thresholds[role].read_at_zero else marks[0] if marks else NEVER
            )
            shown = self.readings(key)
            if is_unsure and shown:
                self.conditions.include(shown, ZERO, self.conditions.any_of(c for c in laps.values() if c != TRUE))
            if all(value < first for value in shown):
                shown = {}
            if shown or x in tables.forward.get(role, ()):
                found |= tallies.replaced(role, x, shown, tables, widen=False)
        return found


def _next(marks: list[Decimal], size: Decimal, seconds: Decimal) -> Decimal:
    """The seconds at which it next reaches a threshold, or passes one."""
    at = bisect_left(marks, seconds, key=lambda mark: mark * size)
    if at == len(marks):
        return NEVER
    return seconds + INSTANT if marks[at] * size == seconds else marks[at] * size
