"""How a request is put to one server. Servers differ in what they take, and say so only by refusing."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

Message = Mapping[str, Any]
"""`role` and `content`. The content is a string, or a list of OpenAI content parts (`text`, `image_url`)."""

_NEXT_FORMAT = {"json_schema": "json_object", "json_object": None}
_NEXT_LIMIT = {"max_tokens": "max_completion_tokens", "max_completion_tokens": None}
_ABOUT_FORMAT = re.compile(r"response.?format|json.?(schema|object|mode)|schema|grammar|structured|guided", re.I)
_ABOUT_THIS_SCHEMA = re.compile(r"invalid (json.)?schema|schema cannot be enforced", re.I)
_ABOUT_LOGPROBS = re.compile(r"log.?prob", re.I)
_ABOUT_SYSTEM = re.compile(r"(system|developer).{0,20}(role|message|instruction|prompt)|role.{0,40}system", re.I)


@dataclass(frozen=True)
class Dialect:
    format: str | None = "json_schema"
    limit: str | None = "max_tokens"
    unsupported: frozenset[str] = frozenset()
    system_role: bool = True
    ignores_schema: bool = False
    schema_at_fault: bool = False
    """The server enforces schemas, but not this one, so nothing is learnt about later requests."""

    def messages(self, messages: Sequence[Message], schema: Mapping[str, Any]) -> list[Message]:
        """The schema is spelt out only for a server that does not enforce it: its enums can outweigh the prompt."""
        sent = list(messages)
        if self.format != "json_schema" or self.ignores_schema:
            form = f"Reply with one JSON object, and nothing else, that fits this JSON Schema:\n{json.dumps(schema)}"
            if sent[-1]["role"] == "user":
                sent[-1] = {**sent[-1], "content": _joined(sent[-1]["content"], form)}
            else:
                sent.append({"role": "user", "content": form})
        while not self.system_role and sent[0]["role"] == "system" and sent[1:]:
            sent[:2] = [{**sent[1], "content": _joined(sent[0]["content"], sent[1]["content"])}]
        return sent

    def options(
        self, json_schema: Mapping[str, Any], temperature: float, tokens: int | None, seed: int | None, logprobs: bool
    ) -> dict[str, Any]:
        wanted = {"temperature": temperature, "seed": seed, "logprobs": logprobs or None}
        options: dict[str, Any] = {k: v for k, v in wanted.items() if v is not None and k not in self.unsupported}
        if self.limit and tokens:
            options[self.limit] = tokens
        if self.format:
            options["response_format"] = {"type": self.format}
        if self.format == "json_schema":
            options["response_format"]["json_schema"] = json_schema
        return options

    def without(self, complaint: str, *, guess: bool) -> Dialect | None:
        """Gives up what the complaint names. With `guess`, one that names nothing is laid to the response format."""
        if "logprobs" not in self.unsupported and _ABOUT_LOGPROBS.search(complaint):
            return replace(self, unsupported=self.unsupported | {"logprobs"})
        if self.format and _ABOUT_FORMAT.search(complaint):
            at_fault = self.schema_at_fault or bool(_ABOUT_THIS_SCHEMA.search(complaint))
            return replace(self, format=_NEXT_FORMAT[self.format], schema_at_fault=at_fault)
        if named := set(re.findall(r"\b(temperature|seed)\b", complaint.lower())) - self.unsupported:
            return replace(self, unsupported=self.unsupported | named)
        if self.limit and self.limit in complaint:
            return replace(self, limit=_NEXT_LIMIT[self.limit])
        if self.system_role and _ABOUT_SYSTEM.search(complaint):
            return replace(self, system_role=False)
        return replace(self, format=_NEXT_FORMAT[self.format]) if guess and self.format else None


def _joined(*contents: Any) -> Any:
    if all(isinstance(content, str) for content in contents):
        return "\n\n".join(contents)
    return [part for content in contents for part in parts(content)]


def parts(content: Any) -> list[Mapping[str, Any]]:
    return [{"type": "text", "text": content}] if isinstance(content, str) else list(content)
