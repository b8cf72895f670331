"""The ways to break a limit on a quantity. A scene gives a value at the start, and no step computes a new one."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal

from ...axioms import TERMS
from ..clauses.quantities import quantities
from ..clauses.unit_spellings import in_base_units
from .bodies import NUMBER, Bodies, Case, Cases, DraftAtom, all_of, compared, core, under_the_tap
from .concepts import Concept, Quality
from .forms import Bound, UnreadError

_STATED = {
    "temperature": ("temperatureInCelsius", "temperature in °C"),
    "volume": ("volumeInLitres", "volume of contents in litres"),
    "time": ("runTimeInSeconds", "run time in seconds"),
    "pressure": ("pressureInBar", "pressure in bar"),
    "power": ("powerInWatts", "power in watts"),
    "voltage": ("voltageInVolts", "voltage in volts"),
    "percentage": ("fillInPercent", "fill level in percent"),
}
_REACHED = {
    "temperature": ("heatedToCelsius", "highest planned temperature in °C"),
    "volume": ("filledToLitres", "highest planned volume in litres"),
    "percentage": ("filledToPercent", "highest planned fill level in percent"),
}
"""For the quantities that a step raises: a further open fact, which says how far."""
_LEVELS = ("volume", "percentage")
_SETTINGS = ("time", "power", "pressure", "voltage")
"""These belong to the device, and not to what is in it."""


class LimitViolations:
    def __init__(self, form: Bound, bodies: Bodies) -> None:
        found = quantities(form.quantity)
        if len(found) != 1 or found[0].dimension not in {*_STATED, "mass"}:
            raise UnreadError(f"'{form.quantity}' is no quantity that a scene can give")
        self.bodies, self.concepts, self.names = bodies, bodies.concepts, bodies.names
        (quantity,), self.most, self._relation = found, form.kind == "at most", form.relation
        edge = (max if self.most else min)(edge for edge in (quantity.low, quantity.high) if edge is not None)
        self.dimension, self.amount = quantity.dimension, f"{edge:g} {quantity.unit}"
        self._value = Decimal(str(round(in_base_units(edge, quantity.unit), 4))).normalize()

    def breaches(self, thing: Concept, places: Sequence[Concept]) -> Cases:
        cases = [case for place in places for case in self._at(thing, place)] if places else self._alone(thing)
        if places and self.dimension in ("mass", "volume"):
            self.names.notes.append("The limit is checked for each object, and not for their sum.")
        if not (self.most and self.dimension in _REACHED):
            self.names.notes.append(
                f"It reads the {self.dimension} that the scene gives, whatever a step does to that."
            )
        return cases

    def _stated(self, x: str = "?x") -> Case:
        role = self.names.mass() if self.dimension == "mass" else self.names.quantity(*_STATED[self.dimension])
        return self._beyond(role, x)

    def _reached(self, x: str = "?x") -> Case:
        return self._beyond(self.names.quantity(*_REACHED[self.dimension]), x)

    def _beyond(self, role: str, x: str) -> Case:
        return DraftAtom(role, (x, NUMBER)), compared("greaterThan" if self.most else "lessThan", NUMBER, self._value)

    def _at(self, thing: Concept, place: Concept) -> Cases:
        situations = self.bodies.related(thing, self._relation, place)
        if self.dimension in _SETTINGS and self.concepts.has_a_switch(place):
            return all_of(situations, [(core("On", "?y"), *self._stated("?y"))])
        cases: Cases = []
        for case in (*situations, *self.bodies.switched_on(situations, self._relation, place)):
            # A liquid that was poured there is measured at the place itself.
            x = "?x" if any("?x" in atom.args for atom in case if isinstance(atom, DraftAtom)) else "?y"
            if x == "?y" and self.dimension not in _REACHED:
                continue
            cases.append((*case, *self._stated(x)))
            if self.most and self.dimension in _REACHED:
                cases.append((*case, core("Filled" if self.dimension in _LEVELS else "Hot", x), *self._reached(x)))
        return cases

    def _alone(self, thing: Concept) -> Cases:
        """A limit that held of an idle object would be broken by no step."""
        it, is_a = self.bodies.thing(thing, "?x"), self.concepts.is_a
        if self.dimension in _LEVELS and self.most:
            return [(*it, core("Filled", "?x"), *self._stated()), *all_of(self._filling(thing), [self._reached()])]
        self.names.equip(thing.kind, TERMS + "Switchable")
        switched = self.concepts.has_a_switch(thing) and self.dimension != "mass"
        cases: Cases = [(*it, core("On", "?x"), *self._stated())] if switched else []
        if switched and self.dimension in _LEVELS and is_a(thing, "Fillable"):
            cases.append((*it, core("On", "?x"), self.bodies.has(Quality(TERMS + "Filled", holds=False), "?x")))
        # The temperature of a heater or a fixture is its setting, which no step changes.
        has_a_setting = switched and (is_a(thing, "Heater") or not is_a(thing, "Portable"))
        if self.dimension == "temperature" and self.most and not has_a_setting:
            heated = (*it, core("heatedBy", "?x", "?y"))
            cooked = (core("Cooking", "?a"), core("target", "?a", "?x"), *it)
            cases += [(*heated, *self._stated()), (*heated, *self._reached())]
            cases += [(*cooked, *self._reached())] * (is_a(thing, "Food") or thing.liquid)
        if not cases:
            raise UnreadError(f"no step sets the {self.dimension} of {thing.words}")
        return cases

    def _filling(self, thing: Concept) -> Cases:
        it, wetting = self.bodies.thing(thing, "?x"), core("Wetting", "?a")
        cases: Cases = [(wetting, core("splashedWith", "?x", "?l"), *it), (*under_the_tap("?x"), *it)]
        if thing.liquid:
            # The vessel may hold none of it until the step is over.
            cases.append((wetting, *self.bodies.liquid(thing, "splashedWith", "?x", "?l"), core("Fillable", "?x")))
        return cases
