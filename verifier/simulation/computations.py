"""Keeps a plan from being SAFE where it hinges on a rule whose built-in cannot be computed.

That is so for a division by zero, say, and for arithmetic on a value that the scene leaves open. Such a rule's
conclusion is supposed for a moment, to see whether anything that the verdict reads would follow from it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property, reduce
from typing import TypeAlias

from ...axioms import Absence, AnyValue, ComputedDomain, is_listed, terms, upstream
from ...base import Forkable, ReasonerError
from ...language import StateCondition
from ...ontology import NOTHING, UNKNOWN, Fact, Literal, Value, iris, is_local, rule_line
from ...ontology.compiled import FALSE, TRUE, Tables, Undecided, atoms, supports
from ...scenegraph import NAME_RANK, Question, question_id
from ..temporal.rule_atoms import StateAtom
from ..temporal.temporal_rule import TemporalRule
from .finding_log import FindingLog
from .world import World

_Supposed: TypeAlias = dict[Undecided, dict[Fact, int]]
"""Undecided instances of rules, each with the facts that it would add."""
_APPLIES = Question("undecided rule", "Does the rule that cannot be computed apply?", ("no", "yes"), ("a rule",))


class Computations(Forkable):
    def __init__(
        self, world: World, log: FindingLog, goal: Sequence[StateCondition], rules: Sequence[TemporalRule]
    ) -> None:
        self.world, self.log, self.conditions, self.knowledge = world, log, world.conditions, world.knowledge
        self._goal, self._rules = goal, rules
        self._raised: dict[str, int] = {}
        self._doubted: dict[Fact, tuple[int, int]] = {}
        """Facts of absence that an undecided rule would end, each with its condition as derived and as it is now."""

    @cached_property
    def _read(self) -> set[str]:
        states = (atom.condition for rule in self._rules for atom in rule.atoms if isinstance(atom, StateAtom))
        asked = (condition.predicate for condition in (*self._goal, *states))
        return {*self.knowledge.queried, *self.knowledge.hazards, *self.knowledge.roles.values(), terms.ACTS_ON, *asked}

    def look(self) -> None:
        """Call whenever the state has changed."""
        world, conditions = self.world, self.conditions
        # An engine that is incomplete hands the plan to Pellet, and this is done there.
        if not self.knowledge.fallible or not world.reasoner.complete:
            return
        if self._doubted:
            world.restate({f: old for f, (old, new) in self._doubted.items() if world.asserted.get(f) == new})
            self._doubted = {}
        if not world.step and self.log.valid != TRUE:
            self._check_samples()
        samples = self._samples()
        found = self._undecided(world.tables, samples)
        if found and not conditions.exact:
            raise ReasonerError("what follows from a rule that cannot be computed has no bounds")
        matters, ended = self._consequences(found, samples) if found else ({}, {})
        blockers: dict[str, tuple[Undecided, int]] = {}
        for each, facts in found.items():
            hinges = conditions.any_of(conditions.both(c, matters.get(fact, FALSE)) for fact, c in facts.items())
            if hinges := conditions.both(hinges, self.log.live):
                message = self._message(each)
                blockers[message] = each, conditions.either(hinges, blockers.get(message, (each, FALSE))[1])
        for message, (each, condition) in blockers.items():
            if conditions.unless(condition, self._raised.get(message, FALSE)):
                conditions.include(self._raised, message, condition)
                self._block(each, message, condition)
        if ended:
            self._doubt(ended)

    def _check_samples(self) -> None:
        """Where every sample contradicts the ontology, only "no value" is left, and on that no rule fires."""
        world, log, conditions = self.world, self.log, self.conditions
        sampled: dict[tuple[str, str], int] = {}
        for fact, condition in world.asserted.items():
            if isinstance(self.knowledge.data.get(fact[0]), ComputedDomain) and self._is_open(*fact[:2]):
                conditions.include(sampled, fact[:2], condition)
        fitting, tried = log.valid, {}
        for (role, x), condition in sampled.items():
            id = question_id(world.population.entries[x], role)
            for variable in (v for v in conditions.support(condition) if log.open.questions[v].id == id):
                fitting = conditions.unless(
                    fitting, conditions.unless(conditions.exists(condition, variable), condition)
                )
                tried[variable] = role, x
        if untried := conditions.unless(log.valid, reduce(conditions.exists, tried, fitting)):
            values = [tried[variable] for variable in conditions.support(log.valid) if variable in tried]
            named = " and ".join(self._named(*value) for value in values)
            message = f"A rule computes with {named}, and no value that was tried fits the ontology."
            fix = "State it, and check the range of what the rule concludes."
            log.needs_a_person = True
            objects = world.population.ids(x for _, x in values)
            log.block(log.finding(1, "E1", "blocker", message, fix, objects), untried)

    def _doubt(self, ended: Mapping[Fact, int]) -> None:
        """Makes these absences open facts, so that a hazard which rests on one is not proved."""
        world, open_facts = self.world, self.log.open
        open_facts.unaskable.update(_APPLIES.objects)
        applies = open_facts.choose(_APPLIES, NAME_RANK)[1]
        for fact, condition in ended.items():
            old = world.asserted[fact]
            self._doubted[fact] = old, self.conditions.unless(old, self.conditions.both(condition, applies))
        world.restate({fact: new for fact, (_, new) in self._doubted.items()})

    def _undecided(self, tables: Tables, samples: Mapping[Value, bool]) -> _Supposed:
        def is_sample(fact: Fact) -> bool:
            if fact[-1] not in samples:
                return False
            # A value that the scene lists is exact, though another object's sample may be the same number.
            condition = tables.condition(fact)
            return samples[fact[-1]] or (condition != TRUE and self._rests_on_a_sample(condition))

        found = (each for rule in self.knowledge.fallible for each in rule.undecided(tables, is_sample))
        return {each: facts for each in found if (facts := self._supposed(each, tables))}

    def _samples(self) -> dict[Value, bool]:
        """The values that only stand for others, and whether they do so even where they are certain."""
        world, found = self.world, dict[Value, bool]()
        for fact, condition in world.asserted.items():
            domain = self.knowledge.data.get(fact[0])
            if domain and domain.unit and condition != TRUE and self._rests_on_a_sample(condition):
                found[fact[-1]] = False
            if not domain or is_listed(domain) or fact in world.population.facts or not self._is_open(*fact[:2]):
                continue
            # A number that is answered is exact, and so is a text that the axioms name.
            exact = domain.numeric or fact[-1] not in domain.samples()[-1:]
            if not exact or world.origin(fact, self.conditions.example(condition)).kind == "supposition":
                found[fact[-1]] = not exact
        return found

    def _rests_on_a_sample(self, condition: int) -> bool:
        questions = (self.log.open.questions[variable] for variable in self.conditions.support(condition))
        return not self.conditions.exact or any(question.id in self.log.open.sampled for question in questions)

    def _is_open(self, role: str, x: str) -> bool:
        entry, attribute = self.world.population.entries.get(x), self.knowledge.attributes.get(role)
        offered = [choices for name, choices, *_ in (entry.openings if entry else ()) if name == role]
        offered = offered or list(attribute.by_class.values() if attribute else ())
        return any(isinstance(choice, AnyValue) for choices in offered for choice in choices)

    def _supposed(self, undecided: Undecided, tables: Tables) -> dict[Fact, int]:
        """Its conclusions, where they do not hold anyway."""
        new = {
            fact: condition
            for fact in undecided.conclusions
            if (condition := self.conditions.unless(undecided.condition, tables.condition(fact)))
        }
        for fact, condition in list(new.items()):
            # UNKNOWN passes every test, but a join with a constant or with another property needs the very value.
            for value in self._joined_with(fact[0], tables) if fact[-1] == UNKNOWN else ():
                new[fact[0], fact[1], value] = condition
        return new

    def _joined_with(self, role: str, tables: Tables) -> set[Value]:
        found: set[Value] = set()
        program, names = self.knowledge.program, [role]
        for name in names:
            names += (parent for parent in program.parents.get(name, ()) if parent not in names)
            for query, head in program.triggers(name):
                value = query.seed[-1]
                names += [head] if head in self.knowledge.data and head not in names else []
                partners = (a.predicate for a in atoms(query.goals) if a.args[-1] == value)
                found.update(x for other in partners for x in tables.backward.get(other, ()))
                found.update([value] if isinstance(value, Literal) else ())
        return found

    def _consequences(self, found: _Supposed, samples: Mapping[Value, bool]) -> tuple[dict[Fact, int], dict[Fact, int]]:
        """Where each supposed fact helps to derive something new that is read, and where each absence would end.

        Rules that are undecided only once others are supposed are added to `found`.
        """
        closure, conditions = self.world.reasoner.closure, self.conditions
        before: dict[Fact, int] = {}
        matters: dict[Fact, int] = {}
        touched: set[str] = set()
        fresh = dict(found)
        for _ in range(len(self.knowledge.fallible) + 1):
            changes: dict[Fact, int] = {}
            for fact, condition in (pair for facts in fresh.values() for pair in facts.items()):
                # Only a stated contradiction counts: those among several values supposed at once mean nothing.
                if fact[0] == NOTHING:
                    matters[fact] = TRUE
                else:
                    before.setdefault(fact, closure.asserted.get(fact, FALSE))
                    conditions.include(changes, fact, conditions.either(condition, closure.asserted.get(fact, FALSE)))
            touched.update(closure.update(changes))
            fresh = {each: facts for each, facts in self._undecided(closure, samples).items() if each not in found}
            found |= fresh
            if not fresh:
                break
        matters |= {fact: TRUE for facts in fresh.values() for fact in facts}
        supposed = {fact: closure.asserted[fact] for fact in before}
        after = [pair for name in sorted(touched & self._read_by_anything()) for pair in closure.facts(name)]
        absences = [a for a in self.knowledge.absence_names.values() if not a.reads.isdisjoint(touched)]
        staying = self._absent(absences)
        closure.update(before)
        ended = {
            fact: lost
            for fact, c in self._absent(absences).items()
            if (
                lost := conditions.both(
                    conditions.unless(c, staying.get(fact, FALSE)), closure.asserted.get(fact, FALSE)
                )
            )
        }
        if gained := {fact: c for fact, now in after if (c := conditions.unless(now, closure.condition(fact)))}:
            closure.update(supposed)
            for fact, condition in gained.items():
                for ground in supports(closure, fact).keys() & supposed.keys():
                    conditions.include(matters, ground, condition)
            closure.update(before)
        return matters, ended

    def _absent(self, absences: Sequence[Absence]) -> dict[Fact, int]:
        found: dict[Fact, int] = {}
        for name, query in ((absence.name, query) for absence in absences for query in absence.queries):
            for x, condition in query.matches(self.world.reasoner.closure):
                self.conditions.include(found, (name, x), condition)
        return found

    def _read_by_anything(self) -> set[str]:
        """Only the compiled axioms are followed. While another one applies, all that may lead anywhere counts."""
        knowledge, live = self.knowledge, self.world.reasoner.closure.live
        stated = {name for fact in self.world.asserted for name in fact}
        awake = [a for a in knowledge.leftover if a not in knowledge.dormant or knowledge.dormant[a] & stated]
        if all(is_local(axiom, live) for axiom in awake):
            return self._read
        names = (name for axiom in awake if axiom.kind != "DLSafeRule" for name in iris(axiom))
        return upstream({*self._read, *names}, knowledge.dependencies)

    def _named(self, role: str, x: str) -> str:
        return f"the {self.knowledge.vocabulary.label(role)} of {self.world.population.name(x)}"

    def _message(self, undecided: Undecided) -> str:
        unstated = (self._named(*fact[:2]) for fact in undecided.unstated)
        why = undecided.why or f"it computes with {' and '.join(unstated)}, which the scene leaves open"
        return f"A rule may or may not apply, because {why}. The rule is {rule_line(undecided.rule)}."

    def _block(self, undecided: Undecided, message: str, condition: int) -> None:
        world, log = self.world, self.log
        variables = self.conditions.support(*map(world.tables.condition, undecided.unstated))
        asked = (log.open.questions[variable] for variable in variables)
        log.questions += [q for q in asked if log.open.unaskable.isdisjoint(q.objects)]
        log.needs_a_person = True
        fix = "Correct the value, or give the rule a condition that leaves it out." if undecided.why else "State it."
        objects = world.population.ids(undecided.individuals)
        log.block(log.finding(max(world.step, 1), "E1", "blocker", message, fix, objects), condition)
