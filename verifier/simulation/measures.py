"""Facts that are worked out from others by arithmetic or geometry, which OWL cannot do."""

from __future__ import annotations

from collections.abc import Collection
from typing import Protocol

from ...ontology import Fact
from ...ontology.compiled import Assignment, Tables
from .laws import Changes


class Measure(Protocol):
    """It keeps no state but what is asserted, so the world can go back to an earlier one."""

    @property
    def predicates(self) -> Collection[str]:
        """Of the facts that it asserts."""

    def changes(self, tables: Tables, changed: Changes) -> dict[Fact, int]:
        """The new condition of each of its facts that differs from what is asserted. FALSE retracts one."""

    def describe(self, fact: Fact, tables: Tables, assignment: Assignment) -> str:
        """One of its facts in words, with the numbers behind it."""
