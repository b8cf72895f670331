"""What a scene says without a key for it: the noodles of a `bowl of noodles`, and the kind of person that an age is."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from decimal import Decimal

from ..axioms import terms
from ..ontology import Literal
from .entries import Entry, individual
from .word_parts import Statements, WordParts

_OF_THE_VESSEL = (terms.OPEN, terms.ON, terms.LOCKED)
_LOOSE_IN = {terms.FLOOR, terms.AREA, terms.FILLABLE, terms.BASIN}


def give_contents(holder: Entry, entries: dict[str, Entry]) -> Iterator[tuple[Entry, Statements]]:
    """Adds them to `entries`, and gives each with what its name says. A state of the dish is that of the food too."""
    if terms.EMPTY in holder.claimed:
        return
    for number, reading in enumerate(holder.contents, 1):
        id = f"{holder.id} contents{f' {number}' * (number > 1)}"
        if id in entries:
            continue  # A run has written it down, with where it is now.
        content = entries[id] = Entry(id, individual(id), reading.types, is_implied=True)
        shared = (f for f in holder.facts if f[0] == terms.TEMPERATURE or (len(f) == 2 and f[0] not in _OF_THE_VESSEL))
        content.facts = [(name, content.iri, *value) for name, _, *value in shared]  # type: ignore[misc]
        content.denied = [name for name in holder.denied if name not in _OF_THE_VESSEL]
        content.stated = {*(fact[0] for fact in content.facts), *content.denied}
        content.facts.append((terms.LIES_AT, content.iri, holder.iri))
        yield content, reading.statements


def unpack_spills(entries: Mapping[str, Entry], parts: WordParts) -> None:
    """`Petrol` on a shelf is a can of it. On the floor or in a pan it may be loose, so its type is not known."""
    if liquids := [entry for entry in entries.values() if entry.is_liquid]:
        by_iri = {entry.iri: entry for entry in entries.values()}
        for entry in liquids:
            holders = (by_iri.get(str(fact[-1])) for fact in entry.facts if fact[0] in terms.PLACES)
            if any(_LOOSE_IN & parts.lineage(x.types) for x in holders if x):
                entry.types = ()


def sort_by_age(entry: Entry, parts: WordParts) -> None:
    """A child of two is a toddler."""
    ages = [Decimal(fact[-1].text) for fact in entry.facts if fact[0] == terms.AGE and isinstance(fact[-1], Literal)]
    if ages and terms.PERSON in parts.lineage(entry.types):
        for name, notes in parts.vocabulary.annotated("aged").items():
            span = parts.knowledge.data[terms.AGE].interval(notes[-1].text)
            if span and any(span[0] <= age < span[1] for age in ages):
                entry.facts.append((name, entry.iri))
