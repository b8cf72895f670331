"""Rules in linear temporal logic on finite traces."""

from typing import TYPE_CHECKING

from ...base import on_first_use

if TYPE_CHECKING:
    from .comparison import Position, Runs, Timed, clash, normal_form, parsed, timed_rules
    from .formula import Formula
    from .instructions import MAX_INSTRUCTION, Instruction, demands_on, read_instruction
    from .monitor import REQUIRED_RULE
    from .parser import MAX_DEPTH, MAX_LENGTH, RuleParser, StateAtom, StepAtom, mentions
    from .requirements import rules_from
    from .rule_verbalizer import say
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "MAX_DEPTH",
    "MAX_INSTRUCTION",
    "MAX_LENGTH",
    "REQUIRED_RULE",
    "Formula",
    "Instruction",
    "Position",
    "RuleParser",
    "Runs",
    "StateAtom",
    "StepAtom",
    "Timed",
    "clash",
    "demands_on",
    "mentions",
    "normal_form",
    "parsed",
    "read_instruction",
    "rules_from",
    "say",
    "timed_rules",
]
