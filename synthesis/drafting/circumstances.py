"""The conditions under which a rule applies: `while it is on`, `unless it is in the fridge`."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from ...axioms import TERMS
from .bodies import Bodies, Cases, DraftAbsence, DraftAtom, all_of, core
from .concepts import Concept, Quality
from .forms import Condition, UnreadError
from .naming import DraftNames
from .phrases import PRONOUNS, plain

_PLACE = re.compile(r"(not )?(in reach of|in|inside|on|near) (?!use$|operation$)(.+)")
_AFFORDS = {"On": "Switchable", "Off": "Switchable", "Unplugged": "Switchable", "Open": "Openable"}
_AFFORDS |= {"Closed": "Openable", "Locked": "Lockable", "Empty": "Container", "Filled": "Fillable"}


def afford(names: DraftNames, thing: Concept, state: Quality | None) -> None:
    """A new term must be able to be in the states that its sentence speaks of."""
    if state and (affordance := _AFFORDS.get(state.name.removeprefix(TERMS))):
        names.equip(thing.kind, TERMS + affordance)


class Circumstances:
    def __init__(self, bodies: Bodies) -> None:
        self._bodies, self._concepts = bodies, bodies.concepts

    def of(self, conditions: Sequence[Condition], named: Mapping[str, Concept]) -> Cases:
        """`named` has the variable of each thing that the rule already speaks of."""
        parts = []
        for number, condition in enumerate(conditions):
            if not condition.states:
                raise UnreadError("a condition has no state")
            parts.append(
                [case for state in condition.states for case in self._one(condition.thing, state, named, number)]
            )
        return all_of(*parts)

    def _one(self, words: str, state: str, named: Mapping[str, Concept], number: int) -> Cases:
        state = plain(state)
        if not words.strip() or plain(words) in PRONOUNS:
            return self._being(*self._whichever(state, named), state, named, number)
        cases: Cases = []
        for thing in self._concepts.of([words]):
            x = next((x for x, other in named.items() if self._same(thing, other)), f"?c{number + 1}")
            cases += self._being(x, thing, state, named, number)
        return cases

    def _being(self, x: str, thing: Concept, state: str, named: Mapping[str, Concept], number: int) -> Cases:
        bodies = self._bodies
        own: Cases = [() if x in named else bodies.thing(thing, x)]
        if state in ("present", "nearby", "inside"):
            if x in named:
                raise UnreadError(f"it does not say what {thing.words} is {state}")
            return all_of(
                own, [() if state == "present" else (core("near" if state == "nearby" else "inside", x, "?x"),)]
            )
        if place := _PLACE.fullmatch(state):
            return all_of(own, self._placed(thing, x, place, named, f"?p{number + 1}"))
        qualities = self._concepts.qualities(state, thing)
        afford(bodies.names, thing, qualities[-1])
        if qualities[-1] == Quality(TERMS + "On") and not self._concepts.has_a_switch(thing):
            raise UnreadError(f"'{thing.words}' has no switch, so no step says that it is {state}")
        return all_of(own, [(bodies.has(quality, x),) for quality in qualities])

    def _whichever(self, state: str, named: Mapping[str, Concept]) -> tuple[str, Concept]:
        """`it` is the first thing that can be in that state."""
        known = self._concepts.known_quality(tuple(state.split()))
        affordance = _AFFORDS.get(known.name.removeprefix(TERMS), "") if known else ""
        fitting = [pair for pair in named.items() if self._concepts.is_a(pair[1], affordance)]
        x, thing = fitting[0] if fitting else list(named.items())[-1 if state.endswith("hot") else 0]
        if len(named) > 1 and len(fitting) != 1:
            self._bodies.names.notes.append(f"What is {state} is taken to be: {thing.words}.")
        return x, thing

    def _same(self, thing: Concept, other: Concept) -> bool:
        return bool(thing.kind) and thing.kind in self._bodies.names.ancestors(other.kind)

    def _placed(self, thing: Concept, x: str, said: re.Match[str], named: Mapping[str, Concept], y: str) -> Cases:
        relation = "in" if said[2] == "inside" else said[2]
        role = {"in": "Container", "on": "Surface"}.get(relation, "PhysicalObject")
        places = [named["?x"]] if said[3] in PRONOUNS and x != "?x" else self._concepts.of([said[3]], role)
        y = next((v for v, other in named.items() if v != x and self._same(places[0], other)), y)
        cases = [case for place in places for case in self._bodies.related(Concept(thing.words), relation, place, x, y)]
        if not said[1]:
            return cases
        if not all(isinstance(atom, DraftAtom) for case in cases for atom in case):
            raise UnreadError(f"'{said[3]}' is defined by what it is not")
        return [tuple(DraftAbsence(x, tuple(atom for atom in case if isinstance(atom, DraftAtom))) for case in cases)]
