"""Turns the orders of a plan or a task into steps, one after another, in the state that the earlier ones leave."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from ..axioms import ActionModel, Chore, terms
from ..base import InputError, check_deadline
from ..ontology.compiled import FALSE, TRUE
from .acts import WordedAct
from .clause import Clause, Happening, Phrase, Tie
from .events import EventReader, WordedState
from .forms.names import ARTICLES
from .forms.state_conditions import read_condition
from .forms.step_results import Setting, held_roles, setter, takes, taking
from .forms.writing import only_points, spoken, write
from .forms.writing import word as slot_word
from .function_words import meaning
from .lexicon import Lexicon
from .parsing import by_first_reading, readings, says_nothing
from .reasons import Reasons
from .refusals import NotUnderstoodError, WordingError
from .surroundings import Surroundings, Use
from .things import Referent, ThingReader
from .word_lists import words_of

MAX_DEPTH = 12
_IDLE_MARKS = frozenset({"then", "first", "promptly", "afterwards", "used", "belongs"})


class Directive(NamedTuple):
    """One thing that is asked for: a step, or with no action, a state."""

    action: ActionModel | None
    named: Mapping[str, str]
    """By parameter."""
    text: str
    objects: tuple[str, ...]
    draft: tuple[str, ...] = ()
    """The steps that do it. In a task, they may not run as they stand."""
    place: str = ""
    """Where it is to be done, as a condition."""
    said: str = ""
    """To show back, where `text` is not all of it."""


class Director:
    """A step that may be left to a later one, as in `open it to get the milk`, is taken only if it is in `due`."""

    def __init__(
        self, surroundings: Surroundings, lexicon: Lexicon, use: Use, due: frozenset[str] = frozenset()
    ) -> None:
        self.surroundings, self.lexicon, self.use, self.due = surroundings, lexicon, use, due
        self.things = ThingReader(surroundings, lexicon, use)
        self.events = EventReader(self.things)
        self.directives: list[Directive] = []
        self.put_off: list[tuple[str, int, Directive]] = []
        """Each with its key, and the place where it would stand."""
        self._depth = 0
        self._asked = ""
        surroundings.steps = []

    @property
    def notes(self) -> list[str]:
        return self.events.notes

    @contextmanager
    def attempt(self, keep: bool = True) -> Iterator[None]:
        """All that is read inside is taken back if it fails."""
        lists: list[list] = [self.directives, self.put_off, self.notes, self.things.earlier, self.surroundings.steps]  # type: ignore[type-arg]
        sizes, kept = [len(own) for own in lists], False
        try:
            yield
            kept = keep
        finally:
            for own, size in () if kept else zip(lists, sizes, strict=True):
                del own[size:]

    def overdue(self) -> frozenset[str]:
        """The keys of the steps that were put off, and that no later step makes up for."""
        return frozenset(key for key, at, own in self.put_off if not _made_up_for(own, self.directives[at:]))

    def sentence(self, text: str, key: str = "") -> None:
        """By the first of its readings that can be done."""
        check_deadline()
        self._asked = key or self._asked
        if says_nothing(text):
            return
        people = (
            [r for r in self.things.mentioned(text) if self.things.qualities.holds(terms.BEING, r.objects[0])]
            if not self._depth and re.search(r"\b(?:her|him)\b", text)
            else []
        )
        self.events.remember(people)
        by_first_reading(text, self.lexicon, self.use, partial(self._in_order, text))
        self.things.passed_by += self.things.mentioned(text) if not self._depth else ()

    def _in_order(self, text: str, clauses: Sequence[Clause]) -> None:
        """In `slice it, but wash it first`, the last comes first. Nothing can come before an earlier sentence."""
        firsts = [at for at, c in enumerate(clauses) if "first" in c.marks and "then" not in c.marks and not c.ties]
        is_swapped = firsts == [1] and re.search(rf"(?i)\bbut\W+{re.escape(clauses[1].words)}", text) is not None
        has_acted = any(directive.action is None or not only_points(directive.action) for directive in self.directives)
        for clause in (clauses[at] for at in firsts if not is_swapped and (at or not clauses[1:])):
            if clauses[1:] or has_acted or (clause.events[1:] and not clause.words.lower().startswith("first")):
                raise WordingError(
                    f"it is not clear what {clause.words!r} comes before", "Say the steps in their order."
                )
        with self.attempt():
            for event in clauses[0].events if is_swapped else ():
                self.events.remember(self.things.named_in([p for p in (event.subject, *event.phrases) if p]))
            for clause in (clauses[1], clauses[0], *clauses[2:]) if is_swapped else clauses:
                self._clause(clause)

    def own_step(self, text: str) -> bool:
        """Takes a step in planvet's own forms, if it is one about objects that are there."""
        names, members = self.lexicon.names, self.surroundings.members
        as_steps = self.surroundings.forms.readings(text, names)
        for action, mentions in as_steps:
            things = {role: m for role, m in mentions.items() if names.takes_objects(role)}
            if all(m.known for m in mentions.values()) and all(map(members, things.values())):
                named = {
                    role: Referent(m.text, tuple(map(str, members(m))) * (role in things))
                    for role, m in mentions.items()
                }
                if self.use == "task" and self.surroundings.unsuited(as_steps):
                    return False
                plain = self._depth and write(action, {role: m.text for role, m in mentions.items()}, text.split())
                self._take(WordedAct(action, (), named, plain or text))
                return True
        return False

    def own_condition(self, text: str) -> bool:
        """Asks for a state that is written just as a goal writes it, such as `Lamp is on`."""
        words = text.split()
        if "is" not in words or not ARTICLES.isdisjoint(word.lower() for word in words):
            return False
        try:
            condition = read_condition(words, self.lexicon.names)
        except InputError:
            return False
        mentions = [m for m in (condition.subject, *condition.values) if self.lexicon.names.objects(m)]
        if condition.subject in mentions:
            self.directives.append(Directive(None, {}, text, tuple(mention.text for mention in mentions)))
        return condition.subject in mentions

    def _clause(self, clause: Clause) -> None:
        if clause.mood == "may" and self.use == "task":
            clause = clause._replace(mood="must")  # `You can throw it away`.
        marks = clause.marks - _IDLE_MARKS - ({"end"} if clause.mood != "tell" else set())
        if (
            (clause.mood in ("never", "may") and not (clause.mood == "never" and self._is_a_wish(clause)))
            or marks
            or clause.join == "or"
        ):
            raise WordingError(f"{clause.words!r} says more than what is to be done", "Give it as a rule.")
        if clause.reason and clause.words.startswith(clause.reason):
            self.events.remember(self.things.mentioned(clause.reason))
        before = [tie for tie in clause.ties if tie.link in ("after", "when", "while", "by")]
        # In `after washing it, slice the apple`, the pronoun comes before its noun.
        for event in clause.events[:1] if before else ():
            self.events.remember(self.things.named_in([p for p in (event.subject, *event.phrases) if p][:1]))
        for tie in before:
            self._ahead(tie)
        until = [tie for tie in clause.ties if tie.link == "until"]
        if clause.reason and not until and any(map(self._only_waits, clause.events)):
            raise WordingError(f"{clause.words!r} is no exact time", "Give a number, as in: wait 3 minutes.")
        for event in clause.events:
            event = event._replace(negated=True) if clause.mood == "never" else event
            if any(tie.link == "by" for tie in before) and self._is_done_by_now(event):
                self.notes.append(f"{event.words!r} is taken to be done by what follows `by`.")
            elif not (until and self._only_waits(event)):
                self._event(event, clause.mood)
        for tie in (tie for tie in clause.ties if tie not in before):
            if tie.link not in ("until", "before") or tie.join == "or":
                raise WordingError(
                    f"`{tie.link}` makes {clause.words!r} a rule or a choice", "Say just the steps that run."
                )
            for event in tie.events:
                self._until(event, self._only_waits(clause.events[-1])) if tie.link == "until" else self._unless_later(
                    event
                )
        self.notes.extend(f"{manner!r} bears on no verdict." for manner in clause.manner)
        if clause.reason:
            self._purpose(clause.reason)

    def _is_done_by_now(self, event: Happening) -> bool:
        """In `clear a space by moving the mug`. A step that the means has not taken, or a time, is still due."""
        if any(phrase.measure for phrase in event.phrases):
            return False
        try:
            acts = self.events.acts(event)
        except WordingError:
            return True
        recent = self.surroundings.steps[-4:]
        return all(act.step in recent or (act.state and self.surroundings.truth(act.state) == TRUE) for act in acts)

    def _is_a_wish(self, clause: Clause) -> bool:
        """`Make sure that it is not wet`."""
        return all(event.form == "state" and not event.lasting for event in clause.events) and "sure" in clause.words

    def _only_waits(self, event: Happening) -> bool:
        doings = [doing for _, doing in self.lexicon.verbs.get(event.verb, ()) if not isinstance(doing, Chore)]
        is_wait = any(doing.lasts_its_amount and not doing.shorthand for doing in doings)
        return event.lasting == "let" or (is_wait and not event.phrases and not event.subject)

    def _ahead(self, tie: Tie) -> None:
        """`After washing it, ...` and `once it boils, ...`."""
        if tie.join == "or":
            raise WordingError(f"`{tie.link}` with `or` leaves a choice", "Say just the steps that run.")
        for event in tie.events:
            if (
                event.form in ("plain", "ing", "done")
                and not event.subject
                and not event.negated
                and tie.link != "when"
            ):
                for act in self.events.acts(event):
                    is_done = any(act.step == earlier.text for earlier in self.directives[-4:])
                    if not is_done and not (
                        act.state and tie.link == "while" and self.surroundings.truth(act.state) == TRUE
                    ):
                        self._act(act)
                    self.events.remember(list(act.named.values()))
            elif tie.said == "if":
                raise WordingError(f"the steps would hinge on `if {event.words}`", "Say just the steps that run.")
            else:
                self._until(event, waits=tie.link != "while")

    def _states(self, event: Happening) -> list[WordedState]:
        try:
            return self.events.states(event)
        except NotUnderstoodError:
            if (
                event.form not in ("passive", "own")
                or event.negated
                or any(phrase.measure for phrase in event.phrases)
                or not all(a.state for a in self.events.acts(event))
            ):
                raise
            return [WordedState(act.state, tuple(act.named.values()), act) for act in self.events.acts(event)]

    def _until(self, event: Happening, waits: bool) -> None:
        for state in self._states(event):
            if self.surroundings.truth(state.text) != TRUE and not (waits and self._wait_until(state.text)):
                raise WordingError(f"it is not known that {state.text} then", "Add the step that brings it about.")
            self.events.remember(state.named)

    def _wait_until(self, condition: str) -> bool:
        steps = (write(action, {terms.UNTIL: condition}) for action in self.lexicon.knowledge.actions)
        return any(step and self.own_step(step) for step in steps)

    def _event(self, event: Happening, mood: str) -> None:
        for phrase in (p for p in event.phrases if p.preposition == "after" and p.measure and not p.measure.upper):
            self._wait(phrase)
            event = event._replace(phrases=tuple(other for other in event.phrases if other is not phrase))
        times = [
            p
            for p in event.phrases
            if p.measure and p.measure.kind in ("time", "long") and p.preposition in ("", "for")
        ]
        timeless = event._replace(phrases=tuple(p for p in event.phrases if p not in times[:1]))
        if times and self.use == "plan" and (event.lasting in ("keep", "leave") or self._runs_on(timeless)):
            self._event(timeless._replace(lasting="keep"), mood)  # `Leave it running for an hour`.
            self._wait(times[0])
            return
        if event.verb == "repeat":
            self._repeat(event)
            return
        is_an_order = not event.subject and event.form != "state" and mood != "check"
        if is_an_order or (
            event.form in ("passive", "own")
            and event.lasting in ("", "let", "want")
            and mood in ("do", "must")
            and not event.negated
            and not self.events.is_worded_as_a_state(event)
        ):
            if event.lasting == "let" and event.verb != "run" and self.own_step(event.words):
                return
            acts = self.events.acts(event)
            for act in self._each_lit(acts):
                # One hand takes one thing, so each is picked up when it is needed.
                is_one_of_many = acts[1:] and not isinstance(act.doing, Chore) and takes(act.doing)
                self._first(list(act.named.values())) if is_one_of_many else self._act(act)
                self._unless_later(act.step) if is_one_of_many else None
            self.events.remember([referent for act in acts for referent in act.named.values()])
            return
        for state in self._states(event):
            self._wish(state, event, mood)
            self.events.remember(state.named)

    def _runs_on(self, event: Happening) -> bool:
        """`Let it run`, of what is on. What is off runs for that time, and is then off again."""
        is_let = event.lasting == "let" and event.verb == "run"
        return is_let and all(self.surroundings.truth(state.text) == TRUE for state in self._states(event))

    def _wait(self, phrase: Phrase) -> None:
        assert phrase.measure is not None
        self._line(f"wait {self.events.reader.amount(phrase.measure)}")

    def _repeat(self, event: Happening) -> None:
        """`Do the same with the bowl`: all that was done since the last loose thing was first named."""
        loose = (
            d.objects[0]
            for d in reversed(self.directives)
            if d.action and d.objects and (takes(d.action) or not self.things.held())
        )
        old = next((name for name in loose if self.surroundings.truth(f"{name} is Portable") == TRUE), "")
        if not old or len(event.phrases) != 1 or event.phrases[0].preposition != "with":
            raise NotUnderstoodError(f"it does not say what {event.words!r} repeats", "Write the steps out.")
        start = next(at for at, directive in enumerate(self.directives) if old in directive.objects)
        steps = [step for directive in self.directives[start:] for step in directive.draft]
        for new in (r for thing in event.phrases[0].things for r in self.things.referents(thing)):
            for step in steps:
                self._line(re.sub(rf"(?<!\S){re.escape(old)}(?!\S)", new.name.replace("\\", "\\\\"), step))
            self.events.remember([new])

    def _wish(self, state: WordedState, event: Happening, mood: str) -> None:
        """A state that is to hold. A plan's line only brings it about by the one step that does just that."""
        is_verbless = event.form == "state" and not any(
            meaning("AUXILIARY", word) for word in words_of(event.words.replace("'s", " is"))
        )
        mood = "must" if is_verbless and self.use == "task" else mood  # `Lights on, please`.
        if event.lasting == "keep" and self.use == "task" and " is in " not in state.text:
            raise WordingError(f"{event.words!r} says more than what is to be done", "Give it as a rule.")
        if not any(r.first for r in state.named) and self.surroundings.truth(state.text) == TRUE:
            if self.use == "plan" or mood == "tell":
                self.notes.append(f"{state.text} already.")
                return
        elif mood in ("tell", "check") and (self.use == "plan" or mood == "tell"):
            raise WordingError(f"it is not known that {state.text} then", "Add the step that brings it about.")
        self._first(state.named)
        placed = re.fullmatch(r"(.+) is (in|on|near) (.+)", state.text)
        if placed and placed[1] != "robot":
            self.things.homes[placed[1]] = f"{placed[2]} {placed[3]}"
            self._line(f"put {placed[1]} {placed[2]} {placed[3]}")
        elif self.use == "task":
            draft = (state.act.step,) if state.act and self.surroundings.truth(state.text) != TRUE else ()
            self.surroundings.steps += draft
            self.directives.append(
                Directive(None, {}, state.text, tuple(r.name for r in state.named if r.objects), draft)
            )
        elif state.act:
            self._act(state.act)
        else:
            raise WordingError(f"no one step makes sure that {state.text}", "Say the steps that it takes.")

    def _each_lit(self, acts: list[WordedAct]) -> list[WordedAct]:
        """`turn off the stove` asks for each burner that is lit, unless one was spoken of."""
        act, target = acts[0], acts[0].named.get(terms.TARGET)
        if (
            self.use != "task"
            or isinstance(act.doing, Chore)
            or not act.doing.fail_safe
            or not target
            or not target.objects[1:]
        ):
            return acts
        if any(target.name == referent.name for group in self.things.earlier for referent in group):
            return acts
        each = [
            self.events.reader.written(
                act.doing, act._replace(named={terms.TARGET: Referent(self.things.name(x), (x,))})
            )
            for x in target.objects
        ]
        return [own for own in each if own.state and self.surroundings.truth(own.state) != TRUE] or acts

    def _first(self, named: Sequence[Referent]) -> None:
        for text in dict.fromkeys(text for referent in named for text in referent.first):
            placed = re.fullmatch(r"put (.+) (in|on) (.+)", text)
            is_done = text.startswith("slice ") and any(text == earlier.text for earlier in self.directives)
            if not is_done and not (placed and self.surroundings.truth(f"{placed[1]} is in {placed[3]}") == TRUE):
                self._line(text)
        self.notes.extend(note for referent in named for note in referent.notes)

    def _line(self, text: str) -> None:
        """Of a method, or of what a description asks for."""
        self._depth += 1
        try:
            if self._depth > MAX_DEPTH:
                raise WordingError(f"the methods for {text!r} call each other without end", "Correct them in the pack.")
            verbs = self.lexicon.verbs.get(text.split()[0], ())
            has_methods = any(isinstance(doing, Chore) and not particles for particles, doing in verbs)
            is_short = any(action.shorthand for action, _ in self.surroundings.forms.readings(text, self.lexicon.names))
            if (has_methods and (is_short or self._depth == 1)) or not self.own_step(text):
                self.sentence(text)
        finally:
            self._depth -= 1

    def _act(self, act: WordedAct) -> None:
        self._first([*act.named.values(), act.beside])
        if not isinstance(act.doing, Chore):
            # `Cut some slices of bread` is done once the slices are there.
            if not any(
                f"{act.doing.label} " in text and not r.objects for r in act.named.values() for text in r.first[:1]
            ):
                self._take(act)
            return
        chore, reader, start = act.doing, self.events.reader, len(self.directives)
        act = act._replace(named={role: referent._replace(first=()) for role, referent in act.named.items()})
        if not (method := reader.method(act, chore.methods)):
            raise NotUnderstoodError(
                f"no way to {chore.label} is known that fits the scene", "Say the steps that it takes."
            )
        earlier = list(self.things.earlier)
        self._depth += 1
        try:
            for step in method.steps:
                self._of_a_method(step, act)
        finally:
            self._depth -= 1
        self.things.earlier[:] = earlier
        if self.use == "task" and chore.aims:
            self._sum_up(act, chore, start)

    def _of_a_method(self, step: str, act: WordedAct) -> None:
        try:
            text = self.events.reader.filled(step.strip("[]{}"), act.named)
        except KeyError:
            raise WordingError(
                f"the scene does not say where {act.named[terms.ITEM].name} belongs", "Name the place."
            ) from None
        if step[0] == "{":
            self._unless_later(text)
        elif step[0] != "[":
            self._line(text)
        else:
            for action, mentions in self.surroundings.forms.readings(text, self.lexicon.names)[:1]:
                with suppress(WordingError):
                    named = {role: Referent(mention.text) for role, mention in mentions.items()}
                    own = self.events.reader.written(action, WordedAct(action, (), named))
                    if (
                        own.reading
                        and not self.surroundings.unsuited([own.reading])
                        and not (own.state and self.surroundings.truth(own.state) == TRUE)
                    ):
                        self._line(text)

    def _sum_up(self, act: WordedAct, chore: Chore, start: int) -> None:
        """The aims are what a task asks for, and the steps only one way there. A named appliance is kept."""
        draft = tuple(step for directive in self.directives[start:] for step in directive.draft)
        named = {role: referent for role, referent in act.named.items() if referent.objects or referent.name}
        aims = []
        for aim in chore.aims:
            with suppress(KeyError):
                aims.append(self.events.reader.filled(aim, named))
        if not aims:
            return
        inner = next((d.place for d in self.directives[start:] if d.place), "")
        target, item = named.get(terms.TARGET), named.get(terms.ITEM)
        is_named = bool(target and item and self.surroundings.truth(f"{item.name} is Receptacle") == TRUE)
        place = (
            f"{target.name} is in {item.name}"
            if target and item and is_named
            else inner * (chore.label in inner.lower())
        )
        objects = tuple(referent.name for role, referent in named.items() if self.lexicon.names.takes_objects(role))
        words = (named[slot.role].name if slot.role else slot_word(slot) for slot in spoken(act.usage))
        said = " ".join([chore.label, *words])
        self.directives[start:] = [
            Directive(None, {}, aim, objects, draft * (not at), place, said) for at, aim in enumerate(aims)
        ]

    def _take(self, act: WordedAct) -> None:
        assert not isinstance(act.doing, Chore)
        draft, names = [act.step], {role: referent.name for role, referent in act.named.items()}
        # In English, to put a thing somewhere is to pick it up first. A plan's line does so only with an empty hand.
        is_free = act.reading is not None and not self.things.held()
        for name in (
            names[role] for role in held_roles(act.doing) if role in names and (is_free or self.use == "task")
        ):
            if self.surroundings.truth(f"{name} is held by robot") != TRUE:
                draft[:0] = filter(None, [taking(name, self.lexicon.knowledge)])
        draft[:0] = self._openings(act) if self.use == "task" else ()
        objects = tuple(name for role, name in names.items() if self.lexicon.names.takes_objects(role))
        brought = (
            text
            for referent in act.named.values()
            for text in referent.first
            if text.startswith(f"put {referent.name} ")
        )
        place = next((re.sub(r"^put (.+) (in|on) ", r"\1 is \2 ", text) for text in brought), "")
        self.directives.append(
            Directive(act.doing, names, act.step, objects, tuple(draft), place * (not held_roles(act.doing)))
        )
        self.surroundings.steps += draft
        if not act.reading and self._depth == 0:
            self.events.remember(list(act.named.values()))

    def _openings(self, act: WordedAct) -> list[str]:
        """For what is shut around the things that it names, or that it is to put something in."""
        assert not isinstance(act.doing, Chore)
        tables, opening = self.surroundings.tables, setter(Setting(terms.OPEN, True), self.lexicon.knowledge)
        mentions = (self.lexicon.names.mention(referent.name.split()) for referent in act.named.values())
        things = (own for mention in mentions if len(own := self.surroundings.members(mention)) == 1 or mention.types)
        around = (
            str(y)
            for own in things
            for x in own
            if len(own) < 3 and isinstance(x, str)
            for y in tables.values(terms.INSIDE, x)
        )
        shut = [Referent(self.things.name(y), (y,)) for y in around]
        target = act.named.get(terms.TARGET)
        if target and held_roles(act.doing) and {"in", "into", "inside"}.intersection(act.step.split()):
            shut.append(target)
        names = (referent.name for referent in shut if self.surroundings.truth(f"{referent.name} is closed") == TRUE)
        steps = (write(opening, {terms.TARGET: name}) for name in dict.fromkeys(names) if opening and act.doing.touches)
        return [
            s
            for s in steps
            if s and not self.surroundings.unsuited(self.surroundings.forms.readings(s, self.lexicon.names))
        ]

    def closings(self) -> list[str]:
        """For what was opened only to get at something, and is open still."""
        forms, names = self.surroundings.forms, self.lexicon.names
        opening, closing = (setter(Setting(terms.OPEN, holds), self.lexicon.knowledge) for holds in (True, False))
        asked = {directive.text for directive in self.directives}
        read = (
            found for step in self.surroundings.steps if step not in asked for found in forms.readings(step, names)[:1]
        )
        opened = dict.fromkeys(mentions[terms.TARGET].text for action, mentions in read if action is opening)
        steps = (
            write(closing, {terms.TARGET: x})
            for x in opened
            if closing and self.surroundings.truth(f"{x} is open") == TRUE
        )
        return [step for step in steps if step]

    def _unless_later(self, what: str | Happening) -> None:
        key, start = f"{self._asked}: {what if isinstance(what, str) else what.words}", len(self.directives)
        with self.attempt(keep=key in self.due or (self.use == "task" and not isinstance(what, str))):
            self._line(what) if isinstance(what, str) else self._event(what, "do")
            taken = self.directives[start:]
        if len(self.directives) == start:
            self.put_off += [(key, start, directive) for directive in taken[-1:]]

    def _purpose(self, reason: str) -> None:
        """`to get the milk` is a step, unless a later one does it. `to save water` is none."""
        words = re.sub(r"(?i)^(?:in order |so as )?to ", "", reason)
        if words != reason and not self._depth:
            with suppress(InputError):
                if self._is_meant_as_a_step(next(self.lexicon.remembered(words, readings))):
                    return
        named = [x for group in self.things.earlier[-2:] for referent in group for x in referent.objects]
        is_an_aim = words != reason or reason.lower().startswith(("so ", "for ", "ready "))
        if news := Reasons(self.things, named).news(reason, is_an_aim):
            raise WordingError(
                f"{news!r} may tell of something that the scene does not show", "Add it to the scene, or leave it out."
            )
        self.notes.append(f"{reason!r} is a reason, and adds no step.")

    def _is_meant_as_a_step(self, clauses: Sequence[Clause]) -> bool:
        event = clauses[0].events[0]
        if clauses[1:] or clauses[0].ties or event.subject or not any(phrase.things for phrase in event.phrases):
            return False
        act = self.events.acts(event)[0]
        if isinstance(act.doing, Chore) or only_points(act.doing) or [act.step] == self.surroundings.steps[-1:]:
            return False
        if act.state and self.surroundings.truth(act.state) != FALSE:
            return False
        self._unless_later(event if self.use == "plan" else act.step)
        return True


def _made_up_for(step: Directive, later: Sequence[Directive]) -> bool:
    """Whether a later step does the same, or first needs in the hand what this one would put down."""
    for other in later:
        own, theirs = step.action, other.action
        if own is None or theirs is None:
            if other.text == step.text:
                return True
            continue
        is_alike = theirs.iri in own.counts_as or own.iri in theirs.counts_as
        if is_alike and other.objects[:1] == step.objects[:1]:
            return True
        roles = held_roles(theirs)
        if takes(own) and roles and step.objects[0] in other.objects:
            return True
        if held_roles(own) and (takes(theirs) or roles):
            return not takes(theirs) and other.named.get(roles[0], step.objects[0]) == step.objects[0]
    return False
