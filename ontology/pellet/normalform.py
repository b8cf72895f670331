"""Sorts a theory's axioms into implications between classes, statements on properties, facts and rules."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, permutations
from typing import NamedTuple, TypeAlias

from ...base import ReasonerError
from ..owl import NOTHING, OWL, THING, Axiom, Node, Term
from ..roles import (
    BOTTOM_DATA,
    BOTTOM_OBJECT,
    TOP_DATA,
    TOP_OBJECT,
    Inclusion,
    Role,
    RoleHierarchy,
    inclusions,
    role,
)
from ..signature import DATA_PROPERTY, INDIVIDUAL, OBJECT_PROPERTY, entities, literals, nodes, subterms
from .bounds import with_ranges
from .inclusions import Inclusions
from .negation_normal_form import ONE_OF, ONLY, OR, SELF, SOME, is_a, negated, node, normal, operands

SAME, DIFFERENT = OWL + "sameAs", OWL + "differentFrom"
PARTNER = " partner"
"""An object property of no other use, over which one disjunction can speak of several individuals."""
Atom: TypeAlias = tuple[Term, ...]
"""Shaped like a fact. In a rule its arguments may be variables."""


class NormalRule(NamedTuple):
    """Its classes are all named. `tests` are its built-in and data range atoms. No head means a contradiction."""

    body: Sequence[Atom]
    tests: Sequence[Node]
    head: Sequence[Atom]


class NormalForm:
    def __init__(self, axioms: Sequence[Axiom]) -> None:
        used = dict.fromkeys(entity for axiom in axioms for entity in entities(axiom))
        anonymous = [term for axiom in axioms for term in subterms(axiom) if is_a(term, "AnonymousIndividual")]
        self.individuals: list[Term] = [*(iri for kind, iri in used if kind == INDIVIDUAL), *anonymous]
        self.links = [BOTTOM_OBJECT, PARTNER, *(iri for kind, iri in used if kind == OBJECT_PROPERTY)]
        self.attributes = [BOTTOM_DATA, *(iri for kind, iri in used if kind == DATA_PROPERTY)]
        self.literals = list(dict.fromkeys(literal for axiom in axioms for literal in literals(axiom)))
        self.datatypes = {a.args[0]: a.args[1] for a in axioms if a.kind == "DatatypeDefinition"}
        self.properties: list[Axiom] = []
        """Axioms that Pellet takes as they are."""
        self.facts: list[Atom] = []
        self.rules: list[NormalRule] = []
        stated = [inclusion for axiom in axioms for inclusion in inclusions(axiom)]
        universal = any(
            (OBJECT_PROPERTY, TOP_OBJECT) in entities(a)
            for a in (axioms if (OBJECT_PROPERTY, TOP_OBJECT) in used else ())
            if a.kind != "SubObjectPropertyOf" or inclusions(a)
        )
        if universal:
            top, reason = Role(TOP_OBJECT), Axiom("Declaration", (node(OBJECT_PROPERTY, TOP_OBJECT),))
            stated += [Inclusion((top, top), top, reason), Inclusion((top.inverse,), top, reason)]
        self.hierarchy = RoleHierarchy(stated)
        self.classes = Inclusions(self.hierarchy)
        if universal:
            # A symmetric and transitive property that leads from everything to one hub links everything.
            hub = node("AnonymousIndividual", " hub")
            self.individuals.append(hub)
            self.classes.require(node(SOME, TOP_OBJECT, node(ONE_OF, hub)))
        self.classes.require(node(ONLY, BOTTOM_OBJECT, NOTHING))
        # Any `only` keeps Pellet from taking the theory for OWL 2 EL, which it then inspects no further.
        self.classes.announce(node(ONLY, PARTNER, self.classes.fresh()))
        self._add(Axiom("DataPropertyDomain", (BOTTOM_DATA, NOTHING)))
        for axiom in axioms:
            if axiom.is_logical:
                self._add(axiom)
        vague = self._vague_attributes()
        for body, head in (map(nodes, axiom.args) for axiom in axioms if vague and axiom.kind == "DLSafeRule"):
            if (ranged := with_ranges(body, head, vague)) != body:
                self._rule(ranged, head)
        for pair in self.classes.rivals.items():
            self.links.append(pair[1])
            self._add(Axiom("DisjointObjectProperties", pair))

    def _vague_attributes(self) -> set[Term]:
        """The data properties that may be said to have a value without saying which."""
        parts = (part for _, implied in self.classes.pending for part in subterms(node("", implied)))
        vague = {
            part.args[-2]
            for part in parts
            if isinstance(part, Node) and part.kind in ("DataSomeValuesFrom", "DataMinCardinality")
            if not (is_a(part.args[-1], "DataOneOf") and len(operands(part.args[-1], "DataOneOf")) == 1)
        }
        related = [a.args for a in self.properties if a.kind in ("SubDataPropertyOf", "EquivalentDataProperties")]
        return vague.union(*related) if vague else vague

    def _subclass(self, sub: Term, sup: Term) -> None:
        self.classes.require(negated(sub), normal(sup))

    def _member(self, concept: Term, individual: Term) -> None:
        self.facts.append((self.classes.name(normal(concept)), individual))

    def _add(self, axiom: Axiom) -> None:
        kind, args = axiom.kind, axiom.args
        match kind:
            case "SubClassOf":
                self._subclass(*args)
            case "EquivalentClasses":
                for sub, sup in permutations(args, 2):
                    self._subclass(sub, sup)
            case "DisjointClasses":
                for first, second in combinations(args, 2):
                    self.classes.require(negated(first), negated(second))
            case "DisjointUnion":
                self._add(Axiom("DisjointClasses", args[1:]))
                self._add(Axiom("EquivalentClasses", (args[0], Node(OR, args[1:]))))
            case "ObjectPropertyDomain":
                self._subclass(THING, node(ONLY, role(args[0]).inverse.term, args[1]))
            case "ObjectPropertyRange":
                self._subclass(THING, node(ONLY, *args))
            case "DataPropertyDomain":
                self._subclass(self.classes.data_domains.setdefault(args[0], self.classes.fresh()), args[1])
            case "ReflexiveObjectProperty":
                self._subclass(THING, node(SELF, role(args[0]).name))
            case "IrreflexiveObjectProperty":
                self._subclass(node(SELF, role(args[0]).name), NOTHING)
            case "AsymmetricObjectProperty":
                self._add(Axiom("DisjointObjectProperties", (args[0], role(args[0]).inverse.term)))
            case "ClassAssertion":
                self._member(*args)
            case "ObjectPropertyAssertion" | "DataPropertyAssertion":
                self.facts.append(_link(*args))
            case "NegativeObjectPropertyAssertion":
                self._member(negated(node("ObjectHasValue", args[0], args[2])), args[1])
            case "NegativeDataPropertyAssertion":
                self._member(negated(node("DataHasValue", args[0], args[2])), args[1])
            case "SameIndividual":
                self.facts += ((SAME, args[0], other) for other in args[1:])
            case "DifferentIndividuals":
                self.facts += ((DIFFERENT, *pair) for pair in permutations(args, 2))
            case "HasKey":
                self._key(args[0], *(part.args for part in args[1:] if isinstance(part, Node)))
            case "DLSafeRule":
                self._rule(*map(nodes, args))
            case "SubDataPropertyOf" if args[1] == TOP_DATA:
                pass
            case _ if kind in _AS_THEY_ARE:
                self.properties.append(axiom)
            case _ if kind not in _ALREADY_READ:
                raise ReasonerError(f"Pellet cannot take an axiom of the kind {kind}.")

    def _key(self, concept: Term, links: Sequence[Term], values: Sequence[Term]) -> None:
        x, y, owner = node("Variable", "x"), node("Variable", "y"), self.classes.cover(normal(concept))
        body: list[Atom] = [(owner, x), (owner, y)]
        for position, key in enumerate((*links, *values)):
            body += (_link(key, subject, node("Variable", str(position))) for subject in (x, y))
        self.rules.append(NormalRule(body, (), [(SAME, x, y)]))

    def _rule(self, conditions: Sequence[Node], conclusions: Sequence[Node]) -> None:
        tests = [atom for atom in conditions if atom.kind in ("BuiltInAtom", "DataRangeAtom")]
        body = [self._atom(atom, in_body=True) for atom in conditions if atom not in tests]
        self.rules.append(NormalRule(body, tests, [self._atom(atom, in_body=False) for atom in conclusions]))

    def _atom(self, atom: Node, in_body: bool) -> Atom:
        kind, args = atom
        if any(is_a(arg, "AnonymousIndividual") for arg in args):
            raise ReasonerError("A rule cannot speak of an anonymous individual. Give it a name.")
        if kind == "ClassAtom":
            return (self.classes.cover if in_body else self.classes.name)(normal(args[0])), args[1]
        if kind in ("SameIndividualAtom", "DifferentIndividualsAtom"):
            return SAME if kind == "SameIndividualAtom" else DIFFERENT, *args
        return _link(*args)


def _link(link: Term, subject: Term, value: Term) -> Atom:
    name, inverted = role(link)
    return (name, value, subject) if inverted else (name, subject, value)


_AS_THEY_ARE = {
    *("FunctionalObjectProperty", "InverseFunctionalObjectProperty"),
    *("DisjointObjectProperties", "SubDataPropertyOf", "EquivalentDataProperties"),
    *("DisjointDataProperties", "FunctionalDataProperty", "DataPropertyRange"),
}
_ALREADY_READ = {
    *("SubObjectPropertyOf", "EquivalentObjectProperties", "InverseObjectProperties"),
    *("SymmetricObjectProperty", "TransitiveObjectProperty", "DatatypeDefinition"),
}
