"""Times and amounts in an English sentence. Each becomes one word, so that no phrase of order is read into it."""

from __future__ import annotations

import re
from decimal import Decimal

from ...base import SECONDS, InputError, converts, read_amount
from ..plans.comparisons import SIGN_WORDS, comparisons_in

GLUE = "~"
"""It joins the words of a comparison: `at~most~200~ml`."""
TOTAL = f"{GLUE}in{GLUE}total"
_UNIT = r"(?:sec|second|min|minute|hr|hour|day)s?"
_PART = (
    rf"(?:\d+(?:\.\d+)?(?: and a half)?[ -]?(?:more |full |whole )?(?:{_UNIT}|s|h)"
    rf"|(?:half an?|a half|(?:a )?quarter of an?|an?) (?:full |whole )?{_UNIT}(?! time))"
)
_TIME = re.compile(rf"(?<![\w.|{GLUE}-])({_PART}(?: (?:and )?(?=\d){_PART})*)( and a half)?(?![\w|])")
_VAGUE = re.compile(rf"\b(?:a few|few|several|some|a couple(?: of)?|many) {_UNIT}\b")
_RANGE = re.compile(
    rf"\bfor (?:between )?(\d+(?:\.\d+)?)( {_UNIT})?(?: to | and | ?[-\u2013] ?)(\d+(?:\.\d+)?) ({_UNIT})\b"
)
_TIDIED = [
    (r"\b(?:a|1) (hundred|thousand)\b", r"1 \1"),
    (r"\b(\d) hundred(?: and)? (\d\d)\b", r"\1\2"),
    (r"\b(\d+) hundred\b", r"\g<1>00"),
    (r"\b(\d+) thousand\b", r"\g<1>000"),
    (r"(?<=\d) , (?=\d{3}(?!\d))", ""),
    (r"(?<=\d) ?[/\u2044] ?(?=\d)", "/"),
    (r"(?<![\d] )(?<!\S)[-\u2212] (?=\d)|\bminus (?=\d)", "-"),
    (r"(?<=[\u00b0\u00ba]) (?=[cf]\b)|(?<=[<>]) (?==)", ""),
    (
        r"\b(?:go(?:es)?|gets?|rises?|climbs?|drops?|falls?|(?:cools?|heats?|warms?)(?: up| down)?) "
        r"(?=(?:above|below|over|under|past|beyond|\w+er than) -?\d)",
        "be ",
    ),
    (r"\bexceeds? (?=-?\d)", "be more than "),
    (r"\b(?:(?:has|have) )?reach(?:es|ed)? (?:at least )?(?=-?\d)", "is at least "),
    (r"\b(?:its|their) (\w+) (?=is |stays |must )", r"the \1 of it "),
    (r"\b(?:has|have) (?:cooled|dropped|fallen)(?: down)?(?: to)? (?=(?:below|under) -?\d)", "is "),
    (r"\b(?:has|have) (?:cooled|dropped|fallen)(?: down)? to (?=-?\d)", "is at most "),
]


def with_measures(sentence: str) -> str:
    """A time becomes so many milliseconds, as in `t90000 steps`, so that the wordings for steps fit it too."""
    if vague := _VAGUE.search(sentence):
        raise InputError(f"{vague[0]!r} is no exact time", "Give a number, as in: within 3 minutes.")
    sentence = re.sub(
        rf"\b(?:every|each|1 time (?:an?|per|every)|once (?:an?|per)) (?={_UNIT}\b)", "every 1 ", sentence
    )
    for pattern, replacement in _TIDIED if re.search(r"\d|hundred|thousand", sentence) else ():
        sentence = re.sub(pattern, replacement, sentence)
    if found := _RANGE.search(sentence):
        bounds = (f"for at least {found[1]}{found[2] or ' ' + found[4]}", f"for at most {found[3]} {found[4]}")
        sentence = " , and ".join(sentence[: found.start()] + bound + sentence[found.end() :] for bound in bounds)
    sentence = _TIME.sub(_milliseconds, _glued(sentence))
    if GLUE not in sentence or " steps" in sentence:
        return sentence
    sentence = re.sub(r" (?:at once|at a time|in 1 go|per \w+ing)\b", "", sentence)
    return re.sub(rf"({GLUE}\S+)(.*) (?:in total|in all|altogether|overall)\b", rf"\1{TOTAL}\2", sentence)


def _milliseconds(found: re.Match[str]) -> str:
    text = re.sub(r"\b(?:more|full|whole) ", "", found[1])
    if (seconds := read_amount(text, SECONDS)) is None:
        raise InputError(f"{found[0]!r} is not understood as a time", "Write it as: 90 seconds.")
    if found[2]:
        seconds += (read_amount(f"1 {text.split()[-1]}", SECONDS) or Decimal()) / 2
    return f"t{int(seconds * 1000)} steps"


def _glued(sentence: str) -> str:
    for found in comparisons_in(sentence.split(), bare=True):
        amount = found.limits[-1][1]
        # A time is a limit on the plan, unless it is said of a setting, as in `the timer is above 5 minutes`.
        is_time = found.unit and converts(found.unit, SECONDS) and found.said not in ("above", "below")
        counts = not found.unit and (not found.said or re.match(r"(?:\w+ )?(?:step|action|move|time)s?\b", found.after))
        if is_time or counts:
            continue
        words = f"{SIGN_WORDS[found.limits[0][0]]} {amount}" if found.said else amount
        words = f"between {found.limits[0][1]} and {amount}" if found.limits[1:] else words
        return " ".join(filter(None, (found.before, GLUE + words.replace(" ", GLUE), _glued(found.after))))
    return sentence


def unglued(word: str) -> str:
    """With the capitals that people expect."""
    return re.sub(r"(?<=\u00b0)[cf]\b|(?<=\d )[cfw]\b", lambda unit: unit[0].upper(), word.replace(GLUE, " ").strip())
