"""Finds a workspace, and adds its approved axioms to the verifier's knowledge."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, Protocol

from ...ontology.errors import InputError
from ...ontology.model import Axiom
from ..knowledge import Knowledge, load_knowledge

VARIABLE = "PLANVET_WORKSPACE"
DEFAULT_FOLDER = ".planvet"
FILE_NAME = "store.sqlite"


class Located(Protocol):
    """What the verifier needs of a `Workspace`."""

    @property
    def folder(self) -> Path: ...

    @property
    def ontologies(self) -> Sequence[str | os.PathLike[str]]: ...


def default_folder() -> Path:
    return Path(os.environ.get(VARIABLE) or DEFAULT_FOLDER)


def holds_store(folder: str | os.PathLike[str]) -> bool:
    """A folder that cannot be looked into is an error, since it may hold approved axioms."""
    try:
        os.lstat(Path(folder, FILE_NAME))
    except (FileNotFoundError, NotADirectoryError):
        return False
    except (OSError, ValueError) as error:
        fix = "Check the path and its permissions."
        raise InputError(f"the workspace cannot be read ({error})", fix, os.fspath(folder)) from None
    return True


def knowledge_with(
    files: Sequence[str | os.PathLike[str]], workspace: str | os.PathLike[str] | Located | Literal[False] | None
) -> Knowledge:
    if workspace is None:
        named = os.environ.get(VARIABLE)
        workspace = (found_here() if named is None else named) or False
    if workspace is False:
        return load_knowledge(files)
    if not isinstance(workspace, str | os.PathLike):
        if not hasattr(workspace, "folder"):
            raise InputError(f"the workspace is {workspace!r}", "Give a folder, a Workspace, None or False.")
        files, workspace = [*workspace.ontologies, *files], workspace.folder
    from .needs import check_needs
    from .pack import pack_axioms
    from .store import Store

    approved = Store(workspace).in_force().candidates
    axioms = pack_axioms(approved, individuals=False)
    knowledge = load_knowledge(files, _not_in(files, axioms) if files and axioms else axioms)
    check_needs(approved, knowledge)
    return knowledge


def found_here() -> str:
    """Running in a project's subfolder must not quietly leave its approved axioms out."""
    if holds_store(DEFAULT_FOLDER):
        return DEFAULT_FOLDER
    for parent in Path(os.path.realpath(os.curdir)).parents:
        if os.path.lexists(parent / DEFAULT_FOLDER / FILE_NAME):
            fix = f"Give it as --workspace or {VARIABLE}, or leave it out with --no-workspace."
            raise InputError("this workspace lies above the current folder", fix, str(parent / DEFAULT_FOLDER))
    return ""


def _not_in(files: Sequence[str | os.PathLike[str]], axioms: Sequence[Axiom]) -> Sequence[Axiom]:
    """A file may be the workspace's own export, and a temporal rule or an effect that is given twice acts twice."""
    from ..terms import WAS_DERIVED_FROM

    try:
        knowledge = load_knowledge(files)
    except InputError:
        # The files may use names that only the workspace has. If they are faulty, the next load says so.
        return axioms
    stated = set(knowledge.axioms)

    def is_stated(axiom: Axiom) -> bool:
        match axiom.kind, axiom.args:
            case "AnnotationAssertion", (str(annotation), str(subject), value) if annotation != WAS_DERIVED_FROM:
                return any(note.value == value for note in knowledge.vocabulary.notes(subject, annotation))
        return axiom in stated

    return [axiom for axiom in axioms if not is_stated(axiom)]
