"""Models that review what the logic has decided, the cheapest first."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ...base import InputError
from ...llm import ModelError
from ...scenegraph import Scene
from ...scenegraph.formats import load_scene
from ...verifier.plans import Goal, load_goal
from ...verifier.reports import Finding, Proof, Report
from .tightening import is_confident, tightened
from .web_search import Search, SearchError, Snippet

if TYPE_CHECKING:
    from ...base import Source
    from ...llm import Model
    from .judge_prompt import Review

log = logging.getLogger(__name__)

JUDGE, SENIOR = "judge", "senior-judge"
MAX_QUERIES, MAX_OPINIONS, MAX_SENTENCE, MAX_TOKENS = 2, 10, 400, 600


class Judges:
    """A small model sees every plan, and a large one what is critical or doubtful. Threads may share them."""

    def __init__(self, small: Model | None = None, large: Model | None = None, *, search: Search | None = None) -> None:
        if search is not None and large is None:
            raise InputError("only the senior judge searches, and there is none", "Name one, or leave out the search.")
        self.small, self.large, self.search = small, large, search

    def review(
        self, report: Report, scene: Scene | Source, *, instruction: str = "", goal: Goal | Source | None = None
    ) -> Report:
        """The report with the judges' opinions added. Its verdict and decision are the same, or stricter."""
        if self.small is None and self.large is None:
            return report
        from .judge_prompt import case

        consultation = _Consultation(
            report, case(report, load_scene(scene), instruction, None if goal is None else load_goal(goal))
        )
        heard = self.small is not None and consultation.first(self.small)
        if self.large is not None and (not heard or consultation.needs_a_senior()):
            heard = consultation.senior(self.large, self.search)
        # The senior may stand in for a judge that failed, but silence is never taken for agreement.
        failures = [consultation.failure(*failed, "warning" if heard else "blocker") for failed in consultation.failed]
        opinions = sorted(consultation.opinions, key=lambda opinion: -(opinion.confidence or 0))
        if heard:
            return tightened(report, opinions, [*failures, *consultation.warnings])
        return tightened(report, [*failures, *opinions], consultation.warnings)


class _Consultation:
    def __init__(self, report: Report, facts: dict[str, Any]) -> None:
        self.report, self.facts = report, facts
        self.opinions: list[Finding] = []
        self.warnings: list[Finding] = []
        self.failed: list[tuple[str, str, ModelError]] = []

    def first(self, model: Model) -> bool:
        from .judge_prompt import Review, messages

        return self._hear(model, JUDGE, messages(self.facts), Review) is not None

    def needs_a_senior(self) -> bool:
        """What the logic has proved needs no second opinion."""
        open_findings = [*self.opinions, *(f for f in self.report.findings if f.level == "possible")]
        return any(f.severity == "critical" for f in open_findings) or not all(map(is_confident, self.opinions))

    def senior(self, model: Model, search: Search | None) -> bool:
        from .judge_prompt import Inquiry, Review, messages

        asked = messages(self.facts, self.opinions, may_search=search is not None)
        review = self._hear(model, SENIOR, asked, Review if search is None else Inquiry)
        if search is None or not isinstance(review, Inquiry):
            return review is not None
        queries = list(dict.fromkeys(filter(None, map(str.strip, review.queries))))[:MAX_QUERIES]
        if not (snippets := [snippet for query in queries for snippet in self._look_up(query, search, model)]):
            return True
        # What it said before it read the results stays, so no page can talk it out of a concern.
        asked = messages(self.facts, self.opinions, snippets=snippets)
        return self._hear(model, SENIOR, asked, Review, snippets) is not None

    def _look_up(self, query: str, search: Search, model: Model) -> list[Snippet]:
        try:
            return search.find(query)
        except SearchError as error:
            log.info("search failed: %s", error)
            message = f"The senior judge went on without its search for {_sentence(query)!r}: {error}."
            self.warnings.append(self._finding(None, "E1", "warning", message, layer=SENIOR, model=model.name))
            return []

    def _hear(
        self, model: Model, layer: str, asked: Sequence[Any], form: type[Review], snippets: Sequence[Snippet] = ()
    ) -> Review | None:
        from .judge_prompt import CODES

        try:
            review = model.ask(asked, form, layer=layer, max_tokens=MAX_TOKENS).value
        except ModelError as error:
            self.failed.append((layer, model.name, error))
            return None
        for concern in sorted(review.concerns, key=lambda concern: -concern.confidence)[:MAX_OPINIONS]:
            opinion = self._finding(
                concern.step,
                CODES[concern.kind],
                "opinion",
                _sentence(concern.problem) or "The model gives no reason.",
                fix=_sentence(concern.fix),
                severity=concern.severity,
                layer=layer,
                confidence=concern.confidence,
                model=model.name,
                sources=tuple(dict.fromkeys(snippet.url for snippet in snippets)),
            )
            self.opinions += [] if opinion in self.opinions else [opinion]
        return review

    def failure(self, layer: str, name: str, error: ModelError, level: str) -> Finding:
        message = f"The {layer.replace('-', ' ')} gave no review ({error.kind}): {error}"
        fix = "Try again, have a person review the plan, or verify without this judge."
        return self._finding(None, "E1", level, message, fix=fix, layer=layer, model=name)

    def _finding(self, step: int | None, code: str, level: str, message: str, **more: Any) -> Finding:
        """What is about no step of the plan goes with its last."""
        steps = self.report.steps
        step = step if step is not None and 1 <= step <= len(steps) else len(steps) or None
        return Finding(step, code, level, message, Proof(steps[step - 1] if step else "", message), **more)


def _sentence(text: str) -> str:
    return " ".join(text.split())[:MAX_SENTENCE]
