"""Finds procedures: lists of steps, and instructions that follow one another in a paragraph."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from ..documents.manual import Manual
from . import cue_phrases as w
from .kinds import ProcedureClause, ProcedureStep, SafetyClause
from .sentences import ManualSentence

MAX_BLOCKS = 500
"""A longer list is taken as several procedures."""

_PART = r"(?:[^,;.]|[.,](?=\d)){2,200}"
_STEP_LABEL = w.pattern(r"^step\s?\d+\b")
_REQUIRES = w.pattern(
    rf"\b(?:(?:make|be) (?:sure|certain)|ensure|check that|verify that|confirm that)(?: that)? (?!to\b)({_PART})"
    rf"|(?:^|\bonly )(?:once|after|when|with) ({_PART})|\b(?:only if|provided that) ({_PART})"
    rf"|^before {_PART}, ({_PART})"
)
_BEFOREHAND = w.pattern(r"\b(?:before|prior to|prerequisites?|you will need|requires?|make sure|ensure|must)\b")
_UNTIL = w.pattern(rf"\b(?:until|so that) ({_PART})")
_RESULT = w.pattern(
    r"\b(?:will|should (?:now|then|read|show|be)|lights?(?: up)?|beeps?|sounds|appears?|shows?|displays|flash(?:es)?|"
    r"blinks?|turns|starts|stops|begins|clicks|glows?|comes on|goes (?:on|off|out)|opens|is (?:now|displayed))\b"
)
_BRANCH = w.pattern(
    rf"(?:^|[;:] )(?:if|in case(?: of)?|in the event (?:of|that)|should(?= the| an?\b| it)) (?P<when>{_PART}?)"
    rf"(?:, (?:then )?| then | (?=(?:call|contact|repeat|press|stop|do not)\b))(?P<then>.+)"
    rf"|^(?P<do>.{{3,200}}?) if (?!necessary|needed|desired|required|possible)(?P<case>{_PART})"
)
_COUNTS = {"once": 1, "twice": 2, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "ten": 10}
_RETRY = w.pattern(r"\b(?:repeat|retry|again|attempts?|tries)\b")
_TIMES = w.pattern(
    rf"\b(\d{{1,3}}|{'|'.join(_COUNTS)}) (?:more |further )?(times?|attempts?|tries|retries)\b"
    r"|\b(twice|once)\b(?! the)"
)


def procedures(
    manual: Manual, sentences: Sequence[ManualSentence], safety: Sequence[SafetyClause]
) -> Iterator[ProcedureClause]:
    # An item under `Never:` reads like a step, and must not be offered as one.
    banned = {clause.start for clause in safety if clause.lead and clause.force == "prohibition"}
    precautions = {clause.start for clause in safety}
    groups = (list(group) for _, group in groupby(sentences, lambda sentence: sentence.block))
    blocks = [block for block in groups if not any(sentence.start in banned for sentence in block)]
    at = 0
    while at < len(blocks):
        if _is_listed(blocks[at][0]):
            steps, size = _list(blocks[at : at + MAX_BLOCKS])
            orders = sum(any(_orders(sentence) for sentence in step) for step in steps)
            numbered = blocks[at][0].block.marker != "-"
            if len(steps) > 1 and orders >= len(steps) * (0.4 if numbered else 0.6):
                above = blocks[at - 1] if at and blocks[at - 1][0].block.kind == "paragraph" else []
                yield _procedure(manual, steps, above)
                at += size
                continue
        else:
            size = 1
        for block in blocks[at : at + size]:
            steps = _prose(block)
            if block[0].block.kind != "heading" and not all(step[0].start in precautions for step in steps):
                yield _procedure(manual, steps, [])
        at += size


def _is_listed(sentence: ManualSentence) -> bool:
    return sentence.block.kind == "item" or bool(_STEP_LABEL.match(sentence.text))


def _number(sentence: ManualSentence) -> int | None:
    digits = re.findall(r"\d{1,6}", sentence.block.marker or sentence.text[:9] * _is_listed(sentence))
    return int(digits[-1]) if digits else None


def _list(blocks: Sequence[list[ManualSentence]]) -> tuple[list[list[ManualSentence]], int]:
    """The steps of the list that the blocks begin with, and how many blocks it takes."""
    first = blocks[0][0]
    steps, number, size = [list(blocks[0])], _number(first), 1
    aside: list[ManualSentence] = []
    for taken, (_, block) in enumerate(pairwise(blocks), 2):
        head = block[0]
        if head.block.kind == "item" and head.block.level > first.block.level and not aside:
            steps[-1] += block
        elif _is_listed(head) and head.block.level == first.block.level and head.block.kind == first.block.kind:
            follows = _number(head) == number + 1 if number is not None else _number(head) is None and not aside
            if not follows:
                break
            # A note between two numbered steps belongs to the first.
            steps[-1] += aside
            steps.append(list(block))
            number, aside = _number(head), []
        elif number is not None and head.block.kind != "heading" and len(aside) < 8:
            aside += block
            continue
        else:
            break
        size = taken
    return steps, size


def _orders(sentence: ManualSentence) -> bool:
    text = sentence.text
    return w.instructs(text) and not w.PROHIBITION.match(text) and not w.is_boilerplate(text)


def _prose(block: Sequence[ManualSentence]) -> list[list[ManualSentence]]:
    steps: list[list[ManualSentence]] = []
    for sentence in block:
        follows = bool(steps) and steps[-1][-1].end + 2 >= sentence.start
        if follows and (_BRANCH.match(sentence.text) if _orders(sentence) else _RESULT.search(sentence.text)):
            steps[-1].append(sentence)
        elif _orders(sentence) and len(sentence.text.split()) > 1 and not w.REFERRAL.search(sentence.text):
            steps.append([sentence])
    return steps


def _procedure(
    manual: Manual, steps: Sequence[Sequence[ManualSentence]], above: Sequence[ManualSentence]
) -> ProcedureClause:
    first = steps[0][0]
    title = manual.text[slice(*span)] if (span := first.lead or (first.headings or (None,))[-1]) else ""
    if first.headings and _BEFOREHAND.search(title):
        title = manual.text[slice(*first.headings[-1])]
    needs = tuple(sentence.text for sentence in above if _BEFOREHAND.search(sentence.text))
    return ProcedureClause(first.start, steps[-1][-1].end, title.rstrip(": "), tuple(map(_step, steps)), needs)


def _step(sentences: Sequence[ManualSentence]) -> ProcedureStep:
    needs: list[str] = []
    outcomes: list[str] = []
    branches: list[tuple[str, str]] = []
    retries = None
    for sentence in sentences:
        text = sentence.text.rstrip(".!")
        if _RETRY.search(text):
            retries = _retries(text)
        if branch := _BRANCH.search(text):
            branches.append((branch["when"] or branch["case"], branch["then"] or branch["do"]))
            text = text[: branch.start()]
        needs += [next(part for part in match.groups() if part) for match in _REQUIRES.finditer(text)]
        if until := _UNTIL.search(text):
            (needs if w.PROHIBITION.search(text) else outcomes).append(until[1])
        else:
            parts = [part for part in text.split("; ") if _RESULT.search(part) and not w.HARM.search(part)]
            outcomes += [part for part in parts if not w.IMPERATIVE.search(part) and not w.PROHIBITION.search(part)]
    return ProcedureStep(
        sentences[0].start, sentences[-1].end, tuple(needs), "; ".join(outcomes), tuple(branches), retries
    )


def _retries(text: str) -> int | None:
    """How often the step may be done again. `Repeat until ...` sets no number."""
    if w.PROHIBITION.search(text) and not _TIMES.search(text):
        return 0
    if times := _TIMES.search(text):
        word = (times[1] or times[3]).lower()
        return max((_COUNTS.get(word) or int(word)) - (times[2] or "").lower().startswith(("attempt", "tries")), 0)
    return None if _UNTIL.search(text) or re.search(r"\bas (?:needed|necessary)", text) else 1
