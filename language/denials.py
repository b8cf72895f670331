"""What a `no` or a `not` covers. Where English leaves that in doubt, it is a Misfit."""

from __future__ import annotations

from .clause import Clause, Happening, Phrase, Thing
from .refusals import require

_DENYING = {"nothing": "anything", "nobody": "anyone"}
_DUAL = {"": "", "and": "or", "or": "and"}


def denies(thing: Thing) -> bool:
    return thing.quantifier == "no" or thing.pronoun in _DENYING


def as_a_lack(phrase: Phrase) -> Phrase:
    """`with no water` is `without water`, and does not deny its clause as `with nothing but water` does."""
    if phrase.preposition != "with" or not any(map(denies, phrase.things)):
        return phrase
    things = (
        thing._replace(quantifier="", pronoun=_DENYING.get(thing.pronoun, thing.pronoun)) if denies(thing) else thing
        for thing in phrase.things
    )
    return phrase._replace(preposition="without", things=tuple(things), join=_DUAL[_each_denied(phrase).join])


def with_no(phrase: Phrase) -> Phrase:
    """`there isn't a fork` is `there is no fork`."""
    first, *rest = phrase.things
    is_plain = first.quantifier in ("", "a", "any", "the")
    return phrase._replace(things=(first._replace(quantifier="no"), *rest)) if is_plain else phrase


def negated(clause: Clause) -> Clause:
    """Takes the denial in to each thing and event: `no fork or knife is in it` says of each that it is not."""

    def own(event: Happening) -> Happening:
        subject = event.subject
        subject = _each_denied(subject) if subject and any(map(denies, subject.things)) else subject
        return event._replace(negated=True, subject=subject, phrases=tuple(map(_each_denied, event.phrases)))

    require(clause.join != "and")  # `not hot and dirty` may deny one, either or both.
    return clause._replace(events=tuple(map(own, clause.events)), join=_DUAL[clause.join])


def _each_denied(phrase: Phrase) -> Phrase:
    """`a plate and no knife`, `not the fork and the knife` and `not two mugs` do not deny each."""
    require(not any(thing.number > 1 for thing in phrase.things))
    if not phrase.things[1:]:
        return phrase
    first, *rest = phrase.things
    if phrase.join == "and":
        require(denies(first) and all(denies(thing) or not thing.quantifier for thing in rest))
    require(denies(first) or not any(map(denies, rest)))
    return phrase._replace(join="and")
