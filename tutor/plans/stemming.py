"""Snowball stems of English words."""

from __future__ import annotations

from functools import lru_cache


@lru_cache(maxsize=65_536)
def stem(word: str) -> str:
    import snowballstemmer

    # A stemmer keeps its word as state, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))
