"""What a guarded run gives back."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from ...scenegraph import Question, Scene
from ...verifier.reports import Report, extended, plain
from .run_state import Sent


@dataclass(frozen=True)
class Run:
    """Truthy only when the plan was completed, or in a dry run would be started."""

    status: str
    """completed; ready, in a dry run; refused, with nothing sent; stopped; or waiting, for a person's answer."""
    reason: str
    """The status as a sentence."""
    report: Report
    """The verification that decided: on the steps that were sent, and the rest."""
    scene: Scene
    """The world as it was last believed to be."""
    cause: str = ""
    """Of a stop: drift, failure, timeout, connection, interrupt or journal."""
    steps: tuple[Sent, ...] = ()
    remaining: tuple[str, ...] = ()
    """The steps of the plan that are not known to be done."""
    differences: tuple[str, ...] = ()
    """Where what was seen was not what was predicted."""
    hazards: tuple[str, ...] = ()
    """What a stopped run could not make safe."""
    questions: tuple[Question, ...] = ()
    """The robot's or the guard's own. The report has the verifier's."""

    def __bool__(self) -> bool:
        return self.status in ("completed", "ready")

    def to_dict(self) -> dict[str, Any]:
        """The JSON report, with what the run did."""
        report = self.report.to_dict()
        return extended(
            report,
            questions=[*plain(self.questions), *report["questions"]],
            status=self.status,
            reason=self.reason,
            cause=self.cause or None,
            sent=list(map(asdict, self.steps)),
            remaining=list(self.remaining),
            differences=list(self.differences),
            hazards=list(self.hazards),
        )
