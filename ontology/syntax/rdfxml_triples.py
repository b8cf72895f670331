"""Reads RDF/XML into triples. rdflib's reader is not used: it passes over text and attributes that are out of
place, rewrites literals, and keeps no lines."""

from __future__ import annotations

from collections.abc import Iterator

from ...base import InputError, check_deadline
from ..owl import RDF, Literal, Term
from .rdf_graph import TYPE, RdfGraph, blank
from .standard_names import XML, checked_iri, literal
from .xmltree import Element, escaped, resolved

MAX_ELEMENT_DEPTH = 400
"""OWLAPI nests the atoms of a rule, two elements to an atom."""

_SYNTAX = ("about", "ID", "nodeID", "resource", "parseType", "datatype")


def read_rdfxml(root: Element, file: str) -> RdfGraph:
    reader = _RdfXmlReader(file)
    try:
        reader.document(root)
    except InputError as error:
        raise InputError(error.problem, error.fix, file, reader.line) from None
    return reader.graph


class _RdfXmlReader:
    def __init__(self, file: str) -> None:
        self.graph = RdfGraph(file)
        self.line = 1

    def document(self, root: Element) -> None:
        self.graph.prefixes = dict(root.prefixes)
        if (root.namespace, root.name) != (RDF, "RDF"):
            self._node(root, "", 0)
            return
        self._no_text(root)
        for child in root.children:
            self._node(child, root.get("lang", XML) or "", 0)

    def _enter(self, element: Element, language: str, depth: int) -> tuple[str, dict[str, str], str]:
        """The element's IRI, its attributes that are RDF's own syntax, and its language."""
        check_deadline()
        self.line = element.line
        if depth > MAX_ELEMENT_DEPTH:
            problem = f"elements nest deeper than the limit of {MAX_ELEMENT_DEPTH}"
            raise InputError(problem, "Give a name to one of the inner parts.")
        if not element.namespace:
            raise InputError(f"<{element.name}> is in no namespace", "Give it a prefix such as owl:.")
        syntax = {
            name: value
            for (namespace, name), value in element.attributes.items()
            if name in _SYNTAX and namespace in (RDF, "")
        }
        own = element.get("lang", XML)
        return checked_iri(element.namespace + element.name), syntax, language if own is None else own

    def _no_text(self, element: Element) -> None:
        if text := element.text.strip():
            self.line = element.line
            raise InputError(f"<{element.name}> holds the stray text '{text[:60]}'", "Remove it.")

    def _identified(self, element: Element, syntax: dict[str, str], allowed: tuple[str, ...]) -> Term:
        if len(syntax) > 1 or not set(syntax) <= set(allowed):
            problem = f"<{element.name}> cannot have {' and '.join('rdf:' + name for name in syntax)} here"
            raise InputError(problem, f"Give it at most one of {', '.join('rdf:' + name for name in allowed)}.")
        for name, value in syntax.items():
            if name == "nodeID":
                return blank(checked_iri(value))
            return checked_iri(resolved(element.base, "#" + value if name == "ID" else value))
        return self.graph.fresh()

    def _properties(self, element: Element, language: str) -> Iterator[tuple[str, Term]]:
        """The properties that are written as attributes."""
        for (namespace, name), value in element.attributes.items():
            if namespace == XML or (name in _SYNTAX and namespace in (RDF, "")):
                continue
            if not namespace:
                raise InputError(f"the attribute '{name}' is in no namespace", "Give it a prefix.")
            if namespace + name == TYPE:
                yield TYPE, checked_iri(resolved(element.base, value))
            else:
                yield checked_iri(namespace + name), literal(value, "", language)

    def _node(self, element: Element, language: str, depth: int) -> Term:
        iri, syntax, language = self._enter(element, language, depth)
        subject = self._identified(element, syntax, ("about", "ID", "nodeID"))
        if iri != RDF + "Description":
            self.graph.add(subject, TYPE, iri, element.line)
        return self._described(subject, element, language, depth)

    def _described(self, subject: Term, element: Element, language: str, depth: int) -> Term:
        self._no_text(element)
        for predicate, value in self._properties(element, language):
            self.graph.add(subject, predicate, value, element.line)
        for child in element.children:
            predicate, syntax, inner = self._enter(child, language, depth + 1)
            self.graph.add(subject, predicate, self._value(child, syntax, inner, depth + 1), child.line)
        return subject

    def _value(self, element: Element, syntax: dict[str, str], language: str, depth: int) -> Term:
        children, has_properties = element.children, any(self._properties(element, language))
        if not has_properties and not children and set(syntax) <= {"datatype"}:
            datatype = resolved(element.base, syntax["datatype"]) if syntax else ""
            return literal(element.text, datatype, "" if syntax else language)
        if syntax == {"parseType": "Resource"}:
            return self._described(self.graph.fresh(), element, language, depth)
        if not has_properties and syntax == {"parseType": "Literal"}:
            return Literal(_markup(element, depth), RDF + "XMLLiteral")
        if not children and "parseType" not in syntax:
            subject = self._identified(element, syntax, ("resource", "nodeID"))
            return self._described(subject, element, language, depth)
        self._no_text(element)
        if not has_properties and syntax == {"parseType": "Collection"}:
            return self.graph.add_list([self._node(child, language, depth + 1) for child in children], element.line)
        if has_properties or syntax or len(children) > 1:
            fix = 'Give it one value, or rdf:parseType="Collection" for a list.'
            raise InputError(f"<{element.name}> has more than one value, or attributes that do not fit", fix)
        return self._node(children[0], language, depth + 1)


def _markup(element: Element, depth: int) -> str:
    """An element's content as XML text, with each namespace declared where it is used."""
    if depth > MAX_ELEMENT_DEPTH:
        raise InputError(f"elements nest deeper than the limit of {MAX_ELEMENT_DEPTH}", "Flatten them.")
    parts = []
    for item in element.content:
        if isinstance(item, str):
            parts.append(escaped(item))
            continue
        attributes = {"xmlns": item.namespace} if item.namespace else {}
        for index, ((namespace, name), value) in enumerate(sorted(item.attributes.items())):
            prefix = {"": "", XML: "xml:"}.get(namespace, f"n{index}:")
            if namespace not in ("", XML):
                attributes[f"xmlns:n{index}"] = namespace
            attributes[prefix + name] = value
        spelled = "".join(f' {name}="{escaped(value, attribute=True)}"' for name, value in attributes.items())
        parts.append(f"<{item.name}{spelled}>{_markup(item, depth + 1)}</{item.name}>")
    return "".join(parts)
