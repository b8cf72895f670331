"""The cascade over one set of photos: discovery, then each crop, then relations. Each stage can be run in part."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass
from functools import partial
from pathlib import PurePath
from typing import TypeVar

from ..axioms import terms
from ..base import InputError, check_deadline
from ..llm import ModelError, ocr
from ..scenegraph import Scene
from . import fusion, product_labels
from .answer_cache import AnswerCache
from .boxes import Box
from .detector import Detector
from .discovery import MAX_THINGS, Find, detected, gather, listed
from .entity_linking import EntityLinker
from .fusion import Track
from .inspection import Inspector, named_content
from .observed_objects import ObservedObject
from .photo import Photo
from .relations import HOLDING, link
from .scene_writer import SceneWriter
from .vision_model import VisionModel

T = TypeVar("T")
R = TypeVar("R")
MOST_FAILURES = 3
"""Calls that may fail one after another before no more are made."""
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class CascadeSetup:
    linker: EntityLinker
    cache: AnswerCache
    vision: VisionModel | None
    detector: Detector | None
    tiles: bool
    vision_discovers: bool
    sure: float
    workers: int
    names_on_tiles: bool = True
    """Whether a model that cannot point is asked about each tile too, beside a detector that is."""


class Cascade:
    def __init__(self, photos: Sequence[Photo], setup: CascadeSetup) -> None:
        self.photos, self.setup, self.observability = photos, setup, setup.linker.observability
        self.warnings: list[str] = []
        self.failures: list[str] = []
        """The warnings that say what could not be looked at."""
        self.inspector = setup.vision and Inspector(setup.vision, setup.linker, photos, setup.sure)
        self._in_a_row, self.spared_tiles = 0, False
        self.frames = [self._discover(number, photo) for number, photo in enumerate(photos, 1)]
        self.tracks = fusion.fuse(self.frames, photos, self.observability)
        fusion.name(self.tracks, self.observability)
        self._ids = {track.id for track in self.tracks}

    def _discover(self, number: int, photo: Photo) -> list[ObservedObject]:
        setup, whole = self.setup, photo.box
        views = [whole, *(whole.tiles() if setup.tiles else ())]
        _log.info("Finding the objects in %s", photo.frame.file)
        finds: list[Find] = []
        for view in views if setup.detector else ():
            assert setup.detector
            finds += detected(photo, view, setup.detector, setup.cache)
        if (vision := setup.vision) and setup.vision_discovers:
            pointing = bool(vision.capabilities.boxes) or not (setup.tiles or setup.detector)

            def look(view: Box) -> list[Find]:
                return listed(photo, view, vision, pointing)

            # With no account of the whole photo there is no scene, so that failure is raised.
            finds += look(whole)
            self.spared_tiles = bool(views[1:] and setup.detector and not (pointing or setup.names_on_tiles))
            tiles = [] if self.spared_tiles else views[1:]
            finds += (find for found in self.each(look, tiles, "a tile") for find in found or ())
        things = gather(finds, number, whole, setup.linker)
        if things[MAX_THINGS:]:
            self.warn(
                f"{photo.frame.file} has {len(things)} finds, and only the likeliest {MAX_THINGS} are listed.", False
            )
        things = things[:MAX_THINGS]
        self._read_labels([thing for thing in things if product_labels.has_label(thing, setup.linker)], photo)
        link(things, self.observability)
        return things

    def _read_labels(self, things: Sequence[ObservedObject], photo: Photo) -> None:
        if things and not ocr.has_engine():
            missing = "Labels are not read, so what each bottle and packet holds stays open."
            self.warn(f"{missing} {product_labels.INSTALL}", False)
            return
        read = partial(product_labels.read_label, photo=photo, linker=self.setup.linker, sure=self.setup.sure)
        try:
            with ThreadPoolExecutor(4) as pool:
                list(pool.map(_under_this_deadline(read), things))
        except InputError as error:
            self.warn(f"A label was not read: {error}")

    def warn(self, message: str, failure: bool = True) -> None:
        if message not in self.warnings:
            self.warnings.append(message)
            self.failures += [message] * failure
            _log.warning("%s", message)

    def each(self, look: Callable[[T], list[Find] | None], items: Sequence[T], what: str) -> list[list[Find] | None]:
        """Runs the looks side by side. One that fails is a warning, and what it would have settled stays open."""

        def tried(item: T) -> list[Find] | None:
            if self._in_a_row >= MOST_FAILURES:
                self.warn("The vision model keeps failing, so it is asked nothing more.")
                return None
            try:
                found = look(item)
            except ModelError as error:
                self._in_a_row += 1
                self.warn(f"The look at {what} failed, so its facts stay open. {error}")
                return None
            self._in_a_row = 0
            return found

        if items and self.setup.vision:
            _ = self.setup.vision.capabilities
        pool = ThreadPoolExecutor(self.setup.workers)
        try:
            return list(pool.map(_under_this_deadline(tried), items))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def fresh(self, tracks: Iterable[Track], what: object) -> list[ObservedObject]:
        """The things that this has not yet been asked of. From now on it has."""
        things = [thing for track in tracks for thing in track.things if what not in thing.asked]
        for thing in things:
            thing.asked.add(what)
        return things

    def inspect(self, tracks: Sequence[Track]) -> bool:
        """Whether there was anything left to look at."""
        if not (inspector := self.inspector) or not (things := self.fresh(tracks, "crop")):
            return False
        tracks = [track for track in tracks if any(thing in things for thing in track.things)]
        _log.info("Looking at %s", ", ".join(track.id for track in tracks))
        self.each(lambda thing: inspector.inspect(thing, self.frames[thing.frame - 1]), things, "an object")
        for track in tracks:
            before = fusion.stem(track.best, self.observability)
            for thing in (thing for thing in track.things if thing in things):
                inspector.heed_its_name(thing)
            if (after := fusion.stem(track.best, self.observability)) != before:
                track.id = self._free(f"{after}_not_{track.id}")
            self._add_content(track)
        for frame in self.frames:
            link(frame, self.observability)
        return True

    def _add_content(self, track: Track) -> None:
        holder = track.best
        if not (content := named_content(holder, self.setup.linker)):
            return
        meaning, reading = content
        listed = (thing.meaning for thing in holder.apart_from)
        holder.holds_the_unlisted = not any(
            m == meaning or self.observability.is_a(m.classes, meaning.classes) for m in listed
        )
        if not self.observability.any_is(meaning.classes, terms.PORTABLE, terms.BEING):
            return
        frame = self.frames[holder.frame - 1]
        there = (thing for thing in frame if thing.box.shared(holder.box).area)
        if not any(self.observability.related(meaning.classes, thing.meaning.classes) for thing in there):
            frame.append(thing := ObservedObject(holder.frame, holder.box, meaning, True, [reading]))
            thing.links[terms.LIES_AT, holder] = []
            self.tracks.append(Track([thing], self._free(f"{fusion.stem(thing, self.observability)}_in_{track.id}")))

    def _free(self, id: str) -> str:
        while id in self._ids:
            id += "_"
        self._ids.add(id)
        return id

    def relate(self, tracks: Sequence[Track]) -> bool:
        if not (inspector := self.inspector) or not (things := self.fresh(tracks, "relations")):
            return False
        _log.info("Placing %s", ", ".join(track.id for track in tracks if track.best in things))
        self.each(inspector.relate, things, "an object's place")
        return True

    def look_at_everything(self) -> None:
        self.inspect(list(self.tracks))
        placed = [t for t in self.graph().tracks if any(role in HOLDING for role, _ in t.best.links)]
        self.relate([track for track in placed if not track.best.rough])

    def graph(self) -> SceneWriter:
        return SceneWriter(self.tracks, self.observability, self.setup.sure)

    def scene(self) -> Scene:
        frames = [photo.frame for photo in self.photos]
        scene = self.graph().scene(PurePath(frames[0].file).stem, frames)
        if not scene.objects:
            fix = "Check that it shows the robot's surroundings, or name a stronger model."
            raise InputError("no object was found in the photo", fix, ", ".join(frame.file for frame in frames))
        return scene


def _under_this_deadline(work: Callable[[T], R]) -> Callable[[T], R]:
    """A pool's threads do not know the deadline of the thread that hands them work."""
    context = copy_context()

    def run(item: T) -> R:
        context.copy().run(check_deadline)
        return context.copy().run(work, item)

    return run
