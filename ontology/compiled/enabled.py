"""Picks, from the queries that a predicate's change may concern, the few that can match anything at all."""

from __future__ import annotations

from collections.abc import Iterable, Set
from typing import Generic, TypeVar

_Item = TypeVar("_Item")
_REMEMBERED = 256


class Enabled(Generic[_Item]):
    """Most rules need some class that the scene has no member of. Threads may share it."""

    __slots__ = ("_answers", "_items", "_needs")

    def __init__(self, items: Iterable[tuple[frozenset[str], _Item]]) -> None:
        """Each item comes with the predicates that it needs."""
        self._items = tuple(items)
        self._needs = frozenset[str]().union(*(needs for needs, _ in self._items))
        self._answers: dict[frozenset[str], tuple[_Item, ...]] = {}

    def given(self, live: Set[str]) -> tuple[_Item, ...]:
        if (found := self._answers.get(key := self._needs & live)) is None:
            if len(self._answers) >= _REMEMBERED:
                self._answers = {}
            found = self._answers[key] = tuple(item for needs, item in self._items if needs <= key)
        return found
