"""A manual's procedure: steps with their acceptance checks, exception branches and retry limits."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from pydantic import Field

from ...base import InputError
from ...base.text import DataDocument, Where
from ...scenegraph.formats import Strict, validated
from ..guard.agenda import AgendaItem, Branch

MAX_RETRIES = 10
_BLANK = re.compile(r"\{(\w+)\}")


class _Branch(Strict):
    when: str | tuple[str, ...]
    do: tuple[object, ...] = ()


class _Step(Strict):
    do: str
    expect: str | tuple[str, ...] = ()
    so_that: str | tuple[str, ...] = ()
    exceptions: tuple[object, ...] = ()
    retries: int = Field(0, ge=0, le=MAX_RETRIES)


class _Procedure(Strict):
    source: str = ""
    parameters: tuple[str, ...] = ()
    goal: str | tuple[str, ...] = ()
    steps: tuple[object, ...] = Field(min_length=1)


@dataclass(frozen=True)
class Procedure:
    """Its steps and conditions leave the device out, and have `{name}` for each parameter."""

    name: str
    parameters: tuple[str, ...]
    goal: tuple[str, ...]
    items: tuple[AgendaItem, ...]

    def for_device(self, id: str, values: Mapping[str, object]) -> Procedure:
        if values.keys() != set(self.parameters):
            wanted = ", ".join(self.parameters) or "no values"
            raise InputError(
                f"the procedure {self.name} takes {wanted}", f"It was given: {', '.join(values) or 'none'}."
            )
        words = {name: str(value).strip() for name, value in values.items()}
        for name, word in words.items():
            if not re.fullmatch(r"[\w.+-]{1,40}", word):
                raise InputError(f"{name} cannot be {word[:80]!r}", "Give one word, or a number in the dial's unit.")

        def conditions(texts: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(f"{id} is {_BLANK.sub(lambda blank: words[blank[1]], text)}" for text in texts)

        def filled(item: AgendaItem) -> AgendaItem:
            branches = tuple(Branch(conditions(when), tuple(map(filled, steps))) for when, steps in item.branches)
            return replace(
                item, step=on_device(item.step, id, words), expect=conditions(item.expect), branches=branches
            )

        return replace(self, goal=conditions(self.goal), items=tuple(map(filled, self.items)))


def on_device(step: str, id: str, words: Mapping[str, str]) -> str:
    known = {**words, "device": id}
    return _BLANK.sub(
        lambda blank: known.get(blank[1], blank[0]), step if "{device}" in step else step + " on {device}"
    )


def read_procedure(name: str, data: object, document: DataDocument) -> Procedure:
    where: Where = ("procedures", name)
    found = validated(_Procedure, data, document, where, f"the procedure {name}")

    def texts(value: str | tuple[str, ...], at: Where, also: str = "") -> tuple[str, ...]:
        listed = (value,) if isinstance(value, str) else value
        for blank in (blank for text in listed for blank in _BLANK.findall(text)):
            if blank not in (*found.parameters, also):
                raise document.error(at, f"{{{blank}}} is not a parameter", "List it under `parameters`.")
        return tuple(map(str, listed))

    def item(data: object, at: Where) -> AgendaItem:
        step = validated(_Step, {"do": data} if isinstance(data, str) else data, document, at, "a step")
        if step.expect and step.so_that:
            raise document.error(at, "the step has both `expect` and `so_that`", "Keep one.")
        if step.exceptions and not step.retries:
            raise document.error(at, "the step has exceptions and no retries", "Say how often it may be tried again.")
        branches = tuple(branch(entry, (*at, "exceptions", i)) for i, entry in enumerate(step.exceptions))
        expect = texts(step.expect or step.so_that, at)
        return AgendaItem(texts(step.do, at, "device")[0], expect, bool(step.so_that), branches, step.retries)

    def branch(data: object, at: Where) -> Branch:
        entry = validated(_Branch, data, document, at, "an exception")
        return Branch(texts(entry.when, at), tuple(item(step, (*at, "do", i)) for i, step in enumerate(entry.do)))

    items = tuple(item(step, (*where, "steps", i)) for i, step in enumerate(found.steps))
    return Procedure(str(name), found.parameters, texts(found.goal, where), items)
