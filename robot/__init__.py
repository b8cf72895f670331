"""Runs verified plans under guard, on household robots and industrial panels."""

from typing import TYPE_CHECKING

from ..base import on_first_use

if TYPE_CHECKING:
    from .adapters.faults import Killed, read_fault
    from .adapters.modbus import ModbusRobot
    from .adapters.mujoco_panel import PanelRobot
    from .adapters.rosbridge import RosbridgeRobot
    from .adapters.simulator import Simulator
    from .adapters.thor import ThorRobot
    from .devices.memory import DeviceMemory
    from .devices.sheet import Sheets, load_device
    from .grounding.frame import RGBDFrame
    from .grounding.locating import locate
    from .grounding.pose import ControlPose
    from .guard.guard import LOOK_EVERY, MARGIN, STEP_TIMEOUT, WAIT_TIMEOUT, Guard
    from .guard.journal import lock
    from .guard.replay import ReplayFrame, replay_text
    from .guard.run_rendering import render_run
    from .guard.run_result import Run
    from .guard.runner import AT_REST, LAST_STEP
    from .guard.simulated_run import simulated_run
    from .protocol import Command, Robot, RobotError, StepFailed, StepRefused
    from .run_clock import RunClock, VirtualClock
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "AT_REST",
    "LAST_STEP",
    "LOOK_EVERY",
    "MARGIN",
    "STEP_TIMEOUT",
    "WAIT_TIMEOUT",
    "Command",
    "ControlPose",
    "DeviceMemory",
    "Guard",
    "Killed",
    "ModbusRobot",
    "PanelRobot",
    "RGBDFrame",
    "ReplayFrame",
    "Robot",
    "RobotError",
    "RosbridgeRobot",
    "Run",
    "RunClock",
    "Sheets",
    "Simulator",
    "StepFailed",
    "StepRefused",
    "ThorRobot",
    "VirtualClock",
    "load_device",
    "locate",
    "lock",
    "read_fault",
    "render_run",
    "replay_text",
    "simulated_run",
]
