"""What each call to a model took, and the caps that stop further calls."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from ..base import InputError
from .model_error import ModelError

FORMAT_VERSION = 1


class Price(NamedTuple):
    """Per million tokens, in the user's own currency."""

    tokens_in: float
    tokens_out: float

    def of(self, tokens_in: int, tokens_out: int) -> float:
        return (tokens_in * self.tokens_in + tokens_out * self.tokens_out) / 1e6


@dataclass(frozen=True)
class Call:
    """One request. A retry is a call of its own, since it takes time and may be billed."""

    model: str
    layer: str
    tokens_in: int
    tokens_out: int
    cost: float | None
    """None when the model has no price."""
    seconds: float
    outcome: str = "ok"
    """`ok`, or the kind of the failure."""
    estimated: bool = False
    """The server did not count the tokens, so they are guessed from the length of the text."""


@dataclass(frozen=True)
class Totals:
    calls: int
    failed: int
    tokens_in: int
    tokens_out: int
    cost: float | None
    """None when any call's cost is unknown: a part of the sum would pass for the whole."""
    seconds: float
    estimated: bool

    @classmethod
    def of(cls, calls: Iterable[Call]) -> Totals:
        calls = tuple(calls)
        costs = [call.cost for call in calls if call.cost is not None]
        return cls(
            len(calls),
            sum(call.outcome != "ok" for call in calls),
            sum(call.tokens_in for call in calls),
            sum(call.tokens_out for call in calls),
            math.fsum(costs) if len(costs) == len(calls) else None,
            math.fsum(call.seconds for call in calls),
            any(call.estimated for call in calls),
        )

    def __str__(self) -> str:
        about = "about " if self.estimated else ""
        cost = "unknown" if self.cost is None else f"{about}{self.cost:.6f}".rstrip("0").rstrip(".")
        calls = f"{self.calls} call{'s' * (self.calls != 1)}" + (f" ({self.failed} failed)" if self.failed else "")
        return (
            f"{calls}, {about}{self.tokens_in} tokens in and {self.tokens_out} out, cost {cost}, {self.seconds:.1f} s"
        )


class Ledger:
    """The calls of any number of models and threads, under one budget."""

    def __init__(
        self, max_cost: float | None = None, max_tokens: int | None = None, max_calls: int | None = None
    ) -> None:
        for name, cap in (("cost", max_cost), ("tokens", max_tokens), ("calls", max_calls)):
            if cap is not None and not is_amount(cap):
                raise InputError(f"The cap on {name} is {cap!r}", "Give a number, 0 or more.")
        self.max_cost, self.max_tokens, self.max_calls = max_cost, max_tokens, max_calls
        self._calls: list[Call] = []
        self._under_way: list[Call] = []
        self._changed = threading.Condition()

    @property
    def calls(self) -> tuple[Call, ...]:
        with self._changed:
            return tuple(self._calls)

    @property
    def total(self) -> Totals:
        return Totals.of(self.calls)

    @property
    def by_model(self) -> dict[str, Totals]:
        return self._grouped(lambda call: call.model)

    @property
    def by_layer(self) -> dict[str, Totals]:
        return self._grouped(lambda call: call.layer)

    def to_dict(self) -> dict[str, Any]:
        with self._changed:
            return {
                "format_version": FORMAT_VERSION,
                "caps": {"cost": self.max_cost, "tokens": self.max_tokens, "calls": self.max_calls},
                "total": asdict(self.total),
                "by_model": {name: asdict(totals) for name, totals in self.by_model.items()},
                "by_layer": {name: asdict(totals) for name, totals in self.by_layer.items()},
                "calls": [asdict(call) for call in self._calls],
            }

    def __str__(self) -> str:
        groups = self._grouped(lambda call: f"{call.layer} ({call.model})")
        lines = [f"{name}: {totals}" for name, totals in groups.items()]
        return "\n".join(lines if len(lines) == 1 else [*lines, f"total: {self.total}"])

    def record(self, call: Call) -> None:
        with self._changed:
            self._calls.append(call)

    def check_price(self, model: str, price: Price | None) -> None:
        if self.max_cost is not None and price is None:
            raise InputError(
                f"There is a cap on cost, but {model} has no price",
                "Give its price per million tokens (--price IN,OUT, or price=(IN, OUT)), or cap tokens or calls.",
            )

    @contextmanager
    def allowance(self, model: str, price: Price | None, tokens_in: int, wanted: int) -> Iterator[int]:
        """Yields how many tokens a reply may have, and keeps other threads from spending them meanwhile."""
        self.check_price(model, price)
        with self._changed:
            # A call under way seldom uses all that it holds, so it is waited for rather than counted against us.
            while self._under_way and self._room(price, tokens_in, wanted)[0] < wanted:
                self._changed.wait()
            room, cap = self._room(price, tokens_in, wanted)
            if room < 1:
                raise ModelError("budget", f"The cap of {cap} leaves no room to ask {model}, after {self.total}.")
            held = Call(model, "", tokens_in, room, price.of(tokens_in, room) if price else None, 0.0)
            self._under_way.append(held)
        try:
            yield room
        finally:
            with self._changed:
                self._under_way.remove(held)
                self._changed.notify_all()

    def _room(self, price: Price | None, tokens_in: int, wanted: int) -> tuple[int, str]:
        spent = [*self._calls, *self._under_way]
        limits = [(wanted, "")]
        if self.max_calls is not None and len(spent) + 1 > self.max_calls:
            limits.append((0, f"{self.max_calls} call{'s' * (self.max_calls != 1)}"))
        if self.max_tokens is not None:
            tokens = sum(call.tokens_in + call.tokens_out for call in spent)
            limits.append((int(self.max_tokens - tokens - tokens_in), f"{self.max_tokens} tokens"))
        if self.max_cost is not None and price is not None and any(price):
            left = self.max_cost - math.fsum(call.cost or 0 for call in spent) - price.of(tokens_in, 0)
            if left < price.of(0, wanted):
                limits.append((int(left / price.of(0, 1)) if left > 0 else 0, f"{self.max_cost:g} on cost"))
        return min(limits)

    def _grouped(self, key: Callable[[Call], str]) -> dict[str, Totals]:
        groups: dict[str, list[Call]] = {}
        for call in self.calls:
            groups.setdefault(key(call), []).append(call)
        return {name: Totals.of(calls) for name, calls in groups.items()}


def is_amount(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < math.inf
