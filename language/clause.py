"""What a sentence says, as typed data. Its words are not yet tied to actions or objects."""

from __future__ import annotations

from decimal import Decimal
from typing import Literal, NamedTuple, TypeAlias

Mood: TypeAlias = Literal["do", "must", "may", "never", "check", "tell"]
"""`do` is a bare order, and `tell` says how things are."""
Form: TypeAlias = Literal["plain", "ing", "done", "passive", "own", "state", "exact"]
"""`open it`, `opening it`, `opened it`, `it is opened`, `it opens`, `it is open`, and `do 'open Fridge'`."""


class SaidAmount(NamedTuple):
    """`at most 5 minutes`, `200 ml`, `twice`."""

    text: str
    """The amount alone, in digits."""
    kind: Literal["time", "steps", "times", "amount", "moment", "long"]
    """The last two are vague times, such as `briefly` and `a few minutes`."""
    number: Decimal = Decimal()
    """For a time, its seconds."""
    sign: str = ""
    upper: SaidAmount | None = None
    """The other end of a range."""


class Thing(NamedTuple):
    """A noun phrase."""

    words: str
    noun: str = ""
    pronoun: str = ""
    quantifier: str = ""
    """the, a, every, both, any, no or other."""
    number: int = 0
    qualities: tuple[str, ...] = ()
    """The words before the noun."""
    of: Thing | None = None
    phrases: tuple[Phrase, ...] = ()
    """Those that describe it, such as `by the sink`."""


class Phrase(NamedTuple):
    """One part of what follows a verb. With a preposition alone, it is a particle."""

    preposition: str = ""
    things: tuple[Thing, ...] = ()
    join: str = ""
    """and or or, between the things."""
    measure: SaidAmount | None = None
    quality: str = ""
    only: bool = False
    said: str = ""
    """The preposition as it is written."""

    @property
    def is_particle(self) -> bool:
        return not (self.things or self.measure or self.quality)


class Happening(NamedTuple):
    """Something that is done, or with no verb, that is so."""

    words: str
    verb: str = ""
    form: Form = "plain"
    subject: Phrase | None = None
    """None for the robot, and for a state that leaves it out."""
    phrases: tuple[Phrase, ...] = ()
    negated: bool = False
    lasting: str = ""
    """keep, leave, let or want, where the words say so."""
    said: str = ""
    """The verb as it is written."""


class Tie(NamedTuple):
    """`before slicing it`, `unless the tap is off`."""

    link: str
    events: tuple[Happening, ...]
    join: str = ""
    said: str = ""
    """The link as it is written."""


class Clause(NamedTuple):
    words: str
    mood: Mood
    events: tuple[Happening, ...]
    join: str = ""
    ties: tuple[Tie, ...] = ()
    marks: frozenset[str] = frozenset()
    """only, always, end, afterwards, used, eventually, together, promptly, total, first and then."""
    reason: str = ""
    manner: tuple[str, ...] = ()


IT, THERE = Thing("it", pronoun="it"), Thing("there", pronoun="it")


def named(name: str) -> Thing:
    """For a name that is settled already."""
    return Thing(name, name)
