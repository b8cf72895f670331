"""`planvet plan`."""

from __future__ import annotations

import argparse
import sys

from ..base import InputError
from ..formatting import render
from ..scenegraph import Answer, Question
from ..scenegraph.formats import save_scene
from ..tutor import Outcome
from ..verification import Verifier
from ..verifier.reports import Report, options_line
from .case_options import (
    EXIT_CODES,
    add_case_options,
    reading_deadline,
    recalled,
    save_plan,
    scene_and_answers,
    verifier_from,
)
from .model_options import ROLES, add_model_options, models_from
from .photo_options import ROLE, add_photo_options, models_with_vision, perceiver_from
from .terminal import progress, say
from .verify_commands import add_judge_options, judges_from
from .workspace_options import evidence_from, has_opinions, learn_from

_LIMITS = ("rounds", "candidates")


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    plan = commands.add_parser("plan", help="turn an instruction into a verified plan, or refuse with the reason")
    add = plan.add_argument
    add("instruction", metavar="INSTRUCTION", nargs="?", help="what the robot is to do, in plain words")
    add_case_options(plan, needs_scene=False)
    add("--image", metavar="FILE", action="append", default=[], help="a photo, in place of --scene; repeatable")
    add("--rounds", metavar="N", type=int, help="repair rounds after the planner's first plan (default: 3)")
    add("--candidates", metavar="N", type=int, help="plans to ask for in each round (default: 1)")
    add("--no-search", action="store_true", help="do not fall back on repair by search")
    add("--no-ask", action="store_true", help="ask nothing on the terminal")
    add("--save-plan", metavar="FILE", help="write the safe plan, if there is one")
    add("--transcript", metavar="FILE", help="write the prompts, replies, reports and answers as JSON")
    add("--replay", metavar="FILE", help="run a transcript again with no model, and verify afresh")
    add_photo_options(plan)
    add_model_options(plan, [*ROLES, ROLE])
    add_judge_options(plan)
    plan.set_defaults(run=_plan)


def _plan(arguments: argparse.Namespace) -> int:
    with verifier_from(arguments) as verifier, progress("tutor.loop"), progress("perception"):
        outcome, lessons = (_replayed(verifier, arguments), []) if arguments.replay else _planned(verifier, arguments)
    if arguments.transcript:
        outcome.save(arguments.transcript)
    if arguments.save_scene:
        save_scene(outcome.scene, arguments.save_scene)
    if arguments.save_plan and outcome.plan:
        save_plan(outcome.plan, arguments.save_plan)
    print(render(outcome, arguments.format))
    learn_from(arguments, lessons, outcome.scene)
    return EXIT_CODES[outcome.report.verdict]


def _planned(verifier: Verifier, arguments: argparse.Namespace) -> tuple[Outcome, list[Report]]:
    """With the reports that a workspace can learn from. A plan that the judges doubted is seldom the last."""
    if arguments.scene is not None and arguments.image:
        raise InputError("there is both a scene and a photo", "Give --scene or --image.")
    if arguments.instruction is None or (arguments.scene is None and not arguments.image):
        raise InputError("an instruction and a scene are needed", 'Write: planvet plan "INSTRUCTION" --scene SCENE.')
    models = (models_with_vision if arguments.image else models_from)(arguments, list(ROLES))
    seen = perceiver_from(arguments, verifier, models).perceive(arguments.image) if arguments.image else None
    with reading_deadline(arguments.timeout):
        scene, answers = scene_and_answers(arguments, seen.scene if seen else None)
    at_a_terminal = not arguments.no_ask and sys.stdin is not None and sys.stdin.isatty()

    def ask(question: Question) -> str | Answer | None:
        if question.id in answers:
            return answers.pop(question.id)
        return (seen.look(question) if seen else None) or (_prompt(question) if at_a_terminal else None)

    outcome = verifier.plan(
        arguments.instruction,
        recalled(arguments, verifier, scene),
        planner=models["planner"],
        goal=arguments.goal,
        require=arguments.require,
        ask=ask,
        search=not arguments.no_search,
        judges=judges_from(arguments, models),
        evidence=evidence_from(arguments),
        **{name: value for name in _LIMITS if (value := getattr(arguments, name)) is not None},
    )
    if answers:
        say(f"Nothing asked {', '.join(answers)}, so no such answer is used or saved.")
    if model := next(filter(None, models.values()), None):
        print(model.ledger, file=sys.stderr)
    earlier = (attempt.report for attempt in outcome.attempts if attempt.report is not None)
    lessons = [report for report in earlier if has_opinions(report) and report != outcome.report]
    if has_opinions(outcome.report) or outcome.scene.answers != scene.answers:
        lessons.append(outcome.report)
    return outcome, lessons


def _replayed(verifier: Verifier, arguments: argparse.Namespace) -> Outcome:
    for name in ("goal", "require", "answer", "image", "memory", "no_search", *_LIMITS):
        if (value := getattr(arguments, name)) is not None and value is not False and value != []:
            raise InputError(f"a replay takes --{name.replace('_', '-')} from its transcript", "Leave it out.")
    outcome = verifier.replay(arguments.replay, arguments.scene)
    if arguments.instruction not in (None, recorded := outcome.transcript["inputs"]["instruction"]):
        raise InputError(f"the transcript is for {recorded[:200]!r}", "Leave the instruction out.", arguments.replay)
    return outcome


def _prompt(question: Question) -> str | None:
    """None when the user does not know."""
    say(f"{question.text} ({options_line(question)})")
    while True:
        print("Answer, or press Enter if you do not know: ", end="", file=sys.stderr, flush=True)
        if not (said := sys.stdin.readline().strip()):
            return None
        if not question.options or said.casefold() in map(str.casefold, question.options):
            return said
        say(f"Choose from: {', '.join(question.options)}.")
