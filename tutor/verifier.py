"""The verifier: chooses an engine, runs the simulation, and never lets a failure pass for safety."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any, Self, TypeAlias

from ..axioms.knowledge import load_knowledge
from ..ontology.errors import InputError
from ..ontology.pellet.client import Pellet
from ..scenegraph.formats import load_scene
from ..scenegraph.interpretation import Interpreter
from ..scenegraph.model import Scene
from ..scenegraph.population import Population
from .plans.goal_files import load_goal
from .plans.grammar import Grammar
from .plans.names import Names
from .plans.plan import Goal, Plan
from .plans.plan_files import load_plan
from .reports.report import Report, Verdict
from .simulation.reasoners import CompiledReasoner, PelletReasoner
from .simulation.run import Simulation
from .temporal.monitor import TemporalRule, read_rule

ENGINES = ("auto", "pellet")
Path: TypeAlias = "str | os.PathLike[str]"
Source: TypeAlias = "Path | Sequence[Any] | Mapping[str, Any]"


class Verifier:
    """Checks plans against the shipped packs and any further ontology files. Threads may share one.

    With `engine="auto"`, Pellet starts only when a plan meets an axiom outside the compiled fragment.
    `timeout` bounds each of its answers, in seconds.
    """

    def __init__(
        self, ontologies: Iterable[Path] | Path = (), engine: str = "auto", *, timeout: float = 60
    ) -> None:
        if engine not in ENGINES:
            raise InputError(f"there is no engine {engine!r}", f"Choose from: {', '.join(ENGINES)}.")
        if not 0 < timeout < 1e6:
            raise InputError(f"the time-out is {timeout}", "Give a number of seconds above 0.")
        files = [ontologies] if isinstance(ontologies, str | os.PathLike) else list(ontologies)
        self._engine = engine
        self._knowledge = load_knowledge(files)
        self._interpreter = Interpreter(self._knowledge)
        self._grammar = Grammar(self._knowledge)
        self._rules = self._pack_rules()
        self._pellet = Pellet(timeout)
        self._theory = self._pellet.theory(self._knowledge.axioms, unique_names=True)

    def _pack_rules(self) -> list[TemporalRule]:
        names = Names(Population(Scene(()), self._interpreter), self._interpreter, ids=False)
        rules = []
        for note, hazard in self._knowledge.temporal_rules:
            source = self._knowledge.provenance.of_names([note.subject], note.file)
            try:
                rules += read_rule(note.text, self._grammar, names, source, hazard)
            except InputError as error:
                raise note.error(f"in its temporal rule, {error.problem}", error.fix) from None
        return rules

    def verify(
        self,
        plan: Plan | Source,
        scene: Scene | Source,
        *,
        goal: Goal | Source | None = None,
        require: Iterable[str] | str = (),
    ) -> Report:
        """Each input is a loaded value, a path, or parsed data. Input that cannot be read raises InputError."""
        plan, scene = load_plan(plan), load_scene(scene)
        wanted = None if goal is None else load_goal(goal)
        rules = [require] if isinstance(require, str) else list(require or ())
        simulate = partial(Simulation, plan, scene, self._interpreter, self._grammar)

        def with_pellet() -> Simulation:
            simulation = simulate(
                lambda conditions: PelletReasoner(self._knowledge, conditions, self._theory)
            )
            simulation.run(wanted, self._rules, rules)
            return simulation

        if self._engine == "pellet":
            return with_pellet().report()
        compiled = simulate(lambda conditions: CompiledReasoner(self._knowledge, conditions))
        compiled.run(wanted, self._rules, rules)
        if compiled.world.reasoner.complete:
            return compiled.report()
        full = with_pellet()
        if not full.failure:
            return full.report()
        # What the compiled axioms prove still stands, but it cannot clear the plan.
        compiled.give_up(full.failure)
        return max(compiled.report(), full.report(), key=lambda report: report.verdict is Verdict.UNSAFE)

    def close(self) -> None:
        """Stops Pellet if it was started. The verifier stays usable."""
        self._pellet.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
