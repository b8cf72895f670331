"""The MuJoCo panel in front of the simulator. A command arrives when the button has been pressed."""

from planvet import Command, Simulator
from planvet.robot.adapters.mujoco_panel import PanelRobot
from tests.conftest import ROOT
from tests.robot.adapters.rig import Rig
from tests.robot.grounding.rendered import FURNACE, furnace, look_once


class PanelRig(Rig):
    command = Command("press", {"control": "power", "target": "Furnace"}, "press power", "run:1")
    sign = ("Furnace", "powered", True)

    def __init__(self, request, fault=None):
        super().__init__(fault)
        rig = self
        if fault == "hang":
            # A short time-out would end a press before it arrives. The panel's own tests stop one under way.
            self.command = Command("open", {"target": "Furnace"}, "open Furnace", "run:1")
            self.sign = ("Furnace", "open", True)

        class Counted(Simulator):
            def execute(self, command, timeout):
                self.translate(command)
                rig.arrive()
                super().execute(command, timeout)

        scene = ROOT / "examples/devices/furnace-scene.yaml"
        behind = Counted(request.getfixturevalue("panels"), scene, [f"{fault}@1"] if fault else [])
        self.robot = look_once(request, PanelRobot(FURNACE, behind, panel=furnace()[0]))
