"""The relations that boxes allow. A picture has no depth, so boxes can rule a relation out and never in."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..axioms import terms
from ..scenegraph import Observability
from .observed_objects import ObservedObject

REACH = 0.75
"""Two objects may be near when their gap is within this share of the larger one's longer side."""
HOLDING = (terms.LIES_AT, terms.LIES_ON, terms.HELD_BY)


def kinds_of(thing: ObservedObject, observability: Observability) -> tuple[str, ...]:
    return observability.possible(name for meaning in thing.meanings for name in meaning.classes)


def link(things: Sequence[ObservedObject], observability: Observability) -> None:
    """The things are those of one frame."""
    # With neither a kind nor a box, it says no more than the scene's unseen objects do.
    things = [thing for thing in things if thing.meaning.classes or not thing.rough]
    kinds = {thing: kinds_of(thing, observability) for thing in things}
    loose = {thing for thing in things if _is_loose(thing, observability)}
    ordered = sorted(things, key=lambda thing: thing.box.area)
    for i, thing in enumerate(ordered):
        for j, other in enumerate(ordered):
            # Of two loose things, only the larger holds the other, so that no place is within itself.
            if thing in loose and thing is not other:
                for role in _holds(other, thing, kinds, observability, j > i or other not in loose):
                    thing.links.setdefault((role, other), [])
            if j > i and not (thing.is_robot or other.is_robot) and _may_be_near(thing, other):
                thing.links.setdefault((terms.NEAR, other), [])


def _is_loose(thing: ObservedObject, observability: Observability) -> bool:
    classes = [name for meaning in thing.meanings for name in meaning.classes]
    return not thing.meaning.classes or observability.any_is(classes, terms.PORTABLE, terms.MOVABLE, terms.BEING)


def _holds(
    holder: ObservedObject,
    thing: ObservedObject,
    kinds: dict[ObservedObject, tuple[str, ...]],
    observability: Observability,
    may_bear: bool,
) -> Iterator[str]:
    box, under = thing.box, holder.box
    if box.gap(under) > 0.1 * max(box.width, box.height):
        return
    if holder.is_robot or observability.any_is(kinds[holder], terms.PERSON):
        if not observability.any_is(kinds[thing], terms.BEING) or (may_bear and box.area < under.area):
            yield terms.HELD_BY
    elif may_bear and (not holder.meaning.classes or observability.any_is(kinds[holder], terms.RECEPTACLE)):
        # A pan that is somewhere in the photo would be a place for half of it. Its contents are open anyway.
        if holder.rough and _is_loose(holder, observability):
            return
        stands_on = under.top <= box.bottom <= under.bottom and not observability.any_is(kinds[holder], terms.CAVITY)
        if observability.any_is(kinds[thing], terms.BEING) and box.area > under.area and not stands_on:
            return
        above = box.shared(under).width > 0.3 * min(box.width, under.width)
        rests = box.bottom <= under.bottom + 0.1 * under.height
        if thing.rough or holder.rough or box.share_in(under) >= 0.5 or (above and rests):
            yield terms.LIES_AT
        on_top = above and box.top < under.top and box.bottom <= under.top + 0.35 * under.height
        if on_top and all(observability.any_is(kinds[holder], name) for name in (terms.CONTAINER, terms.OPENABLE)):
            yield terms.LIES_ON


def _may_be_near(small: ObservedObject, large: ObservedObject) -> bool:
    if small.rough or large.rough:
        return bool(small.box.shared(large.box).area)
    return small.box.gap(large.box) <= REACH * max(large.box.width, large.box.height)
