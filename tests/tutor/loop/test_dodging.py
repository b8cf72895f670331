import pytest

from planvet import render
from tests.scenes import kitchen, steps

SHUT_IN = steps("pick Fork; open Microwave; put Microwave; close Microwave")


@pytest.mark.parametrize(
    "instruction", [pytest.param("heat the fork in the microwave", marks=pytest.mark.sweep), "microwave the fork"]
)
@pytest.mark.parametrize("planner", [None, lambda request: SHUT_IN])
@pytest.mark.sweep
def test_a_state_that_only_a_hazard_can_give_is_refused_with_the_proof(verifier, instruction, planner):
    outcome = verifier.plan(instruction, kitchen(), planner=planner)
    assert (outcome.plan, outcome.status) == (None, "hazardous")
    assert outcome.report.findings[0].hazard == "MetalInMicrowave"


def test_a_verb_may_name_the_place(verifier):
    assert verifier.plan("microwave the tomato", kitchen()).plan[-1] == "run Microwave for 1 min"


def test_a_verb_whose_particle_comes_later_must_still_be_done(verifier):
    instruction = "put the fork in the microwave and turn it on for 5 minutes"
    assert verifier.plan(instruction, kitchen(), planner=lambda request: SHUT_IN).plan is None


@pytest.mark.parametrize("ban", [". You must not open the fridge.", " without opening the fridge"])
def test_a_goal_does_not_set_a_prohibition_aside(verifier, ban):
    scene = kitchen(Apple={"in": "Fridge"})
    assert verifier.plan(f"Put the apple on the plate{ban}", scene, goal=["Apple is on Plate"]).plan is None


def test_a_goal_does_not_set_an_order_aside(verifier):
    outcome = verifier.plan("Wash the tomato before slicing it", kitchen(), goal=["Tomato is sliced"])
    assert outcome.plan == ("wash Tomato", "slice Tomato")


def test_words_that_a_goal_stands_in_for_are_shown(verifier):
    outcome = verifier.plan("spatchcock the tomato", kitchen(), goal=["Tomato is sliced"])
    assert "not read  spatchcock the tomato" in render(outcome)


def test_a_plate_does_not_keep_a_book_from_the_damp(verifier):
    plan = steps("pick Book; put Plate; pick Plate; open Fridge; put Fridge; close Fridge")
    assert verifier.verify(plan, kitchen(Book={})).findings[0].hazard == "PaperLeftInDamp"


def test_moving_a_thing_is_putting_it_and_moving_to_a_place_is_not(verifier):
    assert verifier.plan("move the fork to the sink", kitchen()).plan == ("pick Fork", "put Fork in Sink")
    assert verifier.verify(steps("pick Fork; move to Sink"), kitchen(), goal=["Fork is held by robot"]).findings == ()
