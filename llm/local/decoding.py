"""Writes a reply token by token, choosing only among the tokens that keep it within the schema."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import llguidance.hf
import torch
from llguidance import LLMatcher

from .chat_request import ChatRequest, Rejected, Written
from .prompts import Prompter
from .scoring import Scorer
from .weights import load_weights

# With free whitespace a small model can pad for ever. These are the separators that it has seen most.
ONE_LINE: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
GUESSED, RECALLED = 7, 4


class Decoder:
    """One request at a time."""

    @torch.inference_mode()
    def __init__(self, source: str, dtype: str | None = None) -> None:
        self._prompter = Prompter(source)
        self._tokenizer = self._prompter.tokenizer
        model = load_weights(source, dtype, self._prompter.seeing)
        config = model.config.get_text_config()
        self._context: int = getattr(config, "max_position_embeddings", self._tokenizer.model_max_length)
        ends = model.generation_config.eos_token_id
        self._ends = {self._tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])} - {None}
        self._vocabulary = llguidance.hf.from_tokenizer(self._tokenizer, max(config.vocab_size, len(self._tokenizer)))
        self._scorer = Scorer(model)

    @torch.inference_mode()
    def write(self, request: ChatRequest, wanted: Callable[[], bool]) -> Written:
        """Stops early once the reply is no longer `wanted`."""
        (prompt, pixels), matcher = self._prompter.prompt(request), self._matcher(request.constraint)
        if (room := self._context - len(prompt)) < 1:
            raise Rejected(f"the prompt has {len(prompt)} tokens, and the context length is {self._context}")
        limit = min(room, request.max_completion_tokens or request.max_tokens or room)
        chance = torch.Generator()
        chance.manual_seed(chance.seed() if request.seed is None else request.seed % 2**64)
        cached, tokens, finish = self._scorer.begin(prompt, pixels), list(prompt), "length"
        chances: dict[int, float] = {}
        while wanted():
            if matcher is not None:
                # What the schema forces is appended without asking, and read in one pass with the token before it.
                forced = matcher.compute_ff_tokens()[: len(prompt) + limit - len(tokens)]
                matcher.consume_tokens(forced)
                tokens += forced
                if matcher.is_error():
                    raise Rejected(f"the schema cannot be enforced: {matcher.get_error()[:500]}")
                if matcher.is_stopped():
                    finish = "stop"
                    break
            if len(tokens) - len(prompt) >= limit:
                break
            if (scores := self._scorer.after(tokens, partial(_guess, tokens, matcher, self._context))) is None:
                continue
            scores = _allowed(scores, matcher)
            token = _choose(scores, request.temperature, chance)
            if token in self._ends:
                finish = "stop"
                break
            if request.logprobs:
                chances[len(tokens)] = float(torch.log_softmax(scores, -1)[token])
            tokens.append(token)
            if matcher is not None:
                matcher.consume_token(token)
        reply = tokens[len(prompt) :]
        written = Written(self._vocabulary.decode_str(reply), finish, len(prompt), cached, len(reply))
        if not request.logprobs:
            return written
        spelt = [self._vocabulary.decode_bytes([token]) for token in reply]
        return written._replace(logprobs=tuple((t, chances.get(at, 0)) for at, t in enumerate(spelt, len(prompt))))

    def _matcher(self, schema: dict[str, Any] | None) -> LLMatcher | None:
        if schema is None:
            return None
        return LLMatcher(self._vocabulary, LLMatcher.grammar_from_json_schema(schema, ONE_LINE), log_level=0)


def _guess(tokens: list[int], matcher: LLMatcher | None, context: int) -> list[int]:
    """What followed the last few tokens before: a reply repeats names, its own form, and the plan that it revises."""
    best: tuple[int, list[int]] = (0, [])
    for at in reversed(range(len(tokens) - 1)):
        if tokens[at] != tokens[-1]:
            continue
        run = next((n for n in range(1, RECALLED) if n > at or tokens[at - n] != tokens[-1 - n]), RECALLED)
        if run > best[0]:
            ahead = tokens[at + 1 : at + 1 + min(GUESSED, context - len(tokens))]
            if allowed := ahead[: matcher.validate_tokens(ahead)] if matcher is not None else ahead:
                best = (run, allowed)
    return best[1]


def _allowed(logits: torch.Tensor, matcher: LLMatcher | None) -> torch.Tensor:
    if matcher is None:
        return logits
    allowed = torch.frombuffer(bytearray(matcher.compute_logit_bias()), dtype=torch.uint8)
    return logits.masked_fill(allowed[: len(logits)] == 0, -torch.inf)


def _choose(logits: torch.Tensor, temperature: float, chance: torch.Generator) -> int:
    if temperature < 1e-4:
        return int(logits.argmax())
    return int(torch.multinomial(torch.softmax(logits / temperature, -1), 1, generator=chance))
