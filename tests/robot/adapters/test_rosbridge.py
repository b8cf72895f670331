import json
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext

import pytest

from planvet import load_scene
from planvet.base.errors import InputError
from planvet.robot.adapters import rosbridge
from planvet.robot.adapters.rosbridge import RosbridgeRobot
from planvet.robot.adapters.simulator import Simulator
from planvet.robot.protocol import Command, NotAtRest, RobotError, StepFailed, StepRefused
from planvet.scenegraph.formats import scene_to_data
from tests.robot.adapters.rig import PATIENCE, deaf_port, said
from tests.robot.adapters.rosbridge_rig import CANCELED, SCENE, SERVICE, ActionRig, OldActionRig, ServiceRig
from tests.scenes import kitchen

versions = pytest.mark.parametrize("kind", [ActionRig, OldActionRig])


@contextmanager
def under_way(rig):
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(rig.robot.execute, rig.command, PATIENCE)
        assert rig.arrived.wait(PATIENCE)
        yield running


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


@versions
@pytest.mark.parametrize("fault", ["hang", "late"])
@pytest.mark.parametrize("hidden", [False, True])
def test_a_halt_returns_when_the_goal_is_cancelled_however_late_it_is_accepted(build, kind, fault, hidden):
    rig = build(kind, fault, hidden=hidden)
    with under_way(rig) as running:
        assert not rig.is_done()
        rig.robot.halt()
        assert rig.ends == [CANCELED]
        assert isinstance(running.exception(), RobotError)
    assert fault == "hang" or rig.dropped_cancels >= rig.accept_after


def test_a_halt_does_not_cancel_the_next_goal(build, monkeypatch):
    monkeypatch.setattr(rosbridge, "_REPEAT", 0.5)
    rig, second = build(ActionRig, "hang"), Command("open", {"target": "Fridge"}, id="run:2")
    with under_way(rig):
        rig.robot.halt()
    cancellers = [thread for thread in threading.enumerate() if thread.name == "planvet-cancel"]
    rig.carry_out = lambda _: [thread.join(PATIENCE / 4) for thread in cancellers]
    rig.robot.execute(second, PATIENCE)
    assert [message["op"] for message in rig.heard if message["id"].endswith(second.id)] == ["send_action_goal"]


@versions
def test_a_goal_is_still_cancelled_after_the_halt_has_given_up(build, short_halt, kind):
    rig = build(kind, "late")
    rig.accept_after = 10**6
    with under_way(rig):
        with pytest.raises(NotAtRest, match="not confirmed"):
            rig.robot.halt()
        rig.accept_after = 0
        assert rig.comes_to(lambda: rig.ends == [CANCELED])


@versions
@pytest.mark.parametrize("ending", [RobotError("did not end"), KeyboardInterrupt()], ids=["time-out", "interrupt"])
def test_a_time_out_and_an_interrupt_cancel_the_goal(build, monkeypatch, kind, ending):
    rig, left = build(kind, "hang"), rosbridge.CommandTimer.left

    def until_it_arrives(attempt):
        if rig.arrived.is_set() and attempt.what == str(rig.command):
            raise ending
        return left(attempt)

    monkeypatch.setattr(rosbridge.CommandTimer, "left", until_it_arrives)
    with pytest.raises(type(ending)):
        rig.robot.execute(rig.command, PATIENCE)
    assert rig.comes_to(lambda: rig.ends == [CANCELED])


@pytest.mark.parametrize("kind", [ActionRig, OldActionRig, ServiceRig])
def test_a_call_that_has_not_ended_holds_back_the_next_and_its_late_success_is_not_that_ones(build, short_halt, kind):
    rig, second = build(kind, "hang"), Command("open", {"target": "Fridge"}, id="run:2")
    rig.obeys = False
    with under_way(rig) as running:
        with pytest.raises(NotAtRest):
            rig.robot.halt()
        assert "may still move" in str(running.exception())
    with pytest.raises(StepRefused, match="may still be under way"):
        rig.robot.execute(second, PATIENCE)
    assert rig.commands == 1
    rig.release()
    rig.override = {"values": {"success": False, "message": "it is locked"}}
    with pytest.raises(StepFailed, match="it is locked"):
        rig.robot.execute(second, PATIENCE)


@pytest.mark.parametrize(
    ("reply", "ended"),
    [
        ({"result": False, "values": "Timeout exceeded while waiting for service response"}, False),
        ({"op": "status", "level": "error", "msg": "something"}, False),
        ({"result": False, "values": "Service /door/open does not exist"}, True),
    ],
)
def test_an_error_of_rosbridge_itself_is_not_the_end_of_a_call(build, short_halt, reply, ended):
    rig = build(ServiceRig)
    rig.override = reply
    with pytest.raises(RobotError):
        rig.robot.execute(rig.command, PATIENCE)
    with nullcontext() if ended else pytest.raises(NotAtRest):
        rig.robot.halt()


def test_an_idle_action_does_not_prove_the_end_of_a_goal_that_is_yet_to_be_accepted(build, short_halt):
    rig = build(ActionRig, "late")
    with under_way(rig):
        rig.hang_up()
        with pytest.raises(NotAtRest, match="connection is gone"):
            rig.robot.halt()


def test_a_connection_that_the_server_closed_while_idle_costs_no_command(build):
    rig = build(ActionRig)
    rig.robot.observe()
    rig.hang_up()
    rig.robot.execute(rig.command, PATIENCE)
    assert (rig.is_done(), rig.commands, rig.contacts) == (True, 1, 3)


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
