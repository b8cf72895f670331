"""Turns "does this follow?" into "would the opposite be a contradiction?", which is all that an engine decides."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, count, pairwise, permutations
from typing import TypeAlias

from ..base import ReasonerError
from .owl import NOTHING, RDFS, THING, Axiom, Node, Term
from .roles import TOP_DATA, inclusions, role
from .signature import is_anonymous, subterms

Suppositions: TypeAlias = list[Axiom]

_WITNESS = "urn:planvet:witness#value"


def _node(kind: str, *args: Term) -> Node:
    return Node(kind, args)


def _axiom(kind: str, *args: Term) -> Axiom:
    return Axiom(kind, args)


def _someone(number: int) -> Node:
    """Anonymous, because rules and keys apply to named individuals alone. No file can spell this label."""
    return _node("AnonymousIndividual", f"someone {number}")


def counterexamples(conclusions: Sequence[Axiom]) -> Iterator[Suppositions]:
    """The conclusions follow exactly when each of these contradicts the premises."""
    logical = [axiom for axiom in conclusions if axiom.is_logical]
    about_someone = [axiom for axiom in logical if any(map(is_anonymous, subterms(axiom)))]
    for axiom in logical:
        if axiom not in about_someone:
            yield from _counterexamples(axiom)
    while about_someone:
        # An anonymous individual in a conclusion says that there is such a thing.
        root = next(filter(is_anonymous, subterms(about_someone[0])))
        yield [_axiom("SubClassOf", _description(root, about_someone, set()), NOTHING)]


def _description(individual: Term, unused: list[Axiom], seen: set[Term]) -> Term:
    """What the assertions say of an anonymous individual, as a class. Takes them out of `unused`."""
    if individual in seen:
        raise ReasonerError("Whether anonymous individuals form a cycle cannot be decided.")
    seen.add(individual)
    parts: list[Term] = [THING, THING]
    while axiom := next((axiom for axiom in unused if individual in subterms(axiom)), None):
        unused.remove(axiom)
        kind, args = axiom.kind, axiom.args
        if kind == "ClassAssertion" and not any(map(is_anonymous, subterms(_node("", args[0])))):
            parts.append(args[0])
        elif kind == "DataPropertyAssertion":
            parts.append(_node("DataHasValue", args[0], args[2]))
        elif kind == "ObjectPropertyAssertion":
            link, other = (args[0], args[2]) if args[1] == individual else (role(args[0]).inverse.term, args[1])
            if is_anonymous(other):
                parts.append(_node("ObjectSomeValuesFrom", link, _description(other, unused, seen)))
            else:
                parts.append(_node("ObjectHasValue", link, other))
        else:
            raise ReasonerError(f"Whether {kind} follows for an anonymous individual cannot be decided.")
    return _node("ObjectIntersectionOf", *parts)


def _example(individual: Term, inside: Sequence[Term], outside: Sequence[Term]) -> Suppositions:
    """Spelled out as plain assertions where that is possible, so that rules can evaluate it."""
    numbers = count(1)
    found: Suppositions = []
    todo = [*((individual, c, True) for c in inside), *((individual, c, False) for c in outside)]
    for subject, concept, holds in todo:
        kind, args = concept if isinstance(concept, Node) else ("", ())
        if kind == "ObjectComplementOf":
            todo.append((subject, args[0], not holds))
        elif kind == ("ObjectIntersectionOf" if holds else "ObjectUnionOf"):
            todo += ((subject, part, holds) for part in args)
        elif kind == ("ObjectSomeValuesFrom" if holds else "ObjectAllValuesFrom"):
            other = _someone(next(numbers))
            found.append(_axiom("ObjectPropertyAssertion", args[0], subject, other))
            todo.append((other, args[1], holds))
        else:
            claim = concept if holds else _node("ObjectComplementOf", concept)
            found.append(_axiom("ClassAssertion", claim, subject))
    return found


def _has_value(attribute: Term, data_range: Term = RDFS + "Literal") -> Axiom:
    return _axiom("ClassAssertion", _node("DataSomeValuesFrom", attribute, data_range), _someone(0))


def _counterexamples(axiom: Axiom) -> Iterator[Suppositions]:
    kind, args = axiom.kind, axiom.args
    x, y, z = map(_someone, range(3))

    def link(name: Term, subject: Term, value: Term) -> Axiom:
        return _axiom("ObjectPropertyAssertion", name, subject, value)

    match kind:
        case "SubClassOf":
            yield _example(x, args[:1], args[1:])
        case "EquivalentClasses":
            yield from (_example(x, [sub], [sup]) for sub, sup in permutations(args, 2))
        case "DisjointClasses":
            yield from (_example(x, pair, ()) for pair in combinations(args, 2))
        case "DisjointUnion":
            yield from _counterexamples(Axiom("DisjointClasses", args[1:]))
            yield from _counterexamples(_axiom("EquivalentClasses", args[0], Node("ObjectUnionOf", args[1:])))
        case "ClassAssertion":
            yield _example(args[1], (), args[:1])
        case "ObjectPropertyDomain":
            yield _example(x, [_node("ObjectSomeValuesFrom", args[0], THING)], args[1:])
        case "ObjectPropertyRange":
            yield _example(x, (), [_node("ObjectAllValuesFrom", *args)])
        case "DataPropertyDomain":
            yield [_has_value(args[0]), *_example(x, (), args[1:])]
        case "DataPropertyRange":
            yield [_has_value(args[0], _node("DataComplementOf", args[1]))]
        case "DatatypeDefinition":
            for one, other in permutations(args):
                yield [_has_value(_WITNESS, _node("DataIntersectionOf", one, _node("DataComplementOf", other)))]
        case "FunctionalDataProperty":
            yield _example(x, [_node("DataMinCardinality", 2, args[0])], ())
        case "SubDataPropertyOf" | "EquivalentDataProperties":
            for sub, sup in [args] if kind.startswith("Sub") else permutations(args, 2):
                apart = _axiom("DisjointDataProperties", _WITNESS, sup)
                if sup != TOP_DATA:
                    yield [_has_value(_WITNESS), _axiom("SubDataPropertyOf", _WITNESS, sub), apart]
        case "DisjointDataProperties":
            for pair in combinations(args, 2):
                yield [_has_value(_WITNESS), *(_axiom("SubDataPropertyOf", _WITNESS, each) for each in pair)]
        case "DisjointObjectProperties":
            yield from ([link(first, x, y), link(second, x, y)] for first, second in combinations(args, 2))
        case "FunctionalObjectProperty":
            yield [link(args[0], x, y), link(args[0], x, z), _axiom("DifferentIndividuals", y, z)]
        case "InverseFunctionalObjectProperty":
            yield [link(args[0], y, x), link(args[0], z, x), _axiom("DifferentIndividuals", y, z)]
        case "ReflexiveObjectProperty":
            yield [_axiom("NegativeObjectPropertyAssertion", args[0], x, x)]
        case "IrreflexiveObjectProperty":
            yield [link(args[0], x, x)]
        case "AsymmetricObjectProperty":
            yield [link(args[0], x, y), link(args[0], y, x)]
        case "ObjectPropertyAssertion" | "DataPropertyAssertion":
            yield [Axiom("Negative" + kind, args)]
        case "NegativeObjectPropertyAssertion" | "NegativeDataPropertyAssertion":
            yield [Axiom(kind.removeprefix("Negative"), args)]
        case "SameIndividual":
            yield from ([Axiom("DifferentIndividuals", pair)] for pair in pairwise(args))
        case "DifferentIndividuals":
            yield from ([Axiom("SameIndividual", pair)] for pair in combinations(args, 2))
        case "HasKey" | "DLSafeRule":
            raise ReasonerError("Whether a key or a rule follows cannot be decided.")
        case _:
            for links, result, _ in inclusions(axiom):
                stops = [_someone(number) for number in range(len(links) + 1)]
                path = [link(each.term, *ends) for each, ends in zip(links, pairwise(stops), strict=True)]
                yield [*path, _axiom("NegativeObjectPropertyAssertion", result.term, stops[0], stops[-1])]
