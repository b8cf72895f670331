"""Turns a request into loaded values. Nothing here opens a file: a string is text, never a path."""

from __future__ import annotations

import hashlib
import re
import threading
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from ...base import InputError, plain_text
from ...scenegraph import Scene, answer_text
from ...scenegraph.formats import load_scene, parse_scene
from ...verifier import Case
from ...verifier.plans import Goal, Plan, load_goal, load_plan, parse_goal, parse_plan

KEPT_SCENES, MAX_KEPT_SCENE = 16, 2**21
_FILE_NAME = re.compile(r"(?i)[^\n]*\.(?:txt|md|json|ya?ml|pddl|plan|soln|ttl|nt|rdf|owl|xml)|[^\s{\[<]*[/\\]\S*")
_Value = TypeVar("_Value")
_scenes: dict[bytes, Scene] = {}
_lock = threading.Lock()


class FileText(NamedTuple):
    """The content of a file that the user's own command line or batch named."""

    text: str
    file: str


def case_of(fields: Mapping[str, Any]) -> Case:
    """`fields` are those of a request that has been validated."""
    require, scene, plan = fields.get("require", ()), _scene(fields["scene"]), plan_of(fields.get("plan"))
    return Case(
        scene,
        plan and plan.instructed(fields.get("instruction")),
        goal_of(fields.get("goal")),
        (require,) if isinstance(require, str) else tuple(require),
        fields.get("instruction"),
        {question: answer_text(value) for question, value in fields.get("answers", {}).items()},
    )


def plan_of(content: object) -> Plan | None:
    return None if content is None else _read("plan", content, parse_plan, load_plan)


def goal_of(content: object) -> Goal | None:
    return None if content is None else _read("goal", content, parse_goal, load_goal)


def is_file_name(text: str) -> bool:
    return len(text) < 4096 and _FILE_NAME.fullmatch(text.strip()) is not None


def _read(what: str, content: Any, parse: Callable[[str, str], _Value], load: Callable[[Any], _Value]) -> _Value:
    if isinstance(content, FileText):
        return parse(*content)
    if isinstance(content, str):
        if is_file_name(content):
            raise InputError(f"the {what} is the name of a file or an address", "Send what the file holds.")
        return parse(plain_text(content.encode(errors="replace").decode(), what), what)
    try:
        return load(content)
    except InputError as error:
        raise InputError(error.problem, error.fix, what, error.line) from None


def _scene(content: object) -> Scene:
    """Most callers send one scene again and again, and reading it takes longer than a verification."""
    written = repr(content)
    key = hashlib.sha256(written.encode()).digest()
    with _lock:
        scene = _scenes.get(key)
    scene = scene or _read("scene", content, parse_scene, load_scene)
    if len(written) <= MAX_KEPT_SCENE:
        with _lock:
            _scenes[key] = _scenes.pop(key, scene)
            if len(_scenes) > KEPT_SCENES:
                del _scenes[next(iter(_scenes))]
    return scene
