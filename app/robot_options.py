"""The options that choose a robot."""

from __future__ import annotations

import argparse
import os
from collections.abc import Callable

from ..base import InputError
from ..robot import Robot, Sheets, Simulator
from ..scenegraph import Question, Scene
from ..verification import Verifier

SIMULATED = ("simulator", "mujoco")
ROBOTS = "simulator (the default), mujoco, thor:FLOORPLAN, ws://HOST:PORT for rosbridge, or modbus://HOST:PORT"


def add_robot_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("robot").add_argument
    add("--robot", default="simulator", help=ROBOTS)
    add("--robot-config", metavar="FILE", help="the services and actions for rosbridge, or the Modbus register map")
    add("--world", metavar="SCENE", help="the simulator's world, where it is to differ from --scene")
    add("--fault", metavar="KIND@N", action="append", default=[], help="a fault for the simulator; repeatable")


def robot_from(
    arguments: argparse.Namespace, verifier: Verifier, scene: Scene | None, ask: Callable[[Question], str | None]
) -> Robot:
    """With no scene, a simulator takes up the world that it kept beside the journal."""
    name, config = arguments.robot, arguments.robot_config
    scheme, _, address = name.partition(":")
    if name not in SIMULATED and (arguments.world or arguments.fault):
        raise InputError("--world and --fault are for the simulator", "Leave them out.")
    if config and scheme not in ("ws", "wss", "modbus"):
        raise InputError(f"the robot {scheme} takes no --robot-config", "Leave it out.")
    if name in SIMULATED:
        return _simulated(arguments, verifier, scene, ask)
    if scheme == "thor" and address:
        from ..robot import ThorRobot

        thor = ThorRobot(scene=address)
        if not arguments.dry_run:
            # The engine takes longer to start than a step may.
            thor.observe()
        return thor
    if scheme in ("ws", "wss"):
        from ..robot import RosbridgeRobot

        return RosbridgeRobot(name, config)
    if scheme == "modbus" and address.startswith("//"):
        from ..robot import ModbusRobot

        if not config:
            raise InputError("Modbus needs a register map", "Give it as --robot-config FILE.")
        return ModbusRobot(address[2:].rstrip("/"), config)
    raise InputError(f"there is no robot {scheme!r}", f"Choose {ROBOTS}.")


def _simulated(
    arguments: argparse.Namespace, verifier: Verifier, scene: Scene | None, ask: Callable[[Question], str | None]
) -> Robot:
    journal = arguments.resume or arguments.journal
    kept = f"{journal}.world.json" if journal and not arguments.dry_run else None
    if scene is None and not (arguments.world or (kept and os.path.exists(kept))):
        raise InputError("no simulated world was kept for this run", "Give the --robot that it was on.", journal)
    if scene is not None and journal and os.path.lexists(journal):
        raise InputError("this journal exists already", "Resume it, or name a new file.", journal)
    simulator = Simulator(verifier, arguments.world or scene or str(kept), arguments.fault, keep=kept)
    if arguments.robot == "simulator":
        return simulator
    from ..robot import PanelRobot

    devices = list(Sheets(verifier.checker).in_scene(simulator.observe()).values())
    if len(devices) != 1:
        raise InputError(f"the scene has {len(devices)} devices with a sheet", "The MuJoCo panel needs just one.")
    return PanelRobot(devices[0].controls, simulator, ask=ask)
