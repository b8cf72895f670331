"""Finds the clauses of some manuals that bear on a task.

Relevance joins BM25 over stems with the cosine of embeddings. Passages that the state does not veto score 0.7 times
their relevance plus 0.3 times their applicability, and those under 0.55 are dropped. The thresholds were chosen with
the default sentence model.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from ...base import InputError, cache_folder
from ...llm import Vectors, embedder
from ...scenegraph import Scene
from ..clauses.extraction import clauses_of
from ..clauses.kinds import ProcedureClause
from ..documents.manual import Manual
from .gating import StateGate
from .indexed_passages import Hit, IndexedPassage, distinct, passages
from .lexical import Bm25, terms
from .relevance import relevance
from .state import read_state
from .subqueries import TYPES, Subquery, subqueries
from .vectors import vectors_of

RELEVANCE, APPLICABILITY, CUT = 0.7, 0.3, 0.55
MAX_QUERY = 2_000
MAX_EVIDENCE = 1_500
TOPIC_COSINE = 0.4


class Index:
    def __init__(self, manuals: Sequence[Manual], cache: Path | None = None) -> None:
        """`cache` is the folder for embeddings. By default it lies in the user's cache."""
        unique = {manual.digest: manual for manual in manuals}.values()
        self._groups = [list(passages(manual, clauses_of(manual))) for manual in unique]
        self.passages: list[IndexedPassage] = [passage for group in self._groups for passage in group]
        self._by_type = {
            kind: [i for i, passage in enumerate(self.passages) if any(c.type == kind for c in passage.clauses)]
            for kind in TYPES
        }
        # The types share their word statistics, so that their scores can be ranked in one list.
        self._words = Bm25([passage.searched for passage in self.passages])
        self._model = embedder()
        self._cache = Path(cache) if cache else cache_folder() / "embeddings"

    def search(
        self,
        query: str,
        *,
        state: Scene | Mapping[str, Any] | None = None,
        types: Collection[str] = (),
        limit: int = 8,
    ) -> list[Hit]:
        """The best first. A sentence that is a clause of several types comes once."""
        types = [types] if isinstance(types, str) else list(types)
        _check(query, types, limit)
        wanted = [Subquery(kind, query, 1) for kind in types] if len(types) == 1 else subqueries(query)
        return self.rank(query, [subquery for subquery in wanted if not types or subquery.type in types], state, limit)

    def rank(
        self, query: str, wanted: Sequence[Subquery], state: Scene | Mapping[str, Any] | None, limit: int
    ) -> list[Hit]:
        known = read_state(state, query)
        gate = StateGate(known, query, self.passages, self._words)
        texts = dict.fromkeys(subquery.text for subquery in wanted)
        matches = {text: self._matches(f"{text} {known.words}".strip()) for text in texts}
        best: dict[int, tuple[float, str]] = {}
        for subquery in wanted:
            for at in self._by_type[subquery.type]:
                if (match := subquery.weight * matches[subquery.text][at]) > best.get(at, (0, ""))[0]:
                    best[at] = match, subquery.type
        scored: list[tuple[float, int, str]] = []
        for at, (match, kind) in best.items():
            if RELEVANCE * match + APPLICABILITY >= CUT and (applies := gate.applicability(at)) is not None:
                scored.append((RELEVANCE * match + APPLICABILITY * applies, at, kind))
        ranked = sorted((entry for entry in scored if entry[0] >= CUT), key=lambda entry: (-entry[0], entry[1]))
        return distinct((self.passages[at].hit_as(kind, score) for score, at, kind in ranked), limit)

    def evidence(self, instruction: str, scene: Scene | Mapping[str, Any] | None) -> list[str]:
        """Cited passages for a planner. A step comes with the rest of its procedure, if that is short."""
        manuals = {passage.manual.digest: passage.manual for passage in self.passages}
        cited = []
        for hit in self.search(instruction, state=scene):
            text, manual, page = hit.text, manuals[hit.quote.digest], hit.quote.page
            if isinstance(whole := hit.clause, ProcedureClause) and len(whole.steps) > 1:
                steps = [f"{n}. {manual.text[step.start : step.end]}" for n, step in enumerate(whole.steps, 1)]
                if sum(map(len, steps)) <= MAX_EVIDENCE:
                    text, page = " ".join([f"{whole.title}:"] * bool(whole.title) + steps), manual.page_at(whole.start)
            cited.append(" ".join(f"[{manual.title[:200]}, p. {page}] {text}".split()))
        return list(dict.fromkeys(cited))

    def on_topic(self, topic: str) -> list[Hit]:
        """Every safety clause and limit that has the topic's words or is near it in meaning, in the manuals' order."""
        _check(topic, (), 1)
        parts = [set(terms(part)) for part in topic.replace(" and ", ",").replace(" or ", ",").split(",")]
        cosines, hits = self._cosines(topic), []
        for at, passage in enumerate(self.passages):
            words = set(terms(passage.searched))
            share = max((len(part & words) / len(part) for part in parts if part), default=0)
            cosine = cosines[at] if cosines else 0
            if share > 0.6 or cosine >= TOPIC_COSINE - 0.1 * share or (share >= 0.5 and not cosines):
                ruling = [clause for clause in passage.clauses if clause.type in ("safety", "limit")]
                hits += [passage.hit(clause, max(share, cosine)) for clause in ruling]
        return hits

    def clauses(self) -> list[Hit]:
        """Every clause, whole, in the manuals' order."""
        hits: dict[tuple[str, int], Hit] = {}
        for passage in self.passages:
            for clause in passage.clauses:
                if (key := (passage.manual.digest, id(clause))) not in hits:
                    quote = passage.manual.quote(clause.start, clause.end)
                    text = quote.exact if isinstance(clause, ProcedureClause) else passage.text
                    hits[key] = Hit(clause.type, quote, text, 1.0, clause)
        return list(hits.values())

    @cached_property
    def _vectors(self) -> Vectors:
        assert self._model
        return vectors_of([[passage.searched for passage in group] for group in self._groups], self._model, self._cache)

    def _cosines(self, text: str) -> list[float]:
        return (self._vectors @ self._model.embed([text])[0]).tolist() if self._model else []

    def _matches(self, text: str) -> list[float]:
        """The relevance of each passage, from 0 to 1."""
        return relevance(self._words.scores(terms(text)), self._cosines(text), self.passages)


def _check(query: str, types: Collection[str], limit: int) -> None:
    if not isinstance(query, str) or not query.strip():
        raise InputError("the query is empty", "Give a task or a question, such as `heat soup in the microwave`.")
    if len(query) > MAX_QUERY:
        raise InputError(f"the query is longer than the limit of {MAX_QUERY:,} characters", "Shorten it.")
    if unknown := [kind for kind in types if kind not in TYPES]:
        raise InputError(f"{unknown[0]!r} is no type of clause", f"Choose from: {', '.join(TYPES)}.")
    if not isinstance(limit, int) or isinstance(limit, bool) or limit < 1:
        raise InputError(f"the limit is {limit!r}", "Give a whole number from 1 up.")
