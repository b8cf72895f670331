"""Tells a precaution from an everyday instruction, by the model-written examples that it is nearest to."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from ...llm import Embedder, Vectors

NEIGHBOURS = 3

_PRECAUTIONS = (
    "Tie back long hair and remove jewellery near moving parts.",
    "Stand to one side and open the lid slowly, facing away from you.",
    "Wait until the rotor has come to a complete stop before reaching in.",
    "Loosen the caps of bottles so that pressure cannot build up.",
    "Pierce the skin of whole foods before heating them.",
    "Chain gas cylinders upright to a wall.",
    "Store acids and bases in separate cabinets.",
    "Add acid to water slowly.",
    "Switch the power off before servicing.",
    "Place the appliance on a stable, level, heat-resistant surface.",
    "Inspect glassware for chips and defects before use.",
    "Balance the load before starting the spin.",
    "Refrigerate perishable food promptly and throw out what was left out.",
    "Cook meat to the required internal temperature, checked with a thermometer.",
    "Leave clearance around the vents for air to circulate.",
    "Turn pan handles inward and stay in the room while frying.",
    "Leave the area and call for help.",
    "Put used needles in a rigid container.",
    "Label every chemical container and close it tightly.",
    "Bend your knees and get help to lift heavy loads.",
    "Stop using the machine if it vibrates or smells unusual.",
    "Clean hands, boards and utensils with soap after handling meat.",
)
_EVERYDAY = (
    "Press the button to select a program.",
    "Set the clock and choose the language in the menu.",
    "Turn the dial to the setting that you want.",
    "Enter the time and press start.",
    "Season to taste and serve with rice.",
    "Mix the ingredients in a bowl.",
    "Visit our website for more information.",
    "Contact customer service to order accessories.",
    "Keep the receipt and register your product.",
    "Record the date and your name in the log book.",
    "See the table in the next section for details.",
    "Submit the form to the office for review each year.",
    "Remove the packaging and check that all parts are included.",
    "Wipe the outside with a soft cloth to keep it shiny.",
    "Pipette the sample into a tube and note the reading.",
    "Save the data file and close the software.",
    "Slide the tray into place until it clicks.",
    "For best results, use fresh ingredients.",
    "This document should be updated by the department.",
    "The display should show the remaining time.",
)


def sound_like_safety(texts: Sequence[str], model: Embedder) -> list[bool]:
    vectors = model.embed(texts)
    nearness = []
    for examples in _examples(model):
        cosines = vectors @ examples.T
        cosines.sort(axis=1)
        nearness.append(cosines[:, -NEIGHBOURS:].mean(axis=1))
    return [bool(lead > 0) for lead in nearness[0] - nearness[1]]


@lru_cache(maxsize=2)
def _examples(model: Embedder) -> tuple[Vectors, Vectors]:
    return model.embed(_PRECAUTIONS), model.embed(_EVERYDAY)
