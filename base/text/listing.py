"""A list as people and language models write it, without its numbering, bullets, comments and title."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple

from ..deadline import check_deadline
from ..errors import InputError
from .data_files import DataDocument, folded, is_list, shown
from .json_or_yaml import parse_document, parse_yaml

MAX_LINE_LENGTH, MAX_LINES = 10_000, 1_000_000

_NUMBER = re.compile(
    r"""(?xi) (?:step|action(?=\s\d+:))\s?\#?(\d+)\b\s?[:.)\u2013\u2014-]?
    | [(\[](\d+)[)\]]
    | (\d+)(?:\.\d+)*+ (?:\s?[:.)\u2013\u2014-]+(?!\d) | (?<=\.\d)(?=\s))
    | \(?(?:[a-z]|[ivx]{2,4})[.)](?=\s)"""
)
_BULLET = re.compile(
    r"[-*+>]+(?=\s|$)|[-*](?=[^\W\d])|\[[ xX]?\]"
    r"|[\u00b7\u2013\u2014\u2022\u2023\u2043\u2192\u25a0-\u25ff\u2610-\u2612\u2705\u2713\u2714\uf0a7\uf0b7]\ufe0f?"
)
# `Mug #2` names an instance.
_COMMENT = re.compile(r"^(?:#|;|//).*|\s(?:#(?!\d)|//\s).*")
_STEP_HEADING = re.compile(r"(?i)^#{2,6} (?=step ?\d|\d+[.)] )")
_QUOTES = re.compile(r"""["`\u201c-\u201e\u00ab\u00bb]|(?<!\w)['\u2018-\u201a*]+|['\u2018\u2019*]+(?!\w)""")
_RULE = re.compile(r"[-=_*~]{3,}|={2}|-{2}")
_FENCE = re.compile(r"\s*(?:`{3,}|~{3,})[ \t]*([\w+-]*)\s*")
CHAT = re.compile(
    r"(?i)(?:here(?:'s|\u2019s| is| are| you (?:go|are)| it is)|below (?:is|are)"
    r"|th(?:is|e|e following|e above) (?:plan|sequence)|these steps"
    r"|(?:that|this) (?:should|will|ensures|completes|leaves|keeps)|i(?:'ve|\u2019ve| have) (?:made|written|created))\b"
)
"""How a sentence starts that only presents a list."""
COURTESY = re.compile(
    r"(?i)(?:sure(?: thing)?|certainly|absolutely|of course|ok|okay|alright|great|got it|no problem"
    r"|(?:i can|(?:i.d be |i.m )?(?:happy|glad) to) (?:help|do that)(?: you)?(?: with (?:that|this))?"
    r"|thanks|thank you|you.re right|good luck|enjoy|done|that.s (?:it|all))\b[\s,]*"
)
OFFER = re.compile(r"(?i)(?:let me know|feel free to (?:ask|reach|adjust|modify|let)|(?:i )?hope|would you like)\b")
SENTENCE_END = re.compile(r"[.!?:;\u2026]+(?:\s|$)|\s[-\u2013]\s|\u2014|(?<!\S)\(|\)")
_PREAMBLE = re.compile(r"(?:[ \t]*(?:(?:#|//).*|[^\W\d][\w ']*[^\W\d]:[ \t]*)?\n)*+")
_BRACKETED = re.compile(r"\s*(?:\{|\[(?!(?:[ xX]?|\d+)\][ \t]*\S))")


class ListItem(NamedTuple):
    text: str
    line: int | None
    marked: bool = False
    """Whether it had a number or a bullet."""
    number: str = ""


def tidy(text: str) -> str:
    """Single plain spaces, and no invisible characters."""
    check_deadline()
    if not text.isascii():
        text = "".join(character for character in text if unicodedata.category(character) != "Cf")
    return " ".join(text.split())


def unquoted(text: str) -> str:
    return " ".join(_QUOTES.sub("", text).split()).rstrip(" .,;:!\u2026\u3002")


def items_of(text: str, file: str, line: int | None) -> list[ListItem]:
    """The items in one string of a JSON or YAML list, where nothing is a title."""
    return [item for raw in text.splitlines() if (item := _item(raw, file, line)).text]


def items_of_lines(text: str, file: str) -> list[ListItem]:
    return [item for number, line in enumerate(text.split("\n"), 1) for item in items_of(line, file, number)]


def _item(raw: str, file: str, line: int | None) -> ListItem:
    text = _COMMENT.sub("", _STEP_HEADING.sub("", tidy(raw))).replace("**", "").strip()
    if len(text) > MAX_LINE_LENGTH:
        problem = f"this line is longer than the limit of {MAX_LINE_LENGTH:,} characters"
        raise InputError(problem, "Put each item on a line of its own.", file, line)
    if _RULE.fullmatch(text):
        return ListItem("", line)
    marked, number = False, ""
    while found := _NUMBER.match(text) or _BULLET.match(text):
        marked, number = True, number or next(filter(None, found.groups()), "")
        text = text[found.end() :].lstrip()
    return ListItem(text, line, marked, number)


def read_listing(text: str, file: str, is_item: Callable[[str], object]) -> tuple[list[ListItem], list[ListItem]]:
    """The items and the titles. `is_item` recognises a line that is never a title, wherever it stands."""
    rows = [(raw, number) for number, line in enumerate(text.split("\n"), 1) for raw in line.splitlines() or [""]]
    found = [(index, item) for index, row in enumerate(rows) if (item := _item(row[0], file, row[1])).text]
    items: list[ListItem] = []
    titles: list[ListItem] = []
    for rank, (index, item) in enumerate(found):
        if rank + 1 < len(found) and not item.marked and not is_item(item.text):
            underlined = _RULE.fullmatch(rows[index + 1][0].strip())
            # Between two plain lines, a stray colon or rule is likelier than a title.
            apart = not items or not rows[index - 1][0].strip() or found[rank + 1][1].marked
            apart = apart or bool(is_item(items[-1].text))
            if apart and (underlined or item.text.endswith(":")):
                titles.append(item)
                continue
        items.append(item)
    if len(items) > 1 and not items[0].marked and all(item.marked for item in items[1:]):
        # Above a list that starts at 2, the first line is its first item.
        starts = items[1].number.lstrip("0") in ("", "1")
        if starts and not is_item(items[0].text):
            return items[1:], [*titles, items[0]]
    return items, titles


def comments_in(text: str) -> Iterator[tuple[ListItem, int]]:
    """Each comment and Markdown heading, with the number of `#` that start its line.

    One that follows other text on its line is `marked`.
    """
    for number, line in enumerate(text.split("\n"), 1):
        for raw in line.splitlines():
            if found := _COMMENT.search(_STEP_HEADING.sub("", tidy(raw[:MAX_LINE_LENGTH]))):
                words = found[0].replace("**", "").strip("#;/ ")
                if any(map(str.isalnum, words)):
                    yield ListItem(words, number, marked=found.start() > 0), len(found[0]) - len(found[0].lstrip("#"))


def unfenced(text: str, file: str) -> str:
    """The text inside a Markdown code block, on its own lines. Text without one comes back whole."""
    return split_at_fences(text, file)[0]


def split_at_fences(text: str, file: str, is_read: Callable[[str], object] | None = None) -> tuple[str, str]:
    """What is inside the code block and what is around it, each on its own lines.

    Around it there may be titles, chat, and lines that `is_read` accepts.
    """
    if text.count("\n") > MAX_LINES:
        raise InputError(f"the text has more than the limit of {MAX_LINES:,} lines", "Split it.", file)
    lines = text.split("\n")
    fences = [index for index, line in enumerate(lines) if _FENCE.fullmatch(line)]
    if not fences:
        return text, ""
    if len(fences) == 1:
        fix = "Check that the text is not cut short, and close it."
        raise InputError("this code block is not closed", fix, file, fences[0] + 1)
    if len(fences) > 2:
        fix = "Keep one: several could be parts of a whole, or alternatives."
        raise InputError("a second code block starts here", fix, file, fences[2] + 1)
    start, end = fences
    outside = "\n".join([*lines[:start], *[""] * (end - start + 1), *lines[end + 1 :]])
    for item in items_of_lines(outside, file):
        line = item.line or 0
        title = line <= start and (item.text.endswith(":") or _RULE.fullmatch(lines[line].strip()))
        chat = any(pattern.match(item.text) for pattern in (CHAT, COURTESY, OFFER))
        if item.marked or not (title or chat or (is_read and is_read(item.text))):
            problem = f"{shown(item.text)} is outside the code block, and could be part of the list"
            raise InputError(problem, "Move it into the block, or remove it.", file, line)
    return "\n" * (start + 1) + "\n".join(lines[start + 1 : end]), outside


def above_json(text: str) -> str | None:
    """The lines that `structured` skips before the first bracket. None when no bracket starts the data."""
    return None if (start := _json_start(text)) is None else text[:start]


def _json_start(text: str) -> int | None:
    preamble = _PREAMBLE.match(text)
    start = preamble.end() if preamble else 0
    return start if _BRACKETED.match(text, start) else None


def structured(text: str, file: str, keys: Collection[str], item_keys: Collection[str]) -> DataDocument | None:
    """The text as JSON or YAML, or None if it is a plain list. YAML would join plain lines into one."""
    if (start := _json_start(text)) is not None:
        return parse_document("\n" * text.count("\n", 0, start) + text[start:], file)
    named = file.lower().endswith((".yaml", ".yml"))
    top = re.search(rf"""(?m)^[ \t]*["']?(?:{"|".join(keys)})["']?:""", text)
    nested = re.search(rf"""(?m)^[ \t]*-\s+(?:\{{|["']?(?:{"|".join(item_keys)})["']?:)""", text)
    if not (named or top or nested):
        return None
    try:
        document = parse_yaml(text, file)
    except InputError as error:
        if named or nested or "not valid YAML" not in error.problem:
            raise
        return None
    data = document.data
    if isinstance(data, Mapping):
        # A string without quotes is several lines that YAML has joined, or one that reads as well as text.
        values = [value for key, value in data.items() if folded(key) in map(folded, keys)]
        joined = any(isinstance(value, str) and type(value) is not str for value in values)
        return document if (values or named) and not joined else None
    return document if is_list(data) else None
