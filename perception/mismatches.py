"""Compares what the robot believes with what the camera shows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import networkx

from ..axioms import Option, in_range, terms
from ..ontology import CLASS, INDIVIDUAL, local_name
from ..scenegraph import (
    NO,
    NOTHING_THERE,
    OTHER,
    ROBOT,
    YES,
    BelievedScene,
    Mismatch,
    Scalar,
    Scene,
    SceneObject,
    Statement,
    Unknown,
    Unseen,
)
from .cascade import Cascade
from .fusion import Track
from .inspection import is_there, named_content
from .observed_objects import HOLDS_MORE, LABEL, Estimate, being, chance_of_yes
from .places import PlaceLink
from .relations import HOLDING
from .vision_model import LONGEST, PROBABLY, UNCLEAR, VisualQuestion

PLAUSIBLE = 0.5
"""From this chance an object counts as seen. Its attributes count from PROBABLY: a mismatch can only stop a plan."""


def find_mismatches(cascade: Cascade, belief: BelievedScene) -> list[Mismatch]:
    """It looks at the objects that the plan involves, at what may be in or near them, and at anyone in the room."""
    observability, graph = cascade.observability, cascade.graph()
    types = [name for id in belief.involved for name in belief.types(id)]
    wanted = {track for track in graph.tracks if observability.related(graph.kinds(track), types)}
    around = [
        track
        for track, links in graph.places.links.items()
        if track in wanted
        or observability.any_is(graph.kinds(track), terms.BEING)
        or any(link.other in wanted for link in links)
        or any(link.other is track for other in wanted for link in graph.places.links.get(other, ()))
    ]
    around = [track for track in around if track in wanted or not track.best.rough]
    cascade.inspect(around)
    believed = [name for thing in belief.scene.objects for name in belief.types(thing.id)]

    def matters(track: Track, link: PlaceLink) -> bool:
        known = all(observability.related(graph.kinds(end), believed) for end in (track, link.other))
        return bool({track, link.other} & wanted) and (link.role in HOLDING or known)

    cascade.relate([t for t in around if not t.best.rough and any(matters(t, k) for k in graph.places.links[t])])
    found = list(_Comparison(cascade, belief).mismatches())
    return [*found, *(Mismatch(warning, ()) for warning in cascade.warnings if warning not in cascade.failures)]


class _Comparison:
    def __init__(self, cascade: Cascade, belief: BelievedScene) -> None:
        self.cascade, self.belief, self.observability, self.graph = (
            cascade,
            belief,
            cascade.observability,
            cascade.graph(),
        )
        self.vocabulary = self.observability.vocabulary
        self._liquids = in_range(terms.HOLDS_LIQUID, self.vocabulary)
        self.seen = [track for track in self.graph.places.links if self._chance(track) >= PLAUSIBLE]
        self.fitting = {
            thing.id: [t for t in self.seen if self.observability.related(self.graph.kinds(t), belief.types(thing.id))]
            for thing in belief.scene.objects
        }
        self.match = self._matched()
        self.believed = {track: id for id, track in self.match.items()}

    def _chance(self, track: Track) -> float:
        """Discovery and the looks count alike. A bare name from discovery counts for nothing."""
        chances = [thing.score for thing in track.things if not thing.rough]
        chances += (chance_of_yes(r) for t in track.things for r in t.readings.get(being(t.meaning), ()))
        return sum(chances) / len(chances) if chances else 0

    def _matched(self) -> dict[str, Track]:
        """Among like objects, the pairing that gives the belief the benefit of the doubt."""
        graph: networkx.Graph[tuple[int, int]] = networkx.Graph()
        ids = list(self.fitting)
        for i, id in enumerate(ids):
            for track in self.fitting[id]:
                differences = len(list(self._attributes(id, track))) + len(list(self._misplaced(id, track)))
                named = not set(self.belief.types(id)).isdisjoint(track.best.meaning.classes)
                weight = 20 - min(differences, 5) * 2 + named + (id == track.id) + self._chance(track)
                graph.add_edge((0, i), (1, self.seen.index(track)), weight=weight + 20 * (id in self.belief.involved))
        return {ids[min(pair)[1]]: self.seen[max(pair)[1]] for pair in networkx.max_weight_matching(graph)}

    def mismatches(self) -> Iterator[Mismatch]:
        for id in self.fitting:
            if track := self.match.get(id):
                yield from (*self._attributes(id, track), *self._misplaced(id, track), *self._placed(id, track))
                yield from self._contents(id, track)
                if id in self.belief.involved and not self._is_confirmed(track):
                    yield Mismatch(f"The camera could not confirm that {id} is there.", (id,))
            elif id in self.belief.involved:
                yield from self._missing(id)
        perceived = {thing.id: thing for thing in self.graph.scene("", ()).objects}
        for track in self.seen:
            weighed = "crop" in track.best.asked or not self.cascade.inspector
            if track not in self.believed and weighed and not track.best.rough:
                yield self._unlisted(track, perceived[track.id])

    def _is_confirmed(self, track: Track) -> bool:
        reading = _likely(self.graph.readings(track, being(track.best.meaning)))
        return reading is not None and reading.value == YES

    def _mismatch(self, message: str, ids: Sequence[str], reading: Estimate, *said: Statement) -> Mismatch:
        """The camera's statement is added beside the belief's, so the verifier tries both."""
        scene = self.belief.scene
        objects = (replace(o, statements=(*o.statements, *said)) if o.id == ids[0] else o for o in scene.objects)
        where = f"{self.cascade.photos[reading.frame - 1].frame.file}, box {tuple(reading.box)}"
        corrected = replace(scene, objects=tuple(objects))
        return Mismatch(message, tuple(ids), where, reading.model, reading.confidence, corrected)

    def _attributes(self, id: str, track: Track) -> Iterator[Mismatch]:
        for trait in self.observability.traits(self.graph.kinds(track)):
            reading = _likely(self.graph.readings(track, trait.name))
            if reading is None or reading.value not in trait.visible:
                continue
            label, name = self.vocabulary.label(trait.name), local_name(trait.name)
            if self.vocabulary.has(CLASS, trait.name):
                seen = reading.value == YES
                if self.belief.holds(trait.name, id) is (not seen):
                    said = [f"{'' if truth else 'not '}{label}" for truth in (not seen, seen)]
                    message = f"The robot believes that {id} is {said[0]}, and the camera shows it {said[1]}."
                    yield self._mismatch(message, [id], reading, Statement(name, seen))
            elif (values := self.belief.values(trait.name, id)) and not self._among(reading.value, values):
                believed = " or ".join(map(self.vocabulary.label, values))
                message = f"The robot believes that {id} is {label} {believed}, and the camera shows {reading.value}."
                yield self._mismatch(message, [id], reading, Statement(name, reading.value))
        yield from self._label(id, track)
        meaning, types = track.best.meaning, self.belief.types(id)
        if self._is_confirmed(track) and not track.best.product and self.cascade.setup.linker.disputes(meaning, types):
            believed = self.vocabulary.label(types[0])
            message = f"The robot believes that {id} is of the kind {believed}, and the camera shows {meaning.word}."
            mismatch = self._mismatch(message, [id], self.graph.readings(track, being(meaning))[-1])
            scene = self.belief.scene
            objects = (replace(o, type=local_name(meaning.classes[0])) if o.id == id else o for o in scene.objects)
            yield mismatch._replace(corrected=replace(scene, objects=tuple(objects)))

    def _contents(self, id: str, track: Track) -> Iterator[Mismatch]:
        """The crop shows something in it or on it that nothing believed accounts for."""
        scene, linker = self.belief.scene, self.cascade.setup.linker
        held = [o.id for o in scene.objects if self.belief.linked(terms.WITHIN, o.id, id) is not False]
        liquids = [self.vocabulary.label(x) for x in self.belief.values(terms.HOLDS_LIQUID, id)]
        meaning, reading = named_content(track.best, linker) or (None, None)
        more = _likely(self.graph.readings(track, HOLDS_MORE))
        if meaning and reading and meaning.word not in liquids:
            types = [name for other in held for name in self.belief.types(other)]
            # A camera cannot tell one liquid from another.
            is_liquid = meaning.word.split()[-1] in ("liquid", *map(self.vocabulary.label, self._liquids))
            if self.observability.related(meaning.classes, types) or (is_liquid and liquids):
                return
            kind = Unknown(tuple(map(local_name, self.observability.possible(meaning.classes))))
            seen = SceneObject(f"{meaning.word} (seen in {id})", kind, (Statement(local_name(terms.LIES_AT), id),))
            what, corrected = meaning.word, replace(scene, objects=(*scene.objects, seen))
        elif more and more.value == YES and not held and not liquids:
            what, reading, corrected = "something", more, replace(scene, unseen=(*scene.unseen, Unseen(place=id)))
        else:
            return
        message = f"The camera shows {what} in or on {id}, where the robot believes none is."
        yield self._mismatch(message, [id], reading)._replace(corrected=corrected, addition=True)

    def _among(self, label: str, values: Sequence[str]) -> bool:
        """Steel is metal to a camera, and cardboard is paper."""
        types = self.vocabulary.types
        return any(types.get(x) == types.get(y) for x in self.vocabulary.find(INDIVIDUAL, label) for y in values)

    def _label(self, id: str, track: Track) -> Iterator[Mismatch]:
        """A label that only mentions a product disputes a belief too, unless it mentions the believed one."""
        readings, product = self.graph.readings(track, LABEL), self.graph.product(track)
        named = [product] if product else [r.classes[0] for r in track.best.rivals if r.classes and not r.exact]
        if not readings or not named:
            return
        attribute = self.observability.knowledge.attributes[terms.HOLDS_LIQUID]
        options = (choice for name in named for choice in attribute.by_class.get(name, ()))
        liquids = [x for choice in options if isinstance(choice, Option) for _, x in choice.facts if isinstance(x, str)]
        liquids += [name for name in named if name not in self.observability.knowledge.type_classes]
        held = self.belief.values(terms.HOLDS_LIQUID, id)
        if any(self.belief.holds(name, id) is not False for name in named) or set(liquids) & set(held):
            return
        if held or named[0] in self.observability.knowledge.type_classes:
            believed = f"holds {self.vocabulary.label(held[0])}" if held else "is something else"
            message = f"The robot believes that {id} {believed}, and its label reads {readings[-1].value!r}."
            said = [Statement(local_name(terms.HOLDS_LIQUID), local_name(x)) for x in liquids[:1]]
            yield self._mismatch(message, [id], readings[-1], *said)

    def _holding(self, track: Track) -> list[PlaceLink]:
        return [link for link in self.graph.places.links[track] if link.role in HOLDING]

    def _misplaced(self, id: str, track: Track) -> Iterator[Mismatch]:
        """Its believed place is in the photo, and it is not there."""
        for place in self.belief.places(id):
            holders = self.fitting.get(place, [])
            if not holders or track.best.rough or any(holder.best.rough for holder in holders):
                continue
            if not any(track.best.frame == thing.frame for holder in holders for thing in holder.things):
                continue
            links = [link for link in self._holding(track) if link.other in holders]
            denials = [r for link in links if (r := _likely(link.readings)) and r.value == NO]
            if len(denials) == len(links) and self.observability.any_is(
                self.graph.kinds(track), terms.PORTABLE, terms.BEING
            ):
                reading = denials[0] if denials else track.best.finds[0]._replace(confidence=self._chance(track))
                message = f"The robot believes that {id} is in or on {place}, and the camera shows it elsewhere."
                yield self._mismatch(message, [id, place], reading)

    def _placed(self, id: str, track: Track) -> Iterator[Mismatch]:
        """It is seen in a place, or beside something, that the belief does not give it."""
        for link in self.graph.places.links[track]:
            place, reading = self._id(link.other), _likely(link.readings)
            role = terms.WITHIN if link.role in HOLDING else link.role
            if place and reading and reading.value == YES and self.belief.linked(role, id, place) is False:
                how = {terms.HELD_BY: "held by", terms.NEAR: "near"}.get(link.role, "in or on")
                message = f"The camera shows {id} {how} {place}, where the robot does not believe it is."
                mismatch = self._mismatch(message, [id, place], reading, Statement(local_name(link.role), place))
                unsaid = link.role == terms.NEAR or (link.role != terms.HELD_BY and not self.belief.places(id))
                yield mismatch._replace(addition=unsaid)

    def _id(self, track: Track) -> str | None:
        return ROBOT if track.best.is_robot else self.believed.get(track)

    def _missing(self, id: str) -> Iterator[Mismatch]:
        """Only a mismatch where it should be in view. Elsewhere the belief stands, and is said to be unconfirmed."""
        types, places = self.belief.types(id), self.belief.places(id)
        if not types or self.vocabulary.flag(types[0], "backdrop"):
            return
        hidden = any(self.observability.any_is(self.belief.types(place), terms.CAVITY) for place in places)
        if not hidden and all(place in self.match for place in places) and not self.fitting[id]:
            readings = self._search(self.cascade.setup.linker.word(types[0]))
            if readings and all(r.value == NO and r.confidence >= PROBABLY for r in readings):
                where = f" in or on {places[0]}" if places else ""
                yield self._mismatch(
                    f"The robot believes in {id}{where}, and the camera shows none.", [id], readings[0]
                )
                return
        yield Mismatch(f"The camera could not confirm that {id} is there.", (id,))

    def _search(self, word: str) -> list[Estimate]:
        cascade, readings = self.cascade, list[Estimate]()

        def look(number: int) -> None:
            assert cascade.setup.vision
            photo = cascade.photos[number - 1]
            (said,) = cascade.setup.vision.answers(
                "search", photo.view(photo.box, LONGEST), [VisualQuestion(is_there(word))]
            )
            readings.append(Estimate(*said, photo.box, number, cascade.setup.vision.name))

        cascade.each(look, range(1, len(cascade.photos) + 1) if cascade.setup.vision else (), "the whole photo")
        return sorted(readings, key=lambda reading: reading.frame)

    def _unlisted(self, track: Track, perceived: SceneObject) -> Mismatch:
        """It joins the belief as the camera left it, doubts and all, linked to the believed objects."""
        scene: Scene = self.belief.scene
        ids = {other.id: self._id(other) for other in self.graph.tracks} | {ROBOT: ROBOT}
        id = f"{track.id} (seen)"
        statements = [
            Statement(name, mapped)
            for name, value in perceived.statements
            if (mapped := _relinked(value, ids) if name in _LINK_NAMES else value) is not None
        ]
        for other, links in self.graph.places.links.items():
            near = (link for link in links if link.other is track and link.role == terms.NEAR)
            if (neighbour := ids[other.id]) and any(link.holds is not False for link in near):
                statements.append(Statement(local_name(terms.NEAR), Unknown((neighbour, None))))
        options = perceived.type.options if isinstance(perceived.type, Unknown) else (perceived.type,)
        kinds = tuple(option for option in options if option not in (OTHER, NOTHING_THERE))
        kind = Unknown(kinds) if self.graph.kinds(track) else track.best.meaning.word
        reading = track.best.finds[0]._replace(confidence=round(self._chance(track), 3))
        word = track.best.meaning.word
        message = f"The camera shows {'an' if word[0] in 'aeiou' else 'a'} {word} that the robot does not know of."
        corrected = replace(scene, objects=(*scene.objects, SceneObject(id, kind, tuple(statements))))
        slight = reading.confidence < PROBABLY
        return self._mismatch(message, [id], reading)._replace(objects=(), corrected=corrected, addition=slight)


_LINK_NAMES = frozenset(map(local_name, (*HOLDING, terms.NEAR)))


def _relinked(value: Scalar | Unknown, ids: dict[str, str | None]) -> Scalar | Unknown:
    if not isinstance(value, Unknown):
        return ids.get(str(value))
    known = [id for option in value.options if (id := ids.get(str(option)))]
    return Unknown((*known, None)) if known else None


def _likely(readings: Sequence[Estimate]) -> Estimate | None:
    """The latest, since the belief is about now."""
    likely = [reading for reading in readings if reading.confidence >= PROBABLY and reading.value != UNCLEAR]
    return max(likely, key=lambda reading: (reading.frame, reading.confidence), default=None)
