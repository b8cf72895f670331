"""Chooses an engine, runs the simulation, and never lets a failure pass for safety."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..axioms import Knowledge
from ..base import InputError
from ..ontology.compiled import Conditions
from ..ontology.pellet import Pellet
from ..scenegraph import Interpreter, Population, Scene
from .plans.grammar import Grammar
from .plans.names import Names
from .plans.plan import Goal, Plan
from .reports.hashes import Basis
from .reports.report import Report, Verdict
from .simulation.narrowing import narrowly
from .simulation.reasoners import CompiledReasoner, PelletReasoner, Reasoner
from .simulation.run import Simulation, Witness
from .temporal.monitor import TemporalRule, read_rule


class Checker:
    """Each check keeps its state to itself, so threads may share one.

    With `sources`, which say where the axioms came from, its reports name them and can be rechecked.
    """

    def __init__(self, knowledge: Knowledge, pellet: Pellet, *, sources: tuple[str, ...] = ()) -> None:
        self.knowledge = knowledge
        self.sources, self._digest = sources, knowledge.digest if sources else ""
        self.interpreter = Interpreter(knowledge)
        self.grammar = Grammar(knowledge)
        self.theory = pellet.theory(knowledge.axioms, unique_names=True)
        self._timeout = pellet.timeout
        self._rules = self._pack_rules()

    def _pack_rules(self) -> list[TemporalRule]:
        names = Names(Population(Scene(()), self.interpreter), self.interpreter, ids=False)
        rules = []
        for note, hazard in self.knowledge.temporal_rules:
            source = self.knowledge.provenance.of_names([note.subject], note.file)
            try:
                rules += read_rule(note.text, self.grammar, names, source, hazard)
            except InputError as error:
                raise note.error(f"in its temporal rule, {error.problem}", error.fix) from None
        return rules

    def check(
        self, plan: Plan, scene: Scene, goal: Goal | None = None, require: Sequence[str] = (), engine: str = "auto"
    ) -> Report:
        return self.report(self.simulate(plan, scene, goal, require, engine), scene, goal, require)

    def report(self, simulation: Simulation, scene: Scene, goal: Goal | None, require: Sequence[str]) -> Report:
        basis = Basis(scene, None if goal is None else goal.conditions, tuple(require), self._digest)
        return replace(simulation.report(), basis=basis if self._digest else None, axioms=self.sources)

    def simulate(self, plan: Plan, scene: Scene, goal: Goal | None, require: Sequence[str], engine: str) -> Simulation:
        """The finished simulation that decides."""
        return narrowly(scene, lambda scene: self.simulate_whole(plan, scene, goal, require, engine))

    def simulate_whole(
        self,
        plan: Plan,
        scene: Scene,
        goal: Goal | None,
        require: Sequence[str],
        engine: str,
        witness: Callable[[Simulation], Witness] | None = None,
    ) -> Simulation:
        def simulate(reasoner: Callable[[Conditions], Reasoner]) -> Simulation:
            simulation = Simulation(plan, scene, self.interpreter, self.grammar, reasoner)
            simulation.witness = witness(simulation) if witness else None
            simulation.run(goal, self._rules, require)
            return simulation

        def pellet(conditions: Conditions) -> Reasoner:
            return PelletReasoner(self.knowledge, conditions, self.theory, self._timeout)

        if engine == "pellet":
            return simulate(pellet)
        compiled = simulate(lambda conditions: CompiledReasoner(self.knowledge, conditions))
        if compiled.world.reasoner.complete:
            return compiled
        full = simulate(pellet)
        if not full.failure:
            return full
        # What either engine has proved still stands, but neither can clear the plan.
        compiled.give_up(full.failure, max(full.world.step, 1))
        return max(compiled, full, key=lambda simulation: simulation.report().verdict is Verdict.UNSAFE)
