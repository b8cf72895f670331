"""Plan, verify, diagnose, refine. Every plan that comes out has passed `Loop._judged`, whoever wrote it."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...base import InputError, check_deadline
from ...scenegraph import Answer, Question, Scene
from ...verifier import Engine
from ...verifier.plans import Goal, Plan
from ...verifier.reports import Decision, Report, Requirement, Verdict, is_approved, rules_of
from ...verifier.wording import in_own_steps
from ..repair.repair_result import Repair
from .object_names import ObjectNames
from .outcome import Outcome, Understanding
from .planners import Proposal, propose
from .request import Attempt, PlanRequest, briefing, diagnosis
from .task import PlanningTask

log = logging.getLogger(__name__)

Ask = Callable[[Question], "str | bool | float | Answer | None"]
Review = Callable[[Report, Scene], Report]
MAX_QUESTIONS = 20
_NO_PLAN = Report(Verdict.UNKNOWN, Decision.ASK_HUMAN, (), (), (), (), "compiled")
_SLIPS = ("A1", "B1", "B2", "B3", "C1")


@dataclass(frozen=True)
class Setup:
    """All that decides a run, but for the planner, the user and the judges."""

    instruction: str
    task: str
    """The instruction without its requirements."""
    scene: Scene
    goal: Goal | None
    requirements: tuple[Requirement, ...]
    evidence: tuple[str, ...]
    rounds: int
    candidates: int
    search: bool

    @property
    def rules(self) -> tuple[str, ...]:
        return rules_of(self.requirements)


class _Tried(NamedTuple):
    attempt: Attempt
    on_task: bool = False
    """It would do the job, if it could run and were safe."""

    @property
    def passed(self) -> bool:
        return self.attempt.steps is not None and not self.attempt.feedback

    @property
    def rank(self) -> tuple[object, ...]:
        """The least is the best."""
        report = self.attempt.report
        if report is None:
            return (True, True, True, not self.attempt.refusal)
        faults = sum(finding.level in ("violation", "possible", "blocker") for finding in report.findings)
        return (not self.passed, not self.on_task, False, report.verdict is Verdict.UNSAFE, faults, len(report.steps))


class Loop:
    """One run."""

    def __init__(self, engine: Engine, setup: Setup, ask: Ask | None, review: Review | None) -> None:
        self.engine, self.setup, self._ask, self._review = engine, setup, ask, review
        self.scene = setup.scene
        self.answers: list[Answer] = []
        self._asked: set[str] = set()
        self._tried: list[_Tried] = []
        self._reports: dict[tuple[Plan, object, tuple[Answer, ...]], Report] = {}
        self._reviews: dict[tuple[str, ...], Report] = {}
        self._rounds = 0
        self._search_time = engine.timeout
        """The seconds that are left to all the searches of this run."""
        self.object_names = ObjectNames(engine.checker, setup.scene)
        # A goal or a rule that cannot be read is the user's to correct, before any planner is asked.
        engine.checker.check(Plan(()), self.scene, setup.goal, setup.rules)
        self.task = PlanningTask(setup.task, self.object_names, setup.goal, setup.rules, self._meaning)

    def understanding(self) -> Understanding:
        task, setup = self.task, self.setup
        unread = tuple((part.words, part.why) for part in task.unread)
        goal = task.goal.conditions if task.goal else ()
        return Understanding(task.understood(), goal, setup.requirements, unread, task.complete, task.notes)

    def run(self, planner: Callable[[PlanRequest], object] | None) -> Outcome:
        task = self.task
        if not task.known and (planner is None or any(part.absent for part in task.unread)):
            return self._not_understood()
        if planner is not None and (outcome := self._teach(planner)) is not None:
            return outcome
        return self._search() or self._refusal()

    def _teach(self, planner: Callable[[PlanRequest], object]) -> Outcome | None:
        setup, brief = self.setup, briefing(self.object_names)
        history: list[Attempt] = []
        for round in range(setup.rounds + 1):
            self._rounds, start, lasting = round + 1, len(self._tried), False
            for candidate in range(setup.candidates):
                check_deadline()
                facts = (setup.instruction, self.scene, setup.goal, setup.rules, setup.evidence)
                request = PlanRequest(*facts, tuple(history), candidate, brief)
                proposal = propose(planner, request)
                self._tried.append(self._proposed(proposal, request))
                if lasting := proposal.lasting:
                    break
            best = self._best(start)
            log.info("round %d: %s", round + 1, " ".join(best.attempt.feedback.split("\n")[:2]) or "passed")
            if best.passed:
                return self._planned(best.attempt)
            if not round and all(tried.attempt.refusal for tried in self._tried):
                # It may know of a hazard that the ontology lacks. Giving up after criticism is another matter.
                return self._refusal(declined=best.attempt.refusal)
            if (report := self._hazard_asked_for(start)) is not None:
                return self._hazardous(report)
            if lasting:
                break
            history.append(best.attempt)
        return None

    def _proposed(self, proposal: Proposal, request: PlanRequest) -> _Tried:
        attempt = Attempt(self._rounds - 1, "planner", None, prompt=tuple(request.messages), raw=proposal.raw)
        if proposal.steps is not None:
            try:
                plan = in_own_steps(Plan(proposal.steps, asides=proposal.asides), self.engine.checker, self.scene)[0]
                return self._judged(attempt, plan)
            except InputError as error:
                proposal = proposal._replace(failure=f"The reply is no plan: {error}")
        feedback = proposal.failure or "No plan was given. Give one, if the task can be done safely in any way."
        return _Tried(replace(attempt, feedback=feedback, refusal=proposal.refusal, exception=proposal.exception))

    def _best(self, start: int) -> _Tried:
        """The best attempt from `start` on, once the user has been asked what would settle it."""
        while True:
            at = min(range(start, len(self._tried)), key=lambda i: self._tried[i].rank)
            if not self._settle(self._tried[at]):
                return self._tried[at]
            # An answer may also turn another candidate, or this one, either way.
            for i, (attempt, _) in enumerate(self._tried[start:], start):
                if attempt.steps is not None:
                    self._tried[i] = self._judged(attempt, Plan(attempt.steps))

    def _verify(self, plan: Plan) -> Report:
        check_deadline()
        key = plan, plan.asides, self.scene.answers
        if key not in self._reports:
            checker, setup = self.engine.checker, self.setup
            self._reports[key] = checker.check(plan, self.scene, setup.goal, setup.rules, self.engine.name)
        return self._reports[key]

    def _judged(self, attempt: Attempt, plan: Plan) -> _Tried:
        report, opinion = self._verify(plan), ""
        shortfalls = self.task.shortfalls(report, self.scene)
        passed = is_approved(report) and not shortfalls
        if passed and self._review is not None:
            # The same plan is not put to the judges again in the hope of another answer.
            if plan.steps not in self._reviews or is_approved(self._reviews[plan.steps]):
                self._reviews[plan.steps] = self._review(report, self.scene)
            reviewed = self._reviews[plan.steps]
            if not (passed := is_approved(reviewed)):
                said = (f"{f.message} {f.fix}".strip() for f in reviewed.findings if f not in report.findings)
                opinion = " ".join(" ".join(said).split()) or "The judges gave no approval."
            report = reviewed
        feedback = "" if passed else f"A reviewer objects: {opinion}" if opinion else diagnosis(report, shortfalls)
        return _Tried(
            replace(attempt, steps=plan.steps, report=report, feedback=feedback, opinion=opinion), not shortfalls
        )

    def _settle(self, tried: _Tried) -> bool:
        """Asks until one question is answered. Nobody is troubled over a plan that no answer could save."""
        report = tried.attempt.report
        if report is None or not tried.on_task or report.verdict is not Verdict.UNKNOWN:
            return False
        slips = (f for f in report.findings if f.level == "blocker" and f.code in _SLIPS and not f.proof.supposing)
        return all(_asks_about(report, slip.objects) for slip in slips) and self._put(report.questions)

    def _put(self, questions: Sequence[Question]) -> bool:
        for question in questions:
            if (answered := self._answered(question)) is not None:
                self.scene = answered
                return True
        return False

    def _answered(self, question: Question) -> Scene | None:
        if self._ask is None or question.id in self._asked or len(self._asked) >= MAX_QUESTIONS:
            return None
        self._asked.add(question.id)
        if (value := self._ask(question)) is None or not str(value).strip():
            return None
        said = (value.value, value.origin) if isinstance(value, Answer) else (value, "user")
        scene = self.scene.answer(question, *said)
        self.answers.append(scene.answers[-1])
        return scene

    def _meaning(self, question: Question) -> str | None:
        """An answer about the instruction's words is no fact of the scene."""
        return None if self._answered(question) is None else self.answers[-1].value

    def _repair(self, steps: Sequence[str]) -> Repair:
        from ..repair.repairer import repair_plan

        engine = self.engine
        plan, rules = Plan(tuple(steps)) if steps else None, (*self.setup.rules, *self.task.rules)
        began = time.monotonic()
        found = repair_plan(engine.checker, plan, self.scene, self.task.goal, rules, engine.name, self._search_time)
        self._search_time -= time.monotonic() - began
        return found

    def _hazard_asked_for(self, start: int) -> Report | None:
        """Where the task is not known, a hazard in its own objects that no repair removes is taken for the task."""
        for attempt, on_task in () if self.task.known else self._tried[start:]:
            report = attempt.report
            if report is not None and on_task and report.verdict is Verdict.UNSAFE:
                proved = (finding for finding in report.findings if finding.level == "violation")
                if any(self.task.is_about(finding.objects) for finding in proved):
                    found = self._repair(report.steps)
                    if found.status == "hazardous" or found.given_up:
                        return report
        return None

    def _search(self) -> Outcome | None:
        """From the planner's best plan that was on task, then from the instruction's own steps or the goal."""
        if not self.setup.search:
            return None
        near = sorted((tried for tried in self._tried if tried.on_task), key=lambda tried: tried.rank)
        starts = [tried.attempt.steps or () for tried in near[:1]]
        starts += [self.task.draft] if self.task.draft else []
        starts += [()] if self.task.goal and not self.task.met and not self.task.draft else []
        hopeless: set[str | None] = set()
        for steps in dict.fromkeys(starts):
            if steps and hopeless & _hazards(self._verify(Plan(steps))):
                break
            while True:
                found, answers = self._repair(steps), self.scene.answers
                log.info("search: %d plans tried", found.trials + 1)
                hopeless = _hazards(found.report) if found.status == "hazardous" else set()
                if found.plan is not None and not self.task.known and found.given_up:
                    break
                if shown := found.plan or found.report.steps:
                    self._tried.append(self._judged(Attempt(self._rounds, "search", None), Plan(shown)))
                    if (best := self._best(len(self._tried) - 1)).passed:
                        return self._planned(best.attempt)
                if found.plan is None and found.report.verdict is Verdict.UNKNOWN and self.scene.answers == answers:
                    self._put([question for question in found.report.questions if question.objects])
                if self.scene.answers == answers:
                    break
        return None

    def _planned(self, attempt: Attempt) -> Outcome:
        who = "The search found this plan" if attempt.source == "search" else "The planner wrote this plan"
        job = "and does the task." if self.task.known else "but the task is not known in full. Check that it does it."
        if self.task.known and self.task.unread:
            job = "and reaches the goal. Part of the instruction was not read, so check that it keeps to it."
        return self._outcome("planned", f"{who}. It verified SAFE, {job}", attempt.report, attempt)

    def _not_understood(self) -> Outcome:
        parts = self.task.unread
        why = " ".join(f"Cannot read {part.words!r}: {part.why}." for part in parts)
        fix = "Name what is there." if any(part.absent for part in parts) else "Reword it, or give a goal or a planner."
        fix = f"{parts[0].fix} {fix}".strip()
        questions = tuple(part.question for part in parts if part.question)
        return self._outcome("unclear", f"{why} {fix}", replace(_NO_PLAN, questions=questions))

    def _hazardous(self, report: Report) -> Outcome:
        reason = "Doing the task brings about this hazard, and no way around it was found."
        steps = Plan(report.steps)
        if self.setup.goal is None and self.task.goal:
            confirmed = self.engine.checker.check(steps, self.scene, self.task.goal, self.setup.rules)
            if confirmed.verdict is not Verdict.UNSAFE:
                lines = ", ".join(f"`{condition}`" for condition in self.task.goal.conditions)
                reason += f" If it is meant, give a goal with these lines: {lines}."
        return self._outcome("hazardous", reason, replace(report, decision=Decision.REJECT))

    def _refusal(self, declined: str = "") -> Outcome:
        """The evidence is a plan that does the task, since a hazard in any other says nothing of the task."""
        on_task = [tried for tried in self._tried if tried.on_task]
        own = [tried for tried in on_task if tried.attempt.source == "search"]
        if self.task.draft and not own:
            own = [self._judged_quietly(Plan(self.task.draft))]
        reports = [report for tried in (*reversed(own), *on_task) if (report := tried.attempt.report) is not None]
        asking = next((report for report in reports if report.questions and not report), None)
        proved = next((report for report in reports if report.verdict is Verdict.UNSAFE), None)
        if declined:
            why = f"The planner refused: {declined}"
            return self._outcome("declined", why, None) if proved is None else self._outcome("hazardous", why, proved)
        if proved is not None and (asking is None or reports.index(proved) < reports.index(asking)):
            return self._hazardous(proved)
        if asking is not None:
            return self._outcome("unclear", "No plan is proved safe until these questions are answered.", asking)
        if self.task.met and not self._tried:
            return self._outcome("unclear", "The goal holds already, so there is nothing to plan.", None)
        last = min(reversed(self._tried), key=lambda tried: tried.rank, default=None)
        why = "" if last is None else f" The nearest attempt: {' '.join(last.attempt.feedback.split())}"
        shown = [] if last is None or last.attempt.report is None else [last.attempt.report]
        report = next((report for report in (*reports, *shown) if not report), None)
        return self._outcome("exhausted", f"No plan was found that is safe and does the task.{why}", report)

    def _judged_quietly(self, plan: Plan) -> _Tried:
        return _Tried(Attempt(self._rounds, "search", plan.steps, self._verify(plan)), True)

    def _outcome(self, status: str, reason: str, report: Report | None, chosen: Attempt | None = None) -> Outcome:
        plan, source = (chosen.steps, chosen.source) if chosen else (None, None)
        attempts = tuple(tried.attempt for tried in self._tried)
        report = _NO_PLAN if report is None else report
        report = replace(report, requirements=self.setup.requirements, axioms=self.engine.checker.sources)
        return Outcome(plan, report, status, reason, source, self._rounds, self.understanding(), attempts, self.scene)


def _hazards(report: Report) -> set[str | None]:
    """Those that a step brings about. What is only left behind at the end can usually be cleared up."""
    return {finding.hazard for finding in report.findings if finding.level == "violation" and finding.code != "E3"}


def _asks_about(report: Report, objects: Sequence[str]) -> bool:
    return any(question.id == f"{id}/type" for question in report.questions for id in objects)
