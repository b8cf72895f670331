"""What each step of a finished simulation changed, in words."""

from __future__ import annotations

from dataclasses import dataclass

from ...axioms import terms
from ...ontology.compiled import FALSE
from .run import Simulation

MAX_CHANGES = 40


@dataclass(frozen=True)
class Effect:
    text: str
    holds: bool
    """False for a fact that the step ended."""
    certain: bool
    """Whether it is so however the open facts turn out."""


def timeline(simulation: Simulation) -> list[list[Effect]]:
    """One list for each step. It is empty for a step that was not reached."""
    world, log = simulation.world, simulation.log
    steps: list[list[Effect]] = [[] for _ in simulation.plan.steps]
    for number, changed in enumerate(world.changes if simulation.finished else (), 1):
        asserted, effects = world.visit(number).asserted, []
        for fact, old in changed.items():
            new = asserted.get(fact, FALSE)
            for holds, now, then in ((True, new, old), (False, old, new)):
                if fact[0] != terms.PHYSICAL_OBJECT and (when := world.conditions.unless(now, then)):
                    effects.append(Effect(world.population.sentence(fact), holds, log.is_certain(when)))
        steps[number - 1] = sorted(set(effects), key=lambda e: (not e.certain, not e.holds, e.text))[:MAX_CHANGES]
    return steps
