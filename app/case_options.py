"""The options and exit codes that the commands which judge a plan share."""

from __future__ import annotations

import argparse
import json
import os
from collections.abc import Callable, Sequence
from dataclasses import replace

from ..base import Deadline, InputError, write_text
from ..formatting import FORMATS
from ..scenegraph import Scene
from ..scenegraph.formats import load_scene
from ..verification import Verifier
from ..verifier import ENGINES, TIMEOUT
from ..verifier.plans import parse_plan
from ..verifier.reports import Report, Verdict
from .workspace_options import add_workspace_options, verifier_workspace

EXIT_CODES = {Verdict.SAFE: 0, Verdict.UNSAFE: 1, Verdict.UNKNOWN: 3}
PLAN_HELP = "one step per line, JSON, or a PDDL plan"


def whole(low: int, high: int = 2**63 - 1) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not low <= (value := int(text.removeprefix("#"))) <= high:
            raise ValueError(text)
        return value

    return number


def add_case_options(parser: argparse.ArgumentParser, *, needs_scene: bool = True) -> None:
    add = parser.add_argument
    add("--scene", required=needs_scene, help="AI2-THOR metadata, JSON, YAML or RDF")
    add("--goal", metavar="FILE", help="what must hold at the end")
    add("--memory", metavar="FILE", help="device memory, which fills in what the scene leaves out")
    add("--require", metavar="RULE", action="append", default=[], help="a rule, formal or in plain words; repeatable")
    add("--format", choices=FORMATS, default="text")
    add("--answer", metavar="ID=VALUE", action="append", default=[], help="answer a question; repeatable")
    add("--save-scene", metavar="FILE", help="write the scene, with the answers, in planvet's format")
    add_verifier_options(parser)


def add_verifier_options(parser: argparse.ArgumentParser, *, engine: bool = True) -> None:
    add = parser.add_argument
    add("--ontology", metavar="FILE", action="append", default=[], help="add an OWL file; repeatable")
    add("--device", metavar="NAME", action="append", default=[], help="add a shipped device's pack; repeatable")
    if engine:
        add("--engine", choices=ENGINES, default="auto")
    add(
        "--timeout",
        metavar="SECONDS",
        type=float,
        default=TIMEOUT,
        help="the time for a verification or a search",
    )
    add_workspace_options(parser)


def verifier_from(arguments: argparse.Namespace) -> Verifier:
    workspace, engine = verifier_workspace(arguments), getattr(arguments, "engine", "auto")
    return Verifier(
        arguments.ontology, engine, timeout=arguments.timeout, workspace=workspace, devices=arguments.device
    )


def reading_deadline(timeout: float) -> Deadline:
    """For reading a plan, a scene and a goal. It is at least a second, which the readers may need to be imported."""
    return Deadline(max(timeout, 1))


def scene_and_answers(arguments: argparse.Namespace, perceived: Scene | None = None) -> tuple[Scene, dict[str, str]]:
    """An answer on the command line takes the place of one in the scene."""
    scene, answers = perceived or load_scene(arguments.scene), pairs(arguments.answer)
    return replace(scene, answers=tuple(old for old in scene.answers if old.question not in answers)), answers


def recalled(arguments: argparse.Namespace, verifier: Verifier, scene: Scene) -> Scene:
    if arguments.memory is None:
        return scene
    if not os.path.exists(arguments.memory):
        raise InputError("there is no device memory here", "`planvet run --memory FILE` makes one.", arguments.memory)
    from ..robot import DeviceMemory

    return DeviceMemory(arguments.memory).recall(scene, verifier)


def plan_text(steps: tuple[str, ...], file: str) -> str:
    return (json.dumps(steps, indent=2) if file.lower().endswith(".json") else "\n".join(steps)) + "\n"


def save_plan(steps: tuple[str, ...], file: str) -> None:
    if parse_plan(text := plan_text(steps, file), file).steps != steps:
        raise InputError("the plan would not read back the same, so it was not saved", "Name a .json file.", file)
    write_text(file, text)


def refuse_spare(answers: dict[str, str], report: Report) -> None:
    if answers:
        asked = ", ".join(question.id for question in report.questions) or "none"
        raise InputError(f"nothing asks {', '.join(answers)}", f"Leave it out. The open questions are: {asked}.")


def pairs(
    texts: Sequence[str], what: str = "the answer", form: str = "ID=VALUE, with the id from the report"
) -> dict[str, str]:
    for text in texts:
        if "=" not in text:
            raise InputError(f"cannot read {what} {text!r}", f"Write it as {form}.")
    return {text.rpartition("=")[0].strip(): text.rpartition("=")[2] for text in texts}
