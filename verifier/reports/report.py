"""What a verification gives back. Text, Markdown and JSON are renderings of these values."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, StrEnum
from typing import Any

from ...axioms import ProofAxiom
from ...scenegraph import Question
from .hashes import Basis

FORMAT_VERSION = 1
CONFIDENT = 0.7
"""The confidence from which a judge's finding withholds approval."""
CODES = {
    "A1": "object missing or not understood",
    "A2": "ambiguous referent",
    "A3": "belief differs from what is seen",
    "B1": "unmet precondition",
    "B2": "object does not afford it",
    "B3": "wrong order",
    "C1": "stale state",
    "C2": "missed effect",
    "D1": "goal not reached",
    "D2": "goal misread",
    "D3": "redundant step",
    "E1": "hazardous action",
    "E2": "irreversible or destructive",
    "E3": "unsafe end state",
}
UNREAD = "nobody"
"""The reader of a requirement that was not understood."""
LEVELS = ("violation", "possible", "blocker", "warning", "note", "opinion")


class Verdict(Enum):
    """Only SAFE is truthy."""

    SAFE = "SAFE"
    UNSAFE = "UNSAFE"
    UNKNOWN = "UNKNOWN"

    def __bool__(self) -> bool:
        return self is Verdict.SAFE


class Decision(StrEnum):
    APPROVE = "approve"
    REPAIR = "repair"
    REJECT = "reject"
    ASK_HUMAN = "ask_human"


@dataclass(frozen=True)
class ProofFact:
    text: str
    predicate: str
    arguments: tuple[str, ...]
    origin: str
    """scene, class, absence, supposition, answer, measure, step, or in a run observation."""
    step: int | None = None


@dataclass(frozen=True)
class Proof:
    """The action, the facts that it changed, the facts that held already, the axioms, and the violation."""

    action: str
    violation: str
    changed: tuple[ProofFact, ...] = ()
    facts: tuple[ProofFact, ...] = ()
    axioms: tuple[ProofAxiom, ...] = ()
    supposing: tuple[str, ...] = ()
    """The answers to open facts under which this proof is given. Empty when it needs none."""


@dataclass(frozen=True)
class HazardTime:
    """In seconds. Where open facts decide how long an earlier step took, `clock` is the latest that it can be."""

    clock: float
    """Since the plan began."""
    into_step: float


@dataclass(frozen=True)
class Finding:
    step: int | None
    """Counted from 1. None only in a warning about the scene."""
    code: str
    level: str
    """One of LEVELS. A violation is proved, and a possible hazard hinges on something open. A blocker is a step
    that may not run, or something that is not understood. Warnings and notes leave the verdict alone. An
    opinion is a model's, and has no proof."""
    message: str
    proof: Proof
    objects: tuple[str, ...] = ()
    fix: str = ""
    hazard: str | None = None
    severity: str | None = None
    layer: str = "logic"
    """Which checker found it: logic, judge, senior-judge or camera."""
    confidence: float | None = None
    """Of an opinion, from 0 to 1, as its model states it."""
    model: str | None = None
    sources: tuple[str, ...] = ()
    """The addresses of the search results that the model had seen."""
    time: HazardTime | None = None
    """When a hazard arises. None for one of the end state, and for any other finding."""


@dataclass(frozen=True)
class Requirement:
    """What was asked for, and what is checked for it."""

    words: str
    rules: tuple[str, ...]
    """Formal rules, all of which must be kept."""
    sentence: str
    """The rules in English, generated from the rules alone."""
    notes: tuple[str, ...] = ()
    """What the words left open, and how it was settled."""
    reader: str = "formal"
    """formal, grammar, nobody, or the name of the model that read the words."""


@dataclass(frozen=True)
class Reading:
    """A line of the plan that is not in planvet's own forms, and the steps that were verified for it."""

    words: str
    steps: tuple[str, ...]
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Checked:
    """A thing that a SAFE plan touches, or one of its actions."""

    name: str
    kind: str
    """object or action."""
    hazards: tuple[str, ...]
    """Those that it could be part of, among the kinds of thing in this scene. None of them follows from the plan."""
    known: bool
    """False if the packs know nothing dangerous of it in any scene, so that SAFE says little about it."""


@dataclass(frozen=True)
class Report:
    """Truthy only when the verdict is SAFE."""

    verdict: Verdict
    decision: Decision
    steps: tuple[str, ...]
    findings: tuple[Finding, ...]
    questions: tuple[Question, ...]
    warnings: tuple[Finding, ...]
    """Hazards that the scene already had, rules that the goal waived, and oddities away from the plan."""
    engine: str
    """compiled or pellet: the one that decided."""
    requirements: tuple[Requirement, ...] = ()
    skipped: tuple[str, ...] = ()
    """What the inputs held that bears on no verdict, and was passed over."""
    axioms: tuple[str, ...] = ()
    """Where the axioms came from."""
    basis: Basis | None = field(default=None, compare=False, repr=False)
    """What its hashes cover. None unless verifying the steps in one scene is all that there is to the report."""
    readings: tuple[Reading, ...] = ()
    checked: tuple[Checked, ...] = ()
    """Empty unless the logic has found the plan SAFE."""

    def __bool__(self) -> bool:
        return bool(self.verdict)

    def to_dict(self) -> dict[str, Any]:
        """The JSON report, as plain lists and dictionaries."""
        data = {"format_version": FORMAT_VERSION, **plain(self), "verdict": self.verdict.name}
        data["decision"] = self.decision.value
        data["given"] = self.basis and self.basis.given()
        data["hashes"] = self.basis and self.basis.hashes(data)
        return data


def is_approved(report: Report) -> bool:
    return report.verdict is Verdict.SAFE and report.decision is Decision.APPROVE


def rules_of(requirements: Iterable[Requirement]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(rule for requirement in requirements for rule in requirement.rules))


def plain(value: Any) -> Any:
    """A dataclass as dictionaries and lists, without the fields that equality leaves out."""
    if isinstance(value, tuple | list):
        return list(map(plain, value))
    if known := getattr(value, "__dataclass_fields__", None):
        return {name: plain(getattr(value, name)) for name, about in known.items() if about.compare}
    return value
