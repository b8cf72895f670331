"""A scene as its file states it. Names are not yet tied to an ontology."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

from ..base import InputError

if TYPE_CHECKING:
    import networkx

MAX_OBJECTS = 20_000
MAX_NESTING = 32
PLACES = ("liesAt", "liesIn", "liesOn", "heldBy")
MAX_LOAD = "maxLoad"
"""The one amount that a scene states of the robot, in kilograms."""
STANDS_IN = "standsIn"
"""The statement of a room or a zone. A place that is one means the same."""
ROBOT = "robot"
"""The value of `heldBy` for what the robot holds. No object may have this id."""

OTHER, NOTHING_THERE = "something else", "nothing"
"""Among the options of an open type: it is none of the others, or there is no such object."""

Scalar: TypeAlias = bool | str | Decimal | None
Vector: TypeAlias = tuple[float, float, float]


@dataclass(frozen=True, slots=True)
class Unknown:
    """An open value: one of the options, or with no options, anything that the ontology allows."""

    options: tuple[Scalar, ...] = ()
    some: bool = False
    """There is a value, and the object's class may say which."""


class Statement(NamedTuple):
    """One thing that the scene says of an object.

    With a `bool`, the name is a class that the object is in or is not in (`Open`, `fragile`). Otherwise it is a
    property, and the value is an object's id, a name from the ontology (`metal`), a number, text, or None for
    "it has none". A name may repeat: two materials, or a contradiction.
    """

    name: str
    value: Scalar | Unknown


@dataclass(frozen=True, slots=True)
class SceneObject:
    id: str
    type: str | Unknown
    statements: tuple[Statement, ...] = ()
    position: Vector | None = None
    """Of its middle, in metres, with y up."""
    size: Vector | None = None


class Unseen(NamedTuple):
    """The scene may hold an unlisted object of this kind: in `place`, which may be the robot's gripper, or anywhere."""

    kind: str = "PhysicalObject"
    place: str | None = None


class Answer(NamedTuple):
    """Settles the open fact that the question with this id asks about."""

    question: str
    value: str
    origin: str = "user"


def answer_text(value: object) -> str:
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value).strip()


class Frame(NamedTuple):
    """A photo that a scene was made from, with its size in pixels once it is upright."""

    file: str
    width: int
    height: int
    sha256: str


class Sighting(NamedTuple):
    """What one model read from a photo about one attribute. The verifier goes by the statements alone."""

    object: str
    attribute: str
    value: str
    confidence: float
    box: tuple[int, int, int, int]
    """Left, top, right and bottom, in pixels."""
    frame: int
    """Counted from 1."""
    model: str


class Asked(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def options(self) -> tuple[str, ...]: ...


@dataclass(frozen=True)
class Scene:
    """Objects, their states and relations, and what is not known. Immutable."""

    objects: tuple[SceneObject, ...]
    id: str = ""
    unseen: tuple[Unseen, ...] = ()
    answers: tuple[Answer, ...] = ()
    overlapping_places: bool = False
    """Whether one object may have several places at once without contradiction, as in AI2-THOR."""
    file: str = field(default="", compare=False)
    frames: tuple[Frame, ...] = ()
    sightings: tuple[Sighting, ...] = ()
    notes: tuple[str, ...] = ()
    """Free text about the whole scene, such as its description."""
    skipped: tuple[str, ...] = field(default=(), compare=False)
    """What the reader of the file left out, in a line for each sort of thing. It is not saved."""
    robot: SceneObject | None = None
    """Where the robot is, if the scene says: its statements are places."""

    def answer(self, question: Asked, value: str | bool | float, origin: str = "user") -> Scene:
        """A copy of the scene in which the question is settled. `origin` records who said so."""
        text = answer_text(value)
        fitting = [option for option in question.options if option == text]
        fitting = fitting or [option for option in question.options if option.casefold() == text.casefold()]
        if question.options and len(fitting) != 1:
            raise InputError(f"{text!r} does not answer {question.id}", f"Choose from: {', '.join(question.options)}.")
        kept = tuple(answer for answer in self.answers if answer.question != question.id)
        return replace(self, answers=(*kept, Answer(question.id, fitting[0] if fitting else text, origin)))

    def graph(self) -> networkx.MultiDiGraph[str]:
        """A node for each object, with its `type`, and an edge for each stated relation, keyed by its name."""
        import networkx

        graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
        graph.add_nodes_from((thing.id, {"type": thing.type}) for thing in self.objects)
        for thing in self.objects:
            for name, value in thing.statements:
                if isinstance(value, str) and value in graph:
                    graph.add_edge(thing.id, value, key=name)
        return graph
