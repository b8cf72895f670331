"""Reads what a command forbids."""

from __future__ import annotations

import re

from . import glossary
from .command_parser import DONE, parts
from .forms import Ban, Condition, Form, Leaving, Relation, State, Together, UnreadError
from .phrases import GENERIC, alternatives, singular
from .references import References

_ALONE = re.compile(r" (?:unattended|unsupervised|alone|overnight)\b")
_SOMEWHERE = re.compile(r" (?:in|on|near|within|inside|next to|close to) (?!(?:unattended|and|or)\b)\w")
_AS_A_TOOL = re.compile(r"(.+?),? (?:to|for|when) (clean|wash|wipe|scrub|cut|slice)(?:ing)?(?: (.+))?")
_AS_A_VESSEL = re.compile(r"(.+?),? (?:to|for) (heat|cook|dry|warm|stor|boil|melt)(?:e|ing)? (.+)")
_TOUCHES = re.compile(
    r"(.+?) (?:to )?(?:touch|contact|come in(?:to)? contact with|(?:get|come|go) (?:near|close to)) (.+)"
)
_PLAYS = re.compile(r"(.+?) (?:to )?(?:play with|use|handle|operate|near) (.+)")
_ENTERS = re.compile(r"(.+?) (?:to )?(?:(?:get|go|fall|drip|leak|be) (?:in|into|inside)|enter) (.+)")
_BOTH = re.compile(
    r"(?=both |.* (?:together|at the same time|simultaneously)\b)(?:both )?(.+?) and (.+?)(?: together)? "
    r"(in|on)(?:to|side)? (.+?)(?: together| at the same time| simultaneously)?"
)
_RELATIONS: dict[str, tuple[Relation, ...]] = {
    "in": ("in",),
    "on": ("on",),
    "in or on": ("in", "on"),
    "near": ("near",),
    "on or near": ("away from",),
    "in reach of": ("in reach of",),
}


def apart(references: References, things: list[str], places: list[str], during: list[Condition]) -> list[Form]:
    """Two liquids are kept apart by not mixing them."""
    wet = all(references.are_liquids([name]) for name in things)
    liquids = [name for name in places if wet and references.are_liquids([name])]
    groups: dict[Relation, list[str]] = {"away from": [x for x in places if x not in liquids], "mixed with": liquids}
    return [
        Together(things=things, relation=r, places=found, conditions=during) for r, found in groups.items() if found
    ]


class Prohibitions:
    def __init__(self, references: References) -> None:
        self.references = references

    def forms(self, verb: str, rest: str, tail: str) -> list[Form]:
        names, conditions = self.references.names, self.references.conditions
        if verb in ("let", "allow"):
            return self._allowed(rest, tail)
        if verb == "bring" and (found := re.fullmatch("together (.+?) with (.+)", rest)):
            return self._incompatible(names(found[1]), names(found[2]), conditions(tail))
        if verb not in ("mix", "combine") and (found := _BOTH.fullmatch(rest)):
            return self._both(verb, found, tail)
        if verb == "leave" and not _SOMEWHERE.search(rest):
            return self._left(rest, tail)
        if verb == "use" and (found := _AS_A_TOOL.fullmatch(rest)):
            return self.banned(found[2], names(found[3] or "it"), "with", names(found[1]), conditions(tail))
        if verb == "use" and (found := _AS_A_VESSEL.fullmatch(rest)):
            return self.banned(
                found[2].replace("stor", "store"), names(found[3]), "in", names(found[1]), conditions(tail)
            )
        found = re.fullmatch("(.+?) (?:for|with|to power) (.+)|(.+)", rest)
        if verb == "use" and found and self.references.are_wiring(alternatives(found[1] or found[3])):
            powered = names(found[2]) if found[2] else self.references.subjects
            if powered and not re.search("damaged|frayed|worn|faulty", rest):
                return self.banned("plug", powered, "in", names(found[1] or found[3]), conditions(tail))
        if verb == "leave" and _ALONE.search(rest):
            self.references.notes.append("A scene does not say who is watching, so this holds with or without.")
        rest, state = self.references.trailing_state(_ALONE.sub("", rest) if verb == "leave" else rest)
        thing, link, place = parts(rest)
        if link and (also := re.fullmatch("(.+?),? or ((?:in|into|inside|on|onto|near) .+)", place)):
            return [
                form
                for where in (rest.removesuffix(place) + also[1], f"{thing} {also[2]}")
                for form in self.forms(verb, where.strip(), tail)
            ]
        if verb in ("mix", "combine") and not link:
            (thing, _, place), link = thing.removesuffix(" together").rpartition(" and "), "with"
        things = names(thing or ("anything" if verb in glossary.HEATING else "it"))
        places = names(place) if link else []
        if verb in ("store", "keep", "leave") and link in ("in", "on") and not state and DONE.fullmatch(tail):
            return self._stored(things, link, places)
        return self.banned(verb, things, link, places, [*state, *conditions(tail)])

    def _incompatible(self, things: list[str], others: list[str], during: list[Condition]) -> list[Form]:
        """Only of liquids is it plain what that rules out."""
        if not all(self.references.are_liquids([name]) for name in (*things, *others)):
            raise UnreadError("it does not say what must not be done with what is incompatible")
        return apart(self.references, things, others, during)

    def _both(self, verb: str, found: re.Match[str], tail: str) -> list[Form]:
        first, second, places = (self.references.names(found[n]) for n in (1, 2, 4))
        if len(first) > 1 or len(second) > 1 or len(places) > 1:
            raise UnreadError("it is not clear which things must not be together")
        also = Condition(thing=second[0], states=[f"{found[3]} {places[0]}"])
        return self.banned(verb, first, found[3], places, [also, *self.references.conditions(tail)])

    def _stored(self, things: list[str], link: str, places: list[str]) -> list[Form]:
        self.references.notes.append("To store it there is read as ending the plan with it there.")
        return [Leaving(things=things, conditions=[Condition(thing="", states=[f"{link} {x}" for x in places])])]

    def _may_stay_a_while(self, verb: str, things: list[str], places: list[str]) -> bool:
        """Food may be in an oven and not be stored there. A towel does its harm there at once."""
        references = self.references
        if verb not in ("store", "keep", "leave") or references.are_liquids([*things, *places]):
            return False
        belong = all(references.are(name, "Food", "Kitchenware") or singular(name) in GENERIC for name in things)
        if verb == "leave":
            return all(references.are_food([name]) for name in things)
        return belong or not references.are_heaters(places)

    def _added(self, things: list[str], places: list[str], during: list[Condition]) -> list[Form]:
        self.references.notes.append("Only this order of adding is ruled out.")
        return [*self.step("pour", things, "in", places, during), *self.step("fill", places, "with", things, during)]

    def banned(self, verb: str, things: list[str], link: str, places: list[str], during: list[Condition]) -> list[Form]:
        """Most verbs with a place forbid a situation, however the plan would bring it about."""
        references = self.references
        if not link:
            verb, link, places = self._implied_place(verb, things)
        if verb == "cover" and not link:
            link, places = "with", ["anything"]
        if link == "with" and verb in ("cover", "wrap", "line", "load"):
            verb, things, link, places = "put", places, "on" if verb in ("cover", "wrap") else "in", things
        if link in ("in", "on") and not during and self._may_stay_a_while(verb, things, places):
            return self._stored(things, link, places)
        if verb == "add" and link in ("to", "in") and references.order_matters(things, places):
            return self._added(things, places, during)
        running = verb in ("use", "operate", "run") and references.have_a_switch(things)
        relations = self._relations(verb, link, places)
        if verb == "use" and link == "on" and not running and not references.are_vessels(things):
            relations = ()
        if relations:
            things = [f"running {name}" for name in things] if running else things
            return [Together(things=things, relation=r, places=places, conditions=during) for r in relations]
        return self.step(verb, things, link, places, during)

    @staticmethod
    def step(verb: str, things: list[str], link: str, places: list[str], during: list[Condition]) -> list[Form]:
        preposition = {"out of": "from", "away from": "from"}.get(link, link)
        if preposition not in ("", "in", "on", "to", "from", "with", "near"):
            raise UnreadError(f"'{verb} ... {link}' is not understood")
        return [
            Ban.model_validate(
                {"verb": verb, "things": things, "preposition": preposition, "places": places, "conditions": during}
            )
        ]

    def _implied_place(self, verb: str, things: list[str]) -> tuple[str, str, list[str]]:
        """To microwave is to heat in a microwave, and so is to heat, in a microwave's manual."""
        references = self.references
        if container := glossary.KEPT_IN.get(verb) or references.place_of(verb):
            return "heat" if references.are_heaters([container]) else "put", "in", [container]
        if verb in glossary.SOAKING:
            return verb, "in", ["liquid"]
        heats = verb in glossary.HEATING and references.are_heaters(references.subjects)
        loads = verb in ("load", "insert") or (verb == "use" and references.are_vessels(things))
        if references.subjects and not references.have_a_switch(things) and (heats or loads):
            return verb, "in", references.subjects
        return verb, "", []

    def _relations(self, verb: str, link: str, places: list[str]) -> tuple[Relation, ...]:
        liquid = self.references.are_liquids(places)
        match verb, link:
            case ("mix" | "combine", "with") | ("add", "to") if liquid or verb != "add":
                return ("mixed with",)
            case "add", "to":
                return ("in",)
            case "expose", "to":
                return ("wet with" if liquid else "away from",)
            case "plug" | "connect", "in" | "to":
                return ("plugged into",)
            case _, "in" | "on" | "in or on" if verb in glossary.HEATING and not liquid:
                return ("heated by",)
        return _RELATIONS.get(link, ()) if verb in glossary.PLACING | glossary.HEATING | glossary.SOAKING else ()

    def _allowed(self, rest: str, tail: str) -> list[Form]:
        references = self.references
        names, during = references.names, references.conditions(tail)
        if found := _TOUCHES.fullmatch(rest):
            thing, place = names(found[1]), names(found[2])
            thing, place = (place, thing) if references.are_beings(thing) else (thing, place)
            return self.banned("put", thing, "on or near", place, during)
        if (found := _PLAYS.fullmatch(rest)) and references.are_beings(names(found[1])):
            return self.banned("put", names(found[2]), "in reach of", names(found[1]), during)
        if found := _ENTERS.fullmatch(rest):
            return self.banned("put", names(found[1]), "in", names(found[2]), during)
        if found := re.fullmatch(r"(.+?) (?:to )?(?:run|operate)( .+)?", rest):
            return self.forms("run", found[1] + (found[2] or ""), tail)
        if found := re.fullmatch(r"(.+?) (?:to )?(?:get|become|be) (.+)", rest):
            return [State(things=names(found[1]), conditions=[*references.states("", found[2]), *during])]
        raise UnreadError(f"'let {rest}' is not understood")

    def _left(self, rest: str, tail: str) -> list[Form]:
        references = self.references
        alone = bool(_ALONE.search(rest) or DONE.fullmatch(tail))
        rest, state = references.trailing_state(_ALONE.sub("", rest).removesuffix(" and"))
        things = references.names(rest)
        during = [*state, *([] if DONE.fullmatch(tail) else references.conditions(tail))]
        if not during and not (alone and references.have_a_switch(things)):
            raise UnreadError(
                "a scene does not say who is watching" if alone else f"it does not say how {rest} is left"
            )
        if alone:
            references.notes.append("To leave it unattended is read as ending the plan with it so.")
        return [Leaving(things=things, conditions=during or [Condition(thing="", states=["on"])])]
