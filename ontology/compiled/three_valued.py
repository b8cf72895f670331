"""Conditions that only tell the certain from the possible, and say which open facts a possibility may hinge on.

They are Kleene's three truth values. Whatever is TRUE or FALSE here is so however the open facts turn out. Every other
condition has a set of labels, and its truth depends on no labelled open fact outside that set. No diagram is built,
so the cost does not grow with the ways in which open facts can combine.

A condition may also know some answers under which it cannot hold. So `the mug is in the sink and on the stove` is
FALSE, though each half is possible.
"""

from __future__ import annotations

from .conditions import FALSE, TRUE, Assignment, Conditions, Variable

MAX_ANSWERS = 8192
"""How many answers are told apart in all. It keeps each operation short, and only costs precision."""


class Bounds(Conditions):
    """A result is a new value in each period between two calls of `tick`, even if nothing else about it is new.

    So a fact whose condition is the same value as in an earlier period has not been worked out again since.
    """

    exact = False

    def __init__(self) -> None:
        super().__init__()
        self._values = [(0, 0), (0, 0)]
        """Two bit masks for each: its labels, and the answers that it rules out."""
        self._current: dict[tuple[int, int], int] = {}
        self._lowest = self._carries = 0
        """Each question has a run of bits, and a spare one above. Adding 1 to a full run carries into that."""

    def size(self) -> int:
        return len(self._values)

    def possible(self, labels: int, ruled_out: int = 0) -> int:
        if (value := self._current.get(key := (labels, ruled_out))) is None:
            value = self._current[key] = len(self._values)
            self._values.append(key)
        return value

    def exclusive(self, labels: int, size: int) -> list[int]:
        """So many possibilities, of which no two hold at once."""
        if (first := self._carries.bit_length()) + size > MAX_ANSWERS:
            return [self.possible(labels)] * size
        self._lowest |= 1 << first
        self._carries |= 1 << first + size
        return [self.possible(labels, ((1 << size) - 1 ^ 1 << i) << first) for i in range(size)]

    def labels(self, a: int) -> int:
        return self._values[a][0]

    def alike(self, a: int, b: int) -> bool:
        return a == b or (a > TRUE and b > TRUE and self._values[a] == self._values[b])

    def tick(self) -> None:
        self._current = {}

    def negate(self, a: int) -> int:
        return TRUE - a if a <= TRUE else self.possible(self._values[a][0])

    def both(self, a: int, b: int) -> int:
        if not a or not b:
            return FALSE
        if a == b == TRUE:
            return TRUE
        (labels, out), (more_labels, more_out) = self._values[a], self._values[b]
        if (out := out | more_out) and out + self._lowest & self._carries:
            return FALSE
        return self.possible(labels | more_labels, out)

    def either(self, a: int, b: int) -> int:
        if a == TRUE or b == TRUE:
            return TRUE
        if not a or not b:
            return self.possible(*self._values[a or b]) if a or b else FALSE
        (labels, out), (more_labels, more_out) = self._values[a], self._values[b]
        return self.possible(labels | more_labels, out & more_out)

    def unless(self, a: int, b: int) -> int:
        return self.both(a, self.negate(b))

    def holds(self, a: int, assignment: Assignment) -> bool:
        return a != FALSE

    def example(self, a: int) -> dict[Variable, int]:
        return {}

    def support(self, *conditions: int) -> list[Variable]:
        return []
