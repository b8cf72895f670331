"""Ties a condition to its thing. In `do not open the kettle while the water is hot`, the water is the kettle's."""

from __future__ import annotations

from collections.abc import Iterator

from .forms import Condition, Form, UnreadError
from .phrases import FUNCTION_WORDS, singular
from .references import References


def anchored(form: Form, references: References) -> list[Form]:
    """One form for each thing, where a condition is about each of them."""
    conditions: list[Condition] = getattr(form, "conditions", [])
    if not conditions:
        return [form]
    places: list[str] = getattr(form, "places", [])
    own = [condition for condition in conditions if places and _is_on_the_things(condition, places, references)]
    if own:
        each = (
            {"things": [x], "conditions": [c.model_copy(update={"thing": x}) if c in own else c for c in conditions]}
            for x in getattr(form, "things", ())
        )
        return [found for parts in each for found in anchored(form.model_copy(update=parts), references)]
    conditions = [c.model_copy(update={"thing": ""}) if c.thing == "they" else c for c in conditions]
    named = [name for part in ("places", "things") for name in getattr(form, part, ())]
    tied = [found for condition in conditions for found in _tied(condition, named, references)]
    return [form.model_copy(update={"conditions": tied})]


def _is_on_the_things(condition: Condition, places: list[str], references: References) -> bool:
    """`they` is not one place, and what is hot is not the fridge."""
    if condition.thing == "they":
        return all(singular(place) == place for place in places)
    return not condition.thing and condition.states == ["hot"] and references.are(places[0], "Fridge", "Freezer")


def _tied(condition: Condition, named: list[str], references: References) -> Iterator[Condition]:
    thing, states = condition.thing, condition.states
    placed = any(state.split()[0] in (FUNCTION_WORDS - {"not"}) | {"nearby"} for state in states)
    own = singular(thing) in (singular(name.split()[-1]) for name in named) or thing in named
    if not thing or placed or own or not (references.are_liquids([thing]) or references.are_food([thing])):
        yield condition
        return
    vessels = [name for name in named if references.are(name, "Container", "Fillable")]
    if len(vessels) != 1:
        raise UnreadError(f"it does not say where the {thing} is")
    references.notes.append(f"The {thing} is read as what is in: {vessels[0]}.")
    if references.are_liquids([thing]) and references.are(vessels[0], "Fillable"):
        # A liquid is in the state of what holds it.
        yield Condition(thing=vessels[0], states=["filled"])
        yield Condition(thing=vessels[0], states=states)
    elif len(states) == 1 and " " not in states[0]:
        yield Condition(thing=f"{states[0]} {thing}", states=[f"in {vessels[0]}"])
    else:
        raise UnreadError(f"the condition on the {thing} is not understood")
