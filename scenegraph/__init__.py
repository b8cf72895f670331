"""Objects, states, relations, and what is not known about them."""

from typing import TYPE_CHECKING

from ..base import on_first_use

if TYPE_CHECKING:
    from .believed_scene import BelievedScene, Mismatch
    from .completion import Completer, question_id, thresholds_of
    from .cuboids import POINT, Cuboid, neighbours
    from .entries import Entry, Reach, individual
    from .free_text import words_of
    from .given_answers import with_answers
    from .interpretation import Interpreter
    from .meanings import meaning_id
    from .observability import NO, YES, Observability, Trait
    from .openfacts import NAME_RANK, BoundedFacts, OpenFacts, Question
    from .population import MANY_KINDS, Population
    from .scene import (
        NOTHING_THERE,
        OTHER,
        PLACES,
        ROBOT,
        Answer,
        Frame,
        Scalar,
        Scene,
        SceneObject,
        Sighting,
        Statement,
        Unknown,
        Unseen,
        Vector,
        answer_text,
    )
    from .scene_notes import read_notes
    from .word_parts import singulars
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "MANY_KINDS",
    "NAME_RANK",
    "NO",
    "NOTHING_THERE",
    "OTHER",
    "PLACES",
    "POINT",
    "ROBOT",
    "YES",
    "Answer",
    "BelievedScene",
    "BoundedFacts",
    "Completer",
    "Cuboid",
    "Entry",
    "Frame",
    "Interpreter",
    "Mismatch",
    "Observability",
    "OpenFacts",
    "Population",
    "Question",
    "Reach",
    "Scalar",
    "Scene",
    "SceneObject",
    "Sighting",
    "Statement",
    "Trait",
    "Unknown",
    "Unseen",
    "Vector",
    "answer_text",
    "individual",
    "meaning_id",
    "neighbours",
    "question_id",
    "read_notes",
    "singulars",
    "thresholds_of",
    "with_answers",
    "words_of",
]
