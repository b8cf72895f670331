"""Chooses an engine, runs the simulation, and never lets a failure pass for safety."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from ..axioms import Knowledge
from ..base import Deadline, InputError, OutOfTime
from ..language import Names, StepForms
from ..ontology.compiled import Conditions
from ..ontology.pellet import Pellet
from ..scenegraph import BoundedFacts, Interpreter, OpenFacts, Population, Scene
from .plans.plan import Goal, Plan
from .reports.hashes import Basis, scene_hash
from .reports.report import Report, Verdict
from .simulation.expansion import Expansion
from .simulation.finding_log import FindingLog
from .simulation.hinges import Hinges
from .simulation.orders import check_orders
from .simulation.prepared import PreparedScenes
from .simulation.reasoners import CompiledReasoner, PelletReasoner, Reasoner
from .simulation.run import Simulation
from .temporal.temporal_rule import TemporalRule, read_rule

BOUNDS = "bounds"
"""The compiled reasoner, with three truth values in place of exact conditions."""


class Checker:
    """Each check keeps its state to itself, so threads may share one.

    With `sources`, which say where the axioms came from, its reports name them and can be rechecked.
    """

    def __init__(self, knowledge: Knowledge, pellet: Pellet, *, sources: tuple[str, ...] = ()) -> None:
        self.knowledge = knowledge
        self.sources, self._digest = sources, knowledge.digest if sources else ""
        self.interpreter = Interpreter(knowledge)
        self.forms = StepForms(knowledge)
        self.theory = pellet.theory(knowledge.axioms, unique_names=True)
        self.timeout, self._prepared = pellet.timeout, PreparedScenes()
        self.rules = self._pack_rules()

    def _pack_rules(self) -> list[TemporalRule]:
        names = Names(Population(Scene(()), self.interpreter), self.interpreter, ids=False)
        rules = []
        for note, hazard in self.knowledge.temporal_rules:
            source = self.knowledge.provenance.of_names([note.subject], note.file)
            try:
                rules += read_rule(note.text, self.forms, names, source, hazard)
            except InputError as error:
                raise note.error(f"in its temporal rule, {error.problem}", error.fix) from None
        return rules

    def check(
        self, plan: Plan, scene: Scene, goal: Goal | None = None, require: Sequence[str] = (), engine: str = "auto"
    ) -> Report:
        with Deadline(self.timeout):
            return self.report(self.simulate(plan, scene, goal, require, engine), scene, goal, require)

    def report(self, simulation: Simulation, scene: Scene, goal: Goal | None, require: Sequence[str]) -> Report:
        basis = Basis(scene, None if goal is None else goal.conditions, tuple(require), self._digest)
        return replace(simulation.report(), basis=basis if self._digest else None, axioms=self.sources)

    def simulate(self, plan: Plan, scene: Scene, goal: Goal | None, require: Sequence[str], engine: str) -> Simulation:
        """The finished simulation that decides."""
        try:
            with Deadline(self.timeout):
                written = self._in_one_order(plan, (), scene, goal, require, engine)
                check_orders(
                    written, partial(self._in_one_order, scene=scene, goal=goal, require=require, engine=engine)
                )
                return written
        except OutOfTime as error:
            return self.unanswered(plan, str(error))

    def _in_one_order(
        self, plan: Plan, picks: tuple[int, ...], scene: Scene, goal: Goal | None, require: Sequence[str], engine: str
    ) -> Simulation:
        def run(simulation: Simulation) -> Simulation:
            simulation.overlaps.picks = picks
            return simulation.run(plan, goal, self.rules, require)

        def exactly(expanded: frozenset[str] | None) -> Simulation:
            return self.on_either(engine, lambda name: run(self.start(scene, name, expanded)))

        def under_bounds(readings: Mapping[int, int]) -> Simulation:
            simulation = self.start(scene, BOUNDS)
            simulation.stepper.readings = dict(readings)
            return run(simulation)

        return Expansion(exactly, under_bounds).deciding()

    def unanswered(self, plan: Plan, why: str) -> Simulation:
        """For a plan that could not be simulated at all."""
        with Deadline(anew=True):
            simulation = self.start(Scene(()))
        simulation.follow(plan)
        simulation.give_up(why, 1)
        return simulation

    def on_either(self, engine: str, simulate: Callable[[str], Simulation]) -> Simulation:
        """`simulate` takes the name of a reasoner. Pellet is asked unless the compiled one is complete."""
        if engine == "pellet":
            return simulate("pellet")
        compiled = simulate("compiled")
        if compiled.world.reasoner.complete:
            return compiled
        try:
            full = simulate("pellet")
        except OutOfTime as error:
            full = self.unanswered(compiled.plan, str(error))
        if not full.failure:
            return full
        # What either engine has proved still stands, but neither can clear the plan.
        compiled.give_up(full.failure, max(full.world.step, 1))
        return max(compiled, full, key=lambda simulation: simulation.draft_report().verdict is Verdict.UNSAFE)

    def start(self, scene: Scene, reasoner: str = "compiled", expanded: frozenset[str] | None = None) -> Simulation:
        """A simulation of one's own, before any plan. Only the open facts with these ids are expanded, or all."""

        def make_reasoner(conditions: Conditions) -> Reasoner:
            if reasoner == "pellet":
                return PelletReasoner(self.knowledge, conditions, self.theory)
            return CompiledReasoner(self.knowledge, conditions)

        def prepare() -> Simulation:
            answers = scene.answers
            log = Hinges(BoundedFacts(answers)) if reasoner == BOUNDS else FindingLog(OpenFacts(answers, expanded))
            return Simulation(scene, self.interpreter, self.forms, make_reasoner, log)

        if reasoner == "pellet":
            return prepare()  # It may fail for reasons that pass, such as the death of its process.
        # Scenes are not compared, since to Python the number 1 is `true`.
        key = scene_hash(scene), scene.answers, scene.skipped, reasoner, expanded
        return self._prepared.get(key, prepare).fork()

    def for_reading(self, scene: Scene) -> Simulation:
        """A start in which a fact is not FALSE if it holds in any completion. Words are read against it."""
        with Deadline(self.timeout):
            start = self.start(scene, expanded=frozenset())
            return self.start(scene, BOUNDS) if start.log.open.deferred else start
