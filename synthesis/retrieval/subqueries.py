"""Splits a query into what it asks of each type of clause."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..clauses import cue_phrases as w
from ..clauses.quantities import quantities

TYPES = ("safety", "limit", "procedure", "control")
MAX_PARTS = 6
PART_WEIGHT = 0.9
# Any task needs its warnings. The other types count in full only where the words ask for them.
_UNASKED = {"safety": 1.0, "limit": 0.97, "procedure": 0.97, "control": 0.9}
_ASKS = {
    "limit": w.pattern(
        r"\bhow (?:long|hot|cold|warm|much|many|full|far|fast|high|often|heavy|close)\b|"
        r"\b(?:max(?:imum)?|min(?:imum)?|limits?|temperatures?|pressure|speed|capacity|range|rating|distance)\b"
    ),
    "procedure": w.pattern(
        r"\bhow (?:do|to|should|can)\b|\b(?:steps?|procedure|instructions|what (?:do|should) \w+ do)\b"
    ),
    "control": w.pattern(r"\b(?:buttons?|knobs?|switch(?:es)?|dials?|levers?|controls?|panel|keys?|press|where is)\b"),
}
_JOINT = w.pattern(
    rf"[;?]\s|\.\s(?-i:(?=[A-Z]))|,?\s(?:and )?then\s"
    rf"|(?:,|,? and)\s(?=(?:{w.VERB}\s(?:the|an?|it|them|some)|how|what|where|which)\b)"
)


@dataclass(frozen=True)
class Subquery:
    type: str
    text: str
    weight: float


def subqueries(query: str) -> list[Subquery]:
    """For the whole query, and for each of its tasks or questions."""
    parts = [part.strip() for part in _JOINT.split(query) if len(re.findall(r"\w+", part)) > 1]
    found = []
    for text in dict.fromkeys([query, *(parts[:MAX_PARTS] if len(parts) > 1 else ())]):
        asked = {kind for kind, cue in _ASKS.items() if cue.search(text)} | ({"limit"} if quantities(text) else set())
        share = 1.0 if text == query else PART_WEIGHT
        for kind in TYPES:
            usual = _UNASKED[kind] * (PART_WEIGHT if asked else 1)
            found.append(Subquery(kind, text, share * (1.0 if kind in asked else usual)))
    return found
