"""What a workspace holds, as immutable values."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from decimal import Decimal
from typing import Any, Literal

from ...base import InputError
from ...ontology import Axiom
from ...ontology import Literal as OwlLiteral
from ..shipped import TERMS

NAMESPACE = "https://planvet.example/workspace#"
"""For the names that drafting makes."""
SEVERITY = TERMS + "severity"

Origin = Literal["manual", "gap", "import", "incident", "judge", "question"]
Status = Literal["pending", "deferred", "approved", "rejected", "retired"]
WEAKENED = "it may stop fewer plans since"
STANDING: tuple[Status, ...] = ("pending", "deferred", "approved")
GapKind = Literal["failed", "faulty", "unread", "uncovered", "covered"]
"""The model or Pellet failed; refused by the checks; not understood; its cover is gone; already entailed or queued."""


class Conflict(InputError):
    """Someone else changed or decided the candidate first. Nothing was written."""


@dataclass(frozen=True)
class Quote:
    """Words of one version of a manual. `start` and `end` count characters of its text, and pages count from 1."""

    title: str
    digest: str
    page: int
    section: str
    start: int
    end: int
    exact: str
    prefix: str
    suffix: str


@dataclass(frozen=True)
class Draft:
    axioms: tuple[Axiom, ...]
    """With the declarations and parents of every name that is not shipped, and without provenance."""
    origin: Origin
    drafter: str
    quote: Quote | None = None
    grounds: str = ""
    """Where there is no quote: the incident, the finding or the file that it comes from."""
    prompt: str = ""
    reply: str = ""
    notes: tuple[str, ...] = ()
    """What the drafter had to suppose or leave out."""
    replaces: tuple[int, ...] = ()
    """The approved candidates that its approval retires."""


@dataclass(frozen=True)
class Example:
    """A plan that the axioms stop, as the verifier has confirmed."""

    steps: tuple[str, ...]
    scene: Mapping[str, Any]
    before: str
    """The verdict without the axioms."""


@dataclass(frozen=True)
class Dependency:
    """An ontology of the user's own, by its file's name and its IRI, and the names that a draft takes from it."""

    file: str
    ontology: str
    names: tuple[str, ...]


@dataclass(frozen=True)
class Vetting:
    sentence: str
    manchester: str
    faults: tuple[str, ...] = ()
    """Why it cannot be used: outside OWL 2 DL, refused by the verifier, at odds with itself or the shipped packs."""
    conflicts: tuple[str, ...] = ()
    """Contradictions with approved axioms. It can be queued, but approved only once they are gone."""
    entailed: str = ""
    """What already says all of it, or nothing."""
    remarks: tuple[str, ...] = ()
    """What a reviewer should weigh, and which bars nothing."""
    example: Example | None = None
    needs: tuple[Dependency, ...] = ()


@dataclass(frozen=True)
class Gap:
    """A warning that yielded no candidate."""

    quote: Quote
    kind: GapKind
    reason: str
    drafter: str
    prompt: str = ""
    reply: str = ""
    id: str = ""
    """Such as `G3`. The store gives it, and it lasts as long as this version of the manual."""
    filled_by: tuple[int, ...] = ()
    """Once a reviewer has filled it: its candidates that are not rejected or retired."""
    rests_on: tuple[str, ...] = ()
    """The logic of each candidate that covers it."""

    def to_dict(self) -> dict[str, Any]:
        return {key: _as_json(value) for key, value in asdict(self).items() if key != "rests_on"}


@dataclass(frozen=True)
class Candidate:
    """One revision of a proposal. With no axioms, it proposes only to retire what it replaces."""

    id: int
    status: Status
    revision: int
    """Counts from 1, and grows with each decision, edit and flag."""
    draft: Draft
    vetting: Vetting
    flag: str = ""
    """Why it needs another look."""
    decided_by: str = ""

    @property
    def weakenings(self) -> list[str]:
        """The parts of its flag that say how a decision on another candidate weakened it."""
        return [part for part in self.flag.split("; ") if part.startswith(WEAKENED)]

    @property
    def other_flags(self) -> list[str]:
        return [part for part in self.flag.split("; ") if part and not part.startswith(WEAKENED)]

    @property
    def severity(self) -> str:
        """That of its hazard, or nothing if it states none."""
        stated = (a.args[2] for a in self.draft.axioms if a.kind == "AnnotationAssertion" and a.args[0] == SEVERITY)
        return next((value.text for value in stated if isinstance(value, OwlLiteral)), "")

    def to_dict(self) -> dict[str, Any]:
        draft = self.draft
        data = {
            "id": self.id,
            "status": self.status,
            "revision": self.revision,
            "flag": self.flag,
            "decided_by": self.decided_by,
            "severity": self.severity,
            **asdict(self.vetting),
            "origin": draft.origin,
            "drafter": draft.drafter,
            "quote": draft.quote and asdict(draft.quote),
            "grounds": draft.grounds,
            "notes": draft.notes,
            "replaces": draft.replaces,
            "prompt": draft.prompt,
            "reply": draft.reply,
        }
        return {key: _as_json(value) for key, value in data.items()}


@dataclass(frozen=True)
class Event:
    candidate: int
    action: str
    """`drafted`, `edited`, `approved`, `rejected`, `deferred`, `retired`, `reopened`, `flagged`, `unflagged`, or
    `moved` when its quote was found in a newer version of the manual."""
    by: str
    at: str
    """UTC, in ISO 8601."""
    reason: str
    revision: int = 0
    """The revision that it made."""

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class StoredManual:
    name: str
    digest: str
    title: str
    reading: Mapping[str, Any]
    current: bool


@dataclass(frozen=True)
class SavedPlan:
    name: str
    steps: tuple[str, ...]
    scene: Mapping[str, Any]
    """Data in planvet's own scene format."""
    goal: tuple[str, ...] | None = None
    require: tuple[str, ...] = ()
    instruction: str = ""

    def to_dict(self) -> dict[str, Any]:
        return {key: _as_json(value) for key, value in asdict(self).items()}


@dataclass(frozen=True)
class VerdictChange:
    """A saved plan's verdict, without a candidate and with it."""

    plan: str
    before: str
    after: str

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class Page:
    """The text of a manual's page, split at a quote."""

    number: int
    before: str
    exact: str
    after: str

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def _as_json(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _as_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_json(item) for item in value]
    if isinstance(value, Decimal):
        return int(value) if value == value.to_integral_value() else float(value)
    return value
