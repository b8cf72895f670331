"""Whether the end state meets the goal, and which hazards the goal itself asks for."""

from __future__ import annotations

from ...axioms import terms
from ...base import Forkable, InputError
from ...language import ALL, Names, StateCondition, read_condition
from ...ontology import Fact, Value
from ...ontology.compiled import FALSE, Closure, supports
from ..plans.plan import Goal
from .causes import Unmet
from .finding_log import FindingLog, Topic
from .referents import Referents


def _refuse_several_places(condition: StateCondition, names: Names) -> None:
    for value in () if condition.negated else condition.values:
        if value.quantifier == ALL and len(names.objects(value)) > 1:
            raise InputError(f"{value.text!r} means several objects", "Write a condition for each, or say `any`.")


class GoalCheck(Forkable):
    def __init__(self, goal: Goal | None, names: Names, referents: Referents, log: FindingLog) -> None:
        self.referents, self.log = referents, log
        self.world, self.conditions = referents.world, referents.conditions
        self._by_subject: dict[tuple[object, ...], list[tuple[str, StateCondition]]] = {}
        self._wanted: dict[Fact, int] = {}
        self._implied: Closure | None = None
        self._without_goal: dict[str, dict[str, int]] = {}
        for i, text in enumerate(goal.conditions if goal else ()):
            try:
                condition = read_condition(text.split(), names)
                _refuse_several_places(condition, names)
            except InputError as error:
                assert goal is not None
                line = goal.lines[i] if i < len(goal.lines) else None
                raise InputError(f"in the goal {text!r}, {error.problem}", error.fix, goal.file or None, line) from None
            # An apple on top of the fridge is not in it. A prohibition keeps the wider meaning.
            condition = condition._replace(inward=condition.relation == "in" and not condition.negated)
            self._by_subject.setdefault(condition.subject.key, []).append((text, condition))

    @property
    def conditions_read(self) -> list[StateCondition]:
        return [condition for group in self._by_subject.values() for _, condition in group]

    def check(self) -> None:
        """One object must meet all that is said of its name: one that the plan touches, if there is any."""
        referents = self.referents
        for group in self._by_subject.values():
            members = referents.members(group[0][1].subject)
            each = [pair for pair in group if referents.is_about_each(pair[1])] if len(members) > 1 else []
            if len(each) < len(group):
                self._check(group, referents.scope(members), self.log.live)
            for x, member in members.items() if each else ():
                self._check(each, {x: member}, self.conditions.both(member, self.log.live), named=True)

    def _check(
        self, group: list[tuple[str, StateCondition]], members: dict[Value, int], unmet: int, named: bool = False
    ) -> None:
        conditions = self.conditions
        for x, member in members.items():
            facts = [(condition, self.referents.facts(condition, x)) for _, condition in group]
            truths = [self.referents.truth(condition, found) for condition, found in facts]
            meets = conditions.all_of((unmet, member, *truths))
            unmet = conditions.unless(unmet, meets)
            for condition, found in facts:
                for fact, holds in () if condition.negated or condition.comparison else found.items():
                    self._want(fact, conditions.both(meets, holds))
        if self.log.counts(Topic("goal"), unmet):
            self.log.goal_missed = True
            self._report(group, members, unmet, named)

    def _want(self, fact: Fact, condition: int) -> None:
        if condition:
            grounds = supports(self.world.reasoner.closure, fact).items()
            # A goal that puts the potato in the microwave does not ask for the pot that the plan puts it in.
            own = {ground: c for ground, c in grounds if ground[0] not in terms.PLACES or ground[1] == fact[1]}
            for ground, holds in {**own, fact: condition}.items():
                both = self.conditions.both(condition, holds)
                self.conditions.include(self._wanted, ground, both)

    def _report(
        self, group: list[tuple[str, StateCondition]], members: dict[Value, int], unmet: int, named: bool
    ) -> None:
        objects = self.world.population.ids(members)
        log, last, name = self.log, len(self.log.steps), objects[0] if named else group[0][1].subject.text
        verb = "is not" if log.is_certain(unmet) else "may not be"
        message = f"The goal {verb} reached{f' for {name}' * named}: {'; '.join(text for text, _ in group)}."
        cause = Unmet(tuple(condition for _, condition in group), members, self.conditions.example(unmet))
        log.note(log.finding(last, "D1", "note", message, "Add the steps that bring it about.", objects), cause)
        if not any(x in self.world.touched for x in members):
            message = f"The goal is about {name}, which {'the plan never touches' if members else 'the scene lacks'}."
            log.note(log.finding(last, "D2", "note", message, "Check that the plan is for this goal.", objects))

    def demands(self, hazard: Fact) -> int:
        """Where the hazard follows from the goal's facts and from what no step can change."""
        if not self._wanted:
            return FALSE
        if self._implied is None:
            knowledge = self.world.knowledge
            fixed = {
                fact: condition
                for fact, condition in self.world.asserted.items()
                if fact[0] not in knowledge.fluents or fact[0] in knowledge.absence_names
            }
            self._implied = Closure(knowledge.program, self.conditions)
            self._implied.update(fixed)
            self._without_goal = {name: dict(self._implied.members.get(name, {})) for name in knowledge.hazards}
            self._implied.update({f: self.conditions.either(c, fixed.get(f, FALSE)) for f, c in self._wanted.items()})
        anyway = self._without_goal.get(hazard[0], {}).get(hazard[1], FALSE)
        return self.conditions.unless(self._implied.condition(hazard), anyway)
