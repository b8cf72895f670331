"""A Verifier loads its axioms when it is made, so it refuses an input from a project whose axioms it lacks."""

import pytest

from planvet import Guard, InputError, Simulator, Verifier, load_goal, load_plan, load_scene
from tests.axioms.store.test_location import project  # noqa: F401

PLAN, SCENE, GOAL = (f"lab/cases/{name}" for name in ("plan.txt", "scene.yaml", "goal.txt"))


@pytest.mark.parametrize(
    "call",
    [
        lambda v: v.verify(PLAN, "scene.yaml"),
        lambda v: v.verify(load_plan(PLAN), "scene.yaml"),
        lambda v: v.verify(["wait"], load_scene(SCENE)),
        lambda v: v.repair(None, "scene.yaml", goal=load_goal(GOAL)),
        lambda v: v.plan("Put the mug in the fridge.", SCENE),
        lambda v: v.replay(PLAN),
        lambda v: v.recheck(PLAN),
        lambda v: Guard(v).run(PLAN, "scene.yaml"),
        lambda v: Guard(v).run_procedure("start", SCENE),
        lambda v: Guard(v, Simulator(v, "scene.yaml")).resume(PLAN),
    ],
)
def test_an_input_from_another_project_is_refused(call):
    with pytest.raises(InputError, match="would be left out"):
        call(Verifier())


def test_a_choice_is_obeyed():
    assert Verifier().verify("plan.txt", "scene.yaml") and Verifier(workspace=False).verify(PLAN, SCENE)
    assert not Verifier(workspace="lab/.planvet").verify(PLAN, SCENE)
