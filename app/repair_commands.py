"""`planvet repair`."""

from __future__ import annotations

import argparse

from ..formatting import render
from ..scenegraph import Scene
from ..scenegraph.formats import save_scene
from ..tutor import Repair
from ..verifier import answering
from ..verifier.plans import load_goal, load_plan
from ..verifier.reports import Report, Verdict
from .case_options import (
    EXIT_CODES,
    PLAN_HELP,
    add_case_options,
    reading_deadline,
    recalled,
    refuse_spare,
    save_plan,
    scene_and_answers,
    verifier_from,
)


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    repair = commands.add_parser("repair", help="find the smallest edit that makes a plan SAFE, or plan for a goal")
    repair.add_argument("plan", metavar="PLAN", nargs="?", help=f"{PLAN_HELP}; leave it out to plan for --goal")
    add_case_options(repair)
    repair.add_argument("--save-plan", metavar="FILE", help="write the safe plan, if there is one")
    repair.set_defaults(run=_repair)


def _repair(arguments: argparse.Namespace) -> int:
    with reading_deadline(arguments.timeout):
        plan = None if arguments.plan is None else load_plan(arguments.plan)
        scene, answers = scene_and_answers(arguments)
        goal = None if arguments.goal is None else load_goal(arguments.goal)
    with verifier_from(arguments) as verifier:
        scene = recalled(arguments, verifier, scene)

        def verify(scene: Scene) -> Report:
            assert plan is not None
            return verifier.verify(plan, scene, goal=goal, require=arguments.require)

        def repair(scene: Scene) -> Repair:
            return verifier.repair(plan, scene, goal=goal, require=arguments.require)

        if plan is not None and answers:
            # A repair could go round the very thing that has been answered.
            scene, _ = answering(scene, answers, verify, lambda report: report)
        scene, found = answering(scene, answers, repair, lambda found: found.report)
    refuse_spare(answers, found.report)
    if arguments.save_scene:
        save_scene(scene, arguments.save_scene)
    if arguments.save_plan and found.plan:
        save_plan(found.plan, arguments.save_plan)
    print(render(found, arguments.format))
    return EXIT_CODES[Verdict.SAFE if found else Verdict.UNSAFE if found.status == "hazardous" else Verdict.UNKNOWN]
