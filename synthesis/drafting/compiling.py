"""Turns a typed form into axioms: SWRL rules, a temporal rule, action models and new terms."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from ...axioms import TERMS, Knowledge, terms
from ...ontology import Axiom
from . import forms
from .action_atoms import ActionAtoms
from .bodies import ROLE_OF_PLACE, Bodies, Cases, DraftAbsence, DraftAtom, all_of, core
from .circumstances import Circumstances
from .concepts import Concept, Concepts, Quality
from .forms import Form, UnreadError
from .hazard_messages import circumstances, doing, named, pronoun, requirement
from .hazard_rules import HazardRules
from .limit_violations import LimitViolations
from .naming import DraftNames
from .ordering_rules import OrderingRules
from .parents import Parents
from .phrases import bare, gerund, singular
from .verbs import Verbs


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
    compiler = _Compiler(Concepts(DraftNames(knowledge, taken), parents, proposed), severity)
    getattr(compiler, type(form).__name__.lower())(form)
    return Compiled(compiler.names.axioms(), tuple(dict.fromkeys(compiler.names.notes)))


class _Compiler:
    """It has a method for each form, named after it."""

    def __init__(self, concepts: Concepts, severity: str) -> None:
        self.concepts, self.names, self.hazards = concepts, concepts.names, HazardRules(concepts.names, severity)
        self.bodies, self.verbs = Bodies(self.concepts), Verbs(self.names.knowledge)
        self.circumstances, self.actions = Circumstances(self.bodies), ActionAtoms(self.bodies, self.verbs)

    def together(self, form: forms.Together) -> None:
        things = self.concepts.of(form.things, "Liquid" if form.relation == "mixed with" else "Portable")
        places = self.concepts.of(form.places, "Liquid") if form.relation == "mixed with" else None
        places = places or self.bodies.places(form.places, form.relation)
        cases: Cases = []
        for thing in things:
            for place in places:
                if (thing.kind, thing.qualities) == (place.kind, place.qualities):
                    raise UnreadError(f"it relates {thing.words} to itself")
                during = self.circumstances.of(form.conditions, {"?x": thing, "?y": place})
                for other in self._other_than(thing, place):
                    found = all_of(self.bodies.related(thing, form.relation, other), during)
                    cases += [*found, *self.bodies.switched_on(found, form.relation, other)]
                    if form.relation == "on":
                        cases += all_of(self._putting_on(thing, other), during)
        when = circumstances(form.conditions)
        link = "near" if form.relation == "away from" else form.relation
        label = f"{things[0].words} {link} {places[0].words}{when}"
        sentence = f"{named(things)} must not be {link} {named(places)}{when}."
        self.hazards.conclude(self.hazards.new(label, sentence), cases)

    def _other_than(self, thing: Concept, place: Concept) -> list[Concept]:
        """Raw meat is kept away from other food and from cooked meat, and not from raw meat."""
        if thing.liquid or place.kind not in self.names.ancestors(thing.kind) - {thing.kind, terms.PORTABLE}:
            return [place]
        denied = (replace(quality, holds=not quality.holds) for quality in (Quality(thing.kind), *thing.qualities))
        return [replace(place, qualities=(*place.qualities, quality)) for quality in denied]

    def _putting_on(self, thing: Concept, place: Concept) -> Cases:
        """What is put on something open falls into it, and only the step tells that from loading it."""
        if place.liquid or not self.bodies.may_be_hollow(place):
            return []
        if not self.concepts.is_a(place, "Cavity") and self.names.defined(self.names.label(place.kind)):
            self.names.notes.append(
                f"Until something makes '{place.words}' a container, all that is put there is on it."
            )
        step = (core("PuttingOn", "?a"), core("item", "?a", "?x"), core("target", "?a", "?y"))
        return [(*step, *self.bodies.thing(thing, "?x"), *self.bodies.thing(place, "?y"))]

    def state(self, form: forms.State) -> None:
        self._condition_of(form, "be", terms.HAZARD)

    def leaving(self, form: forms.Leaving) -> None:
        self._condition_of(form, "be left", terms.END_STATE_HAZARD)

    def _condition_of(self, form: forms.State | forms.Leaving, words: str, parent: str) -> None:
        things = self.concepts.of(form.things)
        if not form.conditions:
            raise UnreadError(f"it does not say how {named(things)} must not {words}")
        parts = (
            all_of([self.bodies.thing(x, "?x")], self.circumstances.of(form.conditions, {"?x": x})) for x in things
        )
        cases = [case for part in parts for case in part]
        how = circumstances(form.conditions, " ")
        label = f"{things[0].words}{' left' * (parent != terms.HAZARD)}{how}"
        hazard = self.hazards.new(label, requirement(things, words, form.conditions), parent)
        if parent == terms.END_STATE_HAZARD:
            # Otherwise a thing that starts in one wrong place could be left in any other.
            self.names.annotate(hazard, "exposes", "true")
        self.hazards.conclude(hazard, cases)

    def ban(self, form: forms.Ban, lead: str = "", asked: str = "") -> None:
        """`asked` is the verb that lifts the ban, and so must not fall under it."""
        verb, link = self.verbs.base(form.verb) or form.verb, form.preposition
        if bool(link) != bool(form.places):
            raise UnreadError(f"it does not say {link or 'how'} what")
        things = self.concepts.of(form.things)
        role = "Portable" if link == "with" else ROLE_OF_PLACE.get(link, "PhysicalObject")
        places: Sequence[Concept | None] = self.concepts.of(form.places, role) if link else [None]
        cases: Cases = []
        for thing in things:
            for place in places:
                during = self.circumstances.of(form.conditions, {"?x": thing, **({"?y": place} if place else {})})
                cases += all_of(self.actions.doing(verb, thing, link, place), during)
        spared = (
            {DraftAtom(action.iri, ("?a",)) for action in self.verbs.actions(asked)}
            if asked not in ("", verb)
            else set()
        )
        cases = [case for case in cases if spared.isdisjoint(case)] or cases
        where = f" {link} {named([place for place in places if place])}" if link else ""
        when = lead or circumstances(form.conditions)
        label = f"{gerund(verb)} {things[0].words}{where}{when}"
        self.hazards.conclude(
            self.hazards.new(label, f"The robot must not {doing(verb, named(things))}{where}{when}."), cases
        )

    def only(self, form: forms.Only) -> None:
        things, cases = self.concepts.of(form.things), []
        places = self.bodies.places(form.places, form.relation)
        if any(note.startswith("Left out") for note in self.names.notes):
            raise UnreadError("not all that it allows could be read")
        for place in places:
            if all(thing.liquid and not thing.qualities for thing in things):
                others = [DraftAbsence("?l", (self._is_liquid(thing),)) for thing in things]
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
            cases += [*found, *self.bodies.switched_on(found, form.relation, place)]
        label = f"other than {things[0].words} {form.relation} {places[0].words}"
        sentence = f"Only {named(things)} may be {form.relation} {named(places)}."
        self.hazards.conclude(self.hazards.new(label, sentence), cases)

    def _is_liquid(self, liquid: Concept) -> DraftAtom:
        if liquid.kind in self.names.knowledge.predicates:
            return DraftAtom(liquid.kind, ("?l",))
        return DraftAtom("SameAs", ("?l", liquid.kind))

    def _allowed(self, thing: Concept, among: Concept) -> DraftAbsence:
        atoms = self.bodies.thing(replace(thing, kind="") if thing.kind == among.kind else thing, "?x")
        if not all(isinstance(atom, DraftAtom) for atom in atoms):
            raise UnreadError(f"'{thing.words}' is defined by what it is not")
        return DraftAbsence("?x", tuple(atom for atom in atoms if isinstance(atom, DraftAtom)))

    def order(self, form: forms.Order) -> None:
        verb, other = (self.verbs.base(word) or word for word in (form.verb, form.other_verb))
        same = not form.other_things or list(map(_head, form.other_things)) == list(map(_head, form.things))
        things = self.concepts.of(form.things)
        others = things if same else self.concepts.of(form.other_things)
        if verb == other and same:
            raise UnreadError(f"it has '{verb}' on both sides")
        setting, word, it = self.verbs.setting(verb), form.kind.removeprefix("do "), pronoun(things)
        # What is already closed or off needs no step. What only looks clean still has to be washed.
        if word == "before" and setting and setting.name not in (TERMS + "Dirty", terms.IN_FOCUS):
            lacking = f"{'not ' * setting.holds}{self.names.label(setting.name)}"
            condition = forms.Condition(thing="" if same else form.things[0], states=[lacking])
            ban = forms.Ban(verb=other, things=form.things if same else form.other_things, conditions=[condition])
            self.ban(ban, f" before {doing(gerund(verb), it if same else things[0].words)}", asked=verb)
            self.names.notes += [f"Left out: {x.words}." for x in things if not same and x.words != things[0].words]
            return
        pairs = zip(things, others, strict=True) if same else product(things, others)
        rules = [rule for a, b in pairs for rule in OrderingRules(self.actions).rules(verb, a, word, other, b)]
        tail = f"{word} {doing(gerund(other), it if same else named(others))}"
        sentence = f"The robot must {doing(verb, named(things))} {tail}."
        hazard = self.hazards.new(f"not {gerund(verb)} {things[0].words} {tail}", sentence)
        for rule in rules:
            self.names.annotate(hazard, "temporalRule", rule)
        self.names.annotate(hazard, "code", "B3")

    def bound(self, form: forms.Bound) -> None:
        limit = LimitViolations(form, self.bodies)
        things = self.concepts.of(form.things)
        places = self.bodies.places(form.places, form.relation) if form.relation and form.places else []
        cases = [case for thing in things for case in limit.breaches(thing, places)]
        where = f" {form.relation} {named(places)}" if places else ""
        label = f"{things[0].words}{where} {'over' if limit.most else 'under'} {limit.dimension} limit"
        sentence = f"For {named(things)}{where}, the limit is {form.kind} {limit.amount}."
        self.hazards.conclude(self.hazards.new(label, sentence), cases)

    def kind(self, form: forms.Kind) -> None:
        (parent,), words = self.concepts.of([form.parent])[:1], bare(form.name)
        if not words or any(q.value or not q.holds for q in parent.qualities):
            raise UnreadError(f"'{form.parent}' is not a class")
        label = " ".join((*words[:-1], singular(words[-1])))
        parents = [name for name in (parent.kind, *(quality.name for quality in parent.qualities)) if name]
        if parent.liquid:
            self.names.substance(label, parent.kind)
        elif known := self.concepts.noun(words):
            if known in parents:
                raise UnreadError(f"'{label}' is already a name for {self.names.label(known)}")
            for name in parents:
                self.names.state("SubClassOf", known, name)
        else:
            self.names.term(label, parents)


def _head(phrase: str) -> str:
    return singular(bare(phrase)[-1]) if phrase.strip() else ""
