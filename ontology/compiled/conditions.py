"""Conditions over variables with finite domains, as reduced ordered decision diagrams.

Each fact carries the condition under which it holds, so one evaluation covers every assignment of the
variables. A condition is an `int`, and two conditions mean the same exactly when they are equal.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypeAlias, TypeVar

from ...base import Forkable, ReasonerError, check_deadline

FALSE, TRUE = 0, 1
MAX_OPERATIONS = 1_000_000

Variable: TypeAlias = tuple[int, int]
"""Its rank and its number. Smaller variables are tested first."""
Assignment: TypeAlias = Mapping[Variable, int]
_Key = TypeVar("_Key")
_Edges: TypeAlias = tuple[tuple[int, int], ...]
"""Pairs of a child and the bit mask of the values that lead to it."""


class Overflow(ReasonerError):
    def __init__(self, *operands: int) -> None:
        super().__init__("too many open facts depend on each other; state more of them")
        self.operands = operands
        """The conditions that were being combined."""


class Conditions(Forkable):
    """Owns a set of variables and every condition built over them. Not for sharing between threads."""

    exact = True

    def __init__(self) -> None:
        self.sizes: dict[Variable, int] = {}
        self._nodes: list[tuple[Variable, _Edges]] = [((0, 0), ()), ((0, 0), ())]
        self._unique: dict[tuple[Variable, _Edges], int] = {}
        self._negations = {FALSE: TRUE, TRUE: FALSE}
        self._meets: dict[tuple[int, int], int] = {}

    def variable(self, size: int, rank: int = 0) -> Variable:
        """Give a variable that selects among others a lower rank than theirs, or diagrams grow fast."""
        variable = (rank, len(self.sizes))
        self.sizes[variable] = size
        return variable

    def size(self) -> int:
        return len(self._nodes)

    def renew(self) -> None:
        """Starts the count towards MAX_OPERATIONS again."""
        self._meets.clear()

    def alike(self, a: int, b: int) -> bool:
        """Whether they say the same, though under bounds they may have been worked out at different times."""
        return a == b

    def tick(self) -> None:
        """Tells that the facts have settled, and may be compared with later ones by `gained`."""

    def gained(self, now: int, before: int) -> int:
        """Where a fact holds, and did not at an earlier time."""
        return FALSE if now == before else self.unless(now, before)

    def equals(self, variable: Variable, value: int) -> int:
        others = (1 << self.sizes[variable]) - 1 & ~(1 << value)
        return self._node(variable, {TRUE: 1 << value, FALSE: others}) if others else TRUE

    def _node(self, variable: Variable, masks: dict[int, int]) -> int:
        if len(masks) == 1:
            return next(iter(masks))
        key = (variable, tuple(sorted(masks.items())))
        node = self._unique.get(key)
        if node is None:
            node = self._unique[key] = len(self._nodes)
            self._nodes.append(key)
        return node

    def negate(self, a: int) -> int:
        result = self._negations.get(a)
        if result is None:
            variable, edges = self._nodes[a]
            result = self._node(variable, {self.negate(child): mask for child, mask in edges})
            self._negations[a], self._negations[result] = result, a
        return result

    def both(self, a: int, b: int) -> int:
        if a > b:
            a, b = b, a
        if a <= TRUE:
            return b if a else FALSE
        if a == b:
            return a
        result = self._meets.get((a, b))
        if result is None:
            if (done := len(self._meets)) > MAX_OPERATIONS:
                raise Overflow(a, b)
            if not done % 512:
                check_deadline()
            (first, left), (second, right) = self._nodes[a], self._nodes[b]
            if first < second:
                right = ((b, -1),)
            elif second < first:
                first, left = second, ((a, -1),)
            masks: dict[int, int] = {}
            for x, x_mask in left:
                for y, y_mask in right:
                    if mask := x_mask & y_mask:
                        try:
                            child = self.both(x, y)
                        except Overflow as overflow:
                            overflow.operands = a, b
                            raise
                        masks[child] = masks.get(child, 0) | mask
            result = self._meets[a, b] = self._node(first, masks)
        return result

    def either(self, a: int, b: int) -> int:
        if a > b:
            a, b = b, a
        if a <= TRUE:
            return TRUE if a else b
        return a if a == b else self.negate(self.both(self.negate(a), self.negate(b)))

    def include(self, table: dict[_Key, int], key: _Key, condition: int) -> None:
        """Makes the entry hold under this condition too."""
        table[key] = self.either(table.get(key, FALSE), condition)

    def unless(self, a: int, b: int) -> int:
        return self.both(a, self.negate(b)) if b else a

    def all_of(self, conditions: Iterable[int]) -> int:
        result = TRUE
        for condition in conditions:
            if condition != TRUE:
                result = self.both(result, condition)
        return result

    def any_of(self, conditions: Iterable[int]) -> int:
        parts = []
        for condition in conditions:
            if condition == TRUE:
                return TRUE
            if condition:
                parts.append(condition)
        # In pairs, since adding them one by one to a growing diagram takes quadratic time.
        while len(parts) > 1:
            parts = [*map(self.either, parts[::2], parts[1::2]), *parts[len(parts) // 2 * 2 :]]
        return parts[0] if parts else FALSE

    def none_of(self, conditions: Iterable[int]) -> int:
        return self.negate(self.any_of(conditions))

    def holds(self, a: int, assignment: Assignment) -> bool:
        """A variable that the assignment leaves out takes its first value."""
        while a > TRUE:
            variable, edges = self._nodes[a]
            bit = 1 << assignment.get(variable, 0)
            a = next(child for child, mask in edges if mask & bit)
        return a == TRUE

    def example(self, a: int) -> dict[Variable, int]:
        """An assignment under which a satisfiable condition holds, with values as early as can be."""
        assignment = {}
        while a > TRUE:
            variable, edges = self._nodes[a]
            bit, a = min((mask & -mask, child) for child, mask in edges if child)
            assignment[variable] = bit.bit_length() - 1
        return assignment

    def support(self, *conditions: int) -> list[Variable]:
        """The variables that can change any of the conditions, in order."""
        seen = {a for a in conditions if a > TRUE}
        stack = list(seen)
        while stack:
            for child, _ in self._nodes[stack.pop()][1]:
                if child > TRUE and child not in seen:
                    seen.add(child)
                    stack.append(child)
        return sorted({self._nodes[a][0] for a in seen})

    def values(self, a: int, variable: Variable) -> int:
        """The bit mask of the variable's values with which the condition can hold."""
        found, seen, stack = 0, {FALSE}, [a]
        while stack:
            if (node := stack.pop()) in seen:
                continue
            seen.add(node)
            top, edges = self._nodes[node]
            if node == TRUE or top > variable:
                return (1 << self.sizes[variable]) - 1
            if top == variable:
                found |= sum(mask for child, mask in edges if child)
            else:
                stack += (child for child, _ in edges)
        return found

    def restrict(self, a: int, variable: Variable, value: int) -> int:
        return self._eliminate(a, variable, 1 << value, {})

    def exists(self, a: int, variable: Variable) -> int:
        return self._eliminate(a, variable, -1, {})

    def _eliminate(self, a: int, variable: Variable, values: int, done: dict[int, int]) -> int:
        if a <= TRUE or self._nodes[a][0] > variable:
            return a
        if a not in done:
            check_deadline()
            top, edges = self._nodes[a]
            if top == variable:
                done[a] = self.any_of(child for child, mask in edges if mask & values)
            else:
                masks: dict[int, int] = {}
                for child, mask in edges:
                    child = self._eliminate(child, variable, values, done)
                    masks[child] = masks.get(child, 0) | mask
                done[a] = self._node(top, masks)
        return done[a]
