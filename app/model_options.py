"""The flags and environment variables that choose a model for each role."""

from __future__ import annotations

import argparse
import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from ..base import InputError

if TYPE_CHECKING:
    from ..llm import Ledger, Model

T = TypeVar("T")

ROLES = {
    "planner": "the model that writes plans",
    "judge": "a small model that reviews the plan",
    "senior-judge": "a large model for critical or doubtful findings",
}
"""Those that have a part in planning."""
ALL_ROLES = {
    **ROLES,
    "drafter": "the model that drafts axioms; without one, the embedded drafter does",
    "vision": "the model that looks at photos, or none (default: a local one)",
}
_PRICE = "two numbers, such as 0.15,0.60"


def add_model_options(parser: argparse.ArgumentParser, roles: Sequence[str]) -> None:
    group = parser.add_argument_group(
        "models",
        "MODEL is a name on the server at --base-url, or local:NAME (a Hugging Face name or a folder) to run it here. "
        "Each option is also a variable: --base-url is PLANVET_BASE_URL. Keys are read from PLANVET_API_KEY, or "
        f"for one role from {_variable(f'{roles[0]}-api-key')}.",
    )
    for role in roles:
        flags = [f"--{role}", *(["--model"] if role == roles[0] and role in ("planner", "drafter", "vision") else [])]
        group.add_argument(*flags, metavar="MODEL", help=ALL_ROLES[role])
    group.add_argument(
        "--base-url", metavar="URL", help="an OpenAI-compatible server, such as http://localhost:8000/v1"
    )
    group.add_argument("--price", metavar="IN,OUT", help="per million tokens; without it, cost is shown as unknown")
    for role in roles:
        group.add_argument(f"--{role}-base-url", metavar="URL", help=f"--base-url for the {role} alone")
        group.add_argument(f"--{role}-price", metavar="IN,OUT", help=f"--price for the {role} alone")
    group.add_argument("--max-cost", metavar="AMOUNT", help="stop asking models at this cost, in the prices' currency")
    group.add_argument("--max-tokens", metavar="N", help="stop at this many tokens, over all calls")
    group.add_argument("--max-calls", metavar="N", help="stop at this many calls, retries included")
    group.add_argument("--model-timeout", metavar="SECONDS", help="for one call (default: 120, or 900 if local)")


def models_from(
    arguments: argparse.Namespace, roles: Sequence[str], ledger: Ledger | None = None
) -> dict[str, Model | None]:
    """The model of each role, all on one ledger. Nothing is started or contacted yet."""
    names = {role: setting(arguments, role) for role in roles}
    if (names.get("vision") or "").casefold() == "none":
        names["vision"] = None
    if not any(names.values()):
        return dict.fromkeys(roles)
    from ..llm import Ledger

    ledger = ledger or Ledger(*caps_from(arguments))
    return {role: _model(arguments, role, name, ledger) if name else None for role, name in names.items()}


def caps_from(arguments: argparse.Namespace) -> tuple[float | None, int | None, int | None]:
    return (
        _parsed(arguments, "max-cost", float, "a number"),
        _parsed(arguments, "max-tokens", int, "a whole number"),
        _parsed(arguments, "max-calls", int, "a whole number"),
    )


def _model(arguments: argparse.Namespace, role: str, name: str, ledger: Ledger) -> Model:
    from ..llm import Model, origin_of

    timeout = _parsed(arguments, "model-timeout", float, "a number of seconds")
    price = _parsed(arguments, f"{role}-price", _price, _PRICE)
    if name.partition(":")[0] == "local":
        return Model(name, ledger=ledger, price=price, timeout=timeout)
    url, common_url = setting(arguments, f"{role}-base-url"), setting(arguments, "base-url")
    key = os.environ.get(_variable(f"{role}-api-key"))
    # The common key and price belong to the common server, and the key is not sent to another.
    if not (url and common_url and origin_of(url) != origin_of(common_url)):
        key = key or os.environ.get(_variable("api-key"))
        price = price or _parsed(arguments, "price", _price, _PRICE)
    return Model(name, url or common_url, key, ledger, price=price, timeout=timeout)


def _variable(option: str) -> str:
    return "PLANVET_" + option.upper().replace("-", "_")


def _flag(arguments: argparse.Namespace, option: str) -> str | None:
    return getattr(arguments, option.replace("-", "_"), None)


def setting(arguments: argparse.Namespace, option: str) -> str | None:
    """An empty flag switches off what the environment sets."""
    flag = _flag(arguments, option)
    return (os.environ.get(_variable(option), "") if flag is None else flag).strip() or None


def _parsed(arguments: argparse.Namespace, option: str, parse: Callable[[str], T], wanted: str) -> T | None:
    if (text := setting(arguments, option)) is None:
        return None
    try:
        return parse(text)
    except ValueError:
        source = f"--{option}" if _flag(arguments, option) else _variable(option)
        raise InputError(f"{source} is {text!r}", f"Give {wanted}.") from None


def _price(text: str) -> tuple[float, float]:
    tokens_in, tokens_out = map(float, text.split(","))
    return tokens_in, tokens_out
