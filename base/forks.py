"""Copies a group of objects that refer to each other, so that each copy can go its own way."""

from __future__ import annotations

from typing import Any, ClassVar, Self, TypeAlias

Copies: TypeAlias = dict[int, Any]
"""By the `id` of the original."""


class Forkable:
    """A fork has its own copy of each dict, list, set and other Forkable among the attributes, and shares the rest.

    So what lies inside such a container must be replaced, never changed, unless the class lists it in `nested`.
    """

    nested: ClassVar[tuple[str, ...]] = ()
    """The attributes that are dicts of containers."""

    def fork(self) -> Self:
        """The original must not be changed afterwards. Threads may fork it at once."""
        twin: Self = _copied(self, {})
        return twin

    def _forked_from(self, original: Self) -> None:
        """Called on the copy, for a class that has more to do."""


def _copied(value: Any, copies: Copies) -> Any:
    if (twin := copies.get(id(value))) is not None:
        return twin
    if not isinstance(value, Forkable):
        twin = copies[id(value)] = value.copy()
        return twin
    twin = copies[id(value)] = object.__new__(type(value))
    own = twin.__dict__ = value.__dict__.copy()
    for name, attribute in value.__dict__.items():
        if name in value.nested:
            own[name] = {key: inner.copy() for key, inner in attribute.items()}
        elif isinstance(attribute, _CHANGEABLE):
            own[name] = _copied(attribute, copies)
    twin._forked_from(value)
    return twin


_CHANGEABLE = (dict, list, set, Forkable)
