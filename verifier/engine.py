"""Loaded axioms with their settings: what verifies a plan, and what the other parts are handed."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias

from ..axioms.store import Axioms, Located, load_axioms
from ..base import Deadline, InputError, OutOfTime, Source, StrPath
from ..ontology.pellet import Pellet
from ..scenegraph import Scene
from ..scenegraph.formats import load_scene
from .checker import Checker
from .plans.goal_files import load_goal
from .plans.plan import Goal, Plan
from .plans.plan_files import load_plan
from .reports.report import Report, Requirement
from .simulation.timeline import Timeline, timeline
from .wording.instructions import demands_on
from .wording.requirements import rules_from
from .wording.worded_plans import in_own_steps

if TYPE_CHECKING:
    from ..llm import Model
    from .reports.recheck import Recheck

ENGINES = ("auto", "pellet")
TIMEOUT = 120
Required: TypeAlias = "Iterable[str | Requirement] | str | Requirement"


class Engine:
    """Verifies plans. The public `Verifier` is an engine that also repairs and plans, and describes the arguments."""

    def __init__(
        self,
        ontologies: Iterable[StrPath] | StrPath = (),
        engine: str = "auto",
        *,
        timeout: float = TIMEOUT,
        workspace: StrPath | Located | Literal[False] | None = None,
        devices: Iterable[str] | str = (),
    ) -> None:
        if engine not in ENGINES:
            raise InputError(f"there is no engine {engine!r}", f"Choose from: {', '.join(ENGINES)}.")
        if not 0 < timeout < 1e6:
            raise InputError(f"the time-out is {timeout}", "Give a number of seconds above 0.")
        files = [ontologies] if isinstance(ontologies, str | os.PathLike) else list(ontologies)
        axioms = load_axioms(files, workspace, [devices] if isinstance(devices, str) else list(devices))
        self.__setstate__((axioms, engine, timeout))

    def __getstate__(self) -> tuple[Axioms, str, float]:
        """A copy in another process has the same axioms, whatever files that machine has."""
        return self._axioms, self.name, self.timeout

    def __setstate__(self, state: tuple[Axioms, str, float]) -> None:
        self._axioms, self.name, self.timeout = state
        self.ontologies = self._axioms.files
        self._pellet = Pellet(self.timeout)
        self.checker = Checker(self._axioms.knowledge, self._pellet, sources=self._axioms.lines)

    def check_workspace(self, *inputs: object) -> None:
        """Raises InputError if an input lies in a project whose approved axioms are not loaded."""
        self._axioms.workspace.check(*inputs)

    def verify(
        self,
        plan: Plan | Source,
        scene: Scene | Source,
        *,
        goal: Goal | Source | None = None,
        require: Required = (),
    ) -> Report:
        """Each input is a loaded value, a path, or parsed data. Input that cannot be read raises InputError."""
        self.check_workspace(plan, scene, goal)
        with Deadline(self.timeout):
            plan, wanted = load_plan(plan), None if goal is None else load_goal(goal)
            try:
                scene = load_scene(scene)
                demands = demands_on(plan, as_rules(require), self.checker, scene)
            except OutOfTime as error:
                return self.checker.unanswered(plan, str(error)).report()
            return demands.shown_in(self.checker.check(demands.plan, scene, wanted, demands.rules, self.name))

    def verify_with_timeline(
        self, plan: Plan, scene: Scene, *, goal: Goal | None = None, require: Required = ()
    ) -> tuple[Report, Timeline]:
        """What `verify` gives, and what each step changed."""
        demands = demands_on(plan, as_rules(require), self.checker, scene)
        simulation = self.checker.simulate(demands.plan, scene, goal, demands.rules, self.name)
        return demands.shown_in(self.checker.report(simulation, scene, goal, demands.rules)), timeline(simulation)

    def requirements(
        self, require: Required, scene: Scene, plan: Plan | None = None, model: Model | None = None
    ) -> tuple[Requirement, ...]:
        """What `verify` would check. A model reads what the grammar does not understand."""
        return demands_on(
            replace(plan or Plan(()), steps=()), as_rules(require), self.checker, scene, model
        ).requirements

    def formalise(
        self, words: str, scene: Scene | Source, *, instruction: str = "", model: Model | None = None
    ) -> Requirement:
        """The rules that `require=words` would check. A model reads what the grammar does not understand."""
        return rules_from(as_rules([words]), self.checker, load_scene(scene), instruction=instruction, model=model)[0]

    def recheck(
        self,
        report: StrPath | Mapping[str, Any],
        scene: Scene | Source | None = None,
        *,
        plan: Plan | Source | None = None,
    ) -> Recheck:
        """Checks a JSON or HTML report against its hashes, and has Pellet verify its plan again."""
        from .reports.recheck import answered, recheck
        from .reports.stored import load_report

        self.check_workspace(report, scene, plan)
        stored, scene = load_report(report), None if scene is None else load_scene(scene)
        given, there = None if plan is None else load_plan(plan), scene or stored.scene
        if given and there and list(given.steps) != stored.claim.steps:
            given = in_own_steps(given, self.checker, answered(there, stored.claim))[0]
        return recheck(self.checker, stored, scene, given)

    def close(self) -> None:
        """Stops Pellet if it was started. The verifier stays usable."""
        self._pellet.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def as_rules(require: Required) -> list[str | Requirement]:
    rules = [require] if isinstance(require, str | Requirement) else list(require or ())
    if not all(isinstance(rule, str | Requirement) for rule in rules):
        raise InputError("a required rule is not text", "Give a string for each rule.")
    return rules
