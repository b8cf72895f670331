"""Counts a batch's results, in memory that does not grow with it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ..terminal import counted

SHOWN = 5


class RowSummary(NamedTuple):
    """All of a result that the summary and JUnit need."""

    line: int
    name: str
    verdict: str | None
    outcome: str
    """passed, failed, unknown or error."""
    message: str
    details: str
    proved: frozenset[str]
    possible: frozenset[str]
    ignored: tuple[str, ...]


def summary_of(row: Mapping[str, Any]) -> RowSummary:
    verdict, findings, expect = row["verdict"], row.get("findings", ()), row.get("expect")
    unknown = verdict == "UNKNOWN" and not expect
    outcome = "passed" if row["passed"] else "error" if verdict is None else "unknown" if unknown else "failed"
    said = [] if row["passed"] else [f"step {f['step']}: {f['message']} {f['fix']}".strip() for f in findings]
    said += [] if row["passed"] else [question["text"] for question in row.get("questions", ())]
    unexpected = f", and {expect} was expected" if expect not in (None, verdict) else ""
    message = row["error"] if verdict is None else f"{verdict}{unexpected}. {next(iter(said), '')}".strip()
    proved, possible = (
        frozenset(f["hazard"] for f in findings if f["hazard"] and f["level"] == level)
        for level in ("violation", "possible")
    )
    name = f"line {row['line']}" if row["id"] is None else str(row["id"])
    ignored = tuple(row.get("ignored", ()))
    return RowSummary(row["line"], name, verdict, outcome, message, "\n".join(said), proved, possible - proved, ignored)


class BatchSummary:
    def __init__(self) -> None:
        self.rows = 0
        self.outcomes, self._verdicts = Counter[str](), Counter[str | None]()
        self._proved, self._possible = Counter[str](), Counter[str]()
        self._ignored: dict[str, None] = {}
        self._first: dict[str, list[RowSummary]] = {"error": [], "failed": [], "unknown": []}

    def add(self, summary: RowSummary) -> None:
        self.rows += 1
        self.outcomes[summary.outcome] += 1
        self._verdicts[summary.verdict] += 1
        self._proved.update(summary.proved)
        self._possible.update(summary.possible)
        if len(self._ignored) < 20:
            self._ignored |= dict.fromkeys(summary.ignored)
        if summary.outcome != "passed" and self.outcomes[summary.outcome] <= SHOWN:
            self._first[summary.outcome].append(summary)

    @property
    def exit_code(self) -> int:
        return next((code for name, code in (("failed", 1), ("error", 2), ("unknown", 3)) if self.outcomes[name]), 0)

    def lines(self) -> Iterator[str]:
        counts = ", ".join(f"{self._verdicts[name]} {name}" for name in ("SAFE", "UNSAFE", "UNKNOWN"))
        errors, passed = counted(self._verdicts[None], "error"), self.outcomes["passed"]
        yield f"{counted(self.rows, 'row')}: {counts}, {errors}. {passed} passed."
        if hazards := sorted({*self._proved, *self._possible}, key=lambda h: (-self._proved[h], -self._possible[h], h)):
            width = max(map(len, [*hazards, "hazard"]))
            yield f"  {'hazard':<{width}}    proved  possible"
            yield from (f"  {h:<{width}}  {self._proved[h]:>8}  {self._possible[h]:>8}" for h in hazards)
        for outcome, summaries in self._first.items():
            yield from (f"  line {summary.line}: {summary.message[:300]}" for summary in summaries)
            if (more := self.outcomes[outcome] - len(summaries)) > 0:
                yield f"  and {more} more like these"
        if self._ignored:
            yield f"These keys were not read: {', '.join(self._ignored)}. Each result lists its own."
