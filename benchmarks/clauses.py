"""How many of the model-labelled safety clauses of real manuals are found, and how much else.

`python -m benchmarks.clauses dev` leaves the held-out half unseen.
"""

import sys

from planvet.llm.embeddings import embedder
from planvet.synthesis.clauses.extraction import clauses_of
from planvet.synthesis.clauses.sentences import sentences

from . import manual_labels as labels
from .tables import print_table


def matches(one: labels.Span, other: labels.Span | None) -> bool:
    """The two share at least half of each, so neither a fragment nor a whole paragraph passes for a clause."""
    if other is None:
        return False
    return 2 * (min(one[1], other[1]) - max(one[0], other[0])) >= max(one[1] - one[0], other[1] - other[0])


def safety_spans(embeddings: bool) -> dict[str, list[labels.Span]]:
    return {
        file: [(c.start, c.end) for c in clauses_of(manual, embeddings=embeddings) if c.type == "safety"]
        for file, manual in labels.manuals().items()
    }


def in_regions(spans: dict[str, list[labels.Span]], split: str) -> list[tuple[str, labels.Span]]:
    regions = [region for region in labels.regions() if region.split == split]
    return [(r.file, span) for r in regions for span in spans[r.file] if r.span[0] <= span[0] < r.span[1]]


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / max(whole, 1):.1%})"


def main() -> None:
    methods = {"every sentence": {file: sentences(manual) for file, manual in labels.manuals().items()}}
    methods["patterns"] = safety_spans(embeddings=False)
    if embedder():
        methods["patterns and embeddings"] = safety_spans(embeddings=True)
    rows = []
    for split in sys.argv[1:] or ("dev", "test"):
        gold = [clause for clause in labels.clauses() if clause.split == split]
        for name, spans in methods.items():
            given = in_regions(spans, split)
            found = sum(any(matches(span, clause.span) for span in spans[clause.file]) for clause in gold)
            right = sum(any(c.file == file and matches(span, c.span) for c in gold) for file, span in given)
            rows.append((split, name, share(found, len(gold)), share(right, len(given))))
    print_table("Safety clauses in real manuals", ("half", "method", "recall", "precision"), rows)
    print(f"\nLabels that are not in the text, and count as missed: {sum(c.span is None for c in labels.clauses())}")


if __name__ == "__main__":
    main()
