"""Calls a scene's objects what a plan may call them, and lists the forms of a step."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from ...axioms import Slot, in_range
from ...language import PREFERRED, Mention, held_roles, roles, spoken, verb
from ...ontology import local_name
from ...ontology.compiled import Var
from ...scenegraph import Scene
from ...verifier import Checker


class ObjectNames:
    def __init__(self, checker: Checker, scene: Scene) -> None:
        self.checker, self.scene, self.knowledge = checker, scene, checker.knowledge
        self.names = checker.for_reading(scene).names
        self.population = self.names.population
        entries = self.population.by_id.values()
        self.called = {e.id: e.written_type if "|" in e.id and e.types else e.id for e in entries}
        """By id. A machine's id gives way to the type, even where several objects share it."""
        self.objects = sorted({self.called[e.id] for e in entries if self.population.can_be_named(e.iri)})

    def members(self, mention: Mention) -> set[str]:
        """The ids of the scene's objects that a name may mean."""
        return set(self.population.ids(self.names.objects(mention)))

    def name(self, mention: Mention, role: str | None = None) -> str:
        if role is not None and not self.names.takes_objects(role):
            return local_name(mention.value) if isinstance(mention.value, str) else mention.text
        if mention.value is not None:
            return self.population.entries[str(mention.value)].id
        called = {self.called[id] for id in self.members(mention)}
        if len(called) == 1 and mention.number is None and re.fullmatch(r"[\w-]{3,}", name := called.pop()):
            return name
        return local_name(mention.types[0]) + ("" if mention.number is None else f" {mention.number}")

    def predicate(self, iri: str) -> str:
        """A name for it that reads well after `is`."""
        names = self.knowledge.vocabulary.names(iri)[1:]
        return next((name for name in names if name.split()[-1] in PREFERRED), self.knowledge.vocabulary.label(iri))

    def values(self, role: str) -> list[str]:
        """What a parameter that takes no object may be. Empty for a number."""
        return sorted(map(local_name, in_range(role, self.knowledge.vocabulary)))

    def forms(self) -> Iterator[tuple[str, list[Slot]]]:
        """A verb and its slots, for each way of writing a step that says what is held and has at most two names."""
        for action in self.knowledge.actions:
            for usage in action.usages:
                if set(held_roles(action)) <= roles(usage) and len(roles(usage)) <= 2:
                    yield verb(action, usage), list(spoken(usage))


def role_of(argument: object, known: Mapping[str, str]) -> str | None:
    return known.get(argument.name) if isinstance(argument, Var) else None
