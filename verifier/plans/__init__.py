"""Plans and goals as people write them."""

from typing import TYPE_CHECKING

from ...base import on_first_use

if TYPE_CHECKING:
    from .comparisons import comparison_text
    from .goal_files import load_goal, parse_goal
    from .grammar import Grammar, StepReading, unit_of
    from .names import ALL, ARTICLES, Mention, Names
    from .plan import MAX_STEPS, Aside, Goal, Plan
    from .plan_files import load_plan, parse_plan, with_keys
    from .state_conditions import COPULAS, StateCondition, read_condition
    from .stemming import stem, stems
    from .word_lists import NUMBER_WORDS, word_set
    from .writing import PREFERRED, Usage, only_points, roles, spoken, verb, word, write
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "ALL",
    "ARTICLES",
    "COPULAS",
    "MAX_STEPS",
    "NUMBER_WORDS",
    "PREFERRED",
    "Aside",
    "Goal",
    "Grammar",
    "Mention",
    "Names",
    "Plan",
    "StateCondition",
    "StepReading",
    "Usage",
    "comparison_text",
    "load_goal",
    "load_plan",
    "only_points",
    "parse_goal",
    "parse_plan",
    "read_condition",
    "roles",
    "spoken",
    "stem",
    "stems",
    "unit_of",
    "verb",
    "with_keys",
    "word",
    "word_set",
    "write",
]
