"""The part of a chat completion request that the local server understands."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, Field, PositiveInt


class Rejected(Exception):
    """A request that cannot be served, or a model that cannot be loaded."""


class TextPart(BaseModel):
    type: Literal["text"]
    text: str


class ImageUrl(BaseModel):
    url: str


class ImagePart(BaseModel):
    type: Literal["image_url"]
    image_url: ImageUrl


class Turn(BaseModel):
    role: Literal["system", "user", "assistant"]
    content: str | list[TextPart | ImagePart]

    @property
    def parts(self) -> list[TextPart | ImagePart]:
        return [TextPart(type="text", text=self.content)] if isinstance(self.content, str) else self.content


class NamedSchema(BaseModel):
    body: dict[str, Any] = Field(alias="schema")


class Format(BaseModel):
    type: Literal["text", "json_object", "json_schema"]
    json_schema: NamedSchema | None = None


class ChatRequest(BaseModel, extra="forbid"):
    """An option that would be ignored is refused instead."""

    model: str
    messages: list[Turn] = Field(min_length=1)
    temperature: float = Field(1, ge=0, le=2)
    seed: int | None = None
    max_tokens: PositiveInt | None = None
    max_completion_tokens: PositiveInt | None = None
    response_format: Format | None = None
    logprobs: bool = False
    stream: Literal[False] = False
    n: Literal[1] = 1

    @property
    def constraint(self) -> dict[str, Any] | None:
        if self.response_format is None or self.response_format.type == "text":
            return None
        return self.response_format.json_schema.body if self.response_format.json_schema else {"type": "object"}


class Written(NamedTuple):
    text: str
    finish: str
    tokens_in: int
    tokens_cached: int
    tokens_out: int
    logprobs: tuple[tuple[bytes, float], ...] | None = None
    """Of each token, among those that the schema allowed."""
