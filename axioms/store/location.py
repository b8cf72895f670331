"""Finds the workspace whose approved axioms count."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol, TypeAlias

from ...base import InputError
from .database import holds_store

VARIABLE = "PLANVET_WORKSPACE"
DEFAULT_FOLDER = ".planvet"


class Located(Protocol):
    """What the verifier needs of a `Workspace`."""

    @property
    def folder(self) -> Path: ...

    @property
    def ontologies(self) -> Sequence[str | os.PathLike[str]]: ...


Named: TypeAlias = "str | os.PathLike[str] | Literal[False] | None"


@dataclass(frozen=True)
class Choice:
    """The workspace in use, if there is one."""

    folder: Path | None
    explicit: bool
    """The user named it, or asked for none. Other workspaces are then left out on purpose."""

    def check(self, *inputs: object) -> None:
        """Raises InputError if an input lies in a project whose approved axioms are not in use.

        An input is a path, or a value that remembers its `file`. Anything else lies nowhere.
        """
        if not self.explicit:
            _refuse_others(self.folder, _existing(places(inputs)))


def choose(named: Named, inputs: Iterable[object] = ()) -> Choice:
    """The one that is named, or else $PLANVET_WORKSPACE, or else that of the current folder or of the inputs."""
    variable = os.environ.get(VARIABLE)
    if named is not None or variable == "":
        return Choice(None if named is None or named is False else Path(named).absolute(), True)
    found = _existing(places([os.curdir, *inputs]))
    if variable:
        # It may have been set long ago for another project, so it does not overrule this project's axioms.
        folder: Path | None = Path(variable).absolute()
    elif len(found) > 1:
        folder = next(filter(_approvals, found), found[0])
    else:
        folder = next(iter(found), None)
    _refuse_others(folder, found)
    return Choice(folder if variable or folder is None else _trusted(folder), False)


def default_folder() -> Path:
    """Where manuals and decisions go: $PLANVET_WORKSPACE, or else the project's workspace, or else a new one here."""
    return Path(os.environ.get(VARIABLE) or found_here() or DEFAULT_FOLDER)


def found_here() -> Path | None:
    """The workspace in the current folder, or the nearest above it."""
    return next(map(_trusted, _existing(places([os.curdir]))), None)


def places(inputs: Iterable[object]) -> list[str]:
    """Where their projects would keep a workspace, nearest first. A link is where it lies, and where it leads."""
    folders: dict[str, None] = {}
    for given in inputs:
        path = given if isinstance(given, str | os.PathLike) else getattr(given, "file", "")
        if not os.path.exists(path):
            continue
        beside = path if os.path.isdir(path) else os.path.dirname(path)
        for folder in (os.path.abspath(beside), os.path.realpath(beside), os.path.realpath(path)):
            while folder not in folders:
                folders[folder] = None
                folder = os.path.dirname(folder)
    return [os.path.join(folder, DEFAULT_FOLDER) for folder in folders]


def _existing(folders: Iterable[str]) -> list[Path]:
    """Each workspace once, however many links lead to it."""
    found: dict[str, Path] = {}
    for folder in folders:
        if os.path.lexists(folder) and holds_store(folder):
            found.setdefault(os.path.realpath(folder), Path(folder))
    return list(found.values())


def _approvals(folder: Path) -> set[str]:
    from .equivalence import digest, key
    from .store import Store

    return {digest(map(key, axioms)) for axioms in Store(folder).approved().values()}


def _refuse_others(used: Path | None, found: Iterable[Path]) -> None:
    """A workspace that approves nothing more, such as a new one or a copy, is no loss."""
    for other in found:
        if used and os.path.realpath(used) == os.path.realpath(other):
            continue
        if (approved := _approvals(other)) and not (used and approved <= _approvals(used)):
            problem = "this workspace has approved axioms that would be left out"
            problem += f", since {used} is in use" if used else ""
            fix = "Name the one to use with --workspace or Verifier(workspace=), or none with --no-workspace or False."
            raise InputError(problem, fix, str(other))


def _trusted(folder: Path) -> Path:
    """Axioms can also make a verdict milder, so what someone else left in a folder such as /tmp is not used unasked."""
    if hasattr(os, "geteuid") and folder.parent != Path.cwd() and folder.lstat().st_uid not in (0, os.geteuid()):
        fix = f"Give it as --workspace or {VARIABLE} if you trust it, or leave it out with --no-workspace."
        raise InputError("this workspace belongs to another user", fix, str(folder))
    return folder
