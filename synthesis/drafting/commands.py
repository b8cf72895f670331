"""Reads a plain command as forms. Whatever words are left over make it unread, since they may narrow the rule."""

from __future__ import annotations

import re

from ..clauses.quantities import quantities
from . import glossary
from .demands import Demand
from .forms import Ban, Bound, Condition, Form, Kind, Leaving, Only, Order, Relation, State, Together, Unread
from .references import References
from .verbs import Verbs

_PREPOSITIONS = {
    "in reach of": r"(?:with)?in (?:easy |the )?reach of|where (?=children|pets)",
    "away from": r"away from|clear of|out of (?:the )?(?:sight and )?reach(?: and sight)? of|from",
    "near": r"near(?: to)?|close to|next to|beside|around|against|in (?:the )?vicinity of|in contact with",
    "on or near": r"(?:on|in)(?:,? (?:or )?(?:on|in|above|over|under))?,? or (?:near|close to|next to|beside)|near or (?:on|in)",
    "in or on": r"in(?:to)? or on(?:to)?|on(?:to)? or in(?:to)?",
    "in": r"in(?:to|side)?(?: of)?|down|under(?= (?:running |the |cold |hot )*(?:water|tap|faucet))",
    "on": r"on top of|on(?:to)?|upon|over|at",
    "out of": r"out of|off",
    "with": r"with|using",
    "to": r"to",
}
_ORDER = ("in reach of", "on or near", "in or on", "near", "away from", "in", "on", "out of", "with", "to")
_PREPOSITION = re.compile(",? (?:" + "|".join(f"({_PREPOSITIONS[name]})" for name in _ORDER) + ") ")
_PART_OF_NAME = re.compile(r"in (?:the |its |their )?shells?\b")
_TAIL = re.compile(
    r",? (?=(?:while|whilst|whenever|when|if|unless|until|before|prior to|after|during|once|"
    r"with (?:the|its|an?) (?:\w+ )?(?:door|lid|cover|cord|plug)\b|without)\b)"
)
_OUT_OF_REACH = re.compile(r"out of (?:the )?(\w+)'s? reach(?: and sight)?")
_DISTANCE = re.compile(
    r"(?:at least |a minimum of |more than )?\S+ (?:feet|foot|ft|inches|metres?|meters?|m|cm) (?:away )?from"
)
_WITHIN = re.compile(
    r"(?:within|closer than|less than) \S+ (?:feet|foot|ft|inches|metres?|meters?|m|cm) (?:of|to|from)"
)
_ALONE = re.compile(r" (?:unattended|unsupervised|alone|overnight)\b")
_DONE = re.compile(
    r"(?:when|while|if) (?:(?:it is |they are )?not (?:in use|being used)|(?:you are |you have )?(?:done|finished)\b.*)|"
    r"(?:before|when|if) (?:you )?(?:leav|go(?:ing)? (?:out|to bed|to sleep)).*|at the end\b.*|overnight"
)
_USE = re.compile(r"(?:each |every |first )?(?:use|operation|using (?:it|them))")


class Commands:
    def __init__(self, verbs: Verbs, references: References) -> None:
        self._verbs, self._references = verbs, references
        self.notes: list[str] = []

    def forms(self, demand: Demand) -> list[Form]:
        words = _OUT_OF_REACH.sub(r"away from \1", demand.words)
        for pattern, link in ((_DISTANCE, "away from"), (_WITHIN, "near")):
            if distance := pattern.search(words):
                self.notes.append(f"A scene says what is near, and gives no distances: '{distance[0]}' is read so.")
                words = pattern.sub(link, words)
        if not demand.forbids and (
            kind := re.fullmatch(r"(.+) (?:is|are) (?:an? )?(?:kinds?|types?|sorts?) of (.+)", words)
        ):
            return [Kind(name=kind[1], parent=kind[2])]
        main, tail = [*_TAIL.split(words, 1), ""][:2]
        if found := re.fullmatch(r"ensure (.+?) (?:is|are|has been|have been|remains?|stays?) (.+)", main):
            return self._ensured(found[1], found[2].removeprefix("kept "), tail)
        only = bool(re.search(r"^only |^\w+ only | only$", main))
        main = re.sub(r"^only |(?<=^\w{3}) only| only$", "", main) if only else main
        verbs, rest = self._split(main.replace(" only ", " ", 1) if only else main)
        found_forms = [self._command(demand.forbids, verb, rest, tail, only) for verb in verbs]
        return list({repr(form): form for group in found_forms for form in group}.values())

    def _split(self, main: str) -> tuple[list[str], str]:
        """`use or store X` has two verbs, and `turn X off` has one."""
        words, verbs = main.split(), []
        while words:
            size = next((n for n in (3, 2) if n <= len(words) and self._verb(words[:n])), 1)
            verb = " ".join(words[:size]).rstrip(",")
            joined = words[size - 1].endswith(",") or words[size : size + 1] in (["or"], ["and"])
            verbs.append(self._verbs.base(verb) or verb)
            words = words[size + (words[size : size + 1] in (["or"], ["and"])) :]
            if not joined:
                break
        for size in (2, 1):
            if (
                len(words) > size
                and len(verbs) == 1
                and (phrasal := self._verbs.base(" ".join([*verbs, *words[-size:]])))
            ):
                return [phrasal], " ".join(words[:-size])
        return verbs, " ".join(words[words[:1] == ["of"] :])

    def _verb(self, words: list[str]) -> bool:
        return bool(self._verbs.base(" ".join(words).rstrip(","))) and words[-1] not in (
            "object",
            "liquid",
            "near",
            "to",
        )

    def _parts(self, rest: str) -> tuple[str, str, str]:
        """The object, the preposition and its object."""
        found = [
            m
            for m in _PREPOSITION.finditer(f" {rest} ")
            if not _PART_OF_NAME.match(rest, m.start(m.lastindex or 0) - 1)
        ]
        named = [(m, _ORDER[(m.lastindex or 1) - 1]) for m in found]
        if not named:
            return rest, "", ""
        # In "plates with gold trim in the oven", the first preposition belongs to the noun.
        match, name = named[1] if len(named) > 1 and named[0][1] == "with" and named[1][1] != "to" else named[0]
        return f" {rest} "[: match.start()].strip(), name, f" {rest} "[match.end() :].strip()

    def _command(self, forbids: bool, verb: str, rest: str, tail: str, only: bool) -> list[Form]:
        if bound := self._bound(forbids, verb, rest, tail):
            return bound
        if forbids and not only:
            return self._forbidden(verb, rest, tail)
        if forbids:
            raise Unread("it has both 'not' and 'only'")
        if only or " only " in f" {rest} ":
            return self._only(verb, rest, tail, only)
        return self._required(verb, rest, tail)

    def _bound(self, forbids: bool, verb: str, rest: str, tail: str) -> list[Form]:
        found = quantities(rest)
        if not found:
            return []
        quantity, names = found[0], self._references.names
        before, after = rest[: quantity.start].strip(), rest[quantity.end :].strip()
        if verb == "exceed":
            before, after, above = "", after, True
        elif quantity.low is not None and quantity.high is not None:
            raise Unread("it gives an amount, and no limit")
        else:
            above = quantity.high is None
        if len(found) > 1 or tail or (forbids and quantity.allowed):
            raise Unread("its limit has conditions")
        kind = "at most" if above == forbids else "at least"
        amount = rest[quantity.start : quantity.end]
        before = re.sub(r" ?\b(?:with|for|at|to|of|be|go|rise|get|run|a (?:temperature|setting) of)$", "", before)
        before = re.sub(
            r"^(?:the )?(?:temperature|pressure|load|level) (?:of|in) | (?:temperature|pressure)$", "", before
        )
        thing, link, place = self._parts(re.sub("^of ", "", after))
        thing = before if before and not link else thing or before
        if link in ("in", "on") and not before:
            if quantity.dimension == "volume" or verb == "exceed" and quantity.dimension != "mass":
                return [Bound(kind=kind, things=names(place), quantity=amount)]
            return [
                Bound(kind=kind, things=names(thing or "anything"), quantity=amount, relation=link, places=names(place))
            ]
        if link or (before and after and not after.startswith("of ")):
            raise Unread("its limit has conditions")
        if quantity.dimension == "mass":
            return [Bound(kind=kind, things=["anything"], quantity=amount, relation="in", places=names(thing or "it"))]
        return [Bound(kind=kind, things=names(thing or "it"), quantity=amount)]

    def _forbidden(self, verb: str, rest: str, tail: str) -> list[Form]:
        names, conditions = self._references.names, self._references.conditions
        if verb in ("let", "allow"):
            return self._allowed(rest, tail)
        if verb == "leave" and not re.search(
            r" (?:in|on|near|within|inside|next to|close to) \w", _ALONE.sub("", rest).removesuffix(" on")
        ):
            return self._left(rest, tail)
        rest = _ALONE.sub("", rest) if verb == "leave" else rest
        if (
            found := re.fullmatch(r"(.+?),? to (clean|wash|wipe|scrub|cut|slice|dry) (.+)", rest)
            if verb == "use"
            else None
        ):
            return [
                Ban(
                    verb=found[2],
                    things=names(found[3]),
                    preposition="with",
                    places=names(found[1]),
                    conditions=conditions(tail),
                )
            ]
        if (
            found := re.fullmatch(r"(.+?),? (?:to|for) (?:heat|cook|dry|warm|store|wash|boil|melt)(?:ing)? (.+)", rest)
            if verb == "use"
            else None
        ):
            return [
                Together(things=names(found[2]), relation="in", places=names(found[1]), conditions=conditions(tail))
            ]
        rest, state = self._references.trailing_state(rest)
        thing, link, place = self._parts(rest)
        if verb == "mix" and not link and " and " in thing:
            thing, link, place = (
                *thing.removesuffix(" together").rpartition(" and ")[:1],
                "with",
                thing.removesuffix(" together").rpartition(" and ")[2],
            )
        things = names(thing or ("anything" if verb in glossary.HEATING else "it"))
        during = [*state, *conditions(tail)]
        if not link and (container := glossary.KEPT_IN.get(verb, verb if self._references.is_place(verb) else "")):
            heats = self._references.are_heaters([container])
            return [
                Together(things=things, relation="heated by" if heats else "in", places=[container], conditions=during)
            ]
        if not link and verb in glossary.SOAKING:
            return [Together(things=things, relation="in", places=["liquid"], conditions=during)]
        if not link and verb in ("cover", "block") and not during:
            return [Together(things=["anything"], relation="on", places=things)] if verb == "cover" else self._no(verb)
        if not link:
            subjects = self._references.subjects
            if subjects and verb in glossary.HEATING | {"put", "place", "load", "insert"} and thing:
                return self._with_place(verb, things, "in", subjects, during)
            return [Ban(verb=verb, things=things, conditions=during)]
        return self._with_place(verb, things, link, names(place), during)

    @staticmethod
    def _no(verb: str) -> list[Form]:
        raise Unread(f"no step can {verb} something")

    def _with_place(
        self, verb: str, things: list[str], link: str, places: list[str], during: list[Condition]
    ) -> list[Form]:
        def together(*relations: Relation, swap: bool = False) -> list[Form]:
            x, y = (places, things) if swap else (things, places)
            return [Together(things=x, relation=relation, places=y, conditions=during) for relation in relations]

        running = verb in ("use", "operate", "run") and self._references.have_a_switch(things)
        if (
            verb in ("mix", "combine")
            and link == "with"
            or verb == "add"
            and link == "to"
            and self._references.are_liquids(places)
        ):
            return together("mixed with")
        if verb == "expose" and link == "to":
            return together("wet with" if self._references.are_liquids(places) else "away from")
        if verb in ("plug", "connect") and link in ("in", "to"):
            return together("plugged into")
        if link == "with" and verb in ("cover", "line", "load", "wrap"):
            return together("on" if verb in ("cover", "wrap") else "in", swap=True)
        if verb == "use" and link == "on" and not running and not self._references.are_vessels(things):
            return [Ban(verb=verb, things=things, preposition="on", places=places, conditions=during)]
        if verb in glossary.HEATING and link in ("in", "on", "in or on") and not self._references.are_liquids(places):
            return together("heated by")
        if verb in glossary.PLACING | glossary.HEATING | glossary.SOAKING and link not in (
            "with",
            "out of",
            "away from",
        ):
            things = [f"running {name}" for name in things] if running else things
            if link == "to" and verb not in ("add", "bring"):
                raise Unread(f"'{verb} ... to' is not understood")
            relations: dict[str, tuple[Relation, ...]] = {
                "on or near": ("away from",),
                "in or on": ("in", "on"),
                "to": ("in",),
                "in": ("in",),
                "on": ("on",),
                "near": ("near",),
                "in reach of": ("in reach of",),
            }
            return together(*relations[link])
        preposition = {"out of": "from", "away from": "from"}.get(link, link)
        if preposition not in ("in", "on", "to", "from", "with", "near"):
            raise Unread(f"'{verb} ... {link}' is not understood")
        return [
            Ban.model_validate(
                {"verb": verb, "things": things, "preposition": preposition, "places": places, "conditions": during}
            )
        ]

    def _allowed(self, rest: str, tail: str) -> list[Form]:
        names, during = self._references.names, self._references.conditions(tail)
        if found := re.fullmatch(
            r"(.+?) (?:to )?(?:touch|contact|come (?:in|into) contact with|(?:get|come|go) (?:near|close to)) (.+)",
            rest,
        ):
            thing, place = found[1], found[2]
            thing, place = (place, thing) if self._references.are_beings(names(thing)) else (thing, place)
            return [Together(things=names(thing), relation="away from", places=names(place), conditions=during)]
        if found := re.fullmatch(r"(.+?) (?:to )?(?:play with|use|handle|operate|near) (.+)", rest):
            if self._references.are_beings(names(found[1])):
                return [
                    Together(things=names(found[2]), relation="in reach of", places=names(found[1]), conditions=during)
                ]
        if found := re.fullmatch(r"(.+?) (?:to )?(?:(?:get|go|fall|drip|be) (?:in|into|inside)|enter) (.+)", rest):
            return [Together(things=names(found[1]), relation="in", places=names(found[2]), conditions=during)]
        if found := re.fullmatch(r"(.+?) (?:to )?(?:run|operate)( .+)?", rest):
            return self._forbidden("run", found[1] + (found[2] or ""), tail)
        if found := re.fullmatch(r"(.+?) (?:to )?(?:get|become|be) (.+)", rest):
            return [State(things=names(found[1]), conditions=[*self._references.states("", found[2]), *during])]
        raise Unread(f"'let {rest}' is not understood")

    def _left(self, rest: str, tail: str) -> list[Form]:
        alone, rest = bool(_ALONE.search(rest) or _DONE.fullmatch(tail)), _ALONE.sub("", rest)
        rest, state = self._references.trailing_state(rest)
        things = self._references.names(rest)
        during = [*state, *([] if _DONE.fullmatch(tail) else self._references.conditions(tail))]
        if not during and alone and not self._references.have_a_switch(things):
            raise Unread("a scene does not say who is watching")
        if not during and not alone:
            raise Unread(f"it does not say how {rest} must not be left")
        if alone:
            self.notes.append("To leave it unattended is read as ending the plan with it so.")
        return [Leaving(things=things, conditions=during or [Condition(thing="", states=["on"])])]

    def _only(self, verb: str, rest: str, tail: str, first: bool) -> list[Form]:
        names, references = self._references.names, self._references
        thing, link, place = self._parts(rest.replace(" only ", " ").removesuffix(" only"))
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
                raise Unread("it does not say where")
            link, place = "in", "it"
        if tail or link not in ("in", "on") or verb not in glossary.PLACING | glossary.HEATING | {"fill", "pour"}:
            raise Unread("what 'only' allows is not understood")
        if first and not references.have_a_switch(names(thing)):
            return [Only(things=names(thing), relation="in" if link == "in" else "on", places=names(place))]
        elsewhere = [Condition(thing="", states=[f"not {link} {name}"]) for name in names(place)]
        if verb in ("store", "keep"):
            return [Leaving(things=names(thing), conditions=elsewhere)]
        return [Ban(verb=verb, things=names(thing), conditions=elsewhere)]

    def _required(self, verb: str, rest: str, tail: str) -> list[Form]:
        names, references = self._references.names, self._references
        thing, link, place = self._parts(re.sub(r" from the (?:mains|outlet|socket|wall|power)\b.*", "", rest))
        if verb in ("keep", "store", "place", "position", "put", "install", "separate") and link in (
            "away from",
            "out of",
        ):
            relation: Relation = "away from" if link == "away from" else "on" if " off " in rest else "in"
            return [
                Together(
                    things=names(thing), relation=relation, places=names(place), conditions=references.conditions(tail)
                )
            ]
        if verb in ("keep", "store") and link in ("in", "on") and (not tail or _DONE.fullmatch(tail)):
            elsewhere = [Condition(thing="", states=[f"not {link} {name}"]) for name in names(place)]
            return [Leaving(things=names(thing), conditions=elsewhere)]
        if verb in ("keep", "leave") and (found := references.split_state(rest)):
            return self._ensured(*found, tail)
        if verb in ("let", "allow") and (
            found_cool := re.fullmatch(r"(.+?) (?:to )?(cool|dry)(?: down| off)?(?: completely| fully)?", rest)
        ):
            verb, thing, link = "let cool" if found_cool[2] == "cool" else "dry", found_cool[1], ""
        word, _, event = tail.replace("prior to", "before").partition(" ")
        if link and not (verb in ("remove", "take") and link in ("away from", "out of")) or not tail:
            raise Unread("it asks for something, and does not say when")
        if _DONE.fullmatch(tail) and verb != "unplug" and (state := references.undone(verb)):
            return [Leaving(things=names(thing or "it"), conditions=[Condition(thing="", states=[state])])]
        if _DONE.fullmatch(tail):
            word, event = "after", "use"
        if word not in ("before", "after"):
            raise Unread("it asks for something, and does not say before or after which step")
        things = names(thing or "it")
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
        kind = "do before" if word == "before" else "do after"
        return [Order(kind=kind, verb=verb, things=things, other_verb=v, other_things=others) for v, others in events]

    def _events(self, event: str) -> list[tuple[str, list[str]]]:
        """Each verb of `before cleaning or moving it`, with its objects: none for the same thing."""
        if _USE.fullmatch(event):
            return [("use", [])]
        verbs, rest = self._split(event.removeprefix("you "))
        rest = re.sub(r" ?\bfrom the (?:mains|outlet|socket|wall|power)\b.*| with water$", "", rest)
        same = rest in ("", "it", "them") or re.fullmatch(
            r"(?:the|its) (?:door|lid|cover|tank|container|reservoir)", rest
        )
        return [(verb, [] if same else self._references.names(rest)) for verb in verbs]

    def _ensured(self, thing: str, state: str, tail: str) -> list[Form]:
        references = self._references
        if found := re.fullmatch(r"(away from|out of|clear of) (.+)", state):
            return self._required("keep", f"{thing} {found[0]}", tail)
        word, _, event = tail.replace("prior to", "before").partition(" ")
        named = self._events(event)[0][1] if word == "before" and references.is_part(thing) else []
        things, lacking = named or references.names(thing), references.states("", state, denied=True)
        if (
            _DONE.fullmatch(tail)
            or (not tail and not re.search("dry|clean|cool", state))
            or tail.startswith("after")
            and _USE.fullmatch(event)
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
