"""Finds the values that a parameter may take, in prose and in tables."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ..documents.manual import Block, Manual
from . import cue_phrases as w
from .kinds import LimitClause, SafetyClause
from .quantities import Quantity, quantities
from .sentences import ManualSentence
from .unit_spellings import unit_named

_MOST, _LEAST = (
    w.pattern(r"\b(?:max(?:imum)?|upper|up to|capacity)\b"),
    w.pattern(r"\b(?:minimum|min|lower|at least)\b"),
)
_UNIT_IN_NAME = w.pattern(r"[(\[]([^()\[\]]{1,20})[)\]]|(?:,|/|\bin)\s?(\S{1,12})$|([°º]\s?[CF])")
_SPECIFICATION = w.pattern(
    r"^[^:.]{2,40}:\s*\S{0,8}\s?\d|\b(?:rated|rating|set (?:at|to)|safe|capacity|limit|requires?)\b"
)
_THROWN_OUT = w.pattern(r"\b(?:discard|throw (?:\w+ )?(?:out|away)|toss)\b")
_WAITS = w.pattern(r"\b(?:until|unless|before|keep|wait)\b[^,;]*$")
_NOT_SUBJECT = w.pattern(
    rf"^\W*(?:(?:warning|caution|danger|do not|don't|never|always|please|only|the|an?|your|all"
    r"|max(?:imum)?|min(?:imum)?)\b\W*)*"
    rf"(?:{w.VERB}\s(?!(?:is|must|should|of)\b))?(?:(?:the|an?|your|all)\s)?"
)
_SUBJECT_ENDS = w.pattern(
    r"[,:;(]|\b(?:must|should|shall|is|are|can|may|will|to|at|for|in|with|by|on|of|until|that|if|when)\b"
)


def limits(
    manual: Manual, sentences: Sequence[ManualSentence], safety: Sequence[SafetyClause]
) -> Iterator[LimitClause]:
    marked = {clause.start: clause for clause in safety}
    for block, group in groupby(sentences, lambda sentence: sentence.block):
        members = list(group)
        is_prose = block.kind != "row" or any(len(s.text.split()) > 8 and quantities(s.text) for s in members)
        if not is_prose:
            yield from _in_row(manual, block, members[0].header)
        elif block.kind != "heading":
            for sentence in members:
                yield from _in_sentence(manual, sentence, marked.get(sentence.start))


def _in_sentence(manual: Manual, sentence: ManualSentence, safety: SafetyClause | None) -> Iterator[LimitClause]:
    text = sentence.text
    found = quantities(text)
    if not found or w.is_boilerplate(text):
        return
    lead = manual.text[slice(*sentence.lead)] if sentence.lead else ""
    prescribed = safety or w.instructs(text) or w.instructs(lead) or _SPECIFICATION.search(text)
    conditions = w.conditions(text)
    for quantity in found:
        before = text[: quantity.start]
        thrown_out = bool(_THROWN_OUT.search(text)) and quantity.strict
        conditional = any(start <= quantity.start < end for start, end in conditions)
        if not quantity.allowed and not thrown_out and (conditional or not prescribed):
            continue
        low, high = quantity.low, quantity.high
        if not quantity.allowed and (thrown_out or _is_ruled_out(before, safety)):
            if low is not None and high is not None:
                continue  # What is left when a value or a range is forbidden is no interval.
            low, high = high, low
        yield LimitClause(
            sentence.start, sentence.end, _parameter(quantity), _subject(before), quantity.unit, low, high
        )


def _is_ruled_out(before: str, safety: SafetyClause | None) -> bool:
    """Whether the sentence names the values to stay out of, as in `Never heat above 60 °C`."""
    if safety is None or safety.force == "obligation":
        return False
    if safety.force == "warning":
        return not _WAITS.search(before)
    clause = before.rpartition(";")[2]
    bans = list(w.PROHIBITION.finditer(clause))
    if bans:
        return not _WAITS.search(clause[bans[-1].end() :])
    return ";" not in before and not w.IMPERATIVE.match(before) if safety.lead is None else True


def _in_row(manual: Manual, row: Block, header: Block | None) -> Iterator[LimitClause]:
    cells = [manual.text[slice(*cell)] for cell in row.cells]
    names = [manual.text[slice(*cell)] for cell in header.cells] if header and header is not row else []
    names += [""] * (len(cells) - len(names))
    found: list[LimitClause] = []
    for cell, name in list(zip(cells, names, strict=False))[1:]:
        # The unit is in the column's name, in the row's name, or in a column of its own.
        unit = _unit_in(name) or _unit_in(cells[0]) or next((other for other in cells if unit_named(other)), "")
        for quantity in quantities(cell, unit):
            named = _UNIT_IN_NAME.sub("", name if _MOST.search(name) or _LEAST.search(name) else cells[0])
            if quantity.low == quantity.high and bool(_MOST.search(named)) != bool(_LEAST.search(named)):
                quantity = replace(quantity, low=None) if _MOST.search(named) else replace(quantity, high=None)
            limit = LimitClause(
                row.start, row.end, _parameter(quantity), cells[0], quantity.unit, quantity.low, quantity.high
            )
            found.append(_range(found.pop(), limit) if found and _are_two_ends(found[-1], limit) else limit)
    yield from found


def _are_two_ends(one: LimitClause, other: LimitClause) -> bool:
    missing = {(limit.low is None, limit.high is None) for limit in (one, other)}
    return one.unit == other.unit and missing == {(True, False), (False, True)}


def _range(one: LimitClause, other: LimitClause) -> LimitClause:
    return replace(one, low=other.low) if one.low is None else replace(one, high=other.high)


def _unit_in(name: str) -> str:
    written = (part for match in _UNIT_IN_NAME.finditer(name) for part in match.groups() if part)
    return next((part for part in written if unit_named(part)), "")


def _parameter(quantity: Quantity) -> str:
    return {"rotation": "speed"}.get(quantity.dimension, quantity.dimension)


def _subject(before: str) -> str:
    """The first noun phrase of the clause, as far as patterns can tell it."""
    for part in reversed(re.split(r"[;,]\s", before)):
        words = _SUBJECT_ENDS.split(_NOT_SUBJECT.sub("", part, count=1), maxsplit=1)[0].split()
        if words:
            return " ".join(words[:6])
    return ""
