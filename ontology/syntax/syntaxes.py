"""Reads and writes the five OWL 2 syntaxes that Protégé saves. Nothing is skipped: what cannot be read or
written is an `InputError` that names it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from importlib import import_module

from ...base import InputError
from ..owl import OWL, RDF, Document
from .anonymous import kept_apart
from .document_draft import DocumentDraft
from .xmltree import file_iri, read_xml

SYNTAXES = ("rdfxml", "owlxml", "turtle", "functional", "manchester")

_FIRST_WORD = re.compile(r"(?>(?:\s+|#[^\n]*)*)")
_XML = re.compile(r"<[?!]|<[\w.:-]+\s+[\w.:-]+\s*=|<(rdf:RDF|Ontology)\s*/?>")
_FUNCTIONAL = re.compile(r"[A-Z][A-Za-z]+(?>(?:\s+|#[^\n]*)*)\(")
_MANCHESTER = re.compile(r"(Prefix|Ontology|Import|Class|Individual|Datatype|Rule|[A-Z][a-z]+Property):")
_TURTLE = re.compile(r"@prefix|@base|(?i:prefix|base)\s|<[^\s<>]*[:#/][^\s<>]*>|<>|\[\s*(a\s|<|\])|_:")


def scan(text: str, file: str) -> DocumentDraft:
    """Reads a file as far as it can be read without its imports. The content tells the syntax."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    skipped = _FIRST_WORD.match(text)
    start = skipped.end() if skipped else 0
    # Each reader is imported when a file needs it, which keeps rdflib out of a cold start.
    if _XML.match(text, start):
        return _scan_xml(text, file)
    if _FUNCTIONAL.match(text, start):
        from . import functional_reader

        return functional_reader.scan(text, file)
    if _MANCHESTER.match(text, start):
        from . import manchester_reader

        return manchester_reader.scan(text, file)
    if _TURTLE.match(text, start):
        from . import rdf_reader, turtle_triples

        return rdf_reader.scan(turtle_triples.read_turtle(text, file), "turtle")
    problem = "the file is empty" if start == len(text) else "this is not an OWL file"
    fix = "Give an ontology in RDF/XML, OWL/XML, Turtle, Functional or Manchester syntax."
    raise InputError(problem, fix, file, text.count("\n", 0, start) + 1 if start < len(text) else 1)


def _scan_xml(text: str, file: str) -> DocumentDraft:
    root = read_xml(text, file, file_iri(file))
    is_rdf = any(namespace == RDF for namespace, _ in root.attributes)
    if (root.namespace, root.name) == (OWL, "Ontology") and not is_rdf:
        from . import owlxml_reader

        return owlxml_reader.scan(root, file)
    if root.namespace != RDF and not is_rdf:
        fix = "OWL in XML starts with <rdf:RDF> or <Ontology>, in the RDF or the OWL namespace."
        raise InputError(f"this is XML that starts with <{root.name}>, and not OWL", fix, file, root.line)
    from . import rdf_reader, rdfxml_triples

    return rdf_reader.scan(rdfxml_triples.read_rdfxml(root, file), "rdfxml")


def parse(text: str, file: str, declared: Mapping[str, frozenset[str]] = {}) -> Document:
    """One file. `declared` gives the kinds of the entities in the files that it imports."""
    return scan(text, file).complete(declared)


def write(document: Document, syntax: str) -> str:
    """The same document always gives the same text. An axiom that the syntax cannot hold is an error."""
    if syntax not in SYNTAXES:
        raise InputError(f"there is no syntax called '{syntax}'", f"Choose one of {', '.join(SYNTAXES)}.")
    text: str = import_module(f".{syntax}_writer", __package__).write(kept_apart([document])[0])
    return text
