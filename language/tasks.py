"""Reads an instruction as what a plan must do, in order. No word is skipped."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..scenegraph import Question
from .directives import Directive, Director
from .function_words import meaning, words_in
from .lexicon import Lexicon
from .parsing import sentences
from .plain_orders import PlainOrders
from .refusals import NotUnderstoodError, WordingError
from .remarks import Remarks, remark_cuts
from .surroundings import Surroundings

MAX_DIRECTIVES = 48
MAX_PIECES = 6


class UnreadClause(NamedTuple):
    words: str
    why: str
    objects: tuple[str, ...] = ()
    """What it names in the scene."""
    question: Question | None = None
    absent: bool = False
    """It is understood, and is about something that the scene lacks."""
    fix: str = ""
    for_a_model: bool = False
    """Whether it failed on its wording alone."""


class TaskReading(NamedTuple):
    parts: list[Directive | UnreadClause]
    notes: tuple[str, ...] = ()
    closings: tuple[str, ...] = ()
    """Steps that nobody asked for, and that end a good draft."""
    told: tuple[str, ...] = ()
    """Sentences that ask for nothing, and were not understood. A person must say whether a plan keeps to them."""


def read_task(instruction: str, surroundings: Surroundings) -> TaskReading:
    lexicon, due = Lexicon(surroundings.names), frozenset[str]()
    talk = PlainOrders(surroundings.forms, surroundings.names).is_small_talk
    while True:
        told: list[str] = []
        director, parts = Director(surroundings, lexicon, "task", due), list[Directive | UnreadClause]()
        for number, sentence in enumerate(sentences(instruction)):
            try:
                parts += _directed(sentence, str(number), director)
            except WordingError as error:
                if (rest := _beside_a_remark(sentence, str(number), director)) is not None:
                    parts += rest
                elif lexicon.tells(sentence) and not talk(sentence):
                    director.events.remember(director.things.mentioned(sentence))
                    told.append(sentence)
                elif not talk(sentence):
                    parts += _in_pieces(sentence, error, director)
        if director.overdue() <= due:
            break
        due |= director.overdue()
    if not 0 < len(parts) <= MAX_DIRECTIVES:
        why = f"it needs from 1 to {MAX_DIRECTIVES} things to do"
        parts = [UnreadClause(instruction, why, tuple(r.name for r in director.things.mentioned(instruction)))]
    return TaskReading(parts, tuple(dict.fromkeys(director.notes)), tuple(director.closings()), tuple(told))


def unread_in(instruction: str, surroundings: Surroundings) -> list[UnreadClause]:
    return [part for part in read_task(instruction, surroundings).parts if isinstance(part, UnreadClause)]


def _directed(text: str, key: str, director: Director) -> list[Directive]:
    start = len(director.directives)
    if not director.own_condition(text.rstrip(".;")):
        director.sentence(text, key)
    return director.directives[start:]


def _beside_a_remark(sentence: str, key: str, director: Director) -> list[Directive] | None:
    for remark, rest, leads in remark_cuts(sentence):
        with suppress(WordingError), director.attempt():
            found = _directed(rest, key, director) if not leads else []
            if not Remarks(director.things).is_idle(remark):
                raise WordingError(f"{remark!r} may be more than a remark")
            director.events.remember(director.things.mentioned(remark, whole=True)[:1])
            director.notes.append(f"{remark!r} is a remark, and adds no step.")
            return _directed(rest, key, director) if leads and rest else found
    return None


def _in_pieces(sentence: str, error: WordingError, director: Director) -> Sequence[Directive | UnreadClause]:
    """The orders before the part that fails still hold a planner to the task."""

    def unread(words: str, why: WordingError) -> UnreadClause:
        director.things.earlier[:] = [tuple(director.things.mentioned(words))]
        nouns, vague = (
            tuple(r.name for r in director.things.mentioned(words)),
            isinstance(why, NotUnderstoodError) and not why.question,
        )
        return UnreadClause(words.rstrip(" .!"), why.problem, nouns, why.question, why.absent, why.fix, vague)

    words = words_in(sentence)
    cuts = [at for at, word in enumerate(words[:-1]) if at and word.text in (",", "and", "then")]
    for at in reversed(cuts[:MAX_PIECES]):
        rest = next((w for w in words[at:] if w.text not in (",", "and", "then")), words[-1])
        if not meaning("DETERMINER", rest.text) and not meaning("LINK", rest.text):
            with suppress(WordingError):
                before = _directed(sentence[: words[at].start], sentence, director)
                try:
                    _directed(sentence[rest.start :], sentence, director)
                    return [*before, unread(sentence[rest.start :], error)]
                except WordingError as later:
                    return [*before, unread(sentence[rest.start :], later)]
    return [unread(sentence, error)]
