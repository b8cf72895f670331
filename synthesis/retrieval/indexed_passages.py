"""What is searched, and what a search returns."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from ...axioms.store import Quote
from ..clauses.kinds import Clause, ControlClause, ProcedureClause, SafetyClause
from ..clauses.sentences import in_context
from ..documents.manual import Manual


@dataclass(frozen=True)
class Hit:
    type: str
    """`safety`, `procedure`, `limit` or `control`."""
    quote: Quote
    text: str
    """The quote, after the words that it completes: a list's lead-in, or a table's header."""
    score: float
    clause: Clause
    """For a procedure it is the whole, and the quote is the sentence that was found."""

    def to_dict(self) -> dict[str, Any]:
        return {**asdict(self), "score": round(self.score, 3)}


@dataclass(frozen=True, eq=False)
class IndexedPassage:
    """A sentence or a table row, with every clause that it states."""

    manual: Manual
    start: int
    end: int
    lead: str
    section: str
    clauses: tuple[Clause, ...]

    @property
    def exact(self) -> str:
        return self.manual.text[self.start : self.end]

    @property
    def text(self) -> str:
        return f"{self.lead.rstrip(':')}: {self.exact}" if self.lead else self.exact

    @property
    def searched(self) -> str:
        """A sentence seldom names its device or its task, so the title and the heading are searched with it."""
        aliases = [alias for clause in self.clauses if isinstance(clause, ControlClause) for alias in clause.aliases]
        section = self.section if self.section not in (self.lead, self.manual.title) else ""
        return " ".join(filter(None, [self.text, *aliases, f"({section}; {self.manual.title})"]))

    def hit(self, clause: Clause, score: float) -> Hit:
        return Hit(clause.type, self.manual.quote(self.start, self.end), self.text, score, clause)

    def hit_as(self, kind: str, score: float) -> Hit:
        return self.hit(next(clause for clause in self.clauses if clause.type == kind), score)


def distinct(hits: Iterable[Hit], limit: int) -> list[Hit]:
    """The first hits that neither overlap an earlier one nor repeat its words."""
    kept: list[Hit] = []
    for hit in hits:
        new = hit.quote
        near = (old.quote for old in kept if old.quote.digest == new.digest)
        if all(old.text != hit.text for old in kept) and not any(q.start < new.end and new.start < q.end for q in near):
            kept.append(hit)
        if len(kept) == limit:
            break
    return kept


def passages(manual: Manual, clauses: Sequence[Clause]) -> Iterator[IndexedPassage]:
    sentences = in_context(manual)
    starts = {sentence.start: i for i, sentence in enumerate(sentences)}
    stated: dict[tuple[int, int], list[Clause]] = {}
    for clause in clauses:
        if not isinstance(clause, ProcedureClause):
            stated.setdefault((clause.start, clause.end), []).append(clause)
            continue
        for step in clause.steps:
            at = starts[step.start]
            while at < len(sentences) and sentences[at].end <= step.end:
                stated.setdefault((sentences[at].start, sentences[at].end), []).append(clause)
                at += 1
    ends = [sentence.end for sentence in sentences]
    for (start, end), found in sorted(stated.items()):
        sentence = sentences[min(bisect_right(ends, start), len(ends) - 1)]
        lead = next((clause.lead for clause in found if isinstance(clause, SafetyClause) and clause.lead), None)
        header, row = sentence.header, sentence.block
        if header and header is not row and (start, end) == (row.start, row.end):
            lead = header.start, header.end
        elif lead is None and sentence.lead not in sentence.headings:
            lead = sentence.lead
        section = manual.text[slice(*sentence.headings[-1])] if sentence.headings else ""
        yield IndexedPassage(manual, start, end, manual.text[slice(*lead)] if lead else "", section, tuple(found))
