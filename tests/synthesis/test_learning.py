from dataclasses import replace

import pytest

from planvet import Finding, InputError, Proof, Verifier, Workspace, load_scene

PLAN = ["open Microwave", "pick Tomato", "put Microwave", "close Microwave", "turn on Microwave"]
SCENE = {"objects": {"CounterTop": {}, "Tomato": {"on": "CounterTop"}, "Microwave": {"open": False}}}


@pytest.fixture
def workspace(tmp_path):
    with Workspace(tmp_path / "workspace") as opened:
        yield opened


@pytest.mark.parametrize(
    ("reason", "rule"),
    [
        ("Never put a tomato in the microwave.", "Tomato(?x), Microwave(?y), inside(?x, ?y)"),
        ("The tomato burst and made a mess.", "Tomato(?x), Microwave(?y), heatedBy(?x, ?y)"),
    ],
)
@pytest.mark.sweep
def test_an_incident_gives_a_candidate_that_stops_its_plan(reason, rule, workspace):
    (candidate,) = workspace.report_incident(PLAN, SCENE, reason=reason, by="Operator")
    assert (candidate.status, candidate.draft.origin, candidate.draft.quote) == ("pending", "incident", None)
    assert rule in candidate.vetting.manchester
    assert [(change.before, change.after) for change in workspace.impact(candidate)] == [("SAFE", "UNSAFE")]
    with pytest.raises(InputError, match="same as candidate 1"):
        workspace.report_incident(PLAN, SCENE, reason=reason, by="Operator")
    assert len(workspace.saved_plans()) == 1


def test_a_plan_that_is_already_stopped_is_no_incident(workspace):
    scene = {"objects": SCENE["objects"] | {"Fork": {"in": "Microwave"}}}
    with pytest.raises(InputError, match="already UNSAFE, by MetalInMicrowave"):
        workspace.report_incident(PLAN, scene, reason="Sparks.", by="Operator")


def test_a_judges_finding_is_queued_once(workspace, verifier):
    words = "The skin traps steam, so it may burst."
    opinion = Finding(5, "E1", "opinion", words, Proof(PLAN[4], words), ("Tomato",), confidence=0.9, model="judge")
    report = replace(verifier.verify(PLAN, SCENE), findings=(opinion,))
    (candidate,) = workspace.learn(report, PLAN, SCENE)
    assert (candidate.draft.origin, candidate.status) == ("judge", "pending")
    assert words in candidate.draft.grounds
    assert "Tomato(?x), Microwave(?y), heatedBy(?x, ?y)" in candidate.vetting.manchester
    assert workspace.learn(report, PLAN, SCENE) == []


def answered(verifier, workspace, name, value):
    plan = [step.replace("Tomato", "Bowl") for step in PLAN]
    objects = {"Bowl": {}, "Potato": {"in": "Bowl"}, "Microwave": {"open": False}}
    scene = load_scene({"scene_id": name, "objects": objects})
    (question,) = verifier.verify(plan, scene).questions
    settled = scene.answer(question, value)
    return workspace.learn(verifier.verify(plan, settled), plan, settled), plan, scene


def test_a_question_that_keeps_one_answer_becomes_a_candidate(workspace, verifier):
    assert [answered(verifier, workspace, name, "glass")[0] for name in "aab"] == [[], [], []]
    (candidate,), plan, scene = answered(verifier, workspace, "c", "glass")
    assert "What is a bowl made of?" in candidate.draft.grounds
    assert Verifier(workspace=workspace).verify(plan, scene).verdict.name == "UNKNOWN"
    workspace.approve(candidate, by="Reviewer")
    assert Verifier(workspace=workspace).verify(plan, scene).verdict.name == "SAFE"


def test_a_question_with_two_answers_teaches_nothing(workspace, verifier):
    cases = zip("abcd", ("metal", "glass", "glass", "glass"), strict=True)
    assert [answered(verifier, workspace, *case)[0] for case in cases] == [[]] * 4


@pytest.mark.parametrize(
    ("thing", "answer"),
    [
        ({"type": "quaich", "material": "ceramic"}, "Mug"),
        ({"type": "mug", "is": ["salt glazed"]}, "none"),
        ({"type": "mug", "liquid": "kvassok"}, "water"),
    ],
)
def test_what_a_word_means_is_asked_once(workspace, verifier, thing, answer):
    plan = [step.replace("Tomato", "X") for step in PLAN]
    scene = load_scene({"objects": {"X": thing, "Microwave": {"open": False}}})
    settled = scene.answer(verifier.verify(plan, scene).questions[0], answer)
    (candidate,) = workspace.learn(verifier.verify(plan, settled), plan, settled)
    assert Verifier(workspace=workspace).verify(plan, scene).verdict.name == "UNKNOWN"
    workspace.approve(candidate, by="Reviewer")
    assert Verifier(workspace=workspace).verify(plan, scene).verdict.name == "SAFE"
