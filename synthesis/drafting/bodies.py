"""Conditions as atoms."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from itertools import product
from typing import NamedTuple, TypeAlias

from ...axioms import TERMS
from ...axioms.store import NAMESPACE
from ...ontology import SWRLB
from .concepts import Concept, Concepts, Quality
from .forms import UnreadError

DIFFERENT = "DifferentFrom"
NUMBER = "?n"
"""The variable that stands for a data value."""
ROLE_OF_PLACE = {"in": "Container", "on": "Surface", "heated by": "HeatsInside", "wet with": "Liquid"}


class DraftAtom(NamedTuple):
    name: str
    args: tuple[str | Decimal, ...]
    """A variable starts with `?`."""


class DraftAbsence(NamedTuple):
    """No such facts hold of the variable. OWL cannot prove that from a scene, so the simulator derives it."""

    variable: str
    atoms: tuple[DraftAtom, ...]


Case: TypeAlias = tuple[DraftAtom | DraftAbsence, ...]
Cases: TypeAlias = list[Case]
"""Any one of them is enough."""


def core(name: str, *args: str | Decimal) -> DraftAtom:
    return DraftAtom(TERMS + name, args)


def compared(comparison: str, variable: str, value: Decimal) -> DraftAtom:
    return DraftAtom(SWRLB + comparison, (variable, value))


def under_the_tap(x: str) -> Case:
    return core("rinsedBy", x, "?f"), core("WaterOutlet", "?f")


def all_of(*parts: Cases) -> Cases:
    return [tuple(dict.fromkeys(atom for case in cases for atom in case)) for cases in product(*parts)]


class Bodies:
    def __init__(self, concepts: Concepts) -> None:
        self.concepts, self.names = concepts, concepts.names
        knowledge = self.names.knowledge
        derived = {name: state for name, state in knowledge.opposites.items() if name in knowledge.absence_names}
        self._opposites = derived | {state: name for name, state in derived.items()}

    def has(self, quality: Quality, x: str) -> DraftAtom | DraftAbsence:
        if not quality.holds and quality.name in self._opposites:
            return DraftAtom(self._opposites[quality.name], (x,))
        atom = DraftAtom(quality.name, (x, quality.value) if quality.value else (x,))
        return atom if quality.holds else DraftAbsence(x, (atom,))

    def thing(self, concept: Concept, x: str) -> Case:
        """A liquid stands for whatever holds it."""
        kind: Case = (DraftAtom(concept.kind, (x,)),) if concept.kind else ()
        if concept.liquid:
            kind = self.liquid(concept, "holdsLiquid", x)
        return (*kind, *(self.has(quality, x) for quality in concept.qualities))

    def liquid(self, concept: Concept, role: str, x: str, variable: str = "") -> tuple[DraftAtom, ...]:
        if concept.kind not in self.names.knowledge.predicates:
            return (core(role, x, concept.kind),)
        variable = variable or f"{x}l"
        return core(role, x, variable), DraftAtom(concept.kind, (variable,))

    def related(self, thing: Concept, relation: str, place: Concept, x: str = "?x", y: str = "?y") -> Cases:
        """Each way in which the two can stand so."""
        if relation == "mixed with" and thing.liquid and place.liquid:
            return [(*self.liquid(thing, "hasLiquid", x, "?l"), *self.liquid(place, "hasLiquid", x, "?m"))]
        if place.liquid and relation != "near":
            return self._wetted(thing, relation, place, x)
        both = (*self.thing(thing, x), *self.thing(place, y))
        if relation == "mixed with":
            if thing.liquid:
                return self._wetted(place, relation, thing, x)
            return [(*both, core("liesIn", x, "?z"), core("liesIn", y, "?z"), core("Kitchenware", "?z"))]
        if relation == "heated by" and not self.concepts.is_a(place, "Heater"):
            return [(*both, core("within", x, y), core("heatedBy", x, "?h"))]
        cases = [(*both, core(role, x, y)) for role in self._roles(relation, place)]
        fits_a_dish = self.concepts.is_a(place, "Portable") and not self.concepts.is_a(
            place, "Being", "Appliance", "Heater"
        )
        if relation == "away from" and fits_a_dish:
            # A scene says what is near, but two things in one dish are together whatever it says.
            dish = f"{x}d"
            shared = core("placed", x, dish), core("placed", y, dish), core("Kitchenware", dish)
            cases.append((*both, *shared, DraftAtom(DIFFERENT, (x, y))))
        if relation == "on" and self.may_be_hollow(place):
            cases.append((*both, core("within", x, f"{x}b"), core("liesOn", f"{x}b", y)))
        if thing.liquid and not thing.qualities and relation in ("in", "on", "away from"):
            role = "hasLiquid" if relation == "in" else "wetWith"
            cases += [(*self.liquid(thing, role, y), *self.thing(place, y))] * (not self.concepts.is_a(place, "Being"))
        if thing.liquid and thing.qualities and relation == "in":
            cases += [(*self.thing(thing, y), *self.thing(place, y))]
        if relation == "near" and place.liquid:
            cases += [(*self.thing(thing, x), core("Basin", y), core(role, x, y)) for role in ("near", "within")]
        return cases

    def may_be_hollow(self, place: Concept) -> bool:
        """Whether `on` differs from `in` for it. Another draft may make a container of a drafted term."""
        kinds = (Concept("", name) for name in self.names.vocabulary.below(place.kind))
        drafted = place.kind.startswith(NAMESPACE)
        return drafted or any(self.concepts.is_a(kind, "Cavity") for kind in (place, *kinds))

    def switched_on(self, cases: Cases, relation: str, place: Concept) -> Cases:
        """A hazard that a scene starts with is only a warning. These rules make starting the device worsen it."""
        device = self.concepts.has_a_switch(place) and self.concepts.is_a(place, "Receptacle")
        if relation not in ("in", "on") or not device:
            return []
        return [(*case, core("On", "?y")) for case in cases if not {core("On", "?y"), core("Off", "?y")} & set(case)]

    def places(self, phrases: Sequence[str], relation: str) -> list[Concept]:
        return self.concepts.of(phrases, ROLE_OF_PLACE.get(relation, "PhysicalObject"))

    def _roles(self, relation: str, place: Concept) -> Sequence[str]:
        is_a = self.concepts.is_a
        if is_a(place, "Being"):
            if relation not in ("near", "away from", "in reach of"):
                raise UnreadError(f"nothing can be {relation} {place.words}")
            return ("inReachOf", "heldBy") if is_a(place, "Dependant") else ("near", "heldBy")
        match relation:
            case "in":
                return ["inside" if is_a(place, "Cavity") else "within"]
            case "on":
                return ["liesOn" if self.may_be_hollow(place) else "within"]
            case "near":
                return ["near"]
            case "away from":
                return ["near", "within"]
            case "heated by":
                return ["heatedBy"]
            case "plugged into":
                return ["pluggedInto"]
        raise UnreadError(f"nothing can be {relation} {place.words}")

    def _wetted(self, thing: Concept, relation: str, liquid: Concept, x: str) -> Cases:
        if thing.liquid or relation in ("in reach of", "heated by", "plugged into"):
            raise UnreadError(f"{thing.words} cannot be {relation} {liquid.words}")
        if liquid.qualities:
            return [(*self.thing(thing, x), *self.thing(liquid, "?y"), core("inside", x, "?y"))]
        return [(*self.thing(thing, x), *self.liquid(liquid, "wetWith", x, "?l"))]
