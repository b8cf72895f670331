"""Makes the copy of a plan and its scene that a workspace keeps."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...axioms.store import Located, SavedPlan
from ...base import InputError
from ...scenegraph import Scene
from ...scenegraph.formats import load_scene, scene_to_data
from ...verifier import Engine
from ...verifier.plans import Goal, Plan, load_goal, load_plan
from ...verifier.reports import rules_of

if TYPE_CHECKING:
    from ...base import Source
    from ...verifier import Required

MAX_NAME = 200


def to_save(
    name: str,
    plan: Plan | Source,
    scene: Scene | Source,
    goal: Goal | Source | None,
    require: Required,
    workspace: Located | None,
    ontologies: Sequence[str],
) -> SavedPlan:
    """It is verified once, so that bad input is refused now and requirements in words are kept as rules."""
    if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME or not name.isprintable():
        raise InputError(f"{name!r:.80} is not a name for a plan", f"Give one line of at most {MAX_NAME} characters.")
    plan, scene = load_plan(plan), load_scene(scene)
    wanted = None if goal is None else load_goal(goal)
    with Engine(ontologies, workspace=workspace or False) as verifier:
        rules = rules_of(verifier.verify(plan, scene, goal=wanted, require=require).requirements)
    conditions = None if wanted is None else wanted.conditions
    return SavedPlan(name.strip(), plan.steps, scene_to_data(scene), conditions, tuple(rules), plan.instruction)
