import pytest

from planvet.scenegraph.formats import load_scene
from planvet.tutor.loop.device_instructions import out_of_order, read_for_a_device
from planvet.tutor.loop.object_names import ObjectNames
from tests.conftest import ROOT
from tests.robot.running import furnace, kitchen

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
    return read_for_a_device(words, ObjectNames(verifier.checker, load_scene(scene)))


@pytest.mark.parametrize(
    ("words", "goal"),
    [
        ("Turn off the pump drive.", ["is not powered"]),
        ("Stop the motor and put the brake on", ["is not running", "is braked"]),
        ("run it at 30Hz in reverse", ["is running", "has mode local", "has direction reverse", "has setpoint 30"]),
        ("Put the selector on tune", ["has mode tune"]),
        ("Setpoint: 30 Hz", ["has setpoint 30"]),
        ("Go ahead and stop tuning", ["is not running"]),
        ("let the motor spin down", ["is not running", "is not spinning"]),
        ("Could you turn the dial up to forty-two hertz for me?", ["has setpoint 42"]),
        ("Let the brake go so I can turn the shaft.", ["is not braked"]),
        ("Open the guard, because the coupling squeaks", ["is open"]),
        ("Start tuning and wait for it to finish", ["is tuned"]),
        ("Make sure the guard is closed and the brake is on", ["is closed", "is braked"]),
        ("Don't leave the drive switched on", ["is not powered"]),
        ("Open the drive's guard", ["is open"]),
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
        "is the furnace running?",
        "the furnace is running",
        "keep the door from opening",
        "raise the temperature by 100 degrees",
        "heat it to 300 \u2109",
        "set the dial to >300",
        "wait 30",
        "cool to 100",
        "start furnace 2",
        "turn on the gas, then turn it off",
        "the gas is off, open it",
        "heat the flammable charge to 300",
        "heat it to over 800 °C",
        "raise the temperature 100 degrees",
        "heat it to 300 slowly",
        "heat it to 300 tomorrow",
        "heat it to 300, it is full of petrol",
        "heat it to 300 because it must not pass 400",
        "heat it to 300 without purging",
        "leave the purge for tomorrow",
        "purge it, otherwise switch it off",
        "start it when I am back",
        "switch it off when it's done",
        "turn the furnace and the gas off",
        "take the charge and close the door",
        "I will open the door. Turn the gas on.",
        "should I open the door",
        "make the alarm go off",
    ],
)
def test_words_that_are_not_all_understood_give_no_plan(panels, words):
    assert read(panels, words, furnace()).unread


def test_to_let_something_go_is_not_to_apply_it(panels):
    assert read(panels, "let go of the clamp", ROOT / "examples/devices/autoclave-scene.yaml").unread


def test_what_an_instruction_states_is_checked_and_is_no_order(panels):
    words = "The door is open. Turn the gas off."
    assert read(panels, words, furnace(open=True)).goal == ("Furnace is not gas on",)
    assert "the scene does not agree" in read(panels, words, furnace()).unread[0].why


@pytest.mark.parametrize(
    "words", ["open the door, but purge first", "Purge it. Open the door when it's done.", "before opening up, purge"]
)
def test_words_of_order_put_one_part_first(panels, words):
    assert read(panels, words, furnace()).order == ((("Furnace is purged",), ("Furnace is open",)),)


def test_an_instruction_about_something_else_is_left_to_the_household(panels):
    scene = {"objects": {**furnace()["objects"], "Fridge": {"open": True}}}
    assert read(panels, "close the door", scene) is None
    assert panels.plan("close the fridge", scene).plan == ("close Fridge",)


@pytest.mark.parametrize(
    "words", ["there's a fire", "the laser is on fire", "fire in the laser", "fire!", "cut the paper", "cut it off"]
)
def test_nothing_but_an_order_fires_the_laser(panels, words):
    assert read(panels, words, ROOT / "examples/devices/laser-cutter-scene.yaml").unread


def test_a_device_s_name_is_a_verb_only_before_its_object(panels):
    scene = ROOT / "examples/devices/autoclave-scene.yaml"
    assert read(panels, "switch the autoclave on", scene).goal == ("Autoclave is powered",)
    assert read(panels, "autoclave the load", scene).goal == ("Autoclave is sterilised",)


def test_a_start_keeps_the_settings_that_nobody_named(panels):
    scene = furnace(powered=True, mode="heat", setpoint=300, charge="sealed vessel")
    assert read(panels, "start the furnace", scene).goal == ("Furnace is running", "Furnace has mode heat")


def test_a_repair_does_not_start_another_program(panels):
    scene = furnace(powered=True, mode="heat", setpoint=300, charge="flammable")
    assert panels.repair(["press start"], scene).plan[-2:] == ("turn mode to heat", "press start")


def test_the_order_of_an_instruction_is_kept(panels):
    assert panels.plan("close the door, then switch it on", furnace(open=True)).plan == ("close Furnace", "press power")
    assert panels.plan("close the door after you power up", furnace(open=True)).plan == ("press power", "close Furnace")
    object_names = ObjectNames(panels.checker, load_scene(furnace(open=True)))
    asked = read_for_a_device("close the door, then switch it on", object_names)
    assert list(out_of_order(asked, ["press power", "close Furnace"], object_names))


@pytest.mark.parametrize(("number", "status"), [(1150, "hazardous"), (805, "exhausted")])
def test_a_number_that_cannot_be_dialled_is_refused_at_once(panels, number, status):
    refused = panels.repair(None, furnace(), goal=[f"Furnace has setpoint {number}"])
    assert (refused.status, refused.report.steps, refused.trials) == (status, (f"set setpoint to {number}",), 1)


def test_a_wait_is_kept_with_a_device_s_pack_loaded(panels):
    outcome = panels.plan("turn on the faucet, wait 5 minutes, then turn off the faucet", kitchen())
    assert (outcome.plan, outcome.report.findings) == (("turn on Faucet", "wait 5 minutes", "turn off Faucet"), ())


def test_no_wait_lets_a_hazardous_program_go_on(panels):
    scene = furnace(powered=True, running=True, mode="heat", setpoint=300, charge="sealed vessel")
    assert panels.verify(["wait 60 minutes", "press stop"], scene).findings[0].hazard == "SealedVesselInFurnace"


@pytest.mark.parametrize("keys", [{"contains": "gasoline"}, {"broken": True}, {"unplugged": True}, {"setpoint": -40}])
def test_what_a_device_s_rules_do_not_cover_keeps_it_from_starting(panels, keys):
    assert panels.verify(["press start"], furnace(powered=True, mode="heat", **keys)).verdict.name == "UNKNOWN"


@pytest.mark.parametrize("between", [["wait"], ["open Laser", "close Laser"], ["press stop"]])
def test_a_countdown_goes_stale(panels, between):
    plan = ["press power", "press air", "read airlamp", "read goggles", "press countdown", *between, "press start"]
    assert (
        panels.verify(plan, ROOT / "examples/devices/laser-cutter-scene.yaml").findings[0].hazard == "LaserUnannounced"
    )
