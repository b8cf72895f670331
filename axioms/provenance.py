"""Says where an axiom comes from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..ontology import Axiom, Document, Literal, Term, iris
from .implications import directed
from .shipped import TERMS
from .terms import WAS_DERIVED_FROM
from .vocabulary import LABEL, Vocabulary

OA = "http://www.w3.org/ns/oa#"
SELECTOR, EXACT, PREFIX, SUFFIX = (OA + name for name in ("TextQuoteSelector", "exact", "prefix", "suffix"))
MANUAL, PAGE, SECTION, GROUNDS = (TERMS + name for name in ("manual", "page", "section", "grounds"))
DRAFTED_BY, APPROVED_BY, EXPORTED = (TERMS + name for name in ("draftedBy", "approvedBy", "exported"))


@dataclass(frozen=True)
class ProofAxiom:
    text: str
    source: str


class Provenance:
    def __init__(self, documents: Sequence[Document], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._by_file = {
            document.file: [a.value for a in document.annotations if a.property == WAS_DERIVED_FROM]
            for document in documents
        }

    def of_axiom(self, axiom: Axiom) -> str:
        """Its own annotation, or else that of a class that it concludes, or else that of its file."""
        sources = [a.value for a in axiom.annotations if a.property == WAS_DERIVED_FROM]
        if sources:
            return self._cite(sources, [a.value for a in axiom.annotations if a.property == SECTION])
        return self.of_names([name for part in directed(axiom) for name in iris(part.args[1])], axiom.file)

    def of_names(self, names: Sequence[str], file: str) -> str:
        for name in names:
            # A citation vouches for the axioms written beside it, not for those that other files add.
            if notes := [n for n in self._vocabulary.notes(name, WAS_DERIVED_FROM) if n.file == file]:
                sections = [note for note in self._vocabulary.notes(name, SECTION) if note.file == file]
                return self._cite([note.value for note in notes], [note.value for note in sections])
        return self._cite(self._by_file.get(file, []), []) or f"{Path(file).name or 'planvet'}, with no source given"

    def _cite(self, sources: Sequence[Term], sections: Sequence[Term]) -> str:
        cited = dict.fromkeys(self._record(source) or self._text(source) for source in sources)
        return ", ".join(filter(None, ["; ".join(cited), "; ".join(map(self._text, sections))]))

    def _record(self, source: Term) -> str:
        """`"The sentence." (Title, p. 4; approved by Name)`, for a source that a workspace describes."""

        def said(annotation: str) -> str:
            notes = self._vocabulary.notes(source, annotation) if isinstance(source, str) else []
            return notes[-1].text if notes else ""

        what = f'"{said(EXACT)}"' if said(EXACT) else said(GROUNDS)
        place = ", ".join(filter(None, [said(MANUAL), said(PAGE) and f"p. {said(PAGE)}"]))
        details = "; ".join(filter(None, [place, said(APPROVED_BY) and f"approved by {said(APPROVED_BY)}"]))
        return f"{what} ({details})" if what and details else what or details

    def _text(self, value: Term) -> str:
        if isinstance(value, str) and self._vocabulary.notes(value, LABEL):
            return self._vocabulary.label(value)
        return value.text if isinstance(value, Literal) else str(value)
