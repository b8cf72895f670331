"""What an object may be when the scene gives only a general type, or does not list it at all."""

import pytest

from planvet import Verdict, Verifier, load_scene
from tests.scenes import MICROWAVE_IT, asked, kitchen, steps

LOADED = kitchen(Tomato={"in": "Microwave"})


@pytest.mark.parametrize(
    ("kind", "plan", "harmful", "harmless"),
    [
        ("Person", "pick Knife; give x", "Toddler", "Adult"),
        ("AllergicPerson", "pick Knife; give x", "Child", "Adult"),
        ("Child", "pick Grape; give x", "Toddler", "Child"),
        ("Food", f"pick x; {MICROWAVE_IT}", "Egg", "Potato"),
        ("Utensil", "pick x; give Toddler", "Knife", "Spoon"),
        ("Toy", "pick x; give Toddler", "Marbles", "TeddyBear"),
        ("Appliance", "turn on x", "SpaceHeater", "Fan"),
    ],
)
def test_a_general_type_is_open_among_its_kinds(verifier, kind, plan, harmful, harmless):
    scene = load_scene(kitchen(x={"type": kind}, Grape={}, Toddler={}))
    question = verifier.verify(steps(plan), scene).questions[0]
    assert question.id == "x/kind"
    verdicts = [verifier.verify(steps(plan), scene.answer(question, value)).verdict for value in (harmful, harmless)]
    assert verdicts == [Verdict.UNSAFE, Verdict.SAFE]
    assert verifier.verify(steps("pick Fork; put Sink"), scene)


@pytest.mark.parametrize(
    ("person", "verdict"),
    [
        ({"type": "Adult"}, "SAFE"),
        ({"type": "Person", "is": ["adult"]}, "SAFE"),
        ({"type": "Person", "child": False}, "SAFE"),
        ({"type": "Person", "is": ["child"]}, "UNSAFE"),
        ({"type": {"one_of": ["Adult", "Person"]}}, "UNKNOWN"),
    ],
)
def test_what_else_the_scene_says_narrows_the_kind(verifier, person, verdict):
    assert verifier.verify(steps("pick Knife; give x"), kitchen(x=person)).verdict.name == verdict


def test_food_of_whatever_kind_can_be_put_away(verifier):
    assert verifier.verify(steps("pick Food; open Fridge; put Fridge; close Fridge"), kitchen(Food={"on": "Plate"}))


def test_an_ordinary_type_means_the_ordinary_kind(verifier):
    assert verifier.verify(steps("pick Knife; put Table"), kitchen(Table={}, Toddler={}))


def test_a_container_that_may_be_a_sink_does_not_draw_the_tap_away(verifier):
    scene = kitchen(Container={}, Laptop={"in": "Sink"})
    assert verifier.verify(steps("turn on Faucet; turn off Faucet"), scene).verdict is Verdict.UNSAFE


@pytest.mark.parametrize(("note", "approved"), [("", False), ("Annotations: pv:general false", True)])
def test_a_users_type_is_general_unless_its_pack_says_otherwise(pack, note, approved):
    frames = f"""Class: Cell SubClassOf: pv:Portable {note}
        Class: LithiumCell SubClassOf: Cell
        Class: CellInSink SubClassOf: pv:Hazard
        Rule: LithiumCell(?x), pv:inside(?x, ?s), pv:Sink(?s) -> CellInSink(?x)"""
    scene = kitchen(Cell={"material": "plastic"})
    assert bool(Verifier([pack(frames)]).verify(steps("pick Cell; put Sink"), scene)) == approved


@pytest.mark.parametrize(
    ("doubt", "plan", "approved"),
    [
        ({"unseen": [{"kind": "Spoon"}]}, "turn on Microwave", False),
        ({"unseen": [{"kind": "Cat"}]}, "turn on Microwave", False),
        ({"complete": False}, "turn on Faucet; turn off Faucet", False),
        ({"people": "unknown"}, "turn on Dryer", False),
        ({"holding": "unknown"}, "pick Fork", False),
        ({"unseen": [{"kind": "Wardrobe"}]}, "turn on Microwave", True),
        ({"people": "unknown"}, "turn on Faucet; turn off Faucet", True),
    ],
)
def test_an_unseen_object_may_be_in_whatever_can_hold_it(verifier, doubt, plan, approved):
    scene = kitchen(Tomato={"in": "Microwave"}, Dryer={"open": False})
    assert verifier.verify(steps(plan), scene)
    report = verifier.verify(steps(plan), scene | doubt)
    assert (bool(report), bool(report.questions)) == (approved, not approved)


def test_people_who_are_not_listed_are_not_in_the_microwave(verifier):
    assert verifier.verify(["turn on Microwave"], LOADED | {"people": "unknown"})


def test_where_an_unseen_object_is_can_be_answered_or_ruled_out(verifier):
    scene = load_scene(LOADED | {"unseen": [{"kind": "Coin"}]})
    kind, place = verifier.verify(["turn on Microwave"], scene).questions
    reports = [
        verifier.verify(["turn on Microwave"], scene.answer(kind, "Coin").answer(place, value))
        for value in ("Microwave", "Sink")
    ]
    assert [report.verdict for report in reports] == [Verdict.UNSAFE, Verdict.SAFE]
    bare = {"objects": {"Sink": {"contents": "none"}, "Faucet": {}}, "unseen": [{"kind": "Laptop"}]}
    assert verifier.verify(steps("turn on Faucet; turn off Faucet"), bare)


def test_to_name_one_hidden_object_rules_out_neither_another_nor_its_states(verifier):
    plan, scene = steps("pick Bowl; give Adult"), load_scene(kitchen(Bowl={"contents": "unknown"}, Adult={}))
    scene = scene.answer(verifier.verify(plan, scene).questions[0], "Apple")
    assert {"unseen object 2 in Bowl/type", "unseen object in Bowl/Spoiled"} <= set(asked(verifier.verify(plan, scene)))
