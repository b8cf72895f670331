"""A model that is asked for a value of a schema, and gives one or raises."""

from __future__ import annotations

import logging
import random
import re
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from ..base import InputError, check_deadline
from .address import find_address
from .dialect import Dialect, Message, parts
from .failures import ServerFailure
from .ledger import Call, Ledger, Price, is_amount
from .likelihoods import likelihoods_of
from .local.model_names import local_source
from .model_error import Kind, ModelError
from .token_limit import TokenLimit

if TYPE_CHECKING:
    from pydantic import BaseModel

    from .endpoint import Completion, Endpoint
    from .local.launcher import LocalServer

__all__ = ["Message", "Model", "Reply"]

T = TypeVar("T", bound="BaseModel")
log = logging.getLogger(__name__)

HOSTED_SECONDS, LOCAL_SECONDS = 120.0, 900.0
FIRST_WAIT, LONGEST_WAIT = 0.5, 60.0
CHARACTERS_PER_TOKEN, TOKENS_PER_IMAGE = 3, 1500
PASSING: tuple[Kind, ...] = ("rate_limit", "server", "timeout", "unreachable", "empty")
_REFUSED = re.compile(r"filter|refusal|safety|recitation|prohibited|blocklist")
_CUT_OFF = re.compile(r"length|max.*tokens|limit|context|incomplete|truncat")
_WHOLE = re.compile(r"|(stop|eos|end|complete|finished|normal)\w*|tool_calls")
"""How servers say why a reply ended. One that ended in any other way is not used."""


@dataclass(frozen=True)
class Reply(Generic[T]):
    value: T
    raw: str
    call: Call
    """The call that succeeded. The ledger has those before it."""
    likelihoods: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    """If they were asked for and the server gives them: by key, the probability of each text value under it."""


@dataclass(frozen=True)
class _Question(Generic[T]):
    messages: tuple[Message, ...]
    schema: type[T]
    json_schema: dict[str, Any]
    layer: str
    temperature: float
    seed: int | None
    likelihoods: bool


@dataclass(frozen=True)
class _Setback:
    failure: ServerFailure
    raw: str = ""
    well_formed: bool = False
    thinking: bool = True
    """If the reply was cut off: its room went on something other than the answer."""
    limit: int | None = None
    """The token limit that was sent."""


class Model:
    """A model on an OpenAI-compatible server, or `local:NAME` on this machine. Threads may share one."""

    def __init__(
        self,
        name: str,
        base_url: str | None = None,
        api_key: str | None = None,
        ledger: Ledger | None = None,
        *,
        price: tuple[float, float] | None = None,
        timeout: float | None = None,
        retries: int = 2,
    ) -> None:
        if not (name := name.strip()) or "://" in name:
            raise InputError("The model's name is empty or is a URL", "Give the name and the base URL apart.")
        if price is not None and not (len(price) == 2 and all(map(is_amount, price))):
            raise InputError(f"The price of {name} is {price!r}", "Give two numbers: per million tokens in, and out.")
        if timeout is not None and not (is_amount(timeout) and 0 < timeout <= 86_400):
            raise InputError(f"The time-out of {name} is {timeout!r}", "Give seconds, above 0 and up to 86400.")
        if not isinstance(retries, int) or retries < 0:
            raise InputError(f"The number of retries is {retries!r}", "Give a whole number, 0 or more.")
        self._source = None if base_url else local_source(name)
        self._address = None if self._source else find_address(name, base_url, api_key)
        self.name = f"local:{self._source}" if self._source else name
        self.ledger = Ledger() if ledger is None else ledger
        self.price = Price(*price) if price else Price(0, 0) if self._source else None
        self.timeout, self.retries = timeout or (LOCAL_SECONDS if self._source else HOSTED_SECONDS), retries
        self.ledger.check_price(self.name, self.price)
        self._dialect, self._token_limit, self._lock = Dialect(), TokenLimit(), threading.Lock()
        self._endpoint: Endpoint | None = None
        self._server: LocalServer | None = None

    @property
    def where(self) -> str:
        return self._address.origin if self._address else "this machine"

    def __repr__(self) -> str:
        return f"<Model {self.name} on {self.where}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Lets go of the connection, and of a local server, which stops with its last user. Asking again reopens."""
        with self._lock:
            self._endpoint = self._server = None

    def ask(
        self,
        messages: Sequence[Message],
        schema: type[T],
        *,
        layer: str,
        temperature: float = 0,
        max_tokens: int = 1024,
        seed: int | None = None,
        likelihoods: bool = False,
    ) -> Reply[T]:
        """Gives a whole, valid value, or raises ModelError.

        `layer` names the asker in the ledger. `max_tokens` is for the answer: a model that thinks gets more.
        """
        from .schemas import json_schema_of

        if not messages or not all(isinstance(m, dict) and {"role", "content"} <= m.keys() for m in messages):
            raise InputError("The messages are missing or malformed", "Give a list of dicts with role and content.")
        if max_tokens < 1:
            raise InputError(f"max_tokens is {max_tokens}", "Give 1 or more.")
        json_schema = json_schema_of(schema)
        first = _Question(tuple(messages), schema, json_schema, layer, temperature, seed, likelihoods)
        question, dialect, token_limit, retried = first, self._dialect, replace(self._token_limit, answer=max_tokens), 0
        while not isinstance(result := self._attempt(question, dialect, token_limit), Reply):
            failure = result.failure
            log.info("%s: %s", self.name, failure.problem)
            # There are only so many sizes to try and features to give up, so these use no retry.
            if resized := _resized(token_limit, result):
                token_limit = resized
                continue
            if failure.kind in ("request", "server") and (
                plainer := dialect.without(failure.said, guess=failure.kind == "request")
            ):
                dialect = plainer
                continue
            wait = failure.retry_after
            asked = f". It asks for a wait of {wait:.0f} s" if wait and failure.kind in PASSING else ""
            error = ModelError(failure.kind, f"{self.name}: {failure.problem}{asked}.", result.raw)
            if retried == self.retries:
                raise error
            if failure.kind == "schema":
                dialect = replace(dialect, ignores_schema=dialect.ignores_schema or not result.well_formed)
                correction = (
                    {"role": "assistant", "content": result.raw},
                    {
                        "role": "user",
                        "content": f"That reply cannot be used: {failure.said}. Send it again, corrected.",
                    },
                )
                question = replace(question, messages=first.messages + correction)
            elif failure.kind in PASSING and (wait or 0) <= LONGEST_WAIT:
                backoff = min(FIRST_WAIT * 2 ** min(retried, 10), LONGEST_WAIT) * random.uniform(0.75, 1)
                time.sleep(backoff if wait is None else wait)
            else:
                raise error
            retried += 1
        # Only a success shows that the server, and not something else, was what made the plainer request needed.
        with self._lock:
            self._token_limit = self._token_limit.learn(token_limit)
            if not dialect.schema_at_fault:
                self._dialect = dialect
        return result

    def _attempt(self, question: _Question[T], dialect: Dialect, token_limit: TokenLimit) -> Reply[T] | _Setback:
        """One request, entered in the ledger however it ends."""
        check_deadline()
        messages = dialect.messages(question.messages, question.json_schema["schema"])
        guessed = sum(_guess_tokens(message["content"]) for message in messages)
        with self.ledger.allowance(self.name, self.price, guessed, token_limit.wanted) as allowed:
            endpoint, started = self._connect(), time.monotonic()
            limit = token_limit.limit(guessed, allowed) if dialect.limit else None
            options = dialect.options(
                question.json_schema, question.temperature, limit, question.seed, question.likelihoods
            )
            tokens, estimated, outcome = (guessed, 0), True, "interrupted"
            try:
                answer = endpoint.send({"model": self.name, "messages": messages, **options})
                value: T | _Setback
                if isinstance(answer, ServerFailure):
                    value = _Setback(answer)
                    # A request that ran out of room or time may still be billed; one that was turned away is not.
                    if answer.kind == "truncated":
                        tokens = (guessed, allowed)
                    elif answer.kind != "timeout":
                        tokens, estimated = (0, 0), False
                else:
                    written = allowed if _CUT_OFF.search(answer.finish) else _guess_tokens(answer.text)
                    tokens, estimated = answer.tokens or (guessed, written), answer.tokens is None
                    value = _value(answer, question, limit)
                if (
                    isinstance(value, _Setback)
                    and value.failure.kind == "truncated"
                    and limit
                    and limit < token_limit.wanted
                ):
                    value = _Setback(
                        ServerFailure("budget", f"the budget left {limit} tokens, too few to reply"), value.raw
                    )
                outcome = value.failure.kind if isinstance(value, _Setback) else "ok"
            finally:
                cost, seconds = self.price.of(*tokens) if self.price else None, time.monotonic() - started
                call = Call(self.name, question.layer, *tokens, cost, seconds, outcome, estimated)
                self.ledger.record(call)
        if isinstance(value, _Setback):
            return replace(value, limit=limit)
        assert not isinstance(answer, ServerFailure)
        return Reply(value, answer.text, call, likelihoods_of(answer.logprobs))

    def _connect(self) -> Endpoint:
        from .endpoint import Endpoint
        from .local.launcher import shared_server

        with self._lock:
            address = self._address
            if address is None:
                assert self._source
                self._server = shared_server(self._source)
                address = self._server.address
            if self._endpoint is None or self._endpoint.address != address:
                self._endpoint = Endpoint(address, self.timeout)
            return self._endpoint


def _resized(token_limit: TokenLimit, setback: _Setback) -> TokenLimit | None:
    """The room to ask again with, if the limit that was sent is what went wrong."""
    if setback.limit is None:
        return None
    if setback.failure.kind == "truncated":
        return token_limit.after_cut(thinking=setback.thinking)
    return token_limit.after_refusal(setback.failure, setback.limit)


def _value(answer: Completion, question: _Question[T], limit: int | None) -> T | _Setback:
    from .replies import SchemaMismatch, read_reply

    if answer.refusal or _REFUSED.search(answer.finish):
        return _Setback(ServerFailure("refusal", f"it refused ({answer.refusal or 'content filter'})"), answer.text)
    # Not every server says that it cut a reply off, but its count shows it.
    full = bool(limit and answer.tokens and answer.tokens[1] >= limit)
    # Even a whole object in a reply that was cut off may be only a draft.
    if _CUT_OFF.search(answer.finish) or (full and not answer.finish):
        return _cut_off(answer, limit)
    if not _WHOLE.fullmatch(answer.finish):
        return _Setback(
            ServerFailure("server", f"the server broke off the reply ({answer.finish[:40]!r})"), answer.text
        )
    if not answer.text.strip():
        return _cut_off(answer, limit) if full else _Setback(ServerFailure("empty", "the reply was empty"))
    try:
        return read_reply(answer.text, question.schema, question.json_schema["schema"].get("properties", ()))
    except SchemaMismatch as mismatch:
        failure = ServerFailure("schema", f"the reply does not fit the schema: {mismatch}", str(mismatch))
        return _cut_off(answer, limit) if full else _Setback(failure, answer.text, mismatch.well_formed)


def _cut_off(answer: Completion, limit: int | None) -> _Setback:
    where = f"the limit of {limit} tokens" if limit else "the server's own limit. Use a model with a longer context"
    # A token is at least a byte, so a shorter text cannot be what used up the room.
    answering = answer.text.lstrip().startswith(("{", "```")) and len(answer.text.encode()) >= (limit or 0)
    failure = ServerFailure("truncated", f"the reply was cut off at {where}")
    return _Setback(failure, answer.text, thinking=answer.thought or not answering)


def _guess_tokens(content: Any) -> int:
    """On the high side, since a cap is checked against it."""
    return sum(
        len(part["text"].encode(errors="replace")) // CHARACTERS_PER_TOKEN + 4 if "text" in part else TOKENS_PER_IMAGE
        for part in parts(content)
    )
