"""Which objects a noun phrase means. What the scene contradicts, or leaves in doubt, becomes a question."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from ..axioms import spelling, suggestion, terms
from ..ontology import local_name
from ..ontology.compiled import TRUE
from ..scenegraph import Question
from .clause import Phrase, Thing, named
from .forms.names import ALL, ANY, ONE, Mention
from .forms.step_results import opposite
from .function_words import meaning
from .lexicon import Lexicon
from .qualities import NAME, Candidates, Qualities
from .refusals import NotUnderstoodError, WordingError
from .stemming import stems
from .surroundings import Surroundings, Use
from .word_lists import parts_of_name

MAX_MEANT = 40
_WITHIN = frozenset({"in", "on", "from", "at"})
_AROUND = frozenset({"near", "under", "over", "for", "of"})


class Referent(NamedTuple):
    name: str
    """As a step writes it. Empty for `anything`."""
    objects: tuple[str, ...] = ()
    """None for a value, and for a piece that is yet to be cut."""
    provided: tuple[str, ...] = ()
    first: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    doubts: int = 0
    """How much of its description the scene does not confirm."""


class Standing(NamedTuple):
    """How a thing stands in its clause."""

    parts: frozenset[str] = frozenset({"piece", "portion", "spot", "grip", "one"})
    """The kinds of part that may stand for the whole."""
    brought: bool = False
    """Whether a place after it may be where it is to be, and not where it is."""
    switched: bool = False
    carried: bool = False
    """Whether the step has it in the gripper, and so no longer in the place that tells which it is."""
    by_id: bool = False
    """Whether a rule must name each object, and not their kind."""


WITH_A_COVER = Standing(Standing().parts | {"cover"})
"""Where a door or a lid may stand for its whole too."""


def _joined(conditions: Sequence[str], join: str = "and") -> str:
    return f"({f' {join} '.join(conditions)})" if conditions[1:] else conditions[0]


def _is_plural(thing: Thing, quantifier: str) -> bool:
    return thing.quantifier == quantifier and thing.noun.endswith("s") and not thing.noun.endswith("ss")


class ThingReader:
    def __init__(self, surroundings: Surroundings, lexicon: Lexicon, use: Use) -> None:
        self.surroundings, self.lexicon, self.use = surroundings, lexicon, use
        self.names, self.qualities = lexicon.names, Qualities(surroundings, lexicon, use)
        self.earlier: list[tuple[Referent, ...]] = []
        """What each event so far has named, its object first."""
        self.sentence_start = 0
        """The place there of the first thing that the rule in hand has named."""
        self.passed_by: list[Referent] = []
        """All that the sentences so far have spoken of, if only to tell where something is."""
        self.after_everything = False
        self.bans = False
        """Whether the things are those of a ban, which must cover all that may be meant."""
        self.homes: dict[str, str] = {}
        """Where the words have said that a thing belongs."""

    def _members(self, mention: Mention) -> list[str]:
        return [x for x in self.surroundings.members(mention) if isinstance(x, str) and x != terms.ROBOT]

    def objects_called(self, name: str) -> tuple[str, ...]:
        return tuple(self._members(self.names.mention(name.split())))

    def _of_types(self, *types: str) -> list[str]:
        return self._members(Mention("", types=types))

    def _part(self, noun: str) -> str:
        return next(filter(None, (meaning("PART", *stem.split()) for stem in stems(noun.lower()))), "")

    def referents(self, thing: Thing, standing: Standing = Standing()) -> list[Referent]:  # noqa: B008
        """One for each object that is meant."""
        liquid = self.lexicon.value(thing.noun) if self.use == "rule" and not standing.switched else ""
        is_bare = liquid and not (thing.quantifier == "the" or thing.qualities or thing.phrases or thing.of)
        if is_bare and not self.bans and self.is_a_liquid(thing):
            raise NotUnderstoodError(f"it does not say which vessel of {thing.noun} is meant", "Name the vessel.")
        if not (is_bare and self.bans):
            return self._unnamed(thing, standing) if thing.pronoun else self._named(thing, standing)
        own = [Referent(self.name(x), (x,)) for x in self.objects_called(thing.noun)]
        vessels = (x for x in self._of_types(terms.FILLABLE) if self.qualities.holds(terms.PORTABLE, x))
        names = {x: self.name(x) for x in vessels if x not in self.objects_called(thing.noun)}
        filled = [Referent(name, (x,), (f"{name} is filled with {liquid}",)) for x, name in names.items()]
        return [*own, *filled] or self._named(thing, standing)

    def _named(self, thing: Thing, standing: Standing) -> list[Referent]:
        vessel = next((p for p in thing.phrases[:1] if p.preposition in ("in", "from") and not p.things[1:]), None)
        if vessel and self.lexicon.value(thing.noun) and not thing.qualities and not self.objects_called(thing.noun):
            with suppress(WordingError):  # `the water in the mug`
                full = [Phrase("with", (named(thing.noun),))] * (thing.quantifier == "a" and self.use == "task")
                meant = self.referents(
                    vessel.things[0]._replace(phrases=(*vessel.things[0].phrases, *full, *thing.phrases[1:]))
                )
                if all(self.qualities.holds(terms.FILLABLE, x) for referent in meant for x in referent.objects):
                    return meant
        mention, part = self.names.mention(thing.noun.split()), self._part(thing.noun)
        is_someone = thing.quantifier == "the" and self.qualities.holds(terms.BEING, str(mention.value))
        if (
            thing.quantifier
            and not is_someone
            and mention.value
            and (wider := self.names.mention([ANY, *thing.noun.split()])).types
        ):
            # `the bowl` fits each bowl, though one has the id `Bowl`. `the shirt` is the clothing that is called so.
            is_its_kind = spelling(local_name(wider.types[0])) in stems(spelling(thing.noun))
            mention = wider if is_its_kind or thing.quantifier != "the" else mention
        is_plural = mention.quantifier == ALL or (bool(part) and thing.noun.lower().endswith("s"))
        objects, owner = self._members(mention), thing.of
        if self.use == "rule" and is_plural and len(looser := self._looser(thing.noun)) == 1:
            wide = self._of_types(*looser)  # A rule on `appliances` covers the radio too.
            mention, objects = (mention._replace(types=looser), wide) if {*wide} > {*objects} else (mention, objects)
        if part == "piece":
            return self._whole(thing, part, is_plural, standing)
        labels = (self.lexicon.vocabulary.label(name).rpartition(" ") for name in mention.types)
        if whole := next((whole for whole, _, last in labels if whole and self._part(last) == "piece"), ""):
            if thing.noun.split()[0] in map(local_name, mention.types) and not thing.qualities and not thing.quantifier:
                return [Referent(thing.noun, tuple(objects))]  # As a step writes it.
            is_all = is_plural or thing.noun.split()[0].lower().endswith("ed")
            if not objects or self.surroundings.tables.values(terms.PIECE_OF, objects[0]):
                return self._pieces(thing, Thing(whole, whole), is_all, standing)
        # `a glass of wine` is more than a wine glass.
        is_full = bool(owner and objects and not part and self.lexicon.value(owner.noun))
        if owner and not is_full and (compound := self._compound(owner, thing)):
            return self.referents(compound, standing)
        if part and not owner and not objects and not any(self.names.mention([w]).known for w in thing.qualities[-1:]):
            part = "" if self._loosely(thing.noun) and (thing.quantifier or part != "spot") else part
        is_own = bool(owner and set(objects) & set(self.objects_called(owner.noun)))
        is_own |= part == "spot" and self._opens(owner)  # `the top shelf of the fridge`
        is_own |= part == "cover" and any(self._opens(named(word)) for word in thing.qualities[-1:])  # `the oven door`
        if part and (not objects or is_own or (owner and part == "portion" and not self.lexicon.value(owner.noun))):
            return self._whole(thing, part, is_plural, standing)
        if owner:
            thing = thing._replace(phrases=(Phrase("of", (owner,)), *thing.phrases))
        notes: tuple[str, ...] = ()
        if not objects and (objects := self._loosely(thing.noun, standing.switched)):
            kinds = {self.names.population.entries[x].types for x in objects}
            mention = Mention(thing.noun, types=kinds.pop() if len(kinds) == 1 else ())
            is_plural = is_plural or (spelling(thing.noun) not in self.lexicon.loose_names and thing.noun.endswith("s"))
            notes = (f"The scene has no {thing.noun} by that name, so it is taken to be {self._ids(objects)}.",)
        if not objects:
            return [self._absent(thing, mention)]
        found = self._described(thing, Candidates(objects), standing)
        return [r._replace(notes=(*notes, *r.notes)) for r in self._chosen(thing, mention, found, is_plural)]

    def named_in(self, phrases: Sequence[Phrase]) -> list[Referent]:
        """As far as it can be told."""
        found: list[Referent] = []
        for thing in (thing for phrase in phrases for thing in phrase.things if thing.noun):
            if self.is_a_liquid(thing) and phrases[1:]:
                continue
            with suppress(WordingError):
                found += self.referents(thing, WITH_A_COVER)
        return found

    def is_a_liquid(self, thing: Thing) -> bool:
        """And not the name of its bottle."""
        return bool(thing.noun and self.lexicon.value(thing.noun)) and not self.objects_called(thing.noun)

    def mentioned(self, text: str, whole: bool = False) -> list[Referent]:
        """The objects that a text speaks of: unless `whole`, up to any word that may take them back."""
        found: list[Referent] = []
        for tagged in self.lexicon.plainly(text):
            is_linked = tagged.tags.keys() & {"LINK", "OR"} and "PREPOSITION" not in tagged.tags and found
            if not whole and (tagged.tags.get("AUXILIARY") == "not" or is_linked):
                break
            # The first word is a verb, even if it is also the name of something.
            if "NOUN" in tagged.tags and (tagged.first or "VERB" not in tagged.tags):
                found += self.called(tagged.tags["NOUN"])
        return found

    def called(self, noun: str) -> list[Referent]:
        return [referent for referent in self.named_in([Phrase(things=(named(noun),))]) if referent.objects]

    def held(self) -> dict[str, int]:
        return self.surroundings.tables.backward.get(terms.HELD_BY, {}).get(terms.ROBOT, {})

    def _ids(self, objects: list[str]) -> str:
        return " or ".join(self.names.population.ids(objects[:10]))

    def _compound(self, owner: Thing, thing: Thing) -> Thing | None:
        """`a box of tissues` is the tissue box."""
        names = (f"{first} {thing.noun}" for first in stems(owner.noun.lower()) if owner.noun)
        name = next((name for name in names if self.objects_called(name)), "")
        qualities = (*thing.qualities, *owner.qualities)
        return (
            thing._replace(noun=name, of=None, qualities=qualities)
            if name and self._part(thing.noun) != "piece"
            else None
        )

    def _looser(self, noun: str) -> tuple[str, ...]:
        return tuple(next(filter(None, (self.lexicon.loose_names.get(spelling(s)) for s in stems(noun.lower()))), ()))

    def _loosely(self, noun: str, switched: bool = False) -> list[str]:
        """By a looser name, or for a liquid, what holds it. Water that is turned on is the tap."""
        if (objects := self._of_types(*self._looser(noun))) and (switched or not self.lexicon.value(noun)):
            entries = self.names.population.entries
            return [x for x in objects if parts_of_name(entries[x].id)[-1:] == [noun.lower()]] or objects
        vessels = Candidates([x for x in self._of_types(terms.PHYSICAL_OBJECT) if self.lexicon.value(noun)])
        if not self.qualities.holding(vessels, noun):
            return []
        vessels.keep(lambda x: any(x in referent.objects for group in self.earlier[-2:] for referent in group))
        return vessels.objects

    def _absent(self, thing: Thing, mention: Mention) -> Referent:
        if self.use == "rule" and mention.types and self.surroundings.scene.unseen:
            return Referent(local_name(mention.types[0]))
        if not mention.known:
            raise NotUnderstoodError(
                f"{thing.noun!r} is not a known name", suggestion(thing.noun, self.names.nearest(thing.noun))
            )
        name = local_name(mention.types[0]) if mention.types else thing.noun
        problem = f"the scene has no {name}" + ", so the rule could never apply" * (self.use == "rule")
        raise WordingError(problem, suggestion(name, self.names.nearest(name)), absent=True)

    def _unnamed(self, thing: Thing, standing: Standing) -> list[Referent]:
        if thing.pronoun == "robot":
            return [Referent("robot")]
        if thing.pronoun in ("it", "them"):
            raise NotUnderstoodError(
                f"{thing.words!r} is not understood, since nothing before it fits", "Name the object."
            )
        is_being = thing.pronoun in ("me", "him", "anyone", "nobody")
        if not is_being and not thing.qualities and not thing.phrases and self.use == "rule":
            return [Referent("")]
        self.after_everything = thing.words.lower().startswith("everything")
        is_whole = thing.words.lower().split()[0] in ("everything", "all") or thing.words.lower().endswith("s")
        is_all = self.use == "rule" or (is_whole and bool(thing.phrases or thing.qualities))
        if not (objects := self._of_types(terms.PERSON if is_being else terms.PORTABLE)) or not (is_being or is_all):
            raise NotUnderstoodError(f"it does not say who or what {thing.words!r} is", "Name it.")
        found = self._described(thing, Candidates(objects, narrowed=True, vague=True), standing)
        if not is_being and not found.narrowed * (len(found.objects) < len(objects)) and not found.provided:
            raise WordingError(f"the scene does not show what {thing.words!r} is", "Name each object.")
        return self._chosen(thing._replace(quantifier="the"), Mention(""), found, thing.pronoun not in ("me", "him"))

    def _whole(self, thing: Thing, part: str, is_plural: bool, standing: Standing) -> list[Referent]:
        """`the edge of the table`, `the fridge door`, `the blue one`, `a slice`."""
        qualities, owner = thing.qualities, thing.of
        inner = next((p.things[0] for p in thing.phrases[:1] if p.preposition in ("in", "on")), None)
        # A tray in the oven is part of it, and a tray on the table is not.
        if not owner and part == "spot" and inner and (self._opens(inner) or not self._looser(thing.noun)):
            owner, thing = thing.phrases[0].things[0], thing._replace(phrases=thing.phrases[1:])
        if not owner and qualities and self.names.mention(qualities[-1:]).known:
            qualities, owner = qualities[:-1], Thing(qualities[-1], qualities[-1])
        if part not in standing.parts or (not owner and part == "portion"):
            raise NotUnderstoodError(f"{thing.words!r} is not understood here", "Name an object of the scene.")
        # What a step was about alone, as in `open the washer`, comes before what another has only passed by.
        is_of_a_machine = part == "cover" or (part == "spot" and bool(thing.quantifier))
        groups = sorted(self.earlier[:-5:-1], key=lambda g: len(g) > 1) if is_of_a_machine else []
        groups += [*reversed(self.earlier), tuple(reversed(self.passed_by)) * is_of_a_machine]
        for referent in (r for group in groups for r in group if not owner and r.objects):
            x, types = referent.objects[0], self.names.population.entries[referent.objects[0]].types
            if part == "one" and types and not self.qualities.holds(terms.BEING, x):
                owner = Thing(thing.words, local_name(types[0]))
            elif part != "one" and self._may_have(x, thing, part):
                owner = Thing(thing.words, referent.name)
            if owner:
                break
        if not owner:
            raise NotUnderstoodError(f"it does not say of what {thing.words!r} is", "Name the object.")
        if part == "piece":
            return self._pieces(thing._replace(qualities=qualities), owner, is_plural, standing)
        own = tuple(word for word in qualities if part in ("portion", "one") or not self.lexicon.is_plain(word))
        counted = thing if part in ("portion", "one") else owner
        quantifier = ALL if is_plural and part in ("portion", "one") and not thing.number else counted.quantifier
        whole = owner._replace(words=thing.words, quantifier=quantifier, number=counted.number)
        return self.referents(
            whole._replace(qualities=(*own, *owner.qualities), phrases=(*owner.phrases, *thing.phrases)), standing
        )

    def _opens(self, thing: Thing | None) -> bool:
        return any(self.qualities.holds(terms.OPENABLE, x) for x in self.objects_called(thing.noun)) if thing else False

    def _may_have(self, x: str, thing: Thing, part: str) -> bool:
        """`On top` is on what was just named. `The drum` and `the door` are of something that stands and opens."""
        if part in ("grip", "piece"):
            return part == "grip" or bool(self.qualities.holds(terms.SLICED, x))
        if part == "spot" and not thing.quantifier:
            return thing.noun.lower() == "top" and x not in self.held()
        is_loose = self.qualities.holds(terms.PORTABLE, x) and thing.noun.lower() != "lid"
        return bool(self.qualities.holds(terms.OPENABLE, x)) and not is_loose

    def _pieces(self, thing: Thing, owner: Thing, is_all: bool, standing: Standing) -> list[Referent]:
        """A state is the piece's own, as in `a slice of chilled lettuce`."""
        said = (*thing.qualities, *owner.qualities)
        states = [word for word in said if (state := self.qualities.state(word)) and state.state != terms.SLICED]
        others = tuple(word for word in said if not self.qualities.state(word) and not self._part(word))
        whole = self.referents(owner._replace(quantifier="the", number=0, qualities=others, phrases=()))[0]
        if not whole.objects:
            raise NotUnderstoodError(f"{thing.words!r} is a piece of a piece", "Name the food that it is cut from.")
        x, tables = whole.objects[0], self.surroundings.tables
        cut = [str(piece) for piece in tables.backward.get(terms.PIECE_OF, {}).get(x, ())]
        label = self.lexicon.vocabulary.label((*self.names.population.entries[x].types, terms.PHYSICAL_OBJECT)[0])
        kind = (*self.names.interpreter.types(f"{label} slice"), terms.FOOD_PIECE)[0]
        is_sliced = self.qualities.holds(terms.SLICED, x) == TRUE
        if self.use == "plan" and not is_sliced:
            raise WordingError(f"nothing has sliced {whole.name} before {thing.words!r} is named", "Add that step.")
        described = thing._replace(qualities=tuple(states))
        if (is_sliced and not cut) or (is_all and not thing.number and self.use != "task"):
            return self.referents(described._replace(noun=whole.name, of=None), standing)
        found = self._described(described, Candidates(cut), standing)
        found.first[:0] = [f"slice {whole.name}"] * (not is_sliced and self.use == "task")
        names = [local_name(kind)]
        if thing.number > 1 or thing.quantifier == "other":
            names = [f"{names[0]} {n}" for n in range(1 + (thing.quantifier == "other"), max(thing.number, 2) + 1)]
        elif is_all and not states:
            names.insert(0, whole.name)  # What is left of it is sliced too.
        if found.unexplained:
            raise WordingError(f"the scene does not show that the slice is {found.unexplained[0]!r}", "Leave it out.")
        return [self._referent(name, tuple(cut), found, thing) for name in names]

    def _described(self, thing: Thing, found: Candidates, standing: Standing) -> Candidates:
        found.wide, found.narrowed = self.use == "rule", found.narrowed or standing.by_id
        for own, place in pairwise(thing.phrases if self.use == "rule" else ()):
            if own.preposition in ("with", "without") and not own.quality and place.preposition in _WITHIN | _AROUND:
                raise NotUnderstoodError(
                    f"it is not clear what is {place.said} {place.things[0].words}",
                    f"Say where {own.things[-1].words} is in a clause with `while` or `unless`.",
                )
        for word in reversed(thing.qualities):
            self.qualities.narrow(found, word.lower(), thing.quantifier == "the")
        for phrase in thing.phrases:
            self._by_phrase(found, phrase, standing)
        return found

    def _by_phrase(self, found: Candidates, phrase: Phrase, standing: Standing) -> None:
        link, other = phrase.preposition, phrase.things[0]
        words = " ".join([phrase.said or link, *(thing.words for thing in phrase.things)])
        if link in ("with", "without", "of") and self.lexicon.value(other.noun) and not phrase.things[1:]:
            liquid = self.lexicon.value(other.noun)
            if any(self.qualities.holds(terms.AREA, x) for x in found.objects):
                raise NotUnderstoodError(f"{words!r} is not understood here", "Leave it out.")
            if self.use == "rule":
                filled = self._filled_with(found, liquid)
                found.provided.append(opposite(filled) if link == "without" else filled)
            elif link == "without" or not self.qualities.holding(found, other.noun, sure=self.use == "task"):
                fills = self.use == "task" and link != "without"
                (found.first if fills else found.unexplained).append(f"fill {NAME} with {liquid}" if fills else words)
            found.passed += (word for word in other.qualities if self.lexicon.is_plain(word))
            found.unexplained += (word for word in other.qualities if not self.lexicon.is_plain(word))
        elif link in ("with", "without"):
            self._by_contents(found, phrase, words)
        elif link in _WITHIN | _AROUND and not phrase.things[1:] and not (link in _WITHIN and words.startswith("to ")):
            self._by_place(found, phrase, words, standing)
        else:
            raise NotUnderstoodError(f"{words!r} is not understood here", "Leave it out, or give it a step of its own.")

    def _filled_with(self, found: Candidates, liquid: str) -> str:
        if found.objects and not any(self.qualities.holds(terms.FILLABLE, x) for x in found.objects):
            raise NotUnderstoodError(f"{self._ids(found.objects)} cannot hold {liquid}", "Name its vessel.")
        return f"{NAME} is filled with {liquid}"

    def _by_contents(self, found: Candidates, phrase: Phrase, words: str) -> None:
        # `anything with the cloth` names a tool, and `the hall with the knife` what is carried there.
        is_vague = not phrase.quality and (
            found.vague or any(self.qualities.holds(terms.AREA, x) for x in found.objects)
        )
        if is_vague or not found.keep(lambda x: self.qualities.holds(terms.RECEPTACLE, x)):
            raise NotUnderstoodError(f"{words!r} is not understood here", "Leave it out.")
        if self.use == "rule":
            found.provided.append(self._contents_rule(found, phrase, words))
            return
        if phrase.join == "or" and phrase.preposition == "with":
            raise NotUnderstoodError(f"{words!r} leaves a choice", "Name one.")
        for liquid in (thing for thing in phrase.things if self.lexicon.value(thing.noun)):
            self._by_phrase(found, phrase._replace(things=(liquid,), join=""), Standing())
        for inner in (
            r for thing in phrase.things if not self.lexicon.value(thing.noun) for r in self.referents(thing)
        ):
            if not all(self.qualities.holds(terms.PORTABLE, y) for y in inner.objects):
                raise NotUnderstoodError(f"{words!r} is not understood here", "Leave it out.")
            within = self.surroundings.tables.condition
            if (
                phrase.preposition == "without"
                or inner.first
                or not found.keep(
                    lambda x: max((within((terms.WITHIN, y, x)) for y in inner.objects), default=0)  # noqa: B023
                )
            ):
                fills = self.use == "task" and phrase.preposition == "with"
                found.first += (*inner.first, f"put {inner.name} in {NAME}") if fills else ()
                found.unexplained += [words] * (not fills)
                found.passed += [""] * (not any(self.qualities.holds(terms.PORTABLE, x) for x in found.objects))

    def _contents_rule(self, found: Candidates, phrase: Phrase, words: str) -> str:
        """`with a clean plate in it`, as a rule's condition. With no `in it`, the thing may be the robot's tool."""
        lacks = phrase.preposition == "without"
        is_fixed = not any(self.qualities.holds(terms.PORTABLE, x) for x in found.objects)
        may_be_held = is_fixed and not phrase.quality and phrase.said != "containing"

        def is_there(thing: Thing) -> str:
            liquid, is_bare = self.lexicon.value(thing.noun), not (thing.qualities or thing.of or thing.phrases)
            if is_bare and (liquid or thing.pronoun in ("anything", "nothing")):
                return self._filled_with(found, liquid) if liquid else f"{NAME} is not empty"
            if liquid or (may_be_held and (lacks or not self.bans)):
                raise NotUnderstoodError(f"{words!r} is not understood here", "Say it with `while` or `unless`.")
            meant = self.referents(thing, Standing(by_id=lacks))
            places = (f"in {NAME}", *["held by robot"] * may_be_held)
            each = [_joined([f"{r.name} is {place}", *r.provided]) for r in meant for place in places]
            is_all = lacks and (thing.number > 1 or thing.quantifier in (ALL, "both") or _is_plural(thing, "the"))
            return _joined(each, "and" if is_all else "or")

        are_kinds = self.bans and not lacks and all(_is_plural(thing, "") for thing in phrase.things)
        there = _joined([is_there(thing) for thing in phrase.things], "or" if are_kinds else phrase.join)
        return there if not lacks else f"not {there}" if there[0] == "(" else opposite(there)

    def _by_place(self, found: Candidates, phrase: Phrase, words: str, standing: Standing) -> None:
        link, other, tables = phrase.preposition, phrase.things[0], self.surroundings.tables
        brought = standing.brought and link in ("in", "on")
        is_loose = not found.objects or any(self.qualities.holds(terms.PORTABLE, x) for x in found.objects)
        is_placed = bool(found.objects) and all(tables.values(terms.PLACED, x) for x in found.objects)
        if link in ("under", "over") and is_loose and not is_placed:
            raise NotUnderstoodError(f"{words!r} is not understood here", "Say in, on or near.")
        rooms = terms.AREA in tables.live
        is_plain = (
            other.noun and not other.of and all(map(self.lexicon.is_plain, (*other.qualities, other.noun.lower())))
        )
        if is_plain and not self.objects_called(other.noun) and (self.use != "rule" or not rooms):
            if not found.keep(lambda x: other.noun.lower() in self.names.described_by(x)):
                found.passed.append(words)
            return
        try:
            places = self._places(other)
        except WordingError as error:
            # A place that the scene lacks is not passed over where the thing may be meant to go there.
            if not error.absent or self.use == "rule" or (is_loose and link in ("in", "on")):
                raise
            found.passed.append(words)
            return
        others = [y for place in places for y in place.objects]
        relation = f"{'near' if link == 'near' else 'on' if link == 'on' else 'in'} {places[0].name}"
        if self.use == "rule" and link == "from" and any(self.qualities.holds(terms.AREA, y) for y in others):
            raise NotUnderstoodError(f"{words!r} is not understood here", "Say: carry it out of there.")
        if self.use == "rule" and is_loose and link in _WITHIN | {"near"}:
            there = Candidates(found.objects, wide=True)
            is_there = self.qualities.linked(there, others, (terms.NEAR if link == "near" else terms.WITHIN,))
            if is_there and (standing.carried or (there.narrowed and standing.brought)):
                found.objects, found.narrowed = there.objects, True
            elif standing.carried:
                raise WordingError(f"the scene does not show what is {words}", "Name the object.")
            else:
                found.provided.append(f"{NAME} is {relation}")
        elif link in _WITHIN and is_loose:
            is_there = self.qualities.linked(found, others, (terms.WITHIN,))
            if brought and self.use == "task":
                found.first += (*places[0].first, f"put {NAME} {relation}")
                found.passed += [""] * (is_placed and not is_there)
            elif not is_there:
                (found.unexplained if is_placed or brought else found.passed).append(words)
        elif not self.qualities.nearest(found, others):
            found.passed.append(words)

    def _places(self, thing: Thing) -> list[Referent]:
        """Any of them will do to tell where something is."""
        with suppress(WordingError):
            return self.referents(thing)
        return self.referents(thing._replace(quantifier=ALL))

    def _chosen(self, thing: Thing, mention: Mention, found: Candidates, is_plural: bool) -> list[Referent]:
        objects, entries = found.objects, self.names.population.entries
        if found.unexplained:
            objects = self._asked(
                thing, objects, f"the scene does not show what {found.unexplained[0]!r} says of {self._ids(objects)}"
            )
        kind = local_name(mention.types[0]) if mention.types else ""
        is_plural &= self.use == "rule" or not re.match(r"(?i)(?:any )?one of ", thing.words)
        is_all = not thing.number and (is_plural or thing.quantifier in (ALL, "both"))
        if self.use == "rule" and kind and not found.narrowed and not found.unexplained and not thing.number:
            each = ANY if thing.quantifier == "no" else ALL  # `no mugs` denies that there is any.
            if mention.number is not None or len(objects) == 1 or self._members(self.names.mention([kind])) == objects:
                kind = (
                    f"{each} {kind}"
                    if is_all and objects[1:]
                    else kind + f" {mention.number}" * (mention.number is not None)
                )
            else:
                kind = f"{each if is_all else ANY} {kind}"
            return [self._referent(kind, tuple(objects), found, thing)]
        said = [x for group in reversed(self.earlier) for referent in group for x in referent.objects if x in objects]
        if thing.quantifier == "other":
            objects = [x for x in objects if x not in said] or objects[:0]
        if len(objects) < (thing.number or 1) or (len(objects) > MAX_MEANT and is_all):
            raise WordingError(
                f"{thing.words!r} does not fit the scene, which has {len(objects)} such",
                "Name what is there.",
                absent=True,
            )
        is_counted = len(objects) > thing.number or (self.bans and thing.quantifier not in ("the", "both", ALL))
        if self.use == "rule" and thing.number and is_counted:
            raise WordingError(f"a rule cannot tell which are {thing.words!r}", "Name each, or leave out the number.")
        if is_all or thing.number > 1 or self.use == "rule":
            return [self._referent(self.name(x), (x,), found, thing) for x in objects[: thing.number or None]]
        exact = [x for x in objects if set(mention.types) & set(entries[x].types)] or objects
        again = next((r for group in reversed(self.earlier) for r in group if {*objects} >= {*r.objects} > set()), None)
        if again and thing.quantifier in ("the", "") and not (found.passed and again.objects[1:]):
            return [self._referent(again.name, again.objects, found, thing)]
        is_any = self.use == "task" and thing.quantifier in ("a", "any", "other")
        if exact[1:] and (any(found.passed) or (not is_any and (found.narrowed or not kind))):
            exact = self._asked(thing, exact, f"{thing.words!r} may be {self._ids(exact)}")
        if exact[1:] and not is_any:
            kind = kind if self.objects_called(kind)[1:] else f"{ANY if thing.quantifier == ANY else ONE} {kind}"
            kind += f" {mention.number}" * (mention.number is not None)
            return [self._referent(kind, tuple(exact), found, thing)]
        x = next((x for x in exact if x not in said), exact[0])
        return [self._referent(self.name(x), (x,), found, thing)]

    def _asked(self, thing: Thing, objects: list[str], problem: str) -> list[str]:
        ids = self.names.population.ids(objects)
        question = Question(f"name/{spelling(thing.words)}", f"Which object does {thing.words!r} mean?", ids, ids)
        if (answer := self.surroundings.answer(question)) not in ids:
            raise WordingError(problem, "Call it by its id, or answer the question.", question)
        return [objects[ids.index(answer)]]

    def name(self, x: str) -> str:
        """Its id. One that is no plain word gives way to its type, where that means just this object."""
        entry = self.names.population.entries[x]
        names = [entry.id] * bool(re.fullmatch(r"[\w-]{3,}", entry.id)) + [local_name(name) for name in entry.types]
        return next((name for name in names if self._members(self.names.mention([name])) == [x]), entry.id)

    def _referent(self, name: str, objects: tuple[str, ...], found: Candidates, thing: Thing) -> Referent:
        def filled(texts: list[str]) -> Iterator[str]:
            return (text.replace(NAME, name) for text in texts)

        notes = (
            f"The scene does not confirm {words!r}, so {thing.words!r} is taken to be {name}."
            for words in found.passed
            if words
        )
        return Referent(
            name, objects, tuple(filled(found.provided)), tuple(filled(found.first)), tuple(notes), len(found.passed)
        )
