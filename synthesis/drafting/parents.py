"""Proposes the parent of a new term from the known terms whose names are nearest to it in meaning."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING

from ...axioms import TERMS, Knowledge
from . import glossary
from .forms import UnreadError

if TYPE_CHECKING:
    import numpy

    from ...llm import Embedder

BROAD = tuple(
    TERMS + name
    for name in ("Liquid", "Food", "Textile", "Kitchenware", "Appliance", "ElectricalDevice", "Furniture", "Fixture")
)
"""A narrower parent would lend the new term properties that nobody has checked."""
_NO_OBJECT = "no object"
NEIGHBOURS, NEAR_ENOUGH = 5, 0.45


class Parents:
    def __init__(self, knowledge: Knowledge, embedder: Embedder | None) -> None:
        self._knowledge, self._embedder = knowledge, embedder

    @cached_property
    def _known(self) -> tuple[list[str], numpy.ndarray]:
        assert self._embedder is not None
        vocabulary = self._knowledge.vocabulary
        above = {name: vocabulary.ancestors(name) for name in self._knowledge.kinds if name.startswith(TERMS)}
        above |= dict.fromkeys(vocabulary.individuals(BROAD[0]), BROAD[:1])
        broad = dict.fromkeys(sorted(glossary.ABSTRACT), _NO_OBJECT)
        for name, ancestors in sorted(above.items(), key=lambda pair: BROAD[0] in pair[1]):
            broad |= dict.fromkeys(vocabulary.names(name)[1:], next((b for b in BROAD if b in ancestors), ""))
        return list(broad.values()), self._embedder.embed(list(broad))

    def nearest(self, label: str) -> str:
        """Nothing, unless most of the near names agree."""
        if self._embedder is None:
            return ""
        parents, vectors = self._known
        closeness = vectors @ self._embedder.embed([label])[0]
        votes = Counter(parents[i] for i in closeness.argsort()[-NEIGHBOURS:] if closeness[i] >= NEAR_ENOUGH)
        parent = next((parent for parent, count in votes.items() if 2 * count > NEIGHBOURS), "")
        if parent == _NO_OBJECT:
            raise UnreadError(f"'{label}' is not an object that a scene lists")
        return parent

    def fitting(self, parent: str, role: str) -> list[str]:
        """With the role that the sentence gives it, where the parent does not."""
        if not parent:
            return [role]
        return [parent] if role in self._knowledge.vocabulary.ancestors(parent) else [parent, role]
