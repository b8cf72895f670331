"""Records what temporal rules speak of during a simulation, and names the step that breaks each."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import TypeAlias

from ...axioms.actions import ActionModel
from ...axioms.hazards import Hazard
from ...axioms.provenance import ProofAxiom
from ...axioms.terms import ACTS_ON, STEP, TARGET
from ...ontology.compiled.conditions import FALSE, TRUE, Assignment
from ...ontology.compiled.rules import Var
from ...ontology.errors import InputError, ReasonerError
from ...ontology.model import Fact, Value, local_name
from ..plans.grammar import Grammar, Reading
from ..plans.names import Mention, Names
from ..reports.report import Finding, Proof, ProofFact
from ..simulation.causes import Breach
from ..simulation.ledger import Ledger
from ..simulation.referents import Referents
from ..simulation.world import Roles
from .formula import Formula, conjuncts, literals
from .parser import Event, RuleParser, State, mentions
from .violations import Trace, violations

MAX_BINDINGS = 20_000
REQUIRED_RULE = "RequiredRule"
_Binding: TypeAlias = Mapping[tuple[object, ...], Mapping[Value, int]]


@dataclass(frozen=True)
class TemporalRule:
    text: str
    formula: Formula
    atoms: tuple[Event | State, ...]
    source: str
    hazard: Hazard | None = None


def read_rule(
    text: str, grammar: Grammar, names: Names, source: str, hazard: Hazard | None = None
) -> list[TemporalRule]:
    """One rule for each top-level conjunct, so that the names of one do not range over another."""
    parser = RuleParser(text, grammar, names)
    return [TemporalRule(text, part, tuple(parser.atoms), source, hazard) for part in conjuncts(parser.parse())]


def required(text: str, grammar: Grammar, names: Names) -> list[TemporalRule]:
    try:
        return read_rule(text, grammar, names, "required by the caller")
    except InputError as error:
        raise InputError(f"in the rule {text[:200]!r}, {error.problem}", error.fix) from None


class Monitor:
    def __init__(self, rules: Sequence[TemporalRule], referents: Referents, ledger: Ledger) -> None:
        self.rules, self.referents, self.ledger = rules, referents, ledger
        self.population, self.conditions = referents.population, referents.conditions
        self._watched = {atom.condition for rule in rules for atom in rule.atoms if isinstance(atom, State)}
        self._states: list[dict[Fact, int]] = []
        self._steps: dict[int, tuple[ActionModel, Roles, int]] = {}

    def refuse_the_impossible(self, rules: Sequence[TemporalRule]) -> None:
        """A rule about a step that no object affords, such as `open Faucet`, would silently never apply."""
        for rule in rules:
            for event in rule.atoms:
                if isinstance(event, Event) and (why := self.unsuited(event.readings)):
                    raise InputError(f"in the rule {rule.text!r}, {event.text!r} can never happen: {why}", "Reword it.")

    def unsuited(self, readings: Sequence[Reading]) -> str:
        """Why no object of the scene affords the step in any reading, or nothing."""
        whys = [self._unsuited(reading) for reading in readings]
        return whys[0] if all(whys) else ""

    def _unsuited(self, reading: Reading) -> str:
        for role, mention in reading.mentions.items():
            members = self.referents.members(mention)
            for check in reading.action.preconditions if members else ():
                if check.code == "B2" and check.clause.roles == (role,):
                    found = self.referents.world.matches(check.clause, {role: dict.fromkeys(members, TRUE)})
                    unfit = {binding[Var(local_name(role))] for binding, condition in found if condition == TRUE}
                    if unfit == members.keys():
                        return check.message.replace(f"?{local_name(role)}", mention.text)
        return ""

    def observe_state(self) -> None:
        found = ((c, x) for c in self._watched for x in self.referents.members(c.subject))
        self._states.append({f: holds for c, x in found for f, holds in self.referents.facts(c, x).items()})

    def observe_step(self, action: ActionModel, when: int) -> None:
        """Parameters are read as the ontology infers them, so a bare `pour` has the liquid that it pours."""
        world = self.referents.world
        reads = {role: ACTS_ON if role == TARGET else role for role in world.knowledge.roles.values()}
        roles = {role: world.tables.values(read, STEP) for role, read in reads.items()}
        self._steps[len(self._states) - 1] = action, roles, when

    def judge(self, unclear: int | None) -> None:
        """From the first step that was not understood on, a broken rule is only possible."""
        for rule in self.rules:
            found: dict[int, tuple[int, Finding, Breach]] = {}
            known: dict[Trace, list[tuple[int, bool, int]]] = {}
            used = {literal.number for literal in literals(rule.formula)}
            events = [i for i in sorted(used) if isinstance(rule.atoms[i], Event)]
            steps = {i: self._steps_like(atom) for i, atom in enumerate(rule.atoms) if isinstance(atom, Event)}
            for binding, subjects, applies in self._bindings(rule):
                trace = tuple(
                    self._series(atom, binding, steps.get(i, ())) if i in used else ()
                    for i, atom in enumerate(rule.atoms)
                )
                if trace not in known:
                    known[trace] = violations(rule.formula, trace, events, len(self._states), self.conditions)
                for step, at_end, condition in known[trace]:
                    if broken := self.ledger.regardless(self.conditions.all_of((condition, applies, self.ledger.live))):
                        old, finding, cause = found.get(step) or (
                            FALSE,
                            self._finding(rule, step, at_end, broken, trace, subjects),
                            Breach(rule, tuple(subjects), self.conditions.example(broken)),
                        )
                        found[step] = self.conditions.either(old, broken), finding, cause
            for step, (condition, finding, cause) in found.items():
                if unclear is not None and unclear <= step:
                    self.ledger.block(finding, condition, cause)
                else:
                    self.ledger.hazard(finding, condition, cause)

    def _bindings(self, rule: TemporalRule) -> Iterator[tuple[_Binding, list[Value], int]]:
        """A name that a rule restricts stands for each of its objects in turn; one that it only asks for, for any."""
        names: dict[tuple[object, ...], Mention] = {}
        restricted = set()
        for literal in literals(rule.formula):
            for mention in mentions(rule.atoms[literal.number]):
                names[mention.key] = mention
                if literal.op == "not":
                    restricted.add(mention.key)
        members = {key: self.referents.members(mention) for key, mention in names.items()}
        each = [key for key in names if key in restricted and members[key]]
        if prod(len(members[key]) for key in each) > MAX_BINDINGS:
            raise ReasonerError(f"the rule {rule.text!r} ranges over too many objects; name them more exactly")
        for row in product(*(members[key].items() for key in each)):
            binding = {**members, **{key: {x: TRUE} for key, (x, _) in zip(each, row, strict=True)}}
            yield binding, [x for x, _ in row], self.conditions.all_of(condition for _, condition in row)

    def _steps_like(self, event: Event) -> list[int]:
        verbs = {reading.action.iri for reading in event.readings}
        return [at for at, (action, *_) in self._steps.items() if not verbs.isdisjoint(action.counts_as)]

    def _series(self, atom: Event | State, binding: _Binding, steps: Sequence[int]) -> tuple[tuple[int, int], ...]:
        """The positions at which the atom may be true, each with its condition."""
        conditions = self.conditions
        if isinstance(atom, State):
            subject, predicate, _, values, *_ = atom.condition
            facts: dict[Fact, int] = {}
            for x, member in binding[subject.key].items():
                assert isinstance(x, str)
                facts |= {} if values else {(predicate, x): member}
                facts |= {
                    (predicate, x, y): conditions.both(member, c) for v in values for y, c in binding[v.key].items()
                }
            truths = (
                conditions.any_of(conditions.both(c, s.get(f, FALSE)) for f, c in facts.items()) for s in self._states
            )
            return tuple((at, truth) for at, truth in enumerate(truths) if truth)
        happens = {at: c for at in steps if (c := self._fits(atom, *self._steps[at], binding))}
        if not atom.times or len(happens) < atom.times:
            return () if atom.times else tuple(happens.items())
        counts, series = [TRUE, *[FALSE] * atom.times], []
        for at in range(len(self._states)):
            earlier = counts[-1]
            for n in range(atom.times, 0, -1) if at in happens else ():
                counts[n] = conditions.either(counts[n], conditions.both(counts[n - 1], happens[at]))
            series.append((at, earlier if atom.earlier else counts[-1]))
        return tuple(pair for pair in series if pair[1])

    def _fits(self, event: Event, action: ActionModel, roles: Roles, when: int, binding: _Binding) -> int:
        conditions, result = self.conditions, FALSE
        for pattern, named in event.readings:
            if pattern.iri in action.counts_as:
                agree = (
                    conditions.any_of(
                        conditions.both(c, binding[m.key].get(x, FALSE)) for x, c in roles.get(role, {}).items()
                    )
                    for role, m in named.items()
                )
                result = conditions.either(result, conditions.all_of(agree))
        return conditions.both(result, when)

    def _finding(
        self, rule: TemporalRule, step: int, at_end: bool, broken: int, trace: Trace, subjects: list[Value]
    ) -> Finding:
        assignment, hazard = self.conditions.example(broken), rule.hazard
        facts = [
            fact
            for atom, series in zip(rule.atoms, trace, strict=True)
            if (fact := self._evidence(atom, series, step, assignment))
        ]
        supposing = () if self.ledger.is_certain(broken) else self.population.open.suppositions(assignment)
        changed, held = tuple(f for f in facts if f.step == step), tuple(f for f in facts if f.step != step)
        proof = Proof(
            self.ledger.action(step),
            rule.text,
            changed,
            held,
            (ProofAxiom(rule.text, rule.source),),
            supposing,
        )
        message = (
            f"The plan ends without meeting the rule: {rule.text}." if at_end else f"This breaks the rule: {rule.text}."
        )
        words = {"{step}": str(step), "{it}": ", ".join(map(self.population.name, subjects)) or "it"}
        sentence, fix = (hazard.sentence, hazard.fix) if hazard else (message, "Add or reorder steps to keep the rule.")
        for placeholder, word in words.items():
            sentence, fix = sentence.replace(placeholder, word), fix.replace(placeholder, word)
        code = "E3" if at_end else hazard.code if hazard else "B3" if " before " in rule.text else "E1"
        name, severity = (hazard.name, hazard.severity) if hazard else (REQUIRED_RULE, "high")
        return Finding(step, code, "possible", sentence, proof, self.population.ids(subjects), fix, name, severity)

    def _evidence(
        self, atom: Event | State, series: Sequence[tuple[int, int]], step: int, assignment: Assignment
    ) -> ProofFact | None:
        true_at = [at for at, condition in series if self.conditions.holds(condition, assignment)]
        if isinstance(atom, State):
            return None if not {step - 1, step} & set(true_at) else self._held(atom, set(true_at), step)
        last = max((at + 1 for at in true_at if at < step), default=None)
        return None if last is None else ProofFact(f"the plan does: {atom.text}", "step", (), "step", last)

    def _held(self, atom: State, true_at: set[int], step: int) -> ProofFact:
        since = step if step in true_at else step - 1
        while since - 1 in true_at:
            since -= 1
        condition = atom.condition
        value = " or ".join(mention.text for mention in condition.values)
        label = self.population.vocabulary.label(condition.predicate)
        text = f"{condition.subject.text} is {label} {value}".strip()
        return ProofFact(text, label, (), "step" if since else "scene", since or None)
