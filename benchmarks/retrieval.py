"""Search in real manuals, on model-labelled queries with a state, beside plain BM25 and plain embeddings.

All methods rank the same passages, by the same text, with the same stemmer and model, and all drop repeats.
`python -m benchmarks.retrieval dev` leaves the held-out half unseen.
"""

import math
import random
import sys
from collections.abc import Callable, Sequence
from statistics import mean

from planvet.base.cache import cache_folder
from planvet.llm.embeddings import embedder
from planvet.synthesis.retrieval.index import Index
from planvet.synthesis.retrieval.indexed_passages import Hit, distinct
from planvet.synthesis.retrieval.lexical import Bm25, terms
from planvet.synthesis.retrieval.subqueries import TYPES, Subquery
from planvet.synthesis.retrieval.vectors import vectors_of

from . import manual_labels as labels
from .clauses import matches
from .tables import print_table

K = 8
Method = Callable[[labels.Query], Sequence[Hit]]


def gains(hits: Sequence[Hit], query: labels.Query) -> list[int]:
    """Each labelled passage pays once, and only for a hit of about its size."""
    unpaid, paid = dict(query.relevant), []
    for hit in hits:
        span = hit.quote.start, hit.quote.end
        met = [p for p in unpaid if labels.manuals()[p.file].digest == hit.quote.digest and matches(span, p.span)]
        paid.append(unpaid.pop(max(met, key=unpaid.__getitem__)) if met else 0)
    return paid


def recall_and_ndcg(hits: Sequence[Hit], query: labels.Query) -> tuple[float, float]:
    def discounted(grades: Sequence[int]) -> float:
        return sum(grade / math.log2(rank + 2) for rank, grade in enumerate(grades[:K]))

    paid, ideal = gains(hits[:K], query), sorted(query.relevant.values(), reverse=True)
    return sum(map(bool, paid)) / len(ideal), discounted(paid) / discounted(ideal)


def with_state(query: labels.Query, keys: bool) -> str:
    return " ".join([query.text, *(f"{key}: {value}." if keys else f"{value}." for key, value in query.state.items())])


def baselines(index: Index) -> dict[str, Method]:
    groups = [[p.searched for p in index.passages if p.manual is manual] for manual in labels.manuals().values()]
    words, model = Bm25([text for group in groups for text in group]), embedder()
    scorers = {"BM25": lambda text: words.scores(terms(text))}
    if model:
        vectors = vectors_of(groups, model, cache_folder() / "embeddings")
        scorers["embeddings"] = lambda text: (vectors @ model.embed([text])[0]).tolist()

    def top(scores: Sequence[float]) -> list[Hit]:
        ranked = sorted(zip(scores, index.passages, strict=True), key=lambda entry: -entry[0])
        return distinct((passage.hit(passage.clauses[0], score) for score, passage in ranked), K)

    wordings = {
        "query alone": lambda query: query.text,
        "with the state's values": lambda query: with_state(query, keys=False),
        "with the state's keys and values": lambda query: with_state(query, keys=True),
    }
    return {
        f"{name}, {how}": lambda query, score=score, word=word: top(score(word(query)))
        for name, score in scorers.items()
        for how, word in wordings.items()
    }


def ours(index: Index) -> dict[str, Method]:
    return {
        "planvet": lambda q: index.search(q.text, state=q.state, limit=K),
        "planvet, no gating (no state)": lambda q: index.search(q.text, limit=K),
        "planvet, no typed demands": lambda q: index.rank(q.text, [Subquery(t, q.text, 1) for t in TYPES], q.state, K),
    }


def lead(one: Sequence[float], other: Sequence[float]) -> str:
    """The mean difference, with a 95% interval from resampling the queries."""
    differences, draws = [a - b for a, b in zip(one, other, strict=True)], random.Random(0)
    means = sorted(mean(draws.choices(differences, k=len(differences))) for _ in range(2000))
    return f"{mean(differences):+.3f} ({means[50]:+.3f} to {means[-51]:+.3f})"


def main() -> None:
    index = Index(list(labels.manuals().values()))
    methods = baselines(index) | ours(index)
    everything = [passage.hit(passage.clauses[0], 0) for passage in index.passages]
    for split in sys.argv[1:] or ("dev", "test"):
        queries = [query for query in labels.queries() if query.split == split]
        results = {
            name: list(zip(*(recall_and_ndcg(method(query), query) for query in queries), strict=True))
            for name, method in methods.items()
        }
        rows = [(name, *(f"{mean(values):.3f}" for values in columns)) for name, columns in results.items()]
        print_table(f"Retrieval, {split} half: {len(queries)} queries", ("method", "recall@8", "nDCG@8"), rows)
        print()
        for family in ("BM25", "embeddings"):
            if variants := [columns for name, columns in results.items() if name.startswith(family)]:
                leads = [lead(results["planvet"][i], max((v[i] for v in variants), key=mean)) for i in (0, 1)]
                print(f"Lead over the best {family}: recall {leads[0]}, nDCG {leads[1]}.")
        reach = mean(sum(map(bool, gains(everything, query))) / len(query.relevant) for query in queries)
        print(f"The {len(everything):,} passages hold {reach:.1%} of a query's labelled ones.")


if __name__ == "__main__":
    main()
