"""Finds prohibitions, precautions and warnings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from ..documents.manual import Manual
from . import wording as w
from .kinds import SafetyClause
from .sentences import Sentence, Span

Force: TypeAlias = Literal["prohibition", "obligation", "warning"]


def safety_clauses(manual: Manual, sentences: Sequence[Sentence]) -> Iterator[SafetyClause]:
    for s in sentences:
        text = s.text
        lead: Span | None = s.lead
        label = w.SIGNAL.match(text)
        if len(text.split()) < 2 or w.BOILERPLATE.search(text):
            continue
        force: Force
        if w.PROHIBITION.search(text):
            force, lead = "prohibition", None
        elif lead and w.BANNED_TITLE.search(manual.text[slice(*lead)]):
            force = "prohibition"
        elif (w.IMPERATIVE.search(text) or w.DUTY.search(text)) and (
            label or w.CARE.search(text) or w.HARM.search(text) or w.GUARD.search(text)
        ):
            force, lead = "obligation", None
        elif label or (w.HARM.search(text) and w.CONSEQUENCE.search(text)):
            force, lead = "warning", None
        else:
            continue
        yield SafetyClause(s.start, s.end, force, label[1].lower() if label else "", lead)
