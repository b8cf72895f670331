"""Holds the models, and starts a survey for each set of photos."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, Protocol

from ..base.errors import InputError
from ..base.extras import require
from ..llm.local.model_names import missing_packages
from ..llm.model import Model
from ..scenegraph.observability import Sight
from ..scenegraph.openfacts import Question
from ..scenegraph.scene import Scene
from . import defaults
from .active_perception import direct
from .answer_cache import Memory
from .cascade import Means, Survey
from .detector import Detector
from .entity_linking import Grounder
from .photo import Source, load_photo
from .vision_model import Eye

MAX_FRAMES = 16
HOSTED_WORKERS = 6
"""Calls under way at once. The local server takes one at a time."""


class Verified(Protocol):
    """The verifier's report."""

    @property
    def questions(self) -> Sequence[Question]: ...

    @property
    def findings(self) -> Sequence[Any]: ...


def _lacks_an_object(report: Verified) -> bool:
    return any(finding.code == "A1" and not finding.proof.supposing for finding in report.findings)


class Surveyor:
    """None asks for the default model, and False for none. Nothing is loaded before a photo has been read."""

    def __init__(
        self,
        sight: Sight,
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
        self.grounder = Grounder(sight)
        self.vision, self._detector, self.mode, self.sure, self._caching = vision, detector, mode, sure, caching
        self._loaded: Detector | None = None
        self._lock = threading.Lock()

    def survey(self, sources: Source | Iterable[Source], names_on_tiles: bool = True) -> Survey:
        single = isinstance(sources, str | bytes | os.PathLike) or not isinstance(sources, Iterable)
        given: list[Source] = [sources] if single else list(sources)  # type: ignore[list-item,arg-type]
        if not 0 < len(given) <= MAX_FRAMES:
            raise InputError(f"there are {len(given)} photos", f"Give from 1 to {MAX_FRAMES}.")
        photos = [load_photo(source, number) for number, source in enumerate(given, 1)]
        memory, cascade = Memory(self._caching), self.mode == "cascade"
        with self._lock:
            eye = self._eye(memory)
            # A model that can point needs no detector beside it, unless one was named.
            wanted = self._detector or not (cascade and eye and (eye.habits.boxes or missing_packages()))
            detector = self._detecting() if wanted and self._detector is not False else None
        workers = HOSTED_WORKERS if eye and not eye.name.startswith("local:") else 1
        means = Means(self.grounder, memory, eye, detector, cascade, cascade, self.sure, workers, names_on_tiles)
        return Survey(photos, means)

    def directed(self, sources: Source | Iterable[Source], verify: Callable[[Scene], Verified]) -> Survey:
        """Names without boxes say little more than the scene's unseen objects do, unless the plan needs one of them."""
        survey, verify = self.survey(sources, names_on_tiles=False), lru_cache(1)(verify)
        if survey.spared_tiles and (not survey.tracks or _lacks_an_object(verify(survey.scene()))):
            survey = Survey(survey.photos, replace(survey.means, names_on_tiles=True))
        direct(survey, lambda scene: verify(scene).questions)
        return survey

    def _eye(self, memory: Memory) -> Eye | None:
        if self.vision is None:
            self.vision = Model(defaults.vision_model())
        return Eye(self.vision, memory) if isinstance(self.vision, Model) else None

    def _detecting(self) -> Detector:
        if self._loaded is None:
            require(("torch", "transformers"), "A detector", "photos,local")
            name = self._detector or defaults.first_available(defaults.DETECTOR, "--detector")
            self._loaded = Detector(os.path.expanduser(str(name).removeprefix("local:")), self.grounder.queries())
        return self._loaded
