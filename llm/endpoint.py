"""One request to an OpenAI-compatible server, and what its answer or its failure means."""

from __future__ import annotations

import json
import time
import weakref
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import openai
from pydantic import BaseModel, Field, NonNegativeInt, ValidationError

from .address import Address
from .failures import ServerFailure, meaning, retry_after
from .redaction import SHORTEST_IN_REPLIES, Secrets, hide_from_logs

MAX_REPLY_BYTES = 4_000_000
SHOWN = 300
_JSON = "application/json"


@dataclass(frozen=True)
class Completion:
    text: str
    finish: str
    """Empty if the server does not say why the reply ended."""
    refusal: str
    tokens: tuple[int, int] | None
    logprobs: tuple[tuple[str, float], ...] = ()
    thought: bool = False
    """The server shows or counts reasoning apart from the text."""


class _Message(BaseModel):
    content: str | list[dict[str, Any]] | None = None
    refusal: str | None = None
    reasoning: Any = None
    reasoning_content: Any = None


class _Choice(BaseModel):
    message: _Message | None = None
    finish_reason: str | None = None
    logprobs: Any = None


class _Token(BaseModel):
    token: str
    logprob: float = Field(le=1e-3)


class _Logprobs(BaseModel):
    content: list[_Token]


class _Body(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class _Usage(BaseModel):
    prompt_tokens: NonNegativeInt
    completion_tokens: NonNegativeInt
    total_tokens: NonNegativeInt | None = None
    completion_tokens_details: Any = None

    @property
    def written(self) -> int:
        """Some servers count reasoning, which is billed, only in the total."""
        return max(self.completion_tokens, (self.total_tokens or 0) - self.prompt_tokens)

    @property
    def has_reasoning(self) -> bool:
        details = self.completion_tokens_details if isinstance(self.completion_tokens_details, dict) else {}
        return self.written > self.completion_tokens or bool(details.get("reasoning_tokens"))


class Endpoint:
    def __init__(self, address: Address, timeout: float) -> None:
        hide_from_logs(address.keys)
        self.address, self._timeout, self._secrets = address, timeout, Secrets(address.keys)
        # Retries are the caller's, so that each one is counted. A proxy cannot reach this machine's loopback.
        self._client = openai.OpenAI(
            base_url=address.origin + address.path,
            api_key="unused",
            default_query=dict(address.query),
            timeout=timeout,
            max_retries=0,
            http_client=openai.DefaultHttpxClient(trust_env=not address.loopback, follow_redirects=False),
        )
        weakref.finalize(self, self._client.close)
        self._headers: dict[str, Any] = {}
        if not address.ambient:
            # The library adds headers from OPENAI_ORG_ID and other variables. Its releases differ in which, so all go.
            self._headers = dict.fromkeys(self._client.default_headers, openai.Omit())
            self._headers |= {"Accept": _JSON, "Content-Type": _JSON, "User-Agent": self._client.user_agent}
        self._headers["Authorization"] = address.authorization or openai.Omit()

    def send(self, request: Mapping[str, Any]) -> Completion | ServerFailure:
        deadline, body = time.monotonic() + self._timeout, bytearray()
        late = ServerFailure("timeout", f"{self.address.origin} gave no answer within {self._timeout:g} s")
        create = self._client.chat.completions.with_streaming_response.create
        try:
            with create(**_encodable(request), extra_headers=self._headers) as response:
                # The library's time-out is for each read, so a server that trickles would never meet it.
                for piece in response.iter_bytes():
                    body += piece
                    if time.monotonic() > deadline:
                        return late
                    if len(body) > MAX_REPLY_BYTES:
                        return ServerFailure(
                            "protocol", f"{self.address.origin} sent more than {MAX_REPLY_BYTES} bytes"
                        )
        except openai.APIStatusError as error:
            return self._rejection(error.status_code, error.response.text, error.response.headers)
        except Exception as error:
            # While a body is read, errors come bare from whichever HTTP library this release of openai uses.
            if not isinstance(error, openai.APIError) and not type(error).__module__.startswith("http"):
                raise
            if "Timeout" in type(error).__name__:
                return late
            cause = self._shown(str(error.__cause__ or error))
            return ServerFailure("unreachable", f"{self.address.origin} could not be reached, or hung up ({cause})")
        return self._completion(body.decode("utf-8-sig", errors="replace"))

    def _completion(self, text: str) -> Completion | ServerFailure:
        data = _json_object(text)
        if error := data.get("error"):
            # Gateways send their status line early, and a later failure in the body.
            code = error.get("code") if isinstance(error, dict) else None
            return self._rejection(code if isinstance(code, int) and 400 <= code < 600 else 502, text, {})
        try:
            choice = _Body.model_validate(data).choices[0]
        except ValidationError:
            return ServerFailure(
                "protocol",
                f"{self.address.origin} did not answer with a chat completion ({self._shown(text) or 'nothing'}). "
                "Check the base URL, which usually ends in /v1",
            )
        message = choice.message or _Message()
        content, refusal = message.content or "", message.refusal or ""
        if isinstance(content, list):
            refusal += "".join(str(part.get("refusal") or "") for part in content)
            content = "".join(str(part.get("text") or "") for part in content if part.get("type") == "text")
        content = self._secrets.hide(_encodable(content), SHORTEST_IN_REPLIES)
        finish, usage = (choice.finish_reason or "").lower(), _usage(data)
        tokens = (usage.prompt_tokens, usage.written) if usage else None
        thought = bool(message.reasoning or message.reasoning_content or (usage and usage.has_reasoning))
        return Completion(content, finish, self._shown(refusal), tokens, _logprobs(choice.logprobs), thought)

    def _rejection(self, status: int, body: str, headers: Mapping[str, str]) -> ServerFailure:
        data = _json_object(body)
        error = inner if isinstance(inner := data.get("error"), dict) else data
        message = str(error.get("message") or inner or body)
        said = self._secrets.hide(f"{message} {error.get('param') or ''} {error.get('code') or ''}")
        kind, advice = meaning(status, said, body)
        problem = f"{self.address.origin} answered {status} ({self._shown(message) or 'no reason given'}){advice}"
        return ServerFailure(kind, problem, said, retry_after(headers, body))

    def _shown(self, text: str) -> str:
        """Hidden before it is cut, or half of a key would be left. A terminal gets no control characters."""
        line = " ".join(self._secrets.hide(text).split())
        return "".join(filter(str.isprintable, line[:SHOWN])) + "..." * (len(line) > SHOWN)


def _encodable(value: Any) -> Any:
    """Half a surrogate pair, from an undecodable argument or a broken reply, has no UTF-8 form."""
    return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))


def _json_object(text: str) -> dict[str, Any]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    # Gemini wraps an error in a list.
    if isinstance(data, list):
        return next((item for item in data if isinstance(item, dict) and "error" in item), {})
    return data if isinstance(data, dict) else {}


def _usage(data: Mapping[str, Any]) -> _Usage | None:
    try:
        usage = _Usage.model_validate(data.get("usage"))
    except ValidationError:
        return None
    # Some servers send zeros for "not counted".
    return usage if usage.prompt_tokens else None


def _logprobs(data: Any) -> tuple[tuple[str, float], ...]:
    try:
        return tuple((token.token, min(token.logprob, 0)) for token in _Logprobs.model_validate(data).content)
    except ValidationError:
        return ()
