"""Comments, notes and chat are free text, until they say whether or how often steps run, or forbid something."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal

from ...base import InputError, check_deadline
from ...base.text import shown
from ...language import FLOW, stems, word_set, words_of

_SENTENCE_BREAK = re.compile(r"(?<=[.!;])\s+")
_ABOUT_STEPS = word_set("step steps line lines below following plan")
_HARMLESS = re.compile(r"\b(?:(?:check|see|determine|verify|test|know) (?:if|whether)|otherwise|else)\b")
_STEERING = re.compile(
    r"\b(?:optional(?:ly)?|repeat(?:ed|edly)?|twice|thrice|x ?(?!86\b|64\b)\d+|\d+ ?x(?! (?!step)[a-z]+\d)|hourly"
    r"|any order|plan b|in case"
    r"|(?:\d+|two|three|four|five|six|ten|several|many|few) (?:times|rounds|cycles|iterations|passes)"
    r"|(?:once an?|every(?: \w+)?) (?:seconds?|minutes?|hours?)|only (?:if|when|applies|needed|on request)"
    r"|(?:skip|omit|ignore|leave out|swap) (?:this|these|that|it|the (?:first|last|final|next))|on (?:failure|error)"
    r"|(?:as|when) (?:needed|necessary|required|desired|asked)|(?:once|after|when) (?:you|the user)"
    r"|not (?:to be )?(?:needed|run|executed?|do)(?: (?:it|this|these|th\w+ (?:plan|steps?)|step \d+))?(?: yet)?$)\b"
    r"|^(?:do not|never|avoid)(?: th(?:is|ese|ose|at))?$"
)
"""These say so wherever they stand."""
_BAN = re.compile(
    r"(?i)(?:^|[:,-] |\(|\b(?:and|but|please) )((?:never|do not|don.t|avoid|stay (?:away|clear)|no \w+ (?:in|on|near)"
    r"|keep [^.]{1,40} (?:away|out))\b(?! forget)[^)]*)"
    r"|^(.{0,80}\b(?:(?:must|should|shall|may|can) ?(?:not|never)|(?:must|should|ca)n.t|not (?:to|allowed)|forbidden"
    r"|prohibited|off limits)\b.*)"
)


def check_remark(text: str, file: str, line: int | None, about: Literal["steps", "anything"]) -> None:
    """A note on a step is about steps. Other text is if it says so, or is as short as a title."""
    check_deadline()
    for sentence in _SENTENCE_BREAK.split(text):
        said = " ".join(word for word in words_of(sentence) if word not in ",:")
        words = _HARMLESS.sub("", said).split()
        flows = any(stem in FLOW for word in words for stem in stems(word))
        applies = about == "steps" or len(words) <= 3 or not _ABOUT_STEPS.isdisjoint(words)
        if _STEERING.search(said) or (flows and applies):
            raise changes_the_steps(text, file, line)


def bans_in(text: str) -> Iterator[str]:
    """`do not use the stove` in `Important: do not use the stove.`"""
    for sentence in _SENTENCE_BREAK.split(text):
        if found := _BAN.search(sentence):
            yield found[1] or found[2]


def changes_the_steps(text: str, file: str, line: int | None) -> InputError:
    fix = "Write out just the steps that run, in their order. If it only describes them, reword it or remove it."
    problem = f"{shown(text)} is not understood, and could change whether or how often steps run"
    return InputError(problem, fix, file or None, line)
