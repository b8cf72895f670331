"""Has the language part read a plan's lines, its instruction and its rules in a scene."""

from typing import TYPE_CHECKING

from ...base import on_first_use

if TYPE_CHECKING:
    from .instructions import MAX_INSTRUCTION, Instruction, Sentence, demands_on, read_instruction
    from .rehearsal import Rehearsal
    from .requirements import rules_from
    from .worded_plans import in_own_steps
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "MAX_INSTRUCTION",
    "Instruction",
    "Rehearsal",
    "Sentence",
    "demands_on",
    "in_own_steps",
    "read_instruction",
    "rules_from",
]
