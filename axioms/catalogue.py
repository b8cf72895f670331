"""The knowledge in force as entries that a person can search: hazards, kinds of thing, properties and actions."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from ..base import InputError
from ..ontology import CLASS, DATA_PROPERTY, OBJECT_PROPERTY, RDFS, Axiom, iris, local_name
from ..ontology.syntax import render
from .hazards import describe
from .implications import directed
from .knowledge import Knowledge
from .provenance import ProofAxiom
from .terms import HAZARD
from .vocabulary import spelling, suggestion

KINDS = ("hazard", "action", "class", "property")
_DEFINITIONS = ("http://www.w3.org/2004/02/skos/core#definition", RDFS + "comment")


@dataclass(frozen=True)
class CatalogueEntry:
    name: str
    iri: str
    kind: str
    """hazard, action, class or property."""
    label: str
    meaning: str
    severity: str | None
    fix: str
    """A name in braces stands for an object or a step of the plan."""
    pack: str
    axioms: tuple[ProofAxiom, ...]
    """Those that conclude a hazard, or say something of any other name."""


class Catalogue:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, vocabulary = knowledge, knowledge.vocabulary
        self._actions = {action.iri for action in knowledge.actions}
        self._about: dict[str, list[Axiom]] = defaultdict(list)
        self._files: dict[str, str] = {}
        for axiom in knowledge.axioms:
            if axiom.kind == "Declaration":
                self._files.update({name: axiom.file for name in iris(axiom) if name not in self._files})
            elif not any(name.startswith("urn:planvet:") for name in iris(axiom)):
                for name in self._subjects(axiom):
                    self._about[name].append(axiom)
        names = (name for kind in (CLASS, OBJECT_PROPERTY, DATA_PROPERTY) for name in vocabulary.entities.get(kind, ()))
        self.entries = sorted(map(self._entry, names), key=lambda e: (KINDS.index(e.kind), e.name.casefold()))
        self._texts = [
            " ".join(
                [*vocabulary.names(e.iri), e.meaning, e.pack, *(f"{a.text} {a.source}" for a in e.axioms)]
            ).casefold()
            for e in self.entries
        ]

    def _subjects(self, axiom: Axiom) -> set[str]:
        ancestors = self._knowledge.vocabulary.ancestors
        concluded = {name for part in directed(axiom) for name in iris(part.args[1])}
        if isinstance(first := axiom.args[0], str):
            return {first} | {
                name for name in concluded if HAZARD in ancestors(name) and HAZARD not in ancestors(first)
            }
        return concluded or set(iris(axiom))

    def _entry(self, iri: str) -> CatalogueEntry:
        vocabulary, provenance = self._knowledge.vocabulary, self._knowledge.provenance
        cited = [ProofAxiom(render(axiom), provenance.of_axiom(axiom)) for axiom in self._about.get(iri, ())]
        for annotation in ("usage", "blockedWhen", "unsuitedWhen", "effect", "temporalRule"):
            notes = vocabulary.notes(iri, annotation)
            cited += (ProofAxiom(f"{annotation}: {n.text}", provenance.of_names([iri], n.file)) for n in notes)
        hazard = describe(iri, vocabulary) if HAZARD in vocabulary.ancestors(iri)[1:] else None
        other = "action" if iri in self._actions else "class" if vocabulary.has(CLASS, iri) else "property"
        defined = (note.text for annotation in _DEFINITIONS for note in vocabulary.notes(iri, annotation))
        return CatalogueEntry(
            local_name(iri),
            iri,
            "hazard" if hazard else other,
            vocabulary.label(iri),
            hazard.sentence if hazard else next(defined, ""),
            hazard.severity if hazard else None,
            hazard.fix if hazard else "",
            Path(self._files.get(iri, "")).stem,
            tuple(dict.fromkeys(cited)),
        )

    def search(self, words: str = "", kind: str | None = None) -> list[CatalogueEntry]:
        """Those that have every word. One with the words in its name comes first."""
        wanted, name = words.casefold().split(), spelling(words)
        found = (e for e, text in zip(self.entries, self._texts, strict=True) if all(word in text for word in wanted))
        return sorted(
            (entry for entry in found if kind in (None, entry.kind)),
            key=lambda entry: (spelling(entry.name) != name, name not in spelling(entry.name)),
        )

    def named(self, name: str) -> list[CatalogueEntry]:
        """By IRI, local name or label. Two packs may use one name."""
        key = spelling(name)
        found = [entry for entry in self.entries if name == entry.iri or key == spelling(entry.name)]
        if not (found := found or [entry for entry in self.entries if key == spelling(entry.label)]):
            fix = suggestion(name[:200], (entry.name for entry in self.entries))
            raise InputError(f"the ontology has nothing called {name[:200]!r}", fix)
        return found
