"""`every`, `any` and plurals mean what they say, or stop the plan."""

import pytest

from planvet import InputError
from tests.scenes import kitchen, steps

LIT = {"objects": {"front": {"type": "StoveBurner", "on": True}, "rear": {"type": "StoveBurner", "on": True}}}
PLATES = kitchen(Plate={"on": "CounterTop", "dirty": True}, Plate_2={"on": "CounterTop", "dirty": True})
BOWLS = kitchen(Bowl={"material": "glass"}, Bowl_2={"material": "metal"})


@pytest.mark.parametrize("name", ["every plate", "each plate", "all of the plates", "both plates", "the plates"])
def test_all_is_not_one(verifier, name):
    report = verifier.verify([f"wash {name}"], PLATES)
    assert (report.verdict.name, report.steps) == ("SAFE", ("wash Plate", "wash Plate_2"))
    assert verifier.verify([f"wash {name}"], kitchen())
    goal, rule = [f"{name} is in Sink"], f"{name} must be in the sink by the end"
    one, both = steps("pick Plate; put Sink"), steps("pick Plate; put Sink; pick Plate_2; put Sink")
    assert [verifier.verify(plan, PLATES, goal=goal).decision for plan in (one, both)] == ["repair", "approve"]
    assert [verifier.verify(plan, PLATES, require=rule).verdict.name for plan in (one, both)] == ["UNSAFE", "SAFE"]


def test_repair_reaches_a_goal_about_all(verifier):
    plan = verifier.repair(None, PLATES, goal=["every plate is clean"]).plan
    assert verifier.verify(plan, PLATES, goal=["Plate is clean", "Plate_2 is clean"]).decision == "approve"


def test_one_thing_is_not_in_every_place(verifier):
    with pytest.raises(InputError, match="means several objects"):
        verifier.verify(steps("pick Fork; put Plate"), PLATES, goal=["Fork is on every plate"])


@pytest.mark.parametrize("name", ["any bowl", "a bowl"])
def test_any_is_not_the_one_with_the_types_name(verifier, name):
    heat = "open Microwave; put Microwave; close Microwave; turn on Microwave"
    assert verifier.verify(steps(f"pick Bowl; {heat}"), BOWLS)
    assert verifier.verify(steps(f"pick {name}; {heat}"), BOWLS).questions[0].options == ("Bowl", "Bowl_2")
    assert not verifier.verify(steps("pick Bowl_2; put Sink"), BOWLS, require=f"never put {name} in the sink")


@pytest.mark.parametrize(
    "instruction", ["Make sure the stove is off", "turn off the stove", "ensure the burners are off"]
)
def test_the_stove_is_off_when_each_burner_is(verifier, instruction):
    plan = verifier.plan(instruction, LIT).plan
    assert verifier.verify(plan, LIT, goal=["front is off", "rear is off"]).decision == "approve"
    assert verifier.verify(["turn off front"], LIT, goal=["the stove is off"]).decision == "repair"


@pytest.mark.parametrize(
    ("instruction", "goal"),
    [
        ("wash the dishes", "Plate is clean; Plate_2 is clean"),
        ("wash the plates", "Plate is clean; Plate_2 is clean"),
        ("put the cutlery in the sink", "Fork is in Sink; Knife is in Sink; Spoon is in Sink"),
    ],
)
def test_plan_does_not_do_one_for_all(verifier, instruction, goal):
    scene = kitchen(Spoon={}, Plate={"dirty": True}, Plate_2={"dirty": True})
    assert verifier.verify(verifier.plan(instruction, scene).plan, scene, goal=steps(goal)).decision == "approve"


def test_a_verb_that_names_an_appliance_is_done_in_it(verifier):
    scene = kitchen(Potato={"on": "CounterTop"})
    assert any("Microwave for" in step for step in verifier.plan("microwave the potato on the plate", scene).plan)
    assert verifier.plan("microwave the potato", {"objects": {"Potato": {}, "Oven": {}}}).status == "unclear"


def test_a_second_any_need_not_be_the_first(verifier):
    scene = {"objects": {"front": {"type": "StoveBurner"}, "rear": {"type": "StoveBurner"}}}
    assert verifier.verify(["turn on a burner", "turn off the burner"], scene)
    assert not verifier.verify(["turn on any burner", "turn off any burner"], scene)


def test_a_mass_noun_is_all_that_there_is_of_it(verifier):
    scene = kitchen(Fork={"dirty": True}, Spoon={"dirty": True})
    assert verifier.verify(["wash Fork"], scene, goal=["the cutlery is clean"]).decision == "repair"
    assert verifier.verify(["wash cutlery"], scene, goal=["the cutlery is clean"]).decision == "approve"


def test_an_id_that_is_a_types_name_does_not_hide_the_others(verifier):
    scene = {"objects": {"StoveBurner": {"on": True}, "StoveBurner_2": {"on": True}}}
    assert sorted(verifier.plan("turn off the stove burner", scene).plan) == [f"turn off {x}" for x in scene["objects"]]
