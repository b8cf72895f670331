"""Writes the temporal rules that put one step before or after another."""

from __future__ import annotations

from ...axioms import TERMS
from ...ontology import local_name
from .action_atoms import ActionAtoms
from .concepts import Concept
from .food_pieces import Pieces
from .substitutes import verbs_like
from .verbs import parameters

_WASHING = (TERMS + "Washing", TERMS + "Cleaning")
_WITH_A_TOOL = (TERMS + "target", TERMS + "item")
_DIVIDING = (TERMS + "Slicing", TERMS + "Breaking")


class OrderingRules:
    def __init__(self, actions: ActionAtoms) -> None:
        self.actions, self.names, self.is_a = actions, actions.names, actions.concepts.is_a

    def rules(self, verb: str, thing: Concept, word: str, other: str, other_thing: Concept) -> list[str]:
        """`verb` is asked for, `word` is before or after, and `other` sets the rule off."""
        asked, trigger = self._asked(verb, thing), self._trigger(verb, other, other_thing)
        triggers = [trigger] if thing == other_thing else [trigger, *self._with(thing, other, other_thing, trigger)]
        if Pieces(self.names).has_some(other_thing.kind) and self._action(other) not in _DIVIDING:
            self.names.notes.append(f"It does not stop a plan that would {other} a piece cut from {other_thing.words}.")
        return [f"{asked} {word} {each}" for each in triggers]

    def _action(self, verb: str) -> str:
        return next((action.iri for action in self.actions.verbs.actions(verb)), "")

    def _asked(self, verb: str, thing: Concept) -> str:
        step, name = self.actions.step(verb, thing), local_name(thing.kind)
        if self._action(verb) not in _WASHING:
            return step
        self.names.notes.append("`wash`, `clean` and running water each meet it, and `clean` may be a mere wipe.")
        return f"(clean {name} or {name} is rinsed by WaterOutlet)"

    def _trigger(self, asked: str, verb: str, thing: Concept) -> str:
        step = self.actions.step(verb, thing)
        alike = [f"{other} {local_name(thing.kind)}" for other in verbs_like(self._action(verb)) if other != asked]
        return f"({' or '.join([step, *alike])})" if alike else step

    def _with(self, thing: Concept, verb: str, other: Concept, trigger: str) -> list[str]:
        """Any object meets a name that a rule only asks for. Named in the trigger, it is the one that was used."""
        name, found = local_name(thing.kind), []
        if self.is_a(thing, "Portable"):
            if any(
                parameters(action, "with", False) == _WITH_A_TOOL for action in self.actions.verbs.actions(verb)[:1]
            ):
                found.append(f"{self.actions.step(verb, other)} with {name}")
            found.append(f"({trigger} and {name} is held by robot)")
        if self.is_a(thing, "Receptacle") and self.is_a(other, "Portable"):
            found.append(f"({trigger} and {local_name(other.kind)} is within {name})")
        if self.is_a(other, "Receptacle") and self.is_a(thing, "Portable"):
            found.append(f"({trigger} and {name} is within {local_name(other.kind)})")
        note = f"It means the {self.names.label(thing.kind)} that was used, or any if a plan does not show which."
        self.names.notes.append(note)
        return found
