"""Tells a plain order, such as `tidy up and slice the apple`, from words that may limit what a plan does."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from .forms.names import Names
from .forms.step_forms import StepForms
from .function_words import function_words
from .stemming import stems
from .word_lists import (
    BANS,
    DETERMINERS,
    FLOW,
    LIMITING,
    NUMBER_WORDS,
    ORDER,
    SMALL,
    TASK_VERBS,
    TITLE_WORDS,
    parts_of_name,
    word_set,
    words_of,
)

_OPENING = re.compile(
    r"^(?:(?:,|:|and|then|to|robot|hey|hi|hello|ok|okay|so|please|first|second|third|next|now|last|also|just|\w+ly|\d+"
    r"|step \d+|afterwards?|after that|(?:once|when) (?:done|finished)|(?:can|could|would|will) you|let (?:us|s)"
    r"|i (?:want|need|would like|d like) you to|(?:you|we|the robot) (?:should|must|needs? to|ha(?:ve|s) to|will|can)"
    r"|(?:remember|(?:do not|never) forget|(?:make|be) sure|(?:your|the) (?:task|job|goal) is|try) to|help me(?: to)?"
    r"|when you (?:can|get a chance|have (?:a \w+|time))|mind(?= \w+ing)"
    r")(?: |$))+"
)
_WISH = re.compile(r"(?:i|we) (?:want|need|would like|d like)\b")
_SMALL_TALK = re.compile(r"(?:thanks?|cheers|good (?:morning|evening|luck)|(?:i|we) (?:am|m|are|ll|will|have|ve))\b")
_ADVICE = re.compile(
    r"(?:please )?(?:be (?:very )?(?:careful|gentle|quick|safe)|take your time|no rush|thanks|thank you"
    r"|i (?:am|m) (?:done|finished|hungry|thirsty)(?: \w+ing)?"
    r"|you are an?(?: \w+){0,3} (?:robot|assistant))(?: please)?"
)
_BREAK = re.compile(r"(?:^| )(?:[,:]|and|then|plus|as well as|while(?= (?:holding|carrying|turning on)))(?= |$)")
_WHERE = word_set("out off away in into on near closed shut dry clear")
_KEEPING = word_set("keep keeps stay stays remain remains leave")
_WELL_KEPT = word_set("clean tidy neat fresh cold cool warm")
_FINITE = word_set("is are was were has have had does do will would could goes go comes contains means gets")
_HARMLESS = re.compile(
    r"\b(?:(?:that|which|who) (?:is|are|was|were|has|have)|(?:a|the|trash|garbage|watering|soda|spray) can"
    r"|(?:right|left|top|bottom) most|within the (?:room|kitchen|house)|once (?:more|again)|to (?:go|have)"
    r"|do (?:the|some))\b"
)
"""They look like a statement or a limit, and are none."""
_KEEPING_OFF = re.compile(
    r"\b(?:away from|far from|clear of|out of (?:the )?reach|outside|(?:hold|lay|back) off|hold back|pass (?:on|over)"
    r"|leave out|(?:stop|finish) \w+ing|go (?:easy|light)|take care|look out|(?:apart|aside|back) from|save for|minus"
    r"|in (?:place|lieu) of|let (?:me|.* be)|ahead of|bar the|(?:on|for|at) my (?:command|signal|word|go|say)"
    r"|w o|(?:one|1|single) time|next step|(?<!the )first$|in total|tops"
    r"|(?:under|below|above|over|up to|every|between) \d+|(?:in|under) (?:\d+|an?|half an) (?:sec|min|hour)\w*)\b"
)


class PlainOrders:
    def __init__(self, forms: StepForms, names: Names) -> None:
        self.forms, self.names = forms, names

    def is_plain(self, sentence: str) -> bool:
        """Whether it only asks for things to be done, or is small talk that names nothing."""
        is_a_name = re.fullmatch(r"[A-Za-z]+", sentence) and not self.forms.is_verb(sentence.lower())
        text = " ".join(parts_of_name(sentence) if is_a_name else words_of(sentence))
        demand, reason = _without_reason(text)
        if re.search(r"^\s*[^\w\s\"'\u201c(*>\u2022-]|~", sentence) or not self._is_only_a_reason(reason.split()):
            return False
        if self.is_small_talk(sentence) or (
            re.fullmatch(r"(?=.*\d)[\w-]+|\w+ing", sentence) and self._names_nothing(text)
        ):
            return True
        clauses = [
            words for part in _BREAK.split(demand) if not _ADVICE.fullmatch(part.strip()) and (words := _opened(part))
        ]
        return all(self._is_an_order(words, first=not at) for at, words in enumerate(clauses))

    def is_small_talk(self, sentence: str) -> bool:
        text = " ".join(words_of(sentence))
        return bool(_ADVICE.fullmatch(text) or (_SMALL_TALK.match(text) and self._names_nothing(text)))

    def _names_nothing(self, text: str) -> bool:
        return (LIMITING - ORDER).isdisjoint(text.split()) and not any(self.names.spans(text.split()))

    def _is_only_a_reason(self, words: list[str]) -> bool:
        """`to prevent rust` is one. `to keep the knife out of the sink` is a rule."""
        if words[:1] not in ([], ["to"], ["so"], ["in"], ["for"]) or not (
            BANS - {"avoid"} | {",", "but", "must"}
        ).isdisjoint(words):
            return False
        does = any(self.forms.is_verb(stem) for word in words if word.endswith("ing") for stem in stems(word))
        # `to keep the apple whole` forbids something, and `to keep the counter tidy` does not.
        does |= bool(_KEEPING.intersection(words)) and words[-1] not in _WELL_KEPT
        return not (does or _WHERE.intersection(words[1:])) or not any(
            self.names.objects(m) for *_, m in self.names.spans(words)
        )

    def _is_verb(self, word: str) -> bool:
        forms = stems(word) if word.endswith("ing") else [word]
        return any(form in TASK_VERBS or form == "do" or self.forms.is_verb(form) for form in forms)

    def _is_an_order(self, words: list[str], first: bool) -> bool:
        text = _HARMLESS.sub("with", " ".join(words[1:]))
        rest = text.split()
        if (
            words[0] in LIMITING
            or not (LIMITING | _FINITE).isdisjoint(rest)
            or _KEEPING_OFF.search(" ".join(str(NUMBER_WORDS.get(word, word)) for word in (words[0], *rest)))
        ):
            return False
        if words[0] == "leave":
            return words[1:] in ([], ["the", "room"])
        # `Putting it there ruins it` starts like a title, and is a statement.
        states = (
            first and words[0].endswith("ing") and words[0] not in TASK_VERBS and not self._only_names(words, False)
        )
        return (self._is_verb(words[0]) and not states) or self._only_names(words, first)

    def _only_names(self, words: Sequence[str], first: bool) -> bool:
        """`the mug in the sink` goes on with a list. With no verb before it, it must read as a title."""
        nouns = {at for start, end, _ in self.names.spans(words) for at in range(start, end)}
        titles = {at for at, word in enumerate(words) if not TITLE_WORDS.isdisjoint(stems(word)) or self._is_verb(word)}
        known = nouns | titles | {at for at, word in enumerate(words) if word in SMALL}
        if first:
            return (bool(titles) or len(words) > 2) and all(
                at in known or self.names.interpreter.classes(w) for at, w in enumerate(words)
            )
        # A word of the writer's own may describe a thing, but after one it could be a verb.
        follows = (at for at, (before, _) in enumerate(pairwise(words), 1) if before not in SMALL and at - 1 in nouns)
        starts = 0 in known or len(words) == 1 or (1 in nouns and words[1] not in DETERMINERS)
        return starts and words[0] not in _FINITE | FLOW and all(at in known for at in follows)


def _without_reason(text: str) -> tuple[str, str]:
    """The demand, and the purpose that is given for it."""
    words, table = tuple(text.split()), function_words()
    for at in range(len(words)):
        is_cue = any("REASON" in table.get(words[at : at + size], ()) for size in (1, 2, 3))
        if is_cue and words[at - 1 : at] not in (("remember",), ("sure",), ("forget",), ("need",), ("have",), ("you",)):
            end = words.index(",") if not at and "," in words else len(words)
            return " ".join((*words[:at], *words[end + 1 :])).strip(" ,"), " ".join(words[at:end])
    return text, ""


def _opened(clause: str) -> list[str]:
    """Without the words that only lead up to its verb."""
    text = clause.strip()
    opening = _OPENING.match(text)
    if opening and not LIMITING.intersection(word for word in opening[0].split() if word.endswith("ly")):
        text = text[opening.end() :]
    return _WISH.sub("get", text, count=1).split() if _WISH.match(text) else text.split()
