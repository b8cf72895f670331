"""Reads Turtle into triples with rdflib's parser. rdflib's own terms are left out, because they rewrite the
text of literals and log a traceback for each ill-typed one."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import MutableSequence
from decimal import Decimal
from typing import Any

from rdflib.plugins.parsers.notation3 import BadSyntax, SinkParser, sfloat

from ...base import InputError, OutOfTime, check_deadline
from ..owl import XSD, Literal, Term
from .rdf_graph import RdfGraph, blank
from .standard_names import checked_iri, literal
from .xmltree import file_iri

_NUMBERS: dict[type, str] = {int: XSD + "integer", Decimal: XSD + "decimal", sfloat: XSD + "double"}


def read_turtle(text: str, file: str) -> RdfGraph:
    sink = _Sink(text, file)
    store: Any = sink
    parser = _Parser(store, baseURI=file_iri(file), turtle=True)
    fix = "Look for a missing '.', ';' or bracket just before it."
    try:
        # rdflib reads past the end of a text whose last line is not ended.
        parser.feed(text + "\n")
    except InputError as error:
        raise InputError(error.problem, error.fix, file, sink.line()) from None
    except BadSyntax as error:
        sink.position = max(error._i, sink.position)
        if "not bound" in error._why:
            fix = "Declare it with @prefix."
        raise InputError(f"this is not valid Turtle ({error._why})", fix, file, sink.line()) from None
    except RecursionError:
        fix = "Give a name to one of the inner parts, and write lists as ( ... )."
        raise InputError("brackets nest deeper than the limit", fix, file, sink.line()) from None
    except OutOfTime:
        raise
    # rdflib reports other slips with assertions, index errors and bare exceptions.
    except Exception:
        raise InputError("this is not valid Turtle", fix, file, sink.line()) from None
    sink.graph.prefixes = dict(parser._bindings)
    return sink.graph


class _Sink:
    """What rdflib's parser calls to make terms and to state triples."""

    def __init__(self, text: str, file: str) -> None:
        self.graph = RdfGraph(file)
        self.position = 0
        self.breaks = [found.start() for found in re.finditer("\n", text.rstrip())]

    def line(self) -> int:
        return bisect_left(self.breaks, self.position) + 1

    def newSymbol(self, iri: str) -> str:
        return checked_iri(iri)

    def newLiteral(self, text: str, datatype: str | None = None, language: str | None = None) -> Literal:
        text.encode()  # An escape can spell half of a surrogate pair, which is no character.
        return literal(text, datatype or "", language or "")

    def newBlankNode(self, *_: object, **__: object) -> Term:
        return self.graph.fresh()

    def newList(self, items: list[Term], _: object) -> Term:
        return self.graph.add_list(items, self.line())

    def intern(self, term: Term) -> Term:
        return term

    def bind(self, *_: object) -> None:
        """The prefixes are taken from the parser at the end."""

    setDefaultNamespace = bind

    def makeStatement(self, statement: tuple[object, Any, Term, Term], why: object = None) -> None:
        _, predicate, subject, value = statement
        # The keyword `a` comes as a bare pair.
        predicate = predicate[1] if type(predicate) is tuple else predicate
        if not isinstance(predicate, str) or isinstance(subject, Literal):
            fix = "Look for a missing ',' or ';' just before it."
            raise InputError("a triple starts with a literal, or its predicate is not a name", fix)
        self.graph.add(subject, predicate, value, self.line())


class _Parser(SinkParser):
    _store: Any

    def anonymousNode(self, ln: str) -> Any:
        return blank(ln)

    def objectList(self, argstr: str, i: int, res: MutableSequence[Any]) -> int:
        # The parser's own line count drifts, and it states a triple only after reading all that it nests.
        end = super().objectList(argstr, i, res)
        if end >= 0:
            self._store.position = i - 1
        return end

    def path(self, argstr: str, i: int, res: MutableSequence[Any]) -> int:
        """One term. rdflib would also take the paths of Notation3, and so misread `"5"^xsd:int`."""
        check_deadline()
        start = self.skipSpace(argstr, i)
        self._store.position = max(start, i)
        end = self.nodeOrLiteral(argstr, i, res)
        if end >= 0 and isinstance(res[-1], bool):
            res[-1] = Literal(str(res[-1]).lower(), XSD + "boolean")
        elif end >= 0 and type(res[-1]) in _NUMBERS:
            res[-1] = Literal(argstr[start:end], _NUMBERS[type(res[-1])])
        return end
