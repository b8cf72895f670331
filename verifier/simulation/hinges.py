"""Notes, in a simulation under bounds, which deferred facts each possible finding depends on."""

from __future__ import annotations

from collections.abc import Iterable

from ...ontology.compiled import FALSE, TRUE
from ...scenegraph import BoundedFacts
from .finding_log import FindingLog, Topic

_STEERING = Topic("steering")


class Hinges(FindingLog):
    """Under bounds nothing is reported. It only notes what each finding would depend on."""

    open: BoundedFacts

    def __init__(self, open_facts: BoundedFacts) -> None:
        super().__init__(open_facts)
        self._possible: dict[Topic, int] = {}
        self._certain: set[Topic] = set()
        self._presumed: dict[Topic, int] = {}

    def counts(self, topic: Topic, condition: int) -> int:
        if condition == TRUE:
            self._certain.add(topic)
        if condition:
            self.topics.add(topic)
            self._note(self._possible, topic, condition)
        return FALSE

    def steers(self, conditions: Iterable[int]) -> None:
        self.counts(_STEERING, self.conditions.any_of(c for c in conditions if c > TRUE))

    def presumes(self, topic: Topic, conditions: Iterable[int]) -> None:
        for condition in (FALSE, *conditions):
            self._note(self._presumed, topic, condition)

    def _note(self, table: dict[Topic, int], topic: Topic, condition: int) -> None:
        bounds = self.open.conditions
        table[topic] = bounds.possible(bounds.labels(condition) | bounds.labels(table.get(topic, FALSE)))

    def behind(self, topics: set[Topic]) -> dict[Topic, list[str]]:
        """For each finding of an exact simulation, the deferred facts that it may owe to a default answer."""
        known, everything = self._presumed | self._possible, list(self.open.deferred)
        found = {topic: self.open.hinges([c]) for topic, c in known.items() if topic in topics or topic == _STEERING}
        return found | dict.fromkeys(topics - known.keys(), everything)

    def beyond(self, topics: set[Topic]) -> list[str]:
        """Those that any finding may depend on, in the order of the plan."""
        if not self._certain <= topics:
            return list(self.open.deferred)
        return self.open.hinges(self._possible.values())
