"""Writes what has been read as a scene. Whatever is not settled is an open fact, the likeliest value first."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ..axioms import terms
from ..ontology import CLASS, local_name
from ..scenegraph import (
    NO,
    NOTHING_THERE,
    OTHER,
    ROBOT,
    YES,
    Frame,
    Observability,
    Scalar,
    Scene,
    SceneObject,
    Sighting,
    Statement,
    Trait,
    Unknown,
    Unseen,
)
from .fusion import Track
from .observed_objects import (
    CONTENT,
    HOLDS_MORE,
    INSIDE_SHOWS,
    LABEL,
    NAME,
    Estimate,
    ObservedObject,
    being,
    chance_of_yes,
    settled,
)
from .places import Places

FIRM = 0.5
"""The score that discovery must have given an object for a look to make it sure."""
UNREAD = "not read"


class SceneWriter:
    """The scene for the readings as they stand now."""

    def __init__(self, tracks: Sequence[Track], observability: Observability, sure: float) -> None:
        self.observability, self.sure = observability, sure
        self.tracks = [track for track in tracks if not all(map(self._is_refuted, track.things))]
        self.places = Places(self.tracks, sure, lambda track: self.confidence(track) >= sure)
        self.places.doubt_the_unmet(lambda track: observability.acts_nearby(self.kinds(track)))
        self._sightings: list[Sighting] = []

    def _is_refuted(self, thing: ObservedObject) -> bool:
        """Where the evidence for it was slight too. What it may really have been is among the unseen."""
        readings = thing.readings.get(being(thing.meaning), [])
        if thing.rough:
            return bool(readings) and all(reading.value == NO for reading in readings)
        return thing.score <= FIRM and not thing.rivals and settled(readings, self.sure) == NO

    def scene(self, id: str, frames: Sequence[Frame]) -> Scene:
        listed = self.places.ordered(lambda track: self.observability.any_is(self.kinds(track), terms.BEING))
        objects = tuple(self._object(track) for track in listed)
        unseen = [Unseen(place=track.id) for track in listed if self.hides(track)]
        unseen += [Unseen(local_name(terms.BEING)), Unseen()]
        if not self.places.robot_holds_something():
            unseen.append(Unseen(place=ROBOT))
        return Scene(objects, id, tuple(unseen), frames=tuple(frames), sightings=tuple(dict.fromkeys(self._sightings)))

    def readings(self, track: Track, topic: str) -> list[Estimate]:
        return [reading for thing in track.things for reading in thing.readings.get(topic, ())]

    def confidence(self, track: Track) -> float:
        """That it is there, and is what it was taken for. No type is sure until a look has confirmed it."""
        looks = [(thing, r) for thing in track.things for r in thing.readings.get(being(thing.meaning), ())]
        doubt = self.sure - 0.05
        if not looks:
            return min(max(thing.score for thing in track.things), doubt)
        firm = any(not t.rough and t.score >= FIRM and t.meaning.exact == bool(t.meaning.classes) for t, _ in looks)
        chances = [chance_of_yes(reading) for _, reading in looks]
        confirmed = firm and settled((reading for _, reading in looks), self.sure) == YES
        return max(chances) if confirmed else min(sum(chances) / len(chances), doubt)

    def product(self, track: Track) -> str | None:
        """What its label names, unless another frame shows a label that names something else."""
        products = {thing.product for thing in track.things if thing.product}
        return products.pop() if len(products) == 1 and not self._is_disputed(track) else None

    def _is_disputed(self, track: Track) -> bool:
        return any(LABEL in thing.readings and thing.rivals and not thing.product for thing in track.things)

    def kinds(self, track: Track) -> tuple[str, ...]:
        if (product := self.product(track)) in self.observability.knowledge.type_classes:
            return (str(product),)
        meanings = [m for thing in (track.best, *track.things) for m in thing.meanings]
        classes = [name for meaning in meanings for name in meaning.classes]
        if product:
            return self.observability.possible(track.best.meaning.classes[:1], label_read=True)
        first = self.observability.possible(classes, label_read=True)
        return tuple(dict.fromkeys([*first, *self.observability.possible(classes)]))

    def value(self, track: Track, trait: Trait) -> str | None:
        lasts = trait.name == terms.MADE_OF
        value = settled(self.readings(track, trait.name), self.sure) if lasts else self._now(track, trait.name)
        return value if value in trait.visible else None

    def _now(self, track: Track, topic: str) -> str | None:
        """A state may have changed, so the last frame that shows the object must itself be sure of it."""
        value = settled(track.things[-1].readings.get(topic, ()), self.sure)
        return value if value == settled(self.readings(track, topic), self.sure) else None

    def hides(self, track: Track) -> bool:
        """Whether something that is not listed may be in it or on it."""
        kinds = self.kinds(track)
        if not self.observability.any_is(kinds, terms.RECEPTACLE):
            return False
        needed = {HOLDS_MORE: NO}
        if self.observability.any_is(kinds, terms.CAVITY):
            needed[INSIDE_SHOWS] = YES
        if self.observability.any_is(kinds, terms.OPENABLE):
            needed[terms.OPEN] = YES
        # `Apart from the fork` rules nothing out if the fork then turns out not to be there.
        if not self.places.is_known_on(track) or any(thing.holds_the_unlisted for thing in track.things):
            return True
        return any(self._now(track, topic) != value for topic, value in needed.items())

    def _object(self, track: Track) -> SceneObject:
        statements = [*self._traits(track)]
        for role, value, readings in self.places.statements(track):
            statements.append(Statement(local_name(role), value))
            self._record(track, local_name(role), readings)
        for topic in (NAME, LABEL, INSIDE_SHOWS, CONTENT, HOLDS_MORE):
            self._record(track, topic, self.readings(track, topic), needed=False)
        return SceneObject(track.id, self._type(track), tuple(statements))

    def _type(self, track: Track) -> str | Unknown:
        confidence, kinds = self.confidence(track), [local_name(kind) for kind in self.kinds(track)]
        for thing in track.things:
            self._record(track, "found", thing.finds)
            looks = thing.readings.get(being(thing.meaning), [])
            self._record(track, being(thing.meaning), looks, needed=False)
            model = (looks or thing.finds)[-1].model
            attribute = "type, somewhere in the box" if thing.rough else "type"
            self._record(track, attribute, [Estimate(thing.meaning.word, confidence, thing.box, thing.frame, model)])
        unknown = any(not meaning.classes for thing in track.things for meaning in thing.meanings)
        if confidence < self.sure:
            return Unknown((*kinds, OTHER, NOTHING_THERE))
        if not kinds:
            return (
                Unknown()
                if self.observability.vocabulary.find(CLASS, track.best.meaning.word)
                else track.best.meaning.word
            )
        options = (*kinds, OTHER) if unknown else tuple(kinds)
        return options[0] if len(options) == 1 else Unknown(options)

    def _traits(self, track: Track) -> Iterator[Statement]:
        vocabulary, product = self.observability.vocabulary, self.product(track)
        for trait in self.observability.traits(self.kinds(track) or (terms.PHYSICAL_OBJECT,)):
            readings, value = self.readings(track, trait.name), self.value(track, trait)
            said: Scalar | Unknown = self.observability.unknown(trait)
            if trait.name == terms.HOLDS_LIQUID and product:
                readings = self.readings(track, LABEL)
                if product in self.observability.knowledge.type_classes:
                    continue
                said = Unknown((vocabulary.label(product), None))
            elif trait.name == terms.HOLDS_LIQUID and self._is_dry(track):
                readings, said = self.readings(track, HOLDS_MORE), None
            elif value is not None:
                said = value == YES if vocabulary.has(CLASS, trait.name) else value
            elif trait.options:
                labels = [vocabulary.label(option) for option in trait.options]
                read = [r.value for r in sorted(readings, key=lambda r: -r.confidence) if r.value in labels]
                said = Unknown(tuple(dict.fromkeys([*read, *labels])))
            self._record(track, local_name(trait.name), readings)
            yield Statement(local_name(trait.name), said)

    def _is_dry(self, track: Track) -> bool:
        return self.observability.any_is(self.kinds(track), terms.CAVITY) and not self.hides(track)

    def _record(self, track: Track, attribute: str, readings: Iterable[Estimate], needed: bool = True) -> None:
        unread = [Estimate(UNREAD, 0, track.best.box, track.best.frame, "none")] if needed else []
        self._sightings += (
            Sighting(track.id, attribute, value, round(confidence, 3), (*box,), frame, model)
            for value, confidence, box, frame, model in list(readings) or unread
        )
