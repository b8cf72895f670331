"""What the terminal and the web page show of a candidate."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ..axioms.store import Candidate
    from ..synthesis import Workspace

FORMAT_VERSION = 1
STATUSES = ("pending", "deferred", "approved", "rejected", "retired")
SEVERITIES = ("low", "medium", "high", "critical")


def source_of(candidate: Candidate) -> str:
    quote = candidate.draft.quote
    return f"{quote.title}, p. {quote.page}" if quote else candidate.draft.origin


def summary(candidate: Candidate) -> dict[str, Any]:
    """One row of the queue."""
    quote = candidate.draft.quote
    return {
        **{name: getattr(candidate, name) for name in ("id", "status", "revision", "flag", "decided_by", "severity")},
        "sentence": candidate.vetting.sentence,
        "source": source_of(candidate),
        "words": quote.exact if quote else candidate.draft.grounds,
    }


def dossier(workspace: Workspace, candidate: Candidate) -> dict[str, Any]:
    """All that a decision rests on, but for the impact and the picture, which take time."""
    page = workspace.page(candidate)
    return {
        **candidate.to_dict(),
        "page": page and page.to_dict(),
        "history": [event.to_dict() for event in workspace.history(candidate.id)],
    }
