"""Action models, read from the annotations of the subclasses of Action."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from ..base import SECONDS
from ..ontology import CLASS, local_name
from ..ontology.compiled import Var
from .amounts import seconds_in, unit_of
from .query_language import ActionEffect, ClauseReader, QueryClause
from .terms import ACTION, ARGUMENT, PLAIN_PARAMETERS, TOUCHING
from .vocabulary import Note, Vocabulary, spelling, suggestion

_ANNOTATIONS = (
    "usage",
    "default",
    "fetches",
    "firstDoes",
    "blockedWhen",
    "unsuitedWhen",
    "effect",
    "endEffect",
    "takes",
)


class Slot(NamedTuple):
    """One place in a usage: a parameter, or one of several fixed words."""

    role: str | None
    words: frozenset[str] = frozenset()
    optional: bool = False


class Precondition(NamedTuple):
    clause: QueryClause
    code: str
    message: str
    fix: str


class Default(NamedTuple):
    role: str
    clause: QueryClause
    message: str
    fix: str


class Errand(NamedTuple):
    """Steps that an action takes first by itself, where the query matches."""

    clause: QueryClause
    steps: tuple[tuple[str, tuple[tuple[str, str | Var], ...]], ...]
    """Each action, and each of its parameters with what fills it: one of the whole step, or a variable of the query."""


@dataclass(frozen=True)
class ActionModel:
    """An action with all that it inherits. A precondition's query matches when the action cannot run."""

    iri: str
    label: str
    verbs: tuple[str, ...]
    usages: tuple[tuple[Slot, ...], ...]
    defaults: tuple[Default, ...]
    preconditions: tuple[Precondition, ...]
    effects: tuple[ActionEffect, ...]
    travel: tuple[ActionEffect, ...]
    """The effects of `Action` itself, which take the robot to what any step names."""
    counts_as: frozenset[str]
    touches: bool
    effort: float
    """What it costs a repair to add this step."""
    waits: bool
    """Whether it lasts as long as the world takes."""
    fail_safe: bool
    """Whether it may be taken to remove a hazard."""
    shorthand: bool
    """Whether other steps do the same, so that a rule about its verb alone would miss them."""
    step_units: frozenset[str]
    """Words that make its amount the number of steps that it lasts."""
    unit: str
    """Of its amount, or empty if that is a plain number."""
    lasts_its_amount: bool
    duration: Decimal
    """In seconds, when the step states none."""
    end_effects: tuple[ActionEffect, ...]
    """They apply once its time has passed."""
    fetches: tuple[Default, ...]
    """How it finds a tool that the step does not name. Only temporal rules see that."""
    begins_with: str
    ends_with: str
    """The actions that it does to its tool on the side, if any."""
    errands: tuple[Errand, ...]

    @property
    def is_passive(self) -> bool:
        """Whether it is not meant to change anything. A wait is not, whatever effects a pack has given it."""
        return self.waits or not self.effects


def read_roles(vocabulary: Vocabulary) -> dict[str, str]:
    return {local_name(iri): iri for iri in (*vocabulary.below(ARGUMENT), *PLAIN_PARAMETERS) if iri != ARGUMENT}


def read_actions(vocabulary: Vocabulary, roles: Mapping[str, str]) -> list[ActionModel]:
    for annotation in _ANNOTATIONS:
        for subject, notes in vocabulary.annotated(annotation).items():
            if ACTION not in vocabulary.ancestors(subject):
                raise notes[0].error(f"it has {annotation}, but is not an action", "Make it a subclass of Action.")
    effect_in = cache(lambda note: ClauseReader(note, vocabulary, roles).effect(note.text))
    check_in = cache(lambda note, code: _precondition(note, code, ClauseReader(note, vocabulary, roles)))
    usable = (iri for iri in vocabulary.below(ACTION) if vocabulary.inherited(iri, "usage"))
    return [_model(iri, vocabulary, roles, effect_in, check_in) for iri in usable]


def _model(
    iri: str,
    vocabulary: Vocabulary,
    roles: Mapping[str, str],
    effect_in: Callable[[Note], ActionEffect],
    check_in: Callable[[Note, str], Precondition],
) -> ActionModel:
    """`effect_in` and `check_in` read each annotation once, however many actions inherit it."""
    family = vocabulary.ancestors(iri)

    def inherited(annotation: str) -> list[Note]:
        return sorted((note for name in family for note in vocabulary.notes(name, annotation)), key=lambda n: n.text)

    def notes(annotation: str) -> Iterator[tuple[Note, ClauseReader]]:
        return ((note, ClauseReader(note, vocabulary, roles)) for note in inherited(annotation))

    codes = {"unsuitedWhen": "B2", "blockedWhen": "B1"}
    preconditions = [check_in(note, code) for annotation, code in codes.items() for note in inherited(annotation)]

    def finders(annotation: str) -> Iterator[Default]:
        for note, reader in notes(annotation):
            name, _, text = note.text.partition(":")
            role = _role(name.strip(), roles, note)
            query, message, fix = _with_message(text)
            yield Default(role, reader.query(query, Var(name.strip())), message, fix)

    def on_the_side(annotation: str) -> str:
        if (note := vocabulary.inherited(iri, annotation)) is None:
            return ""
        if not vocabulary.inherited(note.text, "usage"):
            raise note.error(f"its {annotation} is no action with a usage", "Name one, such as Picking.")
        return note.text

    nearest = next(found for name in family if (found := vocabulary.notes(name, "usage")))
    aliases = [str(note.value) for note in vocabulary.notes(iri, "countsAs")]
    for alias in aliases:
        vocabulary.resolve(f"<{alias}>", [CLASS], vocabulary.notes(iri, "countsAs")[0])
    unit, waits = unit_of(iri, vocabulary) or "", vocabulary.flag(iri, "waits")
    return ActionModel(
        iri=iri,
        label=vocabulary.label(iri),
        verbs=tuple(vocabulary.names(iri)),
        usages=tuple(read_usage(note.text, note, roles) for note in sorted(nearest, key=lambda n: n.text)),
        defaults=tuple(sorted(finders("default"), key=lambda default: len(default.clause.roles))),
        preconditions=tuple(preconditions),
        effects=tuple(effect_in(note) for note in inherited("effect") if note.subject != ACTION),
        travel=tuple(effect_in(note) for note in inherited("effect") if note.subject == ACTION),
        counts_as=frozenset((*family, *aliases)),
        touches=any(name in family for name in TOUCHING),
        effort=_effort(vocabulary.inherited(iri, "effort")),
        waits=waits,
        fail_safe=vocabulary.flag(iri, "failSafe"),
        shorthand=vocabulary.flag(iri, "shorthand"),
        step_units=frozenset(spelling(word) for note in inherited("stepUnit") for word in note.text.split("|")),
        unit=unit,
        lasts_its_amount=waits and unit == SECONDS,
        duration=seconds_in(vocabulary.inherited(iri, "takes")),
        end_effects=tuple(effect_in(note) for note in inherited("endEffect")),
        fetches=tuple(finders("fetches")),
        begins_with=on_the_side("beginsWith"),
        ends_with=on_the_side("endsWith"),
        errands=tuple(_errand(note, reader, vocabulary, roles) for note, reader in notes("firstDoes")),
    )


def _precondition(note: Note, code: str, reader: ClauseReader) -> Precondition:
    query, message, fix = _with_message(note.text)
    return Precondition(reader.query(query), code, message or f"{query} holds.", fix)


def _errand(note: Note, reader: ClauseReader, vocabulary: Vocabulary, roles: Mapping[str, str]) -> Errand:
    query, _, text = note.text.partition("=>")
    steps, finds = [], dict[Var, None]()
    for name, *given in (part.split() or [""] for part in text.split(",")):
        iri = vocabulary.resolve(name, [CLASS], note)
        usages = (read_usage(usage.text, usage, roles) for usage in vocabulary.notes(iri, "usage"))
        fitting = [own for usage in usages if len(own := [slot.role for slot in usage if slot.role]) == len(given)]
        if not given or not fitting:
            raise note.error(f"no usage of {name} takes {len(given)} names", "Write it as: QUERY => Opening ?item.")
        fillers: list[str | Var] = [roles.get(x.lstrip("?")) or Var(x.lstrip("?")) for x in given]
        finds |= dict.fromkeys(x for x in fillers if isinstance(x, Var))
        steps.append((iri, tuple(zip(min(fitting), fillers, strict=True))))
    return Errand(reader.query(query, *finds), tuple(steps))


def _effort(note: Note | None) -> float:
    if note and note.text.strip().lower() == "never":
        return math.inf
    if note and not (re.fullmatch(r"[0-9]{1,4}(\.[0-9]+)?", note.text.strip()) and float(note.text) >= 1):
        raise note.error(f"its effort is {note.text!r}", "Write a number from 1 up, or never.")
    return float(note.text) if note else 1.0


def read_laws(vocabulary: Vocabulary) -> list[ActionEffect]:
    notes = [note for found in vocabulary.annotated("law").values() for note in found]
    laws = [ClauseReader(note, vocabulary, {}).effect(note.text) for note in notes]
    for law in laws:
        if law.creates:
            raise law.clause.note.error("a law cannot make new objects", "Move `new` to an action's effect.")
        if law.steps:
            raise law.clause.note.error("a law cannot increase or decrease an amount", "Give the amount a rate.")
    return laws


def _with_message(text: str) -> tuple[str, str, str]:
    query, _, rest = text.partition("=>")
    message, _, fix = rest.partition("|")
    return query.strip(), message.strip(), fix.strip()


def _role(name: str, roles: Mapping[str, str], note: Note) -> str:
    if name not in roles:
        raise note.error(f"{name} is not a parameter", f"Make it a subproperty of argument. {suggestion(name, roles)}")
    return roles[name]


def read_usage(text: str, note: Note, roles: Mapping[str, str]) -> tuple[Slot, ...]:
    slots = []
    for word in text.split():
        if word.startswith("?"):
            slots.append(Slot(_role(word[1:], roles, note)))
        elif re.fullmatch(r"\[[\w|]+\]|[\w|]+", word):
            slots.append(Slot(None, frozenset(map(spelling, word.split("|"))), word.startswith("[")))
        else:
            raise note.error(f"cannot read {word!r} in its usage", "Write ?parameter, word|word or [word|word].")
    return tuple(slots)
