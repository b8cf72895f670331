"""Looks at one object, at its relations, or again at one fact. A look that fails leaves its facts open."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from ..axioms import question, terms
from ..ontology import CLASS
from ..scenegraph import NO
from .boxes import Box
from .entity_linking import EntityLinker, Meaning
from .observed_objects import CONTENT, HOLDS_MORE, INSIDE_SHOWS, NAME, Estimate, ObservedObject, being, settled
from .photo import Photo
from .relations import HOLDING, kinds_of
from .vision_model import LONGEST, VisionModel, VisualQuestion

MARGIN, CLOSE_MARGIN = 0.12, 0.02
MOST_LINKS = 6
NAMES_IT = 0.5
"""The likelihood from which a name that the model writes for a crop is heeded."""
_NOTHING = frozenset(("nothing", "none", "no", "empty", "unclear", "unknown"))


class Inspector:
    def __init__(self, vision: VisionModel, linker: EntityLinker, photos: Sequence[Photo], sure: float) -> None:
        self.vision, self.linker, self.observability, self.photos, self.sure = (
            vision,
            linker,
            linker.observability,
            photos,
            sure,
        )

    def inspect(self, thing: ObservedObject, things: Sequence[ObservedObject]) -> None:
        """Type, material, state and contents, in one call."""
        asks, thing.apart_from = self.asks(thing, things), _held(thing, things)
        for topic, reading in zip(asks, self._read("crop", thing, thing.box, MARGIN, [*asks.values()]), strict=True):
            thing.note(topic, reading)

    def heed_its_name(self, thing: ObservedObject) -> None:
        """Another name is a rival. It takes the lead where the model also denies the first."""
        named = [reading for reading in thing.readings.get(NAME, ()) if reading.confidence >= NAMES_IT]
        meaning = self.linker.meaning(named[-1].value) if named else None
        if meaning is None or meaning.classes == (terms.ROBOT,):
            return
        denied = settled(thing.readings.get(being(thing.meaning), ()), self.sure) == NO
        if denied and meaning.word != thing.meaning.word:
            thing.rivals = [rival for rival in thing.rivals if rival.classes != meaning.classes]
            thing.meaning = meaning
            thing.finds.append(named[-1])
        elif meaning.classes and not set(meaning.classes) <= set(kinds_of(thing, self.observability)):
            thing.rivals.append(meaning)

    def relate(self, thing: ObservedObject) -> None:
        """Its places and holders, and its nearest neighbours, in one call."""
        links = sorted(thing.links, key=lambda key: (key[0] not in HOLDING, key[1].rough, thing.box.gap(key[1].box)))
        self.ask_links("relations", thing, links[:MOST_LINKS], MARGIN)

    def ask_links(
        self, stage: str, thing: ObservedObject, links: Sequence[tuple[str, ObservedObject]], margin: float
    ) -> None:
        """Words cannot say which of two like objects is meant, so such a link is not asked, and stays open."""
        words = [other.meaning.word for other in {other for _, other in thing.links}]
        links = [key for key in links if words.count(key[1].meaning.word) == 1]
        if not (links := [key for key in links if key[1].meaning.word != thing.meaning.word]):
            return
        # Far parts of a large neighbour would only shrink the object, and bring in others of its kind.
        around = thing.box.padded(1.5, self.photos[thing.frame - 1].box)
        parts = (other.box.shared(around) if other.box.shared(around).area else other.box for _, other in links)
        asks = [
            VisualQuestion(f"Is the {thing.meaning.word} {self._preposition(*key)} {key[1].meaning.word}?")
            for key in links
        ]
        readings = self._read(stage, thing, reduce(Box.hull, parts, thing.box), margin, asks)
        for key, reading in zip(links, readings, strict=True):
            thing.links[key].append(reading)

    def closer(self, thing: ObservedObject, topics: Sequence[str], things: Sequence[ObservedObject]) -> None:
        """The object fills the view, and nothing else is asked."""
        asks = {topic: ask for topic, ask in self.asks(thing, things, True).items() if topic in topics}
        readings = self._read("closer look", thing, thing.box, CLOSE_MARGIN, [*asks.values()]) if asks else []
        for topic, reading in zip(asks, readings, strict=True):
            thing.note(topic, reading)

    def asks(
        self, thing: ObservedObject, things: Sequence[ObservedObject], closer: bool = False
    ) -> dict[str, VisualQuestion]:
        word, vocabulary = thing.meaning.word, self.observability.vocabulary
        asks = {} if thing.rough else {NAME: VisualQuestion("What is this object?", ())}
        asks[being(thing.meaning)] = VisualQuestion(is_there(word))
        if thing.rough or thing.is_robot:
            return asks
        # The questions are those of what it looks like. Whatever else it may be keeps its facts open.
        kinds = self.observability.possible(thing.meaning.classes[:1], label_read=True)
        for trait in self.observability.traits(kinds):
            if trait.visible and (trait.routine or closer):
                text = question(trait.name, vocabulary).replace("{}", f"the {word}")
                asks[trait.name] = (
                    VisualQuestion(text) if vocabulary.has(CLASS, trait.name) else VisualQuestion(text, trait.visible)
                )
        if self.observability.any_is(kinds, terms.RECEPTACLE):
            where = "in" if self.observability.any_is(kinds, terms.CAVITY) else "on"
            held = [other.meaning.word for other in _held(thing, things)]
            apart = f", apart from the {' and the '.join(dict.fromkeys(held))}" if held else ""
            if where == "in":
                asks[INSIDE_SHOWS] = VisualQuestion(f"Can you see the whole inside of the {word}?")
                asks[CONTENT] = VisualQuestion(f"What is in the {word}?", ())
            asks[HOLDS_MORE] = VisualQuestion(f"Is there any object or liquid {where} the {word}{apart}?")
        return asks

    def _preposition(self, role: str, other: ObservedObject) -> str:
        if role != terms.LIES_AT:
            return {terms.LIES_ON: "on top of the", terms.HELD_BY: "held by the", terms.NEAR: "within reach of the"}[
                role
            ]
        kinds = kinds_of(other, self.observability)
        fitting = {"in": terms.CAVITY, "on": terms.SURFACE}
        return (
            " or ".join(word for word, name in fitting.items() if self.observability.any_is(kinds, name)) or "on"
        ) + " the"

    def _read(
        self, stage: str, thing: ObservedObject, box: Box, margin: float, asks: Sequence[VisualQuestion]
    ) -> list[Estimate]:
        photo = self.photos[thing.frame - 1]
        view = photo.view(box.padded(0 if thing.rough else margin, photo.box), LONGEST)
        return [Estimate(*said, box, thing.frame, self.vision.name) for said in self.vision.answers(stage, view, asks)]


def named_content(holder: ObservedObject, linker: EntityLinker) -> tuple[Meaning, Estimate] | None:
    for reading in reversed(holder.readings.get(CONTENT, ())):
        names = reading.confidence >= NAMES_IT and _NOTHING.isdisjoint(reading.value.casefold().split())
        if names and (meaning := linker.meaning(reading.value)):
            return meaning, reading
    return None


def _held(holder: ObservedObject, things: Sequence[ObservedObject]) -> list[ObservedObject]:
    return [thing for thing in things if (terms.LIES_AT, holder) in thing.links and not thing.rough]


def is_there(word: str) -> str:
    return f"Is there {'an' if word[0] in 'aeiou' else 'a'} {word} in this photo?"
