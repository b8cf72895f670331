"""The other steps that do what a banned one does: unplugging stops a fridge as surely as turning it off."""

from __future__ import annotations

from ...axioms import TERMS
from .bodies import Bodies, Case, Cases, all_of, core, under_the_tap
from .concepts import Concept

_WETTING = core("Wetting", "?a")
_ALIKE = {"TurningOff": ("unplug",), "Filling": ("pour into",), "Dropping": ("throw",)}


def verbs_like(action: str) -> tuple[str, ...]:
    """For a temporal rule, which can only name steps."""
    return _ALIKE.get(action.removeprefix(TERMS), ())


def _step(action: str, role: str, x: str = "?x") -> Case:
    return core(action, "?a"), core(role, "?a", x)


class Substitutes:
    def __init__(self, bodies: Bodies) -> None:
        self.bodies, self.concepts = bodies, bodies.concepts

    def of(self, action: str, thing: Concept, link: str, place: Concept | None) -> Cases:
        name, bodies = action.removeprefix(TERMS), self.bodies
        if name == "Pouring":
            return self._pouring(thing, link, place)
        if name == "Filling" and not thing.liquid and (not place or (link == "with" and place.liquid)):
            return self._wetting(thing, "?x", place)
        if name == "Watering" and not place:
            return self._wetting(thing, "?x", Concept("water", TERMS + "water", liquid=True))
        if place and link in ("in", "on") and name in ("Putting", "Dropping"):
            flying = (*_step("LettingFly", "item"), core("target", "?a", "?y"), *bodies.thing(place, "?y"))
            return [(*flying, *bodies.thing(thing, "?x"))]
        if place and link not in ("in", "on", "near"):
            return []
        return all_of(
            self._alone(name, thing), bodies.related(thing, link, place) if place else [bodies.thing(thing, "?x")]
        )

    def _alone(self, name: str, thing: Concept) -> Cases:
        is_a = self.concepts.is_a
        match name:
            case "TurningOff":
                cases = [_step("Unplugging", "target")] * (not is_a(thing, "WaterOutlet", "OpenFlame"))
                cases += [(*_step("Opening", "target"), core("On", "?x"))] * is_a(thing, "Interlocked")
                by_knob = (*_step("TurningOff", "target", "?k"), core("controls", "?k", "?x"))
                return cases + [by_knob] * (not is_a(thing, "Portable", "ColdStore"))
            case "Dropping":
                return [_step("Throwing", "item")]
            case "Emptying":
                return [_step("Pouring", "item")]
            case "Washing" | "Cleaning":
                return [under_the_tap("?x")]
            case "Breaking":
                return [_step("Slicing", "target")] * is_a(thing, "Crackable")
        return []

    def _wetting(self, thing: Concept, x: str, liquid: Concept | None) -> Cases:
        """Each way in which the liquid, or any, gets to the thing."""
        there = self.bodies.thing(thing, x)
        splashed = self.bodies.liquid(liquid, "splashedWith", x, "?l") if liquid else (core("splashedWith", x, "?l"),)
        from_the_tap = not liquid or liquid.kind in (TERMS + "water", TERMS + "Liquid")
        return [(_WETTING, *splashed, *there)] + [(*under_the_tap(x), *there)] * from_the_tap

    def _pouring(self, thing: Concept, link: str, place: Concept | None) -> Cases:
        vessel = self.bodies.thing(thing, "?x")
        emptied = (*_step("Emptying", "target"), *vessel)
        if not place:
            return [emptied]
        if link not in ("in", "on") or place.liquid:
            return []
        cases = self._wetting(place, "?y", thing) if thing.liquid and not thing.qualities else []
        if self.concepts.is_a(place, "Sink") or place.kind == TERMS + "Drain":
            # What a vessel loses by these steps goes down a drain, whether or not the scene lists one.
            return [*cases, emptied] + [(*_step("Washing", "target"), *vessel)] * thing.liquid
        return [*cases, (*emptied, *self.bodies.thing(place, "?y"), core("InFocus", "?y"))]
