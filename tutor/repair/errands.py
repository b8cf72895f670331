"""The edits that keep the robot in a room: what it goes elsewhere for is done earlier, later or not at all."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...axioms import terms
from ...ontology import Fact
from ...ontology.compiled import Atom, Var
from ...verifier.planning import Situation
from ...verifier.simulation import Harm, Simulation
from .plan_draft import PlanDraft
from .trace import only_looks, only_waits

STAY, PUT_OFF = 0.4, 0.45
MAX_DEPARTURES, MAX_PLACES = 2, 3


def errand_edits(draft: PlanDraft, simulation: Simulation, harm: Harm, last: int) -> Iterator[PlanDraft]:
    """For the trips that begin within the first `last` steps. The waits in a trip stay where they are."""
    changes, holds = simulation.world.changes, simulation.conditions.holds
    departures = [
        (place, fact)
        for place, changed in enumerate(changes[:last])
        for fact, old in changed.items()
        if fact[:2] == (terms.STANDS_IN, terms.ROBOT) and holds(old, harm.assignment)
    ]
    about = {x for fact in harm.grounds for x in fact[1:]}
    for place, room in [pair for pair in departures if pair[1][-1] in about][-MAX_DEPARTURES:]:
        trip, returns = _trip(simulation, harm, place, room)
        errand = [i for i in trip if not only_waits(simulation, i + 1)]
        if returns and all(only_looks(simulation, i + 1) for i in errand):
            yield replace(draft.delete(errand, STAY), cut=draft.cut)
        causes = [i for i in range(trip.start) if not changes[i].keys().isdisjoint(harm.grounds)]
        ends = [i + 1 for i in range(trip.stop, len(changes)) if not changes[i].keys().isdisjoint(harm.grounds)]
        places = (
            *[i for i in ends if room not in changes[i - 1]][:MAX_PLACES],
            len(changes),
            *causes[::-1][:MAX_PLACES],
            0,
        )
        for rank, before in enumerate(dict.fromkeys(places)):
            yield draft.move(errand, before, PUT_OFF + 0.01 * rank)


def _trip(simulation: Simulation, harm: Harm, place: int, room: Fact) -> tuple[range, bool]:
    """Its places, from picking up what it takes along to putting down what it brings back, and whether it returns."""
    world = simulation.world

    def carries(state: int) -> bool:
        return bool(Situation(world, state, harm.assignment).matches([Atom(terms.HELD_BY, (Var("x"), terms.ROBOT))]))

    count = len(world.changes)
    back = next((i for i in range(place + 1, count) if room in world.changes[i]), count)
    start, stop = place, back + only_looks(simulation, back + 1)
    while start and carries(start):
        start -= 1
    while stop < count and carries(stop):
        stop += 1
    return range(start, stop), back < count
