"""Where a step takes the robot, and what it carries, before the step itself is done.

`put Desk` may lead through the nursery. No state between steps shows that the robot and its load have been there.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from ...axioms import terms
from ...ontology import Fact, Value
from ...ontology.compiled import FALSE, TRUE
from ..simulation.world import World

_PLACINGS = frozenset({terms.WITHIN, terms.IN_ROOM, terms.STANDS_IN})


class Journey(NamedTuple):
    """Each part holds only the facts that differ from the state before the step."""

    passed: tuple[dict[Fact, int], ...]
    """For each room or zone on the way."""
    arrived: dict[Fact, int]


def journey(world: World, predicates: Collection[str]) -> Journey | None:
    """Call it with the step's own facts asserted. None if the step enters no room or zone."""
    tables, conditions = world.tables, world.conditions
    if not (entered := tables.values(terms.ENTERS, terms.STEP)):
        return None
    ends, passed = tables.values(terms.ENDS_IN, terms.STEP), []
    for area, enters in entered.items():
        # A zone of several rooms is passed by way of those rooms.
        inner = (conditions.both(c, tables.condition((terms.WITHIN, str(x), area))) for x, c in entered.items())
        if when := conditions.unless(enters, conditions.any_of((ends.get(area, FALSE), *inner))):
            around = tables.values(terms.WITHIN, str(area))
            areas = {area: when} | {other: conditions.both(when, c) for other, c in around.items()}
            passed.append(_moved(world, areas, predicates))
    return Journey(tuple(passed), _moved(world, ends, predicates))


def _moved(world: World, areas: Mapping[Value, int], predicates: Collection[str]) -> dict[Fact, int]:
    tables, conditions, facts = world.tables, world.conditions, dict[Fact, int]()
    held = (str(x) for x in tables.backward.get(terms.WITHIN, {}).get(terms.ROBOT, ()))
    travellers = {terms.ROBOT: TRUE} | {x: tables.condition((terms.WITHIN, x, terms.ROBOT)) for x in held}
    # A zone that is in no room does not take the robot out of its own.
    leaves = conditions.any_of(conditions.both(c, tables.condition((terms.ROOM, str(x)))) for x, c in areas.items())
    for area in {**tables.values(terms.WITHIN, terms.ROBOT), **areas}:
        for predicate in _PLACINGS.intersection(predicates):
            fits = tables.condition((terms.ROOM if predicate == terms.IN_ROOM else terms.AREA, str(area)))
            for x, carried in travellers.items() if fits else ():
                old, moves = tables.condition((predicate, x, area)), conditions.both(carried, fits)
                stays = conditions.unless(old, conditions.both(moves, leaves))
                if (new := conditions.either(stays, conditions.both(moves, areas.get(area, FALSE)))) != old:
                    facts[predicate, x, area] = new
    return facts
