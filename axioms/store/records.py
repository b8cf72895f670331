"""What a workspace holds, as immutable values."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ...ontology.model import Axiom

NAMESPACE = "https://planvet.example/workspace#"
"""For the names that drafting makes."""

Origin = Literal["manual", "import", "incident", "judge", "question"]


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


@dataclass(frozen=True)
class Gap:
    """A warning that yielded no candidate."""

    quote: Quote
    kind: Literal["unread", "covered", "faulty", "failed"]
    """Not understood; already entailed or queued; refused by the checks; or the model or Pellet failed."""
    reason: str
    drafter: str
    prompt: str = ""
    reply: str = ""
