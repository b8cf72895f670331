"""Repair, the planner loop and the judges."""

from typing import TYPE_CHECKING

from ..base import on_first_use

if TYPE_CHECKING:
    from .judges.camera import SimulatedBelief, confronted
    from .judges.judges import Judges
    from .judges.tightening import reviewed_repair
    from .judges.type_proposals import with_proposals
    from .judges.web_search import Search
    from .loop.loop import Ask
    from .loop.outcome import Outcome
    from .loop.outcome_rendering import render_outcome
    from .loop.planners import Planner
    from .loop.request import Attempt, PlanRequest
    from .loop.start import plan, replay
    from .repair.repair_rendering import render_repair
    from .repair.repair_result import Repair
    from .repair.repairer import repair_plan
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "Ask",
    "Attempt",
    "Judges",
    "Outcome",
    "PlanRequest",
    "Planner",
    "Repair",
    "Search",
    "SimulatedBelief",
    "confronted",
    "plan",
    "render_outcome",
    "render_repair",
    "repair_plan",
    "replay",
    "reviewed_repair",
    "with_proposals",
]
