"""How many of the candidates drafted from real manuals are faithful, and whether each quote is where it says.

`--show` prints the candidates that have no judgement yet, for manual_judgements.yaml.
"""

import argparse
import hashlib
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from planvet import Candidate, Model, ModelError
from planvet.app.model_options import add_model_options, models_from
from planvet.axioms.store.equivalence import logic
from planvet.axioms.store.records import Gap, Quote
from planvet.axioms.store.store import Store
from planvet.llm.ledger import Call
from planvet.llm.model import Reply
from planvet.synthesis.documents.manual import Manual
from planvet.synthesis.pipeline import Clauses, synthesize

from . import manual_labels as labels
from .clauses import share
from .data import data_folder
from .journal import Journal
from .tables import print_table

MODEL = "local:HuggingFaceTB/SmolLM3-3B"
JUDGEMENTS = Path(__file__).with_name("manual_judgements.yaml")
GRADES = ("faithful", "partly", "wrong")


def remembering(model: Model, journal: Journal) -> Model:
    ask = model.ask

    def answer(messages: Sequence[Any], schema: Any, **options: Any) -> Reply[Any]:
        def work() -> list[str]:
            try:
                return ["ok", ask(messages, schema, **options).raw]
            except ModelError as error:
                if error.kind not in ("schema", "truncated"):
                    raise
                return [error.kind, error.raw]

        outcome, raw = journal.get([model.name, messages, schema.model_json_schema()], work)
        if outcome != "ok":
            raise ModelError(outcome, "The model gave no valid form.", raw)
        return Reply(schema.model_validate_json(raw), raw, Call(model.name, "drafter", 0, 0, 0, 0, outcome))

    model.ask = answer  # type: ignore[method-assign,assignment]
    return model


def key(candidate: Candidate) -> str:
    """A judgement holds for one sentence and one logic."""
    assert candidate.draft.quote
    letters = "".join(filter(str.isalnum, candidate.draft.quote.exact.casefold()))
    return "j" + hashlib.sha256((letters + logic(candidate.draft.axioms)).encode()).hexdigest()[:10]


def file_of(quote: Quote) -> str:
    return next(file for file, manual in labels.manuals().items() if manual.digest == quote.digest)


def half_at(file: str, start: int) -> str:
    return next((r.split for r in labels.regions() if r.file == file and r.span[0] <= start < r.span[1]), "")


def is_verbatim(quote: Quote) -> bool:
    """Against a second reading of the file, and not against the workspace's copy."""
    manual = labels.manuals()[file_of(quote)]
    first, last = manual.page_span(quote.page)
    return manual.text[quote.start : quote.end] == quote.exact and first <= quote.start < last


def run(model: Model | None, halves: Sequence[str]) -> tuple[list[Candidate], list[Gap], float]:
    def choose(manual: Manual, clauses: Clauses) -> Clauses:
        file = next(file for file, known in labels.manuals().items() if known.digest == manual.digest)
        return [clause for clause in clauses if half_at(file, clause.start) in halves]

    def progress(file: str, stage: str, done: int, total: int) -> None:
        if model and stage == "drafting":
            print(f"{Path(file).name}: {done} of {total}", file=sys.stderr)

    with tempfile.TemporaryDirectory() as folder:
        store, started = Store(Path(folder), create=True), time.monotonic()
        files = [data_folder() / "manuals" / file for file in labels.manuals()]
        result = synthesize(store, files, model=model, choose=choose, progress=progress)
        if errors := [manual.error for manual in result.manuals if manual.error]:
            raise SystemExit(errors[0])
        return store.candidates(), store.gaps(), time.monotonic() - started


def row(half: str, candidates: list[Candidate], gaps: list[Gap], judged: dict[str, str]) -> list[object]:
    def within(quote: Quote | None) -> bool:
        return quote is not None and half_at(file_of(quote), quote.start) == half

    candidates, gaps = [c for c in candidates if within(c.draft.quote)], [gap for gap in gaps if within(gap.quote)]
    grades = Counter(judged.get(key(candidate), "not judged") for candidate in candidates)
    used = [c.draft.quote for c in candidates if judged.get(key(c)) == "faithful"]
    used += [gap.quote for gap in gaps if gap.kind == "covered"]
    rules = [clause for clause in labels.clauses() if clause.split == half and clause.robot]
    reached = sum(
        any(q and file_of(q) == rule.file and rule.covered_by(q.start, q.end) for q in used) for rule in rules
    )
    rest = [grades[grade] for grade in (*GRADES[1:], "not judged")]
    kinds = ", ".join(f"{count} {kind}" for kind, count in Counter(gap.kind for gap in gaps).most_common())
    return [half, share(grades["faithful"], len(candidates)), *rest, share(reached, len(rules)), kinds]


def show(candidate: Candidate) -> None:
    quote = candidate.draft.quote
    assert quote
    print(f"\n{key(candidate)}  {file_of(quote)}, {quote.start}-{quote.end}, under {quote.section!r}")
    print(f"  quote: {quote.exact}\n  says: {candidate.vetting.sentence}\n  notes: {' '.join(candidate.draft.notes)}")
    print("  " + candidate.vetting.manchester.replace("\n", "\n  "))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=("dev", "test"), action="append")
    parser.add_argument("--no-model", action="store_true", help="only the embedded drafter")
    parser.add_argument("--show", action="store_true")
    parser.add_argument("--journal", type=Path, default=Path(".planvet/drafting-benchmark/replies.jsonl"))
    add_model_options(parser, ["drafter"])
    arguments = parser.parse_args()
    halves, judged = arguments.half or ["dev", "test"], yaml.safe_load(JUDGEMENTS.read_text("utf-8")) or {}
    labels.manuals()
    models: list[Model | None] = [None]
    if not arguments.no_model:
        model = models_from(arguments, ["drafter"])["drafter"] or Model(MODEL)
        models.append(remembering(model, Journal(arguments.journal)))
    rows, quotes = [], list[Quote]()
    for drafter in models:
        candidates, gaps, seconds = run(drafter, halves)
        name = drafter.name.removeprefix("local:") if drafter else "embedded"
        print(f"{name}: {seconds:.0f} s", file=sys.stderr)
        rows += [[name, *row(half, candidates, gaps, judged)] for half in halves]
        quotes += [*(c.draft.quote for c in candidates if c.draft.quote), *(gap.quote for gap in gaps)]
        for candidate in candidates:
            if arguments.show and key(candidate) not in judged:
                show(candidate)
    header = ("drafter", "half", *GRADES, "not judged", "clauses for a robot: faithful or covered", "gaps")
    print_table("Candidates from real manuals", header, rows)
    print(f"\nQuotes that are verbatim at their page and offsets: {share(sum(map(is_verbatim, quotes)), len(quotes))}")


if __name__ == "__main__":
    main()
