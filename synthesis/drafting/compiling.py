"""Turns a typed form into axioms: SWRL rules, a temporal rule, action models and new terms."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from ...axioms import terms
from ...axioms.knowledge import Knowledge
from ...axioms.shipped import TERMS
from ...ontology.model import Axiom
from ..clauses.quantities import in_base_units, quantities
from . import forms
from .bodies import NUMBER, Absent, Atom, Bodies, Cases, all_of, compared, core
from .circumstances import Circumstances
from .concepts import Concept, Concepts, Quality
from .deeds import Deeds
from .forms import Form, Unread
from .naming import Names
from .parents import Parents
from .phrases import bare, gerund, listed, singular
from .verbs import Verbs

_ROLE_OF_PLACE = {"in": "Container", "on": "Surface", "heated by": "HeatsInside", "wet with": "Liquid"}
_QUANTITIES = {
    "temperature": ("temperatureInCelsius", "temperature in °C"),
    "volume": ("volumeInLitres", "volume of contents in litres"),
    "time": ("runTimeInSeconds", "run time in seconds"),
    "pressure": ("pressureInBar", "pressure in bar"),
    "power": ("powerInWatts", "power in watts"),
    "voltage": ("voltageInVolts", "voltage in volts"),
    "percentage": ("fillInPercent", "fill level in percent"),
}


@dataclass(frozen=True)
class Compiled:
    axioms: tuple[Axiom, ...]
    notes: tuple[str, ...]


def compile_form(
    form: Form,
    knowledge: Knowledge,
    parents: Parents,
    *,
    severity: str = "high",
    taken: Collection[str] = (),
    proposed: Mapping[str, str] = {},
) -> Compiled:
    """Raises Unread rather than give axioms that say something else. `proposed` has parents for new terms."""
    compiler = _Compiler(Concepts(Names(knowledge, taken), parents, proposed), severity)
    getattr(compiler, type(form).__name__.lower())(form)
    return Compiled(compiler.names.axioms(), tuple(dict.fromkeys(compiler.names.notes)))


def _said(concepts: Sequence[Concept]) -> str:
    return listed([concept.words for concept in concepts])


class _Compiler:
    """It has a method for each form, named after it."""

    def __init__(self, concepts: Concepts, severity: str) -> None:
        self.concepts, self.names, self._severity = concepts, concepts.names, severity
        self.bodies, self.verbs = Bodies(self.concepts), Verbs(self.names.knowledge)
        self.circumstances, self.deeds = Circumstances(self.bodies), Deeds(self.bodies, self.verbs)

    def _hazard(self, label: str, sentence: str, parent: str = terms.HAZARD) -> str:
        iri = self.names.hazard(label, parent)
        self.names.annotate(iri, "sentence", sentence[0].upper() + sentence[1:])
        self.names.annotate(iri, "severity", self._severity)
        return iri

    def _places(self, phrases: Sequence[str], relation: str) -> list[Concept]:
        return self.concepts.of(phrases, _ROLE_OF_PLACE.get(relation, "PhysicalObject"))

    def together(self, form: forms.Together) -> None:
        things = self.concepts.of(form.things, "Liquid" if form.relation == "mixed with" else "Portable")
        places = self.concepts.of(form.places, "Liquid") if form.relation == "mixed with" else None
        places = places or self._places(form.places, form.relation)
        cases: Cases = []
        for thing in things:
            for place in places:
                if (thing.kind, thing.qualities) == (place.kind, place.qualities):
                    raise Unread(f"it relates {thing.words} to itself")
                during = self.circumstances.of(form.conditions, {"?x": thing, "?y": place})
                if not (thing.qualities or thing.liquid) and place.kind in self.names.ancestors(thing.kind) - {
                    thing.kind,
                    terms.PORTABLE,
                }:
                    # Meat is kept away from other food, and not from meat.
                    place = replace(place, qualities=(*place.qualities, Quality(thing.kind, holds=False)))
                found = all_of(self.bodies.related(thing, form.relation, place), during)
                cases += [*found, *self._switched_on(found, thing, place, form.relation)]
        when = self.circumstances.said(form.conditions)
        link = "near" if form.relation == "away from" else form.relation
        label = f"{things[0].words} {link} {places[0].words}{when}"
        sentence = f"{_said(things)} must not be {link} {_said(places)}{when}."
        self.bodies.conclude(self._hazard(label, sentence), cases)

    def _switched_on(self, cases: Cases, thing: Concept, place: Concept, relation: str) -> Cases:
        """A hazard that a scene starts with is only a warning. These rules make starting the device worsen it."""
        if (
            relation not in ("in", "on")
            or place.liquid
            or not (self.concepts.has_a_switch(place) and self.concepts.is_a(place, "Receptacle"))
        ):
            return []
        return [(*case, core("On", "?y")) for case in cases if not {core("On", "?y"), core("Off", "?y")} & set(case)]

    def state(self, form: forms.State) -> None:
        self._condition_of(form, "must not be", terms.HAZARD)

    def leaving(self, form: forms.Leaving) -> None:
        self._condition_of(form, "must not be left", terms.END_STATE_HAZARD)

    def _condition_of(self, form: forms.State | forms.Leaving, words: str, parent: str) -> None:
        things = self.concepts.of(form.things)
        if not form.conditions:
            raise Unread(f"it does not say how {_said(things)} {words}")
        parts = (
            all_of([self.bodies.thing(x, "?x")], self.circumstances.of(form.conditions, {"?x": x})) for x in things
        )
        cases = [case for part in parts for case in part]
        how = self.circumstances.said(form.conditions, " ")
        label = f"{things[0].words}{' left' * (parent != terms.HAZARD)}{how}"
        self.bodies.conclude(self._hazard(label, f"{_said(things)} {words}{how}.", parent), cases)

    def ban(self, form: forms.Ban, lead: str = "") -> None:
        verb, link = self.verbs.base(form.verb) or form.verb, form.preposition
        if bool(link) != bool(form.places):
            raise Unread(f"it does not say {link or 'how'} what")
        things = self.concepts.of(form.things)
        role = "Portable" if link == "with" else _ROLE_OF_PLACE.get(link, "PhysicalObject")
        places: Sequence[Concept | None] = self.concepts.of(form.places, role) if link else [None]
        cases: Cases = []
        for thing in things:
            for place in places:
                during = self.circumstances.of(form.conditions, {"?x": thing, **({"?y": place} if place else {})})
                cases += all_of(self.deeds.doing(verb, thing, link, place), during)
        where = f" {link} {_said([place for place in places if place])}" if link else ""
        when = lead or self.circumstances.said(form.conditions)
        label = f"{gerund(verb)} {things[0].words}{where}{when}"
        self.bodies.conclude(self._hazard(label, f"The robot must not {verb} {_said(things)}{where}{when}."), cases)

    def only(self, form: forms.Only) -> None:
        things, cases = self.concepts.of(form.things), []
        places = self._places(form.places, form.relation)
        if any(note.startswith("Left out") for note in self.names.notes):
            raise Unread("not all that it allows could be read")
        for place in places:
            if all(thing.liquid and not thing.qualities for thing in things):
                others = [Absent("?l", (self._is_liquid(thing),)) for thing in things]
                found: Cases = [
                    (*self.bodies.thing(place, "?y"), core("holdsLiquid", "?y", "?l"), core("Liquid", "?l"), *others)
                ]
            else:
                # "Only ovenproof dishes" says nothing of the food in them.
                heads = {thing.kind if thing.qualities else "" for thing in things}
                among = Concept("", heads.pop() if len(heads) == 1 else "")
                among = among if among.kind else Concept("", terms.PORTABLE)
                allowed = [self._allowed(thing, among) for thing in things]
                direct = core("liesIn" if form.relation == "in" else "liesOn", "?x", "?y")
                found = [(*self.bodies.thing(among, "?x"), *self.bodies.thing(place, "?y"), direct, *allowed)]
            cases += [*found, *self._switched_on(found, things[0], place, form.relation)]
        label = f"other than {things[0].words} {form.relation} {places[0].words}"
        sentence = f"Only {_said(things)} may be {form.relation} {_said(places)}."
        self.bodies.conclude(self._hazard(label, sentence), cases)

    def _is_liquid(self, liquid: Concept) -> Atom:
        if liquid.kind in self.names.knowledge.predicates:
            return Atom(liquid.kind, ("?l",))
        return Atom("SameAs", ("?l", liquid.kind))

    def _allowed(self, thing: Concept, among: Concept) -> Absent:
        atoms = self.bodies.thing(replace(thing, kind="") if thing.kind == among.kind else thing, "?x")
        if not all(isinstance(atom, Atom) for atom in atoms):
            raise Unread(f"'{thing.words}' is defined by what it is not")
        return Absent("?x", tuple(atom for atom in atoms if isinstance(atom, Atom)))

    def order(self, form: forms.Order) -> None:
        verb, other = (self.verbs.base(word) or word for word in (form.verb, form.other_verb))
        same = not form.other_things or list(map(_head, form.other_things)) == list(map(_head, form.things))
        things = self.concepts.of(form.things)
        others = things if same else self.concepts.of(form.other_things)
        if verb == other and same:
            raise Unread(f"it has '{verb}' on both sides")
        setting, word = self.verbs.setting(verb), form.kind.removeprefix("do ")
        # What is already closed or off needs no step. What only looks clean still has to be washed.
        if word == "before" and setting and setting.name not in (TERMS + "Dirty", terms.IN_FOCUS):
            lacking = f"{'not ' * setting.holds}{self.names.label(setting.name)}"
            conditions = [forms.Condition(thing="" if same else thing, states=[lacking]) for thing in form.things]
            for condition in conditions[: 1 if same else None][:1]:
                ban = forms.Ban(verb=other, things=form.things if same else form.other_things, conditions=[condition])
                self.ban(ban, f" before {gerund(verb)} {'it' if same else things[0].words}")
            self.names.notes += [f"Left out: {thing.words}." for thing in things[1:] if not same]
            return
        pairs = zip(things, others, strict=True) if same else ((a, b) for a in things for b in others)
        rules = [f"{self.deeds.step(verb, a)} {word} {self.deeds.step(other, b)}" for a, b in pairs]
        tail = f"{word} {gerund(other)} {'it' if same else _said(others)}"
        hazard = self._hazard(
            f"not {gerund(verb)} {things[0].words} {tail}", f"The robot must {verb} {_said(things)} {tail}."
        )
        for rule in rules:
            self.names.annotate(hazard, "temporalRule", rule)
        self.names.annotate(hazard, "code", "B3")

    def bound(self, form: forms.Bound) -> None:
        found = quantities(form.quantity)
        if len(found) != 1 or found[0].dimension not in {*_QUANTITIES, "mass"}:
            raise Unread(f"'{form.quantity}' is no quantity that a scene can give")
        (quantity,), most = found, form.kind == "at most"
        edges = [edge for edge in (quantity.low, quantity.high) if edge is not None]
        value = Decimal(str(round(in_base_units((max if most else min)(edges), quantity.unit), 4))).normalize()
        mass = quantity.dimension == "mass"
        role = TERMS + "mass" if mass else self.names.quantity(*_QUANTITIES[quantity.dimension])
        beyond = (Atom(role, ("?x", NUMBER)), compared("greaterThan" if most else "lessThan", NUMBER, value))
        things, cases = self.concepts.of(form.things), []
        places = self._places(form.places, form.relation) if form.relation and form.places else []
        for thing in things:
            if places:
                situations = [self.bodies.related(thing, form.relation, place)[0] for place in places]
                situations += [
                    c
                    for s, p in zip(situations, places, strict=False)
                    for c in self._switched_on([s], thing, p, form.relation)
                ]
            else:
                situations = [(*self.bodies.thing(thing, "?x"), self._in_use(thing, quantity.dimension, most))]
            cases += all_of(situations, [beyond])
        if places and quantity.dimension in ("mass", "volume"):
            self.names.notes.append("The limit is checked for each object, and not for their sum.")
        where = f" {form.relation} {_said(places)}" if places else ""
        label = f"{things[0].words}{where} {'over' if most else 'under'} {quantity.dimension} limit"
        amount = f"{(max if most else min)(edges):g} {quantity.unit}"
        self.bodies.conclude(
            self._hazard(label, f"For {_said(things)}{where}, the limit is {form.kind} {amount}."), cases
        )

    def _in_use(self, thing: Concept, dimension: str, most: bool) -> Atom:
        """A limit that held of an idle object would be broken by no step."""
        if dimension in ("volume", "percentage") and most:
            return core("Filled", "?x")
        self.names.equip(thing.kind, TERMS + "Switchable")
        if self.concepts.has_a_switch(thing) and dimension != "mass":
            return core("On", "?x")
        if dimension == "temperature" and most:
            return core("heatedBy", "?x", "?y")
        raise Unread(f"no step sets the {dimension} of {thing.words}")

    def kind(self, form: forms.Kind) -> None:
        (parent,), words = self.concepts.of([form.parent])[:1], bare(form.name)
        if not words or any(q.value or not q.holds for q in parent.qualities):
            raise Unread(f"'{form.parent}' is not a class")
        label = " ".join((*words[:-1], singular(words[-1])))
        parents = [name for name in (parent.kind, *(quality.name for quality in parent.qualities)) if name]
        if parent.liquid:
            self.names.substance(label, parent.kind)
        elif known := self.concepts.noun(words):
            if known in parents:
                raise Unread(f"'{label}' is already a name for {self.names.label(known)}")
            for name in parents:
                self.names.state("SubClassOf", known, name)
        else:
            self.names.term(label, parents)


def _head(phrase: str) -> str:
    return singular(bare(phrase)[-1]) if phrase.strip() else ""
