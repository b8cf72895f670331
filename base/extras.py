"""Says how to install an optional part that is missing."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from importlib.util import find_spec

from .errors import InputError


def install_line(extras: str) -> str:
    """This Python has planvet already, from a folder or a wheel, so its pip fetches only what the extras add."""
    return f'Run `{sys.executable or "python"} -m pip install "planvet[{extras}]"`.'


def require(packages: Sequence[str], purpose: str, extras: str) -> None:
    if missing := [name for name in packages if find_spec(name) is None]:
        problem = f"{purpose} needs packages that are not installed ({', '.join(missing)})"
        raise InputError(problem, install_line(extras))
