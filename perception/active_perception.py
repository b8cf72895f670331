"""Spends looks on the open facts that the verifier asks about, and on no others."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..axioms import terms
from ..ontology import local_name
from ..scenegraph import NO, NOTHING_THERE, YES, Answer, Question, Scene, Unknown, Unseen
from .cascade import Cascade
from .fusion import Track
from .inspection import CLOSE_MARGIN
from .observed_objects import HOLDS_MORE, INSIDE_SHOWS, being
from .relations import HOLDING
from .scene_writer import SceneWriter

MOST_CLOSER = 4
"""Closer looks for one plan."""
TYPE, CONTENTS = "type", "contents"
_LINKS = {local_name(role): role for role in (*HOLDING, terms.NEAR)}


class Target(NamedTuple):
    """An open fact that a photo might settle."""

    track: Track
    topic: str
    """TYPE, CONTENTS, or a name of the ontology."""
    other: str = ""


def direct(cascade: Cascade, questions_about: Callable[[Scene], Sequence[Question]]) -> None:
    """First looks come before closer ones. The plan is verified again whenever a look has settled something."""
    closer, known = MOST_CLOSER, None
    questions: Sequence[Question] = ()
    while True:
        if (facts := _facts(scene := cascade.scene())) != known:
            questions, known = _beyond(scene, questions_about), facts
        graph = cascade.graph()
        wanted = [target for question in questions for target in targets(graph, question)]
        if _first_looks(cascade, wanted):
            continue
        if not closer or not any(_closer(cascade, target) for target in wanted):
            return
        closer -= 1


def _beyond(scene: Scene, questions_about: Callable[[Scene], Sequence[Question]]) -> list[Question]:
    """A report holds only the first few of many. More come once those have their plainest answers."""
    found, answered = list(questions_about(scene)), scene
    for question in found:
        plain = [option for option in (NOTHING_THERE, NO) if option in question.options]
        answered = answered.answer(question, plain[0]) if plain else answered
    return found if answered is scene else [*found, *questions_about(answered)]


def answer(cascade: Cascade, question: Question) -> Answer | None:
    """What a closer look is sure of, as one of the question's options."""
    if question.id.startswith("name/") or not cascade.inspector:
        return None
    for target in targets(cascade.graph(), question):
        _first_looks(cascade, [target])
        if (value := _value(cascade, target)) is None and _closer(cascade, target):
            value = _value(cascade, target)
        if value is not None and value in question.options:
            return Answer(question.id, value, cascade.inspector.vision.name)
    return None


def targets(graph: SceneWriter, question: Question) -> Iterator[Target]:
    owner, _, rest = question.id.partition("/")
    name, _, other = rest.partition("/")
    for track in graph.tracks:
        if owner == "name" and track.id in question.objects:
            yield Target(track, TYPE)
        elif owner == f"unseen object in {track.id}" and name == TYPE:
            yield Target(track, CONTENTS)
        elif owner == track.id and name == TYPE:
            yield Target(track, TYPE)
        elif owner == track.id and name in _LINKS:
            yield Target(track, _LINKS[name], other)
        elif owner == track.id:
            for trait in graph.observability.traits(graph.kinds(track)):
                if local_name(trait.name) == name and trait.visible:
                    yield Target(track, trait.name)
                elif local_name(trait.name) == name and trait.name == terms.HOLDS_LIQUID:
                    yield Target(track, CONTENTS)


def _facts(scene: Scene) -> object:
    """The order of an open fact's options changes no verdict."""

    def unordered(value: object) -> object:
        return frozenset(value.options) if isinstance(value, Unknown) else value

    objects = {(o.id, unordered(o.type), *((name, unordered(v)) for name, v in o.statements)) for o in scene.objects}
    return objects, set(scene.unseen)


def _first_looks(cascade: Cascade, wanted: Sequence[Target]) -> bool:
    for look, is_link in ((cascade.inspect, False), (cascade.relate, True)):
        tracks = dict.fromkeys(t.track for t in wanted if (t.topic in _LINKS.values()) == is_link)
        if look([track for track in tracks if not (is_link and track.best.rough)]):
            return True
    return False


def _closer(cascade: Cascade, target: Target) -> bool:
    """Once for each fact. What was never pointed to cannot be looked at more closely."""
    track, topic, other = target
    thing, inspector = track.best, cascade.inspector
    if not inspector or thing.rough or (topic, other) in thing.asked:
        return False
    if topic == TYPE and cascade.graph().confidence(track) >= cascade.setup.sure:
        return False
    thing.asked.add((topic, other))
    frame, calls = cascade.frames[thing.frame - 1], len(cascade.setup.cache.uses)
    if topic in _LINKS.values():
        meant = [t for candidate in cascade.tracks if other in ("", candidate.id) for t in candidate.things]
        links = [key for key in thing.links if key[0] == topic and key[1] in meant and not key[1].rough]
        cascade.each(lambda _: inspector.ask_links("closer look", thing, links, CLOSE_MARGIN), [thing], track.id)
    else:
        topics = {TYPE: [being(thing.meaning)], CONTENTS: [INSIDE_SHOWS, HOLDS_MORE]}.get(topic, [topic])
        cascade.each(lambda _: inspector.closer(thing, topics, frame), [thing], track.id)
    return len(cascade.setup.cache.uses) > calls


def _value(cascade: Cascade, target: Target) -> str | None:
    scene = cascade.scene()
    if (thing := next((thing for thing in scene.objects if thing.id == target.track.id), None)) is None:
        return None
    if target.topic == TYPE:
        return thing.type if isinstance(thing.type, str) else None
    if target.topic == CONTENTS:
        return None if Unseen(place=thing.id) in scene.unseen else NOTHING_THERE
    values = [value for name, value in thing.statements if name == local_name(target.topic)]
    if target.topic == terms.NEAR:
        return YES if target.other in values else None if Unknown((target.other, None)) in values else NO
    if not values:
        return "none" if target.topic in HOLDING else None
    return {True: YES, False: NO}[values[0]] if isinstance(values[0], bool) else _text(values[0])


def _text(value: object) -> str | None:
    return value if isinstance(value, str) else None
