"""Rendered panels for tests. A frame takes about a second to make and read, so they are shared."""

from functools import cache

import numpy as np
import pytest

from planvet import InputError
from planvet.llm.ocr import has_engine
from planvet.robot.adapters.mujoco_camera import Viewpoint
from planvet.robot.adapters.mujoco_world import SimulatedPanel
from planvet.robot.devices.sheet import load_device
from planvet.robot.grounding.choice import choose
from planvet.robot.grounding.locating import control_named
from planvet.robot.grounding.view import look

FURNACE = load_device("furnace").controls


@cache
def furnace():
    """The panel as its manual has it, and a frame of it."""
    if not has_engine():
        pytest.skip("Tesseract is not on PATH")
    try:
        panel = SimulatedPanel(FURNACE)
        return panel, panel.frame(Viewpoint(20, 12, 0.55))
    except InputError as error:
        pytest.skip(str(error))


@cache
def _views():
    return look(furnace()[1], FURNACE, np.array([0, 0, 1.0]))


def located(name):
    return choose(_views(), FURNACE, control_named(FURNACE, name))


def look_once(request, robot):
    """Has the robot ground each control in the one shared frame, which is read only once in all tests."""
    patch = request.getfixturevalue("monkeypatch")
    patch.setattr(robot.panel, "frame", lambda viewpoint: furnace()[1])
    patch.setattr("planvet.robot.adapters.mujoco_panel.locate", lambda frame, controls, name, **_: located(name))
    return robot
