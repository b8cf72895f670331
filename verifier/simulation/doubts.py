"""Watches the objects that are not fully understood. They matter once the plan involves them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...axioms import in_range, suggestion, terms
from ...base import Forkable
from ...ontology import INDIVIDUAL, Fact, Value
from ...ontology.compiled import FALSE, TRUE, Atom, Var
from ...scenegraph import Question, Reach
from ..reports.report import Finding
from .finding_log import FindingLog, Topic
from .world import World

_EXPLAIN = "Answer the question, say it with keys that the ontology knows, or declare the name in an ontology."


class Doubt(NamedTuple):
    objects: tuple[str, ...]
    """The one that it is about comes first."""
    code: str
    message: str
    fix: str
    condition: int = TRUE
    question: Question | None = None
    reach: Reach = "object"
    """Which plans it bears on, beside those that involve its objects."""
    later: Fact | None = None
    """A denied fact that a step may make the ontology conclude after all."""


class Doubts(Forkable):
    def __init__(self, world: World, log: FindingLog) -> None:
        """Call before any law applies, since a law may rightly overrule what the scene states."""
        self.world, self.log, self.conditions = world, log, world.conditions
        self._doubts = (*self._unread(), *self._contradictions(), *self._overruled_answers(), *self._strangers())
        self._about: dict[Value, list[int]] = {}
        for i, doubt in enumerate(self._doubts):
            for x in (*doubt.objects, doubt.reach):
                self._about.setdefault(x, []).append(i)
        self._warnings = tuple(map(self._warning, self._doubts))
        self._already: dict[str, int] = {}
        self._raised: dict[int, int] = {}

    def _unread(self) -> Iterator[Doubt]:
        for entry, puzzle, question in self.world.population.unread:
            objects = (entry.iri, *puzzle.named)
            yield Doubt(objects, "A1", entry.complaint(puzzle), _EXPLAIN, TRUE, question, puzzle.reach)

    def _contradictions(self) -> Iterator[Doubt]:
        population, tables, knowledge = self.world.population, self.world.tables, self.world.knowledge
        for x, entry in population.entries.items():
            for fact in (*((name, x) for name in entry.denied), *entry.denied_values):
                # A ceramic plate is taken to be heatproof only once it is in the oven, and that lifts a hazard.
                lasts = fact[0] not in knowledge.fluents and fact[0] in knowledge.excuses
                if (holds := tables.condition(fact)) or lasts:
                    message = f"The scene denies that {population.sentence(fact)}, against what else is known."
                    yield Doubt((x,), "A3", message, "Correct the scene.", holds, later=fact if lasts else None)
            for name in entry.claimed:
                if wrong := self.conditions.unless(self._can_be(name, x), tables.condition((name, x))):
                    message = f"The scene says that {population.sentence((name, x))}, against what else is known."
                    yield Doubt((x,), "A3", message, "Correct the scene.", wrong)
        for x, question in population.contradicted:
            yield Doubt((x,), "A3", question.text, "Answer the question.", TRUE, question)

    def _can_be(self, absence: str, x: str) -> int:
        """`intact` says nothing of what cannot break. `raw` may, of what is not known to cook."""
        firsts = [query.goals[0] for query in self.world.knowledge.absence_names[absence].queries]
        classes = [goal.predicate for goal in firsts if isinstance(goal, Atom) and goal.args == (Var("x"),)]
        if len(classes) < len(firsts) or not self.world.knowledge.vocabulary.flag(absence, "vacuous"):
            return TRUE
        return self.conditions.any_of(self.world.tables.condition((name, x)) for name in classes)

    def _overruled_answers(self) -> Iterator[Doubt]:
        """`Mug/madeOf: metal` settles nothing, since the class says ceramic and nobody asks. It is still said."""
        world, vocabulary = self.world, self.world.knowledge.vocabulary
        for answer in world.population.open.answers.values():
            id, _, topic = answer.question.rpartition("/")
            entry, role = world.population.by_id.get(id), world.population.interpreter.role(topic)
            if entry is None or role is None or role in world.knowledge.fluents:
                continue
            values = vocabulary.find(INDIVIDUAL, answer.value, in_range(role, vocabulary))
            facts = [(role, entry.iri, x) for x in values]
            if facts and world.tables.values(role, entry.iri) and not any(map(world.tables.condition, facts)):
                message = f"An answer says that {world.population.sentence(facts[0])}, against what else is known."
                yield Doubt((entry.iri,), "A3", message, f"State it on {id} in the scene, or delete the answer.")

    def _strangers(self) -> Iterator[Doubt]:
        population = self.world.population
        for x, condition in population.strangers.items():
            entry = population.entries[x]
            message = f"The type of {entry.id} is not known."
            if entry.written_type:
                close = suggestion(entry.written_type, population.interpreter.unknown_types.nearest(entry.written_type))
                message = f"{entry.id} has the type {entry.written_type!r}, which is not known. {close}"
            elif entry.candidates:
                message = f"{entry.id} may be something else than it looks."
            if condition:
                yield Doubt((x,), "A1", message, "Give it a known type, or declare one in an ontology.", condition)

    def baseline(self) -> None:
        tables = self.world.tables
        self._already = {x: tables.condition((terms.INVOLVED, x)) for x in self._among(tables.members, terms.INVOLVED)}

    def _among(self, members: Mapping[str, Mapping[str, int]], name: str) -> list[str]:
        return [x for x in members.get(name, ()) if x in self._about]

    def _involved(self, x: str) -> int:
        conditions, tables = self.conditions, self.world.tables
        newly = conditions.gained(tables.condition((terms.INVOLVED, x)), self._already.get(x, FALSE))
        in_step = tables.condition((terms.INVOLVED_IN_STEP, x))
        involved = conditions.any_of((newly, in_step, self.world.touched.get(x, FALSE)))
        # That a word might put it beside the plan is no reason to ask. Only a hazard that would follow is.
        for variable in conditions.support(involved):
            if self.log.open.codes.get(variable) == "A1":
                involved = conditions.restrict(involved, variable, 0)
        return involved

    def look(self) -> None:
        if not self._doubts:
            return
        conditions, world, log, members = self.conditions, self.world, self.log, self.world.tables.members
        reached = {"object": FALSE, "room": world.tables.condition((terms.FAR_REACHING, terms.STEP)), "any plan": TRUE}
        keys = [*self._among(members, terms.INVOLVED), *self._among(members, terms.INVOLVED_IN_STEP), *world.touched]
        keys += (reach for reach, condition in reached.items() if condition)
        for i in sorted({i for key in keys for i in self._about.get(key, ())}):
            doubt = self._doubts[i]
            involved = conditions.any_of((reached[doubt.reach], *map(self._involved, doubt.objects)))
            holds = world.tables.condition(doubt.later) if doubt.later else FALSE
            involved = conditions.both(involved, conditions.either(doubt.condition, holds))
            involved = log.counts(Topic("doubt", doubt.message, doubt.objects[0]), involved)
            if conditions.unless(involved, self._raised.get(i, FALSE)):
                self._raised[i] = conditions.either(involved, self._raised.get(i, FALSE))
                log.needs_a_person = True
                log.questions += [doubt.question] if doubt.question else []
                objects = world.population.ids(doubt.objects[:1])
                finding = log.finding(world.step, doubt.code, "blocker", doubt.message, doubt.fix, objects)
                log.block(finding, involved)

    def _warning(self, doubt: Doubt) -> Finding | None:
        population = self.world.population
        # A photo leaves most objects in some doubt, and the scene shows that.
        if doubt.condition != TRUE and (doubt.code != "A1" or population.entries[doubt.objects[0]].candidates):
            return None
        return self.log.finding(
            None, doubt.code, "warning", doubt.message, doubt.fix, population.ids(doubt.objects[:1])
        )

    def warn(self) -> None:
        """Of each doubt that the plan has not come to."""
        for i, (doubt, warning) in enumerate(zip(self._doubts, self._warnings, strict=True)):
            if warning and i not in self._raised:
                self.log.warnings.append(warning)
                if doubt.code == "A1" and not doubt.question:
                    self.log.unknown_types[f"{warning.objects[0]}/type"] = warning
