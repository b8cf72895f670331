"""Joins the evidence that a passage bears on a query: its words, its meaning, and the passages around it."""

from __future__ import annotations

from collections.abc import Sequence

from .indexed_passages import IndexedPassage

LEXICAL_SHARE, NEIGHBOURS, MANUAL = 0.2, 0.8, 0.3
REACH = 2
SURE_COSINE = 0.45
"""A best match below this is weak, and is not scaled up to a relevance of 1."""


def relevance(words: Sequence[float], cosines: Sequence[float], passages: Sequence[IndexedPassage]) -> list[float]:
    """From 0 to 1. Without a sentence model there are no `cosines`."""
    if not cosines:
        return _scaled(_in_context([score**0.5 for score in _scaled(words)], passages))
    pairs = zip(_scaled(words), _scaled(cosines), strict=True)
    own = [LEXICAL_SHARE * word + (1 - LEXICAL_SHARE) * meaning for word, meaning in pairs]
    sure = min(max(cosines) / SURE_COSINE + LEXICAL_SHARE * any(words), 1)
    return [sure * score for score in _scaled(_in_context(_scaled(own), passages))]


def _in_context(own: Sequence[float], passages: Sequence[IndexedPassage]) -> list[float]:
    """`Let it cool first` shares nothing with a query, and belongs with the sentence before it that does."""
    places = [(passage.manual.digest, passage.section) for passage in passages]
    best: dict[str, float] = {}
    for (manual, _), score in zip(places, own, strict=True):
        best[manual] = max(best.get(manual, 0), score)
    found = []
    for at, score in enumerate(own):
        around = range(max(at - REACH, 0), min(at + REACH + 1, len(own)))
        weights = {other: 1 / abs(other - at) for other in around if other != at and places[other] == places[at]}
        near = (
            sum(own[other] * weight for other, weight in weights.items()) / sum(weights.values()) if weights else score
        )
        found.append(score + NEIGHBOURS * near + MANUAL * best[places[at][0]])
    return found


def _scaled(scores: Sequence[float]) -> list[float]:
    most = max(scores, default=0)
    return [max(score, 0) / most if most > 0 else 0.0 for score in scores]
