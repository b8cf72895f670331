"""The rule-like fragment of OWL 2, evaluated incrementally and with proofs."""

from typing import TYPE_CHECKING

from ...base import on_first_use

if TYPE_CHECKING:
    from . import derivation, values
    from .closure import Closure, Program, Rows, fact_of
    from .conditions import FALSE, TRUE, Assignment, Conditions, Overflow, Variable
    from .derivation import Justification, supported, supports
    from .enabled import Enabled
    from .fragment import compile_axioms
    from .joins import Row
    from .query import Query
    from .rules import Absent, Argument, Atom, Goal, Rule, Test, Var, atoms, bound_by, variables
    from .subjects import SubjectFinder, SubjectQuery
    from .tables import Tables
    from .three_valued import Bounds
    from .undecided import FallibleRule, Undecided, may_fail
    from .values import BOOLEAN, DECIMAL, DOUBLE, FLOAT, NUMERIC, STRING, canonical, number
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "BOOLEAN",
    "DECIMAL",
    "DOUBLE",
    "FALSE",
    "FLOAT",
    "NUMERIC",
    "STRING",
    "TRUE",
    "Absent",
    "Argument",
    "Assignment",
    "Atom",
    "Bounds",
    "Closure",
    "Conditions",
    "Enabled",
    "FallibleRule",
    "Goal",
    "Justification",
    "Overflow",
    "Program",
    "Query",
    "Row",
    "Rows",
    "Rule",
    "SubjectFinder",
    "SubjectQuery",
    "Tables",
    "Test",
    "Undecided",
    "Var",
    "Variable",
    "atoms",
    "bound_by",
    "canonical",
    "compile_axioms",
    "derivation",
    "fact_of",
    "may_fail",
    "number",
    "supported",
    "supports",
    "values",
    "variables",
]
