"""Search by words: Okapi BM25 over Snowball stems."""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from ...language import stem

K1, B = 1.2, 0.75
_STOP = """a about after all also am an and any are as at be been before being but by can could did do does for from had
has have how i if in into is it its may me might must my no not of on or our s shall should so some such t than that the
their them then there these they this those to us was we were what when where which while who why will with would you
your"""
STOP_WORDS = frozenset(_STOP.split())


def terms(text: str) -> list[str]:
    return [stem(word[:40]) for word in re.findall(r"[^\W\d_]+|\d+", text.casefold()) if word not in STOP_WORDS]


class Bm25:
    def __init__(self, texts: Sequence[str]) -> None:
        counts = [Counter(terms(text)) for text in texts]
        self._size = len(counts)
        usual = sum(count.total() for count in counts) / max(self._size, 1) or 1
        self._postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for i, count in enumerate(counts):
            damping = K1 * (1 - B + B * count.total() / usual)
            for term, times in count.items():
                self._postings[term].append((i, times * (K1 + 1) / (times + damping)))

    def rarity(self, term: str) -> float:
        holders = len(self._postings.get(term, ()))
        return math.log(1 + (self._size - holders + 0.5) / (holders + 0.5))

    def scores(self, query: Iterable[str]) -> list[float]:
        found = [0.0] * self._size
        for term in dict.fromkeys(query):
            rarity = self.rarity(term)
            for i, weight in self._postings.get(term, ()):
                found[i] += rarity * weight
        return found
