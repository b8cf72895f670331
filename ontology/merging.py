"""Joins an import closure into one document."""

from __future__ import annotations

from .loader import Ontology
from .owl import Document


def merged(ontology: Ontology) -> Document:
    """It has no imports. Its name and its annotations are those of the last file, which nothing else imports."""
    main = ontology.documents[-1]
    prefixes: dict[str, str] = {}
    for document in ontology.documents:
        prefixes.update(document.prefixes)
    axioms = tuple(dict.fromkeys(ontology.axioms))
    return Document(main.file, main.syntax, main.iri, main.version_iri, (), prefixes, main.annotations, axioms)
