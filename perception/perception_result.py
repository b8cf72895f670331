"""What perception gives back."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from ..base import InputError, write_bytes, write_text
from ..scenegraph import Answer, Question
from .diagram import diagram

if TYPE_CHECKING:
    from .cascade import Cascade


class Perception:
    """A scene, and the photos that it was read from. Not for sharing between threads."""

    def __init__(self, cascade: Cascade) -> None:
        self._cascade = cascade
        self.scene = cascade.scene()

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(self._cascade.warnings)

    @property
    def calls(self) -> int:
        """The calls to the vision model and the detector so far, less those that the cache answered."""
        return sum(not use.cached for use in self._cascade.setup.cache.uses)

    def look(self, question: Question) -> Answer | None:
        """A closer look at just that fact. None unless it is sure. It fits `ask=` of `Verifier.plan`."""
        from .active_perception import answer

        return answer(self._cascade, question)

    def save_picture(self, path: str | os.PathLike[str], frame: int = 1) -> None:
        """That photo with its boxes, labels and doubts, as PNG, JPEG or WebP."""
        from .overlay import format_of

        write_bytes(path, self._picture(frame, format_of(os.fspath(path))))

    def pictures(self) -> list[bytes]:
        """Each photo with its boxes, labels and doubts, as JPEG."""
        return [self._picture(frame, "JPEG") for frame, _ in enumerate(self.scene.frames, 1)]

    def _picture(self, frame: int, format: str) -> bytes:
        from .overlay import overlay

        photos = self._cascade.photos
        if frame not in range(1, len(photos) + 1):
            raise InputError(f"there is no frame {frame}", f"Give a number from 1 to {len(photos)}.")
        return overlay(self.scene, photos[frame - 1], frame, format)

    def save_graph(self, path: str | os.PathLike[str]) -> None:
        """As SVG."""
        write_text(path, diagram(self.scene))
