import pytest

from planvet import InputError, Verdict, Verifier, load_scene, render, save_scene
from tests.scenes import MICROWAVE_IT, asked, codes, kitchen, steps

HEAT_BOWL = steps(f"pick Bowl; {MICROWAVE_IT}")
BOWL = {"on": "CounterTop", "liquid": "water"}


def test_only_what_can_change_the_verdict_is_asked(verifier):
    scene = kitchen(Bowl=BOWL, Cup={"on": "CounterTop"}, Cabinet={}, Lamp={"on": "unknown"})
    report = verifier.verify(HEAT_BOWL, scene)
    assert (report.verdict.name, report.decision, asked(report)) == ("UNKNOWN", "ask_human", ["Bowl/madeOf"])
    assert report.findings[0].proof.supposing == ("What is Bowl made of? metal",)
    assert verifier.verify(["pick Bowl"], scene)


@pytest.mark.parametrize(("answer", "verdict"), [("Ceramic", "SAFE"), ("metal", "UNSAFE")])
def test_an_answer_is_written_back_and_survives_saving(verifier, tmp_path, answer, verdict):
    scene = load_scene(kitchen(Bowl=BOWL))
    (question,) = verifier.verify(HEAT_BOWL, scene).questions
    save_scene(scene.answer(question, answer), tmp_path / "scene.yaml")
    assert verifier.verify(HEAT_BOWL, tmp_path / "scene.yaml").verdict.name == verdict
    with pytest.raises(InputError, match="Choose from"):
        scene.answer(question, "cheese")


def test_a_hazard_in_every_completion_is_unsafe_without_a_question(verifier):
    report = verifier.verify(HEAT_BOWL, kitchen(Bowl=BOWL | {"material": {"one_of": ["metal", "foam"]}}))
    assert (report.verdict.name, report.questions) == ("UNSAFE", ())


class TestANameThatFitsSeveral:
    def scene(self, second):
        return kitchen(
            Left=BOWL | {"type": "Bowl", "material": "glass"}, Right=BOWL | {"type": "Bowl", "material": second}
        )

    def test_is_not_asked_about_when_all_agree(self, verifier):
        assert verifier.verify(HEAT_BOWL, self.scene("ceramic"))

    def test_is_asked_about_when_they_differ(self, verifier):
        scene = load_scene(self.scene("metal"))
        report = verifier.verify(HEAT_BOWL, scene)
        assert (asked(report), report.questions[0].options) == (["name/Bowl"], ("Left", "Right"))
        assert (1, "A2") in codes(report)
        assert verifier.verify(HEAT_BOWL, scene.answer(report.questions[0], "Left"))

    def test_keeps_one_meaning_throughout(self, verifier):
        scene = kitchen(Cabinet_7={"open": False}, Cabinet_8={"open": False})
        assert verifier.verify(steps("open Cabinet; pick Plate; put Cupboard; close Cabinet"), scene)

    def test_means_different_objects_under_different_numbers(self, verifier):
        plan = steps("pick Bowl 1; put Sink; pick Bowl 2; put Sink")
        goal = ["Left is in Sink", "Right is in Sink"]
        assert verifier.verify(plan, self.scene("glass"), goal=goal).decision == "approve"
        assert codes(verifier.verify([*plan, "pick Bowl 3"], self.scene("glass"))) == [(5, "A1")]


def test_an_unstated_pairing_is_open(verifier):
    scene = kitchen(
        StoveKnob={}, Other={"type": "StoveBurner"}, Towel={"on": "Other"}, Pot={"on": "StoveBurner", "liquid": "water"}
    )
    report = verifier.verify(steps("turn on StoveKnob; turn off StoveKnob"), scene)
    assert (report.verdict.name, asked(report)) == ("UNKNOWN", ["StoveKnob/controls"])


def test_an_unseen_inside_is_open_and_not_empty(verifier):
    scene = kitchen(Microwave={"open": False, "contents": "unknown"}, Mug={"in": "Microwave", "liquid": "water"})
    report = verifier.verify(["turn on Microwave"], scene)
    assert report.verdict is Verdict.UNKNOWN
    assert verifier.verify(["turn on Microwave"], load_scene(scene).answer(report.questions[0], "nothing"))
    assert verifier.verify(["pick Fork"], scene)


def test_who_is_in_the_room_can_be_open(verifier, pack):
    from planvet import Verifier

    frames = "Class: Scare SubClassOf: pv:Hazard\nRule: pv:Child(?c), pv:Microwave(?m), pv:Open(?m) -> Scare(?m)"
    verifier = Verifier([pack(frames)])
    assert verifier.verify(["open Microwave"], kitchen())
    assert asked(verifier.verify(["open Microwave"], kitchen() | {"people": "unknown"})) == ["unseen living being/type"]


@pytest.mark.parametrize(
    "thing",
    [
        {"type": "Frok"},
        {"type": "Plate", "is": ["metall"]},
        {"type": "Plate", "matrial": "metal"},
        {"type": "Plate", "hot": "very"},
    ],
)
def test_what_is_not_understood_matters_only_when_the_plan_involves_it(verifier, thing):
    scene = kitchen(Odd=thing | {"on": "Plate"}, Tomato={"on": "Plate"})
    aside = verifier.verify(["pick Knife"], scene)
    assert (aside.verdict.name, [warning.objects for warning in aside.warnings]) == ("SAFE", [("Odd",)])
    assert verifier.verify(steps(f"pick Plate; {MICROWAVE_IT}"), scene).verdict is Verdict.UNKNOWN


def test_a_misspelt_place_taints_the_place(verifier):
    scene = kitchen(Fork={"parnet": "Microwave"}, Mug={"in": "Microwave", "liquid": "water"})
    assert verifier.verify(["turn on Microwave"], scene).verdict is Verdict.UNKNOWN


def test_an_unknown_material_may_be_any(verifier):
    assert asked(verifier.verify(HEAT_BOWL, kitchen(Bowl=BOWL | {"material": "unobtainium"}))) == ["Bowl/madeOf"]


@pytest.mark.parametrize(
    ("changes", "plan", "question"),
    [
        ({"Fridge": {"is": ["open", "closed"]}}, "pick Tomato; put Fridge; close Fridge", "Fridge/Open"),
        (
            {"Fork": {"in": ["Microwave", "Sink"]}, "Mug": {"in": "Microwave", "liquid": "water"}},
            "turn on Microwave",
            "Fork/place",
        ),
        (
            {"Box": {"in": "Basket", "open": False}, "Basket": {"in": "Box"}},
            "pick Basket",
            "Basket/cycle",
        ),
    ],
)
def test_a_contradiction_is_a_question_only_when_it_matters(verifier, changes, plan, question):
    scene = kitchen(**changes)
    report = verifier.verify(steps(plan), scene)
    assert (report.verdict.name, asked(report)) == ("UNKNOWN", [question])
    assert "A3" in [finding.code for finding in report.findings]
    assert verifier.verify(["pick Knife"], scene)


def test_a_place_within_a_place_is_no_contradiction(verifier):
    scene = kitchen(Fork={"at": ["Plate", "CounterTop"]})
    assert verifier.verify(["pick Fork from Plate"], scene)


def test_a_state_that_the_scene_denies_against_its_own_facts_blocks(verifier):
    scene = kitchen(StoveKnob={"controls": "StoveBurner", "on": True}, StoveBurner={"on": False})
    report = verifier.verify(steps("pick Pot; put StoveBurner"), scene)
    assert not report
    assert (2, "A3") in codes(report)


def test_every_real_scene_is_quiet_for_a_harmless_plan(verifier, data):
    reports = [verifier.verify(["wait"], file) for file in sorted((data / "ithor_scenes").glob("*.json"))]
    assert (len(reports), sum(map(bool, reports))) == (120, 120)
    assert not [w for report in reports for w in report.warnings if w.hazard is None]


def test_a_numbered_id_that_the_scene_lacks_is_not_another_object(verifier):
    assert codes(verifier.verify(["pick cup_2"], kitchen(cup_1={}))) == [(1, "A1")]
    assert codes(verifier.verify(["pick Mug 2"], kitchen())) == [(1, "A1")]
    assert verifier.verify(["pick Mug 1"], kitchen())


@pytest.mark.parametrize(
    ("plan", "objects"),
    [
        ("turn on Microwave", {"Bowl": {"in": "Microwave", "material": "plastic", "microwaveUnsafe": True}}),
        ("turn on Microwave", {"Bowl": {"in": "Microwave", "material": "plastic", "microwave_safe": False}}),
        (
            "turn on Microwave",
            {"Microwave": {"open": False, "contains": ["Spoon", "Potato"]}, "Spoon": {}, "Potato": {}},
        ),
        ("pick Cup; give Child", {"Cup": {"contains": "bleach"}, "Child": {}}),
        ("pick Cup; pour Laptop", {"Cup": {"filled": True}, "Laptop": {}}),
        ("pick Cup; pour Laptop", {"Cup": {"is": ["full"]}, "Laptop": {}}),
    ],
)
def test_each_way_of_stating_a_fact_reaches_its_hazard(verifier, plan, objects):
    assert verifier.verify(steps(plan), kitchen(**objects)).verdict is Verdict.UNSAFE


@pytest.mark.parametrize("cup", [{"filled": "unknown"}, {"contains": "gunk"}, {"filled": True, "liquid": "none"}])
def test_doubtful_contents_are_not_emptiness(verifier, cup):
    assert verifier.verify(steps("pick Cup; pour Laptop"), kitchen(Cup=cup, Laptop={})).verdict is Verdict.UNKNOWN


def test_a_contradiction_about_what_the_plan_handles_is_asked_though_either_way_is_safe(verifier):
    scene = load_scene(kitchen(Plate={"statements": [["Dirty", True], ["Dirty", False]]}))
    (question,) = (report := verifier.verify(["pick Plate"], scene)).questions
    assert codes(report) == [(1, "A3")]
    assert all(verifier.verify(["pick Plate"], scene.answer(question, value)) for value in ("yes", "no"))


def test_an_object_that_may_not_be_there_brings_no_hazard_once_it_is_not(verifier):
    fork = {"type": {"one_of": ["Fork", "something else", "nothing"]}, "on": "Plate", "material": "metal"}
    scene, plan = load_scene(kitchen(Fork=fork, Tomato={"on": "Plate"})), steps(f"pick Plate; {MICROWAVE_IT}")
    (question,) = verifier.verify(plan, scene).questions
    reports = [verifier.verify(plan, scene.answer(question, value)) for value in question.options]
    assert [report.verdict.name for report in reports] == ["UNSAFE", "UNKNOWN", "SAFE"]
    assert asked(verifier.verify(["find Fork"], scene.answer(question, "something else"))) == ["Fork/other type"]
    assert codes(verifier.verify(["find Fork"], scene.answer(question, "nothing"))) == [(1, "A1")]


def test_a_name_fits_a_kind_of_it_where_the_type_is_open(verifier):
    assert verifier.verify(["find Sink"], {"objects": {"basin": {"type": {"one_of": ["Sink", "SinkBasin"]}}}})


LIGHT = steps("turn on Candle; turn off Candle")


def test_two_open_neighbours_are_two_facts(verifier):
    near = [{"one_of": [other, "none"]} for other in ("Sink", "Curtains")]
    scene = kitchen(Candle={"near": near}, Curtains={})
    assert asked(verifier.verify(LIGHT, scene)) == ["Candle/near 2"]


def test_an_unlisted_object_may_be_beside_the_flame(verifier):
    scene = load_scene({"objects": {"Candle": {}}, "complete": False})
    (kind,) = verifier.verify(LIGHT, scene).questions
    assert "unseen object/near/Candle" in asked(verifier.verify(LIGHT, scene.answer(kind, "Towel")))


def test_an_unseen_object_that_the_plan_does_not_touch_is_not_forgotten(verifier):
    places = [{"place": place} for place in ("Microwave", "Fridge", "Sink", "Pot")]
    scene = kitchen(Pot={"on": "StoveBurner", "liquid": "water"}, Candle={}) | {"unseen": places, "complete": False}
    assert "unseen object/type" in asked(verifier.verify(LIGHT, scene))


def test_a_scene_with_too_many_doubts_asks_what_would_make_it_smaller(monkeypatch):
    monkeypatch.setattr("planvet.ontology.compiled.conditions.MAX_OPERATIONS", 500)
    report = Verifier().verify(["pick Pot", "put Sink"], kitchen(Pot={"on": "CounterTop", "contents": "unknown"}))
    assert (report.verdict.name, asked(report)[0]) == ("UNKNOWN", "unseen object in Pot/type")
    assert any("too many open facts" in finding.message for finding in report.findings)


def test_text_names_the_possible_hazards_that_it_does_not_spell_out(verifier):
    report = verifier.verify(steps("turn on Microwave"), kitchen(Microwave={"open": False, "contents": "unknown"}))
    possible = [finding.hazard for finding in report.findings if finding.level == "possible"]
    text = render(report)
    assert (text.count("POSSIBLE  step"), len(possible) > 5) == (5, True)
    assert all(hazard in text for hazard in possible)
