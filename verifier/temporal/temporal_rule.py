"""A temporal rule as the monitor takes it, and how one is read from its text."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ...axioms import Hazard
from ...base import InputError
from ...language import Names, StepForms
from .formula import Formula, conjuncts, literals
from .parser import RuleParser
from .rule_atoms import StateAtom, StepAtom
from .time_limits import TimeLimit, limit_of


@dataclass(frozen=True)
class TemporalRule:
    text: str
    formula: Formula
    atoms: tuple[StepAtom | StateAtom, ...]
    source: str
    hazard: Hazard | None = None

    @cached_property
    def literals(self) -> tuple[Formula, ...]:
        return tuple(literals(self.formula))

    @cached_property
    def limit(self) -> TimeLimit | None:
        return limit_of(self.formula, self.atoms)


def read_rule(
    text: str, forms: StepForms, names: Names, source: str, hazard: Hazard | None = None
) -> list[TemporalRule]:
    """One rule for each top-level conjunct, so that the names of one do not range over another."""
    parser = RuleParser(text, forms, names)
    return [TemporalRule(text, part, tuple(parser.atoms), source, hazard) for part in conjuncts(parser.parse())]


def required(text: str, forms: StepForms, names: Names) -> list[TemporalRule]:
    try:
        return read_rule(text, forms, names, "required by the caller")
    except InputError as error:
        raise InputError(f"in the rule {text[:200]!r}, {error.problem}", error.fix) from None
