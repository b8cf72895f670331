"""Stems of English words."""

from __future__ import annotations

import re
from functools import lru_cache

_IRREGULAR = {
    "taken": "take",
    "took": "take",
    "broken": "break",
    "broke": "break",
    "thrown": "throw",
    "threw": "throw",
    "lit": "light",
    "held": "hold",
    "found": "find",
    "given": "give",
    "gave": "give",
    "laid": "lay",
    "hung": "hang",
    "brought": "bring",
    "drawn": "draw",
    "stood": "stand",
    "stuck": "stick",
    "shaken": "shake",
    "frozen": "freeze",
    "made": "make",
    "got": "get",
    "gone": "go",
    "went": "go",
    "ran": "run",
    "fed": "feed",
    "swept": "sweep",
    "spilt": "spill",
    "blown": "blow",
    "kept": "keep",
    "left": "leave",
    "children": "child",
}


def stems(word: str) -> list[str]:
    """What the word may be an inflection of, itself first."""
    found = [word, _IRREGULAR.get(word, word), re.sub("ie[sd]$", "y", word)]
    if (stem := re.sub("(ing|ed|es|(?<!s)s)$", "", word)) != word and len(stem) > 1:
        found += [stem, stem + "e", stem[:-1] if stem[-1] == stem[-2] else stem]
        found += [stem[:-1] + "fe", stem[:-1] + "f"] if word.endswith("ves") else []
    return list(dict.fromkeys(found))


@lru_cache(maxsize=65_536)
def stem(word: str) -> str:
    import snowballstemmer

    # A stemmer keeps its word as state, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))
