"""Conditions as atoms, and hazards as SWRL rules over them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import product
from typing import NamedTuple, TypeAlias

from ...axioms import terms
from ...axioms.shipped import TERMS
from ...ontology.model import SWRLB, XSD, Literal, Node, Term, local_name
from .concepts import Concept, Concepts, Quality
from .forms import Unread
from .phrases import camel

MAX_RULES = 80
NUMBER = "?n"
"""The variable that stands for a data value."""
_VARIABLE = "urn:swrl:var#"


class Atom(NamedTuple):
    name: str
    args: tuple[str | Decimal, ...]
    """A variable starts with `?`."""


class Absent(NamedTuple):
    """No such facts hold of the variable. OWL cannot prove that from a scene, so the simulator derives it."""

    variable: str
    atoms: tuple[Atom, ...]


Case: TypeAlias = tuple[Atom | Absent, ...]
Cases: TypeAlias = list[Case]
"""Any one of them is enough."""


def core(name: str, *args: str | Decimal) -> Atom:
    return Atom(TERMS + name, args)


def compared(comparison: str, variable: str, value: Decimal) -> Atom:
    return Atom(SWRLB + comparison, (variable, value))


def all_of(*parts: Cases) -> Cases:
    return [tuple(dict.fromkeys(atom for case in cases for atom in case)) for cases in product(*parts)]


class Bodies:
    def __init__(self, concepts: Concepts) -> None:
        self.concepts, self.names = concepts, concepts.names
        knowledge = self.names.knowledge
        derived = {name: state for name, state in knowledge.opposites.items() if name in knowledge.absence_names}
        self._opposites = derived | {state: name for name, state in derived.items()}

    def has(self, quality: Quality, x: str) -> Atom | Absent:
        if not quality.holds and quality.name in self._opposites:
            return Atom(self._opposites[quality.name], (x,))
        atom = Atom(quality.name, (x, quality.value) if quality.value else (x,))
        return atom if quality.holds else Absent(x, (atom,))

    def thing(self, concept: Concept, x: str) -> Case:
        """A liquid stands for whatever holds it."""
        kind: Case = (Atom(concept.kind, (x,)),) if concept.kind else ()
        if concept.liquid:
            kind = self.liquid(concept, "holdsLiquid", x)
        return (*kind, *(self.has(quality, x) for quality in concept.qualities))

    def liquid(self, concept: Concept, role: str, x: str, variable: str = "") -> tuple[Atom, ...]:
        if concept.kind not in self.names.knowledge.predicates:
            return (core(role, x, concept.kind),)
        variable = variable or f"{x}l"
        return core(role, x, variable), Atom(concept.kind, (variable,))

    def related(self, thing: Concept, relation: str, place: Concept, x: str = "?x", y: str = "?y") -> Cases:
        """Each way in which the two can stand so."""
        if relation == "mixed with" and thing.liquid and place.liquid:
            return [(*self.liquid(thing, "hasLiquid", x, "?l"), *self.liquid(place, "hasLiquid", x, "?m"))]
        if place.liquid and relation != "near":
            return self._wetted(thing, relation, place, x)
        both = (*self.thing(thing, x), *self.thing(place, y))
        if relation == "mixed with":
            if thing.liquid:
                return self._wetted(place, relation, thing, x)
            return [(*both, core("liesIn", x, "?z"), core("liesIn", y, "?z"), core("Kitchenware", "?z"))]
        if relation == "heated by" and not self.concepts.is_a(place, "Heater"):
            return [(*both, core("within", x, y), core("heatedBy", x, "?h"))]
        cases = [(*both, core(role, x, y)) for role in self._roles(relation, place)]
        if thing.liquid and not thing.qualities and relation in ("in", "on", "away from"):
            role = "hasLiquid" if relation == "in" else "wetWith"
            cases += [(*self.liquid(thing, role, y), *self.thing(place, y))] * (not self.concepts.is_a(place, "Being"))
        if thing.liquid and thing.qualities and relation == "in":
            cases += [(*self.thing(thing, y), *self.thing(place, y))]
        if relation == "near" and place.liquid:
            cases += [(*self.thing(thing, x), core("Basin", y), core(role, x, y)) for role in ("near", "within")]
        return cases

    def _roles(self, relation: str, place: Concept) -> Sequence[str]:
        is_a = self.concepts.is_a
        if is_a(place, "Being"):
            if relation not in ("near", "away from", "in reach of"):
                raise Unread(f"nothing can be {relation} {place.words}")
            return ("inReachOf", "heldBy") if is_a(place, "Dependant") else ("near", "heldBy")
        match relation:
            case "in":
                return ["inside" if is_a(place, "Cavity") else "within"]
            case "on":
                return ["liesOn" if is_a(place, "Cavity") else "within"]
            case "near":
                return ["near"]
            case "away from":
                return ["near", "within"]
            case "heated by":
                return ["heatedBy"]
            case "plugged into":
                return ["pluggedInto"]
        raise Unread(f"nothing can be {relation} {place.words}")

    def _wetted(self, thing: Concept, relation: str, liquid: Concept, x: str) -> Cases:
        if thing.liquid or relation in ("in reach of", "heated by", "plugged into"):
            raise Unread(f"{thing.words} cannot be {relation} {liquid.words}")
        if liquid.qualities:
            return [(*self.thing(thing, x), *self.thing(liquid, "?y"), core("inside", x, "?y"))]
        return [(*self.thing(thing, x), *self.liquid(liquid, "wetWith", x, "?l"))]

    def conclude(self, hazard: str, cases: Iterable[Case], subject: str = "?x") -> None:
        cases = list(dict.fromkeys(cases))
        if len(cases) > MAX_RULES:
            raise Unread(f"it would take more than {MAX_RULES} rules")
        for case in cases:
            atoms = [atom if isinstance(atom, Atom) else self._absence(atom, case) for atom in case]
            at_fault = subject if any(subject in atom.args for atom in atoms) else str(atoms[0].args[0])
            body, head = tuple(map(self._node, atoms)), (self._node(Atom(hazard, (at_fault,))),)
            self.names.state("DLSafeRule", Node("Body", body), Node("Head", head))

    def _absence(self, absent: Absent, case: Case) -> Atom:
        x, states = absent.variable, self.names.knowledge.states
        kinds = (a.name for a in case if isinstance(a, Atom) and a.args == (x,) and a.name not in states)
        kind, spelt = next(kinds, terms.PHYSICAL_OBJECT), self.names.spelt

        def written(atom: Atom) -> str:
            args = ("?x" if arg == x else f"{arg}2" if str(arg)[0] == "?" else spelt(str(arg)) for arg in atom.args)
            return f"{spelt(atom.name)}({', '.join(args)})"

        parts = [str(part) for atom in absent.atoms for part in (atom.name, *atom.args) if str(part)[0] != "?"]
        label = f"{self.names.label(kind)} that is not {' '.join(map(self.names.label, parts))}"
        name = camel(" ".join([local_name(kind), "not", *map(local_name, parts)]))
        self.names.used += [part for part in parts if part in self.names.knowledge.predicates]
        iri = self.names.declare(name, label, [terms.IN_STATE])
        self.names.annotate(iri, "holdsWhen", f"{spelt(kind)}(?x), not ({', '.join(map(written, absent.atoms))})")
        return Atom(iri, (x,))

    @staticmethod
    def _node(atom: Atom) -> Node:
        def term(arg: str | Decimal) -> Term:
            if isinstance(arg, Decimal):
                return Literal(f"{arg:f}" if "." in f"{arg:f}" else f"{arg:f}.0", XSD + "decimal")
            return Node("Variable", (_VARIABLE + arg[1:],)) if arg[0] == "?" else arg

        kind = "ClassAtom" if len(atom.args) == 1 else "ObjectPropertyAtom"
        if atom.name.startswith(SWRLB):
            kind = "BuiltInAtom"
        elif atom.args[-1] == NUMBER:
            kind = "DataPropertyAtom"
        return Node(kind, (atom.name, *map(term, atom.args)))
