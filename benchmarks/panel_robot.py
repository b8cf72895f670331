"""Lets planvet drive one of the oracle's machines. It sees the scene keys, and nothing of the machine's history."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from benchmarks.panel_oracle import Machine
from planvet import Command, Scene, Verifier, load_scene

DEVICE_ID = "Unit"


@cache
def verifier_for(device: str) -> Verifier:
    return Verifier(devices=[device], workspace=False)


def scene_of(machine: Machine) -> Scene:
    return load_scene({"objects": {DEVICE_ID: {"type": machine.type, **machine.state}}})


def goal_of(wanted: Mapping[str, Any]) -> list[str]:
    def condition(key: str, value: Any) -> str:
        if isinstance(value, bool):
            return f"is {'' if value else 'not '}{key}"
        return "is not alarmed" if (key, value) == ("alarm", "none") else f"has {key} {value}"

    return [f"{DEVICE_ID} {condition(key, value)}" for key, value in wanted.items()]


class OracleRobot:
    def __init__(self, device: str, state: Mapping[str, Any], upset: str | None = None) -> None:
        self.machine = Machine(device, dict(state), upset)
        self.received: list[Command] = []
        self.violations: list[str] = []

    def observe(self) -> Scene:
        return scene_of(self.machine)

    def translate(self, command: Command) -> str:
        return str(command)

    def execute(self, command: Command, timeout: float) -> None:
        self.received.append(command)
        self.violations += judged(self.machine, command)

    def halt(self) -> None:
        """Each command is over when it returns."""

    def close(self) -> None:
        """There is no connection."""


def judged(machine: Machine, command: Command) -> list[str]:
    """Carries the command out, and gives the rules that it breaks."""
    arguments = command.arguments
    value = arguments.get("position") or arguments.get("amount", "")
    return machine.do(command.action, arguments.get("control", ""), value)
