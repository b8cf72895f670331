"""Holds the history of a simulation to temporal rules, and names the step that breaks each."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from ...axioms import ProofAxiom
from ...base import Forkable, InputError, ReasonerError, check_deadline
from ...ontology import Fact, Value, local_name
from ...ontology.compiled import FALSE, TRUE, Assignment, Var
from ..plans.grammar import StepReading
from ..plans.names import ALL, Mention
from ..reports.report import Finding, Proof, ProofFact
from ..simulation.causes import Breach
from ..simulation.finding_log import FindingLog, Topic
from ..simulation.referents import Referents
from .formula import NO, is_temporal
from .history import Act, History, Moment, ToolUse
from .parser import StateAtom, StepAtom, mentions
from .temporal_rule import TemporalRule
from .violations import Trace, can_break, violations

MAX_BINDINGS = 20_000
REQUIRED_RULE = "RequiredRule"
_Key: TypeAlias = tuple[object, ...]
_Names: TypeAlias = Mapping[_Key, Mapping[Value, int]]
_Series: TypeAlias = tuple[tuple[int, int], ...]
"""The positions at which an atom may be true, each with its condition."""


class _Binding(NamedTuple):
    """One way to give objects to a rule's names."""

    names: _Names
    own: _Names
    """The same, where a piece is not joined by what it was cut from."""
    subjects: list[Value]
    applies: int
    tool: Value | None = None
    """Of the steps that use a tool, only those that use this one count."""


def _is_lasting(rule: TemporalRule) -> bool:
    """`always Potato is on Plate` is, also with `until`. It holds each slice to that."""
    states = all(isinstance(rule.atoms[literal.number], StateAtom) for literal in rule.literals)
    op, args, _ = rule.formula
    return op == "release" and (states or args[0] != NO) and not is_temporal(args[1])


def _steps_like(event: StepAtom, done: Mapping[str, Sequence[int]]) -> list[int]:
    return sorted({at for reading in event.readings for at in done.get(reading.action.iri, ())})


def _positions(moments: Sequence[Moment]) -> dict[str, list[int]]:
    """By verb."""
    done: dict[str, list[int]] = {}
    for at, moment in enumerate(moments):
        for verb in (verb for act in moment.acts for verb in act.action.counts_as):
            done.setdefault(verb, []).append(at)
    return done


class Monitor(Forkable):
    def __init__(self, rules: Sequence[TemporalRule], referents: Referents, log: FindingLog) -> None:
        self.rules, self.referents, self.log = rules, referents, log
        self.population, self.conditions = referents.population, referents.conditions
        watched = {atom.condition for rule in rules for atom in rule.atoms if isinstance(atom, StateAtom)}
        self.history = History(referents, watched)

    def refuse_the_impossible(self, rules: Sequence[TemporalRule]) -> None:
        """A rule about a step that no object affords, such as `open Faucet`, would silently never apply."""
        for rule in rules:
            for event in rule.atoms:
                if isinstance(event, StepAtom) and (why := self.unsuited(event.readings)):
                    raise InputError(f"in the rule {rule.text!r}, {event.text!r} can never happen: {why}", "Reword it.")

    def unsuited(self, readings: Sequence[StepReading]) -> str:
        """Why no object of the scene affords the step in any reading, or nothing."""
        whys = [self._unsuited(reading) for reading in readings]
        return whys[0] if all(whys) else ""

    def _unsuited(self, reading: StepReading) -> str:
        for role, mention in reading.mentions.items():
            members = self.referents.members(mention)
            is_settled = members and not any(map(self.population.is_deferred, members))
            for check in reading.action.preconditions if is_settled else ():
                if check.code == "B2" and check.clause.roles == (role,):
                    found = self.referents.world.matches(check.clause, {role: dict.fromkeys(members, TRUE)})
                    unfit = {binding[Var(local_name(role))] for binding, condition in found if condition == TRUE}
                    if unfit == members.keys():
                        return check.message.replace(f"?{local_name(role)}", mention.text)
        return ""

    def judge(self, unclear: int | None) -> None:
        """From the first step that was not understood on, a broken rule is only possible."""
        for rule in self.rules:
            found: dict[int, tuple[int, Finding, Breach]] = {}
            for moments in self.history.traces(partial(self._can_see, rule)):
                for step, broken, finding, subjects in self._breaches(rule, moments):
                    old, first, cause = found.get(step) or (
                        FALSE,
                        finding(),
                        Breach(rule, tuple(subjects), self.conditions.example(broken)),
                    )
                    found[step] = self.conditions.either(old, broken), first, cause
            for step, (condition, first, cause) in found.items():
                if unclear is not None and unclear <= step:
                    self.log.block(first, condition, cause)
                else:
                    self.log.hazard(first, condition, cause)

    def _can_see(self, rule: TemporalRule, use: ToolUse) -> bool:
        """Whether the rule speaks of what the step does with its tool."""
        verbs = {iri for act in (use.begin, use.end) if act for iri in act.action.counts_as}
        states = {atom.predicate for effect in use.begin.action.effects for atom in effect.adds}
        for atom in rule.atoms:
            if isinstance(atom, StepAtom):
                speaks = any(reading.action.iri in verbs for reading in atom.readings)
            else:
                speaks = atom.condition.predicate in states
            if speaks and (
                not mentions(atom) or any(use.tools.keys() & self.referents.members(m) for m in mentions(atom))
            ):
                return True
        return False

    def _breaches(
        self, rule: TemporalRule, moments: Sequence[Moment]
    ) -> Iterator[tuple[int, int, Callable[[], Finding], list[Value]]]:
        known: dict[Trace, list[tuple[int, bool, int]]] = {}
        used = {literal.number for literal in rule.literals}
        restricting = {literal.number for literal in rule.literals if literal.op == "not"}
        events = [i for i in sorted(used) if isinstance(rule.atoms[i], StepAtom)]
        done = _positions(moments)
        steps = {i: _steps_like(atom, done) for i, atom in enumerate(rule.atoms) if isinstance(atom, StepAtom)}
        if not can_break(rule.formula, self._chances(rule, steps, used, len(moments)), len(moments)):
            return
        lasting = _is_lasting(rule)
        triggers = {moments[at].step for i in restricting for at in steps.get(i, ())}
        for binding in self._bindings(
            rule, {x for step in triggers for x in self.history.tools.get(step, ())}, lasting
        ):
            check_deadline()
            series = (
                self._happenings(atom, binding if i in restricting else binding._replace(tool=None), moments, steps[i])
                if isinstance(atom, StepAtom)
                else self._truths(atom, binding.own if i in restricting or lasting else binding.names, moments)
                for i, atom in enumerate(rule.atoms)
                if i in used
            )
            trace = tuple(next(series) if i in used else () for i in range(len(rule.atoms)))
            if trace not in known:
                known[trace] = violations(rule.formula, trace, events, len(moments), self.conditions)
            for at, at_end, condition in known[trace]:
                broken = self.log.counts(Topic("rule", rule.text), self.conditions.both(condition, binding.applies))
                if broken := self.log.regardless(broken):
                    finding = partial(self._finding, rule, moments, at, at_end, broken, trace, binding.subjects)
                    yield moments[at - 1].step, broken, finding, binding.subjects

    def _chances(
        self, rule: TemporalRule, steps: Mapping[int, Sequence[int]], used: set[int], length: int
    ) -> tuple[Sequence[int], ...]:
        """For each atom, the positions at which it is true of some objects, or may be."""
        return tuple(
            () if i not in used else steps[i] if not (isinstance(atom, StateAtom) or atom.times) else range(length)
            for i, atom in enumerate(rule.atoms)
        )

    def _bindings(self, rule: TemporalRule, tools: set[Value], lasting: bool) -> Iterator[_Binding]:
        """A name that a rule restricts stands for each of its objects in turn, and for each piece of one.

        One that it only asks for stands for any, unless it says `every`, or fits the tool of a step that it restricts.
        """
        names: dict[_Key, Mention] = {}
        restricted = set()
        for literal in rule.literals:
            for mention in mentions(rule.atoms[literal.number]):
                names[mention.key] = mention
                if literal.op == "not" or mention.quantifier == ALL:
                    restricted.add(mention.key)
        members = {key: self.referents.members(mention) for key, mention in names.items()}
        restricted.update(key for key in names if len(members[key]) == 1 and lasting)
        each = {
            key: {x: (c, list[Value]()) for x, c in members[key].items()} | self.history.pieces(members[key])
            for key in names
            if key in restricted and members[key]
        }
        if prod(map(len, each.values())) > MAX_BINDINGS:
            raise ReasonerError(f"the rule {rule.text!r} ranges over too many objects; name them more exactly")
        several = {key: found for key, found in members.items() if key not in each and len(found) > 1}
        used = [(key, x) for key, found in several.items() for x in found if x in tools]
        for row in product(*(found.items() for found in each.values())):
            own = members | {key: {x: TRUE} for key, (x, _) in zip(each, row, strict=True)}
            # What was done to a potato was done to its slices.
            wide = members | {
                k: dict.fromkeys((x, *wholes), TRUE) for k, (x, (_, wholes)) in zip(each, row, strict=True)
            }
            binding = _Binding(wide, own, [x for x, _ in row], self.conditions.all_of(c for _, (c, _) in row))
            yield binding
            for key, x in used:
                yield binding._replace(names=wide | {key: {x: TRUE}}, own=own | {key: {x: TRUE}}, tool=x)

    def _truths(self, atom: StateAtom, names: _Names, moments: Sequence[Moment]) -> _Series:
        conditions = self.conditions
        subject, predicate, _, values, *_ = atom.condition
        facts: dict[Fact, int] = {}
        for x, member in names[subject.key].items():
            assert isinstance(x, str)
            facts |= {} if values else {(predicate, x): member}
            facts |= {(predicate, x, y): conditions.both(member, c) for v in values for y, c in names[v.key].items()}
        truths = (
            conditions.any_of(conditions.both(c, m.state.get(f, FALSE)) for f, c in facts.items()) for m in moments
        )
        return tuple((at, truth) for at, truth in enumerate(truths) if truth)

    def _happenings(
        self, atom: StepAtom, binding: _Binding, moments: Sequence[Moment], steps: Sequence[int]
    ) -> _Series:
        conditions = self.conditions
        fits = ((at, conditions.any_of(self._fits(atom, act, binding) for act in moments[at].acts)) for at in steps)
        happens = {at: condition for at, condition in fits if condition}
        if not atom.times or len(happens) < atom.times:
            return () if atom.times else tuple(happens.items())
        counts, series = [TRUE, *[FALSE] * atom.times], []
        for at in range(len(moments)):
            earlier = counts[-1]
            for n in range(atom.times, 0, -1) if at in happens else ():
                counts[n] = conditions.either(counts[n], conditions.both(counts[n - 1], happens[at]))
            series.append((at, earlier if atom.earlier else counts[-1]))
        return tuple(pair for pair in series if pair[1])

    def _fits(self, event: StepAtom, act: Act, binding: _Binding) -> int:
        conditions, result, (action, roles, when) = self.conditions, FALSE, act
        if binding.tool is not None and action.fetches:
            when = conditions.both(when, roles.get(action.fetches[0].role, {}).get(binding.tool, FALSE))
        for pattern, named in event.readings:
            if pattern.iri in action.counts_as:
                agree = (
                    conditions.any_of(
                        conditions.both(c, binding.names[m.key].get(x, FALSE)) for x, c in roles.get(role, {}).items()
                    )
                    for role, m in named.items()
                )
                result = conditions.either(result, conditions.all_of(agree))
        return conditions.both(result, when)

    def _finding(
        self,
        rule: TemporalRule,
        moments: Sequence[Moment],
        at: int,
        at_end: bool,
        broken: int,
        trace: Trace,
        subjects: list[Value],
    ) -> Finding:
        assignment, hazard, step = self.conditions.example(broken), rule.hazard, moments[at - 1].step
        facts = [
            replace(fact, step=fact.step and moments[fact.step - 1].step)
            for atom, series in zip(rule.atoms, trace, strict=True)
            if (fact := self._evidence(atom, series, at, assignment))
        ]
        supposing = () if self.log.is_certain(broken) else self.population.open.suppositions(assignment)
        changed, held = tuple(f for f in facts if f.step == step), tuple(f for f in facts if f.step != step)
        proof = Proof(
            self.log.action(step),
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
        self, atom: StepAtom | StateAtom, series: Sequence[tuple[int, int]], step: int, assignment: Assignment
    ) -> ProofFact | None:
        true_at = [at for at, condition in series if self.conditions.holds(condition, assignment)]
        if isinstance(atom, StateAtom):
            return None if not {step - 1, step} & set(true_at) else self._held(atom, set(true_at), step)
        last = max((at + 1 for at in true_at if at < step), default=None)
        return None if last is None else ProofFact(f"the plan does: {atom.text}", "step", (), "step", last)

    def _held(self, atom: StateAtom, true_at: set[int], step: int) -> ProofFact:
        since = step if step in true_at else step - 1
        while since - 1 in true_at:
            since -= 1
        condition = atom.condition
        value = " or ".join(mention.text for mention in condition.values)
        label = self.population.vocabulary.label(condition.predicate)
        text = f"{condition.subject.text} is {label} {value}".strip()
        return ProofFact(text, label, (), "step" if since else "scene", since or None)
