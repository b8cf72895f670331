"""Writes OWL 2 Functional syntax."""

from __future__ import annotations

from collections.abc import Mapping

from ..owl import XSD, Annotation, Axiom, Document, Literal, Term
from .refusal import refuse_carriage_returns, writing
from .standard_names import abbreviated, quoted, writable_prefixes


def functional(item: Term | Axiom) -> str:
    """A term or an axiom with full IRIs and no annotations."""
    if isinstance(item, Axiom):
        item = Axiom(item.kind, item.args)
    return _written(item, {})


def write(document: Document) -> str:
    prefixes = writable_prefixes(document.prefixes)
    for axiom in document.axioms:
        with writing(axiom, "functional"):
            refuse_carriage_returns(axiom)
    names = " ".join(abbreviated(iri, {}) for iri in (document.iri, document.version_iri) if iri)
    lines = [
        *(f"Prefix({prefix}:=<{namespace}>)" for prefix, namespace in prefixes.items()),
        "",
        f"Ontology({names}",
        *(f"Import({abbreviated(iri, {})})" for iri in document.imports),
        *(_written(annotation, prefixes) for annotation in document.annotations),
        "",
        *(_written(axiom, prefixes) for axiom in document.axioms),
        ")",
    ]
    return "\n".join(lines) + "\n"


def _written(item: Term | Axiom | Annotation, prefixes: Mapping[str, str]) -> str:
    if isinstance(item, str):
        return abbreviated(item, prefixes)
    if isinstance(item, int):
        return str(item)
    if isinstance(item, Literal):
        if item.language:
            return f"{quoted(item.text)}@{item.language}"
        if item.datatype == XSD + "string":
            return quoted(item.text)
        return f"{quoted(item.text)}^^{abbreviated(item.datatype, prefixes)}"
    if isinstance(item, Annotation):
        item = Axiom("Annotation", (item.property, item.value), item.annotations)
    if item.kind == "AnonymousIndividual":
        return f"_:{item.args[0]}"
    annotations = item.annotations if isinstance(item, Axiom) else ()
    parts: list[Term | Annotation] = [*annotations, *item.args]
    inside = " ".join(_written(part, prefixes) for part in parts)
    if item.kind == "Facet":
        return inside
    return f"({inside})" if item.kind in ("ObjectProperties", "DataProperties") else f"{item.kind}({inside})"
