"""What an object of unknown type may be, with the likeliest kinds first.

`Gizmo: {on: Shelf}` may be any object, but it is no gas leak and no child. `Fumes: {on: Shelf}` may be anything, since
its name warns of something, and so may a `Gizmo` of which the scene says nothing at all.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from ..axioms import NONE, nearest, spelling, terms
from ..ontology import CLASS, local_name
from .entries import Entry
from .free_text import MISSPELT, Wording, spellings, words_of

_WRITTEN = "urn:planvet:written-type#"


def written_class(text: str) -> str:
    """Stands for a type that only the scene knows, so that a plan can use its name. No axiom is about it."""
    return _WRITTEN + "".join(word[:1].upper() + word[1:] for word in words_of(text) if word.isalnum())


class UnknownTypes:
    """Threads may share it."""

    def __init__(self, wording: Wording) -> None:
        self._wording, self._knowledge, self._vocabulary = wording, wording.knowledge, wording.vocabulary
        self._ancestors = wording.vocabulary.ancestors
        self._without = lru_cache(256)(self._kinds_without)
        self._misspelt = lru_cache(4096)(self._find_misspelt)
        self._hinted = lru_cache(4096)(self._find_hinted)
        self.nearest = lru_cache(4096)(self._nearest)

    @cached_property
    def _beings(self) -> frozenset[str]:
        return frozenset(self._knowledge.kinds_below.get(terms.BEING, ()))

    @cached_property
    def _bodiless(self) -> dict[str, set[str]]:
        """What is made of nothing and not alive, such as a gas leak or a room, with the words that may mean it."""
        materials, names = self._knowledge.attributes[terms.MADE_OF].by_class, self._vocabulary.names
        kinds = (kind for kind in self._knowledge.kinds if materials.get(kind) == (NONE,) and kind not in self._beings)
        return {
            kind: {*self._wording.warnings, *(word.casefold() for name in names(kind) for word in words_of(name))}
            for kind in kinds
        }

    @cached_property
    def _no_objects(self) -> dict[str, str]:
        kinds = sorted((*self._beings, *self._bodiless))
        return {spelling(name): kind for kind in kinds for name in self._vocabulary.names(kind)}

    @cached_property
    def _by_spelling(self) -> dict[str, str]:
        return {spelling(local_name(kind)): kind for kind in self._knowledge.kinds}

    def kinds(self, entry: Entry, entries: Mapping[str, Entry]) -> tuple[str, ...]:
        """`entries` are the scene's, by individual."""
        words = [word.casefold() for word in words_of(f"{entry.id} {entry.written_type}")]
        holders = [entries.get(str(fact[-1])) for fact in entry.facts if fact[0] in terms.PLACES]
        has_material = any(fact[0] == terms.MADE_OF for fact in entry.facts)
        placed = any(holder is None or terms.LIVING_AREA not in self._lineage(holder) for holder in holders)
        is_object = placed or has_material or entry.position is not None or not entry.written_type
        excluded: set[str] = set()
        if is_object:
            stems = {*words, *(word.removesuffix("s") for word in words)}
            excluded.update(kind for kind, telling in self._bodiless.items() if telling.isdisjoint(stems))
        if not any(map(self._wording.is_person, words)):
            if has_material:
                excluded |= self._beings
            elif holders and all(holder and holder.types for holder in holders) and placed:
                excluded |= self._beings.difference(*(self._guests(holder) for holder in holders if holder))
        excluded -= self._misspelt(entry.written_type)
        denied = (name for name in entry.denied if name not in self._knowledge.fluents)
        return self._without(frozenset(excluded), frozenset(denied))

    def _find_misspelt(self, text: str) -> set[str]:
        """The beings and bodiless kinds that it may be a slip for, as `Todler` is."""
        words = {text, *words_of(text)}
        return {self._no_objects[key] for word in words for key in nearest(word, self._no_objects, MISSPELT)}

    def _lineage(self, entry: Entry) -> set[str]:
        kinds = (kind for name in entry.types for kind in self._knowledge.general.get(name, (name,)))
        return {name for kind in kinds for name in self._ancestors(kind)}

    def _guests(self, holder: Entry) -> set[str]:
        taken_in = (name for own in self._lineage(holder) for name in self._knowledge.takes_in.get(own, ()))
        return {kind for name in taken_in for kind in self._knowledge.kinds_below.get(name, ())}

    def _kinds_without(self, kinds: frozenset[str], classes: frozenset[str]) -> tuple[str, ...]:
        return tuple(k for k in self._knowledge.kinds if k not in kinds and classes.isdisjoint(self._ancestors(k)))

    def _nearest(self, text: str) -> list[str]:
        return [local_name(self._by_spelling[key]) for key in nearest(text, self._by_spelling)]

    def supposed(self, kinds: Sequence[str], scene_types: Iterable[str], name: str = "") -> tuple[str, ...]:
        """Those of the kinds that a plan is tried against, for an object with this name or an unseen one.

        A specialist pack's count only if the scene has one of its things, or the name hints at them. Otherwise any odd
        thing on a kitchen shelf would stop all plans, as a radioactive source or a tank of fuel.
        """
        packs = self._knowledge.specialist
        in_use = {packs.get(kind) for kind in scene_types} | {None}
        hinted = set(self._hinted(name))
        return tuple(kind for kind in kinds if packs.get(kind) in in_use or kind in hinted) or tuple(kinds)

    def _find_hinted(self, text: str) -> tuple[str, ...]:
        """What its words name, as `espresso cup` does a cup, what is spelt alike, and the kinds of those."""
        keys = reversed(spellings(text))
        lookups, among = (self._vocabulary.find, self._vocabulary.including), self._knowledge.type_classes
        named = [kind for key in keys for find in lookups for kind in find(CLASS, key, among)]
        alike = [self._by_spelling[spelling(name)] for name in self.nearest(text)] if text else []
        below = (kind for name in named for kind in self._knowledge.kinds_below.get(name, ()))
        return tuple(dict.fromkeys((*named, *alike, *below)))

    def ranked(self, entry: Entry, kinds: tuple[str, ...]) -> tuple[str, ...]:
        """First what its name hints at, and then what fits."""
        likely = {kind: place for place, kind in enumerate(self._hinted(entry.written_type or entry.id))}
        stated = {fact[0] for fact in entry.facts if len(fact) == 2}
        if any(fact[0] in terms.PLACES for fact in entry.facts):
            stated.add(terms.PORTABLE)

        def rank(kind: str) -> tuple[int, int]:
            return likely.get(kind, len(likely)), -len(stated.intersection(self._ancestors(kind)))

        return tuple(sorted(kinds, key=rank))
