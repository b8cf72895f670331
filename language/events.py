"""Reads an event as acts or as states, with its pronouns and what it leaves out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..axioms import Chore, spelling, terms
from ..base import InputError, WrongUnit
from ..ontology import OBJECT_PROPERTY
from ..ontology.compiled import TRUE
from .acts import ActReader, WordedAct
from .clause import IT, Happening, Phrase, Thing
from .forms.comparisons import SIGN_WORDS
from .forms.state_conditions import read_condition
from .forms.step_results import Setting, opposite, setter, switched_by
from .forms.writing import only_points
from .pronouns import Pronouns
from .refusals import NotUnderstoodError, WordingError, most_telling
from .things import Referent, Standing, ThingReader
from .verb_frames import merged, with_a_place

_ANY_PART = Standing(Standing().parts | {"cover", "contents"})
_RELATIONS = {
    "into": "in",
    "onto": "on",
    "at": "in",
    "from": "not in",
    "away": "not near",
    "over": "above",
}
_RELATIONS |= {"reach": "not in reach of", "with": "with", "of": "with"}


class WordedState(NamedTuple):
    text: str
    """As a goal's condition."""
    named: tuple[Referent, ...]
    act: WordedAct | None = None
    """The plainest that brings it about."""


class EventReader:
    def __init__(self, things: ThingReader) -> None:
        self.things, self.reader, self.surroundings, self.use = (
            things,
            ActReader(things),
            things.surroundings,
            things.use,
        )
        self.notes: list[str] = []

    def acts(self, event: Happening) -> list[WordedAct]:
        """A passive is read as the order that it comes to."""
        phrases = merged([*filter(None, [event.subject]), *event.phrases])
        placed, errors = with_a_place(phrases), list[WordingError]()
        options = [phrases, placed]
        if not any(phrase.things and not phrase.preposition for phrase in phrases):
            more = [[Phrase(things=(IT,)), *own] for own in options]
            # In a rule, `before filling` may be about it or about anything.
            options = (
                [*more, *options]
                if self.use == "rule" and not any(p.things or p.measure for p in phrases)
                else [*options, *more]
            )
        options += [[*own, Phrase("to", (IT,), said="to")] for own in options[:1] if any(p.said == "over" for p in own)]
        me = [[p for p in own if not (p.things and p.things[0].pronoun == "me")] for own in options]
        options += me
        if len(phrases) == 1 and phrases[0].preposition == "in" and self.use != "rule" and not self.things.held():
            options.insert(
                0, [phrases[0]._replace(preposition="", said=""), Phrase("in", (IT,), said="in")]
            )  # `toss in the towel`
        for own in dict.fromkeys(map(tuple, options)):
            pronouns = Pronouns(
                self.things,
                event.words,
                lambda p: self.reader.acts(event.verb, p, event.words),
                self._is_idle,
                self._kind,
            )
            try:
                found = pronouns.resolved(own)
            except WordingError as error:
                errors.append(error)
                if error.question:
                    break
                continue
            if found[0].named or own or event.form == "ing" or () in getattr(found[0].doing, "usages", [()]):
                goes = not isinstance(found[0].doing, Chore) and only_points(found[0].doing)
                if event.form == "own" and (goes or not event.lasting) and not self._switches(found):
                    break  # `It opens` is to be opened, but `it goes` is not to be gone to.
                self.notes += pronouns.notes
                return found
        raise most_telling([*errors, NotUnderstoodError(f"{event.words!r} is not understood", "Name the object.")])

    def _is_idle(self, acts: list[WordedAct]) -> bool:
        if self.use == "rule":
            return bool(acts[0].beside.notes)  # A verb is taken loosely only when no object affords it as it stands.
        return self._switches(acts) and all(act.state and self.surroundings.truth(act.state) == TRUE for act in acts)

    def _kind(self, acts: list[WordedAct]) -> str:
        is_moved = terms.ITEM in acts[0].named and (isinstance(acts[0].doing, Chore) or self.reader.is_placing(acts[0]))
        return "switch" if self._switches(acts) else "move" * (is_moved and terms.TARGET in acts[0].named)

    def _switches(self, acts: list[WordedAct]) -> bool:
        doing = acts[0].doing
        return not isinstance(doing, Chore) and switched_by(doing, self.reader.knowledge) is not None

    def states(self, event: Happening) -> list[WordedState]:
        """`the door is shut`, `the tap runs`, `the mug holds water`, `the knife is put away`."""
        phrases = [event.subject or Phrase(things=(IT,)), *event.phrases]
        last = phrases[-1]
        if event.verb == "have" and phrases[2:] and last.preposition == "in" and last.things == (IT,):
            phrases[-1] = last._replace(things=())  # In `the sink has a fork in it`, that is the sink.
        conditions = [phrase for phrase in merged(phrases)[2:] if phrase.things and phrase.quality not in ("", "in")]
        beside = self.reader.beside(None, conditions)
        phrases = merged(phrases)[: -len(conditions)] if conditions else phrases
        errors: list[WordingError] = []
        for own in dict.fromkeys((tuple(phrases), tuple(with_a_place(phrases)))):
            pronouns = Pronouns(
                self.things, event.words, lambda p: list(self._states(event, p)), lambda _: False, lambda _: ""
            )
            try:
                found = pronouns.resolved(own)
            except WordingError as error:
                errors.append(error)
                continue
            self.notes += pronouns.notes
            found = [state._replace(named=(*state.named, beside)) for state in found]
            return [state._replace(text=opposite(state.text), act=None) for state in found] if event.negated else found
        raise most_telling(errors)

    def _states(self, event: Happening, phrases: Sequence[Phrase]) -> Iterator[WordedState]:
        subject, *rest = phrases
        for thing in subject.things:
            if self.things.is_a_liquid(thing) and len(rest) == 1 and rest[0].preposition == "in" and self.use == "task":
                yield from self._filled(thing, rest[0])
                continue
            liquid = self.things.lexicon.value(thing.noun) if self.use == "rule" and thing.quantifier != "the" else ""
            places = self.things.named_in(rest) if liquid and len(rest) == 1 and rest[0].preposition == "in" else []
            if places and all(self.things.qualities.holds(terms.FILLABLE, x) for r in places for x in r.objects):
                yield from (WordedState(f"{place.name} is filled with {liquid}", (place,)) for place in places)
                if self.things.is_a_liquid(thing):
                    continue
            amount = self.things.lexicon.amount(thing.noun)
            owner = thing.of or (Thing(thing.words, thing.qualities[-1]) if thing.qualities else None)
            own = rest
            if amount and owner:
                thing = owner
            elif len(rest) > 1 and rest[0].things and rest[0].preposition and not rest[-1].things and not event.verb:
                thing, own = (
                    thing._replace(phrases=(*thing.phrases, rest[0])),
                    rest[1:],
                )  # `the lamp on the desk is off`
            said = self.things.qualities.state(event.said or (own[0].quality or own[0].said if own else ""))
            is_switched = bool(said and said.state in (terms.ON, terms.OPEN)) and not (
                own and own[0].things and not event.said
            )
            # In a formal rule, a kind that is `not there` is each of them, and one that is `not closed` is any one.
            is_of_each = self.things.bans or (event.negated and thing.quantifier == "no")
            is_of_one = event.negated and thing.quantifier in ("a", "any")
            is_opposite = said is not None and not said.holds and not any(phrase.things for phrase in own)
            by_id = is_of_one or (is_of_each and is_opposite)
            for referent in self.things.referents(thing, _ANY_PART._replace(switched=is_switched, by_id=by_id)):
                yield from self._said_of(referent, event, own, amount if owner else "")

    def _filled(self, liquid: Thing, place: Phrase) -> Iterator[WordedState]:
        """`some water in the bowl` is not the pot of water in it."""
        for act in self.reader.acts("add", [Phrase(things=(liquid,)), place], liquid.words):
            vessel = act.named[terms.TARGET]
            if not isinstance(act.doing, Chore) or not act.named.get(terms.SUBSTANCE):
                raise NotUnderstoodError(f"{liquid.words!r} cannot be in {vessel.name}", "Name its vessel.")
            yield WordedState(f"{vessel.name} is filled with {act.named[terms.SUBSTANCE].name}", (vessel,))

    def _said_of(
        self, subject: Referent, event: Happening, phrases: Sequence[Phrase], amount: str
    ) -> Iterator[WordedState]:
        name, qualities, last = subject.name, self.things.qualities, phrases[-1] if phrases else Phrase()
        verb = "" if event.form == "state" and not event.verb else event.said.split()[0] if event.said else "has"
        if not name and not verb and len(phrases) == 1 and last.preposition in ("in", "on") and last.things:
            for place in (r for thing in last.things for r in self.things.referents(thing)):
                yield WordedState(f"{place.name} is not empty", (place,))
            return
        if last.measure or (len(phrases) > 1 and phrases[0].measure):
            yield WordedState(self._compared(name, verb, next(p for p in phrases if p.measure), amount), (subject,))
            return
        if not any(phrase.things for phrase in phrases):
            words = " ".join(filter(None, (event.said, *(phrase.quality or phrase.said for phrase in phrases))))
            setting = qualities.state(words) or (
                qualities.state(last.said) if event.form == "state" and last.said in ("on", "off") else None
            )
            if event.lasting == "keep" and (store := self._kept_in(event.verb)):
                yield WordedState(self._valid(f"{name} is in {store}"), (subject,))
                return
            if setting and name:
                yield self._in_state(subject, setting, words)
                return
        elif verb and not phrases[0].preposition and all(not p.things or p.things[0].pronoun for p in phrases[1:]):
            is_someone = any(qualities.holds(terms.BEING, x) for x in subject.objects)
            for thing in phrases[0].things:
                liquid = self.things.lexicon.value(thing.noun) * (not is_someone)
                for inner in (
                    [Referent(liquid)]
                    if (liquid and verb != "has") or (liquid and phrases[1:])
                    else self.things.referents(thing)
                ):
                    text = (
                        f"{name} is filled with {inner.name}" if inner.name == liquid else f"{inner.name} is in {name}"
                    )
                    text = f"{inner.name} is held by {name}" if is_someone else text
                    if event.verb in ("have", "hold", "contain", "get"):
                        yield WordedState(self._valid(text if inner.name else f"{name} is not empty"), (subject, inner))
                        continue
                    raise NotUnderstoodError(
                        f"{event.words!r} is not understood as a state", "Say it as: NAME is STATE."
                    )
            return
        elif last.things and last.preposition and not any(phrase.things for phrase in phrases[:-1]):
            lead = " ".join(filter(None, (event.said, *(p.quality for p in phrases[:-1])))).replace("full", "filled")
            relation = (
                f"{lead} {last.said}"
                if lead and last.said != "of"
                else f"{lead} {_RELATIONS.get(last.preposition, last.preposition)}"
            )
            for thing in last.things:
                liquid = self.things.lexicon.value(thing.noun) if lead else ""
                for other in [Referent(liquid)] if liquid else self.things.referents(thing):
                    is_a_room = all(qualities.holds(terms.AREA, x) for x in other.objects)
                    if name == "robot" and relation.split()[-1] == "in" and not is_a_room:
                        raise NotUnderstoodError(f"the robot is never in {other.name}", "Name a room.")
                    yield WordedState(self._valid(f"{name} is {relation.strip()} {other.name}"), (subject, other))
                    if (
                        last.preposition == "away"
                    ):  # What is in something is not called near it, but is not away from it.
                        yield WordedState(f"{name} is not in {other.name}", (subject, other))
                        yield from self._off_its_surface(subject, other)
            return
        raise NotUnderstoodError(f"{event.words!r} is not understood as a state", "Say it as: NAME is STATE.")

    def _off_its_surface(self, subject: Referent, other: Referent) -> Iterator[WordedState]:
        """With no positions, things on one desk may be side by side."""
        entries, tables = self.things.names.population.entries, self.surroundings.tables
        holders = (y for x in other.objects if not entries[x].position for y in tables.values(terms.LIES_ON, x))
        for holder in (self.things.name(str(y)) for y in holders if y not in self.things.objects_called("floor")):
            if self.use == "rule" and not self.surroundings.may_hold(f"{subject.name} is on {holder}"):
                yield WordedState(f"{subject.name} is not on {holder}", (subject, other))

    def _kept_in(self, verb: str) -> str:
        """To keep a thing `refrigerated` is to keep it where that is done."""
        chores = (doing for _, doing in self.things.lexicon.verbs.get(verb, ()) if isinstance(doing, Chore))
        signs = (step for chore in chores if chore.aims for sign in chore.signs for step in sign.steps)
        return next((sign.split()[-1] for sign in signs if sign.startswith("put ?target in ")), "")

    def _in_state(self, subject: Referent, setting: Setting, words: str) -> WordedState:
        qualities, knowledge = self.things.qualities, self.reader.knowledge
        text = f"{subject.name} is {qualities.state_word(setting)}"
        if not (action := setter(setting, knowledge)):
            return WordedState(text, (subject,))
        act = WordedAct(action, (), {terms.TARGET: subject})
        with suppress(NotUnderstoodError):
            act = self.reader.checked(act)
            return WordedState(act.state or text, (subject,), act)
        return WordedState(text, (subject,))

    def _compared(self, name: str, verb: str, phrase: Phrase, amount: str) -> str:
        assert phrase.measure is not None
        measure, label = phrase.measure, self.reader.vocabulary.label
        limits = (
            f"between {measure.text} and {measure.upper.text}"
            if measure.upper
            else f"{SIGN_WORDS[measure.sign or '=']} {measure.text}"
        )
        for text in (
            [f"{label(amount)} of {name} is {limits}"]
            if amount
            else [f"{name} {verb or 'is'} {limits}", f"{name} is {limits}"]
        ):
            try:
                condition = read_condition(text.split(), self.things.names)
            except WrongUnit as error:
                raise WordingError(error.problem, error.fix) from None
            except InputError:
                continue
            if condition.comparison:
                return f"{label(condition.predicate)} of {name} is {limits}"
        raise NotUnderstoodError(
            f"it does not say what about {name} is {limits}", "Name the amount, such as its volume."
        )

    def _valid(self, text: str) -> str:
        try:
            read_condition(text.split(), self.things.names)
        except InputError as error:
            raise NotUnderstoodError(error.problem, error.fix) from None
        return text

    def is_worded_as_a_state(self, event: Happening) -> bool:
        """`is closed` is, and `is turned off` is not."""
        classes = self.things.names.interpreter.classes(event.said)
        if event.form == "passive" and any(
            self.reader.vocabulary.find(OBJECT_PROPERTY, f"{event.said} {p.said}")
            for p in event.phrases[:1]
            if p.said == "by"
        ):
            return True
        return bool(classes) and spelling(self.reader.vocabulary.label(classes[0])) == spelling(event.said)

    def remember(self, named: Sequence[Referent]) -> None:
        # A piece that was yet to be cut is there by now.
        now = (
            r._replace(objects=r.objects or self.things.objects_called(r.name) * bool(r.first), first=()) for r in named
        )
        if group := tuple(referent for referent in now if referent.objects):
            self.things.earlier.append(group)
