"""Writes Turtle. rdflib's writer is not used: it rounds doubles, and its order changes from run to run."""

from __future__ import annotations

from ..owl import XSD, Document, Literal, Node, Term
from .rdf_graph import TYPE
from .rdf_mapping import Triples
from .standard_names import abbreviated, quoted


def write(document: Document) -> str:
    triples = Triples(document, "turtle")
    blocks = ["\n".join(f"@prefix {prefix}: <{namespace}> ." for prefix, namespace in triples.prefixes.items())]
    for subject in triples.roots():
        name = "[]" if triples.is_unnamed(subject) else _term(triples, subject, "")
        blocks.append(f"{name} {_properties(triples, subject, '    ')} .")
    return "\n\n".join(blocks) + "\n"


def _properties(triples: Triples, subject: Term, indent: str) -> str:
    lines = []
    for predicate, values in triples.about(subject).items():
        verb = "a" if predicate == TYPE else abbreviated(predicate, triples.prefixes)
        for value in values:
            lines.append(f"{verb} {_term(triples, value, indent)}")
    return f" ;\n{indent}".join(lines)


def _term(triples: Triples, term: Term, indent: str) -> str:
    if isinstance(term, Literal):
        text = quoted(term.text).replace("\r", "\\r")
        # OWLAPI's Turtle parser reads the escape for a line feed as the letter n.
        text = f'""{text}""' if "\n" in text else text
        if term.language:
            return f"{text}@{term.language}"
        return text if term.datatype == XSD + "string" else f"{text}^^{_term(triples, term.datatype, indent)}"
    if not isinstance(term, Node):
        return abbreviated(str(term), triples.prefixes)
    inner = indent + "    "
    if items := triples.as_list(term):
        gap = f"\n{inner}" if any(map(triples.is_nested, items)) else " "
        return "(" + "".join(gap + _term(triples, item, inner) for item in items) + " )"
    if triples.is_nested(term):
        return f"[ {_properties(triples, term, inner)} ]"
    return f"_:{triples.label(term)}"
