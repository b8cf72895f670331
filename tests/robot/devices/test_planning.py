import pytest

from planvet.scenegraph.formats import load_scene
from planvet.tutor.loop.panel_words import read_for_a_device
from planvet.tutor.loop.phrasing import Phrasing
from planvet.tutor.verifier import checker_of
from tests.robot.running import furnace

DRIVE = {"objects": {"Pump drive": {"type": "MotorDrive"}}}


def test_a_goal_gets_the_procedures_that_it_depends_on(panels):
    found = panels.repair(None, furnace(powered=True), goal=["Furnace has temperature 800", "Furnace has setpoint 800"])
    assert [step for step in found.plan if "setpoint" not in step] == [
        *("turn mode to bakeout", "press start", "wait for Furnace"),
        *("turn mode to heat", "press start", "wait for Furnace"),
    ]


def test_the_search_learns_a_pack_s_temporal_rule(panels):
    found = panels.repair(None, furnace(powered=True, temperature=600), goal=["Furnace is open"])
    assert found.plan == ("wait for Furnace", "read thermometer", "open Furnace")


def test_a_repair_adds_steps_and_keeps_what_each_step_did(panels):
    plan = ["turn mode to purge", "press start", "wait for Furnace"]
    found = panels.repair(plan, furnace(powered=True))
    assert [change for change in found.diff if change.kind != "keep"] == [("add", "press gas")]


def test_a_repair_does_not_get_round_a_limit_by_doing_something_else(panels):
    refused = panels.repair(["set setpoint to 1200"], furnace())
    assert (refused.plan, refused.status, refused.report.findings[0].hazard) == (None, "hazardous", "FurnaceAboveLimit")


def test_an_open_fact_that_decides_is_asked(panels):
    found = panels.repair(None, furnace(powered=True, mode="heat", charge=None), goal=["Furnace is ready"])
    assert (found.status, [question.id for question in found.report.questions]) == ("unclear", ["Furnace/charge"])


def test_an_instruction_is_planned_and_a_step_is_taken_as_it_stands(panels):
    assert panels.plan("Please purge the furnace.", furnace(powered=True)).plan[-2:] == (
        "press start",
        "wait for Furnace",
    )
    assert panels.plan("press power", furnace(powered=True)).plan == ("press power",)


def read(verifier, words, scene):
    return read_for_a_device(words, Phrasing(checker_of(verifier), load_scene(scene)))


@pytest.mark.parametrize(
    ("words", "goal"),
    [
        ("Turn off the pump drive.", ["is not powered"]),
        ("Stop the motor and put the brake on", ["is not running", "is braked"]),
        ("run it at 30Hz in reverse", ["is running", "has mode local", "has direction reverse", "has setpoint 30"]),
        ("Put the selector on tune", ["has mode tune"]),
    ],
)
def test_words_become_a_goal(panels, words, goal):
    asked = read(panels, words, DRIVE)
    assert (set(asked.goal), asked.unread) == ({f"Pump drive {condition}" for condition in goal}, [])


@pytest.mark.parametrize(
    "words",
    [
        "heat it to 800 °F",
        "heat it to 300 or 400",
        "don't open the door",
        "never turn the gas on",
        "heat it to 300 for 2 hours",
        "open the door if it is cool",
        "turn off the gas and the power",
        "switch it on, then switch it off",
        "please",
    ],
)
def test_words_that_are_not_all_understood_give_no_plan(panels, words):
    assert read(panels, words, furnace()).unread


def test_an_instruction_about_something_else_is_left_to_the_household(panels):
    scene = {"objects": {**furnace()["objects"], "Fridge": {"open": True}}}
    assert read(panels, "close the door", scene) is None
    assert panels.plan("close the fridge", scene).plan == ("close Fridge",)
