"""Holds the models, and starts a cascade for each set of photos."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, Protocol

from ..base import InputError, require
from ..llm import Model, missing_packages
from ..scenegraph import Observability, Question, Scene
from . import defaults
from .active_perception import direct
from .answer_cache import AnswerCache
from .cascade import Cascade, CascadeSetup
from .detector import Detector
from .entity_linking import EntityLinker
from .photo import Source, load_photo
from .vision_model import VisionModel

MAX_FRAMES = 16
HOSTED_WORKERS = 6
"""Calls under way at once. The local server takes one at a time."""


class VerifiedScene(Protocol):
    """The verifier's report."""

    @property
    def questions(self) -> Sequence[Question]: ...

    @property
    def findings(self) -> Sequence[Any]: ...


def _lacks_an_object(report: VerifiedScene) -> bool:
    return any(finding.code == "A1" and not finding.proof.supposing for finding in report.findings)


class PhotoReader:
    """None asks for the default model, and False for none. Nothing is loaded before a photo has been read."""

    def __init__(
        self,
        observability: Observability,
        vision: Model | bool | None,
        detector: str | bool | None,
        mode: str,
        sure: float,
        caching: bool,
    ) -> None:
        if mode not in defaults.MODES:
            raise InputError(f"there is no mode {mode!r}", f"Choose from: {', '.join(defaults.MODES)}.")
        if not 0.5 < sure <= 1:
            raise InputError(f"the confidence for a sure fact is {sure}", "Give a number above 0.5, up to 1.")
        if not (vision is None or vision is False or isinstance(vision, Model)):
            raise InputError(f"the vision model is {vision!r}", 'Give a Model, such as Model("local:NAME").')
        if detector is False and (vision is False or mode == "detector"):
            raise InputError("no model is left to find objects", "Name a detector, or a vision model in cascade mode.")
        self.linker = EntityLinker(observability)
        self.vision, self._detector, self.mode, self.sure, self._caching = vision, detector, mode, sure, caching
        self._loaded: Detector | None = None
        self._lock = threading.Lock()

    def cascade(self, sources: Source | Iterable[Source], names_on_tiles: bool = True) -> Cascade:
        single = isinstance(sources, str | bytes | os.PathLike) or not isinstance(sources, Iterable)
        given: list[Source] = [sources] if single else list(sources)  # type: ignore[list-item,arg-type]
        if not 0 < len(given) <= MAX_FRAMES:
            raise InputError(f"there are {len(given)} photos", f"Give from 1 to {MAX_FRAMES}.")
        photos = [load_photo(source, number) for number, source in enumerate(given, 1)]
        cache, cascade = AnswerCache(self._caching), self.mode == "cascade"
        with self._lock:
            vision = self._vision(cache)
            # A model that can point needs no detector beside it, unless one was named.
            wanted = self._detector or not (cascade and vision and (vision.capabilities.boxes or missing_packages()))
            detector = self._detecting() if wanted and self._detector is not False else None
        workers = HOSTED_WORKERS if vision and not vision.name.startswith("local:") else 1
        setup = CascadeSetup(self.linker, cache, vision, detector, cascade, cascade, self.sure, workers, names_on_tiles)
        return Cascade(photos, setup)

    def directed(self, sources: Source | Iterable[Source], verify: Callable[[Scene], VerifiedScene]) -> Cascade:
        """Names without boxes say little more than the scene's unseen objects do, unless the plan needs one of them."""
        cascade, verify = self.cascade(sources, names_on_tiles=False), lru_cache(1)(verify)
        if cascade.spared_tiles and (not cascade.tracks or _lacks_an_object(verify(cascade.scene()))):
            cascade = Cascade(cascade.photos, replace(cascade.setup, names_on_tiles=True))
        direct(cascade, lambda scene: verify(scene).questions)
        return cascade

    def _vision(self, cache: AnswerCache) -> VisionModel | None:
        if self.vision is None:
            self.vision = Model(defaults.vision_model())
        return VisionModel(self.vision, cache) if isinstance(self.vision, Model) else None

    def _detecting(self) -> Detector:
        if self._loaded is None:
            require(("torch", "transformers"), "A detector", "photos,local")
            name = self._detector or defaults.first_available(defaults.DETECTOR, "--detector")
            self._loaded = Detector(os.path.expanduser(str(name).removeprefix("local:")), self.linker.queries())
        return self._loaded
