"""Reads bans and duties as formal rules. What is only partly understood is refused, and never a weaker rule."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from ..axioms import terms
from .clause import Clause, Happening, Phrase, SaidAmount, Thing, Tie, named
from .denials import denies
from .events import EventReader
from .forms.names import ALL, ANY
from .forms.step_results import opposite, places
from .function_words import plain_text
from .lexicon import Lexicon
from .parsing import by_first_reading, readings, says_nothing, sentences
from .propositions import Proposition, PropositionReader
from .reasons import Reasons
from .refusals import NotUnderstoodError, WordingError
from .remarks import Remarks, remark_cuts
from .rule_writer import RuleShape, event_of, refusal
from .surroundings import Surroundings
from .things import ThingReader
from .time_rule_writer import TimeRuleWriter

MAX_TASK_PARTS = 40
_BOUNDS = {
    "for": {"<=": "upto", ">=": "for", ">": "over", "<": "short", "": "during"},
    "in": {"<=": "within", "<": "under", "": "within"},
    "every": {"": "every", "<=": "every"},
    "": {"<=": "within", ">=": "least", ">": "over", "<": "under", "": "exactly"},
}
_BOUNDS |= {"during": _BOUNDS["in"], "after": _BOUNDS[""], "to": {"": "upto", "<=": "upto"}}
_BEYOND = {"<=": ">", "<": ">="}
_ANYTHING = Phrase(things=(Thing("anything", pronoun="anything"),))
_Listed = tuple[list[Proposition], str]


class RuleReading(NamedTuple):
    rules: list[str]
    notes: list[str]
    is_an_order: bool = False
    """Whether the words also ask for something to be done, as `wash it before slicing it` does."""


class RuleReader:
    """The instruction only supplies what a rule leaves out, so it may be read in part."""

    def __init__(self, surroundings: Surroundings, lexicon: Lexicon, instruction: str = "") -> None:
        self.lexicon, self.things = lexicon, ThingReader(surroundings, lexicon, "rule")
        self.events = EventReader(self.things)
        self.reader = PropositionReader(self.events)
        self.task: list[Proposition | None] = []
        for part in [part for sentence in sentences(instruction) for part in re.split(r",| then ", sentence)][
            -MAX_TASK_PARTS:
        ]:
            self._of_the_task(re.sub(r"^\W*(?:and|but)\b|\b(?:and|but)\W*$", "", part).strip())
        self.events.notes.clear()

    def _of_the_task(self, text: str) -> None:
        if not any(map(str.isalnum, text)) or says_nothing(text):
            return
        try:
            clauses = next(self.lexicon.remembered(text, readings))
            for event in (event for clause in clauses if clause.mood == "do" for event in clause.events):
                self.task += (found if found.step else None for found in self.reader.read(event))
                self.events.remember(self.things.named_in(list(event.phrases)))
        except WordingError:
            first, joint, last = text.rpartition(" and ")
            for part in (first, last) if joint else ():
                self._of_the_task(part)
            self.task += [None] * (not joint)

    def read(self, words: str) -> RuleReading:
        parts = [part for part in sentences(plain_text(words)) if not says_nothing(part)]
        remarks: list[tuple[str, WordingError]] = []
        found = [self._sentence(part, remarks) for part in parts]
        rules, notes = [r for each in found for r in each.rules], [note for each in found for note in each.notes]
        for remark, error in remarks:
            if not rules or not Remarks(self.things).adds_no_rule(remark, rules):
                raise error
            notes.append(f"{remark!r} is a reason, and adds no rule.")
        if not rules:
            raise NotUnderstoodError("it demands nothing", "See the wordings in docs/rules.md.")
        return RuleReading(rules, notes, any(each.is_an_order for each in found))

    def _sentence(self, text: str, remarks: list[tuple[str, WordingError]]) -> RuleReading:
        """Adds to `remarks` what it passes over, with the error to give if that proves to be more than a reason."""
        try:
            return by_first_reading(text, self.lexicon, "rule", self.clauses)
        except WordingError as error:
            for remark, rest, leads in sorted(remark_cuts(text), key=lambda cut: not cut[1]):
                if Remarks(self.things).only_tells(remark):
                    self.events.remember(self.things.mentioned(remark) if leads else [])
                    with suppress(WordingError):
                        found = (
                            by_first_reading(rest, self.lexicon, "rule", self.clauses) if rest else RuleReading([], [])
                        )
                        remarks.append((remark, error))
                        return found
            raise

    def clauses(self, clauses: Sequence[Clause]) -> RuleReading:
        earlier, notes = self.things.earlier, self.events.notes
        size, rules = len(earlier), list[str]()
        notes.clear()
        self.things.sentence_start = size
        phrases = [
            p for clause in clauses for event in _events_of(clause) for p in (event.subject, *event.phrases) if p
        ]
        reasons = " ".join(clause.reason for clause in clauses)
        self.things.passed_by += self.things.mentioned(" ".join(clause.words for clause in clauses), whole=True)
        meant = self.things.named_in(phrases)
        if doubted := next((a for a in meant for b in meant if a.objects == b.objects and a.doubts > b.doubts), None):
            raise WordingError(f"two of its names would mean {doubted.name}", "Call each object by its id.")
        told = self.things.mentioned(reasons, whole=True)
        self.events.remember(told if clauses[0].words.startswith(reasons) else [])
        self.events.remember(meant or told)
        try:
            for clause in _in_order(clauses):
                rules += self._clause(clause)
                if added := Reasons(self.things, [x for r in meant for x in r.objects]).added(clause.reason):
                    raise WordingError(
                        f"it is not clear what is demanded of {added!r}", "Give it a sentence of its own."
                    )
                notes += [f"{clause.reason!r} is a reason, and adds no rule."] * bool(clause.reason)
        except WordingError:
            del earlier[size:]
            raise
        asks = (_asks(clause) for clause in clauses if not any(map(_times, clause.events)))
        return RuleReading(
            rules, list(notes), any(asks) and not all("always" in c.marks or "promptly" in c.marks for c in clauses)
        )

    def _listed(self, events: Sequence[Happening], join: str, each: bool = False) -> _Listed:
        """With `each`, a list of things is taken one by one, as a ban on `the knife and the fork` is."""
        phrases = [phrase for event in events for phrase in (event.subject, *event.phrases) if phrase]
        joins = {join, *("or" if each and phrase.join else phrase.join for phrase in phrases)} - {""}
        read = [(event, self.reader.read(event)) for event in events]
        if not each:
            several = [e for e, own in read if own[1:] and not any(p and p.join for p in (e.subject, *e.phrases))]
            joins |= {"or" if _is_about_any(e) else "and" for e in several if e.negated or _is_about_any(e)}
        found = [proposition for _, own in read for proposition in own]
        if found[1:] and not joins:
            joins = {"or" if each else "and"}
        return found, "mixed" if len(joins) > 1 else next(iter(joins), "")

    def _clause(self, clause: Clause) -> list[str]:
        if clause.manner:
            raise NotUnderstoodError(
                f"no rule can check {clause.manner[0]!r}", "Leave it out, or have a person confirm it."
            )
        clause, self.things.bans = _as_a_ban(_left_there(clause)), False
        times = [phrase for event in clause.events for phrase in _times(event)]
        if any(map(_times, clause.events[:-1])) and not all(_times(event) == times[:1] for event in clause.events):
            raise refusal("it has more than one rule can hold")
        if times and (measure := times[0].measure) and measure.upper:
            ends = (measure._replace(sign=">=", upper=None), measure.upper._replace(sign="<="))
            return [rule for end in ends for rule in self._clause(_with_time(clause, times[0]._replace(measure=end)))]
        clause = _with_time(clause, None)
        clause, shape = _waiting(clause, _shape(clause, list(dict.fromkeys(times))), self._is_a_wait(clause))
        if shape.link == "finish" or (clause.events[0].verb == "finish" and not clause.events[0].subject):
            return self._finish(clause, shape)
        if narrowed := self._only(clause, shape):
            main, shape = narrowed, shape._replace(negative=True, only=False)
        else:
            is_kept_off = all(
                e.lasting and {p.preposition for p in e.phrases} & {"away", "from"} for e in clause.events
            )
            self.things.bans = shape.negative or is_kept_off
            main = self._listed(clause.events, clause.join, shape.negative and "together" not in clause.marks)
        self.things.bans = False
        ties = [(tie, self._listed(*_timeless(tie))) for tie in clause.ties]
        main, shape, other = self._tied(main, shape, ties, clause.marks)
        is_done_to = clause.mood == "must" and all(e.form == "passive" and not e.lasting for e in clause.events)
        if is_done_to and not (shape.link or shape.bound or shape.only or any(p.stative for p in main[0])):
            shape = shape._replace(link="end")
            self.events.notes.append("The words do not say when, so it is due by the end.")
        if "mixed" in (main[1], other[1]) and not (
            shape.negative and other[1] != "mixed" and not any(p.stative for p in main[0])
        ):
            raise refusal("it mixes `and` with `or`")
        if shape.total and main[0][1:]:
            raise refusal("a total is understood of one thing at a time")
        if not shape.negative and not shape.only:
            main = [replace(p, step=p.surely or p.step) for p in main[0]], main[1]
        if shape.negative:
            main = [replace(p, step="", stative=False) if p.stative and p.provided else p for p in main[0]], main[1]
        writer = TimeRuleWriter(self.reader, self.task)
        rules = [_one_by_one(rule) for rule in writer.rules(shape, main, other)]
        self.events.notes += writer.notes
        return rules

    def _is_a_wait(self, clause: Clause) -> bool:
        doings = (doing for _, doing in self.lexicon.verbs.get(clause.events[0].verb, ()))
        is_bare = len(clause.events) == 1 and not clause.events[0].phrases and not clause.events[0].subject
        return is_bare and any(getattr(doing, "lasts_its_amount", False) for doing in doings)

    def _finish(self, clause: Clause, shape: RuleShape) -> list[str]:
        is_upper = shape.bound == "over" if shape.negative else shape.bound in ("within", "under", "upto", "short")
        if not (shape.timed and is_upper) or clause.ties or clause.events[0].phrases or clause.events[1:]:
            raise refusal("it does not say within what time the plan must finish")
        return TimeRuleWriter(self.reader, ()).rules(shape._replace(link="finish"), ([], ""), ([], ""))

    def _only(self, clause: Clause, shape: RuleShape) -> _Listed | None:
        """`Only the mug may go in`, `cut it only on the board`, `nothing but the mug`: all else is banned."""
        event = clause.events[0]
        phrases = [*filter(None, [event.subject]), *event.phrases]
        cut = next((at for at, phrase in enumerate(phrases) if phrase.preposition == "except"), None)
        if cut is not None and shape.negative and cut:
            rest, hosts = (
                phrases[cut + 1 :],
                [at for at in range(cut) if phrases[at].things and phrases[at].things[0].pronoun],
            )
            if phrases[cut].things and hosts:
                own = phrases[hosts[0]]._replace(things=phrases[cut].things, only=True)
                phrases = [*phrases[: hosts[0]], own, *phrases[hosts[0] + 1 : cut], *rest]
            elif rest or phrases[cut].things:
                own = rest.pop(0) if not phrases[cut].things else phrases[cut]._replace(preposition="in", said="in")
                phrases = [
                    *(p for p in phrases[:cut] if p.preposition not in ("anywhere", "nowhere")),
                    own._replace(only=True),
                    *rest,
                ]
        elif not shape.only or shape.negative or shape.bound:
            return None
        marked = [at for at, phrase in enumerate(phrases) if phrase.only and phrase.things]
        if not marked and clause.ties:
            return None
        filled = [at for at, phrase in enumerate(phrases) if phrase.things]
        if event.form == "state" and phrases[-1].preposition not in ("in", "on", "into", "onto", "near"):
            raise refusal("`only` is understood with a place, or with `after` or `while`")
        event = event._replace(verb="put", form="plain", said="put") if event.form == "state" else event
        if (
            len(clause.events) > 1
            or not filled
            or (not marked and not event.subject and filled[1:] and self._places(event))
        ):
            raise refusal("it does not say what `only` is about; put it just before those words")
        at = (marked or filled)[-1]
        is_poured = event.verb == "put" and any(self.lexicon.value(thing.noun) for thing in phrases[at].things)
        vessels = (x for referent in self.things.named_in(phrases[at + 1 :]) for x in referent.objects)
        if is_poured and any(self.things.qualities.holds(terms.FILLABLE, x) for x in vessels):
            raise refusal("for a liquid, write: fill it only with")
        wide = _ANYTHING._replace(preposition=phrases[at].preposition, said=phrases[at].said)
        others = phrases[:at], phrases[at + 1 :]

        def read(*own: Phrase) -> list[Proposition]:
            return self.reader.read(
                event._replace(subject=None, form="plain", lasting="", phrases=(*others[0], *own, *others[1]))
            )

        allowed = read(phrases[at]._replace(join="and"))
        if wide.preposition == "on" and event.verb == "use":
            raise refusal("it does not say which steps are a use of it")
        others_too = read() if wide.preposition else read(wide)
        if wide.preposition == "with" and {p.step for p in allowed if p.provided} & {p.step for p in others_too}:
            raise refusal("`only` and `but` are not understood of what a thing has in it")
        is_general = any(thing.qualities for thing in phrases[at].things)
        but = "".join(f" and not {each.step if is_general and each.step else event_of(each)}" for each in allowed)
        if {event_of(each) for each in others_too} <= {event_of(each) for each in allowed}:
            raise refusal("it is not clear what else `only` forbids")
        banned = [f"({event_of(each)}{but})" for each in others_too]
        # A name stands for one object within a rule, so each condition on it gets a rule of its own.
        banned += (f"({p.step} and not ({p.provided}))" for p in allowed if is_general and p.step and p.provided)
        return [Proposition(text) for text in banned], "or"

    def _places(self, event: Happening) -> bool:
        with suppress(WordingError):
            return self.events.reader.is_placing(self.events.acts(event)[0])
        return False

    def _after_use(self, due: list[Proposition], shape: RuleShape) -> tuple[_Listed, RuleShape, _Listed]:
        """`Wash it after use` asks for the step, since nothing may say that use has made it dirty."""
        own = due[0]
        is_placed = own.reading is not None and places(own.reading.action)
        name = own.name(terms.ITEM if is_placed else terms.TARGET) or own.state.partition(" is ")[0]
        if due[1:] or not name or shape.negative:
            raise refusal("it does not say after the use of what it holds")
        used = self.reader.read(Happening("use", "use", phrases=(Phrase(things=(named(name),)),)))
        undoing = self.reader.inverse(own)
        used += [undoing] if undoing and undoing.step not in (each.step for each in used) else []
        own = replace(own, state="", stative=False) if own.step and not is_placed else own
        return ([own], ""), shape._replace(link="after"), (used, "or")

    def _tied(
        self, main: _Listed, shape: RuleShape, ties: list[tuple[Tie, _Listed]], marks: frozenset[str]
    ) -> tuple[_Listed, RuleShape, _Listed]:
        """A rule has one link. Further ones become conditions, or are dropped where the rule holds without them."""
        undone = {opposite(p.state) for p in main[0] if p.state}
        undone |= {undoing.state for p in main[0] if (undoing := self.reader.inverse(p))}
        for tie, (others, join) in sorted(ties, key=lambda pair: pair[0].link != "unless") if ties[1:] else ():
            is_state = all(p.stative and not p.provided for p in others) and join != "mixed"
            if ties[1:] and shape.negative and is_state and tie.link in ("when", "while", "unless"):
                state = f"{'not ' * (tie.link == 'unless')}({f' {join} '.join(p.state for p in others)})"
                main = [replace(p, provided=" and ".join(filter(None, (p.provided, state)))) for p in main[0]], main[1]
            elif not (
                ties[1:]
                and not shape.negative
                and tie.link in ("when", "after")
                and all(p.state in undone for p in others)
            ):
                continue
            ties = [pair for pair in ties if pair[0] is not tie]
        if ties[1:] or (ties and ties[0][0].link in ("by", "between")):
            raise refusal(f"it has more than one rule can hold, from `{ties[-1][0].link}` on")
        is_used, marks = "used" in marks, marks | ({"afterwards"} if "used" in marks else set())
        alone = next((mark for mark in ("together", "end", "afterwards", "eventually", "always") if mark in marks), "")
        if not ties and not alone and "belongs" in marks and not (shape.negative or shape.bound or shape.allowed):
            alone = "end"
        if not ties and alone == "afterwards" and (is_used or not any(map(self.reader.inverse, main[0]))):
            return self._after_use(main[0], shape)
        if not ties:
            return main, shape._replace(link=alone), ([], "")
        tie, other = ties[0]
        link = "before" if tie.link == "when" and "first" in marks else tie.link
        follows = tie.events[0].form == "done" or ("belongs" in marks and not any(p.stative for p in other[0]))
        link = "after" if link == "when" and not shape.negative and follows else link
        if link == "without" and shape.negative:
            is_later = "afterwards" in marks or ("first" not in marks and all(p.state in undone for p in other[0]))
            if is_later:
                return other, shape._replace(link="after", negative=False), (main[0], "or")
            link = "until"
        if (alone in ("together", "eventually") and link != "after") or (
            alone in ("end", "afterwards") and link not in ("when", "after")
        ):
            raise refusal(f"it has more than one rule can hold, from `{tie.link}` on")
        link = "after" if alone in ("end", "afterwards") else link
        if alone in ("end", "afterwards") and shape.negative and all(p.lasting == "leave" for p in main[0]):
            return main, shape._replace(link="end"), ([], "")
        return main, shape._replace(link=link), other


def _asks(clause: Clause) -> bool:
    is_placed = clause.mood == "must" and clause.marks == {"belongs"} and not clause.ties
    return clause.mood == "do" or "sure" in clause.words.lower() or is_placed


def _is_about_any(event: Happening) -> bool:
    """Whether one of the objects that it names is enough. What a denial covers is denied of each."""
    if event.negated:
        things = [thing for thing in (event.subject or Phrase()).things if not denies(thing)]
    else:
        things = [thing for phrase in (event.subject, *event.phrases) if phrase for thing in phrase.things]
    return any(thing.pronoun.startswith(("any", "no")) or thing.quantifier in ("a", "any") for thing in things)


def _events_of(clause: Clause) -> Iterator[Happening]:
    yield from clause.events
    yield from (event for tie in clause.ties for event in tie.events)


def _times(event: Happening) -> list[Phrase]:
    """The phrases that limit it in time. `set the timer to 5 minutes` has an amount."""
    return [
        phrase
        for phrase in event.phrases
        if phrase.measure and phrase.measure.kind != "amount" and (phrase.preposition != "to" or event.verb == "limit")
    ]


def _with_time(clause: Clause, time: Phrase | None) -> Clause:
    own = (tuple(p for p in event.phrases if p not in _times(event)) for event in clause.events)
    events = (
        event._replace(phrases=(*rest, *filter(None, [time]))) for event, rest in zip(clause.events, own, strict=True)
    )
    return clause._replace(events=tuple(events))


def _one_by_one(rule: str) -> str:
    """In `wash the plates before you store them`, each plate has its own turn."""
    for name in set(names := re.findall(rf"\b{ALL} \w+", rule)):
        rule = rule.replace(name, name.replace(ALL, ANY, 1)) if names.count(name) > 1 else rule
    return rule


def _left_there(clause: Clause) -> Clause:
    """`Don't leave it in the sink` is about where it stays, and also covers what lies there already."""
    event = clause.events[0]
    phrases = [*filter(None, [event.subject]), *event.phrases]
    if clause.mood != "never" or clause.events[1:] or event.said not in ("leave", "leaving", "left"):
        return clause
    if [bool(p.things) and p.preposition for p in phrases] not in (["", "in"], ["", "on"]):
        return clause
    lasting = "keep" if any(tie.link in ("when", "while", "unless") for tie in clause.ties) else "leave"
    there = Happening(event.words, "", "state", phrases[0], (phrases[1],), lasting=lasting)
    for tie in (tie for tie in clause.ties if tie.link == "when" and not clause.ties[1:]):
        if all(own.form == "plain" and not own.subject for own in tie.events):  # `when you close the fridge`
            return clause._replace(
                events=tie.events, join=tie.join, ties=(Tie("while", (there._replace(lasting=""),)),)
            )
    return clause._replace(events=(there,))


def _as_a_ban(clause: Clause) -> Clause:
    """`Pour at most 50 ml` and `you may move anything but the vase` are bans on the rest."""
    event, is_several = (
        clause.events[0],
        any(p and p.things[1:] for e in clause.events for p in (e.subject, *e.phrases)),
    )
    if clause.mood == "never" and "promptly" in clause.marks and not clause.ties and (is_several or clause.events[1:]):
        return clause._replace(marks=clause.marks - {"promptly"} | {"together"})
    if clause.mood == "never" or clause.events[1:] or event.form == "state" or event.lasting:
        return clause
    for at, phrase in enumerate(event.phrases):
        before, after, limit = event.phrases[:at], event.phrases[at + 1 :], phrase.measure
        if limit and limit.kind == "amount" and (sign := _BEYOND.get(limit.sign or "<=" * ("only" in clause.marks))):
            own = (*before, phrase._replace(measure=limit._replace(sign=sign), only=False), *after)
        elif (
            phrase.preposition == "except"
            and clause.mood == "may"
            and before
            and before[-1].things[:1]
            and before[-1].things[0].pronoun
        ):
            own = (*before[:-1], before[-1]._replace(things=phrase.things, join="or"), *after)
        else:
            continue
        return clause._replace(mood="never", events=(event._replace(phrases=own),), marks=clause.marks - {"only"})
    return clause


def _timeless(tie: Tie) -> tuple[Sequence[Happening], str]:
    if any(map(_times, tie.events)):
        raise refusal(f"a time is not understood after `{tie.link}`")
    return tie.events, tie.join


def _shape(clause: Clause, times: list[Phrase]) -> RuleShape:
    marks, negative = clause.marks, clause.mood == "never"
    shape = RuleShape(
        negative=negative, only="only" in marks, total="total" in marks, allowed=clause.mood == "may" or "only" in marks
    )
    if times[1:]:
        raise refusal("it has more than one rule can hold")
    if not times:
        if shape.total:
            raise refusal("it does not say how much is allowed in total")
        return shape._replace(bound="within", number=1) if "promptly" in marks else shape
    phrase, measure = times[0], times[0].measure or SaidAmount("", "long")
    if measure.kind in ("long", "moment"):
        raise WordingError(f"{measure.text!r} is no exact time", "Give a number, as in: within 3 minutes.")
    sign = measure.sign or "<=" * (
        (shape.only and phrase.preposition in ("", "for")) or (measure.kind == "times" and clause.mood == "may")
    )
    if measure.kind == "times":
        bound = {"<=": "times", ">": "often", "": "often" * negative, "<": "times"}.get(sign)
        number = int(measure.number) - (sign == "<" or (not sign and negative))
    else:
        bound, number = (
            _BOUNDS.get(phrase.preposition, {}).get(sign),
            int(measure.number * Decimal(1000 if measure.kind == "time" else 1)),
        )
        bound, number = ("within", number - 1) if bound == "under" and measure.kind == "steps" else (bound, number)
    if not bound or (shape.total and measure.kind == "steps"):
        raise refusal(f"`{phrase.said} {measure.text}` is not understood here".replace("` ", "`"))
    return shape._replace(
        bound=bound, number=number, timed=measure.kind == "time", only=shape.only and not measure.sign and not sign
    )


def _waiting(clause: Clause, shape: RuleShape, is_a_wait: bool) -> tuple[Clause, RuleShape]:
    """To wait so long after one thing before another is a ban on the other for so long."""
    ties = {tie.link: tie for tie in clause.ties}
    if between := ties.get("between"):
        ties = {"after": Tie("after", between.events[:1]), "before": Tie("before", between.events[-1:])}
    since = next((ties[link] for link in ("after", "when") if link in ties), None)
    if is_a_wait and not shape.negative and "before" in ties and len(ties) == 2:
        banned = clause._replace(mood="never", events=ties["before"].events, join="or")
        if since and shape.bound in ("least", "for", "exactly", "during", "over"):
            return banned._replace(ties=(since._replace(link="after"),)), shape._replace(negative=True, bound="within")
        if "until" in ties and not shape.bound:
            return banned._replace(ties=(ties["until"],)), shape._replace(negative=True)
    return clause, shape._replace(bound="least") if is_a_wait and shape.bound in (
        "exactly",
        "during",
    ) and not shape.negative else shape


def _in_order(clauses: Sequence[Clause]) -> Iterator[Clause]:
    """`First clean it, then pick it up` is one rule."""
    is_bare = [
        c.mood in ("do", "must")
        and not c.ties
        and c.marks <= {"first", "then", "only", "always"}
        and not any(map(_times, c.events))
        for c in clauses
    ]
    for at, clause in enumerate(clauses):
        leads = is_bare[at] and is_bare[at + 1 : at + 2] == [True] and "then" in clauses[at + 1].marks
        if leads:
            yield clause._replace(ties=(Tie("before", clauses[at + 1].events, "or"),), marks=frozenset())
        elif not (at and is_bare[at] and is_bare[at - 1] and "then" in clause.marks):
            yield clause
