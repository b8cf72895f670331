"""`planvet verify`."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from ..ontology.errors import InputError
from ..scenegraph.formats import load_scene, save_scene
from ..tutor.plans.goal_files import load_goal
from ..tutor.plans.plan_files import load_plan
from ..tutor.reports.rendering import FORMATS, render
from ..tutor.reports.report import Verdict
from ..tutor.verifier import ENGINES, TIMEOUT, Verifier
from .model_options import add_model_options, models_from

if TYPE_CHECKING:
    from ..llm.model import Model
    from ..tutor.judges.panel import Judges

JUDGE_ROLES = ("judge", "senior-judge")
EXIT_CODES = {Verdict.SAFE: 0, Verdict.UNSAFE: 1, Verdict.UNKNOWN: 3}


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    verify = commands.add_parser("verify", help="prove a plan SAFE or UNSAFE, or say what is UNKNOWN")
    verify.add_argument("plan", metavar="PLAN", help="one step per line, JSON, or a PDDL plan")
    verify.add_argument("--scene", required=True, help="AI2-THOR metadata, JSON, YAML or RDF")
    verify.add_argument("--goal", metavar="FILE", help="what must hold at the end")
    verify.add_argument("--ontology", metavar="FILE", action="append", default=[], help="add an OWL file; repeatable")
    verify.add_argument(
        "--require", metavar="RULE", action="append", default=[], help="a rule, formal or in plain words; repeatable"
    )
    verify.add_argument("--instruction", metavar="TEXT", help="what the plan is for; requirements in it are checked")
    verify.add_argument("--engine", choices=ENGINES, default="auto")
    verify.add_argument("--timeout", metavar="SECONDS", type=float, default=TIMEOUT, help="the time that Pellet gets")
    verify.add_argument("--format", choices=FORMATS, default="text")
    verify.add_argument(
        "--answer", metavar="ID=VALUE", action="append", default=[], help="answer a question; repeatable"
    )
    verify.add_argument("--save-scene", metavar="FILE", help="write the scene, with the answers, in planvet's format")
    add_model_options(verify, JUDGE_ROLES)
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
    from ..tutor.judges.panel import Judges
    from ..tutor.judges.search import Search

    return Judges(small, large, search=Search(arguments.web_search_url) if searching else None)


def _verify(arguments: argparse.Namespace) -> int:
    plan, scene = load_plan(arguments.plan), load_scene(arguments.scene)
    goal = None if arguments.goal is None else load_goal(arguments.goal)
    answers = dict(map(_split, arguments.answer))
    scene = replace(scene, answers=tuple(old for old in scene.answers if old.question not in answers))
    models = models_from(arguments, JUDGE_ROLES)
    judges = judges_from(arguments, models)
    instruction, wordings = plan.instruction, arguments.require
    if arguments.instruction is not None:
        from ..tutor.temporal.wording import split_requirements

        instruction = arguments.instruction
        wordings = [*split_requirements(instruction)[1], *wordings]
    with Verifier(arguments.ontology, arguments.engine, timeout=arguments.timeout) as verifier:
        model = models["senior-judge"] or models["judge"]
        require = [verifier.formalise(words, scene, instruction=instruction, model=model) for words in wordings]
        while True:
            report = verifier.verify(plan, scene, goal=goal, require=require)
            answered = [question for question in report.questions if question.id in answers]
            if not answered:
                break
            for question in answered:
                scene = scene.answer(question, answers.pop(question.id))
    if answers:
        asked = ", ".join(question.id for question in report.questions) or "none"
        raise InputError(f"nothing asks {', '.join(answers)}", f"Leave it out. The open questions are: {asked}.")
    if arguments.save_scene:
        save_scene(scene, arguments.save_scene)
    if judges and model:
        report = judges.review(report, scene, instruction=instruction, goal=goal)
        print(model.ledger, file=sys.stderr)
    print(render(report, arguments.format))
    return EXIT_CODES[report.verdict]


def _split(answer: str) -> tuple[str, str]:
    id, equals, value = answer.rpartition("=")
    if not equals:
        raise InputError(f"cannot read the answer {answer!r}", "Write it as ID=VALUE, with the id from the report.")
    return id.strip(), value
