"""Writes the present state of a simulated world as a scene."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from decimal import Decimal

from ..axioms import decimal, terms
from ..base import rounded
from ..ontology import CLASS, Fact, Value, local_name
from ..ontology.compiled import BOOLEAN, FALSE, NUMERIC, TRUE, Assignment
from ..scenegraph import MANY_KINDS, ROBOT, Entry, Interpreter, Scalar, Scene, SceneObject, Statement, Unknown
from ..verifier import Checker
from .belief import Belief
from .measurements import number_of

_TAKEN_FROM = (terms.PIECE_OF, terms.PORTION_OF)


def all_but_kinds(checker: Checker, scene: Scene) -> frozenset[str] | None:
    """The open facts to expand for a world that can be written as a scene, or None for all.

    Which of many kinds an object is can stay deferred. A state or a place would be written as its default answer.
    """
    deferred = checker.start(scene, expanded=frozenset()).log.open.deferred
    kinds = {id for id, asked in deferred.items() if id.endswith(("type", "/kind")) and len(asked.options) > MANY_KINDS}
    return frozenset(deferred.keys() - kinds) if kinds else None


class Snapshot:
    """What cannot change stays as the scene has it. The rest is written from the facts.

    With an assignment it is that one completion, and denies every state that does not hold, as a robot that sees
    everything would. Without one, what is still open is written as unknown.
    """

    def __init__(self, belief: Belief, interpreter: Interpreter, assignment: Assignment | None = None) -> None:
        self.belief, self.interpreter, self.assignment = belief, interpreter, assignment
        self.world, self.population, self.knowledge = belief.world, belief.population, interpreter.knowledge
        derived = {*self.knowledge.absence_names, *self.knowledge.opposites, *self.knowledge.stands_for}
        self._fluents = self.knowledge.fluents - derived | {terms.CONNECTS}
        self._first = {thing.id: thing for thing in belief.scene.objects}
        self._spoken: dict[Statement, set[str]] = {}

    def scene(self, omitting: Collection[str] = (), stopwatches: bool = True) -> Scene:
        scene, tracker, population = self.belief.scene, self.belief.tracker, self.population
        held: dict[Value, dict[Fact, int]] = {}
        for fact, condition in self.world.asserted.items():
            if fact[0] not in self.knowledge.amounts.stopwatches and (condition := self._truth(condition)):
                held.setdefault(fact[1], {})[fact] = condition
        for fact, condition in self._readings() if stopwatches else ():
            held.setdefault(fact[1], {})[fact] = condition
        pieces = [x for x, facts in held.items() if any(fact[0] in _TAKEN_FROM for fact in facts)]
        rooms = (x for x, c in self.world.tables.instances(terms.ROOM).items() if c == TRUE)
        kept = {*tracker.listed, *tracker.implied, *pieces, *rooms} - {*tracker.gone, *omitting}
        self._ids = {x: tracker.aliases.get(x, entry).id for x, entry in population.entries.items() if x in kept}
        objects = tuple(self._object(population.entries[x], held.get(x, {})) for x in self._ids)
        opened = {f"{o.id}/{name}" for o in objects for name, value in o.statements if isinstance(value, Unknown)}
        opened -= {f"{o.id}/{name}" for o in objects for name, _ in self._unchanged(population.by_id.get(o.id))}
        # An answer was about the first state, and must not settle what has become open since.
        answers = tuple(answer for answer in scene.answers if answer.question not in opened)
        unseen = tuple(item for item in scene.unseen if item.place is None or item.place in self._ids.values())
        scene = replace(scene, objects=objects, robot=self._robot(held.get(terms.ROBOT, {})))
        return replace(scene, answers=answers, unseen=unseen, file="", sightings=(), frames=())

    def _robot(self, facts: Mapping[Fact, int]) -> SceneObject | None:
        places = {fact: c for fact, c in facts.items() if fact[0] == terms.STANDS_IN and fact[-1] in self._ids}
        if not places:
            return self.belief.scene.robot
        values = self._values(terms.STANDS_IN, places)
        name, given = local_name(terms.STANDS_IN), self.belief.scene.robot
        others = [statement for statement in (given.statements if given else ()) if statement.name != name]
        return SceneObject(ROBOT, ROBOT, (*(Statement(name, value) for value in values), *others))

    def _readings(self) -> Iterator[tuple[Fact, int]]:
        """Of the stopwatches that have begun to run. Their facts only keep up with the thresholds."""
        stopwatches, conditions = self.belief.measurements.stopwatches, self.world.conditions
        for key in stopwatches.laps:
            readings = {value: holds for value, c in stopwatches.readings(key).items() if (holds := self._truth(c))}
            if any(readings):
                conditions.include(readings, Decimal(0), self._truth(conditions.none_of(readings.values())))
                yield from (((*key, decimal(rounded(value))), c) for value, c in readings.items() if c)

    def _truth(self, condition: int) -> int:
        conditions, live = self.world.conditions, self.belief.log.live
        if condition <= TRUE:
            return condition
        if self.assignment is not None:
            return TRUE if conditions.holds(condition, self.assignment) else FALSE
        conditions.renew()
        return conditions.both(live, condition) and (condition if conditions.unless(live, condition) else TRUE)

    def _is_rewritten(self, name: str, entry: Entry) -> bool:
        return name in self._fluents or (name, entry.iri) in self.belief.altered

    def _speaks_of(self, statement: Statement) -> set[str]:
        if statement not in self._spoken:
            self._spoken[statement] = self.interpreter.speaks_of(statement, self._first)
        return self._spoken[statement]

    def _unchanged(self, entry: Entry | None) -> Iterator[Statement]:
        if entry is None or entry.id not in self._first:
            return
        written = self._first[entry.id].statements
        for statement in (x for said in written for x in self.interpreter.spelt_out(said, entry, self._first)):
            names = self._speaks_of(statement)
            fixed = not any(self._is_rewritten(name, entry) or name in self.knowledge.fluents for name in names)
            if fixed and (statement.value not in self._first or statement.value in self._ids.values()):
                yield statement

    def _object(self, entry: Entry, facts: Mapping[Fact, int]) -> SceneObject:
        first, knowledge = self._first.get(entry.id), self.knowledge
        is_unlisted = first is None and (entry.is_implied or any(fact[0] == terms.PORTION_OF for fact in facts))
        by_name: dict[str, dict[Fact, int]] = {}
        for fact, condition in facts.items():
            linked = fact[-1] in self._ids or fact[-1] not in self.population.entries
            # No scene has said anything of a portion, or of what a name implies.
            if linked and (self._is_rewritten(fact[0], entry) or (is_unlisted and fact[0] != terms.PHYSICAL_OBJECT)):
                by_name.setdefault(fact[0], {})[fact] = condition
        statements = list(self._unchanged(entry))
        for name, found in by_name.items():
            statements += (Statement(local_name(name), value) for value in self._values(name, found))
        # Left out, an attribute would be open again.
        lacking = {name for name in self._fluents & knowledge.attributes.keys() if self._has_attribute(name, entry)}
        lacking |= {name for name, x in self.belief.altered if x == entry.iri}
        lacking |= knowledge.changeable - knowledge.opposites.keys() if self.assignment is not None else set()
        lacking -= {*terms.PLACES, terms.STANDS_IN, *knowledge.amounts.gates, *knowledge.amounts.stopwatches}
        for name in sorted(lacking - by_name.keys()):
            if not knowledge.vocabulary.has(CLASS, name):
                statements.append(Statement(local_name(name), None))
            elif not (
                self._truth(self.world.tables.condition((name, entry.iri)))
                or self.interpreter.is_taken(name, local_name(name))
            ):
                statements.append(Statement(local_name(name), False))
        stranger = entry.iri in self.belief.tracker.strangers
        kind = first.type if first else entry.written_type or (Unknown() if stranger else self._kind(entry))
        position = None if facts.get((terms.DISPLACED, entry.iri)) == TRUE else entry.position
        return SceneObject(self._ids[entry.iri], kind, tuple(statements), position, entry.size)

    def _has_attribute(self, name: str, entry: Entry) -> bool:
        return any(
            self.world.tables.condition((owner, entry.iri)) for owner in self.knowledge.attributes[name].by_class
        )

    def _values(self, name: str, facts: Mapping[Fact, int]) -> Iterator[Scalar | Unknown]:
        conditions = self.world.conditions
        yield from (self._value(fact) for fact, condition in facts.items() if condition == TRUE)
        doubtful = {fact: condition for fact, condition in facts.items() if condition != TRUE}
        if not doubtful:
            return
        unit = self.knowledge.amounts.units.get(name)
        if unit and self._truth(conditions.any_of(doubtful.values())) == TRUE:
            values = list(map(number_of, doubtful))
            yield f"{min(values):f} to {max(values):f} {unit}"
            return
        if name in self.knowledge.data or self.knowledge.vocabulary.has(CLASS, name):
            # A bare `on: unknown` would be about its place.
            is_also_a_role = name not in self.knowledge.data and self.interpreter.role(local_name(name))
            yield Unknown((False, True)) if is_also_a_role else Unknown()
            return
        found = list(doubtful.values())
        if any(conditions.both(a, b) for i, a in enumerate(found) for b in found[:i]):
            yield from (Unknown((self._value(fact), None)) for fact in doubtful)
        else:
            yield Unknown((*map(self._value, doubtful), *[None] * (self._truth(conditions.any_of(found)) != TRUE)))

    def _value(self, fact: Fact) -> Scalar:
        if len(fact) == 2:
            return True
        if isinstance(value := fact[2], str):
            return self._ids.get(value) or (ROBOT if value == terms.ROBOT else local_name(value))
        unit = self.knowledge.amounts.units.get(fact[0])
        if unit and not self.knowledge.vocabulary.flag(fact[0], "unitImplied"):
            return f"{Decimal(value.text):f} {unit}"
        if value.datatype in NUMERIC:
            return Decimal(value.text)
        return value.text == "true" if value.datatype == BOOLEAN else value.text

    def _kind(self, entry: Entry) -> str:
        """Of an object that no scene has given a type: the most specific class that it is sure to be in."""
        tables, ancestors = self.world.tables, self.knowledge.vocabulary.ancestors
        classes = [name for name in self.knowledge.type_classes if tables.condition((name, entry.iri)) == TRUE]
        classes = [name for name in classes if name not in self.knowledge.hazards] or [terms.PORTABLE]
        return local_name(max(classes, key=lambda name: (name in self.knowledge.kinds, len(ancestors(name)), name)))
