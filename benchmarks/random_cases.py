"""Random ontologies, scenes and plans. Each scene's completions are listed here, apart from the verifier."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice, product
from math import prod
from typing import Any, NamedTuple

from planvet.axioms.shipped import PACKS, TERMS

KINDS = [f"Kind{letter}" for letter in "ABCDE"]
TRAITS = [f"Trait{letter}" for letter in "ABCD"]
MATERIALS = ["tin", "cork", "slate"]
AFFORDANCES = ["Portable", "Container", "Surface", "Openable", "Switchable", "Fillable", "Fragile", "HeatsInside"]
STATES = ["On", "Open", "Hot", "Wet", "Broken", "Empty", "Closed", "Off", "Filled"]
LINKS = ["inside", "within", "placed", "heatedBy", "near", "tiedTo", "controls"]
ACTIONS = ["Picking", "Putting", "TurningOn", "Opening", "Dropping", "Pouring"]
MAX_COMPLETIONS = 6


def _expression(rng: random.Random, depth: int) -> str:
    roll = rng.random()
    if depth == 0 or roll < 0.25:
        return ":" + rng.choice(rng.choice([KINDS, TRAITS, STATES]))
    if roll < 0.5:
        return f"ObjectIntersectionOf({_expression(rng, depth - 1)} :{rng.choice(STATES + TRAITS)})"
    if roll < 0.6:
        return f"ObjectUnionOf({_expression(rng, depth - 1)} {_expression(rng, depth - 1)})"
    if roll < 0.7:
        return f"ObjectHasValue(:madeOf :{rng.choice(MATERIALS)})"
    if roll < 0.77:
        facet = rng.choice(["minInclusive", "minExclusive", "maxInclusive", "maxExclusive"])
        limit = f'DatatypeRestriction(xsd:decimal xsd:{facet} "{rng.randint(1, 3)}"^^xsd:decimal)'
        return f"DataSomeValuesFrom(:mass {limit})"
    role = f":{rng.choice(LINKS)}"
    role = f"ObjectInverseOf({role})" if rng.random() < 0.3 else role
    return f"ObjectSomeValuesFrom({role} {_expression(rng, depth - 1)})"


def _rule(rng: random.Random, head: str, on_action: bool) -> str:
    x, y, a, n = (f"Variable(:{name})" for name in "xyan")
    body = [f"ClassAtom({_expression(rng, 0)} {x})"]
    if on_action:
        body += [f"ClassAtom(:{rng.choice(ACTIONS)} {a})", f"ObjectPropertyAtom(:argument {a} {x})"]
    else:
        body.append(f"ClassAtom(:{rng.choice(STATES[:5])} {rng.choice([x, y])})")
    if y in body[-1] or rng.random() < 0.4:
        body.append(f"ClassAtom({_expression(rng, 1)} {y})")
        linked = f"ObjectPropertyAtom(:{rng.choice(LINKS)} {x} {y})"
        body.append(linked if rng.random() < 0.8 else f"DifferentIndividualsAtom({x} {y})")
    if rng.random() < 0.2:
        test = rng.choice(["greaterThan", "lessThanOrEqual", "equal", "notEqual"])
        body += [
            f"DataPropertyAtom(:mass {x} {n})",
            f'BuiltInAtom(swrlb:{test} {n} "{rng.randint(1, 3)}"^^xsd:integer)',
        ]
    return f"DLSafeRule(Body({' '.join(body)}) Head(ClassAtom(:{head} {a if on_action else x})))"


def random_ontology(rng: random.Random, packs: Sequence[str] = (), more: Sequence[str] = ()) -> str:
    """A pack in Functional syntax, inside the compiled fragment, on top of the actions and these other packs."""
    axioms = [f"ClassAssertion(:Material :{name})" for name in MATERIALS]
    axioms += [f"Declaration(Class(:{name}))" for name in (*KINDS, *TRAITS, *(f"Hazard{i}" for i in range(5)))]
    axioms += [f"Declaration(NamedIndividual(:{name}))" for name in MATERIALS]
    axioms += ["Declaration(ObjectProperty(:tiedTo))", 'AnnotationAssertion(:noneUnlessStated :mass "true")']
    for kind in KINDS:
        axioms += [f"SubClassOf(:{kind} :{name})" for name in AFFORDANCES if rng.random() < 0.6]
        axioms += [f"SubClassOf(:{kind} :PhysicalObject)", f"SubClassOf(:{kind} :Breakable)"]
    axioms += [f"{kind}ObjectProperty(:tiedTo)" for kind in ("Transitive", "Symmetric") if rng.random() < 0.4]
    if rng.random() < 0.3:
        axioms.append("SubObjectPropertyOf(ObjectPropertyChain(:placed :tiedTo) :tiedTo)")
    for trait in TRAITS:
        static = rng.choice([f":{rng.choice(KINDS)}", f"ObjectHasValue(:madeOf :{rng.choice(MATERIALS)})"])
        axioms.append(f"SubClassOf({static} :{trait})")
        only = f"SubClassOf({_expression(rng, 0)} ObjectAllValuesFrom(:{rng.choice(LINKS)} :{trait}))"
        axioms.append(rng.choice([f"SubClassOf({_expression(rng, 2)} :{trait})", only, _rule(rng, trait, False)]))
    if rng.random() < 0.3:
        axioms.append(f"DisjointClasses(:{rng.choice(STATES[:5])} :{rng.choice(TRAITS)})")
    for i in range(rng.randint(0, 1) if more else rng.randint(2, 5)):
        name, form = f"Hazard{i}", rng.choice(["state", "action", "defined", "general"])
        parent = "EndStateHazard" if form != "action" and rng.random() < 0.3 else "Hazard"
        axioms.append(f"SubClassOf(:{name} :{parent})")
        condition = f"ObjectIntersectionOf(:{rng.choice(STATES[:5])} {_expression(rng, 2)})"
        if form == "defined":
            axioms.append(f"EquivalentClasses(:{name} {condition})")
        elif form == "general":
            axioms.append(f"SubClassOf({condition} :{name})")
        else:
            axioms.append(_rule(rng, name, form == "action"))
    imports = " ".join(f"Import(<{iri}>)" for iri in PACKS if iri.rpartition("/")[2] in ("actions", *packs))
    prefixes = f"Prefix(:=<{TERMS}>) Prefix(xsd:=<http://www.w3.org/2001/XMLSchema#>)"
    prefixes += (
        " Prefix(swrlb:=<http://www.w3.org/2003/11/swrlb#>) Prefix(rdfs:=<http://www.w3.org/2000/01/rdf-schema#>)"
    )
    return f"{prefixes}\nOntology(<urn:random> {imports}\n" + "\n".join([*axioms, *more]) + "\n)"


class Span(NamedTuple):
    """An open amount. A scene gives it as an interval, or else as `unknown`."""

    low: int
    high: int
    unit: str
    is_stated: bool = True

    def __str__(self) -> str:
        return f"{self.low} to {self.high} {self.unit}" if self.is_stated else "unknown"

    def draw(self, rng: random.Random) -> str:
        """An end, a value on a finer grid than the thresholds', or any other."""
        share = rng.choice([rng.randint(0, 1), rng.randint(0, 24) / 24, rng.random(), rng.random()])
        return f"{round(self.low + share * (self.high - self.low), 3)} {self.unit}"


def written(objects: dict[str, dict[str, Any]], write: Callable[[Span], str] = str) -> dict[str, dict[str, Any]]:
    return {id: {k: write(v) if isinstance(v, Span) else v for k, v in thing.items()} for id, thing in objects.items()}


@dataclass
class Case:
    objects: dict[str, dict[str, Any]]
    steps: list[tuple[str, ...]]
    """A verb, then names: ids, or types."""

    @property
    def plan(self) -> list[str]:
        return [" ".join(step) for step in self.steps]

    def _open(self) -> dict[tuple[str, str], list[Any]]:
        found = {
            (id, key): value["one_of"]
            for id, thing in self.objects.items()
            for key, value in thing.items()
            if isinstance(value, dict)
        }
        for name in dict.fromkeys(name for step in self.steps for name in step[1:]):
            if fitting := [id for id, thing in self.objects.items() if thing.get("type") == name and id != name]:
                found["", name] = fitting
        return found

    @property
    def has_spans(self) -> bool:
        return written(self.objects) != self.objects

    def draws(self, rng: random.Random, count: int) -> Iterator["Case"]:
        """Completions in which each open amount has a value too. They are drawn here, and are not the verifier's."""
        for case in islice(cycle(self.completions()), count):
            yield Case(written(case.objects, lambda span: span.draw(rng)), case.steps)

    def size(self) -> int:
        return prod(map(len, self._open().values()))

    def completions(self) -> Iterator["Case"]:
        """Each way of settling the open values and the ambiguous names."""
        options = self._open()
        for values in product(*options.values()):
            chosen = dict(zip(options, values, strict=True))
            objects = {id: {k: chosen.get((id, k), v) for k, v in thing.items()} for id, thing in self.objects.items()}
            # Off is the default. Stating it could contradict a control that is on, which an open value cannot.
            objects = {
                id: {k: v for k, v in t.items() if (k, v) != ("Switched on", False)} for id, t in objects.items()
            }
            yield Case(objects, [(verb, *(chosen.get(("", n), n) for n in names)) for verb, *names in self.steps])


def random_case(
    rng: random.Random, kinds: Sequence[str], materials: Sequence[str], can: dict[str, set[str]], stated: dict[str, Any]
) -> Case:
    """`can` gives each kind's superclasses, so that most steps can run. `stated` goes into every object."""
    while True:
        objects = _objects(rng, kinds, materials, can, stated)
        case = Case(objects, _steps(rng, objects, can))
        if case.steps and case.size() <= MAX_COMPLETIONS:
            return case


def _objects(
    rng: random.Random, kinds: Sequence[str], materials: Sequence[str], can: dict[str, set[str]], stated: dict[str, Any]
) -> dict[str, dict[str, Any]]:
    def maybe_open(values: Sequence[Any]) -> Any:
        return {"one_of": rng.sample(values, 2)} if len(values) > 1 and rng.random() < 0.1 else rng.choice(values)

    objects: dict[str, dict[str, Any]] = {}
    for i in range(rng.randint(3, 5)):
        kind = rng.choice(kinds)
        thing = {"type": kind, "material": maybe_open(materials), "mass": rng.randint(1, 4), **stated}
        if "Openable" in can[kind]:
            thing["open"] = maybe_open([True, False]) if rng.random() < 0.5 else True
        if "Switchable" in can[kind] and rng.random() < 0.3:
            thing["Switched on"] = rng.choice([True, True, {"one_of": [True, False]}])
        if "Fillable" in can[kind]:
            thing["liquid"] = maybe_open(["water", "none"])
        holders = [id for id, other in objects.items() if "Receptacle" in can[other["type"]]]
        if holders and rng.random() < 0.5:
            thing["at"] = maybe_open(holders)
        if objects and rng.random() < 0.4:
            thing[rng.choice(["near", "controls", *["tiedTo"][: kind in KINDS]])] = rng.choice(list(objects))
        objects[f"thing{i}"] = thing
    return objects


def _steps(rng: random.Random, objects: dict[str, dict[str, Any]], can: dict[str, set[str]]) -> list[tuple[str, ...]]:
    def pick(affordance: str, other_than: str = "") -> str:
        ids = [id for id, thing in objects.items() if affordance in can[thing["type"]] and id != other_than]
        return rng.choice(ids) if ids and rng.random() < 0.97 else rng.choice(list(objects))

    def named(id: str) -> str:
        return objects[id]["type"] if rng.random() < 0.1 else id

    steps: list[tuple[str, ...]] = []
    for _ in range(rng.randint(1, 3)):
        roll, item = rng.random(), pick("Portable")
        if roll < 0.35:
            steps += [("pick", named(item)), ("put", named(pick("Receptacle", item)))]
        elif roll < 0.5:
            steps += [("pick", named(item)), (rng.choice(["drop on", "pour into"]), named(pick("Receptacle", item)))]
        else:
            verbs = [("turn on", "Switchable")] * 3 + [("turn off", "Switchable"), ("break", "Breakable")]
            verb, affordance = rng.choice([*verbs, ("open", "Openable"), ("close", "Openable"), ("wash", "Portable")])
            steps.append((verb, named(pick(affordance))))
    return steps
