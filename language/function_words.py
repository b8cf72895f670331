"""The table of english.yaml, and the words of a text."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import yaml

Words: TypeAlias = tuple[str, ...]
_WORD = re.compile(
    r"(?i)(?<=\bdo )'[^']+'|(?<=\bdoes )'[^']+'|[\w-]+(?:\|[\w.+-]+){2,}(?<!\.)"
    r"|(?<![\w)])-?\.?\d+(?:[.,/]\d+)*(?!\w*_)"
    r"|[\u00b0\u00ba] ?[cf]\b|\w+?(?=n't\b)|n't\b|(?<=\w)'(?:s|re|ve|d|ll|m)\b|"
    r"\w+(?:[.-]\w+)*|[^\s\"'`\u201c\u201d\ufeff]"
)
_SHORT = {
    "n't": "not",
    "'re": "are",
    "'ve": "have",
    "'d": "would",
    "'ll": "will",
    "'m": "am",
    "ca": "can",
    "wo": "will",
}
_SHORT |= {"cannot": "can not", "dont": "do not", "&": "and"} | dict.fromkeys("(-):\u2013\u2014", ",")
_BEFORE_IS = frozenset({"it", "that", "there", "here", "he", "she", "what", "nothing", "everything"})
_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")


class SaidWord(NamedTuple):
    text: str
    """In lower case, with a short form spelt out."""
    written: str
    start: int
    end: int


def plain_text(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).replace("\u2019", "'").replace("\u2044", "/").split())


def words_in(text: str) -> list[SaidWord]:
    """Of a `plain_text`. Each sign is a word, and so is a step in quotes after `do`."""
    found: list[SaidWord] = []
    for match in _WORD.finditer(text):
        word, last = match[0].lower(), found[-1].text if found else ""
        if word == "'s":
            word = "is" if last in _BEFORE_IS else "us" if last == "let" else word
        for part in _SHORT[word].split() if word in _SHORT else [word]:
            if part != "," or last != ",":
                found.append(SaidWord(part, match[0] if part == word else part, *match.span()))
    return found


def _spelt_out(pattern: str) -> Iterator[str]:
    if not (choice := _CHOICE.search(pattern)):
        yield pattern
        return
    for option in choice[1].split("|") if choice[1] else [*choice[2].split("|"), ""]:
        yield from _spelt_out(pattern[: choice.start()] + option + pattern[choice.end() :])


@cache
def function_words(*more: str) -> dict[Words, dict[str, str]]:
    """For each phrase, the terminals that it can be, each with its meaning. `more` names further files of them."""
    table: dict[Words, dict[str, str]] = {}
    text = "".join(Path(__file__).with_name(name).read_text("utf-8") for name in ("english.yaml", *more))
    for terminal, meanings in yaml.load(text, yaml.BaseLoader).items():
        for meaning, patterns in meanings.items():
            for phrase in {phrase for pattern in patterns.split("; ") for phrase in _spelt_out(pattern)}:
                table.setdefault(tuple(phrase.replace("'s", " 's").split()), {})[terminal] = meaning
    return table


def meaning(terminal: str, *words: str) -> str | None:
    return function_words().get(words, {}).get(terminal)
