"""Reads an instruction with no model, by the packs' verbs and the scene's names. No word is skipped."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...axioms import ActionModel, spelling, terms
from ...base import InputError
from ...ontology import local_name
from ...scenegraph import Question
from ...verifier.plans import (
    ALL,
    ARTICLES,
    COPULAS,
    Goal,
    Mention,
    Plan,
    StepReading,
    comparison_text,
    read_condition,
    roles,
    write,
)
from ...verifier.temporal import RuleParser
from .clause_splitting import HEDGES, PRONOUN, QUANTIFIERS, Words, clauses, name_length
from .object_names import ObjectNames, held_roles, role_of

MAX_CLAUSES, MAX_CLAUSE_WORDS = 24, 30
_WISHES = (("make", "sure", "that"), ("make", "sure"), ("ensure", "that"), ("ensure",), ("make",), ("leave",), ())
_TOOL, _PLACE = ("using", "with"), ("in", "inside", "on")


class Directive(NamedTuple):
    """One thing that the instruction asks for: a step, or with no action, a state."""

    action: ActionModel | None
    named: Mapping[str, str]
    """By parameter."""
    text: str
    objects: tuple[str, ...]
    draft: tuple[str, ...] = ()
    """The step, after those that put the right thing in the robot's hand."""
    place: str = ""
    """Where it is to be done, as a condition."""


class UnreadClause(NamedTuple):
    words: str
    why: str
    objects: tuple[str, ...] = ()
    """What it names in the scene."""
    question: Question | None = None
    absent: bool = False
    """It is understood, and is about something that the scene lacks."""


class _Unclear(Exception):
    def __init__(self, why: str, question: Question | None = None, absent: bool = False) -> None:
        self.why, self.question, self.absent = why, question, absent


class InstructionReader:
    def __init__(self, object_names: ObjectNames, ask: Callable[[Question], str | None]) -> None:
        self.object_names, self.names, self.grammar = object_names, object_names.names, object_names.checker.grammar
        self.knowledge, self._ask = object_names.knowledge, ask
        self._earlier: list[tuple[str, ...]] = []
        """The objects of each clause since the last that was not understood."""

    def read(self, instruction: str) -> list[Directive | UnreadClause]:
        parts = list(clauses(instruction, self._verb_length, self._is_name, self._is_whole))
        if not 0 < len(parts) <= MAX_CLAUSES:
            return [
                UnreadClause(instruction, f"it needs from 1 to {MAX_CLAUSES} clauses", self._nouns(instruction.split()))
            ]
        found: list[Directive | UnreadClause] = []
        for words in parts:
            try:
                directive = self._clause(self._described(words))
                self._check_names(directive)
                found.append(directive)
                self._earlier.append(directive.objects)
            except _Unclear as doubt:
                found.append(UnreadClause(" ".join(words), doubt.why, self._nouns(words), doubt.question, doubt.absent))
                self._earlier.clear()
        return found

    def _check_names(self, directive: Directive) -> None:
        """An id with a bracket or a word such as `before` in it would change the rule that a plan is held to."""
        for name in directive.objects:
            parser = RuleParser(f"eventually {name} is near {name}", self.grammar, self.names)
            with suppress(InputError):
                parser.parse()
            if [atom.text for atom in parser.atoms] != [f"{name} is near {name}"]:
                raise _Unclear(f"the id {name!r} cannot stand in a rule, so call it by its type")

    def _verb_length(self, words: Words) -> int:
        for length in range(min(len(words), 3), 0, -1):
            if any(not rest for _, rest in self.grammar.verbs(words[:length])):
                return length
        return int(any(True for _ in self.grammar.verbs(words)) or bool(self._state_of(words[0])))

    def _state_of(self, verb: str) -> str:
        """`heat` asks for what is `heated`."""
        states = (name for ending in ("ed", "d") for name in self.names.interpreter.classes(verb + ending))
        return next((self.knowledge.vocabulary.label(name) for name in states if name in self.knowledge.states), "")

    def _is_whole(self, words: Words) -> bool:
        return any(not reading.action.defaults for reading in self.grammar.readings(" ".join(words), self.names))

    def _is_name(self, words: Words) -> bool:
        return bool(words) and (self.names.mention(self._described(words)).known or words == (PRONOUN,))

    def _nouns(self, words: Sequence[str]) -> tuple[str, ...]:
        found, at = [], 0
        while at < len(words) and HEDGES.isdisjoint(map(str.lower, words[: at + 1])):
            spans = ((n, self.names.mention(words[at : at + n])) for n in (3, 2, 1) if at + n <= len(words))
            # The first word is a verb, even if it is also the name of something.
            length, mention = next(((n, m) for n, m in spans if at and self.object_names.members(m)), (1, None))
            found += [self.object_names.name(mention)] if mention else []
            at += length
        return tuple(dict.fromkeys(found))

    def _described(self, words: Words) -> Words:
        """Puts an id for `ceramic bowl`, where the scene says that of just one bowl."""
        for at in range(1, len(words) - 1):
            if words[at - 1].lower() not in ARTICLES or self.names.mention(words[at : at + 2]).known:
                continue
            ids, quality = self.object_names.members(self.names.mention(words[at + 1 : at + 2])), spelling(words[at])
            things = (thing for thing in self.object_names.scene.objects if thing.id in ids)
            fitting = [
                t.id for t in things if any(spelling(n if v is True else str(v)) == quality for n, v in t.statements)
            ]
            if len(fitting) == 1:
                return self._described((*words[:at], fitting[0], *words[at + 2 :]))
        return words

    def _clause(self, words: Words) -> Directive:
        lowered = [word.lower() for word in words]
        if len(words) > MAX_CLAUSE_WORDS:
            raise _Unclear(f"it has more than {MAX_CLAUSE_WORDS} words")
        if odd := next((word for word in lowered if word in HEDGES or word in QUANTIFIERS), None):
            raise _Unclear(f"the word {odd!r} is not understood")
        lineages = map(self.knowledge.vocabulary.ancestors, self.names.interpreter.types(words[0]))
        if self._state_of(words[0]) and any(terms.RECEPTACLE in lineage for lineage in lineages):
            # "microwave the potato" says where, too.
            directive, appliance = self._said(words), self._object(self.names.mention(words[:1]))
            there = f"{directive.objects[0]} is in {appliance}"
            place = " and ".join(dict.fromkeys(filter(None, (directive.place, there))))
            return directive._replace(place=place, objects=tuple(dict.fromkeys((*directive.objects, appliance))))
        return self._said(words)

    def _said(self, words: Words) -> Directive:
        lowered = [word.lower() for word in words]
        parts = (usage[-1].words for action, _ in self.grammar.verbs(words) for usage in action.usages if usage)
        part = lowered[-2:-1] == ["the"] and any(lowered[-1] in names for names in parts)
        if part and not self.object_names.members(self.names.mention(words[-1:])):
            # "close the door", where the verb takes the door of something.
            words = (*words[:-2], PRONOUN, words[-1])
        elif PRONOUN not in lowered:
            return self._directive(words)
        doubt = _Unclear(f"nothing is named before {PRONOUN!r}")
        for objects in reversed(self._earlier):
            meanings = {}
            for name in objects:
                try:
                    meanings[name] = self._directive(tuple(name if word.lower() == PRONOUN else word for word in words))
                except _Unclear as misfit:
                    doubt = misfit
            if len(meanings) == 1:
                return meanings.popitem()[1]
            if meanings:
                text = f"What does {PRONOUN!r} mean in {' '.join(words)!r}?"
                question = Question(f"instruction/{spelling(''.join(words))}", text, tuple(meanings), tuple(meanings))
                if (answer := self._ask(question)) is None:
                    raise _Unclear(f"{PRONOUN!r} may be {' or '.join(meanings)}", question)
                return meanings[answer]
        raise doubt

    def _directive(self, words: Words) -> Directive:
        """Tries the words whole, and then with a tool or a place taken off their end."""
        doubts: list[_Unclear] = []
        if _TOOL[0] in words[2:]:
            at = words.index(_TOOL[0], 2)
            end = at + 1 + name_length(words[at + 1 :], self._is_name)
            words = (*words[:at], *words[end:], *words[at:end])
        for rest, tool in self._cuts(words, _TOOL):
            for core, place in self._cuts(rest, _PLACE):
                try:
                    directive = (None if tool else self._wish(core)) or self._step(core, tool[1:])
                    return self._at(directive, place) if place else directive
                except _Unclear as doubt:
                    doubts.append(doubt)
        raise max(doubts, key=lambda doubt: doubt.absent)

    def _cuts(self, words: Words, markers: Words) -> Iterator[tuple[Words, Words]]:
        yield words, ()
        for at in range(len(words) - 2, 1, -1):
            if words[at].lower() in markers and self.names.mention(words[at + 1 :]).known:
                yield words[:at], words[at:]

    def _wish(self, words: Words) -> Directive | None:
        """`make sure the lamp is off`, or `heat the potato`."""
        start = next(wish for wish in _WISHES if tuple(map(str.lower, words[: len(wish)])) == wish)
        rest = words[len(start) :]
        if state := self._state_of(words[0]):
            rest = (*(word for word in words[1:] if word.lower() != "up"), "is", state)
        if any(True for _ in self.grammar.verbs(words)) or (not start and COPULAS.isdisjoint(rest)):
            return None
        try:
            subject, predicate, negated, values, _, _, comparison = read_condition(rest, self.names)
            things = values if self.names.takes_objects(predicate) else ()
            objects = [self._object(subject, several=True), *map(self._object, things)]
            others = [self.object_names.name(value, predicate) for value in values if value not in things]
            others = [comparison_text(comparison, self.names.knowledge.data[predicate].unit)] if comparison else others
        except InputError as error:
            raise _Unclear(error.problem) from None
        except _Unclear as doubt:
            # "make sure the door is closed" may well mean the door of something that is there.
            raise _Unclear(doubt.why) from None
        said = [
            objects[0],
            "is not" if negated else "is",
            self.object_names.predicate(predicate),
            *objects[1:],
            *others,
        ]
        return Directive(None, {}, " ".join(said), tuple(objects))

    def _object(self, mention: Mention, several: bool = False) -> str:
        if not self.object_names.members(mention):
            # A slice of bread is not there yet, but bread is.
            near = any(self.object_names.members(self.names.mention([word])) for word in mention.text.split())
            raise _Unclear(f"the scene has no {mention.text}", absent=mention.known and not near)
        name, ids = self.object_names.name(mention), sorted(self.object_names.members(mention))
        if mention.quantifier == ALL and len(ids) > 1 and not several:
            raise _Unclear(f"{mention.text!r} means {', '.join(ids[:10])}, so name each")
        return f"{mention.quantifier} {name}" if several and mention.quantifier and len(ids) > 1 else name

    def _at(self, directive: Directive, phrase: Words) -> Directive:
        """`slice the apple on the plate`: it is to be there when that is done."""
        effects = directive.action.effects if directive.action else ()
        if not directive.objects or any(atom.predicate in terms.PLACES for e in effects for atom in e.removes):
            raise _Unclear(f"{' '.join(phrase)!r} is not understood here")
        place = self._object(self.names.mention(phrase[1:]))
        return directive._replace(
            place=f"{directive.objects[0]} is {phrase[0].lower()} {place}", objects=(*directive.objects, place)
        )

    def _step(self, words: Words, tool: Words) -> Directive:
        readings = self.grammar.readings(" ".join(words), self.names)
        if not readings:
            known = any(True for n in range(len(words)) for _ in self.grammar.verbs(words[: n + 1]))
            raise _Unclear("its words do not fit its verb" if known else "it starts with no verb that is known")
        doubts = []
        for reading in readings:
            if not tool and (wish := self._all_off(reading)):
                return wish
            try:
                for named in self._completions(reading, words, tool):
                    if not isinstance(directive := self._suited(reading.action, named, words), str):
                        return directive
                    doubts.append(_Unclear(directive))
            except _Unclear as doubt:
                doubts.append(doubt)
        raise doubts[0] if doubts else _Unclear("it does not say what the robot is to use")

    def _all_off(self, reading: StepReading) -> Directive | None:
        """`turn off the stove` asks for each burner that is lit, unless an earlier clause has spoken of one."""
        target = reading.mentions.get(terms.TARGET)
        if not reading.action.fail_safe or not target or not target.types or len(self.object_names.members(target)) < 2:
            return None
        name = self.object_names.name(target)
        ended = (
            a.predicate for effect in reading.action.effects for a in effect.removes if not effect.clause.query.goals
        )
        if (
            target.number is not None
            or any(name in objects for objects in self._earlier)
            or not (state := next(ended, ""))
        ):
            return None
        wish = f"{ALL} {name} is not {self.object_names.predicate(state)}"
        met = self.object_names.checker.check(Plan(()), self.object_names.scene, Goal((wish,)))
        return Directive(None, {}, wish, (name,)) if any(finding.code == "D1" for finding in met.findings) else None

    def _completions(self, reading: StepReading, words: Words, tool: Words) -> Iterator[dict[str, str]]:
        """The parameters, with each thing that the robot might be holding where the words leave that out."""
        named: dict[str, str] = {}
        for role, mention in reading.mentions.items():
            if not mention.known:
                raise _Unclear(f"{mention.text!r} is not a known name")
            is_object = self.names.takes_objects(role)
            named[role] = self._object(mention) if is_object else self.object_names.name(mention, role)
        wider = (roles(usage) - named.keys() for usage in reading.action.usages if roles(usage) > named.keys())
        spare = [role for extra in wider if len(extra) == 1 for role in extra if self.names.takes_objects(role)]
        held = [role for role in held_roles(reading.action) if role not in named]
        if tool:
            yield from ({**named, role: self._object(self.names.mention(tool))} for role in spare[:1])
        elif not held:
            yield named
        elif not all(map(self.names.takes_objects, named)):
            # A liquid is named, and any vessel will do.
            vessels = [name for objects in reversed(self._earlier) for name in objects] + self._vessels(named)
            yield from ({**named, held[0]: name} for name in vessels if name not in named.values())
        elif not named or any(
            word.lower() in slot.words for u in reading.action.usages for slot in u for word in words
        ):
            yield from ({**named, held[0]: name} for objects in self._earlier[-1:] for name in objects)

    def _vessels(self, named: Mapping[str, str]) -> list[str]:
        """What the scene says may hold a liquid, starting with what holds this one."""
        population, ancestors = self.object_names.population, self.knowledge.vocabulary.ancestors
        checks = (check for action in self._suppliers(named) for check in action.preconditions if check.code == "B2")
        wanted = {name for check in checks for name in check.clause.query.reads}
        ranked = []
        for entry in population.by_id.values():
            classes = {fact[0] for fact in entry.facts}.union(*map(ancestors, entry.types))
            full = any(local_name(str(fact[-1])) in named.values() for fact in entry.facts)
            ranked += [(not full, self.object_names.called[entry.id])] if classes & wanted else []
        return list(dict.fromkeys(name for _, name in sorted(ranked)))

    def _suppliers(self, named: Mapping[str, str]) -> Iterator[ActionModel]:
        """The actions that give an object one of these values, out of nothing."""
        values = {role for role in named if not self.names.takes_objects(role)}
        for action in self.knowledge.actions if values else ():
            if (
                action.touches
                and not action.defaults
                and any(roles(u) == {*values, terms.TARGET} for u in action.usages)
            ):
                yield action

    def _suited(self, action: ActionModel, named: Mapping[str, str], words: Words) -> Directive | str:
        """The directive, or why its objects do not afford it."""
        objects = tuple(name for role, name in named.items() if self.names.takes_objects(role))
        if (step := write(action, named, words)) is None:
            return "its words do not fit its verb"
        draft = [step]
        for role in held_roles(action):
            values = {other: name for other, name in named.items() if not self.names.takes_objects(other)}
            fills = (write(supplier, {**values, terms.TARGET: named[role]}) for supplier in self._suppliers(named))
            draft[:0] = filter(None, [next(fills, None), next(self._takings(named[role]), None)])
        report = self.object_names.checker.check(Plan(tuple(draft)), self.object_names.scene)
        misfits = (f.message for f in report.findings if f.code == "B2" and not f.proof.supposing)
        return next(misfits, "").rstrip(".") or Directive(action, named, step, objects, tuple(draft))

    def _takings(self, name: str) -> Iterator[str | None]:
        for action in self.knowledge.actions:
            for atom in (atom for effect in action.effects for atom in effect.adds):
                role = role_of(atom.args[0], self.knowledge.roles)
                if role and atom.predicate == terms.HELD_BY and atom.args[1] == terms.ROBOT:
                    yield write(action, {role: name})
