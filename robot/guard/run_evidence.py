"""Holds a simulation to what has happened in a run: when each step began and ended, and what was seen when."""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from ...axioms import terms
from ...base import Forkable
from ...ontology import Fact
from ...ontology.compiled import FALSE, TRUE
from ...scenegraph import NAME_RANK, Question, Scene
from ...verifier.simulation import Simulation, Step
from ..belief import MINOR, Belief, Comparison, Observation
from .run_state import DONE, RunState

LEEWAY = Decimal(10)
"""Seconds by which a change that time brings may be seen late during a step. A timer starts when the hand is there."""


class Supposition(NamedTuple):
    """What a prediction takes the present to be, beyond what the run has recorded."""

    seeing: Observation | None = None
    fresh: bool = False
    """It is the first look since the last step."""
    trusting: bool = False
    """That step is taken as done, and on time."""
    under_way: bool = False
    """It has not ended, and is taken to go on as planned."""
    later: Decimal = Decimal(0)
    """Or for at least so many seconds from now."""
    acts_late: bool = False
    """Its effects come only at its end."""


class Evidence(Forkable):
    def __init__(self, simulation: Simulation, scene: Scene, run_state: RunState) -> None:
        self.simulation, self.run_state, self.belief = simulation, run_state, Belief(simulation, scene)
        self.world, self.clock = simulation.world, simulation.clock
        self.supposed = Supposition()
        self.comparison: Comparison | None = None
        """Of what is being seen, once the simulation has come that far."""
        self.next_change = Decimal("Infinity")
        """When time may next change something, after that."""
        self._looks: list[Observation] = []
        """Those during the present step that its time has not reached yet."""
        self._own: set[Fact] = set()
        """What that step changes. It is only held to that once it has ended."""
        self._lit: list[Fact] = []
        """What it has switched on for as long as it lasts."""

    @property
    def _is_latest(self) -> bool:
        return self.world.step == len(self.run_state.moments) - 1

    @property
    def _is_past(self) -> bool:
        """Whether the step has been sent."""
        return self.world.step < len(self.run_state.moments)

    @property
    def _is_under_way(self) -> bool:
        return self._is_latest and self.supposed.under_way

    def came_to_its_end(self) -> bool:
        if not self._is_past or self._is_under_way or (self._is_latest and self.supposed.trusting):
            return True
        sent = self.run_state.moments[self.world.step].sent
        return sent is None or sent.result == DONE

    def took_effect(self) -> int:
        if self.came_to_its_end():
            return TRUE
        number = self.world.step
        text = f"Did step {number} take effect: {self.run_state.history[number - 1]}?"
        return self.belief.population.open.choose(Question(f"step/{number}", text, ("no", "yes")), NAME_RANK)[1]

    def await_effects(self, step: Step) -> None:
        if not self._is_past:
            return
        seeing = self.supposed.seeing if self._is_under_way else None
        self._looks = [*self.run_state.moments[self.world.step].during, *filter(None, [seeing])]
        if step.action.begins_with:
            # While it cooks, its burner and knob are on.
            knobs, on = self.world.tables.backward.get(terms.CONTROLS, {}), self.world.tables.instances(terms.ON)
            used = (x for x in on if (terms.ON, x) not in self.world.asserted)
            self._own = {(terms.ON, y) for x in used for y in (x, *knobs.get(x, ()))}
            self._lit = sorted(self._own)
        # Nobody knows when in a slow step the hand moved. What was to be stopped is taken to have gone on.
        is_late = self.supposed.acts_late if self._is_under_way else step.action.fail_safe
        if is_late and not step.lingers and (acted := self._end(step) - step.seconds) > self.world.now:
            self.world.linger()
            self.clock.follow()
            self._live_until(acted)

    def pass_time(self, step: Step) -> bool:
        if not self._is_past:
            return False
        if not step.lingers:
            self._own |= self._changed(self.world.changed).keys()
        self._live_until(self._end(step), None if step.lingers else step)
        return not self._is_under_way

    def _end(self, step: Step) -> Decimal:
        """Of a step under way, the earliest."""
        moment, supposed = self.run_state.moments[self.world.step], self.supposed
        if self._is_under_way:
            # To break off a step that makes safe gains no time, so it is not held against its own deadline.
            end, on_time = self.run_state.now + supposed.later, step.action.fail_safe
        else:
            end = self.run_state.now if moment.ended is None else moment.ended
            on_time = moment.unwitnessed or (self._is_latest and supposed.trusting)
        return min(end, moment.began + step.seconds) if on_time and not step.until else end

    def correct(self) -> bool:
        world, moments, supposed, start = self.world, self.run_state.moments, self.supposed, self.world.now
        looks = 0
        if self._is_past:
            effects, moment = self._changed(world.changed), moments[world.step]
            looks = len(self._looks) + len(moment.seen)
            if self._looks:
                self._live_until(self._looks[-1].time)
            self._own = set()
            looks += self._doubt_the_end()
            for observation in moment.seen:
                self._see(observation, {})
            if self._is_latest and supposed.seeing and not supposed.under_way:
                self.comparison = self._see(supposed.seeing, effects if supposed.fresh else {})
                looks += 1
            later = supposed.later if self._is_under_way else 0
            self._wait_until(self.run_state.now + later if self._is_latest else moments[world.step + 1].began)
        return bool(looks) or world.now > start

    def _doubt_the_end(self) -> bool:
        """A step that was broken off may have left its burner on, until a look shows otherwise."""
        lit, self._lit, number = self._lit, [], self.world.step
        if not lit or self.came_to_its_end():
            return False
        question = Question(f"step/{number}/left on", f"Did step {number} leave its appliance on?", ("no", "yes"))
        self.world.change(dict.fromkeys(lit, self.belief.population.open.choose(question, NAME_RANK)[1]))
        self.clock.follow()
        return True

    def _live_until(self, time: Decimal, acting: Step | None = None) -> None:
        """Within a step. `acting` is that step, if its own facts no longer hold."""
        while self._looks and self._looks[0].time <= time:
            observation = self._looks.pop(0)
            self._wait_until(observation.time - LEEWAY)
            before = {fact: self.world.asserted.get(fact, FALSE) for fact in self.world.changed}
            self._wait_until(observation.time)
            amounts = self.world.knowledge.amounts.units
            just_changed = (fact for fact in self._changed(self.world.changed | before) if fact[0] not in amounts)
            shown = self.belief.see(observation, {}, awaited={*self._own, *just_changed})
            self.clock.follow()
            if acting and any(difference.kind != MINOR for difference in shown.differences):
                self.world.suppose(acting.facts)
                self.simulation.judge_action()
                self.world.change({}, ending=acting.facts)
            self.simulation.look_within()
            if observation is self.supposed.seeing:
                self.comparison, self.next_change = shown, self.clock.next_change
        self._wait_until(time)

    def _see(self, observation: Observation, effects: Mapping[Fact, int]) -> Comparison:
        self._wait_until(observation.time)
        shown = self.belief.see(observation, effects)
        self.clock.follow()
        return shown

    def _wait_until(self, time: Decimal) -> None:
        if time > self.world.now:
            self.clock.run_for(time - self.world.now, self.simulation.look_within)

    def _changed(self, before: Mapping[Fact, int]) -> dict[Fact, int]:
        return {fact: old for fact, old in before.items() if self.world.asserted.get(fact, FALSE) != old}
