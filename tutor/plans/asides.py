"""Decides whether a title, a comment or chat may be skipped. What could change the steps is an error."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ...ontology.errors import InputError
from ...scenegraph.formats.documents import shown
from ...scenegraph.formats.listing import CHAT, COURTESY, OFFER, SENTENCE_END
from .grammar import MAX_NAME_WORDS, Grammar
from .names import Names
from .plan import Aside
from .stemming import stems
from .words import DETERMINERS, FLOW, LIMITING, SMALL, TASK_VERBS, TITLE_WORDS, word_set, words_of

MAX_LISTED = 40
_PLAN_NOUNS = word_set("plan plans steps actions task instructions procedure routine sequence recipe checklist how")
_CHOICES = word_set("or option options choice choices one try backup emergency extra bonus each every any again")
_NUMBERING = re.compile(
    r"(?i)\b(?:phase|part|stage|section|sub-?task|sub-?goal|task|steps?) ?#?(?:\d+(?: ?(?:-|to) ?\d+)?|[a-f]|[ivx]+"
    r"|one|two|three|four|five|six)\b|\b\d+[ -](?:steps?|actions)\b|\bv\d+\b"
)
_TURN = re.compile(r"(?i), (?:and|but|then) | but ")
_CODE = re.compile(r"[\u00d7=<>{}\[\]~]|\w\(|^for \S+ in |^with \S+(?: as \S+)?:$")
_ONE_FUNCTION = re.compile(r"def \w+\((?:robot|self)?\)(?: -> None)?:")
_REPEATS = re.compile(
    r"(?i)\b(?:optional(?:ly)?|repeat(?:ed|edly)?|twice|thrice|\w+ times(?<!all times)|x ?\d+|\d+ ?x|in parallel"
    r"|any order|reverse|only (?:if|when)"
    r"|(?:skip|omit|ignore|leave out|swap) (?:this|these|that|it|the (?:first|last|final|next)|steps?|lines?)"
    r"|(?:if|as|when) (?:needed|necessary|required|desired|asked))\b"
)
_BARE_BAN = re.compile(r"(?i)(?:do not|don.t|never|avoid)(?: (?:do|run|execute|use))?(?: th\w+(?: \w+)?)?\W*$")


def check_remark(text: str, file: str, line: int | None) -> None:
    """A comment or a note is free text, until it says whether or how often steps run."""
    opening = words_of(text)[:1]
    about_steps = re.search(r"(?i)\b(?:do not|don.t|never) (?:do|run|execute)\b.*\b(?:steps?|below|follow)", text)
    if (
        not (FLOW | {"only", "when", "or"}).isdisjoint(opening)
        or _REPEATS.search(text)
        or about_steps
        or _is_bare_ban(text)
    ):
        raise _changes_the_steps(text, file, line)


def _is_bare_ban(text: str) -> bool:
    return _BARE_BAN.match(text) is not None and not re.search(r"(?i)\b(?:the|thaw|throw) ", text)


def check_asides(asides: Sequence[Aside], grammar: Grammar, names: Names, file: str) -> None:
    for aside in asides:
        if aside.kind in ("comment", "key") or (aside.whole and _ONE_FUNCTION.fullmatch(aside.text)):
            continue
        for sentence, is_chat in _sentences(aside, file):
            words = words_of(sentence)
            if aside.kind != "heading" and (step := _step_in(words, grammar, names)):
                fix = "If it is a step, write it like the others. If it is a title, start it with `# `."
                raise InputError(f"{step!r} could be a title or a step", fix, file or None, aside.line)
            if not is_chat and (_CODE.search(aside.text) or not _only_names(words, aside, grammar, names)):
                raise _changes_the_steps(aside.text, file, aside.line)


def listed(asides: Sequence[Aside]) -> list[str]:
    """For the report."""
    lines = list(dict.fromkeys(f"the {aside.kind} {shown(aside.text)}" for aside in asides))
    return lines if len(lines) <= MAX_LISTED else [*lines[:MAX_LISTED], f"{len(lines) - MAX_LISTED} more like these"]


def _changes_the_steps(text: str, file: str, line: int | None) -> InputError:
    fix = "Write out just the steps that run, in their order. If it only describes them, reword it or remove it."
    problem = f"{shown(text)} is not understood, and could change whether or how often steps run"
    return InputError(problem, fix, file or None, line)


def _sentences(aside: Aside, file: str) -> Iterator[tuple[str, bool]]:
    """What is left to check, and whether it is part of chat. `Here is how to open it and take it` asks for nothing."""
    for part in SENTENCE_END.split(_NUMBERING.sub("part", aside.text)):
        sentence = part.strip(" ,")
        while courtesy := COURTESY.match(sentence):
            sentence = sentence[courtesy.end() :]
        if OFFER.match(sentence):
            sentence = next((rest for rest in _TURN.split(sentence, maxsplit=1)[1:] if not OFFER.match(rest)), "")
        check_remark(sentence, file, aside.line)
        if CHAT.match(sentence):
            said, *turns = re.split(r"(?i)\b(?:but|though|except|however)\b", sentence)
            head, *rest = re.split(r",| and ", said, maxsplit=1)
            yield from ((text, True) for text in rest if not re.search(r"\b(?:to|will|should|can)\b", head))
            yield from ((text, False) for text in turns)
        elif sentence:
            yield sentence, False


def _step_in(words: Sequence[str], grammar: Grammar, names: Names) -> str:
    """`Carefully turn on the tap` holds one. `Open Door plan` and `How to open the door` name a task."""
    if words and words[-1] in _PLAN_NOUNS and DETERMINERS.isdisjoint(words):
        return ""
    for start in range(len(words)):
        if words[start - 1 : start] == ["to"] and words[0] in ("to", *_PLAN_NOUNS, *DETERMINERS, *TITLE_WORDS):
            break
        for end in range(min(len(words), start + MAX_NAME_WORDS), start, -1):
            for action, mentions in grammar.readings(text := " ".join(words[start:end]), names):
                if all(m.known for m in mentions.values()) and (mentions or (action.effects and len(words) == 1)):
                    return text.rstrip(" ,")
    return ""


def _only_names(words: Sequence[str], aside: Aside, grammar: Grammar, names: Names) -> bool:
    """Whether the words only say what the steps are for.

    Above some of the steps, each word must be known. Above all of them, a word may be the writer's own, as in
    `Sunday brunch`, unless it could be a verb for something in the scene.
    """
    words = words[2:] if words[:2] in (["after", "that"], ["when", "done"], ["when", "finished"]) else words
    if not (LIMITING | _CHOICES).isdisjoint(words):
        return False
    known: set[int] = set()
    things = False
    for start, end, mention in names.spans(words):
        known.update(range(start, end))
        things = things or bool(names.objects(mention))
    own = [word for at, word in enumerate(words) if at not in known and not _is_title_word(word, grammar, names)]
    if not own:
        return True
    if not aside.whole or any(word.endswith("ly") for word in own):
        return False
    is_named = not _PLAN_NOUNS.isdisjoint(words) or words[0].endswith("ing") or words[0] == "to"
    return is_named or not (things or words[0] in SMALL - DETERMINERS or not "".join(own).isalpha())


def _is_title_word(word: str, grammar: Grammar, names: Names) -> bool:
    return word in SMALL or any(
        stem in TITLE_WORDS or stem in TASK_VERBS or grammar.is_verb(stem) or names.interpreter.classes(stem)
        for stem in stems(word)
    )
