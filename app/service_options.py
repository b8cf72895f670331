"""The options of the commands that stay up and answer requests."""

from __future__ import annotations

import argparse
import os
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..axioms.store import places
from ..llm import Model
from ..perceiver import Perceiver
from ..verification import Verifier
from .case_options import add_verifier_options, verifier_from
from .model_options import add_model_options, caps_from, models_from
from .photo_options import ROLE, add_photo_options, models_with_vision, perceiver_from
from .verify_commands import add_judge_options, judges_from
from .workspace_options import evidence_from, folder, inputs_of, workspace_choice

if TYPE_CHECKING:
    from .service.service import Service

DAILY_TOKENS = 2_000_000


def add_service_options(parser: argparse.ArgumentParser, roles: Sequence[str]) -> None:
    add_verifier_options(parser)
    if ROLE in roles:
        add_photo_options(parser)
    add_model_options(parser, roles)
    add_judge_options(parser)
    about = f"--max-cost, --max-tokens and --max-calls hold for each day. With none, it is {DAILY_TOKENS:,} tokens."
    group = parser.add_argument_group("daily budget", about)
    group.add_argument("--ledger", metavar="DIR", type=folder, help="where each day's calls are kept")


def service_from(arguments: argparse.Namespace, roles: Sequence[str]) -> Service:
    import platformdirs

    from ..llm import DailyLedger
    from .service.reloading import Reloader
    from .service.service import Service

    # A client is not shown this machine's folders, and only a whole path can be told from other words.
    arguments.ontology = list(map(os.path.abspath, arguments.ontology))
    caps = caps_from(arguments)
    kept_in = (
        Path(arguments.ledger).absolute() if arguments.ledger else platformdirs.user_state_path("planvet") / "ledger"
    )
    ledger = DailyLedger(kept_in, *((None, DAILY_TOKENS, None) if caps == (None, None, None) else caps))
    models = models_from(arguments, [role for role in roles if role != ROLE], ledger)

    @cache
    def vision() -> dict[str, Model | None]:
        return models_with_vision(arguments, [], ledger)

    def perceiver(verifier: Verifier, mode: str | None) -> Perceiver:
        chosen = argparse.Namespace(**vars(arguments) | {"mode": mode or arguments.mode})
        return perceiver_from(chosen, verifier, vision())

    judges = judges_from(arguments, models)
    choice = workspace_choice(arguments)
    # A project's first workspace may be made while this runs.
    watched = {choice.folder, *map(Path, () if choice.explicit else places([os.curdir, *inputs_of(arguments)]))}
    reloader = Reloader(partial(verifier_from, arguments), filter(None, watched))
    return Service(
        reloader, arguments.timeout, ledger, models.get("planner"), judges, evidence_from(arguments), perceiver
    )
