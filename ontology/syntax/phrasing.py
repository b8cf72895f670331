"""Terms and axioms in Manchester words: on one line for people, and exactly for the Manchester writer."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from ..owl import XSD, Axiom, Literal, Node, Term, local_name
from .constructs import CHARACTERISTICS
from .standard_names import FACETS, quoted

_FACET_WORDS = {iri: word for word, iri in FACETS.items()}
_JOINS = {"IntersectionOf": " and ", "UnionOf": " or ", "PropertyChain": " o "}
_RESTRICTIONS = {"SomeValuesFrom": "some", "AllValuesFrom": "only", "HasValue": "value"}
_BOUNDS = {"MinCardinality": "min", "MaxCardinality": "max", "ExactCardinality": "exactly"}
_EQUALITIES = {"SameIndividualAtom": "SameAs", "DifferentIndividualsAtom": "DifferentFrom"}
_BRACKETED = {*_JOINS, *_RESTRICTIONS, *_BOUNDS, "ComplementOf", "HasSelf"}
_BARE = {
    XSD + "integer": re.compile(r"-?(0|[1-9][0-9]{0,8})"),
    XSD + "decimal": re.compile(r"-?[0-9]+\.[0-9]+"),
    XSD + "boolean": re.compile("true|false"),
}

BETWEEN = {
    "SubClassOf": "SubClassOf",
    "EquivalentClasses": "EquivalentTo",
    "DisjointClasses": "DisjointWith",
    "InverseObjectProperties": "InverseOf",
    "DatatypeDefinition": "EquivalentTo",
    "SameIndividual": "SameAs",
    "DifferentIndividuals": "DifferentFrom",
    **{f"Equivalent{sort}Properties": "EquivalentTo" for sort in ("Object", "Data")},
    **{f"Disjoint{sort}Properties": "DisjointWith" for sort in ("Object", "Data")},
    **{f"Sub{sort}PropertyOf": "SubPropertyOf" for sort in ("Object", "Data", "Annotation")},
    **{f"{sort}Property{end}": end for sort in ("Object", "Data", "Annotation") for end in ("Domain", "Range")},
}
"""The word that stands between the two arguments of an axiom."""

BEFORE = {
    **{kind: kind for kind in ("EquivalentClasses", "DisjointClasses", "SameIndividual")},
    "DifferentIndividuals": "DifferentIndividuals",
    **{
        f"{how}{sort}Properties": f"{how}Properties"
        for how in ("Equivalent", "Disjoint")
        for sort in ("Object", "Data")
    },
}
"""The word that stands before the arguments of an axiom that takes any number."""

TRAITS = {
    "FunctionalDataProperty": "Functional",
    **{f"{word}ObjectProperty": word for word in CHARACTERISTICS},
}


def _form(term: Term) -> str:
    """What an expression does, whether to objects or to data."""
    return term.kind.removeprefix("Object").removeprefix("Data") if isinstance(term, Node) else ""


def _parts(item: Term | Axiom) -> Iterator[tuple[bool, str]]:
    """Each IRI that is shown as a name, after whether it is a variable's."""
    if isinstance(item, str):
        yield False, item
    elif isinstance(item, Node) and item.kind == "Variable":
        yield True, str(item.args[0])
    elif isinstance(item, Node | Axiom) and item.kind not in ("AnonymousIndividual", "Facet"):
        for arg in item.args:
            yield from _parts(arg)


class Phrasing:
    """Spells expressions with local names. The Manchester writer overrides how names are spelled."""

    _namesakes: frozenset[tuple[bool, str]] = frozenset()

    @staticmethod
    def of(*items: Term | Axiom) -> Phrasing:
        """One that writes a name in full where another name in the items has the same local name."""
        parts = [part for item in items for part in _parts(item)]
        counts = Counter((is_variable, local_name(iri)) for is_variable, iri in set(parts))
        phrasing = Phrasing()
        phrasing._namesakes = frozenset(name for name, count in counts.items() if count > 1)
        return phrasing

    def name(self, iri: str) -> str:
        return f"<{iri}>" if (False, local_name(iri)) in self._namesakes else local_name(iri)

    def variable(self, iri: str) -> str:
        return f"?<{iri}>" if (True, local_name(iri)) in self._namesakes else "?" + local_name(iri)

    def string(self, text: str) -> str:
        return "\\n".join(quoted(text).splitlines())

    def bound(self, datatype: Term, value: Term) -> str:
        return self.term(value)

    def typed(self, value: Literal) -> str:
        return f"{self.string(value.text)}^^{self.name(value.datatype)}"

    def literal(self, value: Literal) -> str:
        if value.language:
            return f"{self.string(value.text)}@{value.language}"
        if value.datatype == XSD + "string":
            return self.string(value.text)
        bare = _BARE.get(value.datatype)
        return value.text if bare and bare.fullmatch(value.text) else self.typed(value)

    def terms(self, terms: Iterable[Term]) -> str:
        return ", ".join(map(self.term, terms))

    def operand(self, term: Term) -> str:
        return f"({self.term(term)})" if _form(term) in _BRACKETED else self.term(term)

    def term(self, term: Term) -> str:
        if isinstance(term, str):
            return self.name(term)
        if isinstance(term, int):
            return str(term)
        if isinstance(term, Literal):
            return self.literal(term)
        if term.kind.endswith("Atom"):
            return self._atom(term)
        form, args = _form(term), term.args
        if form in _JOINS:
            return _JOINS[form].join(map(self.operand, args))
        if form in _RESTRICTIONS:
            return f"{self.term(args[0])} {_RESTRICTIONS[form]} {self.operand(args[1])}"
        if form in _BOUNDS:
            return " ".join([self.term(args[1]), _BOUNDS[form], str(args[0]), *map(self.operand, args[2:])])
        match term.kind:
            case "ObjectComplementOf" | "DataComplementOf":
                return f"not {self.operand(args[0])}"
            case "ObjectOneOf" | "DataOneOf":
                return f"{{{self.terms(args)}}}"
            case "ObjectHasSelf":
                return f"{self.term(args[0])} Self"
            case "ObjectInverseOf":
                return f"inverse ({self.term(args[0])})"
            case "DatatypeRestriction":
                facets = ", ".join(self._facet(args[0], facet) for facet in args[1:] if isinstance(facet, Node))
                return f"{self.term(args[0])}[{facets}]"
            case "Facet":
                return self._facet("", term)
            case "Variable":
                return self.variable(str(args[0]))
            case "AnonymousIndividual":
                return f"_:{args[0]}"
        return self.terms(args)

    def _facet(self, datatype: Term, facet: Node) -> str:
        iri = str(facet.args[0])
        return f"{_FACET_WORDS.get(iri) or self.name(iri)} {self.bound(datatype, facet.args[1])}"

    def _atom(self, atom: Node) -> str:
        if atom.kind in _EQUALITIES:
            return f"{_EQUALITIES[atom.kind]}({self.terms(atom.args)})"
        return f"{self.predicate(atom)}({self.terms(atom.args[1:])})"

    def predicate(self, atom: Node) -> str:
        first = atom.args[0]
        return f"({self.term(first)})" if _form(first) == "OneOf" else self.operand(first)

    def key(self, axiom: Axiom) -> str:
        return self.terms(term for group in axiom.args[1:] if isinstance(group, Node) for term in group.args)

    def axiom(self, axiom: Axiom) -> str:
        kind, args = axiom.kind, axiom.args
        if kind in BETWEEN and len(args) == 2:
            return f"{self.term(args[0])} {BETWEEN[kind]} {self.term(args[1])}"
        if kind in TRAITS:
            return f"{TRAITS[kind]}: {self.term(args[0])}"
        match kind:
            case "Declaration" if isinstance(args[0], Node):
                return f"{args[0].kind.removeprefix('Named')}: {self.term(args[0])}"
            case "DLSafeRule":
                return f"{self.term(args[0])} -> {self.term(args[1])}".strip()
            case "ClassAssertion":
                return f"{self.term(args[1])} Type {self.term(args[0])}"
            case "DisjointUnion":
                return f"{self.term(args[0])} DisjointUnionOf {self.terms(args[1:])}"
            case "HasKey":
                return f"{self.term(args[0])} HasKey {self.key(axiom)}"
        if kind.endswith("Assertion"):
            fact = f"{self.term(args[1])} {self.term(args[0])} {self.term(args[2])}"
            return f"not ({fact})" if kind.startswith("Negative") else fact
        return f"{BEFORE.get(kind, kind)}: {self.terms(args)}"


def render(item: Term | Axiom) -> str:
    """One line with local names and no annotations, such as `A and (r some B) SubClassOf C`."""
    phrasing = Phrasing.of(item)
    return phrasing.axiom(item) if isinstance(item, Axiom) else phrasing.term(item)
