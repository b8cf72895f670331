"""The words in which a drafted hazard tells a plan's author what is wrong."""

from __future__ import annotations

from collections.abc import Sequence

from .concepts import Concept
from .forms import Condition
from .phrases import listed, singular

_PARTICLES = ("on", "off", "in", "out", "up", "down")


def named(concepts: Sequence[Concept]) -> str:
    return listed([concept.words for concept in concepts])


def circumstances(conditions: Sequence[Condition], own: str = " while it is ") -> str:
    return " and".join((f" while {c.thing} is " if c.thing else own) + listed(list(c.states)) for c in conditions)


def requirement(things: Sequence[Concept], verb: str, conditions: Sequence[Condition]) -> str:
    """What a thing must not lack is said as what it must be."""
    lacks = [c for c in conditions if not c.thing and len(c.states) == 1 and c.states[0].startswith("not ")]
    if not lacks:
        return f"{named(things)} must not {verb}{circumstances(conditions, ' ')}."
    wanted = listed([condition.states[0].removeprefix("not ") for condition in lacks])
    return f"{named(things)} must {verb} {wanted}{circumstances([c for c in conditions if c not in lacks])}."


def doing(verb: str, what: str) -> str:
    """`turning it off`, and `fill the tank of iron`."""
    first, *rest = verb.split()
    if what in ("it", "them") and len(rest) == 1 and rest[0] in _PARTICLES:
        return f"{first} {what} {rest[0]}"
    return f"{verb} of {what}" if "the" in rest else f"{verb} {what}"


def pronoun(things: Sequence[Concept]) -> str:
    last = things[-1].words.split()[-1]
    return "it" if singular(last) == last else "them"
