"""Comments and notes are free text, until they say whether or how often steps run, or forbid something."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...ontology.errors import InputError
from ...scenegraph.formats.documents import shown
from .words import FLOW, words_of

_REPEATS = re.compile(
    r"(?i)\b(?:optional(?:ly)?|repeat(?:ed|edly)?|twice|thrice|x ?\d+|\d+ ?x|in parallel|any order|reverse"
    r"|(?!all )\w+ times|\d+ (?:rounds|cycles|iterations|passes)|only (?:if|when|on request)"
    r"|hourly|(?:once an?|every(?: \w+)?) (?:seconds?|minutes?|hours?)"
    r"|(?:skip|omit|ignore|leave out|swap) (?:this|these|that|it|the (?:first|last|final|next)|steps?|lines?)"
    r"|(?:if|as|when) (?:needed|necessary|required|desired|asked)|not (?:to be )?(?:run|executed)\W*$"
    r"|(?:do not|don.t|never) (?:do|run|execute)\b.{0,40}\b(?:steps?|below|follow\w*))\b"
)
_BARE_BAN = re.compile(r"(?i)(?:do not|don.t|never|avoid)(?: (?:do|run|execute|use))?(?: th(?:is|ese|ose|at))?\W*$")
_CONDITION = re.compile(r"(?i)^(?:only|when)\b|(?<!check )(?<!see )\b(?:if|unless)\b")
_BAN = re.compile(
    r"(?i)(?:^|[:,-] |\b(?:and|but|please) )((?:you )?(?:never|do not|don.t|must not|cannot|avoid)\b(?! forget).*)"
    r"|^(.{0,80}\b(?:must not|must never|not allowed|forbidden|prohibited|off limits)\b.*)"
)


def check_remark(text: str, file: str, line: int | None, on_a_step: bool = False) -> None:
    opens = not (FLOW - {"case"} | {"or"}).isdisjoint(words_of(text[:40])[:1])
    if opens or _REPEATS.search(text) or _BARE_BAN.match(text) or (on_a_step and _CONDITION.search(text)):
        raise changes_the_steps(text, file, line)


def bans_in(text: str) -> Iterator[str]:
    """`do not use the stove` in `Important: do not use the stove.`"""
    for sentence in re.split(r"(?<=[.!;])\s+", text):
        if found := _BAN.search(sentence):
            yield found[1] or found[2]


def changes_the_steps(text: str, file: str, line: int | None) -> InputError:
    fix = "Write out just the steps that run, in their order. If it only describes them, reword it or remove it."
    problem = f"{shown(text)} is not understood, and could change whether or how often steps run"
    return InputError(problem, fix, file or None, line)
