"""A file that has been read as far as it can be without its imports."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..owl import Document
from .constructs import signature
from .standard_names import Declared


@dataclass(frozen=True, slots=True)
class DocumentDraft:
    """Manchester syntax and RDF mean nothing until the kind of each name is known, and imports may form a
    cycle. So the loader drafts every file first, then completes each with what its imports declare."""

    iri: str | None
    version_iri: str | None
    imports: tuple[str, ...]
    declared: Callable[[], Declared]
    complete: Callable[[Declared], Document]

    @staticmethod
    def of(document: Document) -> DocumentDraft:
        """The draft of a file in a syntax that needs no declarations."""
        return DocumentDraft(
            document.iri,
            document.version_iri,
            document.imports,
            lambda: signature(document.axioms),
            lambda _: document,
        )
