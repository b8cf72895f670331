"""Chores: verbs that stand for several steps, such as `toast` or `do the dishes`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from .actions import Slot, read_usage
from .terms import CHORE
from .vocabulary import Note, Vocabulary

HOME = "home"
"""In a method, `?home` is where the scene has the item."""


class Method(NamedTuple):
    """`?target in ?item if ?item is Toaster => [pick ?target]; put ?target in ?item; run ?item for 2 min`."""

    usage: tuple[Slot, ...]
    conditions: tuple[str, ...]
    steps: tuple[str, ...]
    """One in square brackets is taken only where it can be, and changes something."""
    note: Note


class Chore(NamedTuple):
    iri: str
    label: str
    verbs: tuple[str, ...]
    methods: tuple[Method, ...]
    """In the order of their files. The first that fits is taken."""
    aims: tuple[str, ...]
    """Conditions of a goal. With any, a task may be done in another way that brings them about."""
    signs: tuple[Method, ...]
    """For a rule: each step or state of one of these is a way in which the chore is done."""


def read_chores(vocabulary: Vocabulary, roles: Mapping[str, str]) -> list[Chore]:
    for annotation in ("method", "aim", "happensWhen"):
        for subject, notes in vocabulary.annotated(annotation).items():
            if CHORE not in vocabulary.ancestors(subject):
                raise notes[0].error(f"it has {annotation}, but is not a chore", "Make it a subclass of Chore.")

    def methods(iri: str, annotation: str) -> tuple[Method, ...]:
        notes = sorted(vocabulary.notes(iri, annotation), key=lambda note: (note.line or 0, note.text))
        return tuple(_method(note, roles) for note in notes)

    return [
        Chore(
            iri,
            vocabulary.label(iri),
            tuple(vocabulary.names(iri)),
            methods(iri, "method"),
            tuple(note.text for note in vocabulary.notes(iri, "aim")),
            methods(iri, "happensWhen"),
        )
        for iri in vocabulary.below(CHORE)
        if iri != CHORE
    ]


def _method(note: Note, roles: Mapping[str, str]) -> Method:
    head, arrow, body = note.text.partition("=>")
    if not arrow or not body.strip():
        raise note.error(f"{note.text!r} has no steps", "Write it as: ?target => open ?target; close ?target")
    usage, *guard = re.split(r"(?:^| )if ", head.strip(), maxsplit=1)
    if unbound := set(re.findall(r"\?(\w+)", note.text)) - {HOME, *re.findall(r"\?(\w+)", usage)}:
        raise note.error(f"?{min(unbound)} is not in the usage of {note.text!r}", "Name it before the arrow.")
    conditions = tuple(guard[0].split(" and ")) if guard else ()
    return Method(read_usage(usage, note, roles), conditions, tuple(map(str.strip, body.split(";"))), note)
