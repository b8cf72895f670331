"""What a report was made from, and the SHA-256 hashes that tie it to that."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Context, Decimal
from typing import Any
from weakref import finalize

from ...axioms import packs_digest
from ...scenegraph import Scene, Unknown

_BESIDE = ("hashes", "timeline", "clock", "floor_plan", "frames", "line", "id", "expect", "ignored", "passed", "input")
"""What a server or a batch puts beside a report. Its own hash covers all else."""
_SCENES: dict[int, str] = {}


@dataclass(frozen=True)
class Basis:
    scene: Scene
    goal: tuple[str, ...] | None
    rules: tuple[str, ...]
    ontology: str
    """Its hash."""

    def given(self) -> dict[str, Any]:
        """All that a second verification needs beside the steps, the scene's file and the ontology."""
        answers = [answer._asdict() for answer in self.scene.answers]
        goal = None if self.goal is None else list(self.goal)
        return {"goal": goal, "rules": list(self.rules), "answers": answers}

    def hashes(self, report: Mapping[str, Any]) -> dict[str, str]:
        plan, scene = hash_of(report["steps"]), scene_hash(self.scene)
        return {
            "plan": plan,
            "scene": scene,
            "ontology": self.ontology,
            "packs": packs_digest(),
            "report": report_hash(report),
        }


def hash_of(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, separators=(",", ":"), default=_plain).encode()).hexdigest()


def report_hash(report: Mapping[str, Any]) -> str:
    return hash_of({name: value for name, value in report.items() if name not in _BESIDE})


def extended(report: Mapping[str, Any], **more: Any) -> dict[str, Any]:
    """A JSON report with further fields, which its hash then covers."""
    data = {**report, **more}
    return data | {"hashes": data["hashes"] and data["hashes"] | {"report": report_hash(data)}}


def scene_hash(scene: Scene) -> str:
    """Of what the verifier goes by. The file's name, its layout and its comments are not part of it."""
    if id(scene) not in _SCENES:
        objects = [(o.id, o.type, o.statements, [*map(float, o.position or ())]) for o in scene.objects]
        photos = [frame.sha256 for frame in scene.frames]
        said = [objects, scene.unseen, sorted(scene.answers), scene.overlapping_places, photos, *scene.notes]
        # These come last and only if there are any, so that a stored hash of an older scene still fits.
        said += [(o.id, [*map(float, o.size)]) for o in scene.objects if o.size]
        said += [(robot.statements, [*map(float, robot.position or ())])] if (robot := scene.robot) else []
        _SCENES[id(scene)] = hash_of(said)
        finalize(scene, _SCENES.pop, id(scene), None)
    return _SCENES[id(scene)]


def _plain(value: object) -> object:
    if isinstance(value, Unknown):
        return {"options": value.options, "some": value.some}
    if isinstance(value, Decimal):
        return {"number": str(value.normalize(Context(prec=len(value.as_tuple().digits) or 1, traps=[])))}
    raise TypeError(f"a {type(value).__name__} has no hash")
