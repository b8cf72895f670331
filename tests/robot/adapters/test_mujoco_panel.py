import os
import subprocess
import sys
from dataclasses import replace
from itertools import count

import pytest
import yaml

from planvet import Command, Guard, InputError, Simulator, StepFailed, StepRefused, load_scene
from planvet.robot.adapters import mujoco_panel
from planvet.robot.adapters.mujoco_camera import Viewpoint
from planvet.robot.adapters.mujoco_design import click
from planvet.robot.adapters.mujoco_panel import PanelRobot
from planvet.robot.adapters.mujoco_world import SimulatedPanel
from planvet.robot.devices.sheet import load_device
from tests.conftest import ROOT
from tests.robot.adapters.rig import PATIENCE, said
from tests.robot.grounding.rendered import FURNACE, furnace

SCENE = ROOT / "examples/devices/furnace-scene.yaml"


class Device:
    """It keeps what it is told."""

    def __init__(self, **keys):
        self.told, self.scene = [], load_scene({"objects": {"Furnace": {"mode": "purge", "setpoint": 500, **keys}}})

    def observe(self):
        return self.scene

    def translate(self, command):
        return str(command)

    def execute(self, command, timeout):
        self.told.append((command.action, *(v for k, v in command.arguments.items() if k != "target")))

    def halt(self):
        pass


def command(action, control, **more):
    return Command(action, {"control": control, **more, "target": "Furnace"})


@pytest.fixture
def aimed(monkeypatch):
    """A robot whose grounding is replaced by the true pose of a control, moved by an offset."""

    def make(at, offset=(0, 0, 0), **keys):
        panel, frame = furnace()
        pose = panel.truth(at)
        pose = replace(pose, centre=tuple(a + b for a, b in zip(pose.centre, offset, strict=True)))
        monkeypatch.setattr(panel, "frame", lambda viewpoint: frame)
        monkeypatch.setattr(mujoco_panel, "locate", lambda *_, **__: pose)
        return PanelRobot(FURNACE, Device(**keys), panel=panel)

    return make


@pytest.mark.parametrize("from_cold", [False, pytest.param(True, marks=pytest.mark.sweep)])
def test_a_verified_plan_heats_the_furnace_by_camera_and_contact(panels, from_cold):
    furnace()
    scene = yaml.safe_load(SCENE.read_text("utf-8"))
    scene["objects"]["Furnace"].update({} if from_cold else {"powered": True, "mode": "heat"})
    robot = PanelRobot(FURNACE, Simulator(panels, scene))
    plan = ["press power", "turn mode to heat"] if from_cold else []
    plan += ["set setpoint to 300 °C", "press start", "wait for Furnace"]
    run = Guard(panels, robot).run(plan, scene)
    assert (run.status, run.report.verdict.name) == ("completed", "SAFE")
    assert (robot.panel.detent("mode"), robot.panel.detent("setpoint")) == (3, 28)
    assert [said(robot.observe(), "Furnace", key) for key in ("temperature", "ready")] == [[300], [True]]


def mislabelled(**options):
    """STOP is labelled START too."""
    furnace()
    panel = SimulatedPanel([replace(c, labels=("START",)) if c.name == "stop" else c for c in FURNACE])
    return PanelRobot(FURNACE, Device(), panel=panel, **options)


def test_a_doubtful_control_is_refused_with_its_question_and_not_touched(monkeypatch):
    robot = mislabelled()
    monkeypatch.setattr(robot.panel, "press", lambda *_: pytest.fail("the gripper moved"))
    with pytest.raises(StepRefused, match="2 controls are labelled START") as refusal:
        robot.execute(command("press", "start"), PATIENCE)
    question = refusal.value.question
    assert (question.id, robot.behind.told) == ("control:Furnace:start", [])
    assert question.options[0].startswith("row 3, column 1, labelled START, at (")
    with pytest.raises(InputError, match="does not answer"):
        robot.answer(question, "the left one")


@pytest.mark.sweep
@pytest.mark.parametrize("to", ["the robot", "the scene"])
def test_an_answer_holds_from_another_viewpoint(to):
    robot = mislabelled()
    with pytest.raises(StepRefused) as refusal:
        robot.execute(command("press", "start"), PATIENCE)
    question, robot.viewpoint = refusal.value.question, Viewpoint(-20, -10)
    if to == "the robot":
        robot.answer(question, question.options[0])
    else:
        robot.behind.scene = robot.behind.scene.answer(question, question.options[0])
    robot.execute(command("press", "start"), PATIENCE)
    assert robot.behind.told == [("press", "start")]


@pytest.mark.sweep
def test_ask_settles_a_question_within_the_step():
    replies = iter([lambda question: "the left one", lambda question: question.options[0]])
    robot = mislabelled(ask=lambda question: next(replies)(question))
    with pytest.raises(StepRefused, match="does not answer"):
        robot.execute(command("press", "start"), PATIENCE)
    for _ in range(2):
        robot.execute(command("press", "start"), PATIENCE)
    assert robot.behind.told == [("press", "start")] * 2


@pytest.mark.parametrize("amount", ["20", "490", "500", "1200"])
def test_a_dial_is_turned_from_where_the_scene_has_it_though_the_aim_is_off(aimed, amount):
    robot = aimed("setpoint", (0.001, 0.002, -0.002))
    robot.execute(command("set", "setpoint", amount=amount), PATIENCE)
    assert robot.behind.told == [("set", "setpoint", amount)]
    assert robot.panel.detent("mode") == 1


def test_a_selector_is_turned_back(aimed):
    robot = aimed("mode")
    robot.execute(command("turn", "mode", position="standby"), PATIENCE)
    assert robot.behind.told == [("turn", "mode", "standby")]


def test_the_device_is_told_of_the_button_that_was_really_pressed(aimed):
    robot = aimed("stop")
    with pytest.raises(StepFailed, match=r"it did press\(control=stop"):
        robot.execute(command("press", "start"), PATIENCE)
    assert robot.behind.told == [("press", "stop")]


@pytest.mark.parametrize("offset", [(0, 0.04, 0), (-0.008, 0, 0)], ids=["beside it", "short of it"])
def test_a_miss_fails_and_tells_the_device_nothing(aimed, offset):
    robot = aimed("start", offset)
    with pytest.raises(StepFailed, match="moved no control"):
        robot.execute(command("press", "start"), PATIENCE)
    assert robot.behind.told == []


def test_a_halted_turn_reports_where_the_dial_came_to_rest(aimed, monkeypatch):
    robot, ticks = aimed("setpoint"), count()
    turn = robot.panel.turn

    def halting(pose, angle, stopped):
        return turn(pose, angle, lambda: (next(ticks) == 400 and robot.halt()) or stopped())

    monkeypatch.setattr(robot.panel, "turn", halting)
    with pytest.raises(StepFailed, match="It was halted"):
        robot.execute(command("set", "setpoint", amount="1200"), PATIENCE)
    [(_, _, amount)] = robot.behind.told
    assert 500 < int(amount) == 20 + 10 * robot.panel.detent("setpoint") < 1200


def test_nothing_moves_without_time_or_from_an_unknown_position(aimed):
    robot = aimed("mode", mode={"one_of": ["heat", "purge"]})
    with pytest.raises(StepRefused, match="does not say where mode stands"):
        robot.execute(command("turn", "mode", position="heat"), PATIENCE)
    with pytest.raises(StepRefused, match="The time ran out before"):
        robot.execute(command("press", "start"), 0)
    assert robot.behind.told == []


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (command("press", "eject"), "no control 'eject'"),
        (command("press", "mode"), "mode is a selector"),
        (command("turn", "mode"), "has no position"),
        (command("turn", "mode", position="grill"), "It has: standby, purge"),
        *((command("set", "setpoint", amount=x), "from 20 to 1200, in clicks of 10") for x in ("805", "1210", "nan")),
    ],
)
def test_what_the_panel_cannot_do_is_bad_input(aimed, bad, message):
    with pytest.raises(InputError, match=message):
        aimed("start").translate(bad)


@pytest.mark.sweep
@pytest.mark.parametrize("device", ["furnace", "drive", "autoclave", "laser-cutter"])
def test_every_control_of_a_shipped_panel_can_be_worked(device):
    furnace()
    controls = load_device(device).controls
    panel = SimulatedPanel(controls)
    for control in controls:
        pose = panel.truth(control.name)
        if control.kind == "button":
            assert panel.press(pose).pressed == [control.name]
        elif control.kind != "gauge":
            assert panel.turn(pose, click(control)).turned == {control.name: 1}


@pytest.mark.sweep
@pytest.mark.parametrize("back_end", ["disable", "crayon"])
def test_the_users_gl_back_end_is_kept_and_its_failure_is_explained(back_end):
    furnace()
    code = "from tests.robot.grounding.rendered import *; SimulatedPanel(FURNACE).frame(Viewpoint())"
    environment = {**os.environ, "MUJOCO_GL": back_end}
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=environment, capture_output=True, text=True)
    assert "InputError: MuJoCo cannot render" in done.stderr and "libosmesa6" in done.stderr
