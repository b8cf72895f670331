"""`planvet verify`."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Mapping
from functools import partial

from ..base import Deadline
from ..formatting import render
from ..llm import Model
from ..scenegraph.formats import save_scene
from ..tutor import Judges, Search
from ..verifier import answering
from ..verifier.plans import load_goal, load_plan
from .case_options import (
    EXIT_CODES,
    PLAN_HELP,
    add_case_options,
    reading_deadline,
    recalled,
    refuse_spare,
    scene_and_answers,
    verifier_from,
)
from .model_options import add_model_options, models_from
from .photo_options import ROLE, add_photo_options, models_with_vision, perceiver_from
from .terminal import progress
from .workspace_options import has_opinions, learn_from

JUDGE_ROLES = ("judge", "senior-judge")


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    verify = commands.add_parser("verify", help="prove a plan SAFE or UNSAFE, or say what is UNKNOWN")
    verify.add_argument("plan", metavar="PLAN", help=PLAN_HELP)
    add_case_options(verify)
    verify.add_argument("--instruction", metavar="TEXT", help="what the plan is for; its bans and limits are checked")
    verify.add_argument("--image", action="append", default=[], help="a photo to check the scene against; repeatable")
    add_photo_options(verify)
    add_model_options(verify, [*JUDGE_ROLES, ROLE])
    add_judge_options(verify)
    verify.set_defaults(run=_verify)


def add_judge_options(parser: argparse.ArgumentParser) -> None:
    """What the judges need beyond their models, which `add_model_options` gives."""
    group = parser.add_argument_group("web search", "The key is read from TAVILY_API_KEY.")
    group.add_argument("--web-search", action="store_true", help="let the senior judge make up to two searches")
    group.add_argument("--web-search-url", metavar="URL", help="a server with Tavily's API; or PLANVET_SEARCH_URL")


def judges_from(arguments: argparse.Namespace, models: Mapping[str, Model | None]) -> Judges | None:
    small, large = map(models.get, JUDGE_ROLES)
    searching = arguments.web_search or arguments.web_search_url
    if not (small or large or searching):
        return None
    return Judges(small, large, search=Search(arguments.web_search_url) if searching else None)


def _verify(arguments: argparse.Namespace) -> int:
    with reading_deadline(arguments.timeout) as reading:
        plan = load_plan(arguments.plan).instructed(arguments.instruction)
        scene, answers = scene_and_answers(arguments)
        goal = None if arguments.goal is None else load_goal(arguments.goal)
    models = (models_with_vision if arguments.image else models_from)(arguments, JUDGE_ROLES)
    judges = judges_from(arguments, models)
    with verifier_from(arguments) as verifier:
        scene = recalled(arguments, verifier, scene)
        model = models["senior-judge"] or models["judge"]
        # A model has a time-out of its own.
        with Deadline() if model else reading.rest(arguments.timeout):
            require = verifier.requirements(arguments.require, scene, plan, model)
            verify = partial(verifier.verify, plan, goal=goal, require=require)
            scene, report = answering(scene, answers, verify, lambda found: found)
        refuse_spare(answers, report)
        if arguments.image:
            with progress("perception"):
                perceiver = perceiver_from(arguments, verifier, models)
                report = perceiver.check(plan, scene, arguments.image, goal=goal, require=require)
        if model:
            report = verifier.propose_types(report, scene, model)
    if arguments.save_scene:
        save_scene(scene, arguments.save_scene)
    if judges and model:
        report = judges.review(report, scene, instruction=plan.instruction, goal=goal)
    if used := next(filter(None, models.values()), None):
        print(used.ledger, file=sys.stderr)
    print(render(report, arguments.format))
    if arguments.answer or has_opinions(report):
        learn_from(arguments, [report], scene)
    return EXIT_CODES[report.verdict]
