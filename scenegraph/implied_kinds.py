"""What a scene says without a key for it: the noodles of a `bowl of noodles`, and the kind of person that an age is."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal

from ..axioms import terms
from ..ontology import Literal
from .entries import Entry, Puzzle, individual
from .scene import Statement
from .word_parts import Statements, WordParts

_OF_THE_VESSEL = (terms.OPEN, terms.ON, terms.LOCKED)
_LOOSE_IN = {terms.FLOOR, terms.AREA, terms.FILLABLE, terms.BASIN}


def give_contents(
    holder: Entry, entries: dict[str, Entry], parts: WordParts, speaks_of: Callable[[Statement], set[str]]
) -> Iterator[tuple[Entry, Statements]]:
    """Adds them to `entries`, and gives each with what its name says.

    A state of the dish is that of the food too. Where the food's own words differ, only a harmful one is.
    """
    if terms.EMPTY in holder.claimed:
        return
    for number, reading in enumerate(holder.contents, 1):
        id = f"{holder.id} contents{f' {number}' * (number > 1)}"
        if id in entries:
            continue  # A run has written it down, with where it is now.
        content = entries[id] = Entry(id, individual(id), reading.types, is_implied=True)
        own = {name for said in reading.stated for name in speaks_of(said)}
        unshared = {*_OF_THE_VESSEL, *(own - parts.harmful)}
        shared = (f for f in holder.facts if f[0] == terms.TEMPERATURE or (len(f) == 2 and f[0] not in unshared))
        content.facts = [(name, content.iri, *value) for name, _, *value in shared]  # type: ignore[misc]
        lacking = {parts.knowledge.opposites.get(name) for name in parts.harmful}
        undenied = {*_OF_THE_VESSEL, terms.DIRTY, *(own - lacking)}
        content.denied = [name for name in holder.denied if name not in undenied]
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
    """A child of two is a toddler. A baby of seven is not understood, since months may be meant."""
    ages = [Decimal(fact[-1].text) for fact in entry.facts if fact[0] == terms.AGE and isinstance(fact[-1], Literal)]
    stated = parts.lineage((*entry.types, *(fact[0] for fact in entry.facts if len(fact) == 2)))
    if not ages or terms.PERSON not in stated:
        return
    vocabulary, fitting = parts.vocabulary, []
    aged = vocabulary.annotated("aged")
    for name, notes in aged.items():
        span = parts.knowledge.data[terms.AGE].interval(notes[-1].text)
        if span and any(span[0] <= age < span[1] for age in ages):
            fitting.append((name, entry.iri))
        # An adult may be frail at any age, so only the widest kind must fit.
        elif span and name in stated and aged.keys().isdisjoint(vocabulary.ancestors(name)[1:]):
            hint = f"The type {vocabulary.label(name)} is for ages of {notes[-1].text}."
            hint += " Write the unit, as in `7 months`, or give a type that fits the age."
            entry.unread.append(Puzzle(f"age: {float(ages[0]):.3g}", hint, reach="any plan"))
    entry.facts += fitting
