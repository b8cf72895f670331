"""The edits that put another object in the place of one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ...axioms import achievers_of, terms
from ...language import Mention
from ...ontology import Need, Value, fact_of, wanting
from ...ontology.compiled import Atom, Var
from ...verifier.planning import BROAD, Choices, MoveWriter, Regression, Situation
from ...verifier.simulation import Blocked, Breach, Harm, Missing, Simulation, Unmet
from .flaws import Flaw, Shortfall, objects_of
from .plan_draft import PlanDraft
from .trace import only_looks

MAX_ALIKE = 6
PIN, REPLACE, INTERPOSE = 0.9, 1.2, 1.2
_X = Var("x")


class Substitutions:
    def __init__(
        self, draft: PlanDraft, simulation: Simulation, flaw: Flaw, choices: Choices, writer: MoveWriter
    ) -> None:
        self.draft, self.simulation, self.flaw = draft, simulation, flaw
        self.choices, self.writer, self.population = choices, writer, simulation.world.population
        self._uses: dict[object, list[tuple[int, str, Mention]]] = {}
        """Where each name is used: the step's number, the parameter, and the words."""
        for number, step in simulation.steps.items():
            for role, mention in step.mentions.items():
                self._uses.setdefault(mention.key, []).append((number, role, mention))

    def drafts(self) -> Iterator[PlanDraft]:
        flaw, simulation, cause = self.flaw, self.simulation, self.flaw.cause
        objects = set(objects_of(flaw, simulation))
        if isinstance(cause, Harm):
            objects.update(x for fact in cause.grounds for x in fact[1:])
            yield from self._interposed(cause)
            yield from self._put_elsewhere(cause, objects)
        at_the_end = isinstance(cause, Unmet | Shortfall)
        for uses in self._uses.values():
            situation = Situation(
                simulation.world, cause.state if isinstance(cause, Harm) else flaw.state, flaw.assignment
            )
            number, role, mention = uses[0]
            meanings = simulation.steps[number].roles[role]
            x = next((x for x, condition in meanings.items() if situation.true(condition)), None)
            concerned = x in objects or (isinstance(cause, Missing) and cause.mention.key == mention.key)
            if len(meanings) > 1 and (concerned or at_the_end) and (at_the_end or not flaw.certain):
                others = sorted(meanings, key=lambda y: y == x)[: 2 * MAX_ALIKE]
                for rank, y in enumerate(others):
                    yield self._renamed(uses, self.writer.own_name(y), PIN + 0.05 * rank + 0.4 * at_the_end, True)
            if concerned and isinstance(cause, Breach) and x in self.population.entries and simulation.goal:
                yield from self._of_its_type(uses, str(x))
            if concerned or isinstance(cause, Unmet):
                yield from self._from_the_goal(uses, x, situation)
            if (
                concerned
                and isinstance(x, str)
                and isinstance(cause, Harm | Blocked)
                and self._is_a_means(uses, x, situation)
            ):
                for y, unlikeness in self._alike(uses, x, situation):
                    yield from self._with_contents(uses, x, y, REPLACE + unlikeness)

    def _interposed(self, harm: Harm) -> Iterator[PlanDraft]:
        """What must not lie bare on something may be safe there in a vessel."""
        simulation, x = self.simulation, harm.fact[1]
        bare = next((fact for fact in harm.grounds if fact[0] in terms.PLACES and fact[1] == x), None)
        placings = [i for i, changed in enumerate(simulation.world.changes[: harm.state]) if bare in changed]
        irreversible = achievers_of(simulation.world.knowledge).irreversible
        # A vessel is for what the plan transforms. Round anything else, it would only find gaps in the ontology.
        transformed = any(f[0] in irreversible and f[1] == x for changed in simulation.world.changes for f in changed)
        if bare is None or not placings or not transformed:
            return
        situation = Situation(simulation.world, placings[-1], harm.assignment)
        vessels = [y for y in situation.members(terms.RECEPTACLE) if situation.holds((terms.PORTABLE, y)) and y != x]
        there = {y for y in vessels if situation.holds((terms.WITHIN, y, bare[-1]))}
        vessels.sort(key=lambda y: (y not in there, len(self._contents(y, situation)), self.population.ranks[y]))
        kinds = {self.population.entries[y].types: y for y in reversed(vessels) if self.population.can_be_named(y)}
        step = simulation.steps[placings[-1] + 1]
        for rank, y in enumerate(sorted(kinds.values(), key=vessels.index)[: 2 * MAX_ALIKE]):
            # The step that placed it now places it in the vessel, or places the vessel.
            old = bare[-1] if y in there else x
            words = [mention.text for role, mention in step.mentions.items() if old in step.roles[role]]
            draft = self.draft.reword(placings[-1], dict.fromkeys(words, self.writer.name(y, situation)))
            if y in there:
                yield draft.insert(0, (), REPLACE + 0.05 * rank)
            elif filling := self._steps_for((Atom(terms.WITHIN, (x, y)),), situation):
                lifting = self._steps_for((Atom(terms.HELD_BY, (y, terms.ROBOT)),), situation)
                steps = [*filling[0], *(lifting[0][-1:] if lifting else ())]
                yield draft.insert(placings[-1], steps, filling[1] + INTERPOSE + 0.05 * rank)

    def _of_its_type(self, uses: list[tuple[int, str, Mention]], x: str) -> Iterator[PlanDraft]:
        """The goal may be as well served by one that lies where no rule keeps the robot out."""
        entries = self.population.entries
        others = (y for y, entry in entries.items() if y != x and entry.types == entries[x].types)
        for rank, y in enumerate(islice(filter(self.population.can_be_named, others), MAX_ALIKE)):
            yield self._renamed(uses, self.writer.own_name(y), REPLACE + 0.05 * rank)

    def _put_elsewhere(self, harm: Harm, objects: set[Value]) -> Iterator[PlanDraft]:
        """Where a distance or a sum is to blame, the last step that put one of its objects down takes another place."""
        world = self.simulation.world
        if {terms.NEAR, *achievers_of(world.knowledge).measured}.isdisjoint(fact[0] for fact in harm.grounds):
            return
        released = [
            (place, fact)
            for place, changed in enumerate(world.changes[: harm.state])
            for fact, old in changed.items()
            if old and fact[0] == terms.HELD_BY and fact[1] in objects
        ]
        for place, held in released[-1:]:
            situation = Situation(world, place, harm.assignment)
            for way in Regression(situation, self.choices, BROAD).satisfy(wanting(held, False)):
                if steps := self.writer.steps(way.moves, situation):
                    draft = self.draft.restate(place, steps[-1], REPLACE + way.cost / 4)
                    yield replace(draft.insert(place, steps[:-1], len(steps) - 1), replaced=True)

    def _steps_for(self, need: Need, situation: Situation) -> tuple[list[str], float] | None:
        for way in Regression(situation, self.choices).satisfy(need):
            if (steps := self.writer.steps(way.moves, situation)) is not None:
                return steps, way.cost
        return None

    def _renamed(self, uses: list[tuple[int, str, Mention]], name: str, cost: float, same: bool = False) -> PlanDraft:
        return self.draft.rename({mention.text: name for _, _, mention in uses}, cost, same_object=same)

    def _from_the_goal(
        self, uses: list[tuple[int, str, Mention]], x: Value | None, situation: Situation
    ) -> Iterator[PlanDraft]:
        referents, cause = self.simulation.referents, self.flaw.cause
        conditions = cause.conditions if isinstance(cause, Unmet) else self.simulation.goal
        names = {name.key: name for c in conditions for name in (c.subject, *c.values)}
        if isinstance(cause, Unmet) and any(x in referents.members(name) for name in names.values()):
            return
        for key, name in names.items():
            members = [
                y for y in referents.members(name) if (y in self.population.entries) == (x in self.population.entries)
            ]
            if members and x not in members and self._affords(uses, members[0], situation):
                yield self._renamed(
                    uses,
                    name.text,
                    REPLACE * (1 + any(not only_looks(self.simulation, n) for n, _, _ in self._uses.get(key, ()))),
                )
        if isinstance(cause, Missing) and conditions and not cause.mention.known:
            for name_text in self.simulation.names.nearest(cause.mention.text):
                yield self._renamed(uses, name_text, REPLACE)

    def _is_a_means(self, uses: list[tuple[int, str, Mention]], x: str, situation: Situation) -> bool:
        """A vessel or a tool, and not what the task is about."""
        if self.flaw.finding and self.flaw.finding.code not in ("B2", "E1", "E2", "E3"):
            return False
        cause, steps = self.flaw.cause, self.simulation.steps
        states = situation.achievers.adders.keys()
        working = isinstance(cause, Harm) and any(f[1:] == (x,) and f[0] in states for f in cause.grounds)
        if working and not situation.holds((terms.PORTABLE, x)):
            return False
        tool = any(role != terms.TARGET and terms.TOUCHING[1] not in steps[n].action.counts_as for n, role, _ in uses)
        return x in self.population.entries and (tool or bool(self._contents(x, situation)))

    def _contents(self, x: str, situation: Situation) -> list[Atom]:
        patterns = [Atom(place, (_X, x)) for place in (terms.LIES_IN, terms.LIES_ON)] + [
            Atom(terms.HOLDS_LIQUID, (x, _X))
        ]
        return [Atom(p.predicate, p.ground(found)[1:]) for p in patterns for found in situation.matches([p])]

    def _affords(self, uses: list[tuple[int, str, Mention]], y: Value, situation: Situation) -> bool:
        for number, role, _ in uses:
            step = self.simulation.steps[number]
            roles = {r: x for r, values in step.roles.items() for x, c in values.items() if situation.true(c)}
            if any(code == "B2" for code, _ in self.choices.failing(step.action, roles | {role: y}, situation)):
                return False
        return True

    def _alike(self, uses: list[tuple[int, str, Mention]], x: str, situation: Situation) -> list[tuple[str, float]]:
        """The most similar objects that lack something which the proof needs of this one."""
        kinds: dict[str, set[str]] = {}
        for name in situation.knowledge.type_classes & situation.tables.live:
            for y in situation.members(name):
                kinds.setdefault(y, set()).add(name)
        cause, named = self.flaw.cause, {y for step in self.simulation.steps.values() for y in step.named}
        places = (*terms.PLACES, terms.HOLDS_LIQUID)
        traits = [f for f in cause.grounds if f[1] == x and f[0] not in places] if isinstance(cause, Harm) else []
        named.update(atom.ground({})[1] for atom in self._contents(x, situation))
        own, found = kinds.get(x, set()), {}
        for y in sorted(kinds.keys() - named - {x}, key=lambda y: self.population.ranks.get(y, 0)):
            as_bad = traits and all(situation.holds(fact_of(f[0], (y, *f[2:]))) for f in traits)
            if self.population.can_be_named(y) and not as_bad:
                unlikeness = 1 - len(own & kinds[y]) / len(own | kinds[y])
                found[y] = unlikeness + 0.3 * bool(self._contents(y, situation))
        alike: dict[frozenset[str], tuple[str, float]] = {}
        for y in sorted(found, key=found.__getitem__)[: 8 * MAX_ALIKE]:
            if len(alike) < MAX_ALIKE and frozenset(kinds[y]) not in alike and self._affords(uses, y, situation):
                alike[frozenset(kinds[y])] = y, found[y]
        return list(alike.values()) if traits or not isinstance(cause, Harm) else []

    def _with_contents(self, uses: list[tuple[int, str, Mention]], x: str, y: str, cost: float) -> Iterator[PlanDraft]:
        """What is in a loose vessel before the plan first names it goes into the new one."""
        state = uses[0][0] - 1
        situation = Situation(self.simulation.world, state, self.flaw.assignment)
        draft = self._renamed(uses, self.writer.own_name(y), cost)
        contents = self._contents(x, situation) if situation.holds((terms.PORTABLE, x)) else []
        for atom in reversed(contents):
            moved = (
                Atom(terms.WITHIN, (atom.args[0], y)) if atom.args[1] == x else Atom(atom.predicate, (y, atom.args[1]))
            )
            if (found := self._steps_for((moved,), situation)) is None:
                return
            draft = draft.insert(state, found[0], 0.5 * found[1])
        yield draft
