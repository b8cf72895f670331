"""All the clauses of a manual."""

from __future__ import annotations

from ...llm import embedder
from ..documents.manual import Manual
from .control_clauses import controls
from .kinds import Clause
from .limit_clauses import limits
from .procedure_clauses import procedures
from .safety_clauses import safety_clauses
from .sentences import in_context


def clauses_of(manual: Manual, *, embeddings: bool = True) -> tuple[Clause, ...]:
    """In the order of the text. One sentence can be several clauses, such as a prohibition and a limit."""
    sentences = in_context(manual)
    safety = safety_clauses(manual, sentences, embedder() if embeddings else None)
    found: list[Clause] = [
        *safety,
        *limits(manual, sentences, safety),
        *procedures(manual, sentences, safety),
        *controls(manual, sentences),
    ]
    return tuple(sorted(dict.fromkeys(found), key=lambda clause: clause.start))
