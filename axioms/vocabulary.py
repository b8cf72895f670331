"""The names of an ontology: their kinds, hierarchy and annotations, and how people spell them."""

from __future__ import annotations

import difflib
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..base import InputError
from ..ontology import RDFS, Axiom, Literal, Node, Term, local_name
from .shipped import PACKS, TERMS
from .terms import SYNONYMS

LABEL = RDFS + "label"
_SHIPPED = frozenset(map(str, PACKS.values()))


@lru_cache(maxsize=16384)
def spelling(text: str) -> str:
    """What is left of a name without case, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def nearest(text: str, names: Iterable[str], likeness: float = 0.6) -> list[str]:
    by_spelling = {spelling(name): name for name in names}
    return [by_spelling[key] for key in difflib.get_close_matches(spelling(text), by_spelling, 3, likeness)]


def suggestion(text: str, names: Iterable[str]) -> str:
    close = nearest(text, names)
    return f"The nearest names are: {', '.join(close)}." if close else "No known name is near it."


class Note(NamedTuple):
    """An annotation's value, and where it was written."""

    subject: str
    value: Term
    file: str
    line: int | None

    @property
    def text(self) -> str:
        return self.value.text if isinstance(self.value, Literal) else str(self.value)

    def error(self, problem: str, fix: str) -> InputError:
        return InputError(f"{local_name(self.subject)}: {problem}", fix, self.file, self.line)


class Vocabulary:
    def __init__(self, axioms: Sequence[Axiom]) -> None:
        self.entities: dict[str, dict[str, None]] = {}
        self.ranges: dict[str, Term] = {}
        self.domains: dict[str, Term] = {}
        self.types: dict[str, list[str]] = {}
        self._notes: dict[str, dict[str, list[Note]]] = {}
        self._declared_in: dict[str, set[str]] = {}
        parents: dict[str, set[str]] = {}
        for axiom in axioms:
            self._read(axiom, parents)
        names = [iri for entities in self.entities.values() for iri in entities]
        self._ancestors = {iri: _reachable(iri, parents) for iri in (*names, *parents)}
        self._below: dict[str, list[str]] = {}
        for name, ancestors in self._ancestors.items():
            for above in ancestors:
                self._below.setdefault(above, []).append(name)
        self._individuals: dict[str, list[str]] = {}
        for x, types in self.types.items():
            for name in dict.fromkeys(name for kind in types for name in self.ancestors(kind)):
                self._individuals.setdefault(name, []).append(x)
        self._by_local_name: dict[str, list[str]] = {}
        for iri in dict.fromkeys(names):
            self._by_local_name.setdefault(local_name(iri), []).append(iri)
        self._labels = {iri: self._english(notes) for iri, notes in self.annotated(LABEL).items()}
        self._heirs: dict[str, list[str]] = {}
        for iri, notes in self.annotated("replaces").items():
            for note in notes:
                self._heirs.setdefault(note.text, []).append(iri)
        self._by_spelling = {kind: self._index(entities) for kind, entities in self.entities.items()}
        self._including: dict[str, tuple[str, ...]] = {}
        for iri, notes in self.annotated("includes").items():
            for key in {spelling(name) for note in notes for name in note.text.split("|")} - {""}:
                self._including[key] = (*self._including.get(key, ()), *self._heirs.get(iri, (iri,)))

    def _read(self, axiom: Axiom, parents: dict[str, set[str]]) -> None:
        match axiom.kind, axiom.args:
            case "Declaration", (Node(kind, (str(iri),)),):
                self.entities.setdefault(kind, {})[iri] = None
                self._declared_in.setdefault(iri, set()).add(axiom.file)
            case "AnnotationAssertion", (str(annotation), str(subject), value):
                note = Note(subject, value, axiom.file, axiom.line)
                self._notes.setdefault(annotation, {}).setdefault(subject, []).append(note)
            case "SubClassOf" | "SubObjectPropertyOf" | "SubDataPropertyOf", (str(sub), sup):
                parents.setdefault(sub, set()).update(_conjuncts(sup))
            case "EquivalentClasses", args:
                for name in args:
                    if isinstance(name, str):
                        parents.setdefault(name, set()).update(c for arg in args for c in _conjuncts(arg))
            case "ObjectPropertyRange" | "DataPropertyRange", (str(role), value):
                self.ranges[role] = value
            case "ObjectPropertyDomain" | "DataPropertyDomain", (str(role), value):
                self.domains[role] = value
            case "ClassAssertion", (expression, str(individual)):
                self.types.setdefault(individual, []).extend(_conjuncts(expression))

    def _index(self, entities: Collection[str]) -> dict[str, tuple[tuple[str, ...], tuple[str, ...]]]:
        """A name's own spelling or label comes before another's synonym, and a user's name before a shipped one."""
        own: dict[str, dict[str, None]] = {}
        synonyms: dict[str, dict[str, None]] = {}
        worded = {spelling(name) for iri in entities for name in self.names(iri)[1:]}
        for iri in sorted(entities, key=self.is_shipped):
            # `boiler` is the word for a heating boiler, whatever the class `Boiler` is for.
            is_taken = spelling(local_name(iri)) in worded and self.is_shipped(iri)
            labels = [note.text for note in self._notes.get(LABEL, {}).get(iri, ())]
            meant = dict.fromkeys(self._heirs.get(iri, (iri,)))
            for name in (*[local_name(iri)] * (not is_taken), *labels):
                own.setdefault(spelling(name), {}).update(meant)
            for name in self.names(iri)[is_taken:]:
                synonyms.setdefault(spelling(name), {}).update(meant)
        return {key: (tuple(own.get(key, ())), tuple(iris)) for key, iris in synonyms.items()}

    def find(self, kind: str, text: str, among: Iterable[str] | None = None) -> tuple[str, ...]:
        """The entities of a kind that are called so, or failing that, have it as a synonym."""
        own, synonyms = self._by_spelling.get(kind, {}).get(spelling(text), ((), ()))
        alike = self._by_local_name.get(text, ())
        exact = [iri for iri in alike if iri not in own and self.has(kind, iri)] if len(alike) == 1 else []
        exact = [iri for iri in exact if iri not in self._heirs]
        for group in ((*exact, *(iri for iri in own if not exact or local_name(iri) == text)), synonyms):
            if fitting := tuple(iri for iri in group if among is None or iri in among):
                return fitting
        return ()

    def including(self, kind: str, text: str, among: Collection[str]) -> tuple[str, ...]:
        """The entities that list it as a narrower kind: a kiwi is a fruit, but `the kiwi` is not any fruit."""
        return tuple(iri for iri in self._including.get(spelling(text), ()) if iri in among and self.has(kind, iri))

    def resolve(self, name: str, kinds: Sequence[str], note: Note) -> str:
        """The entity that an annotation's text means by a local name or an `<IRI>`."""
        declared = [self.entities.get(kind, {}) for kind in kinds]
        found = [name[1:-1]] if name.startswith("<") else self._by_local_name.get(name, [])
        found = [iri for iri in found if any(iri in entities for entities in declared)]
        if len(found) > 1:
            # A user's new name must not change what a shipped pack means, nor the other way round.
            home = note.subject.removesuffix(local_name(note.subject))
            found = [iri for iri in found if note.file in self._declared_in[iri]] or found
            found = [iri for iri in found if iri.removesuffix(name) == home] or found
        if len(found) == 1:
            return found[0]
        if found:
            raise note.error(f"{name} is ambiguous", f"Write one of: {', '.join(f'<{iri}>' for iri in found)}.")
        known = (local_name(iri) for entities in declared for iri in entities)
        raise note.error(f"{name} is not a declared {' or '.join(kinds)}", suggestion(name, known))

    def check_replacements(self, kinds: Collection[str]) -> None:
        """Replacing anything but a kind of object, such as a state, would switch hazards off unseen."""
        for iri, notes in self.annotated("replaces").items():
            shipped = [kind for kind in kinds if self.is_shipped(kind)]
            for note in notes:
                if note.text not in shipped:
                    name = local_name(note.text)
                    fix = f"Name one, as in `pv:replaces pv:Autoclave`. {suggestion(name, map(local_name, shipped))}"
                    raise note.error(f"it replaces {name}, which is not a shipped kind of object", fix)
                if iri not in kinds or iri in self._heirs:
                    fix = "Put `pv:replaces` on a class of your own that is a subclass of a shipped type."
                    raise note.error("only a kind of object can replace another", fix)

    def has(self, kind: str, iri: str) -> bool:
        return iri in self.entities.get(kind, ())

    def is_shipped(self, iri: str) -> bool:
        return not _SHIPPED.isdisjoint(self._declared_in.get(iri, ()))

    def ancestors(self, iri: str) -> tuple[str, ...]:
        """The name itself, then its stated superclasses or superproperties, nearest first."""
        return self._ancestors.get(iri, (iri,))

    def below(self, iri: str) -> list[str]:
        return list(self._below.get(iri, ()))

    def individuals(self, name: str) -> list[str]:
        return self._individuals.get(name, [])

    def annotation_properties(self) -> Iterable[str]:
        return self._notes

    def annotated(self, annotation: str) -> dict[str, list[Note]]:
        """By subject. A bare name is one of planvet's own annotations."""
        return self._notes.get(annotation if ":" in annotation else TERMS + annotation, {})

    def notes(self, iri: str, annotation: str) -> list[Note]:
        return self.annotated(annotation).get(iri, [])

    def inherited(self, iri: str, annotation: str) -> Note | None:
        """The nearest one. Of several on one name, the last counts, so that a later file can override."""
        return next((notes[-1] for name in self.ancestors(iri) if (notes := self.notes(name, annotation))), None)

    def flag(self, iri: str, annotation: str) -> bool:
        note = self.inherited(iri, annotation)
        if note and note.text.lower() not in ("true", "false", "1", "0"):
            raise note.error(f"{annotation} is {note.text!r}", "Write true or false.")
        return note is not None and note.text.lower() in ("true", "1")

    def label(self, iri: str) -> str:
        return self._labels.get(iri) or local_name(iri)

    @staticmethod
    def _english(notes: Sequence[Note]) -> str:
        english = (n for n in notes if isinstance(n.value, Literal) and n.value.language[:2] in ("", "en"))
        return next((note.text for note in english), "")

    def names(self, iri: str) -> list[str]:
        return [
            local_name(iri),
            *(note.text for kind in (LABEL, *SYNONYMS) for note in self.notes(iri, kind)),
        ]


def _conjuncts(expression: Term) -> Iterator[str]:
    if isinstance(expression, str):
        yield expression
    elif isinstance(expression, Node) and expression.kind == "ObjectIntersectionOf":
        for arg in expression.args:
            yield from _conjuncts(arg)


def _reachable(start: str, parents: dict[str, set[str]]) -> tuple[str, ...]:
    order, seen = [start], {start}
    for name in order:
        fresh = sorted(parents.get(name, set()) - seen)
        order += fresh
        seen.update(fresh)
    return tuple(order)
