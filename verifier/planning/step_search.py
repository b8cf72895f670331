"""Finds the steps that reach a scenario's subgoals in a scene, one at a time, by regression."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ...axioms import ActionModel
from ...base import ReasonerError
from ...ontology import Need, Value
from ...ontology.compiled import TRUE, Absent, Atom
from ...scenegraph.formats import load_scene
from ..checker import Checker
from ..plans.plan import Plan
from .choices import Choices
from .move_writer import MoveWriter
from .regression import Move, Regression, Way
from .situation import Situation

MAX_PREPARATION = 10
"""Steps for one subgoal."""


class Subgoal(NamedTuple):
    """What must hold, and the step that is then taken, if any."""

    need: Need
    action: ActionModel | None = None
    roles: Mapping[str, Any] = {}


class StepSearch:
    def __init__(
        self,
        checker: Checker,
        scene: Mapping[str, Any],
        selection: Sequence[Value],
        verbs: frozenset[str],
        deadline: float,
    ) -> None:
        self.deadline = deadline
        self.checker, self.scene, self.selection, self.verbs = checker, load_scene(scene), selection, verbs
        self.steps: list[str] = []
        self._look()

    def _look(self) -> None:
        if time.monotonic() > self.deadline:
            raise ReasonerError("the search for an example is out of time")
        self._simulation = self.checker.simulate(Plan(tuple(self.steps)), self.scene, None, (), "auto")
        world = self._simulation.world
        self.situation = Situation(world, world.step, world.conditions.example(self._simulation.log.live or TRUE))
        self.regression = Regression(self.situation, Choices(self._simulation, self.selection, self.verbs))

    def reach(self, subgoal: Subgoal) -> bool:
        """Each way is worked out as if its steps did not disturb each other, so only its first step is trusted."""
        for _ in range(MAX_PREPARATION):
            last = Move(subgoal.action, subgoal.roles) if subgoal.action else None
            ready = not subgoal.need or bool(self.situation.matches(subgoal.need))
            if ready and last is None:
                return True
            ways = self.regression.perform(last.action, last.roles) if last and ready else self.ways(subgoal.need)
            if not (way := self._take(ways)):
                return False
            if ready and len(way.moves) == 1:
                return True
        return False

    def ways(self, need: Need) -> list[Way]:
        """Without those that do something to an object with itself."""
        types = self.checker.knowledge.type_classes
        settled = [g for g in need if isinstance(g, Atom) and g.predicate in types and self.situation.matches([g])]
        found = self.regression.satisfy(tuple(goal for goal in need if goal not in settled))
        return [way for way in found if all(len(set(move.roles.values())) == len(move.roles) for move in way.moves)]

    def _take(self, ways: Sequence[Way]) -> Way | None:
        for way in ways:
            if way.moves and (step := MoveWriter(self._simulation).steps(way.moves[:1], self.situation)):
                self.steps += step
                self._look()
                return way if self._simulation.finished else None
        return None

    def tidy(self) -> None:
        """Switches off and shuts what it can, so that no rule about the end of a plan hides the draft's effect."""
        knowledge = self.checker.knowledge
        for state in sorted({state for name, state in knowledge.opposites.items() if name in knowledge.absence_names}):
            for x in self.situation.members(state) if state not in self.situation.achievers.irreversible else ():
                self.reach(Subgoal((Absent((Atom(state, (x,)),)),)))
