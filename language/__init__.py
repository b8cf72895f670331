"""English to typed clauses, and from those to steps, tasks and rules."""

from typing import TYPE_CHECKING

from ..base import on_first_use

if TYPE_CHECKING:
    from .device_phrases import DeviceClause, DevicePhrases
    from .directives import Directive
    from .forms.comparisons import Comparison, admits, comparison_text, comparisons_in, limits_in, time_text
    from .forms.names import ALL, ANY, ARTICLES, Mention, Names, meaning_id
    from .forms.state_conditions import COPULAS, StateCondition, read_condition
    from .forms.step_forms import MAX_NAME_WORDS, StepForms, StepReading, scales_of, split_overlap, unit_of
    from .forms.step_results import Setting, held_roles, places, switched_by, takes
    from .forms.writing import PREFERRED, Usage, only_points, roles, spoken, verb, word, write
    from .function_words import plain_text
    from .lexicon import Lexicon
    from .model_forms import ModelReader
    from .parsing import sentences
    from .plain_orders import PlainOrders
    from .plan_lines import LineReading, read_lines
    from .refusals import NotUnderstoodError, WordingError
    from .remarks import is_idle_remark, remark_cuts
    from .rule_reader import RuleReader, RuleReading
    from .stemming import stem, stems
    from .tasks import UnreadClause, read_task, unread_in
    from .things import ThingReader
    from .word_lists import (
        BANS,
        DETERMINERS,
        DUTIES,
        FLOW,
        LIMITING,
        NUMBER_WORDS,
        ORDER,
        SECTION_WORDS,
        SMALL,
        TASK_VERBS,
        TITLE_WORDS,
        parts_of_name,
        word_set,
        words_of,
    )
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "ALL",
    "ANY",
    "ARTICLES",
    "BANS",
    "COPULAS",
    "DETERMINERS",
    "DUTIES",
    "FLOW",
    "LIMITING",
    "MAX_NAME_WORDS",
    "NUMBER_WORDS",
    "ORDER",
    "PREFERRED",
    "SECTION_WORDS",
    "SMALL",
    "TASK_VERBS",
    "TITLE_WORDS",
    "Comparison",
    "DeviceClause",
    "DevicePhrases",
    "Directive",
    "Lexicon",
    "LineReading",
    "Mention",
    "ModelReader",
    "Names",
    "NotUnderstoodError",
    "PlainOrders",
    "RuleReader",
    "RuleReading",
    "Setting",
    "StateCondition",
    "StepForms",
    "StepReading",
    "ThingReader",
    "UnreadClause",
    "Usage",
    "WordingError",
    "admits",
    "comparison_text",
    "comparisons_in",
    "held_roles",
    "is_idle_remark",
    "limits_in",
    "meaning_id",
    "only_points",
    "parts_of_name",
    "places",
    "plain_text",
    "read_condition",
    "read_lines",
    "read_task",
    "remark_cuts",
    "roles",
    "scales_of",
    "sentences",
    "split_overlap",
    "spoken",
    "stem",
    "stems",
    "switched_by",
    "takes",
    "time_text",
    "unit_of",
    "unread_in",
    "verb",
    "word",
    "word_set",
    "words_of",
    "write",
]
