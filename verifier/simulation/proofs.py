"""Turns a reasoner's justification into a proof and a finding that a person can read."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from ...axioms import Hazard, ProofAxiom, terms
from ...base import Forkable
from ...ontology import CLASS, Fact, Value, iris, local_name
from ...ontology.compiled import Assignment, Justification
from ...ontology.syntax import render
from ..reports.report import Finding, Proof, ProofFact
from .finding_log import FindingLog
from .world import World

_rendered = lru_cache(maxsize=4096)(render)
_names_in = lru_cache(maxsize=4096)(lambda axiom: frozenset(iris(axiom)))


class Prover(Forkable):
    def __init__(self, world: World, log: FindingLog) -> None:
        self.world, self.log = world, log
        self.population, self.knowledge, self.conditions = world.population, world.knowledge, world.conditions

    def fact(self, fact: Fact, assignment: Assignment) -> ProofFact:
        population = self.population
        arguments = tuple(next(iter(population.ids([x])), None) or population.name(x) for x in fact[1:])
        return ProofFact(
            population.sentence(fact), local_name(fact[0]), arguments, *self.world.origin(fact, assignment)
        )

    def proof(
        self, why: Justification, step: int | None, violation: str, assignment: Assignment, supposing: bool
    ) -> Proof:
        facts = sorted((self.fact(fact, assignment) for fact in why.facts), key=lambda fact: fact.step or 0)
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
