"""The public verifier."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from .base import Deadline, InputError, OutOfTime, Source, StrPath, check_deadline
from .scenegraph import Scene
from .scenegraph.formats import load_scene
from .verifier import Engine, Required, as_rules
from .verifier.plans import Goal, Plan, load_goal, load_plan
from .verifier.wording import demands_on

if TYPE_CHECKING:
    from .llm import Model
    from .tutor import Ask, Judges, Outcome, Planner, Repair
    from .verifier.reports import Report


class Verifier(Engine):
    """Checks plans against the shipped packs and any further ontology files. Threads may share one.

    With `engine="auto"`, Pellet starts only when a plan meets an axiom outside the compiled fragment.
    Each verification gets `timeout` seconds, on either engine.

    It also loads the axioms that are approved in `workspace` when it is made. The default is $PLANVET_WORKSPACE,
    or else the .planvet of the project that holds the current folder. False means none. With the default, an input
    that lies in a project with other approved axioms raises InputError.

    `devices` names shipped device packs to add, such as `furnace`. A device of your own is one of `ontologies`.
    """

    def repair(
        self,
        plan: Plan | Source | None,
        scene: Scene | Source,
        *,
        goal: Goal | Source | None = None,
        require: Required = (),
    ) -> Repair:
        """The smallest edit found that verifies SAFE and still does the job. With a goal and no plan, it plans."""
        from .tutor import Repair, repair_plan

        if plan is None and goal is None:
            raise InputError("there is neither a plan nor a goal", "Give a plan to repair, or a goal to plan for.")
        self.check_workspace(plan, scene, goal)
        given = None if plan is None else load_plan(plan)
        wanted = None if goal is None else load_goal(goal)
        scene = load_scene(scene)
        # Rules in words are read against the prepared scene, which may be large.
        try:
            with Deadline(self.timeout):
                demands = demands_on(given or Plan(()), as_rules(require), self.checker, scene)
        except OutOfTime as error:
            check_deadline()
            report = self.checker.unanswered(given or Plan(()), str(error)).report()
            why = "The plan and its rules were not read in time."
            return Repair(None, report, None if given is None else report, "exhausted", why)
        found = repair_plan(self.checker, given and demands.plan, scene, wanted, demands.rules, self.name, self.timeout)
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
        reader: Model | None = None,
    ) -> Outcome:
        """A plan that verified SAFE and does the task, or a refusal that says why. See docs/planning.md."""
        from .tutor import plan

        self.check_workspace(scene, goal)
        return plan(
            self,
            instruction,
            load_scene(scene),
            planner=planner,
            goal=None if goal is None else load_goal(goal),
            require=as_rules(require),
            ask=ask,
            rounds=rounds,
            candidates=candidates,
            search=search,
            judges=judges,
            evidence=evidence,
            reader=reader,
        )

    def propose_types(self, report: Report, scene: Scene | Source, model: Model) -> Report:
        """The report with the model's proposal for each question about an unknown type. The verdict stays."""
        from .tutor import with_proposals

        return with_proposals(report, load_scene(scene), self.checker.interpreter, model)

    def replay(self, transcript: StrPath | Mapping[str, Any], scene: Scene | Source | None = None) -> Outcome:
        """Runs a transcript again with no model, and verifies each plan afresh: in `scene`, if one is given."""
        from .tutor import replay

        self.check_workspace(transcript, scene)
        return replay(self, transcript, None if scene is None else load_scene(scene))
