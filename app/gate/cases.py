"""Turns a request into loaded values. Nothing here opens a file: a string is text, never a path."""

from __future__ import annotations

import hashlib
import re
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any, NamedTuple, TypeVar

from ...base import InputError, plain_text
from ...scenegraph import PLACES, Answer, Scene, Unknown, answer_text
from ...scenegraph.formats import load_scene, parse_scene
from ...verifier.plans import Goal, Plan, load_goal, load_plan, parse_goal, parse_plan
from ...verifier.reports import Report, Requirement
from ..case_options import answering

KEPT_SCENES, MAX_KEPT_SCENE = 16, 2**21
_FILE_NAME = re.compile(r"(?i)[^\n]*\.(?:txt|md|json|ya?ml|pddl|plan|soln|ttl|nt|rdf|owl|xml)|[^\s{\[<]*[/\\]\S*")
_Value = TypeVar("_Value")
_scenes: dict[bytes, Scene] = {}
_lock = threading.Lock()


class Text(NamedTuple):
    """The content of a file that the user's own command line or batch named."""

    text: str
    file: str


@dataclass(frozen=True)
class Case:
    scene: Scene
    plan: Plan | None = None
    goal: Goal | None = None
    require: tuple[str | Requirement, ...] = ()
    instruction: str | None = None
    answers: Mapping[str, str] = field(default_factory=dict)

    def answered(self) -> Scene:
        """The scene with the answers. One that it would overrule is refused, lest it be thought to count."""
        if not self.answers:
            return self.scene
        stated: dict[str, list[object]] = {}
        for thing in self.scene.objects:
            for name, value in (("type", thing.type), *thing.statements):
                for key in {name, PLACES[0] if name in PLACES else name}:
                    stated.setdefault(f"{thing.id}/{key}".casefold(), []).append(value)
        for question, value in self.answers.items():
            said = stated.get(question.casefold(), [])
            if said and not any(isinstance(one, Unknown) or _meaning(one) == _meaning(value) for one in said):
                problem = f"the answer {question}={value} differs from the scene, which says {answer_text(said[0])}"
                raise InputError(problem, "An answer settles only what is open. Change the scene.")
        kept = (answer for answer in self.scene.answers if answer.question not in self.answers)
        return replace(self.scene, answers=(*kept, *(Answer(*answer) for answer in self.answers.items())))

    def decided(self, run: Callable[[Scene], _Value], report_of: Callable[[_Value], Report]) -> tuple[Scene, _Value]:
        """An answer that is asked for again is put in its option's spelling, or refused."""
        return answering(self.answered(), dict(self.answers), run, report_of)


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


def _meaning(value: object) -> object:
    text = answer_text(value).casefold()
    with suppress(ArithmeticError):
        return str(Decimal(text).normalize())
    return {"true": "yes", "false": "no"}.get(text, text)


def _read(what: str, content: Any, parse: Callable[[str, str], _Value], load: Callable[[Any], _Value]) -> _Value:
    if isinstance(content, Text):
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
