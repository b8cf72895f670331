"""Decides whether a title, chat or a value may be skipped. What could be a step, or change the steps, is an error."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from ...base import InputError, check_deadline
from ...base.text import CHAT, COURTESY, OFFER, SENTENCE_END, shown
from ...language import (
    BANS,
    DETERMINERS,
    FLOW,
    LIMITING,
    MAX_NAME_WORDS,
    SECTION_WORDS,
    SMALL,
    TASK_VERBS,
    TITLE_WORDS,
    Names,
    StepForms,
    StepReading,
    only_points,
    stems,
    word_set,
    words_of,
)
from .comments import changes_the_steps, check_remark
from .plan import MAX_STEP_LENGTH, Aside

MAX_LISTED = 40
_PLAN_NOUNS = word_set(
    "plan plans step steps actions task instructions procedure routine sequence recipe checklist how following"
)
_CHOICES = word_set(
    "or option options choice choices try retry backup emergency extra bonus each every any again selector "
    "random randomly race candidates"
)
_CONDITIONS = FLOW | BANS | _CHOICES | word_set("after before until while when whenever once")
_JOINING = word_set(", the and then of up down off on in into to from with back away it now")
_NUMBERING = re.compile(
    r"(?i)\b(?:phase|part|stage|section|sub-?task|sub-?goal|task|steps?) ?#?(?:\d+(?: ?(?:-|to) ?\d+)?|[a-f]|[ivx]+"
    r"|one|two|three|four|five|six)\b|\b\d+[ -](?:steps?|actions)\b|\bv\d+\b|\bafter-\w+"
    r"|^(?:after that|when (?:done|finished))\b"
)
_NUMBERED_STEP = re.compile(r"(?i)step \w+ ?[:.)-]")
_FIRST_PERSON = re.compile(r"It |I.?(?:ll|will) ")
_TURN = re.compile(r"(?i), (?:and|but|then|also|just) | but ")
_CODE = re.compile(r"[\u00d7=<>{}\[\]~]|\w\(|^for \S+ in |^with \S+(?: as \S+)?:$")
_ONE_FUNCTION = re.compile(r"def \w+\((?:robot|self)?\)(?: -> None)?:")


def listed(asides: Sequence[Aside]) -> list[str]:
    """For the report. A value is listed by its key."""
    lines = list(dict.fromkeys(f"the {a.kind} {shown(a.text)}" for a in asides if a.kind not in ("value", "note")))
    return lines if len(lines) <= MAX_LISTED else [*lines[:MAX_LISTED], f"{len(lines) - MAX_LISTED} more like these"]


class AsideCheck:
    def __init__(self, steps: Sequence[str], file: str, forms: StepForms, names: Names) -> None:
        self.steps, self.file, self.forms, self.names = steps, file, forms, names

    def check(self, aside: Aside) -> None:
        check_deadline()
        text = aside.text
        if aside.kind == "value" and len(text) <= MAX_STEP_LENGTH and self._is_a_step(text):
            self._refuse_a_step(aside, words_of(text), unless_done=True)
        elif aside.kind == "comment" and _NUMBERED_STEP.match(text):
            self._refuse_a_step(aside, words_of(text[:MAX_STEP_LENGTH])[2:], unless_done=True)
        elif aside.kind in ("title", "heading", "chat") and not (aside.whole and _ONE_FUNCTION.fullmatch(text)):
            if len(text) > MAX_STEP_LENGTH * (1 if aside.kind == "heading" or not aside.whole else 4):
                raise changes_the_steps(text, self.file, aside.line)
            for sentence in self._sentences(aside):
                self._check_title(aside, words_of(sentence))

    def _is_a_step(self, text: str) -> bool:
        """`Break hazard` reads as one, but not of this scene."""
        readings = self.forms.readings(text, self.names)
        return any(all(m.value is not None or self.names.objects(m) for m in r.mentions.values()) for r in readings)

    def _sentences(self, aside: Aside) -> Iterator[str]:
        """Those that are not chat. `Here is how to open it and take it` asks for nothing."""
        for part in SENTENCE_END.split(_NUMBERING.sub("part", aside.text)):
            sentence = part.strip(" ,")
            while courtesy := COURTESY.match(sentence):
                sentence = sentence[courtesy.end() :]
            if aside.whole and OFFER.match(sentence):
                sentence = next((rest for rest in _TURN.split(sentence, maxsplit=1)[1:] if not OFFER.match(rest)), "")
            check_remark(sentence, self.file, aside.line, "steps")
            if aside.whole and (CHAT.match(sentence) or _FIRST_PERSON.match(sentence)):
                said, *turns = re.split(r"(?i)\b(?:but|though|except|however)\b", sentence)
                head, *rest = re.split(r",| and | also |^I.?(?:ll|will) ", said, maxsplit=1)
                if rest and (
                    re.search(r" (?:also|remember|just) ", said) or not re.search(r"\b(?:to|will|should|can)\b", head)
                ):
                    self._refuse_a_step(aside, words_of(rest[0].replace("remember to ", "")), unless_done=True)
                yield from turns
            elif sentence:
                yield sentence

    def _check_title(self, aside: Aside, words: Sequence[str]) -> None:
        if aside.kind != "heading" or not aside.whole or _NUMBERED_STEP.match(aside.text):
            sums_up = aside.kind == "heading" or (aside.whole and aside.text.endswith(":"))
            self._refuse_a_step(aside, words, unless_done=sums_up)
        only_names = self._names_the_plan(aside, words) if aside.whole else self._names_a_part(words)
        if _CODE.search(aside.text) or not only_names:
            raise changes_the_steps(aside.text, self.file, aside.line)

    def _refuse_a_step(self, aside: Aside, words: Sequence[str], unless_done: bool) -> None:
        for text, reading in self._steps_in(words):
            if not (unless_done and self._is_done(reading)):
                fix = "If it is a step, write it like the others. If it is a title, start it with `# `."
                raise InputError(f"{text!r} could be a title or a step", fix, self.file or None, aside.line)

    def _steps_in(self, words: Sequence[str]) -> Iterator[tuple[str, StepReading]]:
        """`Carefully turn on the tap` holds one. `Open Door plan` and `How to open the door` name a task."""
        if words and words[-1] in _PLAN_NOUNS and DETERMINERS.isdisjoint(words):
            return
        for start in (at for at, word in enumerate(words) if self.forms.is_verb(word)):
            if words[start - 1 : start] == ["to"] and words[0] in ("to", *_PLAN_NOUNS, *DETERMINERS, *TITLE_WORDS):
                return
            ends = range(min(len(words), start + MAX_NAME_WORDS), start, -1)
            texts = (" ".join(words[start:end]).rstrip(" ,") for end in ends)
            readings = ((text, found) for text in texts for found in self.forms.readings(text, self.names))
            for text, (action, mentions) in readings:
                if all(m.known for m in mentions.values()) and (
                    mentions or (not action.is_passive and len(words) == 1)
                ):
                    yield text, StepReading(action, mentions)
                    break

    @cached_property
    def _plan(self) -> tuple[set[str], set[str]]:
        """The actions that the steps may be, and the objects that they may name."""
        readings = [reading for step in set(self.steps) for reading in self.forms.readings(step, self.names)]
        named = {x for _, mentions in readings for m in mentions.values() for x in self.names.objects(m)}
        return {iri for action, _ in readings for iri in action.counts_as}, named

    def _is_done(self, reading: StepReading) -> bool:
        """Whether it may sum up steps of the plan, as `Slice the potato:` does."""
        actions, named = self._plan
        things = (self.names.objects(mention) for mention in reading.mentions.values())
        does = reading.action.iri in actions or only_points(reading.action)
        return does and all(not found or found & named for found in things)

    def _things(self, words: Sequence[str]) -> dict[int, set[str]]:
        """By place, the objects of the scene that a word helps to name."""
        spans = ((start, end, self.names.objects(mention)) for start, end, mention in self.names.spans(words))
        return {at: found for start, end, found in spans if found for at in range(start, end)}

    def _is_verb(self, word: str) -> bool:
        forms = stems(word) if word.endswith("ing") else [word]
        return any(form in TASK_VERBS or self.forms.is_verb(form) for form in forms)

    def _names_a_part(self, words: Sequence[str]) -> bool:
        """Above some of the steps, each word must be known, and each thing must be one that the plan names."""
        things = self._things(words)
        rest = [word for at, word in enumerate(words) if at not in things]
        return (
            (LIMITING - {"remaining"} | _CHOICES | {"leave"}).isdisjoint(words)
            and _JOINING.isdisjoint(set(words[:1]) - {"the", "then", "now", "and"})
            and all(found & self._plan[1] or self._is_verb(words[at]) for at, found in things.items())
            and all(
                w in _JOINING or w.isdigit() or self._is_verb(w) or not SECTION_WORDS.isdisjoint(stems(w)) for w in rest
            )
        )

    def _names_the_plan(self, aside: Aside, words: Sequence[str]) -> bool:
        """Above all steps a word may be the writer's own, as in `Sunday brunch`, unless it could make a step."""
        if not _CONDITIONS.isdisjoint(words) or "one of" in " ".join(words):
            return False
        things = self._things(words)
        known = (w in SMALL or self._is_verb(w) or not TITLE_WORDS.isdisjoint(stems(w)) for w in words)
        own = [
            word
            for at, (word, is_known) in enumerate(zip(words, known, strict=True))
            if not is_known and at not in things
        ]
        if not own or aside.kind == "heading":
            return not own or words[0] not in SMALL - DETERMINERS - {"to"}
        if not _PLAN_NOUNS.isdisjoint(words) or words[0].endswith("ing") or words[0] == "to":
            return True
        undone = any(action.iri not in self._plan[0] for action, _ in self.forms.verbs(words))
        return not (things or undone or words[0] in SMALL - DETERMINERS or any(word.endswith("ly") for word in own))
