"""Says which rules are switched off in SWRLTab, Protégé's rule editor."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from .owl import RDFS, Axiom, Literal
from .syntax.phrasing import render


def switched_off(axioms: Sequence[Axiom]) -> list[Axiom]:
    """A rule that is stated a second time, and is on there, is on."""
    on = {axiom.args for axiom in axioms if axiom.kind == "DLSafeRule" and axiom.is_logical}
    return [axiom for axiom in dict.fromkeys(axioms) if axiom.is_switched_off and axiom.args not in on]


def rule_name(rule: Axiom) -> str:
    """What SWRLTab calls it, or nothing."""
    labels = (note.value for note in rule.annotations if note.property == RDFS + "label")
    return next((" ".join(label.text.split()) for label in labels if isinstance(label, Literal)), "")


def rule_text(rule: Axiom) -> str:
    return ": ".join(filter(None, [rule_name(rule), render(rule)]))


def rule_line(rule: Axiom) -> str:
    """Such as `S1: Plate(?x) -> Fragile(?x) (mine.owl)`."""
    return f"{rule_text(rule)} ({Path(rule.file).name})"
