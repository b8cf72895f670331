"""The free text of a whole scene, and the list of what a scene says to no effect."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from .interpretation import Entry, Interpreter, Puzzle, may_matter
from .model import Scene
from .wording import Listing

FEW = 3
"""Objects that a line names. More are counted."""


def read_notes(notes: Iterable[str], listed: Sequence[Entry], interpreter: Interpreter) -> list[Puzzle]:
    """Those of the notes that may say something new."""
    listing, puzzles = Listing(listed, interpreter.wording), []
    for text in notes:
        if words := listing.news(text, None):
            named = tuple(other.iri for other in listing.named(text, None))
            # With a word that the ontology knows, or an object's name, it may be about anything.
            pervasive = any(listing.wording.is_known(word) or listing.named(word, None) for word in words)
            puzzles.append(Puzzle(text, may_matter(words), named, pervasive=pervasive))
    return puzzles


def skipped_keys(entries: Iterable[Entry], scene: Scene) -> Iterator[str]:
    ids: dict[str, dict[str, None]] = {}
    for entry in entries:
        for key, _, _ in entry.remarks:
            ids.setdefault(key, {})[entry.id] = None
    for key, found in ids.items():
        yield f"{key} of {', '.join(found) if len(found) <= FEW else f'{len(found)} objects'}"
    if any(thing.position for thing in scene.objects):
        yield "position, which pairs a tap with its sink and makes nothing near anything"
    if scene.sightings:
        yield "sightings, which only record what the statements were read from"
