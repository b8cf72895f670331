"""What `it` and `them` stand for, and what a clause leaves out."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

from ..axioms import spelling, terms
from ..ontology.compiled import TRUE
from ..scenegraph import Question
from .clause import IT, THERE, Phrase, Thing, named
from .refusals import NotUnderstoodError, WordingError, most_telling
from .things import Referent, ThingReader

_Read = TypeVar("_Read")
MAX_BACK = 12


class Pronouns(Generic[_Read]):
    """Tries each thing that was named before, the latest first."""

    def __init__(
        self,
        things: ThingReader,
        words: str,
        read: Callable[[Sequence[Phrase]], _Read],
        is_idle: Callable[[_Read], bool],
        kind: Callable[[_Read], str],
    ) -> None:
        """`is_idle` tells a reading that changes nothing. `kind` is `switch`, `move` or nothing."""
        self.things, self.words, self.read, self.is_idle, self.kind = things, words, read, is_idle, kind
        self.notes: list[str] = []

    def resolved(self, phrases: Sequence[Phrase]) -> _Read:
        places = [(at, t) for at, phrase in enumerate(phrases) for t in phrase.things if t.pronoun in ("it", "them")]
        if not places:
            return self.read(phrases)
        at, pronoun = places[0]
        taken = {name for phrase in phrases for thing in phrase.things for name in self._names(thing)}
        errors: list[WordingError] = []
        idle: list[tuple[tuple[Referent, ...], _Read]] = []
        groups = list(self._groups(pronoun, bool(phrases[at].preposition)))
        if pronoun is THERE and phrases[at].said == "in":  # `put the egg in` is not about a counter.
            hollow = ([m for m in group if self._is_hollow(m[0])] for group in groups)
            groups = [group for group in hollow if group] or groups
        said = {r.name for group in self.things.earlier[self.things.sentence_start :] for r in group}
        for group in groups:
            # In `shut the tap after opening it`, it is the tap, even if the task names something with a lid.
            if (
                self.things.use == "rule"
                and idle
                and idle[0][0][0].name in said
                and said.isdisjoint(m[0].name for m in group)
            ):
                break
            fitting = []
            for meant in (meant for meant in group if taken.isdisjoint(r.name for r in meant)):
                own = [named(r.name)._replace(words=pronoun.words, phrases=pronoun.phrases) for r in meant]
                things = tuple(new for old in phrases[at].things for new in (own if old is pronoun else [old]))
                phrase = phrases[at]._replace(things=things, join=phrases[at].join or "and" * bool(own[1:]))
                try:
                    fitting.append((meant, self.resolved([*phrases[:at], phrase, *phrases[at + 1 :]])))
                except WordingError as error:
                    errors.append(error)
            idle += fitting
            held = self._held()
            useful = [(m, read) for m, read in fitting if not self.is_idle(read)]
            # `close it`, with a book in the hand, is about whatever was named last.
            if useful := [
                (m, read)
                for m, read in useful
                if not (group == [held] and self.kind(read) == "switch" and self._latest(held) is None)
            ]:
                return self._one(useful, pronoun, phrases[at].preposition)
        if idle:
            return self._one(idle[:1], pronoun)
        why = f"{pronoun.words!r} is not understood in {self.words!r}, since nothing before it fits"
        raise most_telling([NotUnderstoodError(why, "Name the object."), *errors[:1]])

    def _latest(self, meant: tuple[Referent, ...]) -> Referent | None:
        last = self.things.earlier[-1] if self.things.earlier else ()
        return next((referent for referent in last if last[1:] == () and referent.name == meant[0].name), None)

    def _names(self, thing: Thing) -> list[str]:
        try:
            return [] if thing.pronoun else [referent.name for referent in self.things.referents(thing)]
        except WordingError:
            return []

    def _held(self) -> tuple[Referent, ...]:
        if self.things.use == "rule":
            return ()
        held = self.things.held()
        said = (r for group in reversed(self.things.earlier) for r in group if not held.keys().isdisjoint(r.objects))
        start = (Referent(self.things.name(x), (x,)) for x, condition in held.items() if condition == TRUE)
        return tuple(referent for referent in [next(said, None) or next(start, None)] if referent)

    def _groups(self, pronoun: Thing, is_a_place: bool) -> Iterator[list[tuple[Referent, ...]]]:
        """In each group, all are as likely."""
        earlier = [tuple({r.name: r for r in group}.values()) for group in self.things.earlier[-MAX_BACK:]][::-1]
        lists = [[r for r in group if self._is_loose(r)] for group in earlier]
        # After `take everything out`, it is all of it.
        is_all = bool(lists) and len(lists[0]) > 1 and self.things.after_everything
        if pronoun.pronoun == "them" or is_all:
            latest = next(filter(None, lists), [])
            if not (len(latest) == 1 and self._is_plural(latest[0])):
                both = latest if latest[1:] else {r.name: r for group in lists[:4] for r in group[:1]}.values()
                yield from ([tuple(self._outermost(group))] for group in (list(both), *earlier[:1]) if len(group) > 1)
        # After `pour the juice in the cup`, a task may mean either.
        is_open = self.things.use == "task" and bool(lists) and len(lists[0]) > 1
        if not is_a_place and not is_open and (held := self._held()):
            yield [held]
        for group in earlier:
            yield [(referent,) for referent in group if is_a_place or not self._is_a_person(referent, pronoun)]

    def _is_a_person(self, referent: Referent, pronoun: Thing) -> bool:
        is_said = pronoun is not IT and pronoun.pronoun == "it"
        return is_said and all(self.things.qualities.holds(terms.PERSON, x) == TRUE for x in referent.objects)

    def _is_plural(self, referent: Referent) -> bool:
        entries, names = self.things.names.population.entries, self.things.lexicon.vocabulary.names
        kinds = (kind for x in referent.objects for kind in entries[x].types)
        is_sliced = any(self.things.qualities.holds(terms.SLICED, x) for x in referent.objects)
        return is_sliced or any(name.endswith("s") and not name.endswith("ss") for k in kinds for name in names(k))

    def _is_hollow(self, referent: Referent) -> bool:
        return self.things.surroundings.may_hold(f"{referent.name} is Container")

    def _is_loose(self, referent: Referent) -> bool:
        return all(self.things.qualities.holds(terms.PORTABLE, x) for x in referent.objects)

    def _outermost(self, group: Sequence[Referent]) -> list[Referent]:
        tables, around = self.things.surroundings.tables, {x for referent in group for x in referent.objects}
        is_inner = [any(not around.isdisjoint(tables.values(terms.WITHIN, x)) for x in r.objects) for r in group]
        return [
            referent for referent, inner in zip(group, is_inner, strict=True) if not inner or self.things.use == "rule"
        ]

    def _one(self, fitting: list[tuple[tuple[Referent, ...], _Read]], pronoun: Thing, preposition: str = "") -> _Read:
        # In `put the plate in the sink and wash it`, it is the plate.
        loose = [pair for pair in fitting if self._is_loose(pair[0][0])]
        if loose and self.kind(loose[0][1]) == "move":
            # In `put the pen in the mug and move it`, it is the mug.
            outer = self._outermost([meant[0] for meant, _ in loose])
            loose = [pair for pair in loose if pair[0][0] in outer]
        if pronoun.words == THERE.words:
            fitting = fitting[-1:]  # A step names its place last.
        elif preposition and self.things.use == "rule":  # A ban on the wrong place would forbid nothing.
            may_hold = self.things.surroundings.may_hold
            hollow = [pair for pair in fitting if may_hold(f"{pair[0][0].name} is Receptacle")]
            fitting = hollow if hollow and preposition in ("in", "into", "from") else fitting
        elif len(loose) == 1 and self.kind(loose[0][1]) != "switch":
            fitting = loose
        names = tuple(" and ".join(referent.name for referent in meant) for meant, _ in fitting)
        answer: str | None = names[0]
        if names[1:]:
            text = f"What does {pronoun.words!r} mean in {self.words!r}?"
            question = Question(f"instruction/{spelling(self.words)}", text, names, names)
            if (answer := self.things.surroundings.answer(question)) not in names:
                raise NotUnderstoodError(f"{pronoun.words!r} may be {' or '.join(names)}", "Name the object.", question)
        self.notes.append(f"{pronoun.words!r} is {answer}.")
        return fitting[names.index(answer or "")][1]
