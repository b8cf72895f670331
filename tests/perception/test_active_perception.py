import pytest

from planvet import Question
from planvet.perception.detector import Detection, Detector
from planvet.perception.vision_model import VisionModel
from tests.perception.fake_models import KITCHEN, answered, drawn, said, staged, thing
from tests.scenes import asked

CLUTTER = [(name, (20 + 110 * i, 20, 60 + 110 * i, 60)) for i, name in enumerate(["apple", "fork", "knife", "cup"])]
MATERIAL = Question("Bowl/madeOf", "What is Bowl made of?", ("ceramic", "metal"), ("Bowl",))
GRIPPER = "unseen object in the gripper/type"
HEAT = ["pick Bowl", "open Microwave", "put Microwave", "close Microwave", "turn on Microwave"]


def clear_when_alone(value, first=("ceramic", 0.6)):
    return {"bowl made of": lambda alone: value if alone else first}


def test_a_plan_gets_the_same_verdict_from_fewer_looks(verifier):
    objects, plan = [*KITCHEN, *CLUTTER], ["find Bowl", "pick Bowl"]
    with staged(verifier, objects) as (perceiver, model):
        full = perceiver.perceive(drawn(objects))
        model.asked.clear()
        directed = perceiver.perceive(drawn(objects), plan=plan)
    for seen in (full, directed):
        report, questions = answered(verifier, plan, seen.scene)
        assert (report.verdict.name, questions) == ("SAFE", [GRIPPER])
    assert {fields[1] for fields in model.asked} == {"Is there a bowl in this photo?"}
    assert "nothing" in thing(directed.scene, "Fork").type.options


def test_a_closer_look_settles_just_the_fact_in_doubt(verifier):
    with staged(verifier, answers=clear_when_alone("metal")) as (perceiver, model):
        scene = perceiver.perceive(drawn(KITCHEN), plan=HEAT).scene
    assert ["What is the bowl made of?"] in model.asked
    assert said(scene, "Bowl", "madeOf") == "metal"
    assert "Bowl/madeOf" not in asked(verifier.verify(HEAT, scene))


@pytest.mark.parametrize(
    ("answers", "value"),
    [
        (clear_when_alone("metal"), "metal"),
        (clear_when_alone(("metal", 0.8)), None),
        (clear_when_alone("ceramic", ("metal", 0.8)), None),
    ],
    ids=["sure", "still doubtful", "against the first look"],
)
def test_a_look_answers_a_question_only_when_it_is_sure(verifier, answers, value):
    with staged(verifier, answers=answers) as (perceiver, model):
        seen = perceiver.perceive(drawn(KITCHEN))
        assert seen.look(MATERIAL) == (value and ("Bowl/madeOf", value, "staged"))
        calls = model.calls
        seen.look(MATERIAL)
        assert seen.look(Question("Bowl/Hot", "Is Bowl hot?", ("no", "yes"), ("Bowl",))) is None
        assert seen.look(Question("unseen living being/type", "Who?", ("Dog", "nothing"))) is None
        assert model.calls == calls


def test_the_planner_loop_looks_before_it_gives_up_and_says_who_answered(verifier):
    answers = {"Is there an apple": lambda alone: ("yes", 0.99 if alone else 0.6)}
    objects = [KITCHEN[0], CLUTTER[0]]
    with staged(verifier, objects, answers) as (perceiver, _):
        seen = perceiver.perceive(drawn(objects))
        scene = seen.scene.answer(Question(GRIPPER, "", ()), "nothing")
        outcome = verifier.plan("pick up the apple", scene, planner=lambda _: ["pick Apple"], ask=seen.look)
    assert outcome.report
    assert outcome.scene.answers == (
        *scene.answers,
        ("Apple/type", "Apple", "staged"),
    )
    assert verifier.replay(outcome.transcript).scene.answers == outcome.scene.answers


@pytest.mark.parametrize(("plan", "listings"), [("find Bowl", 1), ("find Towel", 6)])
def test_a_model_that_cannot_point_is_shown_the_tiles_only_for_what_is_missing(verifier, monkeypatch, plan, listings):
    monkeypatch.setattr(
        Detector, "detect", lambda _, view, __: [Detection("bowl", 0.9, (0, 0, 0.1, 0.1))][: view.width > 999]
    )
    monkeypatch.setattr(
        VisionModel, "objects", lambda _, view, __: shown.append(view) or [("towel", None)][: view.width < 999]
    )
    shown = []
    with staged(verifier, detector="staged", stage={"corners": lambda _: (0, 0, 0, 0)}) as (perceiver, _):
        scene = perceiver.perceive(drawn(KITCHEN), plan=[plan]).scene
    assert (len(shown), plan.split()[1] in {o.id for o in scene.objects}) == (listings, True)
