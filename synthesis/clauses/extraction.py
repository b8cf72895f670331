"""All the clauses of a manual."""

from __future__ import annotations

from ..documents.manual import Manual
from .kinds import Clause
from .safety import safety_clauses
from .sentences import in_context


def clauses_of(manual: Manual) -> tuple[Clause, ...]:
    return tuple(safety_clauses(manual, in_context(manual)))
