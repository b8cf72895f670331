"""The model's scores for the next token, reusing whatever it has already read.

A pass over the weights costs nearly the same for one token as for a few. So each pass also reads a guess at the
tokens to come, and while the guess holds, their scores are already there. A wrong guess is wound back.
"""

from __future__ import annotations

import copy
import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from transformers.cache_utils import DynamicLayer

KEPT_PROMPTS, KEPT_BYTES = 8, 2_000_000_000
PIECE = 512


class Scorer:
    def __init__(self, model: Any) -> None:
        self._model = model
        parameters = inspect.signature(model.forward).parameters
        self._cache_name = "cache" if "cache" in parameters else "past_key_values"
        self._keeps_logits = "logits_to_keep" in parameters
        self._earlier: list[tuple[list[int], Any]] = []
        self._read: list[int] = []
        self._cache: Any = None
        self._pictured = False
        self._scores: Sequence[torch.Tensor] = ()
        self._pass([0], 1)
        # Sliding windows and recurrent layers forget, so they cannot be wound back.
        self._rewinds = {type(layer) for layer in getattr(self._cache, "layers", ())} == {DynamicLayer}
        self._read, self._cache = [], None

    def begin(self, prompt: list[int], pixels: Mapping[str, Any]) -> int:
        """Starts from the earlier text that shares most with this prompt, and says how many tokens that saves."""
        if self._read and self._rewinds and not self._pictured:
            self._earlier = [entry for entry in self._earlier if entry[0] != self._read]
            self._earlier.append((self._read, self._cache))
        while self._earlier[KEPT_PROMPTS:] or (self._earlier[1:] and _size(self._earlier) > KEPT_BYTES):
            del self._earlier[0]
        self._read, self._cache, self._scores = [], None, ()
        # Every picture has the same tokens, so a prompt with one shares nothing, and is read in one pass.
        self._pictured = bool(pixels)
        if pixels:
            self._pass(prompt[:-1], 1, {name: self._placed(value, len(prompt)) for name, value in pixels.items()})
            return 0
        shared = [_shared(tokens, prompt[:-1]) for tokens, _ in self._earlier]
        if length := max(shared, default=0):
            self._earlier.append(self._earlier.pop(shared.index(length)))
            self._read, self._cache = self._earlier[-1]
            self._rewind(length)
        return length

    def after(self, tokens: list[int], guess: Callable[[], list[int]]) -> torch.Tensor | None:
        """None after reading one piece of a long prompt, so that the caller can give up between pieces."""
        shared = _shared(self._read, tokens)
        if shared == len(tokens):
            return self._scores[len(tokens) - len(self._read) - 1]
        if shared < len(self._read):
            self._rewind(shared)
        if len(unread := tokens[shared:]) > PIECE:
            self._pass(unread[:PIECE], 1)
            return None
        ahead = guess() if self._rewinds else []
        self._pass(unread + ahead, len(ahead) + 1)
        return self._scores[0]

    def _placed(self, value: torch.Tensor, length: int) -> torch.Tensor:
        """The prompt's last token is read with the reply's first, so what comes one to a token is cut to match."""
        value = value[:, :-1] if value.shape == (1, length) else value
        return value.to(self._model.device, self._model.dtype if value.is_floating_point() else value.dtype)

    def _pass(self, tokens: list[int], scored: int, pixels: Mapping[str, Any] | None = None) -> None:
        # Should the pass fail half way, the layers disagree about what they have read, and none of it is kept.
        read, cache, self._read, self._cache = self._read, self._cache, [], None
        options = {self._cache_name: cache, **({"logits_to_keep": scored} if self._keeps_logits else {})}
        options.update(pixels or {})
        output = self._model(input_ids=torch.tensor([tokens], device=self._model.device), use_cache=True, **options)
        self._read, self._cache = read + tokens, getattr(output, self._cache_name)
        self._scores = output.logits[0, -scored:].float().cpu()

    def _rewind(self, length: int) -> None:
        # A layer replaces its tensors as it grows and never writes into them, so copies can share them.
        self._read, self._cache = self._read[:length], copy.copy(self._cache)
        self._cache.layers = [copy.copy(layer) for layer in self._cache.layers]
        for layer in self._cache.layers:
            layer.keys, layer.values = layer.keys[..., :length, :], layer.values[..., :length, :]


def _shared(one: Sequence[int], other: Sequence[int]) -> int:
    return next((i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


def _size(kept: Sequence[tuple[list[int], Any]]) -> int:
    return sum(layer.keys.nbytes + layer.values.nbytes for _, cache in kept for layer in cache.layers)
