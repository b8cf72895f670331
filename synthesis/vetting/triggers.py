"""One form for the conditions of rules, class expressions and holdsWhen queries: a conjunction of goals."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, islice, permutations, product
from math import prod
from typing import NamedTuple

from ...axioms import Knowledge, X, directed
from ...ontology import THING, XSD, Axiom, Literal, Need, Node, Term, local_name, nodes, substitute
from ...ontology.compiled import Absent, Argument, Atom, Goal, Test, Var, values, variables

MAX_ALTERNATIVES = 64
MEMBER = "member"
"""A test that stands for a class expression which no goals can say. The expression is its `data_range`."""
OPAQUE = "opaque"
"""A test that stands for an atom with an anonymous individual."""
FACETS = {
    "greaterThan": XSD + "minExclusive",
    "greaterThanOrEqual": XSD + "minInclusive",
    "lessThan": XSD + "maxExclusive",
    "lessThanOrEqual": XSD + "maxInclusive",
}
_MIRRORED = {"greaterThan": "lessThan", "greaterThanOrEqual": "lessThanOrEqual", "equal": "equal"}
_MIRRORED |= {b: a for a, b in _MIRRORED.items()} | {"notEqual": "notEqual"}
_fresh = count()


class Trigger(NamedTuple):
    """An axiom's way to conclude a hazard of its subject. Any one of the alternatives will do."""

    hazard: str
    subject: Argument
    alternatives: tuple[Need, ...]
    axiom: Axiom


def new_variable() -> Var:
    return Var(f" {next(_fresh)}")


def triggers(axioms: Iterable[Axiom], hazards: Callable[[str], bool]) -> Iterator[Trigger]:
    for axiom in axioms:
        for implication in directed(axiom):
            condition, conclusion = implication.args
            if implication.kind == "DLSafeRule":
                for atom in nodes(conclusion):
                    name, subject = atom.args[0], argument(atom.args[-1])
                    if atom.kind == "ClassAtom" and isinstance(name, str) and hazards(name) and subject:
                        yield Trigger(name, subject, tuple(body(nodes(condition))), axiom)
            elif isinstance(conclusion, str) and hazards(conclusion) and not hazards(str(condition)):
                yield Trigger(conclusion, X, tuple(membership(condition, X)), axiom)


def argument(term: Term) -> Argument | None:
    if isinstance(term, Node):
        return Var(str(term.args[0])) if term.kind == "Variable" else None
    if isinstance(term, Literal):
        return values.canonical(term) or term
    return term if isinstance(term, str) else None


def body(atoms: Sequence[Node]) -> list[Need]:
    parts = [_atom(atom) for atom in atoms]
    if prod(map(len, parts)) > MAX_ALTERNATIVES:
        parts = [part if len(part) == 1 else _atom(atom, whole=True) for atom, part in zip(atoms, parts, strict=True)]
    return _joined(parts)


def _joined(parts: Sequence[Sequence[Need]]) -> list[Need]:
    return [tuple(dict.fromkeys(goal for need in row for goal in need)) for row in product(*parts)]


def _atom(atom: Node, whole: bool = False) -> list[Need]:
    equality = {"SameIndividualAtom": "same", "DifferentIndividualsAtom": "different"}.get(atom.kind)
    terms = atom.args if equality else atom.args[1:]
    args, first = tuple(found for term in terms if (found := argument(term)) is not None), atom.args[0]
    if len(args) != len(terms):
        return [(Test(OPAQUE, args, atom),)]
    if equality:
        return [(Test(equality, args),)]
    if atom.kind == "ClassAtom":
        return [(Test(MEMBER, args, first),)] if whole else membership(first, args[0])
    if atom.kind == "DataRangeAtom":
        return [_in_range(first, args[0])]
    if atom.kind == "BuiltInAtom":
        return [(oriented(Test(local_name(str(first)), args)),)]
    return [(_link(first, *args),)]


def oriented(test: Test) -> Test:
    """A comparison with its variable first."""
    if test.name in _MIRRORED and len(test.args) == 2 and not isinstance(test.args[0], Var):
        return Test(_MIRRORED[test.name], test.args[::-1])
    return test


def _link(role: Term, x: Argument, y: Argument) -> Atom:
    return Atom(str(role.args[0]), (y, x)) if isinstance(role, Node) else Atom(str(role), (x, y))


def _in_range(data_range: Term, x: Argument) -> Need:
    if isinstance(data_range, Node) and data_range.kind == "DatatypeRestriction":
        names = {facet: name for name, facet in FACETS.items()}
        facets = [(names.get(str(facet.args[0])), argument(facet.args[1])) for facet in nodes(data_range)]
        tests = tuple(Test(name, (x, bound)) for name, bound in facets if name and bound)
        if len(tests) == len(facets):
            exact = data_range.args[0] in (values.DECIMAL, values.DOUBLE, values.FLOAT)
            return tests if exact else (*tests, Test("in", (x,), data_range.args[0]))
    return (Test("in", (x,), data_range),)


def membership(expression: Term, x: Argument) -> list[Need]:
    """The ways in which `x` can be in the class."""
    found: list[Need] = []
    match expression:
        case str(name):
            return [(Atom(name, (x,)),)]
        case Node("ObjectIntersectionOf", args):
            parts = [membership(arg, x) for arg in args]
            found = _joined(parts) if prod(map(len, parts)) <= MAX_ALTERNATIVES else []
        case Node("ObjectUnionOf", args):
            found = [need for arg in args for need in membership(arg, x)]
        case Node("ObjectComplementOf", (str(name),)):
            return [(Absent((Atom(name, (x,)),)),)]
        case Node("ObjectSomeValuesFrom", (role, filler)) | Node("ObjectMinCardinality", (1, role, filler)):
            y = new_variable()
            found = [(_link(role, x, y), *need) for need in ([()] if filler == THING else membership(filler, y))]
        case Node("ObjectMinCardinality", (1, role)):
            return [(_link(role, x, new_variable()),)]
        case Node("ObjectHasValue" | "DataHasValue", (role, value)) if (named := argument(value)) is not None:
            return [(_link(role, x, named),)]
        case Node("DataSomeValuesFrom", (str(role), data_range)):
            y = new_variable()
            return [(Atom(role, (x, y)), *_in_range(data_range, y))]
    return found if 0 < len(found) <= MAX_ALTERNATIVES else [(Test(MEMBER, (x,), expression),)]


def apart(goals: Need, given: dict[Var, Argument]) -> Need:
    """With its other variables renamed, so that it can join any conjunction."""
    return substitute(goals, {var: new_variable() for var in dict.fromkeys(variables(goals))} | given)


def meanings(atom: Goal, knowledge: Knowledge) -> list[Need]:
    """What holdsWhen says of the atom's class, if nothing else can put an object in it."""
    if not isinstance(atom, Atom) or atom.predicate in knowledge.program.derivers:
        return []
    absence = knowledge.absence_names.get(atom.predicate)
    return [apart(query.goals, {X: atom.args[0]}) for query in absence.queries] if absence else []


def unfolded(goals: Need, knowledge: Knowledge, wanted: Callable[[str], bool], *, keep: bool = False) -> list[Need]:
    """Puts the meaning of each wanted holdsWhen class in its place, or with `keep`, beside it."""

    def ways(goal: Goal) -> list[Need]:
        if isinstance(goal, Absent):
            return [(goal,) if keep else tuple(map(Absent, unfolded(goal.body, knowledge, wanted)))]
        if isinstance(goal, Test):
            return [(oriented(goal),)]
        found = meanings(goal, knowledge) if wanted(goal.predicate) else []
        inner = [need for meaning in found for need in unfolded(meaning, knowledge, wanted, keep=keep)]
        return [(goal,) * keep + need for need in inner] or [(goal,)]

    parts = [ways(goal) for goal in goals]
    return _joined(parts) if prod(map(len, parts)) <= MAX_ALTERNATIVES else [goals]


def condensed(goals: Need, kept: Argument, knowledge: Knowledge) -> Need:
    """Without the variables that only ask again for what another has, as those of a holdsWhen class often do."""
    ancestors = knowledge.vocabulary.ancestors
    for var, other in permutations(dict.fromkeys(variables(g for g in goals if isinstance(g, Atom))), 2):
        rest = tuple(goal for goal in goals if var not in variables([goal]))
        known = {Atom(name, g.args) for g in rest if isinstance(g, Atom) for name in ancestors(g.predicate)}
        if var != kept and known.issuperset(substitute((g for g in goals if g not in rest), {var: other})):
            return condensed(rest, kept, knowledge)
    return goals


def is_bound(goal: Goal) -> bool:
    """Whether it tests one data variable against constants."""
    if not isinstance(goal, Test) or not goal.args or not isinstance(goal.args[0], Var):
        return False
    if goal.name == "in":
        return goal.data_range is not None and values.understood(goal.data_range)
    return goal.name in _MIRRORED and len(goal.args) == 2 and isinstance(goal.args[1], Literal)


def data_values(goals: Need, knowledge: Knowledge) -> dict[Var, list[Literal]]:
    """For each data variable, a value from each stretch that its bounds allow and that some axiom tells apart."""
    found: dict[Var, list[Literal]] = {}
    for goal in goals:
        if isinstance(goal, Atom) and goal.predicate in knowledge.data and isinstance(var := goal.args[-1], Var):
            bounds = [test for test in goals if isinstance(test, Test) and is_bound(test) and test.args[0] == var]
            samples = [*found.get(var, ()), *knowledge.data[goal.predicate].samples()]
            found[var] = [value for value in dict.fromkeys(samples) if all(_passes(value, test) for test in bounds)]
    return found


def _passes(value: Literal, test: Test) -> bool:
    if test.data_range is not None:
        return values.contains(test.data_range, value)
    bound = test.args[1]
    return isinstance(bound, Literal) and values.compare(test.name, value, bound)


def valuations(choices: dict[Var, list[Literal]]) -> list[dict[Var, Argument]]:
    """One more than MAX_ALTERNATIVES at most, so that a caller can tell when it has not got them all."""
    rows = islice(product(*choices.values()), MAX_ALTERNATIVES + 1)
    return [dict(zip(choices, row, strict=True)) for row in rows]
