"""Matches what follows a verb to the parameters of a usage, in any order."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..axioms import Slot, spelling, terms
from .clause import THERE, Phrase
from .function_words import Words, meaning

_IDLE_PARTICLES = frozenset({"up", "down", "back", "over", "out", "aside", "from"})
_LEADING = frozenset({"to", "at", "for", "into", "through", "by", "near", "toward"})
"""These need a thing after them."""
_PLACES = {"in": "in", "into": "in", "on": "on", "onto": "on", "there": "in"}
_MARKS = _PLACES | {"down": "into"}
_NEVER_DESCRIBE = frozenset({"", "into", "onto", "to"})


class Place(NamedTuple):
    """Of one parameter in a usage."""

    role: str
    markers: frozenset[str]
    """The prepositions that may lead up to it."""
    bare: bool
    """Whether it may come without one."""


class Fit(NamedTuple):
    given: dict[str, Phrase]
    """By parameter. A phrase that only describes a thing has become part of it."""
    others: tuple[Phrase, ...]
    """What is neither, such as `dry` in `wipe it dry`."""


@lru_cache(2048)
def frame(usage: tuple[Slot, ...], held: tuple[str, ...]) -> tuple[tuple[Place, ...], frozenset[str]]:
    """The places, and the other words that the usage needs one of. `held` are the parameters that the robot holds."""
    places, before, needed = list[Place](), list[Slot](), set[str]()
    for slot in (*usage, None):
        if slot and not slot.role:
            before.append(slot)
            continue
        leading = [
            own for own in before if all(meaning("PREPOSITION", w) or w in ("of", "next", "taking") for w in own.words)
        ]
        needed.update(
            word for own in before if not own.optional and (own not in leading or not slot) for word in own.words
        )
        if slot and slot.role:
            markers = frozenset(word for own in leading for word in own.words) | (
                {"with"} if slot.role in held else set()
            )
            # In a step, `put Sink` will do. In English, that would be the sink that is put.
            is_object = not places and (not leading or not held)
            is_bare = all(own.optional for own in leading) and (is_object or slot.role in terms.PLAIN_PARAMETERS)
            places.append(Place(slot.role, markers, is_bare))
        before = []
    return tuple(places), frozenset(needed)


def without_particles(phrases: Sequence[Phrase], particles: Words) -> list[Phrase] | None:
    """What is left of `turn the lamp on` or `look at the lamp` once the verb has its own words."""
    left = list(phrases)
    for word in particles:
        own = [
            at for at, p in enumerate(left) if word in (*p.said.split()[:1], p.preposition, p.quality * (not p.things))
        ]
        leads = [at for at in own if not any(p.things and not p.preposition for p in left)]
        if any(left[at].said.split()[1:] == ["of"] for at in own) and not leads:
            continue  # `pull it out of the hamper`
        if not (found := [at for at in own if not (left[at].things or left[at].measure or word in _LEADING)] or leads):
            return None
        phrase = left.pop(found[0])
        left[found[0] : found[0]] = (
            [phrase._replace(preposition="", said="")] if phrase.things or phrase.measure else []
        )
    return left


def merged(phrases: Sequence[Phrase]) -> list[Phrase]:
    """`with the keys` and `in it` are one phrase, and so are `with the door` and `open`."""
    found: list[Phrase] = []
    for phrase in phrases:
        last = found[-1] if found else Phrase()
        is_open = last.preposition in ("with", "without") and last.things and not last.quality
        if is_open and (phrase.quality or (phrase.is_particle and phrase.said in ("on", "off", "in hand"))):
            found[-1] = last._replace(quality=phrase.quality or phrase.said.split()[-1])
        elif is_open and phrase.preposition in _PLACES and (phrase.is_particle or phrase.things[0].pronoun):
            found[-1] = last._replace(quality="in")
        else:
            found.append(phrase)
    return found


def with_a_place(phrases: Sequence[Phrase]) -> list[Phrase]:
    """`put the egg in` is to put it in it."""
    return [
        Phrase(_PLACES[p.preposition], (THERE,), said=p.said) if p.is_particle and p.preposition in _PLACES else p
        for p in phrases
    ]


def _takes(place: Place, phrase: Phrase, recipient: bool) -> bool:
    if phrase.quality or not (phrase.measure if place.role in terms.PLAIN_PARAMETERS else phrase.things):
        return False
    if recipient:
        # To pour someone a drink is not to wet them, and the `to` of `next to` leads to no recipient.
        return "to" in place.markers and place.markers.isdisjoint({"into", "next"})
    written = spelling(phrase.said) if phrase.preposition != "without" else None  # It may be `with no`.
    said = {phrase.preposition, written, _MARKS.get(phrase.preposition)}
    return not said.isdisjoint(place.markers) if phrase.preposition else place.bare


def fits(places: Sequence[Place], phrases: Sequence[Phrase], partial: bool) -> Iterator[Fit]:
    """If `partial`, parameters at the end may be left out."""
    bare = [at for at, phrase in enumerate(phrases) if phrase.things and not phrase.preposition]

    def assignments(left: Sequence[Place], taken: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        is_about_a_thing = not taken or any(place.role != terms.ORIGIN for place in places[: len(taken)])
        if not left or (
            partial and is_about_a_thing and (taken or not bare) and not any(p.is_particle for p in phrases)
        ):
            yield taken
        for at, phrase in enumerate(phrases if left else ()):
            if at not in taken and _takes(left[0], phrase, recipient=bare[1:] != [] and at == bare[0]):
                yield from assignments(left[1:], (*taken, at))

    for taken in sorted(assignments(places, ()), key=len, reverse=True):
        left = [phrase for at, phrase in enumerate(phrases) if at not in taken and phrase.things]
        # While a parameter is open, a phrase that only describes may have been meant for it.
        is_open = len(taken) < len(places) and any(not phrase.quality for phrase in left)
        if not is_open and all(phrase.preposition not in _NEVER_DESCRIBE for phrase in left):
            yield from _attached(dict(zip(taken, (place.role for place in places), strict=False)), phrases)


def _attached(roles: dict[int, str], phrases: Sequence[Phrase]) -> Iterator[Fit]:
    """A phrase describes the thing before it. `with a pen in it` may also go back to the first."""
    for far in (False, True) if any(phrase.quality == "in" for phrase in phrases) else (False,):
        given, others = {at: phrases[at] for at in roles}, []
        for at, phrase in enumerate(phrases):
            hosts = [n for n in sorted(given) if n < at and given[n].things]
            if at in roles or (phrase.is_particle and phrase.preposition in _IDLE_PARTICLES):
                continue
            if not hosts or not phrase.things or phrase.quality not in ("", "in"):
                others.append(phrase)
                continue
            host = hosts[0 if far and phrase.quality else -1]
            things = (thing._replace(phrases=(*thing.phrases, phrase)) for thing in given[host].things)
            given[host] = given[host]._replace(things=tuple(things))
        yield Fit({role: given[at] for at, role in roles.items()}, tuple(others))
