"""Collects the axioms of one draft, and gives its new classes, individuals and properties their names."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import count

from ...axioms import LABEL, TERMS, Knowledge, spelling, terms
from ...axioms.store import NAMESPACE
from ...ontology import CLASS, DATA_PROPERTY, INDIVIDUAL, XSD, Axiom, Literal, Node, Term, entities, local_name
from ...ontology.compiled import atoms
from .phrases import camel

_MEANING = ("unlessStated", "holdsWhen", "phrase", "usage", "unsuitedWhen", "blockedWhen", "effect", "effort")


class DraftNames:
    def __init__(self, knowledge: Knowledge, taken: Collection[str] = ()) -> None:
        self.knowledge, self.vocabulary = knowledge, knowledge.vocabulary
        self.notes: list[str] = []
        self.used: list[str] = []
        """Classes that only an annotation's text names."""
        self._taken = {local_name(iri) for iri in taken}
        self._axioms: list[Axiom] = []
        self._parents: dict[str, list[str]] = {}
        self._terms: dict[str, str] = {}
        self._labels: dict[str, str] = {}
        self._foreign = {
            local_name(iri) for names in self.vocabulary.entities.values() for iri in names if not _is_ours(iri)
        }

    def ancestors(self, iri: str) -> set[str]:
        above = (name for parent in self._parents.get(iri, ()) for name in self.ancestors(parent))
        return {*self.vocabulary.ancestors(iri), *above}

    def label(self, iri: str) -> str:
        return self._labels.get(iri) or self.vocabulary.label(iri)

    def spelt(self, iri: str) -> str:
        """As an annotation's text names it. Only a shipped name can be short: no later name can take its place."""
        return f"<{iri}>" if ":" in iri and not iri.startswith(TERMS) else local_name(iri)

    def equip(self, iri: str, affordance: str) -> None:
        """A new term must afford what its sentence does to it. A known one is left as it is."""
        if iri in self._terms.values() and affordance not in self.ancestors(iri):
            self._parents[iri].append(affordance)
            self.state("SubClassOf", iri, affordance)

    def is_a_guess(self, iri: str) -> bool:
        """A new term that is like no known one."""
        return iri in self._terms.values() and self._parents[iri][0] == terms.PORTABLE

    def defined(self, label: str) -> str:
        """The object type that this draft has already proposed under that label."""
        return self._terms.get(spelling(label), "")

    def pieces_of(self, kind: str) -> list[str]:
        """The types by which a scene can list a piece of it, without the whole."""
        found = []
        for piece in self.vocabulary.below(TERMS + "FoodPiece") if kind else ():
            for rule in self.knowledge.program.derivers.get(piece, ()):
                reads = {atom.predicate for atom in atoms(rule.body)}
                if terms.PIECE_OF in reads and any(kind in self.ancestors(name) for name in reads):
                    found.append(piece)
        return [piece for piece in dict.fromkeys(found) if not (self.ancestors(piece) - {piece}) & {kind, *found}]

    def state(self, kind: str, *args: Term) -> None:
        self._axioms.append(Axiom(kind, args))

    def annotate(self, iri: str, annotation: str, text: str) -> None:
        self.state("AnnotationAssertion", annotation if ":" in annotation else TERMS + annotation, iri, Literal(text))

    def declare(self, name: str, label: str, parents: Sequence[str] = (), kind: str = CLASS) -> str:
        """The same words give the same name in every draft, so that drafts share their terms."""
        name = name if name[:1].isalpha() else f"The{name}"
        iri = NAMESPACE + (f"{name}Term" if name in self._foreign else name)
        self.state("Declaration", Node(kind, (iri,)))
        self.annotate(iri, LABEL, self._labels.setdefault(iri, label))
        self._parents.setdefault(iri, []).extend(parents)
        for parent in parents:
            self.state(*(("ClassAssertion", parent, iri) if kind == INDIVIDUAL else ("SubClassOf", iri, parent)))
        return iri

    def hazard(self, label: str, parent: str) -> str:
        """Two hazards never share a name, or each would take the other's rules and citation."""
        stem = camel(label)[:60] or "Hazard"
        tried = (f"{stem}{n if n > 1 else ''}" for n in count(1))
        used = self._taken | self._foreign | {local_name(iri) for iri in (*self.knowledge.predicates, *self._parents)}
        return self.declare(next(name for name in tried if name not in used), label, [parent])

    def term(self, label: str, parents: Sequence[str], material: str = "") -> str:
        iri = self._terms[spelling(label)] = self.declare(camel(label), label, parents)
        if material:
            self.annotate(iri, "unlessStated", f"madeOf: <{material}>")
        self.notes.append(f"New term: '{label}'. The rule applies where a scene gives an object this type.")
        return iri

    def substance(self, label: str, like: str) -> str:
        kinds = self.vocabulary.types.get(like, [like])
        name = camel(label)
        self.notes.append(f"New substance: '{label}'. The rule applies where a scene names it.")
        return self.declare(name[0].lower() + name[1:], label, kinds, INDIVIDUAL)

    def quality(self, label: str, owner: str) -> str:
        iri = self.declare(camel(label), label, [TERMS + "ByProperty"])
        for kind in (owner or terms.PORTABLE, *self.pieces_of(owner)):
            self.annotate(kind, "unlessStated", f"<{iri}>: false | true")
        self.notes.append(f"New property: '{label}'. Where a scene does not say and it matters, planvet asks.")
        return iri

    def quantity(self, name: str, label: str) -> str:
        iri = self.declare(name, label, kind=DATA_PROPERTY)
        self.state("DataPropertyDomain", iri, terms.PHYSICAL_OBJECT)
        self.state("DataPropertyRange", iri, XSD + "decimal")
        self.notes.append(f"New property: '{label}'. Where a scene does not give it and it matters, planvet asks.")
        return iri

    def mass(self) -> str:
        """A stated mass, or else an open one that only drafted rules read. The packs take a missing one as light."""
        iri = self.declare("massInKilograms", "mass in kilograms", kind=DATA_PROPERTY)
        self.state("DataPropertyRange", iri, XSD + "decimal")
        self.annotate(iri, "phrase", "has a mass in kilograms of")
        self.state("SubDataPropertyOf", TERMS + "mass", iri)
        self.annotate(terms.PHYSICAL_OBJECT, "unlessStated", f"<{iri}>: any")
        self.notes.append("Where a scene gives no mass and it matters to this rule, planvet asks.")
        return iri

    def axioms(self) -> tuple[Axiom, ...]:
        """With all that approved drafts say of the terms that it uses, so that retiring those breaks nothing."""
        found = list(dict.fromkeys(self._axioms))
        seen = set(self._parents)
        found += [copy for iri in self.used if iri not in seen for copy in self._about(CLASS, iri)]
        for axiom in found:
            for kind, iri in entities(axiom) if axiom.is_logical else ():
                if iri not in seen:
                    seen.add(iri)
                    found += self._about(kind, iri)
        return tuple(dict.fromkeys(found))

    def _about(self, kind: str, iri: str) -> list[Axiom]:
        if iri.startswith((TERMS, "http://www.w3.org/")):
            return []
        found = [Axiom("Declaration", (Node(kind, (iri,)),))]
        if _is_ours(iri):
            place = {INDIVIDUAL: -1}.get(kind, 0)
            found += [Axiom(a.kind, a.args) for a in self.knowledge.axioms if a.is_logical and a.args[place] == iri]
            notes = [
                (name, n) for name in (LABEL, *(TERMS + m for m in _MEANING)) for n in self.vocabulary.notes(iri, name)
            ]
            defaults = (n for notes in self.vocabulary.annotated("unlessStated").values() for n in notes)
            notes += [(TERMS + "unlessStated", note) for note in defaults if note.text.startswith(f"<{iri}>:")]
            found += [Axiom("AnnotationAssertion", (name, note.subject, note.value)) for name, note in notes]
        return found


def _is_ours(iri: str) -> bool:
    return iri.startswith(NAMESPACE)
