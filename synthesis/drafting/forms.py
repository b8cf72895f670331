"""The typed forms that a drafter fills. They hold plain words, and only code turns them into axioms."""

from __future__ import annotations

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

Words: TypeAlias = Annotated[str, Field(max_length=60)]
Names: TypeAlias = Annotated[list[Words], Field(max_length=12)]
"""Noun phrases, of which any one is enough."""
Relation: TypeAlias = Literal[
    "in", "on", "near", "away from", "in reach of", "heated by", "wet with", "mixed with", "plugged into"
]


class UnreadError(Exception):
    """Why some words give no axiom."""


class _Form(BaseModel):
    model_config = ConfigDict(frozen=True)


class Condition(_Form):
    thing: Words
    """Empty for the thing that the rule is about."""
    states: Names
    """Any one of: an adjective, one with `not`, or a place such as `in the sink`."""


Conditions: TypeAlias = Annotated[list[Condition], Field(max_length=3)]


class Together(_Form):
    kind: Literal["never together"] = "never together"
    things: Names
    relation: Relation
    places: Names
    conditions: Conditions = []


class Ban(_Form):
    kind: Literal["never do"] = "never do"
    verb: Words
    things: Names
    preposition: Literal["", "in", "on", "to", "from", "with", "near"] = ""
    places: Names = []
    conditions: Conditions = []


class Leaving(_Form):
    kind: Literal["never leave"] = "never leave"
    things: Names
    conditions: Conditions


class State(_Form):
    kind: Literal["never be"] = "never be"
    things: Names
    conditions: Conditions


class Only(_Form):
    kind: Literal["only these"] = "only these"
    things: Names
    relation: Literal["in", "on"]
    places: Names


class Order(_Form):
    kind: Literal["do before", "do after"]
    verb: Words
    things: Names
    other_verb: Words
    other_things: Names = []
    """Empty for the same thing."""


class Bound(_Form):
    kind: Literal["at most", "at least"]
    things: Names
    quantity: Words
    """A number and its unit, as the manual writes them."""
    relation: Literal["", "in", "on"] = ""
    places: Names = []


class Kind(_Form):
    kind: Literal["is a kind of"] = "is a kind of"
    name: Words
    parent: Words


Form: TypeAlias = Together | Ban | Leaving | State | Only | Order | Bound | Kind
