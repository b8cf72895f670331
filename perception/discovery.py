"""Finds the objects in a photo, whole and tile by tile. A false find costs a question, and a miss may cost more."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from ..axioms import terms
from . import detector, vision_model
from .answer_cache import AnswerCache
from .boxes import Box
from .entity_linking import EntityLinker, Meaning
from .observed_objects import Estimate, ObservedObject
from .photo import Photo

MAX_THINGS = 80
NAMED, POINTED = 0.3, 0.5
"""The score of a find that a vision model only named, and of one that it pointed to."""
ON_A_TILE, CUT_OFF = 0.5, 0.8
"""The score that a detection needs on a tile, which lacks context, and at a tile's edge, where it may be a part."""
SAME, RIVAL, PART = 0.5, 0.7, 0.7


class Find(NamedTuple):
    name: str
    score: float
    box: Box | None
    view: Box
    model: str


def detected(photo: Photo, view: Box, model: detector.Detector, cache: AnswerCache) -> list[Find]:
    found = model.detect(photo.view(view, detector.LONGEST), cache)
    finds = [Find(name, score, view.part(*box), view, model.name) for name, score, box in found]
    return [find for find in finds if find.box and find.box.area and find.score >= _needed(find.box, view, photo.box)]


def listed(photo: Photo, view: Box, model: vision_model.VisionModel, pointing: bool) -> list[Find]:
    finds = []
    for name, shares in model.objects(photo.view(view, vision_model.LONGEST), pointing):
        box = view.part(*shares) if shares else None
        usable = box if box and box.area else None
        finds.append(Find(name, POINTED if usable else NAMED, usable, view, model.name))
    return finds


def _needed(box: Box, view: Box, whole: Box) -> float:
    return 0 if view == whole else CUT_OFF if _is_cut(box, view, whole) else ON_A_TILE


def _is_cut(box: Box, view: Box, whole: Box) -> bool:
    slack = max(view.width, view.height) * 0.015
    return any(abs(a - b) <= slack and b != c for a, b, c in zip(box, view, whole, strict=True))


def gather(finds: Iterable[Find], frame: int, whole: Box, linker: EntityLinker) -> list[ObservedObject]:
    """One thing for each object. Two names for one box are rivals, and so a question."""
    named = [(find, meaning) for find in finds if (meaning := linker.meaning(find.name))]
    boxed = [(find, find.box, meaning) for find, meaning in named if find.box]
    # What was seen whole comes first, so that the parts of it on tiles fall to it.
    boxed.sort(key=lambda row: (_is_cut(row[1], row[0].view, whole), row[0].view != whole, -row[0].score, -row[1].area))
    things: list[ObservedObject] = []
    for find, box, meaning in boxed:
        # A tile may show a toilet's bowl as a toilet. A cup in front of a cup is another cup.
        small = linker.observability.any_is(meaning.classes, terms.PORTABLE, terms.BEING)
        part = _is_cut(box, find.view, whole) or (find.view != whole and bool(meaning.classes) and not small)
        fitting = [t for t in things if _alike(t.meaning, meaning, linker) and _is_the_same(box, t.box, part)]
        fitting = fitting or [t for t in things if box.overlap(t.box) >= RIVAL]
        if not fitting:
            things.append(ObservedObject(frame, box, meaning))
        thing = max(fitting, key=lambda t: box.overlap(t.box), default=things[-1])
        thing.finds.append(Estimate(find.name, find.score, box, frame, find.model))
        if all(meaning.classes != other.classes for other in thing.meanings):
            thing.rivals.append(meaning)
    things += _only_named([row for row in named if not row[0].box], things, frame, whole, linker)
    return sorted(things, key=lambda thing: -thing.score)


def _is_the_same(box: Box, other: Box, part: bool) -> bool:
    return box.overlap(other) >= SAME or (part and box.share_in(other) >= PART)


def _alike(one: Meaning, other: Meaning, linker: EntityLinker) -> bool:
    if not (one.classes and other.classes):
        return one.word == other.word
    return one.classes == other.classes or linker.observability.related(one.classes, other.classes)


def _only_named(
    named: Sequence[tuple[Find, Meaning]],
    things: Sequence[ObservedObject],
    frame: int,
    whole: Box,
    linker: EntityLinker,
) -> Iterator[ObservedObject]:
    """One thing for each name that no box answers to, somewhere in the tiles that gave the name."""
    groups: dict[object, list[tuple[Find, Meaning]]] = {}
    for find, meaning in named:
        meanings = (m for t in things if t.box.shared(find.view).area for m in t.meanings)
        if not any(_alike(other, meaning, linker) for other in meanings):
            groups.setdefault(meaning.classes[:1] or meaning.word, []).append((find, meaning))
    for group in groups.values():
        tiles = [find.view for find, _ in group if find.view != whole] or [whole]
        box = reduce(Box.hull, tiles)
        find, meaning = max(group, key=lambda row: row[1].exact)
        yield ObservedObject(frame, box, meaning, True, [Estimate(find.name, find.score, box, frame, find.model)])
