"""Which action or chore of the packs an event means, and with which objects."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from ..axioms import ActionModel, Chore, Method, Slot, in_range, spelling, terms
from ..base import InputError
from ..ontology import INDIVIDUAL, local_name
from ..ontology.compiled import TRUE
from ..scenegraph import Question
from .clause import Phrase, SaidAmount, Thing
from .forms.comparisons import SIGN_WORDS
from .forms.step_forms import StepReading
from .forms.step_results import Setting, held_roles, loosely, places, result_of, setting_of, switched_by, takes
from .forms.writing import write
from .function_words import meaning
from .refusals import NotUnderstoodError, WordingError, most_telling
from .things import WITH_A_COVER, Referent, Standing, ThingReader
from .verb_frames import Fit, fits, frame, without_particles

_GOES_THERE = frozenset({"in", "into", "on", "onto", "to", "at"})
_ALSO_PLAIN = frozenset({"up", "down", "back", "over", "in", "on", "to", "for", "into", "at", "near"})
"""`put down the mug` may be plain putting, where `throw away the mug` is no plain throwing."""


class WordedAct(NamedTuple):
    doing: ActionModel | Chore
    usage: tuple[Slot, ...]
    named: dict[str, Referent]
    """By parameter."""
    step: str = ""
    """For an action: as a plan writes it."""
    reading: StepReading | None = None
    state: str = ""
    """What the step brings about, where that is one plain state."""
    beside: Referent = Referent("")
    """What the rest of the words add, such as a condition or a note."""


class ActReader:
    def __init__(self, things: ThingReader) -> None:
        self.things, self.surroundings, self.lexicon, self.use = things, things.surroundings, things.lexicon, things.use
        self.names, self.knowledge, self.vocabulary = things.names, things.lexicon.knowledge, things.lexicon.vocabulary

    def acts(self, verb: str, phrases: Sequence[Phrase], words: str) -> list[WordedAct]:
        """One for each object that it is done to. No pronoun may be left among the phrases."""
        found: list[tuple[float, list[WordedAct]]] = []
        errors: list[WordingError] = []
        for doing, left in self._verbs(verb, phrases):
            is_a_start = not isinstance(doing, Chore) and setting_of(doing, self.knowledge) == Setting(terms.ON, True)
            if is_a_start and any(p.is_particle and p.said in ("off", "out", "down") for p in left):
                continue  # `light off`
            held = () if isinstance(doing, Chore) else tuple(held_roles(doing))
            left = [phrase for phrase in left if not self._goes_without_saying(doing, phrase)]
            for usage in self._usages(doing):
                slots, needed = frame(usage, held)
                rest = [p for p in left if p.things or p.measure or (p.quality or p.preposition) not in needed]
                for fit in (
                    ()
                    if needed and rest == left
                    else fits(slots, rest, self.use == "rule" and not isinstance(doing, Chore))
                ):
                    try:
                        found.append(self._resolved(doing, usage, fit, len(slots)))
                    except WordingError as error:
                        errors.append(error)
            if any(cost == 0 for cost, _ in found):
                break
        if not found:
            raise most_telling([*errors, self._misfit(verb, words)])
        return min(found, key=lambda pair: pair[0])[1]

    def _misfit(self, verb: str, words: str) -> NotUnderstoodError:
        shown = [
            self.surroundings.forms.shown(d) for _, d in self.lexicon.verbs.get(verb, ()) if not isinstance(d, Chore)
        ]
        fix = f"Write one of: {shown[0]}." if shown else "Say the steps that it takes."
        return NotUnderstoodError(f"{words!r} does not fit the verb {verb!r}", fix)

    def _verbs(self, verb: str, phrases: Sequence[Phrase]) -> list[tuple[ActionModel | Chore, list[Phrase]]]:
        """Those with the most words of their own come first."""
        options = ((own, doing, without_particles(phrases, own)) for own, doing in self.lexicon.verbs.get(verb, ()))
        fitting = sorted((o for o in options if o[2] is not None), key=lambda option: -len(option[0]))
        has_a_place = any(phrase.things and phrase.preposition not in ("", "aside", "out", "off") for phrase in phrases)
        is_phrasal = any(own and _ALSO_PLAIN.isdisjoint(own) for own, _, _ in fitting) and not has_a_place
        return [(doing, left or []) for own, doing, left in fitting if own or not is_phrasal]

    def _usages(self, doing: ActionModel | Chore) -> list[tuple[Slot, ...]]:
        if isinstance(doing, Chore):
            return list(
                dict.fromkeys(method.usage for method in (doing.signs if self.use == "rule" else doing.methods))
            )
        if doing.shorthand and self.use != "plan":
            return []
        usages = self.surroundings.forms.usages(doing)
        # Where a thing is taken from only tells which is meant, and a task must name what the robot is to hold.
        needed = set(held_roles(doing)) if self.use == "task" else set()
        spare = {terms.ORIGIN} if self.use != "rule" and takes(doing) else set()
        return [u for u in usages if needed <= (own := {slot.role for slot in u}) and not spare & own]

    def _goes_without_saying(self, doing: ActionModel | Chore, phrase: Phrase) -> bool:
        """As the tap does in `rinse it under the tap`, and `for a moment` anywhere."""
        if self.use == "rule" or phrase.measure:
            return self.use != "rule" and phrase.measure is not None and phrase.measure.kind == "moment"
        usual = {
            note.text
            for name in self.vocabulary.ancestors(doing.iri)
            for note in self.vocabulary.notes(name, "involves")
        }
        if phrase.preposition == "for" and phrase.things and all(self._is_someone(thing) for thing in phrase.things):
            # What is fetched for them goes to them.
            if isinstance(doing, Chore):
                return not any("for ?target" in method.note.text for method in doing.methods)
            return not takes(doing)
        if not usual or phrase.preposition in ("", "without", "except") or not phrase.things:
            return False
        for thing in phrase.things:
            if not all(self.lexicon.is_plain(word) or self.things.qualities.state(word) for word in thing.qualities):
                return False
            mention, liquids = self.names.mention(thing.noun.split()), self.vocabulary.find(INDIVIDUAL, thing.noun)
            types = (
                self.names.population.entries[str(mention.value)].types
                if self.names.objects(mention) and mention.value
                else mention.types
            )
            is_usual = not usual.isdisjoint(
                above for name in (*types, *liquids) for above in self.vocabulary.ancestors(name)
            )
            is_usual |= phrase.preposition == "with" and meaning("PART", thing.noun.lower()) == "grip"
            if not is_usual or (
                liquids and not isinstance(doing, Chore) and any(s.role == terms.SUBSTANCE for s in doing.usages[0])
            ):
                return False
        return True

    def _is_someone(self, thing: Thing) -> bool:
        named = [x for referent in self.things.called(thing.noun) for x in referent.objects] if thing.noun else []
        return thing.pronoun in ("me", "him") or any(self.things.qualities.holds(terms.BEING, x) for x in named)

    def _resolved(
        self, doing: ActionModel | Chore, usage: tuple[Slot, ...], fit: Fit, size: int
    ) -> tuple[float, list[WordedAct]]:
        beside = self.beside(doing, fit.others)
        meant = {role: self._referents(doing, usage, role, phrase) for role, phrase in fit.given.items()}
        if self.use != "rule" and (
            sum(len(own) > 1 for own in meant.values()) > 1 or any(p.join == "or" for p in fit.given.values())
        ):
            raise WordingError("it does not say which goes with which", "Give each object a step of its own.")
        near = (p for given in fit.given.values() for t in given.things for p in t.phrases if p.preposition == "near")
        if isinstance(doing, ActionModel) and places(doing) and terms.TARGET not in meant and any(near):
            raise NotUnderstoodError("it is not clear where it is to be put", "Name a place of the scene.")
        named = [dict(zip(meant, row, strict=True)) for row in product(*meant.values())]
        if self.use != "rule" and any(len({r.name for r in own.values()}) < len(own) for own in named):
            raise NotUnderstoodError("it names one thing for two parts", "Name each.")
        said = [phrase.preposition for phrase in fit.given.values()]
        said[:0] = (phrase.said for phrase in fit.given.values() if phrase.said not in ("into", "onto", "to"))
        acts = [self.checked(WordedAct(doing, usage, own, beside=beside), said) for own in named]
        doubts = sum(own[0].doubts for own in meant.values()) + len(acts[0].beside.notes)
        # In `put it on the plate in the sink`, the first place is where it goes, unless the scene speaks against that.
        described = sum(bool(p.things and p.things[0].phrases and not p.preposition) for p in fit.given.values())
        if any(phrase.preposition == "near" for phrase in fit.given.values()):
            # `in the cabinet by the stove` is hardly ever a place to take it from.
            own = (p for given in fit.given.values() if not given.preposition for t in given.things for p in t.phrases)
            doubts += 2 * any(p.preposition in ("in", "on") for p in own)
        lacking = not isinstance(doing, Chore) and not fit.given.keys() >= set(held_roles(doing))
        return doubts + 0.1 * described + 0.01 * (size - len(fit.given) + lacking), acts

    def beside(self, doing: ActionModel | Chore | None, others: Sequence[Phrase]) -> Referent:
        provided, first = list[str](), list[str]()
        for phrase in others:
            setting = self.things.qualities.state(phrase.quality) if phrase.quality else None
            effects = doing.effects if isinstance(doing, ActionModel) else ()
            results = {Setting(a.predicate, a in e.adds) for e in effects for a in e.writes}
            if phrase.things and (setting or phrase.quality == "hand") and phrase.join != "or":
                state = self.things.qualities.state_word(setting) if setting else "held by robot"
                for other in (r for thing in phrase.things for r in self.things.referents(thing, WITH_A_COVER)):
                    provided.append(
                        f"{other.name} is {'not ' * (phrase.preposition == 'without')}{state}".replace("not not ", "")
                    )
                    first += [f"pick {other.name}"] * (not setting)
            elif phrase.things or setting not in results:
                words = " ".join(
                    filter(
                        None,
                        (
                            phrase.said,
                            phrase.quality,
                            phrase.measure and phrase.measure.text,
                            *(t.words for t in phrase.things),
                        ),
                    )
                )
                raise NotUnderstoodError(
                    f"{words!r} is not understood here", "Leave it out, or give it a step of its own."
                )
        if self.use == "task" and len(first) == len(provided):
            return Referent("", first=tuple(first))
        if self.use != "rule" and (unmet := [text for text in provided if self.surroundings.truth(text) != TRUE]):
            raise WordingError(f"it is not known that {unmet[0]} then", "Add the step that brings it about.")
        return Referent("", provided=tuple(provided) if self.use == "rule" else ())

    def _referents(
        self, doing: ActionModel | Chore, usage: tuple[Slot, ...], role: str, phrase: Phrase
    ) -> list[Referent]:
        if phrase.measure:
            return [Referent(self.amount(phrase.measure))]
        if not self.names.takes_objects(role):
            if isinstance(doing, Chore) and any(thing.pronoun for thing in phrase.things):
                raise NotUnderstoodError(f"it does not say what to {doing.label}", "Name it.")
            return [self._value(role, thing) for thing in phrase.things]
        kinds = {meaning("PART", word) for slot in usage if slot.optional for word in slot.words}
        is_item = role == terms.ITEM and not phrase.preposition
        parts = Standing().parts | ({"cover"} if "cover" in kinds or phrase.preposition else set())
        is_switch = not isinstance(doing, Chore) and switched_by(doing, self.knowledge) is not None
        if isinstance(doing, Chore):
            moves = not doing.aims
        else:
            moves = is_switch or takes(doing) or (not doing.touches and not doing.waits)
        is_carried = is_item if isinstance(doing, Chore) else role in held_roles(doing)
        standing = Standing(
            parts - ({"spot"} if is_item else set()),
            not is_item and (phrase.preposition in _GOES_THERE if phrase.preposition else not moves),
            is_switch,
            is_carried,
        )
        return [referent for thing in phrase.things for referent in self.things.referents(thing, standing)]

    def _value(self, role: str, thing: Thing) -> Referent:
        if thing.pronoun in ("anything", "nothing", "else") and self.use == "rule" and not thing.qualities:
            return Referent("")
        found = self.vocabulary.find(INDIVIDUAL, thing.noun, in_range(role, self.vocabulary))
        # The packs do not tell cold water from water, and hot water is another matter.
        is_plain = all(self.lexicon.is_plain(w) or meaning("OF_A_LIQUID", w) for w in thing.qualities)
        if not found or thing.of or thing.phrases or not is_plain:
            raise NotUnderstoodError(
                f"{thing.words!r} is not a known {local_name(role)}", "Name it alone, such as: water."
            )
        return Referent(local_name(found[0]))

    def amount(self, measure: SaidAmount) -> str:
        if measure.kind == "long":
            raise WordingError(f"{measure.text!r} is no exact time", "Give a number, as in: 3 minutes.")
        if self.use == "rule":
            upper = f"between {measure.text} and {measure.upper.text}" if measure.upper else ""
            return upper or f"{SIGN_WORDS[measure.sign] if measure.sign else ''} {measure.text}".strip()
        if measure.sign == ">":
            raise WordingError(f"more than {measure.text} may be any amount", "Give the amount itself.")
        if not measure.upper:
            return measure.text
        ends, words = (measure.text, measure.upper.text), f"{measure.text} to {measure.upper.text}"
        question = Question(f"amount/{words}", f"How much is meant by {words}?", ends)
        if (answer := self.surroundings.answer(question)) not in ends:
            raise WordingError(f"{words} is no single amount", "Give one number, or answer the question.", question)
        return str(answer)

    def method(self, act: WordedAct, methods: Sequence[Method]) -> Method | None:
        """The first whose conditions hold, and whose names are in the scene."""
        for method in (method for method in methods if method.usage == act.usage):
            with suppress(InputError, KeyError):
                # A piece that is yet to be cut may meet any condition.
                uncut = [role for role, r in act.named.items() if r.first and not r.objects]
                conditions = (c for c in method.conditions if not any(f"?{local_name(role)}" in c for role in uncut))
                needed = (n for step in method.steps if step[0] != "[" for n in re.findall(r"\b[A-Z]\w+", step))
                if all(self.surroundings.members(self.names.mention([name])) for name in needed) and all(
                    self.surroundings.truth(self.filled(condition, act.named)) == TRUE for condition in conditions
                ):
                    return method
        return None

    def filled(self, text: str, named: Mapping[str, Referent]) -> str:
        """Raises KeyError for a parameter that has no value."""
        values = {local_name(role): referent.name for role, referent in named.items() if referent.name}
        item = named.get(terms.ITEM)
        if "?home" in text and item and item.objects:
            homes = (f for f in self.names.population.facts if f[0] in terms.PLACES[:3] and f[1] == item.objects[0])
            for role, *_, place in homes:
                values["home"] = f"{'on' if role == terms.LIES_ON else 'in'} {self.things.name(str(place))}"
        if item and item.name in self.things.homes:
            values["home"] = self.things.homes[item.name]
        return re.sub(r"\?(\w+)", lambda variable: values[variable[1]], text)

    def checked(self, act: WordedAct, said: Sequence[str] = ()) -> WordedAct:
        doing = act.doing
        if isinstance(doing, Chore):
            objects = (x for referent in act.named.values() for x in referent.objects)
            is_a_room = bool(doing.aims) and any(self.things.qualities.holds(terms.AREA, x) for x in objects)
            if is_a_room or not self.method(act, doing.signs if self.use == "rule" else doing.methods):
                raise NotUnderstoodError(
                    f"no way to {doing.label} is known that fits the scene", "Say the steps that it takes."
                )
            return act
        for item in (act.named[role] for role in held_roles(doing) if role in act.named):
            if item.objects and not any(self.things.qualities.holds(terms.PORTABLE, x) for x in item.objects):
                raise NotUnderstoodError(f"{item.name} cannot be carried", "Name what the robot is to hold.")
        origin = act.named.get(terms.ORIGIN, Referent(""))
        if self.use == "rule" and any(self.things.qualities.holds(terms.AREA, x) for x in origin.objects):
            raise NotUnderstoodError(f"what is picked up is still in {origin.name}", "Say: carry it out of there.")
        found = self.written(doing, act, said)
        if not (why := self.surroundings.unsuited([found.reading] if found.reading else [])):
            return found
        if meant := loosely(doing, self.knowledge):
            with suppress(WordingError):
                other = self.written(meant, act, said)
                if other.reading and not self.surroundings.unsuited([other.reading]):
                    note = f"{why.rstrip('.')}, so {found.step!r} is read as {other.step!r}."
                    return other._replace(beside=act.beside._replace(notes=(note,)))
        raise WordingError(f"{found.step!r} can never happen: {why.rstrip('.')}", "Reword it.")

    def written(self, action: ActionModel, act: WordedAct, said: Sequence[str] = ()) -> WordedAct:
        """With its step, once that is known to read back as this action."""
        names = {role: referent.name for role, referent in act.named.items() if referent.name}
        forms = self.surroundings.forms
        step = write(action, names, said, forms.usages(action), partial=self.use == "rule") or ""
        try:
            readings = self.surroundings.in_a_rule(step) if self.use == "rule" else forms.readings(step, self.names)
        except InputError as error:
            raise WordingError(error.problem, error.fix) from None
        reading = next((r for r in readings if r.action is action and all(m.known for m in r.mentions.values())), None)
        if reading is None or not step:
            raise NotUnderstoodError(f"{step or action.label!r} is no step", f"Write one of: {forms.shown(action)}.")
        setting, on = setting_of(action, self.knowledge), "on" in map(spelling, step.split())
        state = result_of(action, names, self.things.qualities.state_word(setting) if setting else "", on)
        return act._replace(doing=action, step=step, reading=reading, state=state)

    def is_placing(self, act: WordedAct) -> bool:
        return not isinstance(act.doing, Chore) and places(act.doing)
