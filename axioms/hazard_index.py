"""Which hazards can be about which things, so that a SAFE report can say what it has ruled out."""

from __future__ import annotations

from collections.abc import Callable, Collection, Container, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from ..ontology.compiled import Argument, Atom, Goal, Var

Body: TypeAlias = tuple[Argument, Sequence[Goal]]
"""What a class is concluded of, and the conditions."""
Need: TypeAlias = frozenset[str]
"""Classes, of which a thing must be in one."""
_DEPTH = 3


class HazardRole(NamedTuple):
    """The place of one thing or action in one rule of a hazard."""

    hazard: str
    own: tuple[Need, ...]
    others: tuple[Need, ...]
    """What the rule needs of the other things and actions in it."""


class HazardIndex:
    def __init__(
        self, hazards: Collection[str], bodies: Mapping[str, Sequence[Body]], is_telling: Callable[[str], bool]
    ) -> None:
        """`is_telling` picks the classes that say what a thing or an action is. `Portable` and `Hot` do not."""
        self.parts: dict[str, list[HazardRole]] = {}
        """By each class of the first need."""
        for hazard in hazards:
            for _, goals in bodies.get(hazard, ()):
                subjects = dict.fromkeys(x for goal in goals if isinstance(goal, Atom) for x in goal.args)
                needs = {x: tuple(_needs(x, goals, bodies, is_telling, _DEPTH)) for x in subjects if isinstance(x, Var)}
                for x, own in needs.items():
                    part = HazardRole(
                        hazard, own, tuple(need for y, other in needs.items() if y != x for need in other)
                    )
                    for name in min(own, key=len, default=()):
                        self.parts.setdefault(name, []).append(part)
        self.classes = frozenset(
            name for own in self.parts.values() for part in own for need in part.own for name in need
        )

    def about(self, classes: Collection[str], present: Container[str] | None = None) -> list[str]:
        """The hazards of a thing in these classes: those that the classes `present` allow, or all."""
        fitting = (
            part
            for name in classes
            for part in self.parts.get(name, ())
            if all(not need.isdisjoint(classes) for need in part.own)
            and (present is None or all(any(other in present for other in need) for need in part.others))
        )
        return sorted({part.hazard for part in fitting})


def _needs(
    x: Argument,
    goals: Sequence[Goal],
    bodies: Mapping[str, Sequence[Body]],
    is_telling: Callable[[str], bool],
    depth: int,
) -> Iterator[Need]:
    """A state such as `ignition source` stands for the kinds of thing that can be in it."""
    for name in (goal.predicate for goal in goals if isinstance(goal, Atom) and goal.args == (x,)):
        if is_telling(name):
            yield frozenset([name])
        elif depth and (ways := bodies.get(name)):
            found = (min(_needs(*way, bodies, is_telling, depth - 1), key=len, default=None) for way in ways)
            if None not in (narrowest := list(found)):
                yield frozenset().union(*filter(None, narrowest))
