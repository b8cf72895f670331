"""Splits an ontology into rules and the axioms that only a full reasoner can decide.

The fragment is OWL 2 RL without reasoning about equality, and DL-safe SWRL with its built-ins. When nothing is
left over and no rule is undecided (see `undecided.py`), the least model of the rules over a non-empty set of
individuals is a model of the ontology. It then holds exactly the entailed facts about named classes and properties,
and the ontology is inconsistent exactly when something is an owl:Nothing in it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import NamedTuple, TypeAlias

from ..built_ins import BUILT_INS
from ..owl import NOTHING, THING, Axiom, Node, Term, local_name
from ..rule_tests import inputs_of, name_of
from ..signature import nodes
from .expressions import Body, Outside, Translator
from .rules import Atom, Rule, Test, Var, atoms, bound_by, variables

_Piece: TypeAlias = "tuple[Atom, Body] | Outside"
X, Y, Z = Var("_x"), Var("_y"), Var("_z")


class Leftover(NamedTuple):
    axiom: Axiom
    reason: str


@dataclass(frozen=True)
class Fragment:
    rules: tuple[Rule, ...]
    """Sound on their own. They include the parts of leftover axioms that compile."""
    compiled: tuple[Axiom, ...]
    leftover: tuple[Leftover, ...]
    definitions: dict[str, Axiom]
    """Classes that only their own equivalence axiom derives. That axiom counts as compiled, because each
    member satisfies the definition already. Asserting a member of such a class voids this."""


def compile_axioms(axioms: Sequence[Axiom], *, unique_names: bool = False) -> Fragment:
    """With `unique_names`, all named individuals are taken to be different from each other."""
    rules: list[Rule] = []
    reasons: dict[Axiom, str] = {}
    logical = list(dict.fromkeys(axiom for axiom in axioms if axiom.is_logical))
    for axiom in logical:
        try:
            for piece in _pieces(axiom, Translator(unique_names)):
                if isinstance(piece, Outside):
                    reasons.setdefault(axiom, str(piece))
                else:
                    rules.append(Rule(piece[0], anchored(*piece), axiom))
        except Outside as reason:
            reasons.setdefault(axiom, str(reason))
    rules = _without_loops(_without_puns(rules, reasons), reasons)
    derived_by: dict[str, set[Axiom]] = {}
    for rule in rules:
        derived_by.setdefault(rule.head.predicate, set()).add(rule.axiom)
    definitions = {}
    for axiom in list(reasons):
        name = _defined_class(axiom, unique_names)
        if name is not None and derived_by.get(name) == {axiom} and reasons[axiom] != _PUN:
            definitions[name] = axiom
            del reasons[axiom]
    compiled = tuple(axiom for axiom in logical if axiom not in reasons)
    return Fragment(tuple(rules), compiled, tuple(Leftover(*item) for item in reasons.items()), definitions)


_PUN = "it uses one name as a class and as a property"


def _without_puns(rules: list[Rule], reasons: dict[Axiom, str]) -> list[Rule]:
    arities: dict[str, set[int]] = {}
    used = [list(atoms((rule.head, *rule.body))) for rule in rules]
    for own in used:
        for atom in own:
            arities.setdefault(atom.predicate, set()).add(len(atom.args))
    kept = []
    for rule, own in zip(rules, used, strict=True):
        if any(len(arities[atom.predicate]) > 1 for atom in own):
            reasons[rule.axiom] = _PUN
        else:
            kept.append(rule)
    return kept


def _without_loops(rules: list[Rule], reasons: dict[Axiom, str]) -> list[Rule]:
    """A rule that computes its own input may never stop, so it goes to Pellet's process, which has a time limit."""
    computing = [rule for rule in rules if any(isinstance(g, Test) and g.computes for g in rule.body)]
    feeds: dict[str, set[str]] = {}
    for head, body, _ in rules if computing else ():
        if len(head.args) == 2 and isinstance(head.args[1], Var):
            for atom in atoms(body):
                feeds.setdefault(atom.predicate, set()).update([head.predicate] * (len(atom.args) == 2))
    looping = []
    for rule in computing:
        reached = [rule.head.predicate]
        for name in reached:
            reached += feeds.get(name, set()).difference(reached)
        if any(rule.head.predicate in feeds.get(a.predicate, ()) for a in atoms(rule.body) if a.predicate in reached):
            reasons[rule.axiom] = "it computes a value from its own results"
            looping.append(rule)
    return [rule for rule in rules if rule not in looping]


def _defined_class(axiom: Axiom, unique_names: bool) -> str | None:
    if axiom.kind != "EquivalentClasses" or len(axiom.args) != 2:
        return None
    name, definition = sorted(axiom.args, key=lambda arg: not isinstance(arg, str))
    if not isinstance(name, str) or name in (THING, NOTHING):
        return None
    try:
        Translator(unique_names).bodies(definition, X)
    except Outside:
        return None
    return name


def anchored(head: Atom, body: Body) -> Body:
    """A variable that no atom binds ranges over all individuals."""
    bound = bound_by(body)
    loose = dict.fromkeys(var for var in variables((head, *body)) if var not in bound)
    return tuple(dict.fromkeys(body)) + tuple(Atom(THING, (var,)) for var in loose)


def _subclass(sub: Term, sup: Term, t: Translator) -> Iterator[_Piece]:
    try:
        yield from _implies(t.bodies(sub, X), list(t.heads(sup, X)))
    except Outside as reason:
        yield reason


def _implies(bodies: list[Body], heads: list[_Piece]) -> Iterator[_Piece]:
    for head in heads:
        if isinstance(head, Outside):
            yield head
        else:
            yield from ((head[0], body + head[1]) for body in bodies)


def _pieces(axiom: Axiom, t: Translator) -> Iterator[_Piece]:
    kind, args = axiom.kind, axiom.args
    clash = Atom(NOTHING, (X,))
    match kind:
        case "SubClassOf":
            yield from _subclass(args[0], args[1], t)
        case "EquivalentClasses":
            for a, b in permutations(args, 2):
                yield from _subclass(a, b, t)
        case "DisjointClasses":
            for pair in combinations(args, 2):
                yield from _subclass(Node("ObjectIntersectionOf", pair), NOTHING, t)
        case "DisjointUnion":
            yield from _pieces(Axiom("DisjointClasses", args[1:]), t)
            yield from _pieces(Axiom("EquivalentClasses", (args[0], Node("ObjectUnionOf", args[1:]))), t)
        case "SubObjectPropertyOf" | "SubDataPropertyOf":
            sub = args[0]
            chain = sub.args if isinstance(sub, Node) and sub.kind == "ObjectPropertyChain" else (sub,)
            stops = [t.fresh() for _ in range(len(chain) + 1)]
            links = tuple(t.link(role, stops[i], stops[i + 1]) for i, role in enumerate(chain))
            yield t.link(args[1], stops[0], stops[-1]), links
        case "EquivalentObjectProperties" | "EquivalentDataProperties":
            yield from ((t.link(b, X, Y), (t.link(a, X, Y),)) for a, b in permutations(args, 2))
        case "DisjointObjectProperties" | "DisjointDataProperties":
            yield from ((clash, (t.link(a, X, Y), t.link(b, X, Y))) for a, b in combinations(args, 2))
        case "InverseObjectProperties":
            yield from ((t.link(b, Y, X), (t.link(a, X, Y),)) for a, b in permutations(args, 2))
        case "ObjectPropertyDomain" | "DataPropertyDomain":
            yield from _implies([(t.link(args[0], X, Y),)], list(t.heads(args[1], X)))
        case "ObjectPropertyRange":
            yield from _implies([(t.link(args[0], X, Y),)], list(t.heads(args[1], Y)))
        case "DataPropertyRange":
            yield clash, (t.link(args[0], X, Y), t.in_range(args[1], Y, "outside"))
        case "FunctionalObjectProperty":
            yield clash, (t.link(args[0], X, Y), t.link(args[0], X, Z), t.different(Y, Z))
        case "InverseFunctionalObjectProperty":
            yield clash, (t.link(args[0], Y, X), t.link(args[0], Z, X), t.different(Y, Z))
        case "FunctionalDataProperty":
            yield clash, (t.link(args[0], X, Y), t.link(args[0], X, Z), Test("different", (Y, Z)))
        case "ReflexiveObjectProperty":
            yield t.link(args[0], X, X), ()
        case "IrreflexiveObjectProperty":
            yield clash, (t.link(args[0], X, X),)
        case "SymmetricObjectProperty":
            yield t.link(args[0], Y, X), (t.link(args[0], X, Y),)
        case "AsymmetricObjectProperty":
            yield clash, (t.link(args[0], X, Y), t.link(args[0], Y, X))
        case "TransitiveObjectProperty":
            yield t.link(args[0], X, Z), (t.link(args[0], X, Y), t.link(args[0], Y, Z))
        case "ClassAssertion":
            individual = t.constant(args[1])
            yield Atom(THING, (individual,)), ()
            yield from t.heads(args[0], individual)
        case "ObjectPropertyAssertion" | "DataPropertyAssertion":
            yield t.link(args[0], t.constant(args[1]), t.constant(args[2])), ()
        case "NegativeObjectPropertyAssertion" | "NegativeDataPropertyAssertion":
            subject = t.constant(args[1])
            yield Atom(NOTHING, (subject,)), (t.link(args[0], subject, t.constant(args[2])),)
        case "DifferentIndividuals":
            # Nothing that compiles can make two individuals the same, so only a repeat can clash.
            names = [t.constant(arg) for arg in args]
            yield from ((Atom(THING if names.count(name) == 1 else NOTHING, (name,)), ()) for name in names)
        case "DLSafeRule":
            yield from _swrl(axiom, t)
        case "DatatypeDefinition":
            raise Outside("it defines a datatype")
        case _:
            raise Outside("it needs reasoning about which individuals are the same")


def _swrl(axiom: Axiom, t: Translator) -> Iterator[_Piece]:
    body, head = map(nodes, axiom.args)
    parts = [swrl_condition(atom, t) for atom in body]
    heads: list[_Piece] = []
    for kind, args in head:
        if kind == "ClassAtom":
            heads += t.heads(args[0], t.argument(args[1]))
        elif kind in ("ObjectPropertyAtom", "DataPropertyAtom"):
            heads.append((t.link(args[0], t.argument(args[1]), t.argument(args[2])), ()))
        else:
            heads.append(Outside("its conclusion is not a class or property atom"))
    if not head:
        heads.append((Atom(NOTHING, (X,)), ()))
    bodies = [_computed_once(conditions, t) for conditions in t.conjoin(parts)]
    for conditions in bodies:
        tests = [goal for goal in conditions if isinstance(goal, Test) and goal.name not in ("same", "different")]
        if not set(variables(tests)) <= bound_by(conditions):
            raise Outside("nothing gives one of its built-in's variables a value")
    yield from _implies(bodies, heads)


def _computed_once(body: Body, t: Translator) -> Body:
    """A result that has a value already is compared with it, as a number: 5 is equal to 5.0e0, and not the same."""
    goals: list[Atom | Test] = [goal for goal in body if not (isinstance(goal, Test) and goal.computes)]
    waiting = [goal for goal in body if isinstance(goal, Test) and goal.computes]
    if not waiting:
        return body
    while waiting:
        bound = bound_by(goals)
        test = min(waiting, key=lambda test: any(isinstance(x, Var) and x not in bound for x in test.args[1:]))
        waiting.remove(test)
        if isinstance(result := test.args[0], Var) and result not in bound:
            goals.append(test)
        else:
            goals += Test(test.name, (value := t.fresh(), *test.args[1:])), Test("equal", (result, value))
    return tuple(goals)


def swrl_condition(atom: Node, t: Translator) -> list[Body]:
    kind, args = atom
    if kind == "ClassAtom":
        return t.bodies(args[0], t.argument(args[1]))
    if kind in ("SameIndividualAtom", "DifferentIndividualsAtom"):
        a, b = map(t.argument, args)
        return [(Test("same", (a, b)) if kind == "SameIndividualAtom" else t.different(a, b),)]
    values = tuple(map(t.argument, args[1:]))
    if kind == "DataRangeAtom":
        return [(t.in_range(args[0], values[0]),)]
    if kind == "BuiltInAtom":
        name = name_of(atom)
        # Dates and URIs are not compiled.
        if name in ("dateTime", "resolveURI") or name not in BUILT_INS:
            raise Outside(f"it uses the built-in {local_name(name)}")
        if BUILT_INS[name].sorts(len(inputs_of(atom))) is None:
            raise Outside(f"it gives {name} a wrong number of arguments")
        return [(Test(name, values),)]
    return [(t.link(args[0], *values),)]
