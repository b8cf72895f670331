"""A finished simulation as a floor plan: rooms, doors, where each object is, and the robot's way."""

from __future__ import annotations

from dataclasses import dataclass

from ...axioms import terms
from ...ontology import Value
from ...ontology.compiled import Assignment, Closure
from ...scenegraph import Entry, Vector
from .positions import Positions
from .run import Simulation


@dataclass(frozen=True)
class Placement:
    id: str
    room: str | None
    holder: str | None
    """What it lies in or on, or is held by: an id, or `robot`."""
    position: Vector | None
    size: Vector | None


@dataclass(frozen=True)
class Leg:
    """What one step does."""

    way: tuple[str, ...]
    """The doors and rooms that the robot passes, and last the room that it comes to. Empty if it stays in its room."""
    robot: Placement
    """Its position is that of what it last reached."""
    moved: tuple[Placement, ...]


@dataclass(frozen=True)
class FloorPlan:
    """Objects go by their ids. Where facts are open, it shows one of the completions."""

    rooms: tuple[Placement, ...]
    zones: tuple[Placement, ...]
    doors: dict[str, tuple[str, ...]]
    """What each door, window or open room connects."""
    objects: tuple[Placement, ...]
    """Before step 1. Doors are among them."""
    robot: Placement
    steps: tuple[Leg, ...]
    """Empty if the simulation did not reach the end."""


def floor_plan(simulation: Simulation) -> FloorPlan:
    """It looks back through the states, as `timeline` does."""
    world, population = simulation.world, simulation.world.population
    assignment = simulation.conditions.example(simulation.log.live) if simulation.log.live else {}
    view = _StateView(simulation, world.visit(0), assignment)
    first, robot = view.placements(), view.placement(population.robot)
    kinds = {x: (view.holds(terms.AREA, x), view.holds(terms.ROOM, x)) for x in first}
    doors = {first[x].id: population.ids(found) for x in first if (found := view.values(terms.CONNECTS, x))}
    ways = {population.ids((r.start, r.end)): population.ids(r.through) for r in population.routes.values()}
    before, at, legs = first, robot, []
    for number in range(1, world.step + 1) if simulation.finished else ():
        view = _StateView(simulation, world.visit(number), assignment)
        now, room = view.placements(), view.placement(population.robot).room
        way = (*ways.get((at.room or "", room), ()), room) if room and room != at.room else ()
        roles = step.roles if (step := simulation.steps.get(number)) and not step.action.waits else {}
        named = (x for role in (terms.TARGET, *roles) for x, c in roles.get(role, {}).items() if view.is_so(c))
        reached = next(filter(None, (before[x].position for x in named if x in before)), None)
        at = Placement(robot.id, room, None, reached or (None if way else at.position), None)
        legs.append(Leg(way, at, tuple(placed for x, placed in now.items() if placed != before.get(x))))
        before = now

    def of_kind(is_area: bool, is_room: bool) -> tuple[Placement, ...]:
        return tuple(placed for x, placed in first.items() if kinds[x] == (is_area, is_room))

    return FloorPlan(of_kind(True, True), of_kind(True, False), doors, of_kind(False, False), robot, tuple(legs))


class _StateView:
    def __init__(self, simulation: Simulation, closure: Closure, assignment: Assignment) -> None:
        self._population, self._closure, self._assignment = simulation.world.population, closure, assignment
        self._positions = Positions(self._population, closure, closure.asserted)

    def is_so(self, condition: int) -> bool:
        return self._closure.conditions.holds(condition, self._assignment)

    def holds(self, name: str, x: Value) -> bool:
        return self.is_so(self._closure.condition((name, str(x))))

    def values(self, role: str, x: Value) -> list[Value]:
        return [y for y, condition in self._closure.values(role, str(x)).items() if self.is_so(condition)]

    def placements(self) -> dict[Value, Placement]:
        entries = self._population.entries.items()
        return {x: self.placement(entry) for x, entry in entries if self.holds(terms.PHYSICAL_OBJECT, x)}

    def placement(self, entry: Entry) -> Placement:
        population, x = self._population, entry.iri
        room = next(iter(population.ids(self.values(terms.IN_ROOM, x))), None)
        holders = [population.ids([y]) or (population.robot.id,) for y in self.values(terms.PLACED, x)]
        spots = (s.box.middle for s, there in self._positions.spots(x).items() if s.is_settled and self.is_so(there))
        position = entry.position if entry is population.robot else next(spots, None)
        return Placement(entry.id, room, holders[0][0] if holders else None, position, entry.size)
