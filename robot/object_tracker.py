"""Matches the objects of an observation with those of a simulated world, as they come and go."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from ..axioms import terms
from ..base import Forkable
from ..ontology import Fact
from ..ontology.compiled import FALSE, TRUE
from ..scenegraph import Entry, Scene
from ..verifier.simulation import World


@dataclass
class MatchedObjects:
    entries: list[Entry] = field(default_factory=list)
    """Those of the observation, under the world's own names."""
    news: list[tuple[str, str, bool]] = field(default_factory=list)
    """An object, what is new about it, and whether that is understood."""
    arrived: set[str] = field(default_factory=set)
    telling: bool = False


class ObjectTracker(Forkable):
    def __init__(self, world: World, scene: Scene) -> None:
        self.world, self.population = world, world.population
        self.listed = {self.population.by_id[thing.id].iri for thing in scene.objects}
        """The objects that the robot is known to report."""
        self.implied = {x for name in world.knowledge.always_present for x in self.population.by_type.get(name, ())}
        self.implied |= {x for x, entry in self.population.entries.items() if entry.is_implied}
        """Those that are there whether or not anyone lists them."""
        self.aliases: dict[str, Entry] = {}
        """For a piece that a step made, the entry under which the robot reports it."""
        self.strangers: set[str] = set()
        self.gone: dict[str, dict[Fact, int]] = {}
        """What was known of each object that has left."""

    def take(self, entries: Sequence[Entry], everyone: bool) -> MatchedObjects:
        """With `everyone`, an object that is not among the entries is no longer there."""
        population, matched = self.population, MatchedObjects()
        for entry in entries:
            if entry.iri not in population.entries and all(entry.iri != a.iri for a in self.aliases.values()):
                matched.telling |= self._alias(entry, entries)
        own = {entry.iri: x for x, entry in self.aliases.items()}
        matched.entries = [_renamed(entry, own) for entry in entries] if own else list(entries)
        for entry in matched.entries:
            self._meet(entry, matched)
        if matched.arrived:
            self.world.complete(matched.arrived)
        present = {entry.iri for entry in matched.entries}
        excused = {*present, *self.implied, *self.gone, *population.present}
        for x in sorted(self.listed - excused) if everyone else ():
            self.gone[x] = {fact: condition for fact, condition in self.world.asserted.items() if x in fact[1:]}
            self.world.change(dict.fromkeys(self.gone[x], FALSE))
            matched.news.append((x, f"{population.name(x)} is no longer there.", True))
        matched.telling |= bool(matched.news or matched.arrived or present - self.listed)
        self.listed |= present
        return matched

    def _alias(self, entry: Entry, entries: Sequence[Entry]) -> bool:
        taken = {*self.aliases, *self.listed, *(other.iri for other in entries)}
        for whole in (fact[-1] for fact in entry.facts if fact[0] == terms.PIECE_OF):
            for piece in self.world.tables.backward.get(terms.PIECE_OF, {}).get(whole, ()):
                if piece not in taken:
                    self.aliases[piece] = entry
                    return True
        return False

    def _meet(self, entry: Entry, matched: MatchedObjects) -> None:
        world, population, x = self.world, self.population, entry.iri
        known = population.entries.get(x)
        puzzles = _puzzles(entry)
        if known is None:
            # One of no known type stops the run. To reason over all that it may be would only delay a safe state.
            made, facts = population.add(entry.id, entry.types or (terms.PHYSICAL_OBJECT,))
            self.strangers |= set() if entry.types else {x}
            made.stated, made.openings, made.written_type = set(entry.stated), entry.openings, entry.written_type
            for name in made.types:
                # Or it would come before a piece that the plan has chosen, as the better fit for its name.
                population.by_type[name].pop(x)
            world.admit(facts, [])
            matched.arrived.add(x)
            if not any(fact[0] == terms.PIECE_OF for fact in entry.facts):
                matched.news.append((x, f"{entry.id} is new in the scene.", True))
            puzzles += [] if entry.types else [f"The type of {entry.id} is not known."]
        else:
            if x in self.gone:
                facts = {f: c for f, c in self.gone.pop(x).items() if f[0] not in (*terms.PLACES, terms.NEAR)}
                world.change(facts)
                matched.news.append((x, f"{entry.id} is back in the scene.", True))
                matched.arrived.add(x)
            puzzles = [puzzle for puzzle in puzzles if puzzle not in _puzzles(known)]
            if entry.written_type and not self._may_be(known, entry):
                puzzles.append(f"Saw that {entry.id} is of the type {entry.written_type!r}, which was not expected.")
        matched.news += ((x, puzzle, False) for puzzle in puzzles)

    def _may_be(self, known: Entry, seen: Entry) -> bool:
        """Whether the type that is seen is one of those that the plan was verified for."""
        population, x = self.population, known.iri
        if known.types:
            return any(self.world.tables.condition((name, x)) == TRUE for name in seen.types)
        if seen.written_type == known.written_type:
            return True
        if x not in population.nameless:
            # A piece that a step has made has no type of its own.
            kinds = [kind for kind, members in population.by_type.items() if x in members]
            return not kinds or any(
                name in population.vocabulary.ancestors(kind) for kind in kinds for name in seen.types
            )
        unknown, knowledge = population.interpreter.unknown_types, population.knowledge
        meant = {
            kind for name in seen.types for kind in knowledge.general.get(name, (name,)) if kind in knowledge.kinds
        }

        def tried(entry: Entry) -> tuple[str, ...]:
            kinds = unknown.kinds(entry, population.entries)
            return unknown.supposed(kinds, population.scene_types, entry.written_type or entry.id)

        return set(tried(known)).issuperset(meant or tried(seen))


def _puzzles(entry: Entry) -> list[str]:
    """A value with no name in the ontology leaves its attribute open, with a question of its own."""
    unnamed = (opening.question for opening in entry.openings if opening.question and not opening.other)
    return entry.puzzles.copy() or [question.replace("{}", entry.id) for question in unnamed]


def _renamed(entry: Entry, own: Mapping[str, str]) -> Entry:
    def rename(fact: Fact) -> Fact:
        subject = own.get(fact[1], fact[1])
        if len(fact) == 2:
            return fact[0], subject
        return fact[0], subject, own.get(fact[2], fact[2]) if isinstance(fact[2], str) else fact[2]

    return replace(entry, iri=own.get(entry.iri, entry.iri), facts=list(map(rename, entry.facts)))
