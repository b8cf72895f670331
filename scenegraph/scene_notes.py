"""The free text of a whole scene, and the list of what a scene says to no effect."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence

from .entries import Entry, Puzzle, Reach
from .free_text import Listing, clauses_of
from .interpretation import Interpreter, may_matter
from .scene import Scene

FEW = 3
"""Objects that a line names. More are counted."""
_STATING = ("is", "are", "was", "were", "has", "have", "here", "there", "present", "in", "on", "at", "with", "near")
"""With one of these, a clause may say that something is there or is so."""


def read_notes(notes: Iterable[str], listed: Sequence[Entry], interpreter: Interpreter) -> list[Puzzle]:
    """Those of the notes that may say something new."""
    listing, puzzles = Listing(listed, interpreter.wording), []
    for text in notes:
        if words := listing.news(text, None):
            named = tuple(other.iri for other in listing.named(text, None))
            puzzles.append(Puzzle(text, may_matter(words), named, reach=_reach(text, words, listing)))
    return puzzles


def _reach(text: str, unexplained: Collection[str], listing: Listing) -> Reach:
    """A lone odd word, as in `Edwardian kitchen`, is about the room. More may tell of a danger or of somebody."""
    wording = listing.wording
    if any(wording.is_known(x) or wording.is_person(x) or listing.named(x, None) for x in unexplained):
        return "any plan"
    for words in clauses_of(text):
        odd = [word for word in words if word in unexplained]
        if len(odd) > 1 or (odd and any(word.casefold() in _STATING or "'" in word for word in words)):
            return "any plan"
    return "room"


def skipped_keys(entries: Iterable[Entry], scene: Scene, is_mapped: bool) -> Iterator[str]:
    ids: dict[str, dict[str, None]] = {}
    for entry in entries:
        for key in (*(key for key, _, _ in entry.remarks), *map(repr, entry.harmless)):
            ids.setdefault(key, {})[entry.id] = None
    for key, found in ids.items():
        yield f"{key} of {', '.join(found) if len(found) <= FEW else f'{len(found)} objects'}"
    if scene.robot and scene.robot.position and not is_mapped:
        yield "the robot's position, since nothing else has one"
    if scene.sightings:
        yield "sightings, which only record what the statements were read from"
