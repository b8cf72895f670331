"""Writes RDF/XML. rdflib's writer is not used: its order changes from run to run."""

from __future__ import annotations

import re

from ...base import InputError
from ..owl import OWL, XSD, Document, Literal, Node, Term
from .rdf_graph import FIRST, REST, TYPE
from .rdf_mapping import Triples
from .refusal import writing
from .standard_names import SWRL
from .xmltree import escaped

_XML_NAME = re.compile(
    r"[A-Za-z_\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u00ff][A-Za-z0-9_.\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u00ff-]*\Z"
)


def write(document: Document) -> str:
    writer = _RdfXmlWriter(Triples(document, "rdfxml"))
    with writing(document, "rdfxml"):
        # Writing a node can add the cells of a list to the roots.
        blocks = ["\n".join(writer.node(subject, "    ")) for subject in writer.roots]
        namespaces = "\n         ".join(
            f'xmlns{":" * bool(prefix)}{prefix}="{escaped(namespace)}"' for prefix, namespace in writer.prefixes.items()
        )
    return "\n\n".join([f'<?xml version="1.0" encoding="UTF-8"?>\n<rdf:RDF {namespaces}>', *blocks, "</rdf:RDF>\n"])


class _RdfXmlWriter:
    def __init__(self, triples: Triples) -> None:
        self.triples = triples
        self.prefixes = dict(triples.prefixes)
        self.roots = triples.roots()

    def _tag(self, iri: str) -> str:
        found = _XML_NAME.search(iri)
        if found is None or not found.start():
            raise InputError(f"the property <{iri}> does not end in an XML name", "Save it in Turtle.")
        namespace = iri[: found.start()]
        prefix = next((prefix for prefix, known in self.prefixes.items() if known == namespace), None)
        if prefix is None:
            prefix = next(f"ns{n}" for n in range(1, len(self.prefixes) + 2) if f"ns{n}" not in self.prefixes)
            self.prefixes[prefix] = namespace
        return f"{prefix}:{found.group()}".removeprefix(":")

    def _identity(self, term: Term, attribute: str) -> str:
        if isinstance(term, Node):
            return f' rdf:nodeID="{self.triples.label(term)}"'
        return f' rdf:{attribute}="{escaped(str(term))}"'

    def node(self, subject: Term, indent: str) -> list[str]:
        triples = self.triples
        types = [kind for kind in triples.values(subject, TYPE) if str(kind).startswith((OWL, SWRL))]
        tag = self._tag(str(types[0])) if types else "rdf:Description"
        is_cell = FIRST in triples.about(subject)
        is_bare = not is_cell and (triples.is_nested(subject) or triples.is_unnamed(subject))
        lines = []
        for predicate, values in triples.about(subject).items():
            for value in values:
                if predicate != TYPE or value not in types[:1]:
                    with writing(triples.origins[triples.lines[subject, predicate, value]], "rdfxml"):
                        lines += self._property(predicate, value, indent + "    ")
        start = f"{indent}<{tag}{'' if is_bare else self._identity(subject, 'about')}"
        return [start + ">", *lines, f"{indent}</{tag}>"] if lines else [start + "/>"]

    def _property(self, predicate: str, value: Term, indent: str) -> list[str]:
        tag = self._tag(predicate)
        if isinstance(value, Literal):
            attribute = "" if value.datatype == XSD + "string" else self._identity(value.datatype, "datatype")
            attribute = f' xml:lang="{value.language}"' if value.language else attribute
            return [f"{indent}<{tag}{attribute}>{escaped(value.text)}</{tag}>"]
        items = self.triples.as_list(value)
        if items and (predicate == REST or any(isinstance(item, Literal) for item in items)):
            # A collection cannot hold literals, so such a list is written cell by cell.
            self.roots.append(value)
        elif items:
            lines = [line for item in items for line in self._member(item, indent + "    ")]
            return [f'{indent}<{tag} rdf:parseType="Collection">', *lines, f"{indent}</{tag}>"]
        elif self.triples.is_nested(value):
            return [f"{indent}<{tag}>", *self.node(value, indent + "    "), f"{indent}</{tag}>"]
        return [f"{indent}<{tag}{self._identity(value, 'resource')}/>"]

    def _member(self, item: Term, indent: str) -> list[str]:
        if self.triples.is_nested(item):
            return self.node(item, indent)
        return [f"{indent}<rdf:Description{self._identity(item, 'about')}/>"]
