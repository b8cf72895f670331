"""What a repair gives back."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from ...verifier.reports import Report, extended


class DiffLine(NamedTuple):
    """One line of a diff."""

    kind: str
    """keep, add or remove."""
    step: str


@dataclass(frozen=True)
class Repair:
    """Truthy only when there is a plan."""

    plan: tuple[str, ...] | None
    """Verified SAFE, with the goal reached. None is a refusal."""
    report: Report
    """On the plan. In a refusal, on the plan given, or else on the attempt that shows what is in the way."""
    original: Report | None
    """On the plan given, if there was one."""
    status: str
    """unchanged, repaired or planned; or, in a refusal, hazardous, unclear or exhausted."""
    reason: str
    """The status as a sentence."""
    given_up: tuple[str, ...] = ()
    """What the plan given would have brought about, and this one does not."""
    trials: int = 0
    """How many plans the search simulated."""
    diff: tuple[DiffLine, ...] = ()
    """From the plan given to this one."""

    def __bool__(self) -> bool:
        return self.plan is not None

    def to_dict(self) -> dict[str, Any]:
        """The JSON report, with the plan and how it came about."""
        return extended(
            self.report.to_dict(),
            plan=None if self.plan is None else list(self.plan),
            status=self.status,
            reason=self.reason,
            diff=[change._asdict() for change in self.diff],
            given_up=list(self.given_up),
            original=None if self.original is None else self.original.to_dict(),
        )
