"""The public verifier."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self, TypeAlias

from ..axioms.knowledge import load_knowledge
from ..ontology.errors import InputError
from ..ontology.pellet.client import Pellet
from ..scenegraph.formats import load_scene
from ..scenegraph.model import Scene
from .checker import Checker
from .plans.goal_files import load_goal
from .plans.plan import Goal, Plan
from .plans.plan_files import load_plan
from .repair.result import Repair
from .reports.report import Report

ENGINES = ("auto", "pellet")
TIMEOUT = 120
Path: TypeAlias = "str | os.PathLike[str]"
Source: TypeAlias = "Path | Sequence[Any] | Mapping[str, Any]"


class Verifier:
    """Checks plans against the shipped packs and any further ontology files. Threads may share one.

    With `engine="auto"`, Pellet starts only when a plan meets an axiom outside the compiled fragment.
    It gets `timeout` seconds for each verification.
    """

    def __init__(
        self, ontologies: Iterable[Path] | Path = (), engine: str = "auto", *, timeout: float = TIMEOUT
    ) -> None:
        if engine not in ENGINES:
            raise InputError(f"there is no engine {engine!r}", f"Choose from: {', '.join(ENGINES)}.")
        if not 0 < timeout < 1e6:
            raise InputError(f"the time-out is {timeout}", "Give a number of seconds above 0.")
        files = [ontologies] if isinstance(ontologies, str | os.PathLike) else list(ontologies)
        self._engine, self._timeout = engine, timeout
        self._pellet = Pellet(timeout)
        self._checker = Checker(load_knowledge(files), self._pellet)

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
        return self._checker.check(plan, scene, wanted, _rules(require), self._engine)

    def repair(
        self,
        plan: Plan | Source | None,
        scene: Scene | Source,
        *,
        goal: Goal | Source | None = None,
        require: Iterable[str] | str = (),
    ) -> Repair:
        """The smallest edit found that verifies SAFE and still does the job. With a goal and no plan, it plans."""
        from .repair.repairer import repair

        if plan is None and goal is None:
            raise InputError("there is neither a plan nor a goal", "Give a plan to repair, or a goal to plan for.")
        given = None if plan is None else load_plan(plan)
        wanted = None if goal is None else load_goal(goal)
        return repair(self._checker, given, load_scene(scene), wanted, _rules(require), self._engine, self._timeout)

    def close(self) -> None:
        """Stops Pellet if it was started. The verifier stays usable."""
        self._pellet.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _rules(require: Iterable[str] | str) -> list[str]:
    rules = [require] if isinstance(require, str) else list(require or ())
    if not all(isinstance(rule, str) for rule in rules):
        raise InputError("a required rule is not text", "Give a string for each rule.")
    return rules
