"""Holds a simulated world to an observation: says where they differ, and takes the observation's side."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from ..axioms import terms
from ..base import Forkable, amount_text
from ..ontology import Fact, Value
from ..ontology.compiled import FALSE, TRUE
from ..scenegraph import Entry, Interpreter, Scene, Unknown, Unseen, question_id, read_notes
from ..verifier.simulation import Simulation
from .measurements import SHIFT, Measurements
from .object_tracker import ObjectTracker

MISSED, CHANGED, MINOR, UNCLEAR = "missed", "changed", "minor", "unclear"


class Difference(NamedTuple):
    kind: str
    """MISSED: an effect of the last step. MINOR: it matters only to the verdict. UNCLEAR: it cannot be believed."""
    text: str
    subject: str


class Observation:
    """A scene that a robot gave, in the ontology's terms."""

    def __init__(self, scene: Scene, interpreter: Interpreter, time: Decimal = Decimal(0)) -> None:
        self.scene, self.time = scene, time
        read = interpreter.entries(scene)
        # What only a name implies, such as the noodles of a `bowl of noodles`, has not been seen.
        self.entries = [read[thing.id] for thing in scene.objects]
        places = {value for _, value in scene.robot.statements} if scene.robot else set()
        self.robot_places = [entry.iri for entry in self.entries if entry.id in places]
        self.complete = Unseen() not in scene.unseen
        self.unread = read_notes(scene.notes, self.entries, interpreter)


class Comparison(NamedTuple):
    differences: list[Difference]
    telling: bool
    """Whether the observation added anything to what was believed."""
    confirms: bool
    """Whether it shows a change that the last step was to make."""
    refines: bool = False
    """Whether it has corrected an amount or a position by a little."""
    behind: bool = False
    """Whether it lacks a change that is awaited."""


class Belief(Forkable):
    def __init__(self, simulation: Simulation, scene: Scene) -> None:
        self.world, self.log, self.scene = simulation.world, simulation.log, scene
        self.population, self.conditions = self.world.population, self.world.conditions
        self.tracker = ObjectTracker(self.world, scene)
        self.altered: set[tuple[str, Value]] = set()
        """Each class or property that an observation has set, with its object."""
        self.measurements = Measurements(simulation)
        self._looks = 0

    def see(self, observation: Observation, effects: Mapping[Fact, int], awaited: Collection[Fact] = ()) -> Comparison:
        """`effects` are the facts that the last step was to change. Of those `awaited`, the prediction stands."""
        self._looks += 1
        matched = self.tracker.take(observation.entries, everyone=not observation.scene.unseen)
        found = [Difference(CHANGED if clear else UNCLEAR, text, x) for x, text, clear in matched.news]
        for said, hint, *_ in observation.unread:
            if said not in self.scene.notes:
                found.append(Difference(UNCLEAR, f"The robot says {said!r}, which is not understood. {hint}", ""))
        held: dict[Value, list[Fact]] = {}
        for fact in (*self.world.asserted, *effects):
            held.setdefault(fact[1], []).append(fact)
        graph = {e.iri: [f[-1] for f in e.facts if f[0] in terms.PLACES] for e in matched.entries}
        wanted = self._whereabouts(observation.robot_places, held.get(terms.ROBOT, ()))
        for entry in matched.entries:
            wanted |= self._stated(entry, held.get(entry.iri, []), observation.complete)
            if observation.complete or not entry.stated.isdisjoint(terms.PLACES) or graph[entry.iri]:
                wanted |= self._places(entry, held.get(entry.iri, []), graph)
            wanted |= self._opened(entry, held.get(entry.iri, []))
        before = {fact: self.world.tables.condition(fact) for fact in wanted}
        topics, timed = set(map(_topic, awaited)), self.world.knowledge.amounts.stopwatches
        behind = any(before[fact] != c for fact, c in wanted.items() if _topic(fact) in topics)
        wanted = {fact: c for fact, c in wanted.items() if _topic(fact) not in topics and fact[0] not in timed}
        close = self.measurements.close_amounts(matched.entries, wanted)
        if not self.conditions.exact:
            # To drop what an object of unknown type only may have would count as a change that reaches it.
            unknown = self.population.nameless
            wanted = {f: c for f, c in wanted.items() if c or before[f] <= TRUE or f[1] not in unknown}
        confirms = any(before[fact] == wanted[fact] <= TRUE for fact in effects if fact in wanted)
        differing = self._adopt(wanted, before)
        denied = {(name, entry.iri) for entry in matched.entries for name in entry.denied}
        groups: dict[tuple[str, Value], list[Fact]] = {}
        for fact in differing:
            groups.setdefault(_topic(fact), []).append(fact)
        for (name, x), facts in groups.items():
            kept = any(f[0] in terms.PLACES and before.get(f) == wanted.get(f) == TRUE for f in held.get(x, ()))
            if x not in matched.arrived and (name, x) not in close:
                found += self._judge(facts, before, wanted, effects, denied, kept and facts[0][0] in terms.PLACES)
        subjects = (
            *(fact[1] for fact in differing if before[fact] <= TRUE),
            *(difference.subject for difference in found),
        )
        self.log.seen_otherwise.update(self.population.ids(subjects))
        read = self.measurements.set_stopwatches(matched.entries)
        shifts = self.measurements.set_positions(matched.entries)
        for x in (x for x, metres in shifts.items() if metres >= SHIFT):
            text = f"Saw that {self.population.name(x)} has moved by {amount_text(Decimal(shifts[x]), 'm')}."
            found.append(Difference(MINOR, text, x))
        placed = any(not 0 < metres < SHIFT for metres in shifts.values())
        telling = bool(groups.keys() - close or matched.telling or any(read.values()) or placed)
        return Comparison(found, telling, confirms, bool(differing or read or shifts), behind)

    def _whereabouts(self, places: Sequence[str], held: Iterable[Fact]) -> dict[Fact, int]:
        """The robot's own. To be at a thing is to be in its room."""
        tables, areas = self.world.tables, list[Value]()
        for x in places:
            rooms = (room for room, condition in tables.values(terms.IN_ROOM, x).items() if condition == TRUE)
            areas += [x] if tables.condition((terms.AREA, x)) == TRUE else rooms
        within = (terms.STANDS_IN, terms.IN_ROOM)
        if all(any(tables.condition((role, terms.ROBOT, area)) == TRUE for role in within) for area in areas):
            return {}
        left = dict.fromkeys((fact for fact in held if fact[0] in (terms.STANDS_IN, terms.FIXED_WITH)), FALSE)
        return left | {(terms.STANDS_IN, terms.ROBOT, area): TRUE for area in areas}

    def _stated(self, entry: Entry, held: Iterable[Fact], complete: bool) -> dict[Fact, int]:
        settled = entry.stated.difference(terms.PLACES, (opening.name for opening in entry.openings))
        settled -= {role for role, value in entry.implied if value is not None and not _has(entry, role)}
        # The robot can say nothing of a link to an object that nobody has seen.
        links = (fact for fact in held if len(fact) == 3 and fact[-1] not in self.population.nameless)
        wanted: dict[Fact, int] = {fact: FALSE for fact in links if fact[0] in settled}
        if complete and terms.ON not in entry.stated and (terms.ON, entry.iri) in held:
            wanted[terms.ON, entry.iri] = FALSE
        wanted |= {(name, entry.iri): FALSE for name in entry.denied}
        return wanted | {fact: TRUE for fact in entry.facts if fact[0] not in terms.PLACES}

    def _places(self, entry: Entry, held: Iterable[Fact], graph: Mapping[str, list[Value]]) -> dict[Fact, int]:
        """A place that only follows from another adds nothing."""
        if any(opening.name in terms.PLACES for opening in entry.openings):
            return {}
        seen, tables = [fact for fact in entry.facts if fact[0] in terms.PLACES], self.world.tables
        wanted: dict[Fact, int] = {}
        for fact in (fact for fact in held if fact[0] in terms.PLACES):
            there = [other for other in seen if other[-1] == fact[-1]]
            agrees = any(tables.condition(other) or self._bears_out(other, fact) for other in there)
            wanted[fact] = TRUE if agrees and self.world.asserted.get(fact) == TRUE else FALSE
        taken = {fact[-1] for fact, condition in wanted.items() if condition}
        around = {y for fact in seen for y in _around(fact[-1], graph) if y != fact[-1]}
        return wanted | {fact: TRUE for fact in seen if fact[-1] not in taken | around}

    def _bears_out(self, seen: Fact, believed: Fact) -> bool:
        """`at` a container is in it, `at` any other surface is on it, and `at` the rest is either."""
        if seen[0] != terms.LIES_AT or not isinstance(place := seen[-1], str):
            return False
        hollow, flat = (self.world.tables.condition((name, place)) for name in (terms.CONTAINER, terms.SURFACE))
        return believed[0] in ((terms.LIES_IN,) if hollow else (terms.LIES_ON,) if flat else terms.PLACES[1:3])

    def _opened(self, entry: Entry, held: Iterable[Fact]) -> dict[Fact, int]:
        """What the robot now doubts is open again, unless the scene had it open too."""
        first, tables, asserted = self.population.entries[entry.iri], self.world.tables, self.world.asserted
        blind = {opening.name for opening in first.openings}
        blind |= {r for r, value in entry.implied if value == Unknown(some=True) and tables.values(r, entry.iri)}
        blind |= {fact[0] for fact in held if asserted.get(fact, FALSE) > TRUE}
        blind |= {o.name for o in entry.openings if question_id(first, o.name) in self.population.open.answers}
        openings = [opening for opening in entry.openings if opening.name not in blind]
        if not openings:
            return {}
        topics = {_topic((opening.name, entry.iri)) for opening in openings}
        facts = self.world.openings(replace(entry, id=f"{entry.id} at look {self._looks}", openings=openings))
        return {fact: FALSE for fact in held if _topic(fact) in topics} | facts

    def _adopt(self, wanted: Mapping[Fact, int], before: Mapping[Fact, int]) -> list[Fact]:
        """Gives the facts that had to be set."""
        world, log, both = self.world, self.log, self.conditions.both
        changes = {fact: condition for fact, condition in wanted.items() if before[fact] != condition}
        for fact, condition in changes.items():
            # To see how an open fact of the scene turns out is to learn which completion is the real one.
            fixed = not world.step or fact[0] not in world.knowledge.fluents
            tells = condition == TRUE or (not condition and len(fact) == 2)
            if fixed and before[fact] > TRUE and tells and self.conditions.exact:
                evidence = before[fact] if condition else self.conditions.negate(before[fact])
                if both(log.live, evidence):
                    log.valid, log.live = both(log.valid, evidence), both(log.live, evidence)
        if changes:
            world.change(changes, seen=True)
            # A fact that was only derived may have lost its grounds.
            if lost := {f: TRUE for f, c in wanted.items() if c == TRUE != world.tables.condition(f)}:
                world.change(lost, seen=True)
            changes |= {f: c for f, c in wanted.items() if c != world.tables.condition(f)}
        self.altered.update((fact[0], fact[1]) for fact in changes)
        return list(changes)

    def _judge(
        self,
        facts: list[Fact],
        before: Mapping[Fact, int],
        wanted: Mapping[Fact, int],
        effects: Mapping[Fact, int],
        denied: set[tuple[str, str]],
        still_there: bool,
    ) -> Iterator[Difference]:
        """The facts are of one attribute of one object."""
        world, (name, x) = self.world, facts[0][:2]
        flag, say = world.knowledge.vocabulary.flag, self.population.sentence
        # To see that a child is not portable rules out the baby that it might have been, and contradicts nothing.
        live, both = self.log.live, self.conditions.both
        stubborn = [fact for fact in facts if both(live, world.tables.condition(fact)) != both(live, wanted[fact])]
        for fact in stubborn:
            said = wanted[fact] or fact in denied or world.asserted.get(fact)
            if said and not flag(name, "varies") and not flag(name, "gradual"):
                seen = f"Saw that {'' if wanted[fact] else 'it is not so that '}{say(fact)}"
                yield Difference(UNCLEAR, f"{seen}, which the ontology rules out in this state.", x)
        facts = [fact for fact in facts if fact not in stubborn]
        if not facts or any(before[fact] > TRUE for fact in facts):
            return
        expected = " and ".join(dict.fromkeys(say(fact) for fact in facts if before[fact] and not wanted[fact]))
        seen = " and ".join(say(fact) for fact in facts if wanted[fact] == TRUE)
        if any(wanted[fact] > TRUE for fact in facts):
            label = world.knowledge.vocabulary.label(name)
            text = f"The robot cannot tell {label!r} of {self.population.name(x)} any more."
        elif expected:
            text = f"Expected that {expected}, but {f'saw that {seen}' if seen else 'it is not so'}."
        else:
            text = f"Saw that {seen}, which was not expected."
        minor = flag(name, "varies") or still_there
        yield Difference(MINOR if minor else MISSED if any(fact in effects for fact in facts) else CHANGED, text, x)


def _topic(fact: Fact) -> tuple[str, Value]:
    return terms.LIES_AT if fact[0] in terms.PLACES else fact[0], fact[1]


def _has(entry: Entry, role: str) -> bool:
    return any(fact[0] == role for fact in entry.facts)


def _around(x: Value, graph: Mapping[str, list[Value]]) -> list[Value]:
    """It, and all that it is in or on."""
    found = [x]
    for y in found:
        found += [z for z in graph.get(str(y), ()) if z not in found]
    return found
