"""Says a turn of phrase again in plainer words, by the table in rewordings.yaml."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import yaml

from .function_words import function_words, plain_text, words_in
from .surroundings import Use
from .word_lists import LIMITING, NUMBER_WORDS

MAX_WORDS = 24
MAX_REWORDINGS = 6
_STARTS_NO_NAME = frozenset({"AUXILIARY", "LINK", "MARK", "PREPOSITION", "THEN", "COMMA", "ROBOT"})
_PLACING = frozenset({"in", "on", "to", "off", "open", "closed", "shut", "locked"})
_SLOT = re.compile(r"\b[A-Z]\b")


def _one_of(terminal: str) -> str:
    phrases = sorted((" ".join(words) for words, tags in function_words().items() if terminal in tags), key=len)
    return f"(?:{'|'.join(map(re.escape, reversed(phrases)))}) "


@cache
def _slots() -> dict[str, str]:
    small = (w[0] for w, tags in function_words().items() if not w[1:] and tags.keys() & _STARTS_NO_NAME)
    name = rf"(?:(?!(?:{'|'.join(re.escape(w) for w in small if w not in ('can', 's', 'no'))}) )\S+ ){{1,7}}"
    number = rf"(?:\d\S*|half|an?|(?:{'|'.join(NUMBER_WORDS)})\S*) "
    amount = rf"(?:{_one_of('SIGN')})?(?:{number}){{1,3}}"
    limit = f"(?:{_one_of('AFTER_AMOUNT')})?"
    return dict.fromkeys("XYZ", name) | {
        "A": r"(?:\S+ )+?",
        "B": r"(?:\S+ )+?",
        "R": rf"(?:out of order |(?:(?!(?:{'|'.join(sorted(LIMITING | _PLACING))}) )\w+ ){{1,3}})",
        "C": rf"(?:(?!(?:{'|'.join(sorted(LIMITING | {'and', 'or', 'for', *NUMBER_WORDS}))}) )[a-z']+ ){{1,6}}",
        "V": r"[^\s,]+ ",
        "G": r"\w+ing ",
        "P": r"(?:in|on|into|onto|inside|near) ",
        "T": amount
        + rf"(?:{'|'.join(w[0] for w, t in function_words().items() if t.get('TIME_UNIT') == 'time')}|s) {limit}",
        "N": amount + rf"(?:\u00b0 ?[cf] |\S+ (?:celsius |fahrenheit )?){limit}",
    }


def _compiled(pattern: str) -> re.Pattern[str]:
    """Each word ends in a space."""
    signs = {"(": "(?:", "[": "(?:", "]": ")?"} | {sign: sign for sign in ")|^$"}
    parts = (
        signs.get(part) or (f"(?P<{part}>{_slots()[part]})" if _SLOT.fullmatch(part) else f"{re.escape(part)} ")
        for part in re.findall(r"[][()|^$]|[^][()|^$\s]+", pattern)
    )
    return re.compile(r"(?<!\S)" + "".join(parts), re.IGNORECASE)


@cache
def _table(use: Use, first: bool) -> list[tuple[re.Pattern[str], str]]:
    sections = yaml.load(Path(__file__).with_name("rewordings.yaml").read_text("utf-8"), yaml.BaseLoader)
    fitting = (own for key, own in sections.items() if use in key.split() and ("first" in key.split()) == first)
    lines = (line.partition(" => ") for own in fitting for line in own)
    return [(_compiled(pattern), plain) for pattern, _, plain in lines]


def _once(text: str, use: Use, first: bool) -> Iterator[str]:
    for pattern, plain in _table(use, first):
        if match := pattern.search(text):
            said = _SLOT.sub(lambda slot: match[slot[0]] or "", plain)
            yield " ".join(f"{text[: match.start()]}{said} {text[match.end() :]}".split()) + " "


def rewordings(sentence: str, use: Use, first: bool = False) -> list[str]:
    """With one turn of phrase put plainly, and then with more."""
    words = words_in(plain_text(sentence).rstrip(".!; "))
    found = ["".join(f"{word.written if word.written.lower() == word.text else word.text} " for word in words)]
    for text in found if len(words) <= MAX_WORDS else ():
        found += (new for new in _once(text, use, first) if new not in found and len(found) <= MAX_REWORDINGS)
    return [text.replace(" 's ", "'s ").strip() for text in found[1:]]
