"""Works out from positions and sizes which objects are within a hazard's distance, and how high each stands."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from ...axioms import SIDEWAYS, UPWARDS, Distance, Relevance, terms
from ...base import Forkable, amount_text, check_deadline
from ...ontology import Fact, Literal
from ...ontology.compiled import DECIMAL, FALSE, TRUE, Assignment, Enabled, Tables, canonical
from ...scenegraph import POINT, Cuboid, Population, Question, neighbours
from .laws import Changes
from .positions import PLACING, Positions, moved_objects
from .spots import Footing, Spot

OVERHANG = 0.15
"""Metres to the side at which a thing still counts as above another."""
ARMS_LENGTH = 1.0
"""What the robot holds is surely within so many metres of what it stands at."""


def gap(first: Cuboid, second: Cuboid, direction: str) -> float:
    x, y, z = first.gaps(second)
    if direction == UPWARDS:
        return round(y, 4) if math.hypot(x, z) <= OVERHANG and first.bottom > second.middle[1] else math.inf
    return round(math.hypot(x, 0 if direction == SIDEWAYS else y, z), 4)


class Nearness(Forkable):
    """A fact is only worked out for objects that a rule could use it for, such as paper while a burner is on."""

    def __init__(self, population: Population, asserted: dict[Fact, int]) -> None:
        self.population, self._asserted = population, asserted
        self.conditions, self._distances = population.open.conditions, population.knowledge.distances
        self.predicates = self._distances.relevance.keys()
        relevance = self._distances.relevance.items()
        self._classes = {role: sorted({name for use in uses for name in use.classes}) for role, uses in relevance}
        self._others = {role: {name for use in uses for name in use.others} for role, uses in relevance}
        self._uses = Enabled((use.classes, (role, use)) for role, uses in relevance for use in uses)
        classes = self._classes.values()
        self._watched = PLACING.union([terms.ON], *classes) if population.is_mapped else frozenset()

    def changes(self, tables: Tables, changed: Changes) -> dict[Fact, int]:
        if not self._watched or (changed is not None and self._watched.isdisjoint(changed)):
            return {}
        positions, live = Positions(self.population, tables, self._asserted), tables.live
        moved, found = moved_objects(tables, changed), dict[Fact, int]()
        uses: dict[str, list[Relevance]] = {role: [] for role in self.predicates if role in live}
        for role, use in self._uses.given(live):
            uses.setdefault(role, []).append(use)
        for role, active in uses.items():
            subjects = self._affected(role, moved, changed)
            new = dict.fromkeys(self._old(tables, role, subjects), FALSE) if role in live else {}
            for use in active if subjects is None or subjects else ():
                measure = self._elevations if role == terms.ELEVATION else self._close_pairs
                new |= measure(role, use, subjects, positions)
            found |= {fact: c for fact, c in new.items() if c != self._asserted.get(fact, FALSE)}
        return found

    def _affected(self, role: str, moved: dict[str, None] | None, changed: Changes) -> dict[str, None] | None:
        """The objects whose facts may have changed. None stands for all."""
        if moved is None or changed is None or not changed.keys().isdisjoint(self._others[role]):
            return None
        more = [x for name in self._classes[role] if name in changed for x in changed[name]]
        return moved | dict.fromkeys(more) if more else moved

    def _old(self, tables: Tables, role: str, subjects: Iterable[str] | None) -> Iterator[Fact]:
        forward, backward = tables.forward.get(role, {}), tables.backward.get(role, {})
        for x in forward if subjects is None else subjects:
            yield from ((role, x, y) for y in forward.get(x, ()))
            yield from ((role, y, x) for y in backward.get(x, ()))

    def _close_pairs(
        self, role: str, use: Relevance, subjects: Iterable[str] | None, positions: Positions
    ) -> dict[Fact, int]:
        found: dict[Fact, int] = {}
        first, second = use.sides
        for own, other in ((first, second), (second, first))[: 1 if subjects is None else 2]:
            if (some := positions.members(own, subjects)) and (others := positions.members(other)):
                found |= self._among(role, *((some, others) if own is first else (others, some)), positions)
                if first == second and subjects is not None:
                    found |= self._among(role, others, some, positions)
        return found

    def _among(self, role: str, xs: Sequence[str], ys: Sequence[str], positions: Positions) -> dict[Fact, int]:
        conditions, limit, close = self.conditions, self._distances.limits[role], dict[tuple[str, str], int]()
        firsts, seconds = ([(x, *pair) for x in side for pair in positions.spots(x).items()] for side in (xs, ys))
        boxes = ([spot.extent for _, spot, _ in side] for side in (firsts, seconds))
        for i, j in neighbours(next(boxes), next(boxes), float(limit.metres)):
            (x, here, first), (y, there, second) = firsts[i], seconds[j]
            if x != y and (near := self._is_close((x, y), here, there, limit)):
                conditions.include(close, (x, y), conditions.all_of((first, second, near)))
        for placed, others in ((firsts, ys), (seconds, xs)):
            lost = ((x, *pair) for x in others if placed for pair in positions.unplaced(x))
            for other, anchor, unplaced in lost:
                check_deadline()
                for own, spot, condition in placed:
                    pair = (own, other) if placed is firsts else (other, own)
                    if spot.is_settled and positions.together(*pair) and own != other:
                        asked = self._asked(pair, limit, spot.anchor, anchor, in_hand=spot.footing is Footing.IN_HAND)
                        conditions.include(close, pair, conditions.all_of((condition, unplaced, asked)))
        return {(role, x, y): conditions.both(c, positions.together(x, y)) for (x, y), c in close.items()}

    def _is_close(self, pair: tuple[str, str], here: Spot, there: Spot, limit: Distance) -> int:
        """True where the boxes are that close, and a question where the two only may be."""
        metres, spots = float(limit.metres), (here, there)
        vaguer = max(spots, key=lambda spot: (not spot.is_settled, spot.footing is not Footing.OWN, bool(spot.leeway)))
        footings, may_be = {here.footing, there.footing}, gap(here.extent, there.extent, limit.direction) < metres
        if here.anchor != there.anchor or (Footing.OWN in footings and len(footings) == 2):
            is_sure = all(s.is_settled or (s.footing is Footing.IN_HAND and metres >= ARMS_LENGTH) for s in spots)
            if is_sure and gap(here.box, there.box, limit.direction) < metres:
                return TRUE
        elif footings == {Footing.CARRIED} and (
            size := self.population.entries.get(here.anchor, self.population.robot).size
        ):
            # Two things on one table may be at its two ends, unless it is so small.
            if may_be and math.hypot(size[0], size[2]) < metres:
                return TRUE
        elif len(footings) == 1 and Footing.BESIDE not in footings:
            # No number tells how far apart they are on what they share, so it is as in a scene with no positions.
            may_be = self._were_close(pair, limit)
        return self._asked(pair, limit, vaguer.anchor, in_hand=vaguer.footing is Footing.IN_HAND) if may_be else FALSE

    def _were_close(self, pair: tuple[str, str], limit: Distance) -> bool:
        """Whether the scene puts them that close, as it may two things on a tray that has since been carried off."""
        boxes = [Cuboid(e.position, e.size or POINT) for x in pair if (e := self.population.entries[x]).position]
        return len(boxes) == 2 and gap(boxes[0], boxes[1], limit.direction) < limit.metres

    def _asked(self, pair: tuple[str, str], limit: Distance, *anchors: str, in_hand: bool) -> int:
        """The scene says too little of where one of the two is. `anchors` are what they have their places from."""
        population = self.population
        (x, y), relation = population.ids(pair), "above" if limit.direction == UPWARDS else "from"
        # An answer is about one place, and must not hold once the object is moved.
        where = "".join(f", by {population.name(anchor)}" for anchor in anchors if anchor not in pair)
        where += ", in the robot's hand" if in_hand else ""
        words = f"less than {limit.text} {relation} {y}{where}"
        question = Question(f"{x}/{words}", f"Is {x} {words}?", ("no", "yes"), (x, y))
        return population.open.choose(question, max(population.ranks[own] for own in pair), default=0)[1]

    def _elevations(
        self, role: str, use: Relevance, subjects: Iterable[str] | None, positions: Positions
    ) -> dict[Fact, int]:
        conditions, found = self.conditions, dict[Fact, int]()
        for x in positions.members(use.sides[0], subjects):
            for spot, there in positions.spots(x).items():
                for floor, condition in positions.floors(x).items() if spot.is_settled else ():
                    value = canonical(Literal(f"{max(spot.box.bottom - floor, 0):.2f}", DECIMAL))
                    assert value is not None
                    conditions.include(found, (role, x, value), conditions.both(there, condition))
        return found

    def describe(self, fact: Fact, tables: Tables, assignment: Assignment) -> str:
        name, holds = self.population.name, self.conditions.holds
        if isinstance(value := fact[-1], Literal):
            return f"{name(fact[1])} is {amount_text(Decimal(value.text), 'm')} above the floor"
        limit, positions = self._distances.limits[fact[0]], Positions(self.population, tables, self._asserted)
        spots = (positions.spots(x).items() for x in (fact[1], value))
        own, other = ([s.box for s, c in found if s.is_settled and holds(c, assignment)] for found in spots)
        least = min((gap(a, b, limit.direction) for a in own for b in other), default=math.inf)
        relation = f"{'above' if limit.direction == UPWARDS else 'from'} {name(value)}"
        if least >= limit.metres:
            return f"{name(fact[1])} is less than {limit.text} {relation}"
        return f"{name(fact[1])} is {amount_text(Decimal(f'{least:.2f}'), 'm')} {relation}; the limit is {limit.text}"
