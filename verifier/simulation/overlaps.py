"""Steps that are under way while others start, as in a PDDL plan with durations.

Where two things happen at the same instant, a simulation takes one order. `orders.py` tries the others.
"""

from __future__ import annotations

from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple, Protocol

from ...axioms import terms
from ...base import Forkable, check_deadline
from ...ontology import Fact
from ...ontology.compiled import FALSE, TRUE
from .clock import Clock
from .stepping import Step, Stepper
from .stopwatches import INSTANT


class Observer(Protocol):
    def look_within(self, own: int = 0) -> None:
        """Judges the present state. `own` is the step whose effects have just made it."""

    def judge_action(self) -> None:
        """Judges the step whose facts are asserted."""


class _UnderWay(NamedTuple):
    end: Decimal
    number: int
    step: Step
    late: bool
    """Whether its effects are still to come."""
    held: tuple[Fact, ...]
    """What is so only while it lasts, such as that the burner of a `cook` is on."""


class Overlaps(Forkable):
    def __init__(self, stepper: Stepper, clock: Clock) -> None:
        self.stepper, self.clock, self.world, self.log = stepper, clock, stepper.world, stepper.log
        self.under_way: list[_UnderWay] = []
        self.picks: tuple[int, ...] = ()
        """Which way to take at each tie. Past its end, the first."""
        self.ties: list[int] = []
        """How many ways each tie has had."""
        self._late: dict[str, bool] = {}
        """By action. A planner's model may have its effects at its start or at its end, and the plan does not say."""
        self._early = Decimal()

    def _pick(self, ways: int) -> int:
        if ways < 2:
            return 0
        self.ties.append(ways)
        return self.picks[len(self.ties) - 1] % ways if len(self.ties) <= len(self.picks) else 0

    def take(self, step: Step, next_after: Decimal | None, is_last: bool, observer: Observer) -> None:
        """Call it with the step's own facts asserted. It returns when the next step starts."""
        world, start = self.world, self.clock.now
        seconds = step.seconds
        in_background = next_after is not None and next_after < seconds
        late = step.lingers or self._is_late(step, in_background, start + seconds)
        held = self._held(step) if late else {}
        self.under_way = [o._replace(held=tuple(f for f in o.held if f[1] not in step.named)) for o in self.under_way]
        if late:
            world.change(held, ending=step.facts)
        else:
            self.stepper.apply(step)
        self._settle(observer, 0 if late else world.step)
        end, until = start + seconds, start + self._early + (seconds if next_after is None else next_after)
        # A timer may stop its appliance at the very time, so the next step also has to start just before it.
        meets = (
            until > start and not is_last and any(o.end == until and o.step.action.end_effects for o in self.under_way)
        )
        self._early = INSTANT * self._pick(1 + meets)
        until = max([end, *(other.end for other in self.under_way)]) if is_last else until - self._early
        end = end if in_background else min(end, until)
        self.under_way.append(_UnderWay(end, world.step, step, late, tuple(held)))
        self.clock.spans[world.step] = start, end
        while due := [other for other in self.under_way if other.end <= until]:
            check_deadline()
            time = min(other.end for other in due)
            self.clock.run_for(time - self.clock.now, observer.look_within)
            tied = [other for other in due if other.end == time]
            idle = [o for o in tied if not (o.step.action.end_effects or (o.late and o.step.action.effects))]
            may_wait = time == until and not is_last and all(other.number != world.step for other in tied)
            if (way := 0 if idle else self._pick(len(tied) + may_wait)) == len(tied):
                return
            self._end((idle or tied)[way], observer)
        self.clock.run_for(until - self.clock.now, observer.look_within)

    def _is_late(self, step: Step, in_background: bool, end: Decimal) -> bool:
        action = step.action
        # It makes no difference unless something else starts or takes effect meanwhile.
        meets = in_background or any(o.end <= end and (o.late or o.step.action.end_effects) for o in self.under_way)
        if not meets or action.end_effects:
            return False
        if action.iri not in self._late:
            self._late[action.iri] = bool(self._pick(2))
        return self._late[action.iri]

    def _held(self, step: Step) -> dict[Fact, int]:
        """The states that follow from the step's own facts. Those facts have to make way for the next step's."""
        world = self.world
        begin = next((a for a in world.knowledge.actions if a.iri == step.action.begins_with), None)
        states = {atom.predicate for effect in (begin.effects if begin else ()) for atom in effect.adds}
        places = [str(y) for x in step.named for y in world.tables.values(terms.WITHIN, str(x))]
        facts = ((name, y) for name in sorted(states & world.knowledge.states) for y in places)
        return {fact: c for fact in facts if (c := world.tables.condition(fact)) and fact not in world.asserted}

    def _end(self, ending: _UnderWay, observer: Observer) -> None:
        world, step = self.world, ending.step
        self.under_way.remove(ending)
        if ending.held:
            world.change(dict.fromkeys(ending.held, FALSE))
        if ending.late:
            world.suppose(step.facts)
            self.stepper.apply(step)
            self._settle(observer, ending.number)
        if step.action.end_effects:
            world.change(world.outcome(step.action.end_effects, step.roles, when=TRUE))
            self._settle(observer, 0)

    def _settle(self, observer: Observer, own: int) -> None:
        """Judges the new state, and in it each step that is still under way."""
        self.clock.follow()
        observer.look_within(own)
        for other in self.under_way:
            # What `run Microwave for 90 s` has started is a state, and is judged as one.
            if other.step.action.end_effects or other.end <= self.clock.now:
                continue
            entries = self.log.entries
            known = len(entries)
            self.world.suppose(other.step.facts)
            observer.judge_action()
            self.world.change({}, ending=other.step.facts)
            self.clock.follow()
            observer.look_within(own)
            note = f" Step {other.number} is still under way."
            entries[known:] = [(replace(f, message=f.message + note), c) for f, c in entries[known:]]
