"""Writes the approved axioms as a pack, and the catalog with which Protégé finds its imports."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...axioms import DEVICES, EXPORTED, OA, PACKS, TERMS, load_ontology, terms
from ...axioms.store import FILE_NAME, NAMESPACE, Candidate, mark, pack_axioms
from ...base import InputError, write_text
from ...ontology import CATALOG_NAME, SWRLB, Annotation, Axiom, Document, Literal, Node, catalog_with
from ...ontology.syntax import BUILT_IN, VARIABLES, functional, signature, write

FilePath = str | os.PathLike[str]
HOUSEHOLD = "https://planvet.example/packs/household"
SYNTAX_OF = {".omn": "manchester", ".owx": "owlxml", ".ttl": "turtle", ".rdf": "rdfxml", ".owl": "rdfxml"}
_PREFIXES = {
    "": NAMESPACE,
    "oa": OA,
    "prov": terms.WAS_DERIVED_FROM.removesuffix("wasDerivedFrom"),
    "pv": TERMS,
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "swrlb": SWRLB,
    "var": VARIABLES,
}


def export(candidates: Sequence[Candidate], path: FilePath, syntax: str | None, ontologies: Sequence[FilePath]) -> None:
    file = Path(path)
    if Path(os.path.realpath(file)).name in (FILE_NAME, CATALOG_NAME):
        raise InputError("a pack cannot have this name", "Choose another, such as pack.ofn.", os.fspath(path))
    text = pack_text(candidates, syntax or SYNTAX_OF.get(file.suffix.lower(), "functional"))
    needed = _imports(candidates)
    given = load_ontology(ontologies).documents if needed and ontologies else ()
    wanted = {*needed, *DEVICES}
    own = {
        document.iri: Path(document.file).absolute() for document in given if document.iri and document.iri in wanted
    }
    entries = catalog_with(file.absolute().with_name(CATALOG_NAME), {**PACKS, **own})
    write_text(file, text)
    if entries:
        write_text(file.with_name(CATALOG_NAME), entries)


def pack_text(candidates: Sequence[Candidate], syntax: str) -> str:
    axioms = pack_axioms(candidates)
    if syntax == "manchester":
        # Without its annotations, a rule that is switched off would be on.
        axioms = [axiom for axiom in axioms if not axiom.is_switched_off]
        axioms = [replace(a, annotations=()) if a.kind in ("DLSafeRule", "Declaration") else a for a in axioms]
    # An import can then tell what the file has lost from what it never had.
    held = tuple(Annotation(EXPORTED, Literal(mark(candidate))) for candidate in candidates)
    # With its names declared, the file reads the same when an editor cannot find its imports.
    used = signature((*held, *axioms))
    declared = (Node(kind, (name,)) for name, kinds in used.items() if name not in BUILT_IN for kind in kinds)
    axioms = [*(Axiom("Declaration", (node,)) for node in declared), *(a for a in axioms if a.kind != "Declaration")]
    axioms.sort(key=lambda axiom: (axiom.kind != "Declaration", functional(axiom), repr(axiom.annotations)))
    imports = (HOUSEHOLD, *_imports(candidates))
    document = Document("", syntax, NAMESPACE.rstrip("#"), None, imports, _PREFIXES, held, tuple(axioms))
    return write(document, syntax)


def _imports(candidates: Sequence[Candidate]) -> list[str]:
    needs = [need for candidate in candidates for need in candidate.vetting.needs]
    for need in needs:
        if not need.ontology:
            fix = "Give it an ontology IRI. Then edit and approve the candidates that use it, so that they record it."
            raise InputError("the pack must import this ontology, which has no IRI", fix, need.file)
    return sorted({need.ontology for need in needs})
