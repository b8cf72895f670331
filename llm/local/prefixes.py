"""Keeps the attention state of recent prompts. On a CPU, reading the prompt is much of a call's time."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from typing import Any

KEPT_PROMPTS, KEPT_BYTES = 8, 2_000_000_000


class Prefixes:
    def __init__(self) -> None:
        self._kept: list[tuple[list[int], Any]] = []

    def longest(self, prompt: Sequence[int]) -> tuple[int, Any]:
        """How many of the prompt's tokens are known, and a cache of them. The last is left, for its logits."""
        shared = [_shared(tokens, prompt[:-1]) for tokens, _ in self._kept]
        if not (length := max(shared, default=0)):
            return 0, None
        tokens, kept = self._kept.pop(shared.index(length))
        # One that this prompt only continues is of no further use: the new one will hold it all.
        if length < len(tokens):
            self._kept.append((tokens, kept))
        cache = copy.copy(kept)
        # A layer replaces its tensors as it grows and never writes into them, so they can be shared.
        cache.layers = [copy.copy(layer) for layer in kept.layers]
        for layer in cache.layers:
            layer.keys, layer.values = layer.keys[..., :length, :], layer.values[..., :length, :]
        return length, cache

    def keep(self, tokens: list[int], cache: Any) -> None:
        from transformers.cache_utils import DynamicLayer

        # Sliding windows and recurrent layers forget, so they cannot be wound back.
        if {type(layer) for layer in getattr(cache, "layers", ())} != {DynamicLayer}:
            return
        self._kept = [*(entry for entry in self._kept if entry[0] != tokens), (tokens, cache)][-KEPT_PROMPTS:]
        while self._kept[1:] and sum(_size(cache) for _, cache in self._kept) > KEPT_BYTES:
            del self._kept[0]


def _shared(one: Sequence[int], other: Sequence[int]) -> int:
    return next((i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


def _size(cache: Any) -> int:
    return sum(layer.keys.nbytes + layer.values.nbytes for layer in cache.layers)
