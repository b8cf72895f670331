"""The record of a run. A replay takes inputs, replies and answers from it, and no verdict."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any, TypeVar

from ...base import InputError, read_text
from ...base.text import DataDocument, Where, parse_document
from ...scenegraph import Answer, Question, Scene
from ...scenegraph.formats import as_json, parse_scene, scene_to_data
from ...verifier.plans import Goal, load_goal
from ...verifier.reports import Decision, Finding, Proof, Report, Requirement, Verdict
from .loop import Loop, Setup
from .outcome import Outcome
from .planners import Proposal, understood
from .request import PlanRequest

FORMAT_VERSION = 1
T = TypeVar("T")
_FIX = "Replay a file that --transcript wrote."


def record(loop: Loop, outcome: Outcome, planner: str | None, ledger: Mapping[str, Any] | None) -> dict[str, Any]:
    setup = loop.setup
    return {
        "format_version": FORMAT_VERSION,
        "inputs": {
            "instruction": setup.instruction,
            "task": setup.task,
            # As the text of its file, since JSON's numbers would lose digits.
            "scene": as_json(scene_to_data(setup.scene)),
            "goal": None if setup.goal is None else list(setup.goal.conditions),
            "requirements": outcome.report.to_dict()["requirements"],
            "evidence": list(setup.evidence),
            "ontologies": list(loop.engine.ontologies),
            "engine": loop.engine.name,
            "planner": planner,
            **{name: getattr(setup, name) for name in ("rounds", "candidates", "search")},
        },
        "attempts": [attempt.to_dict() for attempt in outcome.attempts],
        "answers": [answer._asdict() for answer in loop.answers],
        "ledger": ledger,
        "outcome": outcome.to_dict(),
    }


class Recording:
    def __init__(self, source: str | os.PathLike[str] | Mapping[str, Any]) -> None:
        self.file = os.fspath(source) if isinstance(source, str | os.PathLike) else ""
        self._document = parse_document(read_text(self.file), self.file) if self.file else DataDocument(source)
        if (version := self._count("format_version")) != FORMAT_VERSION:
            problem = f"the transcript has format_version {version}, and this planvet reads {FORMAT_VERSION}"
            raise self._document.error(("format_version",), problem, "Replay it with the planvet that wrote it.")
        self.setup = self._setup()
        self.ontologies = self._texts("inputs", "ontologies")
        self.planner = self._get(str, "inputs", "planner") if self._has("inputs", "planner") else None
        answers = self._items("answers")
        said = (
            Answer(*(self._get(str, *at, key) for key in Answer._fields if key != "origin" or self._has(*at, key)))
            for at in answers
        )
        self._answers = {answer.question: answer for answer in said}
        self._replies: dict[int, list[Proposal]] = {}
        self._opinions: dict[tuple[str, ...], str] = {}
        for at in self._items("attempts"):
            steps = self._texts(*at, "steps") if self._has(*at, "steps") else None
            raw, refusal, feedback, opinion = (
                self._get(str, *at, key) for key in ("raw", "refusal", "feedback", "opinion")
            )
            if steps and opinion:
                self._opinions[steps] = opinion
            if self._get(str, *at, "source") == "planner":
                reply = Proposal(refusal=refusal, failure=feedback) if steps is None else understood(list(steps))
                self._replies.setdefault(self._count(*at, "round"), []).append(reply._replace(raw=raw))

    def reply(self, request: PlanRequest) -> Proposal:
        round = len(request.attempts)
        replies = self._replies.get(round, [])
        if request.candidate >= len(replies):
            return Proposal(failure="The transcript has no further reply.", lasting=True)
        last = round == max(self._replies) and request.candidate == len(replies) - 1
        return replies[request.candidate]._replace(lasting=last)

    def answer(self, question: Question) -> Answer | None:
        said = self._answers.get(question.id)
        return said if said and (said.value in question.options or not question.options) else None

    def review(self, report: Report, _: Scene) -> Report:
        """A judge's objection stands, since the judge is not there to ask again."""
        if (opinion := self._opinions.get(report.steps)) is None:
            return report
        finding = Finding(1, "D2", "blocker", opinion, Proof("", opinion), layer="judge")
        findings = (*report.findings, finding)
        return replace(report, verdict=Verdict.UNKNOWN, decision=Decision.ASK_HUMAN, findings=findings)

    def _setup(self) -> Setup:
        try:
            scene = parse_scene(self._get(str, "inputs", "scene"), "")
            goal = load_goal(Goal(self._texts("inputs", "goal"))) if self._has("inputs", "goal") else None
        except InputError as error:
            raise self._document.error(("inputs",), f"in its inputs, {error.problem}", _FIX) from None
        return Setup(
            instruction=self._get(str, "inputs", "instruction"),
            task=self._get(str, "inputs", "task"),
            scene=scene,
            goal=goal,
            requirements=tuple(map(self._requirement, self._items("inputs", "requirements"))),
            evidence=self._texts("inputs", "evidence"),
            rounds=self._count("inputs", "rounds"),
            candidates=self._count("inputs", "candidates"),
            search=self._get(bool, "inputs", "search"),
        )

    def _requirement(self, at: Where) -> Requirement:
        words, sentence, reader = (self._get(str, *at, key) for key in ("words", "sentence", "reader"))
        return Requirement(words, self._texts(*at, "rules"), sentence, self._texts(*at, "notes"), reader)

    def _at(self, where: Where) -> Any:
        value: Any = self._document.data
        for key in where:
            if not isinstance(key, int) and not _holds(value, key):
                raise self._document.error(where, f"the transcript has no {_path(where)}", _FIX)
            value = value[key]
        return value

    def _has(self, *where: object) -> bool:
        return self._at(where) is not None

    def _get(self, kind: type[T], *where: object) -> T:
        if not isinstance(value := self._at(where), kind):
            raise self._document.error(where, f"{_path(where)} in the transcript is not a {kind.__name__}", _FIX)
        return value

    def _count(self, *where: object) -> int:
        value = self._at(where)
        if not isinstance(value, int | Decimal) or not re.fullmatch(r"[0-9]{1,6}", str(value)):
            raise self._document.error(where, f"{_path(where)} in the transcript is not a whole number", _FIX)
        return int(value)

    def _items(self, *where: object) -> list[Where]:
        return [(*where, index) for index in range(len(self._get(list, *where)))]

    def _texts(self, *where: object) -> tuple[str, ...]:
        return tuple(self._get(str, *at) for at in self._items(*where))


def _holds(value: object, key: object) -> bool:
    return isinstance(value, Mapping) and key in value


def _path(where: Where) -> str:
    return ".".join(map(str, where))
