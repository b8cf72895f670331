"""`planvet plan`."""

from __future__ import annotations

import argparse
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from ..ontology.errors import InputError
from ..scenegraph.formats import load_scene, save_scene
from ..scenegraph.openfacts import Question
from ..tutor.loop.outcome import Outcome
from ..tutor.loop.rendering import render_outcome
from ..tutor.reports.rendering import FORMATS, _options, _printable
from ..tutor.verifier import ENGINES, TIMEOUT, Verifier
from .model_options import add_model_options, models_from
from .verify_commands import EXIT_CODES, JUDGE_ROLES, _split, add_judge_options, judges_from

ROLES = ("planner", *JUDGE_ROLES)
_LIMITS = ("rounds", "candidates")


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    plan = commands.add_parser("plan", help="turn an instruction into a verified plan, or refuse with the reason")
    add = plan.add_argument
    add("instruction", metavar="INSTRUCTION", nargs="?", help="what the robot is to do, in plain words")
    add("--scene", help="AI2-THOR metadata, JSON, YAML or RDF")
    add("--goal", metavar="FILE", help="what must hold at the end")
    add("--ontology", metavar="FILE", action="append", default=[], help="add an OWL file; repeatable")
    add("--require", metavar="RULE", action="append", default=[], help="a rule, formal or in plain words; repeatable")
    add("--engine", choices=ENGINES, default="auto")
    add("--timeout", metavar="SECONDS", type=float, default=TIMEOUT, help="the time that Pellet and the search get")
    add("--format", choices=FORMATS, default="text")
    add("--rounds", metavar="N", type=int, help="repair rounds after the planner's first plan (default: 3)")
    add("--candidates", metavar="N", type=int, help="plans to ask for in each round (default: 1)")
    add("--no-search", action="store_true", help="do not fall back on repair by search")
    add("--answer", metavar="ID=VALUE", action="append", default=[], help="an answer, if it is asked; repeatable")
    add("--no-ask", action="store_true", help="ask nothing on the terminal")
    add("--save-scene", metavar="FILE", help="write the scene, with the answers, in planvet's format")
    add("--transcript", metavar="FILE", help="write the prompts, replies, reports and answers as JSON")
    add("--replay", metavar="FILE", help="run a transcript again with no model, and verify afresh")
    add_model_options(plan, ROLES)
    add_judge_options(plan)
    plan.set_defaults(run=_plan)


def _plan(arguments: argparse.Namespace) -> int:
    _check_outputs(arguments)
    with Verifier(arguments.ontology, arguments.engine, timeout=arguments.timeout) as verifier, _progress():
        outcome = _replayed(verifier, arguments) if arguments.replay else _planned(verifier, arguments)
    if arguments.transcript:
        outcome.save(arguments.transcript)
    if arguments.save_scene:
        save_scene(outcome.scene, arguments.save_scene)
    print(render_outcome(outcome, arguments.format))
    return EXIT_CODES[outcome.report.verdict]


def _planned(verifier: Verifier, arguments: argparse.Namespace) -> Outcome:
    if arguments.instruction is None or arguments.scene is None:
        raise InputError("an instruction and a scene are needed", 'Write: planvet plan "INSTRUCTION" --scene SCENE.')
    answers, scene = dict(map(_split, arguments.answer)), load_scene(arguments.scene)
    scene = replace(scene, answers=tuple(old for old in scene.answers if old.question not in answers))
    at_a_terminal = not arguments.no_ask and sys.stdin is not None and sys.stdin.isatty()

    def ask(question: Question) -> str | None:
        if question.id in answers:
            return answers.pop(question.id)
        return _prompt(question) if at_a_terminal else None

    models = models_from(arguments, ROLES)
    outcome = verifier.plan(
        arguments.instruction,
        scene,
        planner=models["planner"],
        goal=arguments.goal,
        require=arguments.require,
        ask=ask,
        search=not arguments.no_search,
        judges=judges_from(arguments, models),
        **{name: value for name in _LIMITS if (value := getattr(arguments, name)) is not None},
    )
    if answers:
        _say(f"Nothing asked {', '.join(answers)}, so no such answer is used or saved.")
    if model := next(filter(None, models.values()), None):
        print(model.ledger, file=sys.stderr)
    return outcome


def _replayed(verifier: Verifier, arguments: argparse.Namespace) -> Outcome:
    for name in ("goal", "require", "answer", "no_search", *_LIMITS):
        if (value := getattr(arguments, name)) is not None and value is not False and value != []:
            raise InputError(f"a replay takes --{name.replace('_', '-')} from its transcript", "Leave it out.")
    outcome = verifier.replay(arguments.replay, arguments.scene)
    if arguments.instruction not in (None, recorded := outcome.transcript["inputs"]["instruction"]):
        raise InputError(f"the transcript is for {recorded[:200]!r}", "Leave the instruction out.", arguments.replay)
    return outcome


def _check_outputs(arguments: argparse.Namespace) -> None:
    """Before a model is paid or a person is asked."""
    for file in filter(None, (arguments.transcript, arguments.save_scene)):
        if os.path.isdir(file) or not os.access(os.path.dirname(os.path.realpath(file)), os.W_OK):
            raise InputError("cannot be written", "Name a file in a folder that exists and can be written to.", file)
    others = (arguments.scene, arguments.goal, arguments.save_scene, arguments.replay, *arguments.ontology)
    if arguments.transcript and os.path.realpath(arguments.transcript) in map(os.path.realpath, filter(None, others)):
        raise InputError("the transcript would overwrite this file", "Name another.", arguments.transcript)


def _prompt(question: Question) -> str | None:
    """None when the user does not know."""
    _say(f"{question.text} ({_options(question)})")
    while True:
        print("Answer, or press Enter if you do not know: ", end="", file=sys.stderr, flush=True)
        if not (said := sys.stdin.readline().strip()):
            return None
        if not question.options or said.casefold() in map(str.casefold, question.options):
            return said
        _say(f"Choose from: {', '.join(question.options)}.")


def _say(text: str) -> None:
    print(_printable(text), file=sys.stderr)


class _Progress(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _say(record.getMessage())


@contextmanager
def _progress() -> Iterator[None]:
    log, handler = logging.getLogger("planvet.tutor.loop"), _Progress()
    level = log.level
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(level)
