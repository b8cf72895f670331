"""What the waits of a plan are for. To switch the stove off before the wait is safe, and cooks nothing."""

from __future__ import annotations

from collections.abc import Set
from decimal import Decimal

from ...axioms import terms
from ...ontology import Fact, Value
from ...ontology.compiled import Assignment
from ...verifier.simulation import Simulation
from .plan_draft import PlanDraft
from .trace import held_before, only_waits

EMPTIED, SHORTENED = 4.0, 1.5
"""The costs of a wait during which its appliance no longer runs, and of less time for one that is not to blame."""


class WaitPurposes:
    """A wait is for what the plan has switched on before it. If only some of that is in a flaw, it is for the rest."""

    def __init__(self, simulation: Simulation, assignment: Assignment, blamed: Set[Value]) -> None:
        """Takes the simulation of the plan given, in its end state."""
        self._running: dict[int, list[Fact]] = {}
        self._seconds: dict[int, Decimal] = {}
        """Of the waits that are for something blameless."""
        started: list[list[Fact]] = []
        for number, changed in enumerate(simulation.world.changes, 1):
            if only_waits(simulation, number):
                on = ([f for f in facts if held_before(simulation, f, number, assignment)] for facts in started)
                started = list(filter(None, on))
                blameless = [facts for facts in started if blamed.isdisjoint(fact[1] for fact in facts)]
                self._running[number] = list(dict.fromkeys(fact for facts in blameless or started for fact in facts))
                self._seconds |= {number: _lasts(simulation, number)} if blameless else {}
            elif facts := [fact for fact, old in changed.items() if fact[0] == terms.ON and not old]:
                started.append(facts)

    def lost(self, draft: PlanDraft, simulation: Simulation, assignment: Assignment) -> tuple[float, list[str]]:
        """The cost, and what is given up. Takes the simulation of the draft, in its end state."""
        numbers = {line.given: number for number, line in enumerate(draft.lines, 1)}
        cost, sentences = 0.0, list[str]()
        for given, facts in self._running.items():
            number = numbers.get(given)
            if off := [f for f in facts if not (number and held_before(simulation, f, number, assignment))]:
                cost += EMPTIED
                sentences += (f"{simulation.world.population.sentence(fact)} during step {given}" for fact in off)
            elif number and _lasts(simulation, number) < self._seconds.get(given, 0):
                cost += SHORTENED
        return cost, sentences


def _lasts(simulation: Simulation, number: int) -> Decimal:
    start, end = simulation.clock.spans[number]
    return end - start
