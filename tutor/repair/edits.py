"""The edits that a flaw suggests: add steps, move them, or take them out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product
from math import inf

from ...axioms import achievers_of
from ...ontology import Value
from ...verifier.planning import Choices, Move, MoveWriter, Regression, Situation, Way
from ...verifier.simulation import Blocked, Breach, Harm, Missing, Simulation, Unmet
from ...verifier.temporal import StepAtom
from .amount_edits import AmountEdits
from .errands import errand_edits
from .flaws import Flaw, Shortfall, needs_of, objects_of
from .plan_draft import PlanDraft
from .substitutions import Substitutions
from .trace import arguments, only_looks

LOOK_BACK, MAX_WAITS = 24, 6
SHIFT, MOVE, SWAP, CUT = 0.7, 1.1, 1.3, 2.5
"""The costs of moving a step to where it is needed, of moving or swapping on a guess, and of taking one out."""


class Editor:
    def __init__(
        self, draft: PlanDraft, simulation: Simulation, flaw: Flaw, verbs: frozenset[str], breadth: int
    ) -> None:
        self.draft, self.simulation, self.flaw, self._breadth = draft, simulation, flaw, breadth
        self.world, self.writer = simulation.world, MoveWriter(simulation)
        self.objects = objects_of(flaw, simulation)
        self.arguments = {number: arguments(simulation, number, flaw.assignment) for number in simulation.steps}
        referents = simulation.referents
        wanted = [x for c in simulation.goal for name in (c.subject, *c.values) for x in referents.members(name)]
        nearest = sorted(self.arguments, key=lambda number: abs(number - flaw.state - 0.25))
        self.choices = Choices(simulation, [*(x for n in nearest for x in self.arguments[n]), *wanted], verbs)

    def drafts(self) -> Iterator[PlanDraft]:
        flaw, additions = self.flaw, list(self._additions())
        yield from AmountEdits(self.draft, self.simulation, flaw).drafts() if flaw.is_understood else ()
        if isinstance(flaw.cause, Harm):
            yield from errand_edits(self.draft, self.simulation, flaw.cause, flaw.state + 1)
        if not additions and isinstance(self.flaw.cause, Unmet):
            return
        yield from additions
        yield from filter(self._keeps_skills_in_place, self._reorderings() if self.flaw.is_understood else ())
        yield from self._cuts()
        yield from Substitutions(self.draft, self.simulation, self.flaw, self.choices, self.writer).drafts()

    def _keeps_skills_in_place(self, draft: PlanDraft) -> bool:
        """A step that a repair never adds does what it must unseen. Somewhere else, it would only hide the hazard."""
        step = self.simulation.steps.get(self.flaw.step or 0)
        if step is None or step.action.effort < inf or not isinstance(self.flaw.cause, Harm):
            return True
        place = (self.flaw.step or 0) - 1
        return set(draft.lines[: draft.lines.index(self.draft.lines[place])]) >= set(self.draft.lines[:place])

    def _additions(self) -> Iterator[PlanDraft]:
        """Going back from the flaw, so that of two places that cost the same the later is tried first."""
        flaw, needs = self.flaw, needs_of(self.flaw, self.simulation)
        tried: dict[object, int] = {}
        last = min(flaw.state + isinstance(flaw.cause, Breach), len(self.draft.lines))
        for state in range(last, max(last - LOOK_BACK, 0) - 1, -1):
            if not needs and not isinstance(flaw.cause, Breach):
                return
            situation = Situation(self.world, state, flaw.assignment)
            regression = Regression(situation, self.choices, self._breadth)
            found = {need: regression.satisfy(need) for need in needs}
            if state <= flaw.state:
                needs = [need for need, ways in found.items() if not ways or ways[0].moves]
            ways = [
                (rank, way) for ways in (*found.values(), *self._events(regression)) for rank, way in enumerate(ways)
            ]
            for rank, way in ways:
                if self._is_proportionate(way) and (steps := self.writer.steps(way.moves, situation)):
                    tried[way.key] = again = tried.get(way.key, -1) + 1
                    extra = 0.01 * rank + 0.002 * (last - state) + 0.15 * again
                    yield self.draft.insert(state, steps, way.cost + extra)
                    yield from self._shifts(way, state, extra)

    def _is_proportionate(self, way: Way) -> bool:
        """Only the task itself is a reason to do something that cannot be undone."""
        irreversible = achievers_of(self.world.knowledge).irreversible
        adds = (atom for move in way.moves for e in move.action.effects if not e.clause.query.goals for atom in e.adds)
        return isinstance(self.flaw.cause, Unmet | Shortfall | Breach | Missing) or all(
            a.predicate not in irreversible for a in adds
        )

    def _events(self, regression: Regression) -> Iterator[list[Way]]:
        """The steps that a broken rule speaks of, and steps that only let time pass."""
        cause = self.flaw.cause
        if not isinstance(cause, Breach):
            return
        for action, mentions in (r for atom in cause.rule.atoms if isinstance(atom, StepAtom) for r in atom.readings):
            members = [self._likeliest(self.simulation.referents.members(mention)) for mention in mentions.values()]
            for row in product(*members):
                yield regression.perform(action, dict(zip(mentions, row, strict=True)))
        for action in self.world.knowledge.actions:
            if () in action.usages and action.is_passive and not action.defaults:
                yield [Way(n * action.effort + 0.3, (Move(action, {}),) * n) for n in range(1, MAX_WAITS + 1)]

    def _likeliest(self, members: Iterable[Value]) -> list[Value]:
        return sorted(members, key=lambda x: (x not in self.objects, self.choices.remoteness(x)))[:2]

    def _shifts(self, way: Way, state: int, extra: float) -> Iterator[PlanDraft]:
        """The plan may have the step already, in the wrong place."""
        for action, roles in way.moves if len(way.moves) == 1 else ():
            for number, step in self.simulation.steps.items():
                if step.action.counts_as == action.counts_as and set(roles.values()) <= set(self.arguments[number]):
                    extra_distance = 0.02 * abs(number - state)
                    yield self.draft.move([number - 1], state, SHIFT + extra + extra_distance)
                    if state < len(self.draft.lines):
                        yield self.draft.swap(number - 1, state, SWAP + extra)

    def _reorderings(self) -> Iterator[PlanDraft]:
        """Around the step to blame, or with none, around each step that has to do with the flaw's objects."""
        draft, count, objects = self.draft, len(self.draft.lines), set(self.objects)
        related = [
            i
            for i, changed in enumerate(self.world.changes)
            if not objects.isdisjoint((*self.arguments.get(i + 1, ()), *(x for fact in changed for x in fact[1:])))
        ]
        if self.flaw.step is None or self.flaw.state >= count:
            pairs = dict.fromkeys(j for i in related[-LOOK_BACK:] for j in (i - 1, i) if 0 <= j < count - 1)
            yield from (draft.swap(j, j + 1, MOVE + 0.1) for j in pairs)
        if self.flaw.step is None or not count:
            return
        at = self.flaw.step - 1
        others = sorted(range(count), key=lambda i: abs(i - at))[1 : 1 + LOOK_BACK]
        yield from (draft.swap(at, other, SWAP + 0.2 + 0.005 * abs(other - at)) for other in others)
        near = [at - 1, at + 1, *[i for i in related if i < at][:-4:-1], *[i for i in related if i > at][:3]]
        for rank, other in enumerate(i for i in dict.fromkeys(near) if 0 <= i < count):
            cost = 0.03 * rank
            yield draft.move([at], other + (other > at), MOVE + cost)
            yield draft.move([other], at + (other < at), MOVE + cost)
            yield draft.swap(at, other, SWAP + cost)
            if min(at, other) > 0 and abs(at - other) > 1:
                for moved, anchor in ((at, other), (other, at)):
                    if only_looks(self.simulation, moved):
                        before = anchor + 1 if anchor > moved else anchor - only_looks(self.simulation, anchor)
                        yield draft.move([moved - 1, moved], before, MOVE + 0.1 + cost)

    def _cuts(self) -> Iterator[PlanDraft]:
        draft, flaw, cause = self.draft, self.flaw, self.flaw.cause
        if flaw.step is None or not draft.lines:
            return
        line, free = draft.lines[flaw.step - 1], bool(self.simulation.goal)
        if isinstance(cause, Missing):
            places = [n - 1 for n, step in self.simulation.steps.items() if cause.mention in step.mentions.values()]
            yield draft.delete(places, CUT + 0.4 * len(places))
            return
        # A step that cannot run yet does nothing in the simulation, but was meant to.
        waiting = cause is None or (isinstance(cause, Blocked) and flaw.finding and flaw.finding.code != "B2")
        if free or not line.given or not waiting or (cause and draft.steps.count(line.text) > 1):
            yield draft.delete([flaw.step - 1], 0.5 if not line.given else CUT - 0.7 * free)
        if not isinstance(cause, Harm):
            return
        for fact in cause.grounds:
            made = [i for i, changed in enumerate(self.world.changes[: flaw.step]) if fact in changed]
            yield from (draft.delete([i], CUT if draft.lines[i].given else 0.5) for i in made[-1:])
        for rank, x in enumerate(self.objects[:3]):
            places = [number - 1 for number, found in self.arguments.items() if x in found]
            if places:
                steps = sum(not only_looks(self.simulation, i + 1) for i in places)
                yield draft.delete(places, 0.8 + 0.4 * steps + rank + CUT * (steps == 1))
