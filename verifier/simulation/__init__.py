"""Runs a plan over every completion of a scene at once."""

from typing import TYPE_CHECKING

from ...base import on_first_use

if TYPE_CHECKING:
    from .causes import Blocked, Breach, Cause, Harm, Missing, Unmet
    from .expansion import Expansion
    from .floor_plan import FloorPlan
    from .referents import choice_id
    from .run import Simulation
    from .stepping import Step
    from .timeline import Effect, StepTime, Timeline
    from .unread import is_ask
    from .world import Mark, World
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "Blocked",
    "Breach",
    "Cause",
    "Effect",
    "Expansion",
    "FloorPlan",
    "Harm",
    "Mark",
    "Missing",
    "Simulation",
    "Step",
    "StepTime",
    "Timeline",
    "Unmet",
    "World",
    "choice_id",
    "is_ask",
]
