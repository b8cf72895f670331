"""Where each object is, from the links that the boxes allow and what was read of them. Later frames count most."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ..axioms import terms
from ..scenegraph import ROBOT, YES, Scalar, Unknown
from .fusion import Track
from .observed_objects import Estimate, settled
from .relations import HOLDING


class PlaceLink(NamedTuple):
    role: str
    other: Track
    holds: bool | None
    readings: list[Estimate]


class Places:
    def __init__(self, tracks: Sequence[Track], sure: float, is_there: Callable[[Track], bool]) -> None:
        self.sure, self._is_there = sure, is_there
        self._track = {thing: track for track in tracks for thing in track.things}
        self._listed = [track for track in tracks if not track.best.is_robot]
        self.links = {track: list(self._links(track)) for track in self._listed}

    def _links(self, track: Track) -> Iterator[PlaceLink]:
        history: dict[tuple[str, Track], dict[int, list[Estimate]]] = {}
        for thing in track.things:
            for (role, target), readings in thing.links.items():
                if target in self._track:
                    allowed = Estimate("allowed by the boxes", 0, thing.box.hull(target.box), thing.frame, "none")
                    history.setdefault((role, self._track[target]), {})[thing.frame] = readings or [allowed]
        seen = {thing.frame for thing in track.things if not thing.rough} or {thing.frame for thing in track.things}
        for (role, other), frames in history.items():
            last, others = max(frames), {thing.frame for thing in other.things if not thing.rough}
            if any(frame > last for frame in seen & others):
                continue  # A later frame shows the two apart.
            readings = [reading for found in frames.values() for reading in found]
            value = settled(frames[last], self.sure)
            # A hand may hide what it holds, so there an earlier frame may speak for a later one.
            if value is None and role == terms.HELD_BY and settled(readings, self.sure) == YES:
                value = YES
            # It has since been seen without its holder, or its holder without it.
            if value == YES and max(seen | others if role == terms.HELD_BY else seen) > last:
                value = None
            yield PlaceLink(role, other, None if value is None else value == YES, readings)

    def doubt_the_unmet(self, acts_nearby: Callable[[Track], bool]) -> None:
        """Two objects that no photo shows together may be side by side."""
        frames = {track: {thing.frame for thing in track.things} for track in self._listed}
        for first, second in combinations(self._listed, 2):
            if frames[first].isdisjoint(frames[second]) and (acts_nearby(first) or acts_nearby(second)):
                unread = Estimate("never in one photo", 0, first.best.box, first.best.frame, "none")
                self.links[first].append(PlaceLink(terms.NEAR, second, None, [unread]))

    def robot_holds_something(self) -> bool:
        """Whether that is sure. If not, it may hold something that no photo shows."""
        links = (link for track in self._listed if self._is_there(track) for link in self.links[track])
        return any(link.role == terms.HELD_BY and link.holds and link.other.best.is_robot for link in links)

    def statements(self, track: Track) -> Iterator[tuple[str, Scalar | Unknown, list[Estimate]]]:
        links = [link for link in self.links[track] if link.holds is not False]
        certain = {k.role for k in links if k.holds and k.role in HOLDING and self._is_there(k.other)}
        for role in HOLDING:
            chosen = sorted((link for link in links if link.role == role), key=lambda link: link.other.best.box.area)
            # What is in a hand only looks as if it were on what lies behind it. Two sure places contradict.
            if certain and not any(link.holds for link in chosen):
                continue
            if options := self._options(chosen, len(certain) > 1):
                value = options[0] if len(options) == 1 else Unknown(tuple(options))
                yield role, value, [reading for link in chosen for reading in _about(link)]
        held = {link.other for link in links if link.holds and link.role in HOLDING}
        for link in links:
            if link.role == terms.NEAR and link.other not in held:
                yield link.role, link.other.id if link.holds else Unknown((link.other.id, None)), _about(link)

    def _options(self, links: Sequence[PlaceLink], contradicted: bool) -> list[str | None]:
        """The smallest holder comes first: an apple that is in a bowl is on the table only through the bowl."""
        first = next((link for link in links if link.holds), None)
        if first is None:
            return [*(_id(link.other) for link in links), None] if links else []
        beneath = {k.other for k in self.links.get(first.other, ()) if k.role in HOLDING and k.holds is not False}
        at = links.index(first)
        if not self._is_there(first.other):
            return [*(_id(link.other) for link in (first, *links[:at], *links[at + 1 :])), None]
        rivals = [link for link in links[at + 1 :] if link.holds and link.other not in beneath]
        return [*(_id(link.other) for link in (first, *links[:at], *rivals)), *([None] if contradicted else [])]

    def is_known_on(self, holder: Track) -> bool:
        """Whether each thing that was thought to lie in it or on it is still listed."""
        return all(other in self._track for thing in holder.things for other in thing.apart_from)

    def ordered(self, comes_first: Callable[[Track], bool]) -> list[Track]:
        """Each holder is followed by what it may hold. Open facts are cheap to reason about beside those they touch."""
        below: dict[Track | None, list[Track]] = {}
        for track in sorted(self._listed, key=lambda track: (not comes_first(track), track.best.rough, track.best.box)):
            holders = [k.other for k in self.links[track] if k.role in HOLDING and k.holds is not False]
            holders = [other for other in holders if other in self.links and not comes_first(track)]
            below.setdefault(min(holders, key=lambda other: other.best.box.area, default=None), []).append(track)
        order: dict[Track, None] = {}
        pending = [*self._listed, *reversed(below.get(None, []))]
        while pending:
            if (track := pending.pop()) not in order:
                order[track] = None
                pending += reversed(below.get(track, []))
        return list(order)


def _id(track: Track) -> str:
    return ROBOT if track.best.is_robot else track.id


def _about(link: PlaceLink) -> list[Estimate]:
    return [reading._replace(value=f"{_id(link.other)}: {reading.value}") for reading in link.readings]
