"""Drafts again from a reviewer's own words."""

from __future__ import annotations

import re
from collections.abc import Collection

from ...axioms import Knowledge
from ...axioms.store import NAMESPACE
from ...base import InputError
from ...ontology import Axiom, iris
from .drafters import EmbeddedDrafter
from .passage import Passage

MAX_CHARACTERS = 2000
_FIX = (
    "Write short commands, such as: Never put a grape in the microwave. Do not run the blender while it is open. "
    "Unplug the iron before filling it. A wok is a kind of pan."
)


def redraft(words: str, knowledge: Knowledge, taken: Collection[str] = ()) -> tuple[tuple[Axiom, ...], tuple[str, ...]]:
    """The axioms of all the sentences, and notes. It is an error if any part is not understood."""
    if not words.strip() or len(words) > MAX_CHARACTERS:
        raise InputError(f"the wording is empty or has more than {MAX_CHARACTERS} characters", _FIX)
    drafter, axioms, notes = EmbeddedDrafter(knowledge), list[Axiom](), list[str]()
    for sentence in filter(str.strip, re.split(r"(?<=[.!])\s+(?=[A-Z])|\n", words)):
        used = {name for axiom in axioms for name in iris(axiom) if name.startswith(NAMESPACE)}
        drafting = drafter.draft(Passage(sentence), {*taken, *used})
        left_out = [note for draft in drafting.drafts for note in draft.notes if note.startswith("Left out: ")]
        if why := [*drafting.unread, *left_out]:
            raise InputError(f"in {sentence.strip()!r}, {why[0].removeprefix('Left out: ')}", _FIX)
        axioms += [axiom for draft in drafting.drafts for axiom in draft.axioms]
        notes += [note for draft in drafting.drafts for note in draft.notes]
    return tuple(dict.fromkeys(axioms)), tuple(dict.fromkeys(notes))
