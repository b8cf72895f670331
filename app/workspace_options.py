"""The options that choose a workspace, and what the commands that judge a plan do with one."""

from __future__ import annotations

import argparse
import getpass
import os
import shlex
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from ..axioms.store import FILE_NAME, VARIABLE, Choice, choose, default_folder, places
from ..base import InputError
from ..scenegraph import Scene
from ..verifier.reports import Report
from .terminal import say

if TYPE_CHECKING:
    from ..synthesis import Workspace

WORKSPACE_HELP = "the folder of manuals and decisions (default: PLANVET_WORKSPACE, else the project's .planvet)"
INPUTS = ("plan", "scene", "goal", "image", "input", "report", "replay", "resume", "world")
"""The options whose files say which project a command is about."""


def folder(text: str) -> str:
    """An unset shell variable must not quietly choose other axioms."""
    if not text:
        raise argparse.ArgumentTypeError("name a folder")
    return text


def add_workspace_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_mutually_exclusive_group()
    group.add_argument("--workspace", metavar="DIR", type=folder, help=WORKSPACE_HELP)
    group.add_argument("--no-workspace", action="store_true", help="leave out the workspace's approved axioms")


def files_in(arguments: argparse.Namespace, options: Iterable[str]) -> list[str]:
    """For `-`, the system may know which file was redirected."""
    values = (getattr(arguments, option, None) for option in options)
    files = (file for value in values for file in (value if isinstance(value, list) else [value]))
    return ["/dev/stdin" if file == "-" else file for file in files if isinstance(file, str)]


def inputs_of(arguments: argparse.Namespace) -> list[str]:
    return files_in(arguments, INPUTS)


def workspace_choice(arguments: argparse.Namespace) -> Choice:
    """Whose approved axioms a plan is judged by."""
    return choose(False if getattr(arguments, "no_workspace", False) else arguments.workspace, inputs_of(arguments))


def verifier_workspace(arguments: argparse.Namespace) -> Path | Literal[False]:
    """For `Verifier(workspace=)`. An empty variable asks for none, but is easily set by accident, so it is reported."""
    if os.environ.get(VARIABLE) == "" and not (arguments.workspace or arguments.no_workspace):
        for place in places([os.curdir, *inputs_of(arguments)]):
            if os.path.lexists(os.path.join(place, FILE_NAME)):
                say(f"planvet: warning: {place} is not used, since {VARIABLE} is set and empty.")
    return workspace_choice(arguments).folder or False


def _review_folder(arguments: argparse.Namespace) -> str | None:
    """None is the default one. A command that judges no plan also works where there are two workspaces."""
    if arguments.workspace or not (hasattr(arguments, "no_workspace") or hasattr(arguments, "plan")):
        return arguments.workspace or None
    folder = workspace_choice(arguments).folder
    return None if folder is None else str(folder)


def workspace_from(arguments: argparse.Namespace) -> Workspace:
    from ..synthesis import Workspace

    return Workspace(_review_folder(arguments), ontologies=arguments.ontology)


def reviewer_from(arguments: argparse.Namespace) -> str:
    if arguments.by is not None:
        return str(arguments.by)
    try:
        return os.environ.get("PLANVET_REVIEWER", "").strip() or getpass.getuser()
    except (KeyError, OSError):
        raise InputError("the reviewer is not known", "Give --by NAME, or set PLANVET_REVIEWER.") from None


def likely_reviewer(arguments: argparse.Namespace) -> str:
    """The name that the review page starts with."""
    try:
        return reviewer_from(arguments)
    except InputError:
        return ""


def review_command(arguments: argparse.Namespace, *words: object) -> str:
    """The command line that reviews the same workspace."""
    folder = _review_folder(arguments)
    is_default = folder is None or (not arguments.workspace and folder == str(default_folder().absolute()))
    options = [] if is_default else ["--workspace", str(folder)]
    options += [word for file in arguments.ontology for word in ("--ontology", file)]
    return shlex.join(["planvet", "review", *map(str, words), *options])


def _in_use(arguments: argparse.Namespace) -> Workspace | None:
    """The workspace that the verifier has read, if any."""
    return workspace_from(arguments) if workspace_choice(arguments).folder else None


def evidence_from(arguments: argparse.Namespace) -> Callable[[str, Scene], list[str]]:
    """Passages only help the planner to a plan that is verified anyway, so it can go on without them."""

    def evidence(instruction: str, scene: Scene) -> list[str]:
        try:
            if (workspace := _in_use(arguments)) is None:
                return []
            with workspace:
                return workspace.evidence(instruction, scene)
        except Exception as error:
            say(f"planvet: warning: the planner gets no passages from the manuals: {error}")
            return []

    return evidence


def has_opinions(report: Report) -> bool:
    return any(finding.level == "opinion" for finding in (*report.findings, *report.warnings))


def learn_from(arguments: argparse.Namespace, reports: Iterable[Report], scene: Scene) -> None:
    """It comes after the verdict, which no failure here may change."""
    sys.stdout.flush()
    try:
        if not (reports := [r for r in reports if r.steps]) or (workspace := _in_use(arguments)) is None:
            return
        with workspace:
            for report in reports:
                for candidate in workspace.learn(report, report.steps, scene):
                    say(f"Queued candidate {candidate.id} for review: {candidate.vetting.sentence}")
                    say(f"To see it: {review_command(arguments, 'show', candidate.id)}")
    except Exception as error:
        say(f"planvet: warning: nothing was queued for review: {error}")
