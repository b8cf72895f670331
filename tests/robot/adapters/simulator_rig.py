"""The built-in simulator is its own world, so a command arrives as soon as it is understood."""

from planvet.robot.adapters.simulator import Simulator
from tests.robot.adapters.rig import Rig


class SimulatorRig(Rig):
    def __init__(self, request, fault=None):
        super().__init__(fault)
        rig = self

        class Counted(Simulator):
            def execute(self, command, timeout):
                self.translate(command)
                rig.arrive()
                super().execute(command, timeout)

        scene = {"objects": {"Fridge": {"open": False}}}
        self.robot = Counted(request.getfixturevalue("verifier"), scene, [f"{fault}@1"] if fault else [])
