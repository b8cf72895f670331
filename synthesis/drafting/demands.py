"""Rewrites a warning as plain commands: `must not be put in` and `can explode if put in` become `do not put`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..clauses.kinds import Limit
from .forms import Unread
from .passage import Passage
from .phrases import alternatives, plain, word_set
from .verbs import Verbs

MAX_WORDS = 80
_SIGNAL = r"(?:danger|warning|caution|notice|note|important|attention)"
_OPENING = re.compile(
    rf"^(?:\W*{_SIGNAL}\s*[:!.\u2013\u2014-]+ ?|\W+|(?:to|in order to) (?:reduce|avoid|prevent|protect|minimi[sz]e|"
    r"ensure|keep|guard|lower)\b[^:]*?(?:[,:] |(?<!to) (?=do not|never|always))(?=do not|don't|never|always|avoid|"
    r"keep|\w+ (?:the|a|all|your) )|for (?:example|instance|(?:your own |your )?safety(?: reasons)?),? |"
    r"(?:also|however|therefore|finally|first|then|please|remember|in addition|in general|immediately|and|but)\b,? ?)"
)
_REASON = re.compile(
    r",? (?:(?<!such )(?<!well )(?<!soon )(?<!long )as (?!well|soon|long|an? \w+$)(?=(?:\S+ ){1,4}(?:can|may|might|could|will|would|"
    r"is|are)\b)|because\b|since\b|so (?:that|as)\b|otherwise\b|or else\b|or (?:it|they|this|you) (?:can|may|might|"
    r"could|will)\b|due to\b|in order to\b|to (?:prevent|avoid|reduce|protect|ensure|minimi[sz]e|stop|lessen|decrease)\b|"
    r"which (?:can|may|might|could|will)\b|even (?:if|for|when|briefly|once)\b|preferably\b).*|"
    r"(?:[;:,]| ?[\u2013\u2014]| -) ?(?:it|they|this|doing so|there is|the \w+|risk of|\w+) (?:can|may|might|could|will|"
    r"would|is|are|\w+s)\b(?<!such as)(?=.*\b(?:fire|burn|shock|explo|damag|injur|melt|spark|crack|harm|toxic|fume|"
    r"danger|hazard|burst|ignit|warp|leak|rust|shatter|break|risk)).*"
)
_FILLER = re.compile(
    r",? ?\b(?:under any circumstances|at any time|at all times|for any reason|directly|immediately|promptly|ever|"
    r"carefully|always|please|also|at once)\b(?:,(?= \w+ (?:the|a|an) ))?"
)
_NEVER = r"(?:do not|don't|never|avoid|refrain from|under no circumstances|be careful not to|take care not to)"
_MUST_NOT = r"(?:(?:must|should|shall|may|can|is|are) ?(?:not|never)(?: to)?|mustn't|shouldn't|can't)"
_MUST = r"(?:must|should|shall|(?:has|have|needs?|is|are) to)"
_NEXT = re.compile(rf"(?:,? (?:and|but|or|so)|[;,.!]) (?={_NEVER} |keep |make sure |ensure )|; ")
_CONDITION = re.compile(r"((?:if|when|whenever|while|before|after|unless|until|during|once) [^,]+), (?:then )?(.+)")
_HARM = (
    r"(?:can|could|may|might|will|would) (?:\w+ly )?(?:cause|start|result|lead|create|produce|release|give off|pose|"
    r"explode|burst|ignite|melt|catch|spark|arc|crack|shatter|burn|damage|harm|injure|kill|overheat|warp|ruin|destroy|"
    r"leak|be (?:damaged|dangerous|fatal|ruined|destroyed))"
)
_CAUSES = r"(?:causes?|produces?|releases?|creates?|damages?|ruins?|is (?:dangerous|forbidden|prohibited|not allowed))"
_OWN_MEASURES = word_set(
    "the of max maximum min minimum load mass volume capacity fill temperature pressure time run running cooking "
    "operating working setting set chamber water liquid total per cycle"
)


class Demand(NamedTuple):
    forbids: bool
    words: str
    """A command without its `do not`."""


def demands(passage: Passage, verbs: Verbs) -> Iterator[Demand | Unread]:
    if passage.limit:
        yield _stated_limit(passage.limit)
        return
    text = _with_lead(_tidy(passage.words), _tidy(passage.lead))
    if len(text.split()) > MAX_WORDS:
        yield Unread(f"it has more than {MAX_WORDS} words")
        return
    condition = ""
    if opening := _CONDITION.fullmatch(text):
        condition, text = " " + opening[1], _tidy(opening[2])
    for part in _NEXT.split(_without_reason(text)):
        try:
            forbids, words = _command(_tidy(_without_reason(part)), verbs)
            yield Demand(forbids, " ".join(_FILLER.sub("", " " + words).split()) + condition)
        except Unread as why:
            yield why


def main_words(passage: Passage) -> str:
    """The sentence with its lead, and without its signal word and its reasons."""
    return _without_reason(_with_lead(_tidy(passage.words), _tidy(passage.lead)))


def _stated_limit(limit: Limit) -> Demand | Unread:
    """Only a limit that names no other thing than the device is the device's own."""
    words = set(re.findall("[a-z]+", plain(f"{limit.subject} {limit.parameter}")))
    if others := words - _OWN_MEASURES:
        return Unread(f"it is not clear that a scene gives the {' '.join(sorted(others))} of anything")
    edge, side = (limit.low, "below") if limit.high is None else (limit.high, "above")
    return Demand(True, f"let it go {side} {edge:g} {limit.unit}")


def _tidy(text: str) -> str:
    text = re.sub(r" ?\((?:e\.g\.?|such as|like|including|for example),? ([^()]*)\)", r", such as \1,", plain(text))
    # What a bracket only explains can go. What it excepts cannot.
    text = re.sub(r" ?\((?![^()]*\b(?:unless|except|only|not|if|but)\b)[^()]*\)", "", text)
    while (shorter := _OPENING.sub("", text, 1)) != text:
        text = shorter
    return re.sub(r"^you (?=must|should|shall|may|can)", "", text).replace(",,", ",").strip(" .!,;")


def _without_reason(text: str) -> str:
    reason = _REASON.search(text)
    if reason is None or re.search(r"\b(unless|except|do not|never)\b", reason[0]):
        return text
    return text[: reason.start()]


def _with_lead(item: str, lead: str) -> str:
    lead = lead.rstrip(":\u2026 ")
    if not lead or re.match(_NEVER, item):
        return item
    placeholder = (
        r"(?:any of )?(?:the following|these)(?: (?:items?|things|materials?|objects?|products?|substances?))?"
    )
    if re.search(placeholder, lead) and not re.search(r"\b(?:precautions|rules|steps|instructions|tips)\b", lead):
        name = re.split(r" \| |: | [-\u2013\u2014] ", item)[0]
        return re.sub(placeholder, lambda _: name, lead, count=1)
    if re.search(r"(?:never|not|n't|avoid|always|sure|that|must|should|\bto)$", lead) or re.match(_NEVER, lead):
        return f"{lead.replace('do nots', 'do not').replace('don' + chr(39) + 'ts', 'do not')} {item}"
    return item


def _command(text: str, verbs: Verbs) -> Demand:
    if found := re.fullmatch(
        rf"(?:{_NEVER}|{_MUST_NOT}|it is (?:forbidden|dangerous|unsafe) to) (?:(?:attempt|try) to )?(.+)", text
    ):
        return Demand(True, found[1])
    if found := re.fullmatch(r"stop (using .+?)(?: and .*)?", text):
        return Demand(True, found[1])
    if found := re.fullmatch(rf"(?:be sure to|make sure to|remember to|be certain to|{_MUST}) (.+)", text):
        return Demand(False, found[1])
    if found := re.fullmatch(r"(?:always )?(?:make sure|ensure|check|be sure|verify|confirm)(?: that)? (.+)", text):
        return Demand(False, "ensure " + found[1])
    for forbids, modal, start in ((True, _MUST_NOT, ""), (True, "(?:may|should|must|can)", "no "), (False, _MUST, "")):
        if found := re.fullmatch(
            rf"{start}(.+?),? {modal}(?: always| ever)? (only )?(be |get |become |remain |stay )?(\S+)(.*)", text
        ):
            if demand := _turned(forbids, found, verbs):
                return demand
    if found := re.fullmatch(r"(.+?) (?:is|are) not (\w+)[ -](?:safe|proof)", text):
        return Demand(True, f"put {found[1]} in the {found[2]}")
    if found := re.fullmatch(
        r"(.+?) (?:is|are) (?:not |un)(?:suitable|safe|allowed|permitted)(?: for use| for)? (?:in )?(the .+|an? .+)",
        text,
    ):
        return Demand(True, f"put {found[1]} in {found[2]}")
    if found := re.fullmatch(rf"(.+?) {_HARM}\b.*? (?:if|when) (?:(?:it is|they are) )?(\S+)(.*)", text):
        if verb := verbs.base(found[2]) or {"microwaved": "microwave"}.get(found[2]):
            return Demand(True, f"{verb} {found[1]}{found[3]}")
    if found := re.fullmatch(rf"(\w+ing .+?|.+? (?:in|on|near) .+?) (?:{_HARM}|{_CAUSES})\b.*", text):
        is_deed = re.match(r"\w+ing ", found[1]) and verbs.base(found[1].split()[0])
        return Demand(True, found[1] if is_deed else "put " + found[1])
    if found := re.fullmatch(r"no (.+ (?:in|on|near) .+)", text):
        return Demand(True, "put " + found[1])
    if found := re.fullmatch(r"only (.+?) (?:may|can|should|must) (?:be \w+|go) (.+)", text):
        return Demand(False, f"put only {found[1]} {found[2]}")
    return Demand(False, text)


def _turned(forbids: bool, found: re.Match[str], verbs: Verbs) -> Demand | None:
    """A sentence about a thing, as a command to whoever handles it."""
    subject, only, being, word, rest = found.groups("")
    if subject.startswith("only "):
        return None
    if subject in ("you", "users", "operators", "the operator", "the user", "the robot", "robots"):
        return Demand(forbids, f"{only}{being}{word}{rest}")
    if word in ("exceed", "rise") or (being and word in ("above", "below", "more", "less", "at")):
        return Demand(forbids, f"let {subject} {being}{word}{rest}")
    verb = {"microwaved": "microwave", "autoclaved": "autoclave"}.get(word) or verbs.base(word)
    if being == "be " and verb and (verb != word or word in ("put", "set", "cut", "run")):
        if also := re.fullmatch(r" (?:or|and) (\w+)(.*)", rest):
            if second := verbs.base(also[1]):
                return Demand(forbids, f"{verb} or {second} {subject} {only}{also[2].strip()}".strip())
        if forbids or not re.match(r"(?: off| on)? (?:before|while|when|during)\b", rest):
            return Demand(forbids, f"{verb} {subject} {only}{rest.strip()}".strip())
    if being:
        return Demand(forbids, f"{'let' if forbids else 'ensure'} {subject} {'get' if forbids else 'is'} {word}{rest}")
    if word in ("go", "come", "touch", "run", "operate") and len(alternatives(subject)) < 9:
        return Demand(forbids, f"let {subject} {word}{rest}")
    return None
