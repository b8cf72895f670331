"""Finds steps that bring a condition about in a simulated state. Repairs and examples of hazards build on it."""

from typing import TYPE_CHECKING

from ...base import on_first_use

if TYPE_CHECKING:
    from .choices import Choices, usage_for
    from .move_writer import MoveWriter, rename
    from .regression import BROAD, NARROW, NEW, Move, Regression, Way
    from .situation import Situation
    from .step_search import StepSearch, Subgoal
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "BROAD",
    "NARROW",
    "NEW",
    "Choices",
    "Move",
    "MoveWriter",
    "Regression",
    "Situation",
    "StepSearch",
    "Subgoal",
    "Way",
    "rename",
    "usage_for",
]
