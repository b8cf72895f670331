"""How a writer says that its syntax cannot hold something."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ...base import InputError
from ..owl import Axiom, Document, Literal, Node, Term
from .phrasing import render

_TITLES = {
    "rdfxml": "RDF/XML",
    "owlxml": "OWL/XML",
    "turtle": "Turtle",
    "functional": "Functional syntax",
    "manchester": "Manchester syntax",
}


@contextmanager
def writing(item: Axiom | Document, syntax: str) -> Iterator[None]:
    """Turns an `InputError` that gives only a reason into one that names the axiom and where it was read."""
    try:
        yield
    except InputError as error:
        if error.file is not None:
            raise
        what, line = (f"'{render(item)}'", item.line) if isinstance(item, Axiom) else ("this ontology", None)
        fix = error.fix or f"Save it in {_TITLES['owlxml' if syntax == 'functional' else 'functional']}."
        raise InputError(f"{_TITLES[syntax]} cannot hold {what}: {error.problem}", fix, item.file, line) from None


def refuse_carriage_returns(item: Term | Axiom) -> None:
    """For the syntaxes with no escape for one: read back, it is a line feed, and so another value."""
    if isinstance(item, Literal) and "\r" in item.text:
        raise InputError("a literal has a carriage return", "Save it in OWL/XML.")
    if isinstance(item, Node) or (isinstance(item, Axiom) and item.is_logical):
        for arg in item.args:
            refuse_carriage_returns(arg)
