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

from ..axioms.store.location import VARIABLE, default_folder, holds_store
from ..ontology.errors import InputError
from ..scenegraph.model import Scene
from ..tutor.reports.report import Report
from .terminal import say

if TYPE_CHECKING:
    from ..synthesis.workspace import Workspace

WORKSPACE_HELP = "the folder of manuals, candidates and decisions (default: PLANVET_WORKSPACE, else ./.planvet)"


def folder(text: str) -> str:
    """An unset shell variable must not quietly choose other axioms."""
    if not text:
        raise argparse.ArgumentTypeError("name a folder")
    return text


def add_workspace_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_mutually_exclusive_group()
    group.add_argument("--workspace", metavar="DIR", type=folder, help=WORKSPACE_HELP)
    group.add_argument("--no-workspace", action="store_true", help="leave out the workspace's approved axioms")


def workspace_choice(arguments: argparse.Namespace) -> str | Literal[False] | None:
    return False if arguments.no_workspace else arguments.workspace


def workspace_from(arguments: argparse.Namespace) -> Workspace:
    from ..synthesis.workspace import Workspace

    return Workspace(arguments.workspace, ontologies=arguments.ontology)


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
    options = ["--workspace", arguments.workspace] if arguments.workspace else []
    options += [word for file in arguments.ontology for word in ("--ontology", file)]
    return shlex.join(["planvet", "review", *map(str, words), *options])


def folder_in_use(arguments: argparse.Namespace) -> Path | None:
    """Where the verifier looks for approved axioms. It may hold no workspace yet."""
    if arguments.no_workspace or (arguments.workspace is None and os.environ.get(VARIABLE) == ""):
        return None
    return Path(arguments.workspace or default_folder()).absolute()


def _in_use(arguments: argparse.Namespace) -> Workspace | None:
    """The workspace that the verifier has read, if any."""
    chosen = folder_in_use(arguments)
    return workspace_from(arguments) if chosen and holds_store(chosen) else None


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
