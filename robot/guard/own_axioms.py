"""Whether a resumed run has the user's own axioms that it began with. The shipped packs may have changed since."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from functools import lru_cache

from ...axioms import DEVICES, PACKS, WORKSPACE, Knowledge
from ...base import InputError
from ...ontology import iris
from ...verifier import Engine
from .journal import Event

_DERIVED = "urn:planvet:"
"""How the names begin that compiling makes up. They depend on the packs."""
_FIRST_RELEASE = frozenset(
    (
        *("830b1596f543", "8463f2560542", "e8580b73c730", "cdc6445c7a95", "573a798f7a59", "4c0ef56e6d95"),
        *("76b0ea099794", "7d2a1f8fd9f1", "d16fabb30a7a", "f8eef20d3c7e", "5f0ec7fc0293", "432d9702cd3b"),
        *("1deee3c092b5", "daee8526d490", "6934e4b3b14a", "8801abbc7c27"),
    )
)
"""How the digest of the first release's packs begins, with each choice of its four devices and nothing else.

Its journals hold only the names of files and one digest of all axioms, so this tells whether one had a workspace.
"""
_AFRESH = "The shipped packs have changed since the run began, so it was verified afresh."
_BY_NAME = (
    " Its journal is too old to tell whether your own ontologies and workspace are as they were:"
    " only the names of the files could be compared."
)


@lru_cache(maxsize=4)
def own_digest(knowledge: Knowledge) -> str:
    """Of all that the user added: the axioms of their files and workspace, and the names of shipped devices."""
    packs, devices = set(map(str, PACKS.values())), {str(path): path.stem for path in DEVICES.values()}
    own = {devices.get(file) or repr(said) for file, said in _statements(knowledge) if file and file not in packs}
    return hashlib.sha256(repr(sorted(own)).encode()).hexdigest()


def check_axioms(start: Event, engine: Engine, journal: str) -> str:
    """Raises InputError if the user's part differs. Gives what the user must be told of the rest, if anything."""
    knowledge = engine.checker.knowledge
    if start["ontology"] == knowledge.digest:
        return ""
    files, has_workspace = set(start["files"]), _has_workspace(knowledge)
    had_workspace, notice = start.get("workspace"), _AFRESH
    if "own_axioms" in start:
        same = start["own_axioms"] == own_digest(knowledge)
    else:
        if start["ontology"].startswith(tuple(_FIRST_RELEASE)):
            had_workspace = False
        else:
            had_workspace = True if files <= {path.name for path in DEVICES.values()} else None
            notice += _BY_NAME
        same = files == set(engine.ontologies) and had_workspace in (None, has_workspace)
    if not same:
        workspace = {True: "the same approved axioms", False: "no approved axioms", None: "the same workspace"}
        fix = f"Load the same files ({', '.join(start['files']) or 'none'}), unchanged, and {workspace[had_workspace]}."
        raise InputError("the run was verified against other axioms", f"{fix} Or start a new run.", journal)
    return notice


def axioms_of(engine: Engine) -> Event:
    """What a journal keeps of them."""
    knowledge = engine.checker.knowledge
    return {
        "ontology": knowledge.digest,
        "own_axioms": own_digest(knowledge),
        "files": list(engine.ontologies),
        "workspace": _has_workspace(knowledge),
    }


@lru_cache(maxsize=4)
def _has_workspace(knowledge: Knowledge) -> bool:
    return any(file == WORKSPACE for file, _ in _statements(knowledge))


def _statements(knowledge: Knowledge) -> Iterator[tuple[str, object]]:
    """Each axiom and annotation, after the file that it is in."""
    for axiom in knowledge.axioms:
        if not any(name.startswith(_DERIVED) for name in iris(axiom)):
            yield axiom.file, (axiom.kind, axiom.args)
    for name in knowledge.vocabulary.annotation_properties():
        for notes in knowledge.vocabulary.annotated(name).values():
            yield from ((note.file, (name, note.subject, note.value)) for note in notes)
