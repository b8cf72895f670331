"""Says how to install an optional part that is missing."""

from __future__ import annotations

from collections.abc import Sequence
from importlib.util import find_spec

from .errors import InputError


def require(packages: Sequence[str], purpose: str, extras: str) -> None:
    if missing := [name for name in packages if find_spec(name) is None]:
        problem = f"{purpose} needs packages that are not installed ({', '.join(missing)})"
        raise InputError(problem, f'Run `pip install ".[{extras}]"` in planvet\'s source folder.')
