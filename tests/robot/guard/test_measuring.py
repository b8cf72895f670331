"""Times, amounts, rooms and positions: in the simulator, in what the guard believes, and in the scene it leaves."""

from dataclasses import replace

import pytest

from planvet import Guard, Simulator, load_plan, load_scene, save_scene
from planvet.robot.adapters.faults import Killed
from tests.robot.guard.test_deadlines import said
from tests.robot.running import Watched, showing
from tests.scenes import steps
from tests.verifier.test_clock import STOVE

POT = {"on": "StoveBurner", "liquid": "water", "volume": "1 l", "temperature": "20 °C"}
COOKING = {"objects": {**STOVE, "Pot": POT, "Potato": {"in": "Pot"}}}
TABLE = {
    "Jug": {"type": "Pot", "liquid": "water", "volume": "1 l", "mass": "1 kg"},
    "Mug": {"material": "ceramic", "capacity": "300 ml"},
}
HOME = {
    "Kitchen": {},
    "Bedroom": {},
    "robot": {"in": "Kitchen"},
    "Door": {"in": "Kitchen", "connects": "Bedroom", "open": True},
    "Stove": {"in": "Kitchen", "position": [0, 0.9, 0], "size": [0.2, 0.03, 0.2]},
    "Pot": {"on": "Stove", "liquid": "water"},
    "Towel": {"in": "Kitchen", "position": [2, 0.9, 0]},
    "Desk": {"in": "Bedroom", "position": [8, 0.4, 0], "size": [1, 0.8, 1]},
}
SIMMER = steps("turn on Stove; wait 20 minutes; turn off Stove")


@pytest.mark.parametrize(
    ("scene", "plan"),
    [
        (COOKING, "turn on StoveKnob; wait until the pot is boiling; wait 3 steps; turn off StoveKnob; wait 1 h"),
        (COOKING, "run StoveKnob for 2 min; let cool Pot for 5 min; cook Potato; let cool Pot"),
        ({"objects": {"Toaster": {}, "BreadSliced": {"in": "Toaster"}}}, "turn on Toaster taking 2 s; wait 10 min"),
        ({"objects": TABLE}, "pick Jug; pour 0.1 l into Mug; pour 150 ml into Mug"),
        ({"objects": {**TABLE, "Mug": {"material": "ceramic"}}}, "pick Jug; pour 100 ml into Mug"),
        ({"objects": HOME}, "pick Towel; put Desk; go to Kitchen; run Stove for 3 min"),
        ({"objects": {"Bedroom": {}, "Fridge": {"open": False}}}, "open Fridge for 20 s"),
    ],
)
def test_the_simulator_does_what_the_verifier_predicts(verifier, scene, plan):
    robot, plan = Simulator(verifier, scene), steps(plan)
    run = Guard(verifier, robot).run(plan, scene)
    assert (run.status, run.differences) == ("completed", ()), run.reason
    predicted = verifier.checker.simulate(load_plan(plan), load_scene(scene), None, (), "auto").clock.now
    assert robot.clock.now() == pytest.approx(float(predicted), abs=0.01)


def test_a_command_has_its_time_its_condition_and_its_unit(verifier):
    scene = {"objects": {**STOVE, **TABLE, "pot_1": {"type": "Pan", **POT}}}
    plan = "pick Jug taking 2 s; pour 0.1 l into Mug; turn on StoveKnob; wait until the pan is boiling"
    run = Guard(verifier).run(steps(f"{plan}; run StoveKnob for 1 min"), scene, dry_run=True)
    pick, pour, _, wait, burn = (sent.command for sent in run.steps)
    assert (pick.arguments, pick.takes, burn.arguments["duration"]) == ({"item": "Jug"}, "2", "60")
    assert (pour.arguments["amount"], pour.arguments["unit"], wait.arguments) == (
        "100",
        "ml",
        {"until": "pot_1 is boiling"},
    )


def test_a_wait_that_ends_before_its_state_has_come_has_failed(verifier):
    plan = steps("turn on StoveKnob; wait until Pot is boiling; turn off StoveKnob")
    run = Guard(verifier, Simulator(verifier, COOKING, ["stuck@2"])).run(plan, COOKING)
    assert (run.cause, run.steps[-1].purpose) == ("failure", "safety")


@pytest.mark.parametrize(("mass", "status"), [("1.02 kg", "completed"), ("2 kg", "stopped")])
def test_a_slightly_different_amount_is_believed_and_is_no_difference(verifier, mass, status):
    robot = Watched(verifier, {"objects": TABLE}, sees=showing(1, Jug={"type": "Pot", "mass": mass}))
    run = Guard(verifier, robot).run(["pick Jug", "pour 50 ml into Mug"], {"objects": TABLE})
    assert (run.status, bool(run.differences), f"{said(run.scene, 'Jug', 'mass')} kg") == (status, not run, mass)


def test_a_slightly_different_amount_can_make_the_rest_unsafe(verifier):
    robot = Watched(verifier, {"objects": TABLE}, sees=showing(2, Mug={"volume": "204 ml"}))
    plan = steps("pick Jug; pour 200 ml into Mug; pour 98 ml into Mug")
    run = Guard(verifier, robot).run(plan, {"objects": TABLE}, require=["always volume of Mug is below 300 ml"])
    assert (run.cause, run.differences, robot.steps) == ("drift", (), plan[:2])


def test_a_noisy_sensor_does_not_fill_the_journal(verifier, tmp_path):
    robot, looks = Simulator(verifier, {"objects": TABLE}), []

    def observe():
        looks.append(None)
        return load_scene({"complete": False, "objects": {"Jug": {"type": "Pot", "volume": f"{1000 + len(looks)} ml"}}})

    robot.observe = observe
    assert Guard(verifier, robot).run(["wait 1 h"], {"objects": TABLE}, journal=tmp_path / "run")
    assert len(looks) > 10 and '"during"' not in (tmp_path / "run").read_text()


def test_the_scene_after_a_run_has_its_times_and_amounts(verifier, tmp_path):
    lit = {"objects": {**COOKING["objects"], "StoveKnob": {"controls": "StoveBurner", "on": True}}}
    run = Guard(verifier, robot := Simulator(verifier, lit)).run(["wait 2 min"], lit)
    save_scene(run.scene, tmp_path / "now.yaml")
    for scene in (load_scene(tmp_path / "now.yaml"), robot.state()):
        assert (said(scene, "Pot", "timeHeated"), said(scene, "Pot", "temperature")) == ("2 min", "60 °C")
        rest = verifier.checker.simulate(load_plan(["wait until Pot is boiling"]), scene, None, (), "auto")
        assert round(rest.clock.now) == 120


def test_an_open_amount_is_written_as_its_interval(verifier):
    scene = {"objects": {**TABLE, "Jug": {**TABLE["Jug"], "volume": "500 to 800 ml"}}}
    robot = Watched(verifier, scene, sees=showing(0, Mug={}))
    run = Guard(verifier, robot).run(["pick Jug", "pour 100 ml into Mug"], scene)
    assert said(run.scene, "Jug", "volume") == "400 to 700 ml"


def test_a_kept_world_keeps_its_stopwatches(verifier, tmp_path):
    plan, world = steps("turn on StoveKnob; wait 57 s; turn off StoveKnob"), tmp_path / "world.json"
    with pytest.raises(Killed):
        Guard(verifier, Simulator(verifier, COOKING, ["kill@2"], keep=world)).run(plan, COOKING)
    assert said(Simulator(verifier, world, keep=world).state(), "StoveBurner", "timeOn") == "1 min"


def test_a_time_that_the_robot_reports_is_believed(verifier):
    robot = Watched(verifier, COOKING, sees=showing(1, StoveBurner={"time_on": "7 min"}))
    run = Guard(verifier, robot, clock=robot.inner.clock).run(["turn on StoveKnob", "turn off StoveKnob"], COOKING)
    assert run
    rule = "always time on of StoveBurner is below 5 min"
    robot = Watched(verifier, COOKING, sees=showing(1, StoveBurner={"time_on": "7 min"}))
    assert not Guard(verifier, robot).run(["turn on StoveKnob", "turn off StoveKnob"], COOKING, require=[rule])


def test_the_scene_after_a_run_has_its_rooms_and_positions(verifier, tmp_path):
    scene = {"objects": HOME | {"Towel": {"in": "Kitchen", "position": [0.15, 0.9, 0]}}}
    run = Guard(verifier).run(["pick Towel", "put Desk"], scene)
    save_scene(run.scene, tmp_path / "now.yaml")
    now = load_scene(tmp_path / "now.yaml")
    assert ([value for _, value in now.robot.statements], verifier.verify(SIMMER, now).verdict.name) == (
        ["Bedroom"],
        "SAFE",
    )
    assert verifier.verify(["close Door", "open Door"], now).verdict.name == "SAFE"
    assert {o.id: o.size for o in now.objects}["Desk"] == (1, 0.8, 1)


@pytest.mark.parametrize(("x", "cause", "listed"), [(1.98, "", 0), (3, "", 1), (0.15, "drift", 1)])
def test_a_position_is_believed(verifier, x, cause, listed):
    robot = Simulator(verifier, {"objects": HOME}, [f"change@2+1 min:Towel: {{position: [{x}, 0.9, 0]}}"])
    run = Guard(verifier, robot).run(SIMMER, {"objects": HOME})
    assert (run.cause, len(run.differences), robot.clock.now() < 70) == (cause, listed, bool(cause))
    assert {o.id: o.position for o in run.scene.objects}["Towel"] == (x, 0.9, 0)


def test_the_robot_s_own_room_is_believed(verifier):
    scene = load_scene({"objects": HOME})
    away = load_scene({"objects": HOME | {"robot": {"in": "Bedroom"}}}).robot
    robot = Watched(verifier, scene, sees=lambda count, seen: replace(seen, robot=away) if count > 1 else seen)
    run = Guard(verifier, robot).run(SIMMER, scene, require=["never robot is in Bedroom"])
    assert (run.cause, run.steps[1].message) == ("drift", "broken off") and "Bedroom" in run.differences[0]
