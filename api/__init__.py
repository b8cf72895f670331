"""planvet checks a robot's plan before the robot moves. These names are its Python API; all else is internal."""

from typing import TYPE_CHECKING

from .base import on_first_use

if TYPE_CHECKING:
    from .axioms.store import Candidate, Conflict
    from .base import InputError, PlanvetError
    from .formatting import render
    from .llm import Ledger, Model, ModelError
    from .perceiver import Perceiver
    from .perception import Perception
    from .robot import (
        Command,
        ControlPose,
        DeviceMemory,
        Guard,
        ModbusRobot,
        PanelRobot,
        RGBDFrame,
        Robot,
        RobotError,
        RosbridgeRobot,
        Run,
        RunClock,
        Simulator,
        StepFailed,
        StepRefused,
        ThorRobot,
        VirtualClock,
        load_device,
        locate,
    )
    from .scenegraph import Question, Scene
    from .scenegraph.formats import load_scene, save_scene
    from .synthesis import Workspace
    from .tutor import Attempt, Judges, Outcome, PlanRequest, Repair, Search
    from .verification import Verifier
    from .verifier.plans import Goal, Plan, load_goal, load_plan
    from .verifier.reports import Decision, Finding, Proof, Recheck, Report, Requirement, Verdict
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "Attempt",
    "Candidate",
    "Command",
    "Conflict",
    "ControlPose",
    "Decision",
    "DeviceMemory",
    "Finding",
    "Goal",
    "Guard",
    "InputError",
    "Judges",
    "Ledger",
    "ModbusRobot",
    "Model",
    "ModelError",
    "Outcome",
    "PanelRobot",
    "Perceiver",
    "Perception",
    "Plan",
    "PlanRequest",
    "PlanvetError",
    "Proof",
    "Question",
    "RGBDFrame",
    "Recheck",
    "Repair",
    "Report",
    "Requirement",
    "Robot",
    "RobotError",
    "RosbridgeRobot",
    "Run",
    "RunClock",
    "Scene",
    "Search",
    "Simulator",
    "StepFailed",
    "StepRefused",
    "ThorRobot",
    "Verdict",
    "Verifier",
    "VirtualClock",
    "Workspace",
    "load_device",
    "load_goal",
    "load_plan",
    "load_scene",
    "locate",
    "render",
    "save_scene",
]
