"""Turns a reasoner's justification into a proof and a finding that a person can read."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache

from ...axioms import Hazard, ProofAxiom, decimal, terms
from ...base import SECONDS, Forkable, amount_text, rounded
from ...ontology import CLASS, Axiom, Fact, Value, iris, literals, local_name
from ...ontology.compiled import DECIMAL, TRUE, Assignment, Justification, canonical
from ...ontology.syntax import render
from ..reports.report import Finding, Proof, ProofFact
from .finding_log import FindingLog
from .hidden_amounts import hidden_amounts
from .stopwatches import Lap, Stopwatches
from .tallies import ZERO, numbers
from .world import World

_rendered = lru_cache(maxsize=4096)(render)
_names_in = lru_cache(maxsize=4096)(lambda axiom: frozenset(iris(axiom)))


class Prover(Forkable):
    def __init__(self, world: World, log: FindingLog, stopwatches: Stopwatches) -> None:
        self.world, self.log, self._stopwatches = world, log, stopwatches
        self._running: dict[ProofFact, tuple[Fact, Lap, str]] = {}
        """The stopwatches in the proofs of the step under way, each with the words for its limit."""
        self.population, self.knowledge, self.conditions = world.population, world.knowledge, world.conditions

    def fact(self, fact: Fact, assignment: Assignment, axioms: Sequence[Axiom] = ()) -> ProofFact:
        """`axioms` are those that read it."""
        population, world = self.population, self.world
        arguments = tuple(next(iter(population.ids([x])), None) or population.name(x) for x in fact[1:])
        measure = next((measure for measure in world.measures if fact[0] in measure.predicates), None)
        text = measure.describe(fact, world.tables, assignment) if measure else population.sentence(fact)
        limit = self._limit(fact, axioms) if fact[0] in self.knowledge.amounts.units else ""
        found = ProofFact(text + limit, local_name(fact[0]), arguments, *world.origin(fact, assignment))
        if lap := self._stopwatches.lap(fact[:2], assignment):
            found = self._timed(found, fact, lap, limit)
            self._running[found] = fact, lap, limit
        return found

    def _limit(self, fact: Fact, axioms: Sequence[Axiom]) -> str:
        """Of the numbers that these axioms compare the amount with, the nearest."""
        role, (value,) = fact[0], numbers({fact[-1]: TRUE}) or (ZERO,)
        stated = (canonical(x) for axiom in axioms if role in _names_in(axiom) for x in literals(axiom))
        limits = set(numbers({x: TRUE for x in stated if x and x.datatype == DECIMAL}))
        if not (limits := limits & set(self.knowledge.thresholds[role].numbers)):
            return ""
        nearest = min(limits, key=lambda limit: (abs(limit - value), limit))
        return f"; the limit is {amount_text(nearest, self.knowledge.amounts.units[role])}"

    def _timed(self, shown: ProofFact, fact: Fact, lap: Lap, limit: str) -> ProofFact:
        step, until = self.world.step, self._stopwatches.stopped_at.get((fact[:2], lap), self.world.now)
        seconds = round(lap.seconds(until))
        # The odd seconds of a long time are left out, unless it would then read as the limit.
        if seconds >= 600 and not limit.endswith(f" {amount_text(Decimal(round(seconds / 60) * 60), SECONDS)}"):
            seconds = round(seconds / 60) * 60
        value = decimal(rounded(seconds / self.knowledge.amounts.stopwatches[fact[0]].seconds))
        steps = f"steps {lap.since} to {step}" if lap.since < step else f"step {step}"
        span = "" if not step else f", {steps}" if lap.since else f", from before the plan to step {step}"
        text = self.population.sentence((fact[0], fact[1], value)) + span + limit
        origin = "step" if step else "scene"
        return replace(shown, text=text, arguments=(shown.arguments[0], value.text), origin=origin, step=step or None)

    def complete_times(self, first: int) -> None:
        """Once a step is over, the findings from that place on tell how long it has lasted in all."""
        for place, (finding, condition) in enumerate(self.log.entries[first:] if self._running else (), first):
            changed = (self._timed(f, *self._running[f]) if f in self._running else f for f in finding.proof.changed)
            self.log.entries[place] = replace(finding, proof=replace(finding.proof, changed=tuple(changed))), condition
        self._running, self._stopwatches.stopped_at = {}, {}

    def proof(
        self, why: Justification, step: int | None, violation: str, assignment: Assignment, supposing: bool
    ) -> Proof:
        facts = sorted((self.fact(fact, assignment, why.axioms) for fact in why.facts), key=lambda fact: fact.step or 0)
        return Proof(
            action=self.log.action(step),
            violation=violation,
            changed=tuple(fact for fact in facts if step and fact.step == step),
            facts=tuple(fact for fact in facts if not step or fact.step != step),
            axioms=tuple(ProofAxiom(_rendered(a), self.knowledge.provenance.of_axiom(a)) for a in why.axioms),
            supposing=self.population.open.suppositions(assignment) if supposing else (),
        )

    def hazard(
        self, hazard: Hazard, fact: Fact, condition: int, step: int | None
    ) -> tuple[Finding, Sequence[Fact], Assignment]:
        """The finding, with the facts that it rests on in the completion that it was proved for."""
        assignment = self.conditions.example(self.conditions.both(condition, self.log.live))
        why = self.world.reasoner.justify(fact, assignment)
        if self.conditions.exact:
            why = why._replace(facts=(*why.facts, *hidden_amounts(self.world, why.facts, assignment)))
        # The axiom that concludes the hazard comes last, whichever engine found it.
        why = why._replace(axioms=tuple(sorted(why.axioms, key=lambda axiom: fact[0] in _names_in(axiom))))
        involved = list(dict.fromkeys((fact[1], *(x for used in why.facts for x in used[1:]))))
        certain = self.log.is_certain(condition)
        proof = self.proof(why, step, f"{hazard.name}({self.population.name(fact[1])})", assignment, not certain)
        words = {"it": self.population.name(fact[1]), "step": str(step or 1)}
        finding = Finding(
            step=step,
            code=hazard.code,
            level="possible",
            message=self._fill(hazard.sentence, words, involved, assignment),
            proof=proof,
            objects=self.population.ids(involved),
            fix=self._fill(hazard.fix, words, involved, assignment),
            hazard=hazard.name,
            severity=hazard.severity,
        )
        return finding, why.facts, assignment

    def _fill(self, template: str, words: Mapping[str, str], involved: Sequence[Value], assignment: Assignment) -> str:
        tables, vocabulary = self.world.tables, self.knowledge.vocabulary

        def word(match: re.Match[str]) -> str:
            name = match[1]
            if name in words:
                return words[name]
            if name in self.knowledge.roles:
                found, unnamed = list(tables.values(self.knowledge.roles[name], terms.STEP).items()), name
            else:
                classes, others_first = vocabulary.find(CLASS, name), (*involved[1:], involved[0])
                found = [(x, tables.condition((c, x))) for x in others_first if isinstance(x, str) for c in classes]
                unnamed = vocabulary.label(classes[0]) if classes else name
            holding = (self.population.name(x) for x, c in found if self.conditions.holds(c, assignment))
            return next(holding, f"the {unnamed}")

        return re.sub(r"\{(\w+)\}", word, template)
