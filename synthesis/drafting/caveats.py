"""What narrows a warning from outside its own words: a bracket, the next sentence, or the heading above it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from .forms import Ban, Condition, Form, Together, UnreadError
from .passage import Passage
from .phrases import FUNCTION_WORDS, bare, plain, singular

_BRACKET = re.compile(r"(?<=.) ?\(([^()]*)\)")
_EXAMPLES = re.compile(r"(?:e\.g\.?|such as|like|including|for example),? (.*)")
_CONDITION = re.compile(r"(?:when|whenever|while|if|unless|until|during|before|after|once) .*")
_NARROWS = re.compile(r"\b(?:unless|except|only|not|if|but|when|while|until)\b")
_STRESSES = re.compile(r"(?:even|especially|particularly|see|refer to)\b")
_FINE = r"(?:fine|ok|okay|safe|allowed|permitted|acceptable|suitable|[\w-]+[ -]safe)"
_EXCEPTS = re.compile(
    r"\b(?:(?<!with the )exceptions?|excepted|exempt(?:ed)?|(?:does not|doesn't|do not) apply|only applies|"
    r"applies only)\b|^(?:except|unless|other than|apart from|excluding|but not|with the exception)\b(?!.*, \w+ \w+ )"
)
_OWN_RULE = re.compile(r"\b(?:no|without) exceptions?\b|^(?:do not|don't|never|always|keep|avoid)\b")
_ALLOWS = re.compile(
    rf"\b(?:is|are) (?:\w+ly )?{_FINE}\b|\b(?:may|can) (?:be (?:used|put|placed)|go)\b|\byou (?:may|can) (?!not|never)"
)
_EXCEPTED = [
    re.compile(rf"(?:however,? |but )?{words}(?:,? (?:however|though))?")
    for words in (
        r"(?:this|that|it)(?: rule| warning)? (?:does not|doesn't) apply to (.+)",
        r"(?:except(?: for)?|other than|apart from|excluding|but not|the (?:only )?exceptions? (?:is|are)) (.+)",
        rf"(.+?) (?:is|are) (?:an exception|the (?:only )?exception|exceptions|exempt|excepted|{_FINE})",
    )
]
_CASE = re.compile(r"(?:if|unless|in case of|in the event)\b.*")
_OCCASION = re.compile(r"(?:when|while|during|before|after)\b.*")
_ANY_USE = re.compile(r"(?:when|while|during) (?:use|using|operating|handling|working)\b|.*\buse only$")


class Exemption(NamedTuple):
    words: str
    certain: bool
    """It says that it is an exception. `Glass is fine` may be one, or be about something else."""


def without_brackets(text: str) -> str:
    """Examples and conditions join the sentence. Other words that narrow it stay, and so leave it unread."""
    conditions = []

    def opened(bracket: re.Match[str]) -> str:
        words = bracket[1]
        if examples := _EXAMPLES.fullmatch(words):
            return f", such as {examples[1]},"
        if _CONDITION.fullmatch(words):
            conditions.append(words)
            return ""
        return bracket[0] if _narrows(words) and not _exemption(words) else ""

    text = _BRACKET.sub(opened, text)
    # Before any reason, which would take the condition away with it.
    reason = re.search(r"[;.!]|,? (?:as|because|since|to (?:avoid|prevent)) |$", text)
    at = reason.start() if reason else len(text)
    return " ".join([text[:at], *conditions]) + text[at:]


def _narrows(words: str) -> bool:
    return bool(_NARROWS.search(words)) and not _STRESSES.match(words)


def _exemption(words: str) -> Exemption | None:
    words = words.strip(" .!()*")
    if _OWN_RULE.search(words):
        return None
    if _EXCEPTS.search(words):
        return Exemption(words, True)
    return Exemption(words, bool(re.match("however|but ", words))) if _ALLOWS.search(words) else None


def exemptions(passage: Passage) -> list[Exemption]:
    brackets = [words for words in _BRACKET.findall(plain(passage.words)) if not _CONDITION.fullmatch(words)]
    own = [found._replace(certain=True) for found in map(_exemption, brackets) if found]
    return [*own, *filter(None, [_exemption(plain(passage.later))])]


def excepting(form: Form, exemption: Exemption) -> Form:
    """`Steel pans are fine` leaves the rule on pans that are not steel."""
    named = next(filter(None, (words.fullmatch(exemption.words) for words in _EXCEPTED)), None)
    *quality, noun = bare(named[1]) if named else ("",)
    things: list[str] = getattr(form, "things", [])
    head = singular(things[0].split()[-1]) if len(things) == 1 else ""
    plain_quality = quality and len(quality) < 3 and not FUNCTION_WORDS.intersection(quality)
    if isinstance(form, Together | Ban) and head and plain_quality and singular(noun) in (head, "one"):
        lacking = Condition(thing=things[0], states=[f"not {' '.join(quality)}"])
        return form.model_copy(update={"conditions": [*form.conditions, lacking]})
    heads = {singular(thing.split()[-1]) for thing in things} | {"one"}
    if exemption.certain or heads.intersection(map(singular, bare(named[1]) if named else ())):
        raise UnreadError(f"the exception '{exemption.words}' is not understood")
    return form


def scope_condition(passage: Passage) -> str:
    """The condition that a heading or a lead-in sets for all that stands under it."""
    scope = plain(passage.scope).rstrip(":.! ")
    if _ANY_USE.match(scope):
        return ""
    if limited := re.fullmatch(r"(.+?)[ (]+only\)?|only ((?:for|when|while|during|if|in) .+)", scope):
        scope = limited[1] or limited[2]
        if not (_CASE.fullmatch(scope) or _OCCASION.fullmatch(scope)):
            raise UnreadError(f"it holds only for a part of the cases: '{passage.scope}'")
    elif not (_CASE.fullmatch(scope) or (_OCCASION.fullmatch(scope) and passage.scope.endswith(":"))):
        return ""
    return re.sub(r"^in (?:case of|the event(?: of| that)?)|,.*", lambda m: "if" * (m[0][0] != ","), scope)


def remarks(passage: Passage) -> Iterator[str]:
    """What a reviewer should weigh, since it may narrow the rule."""
    if passage.scope:
        yield f"It stands under '{passage.scope}', which may limit when it applies."
    for words in _BRACKET.findall(plain(passage.words)):
        read = (
            words.startswith("see ") or _EXAMPLES.fullmatch(words) or _CONDITION.fullmatch(words) or _exemption(words)
        )
        if not read and re.search("[a-z]{3}", words):
            yield f"The words in brackets are not part of the rule: '{words}'."
    if re.search(r"\w[.!]?[*†‡]", passage.words):
        yield "It has a footnote, which is not part of the rule."
    if re.search(r"\b(?:sight and reach|reach and sight)\b", plain(passage.words)):
        yield "A scene does not say what can be seen, so only reach is checked."
    if _exemption(plain(passage.later)):
        yield f"The manual goes on: '{passage.later}'"
