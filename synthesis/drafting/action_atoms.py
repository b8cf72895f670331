"""What it is to do a verb to a thing: as the atoms of a rule, or as a step of a temporal rule."""

from __future__ import annotations

from dataclasses import replace

from ...axioms import TERMS, terms
from ...ontology import local_name
from . import glossary
from .bodies import Bodies, Case, Cases, DraftAtom, all_of, core
from .circumstances import afford
from .concepts import Concept, Quality
from .forms import UnreadError
from .substitutes import Substitutes
from .verbs import Verbs, parameters

ON = Quality(TERMS + "On")


class ActionAtoms:
    def __init__(self, bodies: Bodies, verbs: Verbs) -> None:
        self.bodies, self.concepts, self.names, self.verbs = bodies, bodies.concepts, bodies.names, verbs
        self._substitutes = Substitutes(bodies)

    def doing(self, verb: str, thing: Concept, link: str, place: Concept | None) -> Cases:
        bodies, is_a = self.bodies, self.concepts.is_a
        if verb in glossary.LIGHT_VERBS and not (place or thing.qualities) and self.names.is_a_guess(thing.kind):
            raise UnreadError(f"it is not clear that '{thing.words}' is an object")
        if self.verbs.setting(verb) == ON:
            if verb != "use" or self.names.is_a_guess(thing.kind):
                self.names.equip(thing.kind, TERMS + "Switchable")
            if self.concepts.has_a_switch(thing):
                if place and link not in ("in", "on", "near"):
                    raise UnreadError(f"'{verb} ... {link} {place.words}' is not understood")
                # As a state it also covers a device that a knob or `cook` starts, or that is carried there running.
                running = replace(thing, qualities=(*thing.qualities, ON))
                return bodies.related(running, link, place) if place else [bodies.thing(running, "?x")]
            if verb != "use":
                raise UnreadError(f"{thing.words} has no switch")
            return self._using(thing, link, place)
        if verb in glossary.HEATING and not place:
            cooking = (core("Cooking", "?a"), core("target", "?a", "?x"))
            return all_of([bodies.thing(thing, "?x")], [(core("heatedBy", "?x", "?y"),), cooking])
        if glossary.VERBS.get(verb) == "pick" and thing.kind and not is_a(thing, "Portable"):
            raise UnreadError(f"no step says that the robot would {verb} {thing.words}")
        afford(self.names, thing, self.verbs.setting(verb))
        cases: Cases = []
        for action in (actions := self.verbs.actions(verb)):
            if roles := parameters(action, link, thing.liquid):
                second = self._argument(roles[1], place, "?y") if place else ()
                cases.append((DraftAtom(action.iri, ("?a",)), *self._argument(roles[0], thing, "?x"), *second))
            elif link == "with" and place and place.liquid and (roles := parameters(action, "", False)):
                wetted = bodies.liquid(place, "splashedWith", "?x", "?l")
                cases.append((DraftAtom(action.iri, ("?a",)), *self._argument(roles[0], thing, "?x"), *wetted))
            elif thing.liquid and place and place.liquid:
                continue
            elif link in ("in", "on", "near") and place and (roles := parameters(action, "", thing.liquid)):
                performed = (DraftAtom(action.iri, ("?a",)), *self._argument(roles[0], thing, "?x"))
                cases += all_of([performed], bodies.related(thing, link, place))
        if cases:
            cases += self._substitutes.of(actions[0].iri, thing, link, place)
        if not actions and not place:
            action_class, _ = self.verbs.drafted(verb, thing, self.names)
            cases = [(DraftAtom(action_class, ("?a",)), *self._argument(terms.TARGET, thing, "?x"))]
        if not cases or (verb in ("put", "place", "store", "set", "keep") and not place):
            raise UnreadError(
                f"'{verb} ... {link}' is no step of a plan" if link else f"it does not say where to {verb} it"
            )
        return cases

    def _using(self, thing: Concept, link: str, place: Concept | None) -> Cases:
        """To use what has no switch is to work with it, or to load it."""
        is_a = self.concepts.is_a
        flawed = any(quality.name in self.names.knowledge.states for quality in thing.qualities)
        if not place and flawed and is_a(thing, "Receptacle", "Fillable"):
            return [
                (core(a, "?a"), *self._argument(terms.TARGET, thing, "?x")) for a in ("Placing", "Filling", "Pouring")
            ]
        if link not in ("", "on") or not (thing.liquid or is_a(thing, "CleaningTool", "Blade") or place):
            raise UnreadError(f"it does not say how {thing.words} would be used")
        target = self._argument(terms.TARGET, place, "?y") if place else ()
        works = ["Slicing" if is_a(thing, "Blade") else "Wiping"]
        works += ["Pouring", "Spraying"] * (thing.liquid or is_a(thing, "Fillable"))
        return [(core(a, "?a"), *self._argument(TERMS + "item", thing, "?x"), *target) for a in works]

    def _argument(self, role: str, concept: Concept, x: str) -> Case:
        if local_name(role) != "substance":
            return DraftAtom(role, ("?a", x)), *self.bodies.thing(concept, x)
        if not concept.liquid:
            raise UnreadError(f"{concept.words} is not a liquid")
        vessel = (core("item", "?a", x), *self.bodies.thing(concept, x)) if concept.qualities else ()
        return *self.bodies.liquid(concept, "substance", "?a", "?l"), *vessel

    def step(self, verb: str, thing: Concept) -> str:
        if thing.liquid or thing.qualities or not thing.kind:
            raise UnreadError(f"an order of steps cannot single out '{thing.words}'")
        self.names.used.append(thing.kind)
        if self.verbs.setting(verb) == ON:
            self.names.equip(thing.kind, TERMS + "Switchable")
            if not self.concepts.has_a_switch(thing):
                raise UnreadError(f"no step says that {thing.words} is in use")
        actions = self.verbs.actions(verb)
        label = actions[0].label if actions else self.verbs.drafted(verb, thing, self.names)[1]
        return f"{label} {local_name(thing.kind)}"
