"""An object in one photo, and all that has been read about it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..axioms import terms
from ..scenegraph import NO, YES
from .boxes import Box
from .entity_linking import Meaning
from .vision_model import PROBABLY, UNCLEAR

NAME, LABEL, INSIDE_SHOWS, HOLDS_MORE, CONTENT = "name", "label", "inside shows", "holds more", "content"
"""Topics of readings, beside the attributes of the ontology and whether it is what it was taken for."""


class Estimate(NamedTuple):
    value: str
    confidence: float
    box: Box
    frame: int
    model: str


@dataclass(eq=False)
class ObservedObject:
    frame: int
    box: Box
    meaning: Meaning
    rough: bool = False
    """It is somewhere in the box: a model named it and could not point to it."""
    finds: list[Estimate] = field(default_factory=list)
    """Each value is a name that discovery gave it."""
    rivals: list[Meaning] = field(default_factory=list)
    """What else it was taken for."""
    product: str | None = None
    """The class that its label plainly names."""
    readings: dict[str, list[Estimate]] = field(default_factory=dict)
    links: dict[tuple[str, ObservedObject], list[Estimate]] = field(default_factory=dict)
    """The relations that the boxes allow, by property and other thing."""
    apart_from: list[ObservedObject] = field(default_factory=list)
    """What it was thought to hold when the model was asked whether it holds more."""
    holds_the_unlisted: bool = False
    """The model named something in it that is none of those."""
    asked: set[object] = field(default_factory=set)
    """What a model has been asked about it, with or without success."""

    @property
    def meanings(self) -> tuple[Meaning, ...]:
        return self.meaning, *self.rivals

    @property
    def is_robot(self) -> bool:
        return self.meaning.classes == (terms.ROBOT,)

    @property
    def score(self) -> float:
        return max((find.confidence for find in self.finds), default=0)

    def note(self, topic: str, reading: Estimate) -> None:
        self.readings.setdefault(topic, []).append(reading)


def being(meaning: Meaning) -> str:
    """The topic of whether it is that."""
    return f"is {meaning.word}"


def settled(readings: Iterable[Estimate], sure: float) -> str | None:
    """The value that a reading is sure of and that none speaks against. A contradiction settles nothing."""
    said = [reading for reading in readings if reading.value != UNCLEAR]
    values = {reading.value for reading in said if reading.confidence >= min(PROBABLY, sure)}
    return values.pop() if len(values) == 1 and any(reading.confidence >= sure for reading in said) else None


def chance_of_yes(reading: Estimate) -> float:
    return reading.confidence if reading.value == YES else 1 - reading.confidence if reading.value == NO else 0.5
