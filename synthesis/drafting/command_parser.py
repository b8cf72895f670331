"""Splits a command into its verbs, its object, its place and its condition."""

from __future__ import annotations

import re

from .verbs import Verbs

_PREPOSITIONS = {
    "in reach of": r"(?:with)?in (?:easy |the )?reach of|where (?=children|pets)",
    "away from": r"away from|clear of|out of (?:the )?(?:sight and )?reach(?: and sight)? of|from",
    "near": r"near(?: to)?|close to|next to|beside|around|against|in (?:the )?vicinity of|in contact with",
    "on or near": r"(?:on|in)(?:,? (?:or )?(?:on|in|above|over))?,? or (?:near|close to|next to|beside)|near or [oi]n",
    "in or on": r"in(?:to)? or on(?:to)?|on(?:to)? or in(?:to)?",
    "in": r"in(?:to|side)?(?: of)?|down|under(?= (?:running |the |cold |hot )*(?:water|tap|faucet))",
    "on": r"on top of|on(?:to)?|upon|over|at",
    "out of": r"out of|off",
    "with": r"with|using",
    "to": r"to",
}
_ORDER = ("in reach of", "on or near", "in or on", "near", "away from", "in", "on", "out of", "with", "to")
_PREPOSITION = re.compile(",? (?:" + "|".join(f"({_PREPOSITIONS[name]})" for name in _ORDER) + ") ")
_PART_OF_NAME = re.compile(r"in (?:the |its |their )?shells?\b")
TAIL = re.compile(
    r",? (?=(?:while|whilst|whenever|when|if|unless|until|before|prior to|after|during|once|at the end$|"
    r"with (?:the|its|an?) (?:\w+ )?(?:door|lid|cover|cord|plug)\b|without)\b)"
)
DONE = re.compile(
    r"(?:when|while|if) (?:it is |they are |you are |you have )?(?:not in use|not being used|(?:done|finished)\b.*)|"
    r"(?:before|when|if) (?:you )?(?:leav|go(?:ing)? (?:out|to bed|to sleep)).*|at the end\b.*|overnight"
)
"""The ways to say: at the end."""


def split_verbs(known: Verbs, main: str) -> tuple[list[str], str]:
    """`use or store X` has two verbs, and `turn X off` has one."""
    words, verbs = main.split(), []
    while words:
        size = next((n for n in (3, 2) if n <= len(words) and _is_verb(known, words[:n])), 1)
        verb = " ".join(words[:size]).rstrip(",")
        joined = words[size - 1].endswith(",") or words[size : size + 1] in (["or"], ["and"])
        verbs.append(known.base(verb) or verb)
        words = words[size + (words[size : size + 1] in (["or"], ["and"])) :]
        if not joined:
            break
    for size in (2, 1):
        if len(words) > size and len(verbs) == 1 and (phrasal := known.base(" ".join([*verbs, *words[-size:]]))):
            return [phrasal], " ".join(words[:-size])
    return verbs, " ".join(words[words[:1] == ["of"] :])


def _is_verb(known: Verbs, words: list[str]) -> bool:
    return bool(known.base(" ".join(words).rstrip(","))) and words[-1] not in (
        "object",
        "liquid",
        "near",
        "to",
    )


def parts(rest: str) -> tuple[str, str, str]:
    """The object, the preposition and its object."""
    found = [
        m for m in _PREPOSITION.finditer(f" {rest} ") if not _PART_OF_NAME.match(rest, m.start(m.lastindex or 0) - 1)
    ]
    named = [(m, _ORDER[(m.lastindex or 1) - 1]) for m in found]
    if not named:
        return rest, "", ""
    # In "plates with gold trim in the oven", the first preposition belongs to the noun.
    match, name = named[1] if len(named) > 1 and named[0][1] == "with" and named[1][1] != "to" else named[0]
    return f" {rest} "[: match.start()].strip(), name, f" {rest} "[match.end() :].strip()
