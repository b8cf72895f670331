"""Plans and goals as people write them."""

from typing import TYPE_CHECKING

from ...base import on_first_use

if TYPE_CHECKING:
    from .goal_files import load_goal, parse_goal
    from .plan import MAX_STEPS, Aside, Goal, Plan
    from .plan_files import load_plan, parse_plan, with_keys
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "MAX_STEPS",
    "Aside",
    "Goal",
    "Plan",
    "load_goal",
    "load_plan",
    "parse_goal",
    "parse_plan",
    "with_keys",
]
