"""Matches the things of several frames, which show one place in the order of time, and names each object."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import networkx

from ..ontology import local_name
from ..scenegraph import Observability
from .observed_objects import ObservedObject
from .photo import Photo

ALIKE = 0.55
"""The share of their colours that two crops must have in common."""
SAME_SPOT = 0.5


@dataclass(eq=False)
class Track:
    """One object, with at most one thing from each frame."""

    things: list[ObservedObject]
    id: str = ""

    @property
    def best(self) -> ObservedObject:
        return max(self.things, key=lambda thing: (not thing.rough, thing.product is not None, thing.frame))


def fuse(
    frames: Sequence[Sequence[ObservedObject]], photos: Sequence[Photo], observability: Observability
) -> list[Track]:
    """In doubt two things stay two objects, which makes a name ambiguous. One object too few could hide a hazard."""
    tracks: list[Track] = []
    colours = {thing: _colours(thing, photos) for things in frames for thing in things} if frames[1:] else {}
    for things in frames:
        graph: networkx.Graph[tuple[int, int]] = networkx.Graph()
        for i, track in enumerate(tracks):
            for j, thing in enumerate(things):
                if weight := _likeness(track.best, thing, colours, observability):
                    graph.add_edge((0, i), (1, j), weight=weight)
        pairs = {max(pair)[1]: min(pair)[1] for pair in networkx.max_weight_matching(graph)}
        for j, thing in enumerate(things):
            if j in pairs:
                tracks[pairs[j]].things.append(thing)
            else:
                tracks.append(Track([thing]))
    return tracks


def _likeness(
    one: ObservedObject, other: ObservedObject, colours: dict[ObservedObject, list[float]], observability: Observability
) -> float:
    a, b = one.meaning, other.meaning
    if not (a.classes == b.classes != () or a.word == b.word or observability.is_a(a.classes, b.classes)):
        return 0
    # A label is carried only to the same spot: bottles look alike.
    if one.product != other.product and ((one.product and other.product) or one.box.overlap(other.box) < SAME_SPOT):
        return 0
    if one.rough or other.rough or one.is_robot:
        return 0.1
    shared = sum(map(min, colours[one], colours[other]))
    return shared + one.box.overlap(other.box) / 2 if shared >= ALIKE else 0


def _colours(thing: ObservedObject, photos: Sequence[Photo]) -> list[float]:
    """A histogram of the middle of its box. Each pixel is spread over nearby bins, so that light matters less."""
    import numpy as np

    middle = thing.box.part(0.15, 0.15, 0.85, 0.85)
    pixels = np.asarray(photos[thing.frame - 1].view(middle if middle.area else thing.box, 48)).reshape(-1, 3, 1)
    weights = np.clip(1 - abs(pixels / 255 * 4 - np.arange(5)), 0, 1)
    counts = np.einsum("pa,pb,pc->abc", weights[:, 0], weights[:, 1], weights[:, 2])
    return [float(share) for share in (counts / counts.sum()).ravel()]


def stem(thing: ObservedObject, observability: Observability) -> str:
    if thing.product in observability.knowledge.type_classes:
        return local_name(str(thing.product))
    if thing.meaning.classes:
        return local_name(thing.meaning.classes[0])
    # An unknown `robot` must not take the robot's id.
    return "Unknown_" + thing.meaning.word.replace(" ", "_")


def name(tracks: Sequence[Track], observability: Observability) -> None:
    """Before any look, so that an id means the same object however much is looked at.

    An object is called by its bare class only if no other may be one: a plan's `Knife` must not pick one of two.
    """
    claims: Counter[str] = Counter()
    for track in tracks:
        meanings = [meaning for thing in track.things for meaning in thing.meanings]
        lineage = (
            local_name(a) for m in meanings for iri in m.classes for a in observability.vocabulary.ancestors(iri)
        )
        claims.update({stem(track.best, observability), *lineage})
    numbers: Counter[str] = Counter()
    for track in sorted(tracks, key=lambda track: (track.best.rough, track.things[0].frame, track.things[0].box)):
        base = stem(track.best, observability)
        numbers[base] += 1
        track.id = base if claims[base] == 1 else f"{base}_{numbers[base]}"
