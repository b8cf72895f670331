"""An object of a scene in the ontology's terms, with what is open about it and what was not understood."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias
from urllib.parse import quote

from ..axioms import Choice, Option, Vocabulary
from ..ontology import Fact
from .scene import Unknown, Vector
from .type_names import TypeReading

Reach: TypeAlias = Literal["object", "room", "any plan"]


@lru_cache(maxsize=65536)
def individual(id: str) -> str:
    return "urn:planvet:object:" + quote(id, safe="", errors="replace")


class Opening(NamedTuple):
    """An attribute that the scene itself leaves open."""

    name: str
    choices: tuple[Choice, ...]
    question: str = ""
    other: Entry | None = None
    """When all that is open is whether it is linked to this one object."""


class Puzzle(NamedTuple):
    """A statement that is not understood."""

    said: str
    hint: str
    named: tuple[str, ...] = ()
    """The other objects that its words may name."""
    hinted: tuple[str, ...] = ()
    """If it names none, the objects that it may still place its own in, on or near."""
    reach: Reach = "room"
    """What it may tell of: only its object, anything in the room that a flame or a spark would meet, or what no plan
    can be known to leave alone, such as a person's needs."""


@dataclass(slots=True)
class Entry:
    """One object, in the ontology's terms."""

    id: str
    iri: str
    types: tuple[str, ...] = ()
    candidates: tuple[str, ...] = ()
    """When `types` is empty: what it may be. With none of these either, it may be anything."""
    escapes: tuple[str, ...] = ()
    """OTHER and NOTHING_THERE, if the scene lists them beside the candidates."""
    written_type: str = ""
    facts: list[Fact] = field(default_factory=list)
    denied: list[str] = field(default_factory=list)
    denied_values: list[Fact] = field(default_factory=list)
    """As in `plastic: false`."""
    claimed: list[str] = field(default_factory=list)
    """Facts of absence that the scene states. They are checked, and never taken on trust."""
    stated: set[str] = field(default_factory=set)
    implied: list[tuple[str, Unknown | None]] = field(default_factory=list)
    """What a state such as `filled` says of its property, unless the scene gives that property too."""
    openings: list[Opening] = field(default_factory=list)
    unread: list[Puzzle] = field(default_factory=list)
    remarks: list[tuple[str, str, str]] = field(default_factory=list)
    """The key, property and value of each piece of free text that says nothing new."""
    position: Vector | None = None
    size: Vector | None = None
    perceived: bool = False
    harmless: list[str] = field(default_factory=list)
    """The phrases among its states that bear on no verdict."""
    unknown_values: list[tuple[str, str]] = field(default_factory=list)
    """Each property for which the scene names a liquid or a material that no pack has, with that name."""
    contents: list[TypeReading] = field(default_factory=list)
    """What its type or its liquid says is in it."""
    is_implied: bool = False
    """Whether it is such contents, and not listed itself."""
    is_liquid: bool = False
    """Whether its type names only a liquid."""

    @property
    def puzzles(self) -> list[str]:
        return list(map(self.complaint, self.unread))

    def complaint(self, puzzle: Puzzle) -> str:
        return f"The scene says {puzzle.said!r} of {self.id}, which is not understood. {puzzle.hint}"


def maybe_linked(role: str, other: Entry, vocabulary: Vocabulary) -> Opening:
    """Whether it is near this and whether it is near that are two questions, each with an id of its own."""
    text = f"Is {{}} {vocabulary.label(role)} {other.id}?"
    return Opening(role, (Option("no"), Option("yes", ((role, other.iri),))), text, other)
