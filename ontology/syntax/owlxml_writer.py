"""Writes OWL/XML."""

from __future__ import annotations

from ..owl import OWL, XSD, Annotation, Axiom, Document, Literal, Node, Term
from .constructs import entity_kinds
from .refusal import writing
from .standard_names import absolute_iri, writable_prefixes
from .xmltree import escaped


def write(document: Document) -> str:
    with writing(document, "owlxml"):
        names = {"ontologyIRI": document.iri, "versionIRI": document.version_iri}
        lines = [
            *(
                f'<Prefix name="{name}" IRI="{_iri(iri)}"/>'
                for name, iri in writable_prefixes(document.prefixes).items()
            ),
            *(f"<Import>{escaped(iri)}</Import>" for iri in document.imports),
            *(line for annotation in document.annotations for line in _annotation(annotation)),
        ]
        attributes = f' xmlns="{OWL}"' + "".join(f' {name}="{_iri(iri)}"' for name, iri in names.items() if iri)
    for axiom in document.axioms:
        with writing(axiom, "owlxml"):
            lines += _construct(axiom)
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', *_element("Ontology", attributes, lines), ""])


def _iri(iri: str) -> str:
    return escaped(absolute_iri(iri))


def _element(name: str, attributes: str, lines: list[str]) -> list[str]:
    return [f"<{name}{attributes}>", *("    " + line for line in lines), f"</{name}>"]


def _annotation(annotation: Annotation) -> list[str]:
    return _construct(Axiom("Annotation", (annotation.property, annotation.value), annotation.annotations))


def _term(term: Term, entity: str) -> list[str]:
    if isinstance(term, Literal):
        attribute = f' xml:lang="{term.language}"' if term.language else f' datatypeIRI="{_iri(term.datatype)}"'
        return [f"<Literal{'' if term.datatype == XSD + 'string' else attribute}>{escaped(term.text)}</Literal>"]
    if isinstance(term, Node):
        return _construct(term)
    return [f'<{entity} IRI="{_iri(str(term))}"/>' if entity else f"<IRI>{_iri(str(term))}</IRI>"]


def _construct(item: Node | Axiom) -> list[str]:
    name, attributes = item.kind, ""
    args = list(zip(item.args, entity_kinds(name, len(item.args)), strict=True))
    if name == "AnonymousIndividual":
        return [f'<{name} nodeID="{item.args[0]}"/>']
    if name == "Variable":
        return _term(item.args[0], name)
    if name.endswith("Cardinality"):
        attributes = f' cardinality="{args.pop(0)[0]}"'
    elif name == "BuiltInAtom":
        attributes = f' IRI="{_iri(str(args.pop(0)[0]))}"'
    elif name == "Facet":
        name, attributes = "FacetRestriction", f' facet="{_iri(str(args.pop(0)[0]))}"'
    annotations = item.annotations if isinstance(item, Axiom) else ()
    lines = [line for annotation in annotations for line in _annotation(annotation)]
    lines += [line for term, entity in args for line in _term(term, entity)]
    is_wrapper = name in ("ObjectProperties", "DataProperties") or [name] == [entity for _, entity in args]
    return lines if is_wrapper else _element(name, attributes, lines)
