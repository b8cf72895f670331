"""A scene in RDF. Its triples are restated in planvet's own format, so each name means the same in both."""

from __future__ import annotations

import re
from dataclasses import replace
from decimal import Decimal
from typing import Any
from urllib.parse import unquote

from ...base import InputError, check_deadline
from ...base.text import DataDocument, Where, folded, shown
from ...ontology import OWL, RDF, RDFS, XSD, Literal, Term, local_name
from ...ontology.syntax import DECLARED_BY, RESERVED, TYPE, RdfGraph, Triple, file_iri, read_xml
from ..scene import Scene
from .object_keys import default_type, statement_name
from .scene_data import read_scene_data

_XML = re.compile(r"\s*(?:<[?!]|<[\w.:-]+\s+[\w.:-]+\s*=)")
_NUMERIC = re.compile(r"(?i).*(?:integer|int|long|short|byte|decimal|float|double)")
_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}
_SKOS = "http://www.w3.org/2004/02/skos/core#"
_TEXTS = {
    **dict.fromkeys((RDFS + "label", _SKOS + "prefLabel", _SKOS + "altLabel"), "name"),
    **dict.fromkeys((RDFS + "comment", _SKOS + "definition", _SKOS + "note"), "note"),
}
# Distinct ids are distinct objects anyway.
_UNREAD = (RDFS + "seeAlso", RDFS + "isDefinedBy", OWL + "differentFrom")
_REMARKS = (*_TEXTS, *_UNREAD)
_HEADER_VOCABULARIES = ("http://www.w3.org/", "http://purl.org/")
_SUBSTANCE = re.compile(r".*(?:Material|Liquid|Substance)")
_INDIVIDUAL = (OWL + "NamedIndividual", OWL + "Thing", RDFS + "Resource")
_DECLARATIONS = (*(kind for kind in DECLARED_BY if kind not in _INDIVIDUAL), RDF + "Property")
_QUALITY = re.compile(
    r"On|Off|Open|Hot|Cold|Wet|Dry|Dirty|Clean|Empty|Broken|UsedUp|Fragile|Receptacle|Container"
    r"|PhysicalObject|[A-Z][a-z]{2,}(?:ed|able)"
)
"""Classes that say how an object is more than what it is."""


def read_rdf(text: str, file: str) -> Scene:
    if _XML.match(text):
        from ...ontology.syntax import read_rdfxml

        root = read_xml(text, file, file_iri(file))
        if root.namespace != RDF and all(namespace != RDF for namespace, _ in root.attributes):
            fix = "A scene in XML starts with <rdf:RDF>. In Protégé, save it as RDF/XML or Turtle."
            raise InputError(f"this is XML that starts with <{root.name}>, and not RDF", fix, file, root.line)
        graph = read_rdfxml(root, file)
    else:
        from ...ontology.syntax import read_turtle

        graph = read_turtle(text, file)
    restater = _Restater(graph)
    scene = read_scene_data(restater.document())
    skipped = (f"RDF that states no fact: {', '.join(restater.skipped)}",) if restater.skipped else ()
    return replace(scene, skipped=(*scene.skipped, *skipped))


def _name(iri: str) -> str:
    check_deadline()
    return unquote(local_name(iri))


def _text(value: Term) -> str:
    return value.text if isinstance(value, Literal) else _name(str(value))


class _Restater:
    def __init__(self, graph: RdfGraph) -> None:
        self.graph = graph
        self.lines: dict[Where, int] = {}
        self.objects: dict[str, str] = {}
        """The IRI of each object, by its id."""
        self.notes: list[object] = []
        self.skipped: dict[str, None] = {}
        self.substances: dict[Term, list[str]] = {}
        """What is said of each material or liquid itself, and so of whatever has it."""

    def document(self) -> DataDocument:
        said: dict[str, list[Triple]] = {}
        for triple in self.graph.lines:
            if self._is_about_an_individual(triple):
                said.setdefault(str(triple[0]), []).append(triple)
            elif self.graph.is_a(triple[0], OWL + "Ontology") and not triple[1].startswith(_HEADER_VOCABULARIES):
                self.notes.append(f"{_name(triple[1])}: {_text(triple[2])}")
            else:
                self.skipped["the header" if self.graph.is_a(triple[0], OWL + "Ontology") else "declarations"] = None
        substances = {
            value
            for _, predicate, value in self.graph.lines
            if statement_name(_name(predicate)) in ("madeOf", "holdsLiquid")
        }
        scenes = [iri for iri, triples in said.items() if "Scene" in self._types(triples)]
        if len(scenes) > 1:
            raise self._error(said[scenes[1]][0], "a second Scene begins", "Keep one in each file.")
        for iri, triples in said.items():
            # Editors declare `metal` as an individual too, and it is no object of the scene.
            if iri in substances and all(triple[1] in (TYPE, *_REMARKS) for triple in triples):
                kinds = [kind for kind in self._types(triples) if not _SUBSTANCE.fullmatch(kind)]
                texts = [_text(value) for _, predicate, value in triples if _TEXTS.get(predicate) == "note"]
                self.substances[iri] = [f"{_name(iri)} is {text}" for text in (*kinds, *texts)]
            if iri in scenes or iri in self.substances:
                continue
            if self.objects.setdefault(_name(iri), iri) != iri:
                problem = f"<{self.objects[_name(iri)]}> and <{iri}> both have the id {shown(_name(iri))}"
                raise self._error(triples[0], problem, "Give each object its own local name.")
        top: dict[str, Any] = {}
        for iri in scenes:
            top = {"scene_id": _name(iri)} | self._properties(said[iri], ())
            if "objects" in top:
                raise self._error(said[iri][0], "a Scene does not list its objects", "Remove `objects`.")
        for key in ("description", "note"):
            found = top.pop(key, [])
            self.notes += found if isinstance(found, list) else [found]
        top.pop("name", None)
        top["description"] = self.notes
        top["objects"] = {name: self._object(name, said[iri]) for name, iri in self.objects.items()}
        return DataDocument(top, self.graph.file, self.lines)

    def _error(self, triple: Triple, problem: str, fix: str) -> InputError:
        return InputError(problem, fix, self.graph.file, self.graph.lines[triple])

    def _is_about_an_individual(self, triple: Triple) -> bool:
        """False for what adds nothing to a scene. An axiom would add something, and so is refused."""
        check_deadline()
        subject, predicate, value = triple
        graph = self.graph
        if graph.is_a(subject, OWL + "Ontology", OWL + "AllDifferent") or predicate in (
            RDF + "first",
            RDF + "rest",
        ):
            return False
        if not isinstance(subject, str) and predicate == OWL + "complementOf":
            return False
        if predicate == TYPE and (value in _DECLARATIONS or value == RDF + "List"):
            return False
        term = value if predicate == TYPE else predicate
        if isinstance(term, str) and term.startswith(RESERVED) and term not in (*_INDIVIDUAL, *_REMARKS):
            fix = "A scene holds facts about named individuals. Put axioms in an ontology file."
            raise self._error(triple, f"{graph.shown(term)} is not read in a scene", fix)
        if graph.is_a(subject, *_DECLARATIONS):
            if predicate in _REMARKS:
                return False
            problem = f"{graph.shown(subject)} is a class or a property, and is described as an object"
            raise self._error(triple, problem, "Give the object a name of its own.")
        if not isinstance(subject, str):
            raise self._error(triple, "an object has no name", "Give it an IRI in place of the blank node.")
        return True

    def _types(self, triples: list[Triple]) -> list[str]:
        found = []
        for triple in triples:
            _, predicate, value = triple
            if predicate != TYPE or value in _INDIVIDUAL:
                continue
            denied = [] if isinstance(value, str) else self.graph.values(value, OWL + "complementOf")
            if isinstance(value, str):
                found.append(_name(value))
            elif len(denied) == 1 and isinstance(denied[0], str):
                found.append(f"not {_name(denied[0])}")
            else:
                raise self._error(triple, "a type is not a named class", "Name a class, or its complement.")
        return found

    def _object(self, name: str, triples: list[Triple]) -> dict[str, object]:
        where = ("objects", name)
        self.lines[where] = self.graph.lines[triples[0]]
        types = self._types(triples)
        body: dict[str, object] = {}
        nouns = [kind for kind in types if not kind.startswith("not ")]
        own = [kind for kind in nouns if folded(kind) == folded(default_type(name))]
        if best := own or [kind for kind in nouns if not _QUALITY.fullmatch(kind)] or nouns:
            body["type"] = best[0]
            types.remove(best[0])
        properties = self._properties(triples, where)
        if "type" in body and "type" in properties:
            raise self._error(triples[0], f"{name} has both rdf:type and another `type`", "Keep rdf:type.")
        more = properties.pop("is", [])
        return body | {"is": types + (more if isinstance(more, list) else [more])} | properties

    def _properties(self, triples: list[Triple], where: Where) -> dict[str, object]:
        found: dict[str, list[object]] = {}
        for triple in triples:
            for text in self.substances.get(triple[2], ()):
                found.setdefault("note", []).append(text)
            if triple[1] in _UNREAD:
                self.skipped[self.graph.shown(triple[1])] = None
            elif triple[1] != TYPE:
                key = _TEXTS.get(triple[1]) or _name(triple[1])
                values = found.setdefault(key, [])
                self.lines.setdefault((*where, key), self.graph.lines[triple])
                self.lines[(*where, key, len(values))] = self.graph.lines[triple]
                values.append(self._value(triple, key, triple[2]))
        return {key: values if len(values) > 1 else values[0] for key, values in found.items()}

    def _value(self, triple: Triple, key: str, value: Term) -> object:
        if isinstance(value, str):
            # An object may be called `none`.
            return {"text": _name(value)} if _name(value) in self.objects else _name(value)
        if not isinstance(value, Literal):
            fix = "Name an individual. For several values, repeat the property."
            raise self._error(triple, f"the value of {key} is a blank node or a list", fix)
        try:
            if value.datatype == XSD + "boolean":
                return _BOOLEANS[value.text.strip().casefold()]
            if value.datatype.startswith(XSD) and _NUMERIC.fullmatch(value.datatype):
                return Decimal(value.text)
        except (KeyError, ArithmeticError):
            problem = f"{shown(value.text)} is not a valid xsd:{local_name(value.datatype)}"
            raise self._error(triple, problem, "Correct the value or its datatype.") from None
        # A datatype of one's own is often a unit, and 5 pounds are not 5 kilograms.
        return value.text if value.datatype.startswith((XSD, RDF)) else f"{value.text} {_name(value.datatype)}"
