"""Finds a number with its unit and its limit among words: `no more than two minutes`, `50 ml`, `3 to 5 steps`."""

from __future__ import annotations

import re
from contextlib import suppress
from decimal import Decimal

from ..base import SECONDS, WrongUnit, is_unit, read_amount
from .clause import SaidAmount
from .function_words import Words, function_words, meaning
from .word_lists import NUMBER_WORDS

_NUMERAL = re.compile(r"-?(?:\d{1,9}(?:,\d{3})*(?:\.\d{1,9})?|\.\d{1,9})|\d{1,4}/[1-9]\d{0,3}")
_OF_A_TIME = frozenset({"a", "an", "and", "half", "quarter", "of", "h", "s"})
_FILLING = frozenset({"more", "further", "subsequent", "full", "whole", "single"})
_LONGEST = 7


def number_at(words: Words, at: int) -> tuple[str, int] | None:
    """In digits, with where it ends."""
    if at < len(words) and _NUMERAL.fullmatch(words[at]):
        return words[at].replace(",", ""), at + 1
    total, end = 0, at
    for place, word in enumerate(words[at : at + 5], at):
        values = [NUMBER_WORDS.get(part) for part in word.split("-")]
        if word in ("hundred", "thousand") and place > at:
            total = (total or 1) * (100 if word == "hundred" else 1000)
        elif None not in values and (end == at or (total % 10 == 0 and sum(filter(None, values)) < total)):
            total += sum(filter(None, values))
        elif (word == "a" and place == at) or (word == "and" and total >= 100):
            continue
        else:
            break
        if words[at] == "a" and total < 100:
            break
        end = place + 1
    return (str(total), end) if end > at else None


def _phrase_at(terminal: str, words: Words, at: int) -> tuple[str, int]:
    ends = range(min(at + 5, len(words)), at, -1)
    return next(((m, end) for end in ends if (m := meaning(terminal, *words[at:end])) is not None), ("", at))


def _time_at(words: Words, at: int) -> tuple[SaidAmount, int] | None:
    """It may be a sum or a fraction: `1 h 30 min`, `half an hour`."""
    parts, ends, end = list[str](), list[int](), at
    while end < len(words) and len(parts) < _LONGEST:
        if number := number_at(words, end):
            parts, end = [*parts, number[0]], number[1]
        elif words[end] in _OF_A_TIME or meaning("TIME_UNIT", words[end]) == "time":
            parts, end = [*parts, words[end]], end + 1
        elif words[end] in _FILLING and parts:
            end += 1
            continue
        else:
            break
        ends.append(end)
    for length in range(len(parts), 1, -1):
        last, text = parts[length - 1], " ".join(parts[:length])
        with suppress(WrongUnit):
            if (meaning("TIME_UNIT", last) or last in ("h", "s", "half")) and (seconds := read_amount(text, SECONDS)):
                return SaidAmount(text, "time", seconds), ends[length - 1]
    return None


def _amount_at(words: Words, written: Words, at: int, compared: bool) -> tuple[SaidAmount, int] | None:
    if time := _time_at(words, at):
        return time
    if (
        words[at : at + 1] == ("once",)
        and words[at - 1 : at] != ("at",)
        and (compared or words[at + 1 : at + 2] in ((), (",",), ("at",)))
    ):
        return SaidAmount("1 time", "times", Decimal(1)), at + 1
    if not (number := number_at(words, at) or (("1", at + 1) if words[at : at + 1] in (("a",), ("an",)) else None)):
        return None
    digits, end = number
    end += end < len(words) and words[end] in _FILLING
    if (kind := meaning("TIME_UNIT", *words[end : end + 1])) in ("steps", "times") and digits.isdigit():
        return SaidAmount(f"{digits} {kind}", "steps" if kind == "steps" else "times", Decimal(digits)), end + 1
    for stop in range(min(end + 2, len(words)), end, -1):
        unit, is_article = " ".join(written[end:stop]), words[at] in ("a", "an")
        # To pint, `in` is an inch. `Two cups` are things, unless they are of something.
        small = any((word,) in function_words() for word in words[end:stop])
        may_be = (
            not small and not is_article and (words[at][-1].isdigit() or compared or words[stop : stop + 1] == ("of",))
        )
        if may_be and (unit.lower() in ("degrees", "degree", "\u00b0") or is_unit(unit)):
            return SaidAmount(f"{digits} {unit}", "amount"), stop
    return (
        (SaidAmount(digits, "amount"), number[1]) if words[at][-1].isdigit() or (compared and digits != "1") else None
    )


def measure_at(words: Words, written: Words, at: int) -> tuple[SaidAmount, int] | None:
    sign, start = _phrase_at("SIGN", words, at)
    start = _phrase_at("SIGN", words, start)[1] if sign and not _phrase_at("SIGN", words, start)[0] else start
    vague, end = _phrase_at("VAGUE", words, start)
    if vague:
        return SaidAmount(" ".join(words[start:end]), "moment" if vague == "moment" else "long"), end
    start += (between := words[start : start + 1] == ("between",))
    if start >= len(words):
        return None
    found, lower = _amount_at(words, written, start, bool(sign)), number_at(words, start)
    for joint in dict.fromkeys((lower[1], found[1]) if lower and found else lower[1:] if lower else ()):
        joins = words[joint : joint + 1] in ((("and",),) if between else (("to",), (",",)))
        if lower and joins and (upper := _amount_at(words, written, joint + 1, True)) and " " in upper[0].text:
            low = (lower[0], *upper[0].text.split()[1:]) if joint == lower[1] else written[start:joint]
            if (first := _amount_at(tuple(map(str.lower, low)), low, 0, True)) and first[0].kind == upper[0].kind:
                return first[0]._replace(upper=upper[0]), upper[1]
    if found is None or between:
        return None
    measure, end = found
    while (after := _phrase_at("AFTER_AMOUNT", words, end))[1] > end and not (sign and after[0]):
        sign, end = sign or after[0], after[1]
    return measure._replace(sign=sign), end
