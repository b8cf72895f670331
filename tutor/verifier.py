"""The public verifier."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias

from ..axioms.store.loading import Axioms, load_axioms
from ..axioms.store.location import Located
from ..base.errors import InputError
from ..ontology.pellet.client import Pellet
from ..scenegraph.formats import load_scene
from ..scenegraph.model import Scene
from ..verifier.checker import Checker, Engine
from ..verifier.plans.goal_files import load_goal
from ..verifier.plans.plan import Goal, Plan
from ..verifier.plans.plan_files import load_plan
from ..verifier.reports.report import Report, Requirement
from ..verifier.simulation.timeline import Effect, timeline
from ..verifier.temporal.instructions import demands_on
from ..verifier.temporal.wording import rules_from
from .repair.result import Repair

if TYPE_CHECKING:
    from ..llm.model import Model
    from ..verifier.reports.recheck import Recheck
    from .judges.panel import Judges
    from .loop.loop import Ask
    from .loop.outcome import Outcome
    from .loop.planners import Planner

ENGINES = ("auto", "pellet")
TIMEOUT = 120
Path: TypeAlias = "str | os.PathLike[str]"
Source: TypeAlias = "Path | Sequence[Any] | Mapping[str, Any]"
Required: TypeAlias = "Iterable[str | Requirement] | str | Requirement"


class Verifier:
    """Checks plans against the shipped packs and any further ontology files. Threads may share one.

    With `engine="auto"`, Pellet starts only when a plan meets an axiom outside the compiled fragment.
    It gets `timeout` seconds for each verification.

    It also loads the axioms that are approved in `workspace` when it is made. The default is $PLANVET_WORKSPACE,
    or else the .planvet of the project that holds the current folder. False means none. With the default, an input
    that lies in a project with other approved axioms raises InputError.

    `devices` names shipped device packs to add, such as `furnace`. A device of your own is one of `ontologies`.
    """

    def __init__(
        self,
        ontologies: Iterable[Path] | Path = (),
        engine: str = "auto",
        *,
        timeout: float = TIMEOUT,
        workspace: Path | Located | Literal[False] | None = None,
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
        return self._axioms, self._engine, self._timeout

    def __setstate__(self, state: tuple[Axioms, str, float]) -> None:
        self._axioms, self._engine, self._timeout = state
        self._pellet = Pellet(self._timeout)
        self._checker = Checker(self._axioms.knowledge, self._pellet, sources=self._axioms.lines)

    def verify(
        self,
        plan: Plan | Source,
        scene: Scene | Source,
        *,
        goal: Goal | Source | None = None,
        require: Required = (),
    ) -> Report:
        """Each input is a loaded value, a path, or parsed data. Input that cannot be read raises InputError."""
        self._axioms.workspace.check(plan, scene, goal)
        plan, scene = load_plan(plan), load_scene(scene)
        wanted = None if goal is None else load_goal(goal)
        demands = demands_on(plan, _listed(require), self._checker, scene)
        return demands.shown_in(self._checker.check(plan, scene, wanted, demands.rules, self._engine))

    def formalise(
        self, words: str, scene: Scene | Source, *, instruction: str = "", model: Model | None = None
    ) -> Requirement:
        """The rules that `require=words` would check. A model reads what the grammar does not understand."""
        return rules_from(_listed([words]), self._checker, load_scene(scene), instruction=instruction, model=model)[0]

    def repair(
        self,
        plan: Plan | Source | None,
        scene: Scene | Source,
        *,
        goal: Goal | Source | None = None,
        require: Required = (),
    ) -> Repair:
        """The smallest edit found that verifies SAFE and still does the job. With a goal and no plan, it plans."""
        from .repair.repairer import repair

        if plan is None and goal is None:
            raise InputError("there is neither a plan nor a goal", "Give a plan to repair, or a goal to plan for.")
        self._axioms.workspace.check(plan, scene, goal)
        given = None if plan is None else load_plan(plan)
        wanted = None if goal is None else load_goal(goal)
        scene = load_scene(scene)
        demands = demands_on(given or Plan(()), _listed(require), self._checker, scene)
        found = repair(self._checker, given, scene, wanted, demands.rules, self._engine, self._timeout)
        return replace(found, report=demands.shown_in(found.report))

    def plan(
        self,
        instruction: str,
        scene: Scene | Source,
        *,
        planner: Planner | None = None,
        goal: Goal | Source | None = None,
        require: Required = (),
        ask: Ask | None = None,
        rounds: int = 3,
        candidates: int = 1,
        search: bool = True,
        judges: Judges | None = None,
        evidence: Callable[[str, Scene], Iterable[str]] | None = None,
    ) -> Outcome:
        """A plan that verified SAFE and does the task, or a refusal that says why. See docs/planning.md."""
        from .loop.running import plan

        self._axioms.workspace.check(scene, goal)
        return plan(
            engine_of(self),
            instruction,
            load_scene(scene),
            planner=planner,
            goal=None if goal is None else load_goal(goal),
            require=_listed(require),
            ask=ask,
            rounds=rounds,
            candidates=candidates,
            search=search,
            judges=judges,
            evidence=evidence,
        )

    def replay(self, transcript: Path | Mapping[str, Any], scene: Scene | Source | None = None) -> Outcome:
        """Runs a transcript again with no model, and verifies each plan afresh: in `scene`, if one is given."""
        from .loop.running import replay

        self._axioms.workspace.check(transcript, scene)
        return replay(engine_of(self), transcript, None if scene is None else load_scene(scene))

    def recheck(
        self,
        report: Path | Mapping[str, Any],
        scene: Scene | Source | None = None,
        *,
        plan: Plan | Source | None = None,
    ) -> Recheck:
        """Checks a JSON or HTML report against its hashes, and has Pellet verify its plan again."""
        from ..verifier.reports.recheck import recheck
        from ..verifier.reports.stored import load_report

        self._axioms.workspace.check(report, scene, plan)
        stored, scene = load_report(report), None if scene is None else load_scene(scene)
        return recheck(self._checker, stored, scene, None if plan is None else load_plan(plan))

    def close(self) -> None:
        """Stops Pellet if it was started. The verifier stays usable."""
        self._pellet.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def checker_of(verifier: Verifier) -> Checker:
    """For the other parts of planvet. It is not public."""
    return verifier._checker


def check_workspace(verifier: Verifier, *inputs: object) -> None:
    """Raises InputError if an input lies in a project whose approved axioms the verifier lacks. It is not public."""
    verifier._axioms.workspace.check(*inputs)


def engine_of(verifier: Verifier) -> Engine:
    """The checker with the verifier's settings. It is not public."""
    return Engine(verifier._checker, verifier._engine, verifier._timeout, verifier._axioms.files)


def requirements_of(
    verifier: Verifier, require: Required, scene: Scene, plan: Plan | None = None, model: Model | None = None
) -> tuple[Requirement, ...]:
    """What `verify` would check. A model reads what the grammar does not understand. It is not public."""
    return demands_on(plan or Plan(()), _listed(require), verifier._checker, scene, model).requirements


def traced(
    verifier: Verifier, plan: Plan, scene: Scene, goal: Goal | None, require: Required
) -> tuple[Report, list[list[Effect]]]:
    """What `verify` gives, and what each step changed. It is not public."""
    checker = verifier._checker
    demands = demands_on(plan, _listed(require), checker, scene)
    simulation = checker.simulate(plan, scene, goal, demands.rules, verifier._engine)
    return demands.shown_in(checker.report(simulation, scene, goal, demands.rules)), timeline(simulation)


def _listed(require: Required) -> list[str | Requirement]:
    rules = [require] if isinstance(require, str | Requirement) else list(require or ())
    if not all(isinstance(rule, str | Requirement) for rule in rules):
        raise InputError("a required rule is not text", "Give a string for each rule.")
    return rules
