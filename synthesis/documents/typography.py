"""What the look of a line says where nothing is marked up: bullets, numbers, hyphens and the ends of sentences."""

from __future__ import annotations

import re
from functools import cache

BULLETS = "•◦▪▫■□●○◆◇♦❖►▶▸‣⁃∙·➢➤➔→✓✔☐❑❒"  # noqa: RUF001
DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2212"
SOFT_HYPHEN = "\xad"
# A dash before a quantity is its sign, even with a space between them.
_QUANTITY = r"\d+(?:[.,]\d+)? ?(?:[°º˚℃℉]|deg|[CF]\b|m?bar\b|k?Pa\b|psi\b|V\b|dB)"
_NUMBER = r"\d{1,3}(?:\.\d{1,2})*|[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4}"
_MARKER = re.compile(
    rf"[{BULLETS}]\s*|(?:[*+]|[{DASHES}](?!\s+{_QUANTITY}))\s+|o\s+(?=[A-Z])|-(?=[A-Z][a-z])"
    rf"|(?P<number>\(?(?:{_NUMBER})\)|(?![A-Z]\. [a-z])(?:{_NUMBER})\.)\s+|(?P<tight>\d{{1,2}}[.)])(?=[A-Z][a-z])"
)
_LEADS_ON = frozenset(
    """a an the and or nor but of to in into onto at by for from with without than that which is are be not never no
    if unless when while until as above below between under near your its any may must can should""".split()  # noqa: SIM905
)
_PREFIXES = frozenset({"non", "self", "anti", "semi", "multi"})
_RAISED = str.maketrans("0123456789+-\u2212\u2013oOº", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻°°°")
# Word and PDF writers put the Symbol font's characters in the private use area, at 0xF000 above their codes.
_SYMBOL = dict(zip("-°±£³´·mW®»", "\u2212°±≤≥\xd7•µΩ→≈", strict=True))  # noqa: RUF001


def split_marker(line: str) -> tuple[str, str]:
    """An item's marker and its text. The marker is empty if the line is no item."""
    found = _MARKER.match(line)
    if not found or not line[found.end() :].strip():
        return "", line
    return found["number"] or found["tight"] or "-", line[found.end() :]


def is_marker(word: str) -> bool:
    return split_marker(f"{word} Text")[1] == "Text"


def ends_sentence(text: str) -> bool:
    return text.rstrip().rstrip("\"')]\u201d\u2019").endswith((".", "!", "?", ":"))


def leads_on(text: str) -> bool:
    """Whether no sentence could end here."""
    last = (text[-40:].split() or [""])[-1]
    return last.endswith((",", SOFT_HYPHEN, *DASHES)) or (last != "A" and last.lower() in _LEADS_ON)


def raised(text: str) -> str:
    """Superscript, so that 10² does not become 102, and a raised `o` is the degree sign that it stands for."""
    plain = text.strip()
    return text.translate(_RAISED) if re.fullmatch(r"[oOº]|[-+\u2212\u2013]?\d*", plain) else text


def symbol(code: int) -> str:
    """A character of the Symbol font."""
    character = chr(code & 0xFF)
    return _SYMBOL.get(character, character if character in " 0123456789+=<>()%.,/" else "\ufffd")


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W\d]+(?:-[^\W\d]+)*", text.lower()))


@cache
def _english() -> frozenset[str]:
    from spellchecker import SpellChecker

    return frozenset(SpellChecker().word_frequency.keys())


def join_lines(lines: list[str], known: frozenset[str] = frozenset()) -> str:
    """Mends broken words. `known` holds the document's own words, which count for more than the dictionary's."""
    parts = []
    for line, following in zip(lines, lines[1:], strict=False):  # noqa: RUF007
        following = following.lstrip("\f")
        if line.endswith(SOFT_HYPHEN) or _is_broken(line, following, known):
            parts.append(line[:-1])
        elif line.endswith(tuple(DASHES)) and (line[-2:-1].strip() or re.match(_QUANTITY, following)):
            parts.append(line + (" " if re.match(r"(and|or) ", following) and line[-1] == "-" else ""))
        else:
            parts.append(line + " ")
    return "".join(parts + lines[-1:])


def _is_broken(line: str, following: str, known: frozenset[str]) -> bool:
    head, tail = re.search(r"([^\W\d]+)[-\u2010]$", line[-60:]), re.match(r"[^\W\d]+", following)
    if not head or not tail or (tail[0][0].isupper() and not head[1].isupper()):
        return False
    left, right = head[1].lower(), tail[0].lower()
    if f"{left}-{right}" in known:
        return False
    if left + right in known or left + right in _english():
        return True
    return len(left) > 1 and not ((left in _english() or left in _PREFIXES) and right in _english())
