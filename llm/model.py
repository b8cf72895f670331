"""A model that is asked for a value of a schema, and gives one or raises."""

from __future__ import annotations

import logging
import random
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from ..ontology.errors import InputError
from .address import find_address
from .dialect import Dialect, Message, parts
from .errors import Kind, ModelError
from .ledger import Call, Ledger, Price, is_amount
from .likelihoods import likelihoods_of
from .local.names import local_source

if TYPE_CHECKING:
    from pydantic import BaseModel

    from .endpoint import Completion, Endpoint, Failure
    from .local.process import LocalServer

__all__ = ["Message", "Model", "Reply"]

T = TypeVar("T", bound="BaseModel")
log = logging.getLogger(__name__)

HOSTED_SECONDS, LOCAL_SECONDS = 120.0, 900.0
FIRST_WAIT, LONGEST_WAIT = 0.5, 60.0
ROOM_TO_REASON = 8192
CHARACTERS_PER_TOKEN, TOKENS_PER_IMAGE = 3, 1500
PASSING: tuple[Kind, ...] = ("rate_limit", "server", "timeout", "unreachable", "empty")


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
    max_tokens: int
    seed: int | None
    likelihoods: bool


@dataclass(frozen=True)
class _Setback:
    failure: Failure
    raw: str = ""
    well_formed: bool = False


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
        self._dialect, self._lock = Dialect(), threading.Lock()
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
        """`layer` names the asker in the ledger. Raises ModelError rather than give less than a whole, valid value."""
        from .schemas import json_schema_of

        if not messages or not all(isinstance(m, dict) and {"role", "content"} <= m.keys() for m in messages):
            raise InputError("The messages are missing or malformed", "Give a list of dicts with role and content.")
        if max_tokens < 1:
            raise InputError(f"max_tokens is {max_tokens}", "Give 1 or more.")
        json_schema = json_schema_of(schema)
        first = _Question(tuple(messages), schema, json_schema, layer, temperature, max_tokens, seed, likelihoods)
        question, dialect, retried = first, self._dialect, 0
        while not isinstance(result := self._attempt(question, dialect), Reply):
            failure = result.failure
            log.info("%s: %s", self.name, failure.problem)
            # Each of these gives up a feature, so they end by themselves and use no retry.
            if failure.kind in ("request", "server") and (
                plainer := dialect.without(failure.said, guess=failure.kind == "request")
            ):
                dialect = plainer
                continue
            wait = failure.retry_after
            error = ModelError(failure.kind, f"{self.name}: {failure.problem}.", result.raw)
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
            elif failure.kind == "truncated" and question.max_tokens == max_tokens:
                answering = result.raw.lstrip().startswith(("{", "```"))
                question = replace(question, max_tokens=2 * max_tokens + (0 if answering else ROOM_TO_REASON))
            elif failure.kind in PASSING and (wait or 0) <= LONGEST_WAIT:
                backoff = min(FIRST_WAIT * 2 ** min(retried, 10), LONGEST_WAIT) * random.uniform(0.75, 1)
                time.sleep(backoff if wait is None else wait)
            else:
                raise error
            retried += 1
        # Only a success shows that the server, and not something else, was what made the plainer request needed.
        if not dialect.schema_at_fault:
            self._dialect = dialect
        return result

    def _attempt(self, question: _Question[T], dialect: Dialect) -> Reply[T] | _Setback:
        """One request, entered in the ledger however it ends."""
        from .endpoint import Failure

        messages = dialect.messages(question.messages, question.json_schema["schema"])
        guessed = sum(_guess_tokens(message["content"]) for message in messages)
        with self.ledger.allowance(self.name, self.price, guessed, question.max_tokens) as room:
            endpoint, started = self._connect(), time.monotonic()
            options = dialect.options(
                question.json_schema, question.temperature, room, question.seed, question.likelihoods
            )
            tokens, estimated, outcome = (guessed, 0), True, "interrupted"
            try:
                answer = endpoint.send({"model": self.name, "messages": messages, **options})
                value: T | _Setback
                if isinstance(answer, Failure):
                    value = _Setback(answer)
                    # A request that timed out may still be billed; one that was turned away is not.
                    if answer.kind != "timeout":
                        tokens, estimated = (0, 0), False
                else:
                    written = room if answer.finish == "length" else _guess_tokens(answer.text)
                    tokens, estimated = answer.tokens or (guessed, written), answer.tokens is None
                    value = _value(answer, question, room)
                outcome = value.failure.kind if isinstance(value, _Setback) else "ok"
            finally:
                cost, seconds = self.price.of(*tokens) if self.price else None, time.monotonic() - started
                call = Call(self.name, question.layer, *tokens, cost, seconds, outcome, estimated)
                self.ledger.record(call)
        if isinstance(value, _Setback):
            return value
        assert not isinstance(answer, Failure)
        return Reply(value, answer.text, call, likelihoods_of(answer.logprobs))

    def _connect(self) -> Endpoint:
        from .endpoint import Endpoint
        from .local.process import shared_server

        with self._lock:
            address = self._address
            if address is None:
                assert self._source
                self._server = shared_server(self._source)
                address = self._server.address
            if self._endpoint is None or self._endpoint.address != address:
                self._endpoint = Endpoint(address, self.timeout)
            return self._endpoint


def _value(answer: Completion, question: _Question[T], room: int) -> T | _Setback:
    from .endpoint import Failure
    from .replies import Misfit, read_reply

    if answer.refusal or answer.finish in ("content_filter", "refusal", "safety"):
        return _Setback(Failure("refusal", f"it refused ({answer.refusal or 'content filter'})"), answer.text)
    # Even a whole object in a reply that was cut off may be only a draft.
    if answer.finish in ("length", "max_tokens", "model_length"):
        if room < question.max_tokens:
            return _Setback(Failure("budget", f"the budget left {room} tokens, too few for the reply"), answer.text)
        return _Setback(Failure("truncated", f"the reply was cut off at the limit of {room} tokens"), answer.text)
    if answer.finish in ("error", "abort"):
        return _Setback(Failure("server", "the server broke off the reply"), answer.text)
    if not answer.text.strip():
        return _Setback(Failure("empty", "the reply was empty"))
    try:
        return read_reply(answer.text, question.schema, question.json_schema["schema"].get("properties", ()))
    except Misfit as misfit:
        failure = Failure("schema", f"the reply does not fit the schema: {misfit}", str(misfit))
        return _Setback(failure, answer.text, misfit.well_formed)


def _guess_tokens(content: Any) -> int:
    """On the high side, since a cap is checked against it."""
    return sum(
        len(part["text"].encode(errors="replace")) // CHARACTERS_PER_TOKEN + 4 if "text" in part else TOKENS_PER_IMAGE
        for part in parts(content)
    )
