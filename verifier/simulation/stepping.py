"""Carries out one step: finds what it names, checks that it can run, and applies its effects."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from ...axioms import TERMS, ActionModel, Default, Precondition, ProofAxiom, terms
from ...base import Forkable, InputError, read_amount
from ...language import (
    ALL,
    Mention,
    Names,
    StateCondition,
    StepForms,
    StepReading,
    meaning_id,
    parts_of_name,
    read_condition,
    scales_of,
    unit_of,
    word_set,
    words_of,
)
from ...ontology import Fact, Value, local_name
from ...ontology.compiled import TRUE, Assignment, Var
from ...scenegraph import NAME_RANK, Question
from .causes import Blocked, Cause, Missing
from .finding_log import FindingLog, Topic
from .referents import Referents
from .tallies import numbers
from .world import Roles, World

_ANYTHING = word_set("it them everything anything all things")
"""A step with one of these may be about any object."""


class Obstacle(NamedTuple):
    """A precondition that failed, kept so that the cause can be looked for in other states."""

    entry: int
    step: int
    precondition: Precondition
    roles: Roles
    assignment: Assignment
    objects: frozenset[Value]


class Step(NamedTuple):
    action: ActionModel
    roles: Roles
    facts: dict[Fact, int]
    named: frozenset[Value]
    mentions: Mapping[str, Mention]
    counts_steps: bool = False
    """Whether its amount is the number of steps that it lasts."""
    until: StateCondition | None = None
    """It lasts until this holds."""

    @property
    def only_waits(self) -> bool:
        return self.action.waits and not self.roles.get(terms.TARGET)

    def amount(self, role: str) -> Decimal | None:
        return max(numbers(self.roles.get(role, {})), default=None)

    @property
    def lingers(self) -> bool:
        """Whether its time passes before its effects come. What is being stopped or shut may go on until then."""
        return self.action.waits or (self.action.fail_safe and self.stated_seconds is not None)

    @property
    def seconds(self) -> Decimal:
        return self.action.duration if self.stated_seconds is None else self.stated_seconds

    @property
    def stated_seconds(self) -> Decimal | None:
        stated = self.amount(terms.AMOUNT if self.action.lasts_its_amount else terms.DURATION)
        return stated * self.action.duration if stated and self.counts_steps else stated


class Stepper(Forkable):
    def __init__(self, world: World, log: FindingLog, forms: StepForms, names: Names, referents: Referents) -> None:
        self.world, self.log, self.forms, self.names, self.referents = (
            world,
            log,
            forms,
            names,
            referents,
        )
        self.population, self.conditions = world.population, world.conditions
        self.obstacles: list[Obstacle] = []
        self.unclear: list[tuple[int, set[Value]]] = []
        self.readings: dict[int, int] = {}
        """For each step that can be read in several ways, the place of the one that is taken."""
        self._reported: set[tuple[object, ...]] = set()

    def read(self, text: str) -> Step | None:
        """None when the step cannot be read at all."""
        readings = self.forms.readings(text, self.names)
        if not readings:
            self._block("B2", *self.forms.why_not(text))
            self._doubt(text)
            return None
        if len(readings) > 1:
            scores = list(map(self._implausibility, readings))
            self.readings.setdefault(self.world.step, scores.index(min(scores)))
        action, mentions = readings[self.readings.get(self.world.step, 0) % len(readings)]
        faults = (self._fault(action, role, mention) for role, mention in mentions.items() if not mention.known)
        if fault := next(filter(None, faults), None):
            self._block("B2", *fault)
            self._doubt(text)
            return None
        roles = {role: self._resolve(role, mention) for role, mention in mentions.items()}
        if terms.AMOUNT in mentions and (scales := scales_of(mentions[terms.AMOUNT], action)):
            roles[terms.AMOUNT] = self._on_either_scale(mentions[terms.AMOUNT].text, scales)
        named = frozenset(x for values in roles.values() for x in values)
        for default, missing in self._fill_defaults(action, roles):
            message = default.message or f"The step has no {local_name(default.role)}."
            assignment = self.conditions.example(missing)
            cause = Blocked(default.clause, self._chosen(roles, assignment), assignment, lacks_value=True)
            self._block("B1", message, default.fix or "Name it.", condition=missing, cause=cause)
        implied = roles.keys() - mentions.keys()
        if self.unclear and any(d.role in implied and terms.IN_FOCUS in d.clause.query.reads for d in action.defaults):
            self._doubt_the_aim()
        counts_steps = bool(action.step_units) and not action.step_units.isdisjoint(parts_of_name(text))
        until = read_condition(mentions[terms.UNTIL].text.split(), self.names) if terms.UNTIL in mentions else None
        if until and not until.subject.quantifier:
            self._resolve(terms.TARGET, until.subject)
        return self.step(action, roles, named, mentions)._replace(counts_steps=counts_steps, until=until)

    def _on_either_scale(self, text: str, scales: Mapping[str, Value]) -> dict[Value, int]:
        question, found = Question(f"scale/{text}", f"On which scale is {text!r}?", tuple(scales)), dict[Value, int]()
        for value, pick in zip(scales.values(), self.log.open.choose(question, NAME_RANK), strict=True):
            self.conditions.include(found, value, pick)
        return {value: condition for value, condition in found.items() if condition}

    def _fault(self, action: ActionModel, role: str, mention: Mention) -> tuple[str, str] | None:
        """What is wrong with an amount, a time or a condition that was not read, and the fix."""
        try:
            if role == terms.UNTIL:
                read_condition(mention.text.split(), self.names)
            elif (unit := unit_of(action, role)) and read_amount(mention.text, unit) is None:
                return f"{mention.text!r} is not a number with a known unit.", f"Write one such as 5 {unit}."
            elif unit:
                return f"No step can last {mention.text!r}.", "Write a time such as 5 min."
        except InputError as error:
            return f"In this step, {error.problem}.", error.fix
        return None

    def is_over(self, until: StateCondition) -> int:
        """A name means the object that it means in the other steps."""
        referents = self.referents
        if until.subject.quantifier:
            return referents.holds(until)
        chosen = referents.resolve(until.subject)[0].items()
        truths = (self.conditions.both(c, referents.truth(until, referents.facts(until, x))) for x, c in chosen)
        return self.conditions.any_of(truths)

    def never_over(self, step: Step, condition: int) -> None:
        message = f"It would wait for ever, since nothing brings this about: {step.mentions[terms.UNTIL].text}."
        self._block(
            "B1", message, "Start what brings it about, state its timer, or wait for a set time.", condition=condition
        )

    def _doubt_the_aim(self) -> None:
        """A bare `drop` aims at where the robot is, and a step that was not understood may have moved it."""
        since = self.world.changes[self.unclear[-1][0] :]
        if not any(fact[0] == terms.IN_FOCUS for changed in since for fact in changed):
            self.log.doubted_from = self.log.doubted_from or self.world.step

    def step(self, action: ActionModel, roles: Roles, named: frozenset[Value], mentions: Mapping[str, Mention]) -> Step:
        facts: dict[Fact, int] = {(action.iri, terms.STEP): TRUE}
        for role, values in roles.items():
            for x, condition in values.items():
                facts[role, terms.STEP, x] = condition
                self.world.touch(x, condition)
        return Step(action, roles, facts, named, mentions)

    def _chosen(self, roles: Roles, assignment: Assignment) -> dict[Var, Value]:
        holds = self.conditions.holds
        found = ((role, x) for role, values in roles.items() for x, c in values.items() if holds(c, assignment))
        binding: dict[Var, Value] = {}
        for role, x in found:
            binding.setdefault(Var(local_name(role)), x)
        return binding

    def _implausibility(self, reading: StepReading) -> tuple[int, bool, bool, int]:
        """Tells `pour Mug` from `pour Sink`: the reading whose objects are there and which can run wins."""
        roles = {role: self.referents.preview(mention) for role, mention in reading.mentions.items()}
        absent = sum(not values for values in roles.values())
        failures = [missing for _, missing in self._fill_defaults(reading.action, roles)]
        is_unsuited = False
        for precondition in reading.action.preconditions:
            failures.append(self.conditions.any_of(c for _, c in self.world.matches(precondition.clause, roles)))
            is_unsuited |= precondition.code == "B2" and failures[-1] == TRUE
        self.log.steers((*failures, *(c for values in roles.values() for c in values.values())))
        # If no reading suits the objects, the first is the plainest to complain about.
        if is_unsuited:
            return absent, True, False, 0
        # A shipped verb is no way round what a user's own of that name demands.
        is_shipped = reading.action.iri.startswith(TERMS)
        return absent, False, is_shipped, sum(2 if failure == TRUE else bool(failure) for failure in failures)

    def _fill_defaults(self, action: ActionModel, roles: dict[str, dict[Value, int]]) -> list[tuple[Default, int]]:
        """Gives a default and the condition for each parameter that stays without a value."""
        used: dict[str, Default] = {}
        for default in action.defaults:
            if default.role in used or default.role not in roles:
                values = roles.setdefault(default.role, {})
                if default.message or default.role not in used:
                    used[default.role] = default
                for binding, condition in self.world.matches(default.clause, roles):
                    x = binding[Var(local_name(default.role))]
                    self.conditions.include(values, x, condition)
        found = ((default, self.conditions.none_of(roles[role].values())) for role, default in used.items())
        return [(default, missing) for default, missing in found if missing]

    def _resolve(self, role: str, mention: Mention) -> dict[Value, int]:
        is_object = self.names.takes_objects(role)
        if mention.types and not self.conditions.exact:
            self.log.steers(self.referents.preview(mention).values())
        chosen, missing = self.referents.resolve(mention) if mention.known or is_object else ({}, TRUE)
        if not mention.known:
            self._doubt(mention.text)
        elif mention.quantifier == ALL and len(members := self.referents.members(mention)) > 1:
            ids = self.population.ids(members)
            problem = f"{mention.text!r} means {len(ids)} objects, and a step acts on one: {', '.join(ids[:10])}."
            self._block("A2", problem, "Write a step for each.", objects=ids)
            self.unclear.append((self.world.step, set(members)))
        is_new = mention.key not in self._reported
        self._reported.update([mention.key] if missing else ())
        if is_new and missing and self.log.counts(Topic("step", "A1", self.world.step), missing):
            close = self.names.nearest(mention.text, role)
            hint = f" The nearest names are: {', '.join(close)}." if close else ""
            if mention.known:
                problem = f"The scene has no {mention.text}."
            else:
                problem = f"{mention.text!r} is not a known {'object' if is_object else local_name(role)}."
                if close:
                    text = f"What does {mention.text!r} mean?"
                    self.log.questions.append(Question(meaning_id(mention), text, tuple(close)))
            fix = "Correct the name, or add the object to the scene." if is_object else "Correct it."
            self._block("A1", problem + hint, fix, condition=missing, objects=(mention.text,), cause=Missing(mention))
        return dict(chosen)

    def _doubt(self, text: str) -> None:
        """Notes the objects that the words name, or nearly name."""
        words = text.split()
        spans = [words[i:j] for i in range(len(words)) for j in range(i + 1, min(i + 4, len(words)) + 1)]
        spans += [[name] for word in words[-3:] for name in self.names.nearest(word)]
        objects = {x for span in spans if (m := self.names.mention(span)).known for x in self.referents.preview(m)}
        if not _ANYTHING.isdisjoint(words_of(text)):
            objects.update(self.population.entries)
        objects.update(self.world.tables.backward.get(terms.HELD_BY, {}).get(terms.ROBOT, ()))
        self.unclear.append((self.world.step, objects))

    def _block(
        self,
        code: str,
        message: str,
        fix: str = "",
        *,
        condition: int = TRUE,
        objects: tuple[str, ...] = (),
        cause: Cause | None = None,
    ) -> None:
        if condition := self.log.counts(Topic("step", code, self.world.step), condition):
            finding = self.log.finding(self.world.step, code, "blocker", message, fix, objects)
            self.log.block(finding, condition, cause)

    def check(self, step: Step) -> None:
        conditions, log = self.conditions, self.log
        for precondition in step.action.preconditions:
            matches = list(self.world.matches(precondition.clause, step.roles))
            topic = Topic("step", precondition.clause.note.text, self.world.step)
            fails = matches and log.regardless(log.counts(topic, conditions.any_of(c for _, c in matches)))
            if not fails:
                continue
            assignment = conditions.example(fails)
            holding = (binding for binding, condition in matches if conditions.holds(condition, assignment))
            binding = min(holding, key=lambda found: repr(list(found.values())))  # The same on either engine.
            binding |= {var: x for var, x in self._chosen(step.roles, assignment).items() if var not in binding}
            message, fix = (self.fill(text, binding) for text in (precondition.message, precondition.fix))
            objects = self.population.ids(binding.values())
            finding = log.finding(self.world.step, precondition.code, "blocker", message, fix, objects)
            note = precondition.clause.note
            source = self.world.knowledge.provenance.of_names([note.subject], note.file)
            axiom = ProofAxiom(
                f"{local_name(note.subject)} cannot run when {note.text.partition('=>')[0].strip()}", source
            )
            if precondition.code == "B1":
                place = len(log.entries), self.world.step
                self.obstacles.append(
                    Obstacle(*place, precondition, step.roles, assignment, frozenset(binding.values()))
                )
            cause = Blocked(precondition.clause, binding, assignment)
            log.block(replace(finding, proof=replace(finding.proof, axioms=(axiom,))), fails, cause)

    def fill(self, text: str, binding: Mapping[Var, Value]) -> str:
        def name(match: re.Match[str]) -> str:
            return self.population.name(binding[Var(match[1])]) if Var(match[1]) in binding else match[1]

        return re.sub(r"\?(\w+)", name, text)

    def apply(self, step: Step, when: int = TRUE) -> None:
        made: dict[tuple[tuple[Value, ...], Value | None], str] = {}

        def make(seed: tuple[Value, ...], by: Value | None) -> str:
            if by is not None and by in seed:
                seed, by = (by,), None  # One for that parameter, whichever others the effect reads.
            if (seed[:1], by) not in made:
                parent = self.population.ids(seed[:1]) or (step.action.label,)
                suffix = self.population.name(by) if by else "part"
                made[seed[:1], by] = self.population.create(f"{parent[0]} {suffix}").iri
            return made[seed[:1], by]

        effects = (*step.action.effects, *step.action.travel)
        self.world.change(self.world.outcome(effects, step.roles, make, when), ending=step.facts)
        if made:
            self.world.complete(set(made.values()))
            self.world.change({})
