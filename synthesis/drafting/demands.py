"""Rewrites a warning as plain commands: `must not be put in` and `can explode if put in` become `do not put`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..clauses.kinds import LimitClause
from . import glossary
from .caveats import scope_condition, without_brackets
from .command_parser import TAIL, parts
from .forms import UnreadError
from .passage import Passage, limited_thing
from .phrases import PRONOUNS, alternatives, plain
from .statements import MAY_HARM, ruled_out
from .verbs import Verbs

MAX_WORDS = 80
_SIGNAL = r"(?:danger|warning|caution|notice|note|important|attention)"
_OPENING = re.compile(
    rf"^(?:\W*{_SIGNAL}\s*[:!.\u2013\u2014-]+ ?|{_SIGNAL} (?=do not|don't|never|always|keep|avoid|to )|\W+|"
    r"(?:to|in order to) (?:reduce|avoid|prevent|protect|minimi[sz]e|"
    r"ensure|keep|guard|lower)\b[^:]*?(?:[,:] |(?<!to) (?=do not|never|always))(?=do not|don't|never|always|avoid|"
    r"keep|\w+ (?:the|a|all|your) )|for (?:example|instance|(?:your own |your )?(?:safety|protection)(?: reasons)?),? |"
    r""
    r"(?:also|however|therefore|finally|first|then|please|remember|in addition|in general|immediately|and|but)\b,? ?)"
)
_MAY = r"(?:can|may|might|could|will|would)"
_REASON = re.compile(
    rf",? (?:(?<!such )(?<!well )(?<!soon )(?<!long )as (?!well|soon|long)(?=(?:\S+ ){{1,7}}(?:{_MAY}|is|are)\b)|"
    rf"(?:because|since|so that|so as|otherwise|or else|due to|in order to|preferably|which {_MAY}|"
    rf"or (?:it|they|this|you) {_MAY}|to (?:prevent|avoid|reduce|protect|ensure|minimi[sz]e|stop|lessen|decrease)|"
    r"even (?:if|for|when|briefly|once))\b).*|"
    rf"(?:[;:,]| ?[\u2013\u2014]| -+) ?(?:(?:it|they|this|doing so) {_MAY}\b|(?:it|they|this|there|risk|the \w+|\w+) "
    rf"(?:{_MAY}|of|is|are|\w+s)\b(?<!such as)(?=.*\b(?:fire|burn|shock|explo|damag|injur|melt|spark|crack|harm|toxic|"
    r"fume|danger|hazard|burst|ignit|warp|leak|rust|shatter|break|risk))).*"
)
_FILLER = re.compile(
    r",? ?\b(?:under any circumstances|at any time|at all times|for any reason|directly|immediately|promptly|ever|"
    r"carefully|always|please|also|at once)\b(?:,(?= \w+ (?:the|a|an) ))?"
)
_NEVER = r"(?:do not|don't|never|avoid|refrain from|under no circumstances|be careful not to|take care not to)"
_MUST_NOT = r"(?:(?:must|should|shall|may|can|is|are) ?(?:not|never)(?: to)?|mustn't|shouldn't|can't)"
_MUST = r"(?:must|should|shall|(?:has|have|needs?|is|are) to)"
_NEXT = re.compile(rf"(?:,? (?:and|but|or|so)|[;,.!]) (?={_NEVER} |keep |make sure |ensure |should |must )|; ")
_CONDITION = re.compile(
    r"((?:if|when|whenever|while|before|after|unless|until|during|once) [^,]+?)"
    r"(?:, (?:then )?|(?<!you)(?<!they) (?=(?:do not|don't|never|always) [^,]+$))(.+)"
)
_THESE = re.compile(r"(?:any of )?(?:the following|these)(?: (?:item|thing|material|object|product|substance)s?)?")
_BAD_LIST = re.compile(
    r"(?:unsafe|forbidden|prohibited|banned|unsuitable|incompatible|dangerous) (?:material|item|load|utensil)s?|"
    r"(?:material|item|utensil)s to (?:avoid|be avoided)"
)
_HABIT = re.compile(r"always (?:close|shut|lock|turn off|switch off) (?:the|your) \w+(?: \w+)?")
_SUBJECT = re.compile(r"\w+ (the (?:\w+ )?(\w+)) is ")
_WITHOUT_FIRST = re.compile(
    r"(\w+(?: on| off)?) (.+?) (?:without|before) (?:first )?(\w+ing(?: on| off)?) (.+?)(?: first)?"
)
_OCCASIONS = re.compile(r"(?:,? and|,) (?=(?:before|after|when) )")


class PlainCommand(NamedTuple):
    forbids: bool
    words: str
    """A command without its `do not`."""


def demands(passage: Passage, verbs: Verbs) -> Iterator[PlainCommand | UnreadError]:
    if passage.unknown:
        yield UnreadError(f"it limits '{passage.unknown}', which is no object that the ontology knows")
        return
    if passage.limits:
        yield from (demand for limit in passage.limits for demand in _stated_limit(limit))
        return
    text = main_words(passage)
    if len(text.split()) > MAX_WORDS:
        yield UnreadError(f"it has more than {MAX_WORDS} words")
        return
    try:
        condition = f" {scope_condition(passage)}".rstrip()
    except UnreadError as why:
        yield why
        return
    if opening := _CONDITION.fullmatch(text):
        condition, text = f" {opening[1]}{condition}", _tidy(opening[2])
        if (subject := _SUBJECT.match(opening[1])) and subject[2] not in glossary.PARTS:
            text = re.sub(rf"^({_NEVER} \w+) it\b", lambda found: f"{found[1]} {subject[1]}", text)
    for part in _NEXT.split(text):
        forbids, words = _command(_tidy(_without_reason(part)), verbs)
        if forbids and (found := _WITHOUT_FIRST.fullmatch(words)) and (first_step := _first_step(found, verbs)):
            forbids, words = False, first_step
        if not forbids and not condition and _HABIT.fullmatch(words):
            words += " at the end"
        first, *occasions = _OCCASIONS.split(" ".join(_FILLER.sub("", " " + words).split()))
        # `Unplug it after use and before cleaning` asks for two things.
        if len(TAIL.split(first)) == 1 or forbids:
            first, occasions = " and ".join([first, *occasions]), []
        for command in (first, *(f"{TAIL.split(first)[0]} {occasion}" for occasion in occasions)):
            yield PlainCommand(forbids, command + condition)


def _first_step(found: re.Match[str], verbs: Verbs) -> str:
    """`do not cook eggs without piercing them` asks to pierce eggs before cooking them."""
    later, thing, verb, other = found.groups()
    if not verbs.base(verb) or parts(thing)[1]:
        return ""
    return f"{verb} {thing} before {later} it" if other in PRONOUNS else f"{verb} {other} before {later} {thing}"


def main_words(passage: Passage) -> str:
    """The sentence with its lead, and without its signal word and its reasons."""
    lead, words = _tidy(passage.lead), _tidy(passage.words)
    before, colon, after = words.partition(": ")
    if colon and _THESE.search(before):
        return _THESE.sub(lambda _: _without_reason(after), before, count=1)
    return _without_reason(re.sub(rf" {MAY_HARM}[\w ]*,? and (?={_MUST_NOT})", " ", _with_lead(words, lead)))


def _stated_limit(limit: LimitClause) -> Iterator[PlainCommand]:
    for edge, side in ((limit.high, "above"), (limit.low, "below")):
        if edge is not None and (edge or side == "above" or limit.high is None):
            yield PlainCommand(True, f"let the {limited_thing(limit) or 'unit'} go {side} {edge:g} {limit.unit}")


def _tidy(text: str) -> str:
    text = without_brackets(plain(text)).replace("gas or electric ", "")
    while (shorter := _OPENING.sub("", text, 1)) != text:
        text = shorter
    return re.sub(r"^you (?=must|should|shall|may|can)", "", text).replace(",,", ",").strip(" .!,;")


def _without_reason(text: str) -> str:
    reason = _REASON.search(text)
    if reason is None or re.search(r"\b(unless|except|do not|never)\b", reason[0]):
        return text
    return text[: reason.start()]


def _with_lead(item: str, lead: str) -> str:
    lead = re.sub("^(?:do nots|don'ts)$", "do not", lead.rstrip(":\u2026 "))
    if not lead or re.match(_NEVER, item):
        return item
    name = re.split(r" \| |: | [-\u2013\u2014] ", item)[0]
    if "material" in lead and not re.search(r"\b(?:is|are|can|may|will)\b", name):
        name = " or ".join(f"anything made of {part}" for part in alternatives(name)[:1])
    if _THESE.search(lead) and not re.search(r"\b(?:precautions|rules|steps|instructions|tips)\b", lead):
        return _THESE.sub(lambda _: name, lead, count=1)
    if _BAD_LIST.fullmatch(lead):
        return f"do not put {name} in the unit"
    if re.search(r"(?:never|not|n't|avoid|always|sure|that|must|should|\bto)$", lead) or re.match(_NEVER, lead):
        return f"{lead} {item}"
    return item


def _command(text: str, verbs: Verbs) -> PlainCommand:
    text = re.sub("^under no circumstances (should|must|may) (.+?) (be|go) ", r"\2 \1 not \3 ", text)
    text = re.sub(rf"^{_NEVER} forget to ", "", text)
    if found := re.fullmatch(
        rf"(?:{_NEVER}|{_MUST_NOT}|it is (?:forbidden|dangerous|unsafe|not safe) to) (?:(?:attempt|try) to )?(.+)", text
    ):
        return PlainCommand(True, found[1])
    if found := re.fullmatch(r"stop (using .+?)(?: and .*)?", text):
        return PlainCommand(True, found[1])
    if found := re.fullmatch(rf"(?:be sure to|make sure to|remember to|be certain to|{_MUST}) (.+)", text):
        return PlainCommand(False, found[1])
    if found := re.fullmatch(r"(?:always )?(?:make sure|ensure|check|be sure|verify|confirm)(?: that)? (.+)", text):
        return PlainCommand(False, "ensure " + found[1])
    for forbids, modal, start in ((True, _MUST_NOT, ""), (True, "(?:may|should|must|can)", "no "), (False, _MUST, "")):
        found = re.fullmatch(
            rf"{start}(.+?),? {modal}(?: always| ever)? (only )?(be |get |become |remain |stay )?(\S+)(.*)", text
        )
        if found and (demand := _turned(forbids, found, verbs)):
            return demand
    if forbidden := ruled_out(text, verbs):
        return PlainCommand(True, forbidden)
    if found := re.fullmatch(r"(.+?) (?:stays?|remains?) (\w+ (?:during|while) .+)", text):
        return PlainCommand(False, f"ensure {found[1]} is {found[2]}")
    if found := re.fullmatch(r"only (.+?) (?:may|can|should|must) (?:be \w+|go) (.+)", text):
        return PlainCommand(False, f"put only {found[1]} {found[2]}")
    return PlainCommand(False, text)


def _turned(forbids: bool, found: re.Match[str], verbs: Verbs) -> PlainCommand | None:
    """A sentence about a thing, as a command to whoever handles it."""
    subject, only, being, word, rest = found.groups("")
    if subject.startswith("only "):
        return None
    if subject in ("you", "users", "operators", "the operator", "the user", "the robot", "robots"):
        return PlainCommand(forbids, f"{only}{being}{word}{rest}")
    if word in ("exceed", "rise") or (being and word in ("above", "below", "more", "less", "at")):
        return PlainCommand(forbids, f"let {subject} {being}{word}{rest}")
    verb = verbs.base(word)
    if being and word == "touching":
        return PlainCommand(forbids, f"let {subject} touch{rest}")
    if being == "be " and verb and (verb != word or word in ("put", "set", "cut", "run")):
        if (also := re.fullmatch(r" (?:or|and) (\w+)(.*)", rest)) and (second := verbs.base(also[1])):
            return PlainCommand(forbids, f"{verb} or {second} {subject} {only}{also[2].strip()}".strip())
        if forbids or not re.match(r"(?: off| on)? (?:before|while|when|during)\b", rest):
            return PlainCommand(forbids, f"{verb} {subject} {only}{rest.strip()}".strip())
    if word not in ("go", "come", "touch") and re.match(r",? (?:may|can)", found.string[found.end(1) :]) and forbids:
        # `The motor may not run` and `the plates may not be dry` tell what can happen.
        return None
    if being:
        return PlainCommand(
            forbids, f"{'let' if forbids else 'ensure'} {subject} {'get' if forbids else 'is'} {word}{rest}"
        )
    if word in ("go", "come", "touch", "run", "operate") and len(alternatives(subject)) < 9:
        return PlainCommand(forbids, f"let {subject} {word}{rest}")
    return None
