"""Writes the approved axioms as a pack, and the catalog with which Protégé finds its imports."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from xml.dom import minidom

from ...axioms.knowledge import load_ontology
from ...axioms.provenance import EXPORTED, OA
from ...axioms.shipped import DEVICES, PACKS, TERMS
from ...axioms.store.location import FILE_NAME
from ...axioms.store.pack import mark, pack_axioms
from ...axioms.store.records import NAMESPACE, Candidate
from ...axioms.terms import WAS_DERIVED_FROM
from ...base.errors import InputError
from ...base.files import read_bytes, write_text
from ...ontology import catalog
from ...ontology.owl import SWRLB, Annotation, Axiom, Document, Literal, Node
from ...ontology.syntax import write
from ...ontology.syntax.constructs import signature
from ...ontology.syntax.functional_writer import functional
from ...ontology.syntax.standard_names import BUILT_IN, VARIABLES
from ...ontology.syntax.xmltree import decode_document

FilePath = str | os.PathLike[str]
HOUSEHOLD = "https://planvet.example/packs/household"
SYNTAX_OF = {".omn": "manchester", ".owx": "owlxml", ".ttl": "turtle", ".rdf": "rdfxml", ".owl": "rdfxml"}
_PREFIXES = {
    "": NAMESPACE,
    "oa": OA,
    "prov": WAS_DERIVED_FROM.removesuffix("wasDerivedFrom"),
    "pv": TERMS,
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "swrlb": SWRLB,
    "var": VARIABLES,
}


def export(candidates: Sequence[Candidate], path: FilePath, syntax: str | None, ontologies: Sequence[FilePath]) -> None:
    file = Path(path)
    if Path(os.path.realpath(file)).name in (FILE_NAME, catalog.NAME):
        raise InputError("a pack cannot have this name", "Choose another, such as pack.ofn.", os.fspath(path))
    text = pack_text(candidates, syntax or SYNTAX_OF.get(file.suffix.lower(), "functional"))
    needed = _imports(candidates)
    given = load_ontology(ontologies).documents if needed and ontologies else ()
    wanted = {*needed, *DEVICES}
    own = {
        document.iri: Path(document.file).absolute() for document in given if document.iri and document.iri in wanted
    }
    entries = _catalog(file.absolute().with_name(catalog.NAME), {**PACKS, **own})
    write_text(file, text)
    if entries:
        write_text(file.with_name(catalog.NAME), entries)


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


def _catalog(path: Path, files: Mapping[str, Path]) -> str:
    """The catalog with an entry for each of the files, or nothing if it needs no change. Other entries stay."""
    exists = os.path.lexists(path)
    entries = catalog.read_catalog(path, read_bytes) if exists else []

    def is_mapped(iri: str) -> bool:
        entry = catalog.look_up(entries, iri)
        target = entry and catalog.local_path(entry.target_of(iri))
        return bool(target and target.is_file())

    missing = [iri for iri in files if not is_mapped(iri)]
    if not missing:
        return ""
    empty = f'<catalog prefer="public" xmlns="{catalog.NAMESPACE}">\n</catalog>'
    tree = minidom.parseString(decode_document(read_bytes(path), str(path)) if exists else empty)
    root = tree.documentElement
    assert root is not None
    tag = root.tagName.removesuffix("catalog") + "uri"
    for iri in missing:
        elements = [element for element in tree.getElementsByTagName(tag) if element.getAttribute("name") == iri]
        if not elements:
            elements.append(tree.createElement(tag))
            for node in (tree.createTextNode("    "), elements[0], tree.createTextNode("\n")):
                root.appendChild(node)
        elements[0].setAttribute("name", iri)
        elements[0].setAttribute("uri", files[iri].as_uri())
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', *(node.toxml() for node in tree.childNodes), ""])
