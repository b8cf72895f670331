"""Gives each alternative of english.lark its meaning. What English does not allow is a Misfit."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from .clause import Clause, Form, Happening, Mood, Phrase, Thing, Tie
from .denials import as_a_lack, denies, negated, with_no
from .function_words import meaning
from .refusals import require
from .stemming import stems

_MOODS: dict[str, Mood] = {"must": "must", "need": "must", "sure": "must", "may": "may", "check": "check"}
_BEFORE_A_MEASURE = ("", "for", "in", "at", "to", "after", "every", "during", "with")
_UNCHANGING = ("shut", "put", "set", "cut", "run", "let", "spread", "hit")
"""Their participle is their plain form."""


class Leaf(NamedTuple):
    terminal: str
    value: Any
    words: str
    could_be: frozenset[str]


class Joined(NamedTuple):
    items: tuple[Any, ...]
    join: str = ""
    """and or or; or a comma, while the list has not said which."""


class _Aside(NamedTuple):
    """Among the phrases of an event, a word that belongs to its clause."""

    mark: str = ""
    manner: str = ""


def _leaves(parts: tuple[Any, ...], *terminals: str) -> list[Leaf]:
    return [part for part in parts if isinstance(part, Leaf) and part.terminal in terminals]


def _aside(leaf: Leaf) -> _Aside:
    return _Aside(leaf.value) if leaf.terminal == "MARK" else _Aside(manner=leaf.words * (leaf.value == "manner"))


def _whole(joined: Joined) -> Joined:
    require(joined.join != ",")
    return joined


class ClauseBuilder:
    """For the words of one node. `cost` counts what makes a reading less likely."""

    def __init__(self, words: str) -> None:
        self.words, self.cost = words, 0

    def listed(self, *parts: Any) -> tuple[Leaf, ...]:
        before: tuple[Leaf, ...] = parts[0] if len(parts) > 1 else ()
        if len(parts) == 3:  # `a clean and dry plate`, but not `the knife and fork`
            require(before[-1].terminal == parts[-1].terminal == "QUALITY")
        self.cost += parts[-1].terminal == "NOUN" and "QUALITY" in parts[-1].could_be
        return (*before, parts[-1])

    def joined(self, *parts: Any) -> Joined:
        if len(parts) == 1:
            return Joined(parts)
        before, joint, last = parts
        join = "," if joint.terminal == "COMMA" else joint.value
        require(before.join in ("", ",", join))
        if isinstance(last, Happening):
            # `wash and dry it`, `is washed and dry`. What follows `put it in the sink and` is no state.
            forms = {before.items[-1].form, last.form}
            require(len(forms) == 1 or forms == {"done", "state"} or all(e.lasting for e in (before.items[-1], last)))
        return Joined((*before.items, last), join)

    def nominal(self, *parts: Any) -> Thing:
        quantifier, number = (next((leaf.value for leaf in _leaves(parts, t)), None) for t in ("DETERMINER", "NUMBER"))
        modifiers = next((part for part in parts if not isinstance(part, Leaf)), ())
        # `open drawer` is an order, and `left` in `is left open` is no thing.
        first = modifiers[0] if modifiers else parts[-1]
        self.cost += 2 * (not quantifier and not number and len(first.could_be - {"NOUN", "QUALITY", "UNKNOWN"}) > 0)
        self.cost += not quantifier and "QUALITY" in parts[-1].could_be
        self.cost += bool(modifiers) and not parts[-1].could_be.isdisjoint({"QUALITY", "PREPOSITION"})
        qualities = tuple(leaf.value for leaf in modifiers)
        if any(meaning("PART", stem) == "thing" for stem in stems(parts[-1].value.lower())):
            require(qualities or quantifier == "the")
            return Thing(
                self.words, "", "nothing" if quantifier == "no" else "anything", quantifier or "", 0, qualities
            )
        return Thing(self.words, parts[-1].value, "", quantifier or "", number or 0, qualities)

    def owned(self, first: Thing, joint: Leaf, second: Thing | Leaf) -> Thing:
        if isinstance(second, Leaf):
            require(second.value == "it" and meaning("PART", stems(first.noun)[0].removesuffix("s")))
            return first._replace(words=self.words)
        own, owner = (first, second) if joint.terminal == "OF" else (second._replace(quantifier="the"), first)
        return own._replace(words=self.words, of=owner)

    def relative(self, thing: Thing, _: Leaf, word: Leaf, place: Thing | None = None) -> Thing:
        if place is None:
            return thing._replace(words=self.words, qualities=(*thing.qualities, word.value))
        return thing._replace(words=self.words, phrases=(Phrase(word.value, (place,)),))

    def placed(self, things: Joined, led: Leaf, places: Joined) -> Joined:
        require(len(things.items) == 1 and led.value in ("in", "on", "near", "except"))
        self.cost += 2
        if led.value == "except":
            require(things.items[0].pronoun == "nothing")
            return Joined(tuple(thing._replace(quantifier="only") for thing in _whole(places).items), places.join)
        require(len(places.items) == 1 and not things.items[0].pronoun.startswith(("it", "them")))
        return Joined((things.items[0]._replace(phrases=(Phrase(led.value, places.items, said=led.words.lower()),)),))

    def pronoun(self, word: Leaf, *rest: Leaf) -> Thing:
        quality = rest[-1] if rest else None
        require(quality is None or word.value in ("anything", "nothing"))
        self.cost += 2 * ("DETERMINER" in word.could_be)
        return Thing(self.words, pronoun=word.value, qualities=(quality.value,) if quality else ())

    def phrase(self, *parts: Any) -> Phrase | _Aside:
        last = parts[-1]
        if isinstance(last, Leaf) and last.terminal in ("MARK", "IDLE"):
            require("VERB" not in last.could_be)
            return _aside(last)
        led = parts[0] if _leaves(parts[:1], "PREPOSITION") else None
        found = Phrase(led.value, said=led.words.lower()) if led else Phrase()
        if isinstance(last, Joined):
            require(not led or led.value not in ("there", "anywhere", "nowhere", "after", "every"))
            return found._replace(things=_whole(last).items, join=last.join)
        if last.terminal == "QUALITY":
            self.cost += 1
            return Phrase(quality=last.value)
        require(last.terminal != "MEASURE" or found.preposition in _BEFORE_A_MEASURE)
        return found._replace(measure=last.value) if last.terminal == "MEASURE" else found

    def parts(self, *parts: Any) -> tuple[Phrase | _Aside, ...]:
        if len(parts) == 1:
            return parts
        before, last = parts
        require((getattr(before[-1], "said", ""), getattr(last, "said", "")) != ("away", "from"))  # It is one phrase.
        if isinstance(previous := before[-1], Phrase) and isinstance(last, Phrase) and not last.preposition:
            is_limit = last.measure and last.measure.sign and previous.preposition not in _BEFORE_A_MEASURE
            require(not previous.is_particle or last.quality or is_limit)
            if previous.things and last.things:  # `give the child the knife`
                first = last.things[0]
                require(previous.things[-1].pronoun or first.quantifier or first.number or first.pronoun)
            require(not (previous.quality and last.things))
        return (*before, last)

    def onward(self, before: tuple[Any, ...], joint: Leaf, led: Leaf, things: Joined) -> tuple[Any, ...]:
        require(isinstance(before[-1], Phrase) and (before[-1].preposition == "from" or joint.terminal == "COMMA"))
        require(led.value != "except" or joint.terminal == "COMMA")
        self.cost += 2
        return (*before, self.phrase(led, things))

    def action(self, verb: Leaf, parts: tuple[Any, ...] = ()) -> Happening:
        said = verb.words.lower()
        if verb.value == "leave" and len(parts) == 1 and isinstance(parts[0], Phrase):
            require(not any(thing.phrases for thing in parts[0].things))  # `leave it lying there` says where.
        word, stem = said.split()[0], verb.value.split()[0]
        form: Form = "plain" if word == stem or stem not in stems(word) else "ing" if word.endswith("ing") else "done"

        return Happening(
            self.words, verb.value, "own" if form == "done" and word[-1] == "s" else form, None, parts, said=said
        )

    def light(self, *parts: Any) -> Happening:
        (article, *rest), given = (parts[2:], parts[:2]) if isinstance(parts[1], Joined) else (parts, ())
        require(article.value == "a" and rest[-1].words.lower() == rest[-1].value)
        # `give it a wipe`, but `give her a sponge`.
        require("NOUN" not in rest[-1].could_be or (given and (given[1].items[0].pronoun == "it" or rest[1:])))
        self.cost -= 2 * ("NOUN" in rest[-1].could_be)
        require(not rest[1:] or rest[0].value in ("good", "quick", "thorough", "gentle", "proper"))
        if not given:
            return Happening(self.words, rest[-1].value, "ing", said=self.words)
        require(given[0].value == "give")
        event = self.action(given[0], (Phrase(things=_whole(given[1]).items, join=given[1].join),))
        return event._replace(verb=rest[-1].value)

    def state(self, parts: tuple[Any, ...]) -> Happening:
        first = next((part for part in parts if isinstance(part, Phrase)), None)
        require(first is not None)
        self.cost += 1
        return Happening(self.words, form="state", phrases=parts)

    def exact(self, step: Leaf, parts: tuple[Any, ...] = ()) -> Happening:
        return Happening(self.words, step.value, "exact", None, parts)

    def kept(self, verb: Leaf, things: Joined, *rest: Any) -> Happening:
        event, helpers = rest[-1], rest[0] if rest[1:] else ()
        require(not event.lasting and not event.subject and not _is_bare(event))
        require(verb.value == "let" or event.form != "plain" or event.verb in _UNCHANGING or helpers)
        require(all(h.terminal != "AUXILIARY" or h.value in ("be", "helps", "stay") for h in helpers))
        # `get the milk from the fridge` and `hold it under the tap` say no state.
        self.cost += 4 * ("VERB" in verb.could_be and verb.value != "leave" and event.form == "state")
        asides = tuple(_aside(helper) for helper in helpers if helper.terminal != "AUXILIARY")
        subject = Phrase(things=_whole(things).items, join=things.join)
        is_own = event.form == "ing" or (verb.value == "let" and event.form != "done")
        form: Form = "state" if event.form == "state" else "own" if is_own else "passive"
        phrases: tuple[Any, ...] = (*asides, *event.phrases)
        return Happening(self.words, event.verb, form, subject, phrases, False, verb.value, event.said)

    def used(self, _: Leaf, tools: Joined, __: Leaf, event: Happening) -> Happening:
        require(event.form == "plain")
        self.cost -= 1
        return event._replace(
            words=self.words, phrases=(*event.phrases, Phrase("with", _whole(tools).items, tools.join))
        )

    def judged(self, events: Joined, helpers: tuple[Leaf, ...]) -> Clause:
        require(events.items[0].form == "ing" and helpers[-1].words.lower() not in ("not", "never", "no"))
        require(helpers[-1].value in ("not", "may") and helpers[0].value == "be")
        return self.core(tuple(helper for helper in helpers if helper.value != "be"), events)

    def core(self, *parts: Any) -> Clause:
        events = parts[-1]
        helpers = [leaf for part in parts[:-1] if type(part) is tuple for leaf in part]
        said = [leaf.value for leaf in helpers if leaf.terminal == "AUXILIARY"]
        belongs, said = "belongs" in said, ["be" if word == "belongs" else word for word in said]
        things = next((part for part in parts[:-1] if isinstance(part, Joined)), None)
        require(things.items[0].pronoun != "robot" if things else not belongs)
        subject = Phrase(things=_whole(things).items, join=things.join) if things else None
        is_only = any(thing.quantifier == "only" for thing in (things.items if things else ()))
        if subject and (is_only or (type(parts[0]) is tuple and parts[0][-1].value == "only")):
            subject = subject._replace(only=True)
        ahead = parts[0] if subject and type(parts[0]) is tuple else ()
        require(all(leaf.value != "be" or leaf.words.lower().startswith("there") for leaf in ahead))
        require(
            all(
                leaf.words.lower() not in ("stop", "quit") or events.items[0].form == "ing" or events.items[0].lasting
                for leaf in helpers
            )
        )
        # `No dirty dishes` is about dishes.
        is_bare_no = bool(helpers) and helpers[-1].words.lower() == "no" and not subject
        require(not is_bare_no or events.items[0].form == "ing" or events.items[0].lasting)
        # `You do not have to close it` forbids nothing.
        require("need" not in said or "not" not in said[: said.index("need")])
        has_robot = any(_leaves(parts, "ROBOT"))
        takes_a_thing = _is_bare(events.items[0]._replace(form="state"))  # `it closes the fridge`, but `it closes`
        self.cost += (-3 if takes_a_thing else 3) * any(leaf.words.lower() == "it" for leaf in _leaves(parts, "ROBOT"))
        require(
            all(
                leaf.words.lower() != "go"
                or leaf.terminal != "IDLE"
                or (events.items[0].form == "plain" and not subject)
                for leaf in helpers
            )
        )
        made = [self._finite(event, subject, said, has_robot) for event in _shared(events.items)]
        made = [_barred(event) for event in made] if _bans(helpers) else made
        asides = [_aside(leaf) for leaf in helpers if leaf.terminal != "AUXILIARY"]
        asides += [_Aside("only")] * is_only + [_Aside("belongs")] * belongs
        parts_of_each: list[tuple[Any, ...]] = [event.phrases for event in made]
        asides += (part for own in parts_of_each for part in own if isinstance(part, _Aside))
        made = [event._replace(phrases=tuple(_phrases(event.phrases))) for event in made]
        phrases = [phrase for event in made for phrase in (event.subject, *event.phrases) if phrase]
        is_shared = any(" same " in f" {thing.words.lower()} " for phrase in phrases for thing in phrase.things)
        asides += [_Aside("together")] * (is_shared and any(phrase.join == "and" for phrase in phrases))
        denials = any(denies(thing) for phrase in phrases for thing in phrase.things)
        nots = said.count("not") + (denials or any(phrase.preposition == "nowhere" for phrase in phrases))
        require(nots < 2)
        asides += [_Aside("together")] * bool(nots and re.search(r"(?i) (?:together|along) with ", self.words))
        if untouched := any(phrase.quality == "untouched" for phrase in phrases):
            require(not nots and all(len(event.phrases) == 1 and event.subject for event in made))
            made = [Happening(event.words, "touch", phrases=(event.subject or Phrase(),)) for event in made]
        # In `never open it and turn it on`, the ban may cover one or both.
        require(not nots or events.join == "or" or len(made) == 1 or subject or _Aside("together") in asides)
        mood = next(
            (_MOODS[word] for word in said if word in _MOODS),
            "tell" if subject and not belongs else "must" if belongs else "do",
        )
        is_a_ban = untouched or (nots and (mood != "tell" or not said or "be" not in said[:1] or _bans(helpers)))
        if any(leaf.value == "not" for leaf in ahead):
            made = [event._replace(subject=event.subject and with_no(event.subject)) for event in made]
        marks, manner = frozenset(a.mark for a in asides if a.mark), tuple(a.manner for a in asides if a.manner)
        join = "and" if events.join == "," else events.join
        clause = Clause(self.words, "never" if is_a_ban else mood, tuple(made), join, (), marks, "", manner)
        return negated(clause) if nots and not is_a_ban else clause

    def _finite(self, event: Happening, subject: Phrase | None, said: list[str], has_robot: bool) -> Happening:
        lasting = "keep" if "stay" in said else "leave" if "left" in said else event.lasting
        is_linked = not {"be", "stay", "left"}.isdisjoint(said)
        if subject is None:
            if event.form == "state" and not event.lasting:
                require(not _is_bare(event))
                robot = Phrase(things=(Thing("robot", pronoun="robot"),))
                is_robot = (
                    has_robot or (is_linked and event.phrases[0].things and "not" not in said[1:2]) or "stay" in said
                )
                self.cost += 3 * (not is_linked)
                return event._replace(subject=robot if is_robot else None, lasting=lasting)
            is_passive = is_linked and not has_robot and event.form in ("done", "plain") and not event.lasting
            return event._replace(
                form="passive" if is_passive else "plain" if event.form == "own" and not event.lasting else event.form
            )
        require(not event.subject and (meaning("AUXILIARY", event.said) or "helps") == "helps")
        if "need" in said and not is_linked and _is_bare(event):  # `Dad needs the soap`
            return Happening(
                self.words, "bring", phrases=(*event.phrases, subject._replace(preposition="to", said="to"))
            )
        if event.form == "state":
            # `The mug has water in it` has a helper too, and `no knives in the sink` needs none.
            require(not _is_bare(event) or "helps" in said or not is_linked or len(event.phrases) == 1)
            require(said or not _is_bare(event))
            self.cost += 4 * (not said)
            verb = "have" if not is_linked and said[-1:] == ["helps"] else ""
            return event._replace(words=self.words, verb=verb, subject=subject, lasting=lasting)
        # In `Maya gets water`, nobody is watered.
        require(
            event.form != "plain"
            or event.verb in _UNCHANGING
            or not (is_linked or (said[-1:] == ["helps"] and not event.phrases))
        )
        is_passive = (is_linked and event.form != "ing") or ("need" in said and event.form == "ing")
        self.cost += 2 * (not said and event.form != "own")
        return event._replace(
            words=self.words, form="passive" if is_passive else "own", subject=subject, lasting=lasting
        )

    def tie(self, link: Leaf, clause: Clause) -> tuple[Tie, Clause]:
        require(clause.mood in ("do", "tell", "never"))
        # `before open it` is poor English, and `until dry` is no order.
        has_subject = not clause.words.lower().startswith(clause.events[0].words.lower())
        is_bare = not has_subject and clause.events[0].form == "plain" and not clause.events[0].lasting
        require(not is_bare or link.words.lower() in ("before", "after"))
        self.cost += 6 * is_bare
        require(
            link.value not in ("by", "without", "between") or clause.events[0].form == "ing" or clause.events[0].lasting
        )
        self.cost += 3 * ("PREPOSITION" in link.could_be and clause.events[0].form == "state")
        own = negated(clause) if clause.mood == "never" else clause
        return Tie(link.value, own.events, own.join, link.words.lower()), clause

    def tied(self, before: tuple[Tie, Clause], joint: Leaf, clause: Clause) -> tuple[Tie, Clause]:
        tie, inner = before
        if clause.words.lower().startswith("not ") and clause.events[0].form == "state":  # `is not hot and not wet`
            clause = clause._replace(
                events=tuple(event._replace(subject=tie.events[-1].subject) for event in clause.events)
            )
        require(clause.events[0].subject or clause.words.lower().startswith(("you ", "the robot ")))
        # `has no fork or knife in it` does not say that a knife is in it.
        has_a_verb = clause.events[0].verb or any(meaning("AUXILIARY", word) for word in clause.words.lower().split())
        require(has_a_verb or not tie.events[-1].negated)
        more = self.tie(Leaf("LINK", tie.link, tie.said, frozenset()), clause)[0]
        require({tie.join, more.join} <= {"", joint.value})
        return tie._replace(events=(*tie.events, *more.events), join=joint.value), inner

    def fronted(self, front: Any, *rest: Any) -> Clause:
        require(not _leaves(rest, "THEN") or not isinstance(front, Leaf))
        parts = front if type(front) is tuple and isinstance(front[0], Leaf) else (front,)
        # `Finally, close it` only counts the steps.
        parts = () if isinstance(front, Leaf) and front.words.lower() == "finally" else parts
        self.cost += any(isinstance(part, Joined) for part in parts) + (len(rest) == 1)
        require(not (isinstance(front, Leaf) and front.value == "only") or rest[-1].ties)
        return self.extended(rest[-1], *parts)

    def extended(self, clause: Clause, *parts: Any) -> Clause:
        clause, parts = clause._replace(words=self.words), tuple(p for p in parts if not _leaves((p,), "COMMA"))
        if not parts:
            return clause
        if type(parts[0]) is tuple:
            tie, inner = parts[0]
            marks, manner = clause.marks | inner.marks, clause.manner + inner.manner
            return clause._replace(ties=(*clause.ties, tie), marks=marks, manner=manner)
        if _leaves(parts, "REASON"):
            return clause._replace(reason=f"{clause.reason} {parts[0].words}".strip())
        if isinstance(phrase := self.phrase(*parts), _Aside):
            manner = (*clause.manner, *filter(None, [phrase.manner]))
            return clause._replace(marks=clause.marks | {phrase.mark} - {""}, manner=manner)
        *others, last = clause.events
        return clause._replace(events=(*others, last._replace(phrases=(*last.phrases, phrase))))

    def meanwhile(self, clause: Clause, _: Leaf, events: Joined) -> Clause:
        inner = self.core(events)
        require(events.items[0].form == "ing" and "first" in inner.marks and clause.mood == "do")
        return clause._replace(words=self.words, ties=(*clause.ties, Tie("after", inner.events, inner.join)))

    def sentence(self, *parts: Any) -> tuple[Clause, ...]:
        clause = parts[-1]
        # A state needs a subject, and `the mug in the sink` needs a verb.
        require(all(event.subject or event.form not in ("state", "passive") for event in clause.events))
        if len(parts) == 1:
            return (clause,)
        before, joint, _ = parts
        is_bare_and = joint.terminal == "AND" and "," not in joint.words
        require(not (before[-1].mood == "never" and clause.mood == "do" and is_bare_and and not clause.ties))
        require(not (before[-1].ties and clause.words.lower().startswith("not ")))  # It goes on with the condition.
        # In `the vase is fragile and must stay there`, it is not the robot that must.
        is_modal = meaning("AUXILIARY", clause.words.split()[0].lower()) in ("must", "may")
        require(not is_modal or not {"you", "robot", "we", "i"}.isdisjoint(before[-1].words.lower().split()[:2]))
        self.cost += joint.terminal != "THEN"
        if is_bare_and and clause.mood == "tell" and before[-1].mood == "must" and before[-1].events[0].subject:
            clause = clause._replace(mood="must")  # `Make sure that it is shut and the fan is off`.
        return (*before, clause._replace(marks=clause.marks | {"then"}) if joint.value == "then" else clause)

    def gapped(self, before: tuple[Clause, ...], joint: Leaf, parts: tuple[Any, ...]) -> tuple[Clause, ...]:
        clause, last = before[-1], before[-1].events[-1]
        phrases = tuple(_phrases(parts))
        if (
            len(phrases) == len(parts) == 1
            and joint.terminal != "COMMA"
            and last.phrases[1:]
            and last.phrases[0].things
        ):
            # `put the mug in, followed by the fork`
            require(joint.terminal == "THEN" or "followed" in joint.words)
            phrases = parts = (*phrases, *last.phrases[1:])
        require(last.verb and not last.subject and not clause.ties and len(phrases) == len(parts))
        require(phrases[0].things and not phrases[0].preposition and phrases[1:] and len(last.phrases) > 1)
        # In `without water and bread in it`, nothing is done to the bread.
        require(
            last.phrases[-1].preposition not in ("with", "without") or phrases[-1].preposition in ("with", "without")
        )
        self.cost -= 1
        again = last._replace(words=f"{last.said} {self.words.rpartition(last.words)[2].strip(', ')}", phrases=phrases)
        return (*before[:-1], clause._replace(words=self.words, events=(*clause.events, again), join="and"))


def _bans(helpers: list[Leaf]) -> bool:
    """`is forbidden` does, where `is not` only tells."""
    return any(leaf.value == "not" and leaf.words.lower() not in ("not", "n't", "no") for leaf in helpers)


def _barred(event: Happening) -> Happening:
    """To be banned from a place is to be forbidden in it."""
    own = (p._replace(preposition="in", said="in") if getattr(p, "said", "") == "from" else p for p in event.phrases)
    return event._replace(phrases=tuple(own)) if event.form == "state" else event


def _is_bare(event: Happening) -> bool:
    """Whether a state starts with a thing, as in `is a child` or `has water in it`."""
    first = next((phrase for phrase in event.phrases if isinstance(phrase, Phrase)), Phrase())
    return event.form == "state" and bool(first.things) and not first.preposition


def _phrases(parts: tuple[Any, ...]) -> Iterator[Phrase]:
    has_exception = any(isinstance(part, Phrase) and part.preposition == "except" for part in parts)
    for before, part in zip((None, *parts), parts, strict=False):
        if isinstance(part, Phrase):
            is_only = isinstance(before, _Aside) and before.mark == "only"
            yield (part if has_exception else as_a_lack(part))._replace(only=is_only)


def _shared(events: tuple[Happening, ...]) -> list[Happening]:
    """In `wash and dry the plate`, the first verb borrows the object of the second."""
    found = list(events)
    for at in reversed(range(len(found) - 1)):
        own, following = found[at], [part for part in found[at + 1].phrases if isinstance(part, Phrase)]
        lacks = own.verb and not own.subject and all(isinstance(p, Phrase) and p.is_particle for p in own.phrases)
        direct = next((phrase for phrase in following[:2] if phrase.things and not phrase.things[0].pronoun), None)
        if lacks and direct and own.form != "state" and own.verb != "wait":
            found[at] = own._replace(phrases=(Phrase(things=direct.things, join=direct.join), *own.phrases))
    return found
