"""Which object a name means. A name that fits several is an open fact, and keeps one meaning throughout."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import Any

from ...axioms import terms
from ...base import Forkable
from ...language import ALL, ANY, Comparison, Mention, StateCondition, admits, comparison_text
from ...ontology import Fact, Value, local_name
from ...ontology.compiled import FALSE, TRUE
from ...scenegraph import NAME_RANK, Question
from .tallies import Numbers, numbers
from .world import World


class Referents(Forkable):
    def __init__(self, world: World) -> None:
        self.world, self.population, self.conditions = world, world.population, world.conditions
        self._chosen: dict[tuple[object, ...], dict[Value, int]] = {}
        self._missing: dict[tuple[object, ...], int] = {}

    def candidates(self, mention: Mention) -> dict[Value, int]:
        """The objects of just that type, or if there are none, all members of the class."""
        if mention.value is not None or mention.quantifier:
            return self.members(mention)
        exact = self._gather([self.population.by_type.get(name, {}) for name in mention.types])
        if not (lacking := self.conditions.none_of(exact.values())):
            return exact
        others = {x: self.conditions.both(c, lacking) for x, c in self.members(mention).items()}
        return self._gather([exact, others])

    def members(self, mention: Mention) -> dict[Value, int]:
        """All that the name can stand for in a goal or a rule."""
        if mention.value is not None:
            present = self.population.present.get(str(mention.value), TRUE)
            return {mention.value: present} if present else {}
        if mention.number is not None and mention.key in self._chosen:
            return self._chosen[mention.key]
        return self._gather([self._members_of(name) for name in mention.types])

    def _members_of(self, name: str) -> dict[str, int]:
        tables, population = self.world.tables, self.population
        if name in population.by_written_type:
            return dict.fromkeys(population.by_written_type[name], TRUE)
        return {x: tables.condition((name, x)) for x in tables.members.get(name, ()) if population.can_be_named(x)}

    def _gather(self, groups: Sequence[Mapping[Any, int]]) -> dict[Value, int]:
        found: dict[Value, int] = {}
        for x, condition in sorted(
            (p for g in groups for p in g.items() if p[1]), key=lambda p: self.population.ranks[p[0]]
        ):
            self.conditions.include(found, x, condition)
        return found

    def resolve(self, mention: Mention) -> tuple[dict[Value, int], int]:
        """The objects that it may mean, and the condition under which it means none in the scene."""
        key = mention.key
        if key in self._chosen and mention.quantifier == ANY:
            # A second `any knob` need not be the first.
            id, text = f"{choice_id(mention)} in step {self.world.step}", f"Which is {mention.text!r} this time?"
            return self.choose(id, text, self.members(mention)), self._missing[key]
        if key not in self._chosen:
            chosen = self._choose(mention)
            self._missing[key] = missing = self.conditions.none_of(chosen.values())
            self._chosen[key] = chosen or {self._stand_in(mention): missing}
        return self._chosen[key], self._missing[key]

    def preview(self, mention: Mention) -> dict[Value, int]:
        """What the name may mean, without choosing."""
        return dict(self._chosen.get(mention.key) or self.candidates(mention._replace(number=None)))

    def facts(self, condition: StateCondition, x: Value) -> dict[Fact, int]:
        """The facts about `x` that make the condition true, leaving its negation aside."""
        assert isinstance(x, str)
        tables, predicate = self.world.tables, condition.predicate
        if condition.comparison:
            return self._compared(condition, x)
        if not condition.values:
            return {(predicate, x): tables.condition((predicate, x))}
        wanted = {y: member for value in condition.values for y, member in self.members(value).items()}
        related = tables.forward.get(predicate, {}).get(x, {})
        facts = (self.relation(condition, x, y) for y in related if y in wanted)
        return {fact: self.conditions.both(wanted[fact[-1]], tables.condition(fact)) for fact in facts}

    def _compared(self, condition: StateCondition, x: str) -> dict[Fact, int]:
        """Whether an amount that has no value meets the comparison is an open fact."""
        role, knowledge, conditions = condition.predicate, self.world.knowledge, self.conditions
        values = numbers(self.world.tables.values(role, x))
        starts_at_zero = role in knowledge.amounts.stopwatches or role in knowledge.amounts.windows
        if (missing := conditions.none_of(values.values())) and starts_at_zero:
            conditions.include(values, Decimal(), missing)
        meets = self.meeting(condition.comparison, values)
        if missing and not starts_at_zero:
            limits, ids = comparison_text(condition.comparison, knowledge.data[role].unit), self.population.ids([x])
            if x in self.world.touched and (role in knowledge.fluents or role in knowledge.amounts.sums):
                limits += f" after step {self.world.step}"
            text = f"Is the {knowledge.vocabulary.label(role)} of {ids[0]} {limits}?"
            question = Question(f"{ids[0]}/{local_name(role)} {limits}", text, ("no", "yes"), ids)
            yes = self.population.open.choose(question, self.population.ranks.get(x, 0))[1]
            meets = conditions.either(meets, conditions.both(missing, yes))
        return {(role, x): meets}

    def meeting(self, comparison: Comparison, values: Numbers) -> int:
        """Where the amount meets the comparison. An open one has only samples, and a limit may lie between two."""
        conditions, open_facts, meets = self.conditions, self.population.open, FALSE
        ordered = sorted(values)
        for value, following in zip(ordered, ordered[1:] + ordered[-1:], strict=True):
            holds, truth = values[value], TRUE if admits(comparison, value) else FALSE
            marks = sorted({value, following, *(m.number for m in comparison if value < m.number < following)})
            between = (*marks[1:-1], *((low + high) / 2 for low, high in pairwise(marks)))
            if any(admits(comparison, point) != truth for point in between):
                sampled = [v for v in conditions.support(holds) if not open_facts.questions[v].options]
                if sampled:
                    truth = open_facts.again(sampled[-1], repr((comparison, value)), 2)[not truth]
                elif not conditions.exact:
                    truth = conditions.negate(holds)
            meets = conditions.either(meets, conditions.both(holds, truth))
        return meets

    def holds(self, condition: StateCondition) -> int:
        """Where some object of that name meets the condition now, or each if it is about each."""
        conditions, members = self.conditions, self.members(condition.subject).items()
        truths = [(c, self.truth(condition, self.facts(condition, x))) for x, c in members]
        some = conditions.any_of(conditions.both(*pair) for pair in truths)
        if not self.is_about_each(condition):
            return some
        return conditions.unless(some, conditions.any_of(conditions.unless(*pair) for pair in truths))

    def is_about_each(self, condition: StateCondition) -> bool:
        """`Every plate is clean` is. So is `the stove is off`, since one burner that is off makes nothing safe."""
        subject = condition.subject
        if not subject.types or subject.number is not None:
            return False
        ending = (effect for action in self.world.knowledge.actions if action.fail_safe for effect in action.effects)
        return subject.quantifier == ALL or (
            condition.negated
            and (
                subject.quantifier == ANY or any(a.predicate == condition.predicate for e in ending for a in e.removes)
            )
        )

    def relation(self, condition: StateCondition, x: str, y: Value) -> Fact:
        hollow = isinstance(y, str) and self.world.reasoner.closure.condition((terms.CONTAINER, y))
        inward = condition.inward and hollow and condition.predicate == terms.WITHIN
        return terms.INSIDE if inward else condition.predicate, x, y

    def truth(self, condition: StateCondition, facts: dict[Fact, int]) -> int:
        return (self.conditions.none_of if condition.negated else self.conditions.any_of)(facts.values())

    def _available(self, mention: Mention) -> dict[Value, int]:
        if mention.number is None:
            return self.candidates(mention)
        found = self.candidates(mention._replace(number=None))
        if not 0 <= mention.number <= len(found):
            return {}
        for key, chosen in self._chosen.items():
            if len(key) == 3 and key[1] == mention.types and key[2] is not None:
                found = {x: self.conditions.unless(c, chosen.get(x, FALSE)) for x, c in found.items()}
        return {x: condition for x, condition in found.items() if condition}

    def _choose(self, mention: Mention) -> dict[Value, int]:
        if len(available := self._available(mention)) < 2:
            return available
        return self.choose(choice_id(mention), f"Which object does {mention.text!r} mean?", available)

    def choose(self, id: str, text: str, available: dict[Value, int]) -> dict[Value, int]:
        """One of these objects. Which one is an open fact, with this id and question."""
        if len(available) < 2:
            return available
        conditions, ids = self.conditions, self.population.ids(available)
        question = Question(id, text, ids, ids)
        self.population.open.first_used[question.id] = self.world.step
        picks = self.population.open.choose(question, NAME_RANK, code="A2")
        # Where the pick is not there to be had, the first object that is stands in for it.
        unserved = conditions.none_of(map(conditions.both, picks, available.values()))
        chosen = {}
        for (x, condition), pick in zip(available.items(), picks, strict=True):
            chosen[x] = conditions.both(condition, conditions.either(pick, unserved))
            unserved = conditions.unless(unserved, condition)
        return {x: condition for x, condition in chosen.items() if condition}

    def _stand_in(self, mention: Mention) -> str:
        """The simulation goes on as if the object were there. One that is not understood may be anything."""
        entry, facts = self.population.add(mention.text, mention.types[:1])
        self.population.withhold(entry)
        self.world.admit(facts, [entry.iri])
        return entry.iri

    def scope(self, members: dict[Value, int]) -> dict[Value, int]:
        """The members that the plan has touched, or all of them where it has touched none."""
        conditions, touched = self.conditions, self.world.touched
        untouched = conditions.none_of(conditions.both(c, touched.get(x, FALSE)) for x, c in members.items())
        found = {x: conditions.both(c, conditions.either(touched.get(x, FALSE), untouched)) for x, c in members.items()}
        return {x: condition for x, condition in found.items() if condition}


def choice_id(mention: Mention) -> str:
    """Of the question which object the name of a type means."""
    return f"name/{local_name(mention.types[0])}" + ("" if mention.number is None else f" {mention.number}")
