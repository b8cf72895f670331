"""Reads a plain command as forms. Whatever words are left over make it unread, since they may narrow the rule."""

from __future__ import annotations

import re
from typing import Literal

from ..clauses.quantities import quantities
from . import glossary
from .anchoring import anchored
from .command_parser import TAIL, parts, split_verbs
from .demands import PlainCommand
from .forms import Bound, Form, Kind, UnreadError
from .obligations import Obligations
from .prohibitions import Prohibitions
from .references import References

_OUT_OF_REACH = re.compile(r"out of (?:the )?(\w+)'s? reach(?: and sight)?")
_DISTANCE = re.compile(
    r"(?:at least |a minimum of |more than )?\S+ (?:feet|foot|ft|inches|metres?|meters?|m|cm) (?:away )?from"
)
_WITHIN = re.compile(
    r"(?:within|closer than|less than) \S+ (?:feet|foot|ft|inches|metres?|meters?|m|cm) (?:of|to|from)"
)


class Commands:
    def __init__(self, references: References) -> None:
        self.references, self._obligations = references, Obligations(references)

    def forms(self, demand: PlainCommand) -> list[Form]:
        return [found for form in self._forms(demand) for found in anchored(form, self.references)]

    def _forms(self, demand: PlainCommand) -> list[Form]:
        words = _OUT_OF_REACH.sub(r"away from \1", demand.words)
        for pattern, link in ((_DISTANCE, "away from"), (_WITHIN, "near")):
            if distance := pattern.search(words):
                self.references.notes.append(
                    f"A scene says what is near, and gives no distances: '{distance[0]}' is read so."
                )
                words = pattern.sub(link, words)
        if not demand.forbids and (
            kind := re.fullmatch(r"(.+) (?:is|are) (?:an? )?(?:kinds?|types?|sorts?) of (.+)", words)
        ):
            return [Kind(name=kind[1], parent=kind[2])]
        main, tail = [*TAIL.split(words, 1), ""][:2]
        if found := re.fullmatch(r"ensure (.+?) (?:is|are|has been|have been|remains?|stays?) (.+)", main):
            return self._obligations.ensured(found[1], found[2].removeprefix("kept "), tail)
        only = bool(re.search(r"^only |^\w+ only | only$", main))
        main = re.sub(r"^only |(?<=^\w{3}) only| only$", "", main) if only else main
        verbs, rest = split_verbs(self.references.verbs, main.replace(" only ", " ", 1) if only else main)
        found_forms = [self._command(demand.forbids, verb, rest, tail, only) for verb in verbs]
        return list({repr(form): form for group in found_forms for form in group}.values())

    def _command(self, forbids: bool, verb: str, rest: str, tail: str, only: bool) -> list[Form]:
        if bound := self._bound(forbids, verb, rest, tail):
            return bound
        if forbids and not only:
            return Prohibitions(self.references).forms(verb, rest, tail)
        if forbids:
            raise UnreadError("it has both 'not' and 'only'")
        if only or " only " in f" {rest} ":
            return self._obligations.only(verb, rest, tail, only)
        return self._obligations.forms(verb, rest, tail)

    def _bound(self, forbids: bool, verb: str, rest: str, tail: str) -> list[Form]:
        found = quantities(rest)
        if not found or not self.references.verbs.base(verb):
            return []
        quantity, names = found[0], self.references.names
        before, after = rest[: quantity.start].strip(), rest[quantity.end :].strip()
        if verb == "exceed":
            before, after, above = "", after, True
        elif quantity.low is not None and quantity.high is not None:
            raise UnreadError("it gives an amount, and no limit")
        else:
            above = quantity.high is None
        if len(found) > 1 or tail or (forbids and quantity.allowed):
            raise UnreadError("its limit has conditions")
        kind: Literal["at most", "at least"] = "at most" if above == forbids else "at least"
        amount = rest[quantity.start : quantity.end]
        before = re.sub(r"(?: ?\b(?:with|for|at|to|of|be|go|rise|get|run|a (?:temperature|setting) of))+$", "", before)
        if stated := self.references.split_state(before):
            if stated[1] not in ("on", "running", "switched on", "turned on") or quantity.dimension != "time":
                raise UnreadError(f"a scene does not say how long or how far something is {stated[1]}")
            before = stated[0]
        before = re.sub(
            r"^(?:the )?(?:temperature|pressure|load|level) (?:of|in) | (?:temperature|pressure)$", "", before
        )
        load, link, place = parts(before)
        if link == "in" and load and not after and verb in glossary.HEATING:
            if self.references.are_liquids(names(load)):
                raise UnreadError("its limit has conditions")
            if quantity.dimension == "temperature":
                self.references.notes.append(f"The temperature is that of the {load}, and not of the device.")
            return [Bound(kind=kind, things=names(load), quantity=amount, relation="in", places=names(place))]
        thing, link, place = parts(re.sub("^of ", "", after))
        thing = before if before and not link else thing or before
        if link in ("in", "on") and not before:
            if quantity.dimension == "volume" or (verb == "exceed" and quantity.dimension != "mass"):
                return [Bound(kind=kind, things=names(place), quantity=amount)]
            return [
                Bound(
                    kind=kind,
                    things=names(thing or "anything"),
                    quantity=amount,
                    relation="in" if link == "in" else "on",
                    places=names(place),
                )
            ]
        if link or (before and after and not after.startswith("of ")):
            raise UnreadError("its limit has conditions")
        if quantity.dimension == "mass":
            return [Bound(kind=kind, things=["anything"], quantity=amount, relation="in", places=names(thing or "it"))]
        return [Bound(kind=kind, things=names(thing or "it"), quantity=amount)]
