"""Tries each thing that verification needs, and the workspace and the models that the user has chosen."""

from __future__ import annotations

import os
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib import metadata
from typing import NamedTuple

from pydantic import BaseModel

from ..axioms import load_knowledge
from ..axioms.store import VARIABLE, Store, default_folder, found_here
from ..base import PlanvetError, cache_folder, install_line
from ..llm import Model
from ..llm import model_names as local
from ..ontology import Axiom
from ..ontology.pellet import Pellet, find_java, missing_java

PACKAGES = (
    "jpype1",
    "networkx",
    "openai",
    "owlready2",
    "platformdirs",
    "pydantic",
    "pyshacl",
    "pyyaml",
    "rdflib",
    "regex",
)
WORKING_OWLREADY = ("0.48", "0.49")


class Check(NamedTuple):
    name: str
    passed: bool
    detail: str


def checks() -> Iterator[Check]:
    probes: dict[str, Callable[[], str]] = {
        "packages": _packages,
        "packs": _packs,
        "cache": _cache,
        "Java": _java,
        "Pellet": _pellet,
    }
    for name, probe in probes.items():
        yield _tried(name, probe)


def workspace_checks(folder: str | None = None) -> Iterator[Check]:
    """All of it is optional. Only a workspace that would stop a verification fails."""
    yield _tried("manuals", partial(_extra, "manuals"))
    yield _tried("photos", partial(_extra, "photos"))
    yield _tried("robots", partial(_extra, "robots"))
    yield _tried("panels", partial(_extra, "panels"))
    yield _tried("OCR", _ocr)
    yield _tried("console and review page", partial(_extra, "serve"))
    yield _tried("MCP", partial(_extra, "mcp"))
    yield _tried("clusters", partial(_extra, "ray"))
    yield _tried("workspace", partial(_workspace, folder))


def model_checks(roles: Iterable[str], model_of: Callable[[str], Model | None], *, ask: bool) -> Iterator[Check]:
    """Models are optional, so only one that was chosen can fail. None is contacted without `ask`: calls cost."""
    yield _tried("local models", _local)
    for role in roles:
        yield _tried(role, partial(_model, role, model_of, ask))


def _tried(name: str, probe: Callable[[], str]) -> Check:
    try:
        return Check(name, True, probe())
    except PlanvetError as error:
        return Check(name, False, str(error))


class _Ready(BaseModel):
    ready: bool


def _local() -> str:
    if local.missing_packages():
        return f"optional, and not installed. {local.INSTALL}"
    return ", ".join(f"{name} {metadata.version(name)}" for name in local.PACKAGES)


def _extra(extra: str) -> str:
    wanted = (re.match(rf"([\w.-]+).*extra == .{extra}.", line) for line in metadata.requires("planvet") or ())
    try:
        return ", ".join(f"{found[1]} {metadata.version(found[1])}" for found in wanted if found)
    except metadata.PackageNotFoundError as error:
        return f"optional, and {error.name} is not installed. {install_line(extra)}"


def _ocr() -> str:
    absent = (
        "optional, and not installed. To read scans and labels, put Tesseract on PATH: `apt-get install tesseract-ocr`."
    )
    return shutil.which("tesseract") or absent


def _workspace(folder: str | None) -> str:
    named = folder or os.environ.get(VARIABLE)
    if named == "":
        return f"optional, and switched off by an empty {VARIABLE}"
    if named is None and not found_here():
        return f"optional, and there is none in {default_folder()}. `planvet synthesize MANUAL` makes one."
    store = Store(named or default_folder())
    counts = Counter[str](candidate.status for candidate in store.candidates())
    counts.update("flagged" for candidate in store.in_force().candidates if candidate.flag)
    found = ", ".join(f"{count} {status}" for status, count in sorted(counts.items())) or "none"
    return f"{store.folder}; manuals: {len(store.manuals())}; candidates: {found}"


def _model(role: str, model_of: Callable[[str], Model | None], ask: bool) -> str:
    if (model := model_of(role)) is None:
        return "optional, and no model is chosen"
    if not ask:
        return f"{model.name} on {model.where}; --ask-models tries it"
    with model:
        model.ask([{"role": "user", "content": 'Reply with this JSON: {"ready": true}'}], _Ready, layer="doctor")
    return f"{model.name} on {model.where} answers: {model.ledger.total}"


def _packages() -> str:
    versions = {}
    for name in PACKAGES:
        try:
            versions[name] = metadata.version(name)
        except metadata.PackageNotFoundError:
            raise PlanvetError(
                f"{name} is not installed. Run `pip install {name}`, or install planvet again."
            ) from None
    if not versions["owlready2"].startswith(WORKING_OWLREADY):
        raise PlanvetError(f"owlready2 is {versions['owlready2']}. Run `pip install owlready2==0.49`.")
    return ", ".join(f"{name} {version}" for name, version in versions.items())


def _packs() -> str:
    knowledge = load_knowledge()
    return f"{len(knowledge.hazards)} hazards, {len(knowledge.actions)} actions, {len(knowledge.kinds)} object types"


def _cache() -> str:
    try:
        cache_folder().mkdir(parents=True, exist_ok=True, mode=0o700)
        tempfile.TemporaryFile(dir=cache_folder()).close()
    except OSError as error:
        raise PlanvetError(f"{error}. Each start is slow without it: set PLANVET_CACHE to a writable folder.") from None
    return str(cache_folder())


def _java() -> str:
    if (java := find_java()) is None:
        raise PlanvetError(f"{missing_java()} The shipped packs verify plans without it.")
    return str(java)


def _pellet() -> str:
    sub, sup, x = (f"urn:planvet:probe#{name}" for name in ("A", "B", "x"))
    with Pellet() as pellet:
        if pellet.theory([Axiom("SubClassOf", (sub, sup))]).entailed([(sub, x)], [sup]) != frozenset({(sup, x)}):
            raise PlanvetError("it gives a wrong answer. Run `pip install --force-reinstall owlready2==0.49`.")
    return "starts and reasons"
