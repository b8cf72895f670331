"""planvet checks a robot's plan before the robot moves. These names are its Python API; all else is internal."""

from .axioms.store.records import Candidate, Conflict
from .base.errors import InputError, PlanvetError
from .llm.ledger import Ledger
from .llm.model import Model
from .llm.model_error import ModelError
from .perceiver import Perceiver
from .perception.perception_result import Perception
from .rendering import render
from .robot.adapters.modbus import ModbusRobot
from .robot.adapters.mujoco_panel import PanelRobot
from .robot.adapters.rosbridge import RosbridgeRobot
from .robot.adapters.simulator import Simulator
from .robot.adapters.thor import ThorRobot
from .robot.devices.memory import DeviceMemory
from .robot.devices.sheet import load_device
from .robot.grounding import ControlPose, RGBDFrame, locate
from .robot.guard.guard import Guard
from .robot.guard.run_result import Run
from .robot.protocol import Command, Robot, RobotError, StepFailed, StepRefused
from .scenegraph.formats import load_scene, save_scene
from .scenegraph.openfacts import Question
from .scenegraph.scene import Scene
from .synthesis.workspace import Workspace
from .tutor.judges.judges import Judges
from .tutor.judges.web_search import Search
from .tutor.loop.outcome import Outcome
from .tutor.loop.request import Attempt, PlanRequest
from .tutor.repair.repair_result import Repair
from .verification import Verifier
from .verifier.plans.goal_files import load_goal
from .verifier.plans.plan import Goal, Plan
from .verifier.plans.plan_files import load_plan
from .verifier.reports.recheck import Recheck
from .verifier.reports.report import Decision, Finding, Proof, Report, Requirement, Verdict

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
    "Scene",
    "Search",
    "Simulator",
    "StepFailed",
    "StepRefused",
    "ThorRobot",
    "Verdict",
    "Verifier",
    "Workspace",
    "load_device",
    "load_goal",
    "load_plan",
    "load_scene",
    "locate",
    "render",
    "save_scene",
]
