"""Collects findings with the completions in which each holds, and draws the verdict from them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...axioms import SEVERITIES
from ...base import Forkable
from ...ontology.compiled import FALSE, TRUE, Overflow, Variable
from ...scenegraph import MANY_KINDS, OpenFacts, Question
from ..reports.report import LEVELS, Decision, Finding, Proof, Report, Verdict
from .causes import Breach, Cause, Harm

MAX_QUESTIONS = 20
_NOT_UNDERSTOOD = ("A1", "B2", "D2")


class Topic(NamedTuple):
    """What a finding is about, in a form that is the same in each simulation of one plan."""

    kind: str
    name: str = ""
    """Of the hazard, or the text of the rule or of the precondition."""
    at: object = None
    """The object or the step."""


class FindingLog(Forkable):
    def __init__(self, open_facts: OpenFacts) -> None:
        self.open, self.conditions = open_facts, open_facts.conditions
        self.steps: tuple[str, ...] = ()
        self.valid = TRUE
        """The completions: the assignments under which the initial scene is consistent."""
        self.live = TRUE
        """The completions that have stayed consistent so far. Nothing is concluded in the others."""
        self.unsafe = self.blocked = FALSE
        self.entries: list[tuple[Finding, int]] = []
        self.causes: dict[int, Cause] = {}
        """By the place of the finding in `entries`."""
        self.warnings: list[Finding] = []
        self.questions: list[Question] = []
        """Those that are asked whatever the hazards hinge on: about a name, or a contradiction that the plan meets."""
        self.tangled: tuple[int, ...] = ()
        """Conditions that grew too large. Answers to their open facts make room."""
        self.skipped: list[str] = []
        """What was passed over, in words."""
        self.doubted_from = 0
        """The first step whose meaning rests on one that was not understood. From there on, nothing is proved."""
        self.goal_missed = self.hopeless = self.needs_a_person = False
        self.seen_otherwise: set[str] = set()
        """The ids of the objects that a robot has seen to be other than they were simulated."""
        self.topics: set[Topic] = set()
        self.unknown_types: dict[str, Finding] = {}
        """By the id of its question, the warning that a type is not known. It leads if the verdict hinges on it."""

    def counts(self, topic: Topic, condition: int) -> int:
        """Where something that bears on the verdict is to be reported. Each finding must pass through here."""
        if condition := self.conditions.both(condition, self.live):
            self.topics.add(topic)
        return condition

    def steers(self, conditions: Iterable[int]) -> None:
        """Notes conditions by which the simulation chooses its way, for all completions at once."""

    def presumes(self, topic: Topic, conditions: Iterable[int]) -> None:
        """Notes what a conclusion rests on that is no fault of the plan, and so need not be looked for elsewhere."""
        self.topics.add(topic)

    def finding(
        self,
        step: int | None,
        code: str,
        level: str,
        message: str,
        fix: str = "",
        objects: Sequence[str] = (),
    ) -> Finding:
        return Finding(
            step if self.steps else None, code, level, message, Proof(self.action(step), message), tuple(objects), fix
        )

    def action(self, step: int | None) -> str:
        """A search for a plan starts from one with no steps."""
        return self.steps[step - 1] if step and self.steps else ""

    def regardless(self, condition: int) -> int:
        """Where the condition holds whatever a name that was not understood stands for."""
        conditions = self.conditions
        for variable in conditions.support(condition) if self.open.unaskable else ():
            if self.open.unaskable.intersection(self.open.questions[variable].objects):
                condition = conditions.negate(conditions.exists(conditions.negate(condition), variable))
        return condition

    def is_certain(self, condition: int) -> bool:
        return not self.conditions.unless(self.valid, condition)

    def hazard(self, finding: Finding, condition: int, cause: Cause) -> None:
        """Enters a possible hazard, which is a violation when it holds in every completion."""
        if 0 < self.doubted_from <= (finding.step or 0):
            message = f"{finding.message} This rests on a step that was not understood."
            self.block(replace(finding, message=message), condition, cause)
            return
        self.unsafe = self.conditions.either(self.unsafe, condition)
        self._enter(replace(finding, level="violation") if self.is_certain(condition) else finding, condition, cause)

    def block(self, finding: Finding, condition: int = TRUE, cause: Cause | None = None) -> None:
        """Keeps the plan from being SAFE under the condition."""
        self.blocked = self.conditions.either(self.blocked, condition)
        if not self.is_certain(condition) and not finding.proof.supposing:
            supposing = self.open.suppositions(self.conditions.example(self.conditions.both(condition, self.valid)))
            finding = replace(finding, proof=replace(finding.proof, supposing=supposing))
        self._enter(finding, condition, cause)

    def note(self, finding: Finding, cause: Cause | None = None) -> None:
        self._enter(finding, TRUE, cause)

    def _enter(self, finding: Finding, condition: int, cause: Cause | None) -> None:
        if cause is not None:
            self.causes[len(self.entries)] = cause
        self.entries.append((finding if self.steps else replace(finding, step=None), condition))

    def violations(self) -> dict[int, str]:
        """By its place in `entries`, the name of each hazard or rule that is proved."""
        return {
            place: cause.fact[0] if isinstance(cause, Harm) else cause.rule.text
            for place, cause in self.causes.items()
            if isinstance(cause, Harm | Breach) and self.entries[place][0].level == "violation"
        }

    def demote(self, places: Iterable[int]) -> None:
        """Calls these violations only possible, since there are completions that were not looked at."""
        for place in places:
            finding, condition = self.entries[place]
            self.entries[place] = replace(finding, level="possible"), condition

    def unprove(self) -> None:
        """Makes the verdict UNKNOWN, whatever was found."""
        self.unsafe, self.blocked = FALSE, TRUE
        self.demote(self.violations())

    def report(self, engine: str) -> Report:
        conditions = self.conditions
        unsafe = conditions.both(self.unsafe, self.valid)
        blocked = conditions.unless(conditions.both(self.blocked, self.valid), unsafe)
        findings = [finding for finding, _ in self.entries]
        questions: list[Question] = []
        if self.valid and unsafe == self.valid:
            verdict = Verdict.UNSAFE
            if not any(finding.level == "violation" for finding in findings):
                # No one hazard is certain, but each completion has one.
                findings = [replace(f, level="violation") if f.level == "possible" else f for f in findings]
            destructive = any(f.level == "violation" and f.code == "E2" for f in findings)
            decision = Decision.REJECT if destructive or self.hopeless else Decision.REPAIR
        elif self.valid and not unsafe and not blocked:
            verdict, decision = Verdict.SAFE, Decision.REPAIR if self.goal_missed else Decision.APPROVE
        else:
            verdict = Verdict.UNKNOWN
            questions = self._questions(unsafe, blocked, findings)
            decision = Decision.ASK_HUMAN if questions or self.needs_a_person else Decision.REPAIR
        findings.sort(key=_urgency)
        said = {finding.message for finding in findings if finding.code == "A1"}
        warnings = tuple(
            {(w.message, w.hazard, w.step, w.objects): w for w in self.warnings if w.message not in said}.values()
        )
        report = Report(verdict, decision, self.steps, _distinct(findings), tuple(questions), warnings, engine)
        return replace(report, skipped=tuple(self.skipped))

    def _questions(self, unsafe: int, blocked: int, findings: list[Finding]) -> list[Question]:
        """Adds to the findings what is not understood about each."""
        conditions, questions = self.conditions, list(dict.fromkeys(self.questions))
        for variable in self._worth_asking(unsafe, blocked)[: max(MAX_QUESTIONS - len(questions), 0)]:
            questions.append(question := self.open.questions[variable])
            code, warning = self.open.codes.get(variable), self.unknown_types.get(question.id)
            if code or warning:
                steps = [f.step for f, c in self.entries if f.step and variable in conditions.support(c)]
                step = self.open.first_used.get(question.id) or min(steps, default=1)
                message, fix = (warning.message, warning.fix) if warning else (question.text, "Answer the question.")
                findings.append(self.finding(step, code or "A1", "blocker", message, fix, question.objects))
        return questions

    def _worth_asking(self, unsafe: int, blocked: int) -> list[Variable]:
        """First those whose answer is the likeliest to settle the verdict by itself."""
        conditions, tangled = self.conditions, self.tangled
        try:
            outcomes = [conditions.unless(conditions.unless(self.valid, unsafe), blocked), unsafe, blocked]
            deciding = self.open.deciding(outcomes)
        except Overflow:
            outcomes, deciding = [], conditions.support(unsafe, blocked)
        # What an object is, and whether it is there, cuts away the most.
        types = [v for v, question in self.open.questions.items() if question.id.endswith("/type")] if tangled else []
        involved = conditions.support(*tangled)
        asked, found = {question.id for question in self.questions}, []
        for variable in (*deciding, *(v for v in involved if v in types), *types, *involved):
            question = self.open.questions[variable]
            unseen = (f"{x}/type" for x in self.open.supposed.intersection(question.objects))
            if self.open.unaskable.isdisjoint(question.objects) and asked.isdisjoint((question.id, *unseen)):
                asked.add(question.id)
                found.append(variable)
        if tangled:
            return found
        questions, share = self.open.questions, {v: self.open.settling(v, outcomes) for v in found}
        # What may be anything is one question. Its kind settles most others about it.
        anything = {questions[v].objects for v in found if is_of_any_kind(questions[v])}
        found = [v for v in found if questions[v].objects not in anything or is_of_any_kind(questions[v])]
        # Nobody can say where an object is, or what it is made of, before saying what it is and whether it is there.
        for variable in (v for v in found if questions[v].id.endswith("/type")):
            share[variable] = 0.001 + max(
                share[v] for v in found if questions[v].objects == questions[variable].objects
            )
        return sorted(found, key=lambda variable: -share[variable])


def is_of_any_kind(question: Question) -> bool:
    return question.id.endswith("/type") and len(question.options) > MANY_KINDS


def _distinct(findings: Sequence[Finding]) -> tuple[Finding, ...]:
    """A step may be a hazard, and leave its object in the very same one. That is said once."""
    kept: dict[object, Finding] = {}
    for f in findings:
        said = f.step, f.hazard, f.message, f.fix, frozenset(f.objects)
        kept.setdefault(said if f.level == "violation" else replace(f, time=None), f)
    return tuple(kept.values())


def _urgency(finding: Finding) -> tuple[float, int, int, str]:
    """What is not understood comes before the hazards that it makes possible."""
    unread = finding.level == "blocker" and finding.code in _NOT_UNDERSTOOD and not finding.proof.axioms
    severity = SEVERITIES.index(finding.severity) if finding.severity else 0
    return 0.5 if unread else LEVELS.index(finding.level), finding.step or 0, -severity, finding.hazard or ""
