"""Holds the history of a simulation to temporal rules, and names the step that breaks each."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from ...axioms import terms
from ...base import Forkable, InputError, ReasonerError, check_deadline
from ...language import ALL, Mention, StepReading, admits
from ...ontology import Fact, Value, local_name
from ...ontology.compiled import FALSE, TRUE, Var
from ...scenegraph import NAME_RANK, Question
from ..reports.report import Finding
from ..simulation.causes import Breach
from ..simulation.clock import Clock
from ..simulation.finding_log import FindingLog, Topic
from ..simulation.referents import Referents
from .breach_reports import BreachReport, BreakPoint
from .formula import NO, is_temporal
from .history import Act, History, Moment, ToolUse, compared
from .overruns import overruns
from .rule_atoms import StateAtom, StepAtom, mentions
from .temporal_rule import TemporalRule
from .traces import clocks, lay_out
from .violations import Trace, can_break, violations

MAX_BINDINGS = 20_000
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


def _sees_ongoing(rule: TemporalRule) -> bool:
    """`never wait while Pot is boiling` is broken by a pot that comes to the boil during the wait."""
    op, args, _ = rule.formula
    return op in ("longest", "most") or (op == "release" and args[0] == NO and not is_temporal(args[1]))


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
    def __init__(self, rules: Sequence[TemporalRule], referents: Referents, log: FindingLog, clock: Clock) -> None:
        self.rules, self.referents, self.log = rules, referents, log
        self.population, self.conditions = referents.population, referents.conditions
        watched = {atom.condition for rule in rules for atom in rule.atoms if isinstance(atom, StateAtom)}
        self.history = History(referents, watched, clock)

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
        laid_out: dict[_Key, list[Moment]] = {}
        for rule in self.rules:
            found: dict[int, tuple[int, Finding, Breach]] = {}
            for moments, applies in self._traces(rule, laid_out):
                for step, broken, explain in self._breaches(rule, moments, applies):
                    old, first, cause = found.get(step) or (FALSE, *explain())
                    found[step] = self.conditions.either(old, broken), first, cause
            for step, (condition, first, cause) in found.items():
                if unclear is not None and unclear <= step:
                    self.log.block(first, condition, cause)
                else:
                    self.log.hazard(first, condition, cause)

    def _traces(self, rule: TemporalRule, known: dict[_Key, list[Moment]]) -> Iterator[tuple[list[Moment], int]]:
        """The steps as they are written; and again with each use of a tool that matters spelt out as steps."""
        uses = {number: use for number, use in self.history.uses.items() if self._can_see(rule, use)}
        timed = rule.limit is not None or any(isinstance(atom, StepAtom) and atom.compared for atom in rule.atoms)
        for applies, lags in clocks(self.history) if timed else [(TRUE, {})]:
            for spelt in ({}, uses) if uses else [uses]:
                if (key := (*spelt, timed and bool(spelt), *lags.items())) not in known:
                    known[key] = lay_out(self.history, spelt, lags, timed)
                yield known[key], applies

    def _can_see(self, rule: TemporalRule, use: ToolUse) -> bool:
        """Whether the rule speaks of what the step does with its tool."""
        acts = [act for act in (use.begin, use.end, *(act for act, _ in use.first)) if act]
        verbs = {iri for act in acts for iri in act.action.counts_as}
        states = {atom.predicate for effect in use.begin.action.effects for atom in effect.adds}
        states.update(fact[0] for _, changes in use.first for fact in changes)
        states.update(terms.LYING if terms.HELD_BY in states else ())
        handled = {x for act in acts for values in act.roles.values() for x in values}
        for atom in rule.atoms:
            if isinstance(atom, StepAtom):
                speaks = any(reading.action.iri in verbs for reading in atom.readings)
            else:
                speaks = atom.condition.predicate in states
            if speaks and (
                not mentions(atom) or any(handled & self.referents.members(m).keys() for m in mentions(atom))
            ):
                return True
        return False

    def _breaches(
        self, rule: TemporalRule, moments: Sequence[Moment], applies: int
    ) -> Iterator[tuple[int, int, Callable[[], tuple[Finding, Breach]]]]:
        known: dict[Trace, list[tuple[BreakPoint, int]]] = {}
        used = {literal.number for literal in rule.literals}
        restricting = {literal.number for literal in rule.literals if literal.op == "not"}
        done = _positions(moments)
        steps = {i: _steps_like(atom, done) for i, atom in enumerate(rule.atoms) if isinstance(atom, StepAtom)}
        if not self._can_break(rule, self._chances(rule, steps, used, moments), moments):
            return
        lasting = _is_lasting(rule)
        triggers = {moments[at].step for i in restricting for at in steps.get(i, ())}
        for binding in self._bindings(
            rule, {x for step in triggers for x in self.history.tools.get(step, ())}, lasting
        ):
            check_deadline()
            series = {
                i: self._truths(atom, binding.own if i in restricting or lasting else binding.names, moments)
                for i, atom in enumerate(rule.atoms)
                if i in used and isinstance(atom, StateAtom)
            }
            changes = self._changes(list(series.values()), moments, rule) if _sees_ongoing(rule) else {}
            for i in used.intersection(steps):
                own = binding if i in restricting else binding._replace(tool=None)
                series[i] = self._happenings(rule, i, own, moments, steps[i], changes if i in restricting else {})
            trace = tuple(series.get(i, ()) for i in range(len(rule.atoms)))
            if trace not in known:
                known[trace] = self._faults(rule, trace, sorted(used.intersection(steps)), moments)
            for fault, condition in known[trace]:
                condition = self.conditions.all_of((condition, binding.applies, applies))
                if broken := self.log.regardless(self.log.counts(Topic("rule", rule.text), condition)):
                    words = BreachReport(rule, moments, trace, self.referents, self.log)
                    yield fault.step, broken, partial(words.explain, fault, broken, binding.subjects)

    def _can_break(self, rule: TemporalRule, chances: Sequence[Sequence[int]], moments: Sequence[Moment]) -> bool:
        if not (limit := rule.limit):
            return can_break(rule.formula, chances, [moment.inner for moment in moments])
        return limit.kind == "least" or limit.trigger.op != "atom" or bool(chances[limit.trigger.number])

    def _faults(
        self, rule: TemporalRule, trace: Trace, events: Sequence[int], moments: Sequence[Moment]
    ) -> list[tuple[BreakPoint, int]]:
        if not rule.limit:
            found = violations(rule.formula, trace, events, moments, self.conditions)
            return [(BreakPoint(moments[at - 1].step, at, at_end), condition) for at, at_end, condition in found]
        ends = {moment.step: at + 1 for at, moment in enumerate(moments)}
        missed = overruns(rule.limit, trace, [moment.times for moment in moments], self.conditions)
        return [(BreakPoint(over.step, ends[over.step], over.is_open, over), c) for over, c in missed.items()]

    def _changes(self, states: Sequence[_Series], moments: Sequence[Moment], rule: TemporalRule) -> dict[int, int]:
        """The positions at which one of these states changes while a step is under way, each with its condition."""
        conditions, found = self.conditions, dict[int, int]()
        busy = [at for at, moment in enumerate(moments) if moment.ongoing and (moment.inner or not rule.limit)]
        for truths in map(dict, states) if busy else ():
            for at in busy:
                old, new = truths.get(at - 1, FALSE), truths.get(at, FALSE)
                conditions.include(
                    found, at, conditions.either(conditions.unless(old, new), conditions.unless(new, old))
                )
        return found

    def _chances(
        self, rule: TemporalRule, steps: Mapping[int, Sequence[int]], used: set[int], moments: Sequence[Moment]
    ) -> tuple[Sequence[int], ...]:
        """For each atom, the positions at which it is true of some objects, or may be."""
        busy = [at for at, moment in enumerate(moments) if moment.ongoing] if _sees_ongoing(rule) else []
        return tuple(
            ()
            if i not in used
            else range(len(moments))
            if isinstance(atom, StateAtom) or atom.times
            else steps[i] and [*steps[i], *busy]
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
            if atom.condition.comparison:
                facts[compared(atom.condition, x)] = member
                continue
            facts |= {} if values else {(predicate, x): member}
            facts |= {(predicate, x, y): conditions.both(member, c) for v in values for y, c in names[v.key].items()}
        truths = (
            conditions.any_of(conditions.both(c, m.state.get(f, FALSE)) for f, c in facts.items()) for m in moments
        )
        return tuple((at, truth) for at, truth in enumerate(truths) if truth)

    def _happenings(
        self,
        rule: TemporalRule,
        number: int,
        binding: _Binding,
        moments: Sequence[Moment],
        steps: Sequence[int],
        changes: Mapping[int, int],
    ) -> _Series:
        """A step that is under way happens anew at each of the `changes`."""
        conditions, atom, happens = self.conditions, rule.atoms[number], dict[int, int]()
        assert isinstance(atom, StepAtom)
        acts = [(at, act, TRUE) for at in steps for act in moments[at].acts]
        acts += [(at, act, c) for at, c in changes.items() if c and not atom.times for act in moments[at].ongoing]
        for at, act, when in acts:
            if fits := conditions.both(when, self._fits(atom, act, binding)):
                fits = conditions.both(fits, self._meets(atom, act, moments[at])) if atom.compared else fits
                conditions.include(happens, at, fits)
        happens = {at: condition for at, condition in sorted(happens.items()) if condition}
        if not atom.times or len(happens) < atom.times:
            return () if atom.times else tuple(happens.items())
        counts, series = [TRUE, *[FALSE] * atom.times], []
        for at in range(len(moments)):
            earlier = counts[-1]
            for n in range(atom.times, 0, -1) if at in happens else ():
                counts[n] = conditions.either(counts[n], conditions.both(counts[n - 1], happens[at]))
            series.append((at, earlier if atom.earlier else counts[-1]))
        return tuple(pair for pair in series if pair[1])

    def _meets(self, atom: StepAtom, act: Act, moment: Moment) -> int:
        """Where the step's amount meets the rule's comparison. For one that is not known, that is an open fact."""
        assert atom.compared is not None
        (role, unit, comparison), conditions = atom.compared, self.conditions
        if role == terms.DURATION or (role == terms.AMOUNT and act.action.lasts_its_amount):
            start, end = moment.times.acted
            return TRUE if admits(comparison, end - start) else FALSE
        amounts = act.amounts.get(unit, {})
        meets = self.referents.meeting(comparison, amounts)
        if not (unknown := conditions.none_of(amounts.values())):
            return meets
        step = f"step {moment.step}, {self.log.action(moment.step)!r},"
        question = Question(f"{step} {atom.text}", f"Does {step} {atom.text}?", ("no", "yes"))
        return conditions.either(meets, conditions.both(unknown, self.log.open.choose(question, NAME_RANK)[1]))

    def _fits(self, event: StepAtom, act: Act, binding: _Binding) -> int:
        conditions, result, (action, roles, when, _) = self.conditions, FALSE, act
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
