"""Facts with their conditions, indexed for joins."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from ...base import Forkable
from ..owl import Fact, Value
from .conditions import FALSE, Conditions

_EMPTY: Mapping[Any, Any] = {}


class Tables(Forkable):
    """An entry is a condition, or any other non-zero `int` that `meet` knows how to turn into one."""

    def __init__(self, conditions: Conditions) -> None:
        self.conditions = conditions
        self.meet: Callable[[Iterable[int]], int] = conditions.all_of
        self.members: dict[str, dict[str, int]] = {}
        self.forward: dict[str, dict[str, dict[Value, int]]] = {}
        self.backward: dict[str, dict[Value, dict[str, int]]] = {}
        self.live: set[str] = set()
        """The predicates that have any entry."""

    def condition(self, fact: Fact) -> int:
        if len(fact) == 2:
            entry: int = self.members.get(fact[0], _EMPTY).get(fact[1], FALSE)
        else:
            entry = self.forward.get(fact[0], _EMPTY).get(fact[1], _EMPTY).get(fact[2], FALSE)
        return self.meet((entry,)) if entry < 0 else entry

    def instances(self, name: str) -> dict[str, int]:
        members = self.members.get(name, _EMPTY).items()
        return {x: c for x, entry in members if (c := self.meet((entry,)) if entry < 0 else entry)}

    def values(self, role: str, subject: str) -> dict[Value, int]:
        values = self.forward.get(role, _EMPTY).get(subject, _EMPTY).items()
        return {y: c for y, entry in values if (c := self.meet((entry,)) if entry < 0 else entry)}

    def facts(self, predicate: str) -> Iterator[tuple[Fact, int]]:
        yield from (((predicate, x), condition) for x, condition in self.instances(predicate).items())
        for x in self.forward.get(predicate, _EMPTY):
            yield from (((predicate, x, y), condition) for y, condition in self.values(predicate, x).items())

    def size(self) -> int:
        """Roughly how many facts there are."""
        return sum(map(len, self.members.values())) + sum(map(len, self.forward.values()))

    def put(self, fact: Fact, entry: int) -> None:
        self.live.add(fact[0])
        if len(fact) == 2:
            self.members.setdefault(fact[0], {})[fact[1]] = entry
        else:
            role, subject, value = fact
            self.forward.setdefault(role, {}).setdefault(subject, {})[value] = entry
            self.backward.setdefault(role, {}).setdefault(value, {})[subject] = entry
