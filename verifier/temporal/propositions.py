"""Reads an English clause as steps or states: `turning it on`, `the knife and the fork are washed`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product

from ...axioms import TERMS, ActionModel, spelling, suggestion, terms
from ...base import InputError
from ...ontology import local_name
from ..plans.comparisons import comparisons_in
from ..plans.grammar import StepReading
from ..plans.names import Mention
from ..plans.state_conditions import read_condition
from ..plans.stemming import stems
from .clause_meaning import BE, STAY, Proposition, opposite
from .english import NotUnderstoodError, Words, trimmed
from .english_measures import GLUE, TOTAL, unglued
from .lexicon import DETERMINERS, Lexicon
from .rule_atoms import read_step
from .state_clauses import amount_state, running_with, whereabouts
from .step_results import Setting, places, switched_by, takes

MAX_CLAUSE = 30
ITEM, ORIGIN = TERMS + "item", TERMS + "origin"
_FILLERS = frozenset(
    {"you", "we", "i", "must", "should", "shall", "may", "can", "will", "do", "does", "first", "also", "then"}
    | {"again", "back", "fully", "completely", "properly", "safely", "carefully", "thoroughly", "securely", "still"}
    | {"already", "firmly", "tightly", "have", "has", "had", "having", "need", "needs", "allowed"}
)
_PARTICLES = frozenset({"on", "off", "up", "down", "out", "in", "over"})
_PRONOUNS = frozenset({"it", "them", "they", "there"})
_ANYTHING = frozenset({"anything", "something", "things", "thing", "objects", "object", "items", "item"})
_ANY = "*"


class PropositionReader:
    """`nearby` holds what a pronoun may stand for: the sentence's own objects, and then the instruction's."""

    def __init__(self, lexicon: Lexicon, nearby: Sequence[Sequence[str]] = ()) -> None:
        self.lexicon, self.nearby = lexicon, nearby
        self.faults: list[InputError] = []
        """Why clauses that had a verb and its nouns were refused."""
        self._lists: dict[Words, tuple[list[Proposition], str] | None] = {}

    def read(self, words: Words) -> tuple[list[Proposition], str]:
        """The propositions, and whether `and` or `or` joins them."""
        if not words or len(words) > MAX_CLAUSE or not (found := self._list(words)):
            raise self._why_not(words)
        return found

    def _why_not(self, words: Words) -> InputError:
        known = {*_FILLERS, *BE, *STAY, *_PARTICLES, *_PRONOUNS, *_ANYTHING, *DETERMINERS}
        names = self.lexicon.names
        for before, word in pairwise(words):
            at = words.index(word)
            named = any(self.lexicon.noun(words[at : at + n]) for n in (1, 2, 3))
            if before in DETERMINERS and word not in known and not named:
                return NotUnderstoodError(f"{word!r} is not a known name", suggestion(word, names.nearest(word)))
        fix = "Use the verbs of a plan and the names of the scene, as in: turn off the faucet."
        return NotUnderstoodError(f"{' '.join(map(unglued, words))!r} is not understood as a step or a state", fix)

    def _list(self, words: Words) -> tuple[list[Proposition], str] | None:
        if words not in self._lists:
            whole = self._clause(words)
            self._lists[words] = (whole, "") if whole else next(self._joined(words), None)
        return self._lists[words]

    def _joined(self, words: Words) -> Iterator[tuple[list[Proposition], str]]:
        for i, word in enumerate(words):
            if word not in (",", "and", "or", "nor") or not i or words[i - 1] == ",":
                continue
            end = i + 1 + (words[i + 1 : i + 2] in (("and",), ("or",)))
            join = {",": "", "nor": "or"}.get(words[end - 1], words[end - 1])
            for left, right in self._spread(words, i, end):
                if (first := self._list(left)) and (second := self._list(right)):
                    joins = {first[1], join, second[1]} - {""}
                    if len(joins) < 2:
                        yield first[0] + second[0], "".join(joins)

    def _spread(self, words: Words, i: int, end: int) -> Iterator[tuple[Words, Words]]:
        """Two nouns share their verb, two verbs share their noun, or each side stands alone."""
        noun, left, right = self.lexicon.noun, words[:i], words[end:]
        if right and right[0] not in DETERMINERS and self._clause(right):
            yield from self._sharing_a_noun(left, right)
            yield left, right
        for start in (n for n in range(len(left)) if noun(left[n:]) or left[n:] == ("it",)):
            for stop in (n for n in range(len(right), 0, -1) if noun(right[:n])):
                rest = right[stop:]
                if rest[:1] in ((",",), ("and",), ("or",)):
                    cut = next((n for n, word in enumerate(rest) if word in _PARTICLES | BE | {"into"}), len(rest))
                    yield left + rest[cut:], left[:start] + right
                yield left + rest, left[:start] + right
                break
            break
        yield from self._sharing_a_noun(left, right)
        yield left, right
        if be := [n for n, word in enumerate(left) if word in BE]:
            yield left, left[: be[0] + 1] + right
            yield from ((left, (*right[:n], "is", *right[n:])) for n in range(1, len(right)) if noun(right[:n]))

    def _sharing_a_noun(self, left: Words, right: Words) -> Iterator[tuple[Words, Words]]:
        if len(left) < 3 and not any(self.lexicon.nouns(left)) and _PRONOUNS.isdisjoint(left):
            yield from ((left + right[cut:], right) for cut in (1, 2))

    def _clause(self, words: Words) -> list[Proposition]:
        text = f" {' '.join(trimmed(words))} "
        for modal in ("have", "has", "need", "needs", "allowed", "is", "are"):
            text = text.replace(f" {modal} to ", " ")
        words = tuple(word for word in text.replace(" the robot ", " ").split() if word not in _FILLERS)
        if words[:1] == ("there",) and words[2:3] == ("no",):
            cuts = ((words[3:i], ("not", *words[i:])) for i in range(4, len(words)))
            return next(filter(None, (self._about(*cut) for cut in cuts)), [])
        words = ("it", *words) if words[:1] in (("being",), ("been",)) else words
        if not words or not {",", "and", "or"}.isdisjoint(words):
            return []
        lasting = next((stem for stem in stems(words[0]) if stem in ("keep", "leave", "let")), "")
        if found := whereabouts(words, self.lexicon) or self._amounts(words, bool(lasting)):
            return found
        if lasting:
            options = (self._about(words[1:i], words[i:]) for i in range(len(words) - 1, 1, -1))
            propositions = next(filter(None, options), [])
            lasting = "leave" if lasting == "leave" else "keep"
            return [
                replace(proposition, lasting=lasting, stative=True) for proposition in propositions if proposition.state
            ] or self._active(words)
        for i, word in enumerate(words):
            if i and word in BE | STAY:
                lasting = "leave" if "left" in words else "keep" if STAY & set(words) else ""
                return [replace(proposition, lasting=lasting) for proposition in self._about(words[:i], words[i:])]
        # "It starts" is said of the thing that is started.
        found = self._active(words) or (self._about(words[:-1], words[-1:]) if words[-1].endswith("s") else [])
        return found or self._chosen(words, self._brought_about)

    def _amounts(self, words: Words, kept: bool) -> list[Proposition]:
        """`the soup is above 70 °C`, or `keep the oven below 200 °C`."""
        said = [word for word in words[kept and STAY.isdisjoint(words) : -1] if word not in BE | STAY]
        if not said or not words[-1].startswith(GLUE):
            return []
        found = self._chosen((*said, words[-1]), self._amount)
        return [replace(each, lasting="keep" if kept or not STAY.isdisjoint(words) else "") for each in found]

    def _amount(self, words: Words) -> Proposition | None:
        try:
            return amount_state(words, self.lexicon)
        except InputError as error:
            self.faults.append(error)
            return None

    def _brought_about(self, words: Words) -> Proposition | None:
        """An order that is no step may still name a state: `put 10 kg on the shelf`, `microwave the potato`."""
        amounts = [word for word in words if word.startswith(GLUE)]
        if len(amounts) != 1:
            return running_with(words, self.lexicon)
        verb, *rest = (word for word in words if word not in amounts and word not in ("to", "with", "at"))
        if found := self._amount((*(word for word in rest if word not in _PARTICLES), verb, amounts[0])):
            return found
        start, found = self._step((verb, *rest)), self._amount((*rest, amounts[0]))
        switches = start and start.reading and switched_by(start.reading.action, self.lexicon.knowledge)
        return Proposition(state=start.state, provided=found.state) if start and switches and found else None

    def _about(self, subject: Words, said: Words) -> list[Proposition]:
        """`SUBJECT is SAID`: a passive, or a state."""
        said = tuple(word for word in said if word not in BE | STAY)
        negated = said[:1] == ("not",)
        said = said[negated:]
        said = ("in", "it") if said in (("inside",), ("in", "there")) else said
        if not said or not (self.lexicon.noun(subject) or self.lexicon.noun(subject[:-1]) or {*subject} <= _PRONOUNS):
            return []
        lexicon, faults = self.lexicon, len(self.faults)
        states = lexicon.names.interpreter.classes(" ".join(said))
        state = lexicon.knowledge.opposites.get(states[0], states[0]) if states else ""
        setter = lexicon.setter(Setting(state, state == states[0])) if states else None
        found = self._active((said[0], *subject, *said[1:]))
        if not found and setter:
            found = self._active((*setter.label.split(), *subject))
        if not found and not (setter and self.faults[faults:]):
            found = self._chosen((*subject, "is", *said), self._state)
            if said[0] == "away":  # What is in something is not called near it, but is not away from it either.
                found += [
                    replace(proposition, state=proposition.state.replace(" is not near ", " is not in "))
                    for proposition in found
                ]
        worded = bool(states) and spelling(lexicon.vocabulary.label(states[0])) == spelling("".join(said))
        if negated:
            return [Proposition(state=opposite(d.state), stative=True, notes=d.notes) for d in found if d.state]
        return [replace(proposition, stative=worded or not proposition.step) for proposition in found]

    def _state(self, words: Words) -> Proposition | None:
        at = words.index("is")
        subject, said = self.lexicon.noun(words[:at]), words[at + 1 :]
        out = said[:2] in (("out", "of"), ("away", "from")) or (said[0] in ("off", "outside") and said[1:] != ())
        if out:
            said = ("near" if said[0] == "away" else "in", *said[1 + (said[1] in ("of", "from")) :])
        options = [(*said[:i], name) for i in range(1, len(said)) if (name := self._value(said[i:]))]
        for option in (*options[:1], said) if subject else ():
            text = f"{subject} is {'not ' * out}{' '.join(option)}"
            try:
                condition = read_condition(text.split(), self.lexicon.names)
            except InputError:
                continue
            return (
                Proposition(state=text, stative=True) if self._present(condition.subject, *condition.values) else None
            )
        return None

    def _value(self, words: Words) -> str | None:
        return self.lexicon.value(words) or self.lexicon.noun(words)

    def _present(self, *mentions: Mention) -> bool:
        for mention in mentions:
            name = mention.text
            if mention.types and not self.lexicon.may_exist(mention):
                fix = suggestion(name, self.lexicon.names.nearest(name))
                self.faults.append(InputError(f"the scene has no {name}, so the rule could never apply", fix))
                return False
        return True

    def _active(self, words: Words) -> list[Proposition]:
        if words[-1] == "there":
            words = (*words[:-1], "it") if words[-2:-1] in (("in",), ("on",)) else (*words[:-1], "in", "it")
        found = self._chosen(words, self._step)
        if not found and "from" in words and self.lexicon.value(words[1 : words.index("from")]):
            # "Empty the water from the mug" is done to the mug.
            found = self._chosen((words[0], *words[words.index("from") + 1 :]), self._step)
        if found and found[0].step.split()[-1] == words[-1] in ("inside", "in", "on") and found[0].name(ITEM):
            return self._chosen((*words, "it"), self._step)
        reading = found[0].reading if found else None
        if not reading or reading.mentions or () in reading.action.usages or _ANYTHING.intersection(words):
            return found
        # In "clean the mug before filling", the object is left out.
        faults = len(self.faults)
        meant = self._chosen((*words, "it"), self._step)
        del self.faults[faults:]
        return meant or (found if words[0].endswith("ing") else [])

    def _chosen(self, words: Words, read: Callable[[Words], Proposition | None]) -> list[Proposition]:
        """Gives each pronoun the one object nearby that affords the clause."""
        places = [i for i, word in enumerate(words) if word in _PRONOUNS]
        if len(places) != 1:
            return [] if places or not (proposition := read(words)) else [proposition]
        at, named = places[0], set(self.lexicon.nouns(words))
        faults = len(self.faults)
        for group in self.nearby:
            found = {
                name: replace(proposition, notes=(f"{words[at]!r} is {name}.", *proposition.notes))
                for name in group
                if name not in named and (proposition := read((*words[:at], *name.lower().split(), *words[at + 1 :])))
            }
            if found:
                del self.faults[faults:]
            # A verb is taken loosely only when no object affords it as it stands.
            exact = {name: proposition for name, proposition in found.items() if len(proposition.notes) == 1} or found
            if len(exact) > 1 and words[at] == "it":
                self.faults.append(NotUnderstoodError(f"'it' may be {' or '.join(exact)}", "Name the object."))
                return []
            if exact:
                return list(exact.values())
        return []

    def _step(self, words: Words) -> Proposition | None:
        outward = not {"out", "off"}.isdisjoint(words)
        refused = None
        for action, rest in self._verbs(words):
            for parts, provided in self._parts(rest):
                if (
                    self._misleads(parts, outward)
                    or not (proposition := self.fitted(action, parts))
                    or proposition.reading is None
                ):
                    continue
                if not self._present(*proposition.reading.mentions.values()):
                    return None
                if why := self.lexicon.unsuited([proposition.reading]):
                    refused = refused or (proposition, why, parts)
                    continue
                others = _ANY in parts and not {"other", "else"}.isdisjoint(rest)
                return replace(proposition, outward=outward, others=others, provided=provided)
        if refused and refused[0].reading:
            proposition, why, parts = refused
            meant = self.lexicon.loosely(refused[0].reading.action)
            other = self.fitted(meant, parts) if meant else None
            if other and other.reading and not self.lexicon.unsuited([other.reading]):
                return replace(other, notes=(f"{why.rstrip('.')}, so {proposition.step!r} is read as {other.step!r}.",))
            self.faults.append(InputError(f"{proposition.step!r} can never happen: {why}", "Reword it."))
        return None

    def _misleads(self, parts: Words, outward: bool) -> bool:
        """Read as a plan's step, "give the child the knife" and "pour out the water in the mug" mean something else."""
        lexicon = self.lexicon
        objects = [not (part in lexicon.small_words or lexicon.value((part,)) or _is_amount(part)) for part in parts]
        return (outward and "in" in parts) or any(map(all, pairwise(objects)))

    def _verbs(self, words: Words) -> Iterator[tuple[ActionModel, Words]]:
        """A particle may stand after the object, as in `take the egg out of the pot`."""
        rest = words[1:]
        moved = [(word, *rest[:i], *rest[i + 1 :]) for i, word in enumerate(rest) if i and word in _PARTICLES]
        for stem, order in product(stems(words[0]), (rest, *moved)):
            for action, after in self.lexicon.grammar.verbs((stem, *order)):
                if order is rest or tuple(after) == order[1:]:
                    yield action, tuple(word for word in after if word != "away" or not takes(action))

    def _parts(self, words: Words) -> Iterator[tuple[Words, str]]:
        """Each way to read the words as names and small words, longest names first, and an adjective's state."""
        if not words:
            yield (), ""
            return
        for n in range(min(len(words), 6), 0, -1) if words[0] != "of" else ():
            core = tuple(word for word in words[:n] if word not in {*DETERMINERS, "other", "else"})
            name = _ANY if len(core) == 1 and core[0] in _ANYTHING else self.lexicon.noun(words[:n])
            if names := dict.fromkeys(filter(None, (self.lexicon.value(core), name))):
                yield from (((first, *parts), more) for first in names for parts, more in self._parts(words[n:]))
            elif len(core) > 1 and words[0] in DETERMINERS and (name := self.lexicon.noun(core[1:])):
                states = self.lexicon.names.interpreter.classes(core[0])
                if states and states[0] in self.lexicon.knowledge.states and len(core) == n - 1:
                    state = f"{name} is {self.lexicon.vocabulary.label(states[0])}"
                    yield from (((name, *parts), state) for parts, more in self._parts(words[n:]) if not more)
        if words[0].startswith(GLUE) and not words[0].endswith(TOTAL):
            rest = words[1 + (words[1:2] == ("of",)) :]
            amount = (unglued(words[0]), *words[1 : len(words) - len(rest)])
            yield from (((" ".join(amount), *parts), provided) for parts, provided in self._parts(rest))
        if words[0] in self.lexicon.small_words:
            yield from (((words[0], *parts), provided) for parts, provided in self._parts(words[1:]))

    def fitted(self, action: ActionModel, parts: Words) -> Proposition | None:
        """The step as a plan would write it, with the shortest verb that means this action."""
        lexicon, said = self.lexicon, [part for part in parts if part != _ANY]
        for verb in (action.label.split()[0], action.label):
            text = " ".join([verb, *said])
            try:
                atom = read_step(text, lexicon.grammar, lexicon.names)
            except InputError as error:
                self.faults.append(error)
                return None
            for reading in atom.readings if atom else ():
                if reading.action is action and all(mention.known for mention in reading.mentions.values()):
                    return Proposition(text, self._result(reading, said), reading)
        return None

    def _result(self, reading: StepReading, said: Sequence[str]) -> str:
        lexicon, action = self.lexicon, reading.action
        item, target = (m.text if (m := reading.mentions.get(role)) else "" for role in (ITEM, terms.TARGET))
        if target and (setting := lexicon.settings.get(action.iri)):
            return f"{target} is {lexicon.state_word(setting)}"
        if item and takes(action):
            origin = reading.mentions.get(ORIGIN)
            return f"{item} is not in {origin.text}" if origin else f"{item} is held by robot"
        if item and not target and places(action):
            return f"{item} is not held by robot"
        if item and places(action):
            return f"{item} is {'on' if 'on' in said else 'in'} {target}"
        named = [name for name in lexicon.names.interpreter.classes(action.label) if name in lexicon.knowledge.states]
        return f"{target} is {local_name(named[0]).lower()}" if target and named else ""


def _is_amount(part: str) -> bool:
    return any(found.unit or found.said for found in comparisons_in(part.split(), bare=True))
