"""What lies behind a finding, as data that a repair can act on."""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from ...axioms import QueryClause
from ...language import Mention, StateCondition
from ...ontology import Fact, Value
from ...ontology.compiled import Assignment, Var
from ..temporal.temporal_rule import TemporalRule
from ..temporal.time_limits import Overrun


class Blocked(NamedTuple):
    """The clause has a match, so the step cannot run. For a parameter with no value, it has none and needs one."""

    clause: QueryClause
    binding: Mapping[Var, Value]
    assignment: Assignment
    lacks_value: bool = False


class Harm(NamedTuple):
    fact: Fact
    grounds: tuple[Fact, ...]
    assignment: Assignment
    state: int
    """How many steps had run when it was proved. A ground about the step under way belongs to the next one."""
    time: Decimal = Decimal()
    """The seconds on the clock at which it arose."""


class Unmet(NamedTuple):
    """None of the members meets all the conditions of the goal on their name."""

    conditions: tuple[StateCondition, ...]
    members: Mapping[Value, int]
    assignment: Assignment


class Breach(NamedTuple):
    rule: TemporalRule
    subjects: tuple[Value, ...]
    assignment: Assignment
    overrun: Overrun | None = None
    """For a time limit: the steps that it spans, the limit, the time taken, and when it falls due."""


class Missing(NamedTuple):
    """The name is not understood, or the scene has no such object."""

    mention: Mention


Cause: TypeAlias = Blocked | Harm | Unmet | Breach | Missing
