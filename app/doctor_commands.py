"""`planvet doctor`."""

from __future__ import annotations

import argparse
from itertools import chain

from .model_options import ALL_ROLES, add_model_options, models_from
from .workspace_options import WORKSPACE_HELP, folder


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = commands.add_parser("doctor", help="say what is missing, and how to get it")
    parser.add_argument("--ask-models", action="store_true", help="put one short question to each chosen model")
    parser.add_argument("--workspace", metavar="DIR", type=folder, help=WORKSPACE_HELP)
    add_model_options(parser, list(ALL_ROLES))
    parser.set_defaults(run=_doctor)


def _doctor(arguments: argparse.Namespace) -> int:
    from .diagnostics import checks, model_checks, workspace_checks

    models = model_checks(ALL_ROLES, lambda role: models_from(arguments, [role])[role], ask=arguments.ask_models)
    healthy = True
    for check in chain(checks(), workspace_checks(arguments.workspace), models):
        print(f"{'ok' if check.passed else 'MISSING':<8} {check.name}: {check.detail}")
        healthy &= check.passed
    return 0 if healthy else 1
