"""How many tokens a reply may have. The caller knows what its answer needs, but not what a model spends on thinking."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from .failures import OVER_CONTEXT, ServerFailure

TO_THINK = (8192, 32_768)
"""The tokens that are added for thinking, tried in turn."""
LOWEST_CEILING = 512
"""A smaller number in a server's complaint is something else, such as its status."""
_LIMIT = r"max(imum)?.?(completion|output|new)?.?tokens"
_ABOVE = r"(too (large|big|high)|at most|less than|greater than|range|exceed|maximum|<=| > )"
_TOO_LARGE = re.compile(rf"{_LIMIT}.{{0,80}}{_ABOVE}|{_ABOVE}.{{0,40}}{_LIMIT}", re.I)
_CONTEXT = re.compile(r"(?:context[ _](?:length|window|size)|model[ _]len)[a-z_ (=]{0,24}(\d{3,9})\b", re.I)
_NUMBER = re.compile(r"(?<![\w.-])\d{1,9}(?![\w-])")


@dataclass(frozen=True)
class TokenLimit:
    answer: int = 0
    """What the caller asked for."""
    thinking: int = 0
    ceiling: int | None = None
    """The highest token limit that the server takes."""
    context: int | None = None
    """The tokens that prompt and reply may have together, if the server has said."""
    doubled: bool = False
    overflows: bool = False
    """The server has said that this prompt and this room do not fit in its context."""

    @property
    def wanted(self) -> int:
        tokens = self.answer * (2 if self.doubled else 1) + self.thinking
        return min(tokens, self.ceiling or tokens)

    def limit(self, prompt: int, allowed: int) -> int | None:
        """The token limit to send, when the budget allows so many. None leaves the reply the rest of the context.

        That is less than the budget holds for the call. Only the server can work it out: it alone counts the prompt,
        and the count in vLLM's complaint stops at the first token too many.
        """
        return None if self.overflows or (self.context and prompt + allowed > self.context) else allowed

    def after_cut(self, *, thinking: bool) -> TokenLimit | None:
        """More room, or None if there is no more. A long answer gets little: small models repeat themselves."""
        if thinking:
            larger = replace(self, thinking=next((n for n in TO_THINK if n > self.thinking), self.thinking))
        else:
            larger = replace(self, doubled=True)
        return larger if larger.wanted > self.wanted else None

    def after_refusal(self, failure: ServerFailure, sent: int) -> TokenLimit | None:
        """Less room, or None if that would not help. `sent` is the limit in the request that was refused."""
        said = re.sub(r"(?<=\d),(?=\d{3}\b)", "", failure.said)
        if failure.kind == "context" and OVER_CONTEXT.search(said):
            named = _CONTEXT.search(said)
            return replace(self, overflows=True, context=int(named[1]) if named else self.context)
        too_large = failure.kind == "request" and _TOO_LARGE.search(said)
        numbers = (int(number) - ("exclusive" in said) for number in _NUMBER.findall(said))
        if too_large and (ceilings := [n for n in numbers if LOWEST_CEILING <= n < sent - 1]):
            return replace(self, ceiling=max(ceilings))
        if (too_large or failure.kind == "context") and sent > self.answer:
            return replace(self, ceiling=max(self.answer, sent // 2))
        return None

    def learn(self, worked: TokenLimit) -> TokenLimit:
        """What to start later questions with. A thread that needed less takes nothing from what another found."""
        thinking = max(self.thinking, worked.thinking)
        return TokenLimit(0, thinking, worked.ceiling or self.ceiling, worked.context or self.context)
