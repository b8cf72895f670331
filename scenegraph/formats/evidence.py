"""The photos behind a perceived scene, and what was read from them."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import Field, NonNegativeInt, PositiveInt

from ...base.text import DataDocument, Where
from ..scene import Frame, Sighting
from .written_values import Strict, validated

_Items = Sequence[tuple[object, Where]]


class _Frame(Strict):
    file: str
    width: PositiveInt
    height: PositiveInt
    sha256: str


class _Sighting(Strict):
    object: str
    attribute: str
    value: str
    confidence: float = Field(ge=0, le=1)
    box: tuple[NonNegativeInt, NonNegativeInt, NonNegativeInt, NonNegativeInt]
    frame: PositiveInt
    model: str


def read_evidence(
    frames: _Items, sightings: _Items, document: DataDocument
) -> tuple[tuple[Frame, ...], tuple[Sighting, ...]]:
    """A sighting of an object that someone has since deleted or renamed is kept."""
    photos = tuple(Frame(**dict(validated(_Frame, item, document, at, "a frame"))) for item, at in frames)
    read = []
    for item, at in sightings:
        read.append(Sighting(**dict(validated(_Sighting, item, document, at, "a sighting"))))
        if read[-1].frame > len(photos):
            raise document.error(at, f"there is no frame {read[-1].frame}", "List it under `frames:`.")
    return photos, tuple(read)
