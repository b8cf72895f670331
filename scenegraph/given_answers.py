"""Puts answers that came with a request into its scene."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from ..base import InputError
from .scene import PLACES, Answer, Scene, Unknown, answer_text


def with_answers(scene: Scene, answers: Mapping[str, str]) -> Scene:
    """`answers` are by question id. One that the scene would overrule is refused, lest it be thought to count."""
    if not answers:
        return scene
    stated: dict[str, list[object]] = {}
    for thing in scene.objects:
        for name, value in (("type", thing.type), *thing.statements):
            for key in {name, PLACES[0] if name in PLACES else name}:
                stated.setdefault(f"{thing.id}/{key}".casefold(), []).append(value)
    for question, value in answers.items():
        said = stated.get(question.casefold(), [])
        if said and not any(isinstance(one, Unknown) or _meaning(one) == _meaning(value) for one in said):
            problem = f"the answer {question}={value} differs from the scene, which says {answer_text(said[0])}"
            raise InputError(problem, "An answer settles only what is open. Change the scene.")
    kept = (answer for answer in scene.answers if answer.question not in answers)
    return replace(scene, answers=(*kept, *(Answer(*answer) for answer in answers.items())))


def _meaning(value: object) -> object:
    text = answer_text(value).casefold()
    with suppress(ArithmeticError):
        return str(Decimal(text).normalize())
    return {"true": "yes", "false": "no"}.get(text, text)
