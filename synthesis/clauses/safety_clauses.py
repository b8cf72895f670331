"""Finds prohibitions, precautions and warnings, by their words and by where they stand."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, groupby
from typing import Literal, TypeAlias

from ...llm import Embedder
from ..documents.manual import Manual
from . import cue_phrases as w
from .kinds import SafetyClause
from .precaution_classifier import sound_like_safety
from .sentences import ManualSentence, Span

Force: TypeAlias = Literal["prohibition", "obligation", "warning"]

_POINTS_ON = w.pattern(r"\b(?:following|follows|these|below|listed|includ\w+|such as|examples?)\b")
_TITLE_CASE = re.compile(r"(?:(?:[A-Z][a-z]+,?|&|the|and|of|a|to)\s){2,7}[A-Z][a-z]+")
_REFUSED = w.pattern(r"^\W*(?:no|never|avoid|unsafe|unsuitable|prohibited|forbidden|not [a-z]+)\W*$|^[✗✘❌]$")
_ASKS_LEAVE = w.pattern(r"safe|suitab|allow|permit|compatib|accept|\buse|able\b|\bok\b|\?")
_PERMITTED = w.pattern(
    r"^\W*(?:do'?s?|always|yes|use|ok)\b|\b(?:safe|suitable|allowed|permitted|acceptable|compatible|can)\b"
)


def safety_clauses(manual: Manual, sentences: Sequence[ManualSentence], model: Embedder | None) -> list[SafetyClause]:
    """An instruction that names no harm counts by its company, or if the model takes it for a precaution."""
    found: list[SafetyClause] = []
    doubtful: list[ManualSentence] = []
    leads = {sentence.lead for sentence in sentences}
    announced = ""
    for block, group in groupby(sentences, lambda sentence: sentence.block):
        members = list(group)
        listed = list(_in_table(manual, members[0]))
        found += listed
        signal, announced = announced or _signal_above(manual, members[0]), ""
        for sentence in members:
            if label := w.SIGNAL.match(sentence.text):
                signal = _level(label[1])
                if label.end() == len(sentence.text):
                    announced = signal if sentence is members[-1] else ""
                    continue
            taken = any(clause.start <= sentence.start < clause.end for clause in listed)
            if taken or w.is_boilerplate(sentence.text) or _only_introduces(sentence, leads):
                continue
            explains = bool(found) and found[-1].start >= block.start and found[-1].force == "prohibition"
            if clause := _read(manual, sentence, signal):
                found.append(clause)
            elif explains and _gives_a_reason(sentence.text):
                found.append(SafetyClause(sentence.start, sentence.end, "warning", signal))
            elif _stands_among_warnings(manual, sentence):
                force: Force = "obligation" if w.instructs(sentence.text) else "warning"
                found.append(SafetyClause(sentence.start, sentence.end, force, signal))
            elif block.kind != "heading" and len(sentence.text.split()) > 3 and w.instructs(sentence.text):
                doubtful.append(sentence)
    chosen = _among_warnings(manual, doubtful, found)
    if model and (rest := [sentence for sentence in doubtful if sentence not in chosen]):
        chosen += compress(rest, sound_like_safety([sentence.text for sentence in rest], model))
    return found + [SafetyClause(sentence.start, sentence.end, "obligation") for sentence in chosen]


def _gives_a_reason(text: str) -> bool:
    return bool(w.CONSEQUENCE.search(text) or w.HARM.search(text)) and not w.instructs(text)


def _stands_among_warnings(manual: Manual, sentence: ManualSentence) -> bool:
    """Whatever is said under `Warnings` is one, in any words."""
    text, above = (
        sentence.text,
        (manual.text[slice(*span)] for span in (sentence.lead, *sentence.headings[-1:]) if span),
    )
    whole = text[-1] in ".!" or sentence.block.kind == "item"
    if sentence.block.kind in ("heading", "row") or not whole or len(text.split()) < 2 or w.REFERRAL.search(text):
        return False
    return any(map(w.WARNINGS_TITLE.search, above))


def _among_warnings(
    manual: Manual, doubtful: Sequence[ManualSentence], found: Sequence[SafetyClause]
) -> list[ManualSentence]:
    """The instructions in a text about safety, or in a section where most of the others are precautions."""
    headings = [block.start for block in manual.blocks if block.kind == "heading"]
    plain = Counter(bisect_right(headings, sentence.start) for sentence in doubtful)
    warnings = Counter(bisect_right(headings, clause.start) for clause in found)
    about_safety = w.SAFETY_TITLE.search(manual.title)
    return [
        sentence
        for sentence in doubtful
        if not w.REFERRAL.search(sentence.text)
        and warnings[section := bisect_right(headings, sentence.start)] >= plain[section] * (1 if about_safety else 2)
    ]


def _read(manual: Manual, sentence: ManualSentence, signal: str) -> SafetyClause | None:
    text, lead = sentence.text, manual.text[slice(*sentence.lead)] if sentence.lead else ""
    size = len(text.split())
    if sentence.block.kind == "heading" or (_TITLE_CASE.fullmatch(text) and not lead and not w.PROHIBITION.match(text)):
        # Bold warnings are often set like headings.
        stated = w.PROHIBITION.match(text) or (w.HARM.search(text) and w.instructs(text) and text[-1] in ".!")
        if not stated or size < 3:
            return None
    if size > 1 and w.PROHIBITION.search(text):
        return SafetyClause(sentence.start, sentence.end, "prohibition", signal)
    opens = lead and not manual.text[sentence.block.start : sentence.start].strip()
    if opens and (force := _completing(lead, text)):
        return SafetyClause(sentence.start, sentence.end, force, signal, sentence.lead)
    if size < 2:
        return None
    titles = [manual.text[slice(*span)] for span in sentence.headings[-2:]]
    in_safety = any(w.SAFETY_TITLE.search(title) for title in (*titles, lead)) or w.HARM.search(lead)
    harm, guard, care = w.HARM.search(text), w.GUARD.search(text), w.CARE.search(text)
    warned = signal not in ("", "notice")
    if w.instructs(text) and not w.REFERRAL.search(text):
        if signal or harm or guard or (size > 2 and (in_safety or care)):
            return SafetyClause(sentence.start, sentence.end, "obligation", signal)
    elif w.RESTRICTS.search(text) or (w.WORN.search(text) and sentence.block.kind != "row"):
        return SafetyClause(sentence.start, sentence.end, "obligation", signal)
    elif (warned and size > 2) or w.HOT.search(text) or (harm and w.CONSEQUENCE.search(text)):
        return SafetyClause(sentence.start, sentence.end, "warning", signal)
    return None


def _completing(lead: str, item: str) -> Force | None:
    """The force that a list item takes from the words above it."""
    bare = w.DANGLING.search(lead)
    if bare:
        return "prohibition" if bare["not"] else "obligation"
    if w.instructs(item):
        return None
    if w.BANNED_TITLE.search(lead) or (lead.endswith(":") and w.PROHIBITION.search(lead)):
        return "prohibition"
    if lead.endswith(":") and w.instructs(lead) and (w.GUARD.search(lead) or w.HARM.search(lead)):
        return "obligation"
    return None


def _only_introduces(sentence: ManualSentence, leads: set[Span | None]) -> bool:
    """Its items are the clauses, unless it says something whole without them."""
    if (sentence.start, sentence.end) not in leads:
        return False
    text = sentence.text
    return bool(_POINTS_ON.search(text) or w.DANGLING.search(text) or len(text.split()) < 6)


def _in_table(manual: Manual, first: ManualSentence) -> Iterator[SafetyClause]:
    row, header = first.block, first.header
    if header is None or row is header:
        return
    columns = [(above, cell) for above, cell in zip(header.cells, row.cells, strict=False) if cell[0] < cell[1]]
    names = [manual.text[slice(*above)] for above in header.cells]
    # Beside a column of what is allowed, each cell stands alone. Otherwise the row says what the ban is about.
    side_by_side = any(_PERMITTED.search(name) and not w.BANNED_TITLE.search(name) for name in names)
    for above, cell in columns:
        name, text = manual.text[slice(*above)], manual.text[slice(*cell)]
        if w.BANNED_TITLE.search(name) and any(letter.isalpha() for letter in text):
            if not side_by_side:
                yield SafetyClause(row.start, row.end, "prohibition", lead=above)
                return
            yield SafetyClause(*cell, "prohibition", lead=above)
        elif w.DEMANDED_TITLE.search(name):
            yield SafetyClause(*cell, "obligation", lead=above)
        elif _REFUSED.search(text) and _ASKS_LEAVE.search(name) and not any(map(w.BANNED_TITLE.search, names)):
            yield SafetyClause(row.start, row.end, "prohibition", lead=above)
            return


def _signal_above(manual: Manual, sentence: ManualSentence) -> str:
    for span in (sentence.lead, *sentence.headings[-1:]):
        if span and (label := w.SIGNAL.match(manual.text[slice(*span)])):
            return _level(label[1])
    return ""


def _level(word: str) -> str:
    return {"important": "notice", "attention": "caution"}.get(word.lower(), word.lower())
