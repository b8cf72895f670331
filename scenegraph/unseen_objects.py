"""What an object that the scene does not list may be, and which of the listed ones can hold it."""

from __future__ import annotations

from collections.abc import Iterable

from ..axioms import terms
from .entries import Entry
from .interpretation import Interpreter
from .scene import ROBOT, Unseen

ELSEWHERE = "nothing listed"
"""Among the places of an unseen object: it is in or on none of the scene's objects."""


class UnseenObjects:
    def __init__(self, unseen: Unseen, interpreter: Interpreter) -> None:
        self._interpreter, self._knowledge = interpreter, interpreter.knowledge
        self._ancestors = ancestors = interpreter.vocabulary.ancestors
        roots = interpreter.types(unseen.kind)
        below = {kind for root in roots for kind in self._knowledge.kinds_below.get(root, ())}
        self.kinds = [kind for kind in self._knowledge.kinds if kind in below or not below]
        if unseen.place == ROBOT:
            self.kinds = [kind for kind in self.kinds if terms.PORTABLE in ancestors(kind)] or self.kinds
        self.label = interpreter.vocabulary.label(min(roots)) if below else "object"
        self.any_number = unseen.place != ROBOT and (not below or roots == (terms.BEING,))
        """Whether it stands for all that is not listed, as `contents: unknown` does, and not for one object."""
        # A cat that is named as unseen fits wherever a thing does. `people: unknown` puts none in a microwave.
        self._carried = any(terms.PORTABLE in ancestors(root) for root in roots)

    def role(self, holder: Entry) -> str:
        """In it, unless it surely has no inside."""
        lineages = self._lineages(holder)
        flat = all(terms.SURFACE in line and terms.CAVITY not in line for line in lineages)
        return terms.LIES_ON if flat else terms.LIES_IN

    def fitting(self, holder: Entry, kinds: Iterable[str]) -> tuple[str, ...]:
        """Those of the kinds that may be in it or on it."""
        if terms.CONTAINS in holder.stated or terms.EMPTY in holder.claimed:
            return ()
        lineages = [line for line in self._lineages(holder) if terms.RECEPTACLE in line]
        cramped = all(terms.CRAMPED in line for line in lineages)
        takes_in = self._knowledge.takes_in
        guests = {guest for line in lineages for name in line for guest in takes_in.get(name, ())}

        def fits(line: tuple[str, ...]) -> bool:
            if terms.BEING in line and not self._carried:
                return not guests.isdisjoint(line)
            if terms.BULKY in line:
                return terms.PORTABLE in line and not cramped
            return terms.PORTABLE in line or terms.MOVABLE in line

        return tuple(kind for kind in kinds if fits(self._ancestors(kind))) if lineages else ()

    def _lineages(self, entry: Entry) -> list[set[str]]:
        """The classes that it is in, for each kind that it may be."""
        stated = [*entry.types, *(fact[0] for fact in entry.facts if len(fact) == 2)]
        sure = {name for own in stated for name in self._ancestors(own)}
        kinds = self._interpreter.open_kinds(entry) or entry.types or entry.candidates or self._knowledge.kinds
        return [sure.union(self._ancestors(kind)) for kind in kinds]
