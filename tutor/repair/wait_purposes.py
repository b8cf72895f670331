"""What the waits of a plan are for. To switch the stove off before the wait is safe, and cooks nothing."""

from __future__ import annotations

from collections.abc import Set
from decimal import Decimal
from typing import NamedTuple

from ...axioms import terms
from ...ontology import Fact, Value, fact_of
from ...ontology.compiled import Assignment
from ...verifier.simulation import Simulation
from .plan_draft import PlanDraft
from .trace import held_before, only_waits

EMPTIED, SHORTENED = 4.0, 1.5
"""The costs of a time in which its appliance no longer does anything, and of less time for one that is not to blame."""


class _Purpose(NamedTuple):
    running: list[Fact]
    loaded: list[str]
    """The appliances that have something in them or on them."""
    seconds: Decimal
    """Its time, if it is for something blameless."""


class WaitPurposes:
    """A wait is for what the plan has switched on before it. If only some of that is in a flaw, it is for the rest.

    A step that runs an appliance for a time is for what that holds.
    """

    def __init__(self, simulation: Simulation, assignment: Assignment, blamed: Set[Value]) -> None:
        """Takes the simulation of the plan given, in its end state."""
        self._purposes: dict[int, _Purpose] = {}
        started: list[list[Fact]] = []
        for number, step in simulation.steps.items():
            changed = simulation.world.changes[number - 1]
            switched = [fact for fact, old in changed.items() if fact[0] == terms.ON and not old]
            if only_waits(simulation, number):
                on = ([f for f in facts if held_before(simulation, f, number, assignment)] for facts in started)
                started = list(filter(None, on))
                blameless = [facts for facts in started if blamed.isdisjoint(fact[1] for fact in facts)]
                running = list(dict.fromkeys(fact for facts in blameless or started for fact in facts))
                loaded = [fact[1] for fact in running if _is_loaded(simulation, fact[1], number, assignment)]
                self._purposes[number] = _Purpose(running, loaded, _lasts(simulation, number) * bool(blameless))
            elif step.stated_seconds:
                loaded = [fact[1] for fact in switched if _is_loaded(simulation, fact[1], number, assignment)]
                self._purposes[number] = _Purpose([], loaded, Decimal())
            elif switched:
                started.append(switched)

    def lost(self, draft: PlanDraft, simulation: Simulation, assignment: Assignment) -> tuple[float, list[str]]:
        """The cost, and what is given up. Takes the simulation of the draft, in its end state."""
        numbers, population = {line.given: n for n, line in enumerate(draft.lines, 1)}, simulation.world.population
        cost, sentences = 0.0, list[str]()
        for given, (running, loaded, seconds) in self._purposes.items():
            number = numbers.get(given)
            off = [f for f in running if not (number and held_before(simulation, f, number, assignment))]
            sentences += (f"{population.sentence(fact)} during step {given}" for fact in off)
            if off or not all(number and _is_loaded(simulation, x, number, assignment) for x in loaded):
                cost += EMPTIED
            elif number and _lasts(simulation, number) < seconds:
                cost += SHORTENED
        return cost, sentences


def _is_loaded(simulation: Simulation, x: Value, number: int, assignment: Assignment) -> bool:
    world = simulation.world
    now = (fact_of(role, (y, x)) for role in terms.PLACES for y in world.tables.backward.get(role, {}).get(x, ()))
    ever = (f for changed in world.changes[number - 1 :] for f in changed if f[0] in terms.PLACES and f[-1] == x)
    return any(held_before(simulation, fact, number, assignment) for fact in (*now, *ever))


def _lasts(simulation: Simulation, number: int) -> Decimal:
    start, end = simulation.clock.spans[number]
    return end - start
