"""A finished simulation, to be shown: what each step changed, when it ran, and where things were."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ...axioms import decimal, terms
from ...ontology import Fact
from ...ontology.compiled import FALSE, Closure
from .floor_plan import FloorPlan, floor_plan
from .run import Simulation

MAX_CHANGES = 40


@dataclass(frozen=True)
class Effect:
    text: str
    holds: bool
    """False for a fact that the step ended."""
    certain: bool
    """Whether it is so however the open facts turn out."""


@dataclass(frozen=True)
class StepTime:
    """Seconds since the plan began. Where open facts decide how long a wait takes, the latest."""

    start: float
    end: float


@dataclass(frozen=True)
class Timeline:
    changes: list[list[Effect]]
    """One list for each step. It is empty for a step that was not reached."""
    clock: list[StepTime]
    """For each step that was reached."""
    floor_plan: FloorPlan | None
    """None if the scene has neither rooms nor positions, or the simulation did not reach the end."""


def timeline(simulation: Simulation) -> Timeline:
    world, changes = simulation.world, [list[Effect]() for _ in simulation.plan.steps]
    if not simulation.finished:
        return Timeline(changes, [], None)
    has_places = world.population.is_mapped or terms.AREA in world.reasoner.closure.live
    before = _amounts(simulation, world.visit(0))
    for number, changed in enumerate(world.changes, 1):
        now = _amounts(simulation, closure := world.visit(number))
        effects = {*_effects(simulation, changed, closure.asserted), *(now - before)}
        changes[number - 1] = sorted(effects, key=lambda e: (not e.certain, not e.holds, e.text))[:MAX_CHANGES]
        before = now
    clock = [StepTime(*(round(float(time), 1) for time in span)) for span in simulation.clock.spans.values()]
    return Timeline(changes, clock, floor_plan(simulation) if has_places else None)


def _effects(simulation: Simulation, changed: Mapping[Fact, int], asserted: Mapping[Fact, int]) -> Iterator[Effect]:
    world, knowledge = simulation.world, simulation.world.knowledge
    unsaid = {terms.PHYSICAL_OBJECT, *knowledge.amounts.units, *knowledge.distances.relevance}
    for fact, old in changed.items():
        new = asserted.get(fact, FALSE)
        for holds, now, then in ((True, new, old), (False, old, new)):
            if fact[0] not in unsaid and (when := world.conditions.unless(now, then)):
                yield Effect(world.population.sentence(fact), holds, simulation.log.is_certain(when))


def _amounts(simulation: Simulation, closure: Closure) -> set[Effect]:
    """Each in this state. Stopwatches and distances are left out: they are only kept as exact as some axiom needs."""
    world, knowledge, found = simulation.world, simulation.world.knowledge, set()
    for role in (
        knowledge.amounts.units.keys() - knowledge.amounts.stopwatches.keys() - knowledge.distances.relevance.keys()
    ):
        for x in closure.forward.get(role, ()):
            if values := world.tallies.stated(role, x, closure):
                text = world.population.sentence((role, x, decimal(min(values)))) + " or more" * (len(values) > 1)
                found.add(Effect(text, True, simulation.log.is_certain(world.conditions.any_of(values.values()))))
    return found
