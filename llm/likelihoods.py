"""How likely a model found each text value of its JSON reply."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from itertools import accumulate

_PAIR = re.compile(r'"([^"\\]+)"\s*:\s*"((?:[^"\\]|\\.)*+)"')


def likelihoods_of(tokens: Sequence[tuple[str, float]]) -> dict[str, tuple[float, ...]]:
    """By key, in the order written. The closing quote counts, since it tells `glass` from `glass and metal`."""
    ends = list(accumulate(len(text) for text, _ in tokens))
    found: dict[str, tuple[float, ...]] = {}
    for pair in _PAIR.finditer("".join(text for text, _ in tokens)):
        start, stop = pair.start(2), pair.end()
        inside = (p for (text, p), end in zip(tokens, ends, strict=True) if end > start and end - len(text) < stop)
        found[pair[1]] = (*found.get(pair[1], ()), math.exp(sum(inside)))
    return found
