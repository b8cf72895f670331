"""Cuts an English instruction into clauses with one verb and one object each. It knows no verb and no noun."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import TypeAlias

Words: TypeAlias = tuple[str, ...]
Test: TypeAlias = Callable[[Words], bool]

PRONOUN = "it"
HEDGES = frozenset({"not", "don't", "dont", "never", "no", "without", "if", "unless", "or", "instead", "except", "but"})
"""With one of these in it, a clause may forbid what it names, or take back what another clause asks for."""
QUANTIFIERS = frozenset({"all", "every", "each", "both", "everything", "them"})
_BREAK = re.compile(r"(?i)[.!?](?=\s|$)|[,;\n]|\b(?:and|then|after that|afterwards?)\b")
_OPENING = re.compile(
    r"(?i)^(?:(?:robot|hey|first|next|now|finally|lastly|also|just|(?:can|could|would|will) you)\s+)+"
)
_COURTESY = frozenset({"please", "kindly", "gently", "carefully", "safely", "slowly", "again", "back"})
_MARKS = '"\u201c\u201d?!'
_DANGLING = frozenset({"in", "inside"})


def clauses(text: str, verb_length: Callable[[Words], int], is_name: Test, is_whole: Test) -> Iterator[Words]:
    """`verb_length` counts the words of the verb that a clause starts with. A whole verb needs no object."""
    parts = [words for part in _BREAK.split(text.replace("\u2019", "'")) if (words := _cleaned(part))]
    at = 0
    while at < len(parts):
        first, length = parts[at], verb_length(parts[at])
        at += 1
        verb, objects = first[:length], [first[length:]]
        if length == len(first) and not is_whole(first) and at < len(parts) and (other := verb_length(parts[at])):
            # "wash and dry the plate"
            objects = [parts[at][other:]] if is_name(parts[at][other:]) else objects
        while length and at < len(parts) and not verb_length(parts[at]) and name_length(parts[at], is_name):
            objects.append(parts[at])
            at += 1
        # "put the fork, the cup and the plate in the sink"
        for i, words in enumerate(objects):
            later = (other[name_length(other, is_name) :] for other in objects[i + 1 :] if not is_name(other))
            clause = (*verb, *words, *(next(later, ()) if is_name(words) else ()))
            yield (*clause, PRONOUN) if clause[-1].lower() in _DANGLING and len(clause) > 2 else clause


def _cleaned(part: str) -> Words:
    words = [bare for word in part.split() if (bare := word.strip(_MARKS)) and bare.lower() not in _COURTESY]
    return tuple(_OPENING.sub("", " ".join(words) + " ").split())


def name_length(words: Words, is_name: Test) -> int:
    return next((length for length in range(min(len(words), 5), 0, -1) if is_name(words[:length])), 0)
