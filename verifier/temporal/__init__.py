"""Rules in linear temporal logic on finite traces."""

from typing import TYPE_CHECKING

from ...base import on_first_use

if TYPE_CHECKING:
    from .breach_reports import REQUIRED_RULE
    from .comparison import Pause, Position, Runs, Timed, clash, normal_form, parsed, timed_rules
    from .formula import Formula
    from .parser import MAX_DEPTH, MAX_LENGTH
    from .rule_atoms import StateAtom, StepAtom, mentions
    from .rule_verbalizer import say
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "MAX_DEPTH",
    "MAX_LENGTH",
    "REQUIRED_RULE",
    "Formula",
    "Pause",
    "Position",
    "Runs",
    "StateAtom",
    "StepAtom",
    "Timed",
    "clash",
    "mentions",
    "normal_form",
    "parsed",
    "say",
    "timed_rules",
]
