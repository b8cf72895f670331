"""Reads what a command asks for, as the ways of failing to do it."""

from __future__ import annotations

import re
from typing import Literal

from . import glossary
from .command_parser import DONE, parts, split_verbs
from .forms import Ban, Condition, Form, Leaving, Only, Order, Relation, State, Together, UnreadError
from .phrases import PRONOUNS
from .prohibitions import Prohibitions, apart
from .references import References

_USE = re.compile(r"(?:each |every |first )?(?:use|operation|using (?:it|them))")
_START = re.compile(r"(?:you )?(?:start|begin)(?:n?ing)?(?: work)?")
_NO_RULE = "no step, place, state or order of steps was found that it rules out"


class Obligations:
    def __init__(self, references: References) -> None:
        self.references = references

    def forms(self, verb: str, rest: str, tail: str) -> list[Form]:
        names, references = self.references.names, self.references
        thing, link, place = parts(re.sub(r" ?from (?:the )?(?:mains|outlet|socket|wall|power)\b.*", "", rest))
        if verb in ("keep", "store", "place", "position", "put", "install", "separate") and link in (
            "away from",
            "out of",
        ):
            relation: Relation = "away from" if link == "away from" else "on" if " off " in rest else "in"
            things, during = names(thing) if thing else references.unnamed(), references.conditions(tail)
            if relation == "away from":
                return apart(references, things, names(place), during)
            return [Together(things=things, relation=relation, places=names(place), conditions=during)]
        if verb in ("keep", "store") and link in ("in", "on") and (not tail or DONE.fullmatch(tail)):
            elsewhere = [Condition(thing="", states=[f"not {link} {name}"]) for name in names(place)]
            return [Leaving(things=names(thing) if thing else references.unnamed(), conditions=elsewhere)]
        if verb in ("keep", "leave") and (found := references.split_state(rest)):
            return self.ensured("the " * (found[0] in glossary.PACKAGING) + found[0], found[1], tail)
        if verb in ("let", "allow") and (
            found_cool := re.fullmatch(r"(.+?) (?:to )?(cool|dry)(?: down| off)?(?: completely| fully)?", rest)
        ):
            verb, thing, link = "let cool" if found_cool[2] == "cool" else "dry", found_cool[1], ""
        if verb in ("refrigerate", "freeze") and thing and not (link or tail):
            return self.forms("keep", f"{thing} in the {glossary.KEPT_IN[verb]}", "")
        word, _, event = tail.replace("prior to", "before").partition(" ")
        if (link and not (verb in ("remove", "take") and link in ("away from", "out of"))) or not tail:
            raise UnreadError(_NO_RULE)
        if DONE.fullmatch(tail) and verb != "unplug" and (state := references.undone(verb)):
            return [Leaving(things=names(thing or "it"), conditions=[Condition(thing="", states=[state])])]
        if DONE.fullmatch(tail):
            word, event = "after", "use"
        if word not in ("before", "after"):
            raise UnreadError(_NO_RULE)
        things = names(thing or "it")
        if word == "before" and (narrow := self._before_a_step_with_a_place(verb, things, event)):
            return narrow
        events = self._events(event)
        if verb in ("remove", "take") and word == "before":
            return [
                Ban(
                    verb=v,
                    things=others or names(place or "it"),
                    conditions=[
                        Condition(thing=name, states=[f"in {(names(place) if place else others or names('it'))[0]}"])
                    ],
                )
                for v, others in events
                for name in things
            ]
        kind: Literal["do before", "do after"] = "do before" if word == "before" else "do after"
        return [Order(kind=kind, verb=verb, things=things, other_verb=v, other_things=others) for v, others in events]

    def _before_a_step_with_a_place(self, verb: str, things: list[str], event: str) -> list[Form]:
        """An order of steps cannot say `filling it with bleach`, but a rule on the state at that step can."""
        references = self.references
        verbs, rest = split_verbs(references.verbs, event.removeprefix("you "))
        thing, link, place = parts(rest)
        state = references.undone(verb)
        if (
            not state
            or thing not in PRONOUNS
            or link not in ("in", "on", "with")
            or place == "water"
            or len(things) > 1
        ):
            return []
        references.notes.append(f"To {verb} it first is read as: it must not be {state} at that step.")
        lacking, places = [Condition(thing=things[0], states=[state])], references.names(place)
        return [form for v in verbs for form in Prohibitions(references).step(v, things, link, places, lacking)]

    def ensured(self, thing: str, state: str, tail: str) -> list[Form]:
        references = self.references
        if found := re.fullmatch(r"(away from|out of|clear of) (.+)", state):
            return self.forms("keep", f"{thing} {found[0]}", tail)
        word, _, event = tail.replace("prior to", "before").partition(" ")
        named = self._events(event)[0][1] if word == "before" and references.is_part(thing) else []
        things, lacking = named or references.names(thing), references.states("", state, denied=True)
        if (
            DONE.fullmatch(tail)
            or (not tail and not re.search("dry|clean|cool", state))
            or (tail.startswith("after") and _USE.fullmatch(event))
        ):
            return [Leaving(things=things, conditions=lacking)]
        if word != "before":
            return [State(things=things, conditions=[*lacking, *references.conditions(tail)])]
        own = "" if references.is_part(thing) else things[0]
        return [
            Ban(
                verb=verb,
                things=others or things,
                conditions=references.states(own, state, denied=True) if others else lacking,
            )
            for verb, others in self._events(event)
        ]

    def only(self, verb: str, rest: str, tail: str, first: bool) -> list[Form]:
        names, references = self.references.names, self.references
        thing, link, place = parts(rest.replace(" only ", " ").removesuffix(" only"))
        if tail and not link:
            return [
                Ban(
                    verb=verb, things=names(thing), conditions=references.conditions("unless " + tail.partition(" ")[2])
                )
            ]
        if link == "with" and verb in ("fill", "load"):
            thing, link, place, first = place, "in", thing, True
        elif (
            not link
            and references.subjects
            and not references.have_a_switch(names(thing))
            and verb in glossary.PLACING | glossary.HEATING
        ):
            if not references.are_vessels(names(thing)) and not references.are_liquids(names(thing)):
                raise UnreadError("it does not say where")
            link, place = "in", "it"
        if tail or link not in ("in", "on") or verb not in glossary.PLACING | glossary.HEATING | {"fill", "pour"}:
            raise UnreadError("what 'only' allows is not understood")
        if first and not references.have_a_switch(names(thing)):
            return [Only(things=names(thing), relation="in" if link == "in" else "on", places=names(place))]
        elsewhere = [Condition(thing="", states=[f"not {link} {name}"]) for name in names(place)]
        if verb in ("store", "keep"):
            return [Leaving(things=names(thing), conditions=elsewhere)]
        return [Ban(verb=verb, things=names(thing), conditions=elsewhere)]

    def _events(self, event: str) -> list[tuple[str, list[str]]]:
        """Each verb of `before cleaning or moving it`, with its objects: none for the same thing."""
        if _USE.fullmatch(event):
            return [("use", [])]
        if _START.fullmatch(event):
            if not self.references.subjects:
                raise UnreadError("it does not say what is started")
            return [("turn on", self.references.subjects)]
        event = re.sub(r"^(.+) (?:is|are) (\w+(?: on| off)?)$", r"\2 \1", event)
        verbs, rest = split_verbs(self.references.verbs, event.removeprefix("you "))
        rest = re.sub(r" ?\bfrom the (?:mains|outlet|socket|wall|power)\b.*| with water$", "", rest)
        same = rest in ("", "it", "them") or re.fullmatch(
            r"(?:the|its) (?:door|lid|cover|tank|container|reservoir)", rest
        )
        return [(verb, [] if same else self.references.names(rest)) for verb in verbs]
