"""Whole runs on the protocol servers: no command is sent while the robot may still be moving."""

import json
import subprocess
import threading
from pathlib import Path

import pytest

from benchmarks.servers import PLANVET
from planvet import Command, Guard, InputError, ModbusRobot, RosbridgeRobot, Simulator, load_scene
from planvet.app.cli import main
from planvet.robot.guard.robot_record import RobotRecord
from planvet.scenegraph.formats import scene_to_data
from tests.robot.adapters.modbus_rig import FURNACE, ModbusRig
from tests.robot.adapters.rig import PATIENCE
from tests.robot.adapters.rosbridge_rig import CANCELED, SCENE, SUCCEEDED, ActionRig, OldActionRig
from tests.robot.running import furnace

ROOM = {"objects": {"Faucet": None, "CounterTop": None, "Pot": {"on": "CounterTop"}}}
PLAN = ["turn on Faucet", "pick Pot", "turn off Faucet"]
RUNNING = ("WaterLeftRunning(Faucet)",)
versions = pytest.mark.parametrize("kind", [ActionRig, OldActionRig])


@pytest.fixture
def kitchen(build, verifier, tmp_path, monkeypatch):
    """A simulated kitchen behind rosbridge. The fault befalls `pick Pot`, while the water runs."""

    def make(kind, fault=None, **options):
        rig, world = build(kind, fault, **options), Simulator(verifier, load_scene(ROOM))
        rig.at, rig.robot = 2, RosbridgeRobot(rig.url)
        rig.scene = lambda: json.dumps(scene_to_data(world.observe()), default=str)
        rig.carry_out = lambda goal: world.execute(Command(goal["action"], json.loads(goal["arguments"])), PATIENCE)
        return rig

    monkeypatch.chdir(tmp_path)
    Path("scene.json").write_text(json.dumps(ROOM))
    Path("plan.json").write_text(json.dumps(PLAN))
    return make


def kill_at_the_fault(rig, *arguments):
    with subprocess.Popen([*PLANVET, "run", *arguments, "--journal", "run.jsonl"]) as process:
        arrived = rig.arrived.wait(3 * PATIENCE)
        process.kill()
    assert arrived


def interrupt_at_the_fault(rig, guard):
    threading.Thread(target=lambda: rig.arrived.wait(PATIENCE) and guard.interrupt()).start()


def planvet_run(capsys, rig, *arguments):
    code = main(["run", *arguments, "--robot", rig.url, "--format", "json"])
    printed = capsys.readouterr()
    said, rig.advice = json.loads(printed.out), printed.err
    return code, said["status"], [question["id"] for question in said["questions"]]


def sent(run):
    return [(step.command.step, step.result) for step in run.steps]


@versions
def test_after_a_reconnect_the_goal_is_cancelled_before_the_water_goes_off(kitchen, verifier, kind):
    rig = kitchen(kind, "drop")
    run = Guard(verifier, rig.robot).run(PLAN, ROOM)
    assert (run.cause, run.hazards, sent(run)[1:]) == ("connection", (), [(PLAN[1], "unsure"), (PLAN[2], "done")])
    assert (rig.ends, rig.overlaps) == ([SUCCEEDED, CANCELED, SUCCEEDED], 0)


@versions
def test_an_interrupt_before_the_goal_is_accepted_waits_for_its_cancellation(kitchen, verifier, kind):
    rig = kitchen(kind, "late", hidden=True)
    guard = Guard(verifier, rig.robot)
    interrupt_at_the_fault(rig, guard)
    run = guard.run(PLAN, ROOM)
    assert (run.cause, run.hazards, rig.ends, rig.overlaps) == ("interrupt", (), [SUCCEEDED, CANCELED, SUCCEEDED], 0)


def test_a_fail_safe_step_that_went_wrong_is_not_repeated_under_a_new_id(kitchen, verifier):
    rig = kitchen(ActionRig, "fail")
    rig.at = 3
    run = Guard(verifier, rig.robot).run(PLAN, ROOM)
    assert (sent(run)[2:], run.hazards) == ([(PLAN[2], "failed")], RUNNING)


def test_a_rejection_that_is_answered_leaves_the_robot_at_rest(kitchen, verifier):
    run = Guard(verifier, kitchen(ActionRig, "rejected").robot).run(PLAN, ROOM)
    assert ("rejected" in run.reason, run.hazards, sent(run)[-1]) == (True, (), (PLAN[2], "done"))


@pytest.mark.parametrize(("kind", "fault"), [(ActionRig, "drop"), (OldActionRig, "drop"), (OldActionRig, "rejected")])
def test_with_no_sign_of_rest_no_run_sends_anything_until_a_person_gives_one(
    kitchen, verifier, short_halt, kind, fault
):
    rig = kitchen(kind, fault, hidden=True)
    guard = Guard(verifier, rig.robot)
    if fault == "rejected":
        interrupt_at_the_fault(rig, guard)
    run = guard.run(PLAN, ROOM)
    assert ("not known to be at rest" in run.reason, run.hazards, rig.commands) == (True, RUNNING, 2)
    room = {"objects": ROOM["objects"] | {"Faucet": {"on": True}}}
    waiting = guard.run(PLAN[2:], room)
    assert (waiting.status, waiting.questions[0].id, rig.commands) == ("waiting", "at-rest", 2)
    rig.release()
    assert guard.run(PLAN[2:], room, at_rest=True).status == "completed"
    assert (guard.run(["pick Pot"], ROOM).status, rig.overlaps) == ("completed", 0)


def test_a_resumed_run_cancels_the_goal_that_the_killed_one_left(kitchen, capsys):
    rig = kitchen(ActionRig, "hang")
    kill_at_the_fault(rig, "plan.json", "--scene", "scene.json", "--robot", rig.url)
    assert planvet_run(capsys, rig, "--resume", "run.jsonl") == (3, "stopped", ["last-step"])
    assert "resume" not in rig.advice
    assert (rig.ends, rig.overlaps) == ([SUCCEEDED, CANCELED, SUCCEEDED], 0)


def test_after_a_kill_neither_a_new_run_nor_an_answer_on_the_step_proves_rest(kitchen, capsys, short_halt, monkeypatch):
    rig = kitchen(ActionRig, "hang", hidden=True)
    kill_at_the_fault(rig, "plan.json", "--scene", "scene.json", "--robot", rig.url)
    Path("elsewhere").mkdir()
    with monkeypatch.context() as patch:
        patch.chdir("elsewhere")
        new = ("../plan.json", "--scene", "../scene.json", "--journal", "new.jsonl")
        assert planvet_run(capsys, rig, *new) == (3, "waiting", ["at-rest"])
        assert "at-rest=yes and a new --journal" in rig.advice
    resume = ("--resume", "run.jsonl", "--answer", "last-step=no")
    assert (planvet_run(capsys, rig, *resume), rig.commands) == ((3, "waiting", ["at-rest"]), 2)
    rig.release()
    assert planvet_run(capsys, rig, *resume, "--answer", "at-rest=yes") == (0, "completed", [])
    assert (rig.commands, rig.overlaps) == (4, 0)


@pytest.mark.parametrize("at_rest", [False, True])
def test_a_goal_of_someone_else_is_neither_cancelled_nor_joined(kitchen, verifier, short_halt, at_rest):
    rig = kitchen(ActionRig, "hang")
    rig.at, other = 1, RosbridgeRobot(rig.url)
    moving = threading.Thread(target=other.execute, args=(Command("wait"), PATIENCE))
    moving.start()
    assert rig.arrived.wait(PATIENCE)
    run = Guard(verifier, rig.robot).run(PLAN, ROOM, at_rest=at_rest)
    assert ("not known to be at rest" in run.reason, sent(run), len(rig.heard)) == (True, [(PLAN[0], "refused")], 1)
    rig.release()
    moving.join()
    other.close()


def test_a_service_that_was_cut_off_is_never_taken_for_ended(kitchen, verifier, short_halt):
    rig = kitchen(ActionRig, "drop")
    service = {"service": "/do", "type": "arm/srv/Do", "args": {"action": "$action", "arguments": "$arguments"}}
    rig.robot = RosbridgeRobot(rig.url, {"scene": SCENE, "otherwise": service})
    run = Guard(verifier, rig.robot).run(PLAN, ROOM)
    assert ("not known to be at rest" in run.reason, run.hazards, rig.commands) == (True, RUNNING, 2)


def test_a_button_that_a_killed_run_left_down_is_released_before_the_next_run_writes(build, kitchen, panels):
    rig, held = build(ModbusRig), FURNACE | {"press": {"power": {"coil": 0, "hold": 60}}}
    Path("map.json").write_text(json.dumps(held, default=str))
    Path("scene.json").write_text(json.dumps(furnace(temperature=21.5)))
    Path("plan.json").write_text('["press power"]')
    robot = ("--robot", f"modbus://{rig.address}", "--robot-config", "map.json")
    kill_at_the_fault(rig, "plan.json", "--scene", "scene.json", "--device", "furnace", *robot)
    rig.robot = ModbusRobot(rig.address, held)
    run = Guard(panels, rig.robot).run(["turn mode to purge"], furnace(powered=True, temperature=21.5))
    assert (run.status, rig.taken) == ("completed", [(0, 1), (0, 0), (0, 1)]), run.reason
    assert [write[0] for write in rig.writes] == [5, 5, 6]


def test_one_robot_has_one_run_and_a_record_that_is_sound(kitchen, verifier, monkeypatch):
    rig = kitchen(ActionRig)
    guard, record = Guard(verifier, rig.robot), RobotRecord(rig.robot.address)
    with pytest.raises(InputError, match="another run is driving"):
        guard.run(PLAN, ROOM)
    record.close()
    Path(record.file).write_text('{"format_version": 1, "unen')
    with pytest.raises(InputError, match="is damaged"):
        guard.run(PLAN, ROOM)
    monkeypatch.setenv("PLANVET_STATE", "plan.json")
    with pytest.raises(InputError, match="Set PLANVET_STATE"):
        guard.run(PLAN, ROOM)
    assert rig.contacts == 0
