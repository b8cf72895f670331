"""Puts a broken temporal rule into words, with its proof."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...axioms import ProofAxiom
from ...ontology import Value
from ...ontology.compiled import Assignment
from ..reports.report import Finding, Proof, ProofFact
from ..simulation.causes import Breach
from ..simulation.finding_log import FindingLog
from ..simulation.referents import Referents
from .formula import NO, Formula
from .history import Moment
from .overruns import measured
from .rule_atoms import StateAtom, StepAtom
from .rule_verbalizer import claim
from .temporal_rule import TemporalRule
from .time_limits import Overrun
from .violations import Trace

REQUIRED_RULE = "RequiredRule"


class BreakPoint(NamedTuple):
    step: int
    at: int
    """The position after that step."""
    at_end: bool
    overrun: Overrun | None = None


class BreachReport:
    def __init__(
        self, rule: TemporalRule, moments: Sequence[Moment], trace: Trace, referents: Referents, log: FindingLog
    ) -> None:
        self.rule, self.moments, self.trace, self.log = rule, moments, trace, log
        self.population, self.conditions = referents.population, referents.conditions

    def explain(self, fault: BreakPoint, broken: int, subjects: list[Value]) -> tuple[Finding, Breach]:
        rule, hazard, (step, at, at_end, overrun) = self.rule, self.rule.hazard, fault
        assignment = self.conditions.example(broken)
        facts = [
            replace(fact, step=fact.step and self.moments[fact.step - 1].step)
            for number, series in enumerate(self.trace)
            if (fact := self._evidence(number, series, at, assignment))
        ]
        time = self._time(overrun) if overrun else ""
        facts += [ProofFact(time, "time", (), "step", step)] * bool(time)
        supposing = () if self.log.is_certain(broken) else self.population.open.suppositions(assignment)
        changed, held = tuple(f for f in facts if f.step == step), tuple(f for f in facts if f.step != step)
        proof = Proof(self.log.action(step), rule.text, changed, held, (ProofAxiom(rule.text, rule.source),), supposing)
        message = f"{'The plan ends without meeting' if at_end else 'This breaks'} the rule: {rule.text}."
        words = {"{step}": str(step), "{it}": ", ".join(map(self.population.name, subjects)) or "it"}
        sentence, fix = (hazard.sentence, hazard.fix) if hazard else (message, _fix(overrun))
        for placeholder, word in words.items():
            sentence, fix = sentence.replace(placeholder, word), fix.replace(placeholder, word)
        sentence += f" {time[0].upper()}{time[1:]}." if time else ""
        code = "E3" if at_end else hazard.code if hazard else "B3" if " before " in rule.text else "E1"
        name, severity = (hazard.name, hazard.severity) if hazard else (REQUIRED_RULE, "high")
        finding = Finding(step, code, "possible", sentence, proof, self.population.ids(subjects), fix, name, severity)
        return finding, Breach(rule, tuple(subjects), assignment, overrun)

    def _claim(self, f: Formula) -> str:
        return claim(f, self.rule.atoms, self.population.knowledge)

    def _time(self, overrun: Overrun) -> str:
        limit = self.rule.limit
        assert limit is not None
        return measured(limit, overrun, self._claim(limit.trigger if limit.response == NO else limit.response))

    def _evidence(
        self, number: int, series: Sequence[tuple[int, int]], step: int, assignment: Assignment
    ) -> ProofFact | None:
        atom, true_at = self.rule.atoms[number], [at for at, c in series if self.conditions.holds(c, assignment)]
        if isinstance(atom, StepAtom):
            last = max((at + 1 for at in true_at if at < step), default=None)
            return None if last is None else ProofFact(f"the plan does: {atom.text}", "step", (), "step", last)
        return None if not {step - 1, step} & set(true_at) else self._held(number, atom, set(true_at), step)

    def _held(self, number: int, atom: StateAtom, true_at: set[int], step: int) -> ProofFact:
        since = step if step in true_at else step - 1
        while since - 1 in true_at:
            since -= 1
        condition = atom.condition
        value = " or ".join(mention.text for mention in condition.values)
        label = self.population.vocabulary.label(condition.predicate)
        text = f"{condition.subject.text} is {label} {value}".strip()
        text = self._claim(Formula("atom", number=number)) if condition.comparison else text
        return ProofFact(text, label, (), "step" if since else "scene", since or None)


def _fix(overrun: Overrun | None) -> str:
    if overrun is None or overrun.is_open:
        return "Add or reorder steps to keep the rule."
    return "Shorten a step, or reorder the steps, to keep the rule." if overrun.too_long else "Wait longer before it."
