"""What the pictures of a scene say about each object."""

from __future__ import annotations

from typing import NamedTuple

from ..axioms import terms
from ..ontology import local_name
from ..scenegraph import NOTHING_THERE, OTHER, PLACES, Scene, SceneObject, Unknown, Unseen

SURE, DOUBTFUL = "#0b6e3b", "#b34700"
LINKS = dict(zip((*PLACES, local_name(terms.NEAR)), ("in or on", "in", "on", "held by", "near"), strict=True))


class Caption(NamedTuple):
    title: str
    doubtful: bool
    """It may be something else, or not be there."""
    known: list[str]
    open: list[str]


def caption(thing: SceneObject, scene: Scene) -> Caption:
    options = thing.type.options if isinstance(thing.type, Unknown) else ()
    doubtful = thing.type == Unknown() or not {OTHER, NOTHING_THERE}.isdisjoint(options)
    typed = [s for s in scene.sightings if s.object == thing.id and s.attribute.startswith("type")]
    title = thing.id + "?" * doubtful + (f" {typed[-1].confidence:.0%}" if typed else "")
    known, unsettled = [], ["kind"] if options and not doubtful else []
    for name, value in thing.statements:
        word = {"madeOf": "material", "holdsLiquid": "liquid"}.get(name, name.lower())
        if name in LINKS:
            unsettled += ["place"] if isinstance(value, Unknown) and name in PLACES else []
        elif isinstance(value, Unknown):
            unsettled.append(word)
        else:
            known.append({True: word, False: f"not {word}", None: f"no {word}"}.get(value, str(value)))  # type: ignore[arg-type]
    unsettled += ["contents"] if Unseen(place=thing.id) in scene.unseen else []
    return Caption(title, doubtful, known, list(dict.fromkeys(unsettled)))
