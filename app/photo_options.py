"""The options that choose how photos are read."""

from __future__ import annotations

import argparse
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ..llm import Ledger, Model
from ..perception import defaults
from ..verification import Verifier
from .model_options import models_from, setting

if TYPE_CHECKING:
    from ..perceiver import Perceiver

ROLE = "vision"


def add_photo_options(parser: argparse.ArgumentParser) -> None:
    """The vision model's own options come from `add_model_options`."""
    add = parser.add_argument_group("photos").add_argument
    add("--mode", choices=defaults.MODES, default="cascade", help="detector is faster, and leaves more open")
    add("--detector", metavar="NAME", help="a Hugging Face name, a folder, or none; or PLANVET_DETECTOR")
    add(
        "--sure", metavar="P", type=float, default=defaults.SURE, help="less confidence is doubt (default: %(default)s)"
    )
    add("--no-cache", action="store_true", help="ask the models again, and keep no reply")


def models_with_vision(
    arguments: argparse.Namespace, roles: Sequence[str], ledger: Ledger | None = None
) -> dict[str, Model | None]:
    """The default vision model is named here, so that it is on the ledger and under its caps."""
    named = setting(arguments, ROLE) or defaults.vision_model()
    return models_from(argparse.Namespace(**vars(arguments) | {ROLE: named}), [*roles, ROLE], ledger)


def perceiver_from(arguments: argparse.Namespace, verifier: Verifier, models: Mapping[str, Model | None]) -> Perceiver:
    named = setting(arguments, "detector")
    from ..perceiver import Perceiver

    return Perceiver(
        verifier,
        vision=models[ROLE] or False,
        detector=False if named and named.casefold() == "none" else named,
        mode=arguments.mode,
        sure=arguments.sure,
        cache=not arguments.no_cache,
    )
