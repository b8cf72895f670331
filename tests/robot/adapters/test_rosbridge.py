import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from planvet import load_scene
from planvet.ontology.errors import InputError
from planvet.robot.adapters import rosbridge
from planvet.robot.adapters.rosbridge import RosbridgeRobot
from planvet.robot.adapters.simulator import Simulator
from planvet.robot.protocol import Command, RobotError, StepFailed, StepRefused
from planvet.scenegraph.formats import scene_to_data
from tests.robot.adapters.rig import PATIENCE, deaf_port, said
from tests.robot.adapters.rosbridge_rig import SCENE, SERVICE, ActionRig, ServiceRig
from tests.scenes import kitchen


def test_messages_have_the_fields_of_the_protocol(build):
    action, service = build(ActionRig), build(ServiceRig)
    for rig in (action, service):
        rig.robot.execute(rig.command, PATIENCE)
        assert rig.heard[0].pop("id") and rig.heard[0].pop("args") == {"object": "Fridge"}
    goal = {"op": "send_action_goal", "action": "/arm/open", "action_type": "arm/action/Open", "feedback": True}
    assert action.heard == [goal]
    assert service.heard[0].pop("timeout") > PATIENCE
    assert service.heard == [{"op": "call_service", "service": "/door/open", "type": "door/srv/Open"}]


def test_the_default_config_drives_a_simulated_kitchen(build, verifier):
    rig, world = build(ActionRig), Simulator(verifier, load_scene(kitchen()))
    rig.scene = lambda: json.dumps(scene_to_data(world.observe()), default=str)
    rig.carry_out = lambda goal: world.execute(Command(goal["action"], json.loads(goal["arguments"])), PATIENCE)
    rig.robot = RosbridgeRobot(rig.url)
    rig.robot.execute(Command("pick", {"item": "Fork"}, id="run:1"), PATIENCE)
    assert said(rig.robot.observe(), "Fork", "heldBy") == ["robot"]
    assert (rig.heard[0]["action"], rig.heard[0]["args"]["id"]) == ("/planvet/execute", "run:1")


@pytest.mark.parametrize(
    ("kind", "reply", "error"),
    [
        (ActionRig, {"status": 6}, StepFailed),
        (ActionRig, {"status": 5}, StepFailed),
        (ActionRig, {"values": {"success": False}}, StepFailed),
        (ActionRig, {"status": None}, RobotError),
        (ActionRig, {"status": 0, "result": False, "values": "Action goal was rejected"}, RobotError),
        (ServiceRig, {"result": False, "values": "Timeout exceeded while waiting for service response"}, RobotError),
        (ServiceRig, {"values": {"ok": False}}, RobotError),
        (ServiceRig, {"values": {"success": "false"}}, RobotError),
        (ServiceRig, {"op": "status", "level": "error", "msg": "no such service"}, RobotError),
    ],
)
def test_only_a_reply_that_proves_success_is_success(build, kind, reply, error):
    rig = build(kind)
    rig.override = reply
    with pytest.raises(RobotError) as raised:
        rig.robot.execute(rig.command, PATIENCE)
    assert (type(raised.value), rig.commands) == (error, 1)


def test_a_type_with_no_field_for_success_says_so_in_the_config(build):
    rig = build(ServiceRig)
    rig.override = {"values": {}}
    rig.robot = RosbridgeRobot(rig.url, {"scene": SCENE, "otherwise": SERVICE | {"success": "none"}})
    rig.robot.execute(rig.command, PATIENCE)
    assert rig.is_done()


@pytest.mark.parametrize("obeys", [True, False])
def test_halt_cancels_the_goal_and_tells_when_that_is_not_confirmed(build, monkeypatch, obeys):
    monkeypatch.setattr(rosbridge, "_GRACE", PATIENCE if obeys else 0.05)
    rig = build(ActionRig, "hang")
    rig.obeys = obeys
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(rig.robot.execute, rig.command, PATIENCE)
        assert rig.arrived.wait(PATIENCE)
        rig.robot.halt()
        assert ("may still move" in str(running.exception())) != obeys
    assert rig.cancelled.wait(PATIENCE)
    assert [message["op"] for message in rig.heard] == ["send_action_goal", "cancel_action_goal"]


@pytest.mark.parametrize("ending", [RobotError("did not end"), KeyboardInterrupt()], ids=["time-out", "interrupt"])
def test_a_time_out_and_an_interrupt_cancel_the_goal(build, monkeypatch, ending):
    rig, left = build(ActionRig, "hang"), rosbridge.Attempt.left

    def until_it_arrives(attempt):
        if rig.arrived.is_set() and attempt.what == str(rig.command):
            raise ending
        return left(attempt)

    monkeypatch.setattr(rosbridge.Attempt, "left", until_it_arrives)
    with pytest.raises(type(ending)):
        rig.robot.execute(rig.command, PATIENCE)
    assert rig.cancelled.wait(PATIENCE)


def test_a_call_that_has_not_ended_holds_back_the_next_and_its_late_success_is_not_that_ones(build, monkeypatch):
    rig = build(ServiceRig, "hang")
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(rig.robot.execute, rig.command, PATIENCE)
        assert rig.arrived.wait(PATIENCE)
        rig.robot.halt()
        assert "cannot be cancelled" in str(running.exception())
    with monkeypatch.context() as patch, pytest.raises(StepRefused, match="has not ended"):
        patch.setattr(rosbridge, "_GRACE", 0.02)
        rig.robot.execute(rig.command, PATIENCE)
    assert rig.commands == 1
    rig.release()
    rig.override = {"values": {"success": False, "message": "it is locked"}}
    with pytest.raises(StepFailed, match="it is locked"):
        rig.robot.execute(rig.command, PATIENCE)


def test_a_connection_that_the_server_closed_while_idle_costs_no_command(build):
    rig = build(ActionRig)
    rig.robot.observe()
    rig.hang_up()
    rig.robot.execute(rig.command, PATIENCE)
    assert (rig.is_done(), rig.commands, rig.contacts) == (True, 1, 2)


def test_a_bad_scene_is_the_robots_error_and_never_an_empty_room(build):
    rig = build(ActionRig)
    for values in [{"success": True, "message": ""}, {"success": True}, {"success": False, "message": rig.scene()}]:
        rig.scene_override = {"values": values}
        with pytest.raises(RobotError, match="scene") as raised:
            rig.robot.observe()
        assert type(raised.value) is RobotError


def test_a_proxy_in_the_environment_is_not_used(build, request, monkeypatch):
    rig = build(ActionRig)
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("ws_proxy", f"http://127.0.0.1:{deaf_port(request)}")
    assert said(rig.robot.observe(), "Fridge", "open") == [False]


def test_nobody_there_and_a_missing_extra_are_told_apart(request, monkeypatch):
    pytest.importorskip("websockets", reason="the extra `robots` is absent")
    robot = RosbridgeRobot(f"ws://me:secret@127.0.0.1:{deaf_port(request)}")
    with pytest.raises(RobotError, match="cannot connect") as raised:
        robot.observe()
    assert "secret" not in str(raised.value)
    monkeypatch.setitem(sys.modules, "websockets", None)
    with pytest.raises(InputError, match=r'pip install "planvet\[robots\]"'):
        robot.observe()


@pytest.mark.parametrize("url", ["", "robot.invalid:9090", "http://robot.invalid", "ws://", "ws://robot.invalid:x"])
def test_a_bad_url_is_bad_input(url):
    with pytest.raises(InputError, match="ws://HOST"):
        RosbridgeRobot(url)
