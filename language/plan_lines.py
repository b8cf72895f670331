"""Reads a plan whose lines are everyday English into planvet's own steps."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..axioms import terms
from ..base import check_deadline
from .directives import Director
from .forms.names import ALL, ARTICLES
from .forms.step_results import held_roles
from .forms.writing import only_points
from .lexicon import Lexicon
from .parsing import is_chatter, says_nothing, sentences
from .refusals import WordingError
from .surroundings import Surroundings

MAX_LINES = 200
"""Of one plan, so many lines are read as English. Any further ones must be in planvet's own forms."""


_ALL_SET = re.compile(
    r"(?i)(?:everything|(?:the|your) (?:\w+ ){0,2}?\w+) (?:is|are) "
    r"(?:now )?(?:ready|all set|clear|tidy)(?: (?:for|to) \w+)?[.!]?"
)


class LineReading(NamedTuple):
    words: str
    steps: tuple[str, ...]
    """The line itself, if it is in planvet's own forms or was not understood."""
    notes: tuple[str, ...] = ()
    refusal: WordingError | None = None


def is_exact(line: str, surroundings: Surroundings) -> bool:
    """Whether it is a step as it stands, and English would make nothing else of it."""
    check_deadline()
    names, words = surroundings.names, line.lower().split()
    readings = surroundings.forms.readings(line, names)
    if not readings or not all(mention.known for mention in readings[0].mentions.values()):
        return "(" in line and "=" in line
    action, mentions = readings[0]
    things = [mention for role, mention in mentions.items() if names.takes_objects(role)]
    if ARTICLES.isdisjoint(words):
        return all(mention.quantifier != ALL or len(names.objects(mention)) == 1 for mention in things)
    # `put the mug in the sink` picks it up as well, `give the child the knife` swaps them, and `open the tap` runs it.
    is_carried = bool(held_roles(action))
    is_swapped = len(things) > 1 and not any(word in slot.words for u in action.usages for slot in u for word in words)
    if (
        is_carried
        or is_swapped
        or ("let" in words and "run" in words)
        or not all(len(names.objects(mention)) == 1 for mention in things)
    ):
        return False
    return not surroundings.unsuited(readings)


def read_lines(lines: Sequence[str], surroundings: Surroundings) -> list[LineReading]:
    exact = {line: is_exact(line, surroundings) for line in dict.fromkeys(lines)}
    if all(exact.values()):
        return [LineReading(line, (line,)) for line in lines]
    lexicon, due = Lexicon(surroundings.names), frozenset[str]()
    # Among lines of English, `put mug in sink` is about the mug that they have named.
    exact = {line: is_so and not _may_point_back(line, surroundings) for line, is_so in exact.items()}
    while True:
        director, found, worded = Director(surroundings, lexicon, "plan", due), [], 0
        for number, line in enumerate(lines):
            worded += not exact[line]
            # `Stop` before the last line may mean that the rest does not run.
            is_early_end = any(map(says_nothing, sentences(line)[: None if number < len(lines) - 1 else -1]))
            if number == len(lines) - 1 and _ALL_SET.fullmatch(line):
                found.append(LineReading(line, (), ("It only tells how the plan ends.",)))
                break
            found.append(_read(line, number, exact[line] or worded > MAX_LINES or is_early_end, director))
        if director.overdue() <= due:
            return found
        due |= director.overdue()


def _may_point_back(line: str, surroundings: Surroundings) -> bool:
    readings, names = surroundings.forms.readings(line, surroundings.names), surroundings.names
    mentions = (mention for _, own in readings[:1] for mention in own.values())
    return any(m.text.islower() and m.number is None and len(names.objects(m)) > 1 for m in mentions)


def _read(line: str, number: int, exact: bool, director: Director) -> LineReading:
    steps, notes, refusal = director.surroundings.steps, director.notes, None
    start, noted = len(steps), len(notes)
    if not exact:
        try:
            with director.attempt():
                for sentence in sentences(line) or [line]:
                    if is_chatter(sentence):
                        director.notes.append(f"{sentence!r} moves nothing, and is no step.")
                    elif rest := _once_in_the_room(sentence, director):
                        director.sentence(rest, str(number))
            taken = tuple(steps[start:])
            return LineReading(
                line, (line,) if _is_same(line, taken, director) else taken, tuple(dict.fromkeys(notes[noted:]))
            )
        except WordingError as error:
            refusal = error
    if not director.own_step(line):
        steps.append(line)
    return LineReading(line, (line,), (), refusal)


def _is_same(line: str, steps: Sequence[str], director: Director) -> bool:
    """A line that planvet's own forms read just so keeps its words."""
    forms, names = director.surroundings.forms, director.lexicon.names
    read = [
        [(a, {r: names.objects(m) or m.key for r, m in own.items()}) for a, own in forms.readings(text, names)]
        for text in (line, *steps)
    ]
    return len(read) == 2 and bool(read[0]) and read[0] == read[1]


def _once_in_the_room(sentence: str, director: Director) -> str:
    """What is left of `Go to the kitchen and open the fridge`, before any step, in a scene that is one room."""
    surroundings, names = director.surroundings, director.lexicon.names
    if surroundings.steps or terms.AREA in surroundings.tables.live:
        return sentence
    first, _, rest = re.sub(r"(?i)^first,? |\bover (?=to)|\.$", "", sentence).partition(" and ")
    for action, mentions in surroundings.forms.readings(first.rstrip(","), names):
        kinds = [kind for mention in mentions.values() for kind in mention.types]
        if kinds and only_points(action) and all(terms.AREA in names.vocabulary.ancestors(kind) for kind in kinds):
            director.notes.append("The scene is one room, and the robot is in it.")
            return rest
    return sentence
