"""Anonymous individuals, whose labels mean something only inside their own file."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from ..owl import Annotation, Axiom, Document, Node, Term


def relabelled(document: Document, label: Callable[[str], str]) -> Document:
    def term(item: Term) -> Term:
        if not isinstance(item, Node):
            return item
        if item.kind == "AnonymousIndividual":
            return Node(item.kind, (label(str(item.args[0])),))
        return Node(item.kind, tuple(map(term, item.args)))

    def annotation(item: Annotation) -> Annotation:
        return Annotation(item.property, term(item.value), tuple(map(annotation, item.annotations)))

    def axiom(item: Axiom) -> Axiom:
        if not item.annotations and Node not in map(type, item.args):
            return item
        annotations = tuple(map(annotation, item.annotations))
        return Axiom(item.kind, tuple(map(term, item.args)), annotations, item.file, item.line)

    return replace(
        document,
        annotations=tuple(map(annotation, document.annotations)),
        axioms=tuple(map(axiom, document.axioms)),
    )


def kept_apart(documents: Iterable[Document]) -> tuple[Document, ...]:
    """Renames labels that an earlier document has used: `_:a` in two files is two individuals.
    A label is also cut down to letters and digits, which every syntax can write."""
    taken: set[str] = set()
    own: dict[str, str] = {}

    def label(old: str) -> str:
        if old not in own:
            new = stem = re.sub(r"[^A-Za-z0-9]", "", old if re.match("[A-Za-z]", old) else "n" + old)
            count = 1
            while new in taken:
                count += 1
                new = f"{stem}x{count}"
            own[old] = new
            taken.add(new)
        return own[old]

    result = []
    for document in documents:
        own.clear()
        result.append(relabelled(document, label))
    return tuple(result)
